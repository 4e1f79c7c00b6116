// It walks the tree as the compiler does. Whatever names no track is a constant, and is left to the
// machine. A loop's variable gets a spare track; if the body is not linear in that, and the loop
// runs over a few constants, it is unrolled. Spare tracks are dropped as soon as they are used.
#include "rule/translate.hpp"

namespace nimber::rule {
namespace {

constexpr std::size_t most_unrolled = 1000;

class Translator {
 public:
  Translator(const Source& source, Numeration& system)
      : source_(source),
        math_(system),
        faulty_(constant(system, false)),
        width_(source.typed.to.numbers) {
    assert(!source.typed.from.has_list() && !source.typed.to.has_list());
    for (Slot slot = 0; slot < source.typed.from.numbers; ++slot) {
      variables_[slot] = Linear::of(static_cast<Track>(slot));
    }
  }

  Relations moves() {
    const Dfa going = not_ended();
    std::vector<Relation> list;
    for (const Expr& move : source_.typed.moves) {
      const std::size_t first = list.size();
      for (const Case& option : options(move, going)) {
        Relation relation = relation_of(option);
        const auto alike =
            std::find_if(list.begin() + first, list.end(),
                         [&](const Relation& other) { return other.copies == relation.copies; });
        alike != list.end() ? void(alike->moves = alike->moves | relation.moves)
                            : list.push_back(std::move(relation));
      }
    }
    return {width_, std::move(list), faulty_};
  }

  Results results() {
    const Dfa going = not_ended();
    Cases cases;
    for (const Expr& move : source_.typed.moves) {
      const auto is_loop = [](const Expr& part) { return part.kind == Kind::loop; };
      if (any_of(move.children, is_loop)) throw NotLinear{"a loop may give several results"};
      append(cases, options(move, going));
    }
    return {std::move(cases), faulty_};
  }

  Dfa formula(bool as_value) {
    const Expr& move = source_.typed.moves[0];
    if (move.children.size() != 1) throw NotLinear{"a formula is one expression"};
    const Cases numbers = only_number(move.children[0]);
    Dfa set = holding(first_spare_track,
                      paired(numbers, math_.just(as_value ? Linear::of(value_track) : Linear{})),
                      as_value ? Op::equal : Op::not_equal);
    if (!faulty_.is_empty()) throw NotLinear{"the formula fails at some states"};
    return set;
  }

 private:
  using Kind = Expr::Kind;
  using Body = std::function<Cases()>;
  static constexpr auto paired = &Arithmetic::paired;

  [[noreturn]] void not_linear(const Expr& expr) const {
    const std::string& text = source_.tokens[expr.token].text;
    throw NotLinear{expr.token != 0 && is_name(text) && expr.kind != Kind::variable
                        ? fmt::format("the rule uses {}, which is not linear", text)
                        : "the rule uses a function or a list in a way that is not linear"};
  }
  Dfa everywhere() const { return constant(math_.system, true); }
  static Dfa without_spares(const Dfa& set, Track first) {
    return exists(set, [=](Track track) { return track >= first; });
  }
  static void append(Cases& all, const Cases& more) {
    for (const Case& each : more) Arithmetic::add(all, each.guard, each.numbers);
  }

  /// Faults count only where play gets to them.
  template <class Work>
  std::invoke_result_t<Work> within(const Dfa& where, const Work& work) {
    path_.push_back(where);
    auto found = work();
    path_.pop_back();
    return found;
  }
  Cases guarded(const Dfa& where, const Body& body) {
    return where.is_empty() ? Cases() : paired({{where, {}}}, within(where, body));
  }
  /// The states at which play gets to this place of the rule while the condition holds.
  Dfa reached(Dfa condition) const {
    for (const Dfa& where : path_) condition = condition & where;
    return without_spares(condition, first_spare_track);
  }
  void fail_where(const Dfa& failing) {
    if (!failing.is_empty()) faulty_ = faulty_ | reached(failing);
  }

  // Constants.

