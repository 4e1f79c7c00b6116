// The replies for Explore: a game's table, and what can be proved of it.
#include "replies.hpp"

namespace nimber::web {
namespace {

constexpr std::size_t longest_strip = 240;
constexpr std::size_t most_losing_bytes = 2'000'000;

Game game_asked(Request& request) { return game_of(request.line().arguments, request); }

/// Reads a range, or its upper end alone.
Range range_in(const std::string& text, const Natural& least) {
  Range range = parse_range(as_typed(text));
  if (!range_ends(as_typed(text))) range.first = std::min(least, range.last);
  return range;
}

/// An empty field gets a size that suits the game: lists become as long as a page has room for.
TableExtent extent_asked(Request& request, const StateKind& kind) {
  constexpr Word most_lists = 1500;
  constexpr Word longest = 8;
  const auto field_or = [&](const char* name, const std::string& otherwise) {
    return trimmed(request.field(name)).empty() ? otherwise : request.field(name);
  };
  const Range sizes =
      kind.has_list() ? range_in(field_or("heaps", "6"), 1) : range_in(field_or("heaps", "41"), 0);
  if (!kind.has_list()) return {sizes, {}};
  const Natural choices = kind.is_word() ? kind.letters.size() : sizes.last - sizes.first + 1;
  Word length = 2;
  while (length < longest && power(choices, kind.numbers + length + 1) <= most_lists) ++length;
  return {sizes, range_in(field_or("length", std::to_string(length)), 1)};
}

const char* noun_for(const StateKind& kind) {
  if (kind.has_list()) {
    return kind.is_word() ? "word" : kind.numbers != 0 ? "state" : kind.is_bag() ? "bag" : "row";
  }
  return kind.numbers == 1 ? "heap" : kind.numbers == 2 ? "pair" : "state";
}

std::string extent_text(const StateKind& kind, const TableExtent& extent) {
  const auto from_to = [](const Range& range) {
    return fmt::format("{} to {}", brief(range.first), brief(range.last));
  };
  if (!kind.has_list()) return "";
  return kind.is_word() ? fmt::format("These are the words of {} letters.", from_to(extent.lengths))
                        : fmt::format("These have {} numbers, each from {}.",
                                      from_to(extent.lengths), from_to(extent.sizes));
}

std::string listed_text(const StateKind& kind, Numbers state) {
  const bool needs_brackets = kind.has_list() && !kind.is_word() && !state.empty();
  return needs_brackets ? "(" + kind.brief_text(state) + ")" : kind.brief_text(state);
}

/// Notes whether the work gave up for want of time.
template <class Work>
std::string timed(Request& request, const Budget& budget, Work work) {
  const auto start = Meter::Clock::now();
  const PatternView view = work();
  const std::chrono::duration<double> spent = Meter::Clock::now() - start;
  request.needs_time = !view.is_settled && budget.seconds > 0 && spent.count() > budget.seconds / 2;
  return view.text;
}

}  // namespace

Json plot_reply(Request& request) {
  const Game game = game_asked(request);
  const Arguments& arguments = request.line().arguments;
  const StateKind kind = state_kind_of(game);
  const TableExtent extent = extent_asked(request, kind);
  const bool single = game.state_size() == 1;
  Json strip = Json::array();
  std::string losing;
  Word rows = 0;
  Word lost = 0;
  Word listed = 0;
  bool has_values = false;
  const auto add = [&](const Row& row) {
    has_values = single && row.value;
    if (++rows <= longest_strip && single) {
      strip.push_back({{"heap", brief(row.heaps[0])},
                       {"outcome", row.winner == Winner::first    ? "W"
                                   : row.winner == Winner::second ? "L"
                                                                  : "D"},
                       {"value", row.value ? brief(*row.value) : ""}});
    }
    lost += row.winner == Winner::second ? 1 : 0;
    if (listed == lost || losing.size() > most_losing_bytes) return;
    losing += (listed++ == 0 ? "" : ", ") + listed_text(kind, row.heaps);
  };
  const TableView view = table_view(game, arguments, extent, "svg", request.line().budget, add);
  if (rows == 0 && view.shortfall) throw OutOfBudget(*view.shortfall);
  request.fell_short(view.shortfall);

  const char* noun = noun_for(kind);
  if (view.shortfall) {
    request.note(fmt::format("only the first {} could be done: {}", counted(rows, noun),
                             view.shortfall->what()));
  }
  const std::string rules = game_text(game, arguments.play());
  // In normal play the page's own labels speak of values, so that word needs its definition too.
  const char* offer_of_values = arguments.misere ? "" : " The Grundy value is";
  return {{"rules", rules},
          {"definitions", definitions_in(rules + offer_of_values)},
          {"extent", extent_text(kind, extent)},
          {"isOnLists", kind.has_list()},
          {"noun", noun},
          {"rows", rows},
          {"strip", strip},
          {"lost", lost},
          {"listed", listed},
          {"losing", losing},
          {"svg", view.text},
          {"hasValues", has_values},
          {"names", join(formula_names(game), ", ")}};
}

Json table_reply(Request& request) {
  const Game game = game_asked(request);
  const TableView view =
      table_view(game, request.line().arguments, extent_asked(request, state_kind_of(game)),
                 request.field("format"), request.line().budget);
  if (view.shortfall) throw OutOfBudget(*view.shortfall);  // a file must not stop short in silence
  return view.text;
}

Json pattern_reply(Request& request) {
  const Game game = game_asked(request);
  const Arguments& arguments = request.line().arguments;
  Budget budget = request.line().budget;
  budget.seconds /= 5;  // nobody asked for it in particular
  const bool single = can_prove(game) && game.state_size() == 1;
  std::vector<std::string> lines;
  const auto reply = [&]() -> Json {
    return {{"lines", lines}, {"definitions", definitions_in(join(lines, " "))}};
  };
  if (single && arguments.misere) {
    lines.emplace_back("There is no period of Grundy values to give, as misère play has none.");
  }
  try {
    if (can_prove(game) && (is_a_rule(game) || arguments.misere)) {
      bool is_settled = false;
      lines.push_back(timed(request, budget, [&] {
        const PatternView proof = proof_view(game, arguments, budget);
        is_settled = proof.is_settled;
        return proof;
      }));
      if (is_settled) return reply();
    }
    if (single && !arguments.misere) {
      lines.push_back(timed(request, budget, [&] { return period_view(game, budget); }));
    }
  } catch (const Error&) {
    // The fault is in a state beyond those that were asked for.
    lines.emplace_back("No pattern is known for all sizes.");
  }
  return reply();
}

Json formula_reply(Request& request) {
  const bool of_value = request.field("of") == "value";
  const Arguments& arguments = request.line().arguments;
  Budget budget = request.line().budget;
  if (!arguments.time_limit) budget.seconds *= 3;  // This search is much slower in a browser.
  const auto [report, shortfall] = formula_view(game_asked(request), arguments, of_value, budget);
  request.fell_short(shortfall);
  const bool is_proved = report.status == ProofReport::Status::proved;
  return {{"status", report.formula.empty() ? "unknown"
                     : is_proved            ? "proved"
                                            : "apparent"},
          {"formula", report.formula},
          {"statement", report.statement},
          {"reason", report.reason},
          {"python", report.python},
          {"definitions", definitions_in(report.statement)},
          {"mayHaveValues", !arguments.misere}};
}

Json verdict_reply(Request& request) {
  Arguments arguments = request.line().arguments;
  (request.field("claim") == "value" ? arguments.value : arguments.lost) = request.field("formula");
  const Budget& budget = request.line().budget;
  return timed(request, budget, [&] { return proof_view(game_asked(request), arguments, budget); });
}

}  // namespace nimber::web
