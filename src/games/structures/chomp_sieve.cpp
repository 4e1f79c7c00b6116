#include "games/structures/chomp_sieve.hpp"

#include <bit>

namespace nimber {
namespace {

constexpr Word most_shapes = 0xFFFFFFFF;

std::vector<Word> columns_of(Words rows) {
  std::vector<Word> columns(rows[0]);
  for (const Word row : rows) {
    for (Word column = 0; column < row; ++column) ++columns[column];
  }
  return columns;
}

/// For row i and a length, the ways to fill the rows from i on where row i is shorter than that.
std::vector<std::vector<Word>> shorter_counts(Words rows) {
  std::vector<std::vector<Word>> counts(rows.size());
  for (std::size_t i = rows.size(); i-- > 0;) {
    counts[i] = {0};
    for (Word length = 0; length <= rows[i]; ++length) {
      const Word below = i + 1 < rows.size() ? counts[i + 1][std::min(length, rows[i + 1]) + 1] : 1;
      counts[i].push_back(std::min(counts[i].back() + below, most_shapes));
    }
  }
  return counts;
}

class ChompSieve final : public Evaluator {
 public:
  explicit ChompSieve(Meter& meter) : meter_(meter), valued_(meter), marked_(meter) {}

  Natural value(Words state) override {
    const Word number = number_of(state);
    Word value = 0;
    while (!has(number, value)) ++value;
    return value;
  }
  bool has_value(Words state, const Natural& target) override {
    const Word number = number_of(state);
    for (Word value = 0; value < target; ++value) {
      if (has(number, value)) return false;
    }
    return has(number, clamp_to_word(target));
  }

 private:
  /// A shape and its mirror image are one game, and the one with fewer rows is the faster.
  Word number_of(Words state) {
    std::array forms{std::vector(state.begin(), state.end()), columns_of(state)};
    if (forms[1].size() < forms[0].size()) std::swap(forms[0], forms[1]);
    for (const std::vector<Word>& rows : forms) {
      if (rows.size() > bar_.size() ||
          !std::equal(rows.begin(), rows.end(), bar_.begin(), std::less_equal())) {
        continue;
      }
      Word number = 0;
      for (std::size_t i = 0; i < rows.size(); ++i) number += shorter_[i][rows[i]];
      return number;
    }
    shorter_ = shorter_counts(forms[0]);
    count_ = shorter_[0].back();
    if (count_ == most_shapes) {
      throw OutOfBudget("this bar has more than 2^32 shapes within it, which is the limit");
    }
    bar_ = forms[0];
    by_value_.clear();
    valued_.assign(count_ / 64 + 1, 0);
    valued_[0] = 1;  // the shape without even the poison is no position
    return count_ - 1;
  }

  bool has(Word number, Word value) {
    while (by_value_.size() <= value) sieve();
    return std::binary_search(by_value_[value].begin(), by_value_[value].end(), number);
  }

  void sieve() {
    Buffer<std::uint32_t>& found = by_value_.emplace_back(meter_);
    marked_.clear();
    marked_.append(valued_.span());
    meter_.tick(marked_.size());
    for (std::size_t at = 0; at < marked_.size(); ++at) {
      while (marked_[at] != largest_word) {
        const Word number = 64 * at + std::countr_one(marked_[at]);
        if (number >= count_) return;
        meter_.progress(number, count_, "shapes");
        found.push_back(static_cast<std::uint32_t>(number));
        valued_[at] |= Word{1} << number % 64;
        mark(number);
        mark_parents(number);
      }
    }
  }

  void mark(Word number) { marked_.data()[number / 64] |= Word{1} << number % 64; }

  void mark_parents(Word number) {
    rows_.clear();
    for (Word rest = number; const std::vector<Word>& counts : shorter_) {
      rows_.push_back(std::upper_bound(counts.begin(), counts.end(), rest) - counts.begin() - 1);
      rest -= counts[rows_.back()];
    }
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      if (row == 0 || rows_[row] < rows_[row - 1]) {
        regrow(row, row == 0 ? bar_[0] : rows_[row - 1], number);
      }
    }
  }

  /// Marks each way to make this row longer, up to `most`, and then the equal rows below it.
  void regrow(std::size_t row, Word most, Word number) {
    const Word least = rows_[row];
    const Word* counts = shorter_[row].data();
    const bool run_goes_on = row + 1 < rows_.size() && rows_[row + 1] == least;
    most = std::min(most, bar_[row]);
    meter_.tick(1 + most - least);
    for (Word length = least + 1; length <= most; ++length) {
      const Word longer = number + counts[length] - counts[least];
      mark(longer);
      if (run_goes_on) regrow(row + 1, length, longer);
    }
  }

  Meter& meter_;
  std::vector<Word> bar_;
  std::vector<std::vector<Word>> shorter_;
  Word count_ = 0;
  Buffer<Word> valued_;  // bits
  Buffer<Word> marked_;
  std::vector<Buffer<std::uint32_t>> by_value_;
  std::vector<Word> rows_;
};

}  // namespace

std::unique_ptr<Evaluator> chomp_sieve(Meter& meter) { return std::make_unique<ChompSieve>(meter); }

Word shapes_within(Words rows) { return shorter_counts(rows)[0].back(); }

}  // namespace nimber
