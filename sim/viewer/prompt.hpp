// One line of text that the user edits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace life::sim {

// The text is UTF-8, and the caret moves by whole characters.
class Prompt {
 public:
  enum class Edit : std::uint8_t { left, right, start, end, erase_left, erase_right, erase_all };

  explicit Prompt(std::string_view text) { insert(text); }

  // Takes the first line of `text`, as far as there is room.
  void insert(std::string_view text);
  void edit(Edit edit);

  [[nodiscard]] std::string text() const { return before_ + after_; }
  [[nodiscard]] const std::string& before_caret() const { return before_; }
  [[nodiscard]] const std::string& after_caret() const { return after_; }

 private:
  void put_caret_at(std::size_t byte);

  std::string before_;
  std::string after_;
};

}  // namespace life::sim
