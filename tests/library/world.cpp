#include <set>
#include <undercroft/undercroft.hpp>

#include "support/test.hpp"

namespace undercroft::test {

TEST_CASE("the library gives a world as one dungeon, with its places", "[library]") {
    const api::Result result = api::generate("realm");
    REQUIRE(result.error.empty());
    const api::Dungeon& world = *result.dungeon;
    REQUIRE(world.places.size() == 8);
    CHECK_FALSE(world.levels[0].place);
    for (int index = 0; index < std::ssize(world.places); ++index) {
        const api::Place& place = world.places[index];
        for (int level = 0; level < place.level_count; ++level)
            CHECK(world.levels[place.first_level + level].place == index);
        CHECK(world.levels[world.rooms[place.entrance].level].place == place.within);
        CHECK(std::ranges::any_of(world.stairs, [&](const api::Stairs& stairs) {
            return stairs.room == place.entrance && stairs.to_room == place.start;
        }));
    }
    CHECK(world.goal == world.places.back().goal);
    std::set<int> in_places;
    for (const api::Feature& key : world.features) {
        if (key.key && world.levels[world.rooms[key.room].level].place) in_places.insert(*key.key);
    }
    for (const api::Opening& gate : world.openings) {
        if (gate.key && gate.level == 0) CHECK(in_places.contains(*gate.key));
    }
    CHECK(api::generate("mission").dungeon->places.empty());
}

}  // namespace undercroft::test
