#include "write/table.hpp"

#include <filesystem>

#include "write/prose.hpp"
#include "write/table_writer.hpp"

namespace nimber {
namespace {

std::vector<std::string> format_names() {
  return {"text", "values", "outcomes", "losing", "csv", "json", "bfile", "summary", "svg"};
}

/// The formats for programs that are one item, or one line, a row.
class ListWriter final : public TableWriter {
 public:
  ListWriter(const TablePlan& plan, std::string& text)
      : TableWriter(plan, text), kind_(plan.format[0]) {}

  void add(const Row& row) override {
    if (kind_ == 'o') text_ += plan_.letters[side_of(row.winner)];
    if (kind_ == 'v') text_.append(started_ ? "," : "").append(row.value->to_string());
    if (kind_ == 'l' && row.winner == Winner::second) {
      text_.append(list_ != nullptr ? list_->text_of(row.heaps) : join(row.heaps, " ")) += '\n';
    }
    if (kind_ == 'b') {
      text_.append(row.heaps[0].to_string()).append(" ").append(row.value->to_string()) += '\n';
    }
    started_ = true;
  }
  void finish() override {
    if (started_ && (kind_ == 'o' || kind_ == 'v')) text_ += '\n';
  }

 private:
  char kind_;  // the first letter of the format
  bool started_ = false;
};

/// CSV and JSON Lines. Only a word can need escaping, and it has no quote or control character.
class RecordWriter final : public TableWriter {
 public:
  RecordWriter(const TablePlan& plan, std::string& text)
      : TableWriter(plan, text), json_(plan.format == "json") {
    const std::vector<std::string> fixed{"value", "winner", "length"};
    for (std::string name : plan.game->notation->columns()) {
      while (std::count(fixed.begin(), fixed.end(), name) + has_item(names_, name)) name += '_';
      names_.push_back(name);
    }
    names_.insert(names_.end(), fixed.begin(), fixed.end() - (plan.options.length ? 0 : 1));
    if (!json_) text_.append(join(names_, ",")) += '\n';
  }

  void add(const Row& row) override {
    column_ = 0;
    if (list_ == nullptr) {
      for (const Natural& heap : row.heaps) cell(heap.to_string());
    } else {
      for (const std::string& text : state_cells(row.heaps)) cell(escaped(text), true);
    }
    cell(row.value ? row.value->to_string() : "");
    cell(winner_word(row.winner));
    if (row.length) cell(row.length->to_string());
    text_ += json_ ? "}\n" : "\n";
  }

 private:
  /// Turns the text of a list into its cell. A word loses any quotes, unless CSV needs them.
  std::string escaped(std::string_view text) const {
    const bool is_quoted = text.starts_with('"');
    if (is_quoted) text = text.substr(1, text.size() - 2);
    if (!json_) {
      const bool needs_quotes = contains(text, ",") || (is_quoted && text != "+");
      return needs_quotes ? fmt::format("\"{}\"", text) : std::string(text);
    }
    return join(split(text, '\\'), "\\\\");
  }

  /// An empty cell is null in JSON, unless it is text.
  void cell(std::string_view content, bool is_text = false) {
    const bool is_null = content.empty() && !is_text;
    text_ += column_ != 0 ? "," : json_ ? "{" : "";
    const char* mark = json_ && !is_null ? "\"" : "";
    if (json_) text_.append("\"").append(names_[column_]).append(is_null ? "\":null" : "\":");
    text_.append(mark).append(content).append(mark);
    ++column_;
  }

  bool json_;
  std::vector<std::string> names_;
  std::size_t column_ = 0;
};

class SummaryWriter final : public TableWriter {
 public:
  using TableWriter::TableWriter;

  void add(const Row& row) override {
    if (row.value && (rows_ == 0 || *row.value > largest_)) {
      largest_ = *row.value;
      largest_at_ = row.heaps;
    }
    if (row.winner == Winner::second) {
      ++losing_;
      last_losing_ = row.heaps;
    }
    ++rows_;
    const Word entry = row.value                     ? clamp_to_word(*row.value & largest_word)
                       : row.winner == Winner::first ? 1
                                                     : 0;
    checksum_ = (checksum_ ^ entry) * 0x100000001B3;
  }

  void finish() override {
    const char* noun = plan_.game->width() == 1 ? "heaps" : "states";
    text_ += rule_text(*plan_.game, plan_.options.play);
    text_ += fmt::format("Number of {}: {}\n", noun, rows_);
    const auto named = [&](Numbers state) {
      return list_ != nullptr ? list_->brief_text(state) : brief(state);
    };
    if (largest_at_) {
      text_ +=
          fmt::format("Largest value: {}, first at {}\n", brief(largest_), named(*largest_at_));
    }
    text_ += fmt::format("Losing {}: {}{}\n", noun, losing_,
                         losing_ == 0 ? "" : ", the last at " + named(last_losing_));
    text_ += fmt::format("Checksum: {:016x}\n", checksum_);
  }

