// The edges of a graph in Graphviz's DOT language. Attributes are only for drawing, so they are
// left out. Subgraphs and chains of edges are refused.
#include "read/reading.hpp"
#include "read/spellings.hpp"

namespace nimber {

bool opens_dot(Scanner& scanner) {
  if (!scanner.form().has_edges) return false;
  constexpr std::size_t longest_opening = 200;
  std::string text = lower_case(trimmed(scanner.glance(longest_opening)));
  if (text.starts_with("strict ")) text.erase(0, 7);
  if (!text.starts_with("digraph") && !text.starts_with("graph")) return false;
  if (contains(text, "{")) return text.find('{') < text.find('=');
  // The brace may open the next line.
  const std::size_t line_end = scanner.glance(longest_opening).size();
  return scanner.peek(scanner.past_spaces(line_end, 2 * longest_opening)) == '{';
}

void read_dot(const Reading& reading) {
  using Token = Scanner::Token;
  Scanner& scanner = reading.scanner;
  std::string statement;
  const auto end_statement = [&] {
    if (contains(statement, "-")) {
      reading.gatherer.add_cell(statement);
    } else if (reading.form().has_board()) {
      // A vertex by itself matters only in Node Kayles, the one game with both edges and a board.
      // There it is the same as a vertex with a loop.
      for (const std::string_view vertex : cells_of(statement, ' ')) {
        reading.gatherer.add_cell(fmt::format("{0}-{0}", vertex));
      }
    }
    reading.gatherer.end_record();
    statement.clear();
  };
  while (!contains(scanner.rest_of_line(), "{")) {
    scanner.skip_line();
    scanner.end_line();
    scanner.begin_line();
  }
  scanner.take(scanner.rest_of_line().find('{') + 1);
  for (Token token = scanner.ahead(); token != Token::close; token = scanner.ahead()) {
    if (token != Token::field || scanner.last_gap() == ';') end_statement();
    if (token == Token::end || scanner.peek() == '{' || scanner.glance(2) == "/*" ||
        statement.size() > Cursor::reach) {
      throw scanner.error(
          "this is no plain DOT: write one edge a statement, with no subgraph or /* comment, and "
          "then }");
    }
    if (token == Token::name || token == Token::line_end) scanner.next();
    if (token == Token::name || token == Token::open) scanner.take_value();
    if (token != Token::field) continue;
    const std::string_view field = scanner.take_field();
    const std::string_view word = field.substr(0, field.find("//"));
    if (!word.empty() && !is_listed(word, {"graph", "node", "edge"})) statement.append(word) += ' ';
    if (word != field) scanner.skip_line();
  }
  end_statement();
  scanner.next();
  while (scanner.ahead() == Token::line_end || scanner.glance(2) == "//") {
    scanner.skip_line();
    scanner.end_line();
  }
  if (scanner.ahead() != Token::end) throw scanner.error("the graph has ended: take this out");
  if (reading.by_lines) reading.gatherer.end(reading.game);
}

}  // namespace nimber
