#include "core/processors.hpp"

#include <sched.h>

#include <algorithm>
#include <fstream>
#include <string>
#include <thread>

namespace nimber {
namespace {

/// Version 2 of control groups keeps both numbers in one file. "max" and -1 mean no quota.
std::optional<unsigned> quota_in(const std::filesystem::path& group) {
  long quota = 0;
  long period = 0;
  if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  if (quota <= 0 || period <= 0) return std::nullopt;
  return static_cast<unsigned>((quota - 1) / period + 1);
}

}  // namespace

std::optional<unsigned> processor_quota(const std::filesystem::path& root) {
  std::optional<unsigned> least;
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string id, controllers, path; std::getline(groups, id, ':') &&
                                          std::getline(groups, controllers, ':') &&
                                          std::getline(groups, path);) {
    if (!controllers.empty() && ("," + controllers + ",").find(",cpu,") == std::string::npos) {
      continue;
    }
    // A quota binds the groups below it. A container may see its own group as the top one.
    for (auto group = std::filesystem::path(path).relative_path();; group = group.parent_path()) {
      const auto quota = quota_in(root / "sys/fs/cgroup" / controllers / group);
      if (quota && (!least || *quota < *least)) least = quota;
      if (group.empty()) break;
    }
  }
  return least;
}

int current_processor() {
#if defined(__linux__)
  return sched_getcpu();
#else
  return -1;
#endif
}

unsigned usable_processors() {
  unsigned count = std::max(1U, std::thread::hardware_concurrency());
#if defined(__linux__)
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) count = CPU_COUNT(&allowed);
  static const std::optional<unsigned> quota = processor_quota();
  count = std::min(count, quota.value_or(count));
#endif
  return count;
}

}  // namespace nimber
