// A list can be compiled in three ways, and each place asks for the cheapest that serves it: `each`
// runs through its items without making it, `push_items` adds them to a list under construction,
// and `value` gives its handle.
#include "rule/compiler.hpp"

#include "rule/assembler.hpp"

namespace nimber::rule {
namespace {

class Compiler {
 public:
  Compiler(const StateKind& from, const StateKind& to, MoveOrder order)
      : out_(from, to), to_(to), order_(order) {
    for (Slot slot = 0; slot < from.numbers + (from.has_list() ? 1 : 0); ++slot) {
      slots_[slot] = out_.fresh();
    }
  }

  Program rule(const TypedRule& rule) {
    Jumps ends;
    ends.reserve(rule.ends.size());
    for (const Expr& end : rule.ends) ends.push_back(out_.jump(Op::jump_if, value(end)));
    for (const Expr& move : rule.moves) {
      move_ = &move;
      generate(move, 1, [&] { result(move.children[0]); });
    }
    land(ends);
    return out_.finish();
  }

  Program constant(const Expr& expr, const std::map<Slot, Signed>& known) {
    for (const auto& [slot, number] : known) slots_[slot] = out_.constant(number);
    expr.depth == 0 ? out_.emit({value(expr)}) : result(expr);
    return out_.finish();
  }

 private:
  using Kind = Expr::Kind;
  using Body = std::function<void()>;
  using Use = std::function<void(Register)>;

  using Jumps = std::vector<Assembler::Label>;

  void land(const Jumps& jumps) {
    for (const Assembler::Label jump : jumps) out_.land(jump);
  }

  /// Jumps where the condition is false. A test of two numbers needs just one instruction.
  Jumps jump_unless(const Expr& condition) {
    if (condition.kind == Kind::conjunction) {
      Jumps jumps = jump_unless(condition.children[0]);
      for (const auto jump : jump_unless(condition.children[1])) jumps.push_back(jump);
      return jumps;
    }
    if (condition.kind != Kind::comparison || condition.children.size() != 2 ||
        condition.children[0].depth != 0 || is_membership(condition.children[1].op)) {
      return {out_.jump(Op::jump_unless, value(condition))};
    }
    const Register a = value(condition.children[0]);
    const Register b = value(condition.children[1].children[0]);
    switch (condition.children[1].op) {
      case Op::equal: return {out_.jump(Op::jump_unless_equal, a, b)};
      case Op::not_equal: return {out_.jump(Op::jump_if_equal, a, b)};
      case Op::less: return {out_.jump(Op::jump_unless_less, a, b)};
      case Op::greater: return {out_.jump(Op::jump_unless_less, b, a)};
      case Op::less_equal: return {out_.jump(Op::jump_if_less, b, a)};
      default: return {out_.jump(Op::jump_if_less, a, b)};
    }
  }

  void choose(const Expr& choice, const std::function<void(const Expr&)>& use) {
    const Jumps otherwise = jump_unless(choice.children[0]);
    use(choice.children[1]);
    const auto done = out_.jump(Op::jump);
    land(otherwise);
    use(choice.children[2]);
    out_.land(done);
  }

  // Values.

  /// Returns the register that holds a number, or the handle of a list.
  Register value(const Expr& expr) {
    switch (expr.kind) {
      case Kind::number: return out_.constant(expr.value);
      case Kind::variable: return slots_.at(expr.slot);
      case Kind::operation: return operation(expr);
      case Kind::negation: return out_.compute(Op::equal, value(expr.children[0]), out_.literal(0));
      case Kind::conjunction:
      case Kind::disjunction: return logic(expr);
      case Kind::comparison: return comparison(expr);
      case Kind::fold: return fold(expr.children[0], expr.op);
      case Kind::any: return search(expr.children[0], Op::jump_if);
      case Kind::all: return search(expr.children[0], Op::jump_unless);
      case Kind::slice: return slice(expr);
      case Kind::omitted: return no_register;
      case Kind::choice: {
        const Register result = out_.fresh();
        choose(expr, [&](const Expr& branch) { out_.assign(result, value(branch)); });
        return result;
      }
      default: return is_constant(expr) ? out_.constant(constant_value(expr)) : built(expr);
    }
  }

