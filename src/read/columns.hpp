// Which columns of a table, or keys of an object, hold the position, and in which order.
#pragma once

#include "read/reading.hpp"

namespace nimber {

struct Column {
  /// What its first value is. A list, a board and an edge such as 1-2 each count as `several`.
  enum class Kind { words, number, several };

  std::string name;
  Kind kind;
  /// Whether its name says that it is an index or a result, and so no part of the position.
  bool is_left_out = false;
};

/// An empty cell counts as a number.
Column::Kind kind_of(std::string_view cell, const Form& form);

/// Whether a column of this name is an index, a result or the weight of an edge.
bool names_no_heap(std::string_view name, const Form& form);
/// Whether it has a word such as "move" or "grundy". Such a column is read only if it is needed.
bool names_an_answer(std::string_view name);
/// Whether these are the names of all the numbers in a rule's state, or of both ends of an edge.
bool names_a_state(const std::vector<std::string_view>& names, const Form& form);

/// Refuses a title such as "(to, from)" that gives those names in another order, but heads no
/// table.
void refuse_if_reordered(std::string_view title, Word line, const Form& form);

/// The places of the columns to read, in their order: those of --columns, or else the usual ones.
/// Beside a list, which makes whole states by itself, no answer is needed.
std::vector<std::size_t> choose(const std::vector<Column>& columns, const Reading& reading,
                                bool is_beside_list = false);

/// "'a', 'b', ...", for the note that says what was read.
std::string quoted_names(const std::vector<std::string>& names);

}  // namespace nimber
