// SDL's video, for as long as it lives.
#pragma once

namespace life::sim {

class Display {
 public:
  Display();
  ~Display();
  Display(const Display&) = delete;
  Display& operator=(const Display&) = delete;

  // Whether anybody could see a window.
  [[nodiscard]] bool is_visible() const { return visible_; }

 private:
  bool visible_ = false;
};

}  // namespace life::sim
