// Recursive descent, with Python's precedence. A range binds just tighter than a comparison.
#include "rule/syntax.hpp"

#include <map>

#include "core/numerals.hpp"

namespace nimber::rule {
namespace {

using Kind = Node::Kind;

enum Level {
  none,
  disjunction,
  conjunction,
  negation,
  comparison,
  range,
  bit_or,
  bit_xor,
  bit_and,
  shift,
  sum,
  product,
  sign,
  power
};

Level level_of(std::string_view text) {
  // It is never destroyed, as a thread may still be at work while the program exits.
  static const auto& levels = *new std::map<std::string_view, Level>{
      {"or", disjunction}, {"and", conjunction}, {"<", comparison},  {"<=", comparison},
      {">", comparison},   {">=", comparison},   {"==", comparison}, {"!=", comparison},
      {"in", comparison},  {"not", comparison},  {"..", range},      {"|", bit_or},
      {"xor", bit_xor},    {"&", bit_and},       {"<<", shift},      {">>", shift},
      {"+", sum},          {"-", sum},           {"*", product},     {"/", product},
      {"//", product},     {"%", product},       {"**", power}};
  const auto found = levels.find(text);
  return found == levels.end() ? none : found->second;
}

template <class... Children>
Node make(Kind kind, std::size_t token, Children... children) {
  Node node{kind, token};
  (node.children.push_back(std::move(children)), ...);
  return node;
}

class Parser {
 public:
  explicit Parser(const Tokens& tokens) : tokens_(tokens) {}

  Syntax rule() {
    Syntax syntax;
    while (!at_end()) {
      if (skip(";")) continue;
      if (sees("letters") && tokens_[at_ + 1].kind == Token::Kind::string) {
        skip_letters();
        syntax.has_letters_clause = true;
      } else if (syntax.heads.empty() || arrow_follows()) {
        syntax.heads.push_back(head());
        continue;
      } else {
        const bool is_end = skip("end");
        syntax.clauses.push_back(
            {syntax.heads.size() - 1, is_end, is_end ? expression() : generator(result_item())});
      }
      if (sees(",")) {
        tokens_.fail(at_, "write a list in square brackets, as in [1,3,4], and ';' between moves");
      }
      if (!at_end()) expect(";", "an operator, 'for', 'if', or ';' before the next clause");
    }
    if (all_of(syntax.clauses, std::mem_fn(&Clause::is_end)) ||
        syntax.clauses.back().head != syntax.heads.size() - 1) {
      expected("a move, such as n-1");
    }
    return syntax;
  }

  Node result() {
    Node node = generator(result_item());
    if (!at_end()) expected("an operator, or the end");
    return node;
  }

 private:
  bool at_end() const { return tokens_[at_].kind == Token::Kind::end; }
  bool sees(std::string_view text) const { return tokens_[at_].text == text; }
  bool skip(std::string_view text) { return sees(text) && ++at_ != 0; }
  void expect(std::string_view text, std::string_view what) {
    if (!skip(text)) expected(what);
  }
  [[noreturn]] void expected(std::string_view what) const {
    tokens_.fail(at_, fmt::format("expected {}, but found {}", what,
                                  at_end() ? "the end" : quote(tokens_[at_].text)));
  }
  std::size_t name() {
    if (tokens_[at_].kind != Token::Kind::name) expected("a name, such as n");
    return at_++;
  }
  Node nested(auto function) {
    if (++depth_ > deepest_nesting) {
      tokens_.fail(at_ - 1, "this is nested more than 100 deep, which is the limit");
    }
    Node node = function();
    --depth_;
    return node;
  }

  /// The letters themselves are gathered later, from all strings of the rule.
  void skip_letters() {
    do {
      if (tokens_[++at_].kind != Token::Kind::string) expected("letters in quotes, as in \"XO\"");
      ++at_;
    } while (sees("..") || sees(","));
  }

  /// Whether the clause ahead has a head of its own.
  bool arrow_follows() const {
    for (std::size_t at = at_; tokens_[at].kind != Token::Kind::end; ++at) {
      const std::string& text = tokens_[at].text;
      if (text == ";" || text == "->") return text == "->";
    }
    return false;
  }

  Node head() {
    const bool has_bracket = sees("(");
    Node node{Kind::tuple, has_bracket ? at_++ : at_};
    head_items(node, has_bracket ? ")" : "->");
    if (has_bracket) expect("->", "'->' after the names of the state");
    return node;
  }

  void head_items(Node& head, std::string_view close) {
    while ((close == "->" && head.children.empty()) || !skip(close)) {
      head.children.push_back(head_item(head.kind == Kind::bag));
      if (sees(close)) continue;
      expect(",", close == "->" ? "'->' after the names of the state"
                                : fmt::format("',' or '{}' (a head has no sums or tests)", close));
    }
  }

  Node head_item(bool is_in_bag) {
    const std::size_t token = at_;
    if (skip("*")) return make(Kind::star, token, Node{Kind::name, name()});
    if (!is_in_bag && skip("{")) {
      Node bag{Kind::bag, token};
      head_items(bag, "}");
      return bag;
    }
    if (sees("[") || sees("(")) {
      tokens_.fail(at_, "a head is one row in round brackets, as in (*L,x,*R), or a bag in braces");
    }
    if (tokens_[at_].kind == Token::Kind::number) return {Kind::number, at_++};
    if (tokens_[at_].kind == Token::Kind::string) return {Kind::string, at_++};
    return {Kind::name, name()};
  }

  Node result_item() {
    if (sees("*")) tokens_.fail(at_, "a * belongs in brackets, as in (*L,*R)");
    return expression();
  }

