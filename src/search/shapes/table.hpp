// What a search has found out about shapes. The table grows while there is memory, and then makes
// room by forgetting small shapes, as those are the quickest to search again. It holds only facts
// about whole shapes, so that neither forgetting nor a clash of hashes can change an answer.
#pragma once

#include <array>
#include <atomic>

#include "search/shapes/shapes.hpp"

namespace nimber {

/// A hash table of shapes with a 32-bit note on each, in buckets that fill one cache line. Threads
/// may read and write it at once. A bucket's version is odd while it is written (a sequence lock),
/// and nobody waits for that: a reader finds nothing, and a writer leaves its note out.
class ShapeNotes {
 public:
  using Note = std::uint32_t;
  using Hash = std::uint32_t;
  static constexpr std::size_t bucket_size = 5;

  /// `hash_of` gives the hash under which an entry was added.
  ShapeNotes(Hash (*hash_of)(Shape, Note), Shapes& shapes, Meter& meter);

  /// Unless this is inlined, g++ drops the call as having no effect.
  [[gnu::always_inline]] void prefetch(Hash hash) const {
    __builtin_prefetch(&buckets_[home(hash)]);
  }
  /// The note on a shape, or 0.
  Note note_on(Hash hash, Shape shape) const {
    const Bucket& bucket = buckets_[home(hash)];
    const std::uint32_t version = load(bucket.version);
    // All places are compared without a branch, as hits and misses are hard to predict.
    std::size_t place = 0;
#pragma GCC unroll 4
    for (std::size_t i = 1; i < bucket_size; ++i) {
      place = load(bucket.shapes[i]) == shape ? i : place;
    }
    const Note note = load(bucket.notes[place]) & -Note{load(bucket.shapes[place]) == shape};
    return load(bucket.version) == (version & ~1U) ? note : 0;
  }
  /// The shapes with just this note, which serves as their hash too, and then zeros. One that is
  /// being written may be among them by mistake.
  std::array<Shape, bucket_size> shapes_with(Note note) const;
  /// Adds these bits to the note on a shape.
  void add(Hash hash, Shape shape, Note bits);

  /// Whether it has had to forget so much that it should grow.
  bool is_crowded() const { return forgotten_.load(std::memory_order_relaxed) > most_forgotten_; }
  /// Grows if it is crowded and there is memory. No other thread may be using it.
  void grow();
  Word bytes() const { return held_.bytes(); }

 private:
  struct alignas(64) Bucket {
    std::array<Shape, bucket_size> shapes;
    std::array<Note, bucket_size> notes;
    std::uint32_t version;
  };

  template <class Number>
  static Number load(const Number& number) {
    return __atomic_load_n(&number, __ATOMIC_ACQUIRE);
  }
  std::size_t home(Hash hash) const { return Word{hash} * count_ >> 32; }
  std::size_t place_for(const Bucket& bucket, Shape shape);
  void resize(Word count);

  Hash (*hash_of_)(Shape, Note);
  Shapes& shapes_;
  Meter& meter_;
  Charge held_{meter_};
  std::vector<Bucket> buckets_;
  Word count_ = 0;           // This is the number of buckets.
  Word most_forgotten_ = 0;  // It is crowded past this, which is `largest_word` if it cannot grow.
  std::atomic<Word> forgotten_ = 0;
};

class ShapeTable {
 public:
  ShapeTable(Shapes& shapes, Meter& meter)
      : ruled_out_([](Shape shape, ValueBits) { return hash_of(shape); }, shapes, meter),
        graphs_([](Shape, std::uint32_t graph_hash) { return graph_hash; }, shapes, meter) {}

  [[gnu::always_inline]] void prefetch(Shape shape) const { ruled_out_.prefetch(hash_of(shape)); }
  ValueBits possible(Shape shape) const { return ~ruled_out_.note_on(hash_of(shape), shape); }
  /// Rules out all values of the shape but these.
  void narrow(Shape shape, ValueBits possible) {
    assert(possible != 0);
    ruled_out_.add(hash_of(shape), shape, ~possible);
  }

  /// Finds an earlier shape whose graph has this hash, and which `is_same_graph` confirms. If there
  /// is none, the shape itself stands for its graph from now on.
  Shape twin(Shape shape, std::uint32_t graph_hash, const auto& is_same_graph) {
    for (const Shape other : graphs_.shapes_with(graph_hash)) {
      if (other == 0) break;
      prefetch(other);
      if (other == shape || is_same_graph(other)) return other;
    }
    graphs_.add(graph_hash, shape, graph_hash);
    return shape;
  }

  bool is_crowded() const { return ruled_out_.is_crowded() || graphs_.is_crowded(); }
  void grow() {
    ruled_out_.grow();
    graphs_.grow();
  }
  Word bytes() const { return ruled_out_.bytes() + graphs_.bytes(); }

 private:
  static std::uint32_t hash_of(Shape shape) {
    return (shape ^ shape >> 29) * 0x9E3779B97F4A7C15 >> 32;
  }

  ShapeNotes ruled_out_;  // The note on a shape is the set of values that it cannot have.
  ShapeNotes graphs_;     // This has one shape for each graph, and its note is the graph's hash.
};

}  // namespace nimber
