// Games straight from their rules, and a search of the whole game tree. It knows no theory, and
// includes nothing of the library.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace oracle {

using State = std::vector<int>;
using Option = std::vector<State>;  // what a move leaves

struct Game {
  enum class Order { by_stones_taken, as_listed, any };

  std::string name;  // as the library reads it
  std::function<std::vector<Option>(const State&)> options;
  int heaps = 1;  // in a part; 0 for any number
  Order order = Order::by_stones_taken;
  std::function<int(int heap)> first_limit = nullptr;  // a further number in the state
};

/// `allowed` tells the amounts that may be taken.
Game subtraction(std::string name, std::function<bool(int)> allowed);
/// `cycle` repeats for ever after `digits`, whose first stands before the point. Add 16 to a digit
/// for unequal parts.
Game code(const std::vector<int>& digits, const std::vector<int>& cycle = {});
Game fibonacci(int limit);  // below 0 for all but one
Game moore(int most);

/// Every named game, and some of each family.
std::vector<Game> built_in_games();
/// Some rules, each with the same moves written in C++.
std::vector<Game> rule_games();

/// The Grundy values of heaps 0 to count - 1, by the mex over all options.
std::vector<int> values(const Game& game, int count);

using Part = std::pair<const Game*, State>;
using Position = std::vector<Part>;

Position after(Position position, std::size_t part, const Option& option);

class Tree {
 public:
  struct Verdict {
    bool wins;
    int length;
    int value;  // in normal play
  };

  explicit Tree(bool misere) : misere_(misere) {}
  Verdict judge(Position position);

 private:
  bool misere_;
  std::map<Position, Verdict> known_;
};

}  // namespace oracle
