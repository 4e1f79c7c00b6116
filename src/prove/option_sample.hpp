// What the tests at large states share: a sample of a state's options, and the check that a claimed
// result agrees with those of the options.
#pragma once

#include "model/rules.hpp"

namespace nimber {

inline constexpr std::size_t most_sampled_options = 256;

struct OptionSample {
  std::vector<States> options;
  bool is_whole = false;    ///< These are all the options.
  bool rule_fails = false;  ///< The rule fails at this state, as by a division by zero.
};

/// There is none if the state is too large for the rule to be run, or to be run quickly. The sample
/// and its work may be `times` as large as usual.
std::optional<OptionSample> sample_options(const OptionSampler& sampler, Numbers state,
                                           Meter& meter, Word times = 1);

/// A Grundy value, or where only winners are claimed, 0 for lost and 1 for won. It may be unknown.
using Claimed = std::optional<Natural>;

/// The result of an option, from those of its parts. Winners alone do not always add up.
Claimed result_of_sum(const States& parts, Play play, bool has_values,
                      const std::function<Claimed(const State&)>& result_of);

/// The least number that is none of the known results.
Natural least_missing(std::span<const Claimed> results);

enum class Agreement {
  refuted,
  holds,  ///< No option has the result itself, and if it is not 0, one has each that it needs.
  open,  ///< The option that the result needs may be among those that were skipped, or are unknown.
};

Agreement agreement_with_options(const Natural& result, std::span<const Claimed> options,
                                 bool are_all, Play play, bool has_values);

/// The numbers at which a rule's largest constants are likely to change play: each itself, as in
/// n>c; its multiples, as in n%c==0; and its square and its root, as in isqrt(n)==c and n*n==c.
State turning_points(Numbers constants);

}  // namespace nimber
