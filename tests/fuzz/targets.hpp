// What must hold for any bytes. libFuzzer looks for bytes that break it, and `make test` replays
// the corpus.
#pragma once

#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "life/files.hpp"

namespace life::test {

// Throws if the bytes show a fault. False if they are not for this target, or are refused.
using FuzzTarget = bool (*)(std::string_view bytes);

bool fuzz_rle(std::string_view bytes);
bool fuzz_plaintext(std::string_view bytes);
bool fuzz_life_text(std::string_view bytes);
bool fuzz_macrocell(std::string_view bytes);
bool fuzz_mem(std::string_view bytes);
// Our code round the libraries that unpack gzip, wide text and images.
bool fuzz_decoders(std::string_view bytes);
// The hardware loader, on chip and XL, beside the C++ reader.
bool fuzz_loader(std::string_view bytes);

inline const std::map<std::string, FuzzTarget> fuzz_targets{{"rle", fuzz_rle},
                                                            {"plaintext", fuzz_plaintext},
                                                            {"life_text", fuzz_life_text},
                                                            {"macrocell", fuzz_macrocell},
                                                            {"mem", fuzz_mem},
                                                            {"decoders", fuzz_decoders},
                                                            {"loader", fuzz_loader}};

// Nothing if the bytes need a library to decode them, or are no pattern at all.
[[nodiscard]] std::optional<Format> text_format_of(const PatternFile& file);

inline void require(bool holds, std::string_view claim) {
  if (!holds) throw std::logic_error("it is not true that " + std::string(claim));
}

}  // namespace life::test
