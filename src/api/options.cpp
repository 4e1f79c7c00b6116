// The one table of commands and options. Reading, help and completion all come from it.
#include "api/options.hpp"

#include "games/catalogue.hpp"
#include "sequence/octal/kernel/kernel.hpp"

namespace nimber {
namespace {

struct Command {
  std::string_view name;
  std::string_view words;
  std::string_view purpose;
};

constexpr std::array commands{
    Command{"solve", "POSITION", "who wins, with which moves, and why (the default)"},
    Command{"table", "GAME RANGE...", "values and outcomes of a range of heaps"},
    Command{"period", "GAME...", "find and prove the pattern that the values settle into"},
    Command{"formula", "GAME", "find a short formula for who wins, also from your own table"},
    Command{"prove", "GAME", "find the pattern of a rule, or test a formula, for every size"},
    Command{"count", "GAME --sizes A..B", "how many starting positions each player wins"},
    Command{"play", "[POSITION]", "play against the computer"},
    Command{"multiply", "A B...", "the nim product"},
    Command{"games", "", "list the built-in games"},
};

struct Flag {
  const char* names;
  std::string_view commands;
  const char* value;  ///< its name in the help; null for a flag
  const char* purpose;
  bool Arguments::* flag = nullptr;
  Arguments::Text Arguments::* text = nullptr;
  std::vector<std::string> Arguments::* list = nullptr;  ///< for one that may come again
};

constexpr Flag flag(const char* names, std::string_view used_by, bool Arguments::* field,
                    const char* purpose) {
  return {names, used_by, nullptr, purpose, field, nullptr};
}

constexpr Flag valued(const char* names, const char* value, std::string_view used_by,
                      Arguments::Text Arguments::* field, const char* purpose) {
  return {names, used_by, value, purpose, nullptr, field};
}

constexpr Flag valued(const char* names, const char* value, std::string_view used_by,
                      std::vector<std::string> Arguments::* field, const char* purpose) {
  return {names, used_by, value, purpose, nullptr, nullptr, field};
}

constexpr std::string_view workers = "solve table period formula prove count play multiply";
constexpr std::string_view and_page = "solve table period formula prove count play multiply page";

using A = Arguments;
constexpr std::string_view first_rare_option = "--let";  // the help sets the common ones apart
constexpr std::array options{
    flag("--misere", "solve table period formula prove count play page", &A::misere,
         "the last move loses"),
    flag("--explain", "solve page", &A::explain, "show why, step by step"),
    valued("--format", "FORMAT", "table", &A::format,
           "text, values, outcomes, losing, csv, json, bfile, summary or svg"),
    valued("--output", "FILE", "table prove", &A::output,
           "write to this file, in the format of its extension"),
    valued("--sizes", "A..B", "table formula prove count", &A::sizes,
           "the sizes of a heap: 1..9; in count also 1,3,5..9, or @FILE"),
    valued("--heaps", "K", "table formula prove count", &A::heaps,
           "the number of heaps, or of letters, or a range of them"),
    valued("--sum", "EXPR", "count", &A::sum, "give the sum of this, not the count: 'a+b'"),
    valued("--min", "EXPR", "count", &A::min, "give the least that this is"),
    valued("--max", "EXPR", "count", &A::max, "give the greatest that this is"),
    valued("--of", "lost|value", "formula", &A::of,
           "the lost states (default), or the Grundy value"),
    valued("--lost", "FORMULA", "prove", &A::lost,
           "prove or refute this for the lost states: 'n%4==0'"),
    valued("--value", "FORMULA", "prove", &A::value, "the same for the Grundy value: 'a xor b'"),
    valued("--max-heap", "N", "period", &A::max_heap, "stop at this heap, not at the time limit"),
    flag("--second", "play", &A::second, "let the computer move first"),
    valued("--level", "LEVEL", "play", &A::level, "perfect (default), casual or random"),
    valued("--moves", "N|all", "solve page", &A::moves,
           "how many winning moves to list (default 10)"),
    valued("--say", "WIN,LOSE", "solve table", &A::say,
           "print only one of these words for each position"),
    valued("--input", "FILE", "solve table formula count multiply", &A::input,
           "read from this file, not standard input"),
    valued("--layout", "LAYOUT", "solve table count multiply page", &A::layout,
           "lines (default), all, contest, or a template: 'T { N heap*N }'"),
    flag("--json", "solve table period formula prove count multiply games page", &A::json,
         "one JSON object a line"),
    valued("--time-limit", "SECONDS", and_page, &A::time_limit,
           "0 for none (default 10; none for table)"),
    valued("--let", "NAME=VALUE", and_page, &A::lets,
           "give a name in the game a number or a list: K=2, S=1,3,4, S=@FILE"),
    valued("--start", "RULE", "solve table period formula prove count play page", &A::start,
           "turn each state that is given into the position: 'n -> (n,n-1)'"),
    valued("--print", "TEXT", "solve count", &A::print,
           "print this for each position: 'Case #{case}: {winner}'"),
    valued("--print-lost", "TEXT", "solve", &A::print_lost,
           "print this instead where the first player loses"),
    valued("--join", "TEXT", "solve", &A::join,
           "put a group's answers on one line, with this between them"),
    flag("--length", "solve table page", &A::length,
         "also find the number of moves left under best play"),
    flag("--brute-force", "solve page", &A::brute_force, "use no theory: search the game tree"),
    flag("--guess", "solve count", &A::guess,
         "after a brief search, trust a pattern that is not proved"),
    flag("--draws", "solve table play page", &A::draws,
         "allow loops of moves in a rule: endless play is a draw"),
    valued("--columns", "A,B,C", "solve multiply page", &A::columns,
           "the columns that hold heaps, by name or number: 2..4"),
    valued("--where", "CONDITION", "table formula prove count", &A::where,
           "keep only such states: 'n%2==1'; in table and count also 'value==0'"),
    valued("--checkpoint", "FILE", "table period", &A::checkpoint,
           "resume from this file, and save to it"),
    flag("--sorted", "count", &A::sorted, "count each multiset of heaps once"),
    valued("--mod", "M", "count", &A::modulus, "count modulo this number"),
    valued("--seed", "N", "play", &A::seed, "make the computer's random moves repeatable"),
    valued("--memory-limit", "SIZE", workers, &A::memory_limit, "such as 500M (default 2G)"),
    valued("--threads", "N", workers, &A::threads, "the most threads to use (default: all cores)"),
};

const Flag& find_option(std::string_view name) {
  std::vector<std::string> names{"--help", "--version"};
  for (const Flag& option : options) {
    if (name == option.names) return option;
    names.emplace_back(option.names);
  }
  const bool may_be_word = name.size() > 2 && !is_letter(name[2]);
  refuse("{} is not an option.{} 'nimber --help' lists them", quote(name),
         may_be_word ? " For a word that begins with a dash, put -- before it."
                     : suggestion(name, names));
}

/// Otherwise it would be taken for a misspelt game.
void refuse_misspelt_command(const std::vector<std::string>& words) {
  const bool names_heaps = words.size() > 1 && words[1].starts_with("=");
  if (words.empty() || !is_name(words[0]) || names_heaps) return;
  std::vector<std::string> names;
  names.reserve(commands.size());
  for (const Command& command : commands) names.emplace_back(command.name);
  const std::string meant = suggestion(words[0], names);
  for (const std::string& game : game_names()) names.push_back(game);
  if (meant.empty() || meant != suggestion(words[0], names)) return;
  refuse("{} is not a command or a game.{}", quote(words[0]), meant);
}

/// A negative number is a word, to be refused as a heap with its cause.
bool is_option(std::string_view word) {
  return word.size() > 1 && word[0] == '-' && (word[1] == '-' || is_letter(word[1]));
}

/// A few options mean something else in some commands.
std::string_view purpose_in(std::string_view command, const Flag& option) {
  if (option.text == &A::layout && (command == "table" || command == "count")) {
    return "read names from the input, and answer each pass: 'T { N K }'";
  }
  if (option.text == &A::print && command == "count") {
    return "print this: 'Case #{case}: {first} {second}'";
  }
  if (option.text == &A::say && command == "table") return "the letters of --format outcomes";
  if (command == "formula" || command == "prove") {
    if (option.list == &A::sizes) return "for all sizes from A, with a table of those up to B";
    if (option.text == &A::heaps) return "for lists of K items; with A..B, of A or more";
  }
  return option.purpose;
}

std::string help_for(const Arguments& arguments, bool named) {
  const auto* command =
      find_if(commands, [&](const Command& known) { return known.name == arguments.command; });
  std::string text =
      named ? fmt::format("nimber {} {}: {}\n", command->name, command->words, command->purpose)
            : short_help();
  std::string heading = fmt::format("\nOptions of {}:\n", command->name);
  for (const Flag& option : options) {
    if (option.names == first_rare_option) heading = "\nLess often needed:\n";
    if (!contains(option.commands, arguments.command)) continue;
    text += std::exchange(heading, "");
    const std::string usage =
        fmt::format("{} {}", option.names, option.value != nullptr ? option.value : "");
    text += fmt::format("  {:<23} {}\n", usage, purpose_in(arguments.command, option));
  }
  return text;
}

/// Sorts the line into words and options, and returns the options that were used.
std::vector<const Flag*> read_line(const std::vector<std::string>& line, Arguments& arguments) {
  std::vector<const Flag*> used;
  bool only_words = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (only_words || !is_option(line[i])) {
      arguments.words.push_back(line[i]);
    } else if (line[i] == "--") {
      only_words = true;
      arguments.has_idle_dashes =
          std::none_of(line.begin() + static_cast<std::ptrdiff_t>(i) + 1, line.end(),
                       [](const std::string& word) { return word.starts_with('-'); });
    } else {
      const std::size_t equals = line[i].find('=');
      const Flag& option =
          find_option(line[i] == "--misère" ? "--misere" : line[i].substr(0, equals));
      if (option.value != nullptr && equals == std::string::npos &&
          (i + 1 == line.size() || line[i + 1].starts_with("--"))) {
        refuse("{0} needs a value: write {0} {1}", option.names, option.value);
      }
      if (option.value == nullptr && equals != std::string::npos) {
        refuse("{0} takes no value: write just {0}", option.names);
      }
      if (option.text != nullptr && has_item(used, &option)) {
        refuse("{} is given twice: keep one", option.names);
      }
      used.push_back(&option);
      if (option.flag != nullptr) {
        arguments.*option.flag = true;
        continue;
      }
      const std::string value =
          equals == std::string::npos ? line[++i] : line[i].substr(equals + 1);
      if (value.empty() && option.text != &A::join) {
        refuse("{0} has an empty value: write {0} {1}", option.names, option.value);
      }
      option.text != nullptr ? void(arguments.*option.text = value)
                             : (arguments.*option.list).push_back(value);
    }
  }
  return used;
}

}  // namespace

