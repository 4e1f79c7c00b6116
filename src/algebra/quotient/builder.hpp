// Keeps a verified quotient of some generators, and takes in one more.
#pragma once

#include <memory>

#include "algebra/quotient/verifier.hpp"

namespace nimber::quotient {

class Builder {
 public:
  explicit Builder(Meter& meter) : meter_(meter) {}

  const Monoid& monoid() const { return verified_ ? verified_->monoid : trivial_; }
  /// It may never end but by the meter. After an exception the quotient is as before.
  void add(const Generator& generator);

 private:
  struct Candidate {
    Candidate(Monoid proposed, Meter& meter)
        : monoid(std::move(proposed)), held(meter, 2 * monoid.table.size()) {}
    Monoid monoid;
    Charge held;
    std::unique_ptr<Walk> walk;
  };

  bool fits_an_element(const Generator& generator);
  std::optional<Counts> first_fault(Candidate& candidate);
  Monoid corrected(const Monoid& monoid, const Counts& fault);

  Meter& meter_;
  Monoid trivial_;
  std::vector<Generator> generators_;
  std::unique_ptr<Candidate> verified_;
};

}  // namespace nimber::quotient
