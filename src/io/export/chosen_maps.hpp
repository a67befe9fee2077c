#pragma once

#include "model/places.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace undercroft {

/// A world's own map or one of its places, as far as an export takes it.
struct ChosenMap {
    /// With the view to draw it by in its recipe.
    Dungeon dungeon;
    /// Its index among the maps of the world.
    int number = 0;
    /// Counted in that dungeon.
    LevelRange levels;
};

/// The maps that an export may take: a world or one of its places, and then all the places within that.
class MapChooser {
public:
    /// `settings` are laid over the view of the map at `path`. The world must outlive the chooser.
    MapChooser(const Dungeon& world, const PlacePath& path, const Values& settings);

    /// The number of the map at the path.
    int first_map() const { return first_; }
    int map_count() const { return end_ - first_; }
    int level_count() const;

    /// Those that have any of these levels, which count from the first map's first. A dungeon of no levels is kept.
    std::vector<ChosenMap> maps_with(LevelRange levels) const;
    /// The same, cut down to the levels that the players have found, in places whose entrances they have seen.
    std::vector<ChosenMap> found_by_players(LevelRange levels) const;

private:
    Values view_of(int number) const;

    std::vector<WorldMap> maps_;
    Values settings_;
    int first_ = 0;
    int end_ = 0;
};

/// The place with this number, name or handle, or else the only one whose name holds these words. Throws a UsageError
/// that lists them.
PlacePath place_named(const Dungeon& world, std::string_view name);

}  // namespace undercroft
