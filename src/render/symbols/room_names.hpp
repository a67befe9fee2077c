#pragma once

#include <vector>

#include "render/scene/scene.hpp"

namespace undercroft {

/// Whether a designer's graph, or the catalog of a world indoors, names its rooms. All of them are then lettered in one
/// size.
bool has_named_nodes(const Level& level);

/// Whether rooms that show words show their number too.
bool numbers_all_rooms(const Recipe& recipe, const Values& view);

struct RoomNameLine {
    Text text;
    /// Half its width on the page.
    double reach = 0;
    /// No clear floor was large enough, so it lies on something.
    bool is_over_marks = false;
    /// Its room has no space for it, so it stands on the rock beside it.
    bool is_outside = false;
};

/// The number and name of each room in view, on the clear floor nearest its middle.
std::vector<RoomNameLine> place_room_names(const Scene& scene);

void draw_room_names(Drawing& drawing, const Scene& scene);

}  // namespace undercroft
