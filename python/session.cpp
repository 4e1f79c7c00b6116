#include "session.hpp"

#include <cstring>

#include "function_game.hpp"

namespace nimber::python {
namespace {

template <class Enum>
int code(Enum value) {
  return static_cast<int>(value);
}

Play play_of(bool misere) { return misere ? Play::misere : Play::normal; }

nb::object signed_int_of(const std::optional<Totals::Amount>& amount) {
  if (!amount) return nb::none();
  const nb::object size = int_of(amount->size);
  return amount->is_negative ? -size : size;
}

/// `heaps` has one range or none.
StateChoice choice_of(nb::handle heaps, nb::handle sizes, const std::string& where) {
  StateChoice choice{{}, ranges_of(sizes), as_typed(where)};
  for (const Range& lengths : ranges_of(heaps)) choice.heaps = lengths;
  return choice;
}

nb::tuple formula_fields(const FormulaReport& report) {
  return nb::make_tuple(code(report.status), report.formula, report.python, report.computed,
                        report.checked, report.statement, report.reason);
}

nb::tuple period_fields(const PeriodReport& report) {
  const auto known = [&](const Natural& number) {
    return report.status == PeriodReport::Status::unknown ? nb::none() : int_of(number);
  };
  return nb::make_tuple(code(report.status), known(report.preperiod), known(report.period),
                        known(report.saltus), report.computed, report.reason);
}

/// Numbers side by side, each in as few bytes as the largest needs.
struct Packed {
  void add(Word number) {
    while (width < 8 && number >> 8 * width != 0) {
      std::string wider(2 * bytes.size(), '\0');
      for (std::size_t at = 0; at < bytes.size(); at += width) {
        std::memcpy(&wider[2 * at], &bytes[at], width);
      }
      bytes = std::move(wider);
      width *= 2;
    }
    bytes.append(reinterpret_cast<const char*>(&number), width);
  }

  std::string bytes;
  std::size_t width = 1;
};

/// The package lets only one call in at a time.
class Session {
 public:
  Session(std::uint64_t bytes, unsigned threads)
      : budget_{.bytes = bytes,
                .threads = threads,
                .progress = [this](Word /*done*/, Word /*total*/) { attend_to_python(); }},
        context_(budget_) {}

  void prepare(double seconds, bool calls_python) {
    budget_.seconds = seconds;
    context_.limit_time(seconds);
    calls_python_ = calls_python;
  }

  nb::tuple solve(const Position& position, bool misere, std::size_t moves, bool length,
                  bool brute_force, bool guess, bool draws) {
    const Answer answer = run([&] {
      return context_.solve(position, {play_of(misere), moves, length, brute_force, guess, draws});
    });
    return nb::make_tuple(code(answer.winner), int_of(answer.value), answer.moves,
                          answer.more_moves, code(answer.method), int_of(answer.length),
                          answer.reason);
  }

  nb::list explain(const Position& position, bool misere, bool draws) {
    nb::list steps;
    for (const Step& step :
         run([&] { return context_.explain(position, play_of(misere), draws); })) {
      steps.append(nb::make_tuple(step.text, step.rows));
    }
    return steps;
  }

  /// For a game that is a function, `states` is its numbering and an iterator of its states.
  /// Otherwise it is None.
  nb::tuple values(const Game& game, std::uint64_t last, const std::string& checkpoint,
                   nb::handle states) {
    const Packed packed = run([&] {
      Packed values;
      const auto add = [&](const Row& row) {
        if (!row.value) refuse("where play may loop, there are no values: use table");
        values.add(clamp_to_word(*row.value));
      };
      tabulate(game, {{0, last}}, states, {.checkpoint = checkpoint}, add);
      return values;
    });
    return nb::make_tuple(nb::bytes(packed.bytes.data(), packed.bytes.size()), packed.width);
  }

  /// `lengths` has the range of heaps for a rule on lists, or nothing. The rows may take `room`
  /// bytes. `states` is as for `values`.
  nb::list table(const Game& game, nb::handle pairs, nb::handle lengths, bool misere, bool values,
                 bool length, bool draws, std::uint64_t room, nb::handle states) {
    constexpr std::uint64_t bytes_for_a_row = 300;
    constexpr std::uint64_t bytes_for_a_heap = 32;
    const std::vector<Range> ranges = ranges_of(pairs);
    TableOptions options{play_of(misere), values && !misere, length, "", draws};
    for (const Range& heaps : ranges_of(lengths)) options.heaps = heaps;
    std::vector<Row> rows;
    Meter meter({.seconds = 0, .bytes = room});
    const auto add = [&](const Row& row) {
      meter.charge(bytes_for_a_row + bytes_for_a_heap * row.heaps.size());
      rows.push_back(row);
    };
    run([&] { tabulate(game, ranges, states, options, add); });
    nb::list list;
    for (const Row& row : rows) {
      list.append(nb::make_tuple(ints_of(row.heaps), code(row.winner), int_of(row.value),
                                 int_of(row.length)));
    }
    return list;
  }

  nb::tuple period(const Game& game, std::optional<Word> max_heap, const std::string& checkpoint) {
    return period_fields(run([&] { return context_.period(game, {max_heap, checkpoint}); }));
  }

