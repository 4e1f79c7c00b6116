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
    if (PyObject* known = guarded(PyDict_GetItemWithError, numbers_.ptr(), state.ptr())) {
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
    if (guarded(PyDict_SetItem, numbers_.ptr(), state.ptr(), nb::int_(number).ptr()) != 0) {
      throw nb::python_error();
    }
    new_bytes_ += bytes_to_keep_a_state + bytes_of(state.ptr());
    return static_cast<std::uint32_t>(number);
  }

  std::span<const std::uint32_t> options(std::uint32_t state, Meter& meter) override {
    if (state >= places_.size() || places_[state].begin == unasked) ask(state, meter);
    return std::span(options_).subspan(places_[state].begin, places_[state].size);
  }

  std::string text(std::uint32_t state) override {
    return nb::str(checked(guarded(PyObject_Repr, state_of(state)))).c_str();
  }

  /// What one call adds to the states counts against its memory limit.
  void begin_call() {
    new_bytes_ = 0;
    last_asked.reset();
  }
  std::optional<std::uint32_t> last_asked;

 private:
  static constexpr std::size_t unasked = SIZE_MAX;
  static constexpr Word bytes_to_keep_a_state =
      140;  // That is in the dict, the list and `places_`.
  struct Place {
    std::size_t begin = unasked;
    std::size_t size = 0;
  };

  PyObject* state_of(std::uint32_t number) const { return PyList_GetItem(states_.ptr(), number); }

  /// About how much memory a new state takes. Items that others refer to as well cost it nothing,
  /// as the rows do that a board shares with the one before.
  static Word bytes_of(PyObject* object, int depth = 0) {
    constexpr int deepest = 8;
    constexpr Word bytes_for_a_member = 48;
    const Word bytes = Py_TYPE(object)->tp_basicsize;
    if (PyUnicode_Check(object)) return bytes + PyUnicode_GetLength(object);
    if (PyBytes_Check(object)) return bytes + PyBytes_Size(object);
    if (PyFrozenSet_Check(object)) return bytes + bytes_for_a_member * PySet_Size(object);
    if (PyLong_CheckExact(object)) {
      int is_long = 0;
      PyLong_AsLongLongAndOverflow(object, &is_long);
      return bytes +
             (is_long != 0 ? nb::cast<Word>(nb::handle(object).attr("bit_length")()) / 8 : 8);
    }
    Word items = 0;
    for (Py_ssize_t i = 0; PyTuple_Check(object) && i < PyTuple_Size(object); ++i) {
      PyObject* item = PyTuple_GetItem(object, i);
      items += 8 + (Py_REFCNT(item) == 1 && depth < deepest ? bytes_of(item, depth + 1) : 0);
    }
    return bytes + items;
  }

  /// The function may raise, or ask about this very game, so nothing is stored until it is done.
  void ask(std::uint32_t state, Meter& meter) {
    constexpr std::size_t options_between_checks = 1024;
    last_asked = state;
    const nb::object options =
        checked(guarded(PyObject_CallOneArg, function_.ptr(), state_of(state)));
    if (options.is_none() || nb::isinstance<nb::str>(options)) {
      throw nb::type_error(fmt::format("the function gave {} for the state {}: return a list of "
                                       "options, which is empty where there is no move",
                                       options.is_none() ? "None" : "a string", text(state))
                               .c_str());
    }
    std::vector<std::uint32_t> found = std::exchange(spare_, {});
    found.clear();
    const nb::object iterator = checked(guarded(PyObject_GetIter, options.ptr()));
    for (std::size_t count = 1; const nb::object option = next_of(iterator); ++count) {
      add_option(option, found);
      if (count % options_between_checks == 0) check_limits(found.size(), meter);
    }
    if (state >= places_.size()) places_.resize(nb::len(states_));
    options_.insert(options_.end(), found.begin(), found.end());
    places_[state] = {options_.size() - found.size(), found.size()};
    new_bytes_ += sizeof(std::uint32_t) * found.size();
    spare_ = std::move(found);
    check_limits(0, meter);
  }

  void add_option(nb::handle option, std::vector<std::uint32_t>& found) {
    if (!option.type().is(parts_type_)) {
      found.push_back(1);
      return found.push_back(number_of(option));
    }
    const nb::object parts = option.attr("states");
    found.push_back(static_cast<std::uint32_t>(nb::len(parts)));
    for (const nb::handle part : parts) found.push_back(number_of(part));
  }

  void check_limits(std::size_t numbers_in_hand, Meter& meter) const {
    if (new_bytes_ + sizeof(std::uint32_t) * numbers_in_hand > meter.bytes_left()) {
      meter.out_of_memory();
    }
    meter.check_limits();
  }

  nb::handle function_;
  nb::handle numbers_;  // a dict from states
  nb::handle states_;   // a list, by number
  nb::handle parts_type_;
  std::vector<Place> places_;
  std::vector<std::uint32_t> options_;
  std::vector<std::uint32_t> spare_;
  Word new_bytes_ = 0;
};

}  // namespace nimber::python
