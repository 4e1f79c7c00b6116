// How the parts of a sum add up. Each part is an element, and the sum of the elements names the
// winner. Solving, tables, counts, streams and explanations all go by the one that is chosen.
#pragma once

#include "model/evidence.hpp"

namespace nimber {

/// That of the empty position is `Element{}`.
struct Element {
  Natural value;
  Word tag = 0;  ///< whatever else the algebra must know
};

class Algebra {
 public:
  enum class Kind { nim_sum, tame_misere, loopy };

  virtual ~Algebra() = default;
  virtual Kind kind() const = 0;
  virtual Shown<Element> element(const Part& part) = 0;
  virtual Element add(const Element& a, const Element& b) const = 0;
  /// Whether the player to move wins.
  virtual Winner winner(const Element& sum) = 0;
  /// Visits the winning moves of a part, where all the others add up to `rest`.
  virtual void winning_moves(const Part& part, const Element& rest, const Visit& visit) = 0;
};

/// The algebra that decides sums of such parts. Null if there is none, and they must be searched.
std::unique_ptr<Algebra> choose_algebra(Valuer& valuer, const Parts& parts, Play play);

}  // namespace nimber
