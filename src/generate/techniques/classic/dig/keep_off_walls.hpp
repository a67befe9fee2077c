#pragma once

#include <span>

#include "generate/techniques/classic/carve/cell_map.hpp"
#include "geometry/best_first.hpp"

namespace undercroft::classic {

/// Finds other ways for the corridors that would run along the outside of a room's wall.
class WallAvoider {
public:
    explicit WallAvoider(const CellMap& map) : map_(map) {}

    /// The path must be clear of sealed cells. Its ends stay.
    void keep_off_walls(std::vector<Point>& path);

private:
    bool runs_along_wall(std::span<const Point> path) const;
    /// Adds the cheapest way from the first of these cells to the last, or else they themselves, without the first.
    void add_cheapest(std::span<const Point> stretch, std::vector<Point>& path);

    const CellMap& map_;
    AStarSearch search_;
};

}  // namespace undercroft::classic
