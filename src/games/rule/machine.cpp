#include "games/rule/machine.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/words.hpp"
#include "solve/ruleset.hpp"

namespace nimber::rule {
namespace {

struct Fault {
  const char* what;
  const char* remedy;
};

[[noreturn]] void overflow() {
  throw Fault{"overflow: a number does not fit in 64 bits", "stop the game sooner with 'end'"};
}

void require(bool condition, const char* what) {
  if (!condition) throw Fault{what, "rule that case out with 'if' or 'end'"};
}

Word magnitude(Integer x) { return x < 0 ? Word{0} - static_cast<Word>(x) : static_cast<Word>(x); }

Integer to_integer(Word x) {
  if (x >> 63 != 0) overflow();
  return static_cast<Integer>(x);
}

Integer add(Integer x, Integer y) {
  if (__builtin_add_overflow(x, y, &x)) overflow();
  return x;
}

Integer subtract(Integer x, Integer y) {
  if (__builtin_sub_overflow(x, y, &x)) overflow();
  return x;
}

Integer multiply(Integer x, Integer y) {
  if (__builtin_mul_overflow(x, y, &x)) overflow();
  return x;
}

Integer divide(Integer x, Integer y) {
  require(y != 0, "division by zero");
  if (y == -1) return subtract(0, x);
  return x / y - (x % y != 0 && (x < 0) != (y < 0) ? 1 : 0);
}

Integer remainder(Integer x, Integer y) {
  require(y != 0, "division by zero");
  const Integer rest = y == -1 ? 0 : x % y;
  return rest != 0 && (rest < 0) != (y < 0) ? rest + y : rest;
}

Integer power(Integer base, Integer exponent) {
  require(exponent >= 0, "a negative exponent");
  Integer result = 1;
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) result = multiply(result, base);
    if (exponent > 1) base = multiply(base, base);
  }
  return result;
}

Integer shift_right(Integer x, Integer places) {
  require(places >= 0, "a negative shift");
  return x >> std::min<Integer>(places, 63);
}

Integer shift_left(Integer x, Integer places) {
  require(places >= 0, "a negative shift");
  if (x == 0) return 0;
  if (places > 63 || (x << places) >> places != x) overflow();
  return x << places;
}

Integer gcd(Integer x, Integer y) { return to_integer(std::gcd(magnitude(x), magnitude(y))); }

Integer square_root(Integer x) {
  require(x >= 0, "isqrt of a negative number");
  return to_integer(clamp_to_word(isqrt(x)));
}

/// The stack of lists.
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
      for (std::size_t i = 0; i < run; ++i) push(items_[items_.size() - run] * static_cast<Integer>(prime));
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
    return op == Op::min ? *std::min_element(list.begin(), list.end()) : *std::max_element(list.begin(), list.end());
  }

  bool contains(Integer from, Integer item) {
    const auto list = pop(from);
    return std::find(list.begin(), list.end(), item) != list.end();
  }

  void emit(Integer from, OptionList& options) {
    const auto list = pop(from);
    if (std::any_of(list.begin(), list.end(), [](Integer item) { return item < 0; })) return;
    std::copy(list.begin(), list.end(), options.add(list.size()));
  }

 private:
  Meter& meter_;
  Buffer<Integer> items_;
};

void emit(const Register* operands, std::size_t count, const Integer* r, OptionList& options) {
  Word* option = options.add(count);
  Integer signs = 0;
  for (std::size_t i = 0; i < count; ++i) {
    signs |= r[operands[i]];
    option[i] = static_cast<Word>(r[operands[i]]);
  }
  if (signs < 0) options.remove_last(count);
}

