#include "games/catalogue.hpp"

#include <array>

#include "core/numerals.hpp"
#include "games/heaps/take_and_break.hpp"
#include "games/rule_game.hpp"

namespace nimber {

// Each is defined in its game's file.
Maker make_nim, make_take, make_take_all_but, make_lasker, make_wythoff, make_euclid,
    make_fibonacci, make_moore, make_staircase, make_graph, make_hackenbush, make_node_kayles,
    make_cram, make_chomp, make_turtles, make_mock_turtles, make_ruler, make_turning_corners;

namespace {

const CatalogueRow* find_row(std::string_view word) {
  const std::string name = lower_case(word.substr(0, word.find(':')));
  const auto rows = catalogue();
  const auto row = find_if(rows, [&](const CatalogueRow& each) { return each.name() == name; });
  return row != rows.end() ? &*row : nullptr;
}

GamePtr make_named_code(const GameText& text) {
  const CatalogueRow& row = *find_row(text.whole);
  const About about{std::string(row.name()), std::string(row.title), std::string(row.rule)};
  return make_code_game(about, Code(row.code));
}

GamePtr make_code(const GameText& text) {
  const Code code(text.whole);
  std::string name = fmt::format("{}{}", text.whole.starts_with(".") ? "0" : "", text.whole);
  for (char& c : name) c = is_letter(c) ? static_cast<char>(c & ~0x20) : c;
  return make_code_game({.name = name}, code);
}

constexpr std::string_view any_size = "10,000 digits";
constexpr std::string_view once_proved = "10,000 digits, by a proved period";
constexpr std::string_view alone = "10,000 digits; small in a sum or in misère play";

constexpr std::array rows{
    CatalogueRow{"nim", "nim 3 4 5", any_size, make_nim},
    CatalogueRow{"take:AMOUNTS", "take:1,3,4 100",
                 "10,000 digits, by a formula or a proved period; millions for most infinite sets",
                 make_take,
                 "take one of these amounts from one heap: 1..3, or 2..5,9, or squares, primes, "
                 "fibonacci, triangular, factorials, powers-of-2"},
    CatalogueRow{"take-all-but:AMOUNTS", "take-all-but:2,3,7 10^18", once_proved, make_take_all_but,
                 "take any amount but these from one heap"},
    CatalogueRow{"CODE", "0.137 20",
                 "10,000 digits if a period is proved; if not, thousands to millions", make_code,
                 "a take-and-break code such as 0.77, 0.3F, 4.[3] or 4!.0: digit k is for taking k "
                 "stones, and its bit i allows leaving i heaps"},
    CatalogueRow{"kayles", "kayles 10 12", once_proved, make_named_code,
                 "take 1 or 2 neighbouring pins from a row, which may split it", "0.77", "Kayles"},
    CatalogueRow{"dawsons-kayles", "dawsons-kayles 20", once_proved, make_named_code,
                 "take 2 neighbouring pins from a row, which may split it", "0.07",
                 "Dawson's Kayles"},
    CatalogueRow{"dawsons-chess", "dawsons-chess 20", once_proved, make_named_code,
                 "take a pin and its neighbours from a row, which may split it", "0.137",
                 "Dawson's chess"},
    CatalogueRow{"officers", "officers 1000", "millions, by a table", make_named_code,
                 "take 1 from a heap, and leave the rest as one or two heaps, not none", "0.6",
                 "Officers"},
    CatalogueRow{"grundy", "grundy 1000", "millions, by a table", make_named_code,
                 "split a heap into two unequal heaps", "4!.0", "Grundy's game"},
    CatalogueRow{"lasker", "lasker 3 4", any_size, make_lasker},
    CatalogueRow{"wythoff", "wythoff 10 15", alone, make_wythoff},
    CatalogueRow{"euclid", "euclid 25 7", "10,000 digits; small in a misère sum", make_euclid},
    CatalogueRow{"fibonacci[:LIMIT]", "fibonacci 20", alone, make_fibonacci},
    CatalogueRow{"moore:K", "moore:2 3 5 6", alone, make_moore,
                 "take any numbers from up to K heaps"},
    CatalogueRow{"staircase", "staircase 0 2 1 3", any_size, make_staircase},
    CatalogueRow{"graph:EDGES", "graph:1-2,2-3,1-3 1 2", "millions of edges", make_graph,
                 "move one token along an edge; with cycles, a game may be drawn"},
    CatalogueRow{"hackenbush[:GROUND]", "hackenbush 0-1 1-2 1-3", "millions of edges",
                 make_hackenbush},
    CatalogueRow{"node-kayles", "node-kayles 3x7",
                 "about 60 vertices by search, and hundreds if thin", make_node_kayles},
    CatalogueRow{"cram", "cram 4x5", "about 40 cells by search; any size by symmetry", make_cram},
    CatalogueRow{"chomp", "chomp 4x7", "15x15 or 3x1000, by a sieve", make_chomp},
    CatalogueRow{"turtles", "turtles HTTHTTH", any_size, make_turtles},
    CatalogueRow{"mock-turtles", "mock-turtles 2 5 8", any_size, make_mock_turtles},
    CatalogueRow{"ruler", "ruler 3 4 6", any_size, make_ruler},
    CatalogueRow{"turning-corners", "turning-corners 3 3 2 4",
                 "10,000 digits; moves in millions of rows", make_turning_corners},
};

}  // namespace

Natural GameText::number() const { return number_or_name(names, setting); }

std::string CatalogueRow::rule_in_words() const {
  return rule.empty() ? read_game(name())->rule : std::string(rule);
}

std::span<const CatalogueRow> catalogue() { return rows; }

std::vector<std::string> game_names() {
  std::vector<std::string> names;
  for (const CatalogueRow& row : rows) {
    if (row.make != make_code) names.emplace_back(row.name());
  }
  return names;
}

bool is_game_name(std::string_view word) { return find_row(word) != nullptr; }

GamePtr example_of(std::string_view word) {
  const CatalogueRow* row = find_row(word);
  return read_game(row != nullptr ? row->example_game() : "nim");
}

bool is_rule(std::string_view text) {
  if (lower_case(trimmed(text).substr(0, 6)) == "graph:") return false;
  for (std::size_t at = 0; (at = text.find("->", at)) != text.npos; ++at) {
    const std::string_view before = trimmed(text.substr(0, at));
    const auto name = std::find_if_not(before.rbegin(), before.rend(), is_name_part);
    if (!is_digits(before.substr(before.rend() - name))) return true;
  }
  return false;
}

std::optional<Titled> opening_title(std::string_view text) {
  const std::size_t first_word =
      std::find_if_not(text.begin(), text.end(), is_letter) - text.begin();
  const std::string lower = lower_case(text.substr(0, 40));
  const std::string_view after = text.substr(first_word, 2);
  // Making every game takes time, so first see that a title of several words can stand here.
  if (first_word == 0 || after.size() < 2 || !contains("' ", after.substr(0, 1)) ||
      !is_letter(after[1])) {
    return std::nullopt;
  }
  for (const CatalogueRow& row : rows) {
    const std::string title = lower_case(read_game(row.example_game())->title);
    const bool whole = lower.size() == title.size() ||
                       (lower.size() > title.size() && !is_name_part(lower[title.size()]));
    if (contains(title, " ") && lower.starts_with(title) && whole) {
      return Titled{row.name(), title.size()};
    }
  }
  return std::nullopt;
}

GamePtr read_game(std::string_view text, const Bindings& names) {
  Meter meter(no_limits());
  return read_game(text, names, meter);
}

GamePtr read_game(std::string_view text, const Bindings& names, Meter& meter) {
  if (is_rule(text)) return make_rule(text, names);
  text = trimmed(text);
  if (looks_like_code(text)) return make_code({text, {}, names, meter});
  const CatalogueRow* row = find_row(text);
  const std::size_t colon = text.find(':');
  if (row == nullptr) {
    const std::string meant = suggestion(text.substr(0, colon), game_names());
    throw Remediable(
        fmt::format("{} is not a game{}{}", quote(text), meant.empty() ? "" : ".", meant),
        Remedy::catalogue);
  }
  const std::string_view setting = colon == std::string_view::npos ? "" : text.substr(colon + 1);
  const std::string_view example = row->example_game();
  if (colon != std::string_view::npos && !contains(row->usage, ":")) {
    refuse("{} has no setting: write just {}", quote(text), example);
  }
  if (setting.empty() && (colon != std::string_view::npos || contains(example, ":"))) {
    refuse("{} lacks its setting. A game has no spaces: write {}, as in '{}'", quote(text),
           row->usage, row->example);
  }
  return row->make({text, setting, names, meter});
}

}  // namespace nimber
