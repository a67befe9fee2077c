#include <algorithm>
#include <set>

#include "analysis/playthrough.hpp"
#include "analysis/quest_words.hpp"
#include "charts/graph/arrange.hpp"
#include "generate/generate.hpp"
#include "generate/graph_of.hpp"
#include "generate/presets.hpp"
#include "model/places.hpp"
#include "support/catch.hpp"
#include "support/test.hpp"

namespace undercroft::test::place_nodes {
namespace {

const Dungeon& realm() {
    static const Dungeon world = generate(built_in("realm").value());
    return world;
}

std::vector<const Feature*> prizes_of(const Place& place) {
    const RoomRef entrance = stairs_into(realm(), place)->from.room;
    std::vector<const Feature*> prizes;
    for (const Feature& feature : realm().level(entrance.level).features) {
        if (feature.room == entrance.room && feature.is_key() && feature.location == FeatureLocation::inside)
            prizes.push_back(&feature);
    }
    return prizes;
}

}  // namespace

TEST_CASE("A world's graph hangs each place from the region of its entrance, with its prizes", "[places]") {
    const Dungeon& world = realm();
    const Graph graph = graph_of(world, 0);
    const GraphLayout arrangement = arrange(graph, theme_colours(world, graph));
    const size_t first = graph.nodes.size() - world.places.size();
    REQUIRE(world.places.size() > 2);
    for (size_t index = 0; index < world.places.size(); ++index) {
        const Place& place = world.places[index];
        const Graph::Node& node = graph.nodes[first + index];
        CHECK(node.place == place.handle);
        CHECK(node.label == place.dungeon->name);
        CHECK(node.turn == static_cast<int>(index) + 1);
        CHECK((node.role == "Goal") == (index + 1 == world.places.size()));
        std::vector<int> keys;
        for (const Feature* prize : prizes_of(place)) keys.push_back(*prize->key);
        CHECK(node.keys == keys);
        const int outer = std::ranges::find(graph.links, static_cast<int>(first + index), &Graph::Link::to)->from;
        CHECK(std::ranges::count(graph.nodes[outer].rooms, stairs_into(world, place)->from.room) == 1);
        CHECK(graph.nodes[outer].role != "Goal");
        CHECK(std::ranges::find_first_of(graph.nodes[outer].keys, keys) == graph.nodes[outer].keys.end());
        CHECK(arrangement.node_at(arrangement.centres[first + index]) == static_cast<int>(first + index));
    }
}

TEST_CASE("The walk and the check say in which place a key lies", "[places]") {
    std::set<std::string> captions;
    const Playthrough walk = play_through(realm());
    for (const PlaythroughMove& move : walk.moves) captions.insert(move.caption);
    const KeyNames names(realm());
    int prizes = 0;
    for (const Place& place : realm().places) {
        const std::string& name = place.dungeon->name;
        for (const Feature* prize : prizes_of(place)) {
            ++prizes;
            CHECK(captions.contains("Goes down into " + name + " and wins the " + prize->label + " (key " +
                                    std::to_string(*prize->key) + ")"));
            CHECK(names.name_and_place_for(*prize->key) == "the " + prize->label + " in " + name);
        }
    }
    CHECK(prizes > 0);
    CHECK_THAT(walk.moves.back().caption, Catch::Matchers::Contains("eaches the goal") &&
                                              Catch::Matchers::Contains(realm().places.back().dungeon->name));
}

}  // namespace undercroft::test::place_nodes
