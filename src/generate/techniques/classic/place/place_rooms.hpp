#pragma once

#include <span>
#include <stop_token>

#include "base/random.hpp"
#include "generate/techniques/classic/pins/pins.hpp"
#include "generate/techniques/classic/settings/settings.hpp"
#include "generate/templates/special_rooms.hpp"
#include "generate/templates/stamp.hpp"
#include "generate/templates/template_chooser.hpp"

namespace undercroft::classic {

/// One room, or one special room or template with all its parts, that has its place.
struct PlannedRoom {
    Rect box;
    /// Empty for a special room.
    Room room;
    const RoomTemplate* special = nullptr;
    /// It carries the special room's plan into the box.
    GridPose pose;
    const RoomPin* pin = nullptr;

    double area() const { return special ? area_of(*special) : room.area_in_cells(); }
    /// Where its corridors aim. In an ordinary room it is a whole cell of floor.
    Point centre() const { return pin ? room.largest_rect().centre() : box.centre(); }
};

/// What the rooms of one level must be placed around.
struct PlacementInputs {
    const ClassicSettings& settings;
    const std::vector<SpecialRoomTurns>& specials;
    /// The user's, as the levels above have left them.
    const TemplateChooser& templates;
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
