#pragma once

#include "render/marks/bounding_box.hpp"
#include "render/scene/world_scene.hpp"

namespace undercroft::terrain {

/// One line of a name, on the page.
struct PlaceName {
    Text text;
    BoundingBox box;
};

/// The names near the view. They keep within the sheet, off each other, and where they can off `signs`. Only places
/// with something built on them are named, until the map is close enough to name every slot.
std::vector<PlaceName> place_names(const WorldScene& world, std::vector<BoundingBox> signs);

/// Where a room's entrance stands, clear of the edges of its slot.
Vec foot_of_entrance(const WorldScene& world, RoomId room);

}  // namespace undercroft::terrain
