#include "search/memo.hpp"

namespace nimber {

Memo::Entry& Memo::slot_for(Words state) const {
  Word stride = 0;
  for (Word slot = first_slot(state, bits_);; slot += stride) {
    Entry& entry = slots_[slot & (slots_.size() - 1)];
    if (entry == 0 || holds(&words_[entry], state)) return entry;
    if (stride != 0) continue;
    // The first slots come in runs, so a collision moves on by a stride that is well mixed.
    for (const Word number : state) stride = ((stride ^ stride >> 29) + number) * golden;
    stride = ((stride ^ stride >> 32) * golden >> 32) | 1;
  }
}

Memo::Entry Memo::find(Words state) {
  if (2 * size_ >= slots_.size()) grow();
  Entry& slot = slot_for(state);
  if (slot != 0) return slot;
  meter_.tick(8);
  const Word entry = words_.size();
  if (entry + state.size() >= unknown) {
    throw OutOfBudget("the search has too many states to number");
  }
  Word* words = words_.extend(state.size() + 1);
  words[0] = Word{state.size()} << 32 | unknown;
  std::copy(state.begin(), state.end(), words + 1);
  ++size_;
  return slot = static_cast<Entry>(entry);
}

void Memo::grow() {
  // The old slots stay until the new ones are whole, in case the budget ends on the way.
  Buffer<Entry> old(meter_, Word{2} * slots_.size());
  std::swap(old, slots_);
  ++bits_;
  try {
    for (Entry entry = first_entry; entry < words_.size(); entry += state(entry).size() + 1) {
      meter_.tick(4);
      slot_for(state(entry)) = entry;
    }
  } catch (...) {
    std::swap(old, slots_);
    --bits_;
    throw;
  }
}

}  // namespace nimber
