#pragma once

#include <functional>

#include "model/dungeon.hpp"
#include "render/marks/canvas.hpp"
#include "render/marks/palette.hpp"
#include "render/scene/map_style.hpp"
#include "render/scene/view.hpp"
#include "render/scene/viewpoint.hpp"

namespace undercroft {

/// No cells at all. An empty Rect still overlaps one that surrounds it, so this lies well off every map.
inline constexpr Rect no_cells{-100, -100, 0, 0};

/// The part of a page that somebody will see. A style may leave out what lies beyond it or is too fine to show.
struct VisibleArea {
    /// Unset means everything.
    std::optional<Rect> cells;
    double pixels_per_cell = 100;
};

/// One level, and how it is to be drawn.
struct Scene {
    const Dungeon& dungeon;
    int level_index;
    const Level& level;
    /// Every view parameter. `view` is the typed form of those that all styles share.
    const Values& view_values;
    ViewSettings view;
    const MapStyle& style;
    Palette palette;
    Viewpoint viewpoint;
    /// The cells worth drawing.
    Rect area;
    double pixels_per_cell;

    /// What a room is drawn as made of: by the user's own choice for it, the view's, or else stocking's. Line art is
    /// clearer without the last.
    FloorType floor_of(const Room& room) const {
        const FloorType usual = room.is_cave() ? FloorType::rock : FloorType::flagstone;
        return surface_of(room, room.surfaces.floor,
                          room.kind == RoomKind::room ? view.room_floor : view.corridor_floor)
            .value_or(usual);
    }

    WallStyle walls_of(const Room& room) const {
        return surface_of(room, room.surfaces.walls, view.wall_style).value_or(WallStyle::rock);
    }

    template <class Surface>
    std::optional<Surface> surface_of(const Room& room, std::optional<Surface> own,
                                      std::optional<Surface> viewed) const {
        return own && (room.surfaces.drawn || (!viewed && style.textured)) ? own : viewed;
    }

    bool is_visible(const Opening& opening) const {
        return opening.width() > 0 && united(cell_rect(opening.from), cell_rect(opening.to)).overlaps(area);
    }
};

/// Lettering grows with the map, so that it reads the same when the whole page is in view.
inline double text_unit(Rect map) {
    return std::max({0.45, map.w / 52.0, map.h / 48.0});
}

struct LegendEntry {
    std::string caption;
    /// Draws the symbol within 1 of the origin.
    std::function<void(const Canvas&)> draw;
};

/// It lists what is on the level, not what is in view, so that the page keeps its size.
struct Legend {
    std::vector<LegendEntry> entries;

    /// Once for each caption.
    void add(std::string caption, std::function<void(const Canvas&)> draw) {
        if (std::ranges::find(entries, caption, &LegendEntry::caption) != entries.end()) return;
        entries.push_back({std::move(caption), std::move(draw)});
    }
};

/// Something drawn over any style, with view parameters of its own.
struct Overlay {
    /// Its marks stay upright, and it finds their places on the page itself. Otherwise they are drawn as if from above,
    /// and then laid on the floor wherever that is seen from.
    bool upright = false;
    std::vector<Param> params;
    void (*draw)(Drawing&, const Scene&, Legend&) = nullptr;
};

}  // namespace undercroft