std::string short_help() {
  std::string text =
      "nimber 3 4 5                      Nim: who wins, and with which move\n"
      "nimber take:1..3 21 --explain     one heap, take 1 to 3, and why\n"
      "nimber kayles 10^18 + nim 5       a sum of games, at any size\n"
      "nimber 'n -> n-1; n-3; n-4' 100   your own rule\n"
      "nimber --layout contest < in.txt  a contest's input\n\n"
      "nimber solves Nim and its family of games. Its commands:\n";
  for (const Command& command : commands) {
    text += fmt::format("  {:<25} {}\n", fmt::format("{} {}", command.name, command.words),
                        command.purpose);
  }
  return text + "\n'nimber COMMAND --help' lists a command's options.\n";
}

bool takes_value(std::string_view word) {
  return any_of(
      options, [&](const Flag& option) { return word == option.names && option.value != nullptr; });
}

Arguments read_page_arguments(const std::vector<std::string>& line) {
  Arguments arguments;
  arguments.command = "page";
  std::vector<std::string_view> offered;
  for (const Flag& option : options) {
    if (contains(option.commands, "page")) offered.emplace_back(option.names);
  }
  for (const std::string& word : line) {
    const std::string name = word.substr(0, word.find('='));
    if (!is_option(word) || word == "--misère" || has_item(offered, name)) continue;
    refuse("the page has no option {}. It has {}", quote(name), join(offered, ", "));
  }
  read_line(line, arguments);
  return arguments;
}

