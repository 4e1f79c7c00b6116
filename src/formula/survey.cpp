#include "formula/survey.hpp"

#include <cmath>
#include <set>

#include "algebra/list_census.hpp"
#include "formula/dice.hpp"

namespace nimber::formula {
namespace {

constexpr double states_in_the_table = 2200;
constexpr double states_in_a_side_table = 700;
constexpr Word steps_for_the_table = 1 << 27;
constexpr Word steps_for_a_side_table = 1 << 23;
constexpr Word steps_for_a_random_state = 1 << 19;
constexpr Word steps_for_random_states = 1 << 24;
constexpr Word random_states = 400;
constexpr Word longest_in_a_table = 14;
constexpr Word most_sizes = 1000;

/// All states of a domain whose list has up to `longest` items, and in which each number takes its
/// least few sizes. `sizes` says how many.
struct Block {
  Word longest;
  std::vector<Word> sizes;  ///< There is one for each number, and then one for any list.
};

class Surveyor {
 public:
  Surveyor(const Subject& subject, Survey& survey, const std::function<bool(Example)>& visit,
           Meter& meter)
      : subject_(subject), survey_(survey), visit_(visit), meter_(meter) {}

  void run() {
    if (domain_.lengths && domain_.lengths->last > most_sizes) {
      refuse("a table has at most {} heaps: give fewer, since longer lists are tested anyway",
             most_sizes);
    }
    const Block table = table_block();
    const bool is_asked_for = !domain_.sizes.empty() && (domain_.lengths || !kind_.has_list());
    meter_.for_a_while(is_asked_for ? largest_word : steps_for_the_table,
                       [&] { solve_block(table, survey_.table); });
    if (survey_.table.states == 0) return;
    for (const Block& block : side_blocks()) {
      meter_.for_a_while(steps_for_a_side_table, [&] { solve_block(block, survey_.beyond); });
    }
    meter_.for_a_while(steps_for_random_states, [&] { solve_at_random(table); });
  }

 private:
  std::size_t places() const { return domain_.variables.names.size(); }

  double states_in(const Block& block) const {
    double lists = 0;
    double of_one_length = 1;
    for (Word length = 0; length <= block.longest; ++length) {
      if (length >= domain_.shortest) lists += of_one_length;
      const auto sizes = static_cast<double>(block.sizes.back());
      const auto items = static_cast<double>(length);
      of_one_length *= kind_.is_bag() ? (sizes + items) / (items + 1) : sizes;
    }
    for (std::size_t place = 0; place < kind_.numbers; ++place) {
      lists *= static_cast<double>(block.sizes[place]);
    }
    return lists;
  }
  /// Makes the lists as long as they can be without passing this count of states.
  Block lengthened(std::vector<Word> sizes, double states) const {
    Block block{domain_.shortest, std::move(sizes)};
    while (!domain_.has_one_length && block.longest < longest_in_a_table &&
           states_in({block.longest + 1, block.sizes}) <= states) {
      ++block.longest;
    }
    return block;
  }
  /// Lets the numbers from `first` to `last` grow, as far as this count of states allows.
  Block widened(Block block, std::size_t first, std::size_t last, double states) const {
    for (Block wider = block; wider.sizes[first] < most_sizes; block = wider) {
      for (std::size_t place = first; place <= last; ++place) ++wider.sizes[place];
      if (states_in(wider) > states) break;
    }
    return block;
  }
  std::vector<Word> each_with(Word sizes) const { return std::vector<Word>(places(), sizes); }

  Block table_block() const {
    constexpr Word usual_sizes_of_a_bag = 8;
    constexpr Word usual_sizes_of_a_row = 4;
    std::vector<Word> sizes;
    sizes.reserve(places());
    for (const Range& range : domain_.sizes) {
      sizes.push_back(clamp_to_word(range.last - range.first + 1));
    }
    if (kind_.is_word()) sizes = {kind_.letters.size()};
    if (!kind_.has_list() || domain_.lengths) {
      const Word longest = domain_.lengths ? clamp_to_word(domain_.lengths->last) : 0;
      return !sizes.empty()
                 ? Block{longest, sizes}
                 : widened({longest, each_with(2)}, 0, places() - 1, states_in_the_table);
    }
    if (sizes.empty()) {
      sizes = each_with(kind_.is_bag() ? usual_sizes_of_a_bag : usual_sizes_of_a_row);
    }
    return lengthened(sizes, states_in_the_table);
  }

