#include "generate/presets.hpp"
#include "model/lengths.hpp"
#include "model/terrain_plan.hpp"
#include "render/page/draw.hpp"
#include "render/styles/make_scene.hpp"
#include "render/symbols/door_signs.hpp"
#include "render/symbols/room_names.hpp"
#include "support/quest_map.hpp"

namespace undercroft::test::place_signs {
namespace {

std::string words_on(const Dungeon& dungeon, const Values& view) {
    std::string words;
    for (const Mark& mark : draw_level(dungeon, 0, view, {}).marks) {
        if (const auto* text = std::get_if<Text>(&mark)) words += text->text + " ";
    }
    return words;
}

}  // namespace

TEST_CASE("Signs name places, items and stand-ins for the game master alone", "[place_signs]") {
    Dungeon dungeon = row_of_rooms(3);
    change_level(dungeon, 0, [](Level& level) {
        level.openings = {{{8, 4}, {8, 5}, OpeningKind::locked, 0, 1, 1}, {{14, 4}, {14, 5}, OpeningKind::door, 1, 2}};
        level.features = {{.kind = "key",
                           .room = 0,
                           .at = {3, 3},
                           .key = 1,
                           .label = "Bombs",
                           .location = FeatureLocation::outside,
                           .outer_key = 7},
                          {.kind = "key",
                           .room = 2,
                           .at = {18, 3},
                           .key = 2,
                           .label = "Hookshot",
                           .location = FeatureLocation::inside}};
    });
    dungeon.stairs.push_back({.from = {{0, 2}, {16, 6}}, .place = "crypt"});
    dungeon.places.push_back({"crypt", std::make_shared<const Dungeon>(Dungeon{.name = "The Cold Crypt"})});
    Values view{{"style", std::string(GENERATE("ink", "battlemat"))}, {"isometric", GENERATE(false, true)}};
    const std::string for_master = words_on(dungeon, view);
    for (const char* words :
         {"The Cold Crypt", "Bombs, brought", "Needs Bombs", "Hookshot, inside", "Brought from outside", "Won inside"})
        CHECK_THAT(for_master, Catch::Contains(words));
    set_audience(view, Audience::player);
    dungeon.places.clear();
    for (const char* words : {"Bombs", "Hookshot", "outside", "inside"})
        CHECK_THAT(words_on(dungeon, view), !Catch::Contains(words));
}

TEST_CASE("Signs of secret doors are not hidden by markers", "[place_signs]") {
    Dungeon dungeon = row_of_rooms(2);
    change_level(dungeon, 0, [](Level& level) { level.openings = {{{8, 4}, {8, 5}, OpeningKind::secret, 0, 1}}; });
    const Values view;
    const symbols::DoorSigns signs(make_scene(dungeon, 0, view, {}));
    CHECK(signs.shift_of({.kind = "monster", .at = {7, 4}}).x < -0.4);
    CHECK(signs.shift_of({.kind = "trap", .at = {8, 4}}).x > 0.4);
    CHECK(signs.shift_of({.kind = "monster", .at = {7, 5}}) == Vec{});
}

TEST_CASE("A name too long for a small room stands beside it", "[place_signs]") {
    Dungeon dungeon = row_of_rooms(3);
    change_level(dungeon, 0, [](Level& level) {
        level.rooms = {{.rects = {{9, 3, 3, 3}}, .label = "Quartermaster's Counting House", .node = "a"}};
        level.features = {{.kind = "chest", .at = {9, 3}}, {.kind = "monster", .at = {11, 5}}};
    });
    const Values view{{"numbers", true}};
    std::string inside;
    std::string outside;
    for (const RoomNameLine& line : place_room_names(make_scene(dungeon, 0, view, {})))
        (dungeon.level(0).rooms[0].holds(cell_at(line.text.at)) ? inside : outside) += line.text.text + " ";
    CHECK(inside == "1 ");
    CHECK(outside == "1. Quartermaster's Counting House ");
}

TEST_CASE("The scale bar is in feet or metres", "[place_signs]") {
    CHECK(describe_length(3, LengthUnit::metres) == "4.5 metres");
    CHECK(describe_length(3, LengthUnit::feet) == "15 feet");
    const std::string words = words_on(row_of_rooms(3), {{"units", std::string("metres")}});
    CHECK_THAT(words, Catch::Contains("One square is 1.5 metres") && !Catch::Contains("feet"));
}

TEST_CASE("Freezing turns all water but a lock's to ice, and the map stays sound", "[place_signs]") {
    int frozen_cells = 0;
    for (int seed = 1; seed <= 6; ++seed) {
        Recipe recipe = *built_in("flooded-crypt");
        recipe.seed = seed;
        recipe.params["stock"] = false;
        const Dungeon wet = generate(recipe);
        recipe.params["frozen"] = true;
        const Dungeon frozen = generate(recipe);
        CHECK(faults_in(frozen).empty());
        const TerrainPlan before(wet.level(0));
        const TerrainPlan after(frozen.level(0));
        int wrong = 0;
        for (const Point at : before.area()) {
            TerrainCell expected = before.at(at);
            if (expected.kind && is_water(*expected.kind) && !expected.is_lock) {
                expected.kind = TerrainKind::ice;
                ++frozen_cells;
            }
            wrong += after.at(at) != expected;
        }
        CHECK(wrong == 0);
    }
    CHECK(frozen_cells > 100);
}

}  // namespace undercroft::test::place_signs
