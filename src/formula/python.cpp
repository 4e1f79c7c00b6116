#include "formula/python.hpp"

#include <set>

namespace nimber::formula {
namespace {

/// A function of the rule language that Python lacks.
struct Helper {
  std::string_view name;
  std::string_view meaning;  ///< This is empty where the name says it all.
  std::string_view imports;
  std::string_view definition;
};

constexpr Helper helpers[] = {
    {"xor", "xor(A) is the XOR of all items of A, which is their nim-sum.", "functools operator",
     "def xor(A):\n    return functools.reduce(operator.xor, A, 0)\n"},
    {"bit_or", "bit_or(A) has the binary digits that any item of A has.", "functools operator",
     "def bit_or(A):\n    return functools.reduce(operator.or_, A, 0)\n"},
    {"bit_and", "bit_and(A) has the binary digits that all items of A have.", "functools operator",
     "def bit_and(A):\n    return functools.reduce(operator.and_, A)\n"},
    {"gcd", "", "functools math",
     "def gcd(*A):\n    return functools.reduce(math.gcd, A if len(A) > 1 else A[0], 0)\n"},
    {"isqrt", "isqrt(n) is the square root of n, rounded down.", "math", "isqrt = math.isqrt\n"},
    {"twos", "twos(n) is how often 2 divides n: twos(24) is 3, and twos(0) is 0.", "",
     "def twos(n):\n    return (n & -n).bit_length() - 1 if n else 0\n"},
    {"popcount", "popcount(n) is the number of ones in n, written in binary.", "",
     "def popcount(n):\n    return bin(n).count(\"1\")\n"},
    {"bit_length", "bit_length(n) is the number of binary digits in n: bit_length(8) is 4.", "",
     "bit_length = int.bit_length\n"},
    {"factors", "factors(n) lists the prime factors of n: factors(12) is [2,2,3].", "",
     "def factors(n):\n"
     "    found, p = [], 2\n"
     "    while p * p <= n:\n"
     "        while n % p == 0:\n"
     "            found.append(p)\n"
     "            n //= p\n"
     "        p += 1\n"
     "    return found + [n] if n > 1 else found\n"},
    {"digits", "digits(n,b) lists the digits of n in base b, or without b in base 10.", "",
     "def digits(n, base=10):\n"
     "    found = [n % base]\n"
     "    while (n := n // base) > 0:\n"
     "        found.append(n % base)\n"
     "    return found[::-1]\n"},
    {"count", "count(A,x) is how many items of A equal x.", "",
     "def count(A, x):\n    return list(A).count(x)\n"},
    {"index", "index(A,x) is the place of the first x in A, counted from 0.", "",
     "def index(A, x):\n    return list(A).index(x)\n"},
    {"counts",
     "counts(A) says how often each different item is in A, the smallest first: counts([5,7,5]) is "
     "[2,1].",
     "collections",
     "def counts(A):\n    return [n for _, n in sorted(collections.Counter(A).items())]\n"},
    {"gaps", "gaps(A) lists the differences of neighbours: gaps([1,4,6]) is [3,2].", "",
     "def gaps(A):\n    A = list(A)\n    return [b - a for a, b in zip(A, A[1:])]\n"},
    {"runs",
     "runs(A) lists the lengths of the runs of equal items, and runs(A,x) those of x alone: "
     "runs([5,5,7,5]) is [2,1,1].",
     "itertools",
     "def runs(A, x=None):\n"
     "    return [len(list(run)) for item, run in itertools.groupby(A) if x in (None, item)]\n"},
    {"leading",
     "leading(A) counts the items before the first that is false or 0: leading([4,1,0,3]) is 2.",
     "itertools", "def leading(A):\n    return len(list(itertools.takewhile(bool, A)))\n"},
};

constexpr std::string_view every_other =
    "A[::2] has every other item from the first, A[1::2] from the second, and A[::-2] from the "
    "last.";

/// The signs that a reader who does not know Python may need to have explained.
constexpr std::pair<std::string_view, std::string_view> signs[] = {
    {"//", "a//b is a divided by b, rounded down."},
    {"&", "a&b has the binary digits that both a and b have."},
    {"&-", "n&-n is the greatest power of 2 that divides n."},
    {"|", "a|b has the binary digits that a or b has."},
    {"][", "[5,6,7][i] is the item of that list at the place i, counted from 0."},
    {"[-1]", "A[-1] is the last item of A."},
    {"[1:]", "A[1:] is A without its first item."},
    {"[:-1]", "A[:-1] is A without its last item."},
    {"[::-1]", "A[::-1] is A backwards."},
    {"::2]", every_other},
    {"::-2]", every_other},
};

bool calls(const rule::Tokens& tokens, std::string_view function) {
  for (std::size_t i = 0; tokens[i].kind != rule::Token::Kind::end; ++i) {
    // The operator xor has a space after it, and the function has none.
    if (tokens[i].text == function && tokens[i + 1].text == "(" && !tokens[i + 1].spaced) {
      return true;
    }
  }
  return false;
}

/// A state's name may be a keyword of Python, as `lambda` is.
std::string python_name(const std::string& name) {
  constexpr std::string_view keywords =
      " False None True as assert async await break class continue def del elif except finally "
      "from global import is lambda nonlocal pass raise return try while with yield ";
  return contains(keywords, " " + name + " ") ? name + "_" : name;
}

std::string python_expression(const rule::Tokens& tokens) {
  std::string text;
  for (std::size_t i = 0; tokens[i].kind != rule::Token::Kind::end; ++i) {
    const rule::Token& token = tokens[i];
    if (token.spaced && i != 0) text += ' ';
    if (token.text == "xor" && tokens[i + 1].spaced) {
      text += '^';
    } else if (token.kind == rule::Token::Kind::string) {
      text += join(split(token.text, '\\'), "\\\\");
    } else {
      text += python_name(token.text);
    }
  }
  return text;
}

}  // namespace

std::vector<std::string> glossary_of(const Formula& formula) {
  std::vector<std::string> sentences;
  for (const Helper& helper : helpers) {
    if (!helper.meaning.empty() && calls(formula.source().tokens, helper.name)) {
      sentences.emplace_back(helper.meaning);
    }
  }
  for (const auto& [sign, meaning] : signs) {
    if (contains(formula.text(), sign) && !has_item(sentences, meaning)) {
      sentences.emplace_back(meaning);
    }
  }
  return sentences;
}

std::string python_of(const Formula& formula) {
  const rule::Source source = formula.source();
  std::set<std::string_view> modules;
  std::string definitions;
  for (const Helper& helper : helpers) {
    if (!calls(source.tokens, helper.name)) continue;
    for (const std::string_view module : split(helper.imports, ' ')) modules.insert(module);
    definitions.append(helper.definition).append("\n\n");
  }
  modules.erase("");
  std::vector<std::string> parameters = source.typed.names;
  for (std::string& name : parameters) name = python_name(name);
  const std::string imports =
      modules.empty() ? "" : fmt::format("import {}\n\n\n", join(modules, "\nimport "));
  const std::string expression = python_expression(source.tokens);
  // A value may be a truth, which Python would print as a word.
  const bool is_lost = formula.aim() == Aim::lost;
  const bool may_be_truth = expression.find_first_of("<=>") != std::string::npos;
  const std::string result = is_lost == may_be_truth || (is_lost && !is_digits(expression))
                                 ? expression
                                 : fmt::format("{}({})", is_lost ? "bool" : "int", expression);
  return fmt::format("{}{}def {}({}):\n    return {}\n", imports, definitions,
                     is_lost ? "lost" : "value", join(parameters, ", "), result);
}

}  // namespace nimber::formula
