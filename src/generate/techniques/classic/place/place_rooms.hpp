#pragma once

#include <span>
#include <stop_token>

#include "base/random.hpp"
#include "generate/techniques/classic/pins.hpp"
#include "generate/techniques/classic/settings/settings.hpp"
#include "generate/techniques/classic/special_rooms/special_rooms.hpp"

namespace undercroft::classic {

/// The ground given to one room, or to one special room with all its parts.
struct Plot {
    Rect box;
    /// Empty for a special room.
    Room room;
    const Suite* suite = nullptr;
    const Pin* pin = nullptr;

    double area() const { return suite ? suite->area : room.area_in_cells(); }
    /// Where its corridors aim. In an ordinary room it is a whole cell of floor.
    Point centre() const { return pin ? room.largest_rect().centre() : box.centre(); }
};

/// What the rooms of one level must be placed around.
struct Givens {
    const Settings& settings;
    const Specials& specials;
    /// They lie on the map, and apart.
    std::span<const Pin> pins;
    /// Where the stairs from the level above come down.
    std::optional<Point> stairs;
    std::stop_token stop;
};

/// Plots that cover room_area, or as nearly as the sizes allow. At least one is an ordinary room.
std::vector<Plot> mark_out(const Givens& givens, Random random);

double area_of(const std::vector<Plot>& plots);

}  // namespace undercroft::classic
