// The technique for Cram and Node Kayles. It sets aside what symmetry decides, and searches the
// rest.
#include "games/structures/cells.hpp"

#include "games/structures/cell_spaces.hpp"
#include "games/structures/symmetric_moves.hpp"
#include "search/shapes/misere_search.hpp"

namespace nimber {
namespace {

using Placed = CellSpaces::Placed;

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
    if (!query.is_misere()) return find_in_normal_play(query);
    return Finding::of_winner(query, wins_misere(query.parts), Basis::position_search);
  }

  /// On a board too large to search, only the moves that win by symmetry are listed.
  bool good_moves(const Query& query, const VisitGood& visit) override {
    const Part& board = query.parts[0];
    if (query.is_misere() || !is_board(board.state)) return false;
    const auto calls_for_symmetry = [&](const Region& region) {
      return query.any_move_will_do ? !is_small(region)
                                    : is_too_large_for_all_moves(taken_, region);
    };
    if (!any_of(regions(packed(board)), calls_for_symmetry)) return false;
    bool has_visited = false;
    bool goes_on = true;
    moves_by_symmetry(board, query.rest, [&](Pieces move) {
      has_visited = true;
      return goes_on = visit({board, move});
    });
    if (has_visited && goes_on) {
      // To throw is how a technique says that its list is not whole.
      throw OutOfBudget(
          "the board is too large to search, so only moves that win by symmetry are listed");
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
    Regions all = regions(state);
    const bool has_move = !all.empty();
    const Regions left = without_symmetric(std::move(all));
    if (has_move && left.empty()) return Finding::of_value(query, 0, Basis::symmetry);
    const auto has_any = [&](auto is_large) {
      return any_of(left, std::bind_front(is_large, taken_));
    };
    // A move that wins by symmetry names the winner, though not the value.
    const bool winner_is_enough =
        query.want == Want::winner
            ? !all_of(left, is_small)
            : query.want == Want::cheap_value && has_any(is_too_large_for_a_value);
    if (winner_is_enough && has_a_move_by_symmetry(part, query.rest)) {
      const Basis basis = has_any(is_too_large_for_all_moves) ? Basis::symmetry : Basis::search;
      return Finding::of_winner(query, true, basis);
    }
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
    const Word needed = clamp_to_word(query.rest ^ value_of(std::span(shapes).subspan(1)));
    const bool is_lost = normal_.has_value(shapes[0], needed);
    return Finding::of_winner(query, !is_lost, Basis::search);
  }

  Word value_of(std::span<const Placed> shapes) {
    Word sum = 0;
    for (const Placed shape : shapes) sum ^= normal_.value(shape);
    return sum;
  }

  /// Visits the moves that leave this value, with nothing but symmetric regions and small ones.
  void moves_by_symmetry(const Part& board, const Natural& value, const Visit& visit) {
    const std::vector<Word> state = packed(board);
    const auto value_of_small = [&](const Regions& small) {
      return value_of(normal_.of_board(state[0], state[1], small));
    };
    SymmetricMoves symmetric(taken_, state, meter_);
    std::optional<Word> before;
    const Visit consider = [&](Pieces move) {
      const std::optional<Regions> change = symmetric.after(cells_taken(board.state, move[0]));
      if (!change) return true;
      if (!before) before = value_of_small(symmetric.small_regions());
      return value != (*before ^ value_of_small(*change)) || visit(move);
    };
    board.game->rules->moves(board.state, consider, meter_);
  }

  bool has_a_move_by_symmetry(const Part& board, const Natural& value) {
    bool is_found = false;
    moves_by_symmetry(board, value, [&](Pieces) {
      is_found = true;
      return false;
    });
    return is_found;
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
       "their values add by XOR. On a board, a region has the value 0 if each move in it can be "
       "answered by its image under a half turn. Any other value is found by search."}};
}

}  // namespace nimber
