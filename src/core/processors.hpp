// How many threads can really run at once.
#pragma once

#include <filesystem>
#include <optional>

namespace nimber {

/// The processors that this thread may run on, or fewer if a container's quota says so.
unsigned usable_processors();

/// The one that this thread is on, or -1 where that cannot be known.
int current_processor();

/// The least quota of the control groups that the process is in, in processors and rounded up.
std::optional<unsigned> processor_quota(const std::filesystem::path& root = "/");

}  // namespace nimber
