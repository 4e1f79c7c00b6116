// The search for repeats, on sequences that are periodic but for a few flaws.
#include "sequence/repeats.hpp"

#include <random>

#include <gtest/gtest.h>

#include "core/meter.hpp"

namespace nimber {
namespace {

using Bytes = std::vector<std::uint8_t>;

Bytes flawless(std::size_t size, std::size_t period) {
  Bytes bytes(size);
  for (std::size_t i = 0; i < size; ++i) bytes[i] = i % period;
  return bytes;
}

/// The start and the shift, or two zeros.
std::pair<Word, Word> plain_repeat(const Bytes& bytes, Word length, Word most_shift) {
  for (Word shift = 1; shift <= most_shift; ++shift) {
    Word start = bytes.size() - shift;
    while (start > 0 && bytes[start - 1] == bytes[start - 1 + shift]) --start;
    if (bytes.size() - shift - start >= length) return {start, shift};
  }
  return {0, 0};
}

TEST(Repeats, AgreeWithTryingEveryShift) {
  std::mt19937 random(1);
  int found = 0;
  for (int round = 0; round < 1000; ++round) {
    Bytes bytes = flawless(100 + random() % 2000, 1 + random() % 6);
    const std::size_t gap = 1 + random() % 700;
    for (std::size_t i = random() % gap; i < bytes.size(); i += gap) bytes[i] = 8;
    for (auto flaws = random() % 4; flaws > 0; --flaws) bytes[random() % bytes.size()] = 9;
    const Word length = 1 + random() % (bytes.size() / 2);
    const Word most_shift = bytes.size() - length;
    Meter meter;
    const Repeat repeat =
        find_repeat({bytes.data(), 1}, bytes.size(), length, most_shift, meter).value_or(Repeat{});
    ASSERT_EQ(std::pair(repeat.start, repeat.shift), plain_repeat(bytes, length, most_shift));
    found += repeat.shift != 0 ? 1 : 0;
  }
  EXPECT_GT(found, 100);
  EXPECT_LT(found, 900);
}

// As in 0.376: most shifts by a multiple of 4 match for long, and then meet an early flaw.
TEST(Repeats, OneLateFlawRulesOutTheShiftsQuickly) {
  Bytes bytes = flawless(400'000, 4);
  for (std::size_t i = 0; i <= 300'000; i += 30'000) bytes[i] = 9;
  Meter meter;
  EXPECT_FALSE(find_repeat({bytes.data(), 1}, bytes.size(), 200'000, 200'000, meter));
  EXPECT_LT(meter.worked(), bytes.size());
}

}  // namespace
}  // namespace nimber
