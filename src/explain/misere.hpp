// Reasons that are written for misère play.
#pragma once

#include "solve/misere_quotient.hpp"
#include "solve/solver.hpp"

namespace nimber {

/// A quotient as Plambeck and Siegel print it: its elements are words in some generators.
struct Presentation {
  explicit Presentation(const quotient::Monoid& monoid);

  std::vector<std::string> generators;
  std::vector<std::string> relations;
  std::vector<std::string> names;  ///< of each element
  std::vector<std::string> lost;
};

/// Each heap's element, and their product.
Steps derive_by_quotient(const MisereQuotient& quotient, const Parts& parts);
/// For a lone heap of a tame game. None unless its values have a short period.
Steps derive_lost_heaps(Solver& solver, const Part& part);

}  // namespace nimber
