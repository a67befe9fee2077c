#pragma once

#include "charts/graph/room_graph_chart.hpp"
#include "render/marks/drawing.hpp"
#include "render/scene/scene.hpp"

namespace undercroft {

Drawing draw_room_graph(const RoomGraphChart& chart, const VisibleArea& focus = {});

}  // namespace undercroft
