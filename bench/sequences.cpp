// Times each way to compute a Grundy sequence, and prints a checksum that all must share.
// usage: sequences CODE HEAPS [naive]
#include <chrono>
#include <functional>
#include <set>
#include <string>

#include "core/numerals.hpp"
#include "core/text.hpp"
#include "sequence/mex.hpp"
#include "sequence/octal/kernel/kernel.hpp"
#include "sequence/octal/moves.hpp"
#include "sequence/octal/octal_sequence.hpp"

namespace nimber {
namespace {

Word checksum(const Values& values) {
  Word sum = 0xCBF29CE484222325;  // as in a table's summary
  for (Word heap = 0; heap < values.size(); ++heap) sum = (sum ^ values[heap]) * 0x100000001B3;
  return sum;
}

/// The mex over every option.
class NaiveSequence final : public Sequence {
 public:
  NaiveSequence(const Code& code, Values& values) : Sequence(values), game_(code) {}

  void extend(Word count) override {
    ValueSet seen;
    for (Word heap = values_.size(); heap < count; ++heap) {
      seen.reset(values_.largest());
      game_.visit_unsplit(values_.array(), heap, [&](Value value) { seen.add(value); });
      values_.array().visit([&, marks = seen.marks()](const auto* g) {
        for (const Octal::Split split : game_.splits) {
          for (Word a = split.widest(heap); a > 0; --a) marks[g[a] ^ g[heap - split.taken - a]] = 1;
        }
      });
      values_.push_back(seen.mex());
    }
  }

 private:
  Octal game_;
};

bool compare(const Code& code, Word heaps, bool with_naive) {
  if (code.repeats() || code.most_heaps() != 2) refuse("give a finite code that splits in two");
  std::set<Word> checksums;
  const auto time = [&](std::string_view path, unsigned threads, const auto& make) {
    Meter meter({.seconds = 0, .threads = threads});
    const auto start = Meter::Clock::now();
    Values values(meter);
    make(values)->extend(heaps);
    const std::chrono::duration<double> seconds = Meter::Clock::now() - start;
    checksums.insert(checksum(values));
    fmt::print("{:<6} {:>9} {:<9} {:<10} {:8.3f} s  {:016x}\n", code.text(), heaps, path,
               counted(threads, "thread"), seconds.count(), checksum(values));
  };
  if (with_naive) {
    time("naive", 1, [&](Values& values) { return std::make_unique<NaiveSequence>(code, values); });
  }
  time("one heap", 1, [&](Values& values) { return octal_sequence(code, values, nullptr); });
  for (const Kernel* kernel : supported_kernels()) {
    for (const unsigned threads : {1, 2}) {
      time(kernel->name, threads,
           [&](Values& values) { return octal_sequence(code, values, kernel); });
    }
  }
  return checksums.size() == 1;
}

}  // namespace
}  // namespace nimber

int main(int argc, char** argv) try {
  using namespace nimber;
  if (argc < 3 || !looks_like_code(argv[1])) refuse("usage: sequences CODE HEAPS [naive]");
  if (!compare(Code(argv[1]), clamp_to_word(parse_number(argv[2])), argc > 3)) {
    refuse("the checksums differ");
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
