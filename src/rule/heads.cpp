#include "rule/heads.hpp"

#include <set>

namespace nimber::rule {
namespace {

bool has_child(const Node& node, Node::Kind kind) {
  return any_of(node.children, [&](const Node& child) {
    return child.kind == kind || (child.kind == Node::Kind::bag && has_child(child, kind));
  });
}

/// How many numbers stand before the bag of a head.
std::size_t numbers_before_bag(const Node& head, const Tokens& tokens) {
  if (!has_child(head, Node::Kind::bag)) {
    tokens.fail(head.token, "another head is a bag, so this must be one too: write braces");
  }
  for (const Node& child : std::span(head.children).first(head.children.size() - 1)) {
    const bool is_one_letter =
        child.kind == Node::Kind::string && tokens[child.token].letters().size() == 1;
    if (child.kind == Node::Kind::name || child.kind == Node::Kind::number || is_one_letter) {
      continue;
    }
    tokens.fail(child.token, "write single numbers first, and one bag last, as in (m,{x,*R})");
  }
  return head.children.size() - 1;
}

}  // namespace

std::u32string letters_in(const Tokens& tokens) {
  constexpr std::size_t most_letters = 10'000;
  std::u32string all;
  for (std::size_t at = 0; tokens[at].kind != Token::Kind::end; ++at) {
    if (tokens[at].kind != Token::Kind::string) continue;
    std::u32string letters = tokens[at].letters();
    if (tokens[at + 1].text == ".." && tokens[at + 2].kind == Token::Kind::string) {
      const std::u32string last = tokens[at + 2].letters();
      if (letters.size() != 1 || last.size() != 1) {
        tokens.fail(at, "a range has one letter at each end, as in \"a\"..\"z\"");
      }
      const auto [low, high] = std::minmax({letters[0], last[0]});
      for (char32_t letter = low; letter < high; ++letter) letters += letter;
    }
    // A word must read back, and quotes could not be told from those around it.
    const auto is_unfit = [](char32_t c) { return c < ' ' || c == '"' || c == '\'' || c == 0x7F; };
    if (any_of(letters, is_unfit) || code_points(utf8(letters)) != letters) {
      tokens.fail(at, "a quote or a control character cannot be a letter: choose another");
    }
    all += letters;
    std::sort(all.begin(), all.end());
    all.erase(std::unique(all.begin(), all.end()), all.end());
    if (all.size() > most_letters) tokens.fail(at, "more than 10,000 letters are past the limit");
  }
  return all;
}

StateKind kind_of_states(const Syntax& syntax, const Tokens& tokens) {
  const auto some_head_has = [&](Node::Kind kind) {
    return any_of(syntax.heads, [&](const Node& head) { return has_child(head, kind); });
  };
  const Node& first = syntax.heads[0];
  StateKind kind{.numbers = first.children.size()};
  if (syntax.has_letters_clause || some_head_has(Node::Kind::string)) {
    kind.letters = letters_in(tokens);
    if (!kind.is_word()) {
      tokens.fail(first.token, "this game has no letter: add letters \"XO\", say");
    }
  }
  const auto differs = [&](const Node& head) { return head.children.size() != kind.numbers; };
  if (some_head_has(Node::Kind::bag)) {
    kind.list = StateKind::List::bag;
    kind.numbers = numbers_before_bag(first, tokens);
    for (const Node& head : syntax.heads) {
      if (numbers_before_bag(head, tokens) == kind.numbers) continue;
      tokens.fail(head.token,
                  fmt::format("the first head has {} before its bag: write as many here",
                              counted(kind.numbers, "number")));
    }
  } else if (kind.is_word() || kind.numbers == 0 || some_head_has(Node::Kind::star) ||
             any_of(syntax.heads, differs)) {
    kind.list = StateKind::List::row;
    kind.numbers = 0;
  }
  return kind;
}

std::vector<std::string> names_in_heads(const Syntax& syntax, const Tokens& tokens,
                                        const StateKind& kind) {
  std::vector<std::string> names;
  std::set<std::string> taken;
  if (kind.has_list()) taken.insert("A");
  for (std::size_t place = 0; place < kind.numbers; ++place) {
    // A head such as (0,b) or (a,a) lacks a name at some place, which a later head may have.
    const auto named = find_if(syntax.heads, [&](const Node& head) {
      const Node& item = head.children[place];
      return item.kind == Node::Kind::name && !taken.contains(tokens[item.token].text);
    });
    std::string name = named != syntax.heads.end() ? tokens[named->children[place].token].text
                                                   : fmt::format("x{}", place + 1);
    while (!taken.insert(name).second) name += '_';
    names.push_back(name);
  }
  if (kind.has_list()) names.emplace_back("A");
  return names;
}

}  // namespace nimber::rule
