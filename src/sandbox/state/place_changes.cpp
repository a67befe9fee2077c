#include "sandbox/state/place_changes.hpp"

#include "base/error.hpp"
#include "generate/fill_places.hpp"
#include "generate/place_edits.hpp"
#include "generate/saved.hpp"

#include <set>
#include <string>
#include <utility>

namespace undercroft::sandbox {
namespace {

Recipe own_part_of(Recipe place) {
    place.tables.erase(places::surroundings_table().name);
    place.tables.erase(places::place_edits_table().name);
    return place;
}

Dungeon without_changed_places(Dungeon map, const RunContext& run) {
    map.recipe.tables.erase(places::place_edits_table().name);
    try {
        fill_places(map, run);
    } catch (const Error&) {
        // The user's change may be all that lets the place be made.
        map.places.clear();
    }
    return map;
}

}  // namespace

ChangedPlaces PlaceComparer::changes_in(const Dungeon& world, const std::stop_token& stop) {
    ChangedPlaces changed;
    if (world.places.empty()) return changed;
    for (const WorldMap& map : maps_of(world)) {
        const std::set<std::string> stored = edited_handles(map.dungeon->recipe);
        if (stored.empty()) continue;
        const Dungeon plain = without_changed_places(*map.dungeon, {.stop = stop, .memory = &unchanged_[map.path]});
        for (const Place& place : map.dungeon->places) {
            if (!stored.contains(place.handle)) continue;
            const Place* made = place_with_handle(plain, place.handle);
            if (made && same_map(own_part_of(made->dungeon->recipe), own_part_of(place.dungeon->recipe))) continue;
            PlacePath path = map.path;
            path.push_back(place.handle);
            std::optional<Recipe>& original = changed[std::move(path)];
            if (made) original = made->dungeon->recipe;
        }
    }
    return changed;
}

}  // namespace undercroft::sandbox
