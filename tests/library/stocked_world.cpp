#include <nlohmann/json.hpp>
#include <undercroft/undercroft.hpp>

#include "generate/generate.hpp"
#include "io/export/export.hpp"
#include "io/import/open.hpp"
#include "model/dungeon_json.hpp"
#include "model/places.hpp"
#include "model/read_aloud.hpp"
#include "support/test.hpp"

namespace undercroft::test::stocked_world {
namespace {

Dungeon small_map(bool stocked) {
    return generate(completed({.technique = "classic", .params = {{"width", 36}, {"height", 30}, {"stock", stocked}}}));
}

Dungeon world_round(Dungeon place, bool stocked) {
    Dungeon world = small_map(stocked);
    world.stairs.push_back({.from = {*world.start, world.room(*world.start).largest_rect().corner()}, .place = "in"});
    world.places.push_back({"in", std::make_shared<const Dungeon>(std::move(place))});
    return world;
}

Dungeon read_back(const std::string& content) {
    std::vector<std::string> warnings;
    return *read_dungeon(bytes_in_memory(content), warnings).dungeon;
}

}  // namespace

TEST_CASE("stocked world: the library and Tiled give what is read aloud", "[library]") {
    const Dungeon place = small_map(true);
    const Dungeon world = world_round(place, false);
    const api::Result result = api::generate(write_dungeon(world));
    REQUIRE(result.dungeon);

    const Scratch folder;
    const std::string saved = folder.put("place.json", write_dungeon(place));
    REQUIRE(run_cli({"generate", saved, "--audience", "gm", "-o", folder / "place.tmj"}).status == 0);
    const std::string tiled = content_of(folder / "place.tmj");

    int furnished = 0;
    for (RoomId id = 0; id < std::ssize(place.level(0).rooms); ++id) {
        const std::string aloud = read_aloud(place, {0, id});
        CHECK(result.dungeon->rooms[world.level(0).rooms.size() + id].description == aloud);
        if (aloud == place.room({0, id}).description) continue;
        ++furnished;
        CHECK_THAT(tiled, Contains(Json(aloud).dump()));
    }
    CHECK(furnished > 0);
}

TEST_CASE("stocked world: a place's rumours keep their rooms through its file", "[library]") {
    const Dungeon world = world_round(small_map(true), true);
    const std::vector<Rumour>& rumours = world.places[0].dungeon->adventure->rumours;
    REQUIRE_FALSE(rumours.empty());
    const std::string content = write_dungeon(world);
    const Dungeon opened = read_back(content);
    CHECK((opened.adventure->rumours == world.adventure->rumours));
    CHECK((opened.places[0].dungeon->adventure->rumours == rumours));

    Json file = Json::parse(content);
    Json& room = file["places"][0]["adventure"]["rumours"][0]["room"];
    CHECK(room == std::ssize(world.level(0).rooms) + rumours[0].room.room);
    room = 0;
    CHECK_THROWS_WITH(read_back(file.dump()), Contains("places[0] names a room of another place"));
}

TEST_CASE("stocked world: one whose place could not be opened again is not saved", "[library]") {
    Dungeon place = small_map(false);
    Level vast = place.level(0);
    vast.width = vast.height = 10'000;
    place.levels[0].level = std::make_shared<const Level>(std::move(vast));
    const Dungeon world = world_round(std::move(place), false);
    CHECK_THROWS_WITH(require_within_limits(world), Contains("levels[1] spans more than"));
    CHECK_THROWS_WITH(plan_export(world, {.paths = {"w.json"}}), Contains("could not be opened again"));
}

}  // namespace undercroft::test::stocked_world
