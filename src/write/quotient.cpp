#include "write/quotient.hpp"

#include "core/text.hpp"
#include "explain/misere.hpp"
#include "write/columns.hpp"

namespace nimber {

std::string quotient_text(const MisereQuotient& quotient) {
  const Presentation shown(quotient.monoid());
  const auto& repeat = quotient.repeat();
  const Word last =
      repeat ? repeat->start + repeat->length - 1 : std::max<Word>(quotient.heaps(), 1) - 1;
  std::string text = wrapped(
      repeat ? fmt::format("Proved: the misère quotient has order {}, and period {} from heap {}.",
                           shown.names.size(), repeat->length, repeat->start)
             : fmt::format("Unknown: no period is proved. The misère quotient of the heaps up to "
                           "{} has order {}.",
                           last, shown.names.size()));
  text += wrapped(
      fmt::format("Q = <{} | {}>", join(shown.generators, ", "), join(shown.relations, ", ")));
  text += wrapped(fmt::format("P = {{{}}}", join(shown.lost, ", ")));
  const Word width = repeat && repeat->length >= 5 && repeat->length <= 14 ? repeat->length : 10;
  std::vector<std::vector<std::string>> rows{{"heap"}};
  for (Word column = 1; column <= width; ++column) rows[0].push_back(std::to_string(column));
  for (Word heap = 1; heap <= last; ++heap) {
    if ((heap - 1) % width == 0) rows.push_back({fmt::format("{}+", heap - 1)});
    rows.back().push_back(shown.names[quotient.element(heap)]);
  }
  return text + columns_text(rows, "");
}

}  // namespace nimber
