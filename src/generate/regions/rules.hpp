#pragma once

#include "generate/regions/keyword_sets.hpp"
#include "generate/regions/query.hpp"
#include "generate/regions/tables.hpp"

namespace undercroft::regions {

inline constexpr std::string_view technique_name = "regions";

/// Whether the recipe's dungeon has regions: its own, or an overlay.
inline bool has_regions(const Recipe& recipe) {
    return recipe.technique == technique_name || recipe.param_is("overlay", true);
}

/// A recipe's tables, read and tied together.
struct RegionRules {
    WorldSettings setting;
    /// In the order they are laid.
    std::vector<RegionLayer> layers;
    std::vector<RoomDesign> designs;
    std::vector<DrawnRegion> drawn;
    std::vector<RegionEdit> edits;

    /// Every keyword that a layer, a drawn region or an edit can lay.
    Keywords keywords;
    /// See `roles_known_to`.
    Keywords roles;
    /// The words of the layers' `on` queries that are not keywords: roles, and an overlay's themes.
    Keywords roles_in_conditions;
    /// For each layer, each keyword's `on`.
    std::vector<std::vector<KeywordQuery>> conditions;
    /// The designs, with every keyword spelt out.
    std::vector<CatalogEntry> catalog;
    KeywordSets sets;
    /// Mistakes that do not stop a map from being made, each with its place and the nearest known name.
    std::vector<std::string> mistakes;
    /// By the name of each design that leads to a place, that of its recipe.
    std::map<std::string, std::string, std::less<>> places;

    /// A layer's index, whatever the letter case.
    std::optional<int> layer_named(std::string_view name) const;
    std::vector<std::string> layer_names() const;
    /// What to write in place of a name that no layer has.
    std::string layer_hint(std::string_view name) const;
    std::optional<int> first_layer(LayerMethod method) const;
    const KeywordRule* rule_for(std::string_view keyword) const;
    /// Whether an `on` of the layer names anything but keywords.
    bool depends_on_roles(int layer) const;
    /// The name of the recipe that a room's design leads to. Null if there is none.
    const std::string* place_of(const Room& room) const;
};

/// Every role that a room of the recipe's dungeon can have. The first key's area stands for those of all keys.
Keywords roles_known_to(const Recipe& recipe);

/// The tables that stand in for those a recipe lacks: the castle's, or over another technique the overlay's own.
const Tables& built_in_tables(std::string_view technique);

/// Throws an Error that names the place of a mistake. The recipe keeps the answer, so asking again is cheap.
std::shared_ptr<const RegionRules> rules_of(const Recipe& recipe);

}  // namespace undercroft::regions
