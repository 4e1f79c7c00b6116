#include "explain/pattern_words.hpp"

#include "explain/lost_words.hpp"

namespace nimber {

std::string how_far_tested(const Pattern& guess) {
  if (guess.tested_to == 0) return "could not be tested at larger states";
  return fmt::format("agreed with its own moves at sample states of up to {} digits",
                     guess.tested_to.to_string().size());
}

Steps walk_through(const Pattern& pattern, Numbers state, const std::vector<std::string>& names) {
  constexpr std::size_t shown = 9;  // at each end
  const Dfa lost = pattern.lost & constant(*pattern.lost.system, true, state_tracks(pattern.width));
  const std::string how =
      pattern.guessed_from == 0
          ? "That is proved for every size: play always ends, no move joins two such states, and "
            "every other state that has a move has one to such a state."
          : fmt::format("That is a guess, which fits the first {} states and {}.",
                        pattern.guessed_from, how_far_tested(pattern));
  Step walk{"", {}};
  for (const Track track : lost.tracks) walk.rows.push_back({"digit of " + names[track]});
  walk.rows.push_back({"node"});
  const std::vector<std::size_t> word = spelt(lost, assigned(state));
  Dfa::Node node = 0;
  for (std::size_t at = 0; at < word.size(); ++at) {
    node = lost.step(node, word[at]);
    const bool hidden = at >= shown && at + shown < word.size();
    if (hidden && at != shown) continue;
    for (std::size_t row = 0; row < walk.rows.size(); ++row) {
      walk.rows[row].push_back(
          hidden ? "..."
                 : std::to_string(row < lost.tracks.size() ? lost.digits_of(word[at])[row] : node));
    }
  }
  walk.text = fmt::format(
      "An automaton reads the digits in {}, from the left and from node 0. It ends at node {}, "
      "which marks a {} state.",
      lost.system->name(), node, lost.accepts[node] != 0 ? "lost" : "won");
  return {
      {fmt::format("alone, it is {}. {}", lost_in_words(lost, pattern.domain, names).text, how)},
      walk};
}

std::string as_dot(const Dfa& lost) {
  std::string text = fmt::format(
      "digraph lost {{\n  label=\"Digits in {}, from the left. A double circle is lost.\"\n  "
      "rankdir=LR\n  start [shape=point]\n  start -> 0\n",
      lost.system->name());
  for (Dfa::Node node = 0; node < lost.size(); ++node) {
    text +=
        fmt::format("  {} [shape={}]\n", node, lost.accepts[node] != 0 ? "doublecircle" : "circle");
    std::map<Dfa::Node, std::vector<std::string>> labels;
    for (std::size_t letter = 0; letter < lost.letters; ++letter) {
      const Digits digits = lost.digits_of(letter);
      std::string label(digits.size(), '0');
      for (std::size_t i = 0; i < digits.size(); ++i) {
        label[lost.tracks[i]] = static_cast<char>('0' + digits[i]);
      }
      labels[lost.step(node, letter)].push_back(label);
    }
    for (const auto& [to, letters] : labels) {
      text += fmt::format("  {} -> {} [label=\"{}\"]\n", node, to, join(letters, ","));
    }
  }
  return text + "}\n";
}

}  // namespace nimber
