// Memoised depth-first search with a stack of its own, so that a chain of moves can be any length.
#pragma once

#include <algorithm>

#include "solve/memo.hpp"
#include "solve/option_list.hpp"

namespace nimber {

/// A `Graph` offers:
///   list(state, options)        fills the list
///   each_state(option, visit)   calls visit on the independent states of an option
///   distance(state, child)      a guess at how much nearer the end the child is
///   loop(state)                 throws the error for a loop of moves
/// A `Judge` turns the results of the options into the result of a state (see judges.hpp).
template <class Graph, class Judge>
class Search {
 public:
  Search(Graph& graph, Judge judge, Meter& meter)
      : graph_(graph), judge_(std::move(judge)), meter_(meter), memo_(meter) {}

  Memo::Result result(Words state) {
    const Memo::Entry root = memo_.find(state);
    if (memo_.result(root) != Memo::unknown) return memo_.result(root);
    try {
      stack_.push_back({root, 0});
      while (!stack_.empty()) step();
    } catch (...) {
      abandon();
      throw;
    }
    return memo_.result(root);
  }

 private:
  static constexpr Memo::Result waiting = Memo::unknown - 1;  // on the path from the root

  struct Frame {
    Memo::Entry entry;
    std::uint32_t parent;  // its place on the stack
  };

  /// A state is looked at once to push the options it lacks, and again when they are done.
  void step() {
    const Frame frame = stack_.back();
    if (memo_.result(frame.entry) >= waiting && !evaluate(frame.entry)) return;
    stack_.pop_back();
    if (!stack_.empty() && judge_.decides(memo_.result(frame.entry))) {
      stack_.resize(frame.parent + 1);
    }
  }

  bool evaluate(Memo::Entry entry) {
    options_.clear();
    graph_.list(memo_.state(entry), options_);
    meter_.progress(memo_.size(), 0, "states");
    meter_.tick(options_.words() + 8);
    memo_.set(entry, waiting);
    judge_.begin(options_.words());
    const std::size_t height = stack_.size();
    for (const Words option : options_) {
      Memo::Result sum = 0;
      graph_.each_state(option, [&](auto state) {
        const Memo::Entry child = memo_.find(state);
        const Memo::Result result = memo_.result(child);
        if (result >= waiting) [[unlikely]] {
          push(child, height);
          sum = Memo::unknown;
        } else if (sum != Memo::unknown) {
          sum ^= result;
        }
      });
      if (sum == Memo::unknown) continue;
      judge_.add(sum);
      if (!judge_.decides(sum)) continue;
      stack_.resize(height);
      break;
    }
    if (stack_.size() == height) {
      memo_.set(entry, judge_.result());
      return true;
    }
    order_children(entry, height);
    return false;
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
    const auto distance = [&](Frame frame) {
      return graph_.distance(memo_.state(entry), memo_.state(frame.entry));
    };
    if (distance(stack_[height]) > distance(stack_.back())) {
      std::reverse(stack_.begin() + height, stack_.end());
    }
  }

  void abandon() {
    for (const Frame frame : stack_) {
      if (memo_.result(frame.entry) == waiting) memo_.set(frame.entry, Memo::unknown);
    }
    stack_ = Buffer<Frame>(meter_);
    options_ = OptionList(meter_);
  }

  Graph& graph_;
  Judge judge_;
  Meter& meter_;
  Memo memo_;
  OptionList options_{meter_};
  Buffer<Frame> stack_{meter_};
};

}  // namespace nimber
