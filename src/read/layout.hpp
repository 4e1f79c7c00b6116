// Layout templates, such as "T { N heap*N }": the order of the numbers in the input.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nimber/natural.hpp>

namespace nimber {

struct Layout {
  struct Item {
    enum class Kind { number, list, heaps, counted_group, group_to_end, group_until_zero };

    Kind kind = Kind::number;
    std::size_t name = 0;                        ///< of a number, a list or a counted group
    std::optional<std::size_t> count_name = {};  ///< of a list or of heaps; if none, `count` holds
    Natural count = 1;
    std::vector<Item> body = {};
  };
  struct Name {
    std::string text;
    bool is_list;
  };

  /// Throws an Error that gives the column.
  explicit Layout(std::string_view text);

  std::vector<Name> names;
  std::vector<Item> items;
};

/// Whether each pass through these items is one position.
bool holds_heaps(const std::vector<Layout::Item>& items);

}  // namespace nimber
