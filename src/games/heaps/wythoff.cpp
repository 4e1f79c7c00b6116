// Wythoff's game. The lost pairs are (floor(k phi), floor(k phi) + k), in exact arithmetic.
#include <bit>

#include "automata/golden.hpp"
#include "games/builtin.hpp"
#include "techniques/technique.hpp"

namespace nimber {
namespace {

/// The smaller heap of the lost pair whose heaps differ by k.
Natural lower(const Natural& k) { return (k + isqrt(5 * k * k)) / 2; }

/// Every heap is in exactly one lost pair. This is the other heap of it.
Natural partner(const Natural& heap) {
  const Natural k = lower(heap) - heap;  // floor(heap / phi)
  return lower(k + 1) == heap ? heap + k + 1 : k;
}

/// A move keeps the first heap, the second, or their difference. These are the lost pairs that
/// have the same, in that order.
States lost_pairs_in_line(Numbers pair) {
  const auto [a, b] = std::minmax(pair[0], pair[1]);
  const Natural low = lower(b - a);
  return {{pair[0], partner(pair[0])},
          {partner(pair[1]), pair[1]},
          {pair[0] - a + low, pair[1] - a + low}};
}

/// Values row by row along the larger heap, with a set of bits for each line that a queen moves on.
class WythoffTable final : public ValueTechnique {
 public:
  using ValueTechnique::ValueTechnique;

  Finding find(const Query& query) override {
    const std::vector<Word> state = query.parts[0].game->rules->packed(query.parts[0].state);
    const auto [a, b] = std::minmax(state[0], state[1]);
    if (b > 1 << 29) throw OutOfBudget("the value of a pair this large is out of reach");
    if ((a + 1) * (b + 1) * sizeof(Value) > meter_.budget().bytes) {
      const std::string lack = meter_.lack_of_memory().what();
      throw OutOfBudget(lack + "; a pair's value needs a table of all below it", Limit::memory);
    }
    // Growing by a half at least keeps the cost of a whole table in proportion.
    if (a >= columns_ || b >= rows_) {
      fill(a < columns_ ? columns_ : std::max(a + 1, columns_ * 3 / 2),
           b < rows_ ? rows_ : std::max(b + 1, rows_ * 3 / 2));
    }
    return Finding::of_value(query, cells_[b * columns_ + a], Basis::table);
  }

 private:
  void fill(Word columns, Word rows) {
    columns_ = rows_ = 0;  // The table is unusable until it is whole again.
    cells_.assign(columns * rows, 0);
    const Word words = (rows + 2 * columns) / 64 + 1;  // a value is at most the number of moves
    Buffer<Word> sets(meter_, (2 * columns + 1) * words);
    Buffer<Word> first_open(meter_, columns);
    Word* row_set = &sets[2 * columns * words];
    const auto diagonal = [&](Word row, Word column) {
      return &sets[(columns + (row + columns - column) % columns) * words];
    };
    const auto forget = [&](Word* set, Word cell) { set[cells_[cell] / 64] = 0; };
    for (Word row = 0; row < rows; ++row) {
      meter_.progress(row, rows, "row");
      for (Word back = 1; back <= std::min(row, columns); ++back) {
        forget(diagonal(row, 0), (row - back) * columns + columns - back);  // it has left the table
      }
      for (Word column = 0; column < columns && row > 0; ++column) {
        forget(row_set, (row - 1) * columns + column);
      }
      for (Word column = 0; column < columns; ++column) {
        const std::array lines{row_set, &sets[column * words], diagonal(row, column)};
        while (lines[1][first_open[column]] == largest_word) ++first_open[column];
        Word word = first_open[column];
        while ((lines[0][word] | lines[1][word] | lines[2][word]) == largest_word) ++word;
        meter_.tick(4 + word - first_open[column]);
        const int bit = std::countr_one(lines[0][word] | lines[1][word] | lines[2][word]);
        for (Word* line : lines) line[word] |= Word{1} << bit;
        cells_[row * columns + column] = static_cast<Value>(64 * word + bit);
      }
    }
    columns_ = columns;
    rows_ = rows;
  }

  Buffer<Value> cells_{meter_};
  Word columns_ = 0;
  Word rows_ = 0;
};

constexpr const char* lost_pairs =
    "The player to move loses exactly on the pairs (floor(k*phi), floor(k*phi)+k), where phi is "
    "the golden ratio: 0 0, 1 2, 3 5, 4 7, 6 10 and so on.";

class Wythoff final : public Rules, public Theory, public Notation {
 public:
  Wythoff() : Notation(2) {}

