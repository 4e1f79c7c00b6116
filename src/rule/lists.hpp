// The machine's stack of lists.
#pragma once

#include <string>

#include "rule/operations.hpp"

namespace nimber::rule {

class Lists {
 public:
  explicit Lists(Meter& meter) : meter_(meter), items_(meter) {}

  Integer height() const { return static_cast<Integer>(items_.size()); }
  Integer item(Integer place) const { return items_[place]; }
  void push(Integer item) { items_.push_back(item); }

  /// Valid until the next push.
  std::span<const Integer> pop(Integer from) {
    const auto list = items_.span().subspan(from);
    items_.resize(from);
    meter_.tick(list.size());
    return list;
  }

  void push_divisors(Integer number) {
    if (number <= 0) return;
    meter_.tick(number < 1 << 20 ? 100 : 10'000);
    const std::size_t first = items_.size();
    push(1);
    std::size_t run = 0;  // the divisors that hold the highest power so far of the last prime
    Word last = 0;
    for (const Word prime : prime_factors(number)) {
      if (std::exchange(last, prime) != prime) run = items_.size() - first;
      for (std::size_t i = 0; i < run; ++i) {
        push(items_[items_.size() - run] * static_cast<Integer>(prime));
      }
    }
    std::sort(items_.begin() + first, items_.end());
  }

  void push_digits(Integer number) {
    require(number >= 0, "digits of a negative number");
    for (const char digit : std::to_string(number)) push(digit - '0');
  }

  void repeat(Integer from, Integer times) {
    const Integer size = height() - from;
    if (times <= 0) items_.resize(from);
    for (; times > 1 && size > 0; --times) {
      meter_.tick(size);
      Integer* copy = items_.extend(size);
      std::copy(copy - size, copy, copy);
    }
  }

  void erase(Integer from, Integer to) {
    meter_.tick(height() - to);
    if (from == to) return;
    std::copy(items_.begin() + to, items_.end(), items_.begin() + from);
    items_.resize(height() - (to - from));
  }

  Integer fold(Integer from, Op op) {
    const auto list = pop(from);
    if (op == Op::add) return std::accumulate(list.begin(), list.end(), Integer{0}, add);
    if (op == Op::gcd) return std::accumulate(list.begin(), list.end(), Integer{0}, gcd);
    require(!list.empty(), "min or max of an empty list");
    return op == Op::min ? *std::min_element(list.begin(), list.end())
                         : *std::max_element(list.begin(), list.end());
  }

  bool contains(Integer from, Integer item) {
    const auto list = pop(from);
    return std::find(list.begin(), list.end(), item) != list.end();
  }

  void emit(Integer from, std::size_t width, OptionList& options) {
    const auto list = pop(from);
    options.add_signed(list.size(), width, [&](std::size_t i) { return list[i]; });
  }

 private:
  Meter& meter_;
  Buffer<Integer> items_;
};

}  // namespace nimber::rule
