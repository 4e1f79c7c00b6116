// The slow paths of Natural. This is the only file that sees the big-number library.

#include <atomic>
#include <bit>
#include <cassert>
#include <limits>

#include <boost/multiprecision/cpp_int.hpp>

#include "core/arithmetic.hpp"
#include "core/text.hpp"

namespace nimber {

using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;

struct Natural::Big {
  Integer value;
  std::atomic<std::size_t> owners = 1;
};

void Natural::share() const noexcept { big_->owners.fetch_add(1, std::memory_order_relaxed); }

void Natural::release(Big* big) noexcept {
  if (big->owners.fetch_sub(1, std::memory_order_acq_rel) == 1) delete big;
}

namespace {

Integer calculate(char operation, const Integer& a, const Integer& b) {
  if ((operation == '/' || operation == '%') && b == 0) throw BadInput("division by zero");
  if (operation == '-' && a < b) throw BadInput("the result would be negative");
  switch (operation) {
    case '+': return a + b;
    case '-': return a - b;
    case '*': return a * b;
    case '/': return a / b;
    case '%': return a % b;
    case '^': return a ^ b;
    case '&': return a & b;
    case '<': return a << b.convert_to<std::uint64_t>();
    default: return a >> b.convert_to<std::uint64_t>();
  }
}

}  // namespace

Natural Natural::wide(char operation, const Natural& a, const Natural& b) {
  const Integer small_a = a.word_;
  const Integer small_b = b.word_;
  Integer value =
      calculate(operation, a.big_ ? a.big_->value : small_a, b.big_ ? b.big_->value : small_b);
  if (value <= std::numeric_limits<std::uint64_t>::max()) return value.convert_to<std::uint64_t>();
  Natural result;
  result.big_ = new Big{std::move(value)};
  return result;
}

void Limbs::append(const Natural& number, std::vector<Word>& limbs) {
  if (number.big_ == nullptr) return limbs.push_back(number.word_);
  export_bits(number.big_->value, std::back_inserter(limbs), 64, /*msv_first=*/false);
}

Natural Limbs::number_of(Words limbs) {
  if (limbs.size() == 1) return limbs[0];
  assert(limbs.back() != 0);
  Natural number;
  number.big_ = new Natural::Big{};
  import_bits(number.big_->value, limbs.data(), limbs.data() + limbs.size(), 64,
              /*msv_first=*/false);
  return number;
}

int Natural::compare(const Natural& a, const Natural& b) {
  if (a.big_ && b.big_) return a.big_->value.compare(b.big_->value);
  return a.big_ ? 1 : -1;
}

std::string Natural::to_string() const { return big_ ? big_->value.str() : std::to_string(word_); }

std::uint64_t Natural::bit_width() const {
  return big_ ? msb(big_->value) + 1 : 64 - std::countl_zero(word_);
}

bool Natural::bit(std::uint64_t place) const {
  if (place >= bit_width()) return false;
  return big_ ? bit_test(big_->value, static_cast<unsigned>(place)) : (word_ >> place & 1) != 0;
}

}  // namespace nimber
