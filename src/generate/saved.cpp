#include "generate/saved.hpp"

#include "base/error.hpp"
#include "dungeon/dungeon_json.hpp"
#include "generate/generate.hpp"
#include "generate/techniques.hpp"

namespace undercroft {

Saved read_saved(std::string_view content, std::vector<std::string>& warnings) {
    const SharedJson json = parse_json(content);
    const Field file(*json);
    const std::string format = file.text_or("format", file.find("technique") ? recipe_format : "");
    if (format == dungeon_format) {
        Dungeon dungeon = read_dungeon(file, warnings);
        complete(dungeon.recipe, warnings);
        return {dungeon.recipe, std::move(dungeon)};
    }
    if (format != recipe_format)
        throw Error(R"(it is not an Undercroft file. Its "format" must be "{}" or "{}".)", recipe_format,
                    dungeon_format);
    Recipe recipe = read_recipe(file, warnings);
    complete(recipe, warnings);
    if (const int revision = technique_named(recipe.technique).revision; recipe.revision != revision) {
        warnings.push_back(
            fmt::format("This was saved with revision {} of {}, which is now at revision {}. The map may differ.",
                        recipe.revision, recipe.technique, revision));
    }
    return {std::move(recipe)};
}

bool same_map(const Recipe& a, const Recipe& b) {
    return same_before_edits(a, b) && a.edits == b.edits;
}

}  // namespace undercroft
