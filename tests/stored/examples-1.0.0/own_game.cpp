// A game given as one function: a knight on a board moves towards the corner (0, 0).
#include <iostream>
#include <vector>

#include <nimber/nimber.hpp>

int main() try {
  const nimber::Game knight =
      nimber::make_game("knight", 2, [](const std::vector<std::int64_t>& square) {
        const std::int64_t x = square[0];
        const std::int64_t y = square[1];
        // A move off the board has a negative number in it, and so is no move.
        return std::vector<nimber::Option>{
            {x - 2, y + 1}, {x - 2, y - 1}, {x + 1, y - 2}, {x - 1, y - 2}};
      });

  nimber::table(knight, {{0, 5}, {0, 5}}, [](const nimber::Row& row) {
    std::cout << (row.winner == nimber::Winner::first ? 'W' : 'L');
    if (row.heaps[1] == 5) std::cout << '\n';
  });

  const auto sum = nimber::make_position(knight, {20, 31}) + nimber::parse_position("nim 2");
  const bool wins = nimber::solve(sum).winner == nimber::Winner::first;
  std::cout << to_string(sum) << " is " << (wins ? "won" : "lost") << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
