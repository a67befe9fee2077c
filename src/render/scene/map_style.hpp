#pragma once

#include <optional>
#include <string_view>
#include "render/marks/palette.hpp"

namespace undercroft {

class LevelGeometry;
struct Legend;
struct Scene;
struct WorldScene;

/// A map seen from so far that only floor and rock can be told apart.
struct DistantColours {
    Colour room;
    Colour corridor;
    Colour wall;
};

/// How a style with one ink shows other colours.
struct InkShades {
    /// How much ink, from 0 to 1, fills an area in place of a colour this dark.
    double (*share_for)(double darkness) = nullptr;
    Colour (*shade)(const Palette&, double share) = nullptr;
};

/// One choice of `view.style`. Nothing asks which style is on: whatever differs between styles is a field here.
struct MapStyle {
    std::string_view name;
    Palette palette;
    DistantColours from_afar;
    /// What the window lights a room with under the pointer, if its usual blue would be lost.
    std::optional<Colour> highlight;

    /// Rooms and corridors from above. Each of these lists its symbols in the legend, even if no cell is visible.
    void (*draw_top_down)(Drawing&, const Scene&, Legend&) = nullptr;
    /// The same from a corner, with the floor overlays' marks among its own. Null if the style has no such view.
    void (*draw_isometric)(Drawing&, const Scene&, Legend&, std::vector<Mark> overlay_marks) = nullptr;
    /// A world of regions: a building cut open, or open country.
    void (*draw_side_view)(Drawing&, const WorldScene&, Legend&) = nullptr;
    void (*draw_terrain)(Drawing&, const WorldScene&, Legend&) = nullptr;
    /// Floods, streams and chasms in open country, if they are not drawn with the pen.
    void (*draw_land_terrain)(Drawing&, const Scene&, const LevelGeometry&) = nullptr;
    /// Draws the locks and keys again, over an overlay that has tinted them.
    void (*redraw_symbols)(Drawing&, const Scene&) = nullptr;

    /// Set if it has one ink and no other colour. Such a style has no shadows or debris, and leaves rock unhatched.
    std::optional<InkShades> monochrome;
    /// Set if it has colours, but draws the objects, keys and badges of rooms and corridors with its pen alone.
    std::optional<InkShades> pen_symbols;
    /// Walls, faces and water are drawn thin or left unfilled, to spare a printer's ink.
    bool outlines_only = false;
    /// It is made of raster layers: it needs pixels even in a vector file, and its rock fades into the paper.
    bool textured = false;
    bool torchlit = false;
    /// In a picture whose size is left automatic.
    int pixels_per_cell = 32;
};

}  // namespace undercroft
