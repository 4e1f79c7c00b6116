// A formula is an expression of the rule language, whose variables are the names of a state. The
// rule's own machine runs it, so the text that is printed is the very thing that was checked.
#pragma once

#include "rule/expression.hpp"
#include "rule/translate.hpp"

namespace nimber::formula {

/// The states that a formula takes, and what it calls their numbers and any list.
struct Variables {
  StateKind kind;
  std::vector<std::string> names;
};

/// What a formula tells of a state.
enum class Aim { lost, value };

/// A state with its true result: its Grundy value, or if only the winner is known, 1 for won and 0
/// for lost.
struct Example {
  State state;
  Natural result;
};
using Examples = std::vector<Example>;

/// The memory of an example of this many numbers, with the copies that a search makes of it.
inline Word bytes_for_an_example(std::size_t numbers) { return 256 + 64 * Word{numbers}; }

class Formula {
 public:
  /// Throws BadInput for a mistake in the text, which the message calls `what`.
  Formula(std::string text, const Variables& variables, Aim aim, Bindings names = {},
          const char* what = "formula");

  /// The number that the text gives. Throws BadInput where it fails, as by a division by zero.
  Signed at(Numbers state, Meter& meter) const;
  /// The result that it claims, in the sense of `Example`. There is none where the text fails, or
  /// gives a negative value.
  std::optional<Natural> claim(Numbers state, Meter& meter) const;
  bool fits(const Example& example, Meter& meter) const {
    return claim(example.state, meter) == example.result;
  }

  const std::string& text() const { return text_; }
  Aim aim() const { return aim_; }
  const rule::Program& program() const { return program_; }
  rule::Source source() const { return {typed_, expression_.tokens(), names_}; }

 private:
  std::string text_;
  Aim aim_;
  const char* what_;
  Bindings names_;
  rule::Expression expression_;
  rule::TypedRule typed_;
  rule::Program program_;
};

using FormulaPtr = std::shared_ptr<const Formula>;

}  // namespace nimber::formula
