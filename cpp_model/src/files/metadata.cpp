#include "files/metadata.hpp"

#include <fmt/format.h>

#include "life/world.hpp"

namespace life {

Metadata read_metadata(std::string_view file) {
  Metadata metadata;
  std::optional<TextCursor> rule;
  for (TextCursor text(without_byte_order_mark(file)); text.skip_to_next_word();
       text.skip_to_line_end()) {
    if (!text.take('#')) continue;
    if (text.take('R') || text.take('r')) {
      text.skip_blanks();
      rule = text;
    } else if (text.take('N')) {
      text.skip_blanks();
      if (text.at_line_end()) rule.reset();  // with more on the line, it is a name as in RLE
    } else if (text.take("G ")) {
      text.skip_blanks();
      const std::optional<std::uint64_t> generation = take_generation(text);
      if (!generation) text.refuse_as_not(Cause::format, "a generation, as in #G 250");
      metadata.generation = *generation;
    }
  }
  if (rule) {
    metadata.rule = rule->rest_of_line();
    metadata.rule_place = rule->place();
  }
  return metadata;
}

std::optional<std::uint64_t> take_generation(TextCursor& text) {
  const TextCursor start = text;
  const std::optional<std::uint64_t> generation = text.take_number(max_generation + 1);
  if (generation > max_generation) {
    start.refuse(Cause::too_large, fmt::format("the last generation is {}", max_generation));
  }
  return generation;
}

}  // namespace life
