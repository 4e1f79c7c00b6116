#include "read/source.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/text.hpp"

namespace nimber {
namespace {

constexpr char32_t nothing = 0xFEFF;
constexpr char32_t replacement = 0xFFFD;

/// A size of 0 means that more bytes are needed.
struct Character {
  char32_t code;
  std::size_t size;
};

bool is_surrogate(char32_t code) { return code >= 0xD800 && code <= 0xDFFF; }

Character from_utf8(std::string_view bytes, bool ended) {
  const auto lead = static_cast<unsigned char>(bytes[0]);
  const std::size_t size = std::countl_one(lead);
  const Character latin1{lead, 1};
  if (size < 2 || size > 4) return latin1;
  char32_t code = lead & (0x7FU >> size);
  for (std::size_t i = 1; i < size; ++i) {
    if (i == bytes.size()) return ended ? latin1 : Character{};
    if (begins_character(bytes[i])) return latin1;
    code = code << 6 | (bytes[i] & 0x3F);
  }
  constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
  return code < least[size] || code > 0x10FFFF || is_surrogate(code) ? latin1
                                                                     : Character{code, size};
}

Character from_utf16(std::string_view bytes, bool little, bool ended) {
  const auto unit = [&](std::size_t at) -> char32_t {
    return static_cast<unsigned char>(bytes[at + (little ? 1 : 0)]) << 8 |
           static_cast<unsigned char>(bytes[at + (little ? 0 : 1)]);
  };
  const std::size_t size = bytes.size() >= 2 && unit(0) >> 10 == 0x36 ? 4 : 2;
  if (bytes.size() < size) return {replacement, ended ? bytes.size() : 0};
  if (size == 4 && unit(2) >> 10 == 0x37) {
    return {0x10000 + ((unit(0) & 0x3FF) << 10 | (unit(2) & 0x3FF)), 4};
  }
  return {is_surrogate(unit(0)) ? replacement : unit(0), 2};
}

char32_t plain(char32_t code) {
  if (code < 0x80) return code;
  if (code >= 0xFF01 && code <= 0xFF5E) return code - 0xFEE0;
  if (code >= 0x2000 && code <= 0x200A) return ' ';
  constexpr std::u32string_view fancy =
      U"\u00A0\u202F\u3000\u3001\u3010\u3011\u2212\u2018\u2019\u201C\u201D\u2028\u2029\u200B\u200E"
      U"\u200F\u2060";
  constexpr std::u32string_view simple = U"   ,[]-''\"\"\n\n\uFEFF\uFEFF\uFEFF\uFEFF";
  const std::size_t place = fancy.find(code);
  return place != std::u32string_view::npos ? simple[place] : code < 0xA0 ? replacement : code;
}

char* put_utf8(char32_t code, char* to) {
  const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  *to++ = static_cast<char>((more == 0 ? 0 : 0xFF80U >> more) | code >> (6 * more));
  for (int i = more; i-- > 0;) *to++ = static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
  return to;
}

bool is_ascii(std::string_view bytes) {
  std::array<char, 64> all{};  // many at once, so that the compiler uses several vectors
  for (; bytes.size() >= all.size(); bytes.remove_prefix(all.size())) {
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<char>(all[i] | bytes[i]);
  }
  const auto is_low = [](char byte) { return (byte & 0x80) == 0; };
  return std::all_of(all.begin(), all.end(), is_low) &&
         std::all_of(bytes.begin(), bytes.end(), is_low);
}

}  // namespace

Source::Source(std::string_view bytes)
    : read_([bytes](char* to, std::size_t size) mutable {
        size = bytes.copy(to, size);
        bytes.remove_prefix(size);
        return size;
      }) {}

std::size_t Source::read(char* to, std::size_t room) {
  while (!ended_) {
    const std::size_t count = read_(to, room / 4);  // one byte may become three
    ended_ = count == 0;
    if (encoding_ == Encoding::utf8 && pending_.empty() && is_ascii({to, count})) return count;
    pending_.append(to, count);
    if (encoding_ == Encoding::unknown) {
      if (pending_ == "\xFF" || pending_ == "\xFE") continue;
      encoding_ = pending_.starts_with("\xFF\xFE")   ? Encoding::utf16_little
                  : pending_.starts_with("\xFE\xFF") ? Encoding::utf16_big
                                                     : Encoding::utf8;
    }
    if (const std::size_t size = decode(to)) return size;
  }
  return decode(to);
}

std::size_t Source::decode(char* to) {
  char* end = to;
  std::string_view rest = pending_;
  while (!rest.empty()) {
    const bool wide = encoding_ == Encoding::utf16_little || encoding_ == Encoding::utf16_big;
    const Character next = wide ? from_utf16(rest, encoding_ == Encoding::utf16_little, ended_)
                                : from_utf8(rest, ended_);
    if (next.size == 0) break;
    rest.remove_prefix(next.size);
    if (const char32_t code = plain(next.code); code != nothing) end = put_utf8(code, end);
  }
  pending_.erase(0, pending_.size() - rest.size());
  return end - to;
}

std::string plain_text(std::string_view bytes) {
  Source source(bytes);
  std::string text;
  std::array<char, 1024> chunk{};
  while (const std::size_t size = source.read(chunk.data(), chunk.size())) {
    text.append(chunk.data(), size);
  }
  return text;
}

}  // namespace nimber