  /// Adds the variables from outside that the expression uses, unless one of them is no constant.
  bool gather_variables(const Expr& expr, std::map<Slot, Signed>& known) const {
    if (const auto found = variables_.find(expr.slot);
        expr.kind == Kind::variable && found != variables_.end()) {
      known[expr.slot] = found->second.constant;
      return found->second.is_constant();
    }
    return all_of(expr.children, [&](const Expr& child) { return gather_variables(child, known); });
  }

  /// The numbers of a constant, or of a constant list. None at all where the machine fails on it.
  std::optional<std::vector<Signed>> constants(const Expr& expr, std::size_t width = 1) {
    std::map<Slot, Signed> known;
    if (!gather_variables(expr, known)) return std::nullopt;
    try {
      return evaluate_constant(expr, width, known, math_.system.meter);
    } catch (const BadInput&) {
      fail_where(everywhere());
      return std::vector<Signed>();
    }
  }

  // Numbers.

  Cases apply(Op op, const Cases& a, const Cases& b) {
    Dfa failing = constant(math_.system, false);
    Cases cases = math_.apply(op, a, b, failing);
    fail_where(failing);
    return cases;
  }

  /// Where some case has its two numbers in this relation.
  Dfa holding(Track first_spare, const Cases& pairs, Op op) const {
    Dfa set = constant(math_.system, false);
    for (const Case& pair : pairs) {
      set = set | without_spares(pair.guard & math_.compare(op, pair.numbers[0], pair.numbers[1]),
                                 first_spare);
    }
    return set;
  }

  Dfa truth(const Expr& expr) {
    const Track first = math_.next_spare;
    if (expr.kind == Kind::negation) return ~truth(expr.children[0]);
    if (expr.kind == Kind::conjunction || expr.kind == Kind::disjunction) {
      const Dfa left = truth(expr.children[0]);
      const auto right = [&] { return truth(expr.children[1]); };
      return expr.kind == Kind::conjunction ? left & within(left, right)
                                            : left | within(~left, right);
    }
    if (expr.kind != Kind::comparison || expr.children[0].depth != 0) {
      return holding(first, paired(number(expr), math_.just({})), Op::not_equal);
    }
    Dfa all = everywhere();
    for (std::size_t i = 1; i < expr.children.size(); ++i) {
      all = all & within(all, [&] {
              return link(i == 1 ? expr.children[0] : expr.children[i - 1].children[0],
                          expr.children[i]);
            });
    }
    return all;
  }

  Dfa link(const Expr& left, const Expr& link) {
    const Track first = math_.next_spare;
    const Cases a = number(left);
    if (!is_membership(link.op)) {
      return holding(first, paired(a, number(link.children[0])), link.op);
    }
    const Dfa found = holding(first, paired(a, items(link.children[0], 1, false)), Op::equal);
    return link.op == Op::contains ? found : ~found;
  }

  Cases chosen(const Expr& choice, const std::function<Cases(const Expr&)>& branch) {
    const Dfa condition = truth(choice.children[0]);
    Cases cases = guarded(condition, [&] { return branch(choice.children[1]); });
    append(cases, guarded(~condition, [&] { return branch(choice.children[2]); }));
    return cases;
  }

  Cases number(const Expr& expr) {
    assert(expr.depth == 0);
    if (const auto known = constants(expr)) {
      return known->empty() ? Cases() : math_.just({known->at(0)});
    }
    switch (expr.kind) {
      case Kind::variable: return math_.just(variables_.at(expr.slot));
      case Kind::operation: return operation(expr);
      case Kind::comparison:
        if (expr.children[0].depth != 0) not_linear(expr);
        [[fallthrough]];
      case Kind::negation: return math_.as_number(truth(expr));
      case Kind::choice: return chosen(expr, [&](const Expr& branch) { return number(branch); });
      case Kind::conjunction:
      case Kind::disjunction: {
        const Dfa left = truth(expr.children[0]);
        const Dfa decides = expr.kind == Kind::disjunction ? left : ~left;
        Cases cases = guarded(decides, [&] { return number(expr.children[0]); });
        append(cases, guarded(~decides, [&] { return number(expr.children[1]); }));
        return cases;
      }
      case Kind::any:
      case Kind::all: return any_or_all(expr.children[0], expr.kind == Kind::any);
      default:
        assert(expr.kind == Kind::fold);
        if (expr.op != Op::min && expr.op != Op::max) not_linear(expr);
        return extreme(expr.children[0], expr.op == Op::min);
    }
  }

