// A line of words and options, read but not yet understood.
#pragma once

#include <nimber/answer.hpp>
#include <nimber/budget.hpp>

namespace nimber {

struct Arguments {
  using Text = std::optional<std::string>;

  std::string command = "solve";
  std::vector<std::string> words;  ///< the position, or games and ranges, as they were typed
  bool has_idle_dashes = false;    ///< there was a --, though no word after it begins with a dash
  std::string help;                ///< if set, this is all there is to do

  bool misere = false, json = false, explain = false, length = false, brute_force = false;
  bool sorted = false, second = false, guess = false, draws = false;
  Text say, moves, input, layout, format, output, checkpoint, max_heap, heaps, modulus;
  Text columns, print, print_lost, where, lost, value, of, start, sum, min, max, join;
  Text level, seed, time_limit, memory_limit, threads;
  std::vector<std::string> lets, sizes;

  Play play() const { return misere ? Play::misere : Play::normal; }
  /// `seconds` holds unless a time limit was given.
  Budget budget(double seconds = 10) const;
};

/// Throws an Error for bad usage.
Arguments read_arguments(std::vector<std::string> line);

/// For the page, which has no commands and fewer options.
Arguments read_page_arguments(const std::vector<std::string>& line);

/// Whether this word is an option whose value is the next word.
bool takes_value(std::string_view word);

/// The number given for an option. An Error names the option.
Natural option_number(std::string_view option, const std::string& text);

/// Opens with examples.
std::string short_help();

}  // namespace nimber
