#pragma once

#include "model/lengths.hpp"
#include "model/surfaces.hpp"
#include "params/schema.hpp"

namespace undercroft {

enum class Audience : uint8_t { gm, player };
constexpr auto names_of(Audience) {
    return names("gm", "player");
}

/// How a dungeon is drawn. None of it changes the map.
struct ViewSettings {
    std::string style = "ink";
    Audience audience = Audience::gm;
    bool isometric = false;
    int wall_height = 100;
    /// Unset leaves each to its room. Scene::walls_of and floor_of give what is drawn.
    std::optional<WallStyle> wall_style;
    std::optional<FloorType> room_floor;
    std::optional<FloorType> corridor_floor;
    int torchlight = 60;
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
    LengthUnit units = LengthUnit::feet;
    bool compass = true;
    bool legend = true;
    bool transparent = false;
};

/// Only a page with margins may grow: a bare picture keeps to its grid.
inline bool has_margins(const ViewSettings& view) {
    return view.title || view.scale || view.compass || view.legend;
}

LengthUnit units_of(const Values& view);
Audience audience_of(const Values& view);
void set_audience(Values& view, Audience audience);
Need needs_game_master(const Recipe& recipe);

}  // namespace undercroft
