// Names that stand for numbers in a game: from --let, or from a layout template.
#pragma once

#include <map>

#include <nimber/answer.hpp>

#include "core/signed.hpp"

namespace nimber {

struct Binding {
  std::vector<Signed> numbers;
  /// This is 0 for a number, 1 for a list of numbers or a word, 2 for a list of those, and so on.
  unsigned depth = 0;
  std::vector<Binding> lists = {};  ///< From the depth 2 on, these are the items.

  /// The numbers, for a place that takes no list of lists. An error calls the binding `name`.
  const std::vector<Signed>& flat(std::string_view name) const;
};

using Bindings = std::map<std::string, Binding, std::less<>>;

/// Reads "K=2" or "S=1,3,4".
void add_binding(Bindings& names, std::string_view text);

/// From each name to its value, as `add_binding` reads it.
Bindings bindings_of(const std::map<std::string, std::string>& values);

/// Reads a number from 0 up, or a name for one.
Natural number_or_name(const Bindings& names, std::string_view text);
/// Also reads an expression of the rule language, such as N-1, in which ^ is a power.
Natural number_or_expression(const Bindings& names, std::string_view text);
/// Reads a range as `parse_range` does, but its ends may be names and expressions.
Range range_with_names(const Bindings& names, std::string_view text);
/// Whether the text is a range whose names leave it empty, as N=0 does with 0..N-1.
bool is_empty_range(const Bindings& names, std::string_view text);

}  // namespace nimber
