#include "model/sum.hpp"

#include "core/text.hpp"

namespace nimber {
namespace {

template <class Function>
void each_state(const Term& term, Function function) {
  const std::size_t size = term.state_size();
  for (std::size_t at = 0; at < term.states.size(); at += size) {
    function(Numbers(term.states).subspan(at, size));
  }
}

}  // namespace

State Term::heaps() const {
  if (!game->has_limit) return states;
  State heaps;
  each_state(*this,
             [&](Numbers state) { heaps.insert(heaps.end(), state.begin(), state.end() - 1); });
  return heaps;
}

std::string Part::label() const {
  if (heaps().size() == 1) return fmt::format("heap {}", first_heap);
  return fmt::format("heaps {}-{}", first_heap, first_heap + heaps().size() - 1);
}

Term make_term(GamePtr game, State heaps) {
  const std::size_t size = game->heaps;
  if (size > 1 && heaps.size() % size != 0) {
    refuse("{} takes its heaps in {}, but got {}: add {} more", quote(game->name),
           size == 2 ? "pairs" : fmt::format("groups of {}", size), counted(heaps.size(), "heap"),
           size - heaps.size() % size);
  }
  if (!game->has_limit) return {std::move(game), std::move(heaps)};
  State states;
  for (std::size_t at = 0; at < heaps.size(); at += size) {
    for (Natural& number : game->start(Numbers(heaps).subspan(at, size))) {
      states.push_back(std::move(number));
    }
  }
  return {std::move(game), std::move(states)};
}

Parts parts_of(const Sum& sum) {
  Parts parts;
  std::size_t heap = 1;
  for (const Term& term : sum.terms) {
    each_state(term, [&](Numbers state) {
      parts.push_back({term.game.get(), state, heap});
      heap += parts.back().heaps().size();
    });
  }
  return parts;
}

Parts parts_after(Parts parts, std::size_t place, Numbers option) {
  const Part moved = parts[place];
  parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(place));
  for (std::size_t at = 0; at < option.size(); at += moved.state.size()) {
    parts.push_back({moved.game, option.subspan(at, moved.state.size()), moved.first_heap});
  }
  return parts;
}

Sum after(Sum sum, const Choice& choice) {
  std::size_t place = choice.part;
  for (Term& term : sum.terms) {
    const std::size_t size = term.state_size();
    const std::size_t parts = term.states.empty() ? 0 : term.states.size() / size;
    if (place >= parts) {
      place -= parts;
      continue;
    }
    auto at = term.states.begin() + static_cast<std::ptrdiff_t>(place * size);
    at = term.states.erase(at, at + static_cast<std::ptrdiff_t>(size));
    term.states.insert(at, choice.option.begin(), choice.option.end());
    break;
  }
  return sum;
}

bool has_option(const Ruleset& game, Numbers state, Meter& meter) {
  bool found = false;
  game.options(state, [&](Numbers) { return !(found = true); }, meter);
  return found;
}

bool has_move(const Parts& parts, Meter& meter) {
  return std::any_of(parts.begin(), parts.end(),
                     [&](const Part& part) { return has_option(*part.game, part.state, meter); });
}

Move to_move(const Part& part, Numbers option) {
  Move move;
  const bool whole_term = part.game->heaps == Traits::whole_term;
  for (std::size_t i = 0; i < part.heaps().size(); ++i) {
    if (whole_term && option[i] == part.state[i]) continue;
    move.heaps.push_back(part.first_heap + i);
    move.from.push_back(part.state[i]);
    if (whole_term) move.to.push_back(option[i]);
  }
  if (!whole_term) move.to.assign(option.begin(), option.end());
  if (part.game->has_limit) {
    move.limit = move.to.back();
    move.to.pop_back();
  }
  return move;
}

std::string describe(const Sum& sum, const Parts& parts, const Choice& choice) {
  const Part& part = parts[choice.part];
  const Move move = to_move(part, choice.option);
  const std::string action = part.game->describe(move);
  if (parts.back().first_heap + parts.back().heaps().size() > 41) {
    return fmt::format("{}, leaving {} there", action,
                       move.to.empty() ? "nothing" : brief(move.to));
  }
  std::vector<std::string> terms;
  for (const Term& term : after(sum, choice).terms) {
    terms.push_back(term.states.empty() ? "nothing" : brief(term.heaps()));
  }
  return fmt::format("{}, leaving {}{}", action, join(terms, " + "),
                     move.limit ? " with a limit of " + brief(*move.limit) : "");
}

std::string to_text(const Sum& sum, Meter* meter) {
  std::string text;
  for (const Term& term : sum.terms) {
    std::string name;
    const auto begin_term = [&](std::string next) {
      name = std::move(next);
      text.append(text.empty() ? "" : " + ").append(name);
    };
    each_state(term, [&](Numbers state) {
      const Part part{term.game.get(), state, 0};
      if (name.empty() || (term.game->has_limit && term.game->name_at(state) != name)) {
        begin_term(term.game->name_at(state));
      }
      for (const Natural& heap : part.heaps()) {
        if (meter != nullptr && !heap.word()) meter->tick(heap.bit_width());
        text.append(" ").append(heap.to_string());
      }
    });
    if (term.states.empty()) begin_term(term.game->name + " []");
  }
  return text;
}

}  // namespace nimber
