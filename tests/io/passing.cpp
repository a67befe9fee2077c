#include <nlohmann/json.hpp>
#include <undercroft/undercroft.hpp>

#include "io/export/export.hpp"
#include "model/describe.hpp"
#include "model/dungeon_json.hpp"
#include "support/quest_map.hpp"

namespace undercroft::test::passing_exports {
namespace {

Dungeon named_quest() {
    Dungeon dungeon = quest_map();
    change_level(dungeon, 0, [](Level& level) {
        level.rooms[4].node = "*lair*";
        level.rooms[4].roles = {"BOSS"};
    });
    dungeon.recipe.view["pixels_per_cell"] = 4;
    return dungeon;
}

std::string file_of(const std::string& asked, const std::string& name) {
    const ExportPlan plan = plan_export(named_quest(), {.paths = {asked}});
    for (const ExportBatch& batch : plan.batches) {
        for (const PlannedFile& file : batch.plan.files) {
            if (file.path == name) return file.content();
        }
    }
    FAIL(name);
    return {};
}

/// Of one object of a Tiled map.
Json properties_of(const Json& map, const std::string& layer, size_t index) {
    Json properties = Json::object();
    for (const Json& one : map.at("layers")) {
        if (one.at("name") != layer) continue;
        for (const Json& property : one.at("objects").at(index).at("properties"))
            properties[property.at("name").get<std::string>()] = property.at("value");
    }
    return properties;
}

}  // namespace

TEST_CASE("passing: the room key says what each link takes, from each side", "[passing]") {
    const std::string key = file_of("key.md", "key.md");
    for (const char* words :
         {"East: door (one-way, only from this side) to 2", "West: door (one-way, only from the far side) to 1",
          "East: door (shortcut, first opened from the far side) to 3", "locked door (small key 1, used up) to 4",
          "portcullis (opened by switch 2) to 5", "boss door (boss key 3) to 6", "small key 1, switch 2, boss key 3",
          "Drop to 2 on level 2", "Foot of a drop from 2 on level 1", R"(Node '\*lair\*'. Role: boss.)", "The goal."})
        CHECK_THAT(key, Contains(words));
}

TEST_CASE("passing: an exit names a one-way door at the far end of its corridor", "[passing]") {
    Dungeon dungeon = row_of_rooms(1);
    add_edit(dungeon, edits::DrawRoom{{14, 2, 4, 4}});
    add_edit(dungeon, edits::PaintCorridor{{{7, 3}, {14, 3}}});
    add_edit(dungeon,
             edits::PutDoor{
                 .at = {14, 3}, .side = Side::west, .door = OpeningKind::open, .passing = DoorDirection::one_way});
    CHECK(exits_of(dungeon, {0, 0}).at(0).what == "doorway, then opening (one-way, only from the far side)");
}

TEST_CASE("passing: Tiled has the rules as properties", "[passing]") {
    const Json map = Json::parse(file_of("map.tmj", "map-1.tmj"));
    CHECK(properties_of(map, "openings", 0).at("one_way") == 1);
    CHECK(properties_of(map, "openings", 1).at("one_way") == 3);
    CHECK(properties_of(map, "openings", 1).at("stays_open") == true);
    CHECK(properties_of(map, "openings", 2).at("spends") == true);
    CHECK(properties_of(map, "keys", 1).at("key_kind") == "switch");
    CHECK(properties_of(map, "rooms", 4).at("node") == "*lair*");
    CHECK(properties_of(map, "rooms", 5).at("roles") == "GOAL");
    CHECK(properties_of(map, "stairs", 0).at("one_way_end") == "entry");
    CHECK(properties_of(Json::parse(file_of("map.tmj", "map-2.tmj")), "stairs", 0).at("one_way_end") == "exit");
}

TEST_CASE("passing: Universal VTT lists what it cannot mark, and a boss door blocks sight", "[passing]") {
    const std::string list = file_of("map.uvtt", "map.uvtt-doors.txt");
    CHECK_THAT(list, Contains("door at (8, 4.5), passed only going east, from room 1 to room 2."));
    CHECK_THAT(list, Contains("a shortcut that is first opened going west, from room 3 to room 2."));
    CHECK_THAT(list, Contains("drop at (10.5, 6.5)"));
    CHECK(Json::parse(file_of("map.uvtt", "map-1.uvtt")).at("portals").at(4).at("closed") == true);
}

TEST_CASE("passing: the library gives a game the rules", "[passing][library]") {
    const api::Result result = api::generate(write_dungeon(named_quest()));
    REQUIRE(result.dungeon);
    const api::Dungeon& dungeon = *result.dungeon;
    CHECK(dungeon.openings.at(0).one_way == 0);
    CHECK(dungeon.openings.at(1).one_way == 2);
    CHECK(dungeon.openings.at(1).stays_open);
    CHECK(dungeon.openings.at(2).spends);
    CHECK(dungeon.stairs.at(0).one_way == 1);
    CHECK(dungeon.features.at(2).key_kind == "boss");
    CHECK(dungeon.rooms.at(4).node == "*lair*");
    CHECK(dungeon.rooms.at(4).roles == std::vector<std::string>{"BOSS"});
}

}  // namespace undercroft::test::passing_exports
