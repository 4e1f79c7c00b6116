#include "solve/solution.hpp"

namespace nimber {
namespace {

using Argument = Working::Argument;

/// A board's search skips most options, so to show them all is further work. It gets this much.
constexpr Word steps_for_a_boards_options = 1 << 26;

bool is_a_searched_board(const Part& part, const Finding& finding) {
  return part.is_a_structure() && finding.method != Method::theorem &&
         finding.basis != Basis::symmetry;
}

class WorkingBuilder {
 public:
  WorkingBuilder(Planner& planner, const Sum& sum, const Question& question)
      : planner_(planner), sum_(sum), parts_(parts_of(sum)), query_(question.query(parts_)) {}

  Working run(const Solution& solution, const Finding& finding) {
    working_.finding = finding;
    const bool is_lost = solution.winner == Winner::second;
    // Where play may loop, the first move listed may keep the win and yet never come to the end.
    if (!solution.choices.empty() && !query_.may_draw()) working_.move = solution.choices[0];
    Shortfall lack_of_a_move;
    if (!is_lost && !working_.move) {
      within_budget(lack_of_a_move, [&] { working_.move = planner_.best_move(query_); });
    }
    within_budget(working_.shortfall, [&] { gather(is_lost); });
    if (!working_.shortfall) working_.shortfall = lack_of_a_move;
    return std::move(working_);
  }

 private:
  Finding valued(const Part& part) { return planner_.valued(query_, part); }

  void gather(bool is_lost) {
    const Parts live = live_parts(parts_, planner_.meter);
    for (const Part& part : live) working_.live_places.push_back(part.place);
    working_.argument = argument_for(live);
    if (working_.argument == Argument::game_tree && is_lost) refute_moves();
    if (working_.argument == Argument::labels) {
      for (const Part& part : first_parts(parts_)) working_.parts.push_back({valued(part)});
    }
    if (working_.argument == Argument::values) gather_values(is_lost);
  }

  Argument argument_for(const Parts& live) {
    const Finding& finding = working_.finding;
    if (live.empty()) return Argument::game_over;
    if (query_.about(live).may_draw()) {
      return query_.is_misere() || !query_.only.empty() ? Argument::retrograde : Argument::labels;
    }
    if (finding.basis == Basis::position_search) return Argument::game_tree;
    if (finding.basis == Basis::quotient) return Argument::quotient;
    if (finding.basis == Basis::symmetry) return Argument::symmetry;
    if (live.size() == 1 && list_replies(live[0])) return Argument::replies;
    const std::array bases{Basis::winner_theorem, Basis::lazy_search, Basis::pattern,
                           Basis::formula};
    if (has_item(bases, finding.basis)) return Argument::one_part;
    if (query_.is_misere()) {
      return live.size() == 1 && list_lost_heaps(live[0]) ? Argument::lost_heaps : Argument::values;
    }
    const bool lacks_value =
        live.size() == 1 && !planner_.find(query_.about_part(live[0], Want::cheap_value)).value;
    return lacks_value ? Argument::one_part : Argument::values;
  }

  void refute_moves() {
    each_move(parts_, planner_.meter, [&](const Part& part, Pieces pieces) {
      const Choice move{part.place, copy_of(pieces)};
      const Sum next = after(sum_, move);
      const auto reply = planner_.best_move(query_.about(parts_of(next), query_.only));
      working_.refutations.push_back({move, reply});
      return working_.refutations.size() < most_moves_shown;
    });
  }

  /// Returns false unless the part is a lost board, and the replies come in good time.
  bool list_replies(const Part& part) {
    return working_.finding.winner == Winner::second && !query_.is_misere() &&
           is_a_searched_board(part, working_.finding) &&
           planner_.meter.for_a_while(steps_for_a_boards_options, [&] { refute_moves(); });
  }