  nb::tuple quotient(const Game& game, std::optional<Word> max_heap) {
    const QuotientReport report = run([&] { return context_.quotient(game, max_heap); });
    return nb::make_tuple(report.order, report.generators, report.relations, report.lost,
                          report.heaps, period_fields(report.period));
  }

  /// `question` has the condition and its names, and then a Reduction as its number, and its
  /// expression. That is empty for a plain count.
  nb::tuple count(const Game& game, nb::handle size_lists, nb::handle step, nb::handle heaps,
                  bool misere, bool sorted, nb::handle modulus, const nb::tuple& question) {
    CountOptions options{{}, natural_of(heaps[0]), play_of(misere), sorted};
    options.most_heaps = natural_of(heaps[1]);
    for (const nb::handle sizes : size_lists) options.size_lists.push_back(ranges_of(sizes));
    options.step = natural_of(step);
    if (!modulus.is_none()) options.modulus = natural_of(modulus);
    options.where = as_typed(nb::cast<std::string>(question[0]));
    options.names = nb::cast<Names>(question[1]);
    const auto reduction = static_cast<Reduction>(nb::cast<int>(question[2]));
    const std::string expression = as_typed(nb::cast<std::string>(question[3]));
    if (expression.empty()) {
      const Count count = run([&] { return context_.count(game, options); });
      return nb::make_tuple(int_of(count.first), int_of(count.second));
    }
    const Totals totals =
        run([&] { return context_.totals(game, reduction, expression, options); });
    return nb::make_tuple(signed_int_of(totals.first), signed_int_of(totals.second));
  }

  nb::tuple prove(const Game& game, bool misere, const std::string& lost, const std::string& value,
                  const Names& names, nb::handle heaps, nb::handle sizes,
                  const std::string& where) {
    const ProofOptions options{play_of(misere), as_typed(lost), as_typed(value), names,
                               choice_of(heaps, sizes, where)};
    const ProofReport report = run([&] { return context_.prove(game, options); });
    return nb::make_tuple(code(report.status), report.statement, report.reason,
                          ints_of(report.counterexample), report.values, report.dot,
                          report.left_out);
  }

  nb::tuple formula(const Game& game, bool misere, bool of_value, const Names& names,
                    nb::handle heaps, nb::handle sizes, const std::string& where) {
    const FormulaOptions options{play_of(misere), of_value, choice_of(heaps, sizes, where), names};
    return formula_fields(run([&] { return context_.formula(game, options); }));
  }

  nb::tuple formula_of_table(const std::string& text, bool of_value) {
    return formula_fields(run([&] { return nimber::formula_of_table(text, of_value, budget_); }));
  }

  std::vector<Move> moves(const Position& position, std::size_t most) {
    return run([&] { return context_.moves(position, most); });
  }
  Position play(const Position& position, const Move& move) {
    return run([&] { return context_.play(position, move); });
  }

 private:
  void tabulate(const Game& game, const std::vector<Range>& ranges, nb::handle states,
                const TableOptions& options, const std::function<void(const Row&)>& visit) {
    if (!calls_python_) return context_.table(game, ranges, visit, options);
    auto& numbering = nb::cast<FunctionStates&>(states[0]);
    const nb::object iterator = states[1];
    const auto next = [&]() -> std::optional<std::uint32_t> {
      const nb::object state = next_of(iterator);
      return state ? std::optional(numbering.number_of(state)) : std::nullopt;
    };
    table_of_objects(context_, game, next, options, visit);
  }

  /// A game that is a function keeps the GIL, as to take it anew for each call could cost
  /// milliseconds each time.
  template <class Work>
  std::invoke_result_t<Work> run(Work work) {
    struct Return {
      ~Return() { gil.take(); }
      Gil& gil;
    } const at_the_end{gil_};
    if (!calls_python_) gil_.release();
    return work();
  }

  /// Runs the handlers of signals, whose exception, such as KeyboardInterrupt, then ends the work.
  /// Other threads get a turn too.
  void attend_to_python() {
    gil_.take();
    if (guarded(PyErr_CheckSignals) != 0) throw nb::python_error();
    gil_.release();
    if (calls_python_) gil_.take();
  }

  Gil gil_;
  Budget budget_;
  Context context_;
  bool calls_python_ = false;
};

}  // namespace

void bind_session(nb::module_& module) {
  using namespace nb::literals;
  nb::class_<Session>(module, "Session")
      .def(nb::init<std::uint64_t, unsigned>())
      .def("prepare", &Session::prepare)
      .def("solve", &Session::solve)
      .def("explain", &Session::explain)
      .def("values", &Session::values, "game"_a, "last"_a, "checkpoint"_a, "states"_a.none())
      .def("table", &Session::table, "game"_a, "ranges"_a, "lengths"_a, "misere"_a, "values"_a,
           "length"_a, "draws"_a, "room"_a, "states"_a.none())
      .def("period", &Session::period)
      .def("quotient", &Session::quotient)
      .def("count", &Session::count, "game"_a, "size_lists"_a, "step"_a, "heaps"_a, "misere"_a,
           "sorted"_a, "modulus"_a.none(), "question"_a)
      .def("prove", &Session::prove)
      .def("formula", &Session::formula)
      .def("formula_of_table", &Session::formula_of_table)
      .def("moves", &Session::moves)
      .def("play", &Session::play);
}

}  // namespace nimber::python
