// Grundy values add by XOR (Sprague and Grundy). Misère play of tame games goes the same way while
// some value is 2 or more, and otherwise the other way round (Bouton, Ferguson).
#pragma once

#include "algebra/algebra.hpp"

namespace nimber {

/// An element's tag is 1 if some value in it is 2 or more.
class NimSum final : public Algebra {
 public:
  NimSum(Valuer& valuer, Play play) : valuer_(valuer), play_(play) {}

  static Element of(Natural value) {
    const bool large = value > 1;
    return {std::move(value), large ? 1U : 0U};
  }
  static Element of_all(Words values) {
    Word sum = 0;
    Word bits = 0;
    for (const Word value : values) {
      sum ^= value;
      bits |= value;
    }
    return {sum, bits > 1 ? 1U : 0U};
  }

  Kind kind() const override { return play_ == Play::normal ? Kind::nim_sum : Kind::tame_misere; }
  Shown<Element> element(const Part& part) override {
    Shown<Natural> value = valuer_.value(part);
    return {of(std::move(value.fact)), value.evidence};
  }
  Element add(const Element& a, const Element& b) const override {
    return {a.value ^ b.value, a.tag | b.tag};
  }
  Winner winner(const Element& sum) override {
    return losing_complement(sum) != 0 ? Winner::first : Winner::second;
  }
  void winning_moves(const Part& part, const Element& rest, const Visit& visit) override {
    valuer_.moves_to(part, losing_complement(rest), visit);
  }

 private:
  /// The value that one more part must have for the player to move to lose.
  Natural losing_complement(const Element& sum) const {
    return play_ == Play::misere && sum.tag == 0 ? sum.value ^ 1 : sum.value;
  }

  Valuer& valuer_;
  Play play_;
};

}  // namespace nimber
