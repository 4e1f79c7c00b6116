#include "model/sum.hpp"

#include "core/text.hpp"

namespace nimber {

State Term::heaps() const {
  State all;
  for (const State& state : parts) {
    for (const Natural& heap : game->notation->heaps(state)) all.push_back(heap);
  }
  return all;
}

std::string Part::label() const {
  if (heaps().size() == 1) return fmt::format("heap {}", first_heap);
  return fmt::format("heaps {}-{}", first_heap, first_heap + heaps().size() - 1);
}

Term make_term(GamePtr game, State heaps) {
  const std::size_t size = game->width();
  if (size > 1 && heaps.size() % size != 0) {
    refuse("{} takes its heaps in {}, but got {}: add {} more", quote(game->name),
           size == 2 ? "pairs" : fmt::format("groups of {}", size), counted(heaps.size(), "heap"),
           size - heaps.size() % size);
  }
  States parts = grouped(heaps, size != 0 ? size : heaps.size());
  for (State& part : parts) part = game->notation->start(std::move(part));
  return {std::move(game), std::move(parts)};
}

Parts parts_of(const Sum& sum) {
  Parts parts;
  std::size_t heap = 1;
  for (const Term& term : sum.terms) {
    for (const State& state : term.parts) {
      parts.push_back({term.game.get(), state, heap});
      heap += parts.back().heaps().size();
    }
  }
  return parts;
}

Parts parts_after(Parts parts, std::size_t place, Pieces option) {
  const Part moved = parts[place];
  parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(place));
  for (const Numbers state : option) parts.push_back({moved.game, state, moved.first_heap});
  return parts;
}

Sum after(Sum sum, const Choice& choice) {
  auto term = sum.terms.begin();
  std::size_t place = choice.part;
  for (; place >= term->parts.size(); ++term) place -= term->parts.size();
  const auto at = term->parts.erase(term->parts.begin() + static_cast<std::ptrdiff_t>(place));
  term->parts.insert(at, choice.option.begin(), choice.option.end());
  return sum;
}

bool has_move(const Parts& parts, Meter& meter) {
  return std::any_of(parts.begin(), parts.end(), [&](const Part& part) {
    return part.game->rules->has_option(part.state, meter);
  });
}

Move to_move(const Parts& parts, const Choice& choice) {
  const Part& part = parts[choice.part];
  return part.game->notation->move(part.state, part.first_heap, choice.option);
}

std::string describe(const Sum& sum, const Parts& parts, const Choice& choice) {
  const Move move = to_move(parts, choice);
  const std::string action = parts[choice.part].game->notation->describe(move);
  if (parts.back().first_heap + parts.back().heaps().size() > 41) {
    return fmt::format("{}, leaving {} there", action,
                       move.to.empty() ? "nothing" : brief(move.to));
  }
  std::vector<std::string> terms;
  for (const Term& term : after(sum, choice).terms) {
    terms.push_back(term.parts.empty() ? "nothing" : brief(term.heaps()));
  }
  return fmt::format("{}, leaving {}{}", action, join(terms, " + "),
                     move.limit ? " with a limit of " + brief(*move.limit) : "");
}

std::string to_text(const Sum& sum, Meter* meter) {
  std::string text;
  for (const Term& term : sum.terms) {
    const Notation& notation = *term.game->notation;
    std::optional<std::string> last_name;
    const auto begin_term = [&](const std::string& name) {
      text.append(text.empty() ? "" : " + ").append(name);
    };
    for (const State& state : term.parts) {
      const std::optional<std::string> name = notation.own_name(state);
      if (&state == term.parts.data() || name != last_name)
        begin_term(name.value_or(term.game->name));
      last_name = name;
      for (const Natural& heap : notation.heaps(state)) {
        if (meter != nullptr && !heap.word()) meter->tick(heap.bit_width());
        text.append(" ").append(heap.to_string());
      }
    }
    if (term.parts.empty()) begin_term(term.game->name + " []");
  }
  return text;
}

}  // namespace nimber
