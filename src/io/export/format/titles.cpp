#include "io/export/format/titles.hpp"

#include <fmt/core.h>
#include "render/styles/view_schema.hpp"

namespace undercroft {

std::string title_of(const Dungeon& dungeon) {
    const std::string title = view_schema().read(dungeon.recipe.view).title_text;
    return title.empty() ? dungeon.name : title;
}

std::string level_title(const Dungeon& dungeon, int level) {
    const bool for_players = audience_of(dungeon.recipe.view) == Audience::player;
    if (dungeon.level_count() == 1 && (!dungeon.excerpt || (for_players && dungeon.excerpt->first == 0))) return {};
    return fmt::format("Level {}", dungeon.recipe_level(level) + 1);
}

std::string document_title(const FormatRequest& request, std::optional<int> level) {
    const bool told = request.view.audience == Audience::gm || request.view.title;
    const std::string name = told ? title_of(request.shown) : "";
    const std::string part = level ? level_title(request.shown, *level) : "";
    return name + (name.empty() || part.empty() ? "" : ": ") + part;
}

}  // namespace undercroft
