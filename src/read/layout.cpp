#include "read/layout.hpp"

namespace nimber {
namespace {

using Item = Layout::Item;

class LayoutParser {
 public:
  LayoutParser(std::string_view text, std::vector<Layout::Name>& names, bool is_for_passes)
      : text_(text), names_(names), is_for_passes_(is_for_passes) {
    advance();
  }

  std::vector<Item> whole() {
    std::vector<Item> all = items(0);
    if (!token_.empty()) fail("this '}' closes no group: take it out");
    if (is_for_passes_ && names_.empty()) fail("expected a name, as in 'T { N }'");
    if (groups_with_heaps_ == 0 && !is_for_passes_) {
      refuse(
          "the layout {} reads no heap.{} Write lines, all, contest, or a template such as 'N "
          "heap*N'",
          quote(text_), suggestion(text_, {"lines", "all", "contest"}));
    }
    return all;
  }

 private:
  using Kind = Item::Kind;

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

  void check_nesting(std::size_t depth) const {
    if (depth > deepest_nesting) fail("groups are nested more than 100 deep, which is the limit");
  }
  void check_heaps_are_due() const {
    if (!is_for_passes_) return;
    fail("a table or a count reads only names, as in 'T { N }': take this out");
  }

  std::vector<Item> items(std::size_t depth) {
    check_nesting(depth);
    std::vector<Item> all;
    while (!token_.empty() && token_ != "}") add_item(all, depth);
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

  /// The text from the token on, up to `end`. It may use the first `known_names`.
  rule::Expression expression(std::size_t end, std::size_t known_names) {
    token_ = text_.substr(at_, end - at_);
    rule::Expression read(advance(), "layout's expression");
    for (Layout::Name& name : std::span(names_).first(known_names)) {
      name.is_used = name.is_used || read.mentions(name.text);
    }
    return read;
  }

  /// The place of the brace that closes the group, past any bags; or npos.
  std::size_t end_of_group() const {
    const std::size_t end = rule::closing_brace(fmt::format("{{{}", text_.substr(at_)));
    return end == text_.npos ? end : at_ + end - 1;
  }

  /// The place past the bracket that closes the one ahead; or npos.
  std::size_t end_of_brackets() const {
    int open = 0;
    for (std::size_t at = at_; at < text_.size(); ++at) {
      open += text_[at] == '(' ? 1 : text_[at] == ')' ? -1 : 0;
      if (open == 0) return at + 1;
    }
    return text_.npos;
  }

  void add_item(std::vector<Item>& all, std::size_t depth) {
    if (token_ == "->") {
      check_heaps_are_due();
      advance();
      all.push_back({.kind = Kind::result,
                     .count = {.expression = expression(end_of_group(), names_.size())}});
      return;
    }
    bool may_count = false;
    if (token_ != "{") {
      may_count = token_ != "(";
      add_fields(all, 0, depth);
      may_count = may_count && all.back().kind == Kind::number;
      if (!may_count || token_ != "{") return;
    }
    advance();
    Item repeated{.kind = Kind::group_to_end};
    // The count of a group is read before the group, so the group's own names are not yet known.
    const std::size_t names_before = names_.size();
    repeated.body = group(depth);
    if (skip("*")) {
      repeated.kind = Kind::counted_group;
      repeated.count = count(names_before, false);
      check_is_known(repeated.count, names_before);
    } else if (may_count) {
      repeated.kind = Kind::counted_group;
      repeated.count.name = all.back().name;
      repeated.follows_its_count = names_[all.back().name].is_used = true;
    } else if (skip("until")) {
      if (!skip("0")) fail("expected 0 after 'until'");
      repeated.kind = Kind::group_until_zero;
    }
    all.push_back(std::move(repeated));
  }

  /// Adds a field, or those in brackets, with any count. They lie within so many `lists`.
  void add_fields(std::vector<Item>& all, unsigned lists, std::size_t depth) {
    check_nesting(depth);
    const std::size_t names_before = names_.size();
    const std::size_t record_names_before = record_names_.size();
    std::vector<Item> fields;
    if (token_ == "(") {
      const std::string_view after = text_.substr(std::min(end_of_brackets(), text_.size()));
      const unsigned inner = lists + (trimmed(after).starts_with("*") ? 1 : 0);
      advance();
      do {
        add_fields(fields, inner, depth + 1);
      } while (skip(",") || !skip(")"));
    } else {
      fields.push_back(field(lists));
    }
    if (!skip("*")) return void(std::move(fields.begin(), fields.end(), std::back_inserter(all)));
    record_names_.resize(record_names_before);
    Item records{.kind = Kind::records, .count = count(names_before, lists == 0)};
    for (const Item& item : fields) {
      const bool has_name = item.kind == Kind::number || item.kind == Kind::word;
      for (const std::size_t name : has_name ? std::vector{item.name} : item.lists) {
        if (!has_item(records.lists, name)) records.lists.push_back(name);
      }
    }
    records.body = std::move(fields);
    all.push_back(std::move(records));
  }

  Item field(unsigned lists) {
    if (!is_name(token_) || token_ == "until") {
      fail("expected a name, 'heap' or '{', as in 'T { N heap*N }'");
    }
    if (token_ == "heap") check_heaps_are_due();
    const std::string_view text = advance();
    if (text == "heap") return {Kind::heap};
    const bool is_word = skip(":");
    if (is_word && !skip("word")) fail("expected 'word' after ':', as in S:word");
    const unsigned depth = lists + (is_word ? 1 : 0) + (token_ == "*" ? 1 : 0);
    const std::size_t name = find(text);
    if (name == names_.size()) names_.push_back({std::string(text), depth});
    if (names_[name].depth != depth && text != "_") {
      fail(fmt::format(
          "{} is both {}: use two names", quote(text),
          depth * names_[name].depth == 0 ? "a number and a list" : "a list and a list of lists"));
    }
    if (lists != 0 && !is_word && !has_item(record_names_, name)) record_names_.push_back(name);
    return {is_word ? Kind::word : Kind::number, name};
  }

  void check_is_known(const Layout::Count& count, std::size_t known_names) const {
    for (const Layout::Name& name : std::span(names_).subspan(known_names)) {
      if (!count.expression || !count.expression->mentions(name.text)) continue;
      fail(fmt::format("the group's count uses {}, which only the group reads: read it first",
                       name.text));
    }
  }

  /// Reads what follows a star. It may use the first `known_names`.
  Layout::Count count(std::size_t known_names, bool may_take_the_line) {
    const bool is_at_end = token_.empty() || token_ == "}" || token_ == "->";
    if (is_at_end && may_take_the_line) return {.rest_of_line = true};
    if (is_digits(token_)) return {.number = parse_number(advance())};
    if (token_ == "(") {
      if (end_of_brackets() == text_.npos) fail("this bracket never closes: add ')'");
      return {.expression = expression(end_of_brackets(), known_names),
              .record_names = record_names_};
    }
    const std::size_t name = find(token_);
    if (name >= known_names || (names_[name].depth != 0 && !has_item(record_names_, name))) {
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
  bool is_for_passes_;
  std::vector<std::size_t> record_names_;  // These are the numbers so far of the open records.
  std::size_t at_ = 0;
  std::string_view token_;
  int groups_with_heaps_ = 0;
};

void mark_skipped(std::vector<Item>& items, std::size_t name) {
  for (Item& item : items) {
    if (item.kind == Item::Kind::number && item.name == name) item.kind = Item::Kind::skipped;
    std::erase(item.lists, name);
    mark_skipped(item.body, name);
  }
}

/// A pass ends with the layout's last field, in whichever group that lies.
void mark_end_of_pass(std::vector<Item>& items) {
  if (items.back().is_group()) return mark_end_of_pass(items.back().body);
  items.push_back({Item::Kind::end_of_pass});
}

}  // namespace

bool Item::gives_heaps() const {
  return kind == Kind::heap || kind == Kind::result || kind == Kind::end_of_pass ||
         (kind == Kind::records && any_of(body, std::mem_fn(&Item::gives_heaps)));
}

Layout::Layout(std::string_view text, bool game_uses_underscore, bool is_for_passes) {
  check_length(text, "template");
  items = LayoutParser(text, names, is_for_passes).whole();
  if (is_for_passes) mark_end_of_pass(items);
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (names[i].text == "_" && !names[i].is_used && !game_uses_underscore) mark_skipped(items, i);
  }
}

}  // namespace nimber