  static bool is_constant(const Expr& expr) {
    return expr.kind == Kind::number || expr.kind == Kind::bound_list ||
           (expr.kind == Kind::list && all_of(expr.children, is_constant));
  }
  Signed constant_value(const Expr& expr) {
    if (expr.kind == Kind::number) return expr.value;
    if (expr.kind == Kind::bound_list) return out_.constant_list(*expr.items);
    std::vector<Signed> items;
    items.reserve(expr.children.size());
    for (const Expr& child : expr.children) items.push_back(constant_value(child));
    return out_.constant_list(items);
  }

  Register operation(const Expr& expr) {
    const Expr& first = expr.children[0];
    if (expr.op == Op::length && is_streamed(first)) {
      return accumulate(first, Op::add, [&](Register /*item*/) { return out_.literal(1); });
    }
    const Register b = value(first);
    const Register c = expr.children.size() > 1 ? value(expr.children[1]) : 0;
    if (makes_a_list(expr.op)) ++lists_made_;
    return out_.compute(expr.op, b, c, std::max(first.depth, 1U) - 1);
  }

  Register logic(const Expr& expr) {
    const Register result = out_.compute(Op::copy, value(expr.children[0]));
    const auto decided =
        out_.jump(expr.kind == Kind::disjunction ? Op::jump_if : Op::jump_unless, result);
    out_.assign(result, value(expr.children[1]));
    out_.land(decided);
    return result;
  }

  Register comparison(const Expr& chain) {
    Register left = value(chain.children[0]);
    const Register result = link(left, chain.children[1]);
    Jumps failures;
    for (const Expr& next : std::span(chain.children).subspan(2)) {
      failures.push_back(out_.jump(Op::jump_unless, result));
      out_.assign(result, link(left, next));
    }
    land(failures);
    return result;
  }

  /// Compares `left`, and makes it the right operand for the next link.
  Register link(Register& left, const Expr& link) {
    const Expr& right = link.children[0];
    if (is_membership(link.op)) {
      if (!is_range(right)) return out_.compute(link.op, value(right), left, right.depth - 1);
      const Register found = in_range(left, right);
      return link.op == Op::contains ? found : out_.compute(Op::equal, found, out_.literal(0));
    }
    const Register before = std::exchange(left, value(right));
    if (right.depth == 0) return out_.compute(link.op, before, left);
    const Register sign = out_.compute(Op::compare, before, left, right.depth - 1);
    return out_.compute(link.op, sign, out_.literal(0));
  }

  Register slice(const Expr& expr) {
    const Register list = value(expr.children[0]);
    std::vector<Register> bounds;
    for (const Expr& bound : std::span(expr.children).subspan(1)) bounds.push_back(value(bound));
    ++lists_made_;
    return out_.compute(Op::slice, list, out_.operands(bounds));
  }

  Register fold(const Expr& list, Op op) {
    if (is_streamed(list) && !needs_an_item(op)) {
      return accumulate(list, op, [](Register item) { return item; });
    }
    return out_.compute(Op::fold, value(list), static_cast<Register>(op));
  }

  /// Joins a term for each item by the operation, from 0 on.
  Register accumulate(const Expr& list, Op op, const std::function<Register(Register)>& term) {
    const Register total = out_.compute(Op::copy, out_.literal(0));
    each(list, [&](Register item) { out_.assign(total, out_.compute(op, total, term(item))); });
    return total;
  }

  /// `any` and `all` stop at the first item that decides.
  Register search(const Expr& list, Op decides) {
    const Word undecided = decides == Op::jump_if ? 0 : 1;
    const Register result = out_.compute(Op::copy, out_.literal(1 - undecided));
    Jumps decisions;
    each_in_turn(list, [&](Register item) { decisions.push_back(out_.jump(decides, item)); });
    out_.assign(result, out_.literal(undecided));
    land(decisions);
    return result;
  }

  // Ranges.

  /// The numbers first + i * step, for i from `low` to `high`; or with no step, just i.
  struct Progression {
    Register low;
    Register high;
    Register first = 0;
    Register step = no_register;
  };

  static bool is_range(const Expr& expr) {
    return expr.kind == Kind::range || expr.kind == Kind::open_range;
  }

