// A resizable window that shows a picture in its own proportions.
#pragma once

#include <SDL.h>

#include <memory>
#include <string>

#include "life/core/raster.hpp"
#include "life/core/settings.hpp"
#include "viewer/shrink.hpp"

namespace life::sim {

// SDL's video must be running for as long as it lives.
class Window {
 public:
  // The largest whole multiple of `picture` that the desktop has room for, or else less than it.
  Window(Size picture, const std::string& title);

  void set_title(const std::string& title);
  void toggle_full_screen();
  // Says whether the display's driver could do it.
  [[nodiscard]] bool set_vsync(bool on);
  // `cells` says how live cells stand out, so that a small window can keep them.
  void draw(const Picture& picture, Zoom zoom, Keep cells);

  // The picture's pixel at a place in the window, as mouse events give it. It may lie outside.
  [[nodiscard]] Point pixel_at(int x, int y) const;

 private:
  template <typename T>
  using Owned = std::unique_ptr<T, void (*)(T*)>;

  // In the renderer's pixels, of which a dense display has several to a place in the window.
  [[nodiscard]] Size room() const;
  [[nodiscard]] SDL_Rect picture_area() const;
  void upload(const Picture& picture);

  Size picture_;
  Owned<SDL_Window> window_{nullptr, SDL_DestroyWindow};
  Owned<SDL_Renderer> renderer_{nullptr, SDL_DestroyRenderer};
  Owned<SDL_Texture> texture_{nullptr, SDL_DestroyTexture};
  Size texture_size_;
};

}  // namespace life::sim
