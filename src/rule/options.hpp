// The options that a program gives at one state, on exact numbers.
#pragma once

#include "model/rules.hpp"
#include "rule/compiler.hpp"

namespace nimber::rule {

/// Visits each option once, in the rule's order. The parts of an option ascend, but lists keep
/// their written order. If `hits` is given, it picks the options, and sees them with equal parts
/// cancelled.
void each_option(const Program& program, Numbers state, const Visit& hits, const Visit& visit,
                 Meter& meter);

/// Does the work of `Rules::sampler`.
OptionSampler sampler_of(const TypedRule& rule, std::size_t from_each_end, Play play, Meter& meter);

bool has_option(const Program& program, Numbers state, Meter& meter);

}  // namespace nimber::rule
