#include "formula/finder.hpp"

#include <cmath>
#include <set>

#include "formula/evidence.hpp"
#include "formula/hidden_sum.hpp"
#include "formula/periods.hpp"
#include "formula/sample.hpp"
#include "formula/writer.hpp"

namespace nimber::formula {
namespace {

/// The search gives up when the judge has rejected this many formulas.
constexpr int most_rejections = 8;
/// The sample takes in this many of the rows on which a draft fails.
constexpr std::size_t misfits_learned = 4;
/// The search looks for a sum in disguise once the terms have come to this cost, and it tries the
/// lists that cost less.
constexpr int cost_to_look_for_a_sum = 13;
constexpr int cost_of_the_xor = 3;
/// The value of one part of such a sum gets a short search of its own, for a few of those lists.
constexpr Word steps_for_a_part = 20'000'000;
constexpr int most_parts_searched = 6;

/// What it would cost to write down the results one by one.
int cost_of_listing(const Examples& examples) { return 2 * static_cast<int>(examples.size()) + 12; }

/// The steps to spend on terms before a formula of this cost is taken. A costly one must wait
/// longer, since a better one is likelier to come.
Word patience_for(int cost) {
  constexpr int cost_that_waits_longest = 30;
  return static_cast<Word>(1e6 * std::pow(1.22, std::min(cost, cost_that_waits_longest)));
}

bool is_smaller(const Example& a, const Example& b) {
  const Natural size_of_a = total(a.state) + a.state.size();
  const Natural size_of_b = total(b.state) + b.state.size();
  return std::tie(size_of_a, a.state) < std::tie(size_of_b, b.state);
}

class Finder {
 public:
  Finder(Table table, const Judge& judge, Meter& meter, Word most_steps)
      : table_(std::move(table)), judge_(judge), meter_(meter), steps_left_(most_steps) {
    crew_.hire(meter.threads());
  }

  FormulaPtr run() {
    if (const std::optional<Draft> draft = draft_by_period(table_)) consider(*draft, true);
    while (rejections_ < most_rejections) {
      if (search_on_sample() == Ending::sample_changed) continue;
      if (!best_ || submit_to_judge()) break;
    }
    return best_;
  }

 private:
  enum class Ending { sample_changed, done };

  Ending search_on_sample() {
    const std::vector<const Example*> rows = sample_.rows();
    std::vector<Cell> results;
    results.reserve(rows.size());
    for (const Example* row : rows) {
      results.push_back(static_cast<Cell>(clamp_to_word(row->result)));
    }
    std::optional<RowSet> lost;
    if (table_.aim == Aim::lost) {
      lost = rows_where([&](std::size_t row) { return results[row] == 0; });
    }
    TermBank bank(leaves_of(table_, rows), table_.aim, std::move(results), crew_, meter_);
    has_sample_changed_ = false;
    for (Word next_look = 20'000; bank.work() < steps_left_ && bank.cost_reached() < most_cost();) {
      const Word most_work = best_ ? std::min(steps_left_, patience_) : steps_left_;
      bank.grow(most_work);
      const bool is_last = bank.work() >= most_work || bank.cost_reached() >= most_cost();
      if (bank.cost_reached() == cost_to_look_for_a_sum) look_for_a_sum(bank);
      if (bank.work() < next_look && !is_last) continue;
      next_look = 2 * bank.work();
      look_for_chains(bank, lost);
      if (has_sample_changed_ && may_begin_again(bank)) return Ending::sample_changed;
      if (best_ && bank.work() >= patience_) break;
    }
    return Ending::done;
  }

  /// To begin again on a better sample repeats the work so far. Such repeats are limited, or the
  /// search would never get to its costlier terms.
  bool may_begin_again(const TermBank& bank) {
    constexpr Word steps_for_a_start = 2'000'000;
    constexpr Word most_repeats = 6;     // All repeats together may take this many times the work.
    constexpr Word repeats_in_hand = 3;  // The steps that are left must allow for this many more.
    const Word steps = bank.work() + steps_for_a_start;
    if (steps_repeated_ > most_repeats * steps || repeats_in_hand * steps > steps_left_) {
      return false;
    }
    steps_repeated_ += steps;
    steps_left_ -= steps;
    return true;
  }

  int most_cost() const {
    return std::min({highest_cost, most_believable_cost_, best_ ? best_cost_ - 1 : highest_cost});
  }

  void look_for_chains(const TermBank& bank, const std::optional<RowSet>& lost) {
    const Writer writer(bank, table_.variables);
    // While terms are few, a long chain of them is more likely to be an accident than the answer.
    const int cost = std::min(most_cost(), 3 * bank.cost_reached());
    for (const Chain& chain : find_chains(bank, lost, cost, crew_, meter_)) {
      consider(writer.draft_of(chain), false);
    }
  }

