// Runs one command, and turns each way that it can end into an exit status.
#include <map>

#include "commands.hpp"

namespace nimber::cli {
namespace {

Status run(std::vector<std::string> line, Console& console) {
  const Arguments arguments = read_arguments(std::move(line));
  if (!arguments.help.empty()) {
    console.print(arguments.help);
    return answered;
  }
  const std::map<std::string, Status (*)(const Arguments&, Console&)> commands{
      {"solve", run_solve}, {"table", run_table}, {"period", run_period},
      {"count", run_count}, {"play", run_play},   {"games", run_games}};
  return commands.at(arguments.command)(arguments, console);
}

Status report(const Error& error, Console& console) {
  console.note(error.what());
  if (error.kind == Error::Kind::cancelled) return interrupted;
  return error.kind == Error::Kind::file ? file_failed : bad_input;
}

/// Writing an error first writes the results so far, which can fail in its turn.
template <class Work>
Status guarded(Console& console, Work work) {
  try {
    Status status = unknown;
    Shortfall shortfall;
    if (!within_budget(shortfall, [&] { status = work(); })) {
      console.note("unknown: " + with_advice(*shortfall));
    }
    console.flush();
    return status;
  } catch (const Error& error) {
    return report(error, console);
  } catch (const PipeClosed&) {
    return answered;  // the reader has all that it wants
  }
}

}  // namespace
}  // namespace nimber::cli

// NOLINTNEXTLINE(bugprone-exception-escape): any other exception is a fault, and should be seen
int main(int argc, char** argv) {
  using namespace nimber::cli;
  Console console;
  return guarded(console, [&] {
    return guarded(console, [&] { return run({argv + 1, argv + argc}, console); });
  });
}
