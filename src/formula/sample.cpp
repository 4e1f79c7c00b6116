#include "formula/sample.hpp"

#include <random>

namespace nimber::formula {
namespace {

/// The first rows of the sample never give way. They are the smallest states, which are often the
/// exceptions.
constexpr std::size_t rows_kept = 64;

/// One large number in the sample would rule out all products and factors.
bool has_small_numbers(const Example& example) {
  return is_small_enough(example) &&
         all_of(example.state, [](const Natural& number) { return number < 1 << 14; });
}

/// Moves one of the candidates into the sample. Early draws favour the first candidates.
void draw(std::vector<std::size_t>& candidates, std::vector<std::size_t>& sample,
          std::mt19937& random) {
  const std::size_t choices = sample.size() < rows_kept / 2 ? 1
                              : sample.size() < rows_kept   ? candidates.size() / 8 + 1
                                                            : candidates.size();
  const auto drawn = candidates.begin() + static_cast<std::ptrdiff_t>(random() % choices);
  sample.push_back(*drawn);
  candidates.erase(drawn);
}

}  // namespace

/// Lost states are rare, and tell the most. So they get half of the sample if there are enough.
Sample::Sample(const Examples& examples)
    : examples_(examples),
      takes_only_small_numbers_(count_if(examples, has_small_numbers) >=
                                static_cast<std::ptrdiff_t>(rows_kept)) {
  std::vector<std::size_t> lost;
  std::vector<std::size_t> won;
  for (std::size_t place = 0; place < examples.size(); ++place) {
    if (is_eligible(examples[place])) (examples[place].result == 0 ? lost : won).push_back(place);
  }
  const bool has_values =
      any_of(examples, [](const Example& example) { return example.result > 1; });
  const std::size_t rows_for_each_lost = has_values ? 4 : 2;
  std::mt19937 random;  // Its seed is fixed, since one table must give one formula.
  while (places_.size() < sample_size && lost.size() + won.size() != 0) {
    const bool wants_lost = places_.size() % rows_for_each_lost == 0;
    draw(won.empty() || (wants_lost && !lost.empty()) ? lost : won, places_, random);
  }
  assert(!places_.empty());
  for (std::size_t next = 0; places_.size() < sample_size; ++next) places_.push_back(places_[next]);
}

bool Sample::is_eligible(const Example& example) const {
  return takes_only_small_numbers_ ? has_small_numbers(example) : is_small_enough(example);
}

bool Sample::learn(std::size_t place) {
  if (!is_eligible(examples_[place]) || has_item(places_, place)) return false;
  places_[sample_size - 1 - learned_++ % (sample_size - rows_kept)] = place;
  return true;
}

std::vector<const Example*> Sample::rows() const {
  std::vector<const Example*> rows;
  rows.reserve(places_.size());
  for (const std::size_t place : places_) rows.push_back(&examples_[place]);
  return rows;
}

}  // namespace nimber::formula