  Node generator(Node item) {
    Node node = make(Kind::generator, item.token);
    node.children.push_back(std::move(item));
    while (sees("for") || sees("if")) {
      if (node.children.size() > deepest_nesting) {
        tokens_.fail(at_, "more than 100 of 'for' and 'if' in a row is past the limit on nesting");
      }
      const std::size_t item_token = at_;
      const bool is_loop = tokens_[at_++].text == "for";
      node.children.push_back(is_loop ? loop()
                                      : make(Kind::filter, item_token, operation(disjunction)));
    }
    return node;
  }

  Node loop() {
    Node node = make(Kind::loop, at_, Node{Kind::name, at_});
    const bool bracket = skip("(");
    do {
      node.children.push_back({Kind::name, name()});
    } while (skip(","));
    if (bracket) expect(")", "',' or ')'");
    expect("in", "'in'");
    node.children[0] = operation(disjunction);
    return node;
  }

  /// Tells `a if b else c` from a filter.
  bool else_follows() const {
    int depth = 0;
    for (std::size_t i = at_ + 1; tokens_[i].kind != Token::Kind::end && depth >= 0; ++i) {
      const std::string& text = tokens_[i].text;
      depth += contains("([{", text) ? 1 : contains(")]}", text) ? -1 : 0;
      if (depth == 0 && (text == "else" || text == "if" || text == "for" || text == ";")) {
        return text == "else";
      }
    }
    return false;
  }

  Node expression() {
    Node node = operation(disjunction);
    if (!sees("if") || !else_follows()) return node;
    node = make(Kind::choice, at_++, std::move(node));
    node.children.push_back(operation(disjunction));
    expect("else", "'else'");
    node.children.push_back(nested([&] { return expression(); }));
    return node;
  }

  /// An operand, and all that binds to it at least as tightly as `least`.
  Node operation(int least) {
    Node left = operand(least);
    while (level_of(tokens_[at_].text) >= least) {
      const Level level = level_of(tokens_[at_].text);
      if (level == comparison) {
        left = chain(std::move(left));
        continue;
      }
      const Kind kind = level == range     ? Kind::range
                        : level < negation ? Kind::logic
                                           : Kind::binary;
      left = make(kind, at_++, std::move(left));
      left.children.push_back(level == power ? nested([&] { return operation(sign); })
                                             : operation(level + 1));
      if (level == range && skip("step")) left.children.push_back(operation(level + 1));
    }
    return left;
  }

  Node chain(Node first) {
    Node node = make(Kind::comparison, at_, std::move(first));
    while (level_of(tokens_[at_].text) == comparison) {
      const std::size_t token = at_++;
      if (tokens_[token].text == "not") expect("in", "'in' after 'not'");
      node.children.push_back(make(Kind::link, token, operation(range)));
    }
    return node;
  }

  Node operand(int least) {
    const std::size_t token = at_;
    if (least <= negation && skip("not")) {
      return make(Kind::unary, token, nested([&] { return operation(negation); }));
    }
    if (skip("-") || skip("+")) {
      return make(Kind::unary, token, nested([&] { return operation(sign); }));
    }
    Node node = atom();
    for (std::size_t count = 0; sees("["); ++count) {
      if (count == deepest_nesting) tokens_.fail(at_, "more than 100 indices are past the limit");
      node = nested([&] { return subscript(std::move(node)); });
    }
    return node;
  }

  /// Reads [i], [i:j] or [i:j:k] after a list.
  Node subscript(Node list) {
    Node node = make(Kind::index, at_++, std::move(list));
    const auto add_bound = [&] {
      const bool is_omitted = sees(":") || (sees("]") && node.kind == Kind::slice);
      node.children.push_back(is_omitted ? Node{Kind::omitted, at_} : expression());
    };
    add_bound();
    if (skip(":")) {
      node.kind = Kind::slice;
      add_bound();
      skip(":") ? add_bound() : node.children.push_back({Kind::omitted, at_});
    }
    expect("]", "']'");
    return node;
  }

  Node atom() {
    const std::size_t token = at_;
    if (skip("[")) return nested([&] { return items(Kind::list, token, "]"); });
    if (skip("{")) return nested([&] { return items(Kind::bag, token, "}"); });
    if (skip("(")) {
      Node tuple = nested([&] { return items(Kind::tuple, token, ")"); });
      if (tuple.children.size() != 1 || tokens_[at_ - 2].text == "," ||
          tuple.children[0].kind == Kind::star) {
        return tuple;
      }
      tuple.children[0].is_bracketed = true;
      return std::move(tuple.children[0]);
    }
    if (tokens_[at_].kind == Token::Kind::number) return {Kind::number, at_++};
    if (tokens_[at_].kind == Token::Kind::string) return {Kind::string, at_++};
    const bool is_xor_call = sees("xor") && tokens_[at_ + 1].text == "(";
    if (tokens_[at_].kind != Token::Kind::name && !is_xor_call) {
      expected("a number, a name or a bracket");
    }
    ++at_;
    return skip("(") ? nested([&] { return items(Kind::call, token, ")"); })
                     : Node{Kind::name, token};
  }

  Node items(Kind kind, std::size_t token, std::string_view close) {
    Node node{kind, token};
    while (!skip(close)) {
      const std::size_t first = at_;
      Node item = skip("*") ? make(Kind::star, first, expression()) : expression();
      node.children.push_back(sees("for") || sees("if") ? generator(std::move(item))
                                                        : std::move(item));
      if (!sees(close)) expect(",", fmt::format("',' or '{}'", close));
    }
    return node;
  }

  const Tokens& tokens_;
  std::size_t at_ = 0;
  std::size_t depth_ = 0;
};

}  // namespace

Syntax parse(const Tokens& tokens) { return Parser(tokens).rule(); }

Node parse_result(const Tokens& tokens) { return Parser(tokens).result(); }

}  // namespace nimber::rule
