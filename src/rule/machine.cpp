#include "rule/machine.hpp"

#include "model/rules.hpp"
#include "rule/list_functions.hpp"
#include "rule/packer.hpp"
#include "rule/sweep.hpp"
#include "rule/wide_states.hpp"

namespace nimber::rule {
namespace {

// A sink takes the results of a run. A result of fixed states comes by `emit`, and one of lists by
// `emit_parts`. Both return whether to go on.

/// The sink of a run on 64-bit integers, which fills a search's list.
struct Listing : Packer {
  Listing(const StateKind& kind, OptionList& options)
      : Packer(kind, options), options(options), width(kind.numbers) {}

  bool emit(std::size_t count, auto number) {
    options.add_signed(count, width, number);
    return true;
  }
  bool emit_parts(std::span<const WrittenPart> parts, const Integer* r, Lists<Integer>& lists) {
    add(parts, r, lists);
    return true;
  }
  bool cancels_pairs() const { return options.cancels_pairs; }

  OptionList& options;
  std::size_t width;
};

/// The sink of an exact run, which hands each result to the caller.
class Handing {
 public:
  Handing(const StateKind& kind, const ExactRun& run, Meter& meter)
      : run(run), kind_(kind), held_(meter) {}

  bool emit(std::size_t count, auto number) {
    held_.add(bytes_for_a_number * count);
    for (std::size_t i = 0; i < count; ++i) numbers_.push_back(number(i));
    return end_option();
  }
  bool emit_parts(std::span<const WrittenPart> parts, const Signed* r, const Lists<Signed>& lists) {
    for (const WrittenPart& part : parts) {
      const std::size_t before = numbers_.size();
      for (const auto [place, is_list] : part) {
        const auto items = is_list ? lists[Handle::in(r[place])] : std::span(r + place, 1);
        held_.add(bytes_for_a_number * (items.size() + 1));
        lists.meter.tick(8 * items.size());
        numbers_.insert(numbers_.end(), items.begin(), items.end());
      }
      sizes_.push_back(numbers_.size() - before);
    }
    return end_option();
  }
  bool cancels_pairs() const { return run.cancels_pairs(); }

  const ExactRun& run;

 private:
  static constexpr Word bytes_for_a_number = 128;  // This pays for the caller's copies too.

  bool end_option() {
    const auto is_letter = [&](const Signed& n) { return kind_.has_letter(clamp_to_word(n.size)); };
    if (kind_.is_word() && !all_of(numbers_, is_letter) &&
        !any_of(numbers_, std::mem_fn(&Signed::negative))) {
      refuse_stray_letter();
    }
    const bool goes_on = run.emit({numbers_, sizes_});
    numbers_.clear();
    sizes_.clear();
    held_.clear();
    return goes_on;
  }

  const StateKind& kind_;
  Charge held_;
  std::vector<Signed> numbers_;
  std::vector<std::size_t> sizes_;
};

template <class Number, class Sink>
class Machine {
 public:
  Machine(const Program& program, const Memory<Number>& memory, Sink& sink, Meter& meter)
      : program_(program), sink_(sink), meter_(meter), registers_(meter), lists_(memory, meter) {
    std::copy(memory.registers.begin(), memory.registers.end(),
              registers_.extend(std::ssize(memory.registers)));
  }

  /// Takes the next number of the state.
  void load(Number number) {
    if (loaded_ < program_.from.numbers) {
      registers_.data()[loaded_++] = std::move(number);
    } else {
      *lists_.store.extend(1) = std::move(number);
    }
  }
  Integer list_size() const { return lists_.store.size(); }

