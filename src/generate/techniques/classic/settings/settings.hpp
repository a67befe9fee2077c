#pragma once

#include "geometry/rect.hpp"
#include "params/schema.hpp"

namespace undercroft::classic {

inline constexpr int longest_side = 2048;
inline constexpr int most_levels = 20;

enum class CorridorRouting : uint8_t { chain, neighbours };
constexpr auto names_of(CorridorRouting) {
    return names("chain", "neighbours");
}

struct ClassicSettings {
    int width = 60;
    int height = 40;
    int levels = 1;
    int room_area = 30;
    int room_min = 3;
    int room_max = 10;
    int irregular_rooms = 40;
    int special_rooms = 25;
    bool corridors = true;
    CorridorRouting routing = CorridorRouting::chain;
    int scatter = 25;
    int loops = 30;
    bool doors = true;
    int door_share = 60;
    int secret_doors = 20;

    Rect extent() const { return {0, 0, width, height}; }
    /// The share of a level that this many cells cover, in percent.
    double share_of(double cells) const { return 100 * cells / (width * height); }
    /// Whether rooms of this many cells meet room_area.
    bool meets_share(double cells) const {
        return std::abs(100 * cells - room_area * width * height) <= 2 * width * height;
    }
};

const Schema<ClassicSettings>& schema();

/// Throws a UsageError for sizes that cannot work.
ClassicSettings settings_of(const Recipe& recipe);

}  // namespace undercroft::classic