  void look_for_a_sum(const TermBank& bank) {
    if (!table_.variables.kind.has_list() || std::exchange(has_sought_a_sum_, true)) return;
    const Writer writer(bank, table_.variables);
    const std::string item = free_name("x", table_.variables);
    for (const TermId list : bank.lists_up_to(cost_to_look_for_a_sum - cost_of_the_xor)) {
      const int cost = bank[list].cost + cost_of_the_xor;
      if (best_ && cost + 1 >= best_cost_) return;
      const std::string parts = writer.list_in_any_order(list).words;
      const FormulaPtr program = compiled(parts);
      auto values = program
                        ? values_of_parts(table_.examples, table_.aim, program->program(), meter_)
                        : std::nullopt;
      if (!values || values->empty() || ++parts_searched_ > most_parts_searched) continue;
      sort_by(*values, is_smaller);
      Finder part({{{}, {item}}, Aim::value, std::move(*values), table_.constants}, nullptr, meter_,
                  steps_for_a_part);
      if (!part.run()) {
        // The whole table then follows from these few values, and so is no more evidence than they
        // are.
        most_believable_cost_ =
            std::min(most_believable_cost_, cost + cost_of_listing(part.table_.examples));
        continue;
      }
      const Text sum{fmt::format("xor({} for {} in {})", part.best_->text(), item, parts)};
      consider({table_.aim == Aim::lost ? compare(sum, "==", {"0"}) : sum, cost + part.best_cost_},
               true);
    }
  }

  /// This is null where a name of the state hides a function that the text needs.
  FormulaPtr compiled(const std::string& text) const {
    meter_.tick(200 * text.size());
    try {
      return std::make_shared<Formula>(text, table_.variables, table_.aim);
    } catch (const BadInput&) {
      return nullptr;
    }
  }

  /// Makes the draft the best so far if it is cheaper and fits the table. One that comes from a
  /// structure of the table, such as a period, need not wait long for a better one.
  void consider(const Draft& draft, bool has_structure) {
    constexpr int cost_of_a_structure = 20;
    if (draft.cost > most_believable_cost_ || (best_ && draft.cost >= best_cost_)) return;
    const FormulaPtr formula =
        rejected_.contains(draft.text.words) ? nullptr : compiled(draft.text.words);
    if (!formula) return;
    if (!fits_table(*formula) || !has_earned_its_cost(draft)) return;
    best_ = formula;
    best_cost_ = draft.cost;
    patience_ =
        patience_for(has_structure ? std::min(draft.cost, cost_of_a_structure) : draft.cost);
  }

  bool has_earned_its_cost(const Draft& draft) const {
    std::vector<Link> links;
    links.reserve(draft.links.size());
    for (const Draft& link : draft.links) {
      links.push_back(
          {std::make_shared<Formula>(link.text.words, table_.variables, Aim::value), link.cost});
    }
    return links.size() < 2 || earn_their_costs(links, table_.examples, table_.aim, meter_);
  }

  /// The sample learns the first few misfits. The rows are taken in long strides, so that those
  /// misfits come from all over the table.
  bool fits_table(const Formula& formula) {
    constexpr std::size_t stride = 61;
    std::size_t misfits = 0;
    for (std::size_t first = 0; first < stride; ++first) {
      for (std::size_t place = first; place < table_.examples.size(); place += stride) {
        if (formula.fits(table_.examples[place], meter_)) continue;
        has_sample_changed_ = sample_.learn(place) || has_sample_changed_;
        if (++misfits == misfits_learned) return false;
      }
    }
    return misfits == 0;
  }

  /// Returns whether the best formula stands. If not, it is dropped, and the corrections join the
  /// table.
  bool submit_to_judge() {
    Verdict verdict = judge_ ? judge_(*best_) : Verdict{};
    if (verdict.holds) return true;
    ++rejections_;
    steps_left_ -= std::min(steps_left_, patience_ / 2);
    rejected_.insert(std::exchange(best_, nullptr)->text());
    for (Example& correction : verdict.corrections) {
      table_.examples.push_back(std::move(correction));
      sample_.learn(table_.examples.size() - 1);
    }
    return false;
  }

  Table table_;
  Judge judge_;
  Meter& meter_;
  Word steps_left_;
  Crew crew_;
  Sample sample_{table_.examples};
  int most_believable_cost_ = cost_that_convinces(table_.examples);

  FormulaPtr best_;
  int best_cost_ = 0;
  Word patience_ = 0;  // The search for a better one ends after this many steps.
  std::set<std::string> rejected_;
  int rejections_ = 0;
  int parts_searched_ = 0;
  Word steps_repeated_ = 0;
  bool has_sample_changed_ = false;
  bool has_sought_a_sum_ = false;
};

}  // namespace

FormulaPtr find_formula(Table table, const Judge& judge, Meter& meter, Word most_steps) {
  if (!any_of(table.examples, is_small_enough)) return nullptr;
  meter.tick(64 * table.examples.size());
  sort_by(table.examples, is_smaller);
  return Finder(std::move(table), judge, meter, most_steps).run();
}

}  // namespace nimber::formula