  // NOLINTNEXTLINE(readability-function-size): one switch for all common instructions is fastest
  void run() {
    meter_.tick(program_.code.size() + list_size());
    Number* r = registers_.data();
    if (program_.from.has_list()) r[loaded_] = word(Handle::at(0, list_size()));
    const Instruction* code = program_.code.data();
    for (const Instruction* next = code;;) {
      const Instruction& at = *next++;
      switch (at.op) {
          // clang-format off
        case Op::jump:        next = code + at.a; break;
        case Op::jump_unless: if (r[at.b] == Number{}) next = code + at.a; break;
        case Op::jump_if:     if (r[at.b] != Number{}) next = code + at.a; break;
        case Op::jump_if_equal:     if (r[at.b] == r[at.c]) next = code + at.a; break;
        case Op::jump_unless_equal: if (r[at.b] != r[at.c]) next = code + at.a; break;
        case Op::jump_if_less:      if (r[at.b] < r[at.c]) next = code + at.a; break;
        case Op::jump_unless_less:  if (r[at.b] >= r[at.c]) next = code + at.a; break;
        // The commonest arithmetic is spared a second switch.
        case Op::add:         r[at.a] = apply(Op::add, r[at.b], r[at.c], meter_); break;
        case Op::subtract:    r[at.a] = apply(Op::subtract, r[at.b], r[at.c], meter_); break;
        case Op::copy:        r[at.a] = r[at.b]; break;
        case Op::item:        r[at.a] = lists_.item(list(r[at.b]), narrowed(r[at.c])); break;
        case Op::load:        r[at.a] = lists_[list(r[at.b])][narrowed(r[at.c])]; break;
        case Op::length:      r[at.a] = word(list(r[at.b]).size()); break;
        case Op::prefix:      r[at.a] = word(list(r[at.b]).prefix(narrowed(r[at.c]))); break;
        case Op::suffix:      r[at.a] = word(list(r[at.b]).suffix(narrowed(r[at.c]))); break;
        case Op::is_new:      r[at.a] = word(is_new(list(r[at.b]), narrowed(r[at.c]))); break;
        case Op::mark:        r[at.a] = word(lists_.stack.size()); break;
        case Op::push:        lists_.push(r[at.b]); break;
        case Op::push_all:    lists_.push_all(list(r[at.b])); break;
        case Op::close:       r[at.a] = word(lists_.close(narrowed(r[at.b]))); break;
        case Op::store_size:  r[at.a] = word(lists_.store.size()); break;
        case Op::release:     lists_.store.cut(narrowed(r[at.b])); break;
        case Op::emit_pushed: if (!emit_pushed(narrowed(r[at.b]))) return; break;
        case Op::stop:        return;
        // clang-format on
        case Op::emit:
          if (!sink_.emit(at.c, [&](std::size_t i) { return r[program_.operands[at.b + i]]; })) {
            return;
          }
          break;
        case Op::emit_parts:
          if (!sink_.emit_parts({program_.parts.data() + at.b, at.c}, r, lists_)) return;
          break;
        case Op::sweep:
          if constexpr (std::is_same_v<Number, Integer>) {
            sweep(program_, at, r, lists_, sink_.options, meter_);
            next = code + at.a;
          } else {
            r[code[at.a - 1].b] = r[at.b];
          }
          break;
        case Op::next:
          if (r[at.b] >= r[at.c]) break;
          r[at.b] = r[at.b] + word(1);
          meter_.tick(next - (code + at.a));
          next = code + at.a;
          break;
        case Op::next_item:
          if (const Handle rest = list(r[at.c]); rest.size() != 0) {
            r[at.b] = lists_[rest][0];
            r[at.c] = word(rest.suffix(1));
            meter_.tick(next - (code + at.a));
            next = code + at.a;
          }
          break;
        case Op::next_sub_bag:
          if (Handle rest = list(r[at.c]); rest.size() != 0) {
            Handle taken = list(r[at.b]);
            ListFunctions<Number>(lists_, 0).next_sub_bag(taken, rest);
            r[at.b] = word(taken);
            r[at.c] = word(rest);
            meter_.tick(next - (code + at.a));
            next = code + at.a;
          }
          break;
        default:
          if (is_arithmetic(at.op)) {
            r[at.a] = apply(at.op, r[at.b], r[at.c], meter_);
          } else {
            do_rarer(at, r);
          }
      }
    }
  }

 private:
  static Handle list(const Number& number) { return Handle::in(number); }
  static Number word(Integer number) { return widened<Number>(number); }
  static Number word(Handle list) { return widened<Number>(list.bits); }

  bool is_new(Handle bag, Integer place) const {
    return place == 0 || lists_[bag][place] != lists_[bag][place - 1];
  }

  bool emit_pushed(Integer mark) {
    const std::size_t count = lists_.above(mark).size();
    meter_.tick(count);
    bool goes_on = false;
    if (program_.to.has_list()) {
      // The handles are copied, since sorting a bag may move the stack. They serve as registers.
      constexpr Word bytes_for_a_part = 96;
      const Charge held(meter_, bytes_for_a_part * count);
      const std::vector<Number> handles(lists_.above(mark).begin(), lists_.above(mark).end());
      std::vector<WrittenPart> parts(count);
      for (Register i = 0; i < count; ++i) parts[i] = {{i, true}};
      goes_on = sink_.emit_parts(parts, handles.data(), lists_);
    } else {
      goes_on = sink_.emit(count, [&](std::size_t i) { return lists_.above(mark)[i]; });
    }
    lists_.stack.cut(mark);
    return goes_on;
  }

