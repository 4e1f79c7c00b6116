#include "write/prose.hpp"

#include "core/numerals.hpp"
#include "explain/period_proof.hpp"

namespace nimber {
namespace {

std::string ending(Play play) {
  return play == Play::normal ? "The last move wins.\n" : "The last move loses (misère play).\n";
}

std::string term_text(const Term& term) {
  return fmt::format(
      "{} {}: {}.", term.game->title,
      term.brief_text(!term.game->notation->is_on_heaps() ? "with nothing left" : "with no heaps"),
      term.game->rule);
}

/// A name in the notation, such as take:1..3, keeps its case.
std::string opening(const Definition& game, const std::string& text) {
  return game.title == game.name ? text : capitalised(text);
}

std::string rare_text(const RareSummary& rare) {
  return fmt::format("{} rare, the last at {}, under the mask {:#b}{}.\n",
                     rare.count == 1 ? "1 heap is" : fmt::format("{} heaps are", rare.count),
                     rare.last, rare.mask,
                     rare.with_heap_parity ? " joined by the heap's parity" : "");
}

}  // namespace

const char* winner_word(Winner winner) {
  return std::array{"first", "second", "unknown", "draw"}.at(static_cast<std::size_t>(winner));
}

std::string rule_text(const Definition& game, Play play) {
  return opening(game, fmt::format("{}: {}. {}", game.title, game.rule, ending(play)));
}

std::string position_text(const Sum& sum, Play play) {
  if (sum.terms.size() == 1) {
    return opening(*sum.terms[0].game, term_text(sum.terms[0])) + " " + ending(play);
  }
  std::string text = "A sum of games: a turn is a move in any one part. " + ending(play);
  for (const Term& term : sum.terms) {
    text += fmt::format("  {}\n", opening(*term.game, term_text(term)));
  }
  return text;
}

std::string verdict(const Answer& answer) {
  if (answer.winner == Winner::unknown) {
    return fmt::format("The winner is unknown: {}.", answer.reason);
  }
  if (answer.winner == Winner::draw) return "It is a draw: with best play, the game never ends.";
  return fmt::format("The {} player wins.", winner_word(answer.winner));
}

std::string moves_text(const Solution& solution) {
  std::string text;
  const std::vector<std::string>& moves = solution.move_texts;
  if (solution.winner == Winner::second) {
    text += " The first player has no winning move.\n";
  } else if (moves.size() == 1 && !solution.more_moves) {
    text += fmt::format(" {}.\n", capitalised(moves[0]));
  } else if (moves.empty()) {
    text += solution.winner == Winner::first && !solution.more_moves ? " There is no move left.\n"
                                                                     : "\n";
  } else {
    text += solution.winner == Winner::draw ? " Moves that keep the draw:\n" : " Winning moves:\n";
    for (const std::string& move : moves) text += fmt::format("  {}.\n", capitalised(move));
    if (solution.more_moves) {
      text += solution.reason.empty() ? "  There are more.\n" : "  There may be more.\n";
    }
  }
  if (solution.length) {
    text += fmt::format("With best play, the game lasts {}.\n", counted(*solution.length, "move"));
  }
  return text;
}

std::string answer_line(const Solution& solution) {
  std::string line = winner_word(solution.winner);
  if (solution.length) line += " in " + counted(*solution.length, "move");
  if (!solution.choices.empty()) line += ": " + join(solution.move_texts, "; ");
  return line;
}

std::string single_heap_hint(const Sum& sum) {
  if (sum.terms.size() != 1 || sum.terms[0].game->name != "nim" || sum.terms[0].parts.size() != 1) {
    return "";
  }
  const Natural& size = sum.terms[0].parts[0][0];
  const std::string heap = size.word() ? size.to_string() : "HEAP";
  return fmt::format("If a move takes only 1 to 3 stones, ask for: take:1..3 {}\n", heap);
}

std::string period_words(const Natural& preperiod, const Natural& period, const Natural& saltus) {
  return fmt::format("period {}{} from heap {}", brief(period),
                     saltus == 0 ? "" : " with saltus " + brief(saltus), brief(preperiod));
}

std::string period_text(const PeriodFindings& found) {
  const PeriodReport report = report_of(found);
  const std::string period = period_words(report.preperiod, report.period, report.saltus);
  std::string text =
      wrapped(found.proved ? fmt::format("Proved: {}. The proof: {}.", period, report.reason)
              : found.apparent
                  ? fmt::format("Apparent, not proved: {}. It fits the computed values, but {}.",
                                period, report.reason)
                  : fmt::format("Unknown: no period shows, and {}.", report.reason));
  if (found.computed == 0) return text;
  text += fmt::format("Computed: {}. The largest value is {}, first at heap {}.\n",
                      counted(found.computed, "heap"), found.largest, found.largest_at);
  return found.rare ? text + rare_text(*found.rare) : text;
}

std::string proof_report_text(const ProofReport& report) {
  using Status = ProofReport::Status;
  if (report.status == Status::unknown) {
    return wrapped("Unknown: no pattern could be shown. " + report.reason);
  }
  if (report.status == Status::refuted) return wrapped("Refuted. " + report.reason);
  if (report.status == Status::proved) {
    return wrapped("Proved. " + report.statement) + wrapped(report.reason);
  }
  return wrapped(fmt::format("Apparent, not proved. {} That fits the first {} states. {}",
                             report.statement, report.computed, report.reason));
}

/// The formula stays on one line, however long, so that it can be copied.
std::string formula_text(const FormulaReport& report) {
  if (report.formula.empty()) return wrapped("Unknown. " + report.reason);
  std::string text;
  for (const std::string_view line : split(report.statement, '\n')) {
    text += text.empty() ? fmt::format("{}\n", line)
                         : wrapped(trimmed(line), line.starts_with(' ') ? 2 : 0);
  }
  return text + wrapped(report.reason.empty() ? "It is proved for every size, by automata."
                                              : report.reason);
}

std::string amount_text(const std::optional<Totals::Amount>& amount) {
  return amount ? Signed{amount->size, amount->is_negative}.to_string() : "";
}

std::string count_text(const Definition& game, const CountOptions& options,
                       const std::optional<Measure>& measure, const Totals& count) {
  const auto result = [&](const char* player, const std::optional<Totals::Amount>& amount) {
    if (!measure || !amount) {
      return fmt::format("The {} player wins {}", player, amount ? amount_text(amount) : "none");
    }
    const char* noun = measure->reduction == Reduction::sum   ? "sum of"
                       : measure->reduction == Reduction::min ? "least"
                                                              : "greatest";
    return fmt::format("Where the {} player wins, the {} {} is {}", player, noun,
                       measure->expression, amount_text(amount));
  };
  std::vector<std::string> lists;
  lists.reserve(options.size_lists.size());
  for (const std::vector<Range>& ranges : options.size_lists) {
    lists.push_back(fmt::format("{}from {} to {}", ranges.size() > 1 ? "listed, " : "",
                                brief(merged(ranges).front().first),
                                brief(merged(ranges).back().last)));
  }
  const Natural most = options.most_heaps.value_or(options.heaps);
  const StateKind* list = game.notation->list_kind();
  const bool is_word = list != nullptr && list->is_word();
  const bool is_sorted = options.sorted || (list != nullptr && list->is_bag());
  const char* noun = is_word ? "letter" : list == nullptr && game.width() > 1 ? "part" : "heap";
  return fmt::format("{}{} of {}{}{}{}{}{}:\n  {}.\n  {}.\n", rule_text(game, options.play),
                     is_word ? "Words" : "Positions",
                     options.most_heaps ? brief(options.heaps) + " to " : "", counted(most, noun),
                     is_word ? "" : " with sizes " + join(lists, " and "),
                     most < 2    ? ""
                     : is_sorted ? ", sorted"
                                 : ", in every order",
                     options.where.empty() ? "" : ", where " + options.where,
                     options.modulus ? ", modulo " + brief(*options.modulus) : "",
                     result("first", count.first), result("second", count.second));
}

}  // namespace nimber
