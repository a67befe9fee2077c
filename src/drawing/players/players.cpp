#include "drawing/players/players.hpp"

namespace undercroft {

const std::vector<Param>& discovery_params() {
    static const std::vector<Param> all;
    return all;
}

Dungeon as_shown(const Dungeon& dungeon, LevelRange, const Values& view) {
    Dungeon shown = dungeon;
    shown.recipe.view = view;
    return shown;
}

}  // namespace undercroft