  void moves(Numbers state, const Visit& visit, Meter& /*meter*/) const override {
    const Natural& a = state[0];
    const Natural& b = state[1];
    const Natural both = 2 * std::min(a, b);
    for (Natural taken = 1; taken <= std::max({a, b, both}); taken = taken + 1) {
      if (taken <= a && !offer(visit, a - taken, b)) return;
      if (taken <= both && !taken.bit(0) && !offer(visit, a - taken / 2, b - taken / 2)) return;
      if (taken <= b && !offer(visit, a, b - taken)) return;
    }
  }

  void list_options(Words state, OptionList& list, Meter& meter) const override {
    const auto add = [&](Word a, Word b) {
      meter.tick(2);
      Word* option = list.add(2);
      option[0] = a;
      option[1] = b;
    };
    for (Word a = state[0]; a-- > 0;) add(a, state[1]);
    for (Word b = state[1]; b-- > 0;) add(state[0], b);
    for (Word a = state[0], b = state[1]; a > 0 && b > 0;) add(--a, --b);
  }

  bool allows(Numbers state, const States& option, Meter& /*meter*/) const override {
    const State& left = option[0];
    if (left[0] > state[0] || left[1] > state[1]) return false;
    const Natural a = state[0] - left[0];
    const Natural b = state[1] - left[1];
    return a + b != 0 && (a == 0 || b == 0 || a == b);
  }

  std::optional<bool> wins(Numbers state, Meter& /*meter*/) const override {
    const auto [a, b] = std::minmax(state[0], state[1]);
    return lower(b - a) != a;
  }

  std::optional<Dfa> lost_states(Numeration& fibonacci, Play play) const override {
    if (play == Play::misere) return std::nullopt;
    constexpr Track gap = 2;
    const Dfa ascending = exists(
        times_golden_ratio(fibonacci, gap, 0) & equal(fibonacci, Linear::of(1), sum_of({0, gap})),
        Tracks{gap});
    return ascending | renamed(ascending, {0, 1}, {1, 0});
  }

  TechniquePtr own_technique(GameCache& cache) const override {
    return std::make_shared<WythoffTable>(cache);
  }

  void moves_to(Numbers state, const MoveSearch& search, const Visit& visit) const override {
    if (search.target != 0) return Theory::moves_to(state, search, visit);
    States lost = lost_pairs_in_line(state);
    sort_by(lost, [](const State& x, const State& y) {
      return total(x) != total(y) ? total(x) > total(y) : x[0] < y[0];
    });
    for (const State& option : lost) {
      if (allows(state, {option}, search.meter) && !offer_piece(visit, option)) return;
    }
  }

  std::optional<Sketch> sketch(const States& parts, const States& start) const override {
    if (start.size() != 1 || std::max(start[0][0], start[0][1]) > 20) return std::nullopt;
    const Word right = clamp_to_word(std::max<Natural>(start[0][0], 7));
    const Word top = clamp_to_word(std::max<Natural>(start[0][1], 7));
    Sketch board{.help = "Move the queen left, down, or diagonally towards the corner.",
                 .rows = std::vector(top + 1, std::string(right + 1, '.')),
                 .counts_from_corner = true};
    board.rows[top - clamp_to_word(parts[0][1])][clamp_to_word(parts[0][0])] = 'Q';
    return board;
  }

  Steps lesson() const override {
    return {{std::string(lost_pairs) +
             " Each heap size, and each difference, occurs in just one of them, so no move "
             "joins two. From any other pair, some move reaches one."}};
  }

  Steps derivation(Numbers state, std::size_t first_heap, Meter& meter) const override {
    const auto [a, b] = std::minmax(state[0], state[1]);
    if (!*wins(state, meter)) {
      return {{fmt::format("this is the lost pair with the difference k = {}.", brief(b - a))}};
    }
    Step step{
        "a move keeps one heap or the difference, and each of those is in just one lost pair. "
        "This pair is won, as it can reach one of them.",
        {{"keep", "lost pair", "within reach"}}};
    const std::array kept{fmt::format("heap {}", first_heap),
                          fmt::format("heap {}", first_heap + 1), "the difference " + brief(b - a)};
    for (std::size_t i = 0; const State& lost : lost_pairs_in_line(state)) {
      step.rows.push_back({kept.at(i++), brief(lost), allows(state, {lost}, meter) ? "yes" : "no"});
    }
    return {step};
  }
};

}  // namespace

GamePtr make_wythoff(const GameText& /*text*/) {
  return define({.name = "wythoff",
                 .title = "Wythoff's game",
                 .rule = "take any number from one heap of a pair, or the same number from both",
                 .result = lost_pairs},
                std::make_shared<Wythoff>());
}

}  // namespace nimber
