#include <sched.h>
#include <unistd.h>

#include <ctime>
#include <fstream>
#include <numeric>
#include <thread>

#include <gtest/gtest.h>

#include "core/crew.hpp"
#include "core/meter.hpp"
#include "core/processors.hpp"
#include "sequence/octal/kernel/kernel.hpp"
#include "sequence/octal/octal_sequence.hpp"

namespace nimber {
namespace {

using namespace std::chrono_literals;

std::optional<unsigned> quota_of(const std::vector<std::pair<std::string, std::string>>& files) {
  const auto root = std::filesystem::temp_directory_path() / ("quota" + std::to_string(getpid()));
  for (const auto& [name, text] : files) {
    std::filesystem::create_directories((root / name).parent_path());
    std::ofstream(root / name) << text;
  }
  const auto quota = processor_quota(root);
  std::filesystem::remove_all(root);
  return quota;
}

TEST(Threads, TheLeastQuotaOnTheWayUpCounts) {
  EXPECT_EQ(quota_of({{"proc/self/cgroup", "0::/a/b/c\n"},
                      {"sys/fs/cgroup/a/cpu.max", "250000 100000\n"},
                      {"sys/fs/cgroup/a/b/cpu.max", "800000 100000\n"},
                      {"sys/fs/cgroup/a/b/c/cpu.max", "max 100000\n"}}),
            3U);
  EXPECT_EQ(quota_of({{"proc/self/cgroup", "5:cpuset:/x\n4:cpu,cpuacct:/docker/1f\n"},
                      {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000\n"},
                      {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n"}}),
            1U);
  EXPECT_EQ(quota_of({{"proc/self/cgroup", "0::/\n"}, {"sys/fs/cgroup/cpu.max", "max 100000\n"}}),
            std::nullopt);
  EXPECT_EQ(quota_of({}), std::nullopt);
}

void on_one_processor(const std::function<void()>& work) {
  std::thread([&] {
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(current_processor(), &one);
    ASSERT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
    work();
  }).join();
}

TEST(Threads, TheDefaultFollowsTheAffinity) {
  on_one_processor([] { EXPECT_EQ(Meter().threads(), 1U); });
}

// Each late rare heap of 0.376 wastes the drafts that are ahead of the checker.
TEST(Threads, AHelperWithoutAProcessorAddsNoWork) {
  const auto steps = [](unsigned threads) {
    Meter meter({.seconds = 0, .threads = threads});
    Values values(meter);
    octal_sequence(Code("0.376"), values, best_kernel())->extend(500'000);
    return meter.worked();
  };
  on_one_processor([&] { EXPECT_LT(steps(2), steps(1) * 3 / 2); });
}

TEST(Threads, IdleHelpersSleep) {
  Crew crew;
  crew.hire(3);
  const std::clock_t before = std::clock();
  crew.share(2, [](std::size_t task) { std::this_thread::sleep_for(task == 0 ? 100ms : 300ms); });
  EXPECT_LT(std::clock() - before, CLOCKS_PER_SEC / 20);
}

TEST(Threads, EveryTaskRunsOnceWhetherHelpersSpinOrSleep) {
  Crew crew;
  crew.hire(4);
  for (std::size_t round = 0; round < 2000; ++round) {
    std::vector<int> runs(1 + round % 9);
    crew.share(runs.size(), [&](std::size_t task) {
      if ((round + task) % 50 == 0) std::this_thread::sleep_for(200us);
      ++runs[task];
    });
    ASSERT_EQ(runs, std::vector<int>(runs.size(), 1));
  }
}

}  // namespace
}  // namespace nimber
