#include "core/crew.hpp"

#include <system_error>
#include <utility>

namespace nimber {

using namespace std::chrono_literals;

// On a shared host, waking an idle processor takes about a millisecond.
constexpr auto longest_spin = 2ms;

void Crew::Bell::wait(const std::function<bool()>& condition, bool spins) {
  using Clock = std::chrono::steady_clock;
  for (const auto end = Clock::now() + longest_spin; spins && Clock::now() < end;) {
    if (condition()) return;
#if defined(__x86_64__)
    __builtin_ia32_pause();  // the other thread may be on the same core
#endif
  }
  std::unique_lock lock(lock_);
  ++sleepers_;
  rung_.wait(lock, condition);
  --sleepers_;
}

void Crew::Bell::ring() {
  if (sleepers_ == 0) return;
  {
    const std::lock_guard lock(lock_);
  }  // a sleeper has now either not looked yet, or is waiting
  rung_.notify_all();
}

void Crew::nudge() {
  caller_at_ = current_processor();
  if (is_crowded()) {
    const auto now = std::chrono::steady_clock::now();
    if (now < nudged_at_ + 5ms) return;
    nudged_at_ = now;
  }
  wake();
}

Crew::~Crew() {
  dismissed_ = true;
  wake();
  for (std::thread& helper : helpers_) helper.join();
}

void Crew::hire(unsigned threads) {
  try {
    while (helpers_.size() + 1 < threads) {
      helpers_.emplace_back([this] { help_until([this] { return dismissed_.load(); }); });
    }
  } catch (const std::system_error&) {
    return;  // fewer threads give the same results
  }
}

void Crew::share(std::size_t count, const std::function<void(std::size_t)>& task) {
  task_ = &task;
  first_ = next_++;
  end_ = first_ + count;
  if (count > 1) nudge();
  run(first_);
  while (run_next()) {
  }
  if (done_ != end_) finish_.wait([this] { return done_ == end_; }, !is_crowded());
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Crew::help_until(const std::function<bool()>& condition) {
  while (!condition()) {
    helper_at_ = current_processor();
    if (!run_next()) work_.wait([&] { return next_ < end_ || condition(); }, !is_crowded());
  }
}

void Crew::run(std::size_t ticket) {
  try {
    (*task_)(ticket - first_);
  } catch (...) {
    const std::lock_guard lock(failure_lock_);
    failure_ = std::current_exception();
  }
  if (++done_ == end_) finish_.ring();
}

bool Crew::run_next() {
  for (std::size_t ticket = next_; ticket < end_;) {
    if (next_.compare_exchange_weak(ticket, ticket + 1)) {
      run(ticket);
      return true;
    }
  }
  return false;
}

}  // namespace nimber
