// How the parts of a position are written in a rule on rows, bags or words. Typed text and files
// both go through here.
#pragma once

#include "model/fields.hpp"
#include "read/cursor.hpp"

namespace nimber {

/// Follows the brackets among the numbers of a position. Without any, all numbers are one state.
/// Otherwise each innermost pair holds one, together with any numbers that stand before a bag, as
/// in (0,{1,2}). Each method takes the count of the position's numbers so far.
class PartBrackets {
 public:
  explicit PartBrackets(std::size_t numbers_before_bag = 0)
      : numbers_before_bag_(numbers_before_bag) {}

  void open(Word count);
  // These two return whether a part ends here.
  bool close(Word count);
  bool end(Word count) const;
  /// Notes that all numbers so far are in parts, which some other sign has ended.
  void settle(Word count);

 private:
  std::size_t numbers_before_bag_;
  Word in_parts_ = 0;  // So many numbers belong to the parts that have ended.
  bool has_parts_ = false;
  bool is_innermost_ = false;  // The last bracket was an opening one.
};

/// Whether the text begins with a word of the game, rather than with a comment, a label or a
/// bracket.
bool opens_word(std::string_view text, const Form& form);
/// Whether the text has nothing but the game's letters and blanks.
bool is_all_letters(std::string_view text, const Form& form);

/// Takes the word ahead, with any quotes, and hands on each letter. A blank ends it, and in a file
/// so does a separator or a closing bracket, unless that is a letter. A foreign letter is refused.
void take_word(Cursor& cursor, const StateKind& kind, bool is_file,
               const std::function<void(char32_t)>& add);

/// Reads the parts of a typed term: 3 4 5, or (1 2) (3), or ++- "".
States read_typed_lists(std::string_view text, const Form& form);

}  // namespace nimber
