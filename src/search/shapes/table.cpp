#include "search/shapes/table.hpp"

namespace nimber {

ShapeNotes::ShapeNotes(Hash (*hash_of)(Shape, Note), Shapes& shapes, Meter& meter)
    : hash_of_(hash_of), shapes_(shapes), meter_(meter) {
  constexpr Word first_buckets = 16;
  resize(first_buckets);
}

std::array<Shape, ShapeNotes::bucket_size> ShapeNotes::shapes_with(Note note) const {
  const Bucket& bucket = buckets_[home(note)];
  std::array<Shape, bucket_size> found{};
  std::size_t count = 0;
  for (std::size_t i = 0; i < bucket_size; ++i) {
    if (load(bucket.notes[i]) == note) found[count++] = load(bucket.shapes[i]);
  }
  return found;
}

/// The place that the shape has, or else a free one, or else that of the smallest shape.
std::size_t ShapeNotes::place_for(const Bucket& bucket, Shape shape) {
  for (std::size_t i = 0; i < bucket_size; ++i) {
    if (bucket.shapes[i] == shape || bucket.shapes[i] == 0) return i;
  }
  // A table that cannot grow stops counting, which spares the threads a shared write.
  if (most_forgotten_ != largest_word) forgotten_.fetch_add(1, std::memory_order_relaxed);
  std::array<unsigned, bucket_size> sizes{};
  for (std::size_t i = 0; i < bucket_size; ++i) sizes[i] = shapes_.size(bucket.shapes[i]);
  return std::min_element(sizes.begin(), sizes.end()) - sizes.begin();
}

void ShapeNotes::add(Hash hash, Shape shape, Note bits) {
  Bucket& bucket = buckets_[home(hash)];
  std::uint32_t version = load(bucket.version) & ~1U;
  if (!__atomic_compare_exchange_n(&bucket.version, &version, version + 1, false, __ATOMIC_ACQUIRE,
                                   __ATOMIC_RELAXED)) {
    return;
  }
  const std::size_t place = place_for(bucket, shape);
  const Note note = bucket.shapes[place] == shape ? bucket.notes[place] | bits : bits;
  __atomic_store_n(&bucket.shapes[place], shape, __ATOMIC_RELEASE);
  __atomic_store_n(&bucket.notes[place], note, __ATOMIC_RELEASE);
  __atomic_store_n(&bucket.version, version + 2, __ATOMIC_RELEASE);
}

void ShapeNotes::grow() {
  if (!is_crowded()) return;
  // A quarter of the free memory is left for other work, which also gets that of the old buckets.
  const Word affordable = meter_.bytes_left() / 4 * 3 / sizeof(Bucket);
  const Word addressable = std::min<Word>(Word{1} << 32, buckets_.max_size());
  const Word count = std::min({2 * count_, affordable, addressable});
  if (count < count_ + count_ / 8) {
    most_forgotten_ = largest_word;
  } else {
    resize(count);
  }
}

void ShapeNotes::resize(Word count) {
  Charge room(meter_, count * sizeof(Bucket));
  std::vector<Bucket> larger;
  larger.reserve(count);
  prefer_large_pages(larger.data(), room.bytes());
  // Buckets lie in the order of their hashes, so the new ones are filled from first to last.
  for (const Bucket& old : buckets_) {
    meter_.tick(16);
    for (std::size_t i = 0; i < bucket_size && old.shapes[i] != 0; ++i) {
      const std::size_t at = Word{hash_of_(old.shapes[i], old.notes[i])} * count >> 32;
      if (at >= larger.size()) larger.resize(std::min<Word>(at + 64, count));
      const std::size_t place = place_for(larger[at], old.shapes[i]);
      larger[at].shapes[place] = old.shapes[i];
      larger[at].notes[place] = old.notes[i];
    }
  }
  larger.resize(count);
  // The charge passes from the old buckets to the new.
  held_.swap(room);
  buckets_.swap(larger);
  count_ = count;
  forgotten_ = 0;
  most_forgotten_ = count / 16;  // So many are forgotten by the time that it is about half full.
}

}  // namespace nimber
