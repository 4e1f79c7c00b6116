// The machine's functions on lists. op.hpp says what each one gives.
#pragma once

#include "rule/lists.hpp"

namespace nimber::rule {

template <class Number>
class ListFunctions {
 public:
  /// `depth` is that of the items which are compared.
  ListFunctions(Lists<Number>& lists, unsigned depth)
      : lists_(lists), meter_(lists.meter), depth_(depth) {}

  /// Does an operation from `compare` to `factors`, other than `fold`.
  Integer apply(Op op, const Number& b, const Number& c) {
    if (op >= Op::divisors) return of_number(op, b, c).bits;
    const Handle list = Handle::in(b);
    if (op == Op::as_state || op == Op::as_names) return with_size(op, list, narrowed(c)).bits;
    meter_.tick(list.size());
    switch (op) {
        // clang-format off
      case Op::compare:      return order(b, c, depth_ + 1);
      case Op::contains:     return find(list, c) >= 0 ? 1 : 0;
      case Op::lacks:        return find(list, c) < 0 ? 1 : 0;
      case Op::find:         return find(list, c);
      case Op::index:        return index(list, c);
      case Op::count:        return count_if(lists_[list], equals(c));
      case Op::has_run:      return has_run(list, Handle::in(c)) ? 1 : 0;
      case Op::leading:      return find(list, Number{}) < 0 ? list.size() : find(list, Number{});
      case Op::gaps:         return gaps(list).bits;
      case Op::runs:         return runs(list, nullptr).bits;
      case Op::runs_of:      return runs(list, &c).bits;
      case Op::sorted:       return sorted(list).bits;
      case Op::distinct:     return distinct(list).bits;
      case Op::reversed:     return every(-1, list, list.size() - 1, list.size()).bits;
      case Op::without_item: return without_item(list, narrowed(c)).bits;
      case Op::sub_bag_room: return sub_bag_room(list).bits;
      default:               return without_bag(list, Handle::in(c));
        // clang-format on
    }
  }

  Number fold(Handle list, Op op) {
    meter_.tick(list.size());
    require(!needs_an_item(op) || list.size() != 0,
            op == Op::bit_and ? "bit_and of an empty list" : "min or max of an empty list");
    Number result = needs_an_item(op) ? lists_[list][0] : Number{};
    for (const Number& next : lists_[list]) result = rule::apply(op, result, next, meter_);
    return result;
  }

  /// Slices as Python does.
  Handle slice(Handle list, std::optional<Integer> start, std::optional<Integer> stop,
               Integer step) {
    require(step != 0, "a slice with the step 0");
    step = std::max(step, -Handle::most_items);
    const Integer lowest = step > 0 ? 0 : -1;
    const Integer highest = list.size() + lowest;
    const auto place = [&](Integer index) {
      return std::clamp(index < 0 ? index + list.size() : index, lowest, highest);
    };
    const Integer first = start ? place(*start) : step > 0 ? lowest : highest;
    const Integer end = stop ? place(*stop) : step > 0 ? highest : lowest;
    const Integer width = std::max<Integer>(step > 0 ? end - first : first - end, 0);
    if (step == 1) return list.suffix(first).prefix(width);
    return every(step, list, first, width == 0 ? 0 : (width - 1) / std::abs(step) + 1);
  }

  // The next two push a list, and return whether there was one.

  bool push_first_partition(Integer number) {
    const Integer mark = lists_.stack.size();
    lists_.push(widened<Number>(1));
    lists_.repeat(mark, number);
    return number >= 0;
  }

  /// Partitions ascend, and come in the order of a dictionary. So the next one keeps all but the
  /// last two parts, and fills up with parts that are just larger than the first of those.
  bool push_next_partition(Handle last) {
    meter_.tick(4);
    if (last.size() < 2) return false;
    const Integer part = narrowed(lists_.item(last, -2)) + 1;
    Integer left = narrowed(lists_.item(last, -1)) + part - 1;
    lists_.push_all(last.prefix(last.size() - 2));
    for (; left >= 2 * part; left -= part) lists_.push(widened<Number>(part));
    lists_.push(widened<Number>(left));
    return true;
  }

  /// Moves on to the next way of splitting a bag into a part that is taken and the rest. It counts
  /// like an odometer: the smallest heap of the rest is taken, and all smaller ones are put back.
  /// Both lists change at their front, and in place, which is safe as no name of a head outlasts
  /// its turn.
  void next_sub_bag(Handle& taken, Handle& rest) {
    Number* store = lists_.store.data();
    const Number heap = store[rest.offset()];
    const Number* put_back = store + taken.offset();
    Integer count = 0;
    while (count < taken.size() && put_back[count] < heap) ++count;
    rest = rest.suffix(1 - count);
    for (Integer i = 0; i < count; ++i) store[rest.offset() + i] = put_back[i];
    taken = taken.suffix(count - 1);
    store[taken.offset()] = heap;
  }

 private:
  /// Gives -1, 0 or 1. Lists compare as in a dictionary.
  int order(const Number& x, const Number& y, unsigned depth) const {
    if (depth == 0) return x < y ? -1 : x == y ? 0 : 1;
    const auto xs = lists_[Handle::in(x)];
    const auto ys = lists_[Handle::in(y)];
    meter_.tick(1 + xs.size());
    for (std::size_t i = 0; i < xs.size() && i < ys.size(); ++i) {
      if (const int sign = order(xs[i], ys[i], depth - 1); sign != 0) return sign;
    }
    return xs.size() < ys.size() ? -1 : xs.size() == ys.size() ? 0 : 1;
  }
  bool is_same(const Number& x, const Number& y) const {
    return depth_ == 0 ? x == y : order(x, y, depth_) == 0;
  }
  auto equals(const Number& sought) const {
    return [this, &sought](const Number& item) { return is_same(item, sought); };
  }

