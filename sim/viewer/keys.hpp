// The keyboard. The core's keys are those of settings.toml.
#pragma once

#include <SDL.h>

#include <cstdint>
#include <optional>
#include <string_view>

#include "life/core/buttons.hpp"
#include "viewer/prompt.hpp"

namespace life::sim {

// What the viewer does by itself.
enum class Action : std::uint8_t {
  undo,
  redo,
  return_to_loaded,
  return_to_edited,
  step_back,
  leap_back,
  prompt,
  select_all,
  cut,
  copy,
  paste,
  open_pasted,
  save,
  save_as,
  engine,
  screenshot,
  full_screen,
  vsync,
  escape,
};

inline constexpr std::uint64_t generations_in_leap = 100;

// The key with the symbol that it stands for on the user's layout, which the other functions go by.
// `typed` is the text that the press gave, if any.
[[nodiscard]] SDL_Keysym as_meant(SDL_Keysym key, std::string_view typed);

[[nodiscard]] std::optional<Button> button_of(const SDL_Keysym& key);
[[nodiscard]] std::optional<Action> action_of(const SDL_Keysym& key);
[[nodiscard]] std::optional<Prompt::Edit> prompt_edit_of(const SDL_Keysym& key);

}  // namespace life::sim
