// An answer in the user's own words: "Case #{case}: {winner}".
#pragma once

#include "solve/solution.hpp"

namespace nimber {

class Phrase {
 public:
  /// Refuses a field that does not exist.
  explicit Phrase(std::string_view text);

  /// Asks for all that the text needs.
  void ask(Question& question) const;
  /// None if the budget ended before something that it needs was known. `sum` may be null unless
  /// moves are needed.
  std::optional<std::string> filled(Word position, std::string_view winner, const Sum* sum,
                                    const Solution& solution) const;

 private:
  struct Piece {
    std::string text;
    std::string field;  ///< follows the text; empty at the end
  };
  std::vector<Piece> pieces_{1};
};

}  // namespace nimber
