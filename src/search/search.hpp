// Memoised depth-first search, with a stack of its own so that a chain of moves can be any length.
//
// A state's options are listed, and the parts among them that lack a result go on the stack. When
// those are done the options are listed again, which mostly costs less than keeping them all. Only
// a game that is slow to list has them kept. An option's result is the nim-sum of its parts'. A
// state is `waiting` in between, so meeting one is a loop. After an exception the stack stays, so
// the search goes on if the same state is asked for again.
#pragma once

#include "model/option_list.hpp"
#include "search/memo.hpp"

namespace nimber {

/// A `Graph` offers:
///   list(state, options)   adds the state's options to the list
///   is_slow_to_list()      says whether options are worth keeping until their results are known
///   stones(state)          measures a state, so that the search can guess which are near the end
///   loop(state)            throws the error for a loop of moves through the state
/// A `Judge` turns the results of the options into the result of a state (see judges.hpp).
template <class Graph, class Judge>
class Search {
 public:
  Search(Graph& graph, Judge judge, Meter& meter)
      : graph_(graph), judge_(std::move(judge)), meter_(meter), memo_(meter) {}

  Memo::Result result(Words state) {
    if (const Memo::Result known = by_heap(state); known != Memo::unknown) return known;
    const Memo::Entry root = memo_.find(state);
    if (memo_.result(root) < waiting) return memo_.result(root);
    if (!stack_.empty() && stack_[0].entry != root) abandon();
    if (stack_.empty()) stack_.push_back({root, 0});
    std::size_t height = 0;
    try {
      while ((height = stack_.size()) != 0) step();
    } catch (...) {
      // The step that was cut off is made again, so the frames that it pushed must go.
      stack_.resize(height);
      throw;
    }
    assert(memo_.result(root) < waiting);
    return memo_.result(root);
  }

  /// Whether a search is under way, and has the results of most states that it has met.
  bool is_mostly_finished() const { return stack_.size() > 1 && 4 * stack_.size() < memo_.size(); }

  /// Takes over the result of a state that is one number.
  void assume(Word heap, Memo::Result result) {
    if (heap >= by_heap_.size()) by_heap_.resize(heap + 1, Memo::unknown);
    by_heap_[heap] = result;
  }

 private:
  static constexpr Memo::Result waiting = Memo::unknown - 1;  // It marks the path from the root.

  // Below this heap, `by_heap_` is so short that its gaps do not matter.
  static constexpr Word heaps_always_copied = 1024;
  static constexpr Word most_entries_kept = 1 << 22;

  struct Frame {
    Memo::Entry entry;
    std::uint32_t parent;  // This is the index of the parent's frame.
  };

  /// A state is looked at once to push the options it lacks, and again when they are done.
  void step() {
    const Frame frame = stack_.back();
    if (memo_.result(frame.entry) >= waiting && !evaluate(frame.entry)) return;
    assert(frame.parent < stack_.size());
    stack_.pop_back();
    if (!stack_.empty() && judge_.decides(memo_.result(frame.entry))) {
      stack_.resize(frame.parent + 1);
    }
  }

  /// Returns whether the state has its result. If not, the options that it lacks are on the stack.
  bool evaluate(Memo::Entry entry) {
    meter_.progress(memo_.size(), 0, "state");
    const std::size_t height = stack_.size();
    if (!kept_.empty() && kept_.back() == entry) {
      judge_kept(height);
    } else {
      options_.clear();
      graph_.list(memo_.state(entry), options_);
      meter_.tick(options_.words() + 8);
      memo_.set(entry, waiting);
      keeps_options_ ? judge_and_keep(entry, height) : judge_options(height);
    }
    if (stack_.size() == height) {
      assert(memo_.result(entry) == waiting && judge_.result() < waiting);
      memo_.set(entry, judge_.result());
      if (const Words state = memo_.state(entry); state.size() == 1) {
        note_heap(state[0], memo_.result(entry));
      }
      return true;
    }
    order_children(entry, height);
    return false;
  }

  /// Copies a result to `by_heap_`, unless that would leave the array mostly empty.
  void note_heap(Word heap, Memo::Result result) {
    if (heap < 2 * memo_.size() + heaps_always_copied || heap <= by_heap_.size()) {
      assume(heap, result);
    }
  }
  Memo::Result by_heap(Words state) const {
    return state.size() == 1 && state[0] < by_heap_.size() ? by_heap_[state[0]] : Memo::unknown;
  }

