#pragma once

#include "model/places.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace undercroft::sandbox {

/// The way from a world into one of its places, with each place's recipe as the world's recipe now has it.
class PlaceTrail {
public:
    PlaceTrail() = default;
    /// Goes as far along the path as `built` has places.
    PlaceTrail(const Recipe& world, const Dungeon& built, std::span<const std::string> wanted);

    const PlacePath& path() const { return path_; }
    bool is_inside() const { return !path_.empty(); }

    // The rest are about the last place, and there must be one.

    /// Complete, with the world's look.
    const Recipe& recipe() const { return shown_; }
    /// The world's recipe once the place's is `changed`. A change of the look is the whole world's.
    Recipe world_with(Recipe world, Recipe changed) const;
    /// The world's recipe once the place is again as the world makes it, which is by `original`. The place keeps its
    /// own view, and the places within it their changes.
    Recipe world_without_changes(Recipe world, const std::optional<Recipe>& original) const;

private:
    /// Hands the changed recipe of the place at this depth outwards, through each place round it.
    Recipe folded(Recipe world, Recipe inner, size_t depth) const;

    PlacePath path_;
    /// One for each handle. Their views hold only what is their own.
    std::vector<Recipe> recipes_;
    Recipe shown_;
};

}  // namespace undercroft::sandbox
