#include "search/memo.hpp"

#include <array>

namespace nimber {

Memo::Entry& Memo::slot_for(Words state) const {
  const Key key = key_of(state);
  Word stride = 0;
  for (Word slot = first_slot(key, bits_);; slot += stride) {
    Entry& entry = slots_[slot & (slots_.size() - 1)];
    if (entry == 0 || holds(&words_[entry], state)) return entry;
    if (stride != 0) continue;
    // The first slots come in runs, so a collision moves on by a stride that is well mixed.
    stride = ((key.mixed ^ key.mixed >> 29) + key.last) * golden;
    stride = ((stride ^ stride >> 32) * golden >> 32) | 1;
  }
}

Memo::Entry Memo::find(Words state) {
  if (2 * size_ >= slots_.size()) grow();
  Entry& slot = slot_for(state);
  return slot != 0 ? slot : slot = add(state);
}

void Memo::find_all(const OptionList& options, Buffer<Entry>& entries) {
  constexpr std::size_t batch = 64;
  std::array<Word, batch> slots;
  std::array<Entry, batch> likely;
  Entry* next_entry = entries.extend(2 * Word{options.words()});
  for (auto next = options.begin(); next != options.end();) {
    auto piece = next;
    std::size_t count = 0;
    for (; count < batch && next != options.end(); ++next, ++count) {
      slots[count] = mixed_slot(key_of((*next).state), bits_) & (slots_.size() - 1);
      __builtin_prefetch(&slots_[slots[count]]);
    }
    for (std::size_t i = 0; i < count; ++i) {
      likely[i] = slots_[slots[i]];
      __builtin_prefetch(&words_[likely[i]]);
    }
    for (std::size_t i = 0; i < count; ++i, ++piece) {
      const auto [state, more] = *piece;
      next_entry[0] = holds(&words_[likely[i]], state) ? likely[i] : find(state);
      next_entry[1] = joint;
      next_entry += more ? 2 : 1;
    }
  }
  entries.resize(next_entry - entries.begin());
}

Memo::Entry Memo::add(Words state) {
  meter_.tick(8);
  const Word entry = words_.size();
  if (entry + state.size() >= unknown) {
    throw OutOfBudget("the search has too many states to number");
  }
  Word* words = words_.extend(state.size() + 1);
  words[0] = Word{state.size()} << 32 | unknown;
  std::copy(state.begin(), state.end(), words + 1);
  ++size_;
  return static_cast<Entry>(entry);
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
