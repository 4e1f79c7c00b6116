// What could be misread in lines that have no header to say what they hold.
#pragma once

#include "read/reading.hpp"

namespace nimber {

/// Looks at the line ahead as a whole, and refuses or notes a doubtful cell. It also skips the line
/// if it is a comment such as "####", which the scanner would take for cells of a board.
void check_line(const Reading& reading);

/// Watches for lines that are no positions by themselves: a contest's count of what follows, or the
/// edges of one graph.
class CountWatch {
 public:
  /// Takes in a position that is about to end.
  void see(const Gatherer& gatherer, bool has_brackets);
  /// Says which layout to use, if the input has turned out to look so.
  void note(const Reading& reading) const;

 private:
  Word count_ = 0;  // The first position ends in this number.
  Word first_size_ = 0;
  Word second_size_ = 0;
  Word pairs_ = 0;  // This many positions were two numbers.
};

}  // namespace nimber
