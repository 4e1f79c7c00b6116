// The words of a command line or of a typed position. A rule is one word, however many spaces it
// has, and a word that names a file stands for what is in it.
#pragma once

#include "model/fields.hpp"

namespace nimber {

/// The way to the files that a command line names, as in @FILE and graph:@FILE.
struct Files {
  /// Gives a file's bytes. Without it, a word that names a file is refused.
  std::function<std::string(const std::string& path)> read = nullptr;
  Note note = show_nothing;
  Budget budget = {};
};

using ReadText = std::string(std::string_view bytes, const Note& note, Meter& meter);
/// Gives what `read` makes of a file. Its notes and errors name that file.
std::string read_named_file(const std::string& path, ReadText* read, const Files& files);

struct TypedWord {
  std::string text;
  /// It follows a rule on words, so it is part of the position, even if it looks like a game or a
  /// file.
  bool is_literal = false;
};

/// `start` is the rule of --start, which may make the positions words.
std::vector<TypedWord> typed_words(const std::vector<std::string>& arguments, const Files& files,
                                   std::string_view start);

/// Just the texts of the words, for a command that takes no position.
std::vector<std::string> game_words(const std::vector<std::string>& arguments,
                                    const Files& files = {});

/// Whether the argument is a rule without braces, so that all of it is that rule.
bool is_bare_rule(std::string_view argument);

/// A code begins like a number, but no heap may be written with a point.
bool is_code(std::string_view word);

}  // namespace nimber
