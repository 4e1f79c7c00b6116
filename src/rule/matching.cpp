// Turns a head into loops and filters, so that the machine needs no matcher. For a row A,
// (*L,x,x,*R) becomes
//
//   for i in 0..len(A)-2, name x = A[i], if A[i+1]==x, name L = A[:i], name R = A[i+2:]
//
// A bag is an ascending list. Each item of its head takes something out of it, and of equal heaps
// only the first is tried, so each way of matching comes once.
#include "core/numerals.hpp"
#include "rule/heads.hpp"

namespace nimber::rule {
namespace {

Expr plus(Expr place, std::ptrdiff_t offset) {
  if (place.kind == Expr::Kind::number) return constant(place.value + Signed::of(offset));
  if (offset == 0) return place;
  return operation(Op::add, 0, std::move(place), constant(Signed::of(offset)));
}

class HeadMatcher {
 public:
  explicit HeadMatcher(Typer& typer) : typer_(typer) {}

  Loops match(const Node& head, const StateKind& kind) {
    for (Slot slot = 0; slot < kind.numbers; ++slot) {
      match_one(items_of({&head.children[slot], 1})[0], variable(slot, 0));
    }
    if (!kind.has_list()) return std::move(loops_);
    const std::vector<Item> items =
        items_of(kind.is_bag() ? head.children.back().children : head.children);
    if (items.size() > deepest_nesting) {
      typer_.fail(head, "more than 100 names and letters in a head are past the limit");
    }
    const Expr list = variable(kind.numbers, 1);
    const auto singles = count_if(items, [](const Item& item) { return !item.is_starred; });
    const Expr size = typer_.add_naming(loops_, length_of(list));
    if (singles != 0 || items.empty()) {
      require(size, singles == std::ssize(items) ? Op::equal : Op::greater_equal,
              constant(Signed::of(singles)));
    }
    kind.is_bag() ? match_bag(items, list) : match_row(items, list, size, singles);
    return std::move(loops_);
  }

 private:
  /// An item of a head. A string is one item for each letter.
  struct Item {
    const Node* name = nullptr;  // This is null for a number or a letter.
    bool is_starred = false;
    Signed number = {};
  };

  std::vector<Item> items_of(std::span<const Node> nodes) {
    std::vector<Item> items;
    for (const Node& node : nodes) {
      if (node.kind == Node::Kind::star) items.push_back({node.children.data(), true});
      if (node.kind == Node::Kind::name) items.push_back({&node});
      if (node.kind == Node::Kind::number && typer_.is_on_words &&
          typer_.number(node).value < Signed{' '}) {
        typer_.fail(node, "this rule is on words, so a head holds letters: put it in quotes");
      }
      if (node.kind == Node::Kind::number) items.push_back({.number = typer_.number(node).value});
      if (node.kind != Node::Kind::string) continue;
      for (const Expr& letter : typer_.numbers(node).children) {
        items.push_back({.number = letter.value});
      }
    }
    return items;
  }

  /// What the item must equal. There is nothing if it is a name that stands for the first time.
  std::optional<Expr> known(const Item& item) const {
    if (item.name == nullptr) return constant(item.number);
    if (typer_.text(*item.name) == "_") return std::nullopt;  // As in Python, it matches anything.
    const auto found = meanings_.find(typer_.text(*item.name));
    if (found == meanings_.end()) return std::nullopt;
    if ((found->second.depth != 0) != item.is_starred) {
      typer_.fail(*item.name, "this name stands both with and without a *: use two names");
    }
    return found->second;
  }
  void define(const Item& item, Expr meaning) {
    meaning.is_letter = typer_.is_on_words && !item.is_starred;
    meanings_.emplace(typer_.text(*item.name), meaning);
    typer_.declare(typer_.text(*item.name), meaning);
  }
  void require(Expr left, Op op, Expr right) {
    loops_.push_back(filter(compared(std::move(left), op, std::move(right))));
  }
  Expr named(Expr value) {
    if (value.kind == Expr::Kind::variable) return value;
    return typer_.add_naming(loops_, std::move(value));
  }
  Expr each_place(Expr first, Expr last) {
    return typer_.add_loop(loops_,
                           make_expr(Expr::Kind::range, 1, std::move(first), std::move(last)));
  }

  void match_one(const Item& item, Expr value) {
    if (const auto expected = known(item)) return require(std::move(value), Op::equal, *expected);
    define(item, named(std::move(value)));
  }

  void match_row(const std::vector<Item>& items, const Expr& row, const Expr& size,
                 std::ptrdiff_t singles_left) {
    auto stars_left = std::ssize(items) - singles_left;
    // The next item lies `offset` places after the end of the last run.
    Expr run_end = constant({});
    std::ptrdiff_t offset = 0;
    // Most tries fail on a single item, so the runs are cut out only after all those tests.
    std::vector<std::pair<const Item*, Expr>> runs;
    for (const Item& item : items) {
      const Expr place = plus(run_end, offset);
      if (!item.is_starred) {
        match_one(item, operation(Op::load, 0, row, place));
        ++offset;
        --singles_left;
        continue;
      }
      const bool is_last_star = --stars_left == 0;
      Expr latest_end = plus(size, -singles_left);
      run_end = is_last_star ? named(std::move(latest_end)) : each_place(place, latest_end);
      offset = 0;
      Expr run = is_last_star && singles_left == 0 ? row : operation(Op::prefix, 1, row, run_end);
      if (&item != items.data()) run = operation(Op::suffix, 1, std::move(run), place);
      runs.emplace_back(&item, std::move(run));
    }
    for (auto& [item, run] : runs) match_one(*item, std::move(run));
  }

  void match_bag(const std::vector<Item>& items, Expr rest) {
    const auto place_of = [&](const Item& item) {
      if (const auto expected = known(item)) {
        Expr place = named(operation(Op::find, 0, rest, *expected));
        require(place, Op::greater_equal, constant({}));
        return place;
      }
      Expr place = each_place(constant({}), plus(length_of(rest), -1));
      loops_.push_back(filter(operation(Op::is_new, 0, rest, place)));
      define(item, named(operation(Op::load, 0, rest, place)));
      return place;
    };
    std::vector<Item> stars;
    for (const Item& item : items) {
      if (item.is_starred) {
        stars.push_back(item);
      } else {
        const Expr place = place_of(item);
        rest = named(operation(Op::without_item, 1, rest, place));
      }
    }
    for (const Item& star : stars) {
      if (&star == &stars.back()) return match_one(star, rest);
      if (const auto expected = known(star)) {
        rest = named(operation(Op::without_bag, 1, rest, *expected));
        // Where the bag lacks some of those heaps, the result is -1 in the place of a list.
        require(variable(rest.slot, 0), Op::greater_equal, constant({}));
        continue;
      }
      loops_.push_back(make_expr(Expr::Kind::sub_bags, 0, rest));
      loops_.back().slot = typer_.new_slots(2);
      define(star, variable(loops_.back().slot, 1));
      rest = variable(loops_.back().slot + 1, 1);
    }
  }

  Typer& typer_;
  Loops loops_;
  std::map<std::string, Expr> meanings_;
};

}  // namespace

Loops match_head(const Node& head, const StateKind& kind, Typer& typer) {
  return HeadMatcher(typer).match(head, kind);
}

}  // namespace nimber::rule