void execute(const Program& program, Integer* r, OptionList& options, Meter& meter) {
  Lists lists(meter);
  const Instruction* code = program.code.data();
  for (const Instruction* next = code;;) {
    const Instruction& at = *next++;
    switch (at.op) {
      // clang-format off
      case Op::add:         r[at.a] = add(r[at.b], r[at.c]); break;
      case Op::subtract:    r[at.a] = subtract(r[at.b], r[at.c]); break;
      case Op::multiply:    r[at.a] = multiply(r[at.b], r[at.c]); break;
      case Op::divide:      r[at.a] = divide(r[at.b], r[at.c]); break;
      case Op::remainder:   r[at.a] = remainder(r[at.b], r[at.c]); break;
      case Op::power:       r[at.a] = power(r[at.b], r[at.c]); break;
      case Op::shift_left:  r[at.a] = shift_left(r[at.b], r[at.c]); break;
      case Op::shift_right: r[at.a] = shift_right(r[at.b], r[at.c]); break;
      case Op::bit_and:     r[at.a] = r[at.b] & r[at.c]; break;
      case Op::bit_or:      r[at.a] = r[at.b] | r[at.c]; break;
      case Op::bit_xor:     r[at.a] = r[at.b] ^ r[at.c]; break;
      case Op::less:        r[at.a] = Integer{r[at.b] < r[at.c]}; break;
      case Op::less_equal:  r[at.a] = Integer{r[at.b] <= r[at.c]}; break;
      case Op::equal:       r[at.a] = Integer{r[at.b] == r[at.c]}; break;
      case Op::not_equal:   r[at.a] = Integer{r[at.b] != r[at.c]}; break;
      case Op::min:         r[at.a] = std::min(r[at.b], r[at.c]); break;
      case Op::max:         r[at.a] = std::max(r[at.b], r[at.c]); break;
      case Op::gcd:         r[at.a] = gcd(r[at.b], r[at.c]); break;
      case Op::copy:        r[at.a] = r[at.b]; break;
      case Op::abs:         r[at.a] = to_integer(magnitude(r[at.b])); break;
      case Op::isqrt:       r[at.a] = square_root(r[at.b]); break;
      case Op::isprime:     r[at.a] = Integer{r[at.b] > 0 && is_prime(r[at.b])}; meter.tick(50); break;
      case Op::popcount:    r[at.a] = std::popcount(magnitude(r[at.b])); break;
      case Op::jump:        next = code + at.a; break;
      case Op::jump_unless: if (r[at.b] == 0) next = code + at.a; break;
      case Op::jump_if:     if (r[at.b] != 0) next = code + at.a; break;
      case Op::mark:        r[at.a] = lists.height(); break;
      case Op::load:        r[at.a] = lists.item(r[at.b]); break;
      case Op::push:        lists.push(r[at.b]); break;
      case Op::divisors:    lists.push_divisors(r[at.b]); break;
      case Op::digits:      lists.push_digits(r[at.b]); break;
      case Op::repeat:      lists.repeat(r[at.b], r[at.c]); break;
      case Op::erase:       lists.erase(r[at.b], r[at.c]); break;
      case Op::fold:        r[at.a] = lists.fold(r[at.b], static_cast<Op>(at.c)); break;
      case Op::contains:    r[at.a] = Integer{lists.contains(r[at.b], r[at.c])}; break;
      case Op::emit:        emit(program.operands.data() + at.b, at.c, r, options); break;
      case Op::emit_list:   lists.emit(r[at.b], options); break;
      case Op::stop:        return;
      // clang-format on
      case Op::next:
        if (r[at.b] >= r[at.c]) break;
        ++r[at.b];
        meter.tick(next - (code + at.a));
        next = code + at.a;
    }
  }
}

}  // namespace

void run(const Program& program, Words state, OptionList& options, Meter& meter) {
  meter.tick(program.code.size());
  std::vector<Integer> registers = program.registers;
  std::copy(state.begin(), state.end(), registers.begin());
  try {
    execute(program, registers.data(), options, meter);
  } catch (const Fault& fault) {
    refuse("{}, at the state {}: {}", fault.what, state_text(State(state.begin(), state.end())), fault.remedy);
  }
}

}  // namespace nimber::rule
