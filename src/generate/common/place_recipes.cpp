#include "generate/common/place_recipes.hpp"

#include "generate/common/preset_file.hpp"

#include <utility>

namespace undercroft {

const TypedTable<NamedValues<SharedJson>>& recipes_table() {
    static const TypedTable table(map_type(object_type()),
                                  {.name = "recipes", .help = "Recipes of any technique, for the designs to lead to."});
    return table;
}

std::vector<std::string> place_recipe_names(const Recipe& world) {
    std::vector<std::string> known;
    for (auto& [name, recipe] : recipes_table().read(world)) known.push_back(std::move(name));
    for (std::string& id : built_in_preset_ids()) known.push_back(std::move(id));
    return known;
}

}  // namespace undercroft
