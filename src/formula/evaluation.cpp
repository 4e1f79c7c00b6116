#include "formula/evaluation.hpp"

#include <numeric>

namespace nimber::formula {
namespace {

RowSet rows_with_zero(const Values& numbers) {
  return numbers.least > 0 ? RowSet()
                           : rows_where([&](std::size_t row) { return numbers.cells[row] == 0; });
}

RowSet rows_with_no_item(const Values& lists) {
  return rows_where([&](std::size_t row) { return lists.list_at(row).empty(); });
}

bool apply_arithmetic(const Arithmetic& operation, const Values& first, const Values& second,
                      Values& to) {
  if (!operation.admits(first, second)) return false;
  to.cells.resize(first.cells.size());
  operation.compute(first.cells, second.cells, to.cells.data());
  return true;
}

/// Gives each item of the lists the number of its row, or with null its place.
const Values& beside_each_item(const Values& lists, const Values* numbers) {
  thread_local Values spread;
  spread.cells.resize(lists.cells.size());
  auto first = spread.cells.begin();
  for (std::size_t row = 0; row < sample_size; ++row) {
    const auto end = spread.cells.begin() + lists.ends[row];
    numbers != nullptr ? std::fill(first, end, numbers->cells[row]) : std::iota(first, end, 0);
    first = end;
  }
  summarise(spread);
  return spread;
}

bool map_items(const Arithmetic& operation, const Values& lists, const Values* numbers,
               Values& to) {
  if (numbers == nullptr && operation.needs == Arithmetic::Needs::divisor) return false;
  to.ends = lists.ends;
  return apply_arithmetic(operation, lists,
                          operation.is_binary() ? beside_each_item(lists, numbers) : lists, to);
}

/// `to` comes with a truth for each item of the lists, and is left with the items that had true.
void keep_marked_items(const Values& lists, Values& to) {
  std::uint32_t kept = 0;
  for (std::size_t row = 0, item = 0; row < sample_size; to.ends[row++] = kept) {
    for (; item < lists.ends[row]; ++item) {
      if (to.cells[item] != 0) to.cells[kept++] = lists.cells[item];
    }
  }
  to.cells.resize(kept);
}

bool apply_step(const ListStep& step, const Values& from, Values& to) {
  if (step.takes_a_number() && !is_small_natural(from)) return false;
  if (step.takes == ListStep::Takes::some_naturals) {
    if (from.least < 0) return false;
    to.undefined |= rows_with_no_item(from);
  }
  to.cells.clear();
  for (std::size_t row = 0; row < sample_size; ++row) {
    step.append(step.takes_a_number() ? Cells(&from.cells[row], 1) : from.list_at(row), to.cells);
    to.ends.push_back(to.cells.size());
  }
  return true;
}

void apply_fold(const ListFold& fold, const Values& lists, Values& to) {
  to.cells.resize(sample_size);
  bool has_failed = false;
  for (std::size_t row = 0; row < sample_size; ++row) {
    const Cells items = lists.list_at(row);
    const bool fails = fold.takes == ListFold::Takes::some_numbers && items.empty();
    to.cells[row] =
        fails ? 0 : std::clamp<std::int64_t>(fold.compute(items), -cell_limit, cell_limit);
    has_failed = has_failed || fails;
  }
  if (has_failed) to.undefined |= rows_with_no_item(lists);
}

void count_items(const Values& lists, const Values& sought, Values& to) {
  to.cells.resize(sample_size);
  for (std::size_t row = 0; row < sample_size; ++row) {
    const Cells items = lists.list_at(row);
    to.cells[row] = std::count(items.begin(), items.end(), sought.cells[row]);
  }
}

}  // namespace

bool evaluate_term(const Term& term, const Values& first, const Values* second, Values& to) {
  to.ends.clear();
  to.undefined = second != nullptr ? first.undefined | second->undefined : first.undefined;
  if (term.kind == Term::Kind::step) return apply_step(list_steps()[term.operation], first, to);
  if (term.kind == Term::Kind::fold) {
    apply_fold(list_folds()[term.operation], first, to);
    return true;
  }
  if (term.kind == Term::Kind::count) {
    count_items(first, *second, to);
    return true;
  }
  const Arithmetic& operation = arithmetic()[term.operation];
  if (operation.needs == Arithmetic::Needs::divisor && second != nullptr) {
    to.undefined |= rows_with_zero(*second);
  }
  if (term.kind == Term::Kind::arithmetic) return apply_arithmetic(operation, first, *second, to);
  if (!map_items(operation, first, second, to)) return false;
  if (term.kind == Term::Kind::filtering) keep_marked_items(first, to);
  return true;
}

Word summarise(Values& values) {
  Word hash = hash_of(values.undefined, 0);
  vectorised([&] {
    Cell least = cell_limit;
    Cell greatest = -cell_limit;
    // Each cell is mixed with a salt for its place, so the sums can be taken in any order, and so
    // in vectors.
    std::uint32_t low = 0;
    std::uint32_t high = 0;
    std::uint32_t salt = 0;
    const auto mix = [&](std::uint32_t number) {
      std::uint32_t mixed = (number + (salt += 0x9E3779B9U)) * 0x85EBCA6BU;
      mixed ^= mixed >> 15;
      low += mixed * mixed;
      high += mixed ^ (mixed << 7);
    };
    for (const Cell cell : values.cells) {
      least = std::min(least, cell);
      greatest = std::max(greatest, cell);
      mix(cell);
    }
    for (const std::uint32_t end : values.ends) mix(end);
    values.least = least;
    values.greatest = greatest;
    hash ^= Word{high} << 32 | low;
  });
  return hash;
}

std::uint32_t weighted_sum(const Values& numbers, std::span<const std::uint32_t> weights) {
  std::uint32_t sum = 0;
  vectorised([&] {
    std::uint32_t so_far = 0;
    for (std::size_t row = 0; row < sample_size; ++row) so_far += numbers.cells[row] * weights[row];
    sum = so_far;
  });
  return sum;
}

}  // namespace nimber::formula
