#include "formula/periods.hpp"

#include <map>

namespace nimber::formula {
namespace {

/// A costlier formula would list more numbers than people can read.
constexpr int highest_readable_cost = 250;
/// The search for a period takes time in the square of this.
constexpr std::size_t longest_stretch = 12'000;
constexpr std::size_t fewest_rounds = 3;

using Results = std::vector<std::int64_t>;

/// The results of the numbers from `first` on, as far as the table has them all.
struct Stretch {
  Word first;
  Results results;
};

Stretch first_stretch(const Table& table) {
  std::map<Word, std::int64_t> results;
  for (const Example& example : table.examples) {
    if (is_small_enough(example)) {
      results.emplace(clamp_to_word(example.state[0]), clamp_to_word(example.result));
    }
  }
  Stretch stretch{results.empty() ? 0 : results.begin()->first, {}};
  for (const auto& [number, result] : results) {
    if (number != stretch.first + stretch.results.size()) break;
    if (stretch.results.size() == longest_stretch) break;
    stretch.results.push_back(result);
  }
  return stretch;
}

/// From the place `start` on, a result is `saltus` more than the one `length` places before it.
struct Repetition {
  std::size_t start;
  std::size_t length;
  std::int64_t saltus;
};

std::optional<Repetition> shortest_repetition(const Results& results, bool may_rise) {
  std::optional<Repetition> best;
  for (std::size_t length = 1; length <= results.size() / fewest_rounds; ++length) {
    std::size_t start = results.size() - length;
    const std::int64_t saltus = may_rise ? results.back() - results[start - 1] : 0;
    while (start > 0 && results[start - 1] + saltus == results[start - 1 + length]) --start;
    // The repeats must far outweigh the first rows, or any table would seem to settle at its end.
    const bool is_convincing = results.size() >= fewest_rounds * (start + length);
    const bool is_shorter = !best || start + length < best->start + best->length;
    if (saltus >= 0 && is_convincing && is_shorter) best = {start, length, saltus};
  }
  return best;
}

/// The formula for `values[key - first_key]`. Values that rise by 1 in even steps need no list.
Draft value_at(const Text& key, const Results& values, Word first_key) {
  if (values.size() == 1) return {number_text(values[0]), 1};
  const Text place =
      first_key == 0 ? key : spell({"@-#", Grip::sum}, key, {std::to_string(first_key)});
  const std::int64_t step = std::count(values.begin(), values.end(), 0);
  std::int64_t next = 0;
  if (step != 0 && all_of(values, [&](std::int64_t value) { return value == next++ / step; })) {
    if (step == 1) return {place, 0};
    return {spell({"@//#", Grip::product}, place, number_text(step)), 6};
  }
  return {{fmt::format("[{}][{}]", join(values, ","), place.words)},
          2 * static_cast<int>(values.size()) + 4};
}

/// The condition that `results[key - first_key]` is 0.
Draft is_lost_at(const Text& key, const Results& results, Word first_key) {
  std::array<std::vector<Word>, 2> keys;  // The lost ones come first, and then the won ones.
  for (std::size_t i = 0; i < results.size(); ++i) keys.at(results[i]).push_back(first_key + i);
  const bool lists_the_won = 2 * keys[1].size() < keys[0].size();
  const std::vector<Word>& listed = keys[lists_the_won ? 1 : 0];
  if (listed.empty()) return {{lists_the_won ? "1" : "0"}, 0};
  const bool changes_once = keys[0].back() < keys[1][0] || keys[1].back() < keys[0][0];
  if (changes_once && listed.size() > 2) {
    const Text is_late = compare(key, ">=", {std::to_string(std::max(keys[0][0], keys[1][0]))});
    return {results[0] == 0 ? negated(is_late) : is_late, 6};
  }
  const Text is_listed = listed.size() == 1 ? compare(key, "==", {std::to_string(listed[0])})
                                            : compare(key, "in", {"[" + join(listed, ",") + "]"});
  return {lists_the_won ? negated(is_listed) : is_listed, 3 * static_cast<int>(listed.size())};
}

Draft looked_up(const Text& key, const Results& results, Word first_key, Aim aim) {
  return aim == Aim::value ? value_at(key, results, first_key)
                           : is_lost_at(key, results, first_key);
}

/// The formula for the numbers from the start of the repetition on.
Draft rounds_of(const Stretch& stretch, const Repetition& repetition, const std::string& name,
                Aim aim) {
  const auto [start, length, saltus] = repetition;
  Results round(length);
  for (std::size_t place = start; place < start + length; ++place) {
    const Word number = stretch.first + place;
    round[number % length] =
        stretch.results[place] - saltus * static_cast<std::int64_t>(number / length);
  }
  const bool rises_with_the_number = saltus == static_cast<std::int64_t>(length);
  for (std::size_t i = 0; i < length && rises_with_the_number; ++i) {
    round[i] -= static_cast<std::int64_t>(i);
  }
  Draft draft = looked_up({fmt::format("{}%{}", name, length), Grip::product}, round, 0, aim);
  draft.cost += 6;
  if (saltus == 0) return draft;
  const std::string rise = rises_with_the_number ? name
                           : saltus == 1         ? fmt::format("{}//{}", name, length)
                                                 : fmt::format("{}//{}*{}", name, length, saltus);
  return {spell({"@+#", Grip::sum}, {rise}, draft.text), draft.cost + 5};
}

/// Puts the results before the repetition in front of the formula for its rounds.
Draft with_first_rows(const Draft& rounds, const Stretch& stretch, std::size_t start,
                      const Text& name, Aim aim) {
  const Results first_results(stretch.results.begin(),
                              stretch.results.begin() + static_cast<std::ptrdiff_t>(start));
  Draft first = looked_up(name, first_results, stretch.first, aim);
  const Text is_later = compare(name, ">=", {std::to_string(stretch.first + start)});
  const int cost = first.cost + rounds.cost + 8;
  if (aim == Aim::lost) {
    const std::string& words = first.text.words;
    if (words == "0") return {both(is_later, rounds.text), cost};
    if (words == "1") return {either(negated(is_later), rounds.text), cost};
    const bool lists_the_lost =
        words.starts_with(name.words + "==") || words.starts_with(name.words + " in");
    if (rounds.text.words == "0" && lists_the_lost) return first;
  }
  return {choice(first.text, negated(is_later), rounds.text), cost};
}

}  // namespace

std::optional<Draft> draft_by_period(const Table& table) {
  if (table.variables.kind.numbers != 1 || table.variables.kind.has_list()) return std::nullopt;
  const Stretch stretch = first_stretch(table);
  const std::optional<Repetition> repetition =
      shortest_repetition(stretch.results, table.aim == Aim::value);
  if (!repetition) return std::nullopt;
  const Text name{table.variables.names[0]};
  Draft draft = rounds_of(stretch, *repetition, name.words, table.aim);
  if (repetition->start != 0) {
    draft = with_first_rows(draft, stretch, repetition->start, name, table.aim);
  }
  return draft.cost <= highest_readable_cost ? std::optional(draft) : std::nullopt;
}

}  // namespace nimber::formula
