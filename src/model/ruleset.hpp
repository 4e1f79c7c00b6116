// What a game must offer, and what it may. Listing a state's options is enough for every command,
// by search. All else is theory that makes answers faster, and explanations better.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <nimber/answer.hpp>

#include "model/option_list.hpp"
#include "model/tally.hpp"
#include "sequence/checkpoint.hpp"
#include "sequence/sequence.hpp"

namespace nimber {

using State = std::vector<Natural>;
using Steps = std::vector<Step>;

/// Receives what a move leaves: one state, or several in a row. Returns whether to go on.
using Visit = std::function<bool(Numbers option)>;

/// What the solver tells a game that looks for moves.
struct Known {
  std::function<Natural(Numbers state)> value;
  std::function<bool(Numbers option)> hits;  ///< whether an option has the value looked for
  const Period* period;                      ///< if one is proved
  Meter& meter;
};

struct Traits {
  static constexpr std::size_t whole_term = 0;

  std::string name;            ///< as a position writes it
  std::string title = {};      ///< as a sentence writes it, if that differs
  std::string rule = {};       ///< "take any number from one heap"
  std::string result = {};     ///< the general result, if a theorem gives one
  GameIdentity identity = {};  ///< shared by all names of the same game, if it has several
  std::size_t heaps = 1;       ///< in one part, or `whole_term`
  bool has_limit = false;      ///< a state ends with one more number: the most that a move may take
  bool splits = false;         ///< an option may hold several states
  bool tame = false;           ///< in misère sums it behaves as a Nim heap of its value
  bool users_own = false;      ///< states are signed 64-bit numbers, and moves need not take stones
  std::vector<std::string> columns = {};  ///< names for the heaps of a part, if not the usual ones
};

/// Immutable: whatever is computed about a game belongs to the Solver.
class Ruleset : public Traits {
 public:
  explicit Ruleset(Traits traits);
  Ruleset(const Ruleset&) = delete;
  Ruleset& operator=(const Ruleset&) = delete;
  virtual ~Ruleset() = default;

  /// Visits each option once, by fewest stones taken and then by what is left. An emptied heap is
  /// 0, and the parts of a split ascend. It must be lazy, since a heap may be huge.
  virtual void options(Numbers state, const Visit& visit, Meter& meter) const = 0;

  /// The same for the search, in any order and with repeats allowed.
  virtual void list_options(Words state, OptionList& list, Meter& meter) const;

  // Theory, all of it optional.

  virtual std::optional<Natural> value(Numbers /*state*/) const { return std::nullopt; }
  /// For a game whose theorem gives the winner but not the value.
  virtual std::optional<bool> wins(Numbers /*state*/, Meter& /*meter*/) const {
    return std::nullopt;
  }
  /// The options whose value is `target`, in order.
  virtual void moves_to(Numbers state, const Natural& target, const Known& known,
                        const Visit& visit) const;
  virtual std::optional<Period> period() const { return std::nullopt; }
  virtual std::unique_ptr<Sequence> sequence(Values& /*values*/) const { return nullptr; }
  /// A faster sequence, in which every won heap has the value 1.
  virtual std::unique_ptr<Sequence> outcome_sequence(Values& /*values*/) const { return nullptr; }
  /// Replaces heaps by their values, if a formula does that faster than `value`.
  virtual bool to_values(std::span<Word> /*heaps*/) const { return false; }
  /// Shortens the start of a long whole term, so that it has the same winner however it goes on.
  virtual void condense(State& /*heaps*/, Meter& /*meter*/) const {}
  /// How many heaps of the range have each value, where a period would be too long to walk.
  virtual std::optional<Tally> tally(const Range& /*sizes*/) const { return std::nullopt; }

  // For people.

  /// Why the theorem holds.
  virtual Steps lesson() const { return {}; }
  /// How the theorem applies to this state, whose heaps are numbered from `first_heap`.
  virtual Steps derivation(Numbers /*state*/, std::size_t /*first_heap*/, Meter& /*meter*/) const {
    return {};
  }
  /// "take 2 from heap 1".
  virtual std::string describe(const Move& move) const;
  /// The state that these heaps stand for at the start of play.
  virtual State start(Numbers part) const { return {part.begin(), part.end()}; }
  /// The name under which `start` gives this state.
  virtual std::string name_at(Numbers /*state*/) const { return name; }
  /// What a person means by taking these amounts, one for each heap and none larger than it.
  virtual State after_taking(Numbers state, Numbers amounts) const;
  virtual bool allows(Numbers state, Numbers option, Meter& meter) const;

  bool on_single_heaps() const { return heaps == 1 && !has_limit; }
};

using GamePtr = std::shared_ptr<const Ruleset>;

/// Throws if the state is too large to search.
std::vector<Word> to_words(const Ruleset& game, Numbers state);

/// "5", or "(3, 4)".
std::string state_text(Numbers state);

/// Visits an option that is written out: `offer(visit, a, b)`.
template <class... Number>
bool offer(const Visit& visit, Number&&... numbers) {
  const Natural option[] = {Natural(std::forward<Number>(numbers))...};
  return visit(option);
}

}  // namespace nimber
