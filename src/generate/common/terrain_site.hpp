#pragma once

#include "base/random.hpp"
#include "model/dungeon.hpp"
#include "model/terrain_plan.hpp"

namespace undercroft {

/// One level while its terrain is laid.
struct TerrainSite {
    /// A room that `is_left_out` accepts counts as rock, and keeps the terrain that it has.
    TerrainSite(Level& laid_on, const std::vector<Landing>& landings,
                bool (*is_left_out)(const Level&, const Room&) = nullptr);

    Level& level;
    /// Its only gaps are the openings that water would run through without giving a secret away.
    FloorPlan plan;
    TerrainPlan terrain;
    /// 1 where somebody must be able to stand: before openings, and under stairs and features.
    Grid<uint8_t> footing;
    /// The cells on both sides of each secret door. Terrain that bent round them would point to it.
    std::vector<Rect> secret_sills;
    /// Every cell of floor, room by room.
    std::vector<Point> floor;
    std::vector<int> first_of_room;

    std::span<const Point> floor_of(RoomId id) const {
        return {floor.data() + first_of_room[id], floor.data() + first_of_room[id + 1]};
    }

    /// Whether floor runs on across this edge: within a room, or also through a gap.
    bool joins_within_room(Edge edge) const {
        return plan.room_along(edge) != FloorPlan::rock && plan.room_along(edge) == plan.room_beyond(edge);
    }

    bool joins(Edge edge) const {
        const RoomId beyond = plan.room_beyond(edge);
        return beyond != FloorPlan::rock && (plan.room_along(edge) == beyond || plan.has_opening(edge));
    }

    /// The first side on which rock lies, if any.
    std::optional<Side> wall_beside(Point cell) const;

    bool is_secret_sill(Point cell) const {
        return footing[cell] && std::ranges::any_of(secret_sills, [&](Rect sill) { return sill.contains(cell); });
    }

    bool is_bare(Point cell) const { return !terrain.at(cell).kind; }

    /// Puts terrain on a cell of floor, unless that is part of a lock, or would take away needed footing.
    void lay(Point cell, TerrainKind kind, std::optional<Side> facing = {}) {
        if (terrain[cell].is_lock || (is_impassable(kind) && footing[cell])) return;
        terrain[cell] = {.kind = kind, .facing = facing};
    }
};

}  // namespace undercroft
