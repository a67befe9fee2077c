#pragma once

#include <optional>
#include <vector>

#include "geometry/rect.hpp"

namespace undercroft {

/// A ledge and a dais are raised floor, which can be climbed on to anywhere. A bridge lies over another kind.
enum class TerrainKind : uint8_t { water, deep_water, lava, chasm, rubble, ledge, dais, steps, bridge, ice };

constexpr auto names_of(TerrainKind) {
    return names("water", "deep_water", "lava", "chasm", "rubble", "ledge", "dais", "steps", "bridge", "ice");
}

/// Nothing stands in it, and nobody crosses it except by a bridge.
constexpr bool is_impassable(TerrainKind kind) {
    return kind == TerrainKind::deep_water || kind == TerrainKind::lava || kind == TerrainKind::chasm;
}

constexpr bool is_water(TerrainKind kind) {
    return kind == TerrainKind::water || kind == TerrainKind::deep_water;
}

/// Cells of floor, in any rooms, that have something else than bare floor.
struct TerrainPatch {
    TerrainKind kind = TerrainKind::water;
    std::vector<Rect> rects;
    /// Set where it is how a lock looks. The lock bars the way, and the terrain does not. Players see the key 0.
    std::optional<int> key;
    /// The way that steps rise, or that a bridge runs.
    std::optional<Side> facing;

    bool operator==(const TerrainPatch&) const = default;
};

}  // namespace undercroft
