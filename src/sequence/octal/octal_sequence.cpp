// Picks, as it goes, among three exact methods: blocks while rare heaps are few and far between,
// sweeps while they are many, and one heap at a time for what is left.
#include "sequence/octal/octal_sequence.hpp"

#include "sequence/octal/drafter.hpp"
#include "sequence/octal/sweeper.hpp"
#include "sequence/octal/witness_check.hpp"

namespace nimber {
namespace {

constexpr Word first_block = 2048;
constexpr Word shortest_run = 4 * block_heaps;
constexpr Word least_shared_work = 1 << 19;  // steps: some milliseconds, which pay for a thread
constexpr Word first_shared_sweep = 4096;    // a shorter sweep is over before a helper can join

class OctalSequence final : public CodeSequence {
 public:
  OctalSequence(const Code& code, Values& values, const Kernel* kernel)
      : CodeSequence(code, values),
        game_(code),
        rare_(game_, meter_),
        kernel_(kernel),
        threads_(meter_.threads()) {}

  void extend(Word count) override {
    Crew crew;
    while (values_.size() < count) {
      rare_.catch_up(values_);
      if (blocks_suit()) {
        run_blocks(count, crew);
      } else if (sweeps_suit()) {
        run_sweeps(count, crew);
      } else {
        tick(rare_.list().size() * game_.splits.size() / 4 + game_.most_taken + 16);
        values_.push_back(rare_.next_value(values_, seen_));
      }
    }
  }

  std::optional<RareSummary> rare_summary() override {
    rare_.catch_up(values_);
    if (rare_.mask().bits == 0) return std::nullopt;
    return RareSummary{rare_.list().size() + (rare_.mask().is_rare(0, 0) ? 1 : 0), rare_.last(),
                       rare_.mask().bits, rare_.mask().flips != 0};
  }

 private:
  bool blocks_suit() const {
    const Word size = values_.size();
    const auto rare = rare_.list();
    const Value bits = rare_.mask().bits;
    if (kernel_ == nullptr || size < first_block || values_.largest() >= drafted_values) {
      return false;
    }
    if (bits % 16 == 0 || rare.size() > size / 6 || size <= rare_.last() + game_.most_taken) {
      return false;
    }
    if (rare.size() < 8) return true;
    // Rough nanoseconds a heap, against those of a sweep. Each new rare heap wastes a run.
    const Word largest = values_.largest();
    const Word block = rare.size() * (largest / 32 + 1) / 32 + largest * largest / 256;
    const Word waste = 8 * shortest_run * block / (size - rare[rare.size() - 8].heap);
    return block + waste < size * game_.splits.size() / 16 + 7 * largest;
  }

  bool sweeps_suit() const {
    return kernel_ != nullptr && values_.size() < 64 * rare_.list().size() + first_block;
  }

  void run_sweeps(Word count, Crew& crew) {
    if (!sweeper_) sweeper_.emplace(game_, *kernel_, meter_);
    const Word work =
        values_.size() * game_.splits.size() / 64 + values_.largest() + game_.most_taken;
    const bool shared = threads_ > 1 && values_.size() >= first_shared_sweep &&
                        count - values_.size() > least_shared_work / work;
    if (shared) crew.hire(threads_);
    const Word batch = std::min(count - values_.size(), shared ? Word{16} * threads_ : 1);
    tick(batch * work + 16);
    sweeper_->extend(values_, batch, crew);
  }

  /// A new rare heap wastes the rest of the run, so runs are short while the last one is recent.
  /// A checker on another processor soon stops the waste, and it idles between runs.
  Word run_length(Word begin, const Crew& crew) const {
    const Word calm = (begin - rare_.last()) / 2;
    const Word wanted = crew.has_helpers() && !crew.is_crowded() ? std::max(calm, begin / 8) : calm;
    return std::clamp<Word>(std::min(wanted, (Word{1} << 24) / drafter_->cost()), shortest_run,
                            1 << 20);
  }

  /// Drafts a run of heaps while the checker trails behind, and accepts those that are checked.
  void run_blocks(Word count, Crew& crew) {
    if (!drafter_) drafter_.emplace(game_, rare_, *kernel_, meter_);
    if (!witnesses_) witnesses_.emplace(game_, *kernel_, meter_);
    drafter_->prepare(values_, crew.has_helpers() ? threads_ : 1);
    witnesses_->prepare(drafter_->largest());
    const Word begin = values_.size();
    const Word length = run_length(begin, crew);
    const Word end = std::min(count, (begin + length) / block_heaps * block_heaps);
    tick((end - begin) * drafter_->cost());
    values_.reserve(end + 2 * block_heaps);
    Run run(begin);
    const Word least_shared = least_shared_work / drafter_->cost();
    if (count - begin > least_shared / 2 &&
        (length > chunk_heaps || drafter_->is_worth_sharing())) {
      crew.hire(std::min(threads_, 2U));
    }
    if (end - begin > 4 * least_shared) run.markers.hire(drafter_->shares() - 1);
    crew.share(2, [&](std::size_t task) { task == 0 ? draft(run, end) : check(run, begin); });
    const Word good = run.fault ? run.fault->heap : run.drafted.load();
    assert(good >= begin && good <= end);
    values_.accept(good);
    rare_.skip_to(good);
    drafter_->rewind(good);
    if (run.fault) {
      values_.push_back(run.fault->value);
    } else if (good < end) {
      values_.push_back(rare_.next_value(values_, seen_));
    }
  }

  struct Run {
    explicit Run(Word begin) : drafted(begin) {}
    Crew markers;  // of early taps; the checker joins them whenever it has caught up
    alignas(64) std::atomic<Word> drafted;
    std::atomic<bool> finished = false;
    alignas(64) std::atomic<bool> failed = false;
    std::optional<RareHeap> fault;
  };

  void draft(Run& run, Word end) {
    struct Finish {
      Run& run;
      ~Finish() {
        run.finished = true;
        run.markers.wake();
      }
    } const finish{run};
    const Word stride =
        (1 << 15) / drafter_->cost();  // heaps that are worth waking the checker for
    for (Word heap = run.drafted, woken = heap; heap < end && !run.failed;) {
      const std::size_t got = drafter_->draft(values_.array(), heap, run.markers);
      heap = std::min(heap + got, end);
      const bool last = got < block_heaps || heap == end;
      if (!last && heap % chunk_heaps >= block_heaps) continue;
      run.drafted = heap;
      if (last) return;
      if (heap - woken < stride) continue;
      woken = heap;
      run.markers.nudge();
    }
  }

  void check(Run& run, Word begin) {
    while (!run.fault) {
      const Word chunk_end = begin / chunk_heaps * chunk_heaps + chunk_heaps;
      run.markers.help_until([&] { return run.finished || run.drafted >= chunk_end; });
      const Word end = std::min(chunk_end, run.drafted.load());
      if (end == begin) return;
      run.fault = witnesses_->check(values_.array(), rare_.mask(), begin, end);
      begin = end;
    }
    run.failed = true;
  }

  Octal game_;
  RareHeaps rare_;
  const Kernel* kernel_;
  unsigned threads_;
  ValueSet seen_;
  std::optional<Sweeper> sweeper_;
  std::optional<Drafter> drafter_;
  std::optional<WitnessCheck> witnesses_;
};

}  // namespace

std::unique_ptr<Sequence> octal_sequence(const Code& code, Values& values, const Kernel* kernel) {
  return std::make_unique<OctalSequence>(code, values, kernel);
}

}  // namespace nimber
