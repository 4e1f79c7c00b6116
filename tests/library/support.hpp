// What several tests need.
#pragma once

#include <gtest/gtest.h>

#include <ostream>
#include <string>
#include <vector>

#include <nimber/nimber.hpp>

#include "oracle/oracle.hpp"

namespace nimber {

/// How many random cases to try. NIMBER_EFFORT multiplies them all.
inline int rounds(int usual) {
  const char* effort = std::getenv("NIMBER_EFFORT");
  return effort != nullptr ? static_cast<int>(usual * std::stod(effort)) : usual;
}

inline int to_int(const Natural& number) { return std::stoi(number.to_string()); }

inline std::vector<int> values_of(const std::string& game, const Range& heaps) {
  std::vector<int> values;
  table(parse_game(game), {heaps}, [&](const Row& row) { values.push_back(to_int(*row.value)); });
  return values;
}

inline std::vector<oracle::Game> all_games() {
  std::vector<oracle::Game> games = oracle::built_in_games();
  for (const oracle::Game& rule : oracle::rule_games()) games.push_back(rule);
  return games;
}

/// Whether `work` throws an Error for bad input that mentions `cause`.
template <class Work>
testing::AssertionResult refuses(const Work& work, const std::string& cause) {
  try {
    work();
  } catch (const Error& error) {
    const std::string message = error.what();
    const bool fits = error.kind == Error::Kind::input && message.find(cause) != std::string::npos;
    return testing::AssertionResult(fits) << "it says: " << message;
  }
  return testing::AssertionFailure() << "it was accepted";
}

}  // namespace nimber
