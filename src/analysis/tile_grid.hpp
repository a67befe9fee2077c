#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "geometry/grid.hpp"
#include "geometry/vec.hpp"
#include "model/dungeon.hpp"

namespace undercroft {

inline constexpr int most_tiles_per_cell = 8;
inline constexpr int64_t most_grid_tiles = 80'000'000;

struct TileGridSettings {
    /// The side of a cell, and so the width of the narrowest passage. 1 to `most_tiles_per_cell`.
    int tiles_per_cell = 1;
    /// The thickness of the rows and columns put in for walls between two floors. 1 to `tiles_per_cell`.
    int wall_tiles = 1;
    /// Puts them in between all cells, so that proportions are exact and levels line up.
    bool even = false;
};

/// `door` is any opening that can be passed and has tiles of its own, given its key.
enum class TileKind : uint8_t { wall, floor, door, grate, stairs };
constexpr auto names_of(TileKind) {
    return names("wall", "floor", "door", "grate", "stairs");
}

/// What gets one across terrain: a bridge, or the key of the lock that the terrain stands for.
enum class TileCrossing : uint8_t { none, bridge, lock };

struct GridTile {
    TileKind kind = TileKind::wall;
    /// Never a bridge.
    std::optional<TerrainKind> terrain;
    TileCrossing crossing = TileCrossing::none;

    bool operator==(const GridTile&) const = default;
    /// Given every key. Objects are not counted.
    bool is_walkable() const {
        return kind != TileKind::wall && kind != TileKind::grate &&
               (!terrain || !is_impassable(*terrain) || crossing != TileCrossing::none);
    }
};

/// Where the cells of a level lie along the tiles' rows, or their columns.
struct TileAxis {
    int first_cell = 0;
    int tiles_per_cell = 1;
    /// The first tile of each cell from `first_cell` on, and then the number of tiles.
    std::vector<int> starts{0};

    int cell_count() const { return static_cast<int>(starts.size()) - 1; }
    int tile_count() const { return starts.back(); }
    /// A cell's first tile, and the one after its last. Cells beyond the grid go on at the same scale.
    int start_of(int cell) const;
    int end_of(int cell) const { return start_of(cell) + tiles_per_cell; }
    /// A tile that was put in counts to the cell before it.
    int cell_at(int tile) const;
    /// Any place, in tiles. A line between cells goes to the middle of what was put in there.
    double place_of(double cells) const;
};

/// How a level's cells map to tiles. The first tile is (0,0).
struct TileLayout {
    TileAxis columns;
    TileAxis rows;

    Rect cells() const { return {columns.first_cell, rows.first_cell, columns.cell_count(), rows.cell_count()}; }
    Rect tiles() const { return {0, 0, columns.tile_count(), rows.tile_count()}; }
    /// With what was put in between them, but not around them.
    Rect tiles_of(Rect some) const;
    Point cell_at(Point tile) const { return {columns.cell_at(tile.x), rows.cell_at(tile.y)}; }
    Vec place_of(Vec place) const { return {columns.place_of(place.x), rows.place_of(place.y)}; }
};

/// A level as whole tiles. Walkable tiles join side to side exactly where the level's cells do, and no two touch at
/// only a corner.
struct TileGrid {
    TileLayout layout;
    Grid<GridTile> tiles;
    /// Each cell's room, or -1. `room_at` gives a tile's.
    Grid<RoomId> cell_rooms;
    /// The tiles of each of the level's openings: a line, one tile thick. It lies on wall where the opening leads on to
    /// rock, and is empty for a plain gap that needs no tiles of its own.
    std::vector<Rect> openings;
    /// The tiles of each of `stairs_on` the level, and of each of its features.
    std::vector<Rect> stairs;
    std::vector<Rect> features;

    /// -1 for a wall. A door's tile counts to one of its two rooms.
    RoomId room_at(Point tile) const;
};

/// It covers `cells`, or the level's extent if that is empty, and always a wall round the floor. Throws a UsageError if
/// the settings are out of range, or if there would be more than `most_grid_tiles`.
TileGrid tile_grid_of(const Dungeon& dungeon, int level, const TileGridSettings& settings = {}, Rect cells = {});
/// The same grid's layout alone, which is quicker.
TileLayout tile_layout_of(const Dungeon& dungeon, int level, const TileGridSettings& settings = {}, Rect cells = {});

}  // namespace undercroft
