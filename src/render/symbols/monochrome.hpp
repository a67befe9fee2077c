#pragma once

#include "render/scene/scene.hpp"

namespace undercroft {

/// Turns colours into shades of a monochrome style's ink. In other styles it changes nothing.
class MonochromeFilter {
public:
    explicit MonochromeFilter(const Scene& scene);
    /// For the symbols of rooms and corridors, which a coloured style may draw with its pen too.
    static MonochromeFilter for_symbols(const Scene& scene);

    Colour fill(Colour colour) const { return toned(colour, false); }
    Colour line(Colour colour) const { return toned(colour, true); }
    /// The marks from this one on.
    void tone(Drawing& drawing, size_t first = 0) const;
    void tone(std::span<LegendEntry> entries) const;

private:
    Colour toned(Colour colour, bool as_line, MarkRole role = MarkRole::other) const;

    const MapStyle& style_;
    std::optional<InkShades> shades_;
    /// Some overlays tell locks apart by colour.
    bool keeps_key_colours_;
};

}  // namespace undercroft
