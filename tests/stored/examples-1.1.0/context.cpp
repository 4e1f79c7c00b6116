// A program written for 1.1.0, which had no way to write a Natural to a stream.
#include <iostream>

#include <nimber/context.hpp>

std::ostream& operator<<(std::ostream& out, const nimber::Natural& number) {
  return out << '#' << number.to_string();
}

int main() {
  using namespace nimber;
  Context context(Budget{10, 1 << 28, 1});
  const Position start = parse_position("take:1..K 9 + chomp 2x3", {{"K", "3"}});
  const Answer answer = context.solve(start, {Play::normal, 5, false, false, false, false});
  std::cout << *answer.value << ' ' << context.moves(start, 99).size() << '\n';
  for (const Move& move : answer.moves) {
    std::cout << move.term << ' ' << move.name << ": " << to_string(context.play(start, move))
              << '\n';
  }
  const Game rule = parse_game("n -> n-1; n-3; n-4");
  const ProofReport proof = context.prove(rule, {Play::normal, "n%7==0", "", {}});
  std::cout << static_cast<int>(proof.status) << ' ' << proof.counterexample.at(0) << '\n';
  std::cout << context.period(rule).period << ' ' << context.quotient(parse_game("0.75")).order
            << '\n';
  const Count count = context.count(parse_game("nim"), {{1, 9}, 3, Play::misere, true, 1000});
  std::cout << count.first << ' ' << count.second << ' ' << nim_product(8, 8) << '\n';
  context.table(parse_game("graph:0-1,1-0,2-3"), {{0, 3}},
                [](const Row& row) { std::cout << static_cast<int>(row.winner) << ' '; });
  std::cout << '\n';
}
