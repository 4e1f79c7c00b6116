#include "core/numerals.hpp"
#include "games/catalogue.hpp"
#include "read/reading.hpp"
#include "read/spellings.hpp"

namespace nimber {
namespace {

void read_records(const Reading& reading) {
  reading.position.begin(reading.game);
  if (const auto header = read_titles(reading, Opening::header)) return read_rows(reading, *header);
  const bool is_dot = reading.form().has_edges && opens_dot(reading.scanner.rest_of_line());
  is_dot ? read_dot(reading) : read_lists(reading);
}

/// Returns the number of positions, good or bad.
Word read_by_layout(Scanner& scanner, const InputPlan& plan, HeapSink& sink) {
  const std::string name = lower_case(plan.layout);
  if (name != "lines" && name != "all") {
    if (!plan.columns.empty()) {
      refuse("a template picks its own fields: leave out the columns, and skip a field with _");
    }
    return read_by_template(scanner, name == "contest" ? "T { N heap*N }" : plan.layout, plan,
                            sink);
  }
  Meter meter(plan.budget);
  Gatherer position(scanner, sink, meter);
  Reading reading{scanner, position, sink, read_game(plan.game, plan.names, meter)};
  if (!reading.game->note.empty()) sink.note(reading.game->note);
  if (!plan.columns.empty()) reading.columns = split(plan.columns, ',');
  for (std::string_view& column : reading.columns) column = trimmed(column);
  reading.by_lines = name == "lines";
  scanner.expect(reading.game->notation->form());
  read_records(reading);
  // Rows and DOT leave it to here to end the one position of all lines.
  if (!reading.by_lines && position.size() != 0) position.end(reading.game);
  return position.positions();
}

/// Gives the fields of a whole file, for a game's setting rather than for a position.
std::string fields_of(std::string_view bytes, const Form& form, const Note& note, Meter& meter) {
  struct Notes final : HeapSink {
    explicit Notes(const Note& show) : show(show) {}
    void fail(const Error& error) override { throw BadInput(error.what()); }
    void note(const std::string& text) override { show(last = text); }
    const Note& show;
    std::string last;
  } notes(note);
  Scanner scanner(Source(bytes), true);
  scanner.expect(form);
  Gatherer position(scanner, notes, meter);
  read_records({scanner, position, notes});
  if (position.size() == 0 && !notes.last.empty()) refuse("it has words, but no number");
  return std::string(position.text());
}

}  // namespace

void read_positions(Source source, const InputPlan& plan, HeapSink& sink) {
  Scanner scanner(std::move(source), true);
  if (read_by_layout(scanner, plan, sink) == 0) {
    refuse(
        "the input holds no position: give one there, or on the command line, as in 'nimber 3 4 "
        "5'");
  }
}

std::string read_edge_file(std::string_view bytes, const Note& note, Meter& meter) {
  return fmt::format("{}[{}]", Fields::record_end,
                     fields_of(bytes, form_of("hackenbush"), note, meter));
}

std::string read_list(std::string_view bytes, const Note& note, Meter& meter) {
  const std::string fields = fields_of(bytes, {.is_on_heaps = false}, note, meter);
  std::string list;
  each_record({fields, 1}, meter, [&](Record record) {
    for (const std::string_view field : record) {
      const bool is_negative = field.starts_with("-");
      list.append(list.empty() ? "" : ",").append(is_negative ? "-" : "");
      list += range_ends(field) ? std::string(field)
                                : parse_saved_number(field.substr(is_negative ? 1 : 0)).to_string();
    }
  });
  return list;
}

}  // namespace nimber
