// Values in Chomp. The shapes within one bar are numbered, smaller ones first. The first shape that
// is not marked has the value 0, and marks every shape that one bite turns into it; and so on to
// the last. A second such pass over the others finds those of value 1, a third those of value 2.
#pragma once

#include "model/theory.hpp"

namespace nimber {

/// For states that are the lengths of rows.
std::unique_ptr<Evaluator> chomp_sieve(Meter& meter);
/// How many shapes lie within this one, if that is below 2^32.
Word shapes_within(Words rows);

}  // namespace nimber
