#include "formula/hidden_sum.hpp"

#include <bitset>

namespace nimber::formula {
namespace {

constexpr std::size_t most_part_sizes = 256;
/// Equal parts cancel, so a sum is the set of the sizes that it has an odd number of times.
using SizeSet = std::bitset<most_part_sizes>;

struct Equation {
  SizeSet sizes;
  Word value = 0;
};

/// Equations in echelon form: each is stored under its greatest size.
class Equations {
 public:
  /// Takes away all stored equations that it can, and leaves the sizes that they say nothing about.
  Equation reduced(Equation equation) const {
    for (std::size_t size = end_; size-- > 0;) {
      if (!equation.sizes[size] || !defines(size)) continue;
      equation.sizes ^= by_greatest_[size].sizes;
      equation.value ^= by_greatest_[size].value;
    }
    return equation;
  }
  /// Returns false if it contradicts the others.
  bool add(const Equation& equation) {
    const Equation rest = reduced(equation);
    if (rest.sizes.none()) return rest.value == 0;
    std::size_t greatest = most_part_sizes - 1;
    while (!rest.sizes[greatest]) --greatest;
    by_greatest_[greatest] = rest;
    end_ = std::max(end_, greatest + 1);
    return true;
  }
  bool defines(std::size_t size) const { return by_greatest_[size].sizes.any(); }
  const Equation& operator[](std::size_t size) const { return by_greatest_[size]; }

 private:
  std::array<Equation, most_part_sizes> by_greatest_{};
  std::size_t end_ = 0;
};

/// There is none if the list fails at this state, or has an item that is negative or too large.
std::optional<SizeSet> sum_at(Numbers state, const rule::Program& parts, SizeSet& seen,
                              Meter& meter) {
  meter.tick(512);
  SizeSet sizes;
  try {
    for (const Signed& part : rule::evaluate(parts, state, meter)) {
      if (part.negative || part.size >= most_part_sizes) return std::nullopt;
      sizes.flip(clamp_to_word(part.size));
      seen.set(clamp_to_word(part.size));
    }
  } catch (const BadInput&) {
    return std::nullopt;
  }
  return sizes;
}

/// Gives the values of the sizes, from the least up. A size that no equation defines is free, and
/// gets a binary digit of its own, as a mex would give it. If no equation uses it either, the table
/// says nothing about it, and so the values end there.
Examples solved(const Equations& equations, const SizeSet& seen, Aim aim) {
  SizeSet used;
  for (std::size_t size = 0; size < most_part_sizes; ++size) used |= equations[size].sizes;
  Examples values;
  std::array<Word, most_part_sizes> value{};
  for (Word size = 0, new_digit = 1; size < most_part_sizes; ++size) {
    if (!seen[size]) continue;
    if (!equations.defines(size) && (aim == Aim::value || !used[size])) break;
    value[size] =
        equations.defines(size) ? equations[size].value : std::exchange(new_digit, 2 * new_digit);
    for (std::size_t smaller = 0; smaller < size; ++smaller) {
      if (equations[size].sizes[smaller]) value[size] ^= value[smaller];
    }
    values.push_back({{size}, value[size]});
  }
  return values;
}

}  // namespace

std::optional<Examples> values_of_parts(const Examples& examples, Aim aim,
                                        const rule::Program& parts, Meter& meter) {
  Equations equations;
  SizeSet seen;
  std::vector<SizeSet> won;  // Where only winners are known, these sums are just known not to be 0.
  const auto seems_lost = [&](const SizeSet& sizes) {
    return equations.reduced({sizes}).sizes.none();
  };
  for (const Example& example : examples) {
    const std::optional<SizeSet> sizes = sum_at(example.state, parts, seen, meter);
    if (!sizes) continue;
    if (aim == Aim::lost && example.result != 0) {
      if (seems_lost(won.emplace_back(*sizes))) return std::nullopt;
    } else if (!equations.add({*sizes, clamp_to_word(example.result)})) {
      return std::nullopt;
    }
  }
  meter.tick(64 * won.size());
  return any_of(won, seems_lost) ? std::nullopt : std::optional(solved(equations, seen, aim));
}

}  // namespace nimber::formula
