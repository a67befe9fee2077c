#pragma once

#include "params/schema.hpp"

namespace undercroft::layout {

struct LayoutSettings {
    int room_size = 25;
    int shaped_rooms = 45;
    int long_rooms = 25;
    int compactness = 70;
    int symmetry = 70;
    int layout_seed = 0;
};

const Schema<LayoutSettings>& layout_schema();

}  // namespace undercroft::layout
