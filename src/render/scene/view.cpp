#include "render/scene/view.hpp"

#include "params/recipe.hpp"

namespace undercroft {

Need needs_game_master(const Recipe& recipe) {
    const auto audience = recipe.view.find("audience");
    return need_unless(
        audience == recipe.view.end() || audience->second != Value(std::string(name_of(Audience::player))),
        "a map for the game master");
}

}  // namespace undercroft