  void judge_options(std::size_t height) {
    judge_.begin(options_.words());
    Memo::Glance glance(memo_);
    const auto heaps = by_heap_.span();
    Memo::Result sum = 0;
    for (const auto [state, more] : options_) {
      // A size that is known when compiling makes a lookup several times faster.
      Memo::Result result = Memo::unknown;
      if (state.size() == 1) {
        if (state[0] < heaps.size()) result = heaps[state[0]];
        if (result == Memo::unknown) result = glance.result(state.template first<1>());
      } else if (state.size() == 2) {
        result = glance.result(state.template first<2>());
      }
      if (result >= waiting) [[unlikely]] {
        result = look_up(memo_.find(state), height);
        glance = Memo::Glance(memo_);
      }
      sum = result == Memo::unknown || sum == Memo::unknown ? Memo::unknown : sum ^ result;
      if (more) continue;
      if (sum != Memo::unknown) judge_.add(sum);
      if (judge_.decides(std::exchange(sum, 0))) return stack_.resize(height);
    }
  }

  /// Judges the options by their entries. If some lack a result, it keeps them all, while that
  /// takes little of the memory.
  void judge_and_keep(Memo::Entry entry, std::size_t height) {
    constexpr Word share_of_memory = 256;
    entries_.clear();
    memo_.find_all(options_, entries_);
    judge_entries(entries_.span(), height);
    const Word most = std::min<Word>(meter_.bytes_left() / share_of_memory, most_entries_kept);
    if (stack_.size() == height || kept_.size() + entries_.size() > most) return;
    entries_.push_back(static_cast<Memo::Entry>(entries_.size()));
    entries_.push_back(entry);
    kept_.append(entries_.span());
  }

  void judge_kept(std::size_t height) {
    const std::size_t count = kept_[kept_.size() - 2];
    const std::size_t first = kept_.size() - 2 - count;
    meter_.tick(count + 8);
    judge_entries(kept_.span().subspan(first, count), height);
    if (stack_.size() == height) kept_.resize(first);
  }

  /// The entries are as `Memo::find_all` gives them.
  void judge_entries(std::span<const Memo::Entry> entries, std::size_t height) {
    judge_.begin(entries.size());
    Memo::Result sum = 0;
    for (std::size_t i = 0; i < entries.size(); ++i) {
      const Memo::Result result = look_up(entries[i], height);
      sum = result == Memo::unknown || sum == Memo::unknown ? Memo::unknown : sum ^ result;
      if (i + 1 < entries.size() && entries[i + 1] == Memo::joint) {
        ++i;
        continue;
      }
      if (sum != Memo::unknown) judge_.add(sum);
      if (judge_.decides(std::exchange(sum, 0))) return stack_.resize(height);
    }
  }

  /// A state that has no result yet goes on the stack.
  Memo::Result look_up(Memo::Entry child, std::size_t height) {
    if (memo_.result(child) < waiting) return memo_.result(child);
    push(child, height);
    return Memo::unknown;
  }

  void push(Memo::Entry child, std::size_t height) {
    if (memo_.result(child) == waiting) graph_.loop(memo_.state(child));
    if (height >= waiting) meter_.out_of_memory();
    meter_.tick(8);
    stack_.push_back({child, static_cast<std::uint32_t>(height - 1)});
  }

  /// Taking first the children nearest the end means that the others seldom lack an option. Games
  /// list their options from one end or the other, so a reversal does as well as a sort.
  void order_children(Memo::Entry entry, std::size_t height) {
    const Word here = graph_.stones(memo_.state(entry));
    const auto distance = [&](Frame frame) {
      const Word there = graph_.stones(memo_.state(frame.entry));
      return std::max(here, there) - std::min(here, there);
    };
    if (distance(stack_[height]) > distance(stack_.back())) {
      std::reverse(stack_.begin() + height, stack_.end());
    }
  }

  /// Gives up the search that was cut off, and keeps its finished results.
  void abandon() {
    for (const Frame frame : stack_) {
      if (memo_.result(frame.entry) == waiting) memo_.set(frame.entry, Memo::unknown);
    }
    stack_ = Buffer<Frame>(meter_);
    options_ = OptionList(meter_);
    kept_ = Buffer<Memo::Entry>(meter_);
  }

  Graph& graph_;
  Judge judge_;
  Meter& meter_;
  Memo memo_;
  Buffer<Memo::Result> by_heap_{meter_};  // This is a faster copy for small single numbers.
  OptionList options_{meter_};
  Buffer<Frame> stack_{meter_};
  bool keeps_options_ = graph_.is_slow_to_list();
  Buffer<Memo::Entry> entries_{meter_};
  // For each waiting state that keeps its options: their entries, how many those are, and its own.
  Buffer<Memo::Entry> kept_{meter_};
};

}  // namespace nimber
