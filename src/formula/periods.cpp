#include "formula/periods.hpp"

#include <map>

namespace nimber::formula {
namespace {

/// A longer list of values would no longer be a formula that people can read.
constexpr std::size_t most_listed = 100;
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
    if (fits_a_sample(example))
      results.emplace(clamp_to_word(example.state[0]), clamp_to_word(example.result));
  }
  Stretch stretch{results.empty() ? 0 : results.begin()->first, {}};
  for (const auto& [number, result] : results) {
    if (number != stretch.first + stretch.results.size()) break;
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
  for (std::size_t length = 1; length <= std::min(most_listed, results.size() / fewest_rounds);
       ++length) {
    std::size_t start = results.size() - length;
    const std::int64_t saltus = may_rise ? results.back() - results[start - 1] : 0;
    while (start > 0 && results[start - 1] + saltus == results[start - 1 + length]) --start;
    // The repeats must far outweigh the first rows, or any table would seem to settle at its end.
    const bool is_convincing = results.size() >= fewest_rounds * (start + length);
    const std::size_t listed = best ? best->start + best->length : most_listed + 1;
    if (saltus >= 0 && is_convincing && start + length < listed) best = {start, length, saltus};
  }
  return best;
}

/// Gives the result that `results` has at the place `key`, or for the lost states, whether it is 0.
Draft looked_up(const Text& key, const Results& results, Word first_key, Aim aim) {
  if (aim == Aim::value) {
    const Text place = first_key == 0 ? key : Text{fmt::format("{}-{}", key.words, first_key)};
    if (results.size() == 1) return {number_text(results[0]), 1};
    return {{fmt::format("[{}][{}]", join(results, ","), place.words)},
            2 * static_cast<int>(results.size()) + 4};
  }
  std::array<std::vector<Word>, 2> keys;  // The lost ones come first, and then the won ones.
  for (std::size_t i = 0; i < results.size(); ++i) keys.at(results[i]).push_back(first_key + i);
  const bool lists_the_won = 2 * keys[1].size() < keys[0].size();
  const std::vector<Word>& listed = keys[lists_the_won ? 1 : 0];
  if (listed.empty()) return {{lists_the_won ? "1" : "0"}, 0};
  const Text is_listed = listed.size() == 1 ? compare(key, "==", {std::to_string(listed[0])})
                                            : compare(key, "in", {"[" + join(listed, ",") + "]"});
  return {lists_the_won ? negated(is_listed) : is_listed, 3 * static_cast<int>(listed.size())};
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
  for (std::size_t i = 0; i < length && rises_with_the_number; ++i)
    round[i] -= static_cast<std::int64_t>(i);
  Draft draft = looked_up({fmt::format("{}%{}", name, length), Grip::product}, round, 0, aim);
  draft.cost += 6;
  if (saltus == 0) return draft;
  const std::string rise = rises_with_the_number ? name
                           : saltus == 1         ? fmt::format("{}//{}", name, length)
                                                 : fmt::format("{}//{}*{}", name, length, saltus);
  return {spell({"@+#", Grip::sum}, {rise}, draft.text), draft.cost + 5};
}

}  // namespace

std::optional<Draft> draft_by_period(const Table& table) {
  if (table.variables.kind.numbers != 1 || table.variables.kind.has_list()) return std::nullopt;
  const Stretch stretch = first_stretch(table);
  const std::optional<Repetition> repetition =
      shortest_repetition(stretch.results, table.aim == Aim::value);
  if (!repetition) return std::nullopt;
  const Text name{table.variables.names[0]};
  const Draft rounds = rounds_of(stretch, *repetition, name.words, table.aim);
  if (repetition->start == 0) return rounds;
  const Results first_results(
      stretch.results.begin(),
      stretch.results.begin() + static_cast<std::ptrdiff_t>(repetition->start));
  const Draft first = looked_up(name, first_results, stretch.first, table.aim);
  const Text is_later = compare(name, ">=", {std::to_string(stretch.first + repetition->start)});
  const int cost = first.cost + rounds.cost + 8;
  if (table.aim == Aim::lost && first.text.words == "0")
    return Draft{both(is_later, rounds.text), cost};
  if (table.aim == Aim::lost && first.text.words == "1")
    return Draft{either(negated(is_later), rounds.text), cost};
  if (table.aim == Aim::lost && rounds.text.words == "0" && !contains(first.text.words, "not") &&
      !contains(first.text.words, "!="))
    return first;
  return Draft{choice(first.text, negated(is_later), rounds.text), cost};
}

}  // namespace nimber::formula
