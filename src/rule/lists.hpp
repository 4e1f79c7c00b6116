// The machine's lists, of Integer or of Signed. A list never changes once it is made, so a register
// holds just its handle: where its items lie, and how many they are. A slice then costs nothing,
// and a list of lists is a list of handles.
//
// The items lie among the program's constants, or in the store, which begins with the state's own
// list. A list under construction lies on a stack apart, since its items may make lists meanwhile.
#pragma once

#include <array>

#include "rule/exact.hpp"

namespace nimber::rule {

/// A count or a place. One that does not fit is out of every range anyway.
inline Integer narrowed(Integer number) { return number; }
inline Integer narrowed(const Signed& number) {
  return number.small().value_or(number.negative ? INT64_MIN : INT64_MAX);
}

template <class Number>
Number widened(Integer number) {
  if constexpr (std::is_same_v<Number, Integer>) {
    return number;
  } else {
    return Signed::of(number);
  }
}

/// From the lowest bit up, a handle has a size, an offset, and whether the list is constant. So it
/// is never negative.
struct Handle {
  static constexpr int field_bits = 31;
  static constexpr Integer most_items = (Integer{1} << field_bits) - 1;
  static constexpr Integer constant_bit = Integer{1} << 2 * field_bits;

  static Handle at(Integer offset, Integer size) { return {offset << field_bits | size}; }
  template <class Number>
  static Handle in(const Number& number) {
    return {narrowed(number)};
  }

  Integer size() const { return bits & most_items; }
  Integer offset() const { return bits >> field_bits & most_items; }
  bool is_constant() const { return bits >= constant_bit; }
  Handle prefix(Integer size) const { return {(bits & ~most_items) | size}; }
  /// To add `most_items` raises the offset by 1 and lowers the size by 1. With a negative start,
  /// the list grows at its front.
  Handle suffix(Integer start) const { return {bits + start * most_items}; }

  Integer bits;
};

/// A growing array whose memory is charged. A search runs the machine for each of its states, so a
/// short array of Integer needs no allocation.
template <class Number>
class Pile {
 public:
  explicit Pile(Meter& meter) : meter_(meter), held_(meter) {}

  Integer size() const { return size_; }
  Number* data() const { return data_; }
  void cut(Integer size) { size_ = size; }
  /// Adds `count` items for the caller to fill. The earlier ones may move.
  [[gnu::always_inline]] Number* extend(Integer count) {
    if (count > room_ - size_) grow(count);
    return data() + std::exchange(size_, size_ + count);
  }

 private:
  [[gnu::noinline]] void grow(Integer count) {
    constexpr Integer addressable = std::min<Word>(Handle::most_items, SIZE_MAX / 64);
    if (count > addressable - size_) meter_.out_of_memory();
    const Integer room = std::min(addressable, std::max(size_ + count, 2 * room_) + 32);
    held_.add(room * sizeof(Number));  // The old room stays charged, as both are held for a moment.
    std::vector<Number> larger(room);
    std::move(data_, data_ + size_, larger.begin());
    long_ = std::move(larger);
    data_ = long_.data();
    room_ = room;
  }

  Meter& meter_;
  Charge held_;
  std::array<Number, std::is_same_v<Number, Integer> ? 256 : 1> short_;
  std::vector<Number> long_;
  Number* data_ = short_.data();
  Integer size_ = 0;
  Integer room_ = std::ssize(short_);
};

template <class Number>
class Lists {
 public:
  Lists(const Memory<Number>& memory, Meter& meter)
      : meter(meter), store(meter), stack(meter), constants_(memory.constant_items.data()) {}

  /// The items stay where they are until the store grows.
  std::span<const Number> operator[](Handle list) const {
    return {(list.is_constant() ? constants_ : store.data()) + list.offset(),
            static_cast<std::size_t>(list.size())};
  }
  const Number& item(Handle list, Integer index) const {
    if (index < 0) index += list.size();
    if (static_cast<Word>(index) >= static_cast<Word>(list.size())) {
      throw Fault{"an index is out of range", "the items count from 0, or back from -1"};
    }
    return (*this)[list][index];
  }

  /// Makes a list, whose items `fill` writes. It must look up any other list anew.
  Handle make(Integer size, auto fill) {
    meter.tick(size);
    const Handle list = Handle::at(store.size(), size);
    fill(store.extend(size));
    return list;
  }

  [[gnu::always_inline]] void push(Number item) {
    if constexpr (std::is_same_v<Number, Signed>) {
      if (!item.size.word()) long_numbers_.add(item.size.bit_width() / 8);
    }
    *stack.extend(1) = std::move(item);
  }
  void push_all(Handle list) {
    meter.tick(list.size());
    Number* to = stack.extend(list.size());
    for (const Number& item : (*this)[list]) *to++ = item;
  }
  // A mark is the height of the stack at which a list under construction begins.
  void repeat(Integer mark, Integer times) {
    const Integer size = stack.size() - mark;
    if (times <= 0) stack.cut(mark);
    if (times <= 1 || size == 0) return;
    const Integer added = std::min(times - 1, Handle::most_items + 1) * size;
    meter.tick(added);  // A brief try at a huge state must end before it runs out of memory.
    Number* to = stack.extend(added);
    for (const Number* end = stack.data() + stack.size(); to != end; ++to) {
      meter.tick();
      *to = *(to - size);
    }
  }
  std::span<const Number> above(Integer mark) const {
    return {stack.data() + mark, static_cast<std::size_t>(stack.size() - mark)};
  }
  /// Moves the items above the mark into the store, as a new list.
  Handle close(Integer mark) {
    const Handle list = make(stack.size() - mark, [&](Number* to) {
      for (const Number& item : above(mark)) *to++ = item;
    });
    stack.cut(mark);
    return list;
  }

  Meter& meter;
  Pile<Number> store;
  Pile<Number> stack;

 private:
  const Number* constants_;
  Charge long_numbers_{meter};
};

}  // namespace nimber::rule
