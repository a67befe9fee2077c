#include "sandbox/tools/regions_tool/table_edits.hpp"

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/passes/places/place_tables.hpp"
#include "generate/regions/edit.hpp"
#include "generate/regions/rules.hpp"
#include "render/scene/region_view.hpp"

namespace undercroft::sandbox::regions_tool {
namespace {

using namespace regions;

/// The first word or sign of a query, or the longest run of words that it reads as one keyword, such as "throne room".
std::string_view first_term(std::string_view query, const Keywords& known) {
    constexpr std::string_view breaks = " \t()+";
    size_t end = std::max<size_t>(1, query.find_first_of(breaks));
    std::string_view term = query.substr(0, end);
    if (breaks.find(query[0]) != breaks.npos) return term;
    std::string joined = as_keyword(term);
    while ((end = query.find_first_not_of(" \t", end)) != query.npos) {
        const std::string_view word = query.substr(end, query.find_first_of(breaks, end) - end);
        if (word.empty() || has({"AND", "OR", "NOT"}, as_keyword(word))) break;
        joined += "_" + as_keyword(word);
        end += word.size();
        if (has(known, joined)) term = query.substr(0, end);
    }
    return term;
}

std::string renamed_in_query(std::string_view query, const Keywords& known, const std::string& from,
                             const std::string& to) {
    std::string result;
    while (!query.empty()) {
        const std::string_view word = first_term(query, known);
        const KeywordQuery alone(word, {from});
        result += alone.empty() ? word : to;
        query.remove_prefix(word.size());
    }
    return result;
}

/// In the queries for the start and the goal, and in what the world says of its places.
void rename_in_world(Recipe& recipe, const RegionRules& rules, const std::string& from, const std::string& to) {
    WorldSettings world = rules.setting;
    for (std::string* query : {&world.start, &world.goal}) *query = renamed_in_query(*query, rules.keywords, from, to);
    if (world != rules.setting) world_table().write(recipe, world);

    std::vector<places::PlaceRule> place_rules = places::place_rules_table().read(recipe);
    for (places::PlaceRule& rule : place_rules) rule.on = renamed_in_query(rule.on, rules.keywords, from, to);
    if (!place_rules.empty()) places::place_rules_table().write(recipe, place_rules);

    NamedValues<Barrier> locks = places::item_locks_table().read(recipe);
    for (auto& lock : locks) {
        if (as_keyword(lock.first) == from) lock.first = to;
    }
    if (!locks.empty()) places::item_locks_table().write(recipe, locks);
}

}  // namespace

Recipe rename_keyword(Recipe recipe, const std::string& from, const std::string& to) {
    const std::string keyword = as_keyword(to);
    const std::shared_ptr<const RegionRules> rules = rules_of(recipe);
    if (keyword != from && rules->rule_for(keyword))
        throw Error("There is a keyword {} already. Choose another name.", shortened(keyword));
    const auto follow = [&](auto& keywords) { std::ranges::replace(keywords, from, keyword); };
    std::vector<RegionLayer> layers = layers_of(recipe);
    for (RegionLayer& layer : layers) {
        for (KeywordRule& rule : layer.keywords) {
            if (rule.keyword == from) rule.keyword = keyword;
            rule.on = renamed_in_query(rule.on, rules->keywords, from, keyword);
        }
        follow(layer.exits);
        follow(layer.locks);
        follow(layer.items);
        if (layer.bridge == from) layer.bridge = keyword;
    }
    rename_in_world(recipe, *rules, from, keyword);
    recipe = with_layers(std::move(recipe), layers);

    const auto reword = [&](const std::string& handle, Keywords keywords) {
        if (!has(keywords, from)) return;
        follow(keywords);
        recipe = set_region_keywords(recipe, handle, keywords);
    };
    for (const DrawnRegion& region : rules->drawn) reword(region.handle(), region.keywords);
    for (const RegionEdit& edit : rules->edits) reword(edit.handle, edit.keywords.value_or(Keywords()));
    std::vector<RoomDesign> catalog = rules->designs;
    for (RoomDesign& design : catalog) {
        follow(design.keywords);
        follow(design.meant_for);
        follow(design.needs);
    }
    recipe.view["query"] =
        renamed_in_query(region_view_schema().read(recipe.view).query, rules->keywords, from, keyword);
    return with_catalog(std::move(recipe), catalog);
}

Recipe rename_layer_and_view(Recipe recipe, const std::string& from, const std::string& to) {
    const LayerState state = layer_state(recipe.view, from);
    recipe = rename_layer(std::move(recipe), from, to);
    set_layer_state(recipe.view, from, {});
    set_layer_state(recipe.view, to, state);
    return recipe;
}

Recipe remove_layer(Recipe recipe, const std::string& name) {
    std::vector<RegionLayer> layers = layers_of(recipe);
    std::erase_if(layers, [&](const RegionLayer& layer) { return layer.name == name; });
    std::vector<RoomDesign> catalog = catalog_of(recipe);
    for (RoomDesign& design : catalog)
        std::erase_if(design.any, [&](const std::string& layer) { return as_keyword(layer) == as_keyword(name); });
    set_layer_state(recipe.view, name, {});
    return with_catalog(with_layers(std::move(recipe), layers), catalog);
}

}  // namespace undercroft::sandbox::regions_tool
