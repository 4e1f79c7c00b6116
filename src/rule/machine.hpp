// The machine that runs a rule: registers of 64-bit integers, and a stack for lists.
#pragma once

#include <cstdint>
#include <vector>

#include "model/option_list.hpp"

namespace nimber::rule {

using Integer = std::int64_t;
using Register = std::uint32_t;

/// A list is the part of the stack above the height that `mark` noted.
enum class Op : std::uint8_t {
  // a = b op c
  add,
  subtract,
  multiply,
  divide,
  remainder,
  power,
  shift_left,
  shift_right,
  bit_and,
  bit_or,
  bit_xor,
  less,
  less_equal,
  equal,
  not_equal,
  min,
  max,
  gcd,
  // a = op b
  copy,
  abs,
  isqrt,
  isprime,
  popcount,
  // go to instruction a: always; if b is 0; if it is not; if b < c, after adding 1 to b
  jump,
  jump_unless,
  jump_if,
  next,
  // run the instructions up to the next `emit` for each b up to c, and then go to instruction a
  sweep,
  // a = the height; a = the item at b; push b; push its divisors; push its digits
  mark,
  load,
  push,
  divisors,
  digits,
  // on the list at b: repeat it c times; remove its items below c; take it off, for a = its items
  // folded by the operation c, or for a = whether it holds c
  repeat,
  erase,
  fold,
  contains,
  // an option: the c registers that `operands` lists from b on; the list at b, which is taken off
  emit,
  emit_list,
  stop,
};

/// The registers that a `sweep` may span.
inline constexpr std::size_t most_columns = 24;

struct Instruction {
  Op op;
  std::uint32_t a = 0;
  std::uint32_t b = 0;
  std::uint32_t c = 0;
};

struct Program {
  std::size_t width = 1;  ///< the numbers in a state
  std::vector<Instruction> code;
  std::vector<Integer> registers;  ///< at the start: room for the state, then constants and zeros
  std::vector<Register> operands;
  std::vector<char> varies;  ///< for each register: whether an instruction writes it
};

/// Adds the options of the state. Overflow and the like throw an Error that names it.
void run(const Program& program, Words state, OptionList& options, Meter& meter);

}  // namespace nimber::rule
