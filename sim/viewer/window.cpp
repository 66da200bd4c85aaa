#include "viewer/window.hpp"

#include <SDL2_gfxPrimitives.h>

#include <algorithm>
#include <stdexcept>

#include "viewer/shrink.hpp"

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

Size opening_size(Size picture) {
  SDL_Rect desktop{0, 0, picture.width, picture.height};
  SDL_GetDisplayUsableBounds(0, &desktop);
  if (picture.width <= desktop.w && picture.height + title_bar_room <= desktop.h) return picture;
  return fit(picture, {desktop.w * 7 / 8, desktop.h * 7 / 8});
}

}  // namespace

Window::Window(Size picture, const std::string& title) {
  const Size size = opening_size(picture);
  window_.reset(checked(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED,
                                         SDL_WINDOWPOS_CENTERED, size.width, size.height,
                                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI)));
  SDL_SetWindowMinimumSize(window_.get(), smallest_window.width, smallest_window.height);
  renderer_.reset(checked(SDL_CreateRenderer(window_.get(), -1, 0)));
}

// SDL2_gfx keeps its glyphs as textures of our renderer. Choosing the font again frees them.
Window::~Window() { gfxPrimitivesSetFont(nullptr, 0, 0); }

void Window::set_title(const std::string& title) {
  if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::toggle_full_screen() {
  const bool full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
  SDL_SetWindowFullscreen(window_.get(), full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
  SDL_ShowCursor(full ? SDL_ENABLE : SDL_DISABLE);
}

void Window::draw(const Picture& picture, Overlay& overlay) {
  SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, SDL_ALPHA_OPAQUE);
  SDL_RenderClear(renderer_.get());
  if (!picture.pixels.empty()) draw_picture(picture);
  overlay.draw(renderer_.get());
  SDL_RenderPresent(renderer_.get());
}

void Window::draw_picture(const Picture& picture) {
  Size room;
  SDL_GetRendererOutputSize(renderer_.get(), &room.width, &room.height);
  const Size shown = fit(picture.size, room);
  if (shown.width < picture.size.width) {
    upload(shrink(picture, shown));
  } else {
    upload(picture);
  }
  // Whole multiples stay sharp. Between them, smoothing keeps all cells the same size.
  const bool whole = shown.width % texture_size_.width == 0;
  SDL_SetTextureScaleMode(texture_.get(), whole ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
  const SDL_Rect area{(room.width - shown.width) / 2, (room.height - shown.height) / 2, shown.width,
                      shown.height};
  SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, &area);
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
