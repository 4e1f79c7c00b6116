#include "formula/seen_behaviours.hpp"

namespace nimber::formula {

Word& SeenBehaviours::slot_for(Word hash) const {
  for (Word place = hash >> 8;; ++place) {
    Word& slot = slots_[place & (slots_.size() - 1)];
    if (slot == 0 || slot >> 8 == hash >> 8) return slot;
  }
}

bool SeenBehaviours::is_news(Word hash, int cost) const {
  const Word slot = slot_for(hash);
  return slot == 0 || static_cast<int>(slot % 256) > cost;
}

bool SeenBehaviours::add(Word hash, int cost) {
  assert(cost > 0 && cost < 256);
  if (!is_news(hash, cost)) return false;
  slot_for(hash) = hash >> 8 << 8 | cost;
  if (2 * ++count_ > slots_.size()) {
    const Buffer<Word> old = std::exchange(slots_, Buffer<Word>(meter_, 2 * Word{slots_.size()}));
    for (const Word slot : old) {
      if (slot != 0) slot_for(slot) = slot;
    }
  }
  return true;
}

}  // namespace nimber::formula
