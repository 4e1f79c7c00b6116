#include "model/fields.hpp"

namespace nimber {
namespace {

constexpr std::string_view record_ends = "\r\n()[]{}";

bool parts_fields(char c) {
  return !is_digit(c) && (is_space(c) || has_item(std::string_view(",;|\"'()[]{}"), c));
}

/// A slip of the finger or of the shift key leaves it a word, to be refused with its cause.
bool is_meant_as_words(std::string_view text, const StateKind& kind) {
  std::size_t known = 0;
  std::size_t in_other_case = 0;
  std::size_t foreign = 0;
  for (const char32_t code : code_points(text)) {
    const char plain = code < 0x80 ? static_cast<char>(code) : '?';
    if (kind.has_letter(code)) {
      ++known;
    } else if (is_letter(plain) && kind.has_letter(code ^ 0x20)) {
      ++in_other_case;
    } else if (!parts_fields(plain)) {
      ++foreign;
    }
  }
  return (known != 0 && known >= foreign) || (in_other_case != 0 && foreign == 0);
}

}  // namespace

bool Form::is_picture(std::string_view text) const {
  if (list && text == no_parts) return true;
  if (is_on_words()) return is_meant_as_words(text, *list);
  if (letters.empty() || text.empty()) return false;
  const auto known =
      count_if(text, [&](char c) { return has_item(letters, is_letter(c) ? c | 0x20 : c); });
  return 2 * known > std::ssize(text) - count_if(text, parts_fields);
}

bool Fields::is_one_record() const {
  const auto* start = std::find_if_not(text.begin(), text.end(), parts_fields);
  const auto* end = std::find_first_of(start, text.end(), record_ends.begin(), record_ends.end());
  return std::all_of(end, text.end(), parts_fields);
}

void each_record(const Fields& fields, Meter& meter, const std::function<void(Record)>& visit) {
  const std::string_view text = fields.text;
  Buffer<std::string_view> record(meter);
  Word line = fields.first_line;
  Word record_line = 0;
  for (std::size_t at = 0, end = 0; at <= text.size(); at = ++end) {
    while (end < text.size() && !parts_fields(text[end])) ++end;
    meter.tick(8 + end - at);
    if (record.empty()) record_line = line;
    if (end != at) record.push_back(text.substr(at, end - at));
    const char gap = end < text.size() ? text[end] : Fields::record_end;
    if (gap == Fields::next_line) ++line;
    if (record.empty() || gap == ' ' || !contains(record_ends, {&gap, 1})) continue;
    try {
      visit({record.span(), record_line});
    } catch (BadInput& error) {
      error.line = record_line;
      throw;
    }
    record.clear();
  }
}

Buffer<std::string_view> all_fields(const Fields& fields, Meter& meter) {
  Buffer<std::string_view> all(meter);
  each_record(fields, meter, [&](Record record) {
    for (const std::string_view field : record) {
      if (!is_all_hashes(field)) all.push_back(field);
    }
  });
  return all;
}

}  // namespace nimber