  /// The number in a list that must have just one.
  Cases only_number(const Expr& list) {
    if (list.kind == Kind::choice) {
      return chosen(list, [&](const Expr& branch) { return only_number(branch); });
    }
    if (!list.is_written_out() || list.children.size() != 1) {
      throw NotLinear{"a formula is one expression"};
    }
    return number(list.children[0]);
  }

  Cases operation(const Expr& expr) {
    if (expr.op == Op::item) return element(expr.children[0], expr.children[1]);
    if (expr.op == Op::gcd || expr.op > Op::abs) not_linear(expr);
    const Cases a = number(expr.children[0]);
    return apply(expr.op, a, expr.op == Op::abs ? math_.just({}) : number(expr.children[1]));
  }

  Cases element(const Expr& items, const Expr& index) {
    const auto list = constants(items);
    if (!list || list->size() > most_unrolled) {
      throw NotLinear{"an index needs a short list of constants"};
    }
    const Linear size = Linear::number(list->size());
    Cases cases;
    for (const Case& each : number(index)) {
      const Linear& place = each.numbers[0];
      fail_where(each.guard &
                 (less(math_.system, place + size, {}) | at_most(math_.system, size, place)));
      for (std::size_t i = 0; i < list->size(); ++i) {
        Dfa picks = equal(math_.system, place, Linear::number(i));
        if (!place.is_never_negative()) {
          picks = picks | equal(math_.system, place + size, Linear::number(i));
        }
        Arithmetic::add(cases, each.guard & picks, {{(*list)[i]}});
      }
    }
    return cases;
  }

  /// The machine stops at the first item that decides, but automata take all items at once. So
  /// they cannot tell whether a fault counts at a state where some item decides.
  Cases any_or_all(const Expr& list, bool is_any) {
    const Track first = math_.next_spare;
    const Dfa earlier = std::exchange(faulty_, constant(math_.system, false));
    const Dfa decided = holding(first, paired(items(list, 1, false), math_.just({})),
                                is_any ? Op::not_equal : Op::equal);
    if (!faulty_.is_empty() && !(faulty_ & reached(decided)).is_empty()) {
      throw NotLinear{"any or all may stop before an item that fails"};
    }
    faulty_ = faulty_ | earlier;
    return math_.as_number(is_any ? decided : ~decided);
  }

  /// The item that no other passes.
  Cases extreme(const Expr& list, bool is_least) {
    const Track best = math_.spare();
    const Track first = math_.next_spare;
    const Cases all = items(list, 1, false);
    if (!holding(first, paired(all, math_.just({})), Op::less).is_empty()) {
      throw NotLinear{"min or max of a list with negative numbers"};
    }
    const Cases one = math_.just(Linear::of(best));
    const Dfa listed = holding(first, paired(all, one), Op::equal);
    fail_where(~exists(listed, Tracks{best}));
    return {{listed - holding(first, is_least ? paired(all, one) : paired(one, all), Op::less),
             {Linear::of(best)}}};
  }

  // Lists.

  /// One number, or a tuple of `width` numbers.
  Cases state(const Expr& expr, std::size_t width) {
    if (expr.depth == 0) return number(expr);
    if (expr.kind == Kind::choice) {
      return chosen(expr, [&](const Expr& branch) { return state(branch, width); });
    }
    if (!expr.is_written_out() || expr.children.size() != width) not_linear(expr);
    Cases cases{{everywhere(), {}}};
    for (const Expr& child : expr.children) cases = paired(cases, number(child));
    return cases;
  }

