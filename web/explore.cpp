// The replies for Explore: a game's table, and what can be proved of it.
#include "replies.hpp"

namespace nimber::web {
namespace {

constexpr std::size_t longest_strip = 240;
constexpr std::size_t most_losing_bytes = 2'000'000;

Game game_asked(Request& request) { return game_of(request.line().arguments, request); }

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
                       {"outcome", std::string(1, "WL?D"[static_cast<int>(row.winner)])},
                       {"value", row.value ? brief(*row.value) : ""}});
    }
    lost += row.winner == Winner::second ? 1 : 0;
    if (listed == lost || losing.size() > most_losing_bytes) return;
    losing += (listed++ == 0 ? "" : ", ") + state_text(row.heaps);
  };
  const TableView view =
      table_view(game, arguments, request.field("heaps"), "svg", request.line().budget, add);
  if (rows == 0 && view.shortfall) throw OutOfBudget(*view.shortfall);
  request.fell_short(view.shortfall);

  const char* noun = single ? "heap" : game.state_size() == 2 ? "pair" : "state";
  if (view.shortfall) {
    request.note(fmt::format("only the first {} could be done: {}", counted(rows, noun),
                             view.shortfall->what()));
  }
  return {{"rules", game_text(game, arguments.play())},
          {"noun", noun},
          {"rows", rows},
          {"strip", strip},
          {"lost", lost},
          {"listed", listed},
          {"losing", losing},
          {"svg", view.text},
          {"hasValues", has_values},
          {"canProve", can_prove(game)}};
}

Json table_reply(Request& request) {
  const TableView view =
      table_view(game_asked(request), request.line().arguments, request.field("heaps"),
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
  Json lines = Json::array();
  if (single && arguments.misere) {
    lines.push_back("There is no period of Grundy values to give, as misère play has none.");
  }
  try {
    if (can_prove(game) && (is_a_rule(game) || arguments.misere)) {
      bool is_settled = false;
      lines.push_back(timed(request, budget, [&] {
        const PatternView proof = proof_view(game, arguments, budget);
        is_settled = proof.is_settled;
        return proof;
      }));
      if (is_settled) return lines;
    }
    if (single && !arguments.misere) {
      lines.push_back(timed(request, budget, [&] { return period_view(game, budget); }));
    }
  } catch (const Error&) {
    // The fault is in a state beyond those that were asked for.
    lines.push_back("No pattern is known for all sizes.");
  }
  return lines;
}

Json formula_reply(Request& request) {
  Arguments arguments = request.line().arguments;
  (request.field("claim") == "value" ? arguments.value : arguments.lost) = request.field("formula");
  const Budget& budget = request.line().budget;
  return timed(request, budget, [&] { return proof_view(game_asked(request), arguments, budget); });
}

}  // namespace nimber::web
