#pragma once

#include <span>
#include <stop_token>

#include "base/random.hpp"
#include "generate/techniques/classic/pins/pins.hpp"
#include "generate/techniques/classic/settings/settings.hpp"
#include "generate/techniques/classic/special_rooms/special_rooms.hpp"

namespace undercroft::classic {

/// One room, or one special room with all its parts, that has its place.
struct PlannedRoom {
    Rect box;
    /// Empty for a special room.
    Room room;
    const SpecialRoomLayout* special = nullptr;
    const RoomPin* pin = nullptr;

    /// A special room's plan, moved to where it stands.
    Level placed_plan() const {
        Level plan = special->plan;
        plan.move_content(box.corner());
        return plan;
    }

    double area() const { return special ? special->area : room.area_in_cells(); }
    /// Where its corridors aim. In an ordinary room it is a whole cell of floor.
    Point centre() const { return pin ? room.largest_rect().centre() : box.centre(); }
};

/// What the rooms of one level must be placed around.
struct PlacementInputs {
    const ClassicSettings& settings;
    const SpecialRooms& specials;
    int level = 0;
    /// They lie on the map, and apart.
    std::span<const RoomPin> pins;
    /// Where the stairs from the level above come down.
    std::optional<Point> stairs;
    std::stop_token stop;
};

/// Rooms that cover room_area, or as nearly as the sizes allow. At least one is an ordinary room.
std::vector<PlannedRoom> place_rooms(const PlacementInputs& inputs, Random random);

}  // namespace undercroft::classic