 private:
  Word rows_ = 0;
  Word losing_ = 0;
  Word checksum_ = 0xCBF29CE484222325;  // FNV-1a, a word at a time
  Natural largest_;
  std::optional<State> largest_at_;
  State last_losing_;
};

std::unique_ptr<TableWriter> make_writer(const TablePlan& plan, std::string& text) {
  if (plan.format == "text") return text_writer(plan, text);
  if (plan.format == "svg") return svg_writer(plan, text);
  if (plan.format == "summary") return std::make_unique<SummaryWriter>(plan, text);
  if (plan.format == "csv" || plan.format == "json") {
    return std::make_unique<RecordWriter>(plan, text);
  }
  return std::make_unique<ListWriter>(plan, text);
}

bool needs_values(const TablePlan& plan) {
  if (plan.options.play == Play::misere || plan.format == "outcomes" || plan.format == "losing") {
    return false;
  }
  // A large grid shows only who wins, which a theorem may give where values would take a long
  // search.
  return plan.format != "svg" || plan.ranges.size() == 1 ||
         std::max(plan.ranges[0].last, plan.ranges[1].last) <= 128;
}

}  // namespace

std::string format_for_file(std::string_view path) {
  std::string extension = lower_case(std::filesystem::path(path).extension().string()).erase(0, 1);
  if (extension == "txt" || extension.empty()) return "text";
  if (extension == "jsonl" || extension == "ndjson") return "json";
  const auto names = format_names();
  if (has_item(names, extension)) return extension;
  refuse(
      "the name {} does not tell the format: end it in .txt, .csv, .json or .svg, or add --format",
      quote(path));
}

void check_plan(const TablePlan& plan) {
  const std::string& format = plan.format;
  const auto names = format_names();
  if (!has_item(names, format)) {
    refuse("{} is not a format.{} Write one of: {}", quote(format), suggestion(format, names),
           join(names, ", "));
  }
  check_table(*plan.game, plan.ranges, plan.options);
  if (plan.options.play == Play::misere && (format == "values" || format == "bfile")) {
    refuse("misère play has no Grundy values for --format {}: use outcomes, losing or csv", format);
  }
  if (plan.options.length && format != "text" && format != "csv" && format != "json") {
    refuse("--format {} has no place for --length: use text, csv or json", format);
  }
  if (plan.game->notation->list_kind() != nullptr && (format == "bfile" || format == "svg")) {
    refuse("--format {} cannot show rows, bags or words: use csv", format);
  }
  if (plan.ranges.size() > (format == "bfile" ? 1 : 2) && (format == "bfile" || format == "svg")) {
    refuse("--format {} cannot show states of {} numbers: use csv", format, plan.ranges.size());
  }
}

void write_table(Solver& solver, TablePlan plan, std::string& text,
                 const std::function<void()>& drain) {
  check_plan(plan);
  const bool may_draw = plan.may_draw();
  if (may_draw && (contains("values bfile summary svg", plan.format) ||
                   (plan.filter && plan.filter->needs_value))) {
    refuse(
        "where play may loop, a table has winners and no values: use the format text, outcomes, "
        "losing, csv or json");
  }
  plan.options.values = !may_draw && needs_values(plan);
  const bool folds =
      plan.format == "text" && !plan.filter && plan.options.values && plan.game->on_single_heaps();
  if (folds) plan.cycle = short_cycle(*plan.game, widest_fold);
  // The writer waits for the first row, so that an early error leaves no output.
  std::unique_ptr<TableWriter> writer;
  const auto add = [&](const Row& row) {
    if (!writer) writer = make_writer(plan, text);
    writer->add(row);
    if (text.size() >= 1 << 16) drain();
  };
  // Rows that a filter keeps may be far apart, so a page of them ends after some work without one.
  constexpr Word most_steps_without_a_row = 1 << 24;
  Word last_row_at = 0;
  const bool only_lost = plan.format == "losing";
  const auto add_if_kept = [&](const Row& row) {
    const Word now = solver.meter().worked();
    if (writer && now - last_row_at > most_steps_without_a_row) writer->end_page();
    // A list of the lost rows may skip the others, so its condition is never tried at those.
    if (only_lost && row.winner != Winner::second) return;
    if (plan.filter->keeps(row, solver.meter())) {
      last_row_at = now;
      add({row.heaps, row.winner, plan.options.values ? row.value : std::nullopt,
           plan.options.length ? row.length : std::nullopt});
    }
  };
  TableOptions asked = plan.options;
  asked.values = asked.values || (plan.filter && plan.filter->needs_value);
  asked.length = asked.length || (plan.filter && plan.filter->needs_length);
  try {
    const RowsWanted wanted{only_lost, plan.filter ? plan.filter->condition : std::nullopt};
    const auto period = plan.filter
                            ? solver.tabulate(plan.game, plan.ranges, asked, add_if_kept, wanted)
                            : solver.tabulate(plan.game, plan.ranges, asked, add, wanted);
    if (!writer) writer = make_writer(plan, text);
    if (folds && !plan.cycle && period) plan.cycle = {*period, {}};
  } catch (const Error&) {
    if (writer) writer->finish();
    throw;
  }
  writer->finish();
}

}  // namespace nimber
