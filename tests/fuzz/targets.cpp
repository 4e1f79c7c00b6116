#include "fuzz/targets.hpp"

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <map>

#include <nimber/context.hpp>

#include "api/shell.hpp"
#include "core/text.hpp"
#include "play/match.hpp"
#include "play/move_code.hpp"
#include "read/input.hpp"
#include "sequence/code.hpp"
#include "solve/fold.hpp"

namespace nimber::fuzz {
namespace {

Budget small() { return {.seconds = 0.01, .bytes = 1 << 24, .threads = 1}; }

void require(bool condition, const char* promise) {
  if (!condition) throw std::logic_error(promise);
}

/// An Error means that the input was refused, which is no fault. But what nimber wrote itself must
/// never be refused.
template <class Read>
auto read_back(const std::string& written, Read read) {
  try {
    return read(written);
  } catch (const Error& error) {
    throw std::logic_error(fmt::format("{} does not parse back: {}", written, error.what()));
  }
}

Position reparsed(const Position& position) {
  return read_back(to_string(position),
                   [](const std::string& text) { return parse_position(text); });
}

void position(std::string_view text) {
  const Position position = parse_position(text);
  require(to_string(reparsed(position)) == to_string(position), "a position parses back");
  explain(position, text.size() % 2 == 0 ? Play::normal : Play::misere, small());
}

void number(std::string_view text) {
  const auto read = [](const std::string& digits) { return Natural(digits); };
  require(read_back(Natural(text).to_string(), read) == Natural(text), "a number parses back");
}

void code(std::string_view text) {
  if (!looks_like_code(text)) throw Error("not meant as a code");
  const auto read = [](const std::string& written) { return Code(written); };
  require(read_back(Code(text).text(), read).digits() == Code(text).digits(), "a code parses back");
  period(parse_game(text), {.max_heap = 200}, small());
}

void rule(std::string_view text) {
  const Game game = parse_game(text);
  const StateKind* list = Access::definition(game)->notation->list_kind();
  State numbers{0, 1, 2, 3, 9, 20};
  for (Natural& number : numbers) {
    if (list == nullptr || !list->is_word()) break;
    number = Word{list->letters[clamp_to_word(number) % list->letters.size()]};
  }
  const Position position = make_position(game, numbers);
  const Position written = reparsed(position);
  const Answer answer = solve(position, {}, small());
  const Answer again = solve(written, {}, small());
  require(!answer.value || !again.value || answer.value == again.value, "a rule parses back");
  Context learnt(small());
  if (list != nullptr) {
    for (const Move& move : answer.moves) {
      const std::string left = game.name() + " " + move.name;
      require(to_string(learnt.play(position, move)) == left, "a move is what its part becomes");
      read_back(left, [](const std::string& text) { return parse_position(text); });
    }
    return;
  }
  require(!contains(learnt.prove(position.game(0)).reason, "fault in nimber"),
          "a proof passes its guard");
  const Answer proved = learnt.solve(position);
  require(!answer.value || !proved.value || answer.value == proved.value,
          "a proof agrees with the search");
}

/// A line for the position, and one for each move, as a link holds it.
void linked_game(std::string_view text) {
  const std::vector<std::string_view> lines = split(text, '\n');
  Match match(parse_position(lines.at(0)), Play::normal, Seats::two_people, small());
  for (const std::string_view move : std::span(lines).subspan(1)) {
    match.play(coded_move(match.position(), move));
  }
  for (std::size_t term = 1; term <= match.position().terms(); ++term) {
    match.sketch(term);
  }
  for (const Move& move : match.moves(3).list) {
    match.text_to_type(move);
    const Move back = read_back(move_code(move), [&](const std::string& code) {
      return coded_move(match.position(), code);
    });
    require(back.to == move.to && back.name == move.name, "a move parses back");
  }
}

struct Sink final : HeapSink {
  void begin(const GamePtr& game) override { fold.begin(game); }
  void add(std::span<Word> heaps) override { fold.add(heaps); }
  void add(const Natural& heap) override { fold.add(heap); }
  bool takes_runs() const override { return fold.takes_runs(); }
  void add_runs(const Runs& runs) override { fold.add_runs(runs); }
  void end_part() override { fold.end_part(); }
  void set(const std::function<State(Meter&)>& read) override { fold.set(read); }
  void end(const GamePtr& game) override { fold.end(game); }
  void fail(const Error& /*error*/) override {}
  void note(const std::string& /*text*/) override {}

  Solver solver{small()};
  Fold fold{solver, {{.moves = 0}, false}, true};
};

/// A line for the layout, "columns A,B" or "start RULE", a line for the game, and then the input.
void layout(std::string_view text) {
  const auto line = [&] {
    const std::string_view first = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), first.size() + 1));
    return std::string(first);
  };
  InputPlan plan;
  plan.layout = line();
  plan.game = line();
  plan.budget = small();
  if (plan.layout.starts_with("columns ")) {
    plan.columns = std::exchange(plan.layout, "lines").substr(8);
  }
  if (plan.layout.starts_with("start ")) plan.start = std::exchange(plan.layout, "lines").substr(6);
  Sink sink;
  read_positions(Source(text), plan, sink);
}

void result_table(std::string_view bytes) {
  const FormulaReport report = formula_of_table(bytes, bytes.size() % 2 == 0, small());
  require(report.status != ProofReport::Status::proved, "a table alone proves nothing");
}

void checkpoint(std::string_view bytes) {
  struct Scratch {
    std::string path =
        std::filesystem::temp_directory_path() / ("nimber-" + std::to_string(getpid()));
    ~Scratch() { unlink(path.c_str()); }
  } const scratch;
  std::ofstream(scratch.path, std::ios::binary) << bytes;
  period(parse_game("officers"), {300, scratch.path}, small());
}

}  // namespace

bool run(std::string_view target, std::string_view bytes) {
  static const std::map<std::string_view, void (*)(std::string_view)> targets{
      {"position", position}, {"number", number},     {"code", code},
      {"rule", rule},         {"layout", layout},     {"checkpoint", checkpoint},
      {"link", linked_game},  {"table", result_table}};
  try {
    targets.at(target)(bytes);
    return true;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace nimber::fuzz
