#include "write/canvas.hpp"

#include "core/text.hpp"

namespace nimber {
namespace {

std::string escaped(std::string_view words) {
  std::string text;
  for (const char c : words) {
    text += c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : std::string(1, c);
  }
  return text;
}

/// At most `most` round numbers on the axis.
std::vector<Natural> ticks(const Axis& axis, Word most) {
  Natural step = 1;
  for (Word i = 0; axis.count > step * most; ++i) step = i % 3 == 1 ? step * 5 / 2 : step * 2;
  std::vector<Natural> numbers;
  for (Natural tick = (axis.first + step - 1) / step * step; tick < axis.first + axis.count;
       tick = tick + step) {
    numbers.push_back(tick);
  }
  return numbers;
}

std::string tick_text(const Natural& number, std::size_t room) {
  const std::string digits = number.to_string();
  return digits.size() <= room ? digits : "…" + digits.substr(digits.size() - room + 1);
}

}  // namespace

double Axis::place(const Natural& number) const {
  constexpr Word fine = 1 << 20;
  return static_cast<double>(clamp_to_word((2 * (number - first) + 1) * fine / (2 * count))) / fine;
}

Canvas::Canvas(std::string& text, std::string_view title, std::string_view key, double width,
               double height)
    : text_(text), width_(width), height_(height) {
  const std::string short_title =
      title.size() > 72 ? fmt::format("{}…", title.substr(0, 70)) : std::string(title);
  text_ += fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" width="{0}" height="{1}" role="img" )"
      R"(font-family="sans-serif" font-size="13" fill="#333">)"
      "\n<title>{2}</title>\n"
      "<style>@media (prefers-color-scheme: dark) {{ .paper {{ fill: #1d2126 }} text {{ fill: "
      "#d8dbe0 }} "
      ".lost {{ fill: #ffa057 }} .won {{ fill: #7db3f0 }} }}</style>\n"
      R"(<rect class="paper" width="100%" height="100%" fill="#fff"/>)"
      "\n",
      left + std::max(width, 600.0) + 40, top + height + 56, escaped(title));
  write(left, 26, R"(font-size="17" font-weight="bold")", short_title);
  write(left, 47, "", key);
}

void Canvas::write(double x, double y, std::string_view attributes, std::string_view words) {
  text_ += fmt::format(R"(<text x="{:.1f}" y="{:.1f}" {}>{}</text>)"
                       "\n",
                       x, y, attributes, escaped(words));
}

void Canvas::finish(const Axis& across, const Axis& up) {
  constexpr std::string_view centred = R"(text-anchor="middle")";
  std::string lines = fmt::format("M{} {}V{}H{}", x(0), y(1), y(0), x(1));
  for (const Natural& tick : ticks(across, 8)) {
    lines += fmt::format("M{:.1f} {}v5", x(across.place(tick)), y(0));
    write(x(across.place(tick)), y(0) + 20, centred, tick_text(tick, 10));
  }
  for (const Natural& tick : ticks(up, 10)) {
    lines += fmt::format("M{} {:.1f}h-5", x(0), y(up.place(tick)));
    write(x(0) - 8, y(up.place(tick)) + 4, R"(text-anchor="end")", tick_text(tick, 6));
  }
  write(x(0.5), y(0) + 44, centred, across.label);
  write(-y(0.5), 16, R"svg(text-anchor="middle" transform="rotate(-90)")svg", up.label);
  text_ += fmt::format(R"(<path d="{}" fill="none" stroke="#888"/>)"
                       "\n</svg>\n",
                       lines);
}

}  // namespace nimber
