// Which columns of a table, or keys of an object, hold the position, and in which order.
#pragma once

#include "read/reading.hpp"

namespace nimber {

struct Column {
  /// What its first value is. A list, a board and an edge such as 1-2 each count as `several`.
  enum class Kind { words, number, several };

  std::string name;
  Kind kind;
  /// Whether its name says that it is an index or a result, and so no part of the position.
  bool is_left_out = false;
  /// These two are for a key whose value waits until the keys are chosen.
  bool is_kept = false;
  std::string value = {};
};

std::vector<std::string> column_names(const std::vector<Column>& columns);

/// An empty cell counts as a number.
Column::Kind kind_of(std::string_view cell, const Form& form);

/// Whether a column of this name is an index, a result or the weight of an edge.
bool names_no_heap(std::string_view name, const Form& form);
/// Whether a column of this name holds the position, in a game on words.
bool names_a_word(std::string_view name);
/// The word, such as "move" or "grundy", by which a column's name says that it holds an answer. It
/// is empty if there is none. Such a column is read only if the position needs it.
std::string_view answer_word(std::string_view name);
/// Whether these are the names of all the numbers in a rule's state, or of both ends of an edge.
bool names_a_state(const std::vector<std::string_view>& names, const Form& form);

/// Whether a line such as "(to, from)" has just those names, in another order than the game's.
bool reorders_a_state(std::string_view line, const Form& form);

/// The places of the columns to read, in their order: those of --columns, or else the usual ones.
/// `is_whole` says that other fields make a position already, so that it needs no answer's column.
std::vector<std::size_t> choose(const std::vector<Column>& columns, const Reading& reading,
                                bool is_whole = false);

/// "'a', 'b', ...", for the note that says what was read.
std::string quoted_names(const std::vector<std::string>& names);

}  // namespace nimber
