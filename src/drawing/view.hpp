#pragma once

#include "params/schema.hpp"

namespace undercroft {

enum class Style : uint8_t { ink };
constexpr auto names_of(Style) {
    return names("ink");
}

/// How a dungeon is drawn. None of it changes the map.
struct View {
    Style style = Style::ink;
    int wall_weight = 24;
    bool room_walls = true;
    bool corridor_walls = true;
    int hatching = 100;
    int hatch_size = 100;
    int shadow = 24;
    int debris = 30;
    bool grid = true;
    bool labels = true;
    int label_size = 100;
    bool repairs = false;
    bool title = true;
    std::string title_text;
    bool scale = true;
    bool compass = true;
    bool legend = true;
    int pixels_per_cell = 32;
};

const Schema<View>& view_schema();

}  // namespace undercroft
