// The pictures that the XL core has begun and may yet show: docs/spec/xl-core.md, "The picture".
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>

#include "picture/lit_map.hpp"

namespace life {

struct XlPicture {
  std::uint8_t number = 0;
  std::uint64_t generation = 0;
  std::uint64_t population = 0;
  Box live;
  std::shared_ptr<const LitMap> lit;
};

class FrameBuffers {
 public:
  // `revision` stays the same for as long as the cells and their generation do.
  void begin(const World& world, std::uint64_t revision, const View& view);
  // A seeding or a load has replaced the board.
  void drop_all();
  // Once a frame, before any begin(). Throws ProgressError unless the frame may show that.
  void show(std::optional<std::uint8_t> number, bool seeding_or_loading);

  // Modulo 256.
  [[nodiscard]] std::uint8_t begun() const { return begun_; }
  [[nodiscard]] const std::optional<XlPicture>& shown() const { return shown_; }

 private:
  [[noreturn]] void refuse_to_show(std::uint8_t number) const;

  std::deque<XlPicture> showable_;  // the oldest first
  std::optional<XlPicture> shown_;
  std::int64_t begun_ = 0;
  std::int64_t dropped_ = 0;
  std::uint64_t newest_revision_ = 0;  // of the board
};

}  // namespace life
