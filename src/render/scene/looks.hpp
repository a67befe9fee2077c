#pragma once

#include "render/scene/scene.hpp"

namespace undercroft {

Palette palette_of(Style style);

/// Whether the style has one ink and no other colour.
constexpr bool is_monochrome(Style style) {
    return style == Style::blue || style == Style::plain;
}

/// On a plan, in cells.
constexpr double wall_width(const ViewSettings& view) {
    return view.wall_weight / (view.style == Style::plain ? 200.0 : 100.0);
}

/// Clear paper is not, since it is mostly laid on white.
bool is_dark(Colour paper);

/// A colour that can be read straight on the drawing's paper.
inline Colour lettering_on(const Drawing& drawing, const Palette& palette) {
    return is_dark(drawing.paper) ? palette.floor : palette.ink;
}

/// Turns colours into shades of a monochrome style's ink. In other styles it changes nothing.
class MonochromeFilter {
public:
    explicit MonochromeFilter(const Scene& scene);

    Colour fill(Colour colour) const { return toned(colour, false); }
    Colour line(Colour colour) const { return toned(colour, true); }
    /// The marks or entries from this one on.
    void tone(Drawing& drawing, size_t first = 0) const;
    void tone(Legend& legend, size_t first = 0) const;

private:
    Colour toned(Colour colour, bool as_line) const;

    Style style_;
    Palette palette_;
    /// Some overlays tell locks apart by colour.
    bool keeps_key_colours_;
};

/// Draws a drawing's marks again in another frame.
void redraw(const Drawing& drawing, const Canvas& canvas);

}  // namespace undercroft
