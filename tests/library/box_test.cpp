// The walks along digits, and the closed forms for periodic sets, against plain enumeration.
#include "automata/box.hpp"

#include <random>

#include "algebra/periodic_set.hpp"
#include "library/support.hpp"

namespace nimber {
namespace {

constexpr std::array reductions{Reduction::sum, Reduction::min, Reduction::max};

int random_between(std::mt19937& random, int least, int most) {
  return least + static_cast<int>(random() % (most - least + 1));
}

void expect_aggregate(const Aggregate& found, const std::vector<int>& amounts,
                      Reduction reduction) {
  std::int64_t expected = reduction == Reduction::sum || amounts.empty() ? 0 : amounts[0];
  for (const std::int64_t amount : amounts) {
    expected = reduction == Reduction::sum   ? expected + amount
               : reduction == Reduction::min ? std::min(expected, amount)
                                             : std::max(expected, amount);
  }
  EXPECT_EQ(found.count, amounts.size());
  EXPECT_EQ(found.amount.small(), expected);
}

/// A few ranges below 70, together with their numbers.
std::pair<std::vector<Range>, std::vector<int>> random_side(std::mt19937& random) {
  std::pair<std::vector<Range>, std::vector<int>> side;
  for (int first = random_between(random, 0, 20); first < 50;) {
    const int last = first + random_between(random, 0, 18);
    side.first.push_back({first, last});
    for (int number = first; number <= last; ++number) side.second.push_back(number);
    first = last + random_between(random, 2, 30);
  }
  return side;
}

TEST(Box, AggregatesAndListsAgreeWithEnumeration) {
  std::mt19937 random(1);
  Meter meter(no_limits());
  for (int round = 0; round < rounds(120); ++round) {
    Numeration system(std::array{2U, 3U, 10U, Numeration::fibonacci}.at(round % 4), meter);
    const int slope = random_between(random, 0, 3);
    const int offset = random_between(random, -20, 20);
    const int step = random_between(random, 1, 5);
    // The tracks are out of order in the set, and track 5 holds 3*x, which the box leaves free.
    const Dfa set = at_most(system, Linear::of(1),
                            Signed::of(slope) * Linear::of(0) + Linear{Signed::of(offset)}) &
                    congruent(system, 1, 1, step);
    const Dfa with_free = set & equal(system, Linear::of(5), Signed{3} * Linear::of(0));
    const auto [xs, x_numbers] = random_side(random);
    const auto [ys, y_numbers] = random_side(random);
    const Box box{{0, xs}, {1, ys}};
    std::vector<int> members;
    std::vector<int> amounts;
    for (const int x : x_numbers) {
      for (const int y : y_numbers) {
        if (y > slope * x + offset || y % step != 1 % step) continue;
        members.insert(members.end(), {x, y});
        amounts.push_back(3 * x - 2 * y + 7);
      }
    }
    const Linear form = Linear::of(5) - Signed{2} * Linear::of(1) + Linear::number(7);
    for (const Reduction reduction : reductions) {
      expect_aggregate(aggregate_in(with_free, box, form, reduction), amounts, reduction);
    }
    std::vector<int> listed;
    each_member_in(set, box, [&](Numbers member) {
      listed.insert(listed.end(), {to_int(member[0]), to_int(member[1])});
      return true;
    });
    EXPECT_EQ(listed, members);
  }
}

TEST(PeriodicSet, AgreesWithEnumeration) {
  std::mt19937 random(1);
  Meter meter(no_limits());
  for (int round = 0; round < rounds(300); ++round) {
    const int start = random_between(random, 0, 6);
    const int length = random_between(random, 1, 7);
    std::vector<bool> is_member;
    PeriodicSet set{start, length};
    for (int heap = 0; heap < 200; ++heap) {
      is_member.push_back(heap < start + length ? random() % 3 == 0 : is_member[heap - length]);
      if (heap < start + length && is_member.back()) set.add({heap, heap});
    }
    if (round % 2 == 1) {
      set = set.complement();
      is_member.flip();
    }
    const int first = random_between(random, 0, 30);
    const int last = first + random_between(random, 0, 40);
    const int factor = random_between(random, -2, 2);
    std::vector<int> amounts;
    for (int heap = first; heap <= last; ++heap) {
      if (is_member[heap]) amounts.push_back(factor * heap + 5);
    }
    for (const Reduction reduction : reductions) {
      expect_aggregate(set.aggregate({first, last}, Signed::of(factor), {5}, reduction, meter),
                       amounts, reduction);
    }
    const auto next = std::find(is_member.begin() + first, is_member.end(), true);
    EXPECT_EQ(set.first_from(first), next != is_member.end()
                                         ? std::optional<Natural>(next - is_member.begin())
                                         : std::nullopt);
  }
}

}  // namespace
}  // namespace nimber
