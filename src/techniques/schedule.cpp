// Shares the time among the techniques that fit one query.
//
// Nobody can tell in advance whether a search or a proof will end sooner. So the techniques take
// turns, and each round is twice as long as the one before. The total is then within a fixed factor
// of what the best one needs alone, even if it repeats a step that its turn cut off. Turns are
// measured in the meter's steps and not by the clock, so the same technique wins on every machine.
#include <cmath>

#include "techniques/planner.hpp"

namespace nimber {
namespace {

// A search has the first turn, of this many steps. A guess may be wrong, so it must not overtake a
// search that is likely to end soon. While a guess is in the running, the turns are therefore
// longer.
constexpr double usual_turn = 1 << 19;
constexpr double turn_if_guessing = 1 << 23;
constexpr double turn_if_guessing_small = 1 << 27;  // That is about half a second.
constexpr Word most_bits_if_small = 20;
constexpr double longest_turn = 1e18;

class Schedule {
 public:
  Schedule(const Query& query, GameCache& cache)
      : query_(query), cache_(cache), meter_(cache.planner.meter) {}

  Finding run() {
    assert(cache_.techniques.size() <= most_techniques);
    const Scope scope = scope_of(query_);
    while (true) {
      // A turn may change what fits, as when a rule is recognised, so each technique is asked anew.
      std::size_t next = 0;
      std::size_t rivals = 0;
      bool is_guessing = false;
      for (std::size_t i = 0; i < cache_.techniques.size(); ++i) {
        const Fit fit = is_out_[i] ? Fit::no : cache_.techniques[i].fit(query_, scope);
        if (fit == Fit::by_turns && (rivals++ == 0 || turns_[i] < turns_[next])) next = i;
        is_guessing = is_guessing || (fit != Fit::no && cache_.techniques[i].row->can_guess);
        if (fit != Fit::at_once) continue;
        if (Finding found = work_at_once(i); found.basis != Basis::none) return found;
      }
      if (rivals == 0 && (gravest_ || overflow_)) give_up();
      if (rivals == 0) return {};
      Finding found = take_turn(next, rivals == 1 ? largest_word : turn_length(next, is_guessing));
      if (found.basis != Basis::none) return found;
    }
  }

 private:
  static constexpr std::size_t most_techniques = 20;

  Word turn_length(std::size_t entry, bool is_guessing) const {
    const bool is_small = bits_in(query_.parts) <= most_bits_if_small;
    const double if_guessing = is_small ? turn_if_guessing_small : turn_if_guessing;
    const auto& [row, technique] = cache_.techniques[entry];
    const double usual_share = is_vast(query_.parts) ? row->share_if_vast : row->share;
    const double share = usual_share * technique->promise(query_);
    const double first = share * (is_guessing && query_.may_guess ? if_guessing : usual_turn);
    return static_cast<Word>(std::min(std::ldexp(first, turns_[entry]), longest_turn));
  }

  /// Where such a technique fails, the others would only fail more slowly, so the query fails too.
  Finding work_at_once(std::size_t entry) {
    const Meter::Progress before = meter_.progress();
    is_out_[entry] = true;
    try {
      return cache_.techniques[entry].technique->find(query_);
    } catch (const OutOfBudget& shortfall) {
      note_setback(entry, before, shortfall);
      give_up();
    }
  }

  /// A technique stays in the running only if its turn ends before its work does.
  Finding take_turn(std::size_t entry, Word steps) {
    const Meter::Progress before = meter_.progress();
    ++turns_[entry];
    is_out_[entry] = true;
    Finding found;
    Shortfall shortfall;
    try {
      const auto work = [&] { found = cache_.techniques[entry].technique->find(query_); };
      within_budget(shortfall, [&] { is_out_[entry] = meter_.for_a_while(steps, work); });
    } catch (const NumberTooLarge&) {
      // A proof may yet answer a state that no search can store. Any other overflow is final.
      if (fits_signed_words(query_.parts)) throw;
      overflow_ = std::current_exception();
    }
    if (shortfall || !is_out_[entry]) note_setback(entry, before, shortfall);
    if (shortfall && shortfall->limit == Limit::time) give_up();
    return found;
  }

  void note_setback(std::size_t entry, const Meter::Progress& before, const Shortfall& shortfall) {
    auto& [row, technique] = cache_.techniques[entry];
    const Meter::Progress now = meter_.progress();
    if (shortfall && shortfall->limit == Limit::reach) {
      reports_[entry] = shortfall->what();
    } else if (!row->report.empty() && now.done != 0 && now != before) {
      reports_[entry] = fmt::format(fmt::runtime(row->report), counted(now.done, now.unit));
    }
    // The progress is cleared, or else a nim-sum that asked for this value would report it again.
    meter_.progress(0, 0, "");
    if (shortfall && (!gravest_ || shortfall->limit < gravest_->limit)) gravest_ = shortfall;
    if (!shortfall || shortfall->limit != Limit::memory) return;
    // The technique is made anew, which frees its memory. That may be just what another one lacked,
    // so the first of those gets one more chance.
    const Word bytes_before = meter_.bytes_left();
    technique = row->make(cache_);
    if (first_starved_ && meter_.bytes_left() > bytes_before && *first_starved_ != entry) {
      is_out_[*first_starved_] = false;
    }
    first_starved_ = first_starved_.value_or(entry);
  }

  /// The reason opens with a limit that the user can raise, and then says what each technique got
  /// to.
  [[noreturn]] void give_up() const {
    // A state that is too large for a search is bad input, unless some technique ran into a limit.
    // For a lone part, only a limit that the user can raise counts.
    const bool is_hopeless =
        query_.parts.size() == 1 && gravest_ && gravest_->limit == Limit::reach;
    if (overflow_ && (!gravest_ || is_hopeless)) std::rethrow_exception(overflow_);
    std::string reason = gravest_->what();
    for (const auto& [entry, report] : reports_) {
      if (!contains(reason, report)) reason += "; " + report;
    }
    throw OutOfBudget(reason, gravest_->limit);
  }

  const Query& query_;
  GameCache& cache_;
  Meter& meter_;
  // The next three go by the index of a technique in the cache.
  std::array<bool, most_techniques> is_out_{};
  std::array<std::uint8_t, most_techniques> turns_{};
  std::map<std::size_t, std::string> reports_;
  std::optional<std::size_t> first_starved_;  // This is the first that ran out of memory.
  Shortfall gravest_;  // Of the shortfalls so far, this is the one to report first.
  std::exception_ptr overflow_;
};

}  // namespace

Finding GameCache::find(const Query& query) { return Schedule(query, *this).run(); }

}  // namespace nimber
