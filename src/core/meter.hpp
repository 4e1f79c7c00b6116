// A budget while it is being spent. All long work ticks a meter and charges its memory to it.
#pragma once

#include <algorithm>
#include <cassert>
#include <chrono>
#include <optional>

#include <nimber/budget.hpp>
#include <nimber/error.hpp>

namespace nimber {

/// What stopped the work. `reach` is for work that no larger budget is likely to finish. Where
/// several techniques have stopped, the earliest of these is the one to report.
enum class Limit { time, memory, reach };

struct OutOfBudget : Error {
  explicit OutOfBudget(const std::string& reason, Limit limit = Limit::reach)
      : Error(reason, Kind::budget), limit(limit) {}
  Limit limit;
};

/// Why something is missing; empty if nothing is.
using Shortfall = std::optional<OutOfBudget>;

/// Runs `work`. If time or memory runs out, it returns false and keeps the first such shortfall.
bool within_budget(Shortfall& shortfall, auto work) {
  try {
    work();
    return true;
  } catch (const OutOfBudget& limit) {
    if (!shortfall) shortfall = limit;
  } catch (const std::bad_alloc&) {
    if (!shortfall) shortfall.emplace("the machine has no more memory to give");
  }
  return false;
}

/// For work that the public interface gives no budget, such as parsing a position.
inline Budget no_limits() { return {.seconds = 0, .bytes = ~std::uint64_t{0}}; }

/// Belongs to one thread.
class Meter {
 public:
  using Clock = std::chrono::steady_clock;

  explicit Meter(Budget budget = {});
  Meter(const Meter&) = delete;
  Meter& operator=(const Meter&) = delete;

  /// Starts the clock afresh, with this share of the time limit. Memory stays charged.
  Meter& restart(double share = 1);

  /// Lets the clock run on, but only to this share of the time limit.
  void shorten(double share) { share_ = share; }

  /// Notes `work` steps of a few nanoseconds each, and now and then looks at the clock.
  void tick(std::uint64_t work = 1) {
    if (work >= fuel_) {
      worked_ += work;
      return check();
    }
    fuel_ -= work;
  }
  /// Throws OutOfBudget past the time limit, and an Error if cancelled. It is never inlined, or
  /// else a flattened loop would take in all of fmt with its message, which takes minutes to
  /// compile.
  [[gnu::noinline]] void check();
  /// The same for work that cannot pause and go on, so it does not end a turn of `for_a_while`.
  void check_limits();

  /// About how many steps there have been.
  std::uint64_t worked() const { return worked_; }
  /// Runs `task` for about this many steps, and returns whether it came to its end.
  bool for_a_while(std::uint64_t steps, const auto& task) {
    struct Restore {
      std::uint64_t& limit;
      std::uint64_t before;
      ~Restore() { limit = before; }
    } const restore{work_limit_, work_limit_};
    work_limit_ = std::min(work_limit_, worked_ + std::min(steps, ~worked_));
    try {
      task();
      return true;
    } catch (const Interrupted&) {
      if (worked_ > restore.before) throw;
      return false;
    }
  }

  /// How far the work has come, for the progress bar and for the reason if the work must stop.
  struct Progress {
    std::uint64_t done = 0;
    std::uint64_t total = 0;  ///< This is 0 where the total is unknown.
    const char* unit = "";    ///< What is counted, in the singular: "heap".
    bool operator==(const Progress&) const = default;
  };
  const Progress& progress() const { return progress_; }
  void progress(std::uint64_t done, std::uint64_t total, const char* unit) {
    progress_ = {done, total, unit};
  }

  /// Throws OutOfBudget, and charges nothing, if the bytes do not fit.
  void charge(std::uint64_t bytes);
  void refund(std::uint64_t bytes) {
    assert(bytes <= charged_);
    charged_ -= bytes;
  }
  std::uint64_t bytes_left() const { return budget_.bytes - charged_; }
  [[gnu::noinline]] OutOfBudget lack_of_memory() const;
  [[noreturn]] void out_of_memory() const { throw lack_of_memory(); }

  const Budget& budget() const { return budget_; }
  void limit_time(double seconds) { budget_.seconds = seconds; }
  unsigned threads() const;

  /// Called at every tick and charge after the next `restart`. Tests throw from it.
  std::function<void(Limit)> probe;

 private:
  struct Interrupted {};

  Budget budget_;
  double share_ = 1;
  Clock::time_point start_;  // read at the first check, so that quick work never reads the clock
  double reported_ = 0;
  std::uint64_t fuel_ = 0;
  std::uint64_t worked_ = 0;
  std::uint64_t work_limit_ = ~std::uint64_t{0};
  std::uint64_t charged_ = 0;
  Progress progress_;
};

/// Memory that is held elsewhere, charged for as long as this object lives.
class Charge {
 public:
  explicit Charge(Meter& meter, std::uint64_t bytes = 0) : meter_(meter) { add(bytes); }
  Charge(const Charge&) = delete;
  Charge& operator=(const Charge&) = delete;
  ~Charge() { clear(); }

  void add(std::uint64_t bytes) {
    meter_.charge(bytes);
    bytes_ += bytes;
  }
  std::uint64_t bytes() const { return bytes_; }
  void swap(Charge& other) noexcept { std::swap(bytes_, other.bytes_); }
  void clear() {
    meter_.refund(bytes_);
    bytes_ = 0;
  }

 private:
  Meter& meter_;
  std::uint64_t bytes_ = 0;
};

}  // namespace nimber
