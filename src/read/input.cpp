#include "core/numerals.hpp"
#include "games/catalogue.hpp"
#include "games/start.hpp"
#include "read/reading.hpp"
#include "read/spellings.hpp"

namespace nimber {
namespace {

void read_records(const Reading& reading) {
  reading.gatherer.begin(reading.game);
  if (const auto header = read_titles(reading, Opening::header)) return read_rows(reading, *header);
  opens_dot(reading.scanner) ? read_dot(reading) : read_lists(reading);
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
  Gatherer gatherer(scanner, sink, meter);
  Reading reading{scanner, gatherer, sink,
                  with_start(read_game(plan.game, plan.names, meter), plan.start, plan.names)};
  if (!reading.game->note.empty()) sink.note(reading.game->note);
  if (!plan.columns.empty()) reading.columns = split(plan.columns, ',');
  for (std::string_view& column : reading.columns) column = trimmed(column);
  reading.by_lines = name == "lines";
  scanner.expect(reading.game->notation->form());
  read_records(reading);
  // Rows and DOT leave it to here to end the one position of all lines.
  if (!reading.by_lines && gatherer.size() != 0) gatherer.end(reading.game);
  return gatherer.positions();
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
  Gatherer gatherer(scanner, notes, meter);
  read_records({scanner, gatherer, notes});
  if (gatherer.size() == 0 && !notes.last.empty()) refuse("it has words, but no number");
  const Fields fields = gatherer.fields();
  return std::string(fields.first_line - 1, Fields::next_line).append(fields.text);
}

}  // namespace

void read_positions(Source source, const InputPlan& plan, HeapSink& sink) {
  Scanner scanner(std::move(source), true);
  if (read_by_layout(scanner, plan, sink) == 0) {
    if (plan.passes_for) refuse("the input holds nothing for the layout to read: give its numbers");
    refuse(
        "the input holds no position: give one there, or on the command line, as in 'nimber 3 4 "
        "5'");
  }
}

std::string read_edge_file(std::string_view bytes, const Note& note, Meter& meter) {
  const Form edges{.holds_numbers = false, .item_size = 2, .is_ordered = true, .has_edges = true};
  const std::string fields = fields_of(bytes, edges, note, meter);
  if (fields.empty()) note("there is no edge");
  // By the mark the game knows a file from typed edges, and the brackets keep it from being
  // trimmed.
  return fmt::format("{}[{}]", Fields::record_end, fields);
}

std::string read_list(std::string_view bytes, const Note& note, Meter& meter) {
  const std::string fields =
      fields_of(bytes, {.holds_numbers = false, .names = {"take"}}, note, meter);
  if (fields.empty()) refuse("there is no number: write some, as in 1,3,5..9");
  std::string list;
  each_record({fields, 1}, meter, [&](Record record) {
    for (const std::string_view field : record) {
      const bool is_negative = field.size() > 1 && field[0] == '-';
      list.append(list.empty() ? "" : ",").append(is_negative ? "-" : "");
      list += range_ends(field) ? std::string(field)
                                : parse_saved_number(field.substr(is_negative ? 1 : 0)).to_string();
    }
  });
  const auto first = plain_number(trimmed(fields.substr(0, fields.find(Fields::record_end))));
  if (first > 1U && first == Word(std::count(list.begin(), list.end(), ','))) {
    note("the first number is read as one of the list. If it counts the others, take it out");
  }
  return list;
}

}  // namespace nimber
