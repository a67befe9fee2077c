#include "generate/regions/edit.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "generate/common/preset_file.hpp"
#include "generate/regions/cover.hpp"
#include "generate/regions/rules.hpp"

namespace undercroft::regions {
namespace {

template <class T>
T own_or_built_in(const TypedTable<T>& table, const Recipe& recipe) {
    const std::optional<Field> own = recipe.table(table.name);
    return table.read(own ? *own : Field(*built_in_tables(recipe.technique).at(table.name)));
}

Recipe validated(Recipe recipe) {
    rules_of(recipe);
    return recipe;
}

/// A drawn region is changed where it is listed. A generated one has its changes listed instead.
Recipe edited(Recipe recipe, const RegionEdit& change) {
    std::vector<DrawnRegion> drawn = drawn_regions_table().read(recipe);
    if (const auto region = std::ranges::find(drawn, change.handle, &DrawnRegion::handle); region != drawn.end()) {
        if (change.rect) region->rect = *change.rect;
        if (change.name) region->name = *change.name;
        if (change.keywords) region->keywords = *change.keywords;
        if (change.colour) region->colour = change.colour;
        if (change.deleted) drawn.erase(region);
        drawn_regions_table().write(recipe, drawn);
        return validated(std::move(recipe));
    }
    std::vector<RegionEdit> edits = region_edits_table().read(recipe);
    const auto earlier = std::ranges::find(edits, change.handle, &RegionEdit::handle);
    RegionEdit& edit = earlier == edits.end() ? edits.emplace_back(change) : *earlier;
    if (change.rect) edit.rect = change.rect;
    if (change.name) edit.name = change.name;
    if (change.keywords) edit.keywords = change.keywords;
    if (change.colour) edit.colour = change.colour;
    if (change.deleted) edit = change;
    region_edits_table().write(recipe, edits);
    return validated(std::move(recipe));
}

}  // namespace

Recipe new_world() {
    return built_in_preset("worlds/new-world");
}

bool is_indoors(const Recipe& recipe) {
    try {
        return recipe.technique == technique_name && rules_of(recipe)->setting.is_indoors();
    } catch (const Error&) {
        // Generating reports the mistake.
        return false;
    }
}

Lattice lattice_of(const Level& level) {
    const Lattice* slots = level.region_lattice();
    return slots ? *slots : Lattice{.columns = level.width, .floors = level.height};
}

Rect slots_of(const Level& level, const Region& region) {
    return lattice_of(level).slots_of(bounds_of(region));
}

std::optional<int> find_region(const Level& level, std::string_view handle) {
    const auto found = std::ranges::find(level.regions, handle, &Region::handle);
    return found == level.regions.end() ? std::nullopt : std::optional(static_cast<int>(found - level.regions.begin()));
}

AddedRegion add_region(Recipe recipe, DrawnRegion region) {
    std::vector<DrawnRegion> drawn = drawn_regions_table().read(recipe);
    region.number = 1;
    for (const DrawnRegion& other : drawn) region.number = std::max(region.number, other.number + 1);
    if (region.layer.empty()) region.layer = drawn_layer;
    drawn.push_back(std::move(region));
    drawn_regions_table().write(recipe, drawn);
    return {validated(std::move(recipe)), drawn.back().handle()};
}

Recipe place_region(Recipe recipe, const std::string& handle, Rect slots) {
    return edited(std::move(recipe), {.handle = handle, .rect = slots});
}

Recipe rename_region(Recipe recipe, const std::string& handle, const std::string& name) {
    return edited(std::move(recipe), {.handle = handle, .name = name});
}

Recipe recolour_region(Recipe recipe, const std::string& handle, uint32_t colour) {
    return edited(std::move(recipe), {.handle = handle, .colour = colour});
}

Recipe set_region_keywords(Recipe recipe, const std::string& handle, const Keywords& keywords) {
    return edited(std::move(recipe), {.handle = handle, .keywords = keywords});
}

Recipe delete_region(Recipe recipe, const std::string& handle) {
    return edited(std::move(recipe), {.handle = handle, .deleted = true});
}

Recipe forget_region_edits(Recipe recipe) {
    region_edits_table().write(recipe, {});
    return recipe;
}

std::vector<RegionLayer> layers_of(const Recipe& recipe) {
    return own_or_built_in(layers_table(), recipe);
}

std::vector<RoomDesign> catalog_of(const Recipe& recipe) {
    return own_or_built_in(catalog_table(), recipe);
}

Recipe with_layers(Recipe recipe, const std::vector<RegionLayer>& layers) {
    std::vector<DrawnRegion> drawn = drawn_regions_table().read(recipe);
    for (DrawnRegion& region : drawn) {
        const auto holds_it = [&](const RegionLayer& layer) {
            return as_keyword(layer.name) == as_keyword(region.layer);
        };
        if (std::ranges::none_of(layers, holds_it)) region.layer = drawn_layer;
    }
    if (!drawn.empty()) drawn_regions_table().write(recipe, drawn);
    layers_table().write(recipe, layers);
    return validated(std::move(recipe));
}

Recipe rename_layer(Recipe recipe, const std::string& from, const std::string& to) {
    const auto follow = [&](std::string& name) {
        if (as_keyword(name) == as_keyword(from)) name = to;
    };
    std::vector<RegionLayer> layers = layers_of(recipe);
    std::vector<RoomDesign> catalog = catalog_of(recipe);
    std::vector<DrawnRegion> drawn = drawn_regions_table().read(recipe);
    std::vector<RegionEdit> edits = region_edits_table().read(recipe);
    for (RegionLayer& layer : layers) follow(layer.name);
    for (RoomDesign& design : catalog) std::ranges::for_each(design.any, follow);
    for (DrawnRegion& region : drawn) follow(region.layer);
    for (RegionEdit& edit : edits) {
        if (edit.handle.starts_with(from + ':')) edit.handle.replace(0, from.size(), to);
    }
    layers_table().write(recipe, layers);
    catalog_table().write(recipe, catalog);
    drawn_regions_table().write(recipe, drawn);
    region_edits_table().write(recipe, edits);
    return validated(std::move(recipe));
}

Recipe with_catalog(Recipe recipe, const std::vector<RoomDesign>& catalog) {
    catalog_table().write(recipe, catalog);
    return validated(std::move(recipe));
}

RoomDesign design_for(const CatalogHole& hole, const std::vector<RoomDesign>& catalog) {
    std::string words;
    for (const std::string& keyword : hole.missing) words += (words.empty() ? "" : "_") + keyword;
    RoomDesign design{.name = keyword_title(words), .keywords = hole.wanted, .needs = hole.missing};
    std::erase_if(design.keywords, [&](const std::string& keyword) { return has(design.needs, keyword); });
    for (int n = 2; std::ranges::find(catalog, design.name, &RoomDesign::name) != catalog.end(); ++n)
        design.name = fmt::format("{} {}", keyword_title(words), n);
    return design;
}

}  // namespace undercroft::regions
