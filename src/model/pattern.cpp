#include "model/pattern.hpp"

namespace nimber {

Dfa stepped_states(Numeration& system, const SizeLists& sizes, const Natural& step) {
  Dfa states = constant(system, true);
  for (std::size_t i = 0; i < sizes.size() && step != 1; ++i) {
    states = states & congruent(system, static_cast<Track>(i), sizes[i][0].first, step);
  }
  return states;
}

States Relation::pieces(const Assignment& member, std::size_t width) const {
  States move;
  for (std::size_t i = 0; i < copies.size(); ++i) {
    move.insert(move.end(), clamp_to_word(copies[i]), state_in(member, width, i + 1));
  }
  std::sort(move.begin(), move.end());
  return move;
}

std::vector<States> Relations::forms_of(Numbers state, const States& parts) const {
  States filled = parts;
  std::erase_if(filled, [](const State& part) { return total(part) == 0; });
  std::sort(filled.begin(), filled.end());
  std::vector<States> forms;
  for (const Relation& relation : list) {
    if (total(relation.copies) < filled.size() || total(relation.copies) > filled.size() + 64) {
      continue;
    }
    States form(clamp_to_word(total(relation.copies)) - filled.size(), State(width));
    form.insert(form.end(), filled.begin(), filled.end());
    // The digits of `code` say which part of the form stands as each piece of the relation.
    for (Word code = 0; code < power(form.size(), relation.copies.size()); ++code) {
      relation.moves.system->meter.tick(64);
      Assignment given = assigned(state);
      States left;
      Word rest = code;
      for (std::size_t i = 0; i < relation.copies.size(); ++i, rest /= form.size()) {
        given.merge(assigned(form[rest % form.size()], state_tracks(width, i + 1)[0]));
        left.insert(left.end(), clamp_to_word(relation.copies[i]), form[rest % form.size()]);
      }
      std::sort(left.begin(), left.end());
      if (left == form && !has_item(forms, form) && has(relation.moves, given)) {
        forms.push_back(form);
      }
    }
  }
  return forms;
}

Natural Pattern::value(Numbers state) const {
  const Natural found = only_completion(*values, assigned(state));
  return is_logarithmic ? Natural(found.bit_width() - 1) : found;
}

std::shared_ptr<Tally> Pattern::tally(const SizeLists& sizes, const Natural& step,
                                      bool with_values) const {
  const bool has_countless_values =
      with_values && !is_logarithmic && !is_finite(only(*values, {value_track}));
  const Dfa stepped = stepped_states(*lost.system, sizes, step);
  Box box = box_of(sizes);
  if (has_countless_values || count_in(stepped - domain, box) != 0) return nullptr;
  auto tally = std::make_shared<Tally>();
  Natural left = count_in(stepped, box);
  const Dfa counted = stepped & (with_values ? *values : lost);
  for (Word value = 0; left != 0; ++value) {
    if (with_values) box[value_track] = {{code(value), code(value)}};
    const Natural states = with_values || value == 0 ? count_in(counted, box) : left;
    tally->add(value, states);
    left = left - states;
  }
  return tally;
}

}  // namespace nimber
