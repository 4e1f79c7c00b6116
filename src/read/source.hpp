// Text as people save it, made plain: UTF-8 without full-width forms or no-break spaces.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace nimber {

/// Reads UTF-8, or UTF-16 with a byte-order mark. What is neither becomes U+FFFD.
class Source {
 public:
  /// Gives whatever bytes are ready, up to a size, and 0 at the end.
  using Read = std::function<std::size_t(char* to, std::size_t size)>;

  explicit Source(Read read) : read_(std::move(read)) {}
  /// The bytes must outlive it.
  explicit Source(std::string_view bytes);

  /// `room` must be at least 64. Returns 0 at the end.
  std::size_t read(char* to, std::size_t room);

 private:
  enum class Encoding { unknown, utf8, utf16_little, utf16_big };

  std::size_t decode(char* to);

  Read read_;
  Encoding encoding_ = Encoding::unknown;
  std::string pending_;
  bool ended_ = false;
};

std::string plain_text(std::string_view bytes);

}  // namespace nimber