  Progression progression(const Expr& range) {
    const Register first = value(range.children[0]);
    const Register last = value(range.children[1]);
    if (range.children.size() == 2) return {first, last};
    const Register step = value(range.children[2]);
    const Register direction = out_.compute(Op::direction, step);
    Register width = out_.compute(Op::subtract, last, first);
    if (range.kind == Kind::open_range) width = out_.compute(Op::subtract, width, direction);
    return {out_.literal(0), out_.compute(Op::divide, width, step), first, step};
  }

  Register in_range(Register item, const Expr& range) {
    const Progression numbers = progression(range);
    Register found = out_.literal(1);
    if (numbers.step != no_register) {
      const Register distance = out_.compute(Op::subtract, item, numbers.first);
      found = out_.compute(Op::equal, out_.compute(Op::remainder, distance, numbers.step),
                           out_.literal(0));
      item = out_.compute(Op::divide, distance, numbers.step);
    }
    const Register above = out_.compute(Op::less_equal, numbers.low, item);
    const Register within =
        out_.compute(Op::bit_and, above, out_.compute(Op::less_equal, item, numbers.high));
    return numbers.step != no_register ? out_.compute(Op::bit_and, within, found) : within;
  }

  void each_in_range(const Expr& range, MoveOrder order, const Use& use) {
    const Progression numbers = progression(range);
    const Use turn = [&](Register i) {
      if (numbers.step == no_register) return use(i);
      use(out_.compute(Op::add, numbers.first, out_.compute(Op::multiply, i, numbers.step)));
    };
    if (order.from_each_end != 0) return count_near_ends(numbers.low, numbers.high, turn);
    if (!order.runs_backwards) return count(numbers.low, numbers.high, turn);
    const Register ends = out_.compute(Op::add, numbers.low, numbers.high);
    count(numbers.low, numbers.high,
          [&](Register i) { turn(out_.compute(Op::subtract, ends, i)); });
  }

  void count_near_ends(Register first, Register last, const Use& use) {
    const Register gap_begins = out_.compute(Op::add, first, out_.literal(order_.from_each_end));
    const Register gap_ends =
        out_.compute(Op::subtract, last, out_.literal(order_.from_each_end - 1));
    const Register gap =
        out_.compute(Op::max, out_.compute(Op::subtract, gap_ends, gap_begins), out_.literal(0));
    out_.act(Op::skip, gap);
    count(first, out_.compute(Op::subtract, last, gap), [&](Register item) {
      const Register is_past_gap = out_.compute(Op::less_equal, gap_begins, item);
      use(out_.compute(Op::add, item, out_.compute(Op::multiply, is_past_gap, gap)));
    });
  }

  // Loops.

  /// Compiles one turn of a loop. The lists that it makes are dropped at its end, back to the size
  /// of the store in `floor`, unless it leaves one of them on the stack.
  void turn(Register floor, const Body& body) {
    const std::size_t made = lists_made_;
    const std::size_t pushed = lists_pushed_;
    body();
    if (lists_made_ != made && lists_pushed_ == pushed) out_.act(Op::release, floor);
  }

  void count(Register first, Register last, const Use& use) {
    const Register floor = out_.compute(Op::store_size);
    out_.count(first, last, [&](Register i) { turn(floor, [&] { use(i); }); });
  }

  /// Each partition is made from the one before.
  void each_partition(Register whole, const Use& use) {
    const Register floor = out_.compute(Op::store_size);
    const Register mark = out_.compute(Op::mark);
    const Register exists = out_.compute(Op::first_partition, whole);
    const Assembler::Label top = out_.here();
    const Assembler::Label done = out_.jump(Op::jump_unless, exists);
    turn(floor, [&] {
      ++lists_made_;
      const Register current = out_.compute(Op::close, mark);
      use(current);
      // The items of the next one are pushed here, and so outlast the lists that are dropped. They
      // lie above whatever this turn has added to an outer list.
      out_.assign(mark, out_.compute(Op::mark));
      out_.assign(exists, out_.compute(Op::next_partition, current));
    });
    out_.jump_back(top);
    out_.land(done);
  }

