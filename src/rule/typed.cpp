#include "rule/typed.hpp"

#include "rule/heads.hpp"

namespace nimber::rule {
namespace {

/// An end holds if its condition does in some way of matching its head.
Expr type_end(const Node& condition, Loops head_loops, Typer& typer) {
  if (head_loops.empty()) return typer.condition(condition);
  head_loops.insert(head_loops.begin(), typer.condition(condition));
  return make_expr(Expr::Kind::any, 0, Expr{Expr::Kind::generator, 1, std::move(head_loops)});
}

TypedRule type_clauses(const Syntax& syntax, const Tokens& tokens, const Bindings& names,
                       const StateKind& from, const Target& target) {
  TypedRule rule;
  rule.from = from;
  rule.names = names_in_heads(syntax, tokens, from);
  Typer typer(tokens, names, rule.names.size());
  typer.is_on_words = from.is_word();
  for (const Clause& clause : syntax.clauses) {
    typer.forget_names();
    Loops loops = match_head(syntax.heads[clause.head], from, typer);
    clause.is_end
        ? rule.ends.push_back(type_end(clause.body, std::move(loops), typer))
        : rule.moves.push_back(type_move(clause.body, std::move(loops), target, typer, rule));
  }
  rule.uses = std::move(typer.uses);
  return rule;
}

}  // namespace

TypedRule type_rule(const Syntax& syntax, const Tokens& tokens, const Bindings& names) {
  const StateKind kind = kind_of_states(syntax, tokens);
  return type_clauses(syntax, tokens, names, kind, {kind});
}

TypedRule type_start(const Syntax& syntax, const Tokens& tokens, const Bindings& names,
                     const Target& target) {
  StateKind from = kind_of_states(syntax, tokens);
  // In a game on words, a list that is typed is a word too.
  if (from.has_list() && target.kind.is_word() && !syntax.has_letters_clause) {
    from.letters = target.kind.letters;
  }
  return type_clauses(syntax, tokens, names, from, target);
}

TypedRule type_result(const Node& result, const Tokens& tokens, const Bindings& names,
                      const StateKind& from, std::vector<std::string> variables,
                      const Target& target) {
  assert(variables.size() == from.numbers + (from.has_list() ? 1 : 0));
  TypedRule rule;
  rule.from = from;
  rule.names = std::move(variables);
  Typer typer(tokens, names, rule.names.size());
  for (Slot slot = 0; slot < rule.names.size(); ++slot) {
    typer.declare(rule.names[slot], variable(slot, slot < from.numbers ? 0 : 1));
  }
  rule.moves.push_back(type_move(result, {}, target, typer, rule));
  rule.uses = std::move(typer.uses);
  return rule;
}

}  // namespace nimber::rule
