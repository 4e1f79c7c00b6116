// Runs one command, and turns each way that it can end into an exit status.
#include "console.hpp"

namespace nimber::cli {
namespace {

Status run(std::vector<std::string> line, Console& console) {
  const Arguments arguments = read_arguments(std::move(line));
  if (!arguments.help.empty()) {
    console.print(arguments.help);
    return answered;
  }
  return arguments.command == "play" ? run_play(arguments, console)
                                     : run_command(arguments, console);
}

Status report(const Error& error, Console& console) {
  const bool budget = error.kind == Error::Kind::budget;
  console.note((budget ? "unknown: " : "") + with_advice(error));
  if (error.kind == Error::Kind::cancelled) return interrupted;
  return budget ? unknown : error.kind == Error::Kind::file ? file_failed : bad_input;
}

/// Writing an error first writes the results so far, which can fail in its turn.
template <class Work>
Status guarded(Console& console, Work work) {
  try {
    const Status status = work();
    console.flush();
    return status;
  } catch (const Error& error) {
    return report(error, console);
  } catch (const std::bad_alloc&) {
    return report(Error("the machine has no more memory to give", Error::Kind::budget), console);
  } catch (const PipeClosed&) {
    return answered;  // the reader has all that it wants
  }
}

}  // namespace
}  // namespace nimber::cli

// NOLINTNEXTLINE(bugprone-exception-escape): any other exception is a fault, and should be seen
int main(int argc, char** argv) {
  using namespace nimber;
  using namespace nimber::cli;
  Console console;
  return guarded(console, [&] {
    return guarded(console, [&] { return run({argv + 1, argv + argc}, console); });
  });
}
