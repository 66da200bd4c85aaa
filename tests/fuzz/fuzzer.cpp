// libFuzzer's way in. LIFE_FUZZ_TARGET names the target.
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "fuzz/targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const name = std::getenv("LIFE_FUZZ_TARGET");
  static const auto target = life::test::fuzz_targets.at(name != nullptr ? name : "rle");
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}
