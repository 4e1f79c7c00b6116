// What stands for a Grundy value where play may go on for ever (Smith; Fraenkel and Perl).
#pragma once

#include <algorithm>
#include <optional>

#include <nimber/answer.hpp>

#include "core/arithmetic.hpp"

namespace nimber {

struct Label {
  std::optional<Word> value;  ///< none for infinity
  std::vector<Word> exits;    ///< then the finite labels of its options, ascending
  Word rank = 0;              ///< of a finite label: a winner who lowers this comes to an end

  /// Beside parts whose nim-sum is `rest`.
  Winner winner(const Natural& rest = 0) const {
    if (value) return *value == rest ? Winner::second : Winner::first;
    return std::count(exits.begin(), exits.end(), rest) != 0 ? Winner::first : Winner::draw;
  }
};

}  // namespace nimber
