#include "core/buffer.hpp"

#include <sys/mman.h>

namespace nimber {

void prefer_large_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#if defined(__linux__)
  // The whole mapping gets the hint, since one in pieces could no longer be remapped.
  const std::size_t into_page = reinterpret_cast<std::uintptr_t>(block) % 4096;
  if (bytes >= 1 << 22) {
    madvise(static_cast<char*>(block) - into_page, bytes + into_page + 16, MADV_HUGEPAGE);
  }
#endif
}

}  // namespace nimber
