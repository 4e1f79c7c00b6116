// Pieces of a formula's text, which are put together with no more brackets than a reader needs.
#pragma once

#include <string>
#include <string_view>

namespace nimber::formula {

/// How tightly a text holds together, from the loosest: `a if c else b`, `or`, `and`, and so on.
enum class Grip { choice, either, both, comparison, bits, nim_sum, sum, product, atom };

struct Text {
  std::string words;
  Grip grip = Grip::atom;
  std::string opposite = {};  ///< For a condition, this is the one that holds wherever it fails.

  /// The words, in brackets if they are looser than `least`.
  std::string at_least(Grip least) const { return grip < least ? "(" + words + ")" : words; }
};

/// How an operation is written. In the pattern, @ is its first operand and # its second.
struct Spelling {
  std::string_view pattern;
  Grip grip = Grip::atom;
};

Text spell(const Spelling& spelling, const Text& first, const Text& second = {});
/// A comparison with `==`, `>`, `>=` or `in`, and with its opposite.
Text compare(const Text& left, std::string_view sign, const Text& right);
Text negated(const Text& condition);
Text number_text(long long number);

Text either(const Text& first, const Text& second);
Text both(const Text& first, const Text& second);
Text choice(const Text& if_true, const Text& condition, const Text& if_false);

}  // namespace nimber::formula
