#include "formula/writer.hpp"

namespace nimber::formula {
namespace {

using TermKind = Term::Kind;

/// Compares a number with a bound. A condition that stands for its truth needs no comparison.
Text against_bound(const Text& number, bool is_above, int bound) {
  if (number.grip == Grip::comparison && bound == 0) return is_above ? number : negated(number);
  return compare(number, is_above ? ">" : "==", number_text(bound));
}

/// Unlike `spell`, this gives the opposite condition too.
Text condition_on(const Text& item, const Arithmetic& operation, const Text& second) {
  const std::string_view pattern = operation.spelling.pattern;
  const std::size_t sign = pattern.find_first_of("=>");
  const std::size_t right = pattern.find_last_of("=>") + 1;
  const Text left = sign == 1 ? item : spell({pattern.substr(0, sign), Grip::product}, item);
  return compare(left, pattern.substr(sign, right - sign),
                 operation.is_binary() ? second : Text{std::string(pattern.substr(right))});
}

Text as_condition(const Text& number) { return negated(against_bound(number, false, 0)); }

}  // namespace

std::string free_name(std::string usual, const Variables& variables) {
  while (has_item(variables.names, usual)) usual += usual[0];
  return usual;
}

Writer::Writer(const TermBank& bank, const Variables& variables)
    : bank_(bank),
      variables_(variables),
      item_{free_name("x", variables)},
      place_{free_name("i", variables)} {}

Draft Writer::draft_of(const Chain& chain) const {
  Draft draft{literal(chain.otherwise), chain.cost};
  for (std::size_t place = chain.clauses.size(); place-- > 0;) {
    const Chain::Clause& clause = chain.clauses[place];
    const Text condition = literal(clause.condition);
    Text& rest = draft.text;
    if (clause.outcome.test != nullptr) {
      rest = choice(literal(clause.outcome), condition, rest);
    } else {
      rest = clause.outcome.is_negated ? both(negated(condition), rest) : either(condition, rest);
    }
  }
  const auto add_link = [&](const Literal& link) {
    draft.links.push_back({literal(link), link.test != nullptr ? link.test->cost : 0});
  };
  for (const auto& [condition, outcome] : chain.clauses) {
    add_link(condition);
    add_link(outcome);
  }
  add_link(chain.otherwise);
  return draft;
}

Text Writer::list_in_any_order(TermId list) const { return whole(this->list(list, false)); }

// Numbers.

Text Writer::number(TermId id) const {
  const Term& term = bank_[id];
  switch (term.kind) {
    case TermKind::leaf: {
      const Leaf& leaf = bank_.leaves()[term.operation];
      return leaf.kind == Leaf::Kind::place ? place_ : Text{leaf.text};
    }
    case TermKind::count:
      return spell({"count(@,#)"}, whole(list(term.first, false)), number(term.second));
    case TermKind::fold: return folded(list_folds()[term.operation], term.first);
    default: {
      assert(term.kind == TermKind::arithmetic);
      const Arithmetic& operation = arithmetic()[term.operation];
      const std::string_view pattern = operation.spelling.pattern;
      if (pattern == "@-#" && constant(term.first) == 0) {
        return spell({"-@", Grip::sum}, {number(term.second).at_least(Grip::atom)});
      }
      // The cheaper operand comes second in a term, but people write 3*n and n&(n+1).
      const bool turns_round = (pattern == "@*#" && constant(term.second)) ||
                               (pattern == "@&#" && !constant(term.second) &&
                                bank_[term.second].cost < bank_[term.first].cost);
      return spell(operation.spelling, number(turns_round ? term.second : term.first),
                   number(turns_round ? term.first : term.second));
    }
  }
}

Text Writer::folded(const ListFold& fold, TermId id) const {
  const std::string_view pattern = fold.spelling.pattern;
  // One item of a mapped list needs no loop: A[0]%2 is plainer than [x%2 for x in A][0].
  if (const Term& term = bank_[id]; pattern.starts_with("@[") && term.kind == TermKind::mapping) {
    const Arithmetic& operation = arithmetic()[term.operation];
    const Text second = operation.is_binary() ? number(term.second) : Text{};
    if (second.words != place_.words) {
      return spell(operation.spelling, folded(fold, term.first), second);
    }
  }
  const Loop items = list(id, fold.order == Order::needed);
  if (const std::optional<Text> sought = item_sought(items); sought && pattern == "sum(@)") {
    return spell({"count(@,#)"}, items.source, *sought);
  }
  if (pattern == "xor(@)" && items.item.grip == Grip::comparison) {
    return spell({"@%2", Grip::product}, apply_to_list({"sum(@)"}, items));
  }
  return apply_to_list(fold.spelling, items);
}

std::optional<int> Writer::constant(TermId id) const {
  if (bank_[id].kind != TermKind::leaf) return std::nullopt;
  const Leaf& leaf = bank_.leaves()[bank_[id].operation];
  return leaf.kind == Leaf::Kind::constant ? std::optional(leaf.values.cells[0]) : std::nullopt;
}

// Lists.

/// A loop that is the only argument of a function needs no square brackets, except in len.
Text Writer::apply_to_list(const Spelling& spelling, const Loop& list) const {
  const std::string_view pattern = spelling.pattern;
  const bool takes_a_generator = pattern.find('@') == pattern.find("(@)") + 1 &&
                                 pattern.ends_with(")") && contains(pattern, "(@)") &&
                                 pattern != "len(@)";
  return spell(spelling,
               takes_a_generator && !is_plain(list) ? Text{generator(list)} : whole(list));
}

/// For a loop such as [x==1 for x in A], this gives the 1.
std::optional<Text> Writer::item_sought(const Loop& list) const {
  const std::string is_equal = item_.words + "==";
  if (!list.filter.empty() || list.counts_places || !list.item.words.starts_with(is_equal)) {
    return std::nullopt;
  }
  return Text{list.item.words.substr(is_equal.size())};
}

std::string Writer::generator(const Loop& list) const {
  const std::string loop =
      list.counts_places
          ? fmt::format("{},{} in enumerate({})", place_.words, item_.words, list.source.words)
          : fmt::format("{} in {}", item_.words, list.source.words);
  return fmt::format("{} for {}{}{}", list.item.words, loop, list.filter.empty() ? "" : " if ",
                     list.filter);
}

Text Writer::whole(const Loop& list) const {
  return is_plain(list) ? list.source : Text{"[" + generator(list) + "]"};
}

Writer::Loop Writer::list(TermId id, bool order_matters) const {
  const Term& term = bank_[id];
  if (term.kind == TermKind::leaf) return leaf_list(bank_.leaves()[term.operation], order_matters);
  return term.kind == TermKind::step ? step(term, order_matters) : mapping(term, order_matters);
}

Writer::Loop Writer::leaf_list(const Leaf& leaf, bool order_matters) const {
  if (leaf.kind == Leaf::Kind::letter) {
    return {{variables_.names.back()}, compare(item_, "==", {leaf.text})};
  }
  const bool sorts = leaf.kind == Leaf::Kind::sorted_list && order_matters;
  return plain(sorts ? spell({"sorted(@)"}, {leaf.text}) : Text{leaf.text});
}

Writer::Loop Writer::mapping(const Term& term, bool order_matters) const {
  const Arithmetic& operation = arithmetic()[term.operation];
  const Text second = operation.is_binary() ? number(term.second) : Text{};
  const bool uses_place = second.words == place_.words;
  Loop loop = list(term.first, order_matters || uses_place);
  // The places after a filter are no longer those of its loop.
  if (!loop.filter.empty() && (uses_place || term.kind == TermKind::filtering)) {
    loop = plain(whole(loop));
  }
  loop.counts_places = loop.counts_places || uses_place;
  Text result = operation.is_condition() ? condition_on(loop.item, operation, second)
                                         : spell(operation.spelling, loop.item, second);
  if (term.kind == TermKind::filtering) {
    loop.filter = result.words;
  } else {
    loop.item = std::move(result);
  }
  return loop;
}

Writer::Loop Writer::step(const Term& term, bool order_matters) const {
  const ListStep& step = list_steps()[term.operation];
  if (step.takes_a_number()) return plain(spell(step.spelling, number(term.first)));
  Loop from =
      list(term.first, step.order == Order::needed || (step.order == Order::kept && order_matters));
  if (step.spelling.pattern == places_pattern) {
    if (!from.filter.empty()) from = plain(whole(from));
    return {from.source, place_, as_condition(from.item).words, true};
  }
  const std::string_view pattern =
      order_matters || step.in_any_order.empty() ? step.spelling.pattern : step.in_any_order;
  if (pattern == "@") return from;
  // A slice of a mapped list is written inside its loop, where it reads better.
  if (pattern.starts_with("@[") && from.filter.empty() && !from.counts_places) {
    from.source = spell({pattern}, from.source);
    return from;
  }
  if (const std::optional<Text> sought = item_sought(from); sought && pattern == "runs(@,1)") {
    return plain(spell({"runs(@,#)"}, from.source, *sought));
  }
  return plain(apply_to_list({pattern}, from));
}

// Conditions.

Text Writer::literal(const Literal& literal) const {
  if (literal.test == nullptr) return {literal.is_negated ? "0" : "1"};
  const Test& test = *literal.test;
  if (test.kind == Test::Kind::right) return number(test.term);
  Text text;
  if (test.kind == Test::Kind::even) {
    text = against_bound(spell({"@%2", Grip::product}, number(test.term)), false, 0);
  } else if (test.kind == Test::Kind::one_or_two) {
    text = compare(number(test.term), "in", {"[1,2]"});
  } else {
    text = comparison(test.term, test.kind == Test::Kind::above, test.bound);
  }
  return literal.is_negated ? negated(text) : text;
}

/// Says that a number equals the bound, or is above it.
Text Writer::comparison(TermId id, bool is_above, int bound) const {
  Sides sides{{}, bound};
  add_summands(id, true, sides);
  const auto& [first, second] = sides.summands;
  if (first.size() == 1 && second.empty()) {
    return term_against_bound(first[0], is_above, sides.excess);
  }
  // Where nothing is added but a constant, 5-n>0 is turned round into n<5.
  if (first.empty()) {
    const Text turned =
        compare(total_of(second, 0), is_above ? ">=" : "==", number_text(-sides.excess));
    return is_above ? negated(turned) : turned;
  }
  if (is_above && sides.excess == -1) return compare(total_of(first, 0), ">=", total_of(second, 0));
  return compare(total_of(first, std::max(-sides.excess, 0)),
                 is_above ? ">" : "==", total_of(second, std::max(sides.excess, 0)));
}

void Writer::add_summands(TermId id, bool is_first_side, Sides& sides) const {
  const Term& term = bank_[id];
  const std::string_view pattern =
      term.kind == TermKind::arithmetic ? arithmetic()[term.operation].spelling.pattern : "";
  const int sign = is_first_side ? -1 : 1;
  if (const std::optional<int> number = constant(id)) {
    sides.excess += sign * *number;
  } else if (pattern == "@+1" || pattern == "@-1") {
    sides.excess += pattern == "@+1" ? sign : -sign;
    add_summands(term.first, is_first_side, sides);
  } else if (pattern == "@+#" || pattern == "@-#") {
    add_summands(term.first, is_first_side, sides);
    add_summands(term.second, is_first_side == (pattern == "@+#"), sides);
  } else {
    sides.summands[is_first_side ? 0 : 1].push_back(id);
  }
}

Text Writer::total_of(std::span<const TermId> summands, int constant) const {
  if (summands.empty()) return number_text(constant);
  constexpr Spelling plus{"@+#", Grip::sum};
  Text total = number(summands[0]);
  for (const TermId summand : summands.subspan(1)) total = spell(plus, total, number(summand));
  return constant == 0 ? total : spell(plus, total, number_text(constant));
}

Text Writer::term_against_bound(TermId id, bool is_above, int bound) const {
  const Term& term = bank_[id];
  if (term.kind == TermKind::count && bound == 0) {
    const Text has = compare(number(term.second), "in", whole(list(term.first, false)));
    return is_above ? has : negated(has);
  }
  if (term.kind == TermKind::fold) {
    if (const std::optional<Text> text = about_all_items(term, is_above, bound)) return *text;
  }
  // Only one remainder lies above the last but one: n%3==2 is plainer than n%3>1.
  const Text text = number(id);
  if (is_above && text.grip == Grip::product &&
      text.words.ends_with(fmt::format("%{}", bound + 2))) {
    return against_bound(text, false, bound + 1);
  }
  return against_bound(text, is_above, bound);
}

/// A test of the sum, the least or the greatest of a loop may really be one of all its items.
std::optional<Text> Writer::about_all_items(const Term& fold, bool is_above, int bound) const {
  const std::string_view pattern = list_folds()[fold.operation].spelling.pattern;
  const Loop items = list(fold.first, false);
  if (is_plain(items)) return std::nullopt;
  const auto for_all = [&](const Text& condition) {
    const auto with = [&](const char* function, const Text& item) {
      return fmt::format("{}({})", function,
                         generator({items.source, item, items.filter, items.counts_places}));
    };
    return Text{with("all", condition), Grip::atom, with("any", negated(condition))};
  };
  if (bound == 0 && !is_above && !bank_[fold.first].has_negatives) {
    const Text is_zero = against_bound(items.item, false, 0);
    if (pattern == "sum(@)" || pattern == "max(@)") return for_all(is_zero);
    if (pattern == "min(@)") return negated(for_all(negated(is_zero)));
  }
  if (!is_above) return std::nullopt;
  const Text item_is_above = against_bound(items.item, true, bound);
  if (pattern == "min(@)") return for_all(item_is_above);
  if (pattern == "max(@)") return negated(for_all(negated(item_is_above)));
  return std::nullopt;
}

}  // namespace nimber::formula