  std::vector<Block> side_blocks() const {
    std::vector<Block> blocks;
    if (kind_.is_word()) {
      return {lengthened({std::min<Word>(kind_.letters.size(), 2)}, states_in_the_table)};
    }
    if (!domain_.has_one_length) {
      for (const Word sizes : {2, 3}) {
        blocks.push_back(lengthened(each_with(sizes), states_in_a_side_table));
      }
      for (const Word longest : {3, 2}) {
        blocks.push_back(widened({std::max(longest, domain_.shortest), each_with(2)}, 0,
                                 places() - 1, states_in_the_table));
      }
    }
    // In each of the last blocks, one number is large while the others are small.
    for (std::size_t place = 0; place < places(); ++place) {
      blocks.push_back(widened({domain_.shortest, each_with(places() > 3 ? 2 : 4)}, place, place,
                               kind_.has_list() ? 128 : states_in_a_side_table));
    }
    return blocks;
  }

  /// A block of numbers is filled in growing cubes, so that one which is cut short has the small
  /// states.
  void solve_block(const Block& block, Extent& extent) {
    const Word widest = largest_of(block.sizes);
    for (Word side = kind_.has_list() ? widest : 2;; side += std::min(side / 2, widest - side)) {
      SizeLists sizes;
      for (std::size_t place = 0; place < places() && !kind_.is_word(); ++place) {
        const Natural& least = domain_.least_at(place);
        sizes.push_back({{least, least + std::min(side, block.sizes[place]) - 1}});
      }
      if (!kind_.has_list()) {
        sizes.push_back(
            {{0, 0}});  // The ListCensus below expects sizes for a list, even an empty one.
      }
      StateKind kind = kind_;
      if (kind.is_word()) kind.letters.resize(block.sizes[0]);
      for (Word length = domain_.shortest; length <= block.longest; ++length) {
        needs_longer_lists_ = true;
        ListCensus(kind, {length, length}, sizes).each_state(meter_, [&](const State& state) {
          solve(state, extent);
        });
        if (!needs_longer_lists_) return;
      }
      if (side >= widest) return;
    }
  }

  void solve_at_random(const Block& table) {
    StateDice dice(domain_, meter_);
    const Word span = std::min(largest_of(table.sizes), most_sizes);
    for (Word drawn = 0; drawn < random_states; ++drawn) {
      // The states grow to three times the table's, in length or in size or in both.
      const auto grown = [&](Word size) {
        return size + dice.below(2 + 2 * size * drawn / random_states);
      };
      const Word longest = grown(table.longest);
      if (const std::optional<State> state = dice.draw(longest, grown(span))) {
        meter_.for_a_while(steps_for_a_random_state, [&] { solve(*state, survey_.beyond); });
      }
    }
  }

  void solve(const State& state, Extent& extent) {
    meter_.tick(64);
    if (solved_.contains(state) || !domain_.covers(state, meter_)) return;
    try {
      Example example{state, subject_.solve(state)};
      held_.add(bytes_for_an_example(state.size()));
      solved_.insert(state);
      extent.add(state, kind_);
      meter_.progress(solved_.size(), 0, "state");
      needs_longer_lists_ = visit_(std::move(example));
    } catch (const BadInput&) {
      // A rule may fail at the edge, where play never comes, or beyond the sizes that it is meant
      // for.
      if (&extent == &survey_.table && !has_item(state, 0)) throw;
      if (!survey_.left_out) survey_.left_out = state;
    }
  }

  const Subject& subject_;
  Survey& survey_;
  const std::function<bool(Example)>& visit_;
  Meter& meter_;
  const Domain& domain_ = subject_.domain;
  const StateKind& kind_ = domain_.variables.kind;
  std::set<State> solved_;
  Charge held_{meter_};
  bool needs_longer_lists_ = true;
};

}  // namespace

std::string extent_in_words(const Extent& extent, const StateKind& kind) {
  constexpr Word largest_in_full = 99'999;
  const std::string states = counted(extent.states, "state");
  if (kind.is_word()) {
    return fmt::format("{} of up to {}", states, counted(extent.longest, "letter"));
  }
  const std::string digits = extent.largest.to_string();
  const std::string numbers = extent.largest <= largest_in_full
                                  ? "numbers up to " + digits
                                  : fmt::format("numbers of up to {} digits", digits.size());
  if (!kind.has_list()) return fmt::format("{} with {}", states, numbers);
  return fmt::format("{} with up to {} and {}", states, counted(extent.longest, "heap"), numbers);
}

std::string evidence_in_words(const Survey& survey, const StateKind& kind) {
  return fmt::format("fits a table of {}, and {}", extent_in_words(survey.table, kind),
                     survey.beyond.states == 0
                         ? "was not tested beyond that"
                         : "beyond that it held at " + extent_in_words(survey.beyond, kind));
}

void survey_game(const Subject& subject, Survey& survey, const std::function<bool(Example)>& visit,
                 Meter& meter) {
  Surveyor(subject, survey, visit, meter).run();
  if (survey.table.states != 0) return;
  if (subject.domain.condition && !survey.left_out) {
    refuse("no state of the table meets the condition: mend it, or give other sizes");
  }
  if (survey.left_out) subject.solve(*survey.left_out);  // This throws the rule's own error.
  throw OutOfBudget("even the smallest state takes too long to solve");
}

}  // namespace nimber::formula
