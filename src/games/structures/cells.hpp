// Free cells and who neighbours whom, on a board or in a graph, and their way into the search.
#pragma once

#include "games/structures/pictures.hpp"
#include "search/shapes/shapes.hpp"
#include "techniques/technique.hpp"

namespace nimber {

inline constexpr Word most_board_cells = 10'000;

// A board's state is its rows, its columns, and then its free cells, counted from 0 along the rows.
// A graph's state is 0, and then the ends of its edges, with a loop v-v for each vertex.

inline bool is_board(Numbers state) { return state[0] != 0; }

inline constexpr std::string_view board_forms =
    "write its size, as in 4x5, or its rows, as in ..x/... where . is free and x is taken";

/// From 4x5, or from a picture such as ..x/... where x or # is taken.
State read_board(const Fields& fields, Meter& meter);
std::string board_text(Numbers board);
std::vector<std::string> board_picture(Numbers board);
/// The free cells next to one, ascending.
std::vector<Word> free_neighbours(Numbers board, Word cell);
/// A cell's row and column, from 1, and the way back.
State place_of(Numbers board, Word cell);
Word cell_at(Numbers board, Numbers place);
/// The cells that a move takes. A move of Cram names two places, and one of Node Kayles names one.
std::vector<Word> cells_taken(Numbers board, Numbers move);
State board_after(Numbers board, Numbers move);
/// "r1c2-r2c2", from rows and columns.
std::string places_name(Numbers places);

/// The search takes both kinds of state.
TechniquePtr make_cell_search(Taken taken, GameCache& cache);
Steps cells_lesson();

}  // namespace nimber
