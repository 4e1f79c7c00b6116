// nimber multiply A B..., or a line of factors after another from the input.
#include "api/commands/commands.hpp"
#include "core/nim_product.hpp"

namespace nimber {
namespace {

class Multiplier final : public HeapSink {
 public:
  Multiplier(const Arguments& arguments, Shell& shell)
      : shell_(shell), json_(arguments.json), meter_(shell.watch(arguments.budget())) {}

  Status status() const { return status_; }

  void begin(const GamePtr& /*game*/) override {
    product_.reset();
    shortfall_.reset();
    meter_.restart();
  }
  using HeapSink::add;
  void add(const Natural& factor) override {
    if (shortfall_) return;
    within_budget(shortfall_, [&] {
      const Word cost = arithmetic_cost({&factor, 1}) + product_.value_or(0).bit_width() / 64;
      meter_.tick(64 + cost * cost);
      product_ = product_ ? nim_times(*product_, factor) : factor;
    });
  }
  void end(const GamePtr& /*game*/) override {
    const auto product = shortfall_ ? std::nullopt : std::optional(product_.value_or(1));
    shell_.text += json_ ? product_json(product) : product ? product->to_string() : "unknown";
    shell_.print("\n");
    if (shortfall_) shell_.note("unknown: " + with_advice(*shortfall_));
    if (shortfall_ && status_ == answered) status_ = unknown;
  }
  void fail(const Error& error) override {
    shell_.print(json_ ? error_json(error) + "\n" : "error\n");
    shell_.note(with_advice(error));
    status_ = bad_input;
  }
  void note(const std::string& text) override { shell_.note(text); }

 private:
  Shell& shell_;
  bool json_;
  Meter meter_;
  std::optional<Natural> product_;
  Shortfall shortfall_;
  Status status_ = answered;
};

}  // namespace

Status run_multiply(const Arguments& arguments, Shell& shell) {
  Multiplier multiplier(arguments, shell);
  const PositionText text = terms_of(arguments, shell);
  if (text.size() > 1 || !text[0].game.empty()) {
    refuse("multiply takes numbers alone, as in: nimber multiply 8 8");
  }
  if (lacks_heaps(text)) {
    read_input(arguments, "nim", shell, multiplier);
  } else {
    for (const Natural& factor : position_of(text, arguments, shell).heaps(0)) {
      multiplier.add(factor);
    }
    multiplier.end(nullptr);
  }
  return multiplier.status();
}

}  // namespace nimber
