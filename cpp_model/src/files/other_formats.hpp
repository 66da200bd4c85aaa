// Recognises files that cannot be read, so that a refusal can say what they are.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace life {

// Each gives the detail for a `format` refusal, or nothing if it does not know the format.

// From the first bytes of a file.
[[nodiscard]] std::optional<std::string> describe_binary_format(std::string_view file);
// From the line at which an RLE header or cells should have started.
[[nodiscard]] std::optional<std::string> describe_text_format(std::string_view line);

}  // namespace life
