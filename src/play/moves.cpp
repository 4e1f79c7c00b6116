#include "play/moves.hpp"

#include "read/list_parts.hpp"

namespace nimber {
namespace {

constexpr std::size_t most_tried = 20'000;  // options, where a heap may have countless

std::size_t part_with(const Parts& parts, const Natural& heap) {
  std::size_t heaps = 0;
  for (std::size_t place = 0; place < parts.size(); ++place) {
    heaps += parts[place].heaps().size();
    if (heap != 0 && heap <= heaps) return place;
  }
  refuse("there is no heap {}: the heaps are numbered from 1 to {}", brief(heap), heaps);
}

[[noreturn]] void refuse_move(const Part& part) {
  const std::string remark = part.game->notation->remark(part.state);
  refuse("that move is not allowed. The rule: {}{}", part.game->rule,
         remark.empty() ? "" : " (now " + remark + ")");
}

/// Adds the options of one part that pass the test, if there is one.
void add_options(Choices& choices, const Parts& parts, std::size_t place, std::size_t most,
                 Meter& meter, const Visit& passes) {
  std::size_t scanned = 0;
  Charge held(meter);
  const bool is_lazy = parts[place].game->notation->counts_stones();
  const Visit add = [&](Pieces option) {
    const Word cost = arithmetic_cost(parts[place].state);
    meter.tick(16 + cost);
    const bool wanted = !passes || passes(option);
    choices.more =
        (passes && is_lazy && ++scanned > most_tried) || (wanted && choices.list.size() == most);
    if (!wanted || choices.more) return !choices.more;
    held.add(256 + cost + 32 * parts[place].state.size());
    choices.list.push_back({place, copy_of(option)});
    return true;
  };
  parts[place].game->rules->moves(parts[place].state, add, meter);
}

/// The parts in order, but for those that are all zeros.
States filled(States option) {
  std::erase_if(option, [](const State& state) { return total(state) == 0; });
  std::sort(option.begin(), option.end());
  return option;
}

}  // namespace

States lists_named(const Definition& game, std::string_view name) {
  return make_term_of_lists(game.shared_from_this(), read_typed_lists(name, game.notation->form()))
      .parts;
}

std::vector<Move> to_moves(const Parts& parts, const std::vector<Choice>& choices) {
  std::vector<Move> moves;
  moves.reserve(choices.size());
  for (const Choice& choice : choices) moves.push_back(to_move(parts, choice));
  return moves;
}

Choice to_choice(const Parts& parts, const Move& move) {
  for (std::size_t place = 0; place < parts.size() && move.term != 0; ++place) {
    const Part& part = parts[place];
    if (part.term != move.term || part.game->notation->is_on_heaps()) continue;
    if (part.game->notation->list_kind() != nullptr) {
      if (part.number_in_term == move.part) return {place, lists_named(*part.game, move.name)};
      continue;
    }
    Meter meter;
    const auto found = part.game->rules->find_move(part.state, numbers_in_name(move.name), meter);
    if (!found) refuse_move(part);
    return {place, {*found}};
  }
  if (move.term != 0) {
    refuse("that move is from another position: term {} has no such part", move.term);
  }
  const std::size_t place = part_with(parts, move.heaps.empty() ? 0 : move.heaps[0]);
  const Part& part = parts[place];
  for (std::size_t i = 0; i < move.heaps.size(); ++i) {
    const std::size_t at = move.heaps[i] - part.first_heap;
    if (at >= part.heaps().size() || move.from.size() != move.heaps.size() ||
        move.from[i] != part.state[at]) {
      refuse("that move is from another position: heap {} is not as it says", move.heaps[i]);
    }
  }
  return {place, part.game->notation->pieces(part.state, part.first_heap, move)};
}

Choice legal_choice(const Parts& parts, const Move& move, Meter& meter) {
  Choice choice = to_choice(parts, move);
  const Part& part = parts[choice.place];
  if (!part.game->rules->is_legal(part.state, choice.pieces, meter)) refuse_move(part);
  return choice;
}

Choices legal_moves(const Parts& parts, std::size_t most, Meter& meter,
                    std::optional<std::size_t> place) {
  Choices choices;
  for (std::size_t i = place.value_or(0); i < (place ? *place + 1 : parts.size()) && !choices.more;
       ++i) {
    add_options(choices, parts, i, most, meter, nullptr);
  }
  return choices;
}

Choices moves_taking(const Parts& parts, const std::vector<Taking>& takings, std::size_t most,
                     Meter& meter) {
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
  if (part.game->rules->splits() && part.game->on_single_heaps()) {
    add_options(choices, parts, place, most, meter, [&](Pieces option) {
      return total(flattened(copy_of(option))) + amounts[0] == part.state[0];
    });
  }
  States plain{part.game->notation->after_taking(part.state, amounts)};
  if (choices.list.empty() && part.game->rules->is_legal(part.state, plain, meter)) {
    choices.list.push_back({place, std::move(plain)});
  }
  if (choices.list.empty() && !choices.more) refuse_move(part);
  return choices;
}

Choices moves_leaving(const Parts& parts, const Natural& heap, Numbers left, std::size_t most,
                      Meter& meter) {
  const std::size_t place = part_with(parts, heap);
  const Part& part = parts[place];
  const bool stones = part.game->notation->counts_stones();
  if (left.size() == 1 && part.state.size() > 1 && stones) {
    const Natural& now = part.state[clamp_to_word(heap) - part.first_heap];
    if (left[0] > now) refuse_move(part);
    return moves_taking(parts, {{heap, now - left[0]}}, most, meter);
  }
  if (left.size() % part.state.size() != 0) refuse_move(part);
  States typed = grouped(left, part.state.size());
  if (part.game->rules->is_legal(part.state, typed, meter) &&
      (!stones || filled(typed).size() == typed.size())) {
    return {{{place, typed}}};
  }
  typed = filled(typed);
  Choices choices;
  if (!stones) {
    add_options(choices, parts, place, most, meter,
                [&](Pieces option) { return filled(copy_of(option)) == typed; });
  } else {
    if (typed.empty()) typed = {State(part.state.size())};
    if (part.game->rules->is_legal(part.state, typed, meter)) {
      choices.list.push_back({place, typed});
    }
  }
  if (choices.list.empty()) refuse_move(part);
  return choices;
}

}  // namespace nimber