  /// The part and the rest share a list twice as long as the bag. Each has one half, which it fills
  /// from the back. At first the rest is the whole bag, and the part is empty.
  void each_sub_bag(const Expr& loop, const Body& body) {
    const Register bag = value(loop.children[0]);
    const Register room = out_.compute(Op::sub_bag_room, bag);
    ++lists_made_;
    const Register rest = out_.compute(Op::prefix, room, out_.compute(Op::length, bag));
    const Register part = out_.compute(Op::suffix, room, out_.compute(Op::length, room));
    slots_[loop.slot] = part;
    slots_[loop.slot + 1] = rest;
    const Register floor = out_.compute(Op::store_size);
    const Assembler::Label top = out_.here();
    turn(floor, body);
    out_.jump_back(top, Op::next_sub_bag, part, rest);
  }

  /// Whether `each` can run through the list without making it.
  static bool is_streamed(const Expr& list) {
    if (list.kind == Kind::list) return list.children.size() == 1 && list.children[0].is_spread();
    return is_range(list) || list.kind == Kind::generator || list.kind == Kind::partitions;
  }

  /// It calls `use` just once, so the code for a loop's body is never doubled.
  void each(const Expr& list, const Use& use, MoveOrder order = {}) {
    if (is_range(list)) return each_in_range(list, order, use);
    if (list.kind == Kind::partitions) return each_partition(value(list.children[0]), use);
    if (list.kind == Kind::generator) {
      const Expr& item = list.children[0];
      return generate(list, 1,
                      [&] { item.is_spread() ? each(item.children[0], use) : use(value(item)); });
    }
    if (is_streamed(list)) return each(list.children[0].children[0], use);
    const Register items = value(list);
    if (to_.has_list()) {
      const Register floor = out_.compute(Op::store_size);
      return out_.each_item(items, [&](Register item) { turn(floor, [&] { use(item); }); });
    }
    // In a rule on numbers the loop counts places, which sweep.hpp can run many at a time.
    const Register last =
        out_.compute(Op::subtract, out_.compute(Op::length, items), out_.literal(1));
    count(out_.literal(0), last,
          [&](Register place) { use(out_.compute(Op::load, items, place)); });
  }

  /// The same for a short `use`, which it calls for each item that is written out.
  void each_in_turn(const Expr& list, const Use& use) {
    if (list.kind != Kind::list) return each(list, use);
    for (const Expr& item : list.children) {
      item.is_spread() ? each_in_turn(item.children[0], use) : use(value(item));
    }
  }

  /// Wraps `body` in the generator's loops, filters and namings, from the one at `place` on.
  void generate(const Expr& generator, std::size_t place, const Body& body) {
    for (; place < generator.children.size() && generator.children[place].kind == Kind::naming;
         ++place) {
      const Expr& naming = generator.children[place];
      slots_[naming.slot] = value(naming.children[0]);
    }
    if (place == generator.children.size()) return body();
    const Expr& part = generator.children[place];
    if (part.kind == Kind::filter) {
      const Jumps skips = jump_unless(part.children[0]);
      generate(generator, place + 1, body);
      return land(skips);
    }
    if (part.kind == Kind::sub_bags) {
      return each_sub_bag(part, [&] { generate(generator, place + 1, body); });
    }
    const Use use = [&](Register item) {
      slots_[part.slot] = item;
      if (part.slots > 1) {
        const Register tuple = out_.compute(Op::as_names, item, out_.literal(part.slots));
        for (std::size_t i = 0; i < part.slots; ++i) {
          slots_[part.slot + i] = out_.compute(Op::load, tuple, out_.literal(i));
        }
      }
      generate(generator, place + 1, body);
    };
    each(part.children[0], use, &generator == move_ ? order_ : MoveOrder());
  }

  // Making lists.

  /// Pushes the items of a list, and returns the register of their mark. Lists among the items are
  /// taken off again before any outer loop ends its turn.
  Register pushed(const Expr& list, bool is_result) {
    const Register mark = out_.compute(Op::mark);
    const std::size_t before = lists_pushed_;
    push_items(list, is_result);
    lists_pushed_ = before;
    return mark;
  }

  Register built(const Expr& list) {
    ++lists_made_;
    return out_.compute(Op::close, pushed(list, false));
  }

