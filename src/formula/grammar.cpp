#include "formula/grammar.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace nimber::formula {
namespace {

constexpr Cell small_limit = 1 << 16;

Cell least_factor(Cell number) {
  static const auto sieve = [] {
    std::array<std::uint16_t, small_limit> least{};
    for (Cell factor = 2; factor < small_limit; ++factor) {
      if (least[factor] != 0) continue;
      for (Cell multiple = factor; multiple < small_limit; multiple += factor) {
        if (least[multiple] == 0) least[multiple] = factor;
      }
    }
    return least;
  }();
  return sieve[number];
}

Cell count_factors(Cell number) {
  Cell count = 0;
  for (; number > 1; number /= least_factor(number)) ++count;
  return count;
}

/// Rounds down, as Python does. Doubles hold cells exactly, and unlike integers they can be divided
/// in vectors. A row whose divisor is 0 is marked as undefined elsewhere.
Cell quotient(Cell x, Cell y) {
  const Cell divisor = std::max(y, 1);
  const auto truncated = static_cast<Cell>(static_cast<double>(x) / divisor);
  return truncated - (truncated * divisor > x ? 1 : 0);
}

Cell root(double number) { return static_cast<Cell>(std::sqrt(number)); }
unsigned size_of(Cell x) { return static_cast<unsigned>(std::abs(x)); }

template <class Function>
constexpr auto cellwise(Function /*function*/) {
  return [](Cells first, Cells second, Cell* to) {
    vectorised([=] {
      for (std::size_t i = 0; i < first.size(); ++i) {
        to[i] = static_cast<Cell>(Function{}(first[i], second[i]));
      }
    });
  };
}

using CellList = std::vector<Cell>;

void append_all(Cells items, CellList& to) { to.insert(to.end(), items.begin(), items.end()); }
void append_sorted(Cells items, CellList& to) {
  append_all(items, to);
  std::sort(to.end() - std::ssize(items), to.end());
}
void append_distinct(Cells items, CellList& to) {
  append_sorted(items, to);
  to.erase(std::unique(to.end() - std::ssize(items), to.end()), to.end());
}
void append_runs(Cells items, CellList& to) {
  for (std::size_t i = 0; i < items.size(); ++i) {
    i != 0 && items[i] == items[i - 1] ? void(++to.back()) : to.push_back(1);
  }
}
void append_runs_of_ones(Cells items, CellList& to) {
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (items[i] == 1) i != 0 && items[i - 1] == 1 ? void(++to.back()) : to.push_back(1);
  }
}
void append_counts(Cells items, CellList& to) {
  thread_local CellList sorted;
  sorted.clear();
  append_sorted(items, sorted);
  append_runs(sorted, to);
}
void append_gaps(Cells items, CellList& to) {
  for (std::size_t i = 1; i < items.size(); ++i) to.push_back(items[i] - items[i - 1]);
}
void append_gaps_from_zero(Cells items, CellList& to) {
  if (!items.empty()) to.push_back(items[0]);
  append_gaps(items, to);
}
void append_reversed(Cells items, CellList& to) {
  to.insert(to.end(), items.rbegin(), items.rend());
}
void append_places(Cells items, CellList& to) {
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (items[i] != 0) to.push_back(static_cast<Cell>(i));
  }
}
template <std::size_t first, std::size_t left_at_end, std::size_t step>
void append_slice(Cells items, CellList& to) {
  for (std::size_t i = first; i + left_at_end < items.size(); i += step) to.push_back(items[i]);
}
void append_every_other_from_the_end(Cells items, CellList& to) {
  for (auto i = std::ssize(items) - 1; i >= 0; i -= 2) to.push_back(items[i]);
}

void append_column_sums(Cells items, CellList& to) {
  const Cell greatest = items.empty() ? 0 : *std::max_element(items.begin(), items.end());
  for (int digit = 0; greatest >> digit > 0; ++digit) {
    to.push_back(
        std::count_if(items.begin(), items.end(), [=](Cell x) { return (x >> digit & 1) != 0; }));
  }
}

void append_factors(Cells number, CellList& to) {
  for (Cell rest = number[0]; rest > 1; rest /= to.back()) to.push_back(least_factor(rest));
}
template <Cell base>
void append_digits(Cells number, CellList& to) {
  const auto first = std::ssize(to);
  for (Cell rest = number[0]; rest != 0 || std::ssize(to) == first; rest /= base) {
    to.push_back(rest % base);
  }
  std::reverse(to.begin() + first, to.end());
}

using Total = std::int64_t;

