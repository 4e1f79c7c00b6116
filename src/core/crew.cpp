#include "core/crew.hpp"

#include <system_error>
#include <utility>

namespace nimber {

Crew::~Crew() {
  dismissed_ = true;
  for (std::thread& helper : helpers_) helper.join();
}

void Crew::hire(unsigned threads) {
  try {
    while (helpers_.size() + 1 < threads) {
      helpers_.emplace_back([this] {
        while (!dismissed_) spin_until([this] { return run_next() || dismissed_; });
      });
    }
  } catch (const std::system_error&) {
    return;  // fewer threads give the same results
  }
}

void Crew::share(std::size_t count, const std::function<void(std::size_t)>& task) {
  task_ = &task;
  first_ = next_++;
  end_ = first_ + count;
  run(first_);
  while (run_next()) {
  }
  spin_until([this] { return done_ == end_; });
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Crew::run(std::size_t ticket) {
  try {
    (*task_)(ticket - first_);
  } catch (...) {
    const std::lock_guard lock(failure_lock_);
    failure_ = std::current_exception();
  }
  ++done_;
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
