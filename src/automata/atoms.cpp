#include "automata/atoms.hpp"

#include <numeric>
#include <set>

namespace nimber {
namespace {

constexpr Word largest_coefficient = 1 << 14;  // an equation has about that many nodes
constexpr Word longest_constant = 1024;        // bits

/// For a.x = c, a node is the worth of the digits so far. It is dropped only when no number of
/// further digits could bring it to c.
class Equation {
 public:
  using Prefix = Numeration::Prefix<Signed>;

  Equation(const Numeration& system, const std::vector<Signed>& factors, Signed goal)
      : goal_(std::move(goal)),
        places_(system.places(system.write(goal_.size).size() +
                              (system.base == Numeration::fibonacci ? 14 : 2))) {
    for (const Signed& factor : factors) {
      (factor.negative ? least_ : most_) = (factor.negative ? least_ : most_) + factor;
    }
  }

  bool can_reach_goal(const Prefix& prefix) const {
    const auto worth = [&](std::size_t place) {
      return prefix.high * places_[place] + prefix.low * places_[place - 1];
    };
    // At all later places, the goal is less than one place value, and the worth in place values
    // lies between those at the last two.
    const std::size_t last = places_.size() - 1;
    const auto too_high = [&](std::size_t place) {
      return worth(place) > (Signed{1} - least_) * places_[place];
    };
    const auto too_low = [&](std::size_t place) {
      return worth(place) < -(Signed{1} + most_) * places_[place];
    };
    if (!(too_high(last) && too_high(last - 1)) && !(too_low(last) && too_low(last - 1))) {
      return true;
    }
    for (std::size_t place = 1; place <= last; ++place) {
      const Signed missing = goal_ - worth(place);
      const Signed room = places_[place] - 1;
      if (missing >= least_ * room && missing <= most_ * room) return true;
    }
    return false;
  }

