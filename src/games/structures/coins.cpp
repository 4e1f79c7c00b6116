#include "games/structures/coins.hpp"

#include <set>

#include "games/structures/edges.hpp"
#include "games/structures/pictures.hpp"
#include "model/binary_table.hpp"

namespace nimber {
namespace {

/// Reads rows such as HTTH. In a game along a line, all the fields make one row.
State heads_in_rows(const Fields& fields, Record words, bool has_rows, Meter& meter) {
  const std::string picture = has_rows ? read_picture(fields, meter) : lower_case(join(words, ""));
  if (picture.find_first_not_of(has_rows ? "ht/" : "ht") != picture.npos) {
    refuse(
        "{} is not a row of coins: write H and T, as in HTTH, or the places of the heads, as in 1 "
        "4",
        quote(join(words, " ")));
  }
  if (!has_rows && words.size() > 1 && (picture.size() > words.size() || !fields.is_one_record())) {
    fields.note(fmt::format("several runs of coins are read as one row, as in {}",
                            quote(join(words, " "))));
  }
  const Word heads_and_rows = picture.size() - std::count(picture.begin(), picture.end(), 't');
  const Charge room(meter, bytes_to_work_on_a_number * heads_and_rows);
  meter.tick(steps_to_work_on_a_number * heads_and_rows);
  State places;
  for (std::size_t row = 1; const std::string_view coins : split(picture, '/')) {
    for (std::size_t at = coins.find('h'); at != coins.npos; at = coins.find('h', at + 1)) {
      if (has_rows) places.emplace_back(row);
      places.emplace_back(at + 1);
    }
    ++row;
  }
  return places;
}

/// Digits such as 111 are a place, but they may be meant as coins, with 1 for a head.
void note_bits(const Fields& fields, Record words, bool has_rows) {
  const auto is_bits = [&](std::string_view word) {
    return word.size() > 1 && word.size() == words[0].size() &&
           word.find_first_not_of("01") == word.npos;
  };
  if (words.empty() || (words.size() > 1 && !has_rows) || !all_of(words, is_bits)) return;
  std::string coins = join(words, "/");
  for (char& coin : coins) coin = coin == '1' ? 'H' : coin == '0' ? 'T' : coin;
  fields.note(fmt::format(
      "digits are read as the place of a head, also in {}. If each digit is a coin, write {}",
      quote(join(words, " ")), quote(coins)));
}

/// In a sketch, the coins of a line are the cells of row 1.
States as_cells(States coins) {
  for (State& coin : coins) coin.insert(coin.begin(), 2 - coin.size(), 1);
  return coins;
}

}  // namespace

State CoinGame::read(const Fields& fields, Meter& meter) const {
  const Buffer<std::string_view> words = all_fields(fields, meter);
  const bool has_rows = item_size() == 2;
  if (!words.empty() && (is_letter(words[0][0]) || contains(words[0], "x"))) {
    return heads_in_rows(fields, {words.span()}, has_rows, meter);
  }
  note_bits(fields, {words.span()}, has_rows);
  Charge room(meter);
  const State numbers = read_numbers(fields, room, meter);
  if (has_item(numbers, 0)) {
    refuse("there is no coin at 0: places count from 1, and a row is written as HTTH");
  }
  // Numbers may stand one on a line, but a third on a line is more likely a label or a weight.
  each_record(fields, meter, [&](Record record) {
    if (numbers.size() % item_size() == 0 &&
        (record.size() == 1 || record.size() % item_size() == 0)) {
      return;
    }
    refuse("each head has a row and a column: add one more number, or take one out");
  });
  States heads = grouped(numbers, item_size());
  sort_within(heads.begin(), heads.end(), meter);
  if (const auto twice = std::adjacent_find(heads.begin(), heads.end()); twice != heads.end()) {
    refuse("the coin at {} is given twice: name each head once", brief(*twice));
  }
  return flattened(heads);
}

std::string CoinGame::text_of(Numbers state) const { return join(state, " "); }

std::string CoinGame::name(Numbers move) const { return join(move, ","); }

std::vector<std::string> CoinGame::picture(Numbers state) const {
  if (state.empty() || largest_of(state) > 60) return {};
  std::vector<std::string> rows;
  std::size_t width = 0;
  for (const State& head : grouped(state, item_size())) {
    rows.resize(head.size() == 2 ? clamp_to_word(head[0]) : 1);
    rows.back().resize(clamp_to_word(head.back()), 'T');
    rows.back().back() = 'H';
    width = std::max(width, rows.back().size());
  }
  for (std::string& row : rows) row.resize(width, 'T');
  return rows;
}

std::optional<Sketch> CoinGame::sketch(const States& parts, const States& start) const {
  auto coins = board_sketch(picture(parts[0]), picture(start[0]), 'T',
                            fmt::format("Pick {}, and then make the move.", picked()));
  if (coins) coins->confirms = true;
  return coins;
}

States CoinGame::places(const States& /*parts*/, Numbers /*state*/, const States& option) const {
  return as_cells(grouped(option[0], item_size()));
}

States CoinGame::places_covered(const States& pieces) const { return as_cells(turned(pieces[0])); }

/// Each head gives its moves in order, and there may be countless.
void CoinGame::merge(Numbers state, const Change& change, const Visit& visit, Meter& meter) const {
  std::set<State> next;
  Charge held(meter, 160 * state.size());
  const auto advance = [&](Numbers head, Numbers last) {
    meter.tick(32 + arithmetic_cost(head));
    if (auto move = next_move(head, change, last, meter)) next.insert(std::move(*move));
  };
  for (std::size_t at = 0; at < state.size(); at += item_size()) {
    advance(state.subspan(at, item_size()), {});
  }
  while (!next.empty()) {
    const State move = std::move(next.extract(next.begin()).value());
    if (!offer_piece(visit, move)) return;
    advance(Numbers(move).last(item_size()), move);
  }
}

std::optional<State> CoinGame::as_coins(State numbers, std::size_t most) {
  std::sort(numbers.begin(), numbers.end());
  const bool fits =
      numbers.size() <= most && std::adjacent_find(numbers.begin(), numbers.end()) == numbers.end();
  return fits ? std::optional(std::move(numbers)) : std::nullopt;
}

std::optional<State> CoinGame::find_move(Numbers state, const State& numbers,
                                         Meter& /*meter*/) const {
  if (numbers.empty() || has_item(numbers, 0)) return std::nullopt;
  const std::optional<State> move = as_move(numbers);
  const States heads = grouped(state, item_size());
  return move && std::binary_search(heads.begin(), heads.end(), grouped(*move, item_size()).back())
             ? move
             : std::nullopt;
}

State CoinGame::played(Numbers state, Numbers move) const {
  const States heads = grouped(state, item_size());
  const States coins = turned(move);
  States left;
  std::set_symmetric_difference(heads.begin(), heads.end(), coins.begin(), coins.end(),
                                std::back_inserter(left));
  return flattened(left);
}

std::optional<Natural> CoinGame::value(Numbers state, Meter& meter) const {
  Natural sum = 0;
  for (std::size_t at = 0; at < state.size(); at += item_size()) {
    meter.tick(arithmetic_cost(state.subspan(at, item_size())));
    sum = sum ^ value_at(state.subspan(at, item_size()));
  }
  return sum;
}

void CoinGame::moves_to(Numbers state, const MoveSearch& search, const Visit& visit) const {
  const Natural change = *value(state, search.meter) ^ search.target;
  if (change != 0) merge(state, change, visit, search.meter);
}

Steps CoinGame::lesson() const {
  return {
      {"Each head is a game of its own: to turn a coin over is as good as to add a head there, "
       "since two equal games cancel. " +
       formula_}};
}

Steps CoinGame::derivation(Numbers state, std::size_t /*first_heap*/, Meter& meter) const {
  State values;
  std::vector<std::string> labels;
  for (const State& head : grouped(state, item_size())) {
    meter.tick(arithmetic_cost(head));
    values.push_back(value_at(head));
    if (labels.size() < 10) labels.push_back("head at " + brief(head, ","));
  }
  if (values.empty()) return {{"there is no head, so the value is 0."}};
  return {{fmt::format("the nim-sum of the heads' values is {}.", brief(*value(state, meter))),
           binary_table(labels, values, "value", 2, meter)}};
}

}  // namespace nimber
