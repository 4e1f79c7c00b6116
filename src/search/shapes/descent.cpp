#include "search/shapes/descent.hpp"

#include "search/shapes/shape_search.hpp"

namespace nimber {
namespace {

// A shape with fewer moves is searched so quickly that threads gain nothing by sharing it.
constexpr std::size_t fewest_moves_to_share = 24;

bool is_decided(ValueBits possible, unsigned value) {
  if (possible == ValueBits{1} << large_value) throw ShapeSearch::Stuck{};
  return is_one_value(possible) || (value != which_value && (possible >> value & 1) == 0);
}

}  // namespace

std::optional<ValueBits> Descent::run(Shape shape, unsigned value) {
  try {
    return decide(shape, value);
  } catch (const RoundIsOver&) {
    return std::nullopt;
  }
}

/// A shape with an earlier twin is searched as that twin, whose options the table knows better.
ValueBits Descent::decide(Shape shape, unsigned value) {
  ValueBits possible = table_.possible(shape);
  if (is_decided(possible, value)) return possible;
  const Shape twin = shapes_.twin(shape, table_);
  if (twin != shape) possible &= table_.possible(twin);
  if (!is_decided(possible, value)) {
    possible = search({twin, possible}, value);
    if (twin != shape) table_.narrow(twin, possible);
  }
  table_.narrow(shape, possible);
  return possible;
}

ValueBits Descent::search(Node node, unsigned value) {
  if (round_.is_over.load(std::memory_order_relaxed) || table_.is_crowded()) throw RoundIsOver{};
  if (++depth_ > longest_line_of_play) throw ShapeSearch::Stuck{};
  list_options(node);
  // Where no larger value is possible, it is enough to rule out the smaller ones.
  if (value < large_value && node.possible >> value != 1) look_for(node, value);
  while (!is_decided(node.possible, value)) look_for(node, std::countr_zero(node.possible));
  left_.resize(node.first);
  --depth_;
  return node.possible;
}

void Descent::list_options(Node& node) {
  meter_.progress(meter_.progress().done + 1, 0, "shape");
  node.first = left_.size();
  node.options = shapes_.list_options(node.shape, left_, meter_);
  node.end = left_.size();
  // All lookups are begun before any is waited for, so that their cache misses overlap.
  for (const ShapeLeft& left : left_.span().subspan(node.first)) table_.prefetch(left.shape);
}

/// Looks for an option with this value. If there is one, the shape has another value. If there is
/// none, the shape has this value or a smaller one.
void Descent::look_for(Node& node, unsigned value) {
  const std::size_t first = candidates_.size();
  list_candidates(node, value);
  const std::size_t end = candidates_.size();
  const LookAhead look_ahead = shapes_.look_ahead(node.shape);
  if (node.options >= look_ahead.fewest_moves && end - first > 1) {
    for (std::size_t i = first; i < end; ++i) {
      // The look pushes candidates of its own, which may move the buffer.
      const float cost = cost_after_a_look(candidates_[i], look_ahead);
      candidates_[i].cost = cost;
    }
  }
  const bool is_shared = !round_.busy.empty() && node.options >= fewest_moves_to_share;
  const auto is_cheaper = [](const Candidate& a, const Candidate& b) { return a.cost < b.cost; };
  for (std::size_t i = first; i < end && !is_decided(node.possible, value);) {
    meter_.tick(end - i);
    Candidate& next = candidates_[i];
    std::swap(next, *std::min_element(&next, candidates_.end(), is_cheaper));
    // The first candidate is the likeliest to end the search, so all threads join in it.
    if (is_shared && i != first && is_put_off(next)) continue;
    const Shape entered = next.shape;
    if (is_shared) busy_place(entered).store(entered, std::memory_order_relaxed);
    if (holds(node, candidates_[i++], value)) node.possible &= ~(ValueBits{1} << value);
    if (is_shared) {
      busy_place(entered).store(0, std::memory_order_relaxed);
      node.possible &= table_.possible(node.shape);
    }
  }
  candidates_.resize(first);
  if (!is_decided(node.possible, value)) node.possible &= (ValueBits{2} << value) - 1;
}

/// Looks up all that the moves leave. Options with a known value narrow the node's values, and the
/// others that may have this value go on the stack.
void Descent::list_candidates(Node& node, unsigned value) {
  meter_.tick(4 * (node.end - node.first + node.options));
  const std::size_t first = candidates_.size();
  Candidate* options = candidates_.extend(node.options);
  // Each option starts out needing `value`, and each known shape XORs its own value into that.
  for (std::uint32_t i = 0; i < node.options; ++i) options[i] = {0, 0, value, 0, i, 0};
  for (const auto [shape, index] : left_.span().subspan(node.first, node.end - node.first)) {
    Candidate& option = options[index];
    const ValueBits possible = table_.possible(shape);
    // Masks take the place of branches, as it is hard to predict which values are known.
    const Word is_unknown = -Word{!is_one_value(possible)};
    option.needed ^= std::countr_zero(possible) & ~is_unknown;
    option.unknown += is_unknown & 1;
    if ((option.shape & is_unknown) != 0) [[unlikely]] {
      if (shapes_.size(shape) <= shapes_.size(option.shape)) continue;
      option.shape = option.possible = 0;
    }
    option.shape |= shape & is_unknown;
    option.possible |= possible & is_unknown;
  }
  // An option without unknown shapes has the value `needed ^ value`, which goes into `found`. Any
  // other stays a candidate, unless its one unknown shape cannot have the value that it needs.
  ValueBits found = 0;
  std::uint32_t any_unknown = 0;
  std::size_t count = 0;
  for (const Candidate option : std::span(options, node.options)) {
    found |= ValueBits{option.unknown == 0} << (option.needed ^ value);
    any_unknown |= option.unknown;
    options[count] = option;
    count += ValueBits{option.unknown > 1} | (option.possible >> option.needed & 1);
  }
  found &= ~(ValueBits{1} << large_value);
  node.possible &= any_unknown != 0 ? ~found : ValueBits{1} << std::countr_one(found);
  if (is_decided(node.possible, value)) count = 0;
  candidates_.resize(first + count);
  shapes_.estimate({options, count});
}

float Descent::cost_after_a_look(Candidate candidate, const LookAhead& weights) {
  Node node{candidate.shape, candidate.possible};
  list_options(node);
  const std::size_t first = candidates_.size();
  list_candidates(node, candidate.needed);
  const auto open = static_cast<float>(candidates_.size() - first);
  float excess = 0;
  for (const Candidate& next : candidates_.span().subspan(first)) {
    excess += next.cost - candidate.cost;
  }
  candidates_.resize(first);
  left_.resize(node.first);
  if (is_decided(node.possible, candidate.needed)) {
    table_.narrow(node.shape, node.possible);
    if (candidate.unknown == 1) return std::numeric_limits<float>::lowest();
  }
  const auto moves = static_cast<float>(node.options);
  return candidate.cost + weights.moves * moves +
         weights.open_share * open / std::max(moves, 1.0F) +
         weights.mean_cost * excess / std::max(open, 1.0F) +
         (candidate.unknown > 1 ? weights.not_alone : 0);
}

/// Sends a candidate to the back, once, if another thread is in it.
bool Descent::is_put_off(Candidate& candidate) {
  constexpr float last_of_all = std::numeric_limits<float>::max();
  const Shape there = busy_place(candidate.shape).load(std::memory_order_relaxed);
  if (there != candidate.shape || candidate.cost == last_of_all) return false;
  candidate.cost = last_of_all;
  return true;
}

/// Whether the candidate's option has this value.
bool Descent::holds(const Node& node, Candidate candidate, unsigned value) {
  if (candidate.unknown > 1) {
    meter_.tick(node.end - node.first);
    candidate.needed = value;
    bool has_passed_largest = false;
    for (std::size_t i = node.first; i < node.end; ++i) {
      const auto [shape, option] = left_[i];
      if (option != candidate.option) continue;
      if (shape == candidate.shape && !std::exchange(has_passed_largest, true)) continue;
      candidate.needed ^= std::countr_zero(decide(shape, which_value));
    }
  }
  return decide(candidate.shape, candidate.needed) == ValueBits{1} << candidate.needed;
}

std::atomic<Shape>& Descent::busy_place(Shape shape) {
  return round_.busy[(shape * 0x9E3779B97F4A7C15 >> 40) & (round_.busy.size() - 1)];
}

}  // namespace nimber
