// A game that a Python function gives. Each state gets a number, and is asked for its options once.
#pragma once

#include "api/object_game.hpp"
#include "numbers.hpp"

namespace nimber::python {

/// It only borrows its Python objects, so that the collector sees every cycle. Their owner is alive
/// whenever a position of the game is, and then the GIL is held.
class FunctionStates final : public Objects {
 public:
  FunctionStates(nb::handle function, nb::handle numbers, nb::handle states, nb::handle parts_type)
      : function_(function), numbers_(numbers), states_(states), parts_type_(parts_type) {}

  std::uint32_t number_of(nb::handle state) {
    if (PyObject* known = PyDict_GetItemWithError(numbers_.ptr(), state.ptr())) {
      return static_cast<std::uint32_t>(PyLong_AsLong(known));
    }
    if (PyErr_Occurred() != nullptr) {
      if (PyErr_ExceptionMatches(PyExc_TypeError) == 0) throw nb::python_error();
      nb::python_error cause;
      nb::raise_from(cause, PyExc_TypeError,
                     "a state must be hashable, as a tuple, a string or a frozenset is");
    }
    const std::size_t number = nb::len(states_);
    if (number >= UINT32_MAX) throw std::bad_alloc();
    nb::borrow<nb::list>(states_).append(state);
    numbers_[state] = number;
    return static_cast<std::uint32_t>(number);
  }

  std::span<const std::uint32_t> options(std::uint32_t state) override {
    if (state >= places_.size() || places_[state].begin == unasked) ask(state);
    return std::span(options_).subspan(places_[state].begin, places_[state].size);
  }

  std::string text(std::uint32_t state) override { return nb::repr(states_[state]).c_str(); }

 private:
  static constexpr std::size_t unasked = SIZE_MAX;
  struct Place {
    std::size_t begin = unasked;
    std::size_t size = 0;
  };

  /// The function may raise, or ask about this very game, so nothing is stored until it is done.
  void ask(std::uint32_t state) {
    const nb::object options = function_(states_[state]);
    if (options.is_none() || nb::isinstance<nb::str>(options)) {
      throw nb::type_error(fmt::format("the function gave {} for the state {}: return a list of "
                                       "options, which is empty where there is no move",
                                       nb::repr(options).c_str(), text(state))
                               .c_str());
    }
    std::vector<std::uint32_t> found = std::exchange(spare_, {});
    found.clear();
    for (const nb::handle option : options) {
      if (!option.type().is(parts_type_)) {
        found.push_back(1);
        found.push_back(number_of(option));
        continue;
      }
      const nb::object parts = option.attr("states");
      found.push_back(static_cast<std::uint32_t>(nb::len(parts)));
      for (const nb::handle part : parts) found.push_back(number_of(part));
    }
    if (state >= places_.size()) places_.resize(nb::len(states_));
    options_.insert(options_.end(), found.begin(), found.end());
    places_[state] = {options_.size() - found.size(), found.size()};
    spare_ = std::move(found);
  }

  nb::handle function_;
  nb::handle numbers_;  // a dict from states
  nb::handle states_;   // a list, by number
  nb::handle parts_type_;
  std::vector<Place> places_;
  std::vector<std::uint32_t> options_;
  std::vector<std::uint32_t> spare_;
};

}  // namespace nimber::python
