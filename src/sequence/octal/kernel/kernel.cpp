// Compiles the vector loops for each target, and picks one at run time. Only Highway's headers are
// used: loading its shared library takes longer than solving a small position.
#include "sequence/octal/kernel/kernel.hpp"

#include <bit>
#include <cstring>

#if !defined(NIMBER_UNUSED_TARGETS)
#define NIMBER_UNUSED_TARGETS 0
#endif
// The targets left out add nothing that is used, or have vectors of no fixed size.
#define HWY_DISABLED_TARGETS                                                            \
  (HWY_AVX3_DL | HWY_SSE4 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | \
   NIMBER_UNUSED_TARGETS)
#if !defined(__x86_64__)
#define HWY_COMPILE_ONLY_STATIC
#endif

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
#if HWY_TARGETS & HWY_AVX3
  if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
      __builtin_cpu_supports("avx512dq")) {
    kernels.push_back(N_AVX3::kernel);
  }
#endif
#if HWY_TARGETS & HWY_AVX2
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
      __builtin_cpu_supports("fma")) {
    kernels.push_back(N_AVX2::kernel);
  }
#endif
#if HWY_TARGETS & HWY_SSSE3
  if (__builtin_cpu_supports("ssse3")) kernels.push_back(N_SSSE3::kernel);
#endif
  if (kernels.empty()) kernels.push_back(HWY_STATIC_DISPATCH(kernel));
  if (kernels.back() == nullptr) kernels.pop_back();
  return kernels;
}

const Kernel* best_kernel() {
  const std::vector<const Kernel*> kernels = supported_kernels();
  return kernels.empty() ? nullptr : kernels.front();
}

}  // namespace nimber
#endif
