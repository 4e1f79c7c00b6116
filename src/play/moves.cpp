#include "play/moves.hpp"

#include "core/text.hpp"

namespace nimber {
namespace {

constexpr std::size_t most_tried = 20'000;  // options, where a heap may have countless

std::size_t part_with(const Parts& parts, const Natural& heap) {
  for (std::size_t place = 0; place < parts.size(); ++place) {
    const Part& part = parts[place];
    if (heap >= part.first_heap && heap < part.first_heap + part.heaps().size()) return place;
  }
  refuse("there is no heap {}: the heaps are numbered from 1 to {}", brief(heap),
         parts.back().first_heap + parts.back().heaps().size() - 1);
}

[[noreturn]] void refuse_move(const Part& part) {
  const std::string limit =
      part.game->has_limit ? fmt::format(" (the limit is now {})", brief(part.state.back())) : "";
  refuse("that move is not allowed. The rule: {}{}", part.game->rule, limit);
}

/// Adds the options of one part that pass the test, among its first `most_tried`.
void add_options(Choices& choices, const Parts& parts, std::size_t place, std::size_t most,
                 Meter& meter, const std::function<bool(Numbers)>& passes) {
  std::size_t scanned = 0;
  const Visit add = [&](Numbers option) {
    meter.tick(16 + option.size());
    const bool wanted = passes(option);
    choices.more = ++scanned > most_tried || (wanted && choices.list.size() == most);
    if (wanted && !choices.more) {
      choices.list.push_back({place, State(option.begin(), option.end())});
    }
    return !choices.more;
  };
  parts[place].game->options(parts[place].state, add, meter);
}

/// The states of an option, in order, but for those that are all zeros.
std::vector<State> filled_states(Numbers option, std::size_t size) {
  std::vector<State> states;
  for (; option.size() >= size; option = option.subspan(size)) {
    if (total(option.first(size)) != 0) states.emplace_back(option.begin(), option.begin() + size);
  }
  std::sort(states.begin(), states.end());
  return states;
}

}  // namespace

Level parse_level(std::string_view name) {
  const std::string lower = lower_case(name);
  if (lower == "perfect") return Level::perfect;
  if (lower == "casual") return Level::casual;
  if (lower == "random") return Level::random;
  refuse("{} is not a level: write perfect, casual or random", quote(name));
}

Choices legal_moves(const Sum& sum, std::size_t most, Meter& meter) {
  const Parts parts = parts_of(sum);
  Choices choices;
  for (std::size_t place = 0; place < parts.size() && !choices.more; ++place) {
    add_options(choices, parts, place, most, meter, [](Numbers) { return true; });
  }
  return choices;
}

Choices moves_in(const Parts& parts, std::size_t place, std::size_t most, Meter& meter) {
  Choices choices;
  add_options(choices, parts, place, most, meter, [](Numbers) { return true; });
  return choices;
}

Choices moves_taking(const Sum& sum, const std::vector<Taking>& takings, std::size_t most,
                     Meter& meter) {
  const Parts parts = parts_of(sum);
  const std::size_t place = part_with(parts, takings.at(0).heap);
  const Part& part = parts[place];
  State amounts(part.heaps().size());
  for (const Taking& taking : takings) {
    if (part_with(parts, taking.heap) != place) {
      refuse("one move cannot take from those heaps together");
    }
    const std::size_t i = clamp_to_word(taking.heap) - part.first_heap;
    amounts[i] = amounts[i] + taking.amount;
    if (amounts[i] > part.state[i]) {
      refuse("heap {} has only {}", taking.heap, counted(part.state[i], "stone"));
    }
  }
  Choices choices;
  if (part.game->splits && part.game->on_single_heaps()) {
    add_options(choices, parts, place, most, meter,
                [&](Numbers option) { return total(option) + amounts[0] == part.state[0]; });
  }
  State plain = part.game->after_taking(part.state, amounts);
  if (choices.list.empty() && part.game->allows(part.state, plain, meter)) {
    choices.list.push_back({place, std::move(plain)});
  }
  if (choices.list.empty() && !choices.more) refuse_move(part);
  return choices;
}

Choices moves_leaving(const Sum& sum, const Natural& heap, State option, std::size_t most,
                      Meter& meter) {
  const Parts parts = parts_of(sum);
  const std::size_t place = part_with(parts, heap);
  const Part& part = parts[place];
  const std::size_t size = part.state.size();
  if (option.size() == 1 && size > 1 && !part.game->users_own) {
    const Natural& now = part.state[clamp_to_word(heap) - part.first_heap];
    if (option[0] > now) refuse_move(part);
    return moves_taking(sum, {{heap, now - option[0]}}, most, meter);
  }
  if (option.size() % size != 0) refuse_move(part);
  if (part.game->users_own) {
    Choices choices;
    const auto typed = filled_states(option, size);
    part.game->options(
        part.state,
        [&](Numbers other) {
          if (filled_states(other, size) == typed)
            choices.list.push_back({place, State(other.begin(), other.end())});
          return choices.list.size() < most;
        },
        meter);
    // Empty parts may have moves in a rule, so the move as typed comes before the others.
    for (const Choice& choice : choices.list) {
      if (choice.option.size() == option.size()) return {{choice}};
    }
    if (choices.list.empty()) refuse_move(part);
    return choices;
  }
  if (size == 1) {
    std::erase(option, 0);
    std::sort(option.begin(), option.end());
    if (option.empty()) option = {0};
  }
  const bool fits = part.game->splits || option.size() == size;
  if (!fits || !part.game->allows(part.state, option, meter)) refuse_move(part);
  return {{{place, std::move(option)}}};
}

Solution advise(Solver& solver, const Sum& sum, Play play) {
  return solve(solver, sum, {{.play = play, .moves = 1}, false});
}

std::string hint(Solver& solver, const Sum& sum, Play play) {
  const Solution advice = advise(solver, sum, play);
  if (!advice.choices.empty()) {
    return capitalised(describe(sum, parts_of(sum), advice.choices[0])) + ".";
  }
  if (advice.winner != Winner::second) return fmt::format("No hint: {}.", advice.reason);
  return "No move wins against best play. Make a small move, and hope for a slip.";
}

Choice computer_move(Solver& solver, const Sum& sum, Play play, Level level,
                     std::mt19937_64& random) {
  const bool careful = level == Level::perfect || (level == Level::casual && random() % 3 != 0);
  if (careful) {
    const Solution advice = advise(solver, sum, play);
    if (!advice.choices.empty()) return advice.choices[0];
  }
  solver.restart();
  const Parts parts = parts_of(sum);
  std::vector<std::size_t> order;
  for (std::size_t place = 0; place < parts.size(); ++place) {
    order.push_back(place);
    // Not std::shuffle, whose result for a seed differs between standard libraries.
    if (!careful) std::swap(order.back(), order[random() % order.size()]);
  }
  if (careful) {  // play for time: the smallest move in the largest part
    std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
      const auto larger = total(parts[a].heaps()) <=> total(parts[b].heaps());
      return larger != 0 ? larger > 0 : a < b;
    });
  }
  for (const std::size_t place : order) {
    const auto moves = moves_in(parts, place, careful ? 1 : 1000, solver.meter()).list;
    if (!moves.empty()) return moves[random() % moves.size()];
  }
  refuse("there is no move left");
}

std::optional<Choice> missed_win(Solver& solver, const Sum& sum, const Choice& played, Play play) {
  const Solution next = solve(solver, after(sum, played), {{.play = play, .moves = 0}, false});
  if (next.winner == Winner::unknown) throw OutOfBudget(*next.shortfall);
  if (next.winner == Winner::second) return std::nullopt;
  const Solution advice = advise(solver, sum, play);
  if (!advice.choices.empty()) return advice.choices[0];
  if (advice.shortfall) throw OutOfBudget(*advice.shortfall);
  return std::nullopt;
}

}  // namespace nimber
