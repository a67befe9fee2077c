#include "generate/place_edits.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "generate/place_sources.hpp"
#include "generate/techniques.hpp"

#include <fmt/core.h>
#include <algorithm>

namespace undercroft {
namespace {

using places::place_edits_table;
using places::PlaceEdit;

template <class Visit>
void for_each_inherited(const Recipe& outer, const Visit& visit) {
    for (const Param& param : technique_named(outer.technique).params) {
        if (const auto own = outer.params.find(param.name); param.inherited && own != outer.params.end())
            visit(own->first, own->second);
    }
}

auto edit_of(auto& edits, const Recipe& outer, const std::string& handle) {
    return std::ranges::find_if(
        edits, [&](const PlaceEdit& edit) { return edit.handle == handle && edit.seed == outer.seed; });
}

}  // namespace

Recipe with_place_edited(Recipe outer, const std::string& handle, const Recipe& inner) {
    Recipe own = inner;
    own.tables.erase(places::surroundings_table().name);
    for (const auto& [name, table] : technique_named(own.technique).tables) {
        if (own.shared_table(name) == table) own.tables.erase(name);
    }
    for_each_inherited(outer, [&](const std::string& name, const Value& value) {
        if (own.param_is(name, value)) own.params.erase(name);
    });
    std::vector<PlaceEdit> edits = place_edits_table().read(outer);
    const auto earlier = edit_of(edits, outer, handle);
    PlaceEdit& edit = earlier == edits.end() ? edits.emplace_back() : *earlier;
    edit = {handle, outer.seed, SharedJson(to_json(own))};
    place_edits_table().write(outer, edits);
    return outer;
}

Recipe without_place_edit(Recipe outer, const std::string& handle) {
    std::vector<PlaceEdit> edits = place_edits_table().read(outer);
    if (const auto edit = edit_of(edits, outer, handle); edit != edits.end()) edits.erase(edit);
    place_edits_table().write(outer, edits);
    if (edits.empty()) outer.tables.erase(place_edits_table().name);
    return outer;
}

std::optional<Recipe> edited_place(const Recipe& outer, const Place& built) {
    std::optional<Recipe> recipe = edited_recipe(outer, place_edits_table().read(outer), built.handle);
    const std::string& surroundings = places::surroundings_table().name;
    if (const auto table = built.dungeon->recipe.shared_table(surroundings); table && recipe)
        recipe->tables.insert_or_assign(surroundings, *table);
    return recipe;
}

std::optional<Recipe> edited_recipe(const Recipe& outer, const std::vector<PlaceEdit>& edits,
                                    const std::string& handle) {
    const auto edit = edit_of(edits, outer, handle);
    if (edit == edits.end()) return std::nullopt;
    std::vector<std::string> warnings;
    Recipe recipe =
        read_inner_recipe(*edit->recipe, fmt::format("tables.place_edits[{}].recipe", edit - edits.begin()), warnings);
    const std::optional<Field> written = Field(**edit->recipe).find("params");
    for_each_inherited(outer, [&](const std::string& name, const Value& value) {
        if (!written || !written->find(name)) recipe.params[name] = value;
    });
    return recipe;
}

std::set<std::string> edited_handles(const Recipe& outer) {
    std::set<std::string> handles;
    try {
        for (const PlaceEdit& edit : place_edits_table().read(outer)) {
            if (edit.seed == outer.seed) handles.insert(edit.handle);
        }
    } catch (const Error&) {
        return {};
    }
    return handles;
}

Recipe with_place_edits_from(Recipe recipe, const Recipe& other) {
    const std::string& table = place_edits_table().name;
    recipe.tables.erase(table);
    if (const auto edits = other.shared_table(table)) recipe.tables.emplace(table, *edits);
    return recipe;
}

void inherit_params(const Recipe& outer, Recipe& inner) {
    for_each_inherited(outer, [&](const std::string& name, const Value& value) { inner.params[name] = value; });
}

}  // namespace undercroft
