#include "algebra/quotient/builder.hpp"

#include <bit>

#include "algebra/quotient/draft.hpp"

namespace nimber::quotient {

void Builder::add(const Generator& generator) {
  if (!verified_) verified_ = std::make_unique<Candidate>(trivial_, meter_);
  generators_.resize(monoid().images.size());
  if (!verified_->walk && first_fault(*verified_)) throw OutOfBudget("the quotient did not verify");
  generators_.push_back(generator);
  if (fits_an_element(generator)) return;
  Monoid base = monoid();
  base.images.push_back(0);
  auto candidate = std::make_unique<Candidate>(
      Draft(base, generators_, {{generators_.size() - 1, 2}}, meter_).reduced(), meter_);
  while (const auto fault = first_fault(*candidate)) {
    candidate = std::make_unique<Candidate>(corrected(candidate->monoid, *fault), meter_);
  }
  verified_ = std::move(candidate);
}

bool Builder::fits_an_element(const Generator& generator) {
  Monoid& monoid = verified_->monoid;
  const std::vector<Member> options = monoid.options(generator);
  std::unique_ptr<Walk> walk = std::move(verified_->walk);
  bool fits = false;
  for (Member image = 0; image < monoid.order() && !fits; ++image) {
    meter_.tick(monoid.order());
    Member x = 0;
    while (x < monoid.order() && !joins_losses(monoid, x, image, options)) ++x;
    fits = x == monoid.order() && !walk->add(image, options);
    if (fits) monoid.images.push_back(image);
  }
  verified_->walk = std::move(walk);
  return fits;
}

/// The first position that the candidate gets wrong, if there is one.
std::optional<Counts> Builder::first_fault(Candidate& candidate) {
  const Monoid& monoid = candidate.monoid;
  const std::size_t count = monoid.images.size();
  const Draft positions(monoid, generators_, {}, meter_);  // both number elements by first position
  std::optional<Counts> first;
  const auto note = [&](Counts fault) {
    fault.resize(count);
    if (!first || precedes(fault, *first)) first = std::move(fault);
  };
  for (std::size_t generator = 0; generator < count; ++generator) {
    const std::vector<Member> options = monoid.options(generators_[generator]);
    meter_.tick(4 * Word{monoid.order()});
    for (Member x = 0; x < monoid.order(); ++x) {
      if (!joins_losses(monoid, x, monoid.images[generator], options)) continue;
      Counts fault = positions.first_position(x);
      ++fault[generator];
      note(std::move(fault));
      break;
    }
  }
  auto walk = std::make_unique<Walk>(monoid, meter_);
  for (std::size_t generator = 0; generator < count; ++generator) {
    if (first && std::all_of(first->begin() + static_cast<std::ptrdiff_t>(generator), first->end(),
                             std::logical_not())) {
      break;
    }
    if (const auto fault =
            walk->add(monoid.images[generator], monoid.options(generators_[generator]))) {
      note(*fault);
      break;
    }
  }
  if (!first) candidate.walk = std::move(walk);
  return first;
}

/// Counts afresh the fewest of the fault's generators that put it right. All of them always do.
Monoid Builder::corrected(const Monoid& monoid, const Counts& fault) {
  std::vector<Factor> all;
  Member element = 0;
  for (std::size_t generator = fault.size(); generator-- > 0;) {
    if (fault[generator] != 0) all.push_back({generator, std::max(fault[generator], 2U)});
    for (std::uint32_t i = 0; i < fault[generator]; ++i) {
      element = monoid.times(element, monoid.images[generator]);
    }
  }
  for (int size = 1; size <= std::ssize(all) && all.size() < 16; ++size) {
    for (unsigned subset = 1; subset < 1U << all.size(); ++subset) {
      if (std::popcount(subset) != size) continue;
      std::vector<Factor> factors;
      for (std::size_t i = 0; i < all.size(); ++i) {
        if ((subset >> i & 1) != 0) factors.push_back(all[i]);
      }
      const Draft draft(monoid, generators_, factors, meter_);
      if (draft.is_lost(draft.element(fault)) != monoid.lost[element]) return draft.reduced();
    }
  }
  throw OutOfBudget("no misère quotient was found");
}

}  // namespace nimber::quotient
