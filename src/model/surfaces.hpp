#pragma once

#include <cstdint>
#include <optional>

#include "base/names.hpp"

namespace undercroft {

enum class WallStyle : uint8_t { rock, brick, timber, ashlar, earth, ice };

constexpr auto names_of(WallStyle) {
    return names("rock", "brick", "timber", "ashlar", "earth", "ice");
}

enum class FloorType : uint8_t { flagstone, wood, earth, tile, cobble, marble, sand, rock, mud };

constexpr auto names_of(FloorType) {
    return names("flagstone", "wood", "earth", "tile", "cobble", "marble", "sand", "rock", "mud");
}

/// What one room is made of. The view decides whatever is unset.
struct RoomSurfaces {
    std::optional<FloorType> floor;
    std::optional<WallStyle> walls;
    /// Chosen by hand, so that they stand whatever the view says.
    bool drawn = false;

    bool operator==(const RoomSurfaces&) const = default;
};

}  // namespace undercroft
