#include "read/input.hpp"

#include <array>

#include "core/text.hpp"
#include "games/catalogue.hpp"
#include "read/template_reader.hpp"

namespace nimber {
namespace {

using Token = Scanner::Token;

class PlainReader {
 public:
  PlainReader(Scanner& scanner, GamePtr game, HeapSink& sink)
      : scanner_(scanner), game_(std::move(game)), sink_(sink) {}

  /// These return the number of positions, good or bad.
  Word lines() {
    Word positions = 0;
    for (Token token = Token::line_end; token != Token::end;) {
      try {
        token = read_position(false);
        if (!found_) continue;
        end_position(sink_, scanner_.line(), [&] { return game_; });
      } catch (const Error& error) {
        if (error.kind != Error::Kind::input) throw;
        sink_.fail(error);
        scanner_.skip_line();
        token = scanner_.next();
      }
      ++positions;
    }
    return positions;
  }

  Word all() {
    read_position(true);
    if (found_) sink_.end(game_);
    return found_ ? 1 : 0;
  }

 private:
  Token read_position(bool across_lines) {
    sink_.begin(game_);
    found_ = false;
    while (true) {
      const std::size_t count = scanner_.read_plain(heaps_, across_lines);
      sink_.add(std::span(heaps_).first(count));
      found_ = found_ || count != 0;
      if (count > 64) continue;  // after fewer, the fast path has most likely met something else
      const Token token = scanner_.next();
      if (token == Token::number) sink_.add(scanner_.number());
      found_ = found_ || token == Token::number || scanner_.had_brackets();
      if (token == Token::end || (token == Token::line_end && !across_lines)) return token;
    }
  }

  Scanner& scanner_;
  GamePtr game_;
  HeapSink& sink_;
  bool found_ = false;
  std::array<Word, 512> heaps_{};
};

Word read_by_layout(Scanner& scanner, const InputPlan& plan, HeapSink& sink) {
  const std::string name = lower_case(plan.layout);
  if (name != "lines" && name != "all") {
    return read_by_template(scanner, Layout(name == "contest" ? "T { N heap*N }" : plan.layout),
                            plan, sink);
  }
  PlainReader reader(scanner, read_game(plan.game, plan.names), sink);
  return name == "all" ? reader.all() : reader.lines();
}

}  // namespace

void read_positions(Source source, const InputPlan& plan, HeapSink& sink) {
  Scanner scanner(std::move(source), [&](const std::string& note) { sink.note(note); });
  if (read_by_layout(scanner, plan, sink) == 0) {
    refuse(
        "the input holds no position: give heaps there, or on the command line, as in 'nimber 3 4 "
        "5'");
  }
}

}  // namespace nimber
