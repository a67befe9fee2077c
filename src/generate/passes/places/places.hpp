#pragma once

#include "generate/common/technique.hpp"
#include "params/schema.hpp"

namespace undercroft::places {

struct GrowthSettings {
    bool grows = true;
    int first_rooms = 8;
    int last_rooms = 26;
    int first_danger = 15;
    int last_danger = 85;
};

const Schema<GrowthSettings>& growth_schema();

/// Whether a design of its catalog leads to a place. Tables with a mistake lead to none.
bool names_places(const Recipe& recipe);
/// A handle is the name of its recipe, and where its entrance was laid: "barrow:17,29@0".
std::string_view recipe_name_in(std::string_view handle);

/// Gives stairs to each room whose design leads to a place. fill_places then makes the dungeons behind them.
GenerationPass entrances_pass();
/// Gives a place the surfaces, prizes and locks of its table `surroundings`.
GenerationPass surroundings_pass();
/// And, once stocking has had its say, the name.
GenerationPass naming_pass();

/// A key, or the goal's reward, that is in the room of an entrance lies inside that place. Any other lies where it is.
void mark_stand_ins(Dungeon& dungeon);

/// As its technique left it: without the keys that it shares with the map outside, or their locks.
Dungeon without_outer_keys(Dungeon place);

}  // namespace undercroft::places
