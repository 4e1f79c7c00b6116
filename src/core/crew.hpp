// Helper threads for short rounds of work. A thread with nothing to do spins through a gap
// between rounds, and then sleeps. On a busy machine a helper ends up on the caller's processor,
// where it gains nothing. Then neither spins, and it is woken only now and then, in case another
// processor has come free.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "core/processors.hpp"

namespace nimber {

class Crew {
 public:
  Crew() = default;
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  ~Crew();

  /// Grows to this many threads, the caller's included, as far as the system allows.
  void hire(unsigned threads);
  bool has_helpers() const { return !helpers_.empty(); }
  /// Whether a helper was last seen on the caller's processor.
  bool is_crowded() const { return caller_at_ >= 0 && caller_at_ == helper_at_; }

  /// Runs task(0) to task(count - 1), started in that order, and waits for them all. The caller
  /// runs task 0 and then any that no helper has taken, so a task may wait only for earlier ones.
  void share(std::size_t count, const std::function<void(std::size_t)>& task);

  /// Lets any thread run this crew's tasks until a condition on atomics holds. It may sleep on
  /// until the next call of `wake`.
  void help_until(const std::function<bool()>& condition);
  void wake() { work_.ring(); }
  /// As `wake`, for work that can wait. Only the caller of `share` may call it.
  void nudge();

 private:
  class Bell {
   public:
    void wait(const std::function<bool()>& condition, bool spins);
    void ring();

   private:
    std::atomic<unsigned> sleepers_ = 0;
    std::mutex lock_;
    std::condition_variable rung_;
  };

  bool run_next();
  void run(std::size_t ticket);

  std::vector<std::thread> helpers_;
  const std::function<void(std::size_t)>* task_ = nullptr;
  std::size_t first_ = 0;  // tickets count on from round to round, so a late helper cannot misread
  alignas(64) std::atomic<std::size_t> next_ = 0;
  std::atomic<std::size_t> end_ = 0;
  std::atomic<std::size_t> done_ = 0;
  std::atomic<bool> dismissed_ = false;
  std::atomic<int> caller_at_ = current_processor();  // where they were last seen
  std::atomic<int> helper_at_ = -1;
  std::chrono::steady_clock::time_point nudged_at_;
  Bell work_;
  Bell finish_;
  std::mutex failure_lock_;
  std::exception_ptr failure_;
};

}  // namespace nimber
