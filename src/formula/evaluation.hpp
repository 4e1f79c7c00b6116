// The values of a term on the sample, from those of its operands.
#pragma once

#include "formula/terms.hpp"

namespace nimber::formula {

/// Returns false if the operands do not suit the operation. An operation on one operand gets that
/// as `second` too. In a mapping, a null `second` stands for the place of each item.
bool evaluate_term(const Term& term, const Values& first, const Values* second, Values& to);

/// Sets `least` and `greatest`, and returns a hash of the values.
Word summarise(Values& values);

/// The sum of each row's number times its weight, modulo 2^32.
std::uint32_t weighted_sum(const Values& numbers, std::span<const std::uint32_t> weights);

}  // namespace nimber::formula
