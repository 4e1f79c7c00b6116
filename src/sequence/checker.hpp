// Checks drafted values: each rare value below a heap's draft needs a witness, an option with that
// value. A split that served one heap tends to serve others, so the checker learns a list of them
// for each value, and tries each on a whole chunk of heaps at once.
#pragma once

#include <optional>

#include "sequence/drafter.hpp"

namespace nimber {

class Checker {
 public:
  Checker(const Octal& game, const Kernel& kernel, Meter& meter);

  /// The first heap of [begin, end) that is in fact rare, with its value. The range must lie within
  /// one chunk, and all values before it must be right. It does not touch the meter.
  std::optional<RareHeap> check(ValueArray values, const Mask& mask, Word begin, Word end);

 private:
  /// A plane has a bit for each heap with one value. `since` is the first heap that it lacks.
  struct Source {
    Value value;
    Word since;
  };

  void move_to(Word begin, Word end);
  void update(Source& source);
  ChunkBits heaps_needing(Value value, const Mask& mask, Word begin, Word end) const;
  void cover(Value value, ChunkBits& open);
  bool learn(Value value, Word heap);
  void add_tap(Value value, Value source, Word distance);
  bool has_option(Word heap, Value value) const;
  const std::uint8_t* planes_now() const;

  const Octal& game_;
  const Kernel& kernel_;
  ValueArray values_{};
  Word start_ = 0;   // of the chunk
  Word origin_ = 0;  // the first chunk since the planes last slid
  Word forget_at_ = 0;
  Word dice_ = 1;
  alignas(32) std::array<std::uint16_t, chunk_heaps> chunk_{};  // a copy, padded with zeros
  std::array<std::uint16_t, drafted_values> frequency_{};       // in the chunks before
  Word counted_at_ = 0;
  Buffer<std::uint8_t> planes_;
  std::vector<Source> sources_;
  std::vector<std::vector<std::uint32_t>> taps_;  // for each value, bit offsets into the planes
};

}  // namespace nimber
