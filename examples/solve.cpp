// The two classic problems, and a sum of games at a size that no search reaches.
#include <iostream>
#include <vector>

#include <nimber/basic.hpp>
#include <nimber/nimber.hpp>

int main() try {
  std::cout << std::boolalpha;
  std::cout << "take 1 to 3 from 4: " << nimber::can_win_take_away(4) << '\n';
  std::cout << "nim 3 4 5: " << nimber::can_win_nim(std::vector{3, 4, 5}) << '\n';

  const nimber::Position position = nimber::parse_position("kayles 10^18 + nim 5");
  const nimber::Answer answer = nimber::solve(position, {.moves = 1});
  std::cout << to_string(position) << ": " << (answer.winner == nimber::Winner::first) << '\n';
  std::cout << "its value: " << *answer.value << '\n';
  for (const nimber::Move& move : answer.moves) {
    std::cout << "turn heap " << move.heaps[0] << " into";
    for (const nimber::Natural& heap : move.to) std::cout << ' ' << heap;
    std::cout << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