  /// These instructions stand apart, which keeps the loop in `run` small.
  [[gnu::noinline]] void do_rarer(const Instruction& at, Number* r) {
    ListFunctions<Number> functions(lists_, at.depth);
    switch (at.op) {
      case Op::fold: r[at.a] = functions.fold(list(r[at.b]), static_cast<Op>(at.c)); break;
      case Op::slice: {
        const auto bound = [&](std::size_t i) {
          const Register place = program_.operands[at.c + i];
          return place != no_register ? std::optional(narrowed(r[place])) : std::nullopt;
        };
        r[at.a] = word(functions.slice(list(r[at.b]), bound(0), bound(1), bound(2).value_or(1)));
        break;
      }
      case Op::repeat:
      case Op::repeat_parts: {
        const bool cancels =
            at.op == Op::repeat_parts && r[at.c] > word(2) && sink_.cancels_pairs();
        lists_.repeat(narrowed(r[at.b]), narrowed(cancels ? word(2) - r[at.c] % word(2) : r[at.c]));
        break;
      }
      case Op::first_partition:
        r[at.a] = word(functions.push_first_partition(narrowed(r[at.b])));
        break;
      case Op::next_partition: r[at.a] = word(functions.push_next_partition(list(r[at.b]))); break;
      case Op::skip:
        if constexpr (std::is_same_v<Number, Signed>) {
          if (r[at.b] != Number{}) sink_.run.on_skip();
        }
        break;
      default: r[at.a] = word(functions.apply(at.op, r[at.b], r[at.c]));
    }
  }

  const Program& program_;
  Sink& sink_;
  Meter& meter_;
  Pile<Number> registers_;
  Lists<Number> lists_;
  std::size_t loaded_ = 0;
};

[[noreturn]] void refuse_state(const Fault& fault, const StateKind& kind, Numbers state) {
  const bool has_state = kind.has_list() || !state.empty();
  const std::string message =
      fmt::format("{}{}: {}", fault.what,
                  has_state ? ", at the state " + kind.brief_text(state) : "", fault.remedy);
  if (fault.is_overflow) throw NumberTooLarge(message);
  throw BadInput(message);
}

void run_on_integers(const Program& program, Words state, OptionList& options, Meter& meter) {
  Listing sink(program.to, options);
  Machine machine(program, *program.small, sink, meter);
  const auto load = [&](Word number) { machine.load(static_cast<Integer>(number)); };
  if (!program.from.has_list()) {
    for (const Word number : state) load(number);
  } else {
    unpack(state, program.from, load);
    sink.reuse(state, machine.list_size());
  }
  machine.run();
}

/// Adds a result of an exact run to a search's list.
void add_exact(const Result& result, const StateKind& kind, OptionList& options, Meter& meter) {
  const std::optional<States> states = result.states(kind);
  if (!states) return;
  if (states->empty()) options.add(0);
  for (const State& state : *states) {
    meter.tick(16 + arithmetic_cost(state) / 8);
    const std::vector<Word> words = stored_state(state, kind);
    std::copy(words.begin(), words.end(), options.add(words.size(), &state != &states->back()));
  }
}

}  // namespace

std::optional<States> Result::states(const StateKind& kind) const {
  States parts(kind.has_list() ? sizes.size() : numbers.size() / kind.numbers);
  auto next = numbers.begin();
  for (std::size_t i = 0; i < parts.size(); ++i) {
    parts[i].resize(kind.has_list() ? sizes[i] : kind.numbers);
    for (Natural& item : parts[i]) {
      if (next->negative) return std::nullopt;
      item = next++->size;
    }
    kind.sort_bag(parts[i]);
  }
  assert(next == numbers.end());
  return parts;
}

void run(const Program& program, Words state, OptionList& options, Meter& meter) {
  const std::size_t before = options.words();
  const auto numbers = [&] { return restored_state(state, program.from); };
  try {
    if (program.small && !is_wide(state, program.from)) {
      return run_on_integers(program, state, options, meter);
    }
  } catch (const Overflow&) {
    options.truncate(before);
  } catch (const Fault& fault) {
    refuse_state(fault, program.from, numbers());
  }
  const auto add = [&](const Result& result) {
    add_exact(result, program.to, options, meter);
    return true;
  };
  run_exactly(program, numbers(), {add, [&] { return options.cancels_pairs; }}, meter);
}

void run_exactly(const Program& program, Numbers state, const ExactRun& run, Meter& meter) {
  try {
    Handing sink(program.to, run, meter);
    Machine machine(program, program.exact, sink, meter);
    for (const Natural& number : state) machine.load(number);
    machine.run();
  } catch (const Fault& fault) {
    refuse_state(fault, program.from, state);
  }
}

}  // namespace nimber::rule
