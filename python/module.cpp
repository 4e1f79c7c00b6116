// nimber._core: games, positions and errors. The package in nimber/ makes them read as Python.
#include "function_game.hpp"
#include "session.hpp"

#include <nanobind/stl/shared_ptr.h>

namespace nimber::python {
namespace {

const char* advice_on(const Error& error) {
  if (const auto* shortfall = dynamic_cast<const OutOfBudget*>(&error)) {
    return shortfall->limit == Limit::time     ? "Pass a larger time_limit, or 0 for none"
           : shortfall->limit == Limit::memory ? "Use a Context with a larger memory_limit"
                                               : "";
  }
  const auto* fault = dynamic_cast<const Remediable*>(&error);
  return fault == nullptr                   ? ""
         : fault->remedy == Remedy::binding ? "Give it a value, as in Game(text, names={'K': 3})"
         : fault->remedy == Remedy::draws   ? "Rule that move out. With draws=True, solve, explain "
                                              "and table call endless play a draw"
         : fault->remedy == Remedy::lengths ? "Pass heaps=range(1, 5), say"
         : fault->remedy == Remedy::formula ? "Pass lost= or value=, or let nimber.formula find one"
         : fault->remedy == Remedy::modulus ? "Pass modulus=10**9+7, say"
         : fault->remedy == Remedy::catalogue ? "nimber.games() lists the games"
                                              : "Give another checkpoint file";
}

void translate(const std::exception_ptr& thrown, void* limit_reached) {
  try {
    std::rethrow_exception(thrown);
  } catch (const FileError& error) {
    // From these two arguments, OSError makes the subclass for that errno.
    const nb::object message = checked(PyUnicode_FromFormat("%s", error.what()));
    PyErr_SetObject(PyExc_OSError, nb::make_tuple(error.code, message).ptr());
  } catch (const Error& error) {
    PyObject* type = error.kind == Error::Kind::budget ? static_cast<PyObject*>(limit_reached)
                                                       : PyExc_ValueError;
    PyErr_Format(type, "%s", followed_by(error.what(), advice_on(error)).c_str());
  }
}

void bind_moves(nb::module_& module) {
  nb::class_<Move>(module, "Move")
      .def("__init__",
           [](Move* move, std::vector<std::size_t> heaps, nb::handle before, nb::handle after,
              nb::handle limits, std::string name, std::size_t term, std::size_t part) {
             Move made{std::move(heaps),
                       naturals_of(before),
                       naturals_of(after),
                       {},
                       std::move(name),
                       term,
                       part};
             for (const Natural& limit : naturals_of(limits)) made.limit = limit;
             new (move) Move(std::move(made));
           })
      .def_ro("heaps", &Move::heaps)
      .def_prop_ro("before", [](const Move& move) { return ints_of(move.from); })
      .def_prop_ro("after", [](const Move& move) { return ints_of(move.to); })
      .def_prop_ro(
          "limits",
          [](const Move& move) { return ints_of(move.limit ? State{*move.limit} : State()); })
      .def_ro("name", &Move::name)
      .def_ro("term", &Move::term)
      .def_ro("part", &Move::part);
}

nb::object sketch_fields(const Position& position, std::size_t term) {
  const std::optional<Sketch> sketch = sketch_of(position, term);
  if (!sketch) return nb::none();
  nb::list vertices;
  nb::list edges;
  for (const auto& vertex : sketch->vertices) {
    vertices.append(ints_of({vertex.name, vertex.tokens}));
  }
  for (const auto& edge : sketch->edges) edges.append(ints_of({edge.from, edge.to}));
  return nb::make_tuple(sketch->rows, sketch->counts_from_corner, vertices, edges,
                        sketch->is_directed, int_of(sketch->ground));
}

/// Each row is its numbers, whether it is won, and its value or None.
std::string plot(const std::string& title, const std::vector<std::string>& names, nb::handle ranges,
                 bool misere, const nb::list& items) {
  std::vector<Row> rows;
  for (const nb::handle item : items) {
    rows.push_back(
        {naturals_of(item[0]), nb::cast<bool>(item[1]) ? Winner::first : Winner::second, {}, {}});
    if (!item[2].is_none()) rows.back().value = natural_of(item[2]);
  }
  return plot_of_rows(title, names, ranges_of(ranges), misere ? Play::misere : Play::normal, rows);
}

nb::list games() {
  nb::list list;
  for (const GameView& game : catalogue_view()) {
    list.append(nb::make_tuple(game.usage, game.rule, game.example, game.reach));
  }
  return list;
}

void bind_positions(nb::module_& module) {
  nb::class_<Game>(module, "Game")
      .def_prop_ro("name", &Game::name)
      .def_prop_ro("rule", &Game::rule)
      .def_prop_ro("state_size", &Game::state_size)
      .def_prop_ro("columns", [](const Game& game) { return column_names(game); })
      .def_prop_ro("is_on_lists", [](const Game& game) { return is_on_lists(game); })
      .def_prop_ro("is_on_words", [](const Game& game) { return is_on_words(game); })
      .def("at", [](const Game& game, nb::handle heaps) {
        return make_position(game, naturals_of(heaps));
      });
  nb::class_<Position>(module, "Position")
      .def_prop_ro("terms", &Position::terms)
      .def("game", &Position::game)
      .def("heaps", [](const Position& sum, std::size_t term) { return ints_of(sum.heaps(term)); })
      .def("term_as_text", &written_terms)
      .def("sketch", &sketch_fields)
      .def("plus", [](const Position& left, const Position& right) { return left + right; })
      .def("text", [](const Position& position) { return to_string(position); })
      .def("describe", [](const Position& sum, const Move& move) { return describe(sum, move); });
  nb::class_<FunctionStates>(module, "FunctionStates")
      .def("number_of", &FunctionStates::number_of, nb::arg().none())
      .def("begin_call", &FunctionStates::begin_call)
      .def_ro("last_asked", &FunctionStates::last_asked);

  module.def("parse_game",
             [](std::string_view text, const Names& names) { return parse_game(text, names); });
  module.def("parse_position",
             [](std::string_view text, const Names& names) { return parse_position(text, names); });
  module.def("function_game", [](std::string name, nb::handle function, nb::handle numbers,
                                 nb::handle states, nb::handle parts_type, bool has_a_cycle) {
    auto objects = std::make_shared<FunctionStates>(function, numbers, states, parts_type);
    return nb::make_tuple(make_object_game(std::move(name), objects, has_a_cycle), objects);
  });
}

}  // namespace
}  // namespace nimber::python

NB_MODULE(_core, module) {
  using namespace nimber;
  using namespace nimber::python;
  nb::set_leak_warnings(false);  // a daemon thread may hold a position at exit
  PyObject* limit_reached = PyErr_NewExceptionWithDoc(
      "nimber.LimitReached", "The time or the memory that was allowed ran out.", PyExc_RuntimeError,
      nullptr);
  module.attr("LimitReached") = nb::handle(limit_reached);
  nb::register_exception_translator(translate, limit_reached);

  module.attr("version") = NIMBER_VERSION;
  module.def("digits", [](nb::handle number) { return natural_of(number).to_string(); });
  module.def("nim_product", [](nb::handle a, nb::handle b) {
    return int_of(nim_product(natural_of(a), natural_of(b)));
  });
  module.def("plot", &plot);
  module.def("games", &games);
  bind_moves(module);
  bind_positions(module);
  bind_session(module);
}
