#include "search/shapes/misere_search.hpp"

namespace nimber {

bool MisereSearch::wins(std::span<const Component> position) {
  Position entries;
  for (const auto [shapes, shape] : position) {
    const std::size_t index = std::find(shapes_.begin(), shapes_.end(), shapes) - shapes_.begin();
    if (index == twins_.size()) twins_.emplace_back(*shapes, meter_);
    if (index == shapes_.size()) shapes_.push_back(shapes);
    entries.push_back(entry_of(index, shape));
  }
  std::sort(entries.begin(), entries.end());
  return wins(entries, 0);
}

/// The entry of the shape's twin.
Word MisereSearch::entry_of(std::size_t index, Shape shape) {
  const Memo::Entry entry = components_.find(std::array<Word, 2>{index, shape});
  if (components_.result(entry) == Memo::unknown) {
    meter_.tick(64);
    twins_[index].grow();
    const Shape twin = shapes_[index]->twin(shape, twins_[index]);
    components_.set(entry, components_.find(std::array<Word, 2>{index, twin}));
  }
  return components_.result(entry);
}

MisereSearch::Component MisereSearch::component_at(Word entry) const {
  const Words words = components_.state(entry);
  return {shapes_[words[0]], words[1]};
}

std::vector<MisereSearch::Option> MisereSearch::options_of(const Position& position) {
  std::vector<Option> options;
  for (std::size_t i = 0; i < position.size(); ++i) {
    if (i > 0 && position[i] == position[i - 1]) continue;
    const std::size_t index = components_.state(position[i])[0];
    Position others = position;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(i));
    left_.clear();
    const std::size_t moves =
        shapes_[index]->list_options(component_at(position[i]).shape, left_, meter_);
    const std::size_t first = options.size();
    meter_.tick(moves * (32 + position.size()));
    const Charge room(meter_, (first + moves) * bytes_of_an_option(position));
    options.resize(first + moves, {others, 0});
    for (const auto [shape, option] : left_) {
      options[first + option].position.push_back(entry_of(index, shape));
    }
  }
  for (Option& option : options) {
    std::sort(option.position.begin(), option.position.end());
    for (const Word entry : option.position) {
      const auto [shapes, shape] = component_at(entry);
      const Word size = shapes->size(shape);
      option.cost += size * size;
    }
  }
  return options;
}

bool MisereSearch::wins(const Position& position, unsigned depth) {
  if (position.empty()) return true;
  if (const Memo::Result known = outcomes_.result_of(position); known != Memo::unknown) {
    return known != 0;
  }
  if (depth == longest_line_of_play) throw OutOfBudget("play goes on too long here for a search");
  meter_.progress(outcomes_.size(), 0, "position");
  std::vector<Option> options = options_of(position);
  const Charge held(meter_, options.size() * bytes_of_an_option(position));
  bool is_won = any_of(
      options, [&](const Option& option) { return outcomes_.result_of(option.position) == 0; });
  if (!is_won) {
    std::sort(options.begin(), options.end(),
              [](const Option& a, const Option& b) { return a.cost < b.cost; });
    is_won =
        any_of(options, [&](const Option& option) { return !wins(option.position, depth + 1); });
  }
  outcomes_.set(outcomes_.find(position), is_won ? 1 : 0);
  return is_won;
}

}  // namespace nimber
