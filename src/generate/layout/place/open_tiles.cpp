#include "generate/layout/place/open_tiles.hpp"

#include <utility>
#include <vector>

#include "geometry/best_first.hpp"

namespace undercroft::layout {
namespace {

constexpr uint64_t west_column = 0x0101'0101'0101'0101;
constexpr uint64_t east_column = west_column << (tile_side - 1);
/// In steps of a search for a corridor.
constexpr int work_of_a_tile = 6;

/// The open cells of a tile that these lead to.
uint64_t flooded(uint64_t cells, uint64_t open) {
    for (uint64_t before = 0; (cells &= open) != before;) {
        before = cells;
        cells |= (cells & ~east_column) << 1 | (cells & ~west_column) >> 1 | cells << tile_side | cells >> tile_side;
    }
    return cells;
}

/// The cells of the next tile that these touch.
uint64_t touched_beyond(uint64_t cells, Side side) {
    constexpr int last = tile_side - 1;
    switch (side) {
    case Side::north: return cells << last * tile_side;
    case Side::south: return cells >> last * tile_side;
    case Side::west: return (cells & west_column) << last;
    default: return (cells & east_column) >> last;
    }
}

/// Cells of one tile, and the patch that they were reached from.
struct TilePatch {
    Point tile;
    uint64_t cells = 0;
    int parent = -1;
};

}  // namespace

uint64_t open_cells_at(const LayoutSpace& space, Point corner) {
    if (space.has_space_for({corner.x, corner.y, tile_side, tile_side})) return ~uint64_t{0};
    uint64_t open = 0;
    for (int y = 0; y < tile_side; ++y)
        open |= space.clear_steps(cell_rect(corner + Point{0, y}).grown(1), Side::east, tile_side) << y * tile_side;
    return open;
}

uint64_t tile_cells_in(Rect cells, Point corner) {
    const Rect part = intersection(cells.moved(Point{} - corner), {0, 0, tile_side, tile_side});
    uint64_t bits = 0;
    for (int y = part.y; y < part.bottom() && part.w > 0; ++y)
        bits |= ((uint64_t{1} << part.w) - 1) << (y * tile_side + part.x);
    return bits;
}

std::optional<Grid<uint64_t>> band_to(const FloodGoal& goal, const LayoutSpace& space, const DoorSpots& doors,
                                      Rect area, int64_t* work_left) {
    const Rect tiles{0, 0, area.w / tile_side + 1, area.h / tile_side + 1};
    const auto corner_of = [&](Point tile) { return area.corner() + tile * tile_side; };
    const auto box_of = [&](Point tile) { return Rect{0, 0, tile_side, tile_side}.moved(corner_of(tile)); };
    Grid<uint64_t> reached(tiles, 0);
    std::vector<TilePatch> patches;
    MinQueue<std::pair<int, int>> waiting;
    const auto offer = [&](Point tile, uint64_t cells, int parent) {
        if (!tiles.contains(tile) || (cells & ~reached[tile]) == 0) return;
        const std::optional<int> distance = goal.distance(box_of(tile));
        if (!distance) return;
        waiting.emplace(*distance, static_cast<int>(patches.size()));
        patches.push_back({tile, cells, parent});
    };
    for (const DoorSpot& door : doors) {
        if (!space.has_space_outside(door, 1) || !area.contains(door.outside(2))) continue;
        const Point within = door.outside(2) - area.corner();
        const Point tile{within.x / tile_side, within.y / tile_side};
        offer(tile, tile_cells_in(cell_rect(door.outside(2)), corner_of(tile)), -1);
    }
    while (!waiting.empty()) {
        const int index = waiting.top().second;
        waiting.pop();
        const Point tile = patches[index].tile;
        if ((patches[index].cells & ~reached[tile]) == 0) continue;
        if (work_left) *work_left -= work_of_a_tile;
        const uint64_t cells = flooded(patches[index].cells, open_cells_at(space, corner_of(tile)) & ~reached[tile]);
        reached[tile] |= cells | std::exchange(patches[index].cells, cells);
        if ((cells & goal.ends(box_of(tile))) != 0) {
            Grid<uint64_t> band(tiles, 0);
            for (int at = index; at >= 0; at = patches[at].parent) band[patches[at].tile] |= patches[at].cells;
            return band;
        }
        for (const Side side : all_sides) offer(tile + step(side), touched_beyond(cells, side), index);
    }
    return std::nullopt;
}

}  // namespace undercroft::layout
