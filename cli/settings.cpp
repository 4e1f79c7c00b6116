// What the options' texts mean.
#include "arguments.hpp"
#include "core/file.hpp"
#include "core/meter.hpp"
#include "core/numerals.hpp"
#include "core/quantities.hpp"
#include "core/text.hpp"

namespace nimber::cli {

Natural option_number(std::string_view option, const std::string& text) {
  try {
    return parse_number(text);
  } catch (const Error& error) {
    refuse("{}: {}", option, error.what());
  }
}

Bindings Arguments::names() const {
  Bindings bindings;
  for (const std::string& let : lets) add_binding(bindings, let);
  return bindings;
}

Budget Arguments::budget(double seconds) const {
  Budget budget{.seconds = time_limit ? parse_seconds(*time_limit) : seconds};
  if (memory_limit) budget.bytes = parse_bytes(*memory_limit);
  if (threads) {
    const Natural count = option_number("--threads", *threads);
    if (count == 0 || count > 1024) {
      refuse("--threads cannot be {}: write a number from 1 to 1024", brief(count));
    }
    // Helpers wait by spinning, so more of them than cores would only slow each other.
    budget.threads = static_cast<unsigned>(std::min<Word>(clamp_to_word(count), Meter().threads()));
  }
  return budget;
}

std::string read_rule_file(const std::string& path) {
  // Room for the longest rule in any encoding, and enough more for a longer one to be refused.
  std::string text(4 * most_characters + 16, '\0');
  const std::size_t size = InputFile(path).read(text.data(), text.size());
  if (size == text.size()) {
    refuse("the rule in {} has more than 10,000 characters, which is the limit", quote(path));
  }
  text.resize(size);
  return text;
}

}  // namespace nimber::cli
