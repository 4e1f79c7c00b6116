#include "core/numerals.hpp"
#include "games/structures/cells.hpp"

namespace nimber {
namespace {

State empty_board(const Natural& rows, const Natural& columns) {
  if (std::max({rows, columns, rows * columns}) > most_board_cells) {
    refuse("a board may have 10,000 cells, which is the limit");
  }
  if (rows == 0 || columns == 0) {
    refuse("a board needs a row and a column: write its size as in 4x5");
  }
  return {rows, columns};
}

/// A line of # above or below a picture is a comment, unless it is as wide as the other rows.
void drop_comment_rows(std::vector<std::string_view>& rows) {
  const auto first = std::find_if_not(rows.begin(), rows.end(), is_all_hashes);
  if (first == rows.end()) return;
  const auto is_comment = [width = first->size()](std::string_view row) {
    return is_all_hashes(row) && row.size() != width;
  };
  rows.erase(std::remove_if(rows.begin(), first, is_comment), first);
  while (is_comment(rows.back())) rows.pop_back();
}

}  // namespace

State read_board(const Fields& fields, Meter& meter) {
  const Buffer<std::string_view> words = all_fields(fields, meter);
  Charge room(meter);
  auto size = board_size(words.span(), board_forms);
  // Digits such as 001 010 are more likely a picture than a size.
  const auto is_side = [](std::string_view word) {
    return is_digit(word[0]) && (word.size() < 3 || word[0] != '0' || !is_digits(word));
  };
  if (!size && words.size() == 2 && all_of(words, is_side)) {
    size = {parse_saved_number(words[0]), parse_saved_number(words[1])};
  }
  if (size) {
    State board = empty_board(size->first, size->second);
    for (Word cell = 0; cell < size->first * size->second; ++cell) board.emplace_back(cell);
    return board;
  }
  each_record(fields, meter, [](Record record) {
    if (lower_case(join(record, "")).find_first_not_of(std::string(board_letters) + "\\") ==
        std::string::npos) {
      return;
    }
    refuse("{} is not a board: {}", quote(join(record, " ")), board_forms);
  });
  const std::string picture = read_picture(fields, meter);
  room.add(2 * sizeof(std::string_view) * std::count(picture.begin(), picture.end(), '/'));
  std::vector<std::string_view> rows = split(picture, '/');
  std::erase(rows, "");
  if (rows.empty()) return {1, 1};
  drop_comment_rows(rows);
  State board = empty_board(rows.size(), rows[0].size());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (rows[row].size() != rows[0].size()) {
      refuse("row {} of the board has {}, and the first has {}: fill the shorter with x", row + 1,
             counted(rows[row].size(), "cell"), rows[0].size());
    }
    for (std::size_t column = 0; column < rows[0].size(); ++column) {
      if (rows[row][column] == '.') board.emplace_back(row * rows[0].size() + column);
    }
  }
  if (rows.size() == 1 && !fields.is_typed()) {
    fields.note(
        fmt::format("a line is read as a whole board, so {} has one row. For a row on each line, "
                    "add --layout all",
                    quote(rows[0])));
  }
  return board;
}

std::vector<std::string> board_picture(Numbers board) {
  const Word columns = clamp_to_word(board[1]);
  std::vector<std::string> rows(clamp_to_word(board[0]), std::string(columns, 'x'));
  for (const Natural& cell : board.subspan(2)) {
    rows[clamp_to_word(cell) / columns][clamp_to_word(cell) % columns] = '.';
  }
  return rows;
}

std::string board_text(Numbers board) {
  return board[0] * board[1] + 2 == board.size() ? fmt::format("{}x{}", board[0], board[1])
                                                 : join(board_picture(board), "/");
}

std::vector<Word> free_neighbours(Numbers board, Word cell) {
  const Word columns = clamp_to_word(board[1]);
  std::vector<Word> cells{cell - columns, cell % columns != 0 ? cell - 1 : largest_word,
                          (cell + 1) % columns != 0 ? cell + 1 : largest_word, cell + columns};
  std::erase_if(cells, [&](Word other) {
    return !std::binary_search(board.begin() + 2, board.end(), Natural(other));
  });
  return cells;
}

State place_of(Numbers board, Word cell) { return {cell / board[1] + 1, cell % board[1] + 1}; }

Word cell_at(Numbers board, Numbers place) {
  return clamp_to_word((place[0] - 1) * board[1] + place[1] - 1);
}

std::vector<Word> cells_taken(Numbers board, Numbers move) {
  std::vector<Word> cells{cell_at(board, move)};
  if (move.size() == 4) {
    cells.push_back(cell_at(board, move.subspan(2)));
  } else {
    for (const Word other : free_neighbours(board, cells[0])) cells.push_back(other);
  }
  return cells;
}

State board_after(Numbers board, Numbers move) {
  const std::vector<Word> cells = cells_taken(board, move);
  State left{board[0], board[1]};
  std::copy_if(board.begin() + 2, board.end(), std::back_inserter(left),
               [&](const Natural& cell) { return !has_item(cells, cell); });
  return left;
}

std::string places_name(Numbers places) {
  std::string name;
  for (std::size_t i = 0; i < places.size(); i += 2) {
    name += fmt::format("{}r{}c{}", i == 0 ? "" : "-", places[i], places[i + 1]);
  }
  return name;
}

}  // namespace nimber
