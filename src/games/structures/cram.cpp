// Cram: dominoes on a board. A move is the rows and columns of two cells.
#include "games/structures/cells.hpp"
#include "games/structures/structure_game.hpp"

namespace nimber {
namespace {

class Cram final : public StructureGame {
 public:
  Cram() : StructureGame("cover", {.item_size = 2, .letters = board_letters}) {}

  State read(const Fields& fields, Meter& meter) const override {
    return read_board(fields, meter);
  }
  std::string text_of(Numbers state) const override { return board_text(state); }
  std::vector<std::string> picture(Numbers state) const override { return board_picture(state); }
  std::optional<Sketch> sketch(const States& parts, const States& start) const override {
    return board_sketch(picture(parts[0]), picture(start[0]), 'x', "Click two neighbouring cells.");
  }
  States places(const States& /*parts*/, Numbers /*state*/, const States& option) const override {
    return grouped(option[0], 2);
  }
  std::string name(Numbers move) const override { return places_name(move); }

  void moves(Numbers state, const Visit& visit, Meter& meter) const override {
    for (const Natural& cell : state.subspan(2)) {
      meter.tick(64);
      for (const Word other : free_neighbours(state, clamp_to_word(cell))) {
        if (other > cell && !offer_piece(visit, flattened({place_of(state, clamp_to_word(cell)),
                                                           place_of(state, other)}))) {
          return;
        }
      }
    }
  }
  std::optional<State> find_move(Numbers state, const State& numbers, Meter& meter) const override {
    if (numbers.size() != 4) return std::nullopt;
    States places = grouped(numbers, 2);
    std::sort(places.begin(), places.end());
    return StructureGame::find_move(state, flattened(places), meter);
  }
  State played(Numbers state, Numbers move) const override { return board_after(state, move); }

  TechniquePtr own_sum_technique(GameCache& cache) const override {
    return make_cell_search(Taken::pair, cache);
  }
  Steps lesson() const override { return cells_lesson(); }
};

}  // namespace

GamePtr make_cram(const GameText& /*text*/) {
  return define({.name = "cram", .title = "Cram", .rule = "cover two neighbouring free cells"},
                std::make_shared<Cram>());
}

}  // namespace nimber
