#include "write/quotient.hpp"

#include "core/text.hpp"
#include "write/columns.hpp"

namespace nimber {

std::string quotient_text(const QuotientReport& quotient) {
  const bool is_proved = quotient.period.status == PeriodReport::Status::proved;
  const Word start = clamp_to_word(quotient.period.preperiod);
  const Word period = clamp_to_word(quotient.period.period);
  const Word last = is_proved ? start + period - 1 : std::max<Word>(quotient.heaps.size(), 1) - 1;
  std::string text = wrapped(
      is_proved
          ? fmt::format("Proved: the misère quotient has order {}, and period {} from heap {}.",
                        quotient.order, period, start)
          : fmt::format("Unknown: no period is proved. The misère quotient of the heaps up to "
                        "{} has order {}.",
                        last, quotient.order));
  text += wrapped(fmt::format("Q = <{} | {}>", join(quotient.generators, ", "),
                              join(quotient.relations, ", ")));
  text += wrapped(fmt::format("P = {{{}}}", join(quotient.lost, ", ")));
  const Word width = period >= 5 && period <= 14 ? period : 10;
  std::vector<std::vector<std::string>> rows{{"heap"}};
  for (Word column = 1; column <= width; ++column) rows[0].push_back(std::to_string(column));
  for (Word heap = 1; heap <= last; ++heap) {
    if ((heap - 1) % width == 0) rows.push_back({fmt::format("{}+", heap - 1)});
    rows.back().push_back(quotient.heaps.at(heap));
  }
  return text + columns_text(rows, "");
}

}  // namespace nimber
