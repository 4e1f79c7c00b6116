// The edges of a graph in Graphviz's DOT language. Attributes are only for drawing, so they are
// left out. Subgraphs and chains of edges are refused.
#include "read/reading.hpp"
#include "read/spellings.hpp"

namespace nimber {

void read_dot(const Reading& reading) {
  using Token = Scanner::Token;
  Scanner& scanner = reading.scanner;
  std::string statement;
  const auto end_statement = [&] {
    // A vertex by itself matters only in Node Kayles, where it is the same as one with a loop.
    const bool is_vertex = is_digits(trimmed(statement));
    if (!statement.empty() && (!is_vertex || reading.form().has_board())) {
      reading.position.add_cell(is_vertex ? statement + "- " + statement : statement);
      reading.position.end_record();
    }
    statement.clear();
  };
  scanner.take(scanner.rest_of_line().find('{') + 1);
  for (Token token = scanner.ahead(); token != Token::close; token = scanner.ahead()) {
    if (token != Token::field || scanner.last_gap() == ';') end_statement();
    if (token == Token::end || scanner.peek() == '{' || statement.size() > Cursor::reach) {
      throw scanner.error("this is no plain DOT: write one edge a statement, and then }");
    }
    if (token == Token::name || token == Token::line_end) scanner.next();
    if (token == Token::name || token == Token::open) scanner.take_value();
    if (token != Token::field) continue;
    const std::string_view word = scanner.take_field();
    if (word.starts_with("//")) {
      scanner.skip_line();
    } else if (!is_listed(word, {"graph", "node", "edge"})) {
      statement.append(word) += ' ';
    }
  }
  end_statement();
  while (scanner.ahead() == Token::close || scanner.ahead() == Token::line_end) scanner.next();
  if (scanner.ahead() != Token::end) throw scanner.error("the graph has ended: take this out");
  if (reading.by_lines) reading.position.end(reading.game);
}

}  // namespace nimber
