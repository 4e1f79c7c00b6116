// The kinds of vector that a kernel is compiled for. A kernel's file includes this before Highway,
// and picks one at run time. Only Highway's headers are used: loading its shared library takes
// longer than solving a small position.
#pragma once

#include <vector>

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

/// Lists the copies of `name` that this processor can run, with the fastest first. Each target's
/// namespace must have a constant of that name.
#define NIMBER_SUPPORTED_COPIES(name)                                          \
  ::nimber::supported_among(&HWY_STATIC_DISPATCH(name), HWY_CHOOSE_AVX3(name), \
                            HWY_CHOOSE_AVX2(name), HWY_CHOOSE_SSSE3(name))

namespace nimber {

/// A copy is null if its target is not compiled. The `plain` one runs anywhere.
template <class Copy>
std::vector<Copy> supported_among(Copy plain, [[maybe_unused]] std::type_identity_t<Copy> avx512,
                                  [[maybe_unused]] std::type_identity_t<Copy> avx2,
                                  [[maybe_unused]] std::type_identity_t<Copy> ssse3) {
  std::vector<Copy> copies;
#if defined(__x86_64__)
  if (avx512 && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
      __builtin_cpu_supports("avx512dq")) {
    copies.push_back(avx512);
  }
  if (avx2 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
      __builtin_cpu_supports("fma")) {
    copies.push_back(avx2);
  }
  if (ssse3 && __builtin_cpu_supports("ssse3")) copies.push_back(ssse3);
#endif
  if (copies.empty()) copies.push_back(plain);
  return copies;
}

}  // namespace nimber
