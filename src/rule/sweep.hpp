// The machine's fast path for a loop of moves without branches, in a rule on numbers.
#pragma once

#include <array>

#include "rule/lists.hpp"

namespace nimber::rule {

/// Runs a straight loop one instruction at a time, on many turns at once. The registers that the
/// loop writes, from its counter on, become columns.
class Sweep {
 public:
  static constexpr std::size_t most_turns = 256;

  Sweep(const Program& program, const Integer* r, Register counter)
      : program_(program), r_(r), counter_(counter) {}

  void run(const Instruction* at, Integer first, std::size_t turns, const Lists<Integer>& lists,
           OptionList& options) {
    std::iota(columns_[0].begin(), columns_[0].begin() + turns, static_cast<Word>(first));
    for (std::size_t written = 1; at->op != Op::emit; ++at) {
      const Column x = column(at->b);
      const Column y = column(at->c);
      if (is_filter(at->op)) {
        turns = filter(at->op, x, y, turns, written);
        if (turns == 0) return;
        continue;
      }
      Integer* to = columns_[at->a - counter_].data();
      written = at->a - counter_ + 1;
      const auto apply = [=](auto operation) {
        for (std::size_t i = 0; i < turns; ++i) to[i] = operation(x[i], y[i]);
      };
      if (at->op == Op::load) {
        apply([&](Integer list, Integer place) { return lists[Handle{list}][place]; });
      } else if (at->op == Op::item) {
        apply([&](Integer list, Integer index) { return lists.item({list}, index); });
      } else {
        with_operation(at->op, apply);
      }
    }
    emit_all(std::span(program_.operands).subspan(at->b, at->c), turns, options);
  }

 private:
  struct Column {
    const Integer* data;
    std::size_t step;  // 0 for a register that the loop does not change
    Integer operator[](std::size_t turn) const { return data[turn * step]; }
  };

  Column column(Register place) const {
    return program_.varies[place] && place >= counter_
               ? Column{columns_[place - counter_].data(), 1}
               : Column{r_ + place, 0};
  }

  /// Keeps the turns in which the instruction does not jump, and returns how many they are.
  std::size_t filter(Op jump, Column x, Column y, std::size_t turns, std::size_t written) {
    std::array<std::uint16_t, most_turns> passed;
    std::size_t count = 0;
    const auto keep = [&](auto stays) {
      for (std::size_t i = 0; i < turns; ++i) {
        passed[count] = static_cast<std::uint16_t>(i);
        count += stays(x[i], y[i]) ? 1 : 0;
      }
    };
    switch (jump) {
      case Op::jump_unless: keep([](Integer b, Integer) { return b != 0; }); break;
      case Op::jump_if: keep([](Integer b, Integer) { return b == 0; }); break;
      case Op::jump_if_equal: keep(std::not_equal_to()); break;
      case Op::jump_unless_equal: keep(std::equal_to()); break;
      case Op::jump_if_less: keep(std::greater_equal()); break;
      default: keep(std::less());
    }
    for (std::size_t c = 0; c < written && count < turns; ++c) {
      for (std::size_t i = 0; i < count && program_.varies[counter_ + c]; ++i) {
        columns_[c][i] = columns_[c][passed[i]];
      }
    }
    return count;
  }

  void emit_all(std::span<const Register> operands, std::size_t turns, OptionList& options) const {
    const std::size_t size = std::min(program_.to.numbers, operands.size());
    const std::size_t stride = size == 0 ? 1 : operands.size() + operands.size() / size;
    Word* first = options.add_many(turns, stride);
    Integer signs = 0;
    for (std::size_t at = 0, k = 0; at < stride; ++at) {
      const auto header =
          static_cast<Integer>(OptionList::header(size, k + size < operands.size()));
      const Column words = at % (size + 1) == 0 ? Column{&header, 0} : column(operands[k++]);
      for (std::size_t i = 0; i < turns; ++i) {
        signs |= words[i];
        first[i * stride + at] = static_cast<Word>(words[i]);
      }
    }
    if (signs < 0) options.remove_negative(turns, stride);
  }

  const Program& program_;
  const Integer* r_;
  Register counter_;
  std::array<std::array<Integer, most_turns>, most_columns> columns_;
};

/// Runs the whole loop that the instruction opens.
inline void sweep(const Program& program, const Instruction& at, const Integer* r,
                  const Lists<Integer>& lists, OptionList& options, Meter& meter) {
  Sweep turns(program, r, program.code[at.a - 1].b);  // The loop ends with its `next`.
  const Word last = static_cast<Word>(r[at.c]) - static_cast<Word>(r[at.b]);
  for (Word done = 0;; done += Sweep::most_turns) {
    const Word count = std::min<Word>(last - done, Sweep::most_turns - 1) + 1;
    meter.tick(8 * count);
    turns.run(&at + 1, static_cast<Integer>(r[at.b] + done), count, lists, options);
    if (last - done < Sweep::most_turns) return;
  }
}

}  // namespace nimber::rule
