// The operations of the machine that runs a rule. An instruction has the registers a, b and c.
#pragma once

#include <cstdint>

namespace nimber::rule {

enum class Op : std::uint8_t {
  // Arithmetic on two numbers: a = b op c.
  add,
  subtract,
  multiply,
  divide,
  remainder,
  power,
  shift_left,
  shift_right,
  bit_and,
  bit_or,
  bit_xor,
  less,
  less_equal,
  greater,
  greater_equal,
  equal,
  not_equal,
  min,
  max,
  gcd,
  // Arithmetic on one number: a = op b.
  copy,
  abs,
  direction,  // This is 1 or -1 for the step b of a range, which must not be 0.
  isqrt,
  isprime,
  twos,
  bit_length,
  popcount,

  // Quick looks at the list b.
  item,    // a = b[c], where c may count from the end, and is checked.
  load,    // a = b[c], where c is known to be a place in b.
  length,  // a = len(b)
  prefix,  // a = b[:c], where c is known to be at most len(b).
  suffix,  // a = b[c:], likewise.
  is_new,  // a = whether b[c] differs from the item before it.

  // Functions that go through the list b. The instruction's `depth` is that of its items.
  compare,       // a = -1, 0 or 1, as b comes before the list c, equals it, or comes after.
  contains,      // a = c in b
  lacks,         // a = c not in b
  has_run,       // a = whether the items of c stand side by side in b.
  count,         // a = count(b,c)
  index,         // a = index(b,c)
  find,          // The same, but a = -1 if b lacks c.
  leading,       // a = leading(b)
  fold,          // a = the items of b, joined by the operation whose code is c.
  as_state,      // a = b, which must have c items to be a state.
  as_names,      // a = b, which must have c items for the names of a loop.
  sorted,        // a = sorted(b)
  reversed,      // a = reversed(b)
  distinct,      // a = set(b)
  gaps,          // a = gaps(b)
  runs,          // a = runs(b)
  runs_of,       // a = runs(b,c)
  without_item,  // a = b without b[c].
  without_bag,   // a = the bag b without the bag c, or -1 if b does not hold all of c.
  sub_bag_room,  // a = a copy of the bag b, with as much room after it, for `next_sub_bag`.
  // Functions that make a list from the number b.
  divisors,
  digits,  // The base is c.
  factors,

  // A new list is built on a stack, and then moved to the store of lists.
  slice,            // a = a slice of b, whose start, stop and step `operands` lists from c on.
  mark,             // a = the height of the stack.
  push,             // Push b.
  push_all,         // Push the items of the list b.
  repeat,           // Repeat what lies above the mark b, so that it stands c times.
  repeat_parts,     // The same for the parts of a result, of which equal pairs may cancel.
  close,            // a = the list of what lies above the mark b, which is taken off.
  first_partition,  // Push the first partition of b. a = whether there is one.
  next_partition,   // Push the partition after b. a = whether there is one.
  store_size,       // a = the size of the store.
  release,          // Drop all lists that were made since the store had the size b.

  // Jumps to the instruction a.
  jump,
  jump_unless,  // It jumps if b is 0.
  jump_if,      // It jumps if b is not 0.
  jump_if_equal,
  jump_unless_equal,
  jump_if_less,  // It jumps if b < c.
  jump_unless_less,
  next,          // If b < c, it adds 1 to b and jumps.
  next_item,     // Unless the list c is empty, it moves its first item into b and jumps.
  next_sub_bag,  // Unless the bag c is empty, it moves on to the next split into b and c, and
                 // jumps.
  sweep,         // It opens a loop from b to c, or runs all of it, many turns at once, and jumps.

  // Results.
  emit,         // The result is the c numbers that `operands` lists from b on.
  emit_parts,   // The result is the c lists that `parts` describes from b on.
  emit_pushed,  // The result is what lies above the mark b, which is taken off.
  skip,         // Report that b turns of a loop of moves are left out.
  stop,
};

inline bool is_arithmetic(Op op) { return op <= Op::popcount; }
inline bool is_membership(Op op) { return op == Op::contains || op == Op::lacks; }
/// Whether a fold by this operation cannot begin from 0, and so has no value on an empty list.
inline bool needs_an_item(Op op) { return op == Op::min || op == Op::max || op == Op::bit_and; }
inline bool makes_a_list(Op op) { return op >= Op::sorted && op <= Op::slice; }
/// Whether it is a jump on a condition, which a sweep can apply to many turns at once.
inline bool is_filter(Op op) { return op >= Op::jump_unless && op <= Op::jump_unless_less; }

}  // namespace nimber::rule
