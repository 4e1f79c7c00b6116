#include "core/meter.hpp"

#include <fmt/format.h>

#include "core/processors.hpp"

namespace nimber {
namespace {

constexpr std::uint64_t work_between_checks = 1 << 14;

std::string size_text(std::uint64_t bytes) {
  std::size_t unit = 0;
  for (; unit < 4 && bytes != 0 && bytes % 1024 == 0; bytes /= 1024) ++unit;
  return unit == 0 ? fmt::format("{} bytes", bytes) : fmt::format("{}{}", bytes, " KMGT"[unit]);
}

}  // namespace

Meter::Meter(Budget budget) : budget_(std::move(budget)) { restart(); }

Meter& Meter::restart(double share) {
  share_ = share;
  start_ = {};
  reported_ = 0;
  fuel_ = probe ? 0 : work_between_checks;
  progress_ = {};
  return *this;
}

void Meter::check() {
  fuel_ = probe ? 0 : work_between_checks;
  worked_ += fuel_;
  check_limits();
  if (worked_ > work_limit_) throw Interrupted{};
}

void Meter::check_limits() {
  if (probe) probe(Limit::time);
  if (budget_.cancel != nullptr && *budget_.cancel) throw Error("stopped", Error::Kind::cancelled);
  const Clock::time_point now = Clock::now();
  if (start_ == Clock::time_point{}) start_ = now;
  const double elapsed = std::chrono::duration<double>(now - start_).count();
  if (budget_.seconds > 0 && elapsed > budget_.seconds * share_) {
    throw OutOfBudget(fmt::format("the time limit of {:g} s was reached", budget_.seconds),
                      Limit::time);
  }
  if (budget_.progress && elapsed > reported_ + 0.1) {
    reported_ = elapsed;
    budget_.progress(progress_.done, progress_.total);
  }
}

void Meter::charge(std::uint64_t bytes) {
  if (probe) probe(Limit::memory);
  if (bytes > bytes_left()) out_of_memory();
  charged_ += bytes;
}

OutOfBudget Meter::lack_of_memory() const {
  return OutOfBudget("the memory limit of " + size_text(budget_.bytes) + " was reached",
                     Limit::memory);
}

unsigned Meter::threads() const {
  return budget_.threads != 0 ? budget_.threads : usable_processors();
}

}  // namespace nimber
