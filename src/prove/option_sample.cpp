#include "prove/option_sample.hpp"

#include <set>

namespace nimber {
namespace {

constexpr Word most_steps_for_a_state = 1 << 18;
constexpr std::size_t most_constants_tested = 32;
constexpr Word multiples_tested = 12;

}  // namespace

std::optional<OptionSample> sample_options(const OptionSampler& sampler, Numbers state,
                                           Meter& meter, Word times) {
  if (!sampler) return std::nullopt;
  OptionSample sample;
  const Visit keep = [&](Pieces option) {
    sample.options.push_back(copy_of(option));
    return sample.options.size() < times * most_sampled_options;
  };
  try {
    const auto list = [&] { sample.is_whole = sampler(state, keep); };
    if (!meter.for_a_while(times * most_steps_for_a_state, list)) return std::nullopt;
  } catch (const NumberTooLarge&) {
    return std::nullopt;
  } catch (const OutOfBudget& shortfall) {
    if (shortfall.limit != Limit::reach) throw;
    return std::nullopt;
  } catch (const BadInput&) {
    sample.rule_fails = true;
  }
  return sample;
}

Claimed result_of_sum(const States& parts, Play play, bool has_values,
                      const std::function<Claimed(const State&)>& result_of) {
  if (play == Play::misere && parts.size() != 1) return parts.empty() ? Claimed(1) : std::nullopt;
  Natural sum = 0;
  std::set<State> won;  // Equal parts cancel in pairs.
  for (const State& part : parts) {
    const Claimed result = result_of(part);
    if (!result) return std::nullopt;
    sum = sum ^ *result;
    if (*result != 0 && won.erase(part) == 0) won.insert(part);
  }
  return has_values || won.size() <= 1 ? Claimed(sum) : std::nullopt;
}

Natural least_missing(std::span<const Claimed> results) {
  const std::set<Claimed> seen(results.begin(), results.end());
  Natural missing = 0;
  while (seen.contains(missing)) missing = missing + 1;
  return missing;
}

Agreement agreement_with_options(const Natural& result, std::span<const Claimed> options,
                                 bool are_all, Play play, bool has_values) {
  if (play == Play::misere && are_all && options.empty()) {
    return result != 0 ? Agreement::holds : Agreement::refuted;
  }
  if ((has_values || result == 0) && has_item(options, result)) return Agreement::refuted;
  if (least_missing(options) >= result) return Agreement::holds;
  return are_all && !has_item(options, std::nullopt) ? Agreement::refuted : Agreement::open;
}

State turning_points(Numbers constants) {
  State points;
  for (const Natural& constant :
       constants.last(std::min(constants.size(), most_constants_tested))) {
    points.insert(points.end(), {constant * constant, isqrt(constant)});
    for (Word times = 1; times <= multiples_tested; ++times) points.push_back(constant * times);
  }
  return points;
}

}  // namespace nimber
