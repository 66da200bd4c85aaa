#include "viewer/window.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace life::sim {
namespace {

constexpr Size smallest_window{480, 270};
constexpr int title_bar_room = 48;

template <typename T>
T* checked(T* made) {
  if (made == nullptr) throw std::runtime_error(std::string("the window: ") + SDL_GetError());
  return made;
}

// The largest size within `room` that has the proportions of `picture`.
Size fit(Size picture, Size room) {
  const int width = std::min(room.width, room.height * picture.width / picture.height);
  const int height = std::min(room.height, room.width * picture.height / picture.width);
  return {std::max(width, 1), std::max(height, 1)};
}

int times_within(Size picture, Size room) {
  return std::min(room.width / picture.width, room.height / picture.height);
}

Size magnified(Size picture, int times) { return {picture.width * times, picture.height * times}; }

Size opening_size(Size picture) {
  SDL_Rect desktop{0, 0, picture.width, picture.height};
  SDL_GetDisplayUsableBounds(0, &desktop);
  const int times = times_within(picture, {desktop.w, desktop.h - title_bar_room});
  if (times >= 1) return magnified(picture, times);
  return fit(picture, {desktop.w * 7 / 8, desktop.h * 7 / 8});
}

}  // namespace

Window::Window(Size picture, const std::string& title) : picture_(picture) {
  const Size size = opening_size(picture);
  window_.reset(checked(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED,
                                         SDL_WINDOWPOS_CENTERED, size.width, size.height,
                                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI)));
  SDL_SetWindowMinimumSize(window_.get(), smallest_window.width, smallest_window.height);
  renderer_.reset(checked(SDL_CreateRenderer(window_.get(), -1, 0)));
}

void Window::set_title(const std::string& title) {
  if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::toggle_full_screen() {
  const bool full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
  SDL_SetWindowFullscreen(window_.get(), full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
  SDL_ShowCursor(full ? SDL_ENABLE : SDL_DISABLE);
}

bool Window::set_vsync(bool on) { return SDL_RenderSetVSync(renderer_.get(), on ? 1 : 0) == 0; }

void Window::draw(const Picture& picture, Zoom zoom, Keep cells) {
  const SDL_Rect area = picture_area();
  // Smoothing is kinder to text, but it skips pixels below half size and dims the smallest cells.
  const bool cells_are_small = zoom.cell_pixels() * area.w < 2 * picture_.width;
  if (area.w < picture_.width && (cells_are_small || 2 * area.w < picture_.width)) {
    upload(shrink(picture, {area.w, area.h}, cells));
  } else {
    upload(picture);
  }
  // Whole multiples stay sharp. Between them, smoothing keeps all cells the same size.
  const bool whole = area.w % texture_size_.width == 0;
  SDL_SetTextureScaleMode(texture_.get(), whole ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);

  SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, SDL_ALPHA_OPAQUE);
  SDL_RenderClear(renderer_.get());
  SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, &area);
  SDL_RenderPresent(renderer_.get());
}

Point Window::pixel_at(int x, int y) const {
  Size window;
  SDL_GetWindowSize(window_.get(), &window.width, &window.height);
  const double density = static_cast<double>(room().width) / window.width;
  const auto pixel = [&](int place, int area_start, int area_side, int picture_side) {
    const double in_area = (place + 0.5) * density - area_start;
    return static_cast<std::int64_t>(std::floor(in_area * picture_side / area_side));
  };
  const SDL_Rect area = picture_area();
  return {pixel(x, area.x, area.w, picture_.width), pixel(y, area.y, area.h, picture_.height)};
}

Size Window::room() const {
  Size size;
  SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
  return size;
}

SDL_Rect Window::picture_area() const {
  const Size whole = room();
  // Smoothing blurs large pixels, so from twice its size the picture grows only in whole steps.
  const int times = times_within(picture_, whole);
  const Size shown = times >= 2 ? magnified(picture_, times) : fit(picture_, whole);
  return {(whole.width - shown.width) / 2, (whole.height - shown.height) / 2, shown.width,
          shown.height};
}

void Window::upload(const Picture& picture) {
  if (picture.size != texture_size_) {
    texture_size_ = picture.size;
    texture_.reset(checked(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_STREAMING, picture.size.width,
                                             picture.size.height)));
  }
  SDL_UpdateTexture(texture_.get(), nullptr, picture.pixels.data(),
                    picture.size.width * static_cast<int>(sizeof(Colour)));
}

}  // namespace life::sim
