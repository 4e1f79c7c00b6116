#include "formula/domain.hpp"

namespace nimber::formula {

Domain::Domain(Variables its_variables, const StateChoice& choice, const Bindings& names)
    : variables(std::move(its_variables)), sizes(choice.sizes), lengths(choice.heaps) {
  const StateKind& kind = variables.kind;
  const std::size_t places = variables.names.size();
  if (lengths && !kind.has_list()) {
    refuse("a state of this game has {}, and is no list: leave out the number of heaps",
           counted(places, "number"));
  }
  if (kind.is_word() && !sizes.empty()) {
    refuse("words go through the game's letters: leave out the sizes");
  }
  if (sizes.size() == 1) sizes.assign(places, choice.sizes[0]);
  if (!sizes.empty() && sizes.size() != places) {
    refuse("give the sizes once, as in 1..9, or once for each of {}", join(variables.names, ", "));
  }
  const auto is_empty = [](const Range& range) { return range.first > range.last; };
  if (any_of(sizes, is_empty) || (lengths && is_empty(*lengths))) {
    refuse("a range is empty: put its smaller end first");
  }
  for (std::size_t place = 0; place < places; ++place) {
    least_.push_back(!sizes.empty() ? sizes[place].first : kind.has_list() ? 1 : 0);
  }
  if (kind.has_list()) shortest = lengths ? clamp_to_word(lengths->first) : 1;
  has_one_length = !kind.has_list() || (lengths && lengths->first == lengths->last);
  if (!choice.where.empty()) {
    condition = std::make_shared<Formula>(choice.where, variables, Aim::value, names, "condition");
  }
}

bool Domain::covers(Numbers state, Meter& meter) const {
  const std::size_t length = state.size() - variables.kind.numbers;
  if (length < shortest || (has_one_length && length != shortest)) return false;
  for (std::size_t place = 0; place < state.size(); ++place) {
    if (state[place] < least_at(place)) return false;
  }
  try {
    return !condition || condition->at(state, meter).size != 0;
  } catch (const BadInput&) {
    return false;  // A condition such as A[1]>0 is not met by a list of one item.
  }
}

std::string Domain::in_words() const {
  const auto& [kind, names] = variables;
  std::vector<std::string> conditions;
  for (std::size_t place = 0; place < kind.numbers; ++place) {
    if (least_[place] != 0) {
      conditions.push_back(fmt::format("{}>={}", names[place], brief(least_[place])));
    }
  }
  if (kind.has_list()) {
    const std::string items = counted(shortest, kind.is_word() ? "letter" : "number");
    if (has_one_length || shortest > 1) {
      conditions.push_back(
          fmt::format("{} has {}{}", names.back(), has_one_length ? "" : "at least ", items));
    } else if (shortest == 1) {
      conditions.push_back(names.back() + " is not empty");
    }
    if (!kind.is_word() && least_.back() != 0) {
      conditions.push_back(
          fmt::format("the numbers in {} are at least {}", names.back(), brief(least_.back())));
    }
  }
  if (condition) {
    const rule::Tokens& tokens = condition->source().tokens;
    const bool needs_brackets =
        !conditions.empty() && (tokens.mentions("or") || tokens.mentions("if"));
    conditions.push_back(needs_brackets ? "(" + condition->text() + ")" : condition->text());
  }
  return join(conditions, ", and ");
}

}  // namespace nimber::formula