  /// A case for each item, or for many at once on a spare track.
  Cases items(const Expr& list, std::size_t width, bool unrolls) {
    if (list.depth != (width == 1 ? 1 : 2)) not_linear(list);
    if (list.kind == Kind::range || list.kind == Kind::open_range) return range(list, unrolls);
    Cases cases;
    if (const auto known =
            list.kind == Kind::generator && !unrolls ? std::nullopt : constants(list, width)) {
      if (width == 1 && !unrolls && known->size() > 4 &&
          !std::min_element(known->begin(), known->end())->negative) {
        State sizes;
        for (const Signed& item : *known) sizes.push_back(item.size);
        const Track track = math_.spare();
        return {{one_of(math_.system, track, sizes), {Linear::of(track)}}};
      }
      for (std::size_t at = 0; at < known->size(); ++at) {
        if (at % width == 0) Arithmetic::add(cases, everywhere(), {});
        cases.back().numbers.push_back({(*known)[at]});
      }
      return cases;
    }
    const auto item = [&](const Expr& expr) {
      return expr.is_spread() ? items(expr.children[0], width, unrolls) : state(expr, width);
    };
    if (list.kind == Kind::generator) {
      return generate(list, 1, [&] { return item(list.children[0]); });
    }
    if (list.kind == Kind::choice) {
      return chosen(list, [&](const Expr& branch) { return items(branch, width, unrolls); });
    }
    if (list.kind == Kind::operation && list.op == Op::digits &&
        constants(list.children[1]) == std::vector{Signed{10}}) {
      Dfa failing = constant(math_.system, false);
      cases = math_.digits_of(number(list.children[0]), failing);
      fail_where(failing);
      return cases;
    }
    if (list.kind != Kind::list) not_linear(list);
    for (const Expr& child : list.children) append(cases, item(child));
    return cases;
  }

  /// The step of a range, which must be a constant other than 0.
  Signed step_of(const Expr& range) {
    if (range.children.size() == 2) return {1};
    const auto step = constants(range.children[2]);
    if (!step || step->empty() || step->at(0).size == 0) {
      throw NotLinear{"the step of a range is not fixed"};
    }
    return step->at(0);
  }

  Cases range(const Expr& expr, bool unrolls) {
    const Signed step = step_of(expr);
    const Signed direction{1, step.negative};
    const Linear overshoot = Linear::number(expr.kind == Kind::open_range ? 1 : 0);
    Cases cases;
    const Cases firsts = number(expr.children[0]);
    for (const Case& ends : paired(firsts, number(expr.children[1]))) {
      const Linear& first = ends.numbers[0];
      const Linear length = direction * (ends.numbers[1] - first) - overshoot;
      if (unrolls && length.is_constant() && length.constant < step.size * most_unrolled) {
        for (Word i = 0; step.size * i <= length.constant; ++i) {
          Arithmetic::add(cases, ends.guard, {first + step * Linear::number(i)});
        }
        continue;
      }
      const Linear spare = Linear::of(math_.spare());
      const bool is_plain = step == Signed{1} && first.is_never_negative();
      const Linear item = is_plain ? spare : first + step * spare;
      const Linear distance = direction * (item - first);
      Arithmetic::add(cases,
                      ends.guard & at_most(math_.system, {}, distance) &
                          at_most(math_.system, distance, length),
                      {item});
    }
    return cases;
  }

  Cases generate(const Expr& generator, std::size_t place, const Body& body) {
    if (place == generator.children.size()) return body();
    const Expr& part = generator.children[place];
    const Body rest = [&] { return generate(generator, place + 1, body); };
    if (part.kind == Kind::filter) return guarded(truth(part.children[0]), rest);
    if (part.kind == Kind::naming) not_linear(part.children[0]);
    const auto loop = [&](const Cases& turns) {
      Cases cases;
      for (const Case& turn : turns) {
        for (std::size_t i = 0; i < part.slots; ++i) variables_[part.slot + i] = turn.numbers[i];
        append(cases, guarded(turn.guard, rest));
        for (std::size_t i = 0; i < part.slots; ++i) variables_.erase(part.slot + i);
      }
      return cases;
    };
    const auto outer_variables = variables_;
    const auto outer_path = std::ssize(path_);
    const Cases turns = items(part.children[0], part.slots, false);
    const Dfa faulty_before = faulty_;
    try {
      return loop(turns);
    } catch (const NotLinear&) {
      variables_ = outer_variables;
      faulty_ = faulty_before;
      path_.erase(path_.begin() + outer_path, path_.end());
      const Cases unrolled = items(part.children[0], part.slots, true);
      const auto is_fixed = [](const Case& turn) { return turn.numbers[0].is_constant(); };
      if (all_of(turns, is_fixed) || !all_of(unrolled, is_fixed)) throw;
      return loop(unrolled);
    }
  }

