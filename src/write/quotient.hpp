// A misère quotient, as Plambeck and Siegel print it.
#pragma once

#include <nimber/context.hpp>

namespace nimber {

std::string quotient_text(const QuotientReport& quotient);

}  // namespace nimber
