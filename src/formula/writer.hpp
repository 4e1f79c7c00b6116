// Writes terms and chains in the rule language, as a person would: a>b for a-b>0, and
// all(x%2==0 for x in A) for a sum of remainders that is 0.
#pragma once

#include "formula/chains.hpp"
#include "formula/draft.hpp"

namespace nimber::formula {

/// A name for a loop's variable that is none of the state's names: the usual one if it is free.
std::string free_name(std::string usual, const Variables& variables);

class Writer {
 public:
  Writer(const TermBank& bank, const Variables& variables);

  Draft draft_of(const Chain& chain) const;
  Text list_in_any_order(TermId list) const;

 private:
  /// A list in parts, so that one mapping of another still needs only one loop.
  struct Loop {
    Text source;
    Text item;
    std::string filter = {};
    bool counts_places = false;
  };

  /// A comparison of sums, with each summand on the side where it is added: a > b+c+1.
  struct Sides {
    std::array<std::vector<TermId>, 2> summands;
    int excess;  ///< This constant is added to the second side.
  };

  Text number(TermId id) const;
  Text folded(const ListFold& fold, TermId id) const;
  Text apply_to_list(const Spelling& spelling, const Loop& list) const;
  Loop list(TermId id, bool order_matters) const;
  Loop leaf_list(const Leaf& leaf, bool order_matters) const;
  Loop mapping(const Term& term, bool order_matters) const;
  Loop step(const Term& term, bool order_matters) const;
  Loop plain(Text list) const { return {std::move(list), item_}; }
  bool is_plain(const Loop& list) const {
    return list.item.words == item_.words && list.filter.empty();
  }
  std::optional<Text> item_sought(const Loop& list) const;
  std::string generator(const Loop& list) const;
  Text whole(const Loop& list) const;

  Text literal(const Literal& literal) const;
  Text comparison(TermId id, bool is_above, int bound) const;
  void add_summands(TermId id, bool is_first_side, Sides& sides) const;
  Text total_of(std::span<const TermId> summands, int constant) const;
  Text term_against_bound(TermId id, bool is_above, int bound) const;
  std::optional<Text> about_all_items(const Term& fold, bool is_above, int bound) const;
  std::optional<int> constant(TermId id) const;

  const TermBank& bank_;
  const Variables& variables_;
  Text item_;
  Text place_;
};

}  // namespace nimber::formula
