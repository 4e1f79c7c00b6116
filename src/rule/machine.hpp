// The machine that runs a rule. A register holds a number, or the handle of a list (see lists.hpp).
// It runs on checked 64-bit integers, and runs again on exact numbers where those overflow.
#pragma once

#include "core/signed.hpp"
#include "model/option_list.hpp"
#include "model/state_kind.hpp"
#include "rule/op.hpp"

namespace nimber::rule {

using Integer = std::int64_t;
using Register = std::uint32_t;

/// The registers that a `sweep` may span.
inline constexpr std::size_t most_columns = 24;
/// This stands among the operands of a slice for a bound that is left out.
inline constexpr Register no_register = ~Register{0};

struct Instruction {
  Op op;
  std::uint8_t depth = 0;  ///< The depth of the items that it compares.
  std::uint32_t a = 0;
  std::uint32_t b = 0;
  std::uint32_t c = 0;
};

/// A stretch of a state that a move leaves: one number, or all the items of a list.
struct Stretch {
  Register place;
  bool is_list;
};
using WrittenPart = std::vector<Stretch>;

/// What a run begins with.
template <class Number>
struct Memory {
  /// Room for the state's numbers and for the handle of any list, and then constants and zeros.
  std::vector<Number> registers;
  std::vector<Number> constant_items;  ///< The items of all constant lists.
};

struct Program {
  StateKind from;  ///< The states that it runs on.
  StateKind to;    ///< The states that its results hold.
  std::vector<Instruction> code;
  Memory<Signed> exact;
  std::optional<Memory<Integer>> small;  ///< The same, if it all fits.
  std::vector<Register> operands;
  std::vector<WrittenPart> parts;
  std::vector<char> varies;  ///< For each register: whether an instruction writes it.
};

/// Adds the options of a state to a search's list. States come and go as wide_states.hpp describes.
/// Division by zero and the like throw an Error that names the state.
void run(const Program& program, Words state, OptionList& options, Meter& meter);

/// One result of a rule, which lives only while it is visited.
struct Result {
  std::span<const Signed> numbers;
  std::span<const std::size_t> sizes;  ///< If its states are lists, this has the size of each.

  /// Its states in their written order, each bag sorted. There are none if it holds a negative
  /// number, and so is no move.
  std::optional<States> states(const StateKind& kind) const;
};

struct ExactRun {
  /// Gets each result, even one with a negative number, and returns whether to go on.
  std::function<bool(const Result& result)> emit;
  /// Asked when parts repeat more than twice. If it agrees, they are left out in pairs.
  std::function<bool()> cancels_pairs = [] { return false; };
  /// Called when a program that only samples its moves leaves some out.
  std::function<void()> on_skip = [] {};
};

/// Runs the program on a state of any size, and hands over one result at a time.
void run_exactly(const Program& program, Numbers state, const ExactRun& run, Meter& meter);

}  // namespace nimber::rule
