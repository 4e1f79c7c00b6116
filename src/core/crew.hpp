// Helper threads for rounds of work that last microseconds, too short to sleep between.
#pragma once

#include <atomic>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace nimber {

/// Waits, briefly, for another thread.
template <class Condition>
void spin_until(Condition condition) {
  for (int tries = 0; !condition(); ++tries) {
#if defined(__x86_64__)
    __builtin_ia32_pause();  // the other thread may be on the same core
#endif
    if (tries > 2048) std::this_thread::yield();
  }
}

class Crew {
 public:
  Crew() = default;
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  ~Crew();

  /// Grows to this many threads, the caller's included, as far as the system allows.
  void hire(unsigned threads);

  /// Runs task(0) to task(count - 1), started in that order, and waits for them all. The caller
  /// runs task 0 and then any that no helper has taken, so a task may wait only for earlier ones.
  void share(std::size_t count, const std::function<void(std::size_t)>& task);
  /// Lets any thread with time to spare run a task, if one is waiting.
  bool run_next();

 private:
  void run(std::size_t ticket);

  std::vector<std::thread> helpers_;
  const std::function<void(std::size_t)>* task_ = nullptr;
  std::size_t first_ = 0;  // tickets count on from round to round, so a late helper cannot misread
  alignas(64) std::atomic<std::size_t> next_ = 0;
  std::atomic<std::size_t> end_ = 0;
  std::atomic<std::size_t> done_ = 0;
  std::atomic<bool> dismissed_ = false;
  std::mutex failure_lock_;
  std::exception_ptr failure_;
};

}  // namespace nimber
