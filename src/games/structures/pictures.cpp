#include "games/structures/pictures.hpp"

#include "core/numerals.hpp"

namespace nimber {

std::optional<std::pair<Natural, Natural>> board_size(std::span<const std::string_view> fields,
                                                      std::string_view forms) {
  if (fields.empty() || !is_digit(fields[0][0])) return std::nullopt;
  std::string text = lower_case(join(fields.first(std::min<std::size_t>(fields.size(), 4)), " "));
  if (const std::size_t at = text.find("×"); at != text.npos) text.replace(at, 2, "x");
  std::vector<std::string_view> sides = split(text, 'x');
  if (sides.size() == 1) return std::nullopt;
  for (std::string_view& side : sides) side = trimmed(side);
  if (sides.size() != 2 || !all_of(sides, is_digits)) {
    refuse(
        "{} is not the size of one board: {}. Another board needs its own line, or '+' and the "
        "game",
        quote(text), forms);
  }
  return std::pair(parse_number(sides[0]), parse_number(sides[1]));
}

State read_numbers(const Fields& fields, Charge& room, Meter& meter) {
  State numbers;
  each_record(fields, meter, [&](Record record) {
    for (const std::string_view field : record) {
      numbers.push_back(parse_saved_number(field));
      room.add(bytes_to_work_on_a_number + numbers.back().bit_width() / 8);
      meter.tick(steps_to_work_on_a_number + numbers.back().bit_width());
    }
  });
  return numbers;
}

std::string read_picture(const Fields& fields, Meter& meter) {
  const bool is_one_record = fields.is_one_record();
  std::string picture;
  Word last_line = 0;
  bool skips_lines = false;
  each_record(fields, meter, [&](Record record) {
    const bool has_gaps =
        record.size() > 1 && all_of(record, [](std::string_view cell) { return cell.size() == 1; });
    std::string rows = join(record, has_gaps && !fields.is_typed() ? "" : "/");
    std::erase(rows, '\\');  // JSON may have \/ for a slash.
    // A slash before any but the last letter parts two rows.
    if (!is_one_record && rows.find('/') < rows.find_last_not_of('/')) {
      refuse("{} has several rows, and other lines have more: write one row on each line",
             quote(join(record, " ")));
    }
    if (has_gaps && fields.is_typed()) {
      fields.note("each word is read as a row, so write the cells of a row without gaps");
    }
    skips_lines = skips_lines || (last_line != 0 && record.line > last_line + 1);
    last_line = is_all_hashes(rows) ? 0 : record.line;
    picture.append(lower_case(rows)) += '/';
  });
  if (skips_lines) fields.note("all rows are read as one picture, though other lines part them");
  return picture;
}

}  // namespace nimber
