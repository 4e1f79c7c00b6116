// nimber count GAME --sizes A..B
#include "api/commands/commands.hpp"
#include "write/phrase.hpp"

namespace nimber {
namespace {

/// The items of a list, whose commas stand outside any brackets.
std::vector<std::string_view> outer_items(std::string_view list) {
  std::vector<std::string_view> items;
  std::size_t first = 0;
  int open = 0;
  for (std::size_t at = 0; at <= list.size(); ++at) {
    const char c = at < list.size() ? list[at] : ',';
    open += c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0;
    if (c != ',' || (open > 0 && at < list.size())) continue;
    items.push_back(trimmed(list.substr(first, at - first)));
    first = at + 1;
  }
  return items;
}

/// Reads numbers, ranges and the names of lists. A number alone is 0 to that number, as in a table.
std::vector<Range> sizes_in(std::string_view list, bool is_a_list, const Bindings& names) {
  const std::vector<std::string_view> items = outer_items(list);
  std::vector<Range> ranges;
  for (const std::string_view item : items) {
    const auto named = names.find(item);
    if (named != names.end() && named->second.depth != 0) {
      for (const Signed& size : named->second.flat(item)) {
        if (size.negative) refuse("{} lists a negative size: give sizes from 0 up", quote(item));
        ranges.push_back({size.size, size.size});
      }
      continue;
    }
    if (is_empty_range(names, item)) continue;
    ranges.push_back(range_with_names(names, item));
    if (!range_ends(item) && (is_a_list || items.size() > 1)) {
      ranges.back().first = ranges.back().last;
    }
  }
  return ranges;
}

/// 1..100,000 would be the range 1..100 and the size 0.
void check_for_groups_of_digits(std::string_view text) {
  const std::vector<std::string_view> items = split(text, ',');
  for (std::size_t i = 1; i < items.size(); ++i) {
    const std::string_view first = items[i].substr(0, items[i].find(".."));
    if (!contains(items[i - 1], "..") || first.size() != 3 || first[0] != '0') continue;
    refuse("{} looks like grouped digits: write a number without commas, as in 1..100_000",
           quote(text));
  }
}

class Counter {
 public:
  Counter(const Arguments& arguments, Shell& shell)
      : arguments_(arguments), shell_(shell), solver_(shell.watch(arguments.budget())) {
    read_measure();
    if (arguments.print && arguments.json) {
      refuse("--print gives the whole output: leave out --json");
    }
    if (arguments.print) {
      phrase_.emplace(*arguments.print, std::vector<std::string>{"case", "first", "second"});
    }
  }

  /// Without a layout, a failure ends the command. With one, it stands in the place of the count.
  Status run() {
    read_line();
    for_each_pass(words_, arguments_, shell_, [&](const Bindings& names, Word pass) {
      Shortfall shortfall;
      try {
        if (within_budget(shortfall, [&] { count(names, pass); })) return;
      } catch (const BadInput& error) {
        if (!arguments_.layout) throw;
        return fail(pass, error, bad_input, arguments_.json ? error_json(error) : "error");
      }
      if (!arguments_.layout) throw OutOfBudget(*shortfall);
      fail(pass, *shortfall, unknown,
           arguments_.json ? unknown_count_json(shortfall->what()) : "unknown");
    });
    return status_;
  }

 private:
  [[noreturn]] static void refuse_usage() {
    refuse(
        "count takes one game and the sizes of its heaps, as in 'nimber count kayles --heaps 3 "
        "--sizes 1..10'");
  }

  void read_measure() {
    for (const auto& [reduction, text] : {std::pair{Reduction::sum, arguments_.sum},
                                          {Reduction::min, arguments_.min},
                                          {Reduction::max, arguments_.max}}) {
      if (text && measure_) refuse("a count gives one of --sum, --min and --max: keep one");
      if (text) measure_ = {reduction, as_typed(*text)};
    }
  }

