// Why a value is right. An answer's `method` and its explanation are views of this.
#pragma once

#include <variant>

#include "model/label.hpp"
#include "model/sum.hpp"

namespace nimber {

struct ByTheorem {
  static constexpr Method method = Method::theorem;
};
struct ByPeriod {
  static constexpr Method method = Method::period;
  const Period* period;  ///< in the solver's cache
};
struct ByTable {
  static constexpr Method method = Method::table;
};
struct BySearch {
  static constexpr Method method = Method::search;
};

struct Pattern;
struct ByAutomaton {
  static constexpr Method method = Method::theorem;
  const Pattern* pattern;  ///< in the solver's cache
};
struct ByGuess {
  static constexpr Method method = Method::guess;
  const Pattern* pattern;
};

struct ByQuotient {
  static constexpr Method method = Method::period;
};

using Evidence =
    std::variant<ByTheorem, ByQuotient, ByPeriod, ByTable, BySearch, ByAutomaton, ByGuess>;

inline Method method_of(const Evidence& evidence) {
  return std::visit([](const auto& by) { return by.method; }, evidence);
}

template <class Fact>
struct Shown {
  Fact fact;
  Evidence evidence;
};

/// Knows the Grundy values of parts. Its functions throw OutOfBudget.
class Valuer {
 public:
  virtual ~Valuer() = default;
  virtual Shown<Natural> value(const Part& part) = 0;
  virtual bool is_tame(const Definition& game) = 0;
  /// Whether the game's parts have labels, in the place of values.
  virtual bool may_draw(const Definition& game) = 0;
  virtual Label label(const Part& part) = 0;
  virtual Meter& meter() = 0;

  bool any_may_draw(const Parts& parts) {
    return std::any_of(parts.begin(), parts.end(),
                       [&](const Part& part) { return may_draw(*part.game); });
  }
  /// Visits the options of that value, in order.
  virtual void moves_to(const Part& part, const Natural& target, const Visit& visit) = 0;
};

}  // namespace nimber
