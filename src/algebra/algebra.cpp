#include "algebra/algebra.hpp"

#include "algebra/loopy_sum.hpp"
#include "algebra/nim_sum.hpp"

namespace nimber {

std::unique_ptr<Algebra> choose_algebra(Valuer& valuer, const Parts& parts, Play play) {
  if (valuer.any_may_draw(parts)) {
    return play == Play::normal ? std::make_unique<LoopySum>(valuer) : nullptr;
  }
  const auto is_tame = [&](const Part& part) { return valuer.is_tame(*part.game); };
  if (play == Play::misere && !std::all_of(parts.begin(), parts.end(), is_tame)) return nullptr;
  return std::make_unique<NimSum>(valuer, play);
}

}  // namespace nimber
