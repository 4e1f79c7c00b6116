// One function for each of our parsers. Whatever the bytes, it must return or throw an Error.
#pragma once

#include <string_view>

namespace nimber::fuzz {

/// `target` is position, number, code, rule, layout, checkpoint, link or table. Returns whether the
/// bytes were accepted, and throws std::logic_error where a promise about them is broken.
bool run(std::string_view target, std::string_view bytes);

}  // namespace nimber::fuzz
