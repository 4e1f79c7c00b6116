// The entry for libFuzzer. The variable NIMBER_TARGET names the parser.
#include <cstdint>
#include <cstdlib>

#include "fuzz/targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  static const char* const target = std::getenv("NIMBER_TARGET");
  nimber::fuzz::run(target != nullptr ? target : "position",
                    {reinterpret_cast<const char*>(bytes), size});
  return 0;
}
