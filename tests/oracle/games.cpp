#include <algorithm>
#include <numeric>
#include <set>

#include "oracle/oracle.hpp"

namespace oracle {
namespace {

using Options = std::vector<Option>;
using Order = Game::Order;

Game renamed(std::string name, Game game, Order order = Order::by_stones_taken) {
  game.name = std::move(name);
  game.order = order;
  return game;
}

Game take(std::string name, const std::set<int>& amounts, bool listed = true) {
  return subtraction(std::move(name), [=](int k) { return amounts.contains(k) == listed; });
}

void add_splits(int digit, int left, Options& options) {
  const int gap = digit / 16;
  if ((digit & 1) != 0 && left == 0) options.push_back({{0}});
  if ((digit & 2) != 0 && left > 0) options.push_back({{left}});
  for (int a = 1; 2 * a + gap <= left; ++a) {
    if ((digit & 4) != 0) options.push_back({{a}, {left - a}});
    for (int b = a + gap; (digit & 8) != 0 && a + 2 * b + gap <= left; ++b) {
      options.push_back({{a}, {b}, {left - a - b}});
    }
  }
}

Options wythoff(const State& s) {
  Options options;
  for (int a = 0; a <= s[0]; ++a) {
    for (int b = 0; b <= s[1]; ++b) {
      if (a + b > 0 && (a == 0 || b == 0 || a == b)) options.push_back({{s[0] - a, s[1] - b}});
    }
  }
  return options;
}

Options euclid(const State& s) {
  Options options;
  for (int k = 1; s[0] > 0 && s[1] > 0 && k <= std::max(s[0], s[1]); ++k) {
    if (k * s[1] <= s[0]) options.push_back({{s[0] - k * s[1], s[1]}});
    if (k * s[0] <= s[1]) options.push_back({{s[0], s[1] - k * s[0]}});
  }
  return options;
}

Options staircase(const State& s) {
  Options options;
  for (std::size_t i = 1; i < s.size(); ++i) {
    for (State next = s; next[i] > 0; options.push_back({next})) {
      --next[i];
      ++next[i - 1];
    }
  }
  return options;
}

Options coprime(const State& s) {
  Options options;
  for (int k = 1; k <= s[0]; ++k) {
    if (std::gcd(s[0], k) == 1) options.push_back({{s[0] - k}});
  }
  return options;
}

Options halves(const State& s) {
  Options options;
  if (s[0] > 0) options.push_back({{s[0] - 1}});
  if (s[0] > 0 && s[0] % 2 == 0) options.emplace_back(3, State{s[0] / 2});
  return options;
}

Options growing(const State& s) {
  return s[0] >= 12 ? Options{} : Options{{{s[0] + 1}}, {{2 * s[0] + 3}}};
}

Options divisors(const State& s) {
  Options options;
  for (int d = 1; d < s[0]; ++d) {
    if (s[0] % d == 0) options.push_back({{s[0] - d}});
  }
  return options;
}

Options rectangle(const State& s) {
  Options options;
  for (int a = 2; a <= s[0] - 2; ++a) options.push_back({{a, s[1]}, {s[0] - a, s[1]}});
  for (int a = 2; a <= s[1] - 2; ++a) options.push_back({{s[0], a}, {s[0], s[1] - a}});
  return options;
}

}  // namespace

Game subtraction(std::string name, std::function<bool(int)> allowed) {
  return {std::move(name), [allowed = std::move(allowed)](const State& s) {
            Options options;
            for (int k = 1; k <= s[0]; ++k) {
              if (allowed(k)) options.push_back({{s[0] - k}});
            }
            return options;
          }};
}

Game code(const std::vector<int>& digits, const std::vector<int>& cycle) {
  std::string name;
  const auto write = [&](int digit) {
    name += "0123456789ABCDEF"[digit % 16];
    if (digit >= 16) name += '!';
    if (name.find('.') == std::string::npos) name += '.';
  };
  std::for_each(digits.begin(), digits.end(), write);
  name += cycle.empty() ? "" : "[";
  std::for_each(cycle.begin(), cycle.end(), write);
  name += cycle.empty() ? "" : "]";
  const auto options = [=](const State& s) {
    Options options;
    for (std::size_t k = 0; static_cast<int>(k) <= s[0]; ++k) {
      if (k >= digits.size() && cycle.empty()) break;
      const int digit = k < digits.size() ? digits[k] : cycle[(k - digits.size()) % cycle.size()];
      add_splits(digit, s[0] - static_cast<int>(k), options);
    }
    return options;
  };
  const bool may_be_lasker = digits[0] == 4 && !cycle.empty();
  return {name, options, 1, may_be_lasker ? Order::any : Order::by_stones_taken};
}

Game fibonacci(int limit) {
  const auto options = [](const State& s) {
    Options options;
    for (int k = 1; k <= std::min(s[0], s[1]); ++k) options.push_back({{s[0] - k, 2 * k}});
    return options;
  };
  return {limit < 0 ? "fibonacci" : "fibonacci:" + std::to_string(limit), options, 1,
          Order::by_stones_taken, [=](int heap) { return limit < 0 ? heap - 1 : limit; }};
}

Game moore(int most) {
  const auto options = [=](const State& s) {
    std::vector<std::pair<State, int>> all{{s, 0}};  // with the number of heaps touched
    for (std::size_t i = 0; i < s.size(); ++i) {
      for (auto [next, touched] : std::vector(all)) {
        while (touched < most && next[i]-- > 0) all.emplace_back(next, touched + 1);
      }
    }
    Options options;
    for (const auto& [next, touched] : all) {
      if (touched > 0) options.push_back({next});
    }
    return options;
  };
  return {"moore:" + std::to_string(most), options, 0, Order::any};
}

std::vector<Game> built_in_games() {
  const auto among = [](const auto& term) {
    return [=](int k) {
      int i = 1;
      while (term(i) < k) ++i;
      return term(i) == k;
    };
  };
  const auto is_prime = [](int k) { return divisors({k}).size() == 1; };
  return {take("nim", {}, false),
          take("take:1..3", {1, 2, 3}),
          take("take:3-5", {3, 4, 5}),
          take("take:2", {2}),
          take("take:1,3,4", {1, 3, 4}),
          take("take:2..5,9", {2, 3, 4, 5, 9}),
          take("take-all-but:2,3,7", {2, 3, 7}, false),
          take("take-all-but:1..3", {1, 2, 3}, false),
          subtraction("take:squares", among([](int i) { return i * i; })),
          subtraction("take:triangular", among([](int i) { return i * (i + 1) / 2; })),
          subtraction("take:powers-of-2", among([](int i) { return 1 << (i - 1); })),
          subtraction("take:primes", is_prime),
          take("take:fibonacci", {1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610, 987}),
          take("take:factorials", {1, 2, 6, 24, 120, 720}),
          renamed("kayles", code({0, 7, 7})),
          renamed("dawsons-kayles", code({0, 0, 7})),
          renamed("dawsons-chess", code({0, 1, 3, 7})),
          renamed("officers", code({0, 6})),
          renamed("grundy", code({20, 0})),
          renamed("lasker", code({4}, {3}), Order::any),
          code({0, 3, 15}),
          code({28, 1}),
          code({0, 1}, {3, 7}),
          {"wythoff", wythoff, 2},
          {"euclid", euclid, 2},
          fibonacci(-1),
          fibonacci(3),
          moore(1),
          moore(2),
          moore(3),
          {"staircase", staircase, 0}};
}

std::vector<Game> rule_games() {
  return {{"{n -> n-k for k in 1..n if gcd(n,k)==1}", coprime, 1, Order::as_listed},
          {"{n -> n-1; [n/2]*3 if n>0 and n%2==0}", halves, 1, Order::as_listed},
          {"{n -> n+1; 2*n+3; end n>=12}", growing, 1, Order::as_listed},
          {"{n -> n-d for d in divisors(n) if d<n}", divisors, 1, Order::as_listed},
          {"{(w,h) -> [(a,h),(w-a,h)] for a in 2..w-2; [(w,a),(w,h-a)] for a in 2..h-2}", rectangle,
           2, Order::as_listed}};
}

}  // namespace oracle
