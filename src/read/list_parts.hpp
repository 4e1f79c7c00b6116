// How the parts of a position are written in a rule on rows, bags or words.
#pragma once

#include "model/fields.hpp"

namespace nimber {

/// Follows the brackets among the numbers of a position. Without any, all numbers are one state.
/// Otherwise each innermost pair holds one, together with any numbers that stand before a bag, as
/// in (0,{1,2}).
class PartBrackets {
 public:
  explicit PartBrackets(std::size_t numbers_before_bag = 0)
      : numbers_before_bag_(numbers_before_bag) {}

  void add_numbers(Word count) { loose_numbers_ += count; }
  /// Refuses a bracket after numbers that belong to no part.
  void open();
  /// Returns whether a part ends here.
  bool close() { return std::exchange(is_innermost_, false); }
  /// Notes that a part has ended, or that `no_parts` has stood for all of them.
  void end_part() {
    loose_numbers_ = 0;
    has_parts_ = true;
  }
  /// At the end of the position: whether it had no brackets, so that its numbers are still to
  /// become its one part. It refuses numbers after the last part.
  bool lacks_parts() const;

 private:
  std::size_t numbers_before_bag_;
  Word loose_numbers_ = 0;  // These have come since the last part.
  bool has_parts_ = false;
  bool is_innermost_ = false;  // The last bracket was an opening one.
};

/// Reads the parts of a typed term: 3 4 5, or (1 2) (3), or ++- "".
States read_typed_lists(std::string_view text, const Form& form);

}  // namespace nimber