  void push_items(const Expr& list, bool is_result) {
    if (list.kind == Kind::list) {
      for (const Expr& item : list.children) push_item(item, is_result);
    } else if (list.kind == Kind::generator) {
      generate(list, 1, [&] { push_item(list.children[0], is_result); });
    } else if (list.kind == Kind::choice) {
      choose(list, [&](const Expr& branch) { push_items(branch, is_result); });
    } else if (list.kind == Kind::repeat) {
      const Register mark = out_.compute(Op::mark);
      push_items(list.children[0], is_result);
      out_.act(is_result ? Op::repeat_parts : Op::repeat, mark, value(list.children[1]));
    } else if (is_streamed(list) || is_flattened(list.depth - 1, is_result)) {
      each(list, [&](Register item) { push(item, list.depth - 1, is_result); });
    } else {
      out_.act(Op::push_all, value(list));
      if (list.depth > 1) ++lists_pushed_;
    }
  }

  /// Whether an item goes on the stack as its own items, as a state of fixed size in a result does.
  bool is_flattened(unsigned depth, bool is_result) const {
    return depth != 0 && is_result && !to_.has_list();
  }

  void push_item(const Expr& item, bool is_result) {
    if (item.is_spread()) return push_items(item.children[0], is_result);
    if (is_flattened(item.depth, is_result)) return push_items(item, false);
    push(value(item), item.depth, is_result);
  }

  void push(Register item, unsigned depth, bool is_result) {
    if (is_flattened(depth, is_result)) {
      return out_.act(Op::push_all, out_.compute(Op::as_names, item, out_.literal(to_.numbers)));
    }
    out_.act(Op::push, item);
    if (depth != 0) ++lists_pushed_;
  }

  // Results.

  /// A result that is written out needs no list at run time.
  void result(const Expr& states) {
    if (states.kind == Kind::choice) return choose(states, [&](const Expr& each) { result(each); });
    const auto is_plain = [](const Expr& state) {
      return state.depth == 0 || state.is_written_out();
    };
    if (!states.is_written_out() || (!to_.has_list() && !all_of(states.children, is_plain))) {
      return out_.act(Op::emit_pushed, pushed(states, true));
    }
    std::vector<WrittenPart> parts(states.children.size());
    std::vector<Register> numbers;
    for (std::size_t i = 0; i < parts.size(); ++i) {
      add_stretches(states.children[i], parts[i]);
      for (const Stretch stretch : parts[i]) numbers.push_back(stretch.place);
    }
    to_.has_list() ? out_.emit_parts(parts) : out_.emit(numbers);
  }

  void add_stretches(const Expr& expr, WrittenPart& stretches) {
    if (expr.is_spread()) return add_stretches(expr.children[0], stretches);
    if (expr.kind != Kind::list) return stretches.push_back({value(expr), expr.depth != 0});
    for (const Expr& item : expr.children) add_stretches(item, stretches);
  }

  Assembler out_;
  const StateKind& to_;
  MoveOrder order_;
  std::map<Slot, Register> slots_;
  const Expr* move_ = nullptr;  // This is the move that is being compiled.
  // These grow with each instruction so far that may make a list, or leave one on the stack.
  std::size_t lists_made_ = 0;
  std::size_t lists_pushed_ = 0;
};

}  // namespace

Program compile(const TypedRule& rule, MoveOrder order) {
  return Compiler(rule.from, rule.to, order).rule(rule);
}

std::vector<Signed> evaluate(const Program& program, Numbers state, Meter& meter) {
  std::vector<Signed> all;
  Charge held(meter);
  const auto add = [&](const Result& result) {
    held.add(Word{64} * result.numbers.size());
    all.insert(all.end(), result.numbers.begin(), result.numbers.end());
    return true;
  };
  run_exactly(program, state, {add}, meter);
  return all;
}

std::vector<Signed> evaluate_constant(const Expr& expr, std::size_t width,
                                      const std::map<Slot, Signed>& known, Meter& meter) {
  const StateKind to{.numbers = width};
  return evaluate(Compiler({.numbers = 0}, to, {}).constant(expr, known), {}, meter);
}

}  // namespace nimber::rule
