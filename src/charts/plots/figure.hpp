#pragma once

#include "render/marks/drawing.hpp"

// The lab's pictures. A unit of their pages is one pixel of the window at its usual scale.
namespace undercroft::plots {

struct ChartColours {
    Colour paper;
    /// Behind a plot's data.
    Colour field;
    Colour rule;
    Colour text;
    Colour faint;
    Colour data;
    Colour frozen;
    /// The open map.
    Colour mark;
    /// From few to many.
    std::array<Colour, 4> ramp;
};

inline constexpr ChartColours screen_colours{
    rgb(0x212328), rgb(0x1a1b20), rgb(0x33363f),
    rgb(0xe9e6df), rgb(0x9d9fa8), rgb(0xe6a84c),
    rgb(0x5ab4f0), rgb(0xffffff), {rgb(0x4d3a48), rgb(0x9c4f4a), rgb(0xe08c3e), rgb(0xfde29a)}};

inline constexpr ChartColours paper_colours{
    rgb(0xffffff), rgb(0xf8f6f1), rgb(0xdedad0),
    rgb(0x211e20), rgb(0x6b665f), rgb(0xdd9432),
    rgb(0x0072b2), rgb(0x211e20), {rgb(0xf8e0ad), rgb(0xeba44a), rgb(0xc8562f), rgb(0x7d2a3c)}};

/// Draws itself into any box. It is called on another thread, so it must own what it reads.
using PlotDrawer = std::function<void(Drawing&, Rect box, const ChartColours&)>;

/// The figure alone, as the window shows it.
Drawing on_screen(const PlotDrawer& figure, Point size);
/// The figure on white, under a title and a line that says what was measured.
Drawing on_paper(const PlotDrawer& figure, Point size, const std::string& title, const std::string& subtitle);

inline constexpr double small_text_size = 10.5;
inline constexpr double large_text_size = 12;

/// In the plots' face, and smaller or cut short if it would be wider than this.
void draw_text(Drawing& drawing, Text text, double widest = 1e9);
double label_width(const std::string& words, double size);

}  // namespace undercroft::plots
