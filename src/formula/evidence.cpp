#include "formula/evidence.hpp"

#include <cmath>
#include <map>

namespace nimber::formula {
namespace {

constexpr double bits_for_a_unit = 1.1;

/// Counts the bits that it takes to write down some results, given only how often each one comes.
class Information {
 public:
  /// A result that makes up the share p of all so far takes log2(1/p) bits.
  void add(const Natural& result) { bits_ += std::log2(++results_ / ++counts_[result]); }
  double units() const { return bits_ / bits_for_a_unit; }

 private:
  std::map<Natural, double> counts_;
  double results_ = 0;
  double bits_ = 0;
};

/// What each link of a chain gives on one row. Conditions and their outcomes take turns.
using Readings = std::vector<std::optional<Natural>>;

/// The place of the outcome that the chain comes to, if it begins at the condition in this place.
std::size_t outcome_from(std::size_t place, const Readings& readings) {
  while (place + 1 < readings.size() && readings[place] == 0) place += 2;
  return std::min(place + 1, readings.size() - 1);
}

}  // namespace

int cost_that_convinces(const Examples& examples) {
  constexpr double spare_units = 4;
  constexpr std::size_t rows_for_a_constant = 12;
  Information information;
  for (const Example& example : examples) information.add(example.result);
  const double least = examples.size() >= rows_for_a_constant ? 2 : 0;
  return static_cast<int>(std::clamp(information.units() - spare_units, least, 1000.0));
}

bool earn_their_costs(std::span<const Link> links, const Examples& examples, Aim aim,
                      Meter& meter) {
  // A link as cheap as n==1 needs no evidence, as small states are often exceptions.
  const double free_units = aim == Aim::value ? 6 : 4;
  std::vector<Information> decided(links.size());
  Readings readings(links.size());
  for (const Example& example : examples) {
    for (std::size_t i = 0; i < links.size(); ++i) {
      readings[i] = links[i].formula->claim(example.state, meter);
    }
    const std::size_t outcome = outcome_from(0, readings);
    decided[outcome].add(example.result);
    // A condition decides a row if its own outcome differs from that of the rest of the chain, so
    // that it matters whether it holds.
    for (std::size_t place = 0; place < outcome; place += 2) {
      if (readings[place + 1] != readings[outcome_from(place + 2, readings)]) {
        decided[place].add(*readings[place]);
      }
    }
  }
  for (std::size_t i = 0; i < links.size(); ++i) {
    if (decided[i].units() + free_units < links[i].cost) return false;
  }
  return true;
}

}  // namespace nimber::formula
