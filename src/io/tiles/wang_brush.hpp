#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/tiles/tile_map.hpp"
#include "io/tiles/tile_names.hpp"

namespace undercroft::tiles {

/// A bit for each of a tile's edges and corners, or for each of its neighbours, in the order of a WangId.
using WangMask = uint8_t;
inline constexpr WangMask whole_tile = 0xff;

/// The tiles that draw one colour of a Wang set against one other, by where on them the colour lies. The colour stays
/// within its own tiles, so that a wall never covers floor that can be walked on.
class WangBrush {
public:
    /// `outside` may be 0, for tiles that leave the rest clear.
    WangBrush(const Tileset& tileset, const WangSet& set, uint8_t inside, uint8_t outside);

    /// Where the colour lies on a tile whose `neighbours` have it too.
    WangMask shape_for(WangMask neighbours) const;
    const std::vector<PlacedTile>& tiles_for(WangMask shape) const { return tiles_[shape]; }
    const std::vector<PlacedTile>& whole_tiles() const { return tiles_[used_]; }
    /// The closest shape that it has tiles for.
    WangMask nearest_to(WangMask shape) const;
    /// How many of the shapes that a map can need it has.
    int shape_count() const;

    bool has_only_corners() const;
    bool is_see_through() const { return outside_ == 0; }
    /// Whether it can draw a line that is one tile thick.
    bool draws_thin_lines() const;

private:
    /// The edges and corners that its kind of set marks.
    WangMask used_ = 0;
    uint8_t outside_;
    std::array<std::vector<PlacedTile>, 256> tiles_;
};

/// The fullest brush for the colour that `name` finds, against one that `outside` finds or against nothing. A set that
/// has only its whole tile still gives one.
std::optional<WangBrush> brush_for(const TileNames& names, std::string_view name,
                                   const std::vector<std::string_view>& outside);

/// "N+NE+E"
std::string describe_shape(WangMask shape);

}  // namespace undercroft::tiles
