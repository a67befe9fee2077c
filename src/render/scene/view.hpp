#pragma once

#include "params/schema.hpp"

namespace undercroft {

enum class WallStyle : uint8_t { rock, brick, timber, ashlar, earth, ice };
constexpr auto names_of(WallStyle) {
    return names("rock", "brick", "timber", "ashlar", "earth", "ice");
}

enum class FloorType : uint8_t { flagstone, wood, earth, tile, cobble, marble, sand };
constexpr auto names_of(FloorType) {
    return names("flagstone", "wood", "earth", "tile", "cobble", "marble", "sand");
}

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
    WallStyle wall_style = WallStyle::rock;
    FloorType room_floor = FloorType::flagstone;
    FloorType corridor_floor = FloorType::flagstone;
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
    bool compass = true;
    bool legend = true;
    bool transparent = false;
};

/// Only a page with margins may grow: a bare picture keeps to its grid.
inline bool has_margins(const ViewSettings& view) {
    return view.title || view.scale || view.compass || view.legend;
}

Audience audience_of(const Values& view);
void set_audience(Values& view, Audience audience);
Need needs_game_master(const Recipe& recipe);

}  // namespace undercroft
