// The one exception that the library throws of its own accord.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace nimber {

/// `what()` says what is wrong and what to write instead. Its wording may change; `kind` does not.
class Error : public std::runtime_error {
 public:
  enum class Kind {
    input,      ///< bad input, or input past a size limit
    file,       ///< a file could not be read or written
    budget,     ///< time or memory ran out
    cancelled,  ///< `Budget::cancel` was set
  };

  explicit Error(const std::string& message, Kind kind = Kind::input)
      : std::runtime_error(message), kind(kind) {}

  Kind kind;
  std::uint64_t line = 0;    ///< from 1; 0 where the fault has no place in a text
  std::uint64_t column = 0;  ///< in characters, from 1
};

}  // namespace nimber
