// An answer in the user's own words: "Case #{case}: {winner}".
#pragma once

#include "solve/solution.hpp"

namespace nimber {

/// The place of a winner's word in --say: a win, a loss, and then a draw.
inline std::size_t side_of(Winner winner) {
  return winner == Winner::first ? 0 : winner == Winner::draw ? 2 : 1;
}

class Phrase {
 public:
  /// Reads a text for an answer, or one with other fields. Refuses a field that does not exist.
  explicit Phrase(std::string_view text);
  Phrase(std::string_view text, const std::vector<std::string>& fields);

  /// The text, with what `content` gives for each field.
  std::string filled(const std::function<std::string(const std::string&)>& content) const;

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
