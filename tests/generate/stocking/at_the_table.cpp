// What a game master would have to invent or explain away.
#include <fmt/core.h>
#include <map>
#include <set>

#include "generate/common/preset_file.hpp"
#include "generate/generate.hpp"
#include "generate/passes/stocking/choices.hpp"
#include "generate/passes/stocking/stocking.hpp"
#include "generate/passes/stocking/story_choices.hpp"
#include "generate/techniques.hpp"
#include "io/export/markdown/markdown.hpp"
#include "io/export/room_key/room_key.hpp"
#include "io/import/open.hpp"
#include "model/read_aloud.hpp"
#include "support/test.hpp"

namespace undercroft::test::at_the_table {
namespace {

/// Six maps of 15 rooms, each stocked as a tomb for five seeds.
const std::vector<Dungeon>& crypts() {
    static const std::vector<Dungeon> all = [] {
        std::vector<Dungeon> made;
        for (uint32_t map = 1; map <= 6; ++map) {
            const Values params{{"critical_rooms", 8}, {"max_rooms", 15}, {"stock", false}};
            const Dungeon bare = generate(completed({.technique = "mission", .seed = map, .params = params}));
            for (uint32_t roll = 0; roll < 5; ++roll) {
                Dungeon& crypt = made.emplace_back(bare);
                crypt.recipe.seed = 10 * map + roll;
                crypt.recipe.params["stock"] = true;
                crypt.recipe.params["stock_theme"] = std::string("tomb");
                stocking::pass().apply(crypt, technique_named("mission"), {});
            }
        }
        return made;
    }();
    return all;
}

Dungeon with_one_room(std::vector<Feature> features, const Values& params = {}) {
    Level level = level_from(std::vector<std::string>(9, "aaaaaaaaa"));
    level.features = std::move(features);
    Dungeon dungeon{.recipe = completed({.technique = "mission", .params = params}), .start = RoomRef{}};
    dungeon.add_level(std::move(level));
    stocking::pass().apply(dungeon, technique_named("mission"), {});
    return dungeon;
}

}  // namespace

TEST_CASE("table: a world keeps the name that its preset gives, unless the story has a title", "[stocking]") {
    Recipe recipe = built_in_preset("galleon");
    recipe.params["stock"] = true;
    CHECK(generate(recipe).name == recipe.name);
    stocking::choose_story(recipe, {.title = "The Late Gull"});
    CHECK(generate(recipe).name == "The Late Gull");
    const Recipe crypt = built_in_preset("flooded-crypt");
    CHECK(generate(crypt).name != crypt.name);
}

TEST_CASE("table: a small dungeon seldom repeats a purpose or a fight", "[stocking]") {
    int twins = 0;
    int fights = 0;
    int third_fights = 0;
    for (const Dungeon& crypt : crypts()) {
        std::set<std::string> purposes;
        for (const Room& room : crypt.level(0).rooms)
            twins += room.kind == RoomKind::room && !purposes.insert(room.purpose).second;
        std::map<std::string, int> met;
        for (const Feature& feature : crypt.level(0).features) {
            if (!feature.is(ObjectRole::monster) || feature.part) continue;
            ++fights;
            third_fights += ++met[std::get<MonsterStats>(*feature.stats).profile] > 2;
        }
    }
    CHECK(twins <= 2);
    CHECK(third_fights * 15 <= fights);
}

TEST_CASE("table: the holders hold the greater part, and each table fits a die", "[stocking]") {
    for (const Dungeon& crypt : crypts()) {
        CAPTURE(crypt.recipe.seed);
        const auto held_by = [&](uint8_t faction) {
            return std::ranges::count_if(crypt.level(0).rooms,
                                         [&](const Room& room) { return room.faction == faction; });
        };
        CHECK(held_by(0) >= held_by(1));
        CHECK((crypt.adventure->rumours.size() == 4 || crypt.adventure->rumours.size() == 6));
        const std::string& foe = crypt.adventure->words.at("foe");
        CHECK_THAT(crypt.wanderers.back(), Contains("serving " + foe));
    }
}

TEST_CASE("table: an entry begins with its monsters, and the history is never flavour", "[stocking]") {
    for (const Dungeon& crypt : crypts()) {
        for (const RoomKeyEntry& entry : key_to(crypt, 0).rooms) {
            const auto has = [&](std::string_view heading) {
                return std::ranges::count(entry.contents, heading, &RoomKeyLine::heading) > 0;
            };
            if (has("Master") || has("Monster"))
                CHECK(entry.contents.front().heading == (has("Master") ? "Master" : "Monster"));
            CHECK(entry.description.find("It smells") == entry.description.rfind("It smells"));
        }
        const RoomKeyLine history = front_matter_of(crypt).background.at(1);
        CHECK((history.heading == "History" && history.priority == KeyPriority::essential));
    }
}

TEST_CASE("table: a password is words, and treasure put down by hand has a worth", "[stocking]") {
    Feature password{.kind = "key", .at = {1, 1}, .label = "password"};
    password.key = 1;
    const Dungeon dungeon = with_one_room({password, {.kind = "treasure", .at = {7, 7}}}, {{"party_level", 15}});
    CHECK_THAT(write_key(dungeon), Contains("Password (key 1), “"));
    const Feature& treasure = dungeon.level(0).features.at(1);
    CHECK(treasure.stats);
    CHECK_THAT(std::string(detail_of(treasure.details, DetailKind::name)), Contains("among cut gems"));
}

TEST_CASE("table: two things are never both in the middle", "[stocking]") {
    const Level level = level_from(std::vector<std::string>(9, "aaaaaaaaa"));
    Feature font{.kind = "font", .at = {4, 4}};
    Feature urn{.kind = "urn", .at = {5, 4}};
    font.description = urn.description = "of lead";
    const std::array<const Feature*, 2> both{&font, &urn};
    CHECK(read_aloud(level, level.rooms[0], TerrainPlan(level), both) ==
          "A font of lead stands in the middle. An urn of lead stands near the middle.");
}

TEST_CASE("table: a text's words pick its theme, and no two of them one purpose", "[stocking]") {
    Recipe recipe = completed({.technique = "shorthand", .params = {{"stock", true}}});
    recipe.text = SharedText("come angel prayer raven maiden sorrow balm velvet midnight lamp");
    for (recipe.seed = 1; recipe.seed <= 4; ++recipe.seed) {
        const Dungeon dungeon = generate(recipe);
        CHECK(dungeon.adventure->theme == "tomb");
        CHECK(std::ranges::count(dungeon.level(0).rooms, "chapel", &Room::purpose) == 1);
    }
}

TEST_CASE("table: a faction's word for a creature that the bestiary lacks is named by its place", "[stocking]") {
    Recipe recipe = completed({.technique = "mission"});
    CHECK_THROWS_WITH(stocking::use_theme_file(recipe, R"({"holders": [{"name": "rats", "called": "the Rats",
        "foes": ["Nib"], "leaders": ["rat"], "troops": ["rat"], "words": {"ratt": "squeaker"}}]})"),
                      Contains("tables.stocking.holders[0].words.ratt"));
}

TEST_CASE("table: nothing lies on the floor of a flooded room", "[stocking]") {
    Recipe recipe = built_in_preset("flooded-crypt");
    stocking::use_theme_file(recipe, R"({"air": ["Dry petals lie about.", "Drips echo.", "It is cold.", "Gnats whine.",
        "A draught hums.", "The roof sweats.", "Moths rise.", "Stone groans.", "A chain creaks."]})");
    int flooded = 0;
    for (const RoomKeyEntry& entry : key_to(generate(recipe), 0).rooms) {
        if (entry.description.find("water from wall to wall") == std::string::npos) continue;
        ++flooded;
        CHECK_THAT(entry.description, !Contains("Dry petals") && !Contains("prints"));
    }
    CHECK(flooded >= 5);
}

}  // namespace undercroft::test::at_the_table
