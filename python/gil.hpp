// Calls into Python that are safe in a daemon thread.
//
// Once the interpreter is exiting, CPython before 3.14 ends any other thread that takes the GIL, by
// pthread_exit. That unwinds the stack, where C++ destructors would touch Python's objects without
// the GIL, or end the process. So such a thread is put to sleep at the first C++ frame instead, and
// goes with the process, as it does in later versions of CPython.
#pragma once

#include <nanobind/nanobind.h>
#include <unistd.h>

namespace nimber::python {

namespace nb = nanobind;

/// Makes one call of Python's C interface, which may take the GIL or run Python code.
template <class Result, class... Arguments>
[[gnu::noinline]] Result guarded(Result (*function)(Arguments...),
                                 std::type_identity_t<Arguments>... arguments) {
  struct Guard {
    ~Guard() {
      while (!has_returned) pause();
    }
    bool has_returned = false;
  } guard;
  const Result result = function(arguments...);
  guard.has_returned = true;
  return result;
}

/// Takes over the new reference that such a call gave, or raises its error.
inline nb::object checked(PyObject* result) {
  if (result == nullptr) throw nb::python_error();
  return nb::steal(result);
}

/// Gives the iterator's next item, or a null object at its end.
inline nb::object next_of(nb::handle iterator) {
  PyObject* item = guarded(PyIter_Next, iterator.ptr());
  return item == nullptr && PyErr_Occurred() == nullptr ? nb::object() : checked(item);
}

/// The GIL of one thread, which long work lets go of and takes back.
class Gil {
 public:
  bool is_held() const { return saved_ == nullptr; }
  void release() { saved_ = PyEval_SaveThread(); }
  void take() {
    constexpr auto restore = +[](PyThreadState* state) {
      PyEval_RestoreThread(state);
      return true;
    };
    if (!is_held()) guarded(restore, std::exchange(saved_, nullptr));
  }

 private:
  PyThreadState* saved_ = nullptr;
};

}  // namespace nimber::python