 private:
  Signed goal_;
  std::vector<Natural> places_;
  Signed least_;
  Signed most_;
};

/// On the tracks 0, 1, 2, ...
Dfa equation(Numeration& system, const std::vector<Signed>& factors, const Signed& goal) {
  Tracks tracks(factors.size());
  std::iota(tracks.begin(), tracks.end(), 0);
  Dfa dfa(system, tracks);
  std::map<Signed, std::vector<std::size_t>> by_worth;  // letters that count the same
  for (std::size_t letter = 0; letter < dfa.letters; ++letter) {
    const Digits digits = dfa.digits_of(letter);
    const auto times = [](const Signed& factor, std::uint8_t digit) {
      return factor * Natural(digit);
    };
    by_worth[std::inner_product(factors.begin(), factors.end(), digits.begin(), Signed{},
                                std::plus(), times)]
        .push_back(letter);
  }
  const Equation bounds(system, factors, goal);
  std::vector<Equation::Prefix> prefixes(2);  // node 1 is the dead end
  std::map<Equation::Prefix, Dfa::Node> nodes{{prefixes[0], 0}};
  for (std::size_t node = 0; node < prefixes.size(); ++node) {
    const Equation::Prefix prefix = prefixes[node];
    dfa.add_node(node != 1 && prefix.high + prefix.low == goal);
    dfa.next.resize(dfa.size() * dfa.letters, 1);
    for (const auto& [worth, letters] : by_worth) {
      if (node == 1) break;
      system.meter.tick(64 + goal.size.bit_width());
      const auto [place, is_new] = nodes.try_emplace(system.extended(prefix, worth), 1);
      if (is_new && bounds.can_reach_goal(place->first)) {
        place->second = prefixes.size();
        prefixes.push_back(place->first);
      }
      for (const std::size_t letter : letters) {
        dfa.next[node * dfa.letters + letter] = place->second;
      }
    }
  }
  return finished(dfa);
}

/// form = 0; or, with a slack, form <= 0.
Dfa compared(Numeration& system, const Linear& form, bool with_slack) {
  if (form.is_constant()) {
    return constant(system, with_slack ? form.constant <= Signed{} : form.constant == Signed{});
  }
  Tracks tracks;
  std::vector<Signed> factors;
  for (const auto& [track, factor] : form.terms) {
    if (factor.size > largest_coefficient || form.constant.size.bit_width() > longest_constant) {
      throw TooLarge{};
    }
    tracks.push_back(track);
    factors.push_back(factor);
  }
  std::vector<Signed> key = factors;
  key.insert(key.end(), {form.constant, Natural(with_slack ? 1 : 0)});
  std::shared_ptr<const Dfa>& atom = system.atoms[key];
  if (!atom) {
    if (with_slack) factors.emplace_back(1);
    atom = std::make_shared<Dfa>(exists(equation(system, factors, -form.constant),
                                        Tracks{static_cast<Track>(tracks.size())}));
  }
  return renamed(*atom, atom->tracks, tracks);
}

}  // namespace

bool Linear::is_never_negative() const {
  return !constant.negative &&
         !any_of(terms, [](const auto& term) { return term.second.negative; });
}

Linear operator*(const Signed& factor, const Linear& form) {
  if (factor.size == 0) return {};
  Linear product{factor * form.constant};
  for (const auto& [track, times] : form.terms) product.terms[track] = factor * times;
  return product;
}

Linear operator+(Linear a, const Linear& b) {
  a.constant = a.constant + b.constant;
  for (const auto& [track, factor] : b.terms) {
    a.terms[track] = a.terms[track] + factor;
    if (a.terms[track].size == 0) a.terms.erase(track);
  }
  return a;
}

Linear operator-(const Linear& a, const Linear& b) { return a + Signed{1, true} * b; }

Linear sum_of(const Tracks& tracks) {
  Linear sum;
  for (const Track track : tracks) sum = sum + Linear::of(track);
  return sum;
}

Dfa equal(Numeration& system, const Linear& a, const Linear& b) {
  return compared(system, a - b, false);
}
Dfa at_most(Numeration& system, const Linear& a, const Linear& b) {
  return compared(system, a - b, true);
}
Dfa less(Numeration& system, const Linear& a, const Linear& b) {
  return at_most(system, a + Linear::number(1), b);
}

Dfa one_of(Numeration& system, Track track, const std::vector<Natural>& numbers) {
  std::set<Digits> words;
  for (const Natural& number : numbers) words.insert(system.write(number));
  const auto step = [&](Digits start, const Digits& digit) -> std::optional<Digits> {
    if (!start.empty() || digit[0] != 0) start.push_back(digit[0]);
    const auto word = words.lower_bound(start);
    const bool goes_on = word != words.end() && word->size() >= start.size() &&
                         std::equal(start.begin(), start.end(), word->begin());
    return goes_on ? std::optional(start) : std::nullopt;
  };
  return explored(system, {track}, Digits{}, step,
                  [&](const Digits& word) { return words.contains(word); });
}

Dfa congruent(Numeration& system, Track track, const Natural& member, const Natural& step) {
  const Track quotient = track + 1;
  const Linear multiple = Signed{step} * Linear::of(quotient);
  return exists(equal(system, Linear::of(track), multiple + Linear::number(member % step)),
                Tracks{quotient});
}

Dfa digitwise(Numeration& system, Tracks tracks, const std::function<bool(const Digits&)>& test) {
  const auto step = [&](Word state, const Digits& digits) {
    return test(digits) ? std::optional(state) : std::nullopt;
  };
  return explored(system, std::move(tracks), Word{0}, step, [](Word) { return true; });
}

Dfa periodic(Numeration& system, Track track, const std::vector<bool>& members, std::size_t start) {
  assert(system.base != Numeration::fibonacci && start < members.size());
  const auto step = [&](Word number, const Digits& digit) {
    number = number * system.base + digit[0];
    return std::optional(number < start ? number
                                        : start + (number - start) % (members.size() - start));
  };
  return explored(system, {track}, Word{0}, step,
                  [&](Word number) -> bool { return members[number]; });
}

}  // namespace nimber
