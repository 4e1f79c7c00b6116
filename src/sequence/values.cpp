#include "sequence/values.hpp"

#include <bit>
#include <cstring>

namespace nimber {

static_assert(std::endian::native == std::endian::little, "values are widened and saved as bytes");

void Values::push_back(Value value) {
  reserve(size_ + 1, value);
  array().visit([&](auto* values) { values[size_] = value; });
  if (value > largest_) {
    largest_ = value;
    largest_at_ = size_;
  }
  ++size_;
}

void Values::reserve(Word count, Value largest) {
  const unsigned width = std::max(width_, largest > 0xFFFF ? 4U : largest > 0xFF ? 2U : 1U);
  if (count > largest_word / width) meter_.out_of_memory();
  const Word bytes = std::max(count, size_) * width;
  if (bytes > bytes_.size()) bytes_.extend(bytes - bytes_.size());
  if (width == width_) return;
  for (Word heap = size_; heap-- > 0;) {  // backwards, so that it works in place
    const Value value = (*this)[heap];
    std::memcpy(&bytes_[heap * width], &value, width);
  }
  width_ = width;
}

void Values::accept(Word count) {
  assert(count >= size_ && count * width_ <= bytes_.size());
  array().visit([&](auto* values) {
    std::remove_pointer_t<decltype(values)> top = 0;
    for (Word heap = size_; heap < count; ++heap) top = std::max(top, values[heap]);
    if (top <= largest_) return;
    largest_ = top;
    largest_at_ = std::find(values + size_, values + count, top) - values;
  });
  size_ = count;
}

}  // namespace nimber
