// A term's behaviour is its values on the sample. This set remembers the least cost at which each
// behaviour has been seen. It knows a behaviour only by its hash, so a collision loses a term. That
// can cost a formula, but never make a wrong one.
#pragma once

#include "core/arithmetic.hpp"
#include "core/buffer.hpp"

namespace nimber::formula {

class SeenBehaviours {
 public:
  explicit SeenBehaviours(Meter& meter) : meter_(meter), slots_(meter, 1024) {}

  /// Starts to fetch the memory that a later look at this hash needs.
  void prefetch(Word hash) const { __builtin_prefetch(&slots_[hash >> 8 & (slots_.size() - 1)]); }
  /// Whether the behaviour has not been seen yet, or only at a higher cost.
  bool is_news(Word hash, int cost) const;
  /// Returns whether it was news.
  bool add(Word hash, int cost);

 private:
  Word& slot_for(Word hash) const;

  Meter& meter_;
  Buffer<Word> slots_;  // The low byte of a slot has the cost, and the rest is from the hash.
  std::size_t count_ = 0;
};

}  // namespace nimber::formula
