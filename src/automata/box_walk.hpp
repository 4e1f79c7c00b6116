// Walks through the digits of all numbers in a box at once, from the highest digit down.
//
// Each range has two fences: its first number, and the one after its last. A number is in a range
// exactly when an odd count of fences lie at or below it. That is settled as soon as its digits
// part from those of every fence. So a spot of the walk is a node of the automaton together with,
// for each track, the fences that still agree with the digits so far. Numbers that reach the same
// spot have the same future.
#pragma once

#include "automata/box.hpp"
#include "automata/numbering.hpp"

namespace nimber {

class BoxWalk {
 public:
  /// The spots that one count of digits leads to are numbered from 0. At first there is just one.
  using Spot = Dfa::Node;
  struct Step {
    Spot from;
    std::uint32_t letter;
    Spot to;
  };

  BoxWalk(const Dfa& set, const Box& box);

  /// The set, with any tracks that only the box has. Letters are those of this automaton.
  const Dfa& set() const { return set_; }
  /// How many digits each number is written with.
  std::size_t length() const { return length_; }
  std::size_t spots() const { return spots_.size(); }

  /// Reads one more digit, and gives the steps that may lead to a member, in the order of `from`.
  const std::vector<Step>& advance();
  /// Whether a spot that the last digit has led to stands for members.
  bool accepts(Spot spot) const;

 private:
  /// The fences of one track from `first` to before `end`.
  struct Agreeing {
    std::uint32_t first;
    std::uint32_t end;
  };
  std::optional<Agreeing> after_digit(std::size_t track, Agreeing fences, unsigned digit) const;
  void add_steps(Spot from, NodeNumbering& next);

  Dfa set_;
  Dfa::Node dead_ = set_.dead();
  std::vector<Digits> letters_;
  std::vector<std::vector<Digits>> fences_;  // They go by a track's place in the set.
  std::size_t length_ = 0;
  std::size_t digits_read_ = 0;
  NodeNumbering
      spots_;  // Each is its node, and then the two numbers of an Agreeing for each track.
  std::vector<Step> steps_;
  Charge held_for_fences_{set_.system->meter};
  Charge held_for_steps_{set_.system->meter};
};

}  // namespace nimber
