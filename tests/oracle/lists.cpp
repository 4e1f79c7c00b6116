#include "oracle/lists.hpp"

#include <algorithm>

namespace oracle {
namespace {

using ListOptions = std::vector<Option>;

int size_of(const State& state) { return static_cast<int>(state.size()); }

State stretch(const State& state, int from, int to) {
  return {state.begin() + from, state.begin() + to};
}

/// The state with its items from `from` up to `to` replaced.
State spliced(State state, int from, int to, const State& items) {
  state.erase(state.begin() + from, state.begin() + to);
  state.insert(state.begin() + from, items.begin(), items.end());
  return state;
}

State ascending(State bag) {
  std::sort(bag.begin(), bag.end());
  return bag;
}

ListOptions ordered_nim(const State& row) {
  ListOptions options;
  for (int i = 0; i < size_of(row); ++i) {
    for (int k = i == 0 ? 0 : row[i - 1]; k < row[i]; ++k) {
      options.push_back({spliced(row, i, i + 1, {k})});
    }
  }
  return options;
}

ListOptions end_nim(const State& row) {
  if (row.empty()) return {};
  ListOptions options;
  for (const int i : {0, size_of(row) - 1}) {
    for (int k = 1; k < row[i]; ++k) options.push_back({spliced(row, i, i + 1, {k})});
    options.push_back({spliced(row, i, i + 1, {})});
  }
  return options;
}

ListOptions odd_heap_splits(const State& row) {
  ListOptions options;
  for (int i = 0; i < size_of(row); ++i) {
    if (row[i] % 2 == 1) options.push_back({stretch(row, 0, i), stretch(row, i + 1, size_of(row))});
  }
  return options;
}

/// A row grows up to three heaps, so the empty one has moves. A row of two may also vanish.
ListOptions building_up(const State& row) {
  if (row.size() >= 3) return {};
  ListOptions options;
  for (int k = row.empty() ? 0 : row.back() + 1; k <= 4; ++k) {
    options.push_back({spliced(row, size_of(row), size_of(row), {k})});
  }
  if (row.size() == 2) options.emplace_back();
  return options;
}

ListOptions take_or_join(const State& bag) {
  ListOptions options;
  for (int i = 0; i < size_of(bag); ++i) {
    const State rest = spliced(bag, i, i + 1, {});
    if (bag[i] > 0) {
      options.push_back({bag[i] == 1 ? rest : ascending(spliced(rest, 0, 0, {bag[i] - 1}))});
    }
    for (int j = 0; j < size_of(rest); ++j) {
      options.push_back({ascending(spliced(rest, j, j + 1, {bag[i] + rest[j]}))});
    }
  }
  return options;
}

ListOptions one_from_each(const State& bag) {
  ListOptions options;
  for (int chosen = 1; chosen < 1 << size_of(bag); ++chosen) {
    State left = bag;
    for (int i = 0; i < size_of(bag); ++i) left[i] -= chosen >> i & 1;
    if (ascending(left)[0] >= 0) options.push_back({ascending(left)});
  }
  return options;
}

ListOptions never_less(const State& state) {
  ListOptions options;
  for (int i = 1; i < size_of(state); ++i) {
    if (state[i] >= state[0]) {
      options.push_back({spliced(spliced(state, i, i + 1, {}), 0, 1, {state[i]})});
    }
  }
  return options;
}

ListOptions flip(const State& word) {
  ListOptions options;
  for (int i = 0; i + 1 < size_of(word); ++i) {
    if (word[i] == '+' && word[i + 1] == '+') {
      options.push_back({spliced(word, i, i + 2, {'-', '-'})});
    }
  }
  return options;
}

ListOptions clobber(const State& word) {
  ListOptions options;
  for (int i = 0; i + 1 < size_of(word); ++i) {
    if (word[i] == word[i + 1]) continue;
    const State left = stretch(word, 0, i);
    const State right = stretch(word, i + 2, size_of(word));
    options.push_back({left, spliced(right, 0, 0, {word[i]})});
    options.push_back({spliced(left, i, i, {word[i + 1]}), right});
  }
  return options;
}

ListOptions three_in_a_row(const State& word) {
  if (std::search_n(word.begin(), word.end(), 3, 'X') != word.end()) return {};
  ListOptions options;
  for (int i = 0; i < size_of(word); ++i) {
    if (word[i] == '.') options.push_back({spliced(word, i, i + 1, {'X'})});
  }
  return options;
}

void match_from(const std::vector<std::string>& head, std::size_t item, const State& rest,
                const Match& match, std::set<Match>& found) {
  if (item == head.size()) {
    if (rest.empty()) found.insert(match);
    return;
  }
  const std::string& name = head[item];
  for (int size = 0; size <= size_of(rest); ++size) {
    const State taken = stretch(rest, 0, size);
    const bool is_digit = name[0] >= '0' && name[0] <= '9';
    if ((name[0] != '*' && size != 1) || (is_digit && taken[0] != name[0] - '0')) continue;
    Match longer = match;
    if (!is_digit && longer.emplace(name, taken).first->second != taken) continue;
    match_from(head, item + 1, stretch(rest, size, size_of(rest)), longer, found);
  }
}

}  // namespace

std::vector<ListGame> list_games() {
  using Kind = ListGame::Kind;
  return {
      {{"{(*L,x,*R) -> (*L,k,*R) for k in (L[-1] if L else 0)..x-1}", ordered_nim}},
      {{"{(x,*R) -> (k,*R) for k in 1..x-1; (*R); (*L,x) -> (*L,k) for k in 1..x-1; (*L)}",
        end_nim}},
      {{"{(*A) -> [(*P) for P in [A[:i],A[i+1:]]] for i,x in enumerate(A) if x%2}",
        odd_heap_splits}},
      {{"{() -> (k) for k in 0..4; (x) -> (x,k) for k in x+1..4; (x,y) -> []; (x,y,k) for k in "
        "y+1..4}",
        building_up}},
      {{"{{x,*R} -> {x-1,*R} if x>1; {1,*R} -> {*R}; {x,y,*R} -> {x+y,*R}}", take_or_join},
       Kind::bag},
      {{"{{*S,*R} -> {*[x-1 for x in S],*R} if len(S)>0}", one_from_each}, Kind::bag},
      {{"{(m,{x,*R}) -> (x,{*R}) if x>=m}", never_less}, Kind::number_and_bag},
      {{R"({(*L,"++",*R) -> (*L,"--",*R)})", flip}, Kind::row, "+-"},
      {{R"({(*L,x,y,*R) -> [(*L),(x,*R)] if x!=y; [(*L,y),(*R)] if x!=y; letters "XO#"})", clobber},
       Kind::row,
       "#OX"},
      {{R"({(*L,".",*R) -> (*L,"X",*R); (*L,"XXX",*R) -> end 1})", three_in_a_row},
       Kind::row,
       ".X"},
  };
}

std::set<Match> row_matches(const std::vector<std::string>& head, const State& row) {
  std::set<Match> found;
  match_from(head, 0, row, {}, found);
  return found;
}

std::set<Match> bag_matches(const std::vector<std::string>& head, State bag) {
  std::set<Match> found;
  std::sort(bag.begin(), bag.end());
  do {
    for (const Match& match : row_matches(head, bag)) {
      const auto ascends = [](const auto& name) { return name.second == ascending(name.second); };
      if (std::all_of(match.begin(), match.end(), ascends)) found.insert(match);
    }
  } while (std::next_permutation(bag.begin(), bag.end()));
  return found;
}

}  // namespace oracle
