// Reasons that are written for misère play.
#pragma once

#include <nimber/context.hpp>

#include "solve/misere_quotient.hpp"
#include "solve/solver.hpp"

namespace nimber {

/// Grows the quotient of a game, and words it as Plambeck and Siegel do.
QuotientReport find_quotient(const Definition& game, std::optional<Word> max_heap, Meter& meter,
                             Shortfall& shortfall);

/// Each heap's element, and their product.
Steps derive_by_quotient(const MisereQuotient& quotient, const Parts& parts);
/// For a lone heap of a tame game. None unless its values have a short period.
Steps derive_lost_heaps(Solver& solver, const Part& part);

}  // namespace nimber