Arguments read_arguments(std::vector<std::string> line) {
  Arguments arguments;
  if (has_item(line, "--version")) {
    arguments.help = fmt::format("nimber {} (vector target: {})\n", NIMBER_VERSION,
                                 best_kernel() != nullptr ? best_kernel()->name : "none");
    return arguments;
  }
  bool help = std::erase(line, "--help") + std::erase(line, "-h") != 0;
  const std::vector<const Flag*> used = read_line(line, arguments);
  std::vector<std::string>& words = arguments.words;
  if (!words.empty() && words[0] == "help") {
    help = true;
    words.erase(words.begin());
  }
  const bool named = !words.empty() && any_of(commands, [&](const Command& command) {
    return command.name == lower_case(words[0]);
  });
  if (named) {
    arguments.command = lower_case(words[0]);
    words.erase(words.begin());
  } else {
    refuse_misspelt_command(words);
  }
  if (help) {
    arguments.help = help_for(arguments, named);
    return arguments;
  }
  for (const Flag* option : used) {
    if (contains(option->commands, arguments.command)) continue;
    refuse("{} is not an option of {}: leave it out, or use it with one of: {}", option->names,
           arguments.command, option->commands.substr(0, option->commands.find(" page")));
  }
  return arguments;
}

}  // namespace nimber
