// Layout templates, such as "T { N heap*N }": the order of the numbers in the input.
#pragma once

#include "rule/expression.hpp"

namespace nimber {

struct Layout {
  /// How often records or a group come: a number, a name's value, an expression, or to the end of
  /// the line.
  struct Count {
    Natural number = 1;
    std::optional<std::size_t> name = {};
    std::optional<rule::Expression> expression = {};
    /// The numbers that come earlier in the same record, as K does in (K E*(2*K))*N. In the
    /// expression each stands for the number just read, and not for its whole list.
    std::vector<std::size_t> record_names = {};
    bool rest_of_line = false;
  };
  struct Item {
    enum class Kind {
      // Each of these four reads one field.
      heap,
      number,
      word,
      skipped,
      records,  ///< X*K, or (U V)*K
      counted_group,
      group_to_end,
      group_until_zero,
      result,
      end_of_pass,  ///< In a layout without heaps, here all the names of one pass are read.
    };

    Kind kind;
    std::size_t name = 0;  ///< A number or a word goes into this name.
    Count count = {};      ///< A result has no count, and keeps its own expression here.
    std::vector<Item> body = {};
    std::vector<std::size_t> lists = {};  ///< Records add to these names.
    bool follows_its_count = false;       ///< Whether it is a group written as T { ... }.

    bool is_group() const { return kind >= Kind::counted_group && kind <= Kind::group_until_zero; }
    /// Whether the group that holds this item makes the positions, or the passes.
    bool gives_heaps() const;
    /// The item that reads its first field.
    const Item& first() const { return body.empty() ? *this : body[0].first(); }
  };
  struct Name {
    std::string text;
    unsigned depth;        ///< This is 0 for a number, 1 for a list or a word, and so on.
    bool is_used = false;  ///< Whether the template itself uses it.
  };

  /// Throws an Error that gives the column. `_` is a name like any other if the game uses it. A
  /// layout for passes, as `table` and `count` have, reads names and no heaps.
  Layout(std::string_view text, bool game_uses_underscore, bool is_for_passes);

  std::vector<Name> names;
  std::vector<Item> items;
};

}  // namespace nimber
