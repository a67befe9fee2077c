#pragma once

#include "render/scene/scene.hpp"

namespace undercroft {

/// Turns colours into shades of a monochrome style's ink. In other styles it changes nothing.
class MonochromeFilter {
public:
    explicit MonochromeFilter(const Scene& scene);

    Colour fill(Colour colour) const { return toned(colour, false); }
    Colour line(Colour colour) const { return toned(colour, true); }
    /// The marks from this one on.
    void tone(Drawing& drawing, size_t first = 0) const;
    void tone(std::span<LegendEntry> entries) const;

private:
    Colour toned(Colour colour, bool as_line, MarkRole role = MarkRole::other) const;

    const MapStyle& style_;
    /// Some overlays tell locks apart by colour.
    bool keeps_key_colours_;
};

}  // namespace undercroft
