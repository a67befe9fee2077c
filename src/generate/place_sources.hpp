#pragma once

#include "generate/passes/places/place_tables.hpp"
#include "generate/regions/query.hpp"

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace undercroft {

/// What a world's tables say of its places, read and tied together.
struct PlaceSources {
    struct Rule {
        regions::KeywordQuery query;
        Values params;
        RoomSurfaces surfaces;
        Tables tables;
    };

    /// Complete, by the name that a design gives.
    std::map<std::string, Recipe, std::less<>> recipes;
    std::vector<Rule> rules;
    NamedValues<Barrier> item_locks;
    /// Mistakes that do not stop a world from being made.
    std::vector<std::string> mistakes;
};

/// Throws an Error that gives the place of a recipe that is missing, wrongly written, within itself or too deep. The
/// recipe keeps the answer, so asking again is cheap.
std::shared_ptr<const PlaceSources> place_sources_of(const Recipe& world);

/// A recipe that is part of another's table, made complete. `path` is its place there.
Recipe read_inner_recipe(const SharedJson& json, const std::string& path, std::vector<std::string>& warnings);

}  // namespace undercroft
