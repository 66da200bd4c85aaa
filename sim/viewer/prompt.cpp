#include "viewer/prompt.hpp"

#include <algorithm>

namespace life::sim {
namespace {

constexpr std::size_t most_bytes = 4096;  // as long as a path can be

bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) != 0x80; }

std::size_t first_character_end(const std::string& text) {
  if (text.empty()) return 0;
  return std::find_if(text.begin() + 1, text.end(), starts_character) - text.begin();
}

std::size_t last_character_start(const std::string& text) {
  const auto found = std::find_if(text.rbegin(), text.rend(), starts_character);
  return found == text.rend() ? 0 : text.rend() - found - 1;
}

}  // namespace

void Prompt::insert(std::string_view text) {
  const std::size_t room = most_bytes - before_.size() - after_.size();
  before_ += text.substr(0, std::min(room, text.find_first_of("\r\n")));
}

void Prompt::edit(Edit edit) {
  switch (edit) {
    case Edit::left:
      put_caret_at(last_character_start(before_));
      break;
    case Edit::right:
      put_caret_at(before_.size() + first_character_end(after_));
      break;
    case Edit::start:
      put_caret_at(0);
      break;
    case Edit::end:
      put_caret_at(before_.size() + after_.size());
      break;
    case Edit::erase_left:
      before_.erase(last_character_start(before_));
      break;
    case Edit::erase_right:
      after_.erase(0, first_character_end(after_));
      break;
    case Edit::erase_all:
      before_.clear();
      after_.clear();
      break;
  }
}

void Prompt::put_caret_at(std::size_t byte) {
  const std::string whole = text();
  before_ = whole.substr(0, byte);
  after_ = whole.substr(byte);
}

}  // namespace life::sim
