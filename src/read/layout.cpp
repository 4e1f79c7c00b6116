#include "read/layout.hpp"

#include <algorithm>

#include "core/numerals.hpp"
#include "core/text.hpp"

namespace nimber {
namespace {

using Item = Layout::Item;
using Kind = Item::Kind;

class LayoutParser {
 public:
  LayoutParser(std::string_view text, std::vector<Layout::Name>& names)
      : text_(text), names_(names) {
    advance();
  }

  std::vector<Item> whole() {
    std::vector<Item> all = items(0);
    if (!token_.empty()) fail("this '}' closes no group: take it out");
    if (groups_with_heaps_ == 0) {
      refuse(
          "the layout {} reads no heap.{} Write lines, all, contest, or a template such as 'N "
          "heap*N'",
          quote(text_), suggestion(text_, {"lines", "all", "contest"}));
    }
    return all;
  }

 private:
  std::string_view advance() {
    at_ += token_.size();
    while (at_ < text_.size() && is_space(text_[at_])) ++at_;
    const std::string_view rest = text_.substr(at_);
    const std::size_t size =
        std::find_if_not(rest.begin(), rest.end(), is_name_part) - rest.begin();
    return std::exchange(token_, rest.substr(0, std::max<std::size_t>(size, 1)));
  }
  bool skip(std::string_view token) { return token_ == token && !advance().empty(); }

  [[noreturn]] void fail(std::string_view message) const {
    refuse("in the layout {}, column {}: {}", quote(text_),
           character_count(text_.substr(0, at_)) + 1, message);
  }

  std::size_t find(std::string_view name) const {
    return std::find_if(names_.begin(), names_.end(),
                        [&](const auto& known) { return known.text == name; }) -
           names_.begin();
  }

  std::vector<Item> items(std::size_t depth) {
    if (depth > deepest_nesting) fail("groups are nested more than 100 deep, which is the limit");
    std::vector<Item> all;
    while (!token_.empty() && token_ != "}") all.push_back(item(depth));
    if (holds_heaps(all) && ++groups_with_heaps_ > 1) {
      fail(
          "heaps stand in two groups, but a position is one pass through one group: put them in "
          "one");
    }
    return all;
  }

  std::vector<Item> group(std::size_t depth) {
    if (token_ == "}") fail("this group is empty: put a name or 'heap' in it");
    std::vector<Item> body = items(depth + 1);
    if (!skip("}")) fail("expected '}' to close the group");
    return body;
  }

  Item item(std::size_t depth) {
    if (skip("{")) {
      Item item{.kind = Kind::group_to_end, .body = group(depth)};
      if (!skip("until")) return item;
      if (!skip("0")) fail("expected 0 after 'until'");
      item.kind = Kind::group_until_zero;
      return item;
    }
    if (!is_name(token_) || token_ == "until") {
      fail("expected a name, 'heap' or '{', as in 'T { N heap*N }'");
    }
    const std::string_view name = advance();
    Item item;
    if (skip("*")) read_count(item);
    if (name == "heap") {
      item.kind = Kind::heaps;
      return item;
    }
    item.name = find(name);
    if (item.name == names_.size()) names_.push_back({std::string(name), item.kind == Kind::list});
    if (names_[item.name].is_list != (item.kind == Kind::list)) {
      fail(fmt::format("{} is both a number and a list: use two names", quote(name)));
    }
    if (item.kind == Kind::number && skip("{")) {
      item.kind = Kind::counted_group;
      item.body = group(depth);
    }
    return item;
  }

  void read_count(Item& item) {
    item.kind = Kind::list;
    if (is_digits(token_)) {
      item.count = parse_number(token_);
    } else if (const std::size_t name = find(token_);
               name < names_.size() && !names_[name].is_list) {
      item.count_name = name;
    } else {
      fail("expected a count after '*': a number, or the name of one that is read earlier");
    }
    advance();
  }

  std::string_view text_;
  std::vector<Layout::Name>& names_;
  std::size_t at_ = 0;
  std::string_view token_;
  int groups_with_heaps_ = 0;
};

}  // namespace

Layout::Layout(std::string_view text) {
  check_length(text, "template");
  items = LayoutParser(text, names).whole();
}

bool holds_heaps(const std::vector<Item>& items) {
  return std::any_of(items.begin(), items.end(),
                     [](const Item& item) { return item.kind == Kind::heaps; });
}

}  // namespace nimber
