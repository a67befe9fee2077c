#include "render/scene/view.hpp"

#include "params/recipe.hpp"

namespace undercroft {

LengthUnit units_of(const Values& view) {
    const auto found = view.find("units");
    return found == view.end() ? LengthUnit::feet
                               : named<LengthUnit>(to_text(found->second)).value_or(LengthUnit::feet);
}

Audience audience_of(const Values& view) {
    const auto found = view.find("audience");
    return found == view.end() ? Audience::gm : named<Audience>(to_text(found->second)).value_or(Audience::gm);
}

void set_audience(Values& view, Audience audience) {
    view["audience"] = std::string(name_of(audience));
}

Need needs_game_master(const Recipe& recipe) {
    return need_unless(audience_of(recipe.view) == Audience::gm, "a map for the game master");
}

}  // namespace undercroft
