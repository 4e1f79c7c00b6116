// A misère quotient, for `period --misere`.
#pragma once

#include "solve/misere_quotient.hpp"

namespace nimber {

std::string quotient_text(const MisereQuotient& quotient);

}  // namespace nimber
