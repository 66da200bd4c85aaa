#include "viewer/overlay.hpp"

#include <SDL2_gfxPrimitives.h>

#include <algorithm>
#include <utility>

#include "output/text.hpp"

namespace life::sim {
namespace {

using namespace std::chrono_literals;

// Lengths are in dots of the font, which are a whole number of pixels.
constexpr int glyph = 8;
constexpr int line_pitch = 14;
constexpr int padding = 12;

constexpr Colour panel_colour = 0x141B2D;
constexpr Colour border_colour = 0x3A4668;
constexpr Colour text_colour = 0xDDE4F2;
constexpr Colour quiet_colour = 0x8794B3;
constexpr Colour accent_colour = 0x7CF0B4;
constexpr Colour error_colour = 0xFF8F80;

constexpr std::chrono::duration<float> fade_time = 300ms;

// Draws in dots for as long as it lives.
class Pen {
 public:
  Pen(SDL_Renderer* renderer, int dot, float opacity) : renderer_(renderer), opacity_(opacity) {
    SDL_RenderSetScale(renderer_, static_cast<float>(dot), static_cast<float>(dot));
    SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
  }
  ~Pen() { SDL_RenderSetScale(renderer_, 1, 1); }
  Pen(const Pen&) = delete;
  Pen& operator=(const Pen&) = delete;

  void fill(SDL_Rect area, Colour colour) const {
    const SDL_Color c = with_opacity(colour);
    SDL_SetRenderDrawColor(renderer_, c.r, c.g, c.b, c.a);
    SDL_RenderFillRect(renderer_, &area);
  }

  // The border leaves out its corner dots, which rounds it.
  void panel(SDL_Rect area, Colour border) const {
    const auto [x, y, w, h] = area;
    fill(area, panel_colour);
    for (const int row : {y - 1, y + h}) fill({x, row, w, 1}, border);
    for (const int column : {x - 1, x + w}) fill({column, y, 1, h}, border);
  }

  void text(int x, int y, std::string_view words, Colour colour) const {
    const SDL_Color c = with_opacity(colour);
    stringRGBA(renderer_, static_cast<Sint16>(x), static_cast<Sint16>(y),
               std::string(words).c_str(), c.r, c.g, c.b, c.a);
  }

 private:
  [[nodiscard]] SDL_Color with_opacity(Colour colour) const {
    return {static_cast<Uint8>(colour >> 16), static_cast<Uint8>(colour >> 8),
            static_cast<Uint8>(colour), static_cast<Uint8>(255 * opacity_)};
  }

  SDL_Renderer* renderer_;
  float opacity_;
};

std::chrono::milliseconds time_on_screen(Overlay::Tone tone) {
  if (tone == Overlay::Tone::brief) return 1500ms;
  if (tone == Overlay::Tone::notice) return 4s;
  return tone == Overlay::Tone::error ? 12s : 24h;
}

int width_of(std::string_view text) { return static_cast<int>(text.size()) * glyph; }

int dot_for(Size window) { return std::max(1, std::min(window.width / 600, window.height / 340)); }

// The font has no Unicode, so each other character becomes one question mark.
std::string in_ascii(std::string_view text) {
  std::string result;
  for (const unsigned char byte : printable(text)) {
    if (byte < 0x80) result += static_cast<char>(byte);
    if (byte >= 0xC0) result += '?';
  }
  return result;
}

std::vector<std::string_view> wrap(std::string_view text, std::size_t columns) {
  std::vector<std::string_view> lines;
  while (text.size() > columns) {
    const std::size_t space = text.rfind(' ', columns);
    const bool at_space = space != std::string_view::npos;
    lines.push_back(text.substr(0, at_space ? space : columns));
    text.remove_prefix(at_space ? space + 1 : columns);
  }
  lines.push_back(text);
  return lines;
}

}  // namespace

Overlay::Overlay(std::string heading, std::vector<HelpLine> help)
    : heading_(std::move(heading)), help_(std::move(help)) {}

void Overlay::say(std::string_view message, Tone tone) {
  message_ = in_ascii(message);
  tone_ = tone;
  message_end_ = Clock::now() + time_on_screen(tone);
}

float Overlay::opacity() const {
  return std::clamp((message_end_ - Clock::now()) / fade_time, 0.0F, 1.0F);
}

void Overlay::draw(SDL_Renderer* renderer) {
  Size window;
  SDL_GetRendererOutputSize(renderer, &window.width, &window.height);
  drawn_opacity_ = opacity();
  if (help_shown_) draw_help(renderer, window);
  if (drawn_opacity_ > 0) draw_message(renderer, window);
}

void Overlay::draw_message(SDL_Renderer* renderer, Size window) const {
  const int dot = dot_for(window);
  const int columns = std::clamp((window.width / dot - 4 * padding) / glyph, 1, 72);
  const std::vector<std::string_view> lines = wrap(message_, columns);
  int width = 0;
  for (const std::string_view line : lines) width = std::max(width, width_of(line) + 2 * padding);
  const int height = static_cast<int>(lines.size()) * line_pitch + glyph;
  const SDL_Rect area{(window.width / dot - width) / 2, window.height / dot - height - padding,
                      width, height};

  const Pen pen(renderer, dot, drawn_opacity_);
  pen.panel(area, tone_ == Tone::error ? error_colour : border_colour);
  int y = area.y + line_pitch / 2;
  for (const std::string_view line : lines) {
    pen.text(area.x + padding, y, line, tone_ == Tone::error ? error_colour : text_colour);
    y += line_pitch;
  }
}

void Overlay::draw_help(SDL_Renderer* renderer, Size window) const {
  int keys_width = 0;
  int meaning_width = 0;
  for (const HelpLine& line : help_) {
    keys_width = std::max(keys_width, width_of(line.keys));
    meaning_width = std::max(meaning_width, width_of(line.meaning));
  }
  constexpr std::string_view title = "LIFE";
  const int inner_width = std::max(keys_width + 2 * glyph + meaning_width,
                                   width_of(title) + 2 * glyph + width_of(heading_));
  const int width = inner_width + 2 * padding;
  const int height = (static_cast<int>(help_.size()) + 1) * line_pitch + 2 * padding + 4;
  const int dot = dot_for(window);
  const SDL_Rect area{(window.width / dot - width) / 2, (window.height / dot - height) / 2, width,
                      height};

  Pen(renderer, 1, 0.55F).fill({0, 0, window.width, window.height}, 0);
  const Pen pen(renderer, dot, 1);
  pen.panel(area, border_colour);
  const int left = area.x + padding;
  int y = area.y + padding;
  pen.text(left, y, title, accent_colour);
  pen.text(left + inner_width - width_of(heading_), y, heading_, quiet_colour);
  pen.fill({left, y + line_pitch, inner_width, 1}, border_colour);
  y += 10;
  for (const HelpLine& line : help_) {
    y += line_pitch;
    pen.text(left + keys_width - width_of(line.keys), y, line.keys, accent_colour);
    pen.text(left + keys_width + 2 * glyph, y, line.meaning, text_colour);
  }
}

}  // namespace life::sim
