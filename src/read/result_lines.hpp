// The first step in reading a table of results: it finds the header, and cuts each row into the
// text of its state and the text of its result.
#pragma once

#include "formula/formula.hpp"

namespace nimber {

struct ResultRow {
  Word line;
  std::string_view state;
  Natural result;  ///< This is meant as in `formula::Example`.
  bool has_colon;
};

struct ResultRows {
  std::vector<std::string> names;  ///< The header's names for the state, if there is a header.
  Word header_line = 0;
  std::vector<ResultRow> rows;
};

ResultRows cut_result_rows(std::string_view text, formula::Aim aim, Meter& meter);

/// The cells of a text, which any of the separators part. Runs of separators count as one.
std::vector<std::string_view> cells_between(std::string_view text, std::string_view separators);

}  // namespace nimber
