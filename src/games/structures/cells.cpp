// The technique for Cram and Node Kayles. It sets aside what symmetry decides, and searches the
// rest.
#include "games/structures/cells.hpp"

#include "games/structures/cell_spaces.hpp"
#include "search/shapes/misere_search.hpp"

namespace nimber {
namespace {

using Placed = CellSpaces::Placed;

/// A region of up to this many cells is searched in a few milliseconds.
constexpr std::size_t most_cells_if_small = 24;

bool is_small(const Region& region) { return region.places.size() <= most_cells_if_small; }

class CellSearch final : public Technique {
 public:
  CellSearch(Taken taken, GameCache& cache) : Technique(cache), taken_(taken) {}

  /// In normal play the nim-sum asks about one board after another.
  Fit fit(const Query& query) override {
    const bool fits = query.is_misere() ? query.want == Want::winner
                                        : query.is_met_by_value() && query.parts.size() == 1;
    return fits ? Fit::at_once : Fit::no;
  }

  Finding find(const Query& query) override {
    if (query.is_misere()) {
      return Finding::of_winner(query, wins_misere(query.parts), Basis::position_search);
    }
    try {
      return find_in_normal_play(query);
    } catch (const ShapeSearch::Stuck&) {
      return {};
    }
  }

  /// On a board too large to search, only the moves that win by symmetry are listed.
  bool good_moves(const Query& query, const VisitGood& visit) override {
    const Part& board = query.parts[0];
    if (query.is_misere() || !is_board(board.state)) return false;
    const auto calls_for_symmetry = [&](const Region& region) {
      return query.any_move_will_do ? !is_small(region) : is_too_large_to_search(taken_, region);
    };
    if (!any_of(regions(packed(board)), calls_for_symmetry)) return false;
    bool has_visited = false;
    bool goes_on = true;
    moves_by_symmetry(board, query.rest, [&](Pieces move) {
      has_visited = true;
      return goes_on = visit({board, move});
    });
    if (has_visited && goes_on) {
      throw OutOfBudget("the board is too large to search for moves that do not win by symmetry");
    }
    return has_visited;
  }

 private:
  static std::vector<Word> packed(const Part& part) { return part.game->rules->packed(part.state); }

  Regions regions(Words board) {
    meter_.tick(4 * board.size() + board[0] * board[1] / 8);
    return regions_of(taken_, board);
  }

  Finding find_in_normal_play(const Query& query) {
    const Part& part = query.parts[0];
    const std::vector<Word> state = packed(part);
    if (!is_board(part.state)) return by_search(query, normal_.of_graph(Words(state).subspan(1)));
    const Regions left = without_symmetric(regions(state));
    // A move that wins by symmetry names the winner, though not the value.
    const bool winner_is_enough =
        query.want == Want::winner
            ? !all_of(left, is_small)
            : query.want == Want::cheap_value && any_of(left, std::bind_front(is_hopeless, taken_));
    bool wins = false;
    if (winner_is_enough) {
      moves_by_symmetry(part, query.rest, [&](Pieces) { return !(wins = true); });
    }
    if (wins) return Finding::of_winner(query, true, Basis::search);
    return by_search(query, normal_.of_board(state[0], state[1], left));
  }

  /// For the winner, the largest shape need only be asked whether it cancels all the rest.
  Finding by_search(const Query& query, std::vector<Placed> shapes) {
    if (query.want != Want::winner || shapes.empty()) {
      return Finding::of_value(query, value_of(shapes), Basis::search);
    }
    const auto is_smaller = [](Placed a, Placed b) {
      return a.space->shapes->size(a.shape) < b.space->shapes->size(b.shape);
    };
    std::swap(shapes[0], *std::max_element(shapes.begin(), shapes.end(), is_smaller));
    const auto [space, largest] = shapes[0];
    const Word needed = clamp_to_word(query.rest ^ value_of(std::span(shapes).subspan(1)));
    // A value cannot pass the number of moves that a game lasts.
    const bool is_lost = needed <= space->shapes->size(largest) &&
                         normal_.search_of(*space).has_value(largest, needed);
    return Finding::of_winner(query, !is_lost, Basis::search);
  }

  Word value_of(std::span<const Placed> shapes) {
    Word sum = 0;
    for (const auto [space, shape] : shapes) sum ^= normal_.search_of(*space).value(shape);
    return sum;
  }

  /// Visits the moves that leave this value, with nothing but symmetric regions and small ones.
  void moves_by_symmetry(const Part& board, const Natural& value, const Visit& visit) {
    const std::vector<Word> before = packed(board);
    const Visit consider = [&](Pieces move) {
      const std::vector<Word> cells = cells_taken(board.state, move[0]);
      std::vector<Word> after = before;
      for (const Word cell : cells) {
        after.erase(std::lower_bound(after.begin() + 2, after.end(), cell));
      }
      const Regions left = without_symmetric(regions(after));
      const bool wins =
          all_of(left, is_small) && value == value_of(normal_.of_board(before[0], before[1], left));
      return !wins || visit(move);
    };
    board.game->rules->moves(board.state, consider, meter_);
  }

  bool wins_misere(PartSpan parts) {
    std::vector<MisereSearch::Component> position;
    for (const Part& part : parts) {
      const std::vector<Word> state = packed(part);
      const std::vector<Placed> shapes = is_board(part.state)
                                             ? misere_.of_board(state[0], state[1], regions(state))
                                             : misere_.of_graph(Words(state).subspan(1));
      for (const auto [space, shape] : shapes) position.push_back({space->shapes.get(), shape});
    }
    if (!misere_search_) misere_search_.emplace(meter_);
    return misere_search_->wins(position);
  }

  Taken taken_;
  CellSpaces normal_{taken_, Play::normal, meter_};
  CellSpaces misere_{taken_, Play::misere, meter_};
  std::optional<MisereSearch> misere_search_;
};

}  // namespace

TechniquePtr make_cell_search(Taken taken, GameCache& cache) {
  return std::make_shared<CellSearch>(taken, cache);
}

Steps cells_lesson() {
  return {
      {"No move touches two regions that do not hang together, so each is a game of its own, and "
       "their values add by XOR. A region has the value 0 if each move in it can be answered by "
       "its image under a half turn. Any other region's value is found by search."}};
}

}  // namespace nimber
