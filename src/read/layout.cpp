#include "read/layout.hpp"

namespace nimber {
namespace {

using Item = Layout::Item;
using Field = Layout::Field;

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
    return std::exchange(
        token_, rest.substr(0, rest.starts_with("->") ? 2 : std::max<std::size_t>(size, 1)));
  }
  bool skip(std::string_view token) { return token_ == token && !advance().empty(); }

  [[noreturn]] void fail(std::string_view message) const {
    refuse("in the layout {}, column {}: {}", quote(text_),
           character_count(text_.substr(0, at_)) + 1, message);
  }

  std::size_t find(std::string_view name) const {
    return find_if(names_, [&](const auto& known) { return known.text == name; }) - names_.begin();
  }

  std::vector<Item> items(std::size_t depth) {
    if (depth > deepest_nesting) fail("groups are nested more than 100 deep, which is the limit");
    std::vector<Item> all;
    while (!token_.empty() && token_ != "}") all.push_back(item(depth));
    if (any_of(all, std::mem_fn(&Item::gives_heaps)) && ++groups_with_heaps_ > 1) {
      fail(
          "heaps stand in two groups, but a position is one pass through one group: put them in "
          "one");
    }
    if (!all.empty() && all.back().kind == Item::Kind::result &&
        std::any_of(all.begin(), all.end() - 1, std::mem_fn(&Item::gives_heaps))) {
      fail("'->' makes the whole position: give the heaps a name in place of 'heap', and use that");
    }
    return all;
  }

  std::vector<Item> group(std::size_t depth) {
    if (token_ == "}") fail("this group is empty: put a name or 'heap' in it");
    std::vector<Item> body = items(depth + 1);
    if (!skip("}")) fail("expected '}' to close the group");
    return body;
  }

  /// The text from the token on, up to `end`.
  rule::Expression expression(std::size_t end) {
    token_ = text_.substr(at_, end - at_);
    rule::Expression read(advance(), "layout's expression");
    for (Layout::Name& name : names_) name.is_used = name.is_used || read.mentions(name.text);
    return read;
  }

  /// The place of the brace that closes the group, past any bags; or npos.
  std::size_t end_of_group() const {
    const std::size_t end = rule::closing_brace(fmt::format("{{{}", text_.substr(at_)));
    return end == text_.npos ? end : at_ + end - 1;
  }

  Item item(std::size_t depth) {
    if (skip("->")) {
      return {.kind = Item::Kind::result, .count = {.expression = expression(end_of_group())}};
    }
    if (skip("{")) {
      Item item{.kind = Item::Kind::group_to_end, .body = group(depth)};
      if (!skip("until")) return item;
      if (!skip("0")) fail("expected 0 after 'until'");
      item.kind = Item::Kind::group_until_zero;
      return item;
    }
    std::vector<std::string_view> words;
    const bool is_record = skip("(");
    do {
      if (!is_name(token_) || token_ == "until") {
        fail("expected a name, 'heap' or '{', as in 'T { N heap*N }'");
      }
      words.push_back(advance());
    } while (is_record && (skip(",") || !skip(")")));
    Item item;
    const bool is_list = skip("*");
    if (is_list) item.count = count();
    for (const std::string_view word : words) item.fields.push_back(field(word, is_list));
    if (!is_list && !is_record && words[0] != "heap" && skip("{")) {
      item.kind = Item::Kind::counted_group;
      names_[item.fields[0].name].is_used = true;
      item.body = group(depth);
    }
    return item;
  }

  Field field(std::string_view word, bool is_list) {
    if (word == "heap") return {Field::Kind::heap};
    const std::size_t name = find(word);
    if (name == names_.size()) names_.push_back({std::string(word), is_list});
    if (names_[name].is_list != is_list && word != "_") {
      fail(fmt::format("{} is both a number and a list: use two names", quote(word)));
    }
    return {Field::Kind::name, name};
  }

  Layout::Count count() {
    if (token_.empty() || token_ == "}" || token_ == "->") return {.rest_of_line = true};
    if (is_digits(token_)) return {.number = parse_number(advance())};
    if (token_ == "(") {
      std::size_t end = at_ + 1;
      for (int open = 1; open != 0; ++end) {
        if (end == text_.size()) fail("this bracket never closes: add ')'");
        open += text_[end] == '(' ? 1 : text_[end] == ')' ? -1 : 0;
      }
      return {.expression = expression(end)};
    }
    const std::size_t name = find(token_);
    if (name == names_.size() || names_[name].is_list) {
      fail(
          "expected a count after '*': a number, the name of one that is read earlier, or an "
          "expression in brackets");
    }
    names_[name].is_used = true;
    advance();
    return {.name = name};
  }

  std::string_view text_;
  std::vector<Layout::Name>& names_;
  std::size_t at_ = 0;
  std::string_view token_;
  int groups_with_heaps_ = 0;
};

void mark_skipped(std::vector<Item>& items, std::size_t name) {
  for (Item& item : items) {
    for (Field& field : item.fields) {
      if (field.kind == Field::Kind::name && field.name == name) field.kind = Field::Kind::skipped;
    }
    mark_skipped(item.body, name);
  }
}

}  // namespace

bool Item::gives_heaps() const {
  return kind == Kind::result ||
         any_of(fields, [](Field field) { return field.kind == Field::Kind::heap; });
}

Layout::Layout(std::string_view text, bool game_uses_underscore) {
  check_length(text, "template");
  items = LayoutParser(text, names).whole();
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (names[i].text == "_" && !names[i].is_used && !game_uses_underscore) mark_skipped(items, i);
  }
}

}  // namespace nimber