  /// Reads what is the same in every pass, since a file may be a pipe.
  void read_line() {
    words_ = words_of(arguments_, shell_);
    if (words_.size() != 1) refuse_usage();
    const Files files = files_of(arguments_, shell_);
    Meter meter(files.budget);
    for (const std::string& text : arguments_.sizes) {
      check_for_groups_of_digits(text);
      // A list as it is typed or saved has only numbers. Text with names and operators stays.
      const bool is_a_list = text.find_first_of(" \t\r\n,;[{\"#") != text.npos && !has_names(text);
      sizes_.emplace_back(text.starts_with("@") ? read_named_file(text.substr(1), read_list, files)
                          : is_a_list           ? read_list(text, files.note, meter)
                                                : text,
                          is_a_list || text.starts_with("@"));
    }
  }
  /// The e of 1e18 is no name, and nor is a key in JSON.
  bool has_names(std::string_view text) const {
    if ((!arguments_.layout && arguments_.lets.empty()) ||
        text.find_first_of("{\"#") != text.npos) {
      return false;
    }
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (is_letter(text[at]) && (at == 0 || !is_name_part(text[at - 1]))) return true;
    }
    return false;
  }

  CountOptions options_of(const Bindings& names) {
    constexpr Word bytes_for_a_size = 128;  // its text, and its range in each list on the way
    CountOptions options{.sizes = {}, .play = arguments_.play(), .sorted = arguments_.sorted};
    for (const auto& [text, is_a_list] : sizes_) {
      const Charge room(solver_.meter(),
                        bytes_for_a_size * std::count(text.begin(), text.end(), ','));
      options.size_lists.push_back(sizes_in(text, is_a_list, names));
    }
    if (arguments_.heaps && is_empty_range(names, *arguments_.heaps)) {
      options.most_heaps = 0;
    } else if (arguments_.heaps) {
      const Range lengths = lengths_of(arguments_, names);
      options.heaps = lengths.first;
      if (range_ends(*arguments_.heaps)) options.most_heaps = lengths.last;
    }
    options.guess = arguments_.guess;
    options.where = as_typed(arguments_.where.value_or(""));
    if (arguments_.modulus) options.modulus = option_number("--mod", *arguments_.modulus, names);
    return options;
  }

  /// A test with N=0 has no position in 1..N, which is no fault of the input.
  CountFindings of_no_positions() const {
    if (measure_ && measure_->reduction != Reduction::sum) return {};
    return {{Totals::Amount{0}, Totals::Amount{0}}, {}};
  }

  void count(const Bindings& names, Word pass) {
    const GamePtr game = game_of_pass(words_[0], names, pass, arguments_, shell_);
    if (sizes_.empty() && !game->notation->form().is_on_words()) refuse_usage();
    const CountOptions options = options_of(names);
    const bool has_no_size = any_of(options.size_lists, std::mem_fn(&std::vector<Range>::empty));
    const bool is_empty = options.heaps != 0 && (has_no_size || options.most_heaps == Natural(0));
    const CountFindings found =
        is_empty ? of_no_positions() : solver_.count(game, options, names, measure_);
    if (!found.note.empty() && pass == 1) shell_.note(found.note);
    const auto field = [&](const std::string& name) {
      if (name == "case") return std::to_string(pass);
      return amount_text(name == "first" ? found.first : found.second);
    };
    shell_.print(phrase_           ? phrase_->filled(field) + "\n"
                 : arguments_.json ? count_json(found) + "\n"
                 : is_empty        ? "The range is empty, so there is no position.\n"
                                   : count_text(*game, options, measure_, found));
    if (found.is_guessed && !std::exchange(noted_guess_, true)) note_guesses(found.guesses, shell_);
  }

  void fail(Word pass, const Error& error, Status status, const std::string& line) {
    shell_.print(line + "\n");
    shell_.note(fmt::format("case {}: {}", pass, with_advice(error)));
    if (status_ != bad_input) status_ = status;
  }

  const Arguments& arguments_;
  Shell& shell_;
  Solver solver_;
  std::optional<Measure> measure_;
  std::optional<Phrase> phrase_;
  std::vector<std::string> words_;
  /// The text of each --sizes, and whether it was given as a list, even if of one number.
  std::vector<std::pair<std::string, bool>> sizes_;
  bool noted_guess_ = false;
  Status status_ = answered;
};

}  // namespace

Status run_count(const Arguments& arguments, Shell& shell) {
  Shortfall shortfall;
  Status status = answered;
  if (within_budget(shortfall, [&] { status = Counter(arguments, shell).run(); })) return status;
  if (arguments.json) shell.print(unknown_count_json(shortfall->what()) + "\n");
  throw OutOfBudget(*shortfall);
}

}  // namespace nimber
