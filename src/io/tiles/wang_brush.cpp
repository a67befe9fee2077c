#include "io/tiles/wang_brush.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace undercroft::tiles {
namespace {

constexpr WangMask wang_edges = 0x55;
constexpr WangMask wang_corners = 0xaa;

/// A mixed set may use only its corners, or only its edges.
WangMask places_used_by(const WangSet& set) {
    if (set.kind != WangKind::mixed) return set.kind == WangKind::corner ? wang_corners : wang_edges;
    WangMask used = 0;
    for (const WangTile& tile : set.tiles) {
        for (size_t i = 0; i < tile.colours.size(); ++i) {
            if (tile.colours[i] != 0) used |= i % 2 == 0 ? wang_edges : wang_corners;
        }
    }
    return used;
}

/// Starts with no turn at all.
std::vector<PlacedTile> allowed_turns(const Tileset& tileset) {
    const Transformations& allowed = tileset.transformations;
    const bool rotates = allowed.rotate && tileset.tile_size.x == tileset.tile_size.y;
    std::vector<PlacedTile> turns;
    for (unsigned bits = 0; bits < 8; ++bits) {
        const PlacedTile turn{0, (bits & 4U) != 0, (bits & 1U) != 0, (bits & 2U) != 0};
        const bool by_flips =
            !turn.swap_axes && (allowed.flip_across || !turn.flip_across) && (allowed.flip_down || !turn.flip_down);
        const bool mirrors = std::popcount(bits) % 2 == 1;
        if (by_flips || (rotates && (!mirrors || allowed.flip_across || allowed.flip_down))) turns.push_back(turn);
    }
    return turns;
}

WangMask turned_shape(WangMask shape, PlacedTile turn) {
    WangMask result = 0;
    for (unsigned from = 0; from < 8; ++from) {
        unsigned to = from;
        if (turn.swap_axes) to = (14 - to) % 8;
        if (turn.flip_across) to = (8 - to) % 8;
        if (turn.flip_down) to = (12 - to) % 8;
        result |= (shape >> from & 1U) << to;
    }
    return result;
}

}  // namespace

WangBrush::WangBrush(const Tileset& tileset, const WangSet& set, uint8_t inside, uint8_t outside)
    : used_(places_used_by(set)), outside_(outside) {
    const std::vector<PlacedTile> turns = allowed_turns(tileset);
    for (const WangTile& tile : set.tiles) {
        WangMask shape = 0;
        WangMask rest = 0;
        for (size_t i = 0; i < tile.colours.size(); ++i) {
            if (tile.colours[i] == inside) shape |= 1U << i;
            if (tile.colours[i] == outside) rest |= 1U << i;
        }
        if (((shape | rest) & used_) != used_ || (shape & used_) == 0) continue;
        for (PlacedTile turn : turns) {
            turn.id = tile.tile;
            tiles_[turned_shape(shape & used_, turn)].push_back(turn);
        }
    }
    if (!tileset.transformations.prefer_untransformed) return;
    const auto is_turned = [](PlacedTile tile) { return tile != PlacedTile{tile.id}; };
    for (std::vector<PlacedTile>& alike : tiles_) {
        if (!std::ranges::all_of(alike, is_turned)) std::erase_if(alike, is_turned);
    }
}

WangMask WangBrush::shape_for(WangMask neighbours) const {
    const WangMask between_edges = std::rotl(neighbours, 1) & std::rotr(neighbours, 1);
    return neighbours & (wang_edges | between_edges) & used_;
}

WangMask WangBrush::nearest_to(WangMask shape) const {
    // A wrong edge shows more than a wrong corner.
    const auto distance = [&](unsigned other) {
        return 3 * std::popcount((other ^ shape) & wang_edges) + std::popcount((other ^ shape) & wang_corners);
    };
    std::optional<unsigned> best;
    for (unsigned other = whole_tile; other > 0; --other) {
        if (!tiles_[other].empty() && (!best || distance(other) < distance(*best))) best = other;
    }
    return static_cast<WangMask>(best.value_or(0));
}

int WangBrush::shape_count() const {
    std::array<bool, 256> found{};
    for (unsigned neighbours = 0; neighbours <= whole_tile; ++neighbours) {
        const WangMask shape = shape_for(static_cast<WangMask>(neighbours));
        found[shape] = !tiles_[shape].empty();
    }
    return static_cast<int>(std::ranges::count(found, true));
}

bool WangBrush::has_only_corners() const {
    return used_ == wang_corners;
}

bool WangBrush::draws_thin_lines() const {
    constexpr WangMask north_to_south = 0x11;
    constexpr WangMask east_to_west = 0x44;
    return shape_count() == 1 || (!tiles_[north_to_south].empty() && !tiles_[east_to_west].empty());
}

std::optional<WangBrush> brush_for(const TileNames& names, std::string_view name,
                                   const std::vector<std::string_view>& outside) {
    std::optional<WangBrush> best;
    int most_shapes = 0;
    const auto consider = [&](const WangSet& set, uint8_t inside, uint8_t other) {
        WangBrush brush(names.tileset(), set, inside, other);
        if (other == inside || brush.shape_count() <= most_shapes) return;
        most_shapes = brush.shape_count();
        best = std::move(brush);
    };
    for (const WangSet& set : names.tileset().wang_sets) {
        const uint8_t inside = names.colour_in(set, name);
        if (inside == 0) continue;
        for (const std::string_view other : outside) consider(set, inside, names.colour_in(set, other));
        consider(set, inside, 0);
    }
    return best;
}

std::string describe_shape(WangMask shape) {
    constexpr std::array places{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    std::string words;
    for (size_t i = 0; i < places.size(); ++i) {
        if ((shape >> i & 1U) != 0) words.append(words.empty() ? "" : "+").append(places[i]);
    }
    return words;
}

}  // namespace undercroft::tiles
