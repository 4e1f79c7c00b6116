// How the commands read standard input or --input: as positions, or as the names of passes.
#include "api/commands/commands.hpp"

namespace nimber {
namespace {

void read_by_plan(const InputPlan& plan, const Arguments& arguments, Shell& shell, HeapSink& sink) {
  InputFile file =
      arguments.input && *arguments.input != "-" ? InputFile(*arguments.input) : InputFile();
  read_positions(Source([&](char* to, std::size_t size) { return shell.read(file, to, size); }),
                 plan, sink);
}

class PassSink final : public HeapSink {
 public:
  PassSink(Shell& shell, const std::function<void(const Bindings&, Word)>& work)
      : shell_(shell), work_(work) {}

  void end_pass(const Bindings& names, Word pass) override { work_(names, pass); }
  void fail(const Error& error) override { throw Error(error); }
  void note(const std::string& text) override { shell_.note(text); }

 private:
  Shell& shell_;
  const std::function<void(const Bindings&, Word)>& work_;
};

}  // namespace

void read_input(const Arguments& arguments, std::string game, Shell& shell, HeapSink& sink) {
  const InputPlan plan{std::move(game),
                       names_of(arguments, shell),
                       arguments.layout.value_or("lines"),
                       plain_text(arguments.columns.value_or("")),
                       shell.watch(arguments.budget()),
                       start_of(arguments)};
  read_by_plan(plan, arguments, shell, sink);
}

void for_each_pass(const std::vector<std::string>& words, const Arguments& arguments, Shell& shell,
                   const std::function<void(const Bindings&, Word)>& work) {
  if (!arguments.layout && !arguments.input) return work(names_of(arguments, shell), 1);
  const std::vector<std::string> layouts_of_heaps{"lines", "all", "contest"};
  if (has_item(layouts_of_heaps, lower_case(arguments.layout.value_or("lines")))) {
    refuse("{} reads its input into names: give a template, as in --layout 'T {{ N }}' with 1..N",
           arguments.command);
  }
  std::string texts = fmt::format("{} {}", join(words, " "), join(arguments.sizes, " "));
  for (const auto option : {&Arguments::heaps, &Arguments::modulus, &Arguments::start,
                            &Arguments::where, &Arguments::sum, &Arguments::min, &Arguments::max}) {
    texts.append(" ").append((arguments.*option).value_or(""));
  }
  // The input has plain numbers, as for Nim, whichever game the passes are about.
  const InputPlan plan{.game = "nim",
                       .names = names_of(arguments, shell),
                       .layout = *arguments.layout,
                       .budget = shell.watch(arguments.budget()),
                       .passes_for = texts};
  PassSink sink(shell, work);
  read_by_plan(plan, arguments, shell, sink);
}

}  // namespace nimber
