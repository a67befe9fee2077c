#pragma once

#include "render/scene/scene.hpp"

namespace undercroft::symbols {

/// Every opening, flight of stairs and feature of the level. None in an isometric scene, where they stand up.
void draw_symbols(Drawing& drawing, const Scene& scene);

/// How a style shows each thing in the legend, within 1 of the origin.
struct LegendSymbols {
    void (*opening)(const Canvas&, const Scene&, const Opening&);
    void (*stairs)(const Canvas&, const Scene&, const StairsEnd&);
    void (*feature)(const Canvas&, const Scene&, const Feature&);
    bool lists_doorways = false;
};

/// An entry for each kind of thing on the level. The scene must outlive the legend.
void add_symbols_to_legend(const Scene& scene, Legend& legend, const LegendSymbols& symbols);
/// What each numbered lock is, unless there are too many to list.
void add_locks_to_legend(const Scene& scene, Legend& legend);

/// "Small lock", "Boss door"
std::string lock_caption(const Dungeon& dungeon, const Opening& lock);

/// The frames that draw_opening and draw_stairs take, on the page.
Canvas frame_of(Drawing& drawing, const Level& level, const Opening& opening);
Canvas frame_of(Drawing& drawing, const Level& level, const StairsEnd& end);
/// The frame and the `half` that draw_feature takes, for a feature on its own cells.
Canvas frame_of(Drawing& drawing, const Feature& feature);
Vec half_size_of(const Feature& feature);

/// On a plan, in cells.
inline double wall_width(const Scene& scene) {
    return scene.view.wall_weight / (scene.style.outlines_only ? 200.0 : 100.0);
}

/// A mat that lies on the table has no star for the entrance, as a map that players hold in their hands has.
inline bool is_drawn(const Scene& scene, const Feature& feature) {
    return !feature.is(ObjectRole::entrance) || scene.view.audience == Audience::gm ||
           (has_margins(scene.view) && !scene.style.torchlit);
}

Side facing_of(const Feature& feature);
/// In the frames below the origin is the symbol's middle, and `half` is half its size.

/// The wall runs along x. The bar of a barred door lies towards -y.
void draw_opening(const Canvas& canvas, const Palette& palette, const Opening& opening, double half, double wall);
/// One walks on to them towards -y.
void draw_stairs(const Canvas& canvas, const Palette& palette, const Stairs& stairs, StairsDirection direction,
                 double half);
/// What it faces lies towards -y.
void draw_feature(const Canvas& canvas, const Palette& palette, const Feature& feature, Vec half);
/// A drop's two parts, within 1 of the origin: the hole or the ring under it, and the sign of falling.
void draw_drop_ground(const Canvas& canvas, const Palette& palette, StairsDirection direction);
void draw_fall_arrow(const Canvas& canvas, const Palette& palette, StairsDirection direction);

void draw_secret_mark(const Canvas& canvas, const Palette& palette, double radius);
}  // namespace undercroft::symbols
