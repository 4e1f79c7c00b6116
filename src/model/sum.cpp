#include "model/sum.hpp"

namespace nimber {
namespace {

std::string heaps_text(const Definition& game, Numbers heaps) {
  if (game.notation->is_numeric()) return brief(heaps);
  std::vector<std::string> states;
  for (const Natural& heap : heaps) states.push_back(game.notation->text_of({&heap, 1}));
  return join(states, " ");
}

std::string structure_text(const Definition& game, Numbers state) {
  if (game.notation->list_kind() != nullptr) return game.notation->short_text_of(state);
  constexpr Word most_work = 20'000;  // That is enough for the largest board.
  constexpr std::size_t most_letters = 160;
  const bool is_short = arithmetic_cost(state) <= most_work;
  const std::string whole = is_short ? game.notation->text_of(state) : "";
  return is_short && whole.size() <= most_letters ? whole : "(too long to show)";
}

void pay_to_write(const States& parts, Charge& room, Meter& meter) {
  for (const State& state : parts) {
    room.add(bytes_to_work_on_a_number * state.size());
    meter.tick(steps_to_work_on_a_number * arithmetic_cost(state));
  }
}

/// Writes "turn 3 4 5 into 1 4 5". The part is named only where there is a choice of them.
std::string describe_in_list(const Part& part, const States& left, bool has_other_terms) {
  const std::string place = has_other_terms ? " in " + part.label()
                            : part.number_in_term != 0
                                ? fmt::format(" in part {}", part.number_in_term)
                                : "";
  return fmt::format(
      "turn {} into {}{}", part.brief_text(),
      left.empty() ? "nothing" : part.game->notation->list_kind()->brief_text_of_parts(left),
      place);
}

/// Says what a move does, without what it leaves.
std::string action_of(const Sum& sum, const Part& part, const Move& move) {
  const bool names_the_term = move.term != 0 && sum.terms.size() > 1;
  return part.game->notation->describe(move) + (names_the_term ? " in " + part.label() : "");
}

}  // namespace

State Term::heaps() const {
  State all;
  for (const State& state : parts) {
    for (const Natural& heap : game->notation->heaps(state)) all.push_back(heap);
  }
  return all;
}

std::string Term::brief_text(std::string_view nothing) const {
  const StateKind* list = game->notation->list_kind();
  if (list != nullptr && !parts.empty()) return list->brief_text_of_parts(parts);
  if (parts.empty() || parts[0].empty()) return std::string(nothing);
  return game->notation->is_on_heaps() ? heaps_text(*game, heaps())
                                       : structure_text(*game, parts[0]);
}

std::string Term::full_text() const {
  if (const StateKind* list = game->notation->list_kind()) return list->text_of_parts(parts);
  return parts[0].empty() ? "[]" : game->notation->text_of(parts[0]);
}

std::string Part::brief_text() const {
  return game->notation->is_on_heaps() ? heaps_text(*game, heaps()) : structure_text(*game, state);
}

std::string Part::label() const {
  if (!game->notation->is_on_heaps()) {
    return number_in_term == 0 ? fmt::format("term {}", term)
                               : fmt::format("term {}, part {}", term, number_in_term);
  }
  if (heaps().size() == 1) return fmt::format("heap {}", first_heap);
  return fmt::format("heaps {}-{}", first_heap, first_heap + heaps().size() - 1);
}

Term make_term(GamePtr game, State heaps) {
  const std::size_t size = game->width();
  if (!game->notation->is_on_heaps()) {
    Term term{std::move(game), States(1)};
    term.parts[0] = std::move(heaps);
    return term;
  }
  if (size > 1 && heaps.size() % size != 0) {
    refuse("{} takes its heaps in {}, but got {}: add {} more", quote(game->name),
           size == 2 ? "pairs" : fmt::format("groups of {}", size), counted(heaps.size(), "heap"),
           size - heaps.size() % size);
  }
  States parts = grouped(heaps, size != 0 ? size : heaps.size());
  for (State& part : parts) part = game->notation->start(std::move(part));
  return {std::move(game), std::move(parts)};
}

Term make_term_of_lists(GamePtr game, States parts) {
  for (State& part : parts) part = game->notation->list_kind()->checked(std::move(part));
  return {std::move(game), std::move(parts)};
}

Term term_of_numbers(GamePtr game, State numbers, Meter& meter) {
  const Notation& notation = *game->notation;
  if (notation.list_kind() != nullptr) return make_term_of_lists(std::move(game), {numbers});
  if (!notation.is_on_heaps()) numbers = notation.read({join(numbers, " "), 1}, meter);
  return make_term(std::move(game), std::move(numbers));
}

Sum started(Term term, Meter& meter, bool is_deferred) {
  if (term.game->start && !is_deferred) return term.game->start->position(term.parts, meter);
  Sum sum;
  sum.terms.push_back(std::move(term));
  return sum;
}

Parts parts_of(const Sum& sum) {
  Parts parts;
  std::size_t heap = 1;
  for (const Term& term : sum.terms) {
    for (const State& state : term.parts) {
      const std::size_t number = &term - sum.terms.data() + 1;
      const std::size_t in_term = term.parts.size() > 1 ? &state - term.parts.data() + 1 : 0;
      parts.push_back({term.game.get(), state, parts.size(), heap, number, in_term});
      heap += parts.back().heaps().size();
    }
  }
  return parts;
}

Parts parts_after(PartSpan parts, const Part& moved, const States& left) {
  Parts next(parts.begin(), parts.end());
  next.erase(next.begin() + (&moved - parts.data()));
  for (const State& state : left) next.push_back({moved.game, state});
  return next;
}

Sum after(Sum sum, const Choice& choice) {
  auto term = sum.terms.begin();
  std::size_t place = choice.place;
  for (; place >= term->parts.size(); ++term) place -= term->parts.size();
  Meter meter(no_limits());
  const States left = term->game->rules->play(term->parts[place], view_of(choice.pieces), meter);
  const auto at = term->parts.erase(term->parts.begin() + static_cast<std::ptrdiff_t>(place));
  term->parts.insert(at, left.begin(), left.end());
  return sum;
}

bool has_move(PartSpan parts, Meter& meter) {
  return any_of(parts, [&](const Part& part) { return part.has_move(meter); });
}

void each_move(PartSpan parts, Meter& meter,
               const std::function<bool(const Part&, Pieces)>& visit) {
  bool goes_on = true;
  for (const Part& part : parts) {
    const Visit pass_on = [&](Pieces move) { return goes_on = visit(part, move); };
    if (goes_on) part.game->rules->moves(part.state, pass_on, meter);
  }
}

std::vector<std::vector<std::string>> picture_rows(const Part& part) {
  const std::vector<std::string> lines = part.game->notation->picture(part.state);
  if (lines.empty() || lines.size() > longest_side || lines[0].size() > longest_side) return {};
  std::vector<std::vector<std::string>> rows{{""}};
  for (std::size_t column = 1; column <= lines[0].size(); ++column) {
    rows[0].push_back(std::to_string(column));
  }
  for (const std::string& line : lines) {
    rows.push_back({fmt::format("r{}", rows.size())});
    for (const char cell : line) rows.back().emplace_back(1, cell);
    rows.back().resize(rows[0].size());
  }
  return rows;
}

Move to_move(const Parts& parts, const Choice& choice) {
  const Part& part = parts[choice.place];
  Move move = part.game->notation->move(part.state, part.first_heap, choice.pieces);
  if (move.name.empty()) return move;
  move.term = part.term;
  move.part = part.number_in_term;
  return move;
}

std::string describe(const Sum& sum, const Parts& parts, const Choice& choice) {
  // What is left is shown only while it fits a line or two.
  constexpr std::size_t most_shown = 40;
  constexpr Word farthest_place_shown = 1000;
  const Part& part = parts[choice.place];
  if (part.game->notation->list_kind() != nullptr) {
    return describe_in_list(part, choice.pieces, sum.terms.size() > 1);
  }
  const Move move = to_move(parts, choice);
  std::string action = action_of(sum, part, move);
  if (move.term != 0 &&
      (part.state.size() > 2 * most_shown || total(choice.pieces[0]) > farthest_place_shown ||
       parts.size() > most_shown)) {
    return action;
  }
  if (parts.back().first_heap + parts.back().heaps().size() > most_shown + 1) {
    return fmt::format("{}, leaving {} there", action,
                       move.to.empty() ? "nothing" : heaps_text(*part.game, move.to));
  }
  std::vector<std::string> terms;
  for (const Term& term : after(sum, choice).terms) terms.push_back(term.brief_text("nothing"));
  return fmt::format("{}, leaving {}{}", action, join(terms, " + "),
                     move.limit ? " with a limit of " + brief(*move.limit) : "");
}

std::string describe_on_board(const Sum& sum, const Parts& parts, const Choice& choice) {
  const Part& part = parts[choice.place];
  return part.is_a_structure() ? action_of(sum, part, to_move(parts, choice))
                               : describe(sum, parts, choice);
}

std::string to_text(const Sum& sum, Meter* meter) {
  std::string text;
  for (const Term& term : sum.terms) {
    const Notation& notation = *term.game->notation;
    std::optional<std::string> last_name;
    const auto begin_term = [&](const std::string& name) {
      text.append(text.empty() ? "" : " + ").append(name);
    };
    if (!notation.is_on_heaps()) {
      std::optional<Charge> room;
      if (meter != nullptr) pay_to_write(term.parts, room.emplace(*meter), *meter);
      begin_term(term.game->name + " " + term.full_text());
      continue;
    }
    for (const State& state : term.parts) {
      const std::optional<std::string> name = notation.own_name(state);
      if (&state == term.parts.data() || name != last_name) {
        begin_term(name.value_or(term.game->name));
      }
      last_name = name;
      for (const Natural& heap : notation.heaps(state)) {
        if (meter != nullptr && !heap.word()) meter->tick(heap.bit_width());
        text.append(" ").append(notation.is_numeric() ? heap.to_string() : notation.text_of(state));
      }
    }
    if (term.parts.empty()) begin_term(term.game->name + " []");
  }
  return text;
}

}  // namespace nimber