  /// In misère play, a lone heap of a tame game is lost when its value is 1. Returns false unless
  /// those heaps have a period that is short enough to show.
  bool list_lost_heaps(const Part& heap) {
    constexpr Word heaps_to_tabulate = 1024;
    constexpr Word steps_to_tabulate = 1 << 22;
    constexpr Word longest_shown = 200;
    GameCache& cache = planner_.cache(*heap.game);
    const Period* period = cache.seek_period(heaps_to_tabulate, steps_to_tabulate);
    if (period == nullptr || period->saltus != 0) return false;
    if (period->preperiod + period->length > longest_shown) return false;
    working_.period = *period;
    working_.values = cache.first_values(period->preperiod + 3 * period->length);
    return true;
  }

  void gather_values(bool is_lost) {
    Natural nim_sum = 0;
    for (const Part& part : parts_) {
      working_.values.push_back(*valued(part).value);
      nim_sum = nim_sum ^ working_.values.back();
    }
    for (const Part& part : first_parts(parts_)) working_.parts.push_back(part_working(part));
    if (is_lost || parts_.size() == 1 || nim_sum == 0) return;
    for (const Part& part : first_parts(parts_)) {
      const Natural target = working_.values[part.place] ^ nim_sum;
      working_.has_winning_move.push_back(
          target < working_.values[part.place] ||
          planner_.best_move(query_.about_part(part, Want::winner, target)));
    }
  }

  PartWorking part_working(const Part& part) {
    PartWorking shown{valued(part)};
    const bool is_a_mex =
        shown.finding.basis == Basis::table || shown.finding.basis == Basis::search;
    if (const auto* period = shown.finding.proof_by<Period>()) {
      const Natural heap = period->first_like(part.state[0]);
      shown.mex = mex_table({part.game, {&heap, 1}});
    } else if (is_a_searched_board(part, shown.finding)) {
      planner_.meter.for_a_while(steps_for_a_boards_options, [&] { shown.mex = mex_table(part); });
    } else if (is_a_mex && !part.is_a_structure()) {
      shown.mex = mex_table(part);
    }
    return shown;
  }

  MexTable mex_table(const Part& part) {
    constexpr std::size_t most_scanned = 2000;
    MexTable table{{part.state.begin(), part.state.end()}, *valued(part).value};
    std::vector<MexTable::Option>& options = table.options;
    const Visit add = [&](Pieces move) {
      MexTable::Option& option = options.emplace_back();
      const States left = part.play(move, planner_.meter);
      if (part.is_a_structure()) {
        const Notation& notation = *part.game->notation;
        option.move = notation.describe(notation.move(part.state, 1, copy_of(move)));
      } else if (left.size() <= most_parts_shown) {
        option.states = left;
      }
      for (const State& state : left) {
        planner_.meter.tick(64 * arithmetic_cost(state));
        option.values.push_back(*valued({part.game, state}).value);
        option.nim_sum = option.nim_sum ^ option.values.back();
      }
      return options.size() < most_scanned;
    };
    part.game->rules->moves(part.state, add, planner_.meter);
    table.has_one_for_each_value = options.size() > most_moves_shown;
    if (!table.has_one_for_each_value) return table;
    std::map<Natural, MexTable::Option> firsts;
    for (const MexTable::Option& option : options) firsts.emplace(option.nim_sum, option);
    table.is_cut_short = options.size() == most_scanned || firsts.size() > most_moves_shown;
    options.clear();
    for (const auto& [value, option] : firsts) options.push_back(option);
    options.resize(std::min(options.size(), most_moves_shown));
    return table;
  }

  Planner& planner_;
  const Sum& sum_;
  Parts parts_;
  Query query_;
  Working working_;
};

}  // namespace

Working gather_working(Planner& planner, const Sum& sum, const Question& question,
                       const Solution& solution, const Finding& finding) {
  return WorkingBuilder(planner, sum, question).run(solution, finding);
}

}  // namespace nimber
