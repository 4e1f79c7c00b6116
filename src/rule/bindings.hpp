// Names that stand for numbers in a game: from --let, or from a layout template.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace nimber {

struct Binding {
  std::vector<std::string> numbers;  ///< in decimal, perhaps with a minus sign
  bool is_list = false;
};

using Bindings = std::map<std::string, Binding, std::less<>>;

/// Reads "K=2" or "S=1,3,4".
void add_binding(Bindings& names, std::string_view text);

/// `text` itself, unless it is a name for one number.
std::string_view look_up(const Bindings& names, std::string_view text);

}  // namespace nimber
