#include "core/frame_buffers.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "life/core/xl.hpp"

namespace life {
namespace {

constexpr std::size_t picture_numbers = 256;

[[noreturn]] void break_picture_rule(const std::string& detail) {
  throw ProgressError("docs/spec/xl-core.md, \"The picture\": " + detail);
}

}  // namespace

// A paused core may make the same picture in every frame, which must cost nothing.
void FrameBuffers::begin(const World& world, std::uint64_t revision, const View& view) {
  const bool same_cells = !showable_.empty() && newest_revision_ == revision;
  XlPicture picture =
      same_cells
          ? showable_.back()
          : XlPicture{0, world.generation, world.board.population(), world.board.live_box(), {}};
  picture.number = begun();
  if (!same_cells || picture.lit->view() != view || picture.lit->edges() != world.edges) {
    picture.lit = std::make_shared<LitMap>(world, view);
  }

  if (showable_.size() == picture_numbers) showable_.pop_front();
  showable_.push_back(std::move(picture));
  newest_revision_ = revision;
  ++begun_;
}

void FrameBuffers::drop_all() {
  showable_.clear();
  dropped_ = begun_;
}

void FrameBuffers::show(std::optional<std::uint8_t> number, bool seeding_or_loading) {
  if (!number) {
    if (shown_ && !seeding_or_loading) {
      break_picture_rule(fmt::format(
          "no picture follows picture {}, though no seeding or load is under way", shown_->number));
    }
    shown_.reset();
    return;
  }
  if (seeding_or_loading) {
    break_picture_rule(fmt::format("picture {} is shown during a seeding or a load", *number));
  }
  const auto found = std::ranges::find(showable_, *number, &XlPicture::number);
  if (found == showable_.end()) refuse_to_show(*number);
  shown_ = *found;
  showable_.erase(showable_.begin(), found);
}

void FrameBuffers::refuse_to_show(std::uint8_t number) const {
  const std::int64_t nearest = begun_ + static_cast<std::int8_t>(number - begun());
  const char* reason = "it is older than the one shown before";
  if (nearest < dropped_) reason = "it is from before a seeding or a load replaced the board";
  if (nearest < 0 || nearest >= begun_) reason = "it was not begun in an earlier frame";
  break_picture_rule(fmt::format("picture {} is shown, but {}", number, reason));
}

}  // namespace life
