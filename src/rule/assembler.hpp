// Writes a program: registers, instructions, and jumps whose ends are not yet known.
#pragma once

#include "rule/lists.hpp"

namespace nimber::rule {

class Assembler {
 public:
  using Label = std::uint32_t;

  Assembler(const StateKind& from, const StateKind& to) {
    program_.from = from;
    program_.to = to;
  }

  /// Every result has a register of its own, so nothing is ever overwritten too soon.
  Register fresh() { return constant({}); }
  Register literal(Word value) { return constant(Natural(value)); }
  Register constant(Signed value) {
    program_.exact.registers.push_back(std::move(value));
    program_.varies.push_back(0);
    return static_cast<Register>(program_.varies.size() - 1);
  }
  /// Stores a list among the constants, and returns its handle.
  Signed constant_list(const std::vector<Signed>& items) {
    std::vector<Signed>& all = program_.exact.constant_items;
    const Handle list = Handle::at(std::ssize(all), std::ssize(items));
    all.insert(all.end(), items.begin(), items.end());
    return Signed::of(list.bits | Handle::constant_bit);
  }

  /// An instruction with a result. `depth` is that of any items that it compares.
  Register compute(Op op, Register b = 0, Register c = 0, unsigned depth = 0) {
    const Register result = fresh();
    program_.varies.back() = 1;
    program_.code.push_back({op, static_cast<std::uint8_t>(depth), result, b, c});
    return result;
  }
  /// One without.
  void act(Op op, Register b = 0, Register c = 0) { program_.code.push_back({op, 0, 0, b, c}); }
  void assign(Register to, Register from) { program_.code.push_back({Op::copy, 0, to, from}); }
  /// Lists registers for an instruction that has more than three, and returns where they begin.
  Register operands(const std::vector<Register>& registers) {
    program_.operands.insert(program_.operands.end(), registers.begin(), registers.end());
    return static_cast<Register>(program_.operands.size() - registers.size());
  }

  Label here() const { return static_cast<Label>(program_.code.size()); }
  /// A jump forward, to where `land` is called.
  Label jump(Op op, Register b = 0, Register c = 0) {
    act(op, b, c);
    return here() - 1;
  }
  void land(Label jump) { program_.code[jump].a = here(); }
  void jump_back(Label target, Op op = Op::jump, Register b = 0, Register c = 0) {
    program_.code.push_back({op, 0, target, b, c});
  }

  void count(Register first, Register last, const std::function<void(Register)>& body) {
    const Label empty = jump(Op::jump_if_less, last, first);
    const Register counter = compute(Op::copy, first);
    const Label start = here();
    body(counter);
    jump_back(start, Op::next, counter, last);
    if (is_straight(start, counter)) {
      // A sweep sets its own counter, so it takes the place of the instruction that did.
      program_.code[start - 1] = {Op::sweep, 0, here(), first, last};
    }
    land(empty);
  }

  /// Runs through a list, whose rest it keeps in a register of its own.
  void each_item(Register list, const std::function<void(Register)>& body) {
    const Register rest = compute(Op::copy, list);
    const Register item = fresh();
    const Label first_turn = jump(Op::jump);
    body(item);
    land(first_turn);
    jump_back(first_turn + 1, Op::next_item, item, rest);
  }

  void emit(const std::vector<Register>& numbers) {
    act(Op::emit, operands(numbers), static_cast<Register>(numbers.size()));
  }
  void emit_parts(const std::vector<WrittenPart>& parts) {
    act(Op::emit_parts, static_cast<Register>(program_.parts.size()),
        static_cast<Register>(parts.size()));
    program_.parts.insert(program_.parts.end(), parts.begin(), parts.end());
  }

  Program finish() {
    act(Op::stop);
    bool fits = true;
    const auto narrow = [&](const std::vector<Signed>& numbers) {
      std::vector<Integer> small(numbers.size());
      for (std::size_t i = 0; i < small.size(); ++i) {
        fits = fits && numbers[i].small();
        small[i] = numbers[i].small().value_or(0);
      }
      return small;
    };
    program_.small = {narrow(program_.exact.registers), narrow(program_.exact.constant_items)};
    if (!fits) program_.small.reset();
    return std::move(program_);
  }

 private:
  /// Whether the loop from `start` on only computes new registers, filters, and then emits.
  bool is_straight(Label start, Register counter) const {
    const auto emit = program_.code.end() - 2;
    return program_.varies.size() - counter <= most_columns && emit->op == Op::emit &&
           std::all_of(program_.code.begin() + start, emit, [&](const Instruction& at) {
             return is_filter(at.op) ? at.a == here() - 1
                                     : at.op == Op::load || at.op == Op::item ||
                                           (is_arithmetic(at.op) && at.op != Op::copy);
           });
  }

  Program program_;
};

}  // namespace nimber::rule
