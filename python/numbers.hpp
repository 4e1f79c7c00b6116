// Python's integers and nimber's, a word at a time: Python refuses to write a long one in decimal.
#pragma once

#include "api/views.hpp"
#include "gil.hpp"

namespace nimber::python {

/// Takes whatever can be an index, as numpy's integers can.
inline Natural natural_of(nb::handle object) {
  const nb::object number = checked(guarded(PyNumber_Index, object.ptr()));
  if (Word word = 0; nb::try_cast(number, word)) return word;
  if (number < nb::int_(0)) refuse("a number is negative: give whole numbers from 0 up");
  const auto words = nb::cast<std::size_t>(number.attr("bit_length")()) / 64 + 1;
  Natural natural;
  for (std::size_t word = words; word-- > 0 && !has_too_many_digits(natural);) {
    natural =
        (natural << 64) + PyLong_AsUnsignedLongLongMask((number >> nb::int_(64 * word)).ptr());
  }
  if (has_too_many_digits(natural)) {
    refuse("a number has more than 10,000 digits, which is the limit");
  }
  return natural;
}

inline nb::object int_of(const Natural& natural) {
  if (natural.word()) return nb::int_(*natural.word());
  nb::object number = nb::int_(0);
  for (Word word = natural.bit_width() / 64 + 1; word-- > 0;) {
    number =
        (number << nb::int_(64)) | nb::int_(clamp_to_word(natural >> 64 * word & largest_word));
  }
  return number;
}

inline nb::object int_of(const std::optional<Natural>& natural) {
  return natural ? int_of(*natural) : nb::none();
}

inline std::vector<Natural> naturals_of(nb::handle objects) {
  std::vector<Natural> naturals;
  for (const nb::handle object : objects) naturals.push_back(natural_of(object));
  return naturals;
}

inline std::vector<Range> ranges_of(nb::handle pairs) {
  std::vector<Range> ranges;
  for (const nb::handle pair : pairs) ranges.push_back({natural_of(pair[0]), natural_of(pair[1])});
  return ranges;
}

inline nb::tuple ints_of(const std::vector<Natural>& naturals) {
  nb::list numbers;
  for (const Natural& natural : naturals) numbers.append(int_of(natural));
  return nb::tuple(numbers);
}

}  // namespace nimber::python