  // Results. Each part is followed by the number of its copies.

  Dfa not_ended() {
    Dfa going = everywhere();
    for (const Expr& end : source_.typed.ends) {
      going = going - within(going, [&] { return truth(end); });
    }
    return going;
  }
  Cases options(const Expr& move, const Dfa& going) {
    const Body body = [&] { return result(move.children[0]); };
    return guarded(going, [&] { return generate(move, 1, body); });
  }

  Cases constant_parts(const Expr& list) {
    const auto known = constants(list, width_);
    if (!known) throw NotLinear{"the number of parts is not fixed"};
    std::vector<Linear> numbers;
    for (std::size_t at = 0; at < known->size(); ++at) {
      numbers.push_back({(*known)[at]});
      if ((at + 1) % width_ == 0) numbers.push_back(Linear::number(1));
    }
    return {{everywhere(), std::move(numbers)}};
  }

  Cases result(const Expr& expr) {
    if (expr.kind == Kind::choice) {
      return chosen(expr, [&](const Expr& branch) { return result(branch); });
    }
    if (expr.kind == Kind::repeat) {
      Cases cases = paired(result(expr.children[0]), number(expr.children[1]));
      for (Case& each : cases) {
        const Linear times = each.numbers.back();
        if (!times.is_constant()) throw NotLinear{"the number of parts is not fixed"};
        each.numbers.resize(times.constant > Signed{} ? each.numbers.size() - 1 : 0);
        for (std::size_t at = width_; at < each.numbers.size(); at += width_ + 1) {
          each.numbers[at] = times.constant * each.numbers[at];
        }
      }
      return cases;
    }
    if (expr.kind != Kind::list) return constant_parts(expr);
    const Cases once = math_.just(Linear::number(1));
    Cases cases{{everywhere(), {}}};
    for (const Expr& child : expr.children) {
      cases = paired(cases, child.is_spread() ? result(child.children[0])
                                              : paired(state(child, width_), once));
    }
    return cases;
  }

  Relation relation_of(const Case& option) const {
    Relation relation{option.guard, {}};
    std::vector<std::vector<Linear>> parts;
    for (auto at = option.numbers.begin(); at != option.numbers.end(); at += width_ + 1) {
      const std::size_t same =
          std::find(parts.begin(), parts.end(), std::vector(at, at + width_)) - parts.begin();
      if (same == most_pieces) throw NotLinear{"a move leaves more than three different parts"};
      if (same == parts.size()) parts.emplace_back(at, at + width_);
      relation.copies.resize(parts.size());
      relation.copies[same] = relation.copies[same] + at[width_].constant.size;
    }
    const auto is_needed = [&](Track track) {
      return any_of(option.numbers, [&](const Linear& form) { return form.terms.contains(track); });
    };
    relation.moves = exists(relation.moves, [&](Track track) {
      return track >= first_spare_track && !is_needed(track);
    });
    for (std::size_t part = 0; part < parts.size(); ++part) {
      for (std::size_t i = 0; i < width_; ++i) {
        relation.moves =
            relation.moves &
            equal(math_.system, Linear::of(state_tracks(width_, part + 1)[i]), parts[part][i]);
      }
    }
    relation.moves = without_spares(relation.moves, first_spare_track);
    return relation;
  }

  const Source& source_;
  Arithmetic math_;
  Dfa faulty_;
  std::size_t width_;
  std::map<Slot, Linear> variables_;
  std::vector<Dfa> path_;
};

}  // namespace

Relations translate_moves(const Source& rule, Numeration& system) {
  return Translator(rule, system).moves();
}

Results translate_results(const Source& rule, Numeration& system) {
  return Translator(rule, system).results();
}

Dfa translate_formula(const Source& formula, bool as_value, Numeration& system) {
  try {
    return Translator(formula, system).formula(as_value);
  } catch (NotLinear& fault) {
    constexpr std::string_view subject = "the rule";
    if (fault.reason.starts_with(subject)) fault.reason.replace(0, subject.size(), "the formula");
    throw;
  }
}

}  // namespace nimber::rule
