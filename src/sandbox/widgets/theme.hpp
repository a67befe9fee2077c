#pragma once

#include <imgui.h>
#include <imgui_stdlib.h>

#include <utility>

#include "render/marks/drawing.hpp"
#include "sandbox/gl/imgui_version.hpp"

namespace undercroft::sandbox {

namespace theme {

inline constexpr Colour ground = rgb(0x17181c);
inline constexpr Colour pane = rgb(0x212328);
inline constexpr Colour raised = rgb(0x2a2d34);
inline constexpr Colour control = rgb(0x33363f);
inline constexpr Colour hover = rgb(0x424652);
inline constexpr Colour text = rgb(0xe9e6df);
inline constexpr Colour dim = rgb(0x9d9fa8);
inline constexpr Colour accent = rgb(0xe6a84c);
inline constexpr Colour good = rgb(0x7fc98c);
inline constexpr Colour bad = rgb(0xf2857a);
/// Over the map and the graph, which may be light or dark.
inline constexpr Colour selection = rgb(0xe8890c);
inline constexpr Colour pointed_at = rgb(0x2f8fe0);

}  // namespace theme

/// Fork Awesome's code for each. A tool may name others for itself, as Icon{0xf023}.
enum class Icon : char32_t {
    none = 0,
    pictures = 0xf009,
    zoom_in = 0xf00e,
    zoom_out = 0xf010,
    check = 0xf00c,
    close = 0xf00d,
    home = 0xf015,
    file = 0xf016,
    download = 0xf019,
    pencil = 0xf040,
    play = 0xf04b,
    pause = 0xf04c,
    previous = 0xf053,
    next = 0xf054,
    up = 0xf062,
    plus = 0xf067,
    eye = 0xf06e,
    eye_shut = 0xf070,
    warning = 0xf071,
    shuffle = 0xf074,
    folder = 0xf07b,
    fit = 0xf0b2,
    undo = 0xf0e2,
    graph = 0xf0e8,
    film = 0xf008,
    trash = 0xf1f8,
    walker = 0xf21d,
};

/// The icon as text, or a plain stand-in if its font is missing.
std::string glyph(Icon icon);

/// Loads the fonts and sets every size for this scale. Call it between frames.
void apply_theme(double scale);

/// A length at the current scale, in whole pixels.
float px(double length);

enum class Font : uint8_t { body, strong, heading, fixed_width };
ImFont* font(Font which);

constexpr ImU32 packed(Colour colour) {
    return IM_COL32(colour.red, colour.green, colour.blue, colour.alpha);
}

inline ImVec2 to_imgui(Vec place) {
    return {static_cast<float>(place.x), static_cast<float>(place.y)};
}

inline Vec vec(ImVec2 place) {
    return {place.x, place.y};
}

using undercroft::vec;

}  // namespace undercroft::sandbox