Total sum_of_items(Cells items) { return std::accumulate(items.begin(), items.end(), Total{0}); }
template <class Join, Cell start = 0>
Total joined_items(Cells items) {
  return std::accumulate(items.begin(), items.end(), start, Join{});
}
Total gcd_of_items(Cells items) {
  return std::accumulate(items.begin(), items.end(), 0, std::gcd<Cell, Cell>);
}
Total place_of_least(Cells items) {
  return std::min_element(items.begin(), items.end()) - items.begin();
}
Total place_of_greatest(Cells items) {
  return std::max_element(items.begin(), items.end()) - items.begin();
}
Total leading_items(Cells items) {
  return std::find(items.begin(), items.end(), 0) - items.begin();
}

}  // namespace

bool is_small_natural(const Values& values) {
  return values.least >= 0 && values.greatest < small_limit;
}

bool Arithmetic::admits(const Values& first, const Values& second) const {
  const auto size = [](const Values& values) {
    return std::int64_t{std::max(-values.least, values.greatest)};
  };
  switch (needs) {
    case Needs::small_product: return size(first) * size(second) < cell_limit;
    case Needs::small_natural: return is_small_natural(first);
    case Needs::divisor: return second.least >= 0;
    default: return true;
  }
}

std::span<const Arithmetic> arithmetic() {
  using enum Grip;
  using enum Arithmetic::Needs;
  using C = Cell;
  // The columns are the spelling, the cost on a number, and the cost on the items of a list.
  static constexpr Arithmetic operations[] = {
      // clang-format off
      {{"@%2", product},        3,     1,     cellwise([](C x, C) { return x & 1; })},
      {{"@+1", sum},            2,     6,     cellwise([](C x, C) { return x + 1; })},
      {{"@-1", sum},            2,     3,     cellwise([](C x, C) { return x - 1; })},
      {{"2*@", product},        3,     never, cellwise([](C x, C) { return 2 * x; })},
      {{"@//2", product},       3,     5,     cellwise([](C x, C) { return x >> 1; })},
      {{"@%3", product},        4,     5,     cellwise([](C x, C) { return x - 3 * quotient(x, 3); })},
      {{"@%4", product},        4,     5,     cellwise([](C x, C) { return x & 3; })},
      {{"abs(@)"},              3,     7,     cellwise([](C x, C) { return std::abs(x); })},
      {{"@**2", product},       5,     never, cellwise([](C x, C) { return x * x; }), small_product},
      {{"twos(@)"},             4,     6,     cellwise([](C x, C) { return std::countr_zero(size_of(x)) % 32; })},
      {{"@&-@", bits},          7,     9,     cellwise([](C x, C) { return x & -x; })},
      {{"popcount(@)"},         6,     8,     cellwise([](C x, C) { return std::popcount(size_of(x)); })},
      {{"bit_length(@)"},       7,     8,     cellwise([](C x, C) { return std::bit_width(size_of(x)); })},
      {{"isqrt(@)"},            7,     9,     cellwise([](C x, C) { return root(x); }), small_natural},
      {{"len(factors(@))"},     5,     7,     cellwise([](C x, C) { return count_factors(x); }), small_natural},
      // The next two are the most terms of 1+2+3+... that fit into x, and x times the golden ratio.
      {{"(isqrt(8*@+1)-1)//2", product}, 10,    11,    cellwise([](C x, C) { return (root(8 * x + 1) - 1) / 2; }), small_natural},
      {{"(@+isqrt(5*@**2))//2", product}, 9,     never, cellwise([](C x, C) { return (x + root(5.0 * x * x)) / 2; }), small_natural},

      {{"@==0", comparison},    never, 3,     cellwise([](C x, C) { return x == 0; })},
      {{"@>0", comparison},     never, 3,     cellwise([](C x, C) { return x > 0; })},
      {{"@==1", comparison},    never, 2,     cellwise([](C x, C) { return x == 1; })},
      {{"@>1", comparison},     never, 3,     cellwise([](C x, C) { return x > 1; })},
      {{"@%2==0", comparison},  never, 3,     cellwise([](C x, C) { return (x & 1) == 0; })},
      {{"@%2==1", comparison},  never, 3,     cellwise([](C x, C) { return x & 1; })},
      {{"@>=#", comparison},    never, 2,     cellwise([](C x, C y) { return x >= y; })},
      {{"@==#", comparison},    never, 3,     cellwise([](C x, C y) { return x == y; })},

      {{"@+#", sum},            2,     5,     cellwise([](C x, C y) { return x + y; }), nothing, true},
      {{"@-#", sum},            2,     3,     cellwise([](C x, C y) { return x - y; })},
      {{"@%#", product},        3,     3,     cellwise([](C x, C y) { return x - y * quotient(x, y); }), divisor},
      {{"@//#", product},       4,     5,     cellwise([](C x, C y) { return quotient(x, y); }), divisor},
      {{"@*#", product},        4,     5,     cellwise([](C x, C y) { return x * y; }), small_product, true},
      {{"min(@,#)"},            4,     7,     cellwise([](C x, C y) { return std::min(x, y); }), nothing, true},
      {{"max(@,#)"},            4,     never, cellwise([](C x, C y) { return std::max(x, y); }), nothing, true},
      {{"@ xor #", nim_sum},    4,     never, cellwise([](C x, C y) { return x ^ y; }), nothing, true},
      {{"@&#", bits},           5,     never, cellwise([](C x, C y) { return x & y; }), nothing, true},
      {{"@|#", bits},           5,     never, cellwise([](C x, C y) { return x | y; }), nothing, true},
      {{"gcd(@,#)"},            6,     never, cellwise([](C x, C y) { return std::gcd(x, y); }), nothing, true},
      // clang-format on
  };
  return operations;
}

