// Debian 12's Highway calibrates a timer whenever its library is loaded, for longer than many runs
// take. The engines need only these two functions of that library, so the program has its own.
#include <hwy/highway.h>

#include <cstdint>

#if HWY_ARCH_X86 && HWY_COMPILER_GCC_ACTUAL >= 1200 && HWY_MAJOR == 1 && HWY_MINOR == 0 && \
    HWY_PATCH <= 3

hwy::ChosenTarget& hwy::GetChosenTarget() {
  static ChosenTarget chosen;
  return chosen;
}

// Each target also needs all that the one before does.
std::int64_t hwy::SupportedTargets() {
#define HAS(feature) (__builtin_cpu_supports(feature) != 0)
  const bool sse4 = HAS("x86-64-v2") && HAS("pclmul") && HAS("aes");
  const bool avx2 = sse4 && HAS("x86-64-v3");
  const bool avx3 = avx2 && HAS("x86-64-v4");
  const bool avx3_dl = avx3 && HAS("avx512vnni") && HAS("vpclmulqdq") && HAS("avx512vbmi") &&
                       HAS("avx512vbmi2") && HAS("vaes") && HAS("avx512vpopcntdq") &&
                       HAS("avx512bitalg");
  return HWY_SCALAR | HWY_EMU128 | (sse4 ? HWY_SSE4 : 0) | (avx2 ? HWY_AVX2 : 0) |
         (avx3 ? HWY_AVX3 : 0) | (avx3_dl ? HWY_AVX3_DL : 0);
}

#endif
