// The automata that all others are built from: linear equations, and digits.
#pragma once

#include "automata/dfa.hpp"

namespace nimber {

/// A sum of tracks, each times a number, and a constant.
struct Linear {
  Signed constant = {};
  std::map<Track, Signed> terms = {};  ///< none is 0

  static Linear of(Track track) { return {{}, {{track, Signed{1}}}}; }
  static Linear number(const Natural& number) { return {number}; }
  bool is_constant() const { return terms.empty(); }
  bool is_never_negative() const;
  bool operator==(const Linear&) const = default;
};

Linear operator*(const Signed& factor, const Linear& form);
Linear operator+(Linear a, const Linear& b);
Linear operator-(const Linear& a, const Linear& b);
Linear sum_of(const Tracks& tracks);

Dfa equal(Numeration& system, const Linear& a, const Linear& b);
Dfa at_most(Numeration& system, const Linear& a, const Linear& b);
Dfa less(Numeration& system, const Linear& a, const Linear& b);
Dfa one_of(Numeration& system, Track track, const std::vector<Natural>& numbers);
/// The numbers that leave the same remainder as `member` does, on division by `step`.
Dfa congruent(Numeration& system, Track track, const Natural& member, const Natural& step);
/// The tuples whose digits pass the test in every place. It must pass zeros.
Dfa digitwise(Numeration& system, Tracks tracks, const std::function<bool(const Digits&)>& test);

/// A set that repeats from `start` on, given by its members below start + period. Not in the
/// Fibonacci base.
Dfa periodic(Numeration& system, Track track, const std::vector<bool>& members, std::size_t start);

}  // namespace nimber
