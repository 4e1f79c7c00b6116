// A rule whose states are rows, bags or words.
#pragma once

#include "model/definition.hpp"
#include "rule/typed.hpp"

namespace nimber {

/// A term may have several lists, and a move is named by what its list becomes.
class ListNotation : public Notation {
 public:
  /// The names are those of any numbers before a bag, and then that of the list.
  ListNotation(StateKind kind, std::vector<std::string> names)
      : Notation(0, std::move(names)), kind_(std::move(kind)) {}

  bool is_on_heaps() const final { return false; }
  const StateKind* list_kind() const final { return &kind_; }
  bool counts_stones() const final { return false; }
  Form form() const final {
    return {.holds_numbers = !kind_.is_word(),
            .is_ordered = !kind_.is_word() && (!kind_.is_bag() || kind_.numbers != 0),
            .names = {columns().begin(), columns().end() - 1},
            .list = kind_};
  }
  Numbers heaps(Numbers /*state*/) const final { return {}; }
  std::string text_of(Numbers state) const final { return kind_.text_of(state); }
  Move move(Numbers /*state*/, std::size_t /*first_heap*/, const States& pieces) const final {
    return {{}, {}, {}, {}, kind_.text_of_parts(pieces)};
  }

 private:
  StateKind kind_;
};

GamePtr make_list_rule(About about, const rule::TypedRule& typed);

}  // namespace nimber