  Integer find(Handle list, const Number& sought) const {
    const auto items = lists_[list];
    const auto found = find_if(items, equals(sought));
    return found != items.end() ? found - items.begin() : -1;
  }
  Integer index(Handle list, const Number& sought) const {
    const Integer place = find(list, sought);
    require(place >= 0, "the index of an item that the list lacks");
    return place;
  }
  bool has_run(Handle list, Handle run) const {
    meter_.tick(list.size() * run.size());
    const auto items = lists_[list];
    const auto sought = lists_[run];
    return sought.empty() ||
           std::search(items.begin(), items.end(), sought.begin(), sought.end()) != items.end();
  }

  static Handle with_size(Op op, Handle list, Integer size) {
    if (list.size() == size) return list;
    if (op == Op::as_names) {
      throw Fault{"a tuple does not fit the names of its loop", "make them match"};
    }
    throw Fault{"a result has more or fewer numbers than a state",
                "for states of any length, write a * in the head"};
  }

  /// The list of `count` items, `step` places apart, from the place `first` on.
  Handle every(Integer step, Handle list, Integer first, Integer count) {
    return lists_.make(count, [&](Number* to) {
      for (Integer i = 0; i < count; ++i) to[i] = lists_[list][first + i * step];
    });
  }

  Handle sorted(Handle list) {
    const Handle copy = every(1, list, 0, list.size());
    Number* items = lists_.store.data() + copy.offset();
    std::sort(items, items + copy.size(), [&](const Number& x, const Number& y) {
      meter_.tick();
      return order(x, y, depth_) < 0;
    });
    return copy;
  }
  Handle distinct(Handle list) {
    const Handle copy = sorted(list);
    Number* items = lists_.store.data() + copy.offset();
    const auto same = [&](const Number& x, const Number& y) { return is_same(x, y); };
    return copy.prefix(std::unique(items, items + copy.size(), same) - items);
  }

  Handle gaps(Handle list) {
    return lists_.make(std::max<Integer>(list.size() - 1, 0), [&](Number* to) {
      const auto items = lists_[list];
      for (std::size_t i = 1; i < items.size(); ++i) {
        *to++ = rule::apply(Op::subtract, items[i], items[i - 1], meter_);
      }
    });
  }
  /// The lengths of all runs of equal items, or if `only` is not null, of the runs of that item.
  Handle runs(Handle list, const Number* only) {
    const Integer mark = lists_.stack.size();
    const auto items = lists_[list];
    for (auto first = items.begin(), end = first; first != items.end(); first = end) {
      end = std::find_if_not(first, items.end(), equals(*first));
      if (only == nullptr || is_same(*first, *only)) lists_.push(widened<Number>(end - first));
    }
    return lists_.close(mark);
  }

  Handle without_item(Handle list, Integer place) {
    return lists_.make(list.size() - 1, [&](Number* to) {
      const auto items = lists_[list];
      for (Integer i = 0; i + 1 < list.size(); ++i) to[i] = items[i < place ? i : i + 1];
    });
  }
  Handle sub_bag_room(Handle bag) {
    return lists_.make(2 * bag.size(), [&](Number* to) {
      for (const Number& heap : lists_[bag]) *to++ = heap;
    });
  }
  Integer without_bag(Handle bag, Handle part) {
    Integer left = 0;
    const Handle room = lists_.make(bag.size(), [&](Number* to) {
      const auto heaps = lists_[bag];
      const auto taken = lists_[part];
      left = std::set_difference(heaps.begin(), heaps.end(), taken.begin(), taken.end(), to) - to;
    });
    return left + part.size() == bag.size() ? room.prefix(left).bits : -1;
  }

  Handle of_number(Op op, const Number& number, const Number& base) {
    const Integer mark = lists_.stack.size();
    if (op == Op::digits) {
      push_digits(number, base);
    } else if (op == Op::factors) {
      for (const Word prime : primes_in(number)) lists_.push(widened<Number>(to_integer(prime)));
    } else if (narrowed(number) > 0) {
      push_divisors(primes_in(number));
    }
    return lists_.close(mark);
  }

  void push_digits(Number number, const Number& base) {
    require(narrowed(number) >= 0, "digits of a negative number");
    require(narrowed(base) >= 2, "digits in a base below 2");
    const Integer first = lists_.stack.size();
    do {
      lists_.push(rule::apply(Op::remainder, number, base, meter_));
      number = rule::apply(Op::divide, number, base, meter_);
    } while (number != Number{});
    std::reverse(lists_.stack.data() + first, lists_.stack.data() + lists_.stack.size());
  }

  std::vector<Word> primes_in(const Number& wide) {
    const Integer number = narrowed(wide);
    if (number <= 0) return {};
    if (widened<Number>(number) != wide) throw OutOfBudget("numbers from 2^63 up are not factored");
    meter_.tick(number < 1 << 20 ? 100 : 10'000);
    return prime_factors(number);
  }

  void push_divisors(const std::vector<Word>& primes) {
    Pile<Number>& stack = lists_.stack;
    const Integer first = stack.size();
    lists_.push(widened<Number>(1));
    Integer run = 0;  // These last divisors hold the highest power so far of the last prime.
    Word last = 0;
    for (const Word prime : primes) {
      if (std::exchange(last, prime) != prime) run = stack.size() - first;
      for (Integer i = 0; i < run; ++i) {
        lists_.push(stack.data()[stack.size() - run] * widened<Number>(to_integer(prime)));
      }
    }
    std::sort(stack.data() + first, stack.data() + stack.size());
  }

  Lists<Number>& lists_;
  Meter& meter_;
  unsigned depth_;
};

}  // namespace nimber::rule
