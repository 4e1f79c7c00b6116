#include "algebra/quotient/misere_quotient.hpp"

namespace nimber {
namespace {

constexpr Word most_quotient_heaps = 5000;

}  // namespace

MisereQuotient::MisereQuotient(PartSpan parts, Meter& meter)
    : meter_(meter), held_(meter), builder_(meter) {
  for (const Part& part : parts) {
    if (family_of(*part.game) == nullptr) families_.push_back({part.game->shared_from_this(), 0});
    Natural& last = families_[family_of(*part.game) - families_.data()].last;
    last = std::max(last, part.state[0]);
  }
  std::swap(families_.back(),
            *std::max_element(families_.begin(), families_.end(),
                              [](const Family& a, const Family& b) { return a.last < b.last; }));
  const std::string& identity = families_.back().game->identity.text;
  // The proof of a period needs more heaps than the code has digits, so a long code is no use.
  if (identity.size() <= most_quotient_heaps && looks_like_code(identity)) code_.emplace(identity);
  if (code_ && (code_->repeats() || code_->has_unequal_splits())) code_.reset();
}

bool MisereQuotient::could_cover(PartSpan parts) const {
  return all_of(parts, [&](const Part& part) {
    return part.state[0] <= most_quotient_heaps ||
           (code_ && family_of(*part.game) == &families_.back());
  });
}

const MisereQuotient::Family* MisereQuotient::family_of(const Definition& game) const {
  const auto found =
      find_if(families_, [&](const Family& family) { return family.game->is_same_game(game); });
  return found != families_.end() ? &*found : nullptr;
}

bool MisereQuotient::should_grow_for(PartSpan parts) const {
  const auto is_within_reach = [&](const Part& part) {
    const Family* family = family_of(*part.game);
    return family != nullptr && (family == &families_.back() || part.state[0] <= family->last);
  };
  // Another game's heaps can make a quotient explode, so it grows only for parts that need them.
  const auto is_needed = [&](const Family& family) {
    return any_of(parts, [&](const Part& part) {
      return family_of(*part.game) == &family &&
             (&family == &families_.back() || part.state[0] == family.last);
    });
  };
  return all_of(parts, is_within_reach) && all_of(families_, is_needed);
}

bool MisereQuotient::covers(PartSpan parts) const {
  return all_of(parts, [&](const Part& part) {
    const Family* family = family_of(*part.game);
    return family != nullptr &&
           (part.state[0] < family->generators.size() || (period_ && family == &families_.back()));
  });
}

void MisereQuotient::grow(PartSpan parts) {
  if (covers(parts)) return;
  if (obstacle_) throw OutOfBudget(*obstacle_);
  try {
    for (Family& family : families_) {
      while (&family != &families_.back() ? family.generators.size() <= family.last
                                          : !covers(parts)) {
        add_heap(family);
      }
    }
  } catch (const OutOfBudget& shortfall) {
    if (shortfall.limit == Limit::reach) obstacle_ = shortfall;
    throw;
  } catch (const Error& error) {
    if (error.kind != Error::Kind::input) throw;
    obstacle_.emplace(error.what());  // A rule may fail at a heap that play never comes to.
    throw OutOfBudget(*obstacle_);
  }
}

void MisereQuotient::add_heap(Family& family) {
  const Word heap = family.generators.size();
  if (heap > most_quotient_heaps) {
    throw OutOfBudget(fmt::format("the misère quotient shows no period in {} heaps", heap - 1));
  }
  meter_.progress(heap, 0, "heap");
  quotient::Generator generator;
  Charge listed(meter_);
  const Visit add = [&](Pieces move) {
    listed.add(128 + 16 * move.size());
    generator.emplace_back();
    for (const Numbers piece : move) {
      if (piece[0] >= heap) {
        throw OutOfBudget("a misère quotient needs every move to make a heap smaller");
      }
      const std::size_t index = family.generators[clamp_to_word(piece[0])];
      if (index != no_generator) generator.back().push_back(index);
    }
    return true;
  };
  family.game->rules->moves(State{heap}, add, meter_);
  const Word bytes = listed.bytes();
  listed.clear();
  held_.add(bytes);
  if (!generator.empty()) builder_.add(generator);
  family.generators.push_back(generator.empty() ? no_generator : monoid().images.size() - 1);
  if (&family == &families_.back()) seek_period();
}

/// The theorem is Guy and Smith's with elements in the place of values: a period lasts for ever
/// once it has held for so long that every split of a heap has a piece within it.
void MisereQuotient::seek_period() {
  if (!code_) return;
  const Family& family = families_.back();
  const Word last = family.generators.size() - 1;
  const Word pieces = std::max(code_->most_heaps(), 2U);
  for (Word length = 1; pieces * (1 + length) + code_->digits().size() - 1 <= last; ++length) {
    Word start = last - length + 1;
    while (start > 1 && element(family, start - 1) == element(family, start - 1 + length)) --start;
    if (pieces * (start + length) + code_->digits().size() - 1 > last) continue;
    period_ = {start, length, 0, CheckedStretch{start, last - length, pieces}};
    return;
  }
}

MisereQuotient::Member MisereQuotient::element(const Family& family, const Natural& heap) const {
  const Natural like = heap < family.generators.size() ? heap : period_->first_like(heap);
  const std::size_t index = family.generators[clamp_to_word(like)];
  return index == no_generator ? 0 : monoid().images[index];
}

QuotientProof MisereQuotient::proof(PartSpan parts) const {
  QuotientProof proof{builder_.shared_monoid(), period_, families_.back().generators.size()};
  for (const Part& part : parts) {
    meter_.tick(8 + arithmetic_cost(part.state));
    proof.elements.push_back(element(*family_of(*part.game), part.state[0]));
    proof.product = monoid().times(proof.product, proof.elements.back());
  }
  return proof;
}

QuotientProof MisereQuotient::proof_of_all_heaps() const {
  QuotientProof all = proof({});
  while (all.elements.size() < all.heaps_taken_in) {
    all.elements.push_back(element(families_.back(), all.elements.size()));
  }
  return all;
}

void MisereQuotient::good_moves(PartSpan parts, const VisitGood& visit) const {
  bool goes_on = true;
  for (auto part = parts.begin(); part != parts.end() && goes_on; ++part) {
    const Member others = proof(parts_after(parts, *part, {})).product;
    const Family& family = *family_of(*part->game);
    const Visit hits = [&](Pieces move) {
      meter_.tick(16 + arithmetic_cost(part->state));
      Member product = others;
      for (const Numbers left : move) product = monoid().times(product, element(family, left[0]));
      return monoid().lost[product];
    };
    // A code that splits can pass over long runs of moves by the period, whatever `hits` tests.
    const Definition& game = *part->game;
    const Period* period = part->state[0] >= family.generators.size() ? &*period_ : nullptr;
    const MoveSearch search{0, *game.rules, nullptr, hits, period, meter_};
    const Theory& theory = period != nullptr && game.rules->splits() ? *game.theory : no_theory;
    theory.moves_to(part->state, search,
                    [&](Pieces move) { return goes_on = visit({*part, move}); });
  }
}

}  // namespace nimber
