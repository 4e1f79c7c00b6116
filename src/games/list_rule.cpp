#include "games/list_rule.hpp"

#include "rule/compiler.hpp"
#include "rule/options.hpp"
#include "rule/translate.hpp"
#include "rule/wide_states.hpp"

namespace nimber {
namespace {

class ListRule final : public Rules, public Theory, public ListNotation {
 public:
  explicit ListRule(const rule::TypedRule& typed)
      : ListNotation(typed.from, typed.names), typed_(typed), program_(rule::compile(typed)) {}

  void moves(Numbers state, const Visit& visit, Meter& meter) const override {
    rule::each_option(program_, state, nullptr, visit, meter);
  }
  void moves_to(Numbers state, const MoveSearch& search, const Visit& visit) const override {
    rule::each_option(program_, state, search.hits, visit, search.meter);
  }
  bool has_move(Numbers state, Meter& meter) const override {
    return rule::has_option(program_, state, meter);
  }
  OptionSampler sampler(std::size_t from_each_end, Play play, Meter& meter) const override {
    return rule::sampler_of(typed_, from_each_end, play, meter);
  }
  /// The numbers in a rule on words are mostly its letters.
  State constants(Meter& meter) const override {
    return typed_.from.is_word() ? State() : rule::constants_in(typed_, meter);
  }
  /// Any result may be written in square brackets, and a move may lead anywhere.
  bool splits() const override { return true; }
  Loops loops() const override { return Loops::possible; }

  void list_options(Words state, OptionList& list, Meter& meter) const override {
    rule::run(program_, state, list, meter);
  }
  std::vector<Word> packed(Numbers state) const override {
    return rule::stored_state(state, program_.from);
  }
  State unpacked(Words state) const override { return rule::restored_state(state, program_.from); }

 private:
  /// The pieces ascend, but the rule gives its parts in their written order.
  bool allows(Numbers state, const States& pieces, Meter& meter) const override {
    bool found = false;
    const Visit compare = [&](Pieces other) {
      States option = copy_of(other);
      std::sort(option.begin(), option.end());
      found = option == pieces;
      return !found;
    };
    moves(state, compare, meter);
    return found;
  }

  rule::TypedRule typed_;
  rule::Program program_;
};

}  // namespace

GamePtr make_list_rule(About about, const rule::TypedRule& typed) {
  return define(std::move(about), std::make_shared<ListRule>(typed));
}

}  // namespace nimber
