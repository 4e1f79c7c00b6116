// A context as Python calls it. Results are tuples, to which the package gives names.
#pragma once

#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "numbers.hpp"

namespace nimber::python {

/// Adds the class to the module.
void bind_session(nb::module_& module);

}  // namespace nimber::python
