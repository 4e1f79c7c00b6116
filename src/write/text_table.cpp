// Tables for people: single heaps folded by their period, pairs as a grid, and all else as a list.

#include "write/prose.hpp"
#include "write/table_writer.hpp"

namespace nimber {
namespace {

/// Lines are aligned a page at a time, so that a long table needs little memory.
class PagedWriter : public TableWriter {
 public:
  PagedWriter(const TablePlan& plan, std::string& text) : TableWriter(plan, text) {
    text_ += rule_text(*plan.game, plan.options.play);
  }
  void end_page() final {
    if (lines_.size() > 1) text_.append("\n").append(columns_text(lines_, ""));
    lines_.resize(1);
  }

 protected:
  std::vector<std::string>& header() { return lines_[0]; }
  std::vector<std::string>& line() { return lines_.back(); }
  void new_line(std::string label) {
    if (lines_.size() > 200) end_page();
    lines_.push_back({std::move(label)});
  }

 private:
  std::vector<std::vector<std::string>> lines_{1};
};

class FoldedWriter final : public PagedWriter {
 public:
  FoldedWriter(const TablePlan& plan, std::string& text) : PagedWriter(plan, text) {
    if (const Natural length = plan.cycle ? plan.cycle->period.length : 0;
        length > 1 && length <= widest_fold) {
      width_ = clamp_to_word(length * (length < 4 ? 12 / length : 1));
    }
    header() = {"heap"};
    for (std::size_t i = 0; i < width_ && plan.options.values; ++i) {
      header().push_back(fmt::format("+{} ", i));
    }
    header().emplace_back("player to move");
  }

  void add(const Row& row) override {
    const std::size_t place = clamp_to_word(row.heaps[0] % width_);
    if (place == 0 || !started_) {
      started_ = true;
      new_line((row.heaps[0] - place).to_string());
      line().resize(header().size());
      line().back().assign(place, ' ');
    }
    if (row.value) line()[place + 1] = row.value->to_string() + (is_exception(row) ? "*" : " ");
    line().back() += outcome_letter(row);
    has_draw_ = has_draw_ || row.winner == Winner::draw;
  }

  void finish() override {
    end_page();
    text_ += fmt::format("\n{}W: the player to move wins. L: the player to move loses.\n",
                         plan_.options.values ? "The numbers are Grundy values. "
                         : has_draw_          ? "D: a draw. "
                                              : "");
    if (!plan_.cycle) return;
    const Period* period = &plan_.cycle->period;
    text_ += fmt::format("Proved: {}.{}\n",
                         period_words(period->preperiod, period->length, period->saltus),
                         marked_ ? " * marks a value that departs from it." : "");
  }

 private:
  bool is_exception(const Row& row) {
    if (!plan_.cycle || plan_.cycle->values.empty()) return false;
    const Period& period = plan_.cycle->period;
    if (row.heaps[0] >= period.preperiod) return false;
    const Natural rounds = (period.preperiod - row.heaps[0] - 1) / period.length + 1;
    const Natural& later =
        plan_.cycle->values[clamp_to_word(row.heaps[0] + rounds * period.length)];
    const bool departs = later != *row.value + rounds * period.saltus;
    marked_ = marked_ || departs;
    return departs;
  }

  std::size_t width_ = 10;
  bool started_ = false;
  bool has_draw_ = false;
  bool marked_ = false;
};

class GridWriter final : public PagedWriter {
 public:
  GridWriter(const TablePlan& plan, std::string& text) : PagedWriter(plan, text) {
    header() = {fmt::format("{}\\{}", plan.game->notation->columns()[0],
                            plan.game->notation->columns()[1])};
    for (Natural b = plan.ranges[1].first; b <= plan.ranges[1].last; b = b + 1) {
      header().push_back(b.to_string());
    }
  }

  void add(const Row& row) override {
    has_draw_ = has_draw_ || row.winner == Winner::draw;
    if (row.heaps[1] == plan_.ranges[1].first) new_line(row.heaps[0].to_string());
    line().push_back(row.value && *row.value != 0  ? row.value->to_string()
                     : row.winner == Winner::draw  ? "D"
                     : row.winner == Winner::first ? "."
                                                   : "L");
  }

  void finish() override {
    end_page();
    text_ += fmt::format("\nL: the player to move loses. {}\n",
                         plan_.options.values ? "A number is the Grundy value of a win."
                         : has_draw_          ? "D: a draw. A point is a win."
                                              : "A point is a win.");
  }

 private:
  bool has_draw_ = false;
};

class RowWriter final : public PagedWriter {
 public:
  RowWriter(const TablePlan& plan, std::string& text) : PagedWriter(plan, text) {
    header() = plan.game->notation->columns();
    if (plan.options.values) header().emplace_back("value");
    header().emplace_back("winner");
    if (plan.options.length) header().emplace_back("moves left");
  }

  void add(const Row& row) override {
    new_line("");
    line() = state_cells(row.heaps);
    if (row.value) line().push_back(row.value->to_string());
    line().emplace_back(winner_word(row.winner));
    if (row.length) line().push_back(row.length->to_string());
  }
};

}  // namespace

std::unique_ptr<TableWriter> text_writer(const TablePlan& plan, std::string& text) {
  const std::vector<Range>& ranges = plan.ranges;
  const bool is_plain = !plan.options.length && !plan.filter && !plan.options.heaps;
  if (is_plain && ranges.size() == 1) {
    return std::make_unique<FoldedWriter>(plan, text);
  }
  if (is_plain && ranges.size() == 2 && ranges[1].last - ranges[1].first <= widest_fold) {
    return std::make_unique<GridWriter>(plan, text);
  }
  return std::make_unique<RowWriter>(plan, text);
}

}  // namespace nimber