std::span<const ListStep> list_steps() {
  using enum Order;
  using enum ListStep::Takes;
  static constexpr ListStep steps[] = {
      // clang-format off
      {{"sorted(@)"},       3,  ignored, numbers,    append_sorted, "@"},
      {{"sorted(set(@))"},  3,  ignored, numbers,    append_distinct, "set(@)"},
      {{"counts(@)"},       4,  ignored, numbers,    append_counts},
      {{"@[::-1]"},         2,  kept,    numbers,    append_reversed, "@"},
      {{"@[1:]"},           4,  needed,  numbers,    append_slice<1, 0, 1>},
      {{"@[:-1]"},          3,  needed,  numbers,    append_slice<0, 1, 1>},
      {{"@[::2]"},          4,  needed,  numbers,    append_slice<0, 0, 2>},
      {{"@[1::2]"},         4,  needed,  numbers,    append_slice<1, 0, 2>},
      {{"@[::-2]"},         4,  needed,  numbers,    append_every_other_from_the_end},
      {{"gaps(@)"},         4,  needed,  numbers,    append_gaps},
      {{"gaps([0]+@)"},     3,  needed,  numbers,    append_gaps_from_zero},
      {{"runs(@)"},         5,  needed,  any_items,  append_runs},
      {{"runs(@,1)"},       5,  needed,  any_items,  append_runs_of_ones},
      {{places_pattern},    4,  needed,  any_items,  append_places},
      // The next is the number of ones in each column, when the items are written in binary.
      {{"[sum(y>>k&1 for y in @) for k in range(bit_length(max(@)))]"}, 8, ignored, some_naturals, append_column_sums},
      {{"factors(@)"},      6,  ignored, one_number, append_factors},
      {{"digits(@)"},       9,  ignored, one_number, append_digits<10>},
      {{"digits(@,2)"},     9,  ignored, one_number, append_digits<2>},
      {{"digits(@,3)"},     10, ignored, one_number, append_digits<3>},
      {{"digits(@,4)"},     11, ignored, one_number, append_digits<4>},
      // clang-format on
  };
  return steps;
}

std::span<const ListFold> list_folds() {
  using enum Order;
  using enum ListFold::Takes;
  static constexpr ListFold folds[] = {
      // clang-format off
      {{"len(@)"},          1, ignored, numbers,      [](Cells items) { return Total{std::ssize(items)}; }},
      {{"sum(@)"},          2, ignored, any_items,    sum_of_items},
      {{"xor(@)"},          3, ignored, numbers,      joined_items<std::bit_xor<>>},
      {{"min(@)"},          3, ignored, some_numbers, [](Cells items) { return Total{items[place_of_least(items)]}; }},
      {{"max(@)"},          3, ignored, some_numbers, [](Cells items) { return Total{items[place_of_greatest(items)]}; }},
      {{"@[0]"},            3, needed,  some_numbers, [](Cells items) { return Total{items.front()}; }},
      {{"@[-1]"},           3, needed,  some_numbers, [](Cells items) { return Total{items.back()}; }},
      {{"leading(@)"},      3, needed,  any_items,    leading_items},
      {{"gcd(@)"},          4, ignored, numbers,      gcd_of_items},
      {{"bit_or(@)"},       6, ignored, numbers,      joined_items<std::bit_or<>>},
      {{"bit_and(@)"},      8, ignored, some_numbers, joined_items<std::bit_and<>, -1>},
      {{"index(@,min(@))"}, 6, needed,  some_numbers, place_of_least},
      {{"index(@,max(@))"}, 7, needed,  some_numbers, place_of_greatest},
      // clang-format on
  };
  return folds;
}

}  // namespace nimber::formula
