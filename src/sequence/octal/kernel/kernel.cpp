// Compiles the vector loops for each target, and picks one at run time.
#include "sequence/octal/kernel/kernel.hpp"

#include <bit>
#include <cstring>

#include "core/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sequence/octal/kernel/kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nimber::HWY_NAMESPACE {
#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128
constexpr const Kernel* kernel = nullptr;  // without real vectors, one heap at a time is faster
#else
namespace hn = hwy::HWY_NAMESPACE;
using Bytes = hn::CappedTag<std::uint8_t, group_heaps>;
using Vector = hn::Vec<Bytes>;
constexpr std::size_t lanes = hn::MaxLanes(Bytes{});
using Wide = hn::CappedTag<std::uint8_t, vector_slack>;
constexpr std::size_t wide_lanes = hn::MaxLanes(Wide{});

/// An index is below 16, or has its top bit set and gives 0.
template <class V>
HWY_INLINE V look_up(V table, V indices) {
#if HWY_TARGET == HWY_WASM
  return V{wasm_i8x16_swizzle(table.raw, indices.raw)};  // Highway 1.0 does it a byte at a time
#else
  return hn::TableLookupBytesOr0(table, indices);
#endif
}

/// As ValueArray::visit, for the two widths that the kernel is used on.
#define NIMBER_FOR_WIDTH(array, function, ...)                                          \
  ((array).width == 1 ? function(static_cast<std::uint8_t*>((array).data), __VA_ARGS__) \
                      : function(static_cast<std::uint16_t*>((array).data), __VA_ARGS__))

#include "sequence/octal/kernel/mark-inl.hpp"
#include "sequence/octal/kernel/search-inl.hpp"
#include "sequence/octal/kernel/settle-inl.hpp"

constexpr Kernel functions{HWY_TARGET == HWY_AVX3    ? "AVX-512"
                           : HWY_TARGET == HWY_AVX2  ? "AVX2"
                           : HWY_TARGET == HWY_SSSE3 ? "SSSE3"
                                                     : "128-bit SIMD",
                           fill_cells,
                           mark,
                           mark_one,
                           add_shifts,
                           settle,
                           slice,
                           find_equal,
                           find_greater,
                           cover,
                           list_bits,
                           sift,
                           has_split,
                           mark_splits,
                           find_wanted};
constexpr const Kernel* kernel = &functions;
#endif
}  // namespace nimber::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nimber {

std::vector<const Kernel*> supported_kernels() {
  std::vector<const Kernel*> kernels;
  for (const Kernel* const* copy : NIMBER_SUPPORTED_COPIES(kernel)) {
    if (*copy != nullptr) kernels.push_back(*copy);
  }
  return kernels;
}

const Kernel* best_kernel() {
  const std::vector<const Kernel*> kernels = supported_kernels();
  return kernels.empty() ? nullptr : kernels.front();
}

}  // namespace nimber
#endif
