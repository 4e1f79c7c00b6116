#include "formula/leaves.hpp"

#include <map>

#include "formula/grammar.hpp"

namespace nimber::formula {
namespace {

using SampleRows = std::span<const Example* const>;

Cell cell_of(const Natural& number) { return static_cast<Cell>(clamp_to_word(number)); }

Values number_at(SampleRows sample, std::size_t place) {
  Values values;
  for (const Example* example : sample) values.cells.push_back(cell_of(example->state[place]));
  return values;
}

/// The lists that the states have from this place on.
Values lists_from(SampleRows sample, std::size_t place) {
  Values values;
  for (const Example* example : sample) {
    for (const Natural& item : Numbers(example->state).subspan(place)) {
      values.cells.push_back(cell_of(item));
    }
    values.ends.push_back(values.cells.size());
  }
  return values;
}

Values after_step(const Values& lists, std::string_view pattern) {
  const auto steps = list_steps();
  const auto step =
      find_if(steps, [&](const ListStep& each) { return each.spelling.pattern == pattern; });
  Values values;
  for (std::size_t row = 0; row < sample_size; ++row) {
    step->append(lists.list_at(row), values.cells);
    values.ends.push_back(values.cells.size());
  }
  return values;
}

/// Whether two rows of the table show that the order of the items matters.
bool shows_an_order(const Table& table) {
  const StateKind as_bag{table.variables.kind.numbers, StateKind::List::bag};
  std::map<State, Natural> results;
  return any_of(table.examples, [&](const Example& example) {
    State bag = example.state;
    as_bag.sort_bag(bag);
    return results.emplace(std::move(bag), example.result).first->second != example.result;
  });
}

void add_constants(const State& of_the_rule, std::vector<Leaf>& leaves) {
  constexpr std::size_t most_of_the_rule = 8;
  std::map<Cell, int> costs{{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 4}, {5, 5},
                            {6, 6}, {7, 7}, {8, 7}, {9, 8}, {10, 6}};
  for (const Natural& number :
       Numbers(of_the_rule).last(std::min(of_the_rule.size(), most_of_the_rule))) {
    if (number >= 2 && number < cell_limit / 2) costs[cell_of(number)] = 3;
  }
  for (const auto& [number, cost] : costs) {
    leaves.push_back({Leaf::Kind::constant,
                      std::to_string(number),
                      cost,
                      {std::vector<Cell>(sample_size, number)}});
  }
}

/// The code of a letter means nothing, so a word shows only which of its letters are equal, and
/// where each letter stands.
void add_word(const Variables& variables, const Values& word, std::vector<Leaf>& leaves) {
  constexpr std::size_t most_letters = 6;
  const std::string& name = variables.names.back();
  for (const char32_t letter : variables.kind.letters.substr(0, most_letters)) {
    Values places = word;
    for (Cell& cell : places.cells) cell = cell == static_cast<Cell>(letter) ? 1 : 0;
    leaves.push_back({Leaf::Kind::letter, '"' + utf8({&letter, 1}) + '"', 1, std::move(places)});
  }
  for (const std::string_view pattern : {"counts(@)", "runs(@)"}) {
    leaves.push_back(
        {Leaf::Kind::plain, spell({pattern}, {name}).words, 4, after_step(word, pattern)});
  }
}

}  // namespace

bool is_small_enough(const Example& example) {
  constexpr std::size_t most_numbers = 100;
  return example.state.size() <= most_numbers && example.result < cell_limit &&
         all_of(example.state, [](const Natural& number) { return number < cell_limit; });
}

std::vector<Leaf> leaves_of(const Table& table, SampleRows sample) {
  assert(sample.size() == sample_size);
  const auto& [kind, names] = table.variables;
  std::vector<Leaf> leaves;
  leaves.reserve(kind.numbers);
  for (std::size_t place = 0; place < kind.numbers; ++place) {
    leaves.push_back({Leaf::Kind::plain, names[place], 2, number_at(sample, place)});
  }
  add_constants(table.constants, leaves);
  leaves.push_back({Leaf::Kind::place, "", 3, {std::vector<Cell>(sample_size)}});
  if (kind.is_word()) {
    add_word(table.variables, lists_from(sample, 0), leaves);
  } else if (kind.has_list()) {
    const Values list = lists_from(sample, kind.numbers);
    const bool is_ordered = !kind.is_bag() && shows_an_order(table);
    if (!is_ordered) {
      leaves.push_back({Leaf::Kind::sorted_list, names.back(), 1, after_step(list, "sorted(@)")});
    }
    // A table may be too sparse to show an order that matters, so a row keeps its order, at a
    // price.
    if (!kind.is_bag()) {
      leaves.push_back({Leaf::Kind::plain, names.back(), is_ordered ? 1 : 5, list});
    }
  } else if (kind.numbers >= 3) {
    leaves.push_back({Leaf::Kind::plain, "[" + join(names, ",") + "]", 3, lists_from(sample, 0)});
  }
  return leaves;
}

}  // namespace nimber::formula
