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
         : fault->remedy == Remedy::draws   ? "Pass draws=True to call endless play a draw"
         : fault->remedy == Remedy::lengths ? "Pass heaps=range(1, 5), say"
         : fault->remedy == Remedy::formula ? "Pass lost= or value=, or let nimber.formula find one"
         : fault->remedy == Remedy::modulus ? "Pass modulus=10**9+7, say"
         : fault->remedy == Remedy::catalogue ? "The command 'nimber games' lists the games"
                                              : "Give another checkpoint file";
}

void translate(const std::exception_ptr& thrown, void* limit_reached) {
  try {
    std::rethrow_exception(thrown);
  } catch (const Error& error) {
    PyObject* type = error.kind == Error::Kind::budget ? static_cast<PyObject*>(limit_reached)
                     : error.kind == Error::Kind::file ? PyExc_OSError
                                                       : PyExc_ValueError;
    PyErr_Format(type, "%s", followed_by(error.what(), advice_on(error)).c_str());
  }
}

void bind_positions(nb::module_& module) {
  nb::class_<Game>(module, "Game")
      .def_prop_ro("name", &Game::name)
      .def_prop_ro("rule", &Game::rule)
      .def_prop_ro("state_size", &Game::state_size)
      .def_prop_ro("is_on_lists", [](const Game& game) { return is_on_lists(game); })
      .def_prop_ro("is_on_words", [](const Game& game) { return is_on_words(game); })
      .def("at", [](const Game& game, nb::handle heaps) {
        return make_position(game, naturals_of(heaps));
      });
  nb::class_<Move>(module, "Move")
      .def_ro("heaps", &Move::heaps)
      .def_prop_ro("before", [](const Move& move) { return ints_of(move.from); })
      .def_prop_ro("after", [](const Move& move) { return ints_of(move.to); })
      .def_ro("name", &Move::name)
      .def_ro("term", &Move::term)
      .def_ro("part", &Move::part);
  nb::class_<Position>(module, "Position")
      .def_prop_ro("terms", &Position::terms)
      .def("game", &Position::game)
      .def("heaps", [](const Position& sum, std::size_t term) { return ints_of(sum.heaps(term)); })
      .def("plus", [](const Position& left, const Position& right) { return left + right; })
      .def("text", [](const Position& position) { return to_string(position); })
      .def("describe", [](const Position& sum, const Move& move) { return describe(sum, move); });
  nb::class_<FunctionStates>(module, "FunctionStates")
      .def("number_of", &FunctionStates::number_of, nb::arg().none());

  module.def("parse_game",
             [](std::string_view text, const Names& names) { return parse_game(text, names); });
  module.def("parse_position",
             [](std::string_view text, const Names& names) { return parse_position(text, names); });
  module.def("function_game", [](std::string name, nb::handle function, nb::handle numbers,
                                 nb::handle states, nb::handle parts_type) {
    auto objects = std::make_shared<FunctionStates>(function, numbers, states, parts_type);
    return nb::make_tuple(make_object_game(std::move(name), objects), objects);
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
  bind_positions(module);
  bind_session(module);
}
