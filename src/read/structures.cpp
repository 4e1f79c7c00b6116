// Positions of games on boards, edges and coins: a line each, or all lines as one.
#include "core/text.hpp"
#include "games/structures/words.hpp"
#include "read/input.hpp"

namespace nimber {

void end_structure(HeapSink& sink, const GamePtr& game, std::string& text, Word line) {
  const auto lines = static_cast<Word>(std::count(text.begin(), text.end(), '\n'));
  try {
    sink.set(game->named->read(std::exchange(text, {}), true));
  } catch (const Error& error) {
    if (error.kind != Error::Kind::input) throw;
    return sink.fail(error_at(
        error.line != 0 && line > lines ? line - lines + error.line - 1 : line, 1, error.what()));
  }
  end_position(sink, line, [&] { return game; });
}

Word read_structures(const Reading& reading) {
  if (!reading.columns.empty()) {
    refuse("{} is not read from columns: leave them out, and pick fields with a template",
           reading.game->title);
  }
  Scanner& scanner = reading.scanner;
  Word positions = 0;
  std::string text;
  for (bool more = true; more;) {
    scanner.begin_line();
    for (std::string_view piece; !(piece = scanner.rest_of_line()).empty();) {
      text += scanner.take(piece.size());
      if (text.size() > most_structure_bytes) {
        throw scanner.error("a position may have 64 MB of text, which is the limit");
      }
    }
    const Word line = scanner.line();
    more = scanner.end_line();
    if (more && !reading.by_lines) {
      text += '\n';
    } else if (is_blank(text)) {
      text.clear();
    } else {
      reading.sink.begin(reading.game);
      end_structure(reading.sink, reading.game, text, line);
      ++positions;
    }
  }
  return positions;
}

}  // namespace nimber
