// What each format of a table does with the rows.
#pragma once

#include "write/phrase.hpp"
#include "write/table.hpp"

namespace nimber {

class TableWriter {
 public:
  TableWriter(const TablePlan& plan, std::string& text) : plan_(plan), text_(text) {}
  virtual ~TableWriter() = default;

  virtual void add(const Row& row) = 0;
  /// Writes out any rows that wait to be aligned with later ones.
  virtual void end_page() {}
  virtual void finish() { end_page(); }

 protected:
  /// A cell for each number of a state, and one for all of its list.
  std::vector<std::string> state_cells(Numbers state) const {
    const std::size_t numbers = list_ != nullptr ? list_->numbers : state.size();
    std::vector<std::string> cells;
    for (const Natural& number : state.first(numbers)) {
      cells.push_back(list_ != nullptr ? list_->text_of({&number, 1}) : number.to_string());
    }
    if (list_ != nullptr) cells.push_back(list_->text_of(state.subspan(numbers)));
    return cells;
  }

  const TablePlan& plan_;
  std::string& text_;
  const StateKind* list_ = plan_.game->notation->list_kind();
};

inline constexpr std::size_t widest_fold = 36;

std::unique_ptr<TableWriter> text_writer(const TablePlan& plan, std::string& text);
std::unique_ptr<TableWriter> svg_writer(const TablePlan& plan, std::string& text);

inline char outcome_letter(const Row& row) { return "WLD"[side_of(row.winner)]; }

}  // namespace nimber
