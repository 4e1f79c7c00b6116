#include <algorithm>
#include <set>

#include "oracle/oracle.hpp"

namespace oracle {
namespace {

int mex(const std::set<int>& seen) {
  int value = 0;
  while (seen.contains(value)) ++value;
  return value;
}

}  // namespace

std::vector<int> values(const Game& game, int count) {
  std::vector<int> values;
  for (int heap = 0; heap < count; ++heap) {
    std::set<int> seen;
    for (const Option& option : game.options({heap})) {
      int sum = 0;
      for (const State& state : option) sum ^= values.at(state[0]);
      seen.insert(sum);
    }
    values.push_back(mex(seen));
  }
  return values;
}

Position after(Position position, std::size_t part, const Option& option) {
  const Game* game = position[part].first;
  position.erase(position.begin() + static_cast<std::ptrdiff_t>(part));
  for (const State& state : option) position.emplace_back(game, state);
  return position;
}

Tree::Verdict Tree::judge(Position position) {
  std::erase_if(position,
                [](const Part& part) { return part.first->options(part.second).empty(); });
  if (position.empty()) return {misere_, 0, 0};
  std::sort(position.begin(), position.end());
  if (const auto found = known_.find(position); found != known_.end()) return found->second;

  std::set<int> values;
  std::set<int> winning;  // the lengths of play after each kind of move
  std::set<int> losing;
  for (std::size_t part = 0; part < position.size(); ++part) {
    for (const Option& option : position[part].first->options(position[part].second)) {
      const Verdict next = judge(after(position, part, option));
      values.insert(next.value);
      (next.wins ? losing : winning).insert(next.length + 1);
    }
  }
  const bool wins = !winning.empty();
  return known_[position] = {wins, wins ? *winning.begin() : *losing.rbegin(), mex(values)};
}

}  // namespace oracle
