// Writes a program: registers, instructions, and jumps whose ends are not yet known.
#pragma once

#include <functional>

#include "games/rule/machine.hpp"

namespace nimber::rule {

class Assembler {
 public:
  using Label = std::uint32_t;

  /// Every result has a register of its own, so nothing is ever overwritten too soon.
  Register fresh(Integer value = 0) {
    program_.registers.push_back(value);
    return static_cast<Register>(program_.registers.size() - 1);
  }
  /// An instruction with a result.
  Register compute(Op op, Register b = 0, Register c = 0) {
    const Register result = fresh();
    program_.code.push_back({op, result, b, c});
    return result;
  }
  /// One without.
  void act(Op op, Register b = 0, Register c = 0) { program_.code.push_back({op, 0, b, c}); }
  void assign(Register to, Register from) { program_.code.push_back({Op::copy, to, from}); }

  /// A jump forward, to where `land` is called.
  Label jump(Op op, Register condition = 0) {
    act(op, condition);
    return here() - 1;
  }
  void land(Label jump) { program_.code[jump].a = here(); }

  void count(Register first, Register last, const std::function<void(Register)>& body) {
    const Label empty = jump(Op::jump_if, compute(Op::less, last, first));
    const Register counter = compute(Op::copy, first);
    const Label start = here();
    body(counter);
    program_.code.push_back({Op::next, start, counter, last});
    land(empty);
  }

  void emit(const std::vector<Register>& option) {
    act(Op::emit, static_cast<Register>(program_.operands.size()), static_cast<Register>(option.size()));
    program_.operands.insert(program_.operands.end(), option.begin(), option.end());
  }

  Program finish() {
    act(Op::stop);
    return std::move(program_);
  }

 private:
  Label here() const { return static_cast<Label>(program_.code.size()); }

  Program program_;
};

}  // namespace nimber::rule
