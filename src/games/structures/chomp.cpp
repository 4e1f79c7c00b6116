// Chomp. A state is the lengths of the rows, and a move is a row and a column.
#include "games/structures/cells.hpp"
#include "games/structures/structure_game.hpp"

namespace nimber {

MakeTechnique make_chomp_sieve;  // It is defined in chomp_sieve.cpp.

namespace {

constexpr std::string_view bar_forms =
    "write its size, as in 4x7, or the lengths of its rows, as in 5 5 3";

class Chomp final : public StructureGame {
 public:
  Chomp() : StructureGame("eat", {}) {}

  State read(const Fields& fields, Meter& meter) const override {
    Charge room(meter);
    const Buffer<std::string_view> words = all_fields(fields, meter);
    const auto size = board_size(words.span(), bar_forms);
    for (const std::string_view word : words) {
      if (size || is_digit(word[0]) || word[0] == '-' || word[0] == '+') continue;
      refuse("{} is not a part of a bar: {}", quote(word), bar_forms);
    }
    State rows =
        size ? State(std::min(clamp_to_word(size->first), most_board_cells + 1), size->second)
             : read_numbers(fields, room, meter);
    if (const auto rise = std::is_sorted_until(rows.begin(), rows.end(), std::greater());
        rise != rows.end()) {
      refuse("row {} is longer than the row above it: give the longest row first",
             rise - rows.begin() + 1);
    }
    if (total(rows) > most_board_cells) refuse("a board may have 10,000 cells, which is the limit");
    if (!size && rows.size() == 2 && !fields.is_typed()) {
      fields.note(
          fmt::format("two numbers are read as two rows, as in '{0} {1}'. For a bar of that size, "
                      "write {0}x{1}",
                      rows[0], rows[1]));
    }
    if (!size && !fields.is_one_record() &&
        std::ssize(rows) >
            std::count(fields.text.begin(), fields.text.end(), Fields::record_end) + 1) {
      fields.note("each number is read as the length of a row, on whichever line it stands");
    }
    std::erase(rows, 0);
    if (rows.empty()) refuse("a bar needs its poisoned cell: {}", bar_forms);
    return rows;
  }
  std::string text_of(Numbers state) const override {
    return state.size() > 1 && state[0] == state.back()
               ? fmt::format("{}x{}", state.size(), state[0])
               : join(state, " ");
  }
  std::vector<std::string> picture(Numbers state) const override {
    std::vector<std::string> rows;
    for (const Natural& row : state) rows.emplace_back(clamp_to_word(row), 'o');
    rows[0][0] = 'P';
    return rows;
  }
  std::optional<Sketch> sketch(const States& parts, const States& start) const override {
    return board_sketch(picture(parts[0]), picture(start[0]), ' ', "Click a cell to eat it.");
  }
  std::string name(Numbers move) const override { return places_name(move); }

  void moves(Numbers state, const Visit& visit, Meter& meter) const override {
    for (std::size_t row = 1; row <= state.size(); ++row) {
      for (Word column = row == 1 ? 2 : 1; column <= state[row - 1]; ++column) {
        meter.tick(8);
        if (!offer(visit, row, column)) return;
      }
    }
  }
  State played(Numbers state, Numbers move) const override {
    State rows(state.begin(), state.end());
    for (std::size_t row = clamp_to_word(move[0]) - 1; row < rows.size(); ++row) {
      rows[row] = std::min(rows[row], move[1] - 1);
    }
    std::erase(rows, 0);
    return rows;
  }

  TechniquePtr own_technique(GameCache& cache) const override { return make_chomp_sieve(cache); }
  Steps lesson() const override {
    return {
        {"Every shape within the bar was judged, smaller ones first. P is the poison, and the "
         "player who is left with it alone has no move."}};
  }
};

}  // namespace

GamePtr make_chomp(const GameText& /*text*/) {
  return define(
      {.name = "chomp",
       .title = "Chomp",
       .rule =
           "eat a cell, with all below it and to its right; r1c1 is poison, and cannot be eaten"},
      std::make_shared<Chomp>());
}

}  // namespace nimber
