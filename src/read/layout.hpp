// Layout templates, such as "T { N heap*N }": the order of the numbers in the input.
#pragma once

#include "rule/expression.hpp"

namespace nimber {

struct Layout {
  /// What one field goes into.
  struct Field {
    enum class Kind { heap, name, skipped };
    Kind kind;
    std::size_t name = 0;
  };
  /// How often a record comes: a number, a name's value, an expression, or to the end of the line.
  struct Count {
    Natural number = 1;
    std::optional<std::size_t> name = {};
    std::optional<rule::Expression> expression = {};
    bool rest_of_line = false;
  };
  struct Item {
    enum class Kind { records, counted_group, group_to_end, group_until_zero, result };

    Kind kind = Kind::records;
    std::vector<Field> fields = {};  ///< of a record; a counted group has its number's
    Count count = {};                ///< a result has its expression here
    std::vector<Item> body = {};

    bool gives_heaps() const;
  };
  struct Name {
    std::string text;
    bool is_list;
    bool is_used = false;  ///< by the template itself
  };

  /// Throws an Error that gives the column. `_` is a name like any other if the game uses it.
  Layout(std::string_view text, bool game_uses_underscore);

  std::vector<Name> names;
  std::vector<Item> items;
};

}  // namespace nimber
