// The words of a proof, read back as a person would read them.
#include <random>
#include <regex>

#include <nimber/context.hpp>

#include "automata/expression.hpp"
#include "core/text.hpp"
#include "explain/lost_words.hpp"
#include "library/support.hpp"

namespace nimber {
namespace {

/// Whether "1, 5 to 9 or 12" names the number.
bool is_listed(std::string list, int number) {
  std::erase(list, ',');
  int before = -1;
  bool is_run = false;
  for (const std::string_view word : split(list, ' ')) {
    if (is_digits(word)) {
      const int item = std::stoi(std::string(word));
      if (item == number || (is_run && before < number && number < item)) return true;
      before = item;
    }
    is_run = word == "to";
  }
  return false;
}

/// Whether a condition in words holds of n.
bool holds_of(const std::string& words, int n) {
  const auto sides = [&](const std::string& joint) -> std::optional<std::pair<bool, bool>> {
    const std::size_t at = words.find(joint);
    if (at == words.npos) return std::nullopt;
    return std::pair(holds_of(words.substr(0, at), n),
                     holds_of("n" + words.substr(at + joint.size()), n));
  };
  if (const auto two = sides(", but the other way round where n")) return two->first != two->second;
  if (const auto two = sides(", or n")) return two->first || two->second;
  if (const auto two = sides(" and n")) return two->first && two->second;
  const std::string rest = words.substr(words.find(" is ") + 4);
  if (words.starts_with("n mod ")) return is_listed(rest, n % std::stoi(words.substr(6)));
  if (rest.starts_with("below ")) return n < std::stoi(rest.substr(6));
  if (rest.ends_with(" or more")) return n >= std::stoi(rest);
  return is_listed(rest, n);
}

TEST(Statement, RemaindersAndTheirExceptionsReadBack) {
  std::mt19937 random(1);
  Meter meter({.seconds = 0});
  Numeration system(2, meter);
  int spelt_out = 0;
  for (int round = 0; round < 100; ++round) {
    const std::size_t start = random() % (round % 3 == 0 ? 2500 : 60);
    const std::size_t early_period = 1 + random() % 6;
    std::vector<bool> members(start + 1 + random() % (round % 5 == 0 ? 200 : 8));
    for (std::size_t n = members.size(); n-- > 0;) {
      const std::size_t like = n + (round % 2 == 0 ? members.size() - start : early_period);
      members[n] = n >= start || like >= members.size()
                       ? random() % 9 < (members.size() - start > 8 ? 1U : 4U)
                       : members[like];
    }
    for (int flips = round % 4; flips > 0 && start > 0; --flips) members[random() % start].flip();
    const std::string words =
        lost_in_words(periodic(system, 0, members, start), constant(system, true), {"n"}).text;
    if (!words.starts_with("lost exactly when n ") || contains(words, "...")) continue;
    ++spelt_out;
    for (std::size_t n = 0; n < 3000; ++n) {
      ASSERT_EQ(holds_of(words.substr(18), static_cast<int>(n)),
                members[n < start ? n : start + (n - start) % (members.size() - start)])
          << words << " at " << n;
    }
  }
  EXPECT_GT(spelt_out, 70);
}

TEST(Statement, NamesTheStatesThatArePlayed) {
  for (const auto& [rule, words] : std::vector<std::pair<const char*, const char*>>{
           {"n -> 0 if n>0 and (n%192!=100 or n<2048)", "1636, 1828 or 2020."},
           {"n -> n+k for k in 1..3 if n+k<=21", "n is 1, 5, 9, 13 or 17, or n is 21 or more."},
           {"n -> n+k for k in 1..3 if n+k<=1000",
            "n is below 1000 and n mod 4 is 0, or n is 1000 or more."},
           {"n -> n+k for k in 1..3 if n+k<=9000", "at 0, 4, 8, 12, 16, 20, 24, 28, and so on."},
           {"n -> n-k for k in 1..n/2", "n is 0, or n is one less than a power of 2"},
           {"n -> 0 if 0", "always lost"}}) {
    const std::string statement = Context({.seconds = 0}).prove(parse_game(rule)).statement;
    EXPECT_TRUE(contains(statement, words)) << statement;
  }
}

TEST(Statement, AnExpressionMatchesWhatTheStandardLibrarySaysItDoes) {
  std::mt19937 random(1);
  Meter meter({.seconds = 0});
  for (int round = 0; round < 100; ++round) {
    Numeration system(2 + round % 2, meter);
    Dfa raw(system, {0});
    for (int node = 0; node < 4; ++node) raw.add_node(random() % 2 == 0);
    while (raw.next.size() < raw.size() * raw.letters) raw.next.push_back(random() % raw.size());
    raw.next[0] = 0;  // leading zeros never matter
    const Dfa set = finished(raw);
    const std::string expression = as_expression(set);
    if (expression.empty()) continue;
    const std::regex expected(expression);
    const Dfa back = matching(system, expression);
    for (int n = 1; n < 100; ++n) {
      const bool matches =
          std::regex_match(fmt::format("{:d}", fmt::join(system.write(n), "")), expected);
      ASSERT_EQ(has(set, {{0, n}}), matches) << expression << " at " << n;
      ASSERT_EQ(has(back, {{0, n}}), matches) << expression << " at " << n;
    }
  }
}

}  // namespace
}  // namespace nimber
