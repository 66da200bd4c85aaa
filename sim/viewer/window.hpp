// A resizable window that shows a picture in its own proportions.
#pragma once

#include <SDL.h>

#include <memory>
#include <string>

#include "life/core/raster.hpp"
#include "viewer/overlay.hpp"

namespace life::sim {

// SDL's video must be running for as long as it lives.
class Window {
 public:
  // As large as `picture`, or as the desktop has room for.
  Window(Size picture, const std::string& title);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  void set_title(const std::string& title);
  void toggle_full_screen();
  // An empty picture leaves the window dark.
  void draw(const Picture& picture, Overlay& overlay);

 private:
  template <typename T>
  using Owned = std::unique_ptr<T, void (*)(T*)>;

  void draw_picture(const Picture& picture);
  void upload(const Picture& picture);

  Owned<SDL_Window> window_{nullptr, SDL_DestroyWindow};
  Owned<SDL_Renderer> renderer_{nullptr, SDL_DestroyRenderer};
  Owned<SDL_Texture> texture_{nullptr, SDL_DestroyTexture};
  Size texture_size_;
};

}  // namespace life::sim
