#include "generate/passes/roles/roles.hpp"

#include <map>
#include <set>

#include "generate/passes/stocking/context.hpp"
#include "generate/presets.hpp"
#include "generate/regions/edit.hpp"
#include "generate/regions/explain.hpp"
#include "generate/regions/overlay_tables.hpp"
#include "generate/regions/roles/store_roles.hpp"
#include "model/describe.hpp"
#include "support/quest_map.hpp"
#include "support/random_edits.hpp"

namespace undercroft::test::room_roles {
namespace {

using namespace edits;
using namespace regions;

/// A line for each room of the first level.
std::string roles_as_text(const Dungeon& dungeon) {
    Level level = dungeon.level(0);
    store_roles(level, roles::roles_of(dungeon)[0]);
    std::string text = "\n";
    for (const Room& room : level.rooms) text += formula_of(room.roles) + "\n";
    return text;
}

std::set<RoomRef> rooms_with(const Dungeon& dungeon, std::string_view role) {
    std::set<RoomRef> rooms;
    for (int level = 0; level < dungeon.level_count(); ++level) {
        for (RoomId id = 0; id < std::ssize(dungeon.level(level).rooms); ++id) {
            if (has_role(dungeon.room({level, id}), role)) rooms.insert({level, id});
        }
    }
    return rooms;
}

Recipe with_design(const Recipe& recipe, RoomDesign design) {
    design.any = rules_of(recipe)->layer_names();
    std::vector<RoomDesign> catalog = catalog_of(recipe);
    catalog.push_back(std::move(design));
    return with_catalog(recipe, catalog);
}

Recipe with_patch_on(const Recipe& recipe, const std::string& query) {
    std::vector<RegionLayer> layers = layers_of(recipe);
    layers.push_back({.name = "marks", .keywords = {{.keyword = "MARKED", .on = query}}, .density = 100});
    return with_layers(recipe, layers);
}

}  // namespace

TEST_CASE("roles: each room of a small quest has exactly its own") {
    Dungeon dungeon = row_of_rooms(6);
    add_edit(dungeon, PutDoor{.at = {7, 4}, .side = Side::east});
    add_edit(dungeon, PutDoor{.at = {13, 4}, .side = Side::east, .door = OpeningKind::locked, .key = 4});
    add_edit(dungeon, PutDoor{.at = {19, 4}, .side = Side::east});
    add_edit(dungeon, PutDoor{.at = {25, 4}, .side = Side::east, .door = OpeningKind::secret});
    add_edit(dungeon, PutObject{"key", {10, 2, 1, 1}, Side::north, 4});
    add_edit(dungeon, MarkGoal{{22, 4}});
    CHECK(roles_as_text(dungeon) == R"(
START + CRITICAL_PATH + SHALLOW
KEY_ROOM + CRITICAL_PATH + SHALLOW
CRITICAL_PATH + MIDWAY + BEHIND_KEY_4
BOSS_ROOM + GOAL + CRITICAL_PATH + DEEP + BEHIND_KEY_4
HIDDEN + DEAD_END + DEEP + BEHIND_KEY_4
CUT_OFF
)");
}

TEST_CASE("roles: a mission's agree with its plan, and only a map with regions stores them") {
    for (uint32_t seed = 1; seed <= 5; ++seed) {
        CAPTURE(seed);
        Recipe recipe{.technique = "mission", .seed = seed, .params = {{"hidden_chance", 60}, {"stock", false}}};
        CHECK(rooms_with(generate(recipe), "SHALLOW").empty());
        recipe.params["overlay"] = true;
        const Dungeon dungeon = generate(recipe);
        std::map<PathKind, std::set<RoomRef>> planned;
        for (const Path& path : dungeon.paths) planned[path.kind].insert(path.rooms.begin(), path.rooms.end());
        CHECK(rooms_with(dungeon, "CRITICAL_PATH") == planned[PathKind::critical]);
        CHECK(std::ranges::includes(rooms_with(dungeon, "HIDDEN"), planned[PathKind::hidden]));
        CHECK(rooms_with(dungeon, "GOAL") == std::set{*dungeon.goal});
        CHECK(describe_roles(dungeon.room(*dungeon.goal)).empty());
    }
}

TEST_CASE("roles: the boss room is the one that stocking gives its boss") {
    const std::string technique = GENERATE("classic", "cave", "mission");
    for (uint32_t seed = 1; seed <= 3; ++seed) {
        const Dungeon dungeon =
            generate({.technique = technique, .seed = seed, .params = {{"overlay", true}, {"stock", false}}});
        CHECK(rooms_with(dungeon, "BOSS_ROOM") ==
              std::set{stocking::StockingContext(dungeon).territory.story_rooms.at(StoryPart::master)});
    }
}

TEST_CASE("roles: a designer's stay beside the derived ones, and alone are described") {
    Recipe recipe = built_in_preset("bell-ward");
    recipe.params["overlay"] = true;
    const Dungeon dungeon = generate(with_design(recipe, {.name = "Prize room", .roles = {"REWARD"}}));
    REQUIRE(!rooms_with(dungeon, "REWARD").empty());
    for (const RoomRef ref : rooms_with(dungeon, "REWARD")) {
        CHECK(has_derived_roles(dungeon.room(ref)));
        CHECK(designers_roles(dungeon.room(ref)) == Keywords{"REWARD"});
        CHECK(dungeon.room(ref).design == "Prize room");
    }
    CHECK(rules_of(dungeon.recipe)->mistakes.empty());
}

TEST_CASE("roles: those stored are true after hand edits") {
    Recipe recipe =
        completed({.technique = "mission", .params = {{"overlay", true}, {"max_rooms", 12}, {"stock", false}}});
    Dungeon dungeon = generate(recipe);
    const RoomRef old_goal = *dungeon.goal;
    const RoomRef new_goal = dungeon.paths[0].rooms[1];
    recipe.edits.push_back(write_edit({0, MarkGoal{dungeon.room(new_goal).largest_rect().centre()}}));
    dungeon = generate(recipe);
    CHECK(rooms_with(dungeon, "BOSS_ROOM") == std::set{new_goal});
    CHECK(!has_role(dungeon.room(old_goal), "CRITICAL_PATH"));
    Random random(1, "edits");
    for (int i = 0; i < 12; ++i) {
        recipe.edits.push_back(write_edit(random_edit(dungeon, random)));
        dungeon = generate(recipe);
        CHECK(has_stored(dungeon.level(0), roles::roles_of(dungeon)[0]));
    }
}

TEST_CASE("roles: a design that requires one is taken by just the rooms that have it") {
    const Recipe plain = built_in_preset(GENERATE("castle", "furnished-vaults"));
    const Recipe recipe = with_design(with_design(plain, {.name = "Nook", .roles = {"DEAD_END"}}),
                                      {.name = "Key nook", .roles = {"KEY_ROOM", "DEAD_END"}});
    Dungeon dungeon = generate(recipe);
    REQUIRE(faults_in(dungeon).empty());
    REQUIRE(!rooms_with(dungeon, "DEAD_END").empty());
    for (const Room& room : dungeon.level(0).rooms) {
        const bool is_dead_end = has_role(room, "DEAD_END");
        CHECK((room.design == "Key nook") == (is_dead_end && has_role(room, "KEY_ROOM")));
        CHECK((room.design == "Nook") == (is_dead_end && !has_role(room, "KEY_ROOM")));
    }
    const RoomExplanation why = explain(dungeon, *dungeon.start);
    CHECK(why.steps.back().candidates.size() + 2 == why.steps[why.steps.size() - 2].candidates.size());
    change_level(dungeon, 0, [&](Level& level) { level.rooms[dungeon.start->room].design = "Nook"; });
    CHECK_THAT(faults_in(dungeon), Contains("'Nook', which is only for a room that is DEAD_END"));
}

TEST_CASE("roles: a room that only another role's design would fit is a hole, which says so") {
    const Dungeon dungeon =
        generate(with_design(with_catalog(built_in_preset("castle"), {}), {.name = "Lair", .roles = {"GOAL"}}));
    CHECK(faults_in(dungeon).empty());
    CHECK(dungeon.room(*dungeon.goal).design == "Lair");
    REQUIRE(holes_of(dungeon).size() == 1);
    CHECK(std::ssize(holes_of(dungeon)[0].rooms) == dungeon.room_count() - 1);
    CHECK_THAT(notes_of(dungeon),
               Contains("Only designs for other roles carry CASTLE") && Contains("'Lair' requires GOAL."));
}

TEST_CASE("roles: a slip in a catalog is named with its place and the fix") {
    const auto notes_with = [](RoomDesign design) {
        design.name = "Den";
        return notes_of(generate(with_design(built_in_preset("castle"), design)));
    };
    CHECK_THAT(notes_with({.roles = {"DEAD_EDN"}}),
               Contains(".roles ('Den'): no room has the role DEAD_EDN. Did you mean 'DEAD_END'?"));
    CHECK_THAT(notes_with({.roles = {"LIBRARY"}}), Contains("LIBRARY is a keyword, not a role."));
    CHECK_THAT(notes_with({.keywords = {"GOAL"}}), Contains("GOAL is a role, and no layer lays it."));
    CHECK_THAT(notes_with({.roles = {"BEHIND_KEY_3"}}), !Contains("BEHIND_KEY_3"));
}

TEST_CASE("roles: a layer's rule can name them") {
    const Recipe plain = built_in_preset(GENERATE("castle", "overworld", "furnished-vaults"));
    const Dungeon dungeon = generate(with_patch_on(plain, "dead end or behind key 2"));
    int marked = 0;
    for (const Room& room : dungeon.level(0).rooms) {
        marked += has(room.keywords, "MARKED");
        CHECK(has(room.keywords, "MARKED") == (has_role(room, "DEAD_END") || has_role(room, "BEHIND_KEY_2")));
    }
    CHECK(marked > 0);
}

TEST_CASE("roles: a world's themes come before them, and a note says so") {
    const Recipe castle = built_in_preset("castle");
    std::vector<RegionLayer> layers = layers_of(castle);
    std::ranges::find(layers, LayerMethod::themes, &RegionLayer::method)->keywords[0].on = "deep";
    CHECK_THAT(notes_of(generate(with_layers(castle, layers))), Contains("has an `on` that names a role"));
}

TEST_CASE("roles: a keyword hides the role of the same name") {
    const Dungeon dungeon =
        generate(add_region(built_in_preset("castle"), {.keywords = {"DEEP"}, .rect = {2, 5, 2, 1}}).recipe);
    const std::vector<bool> matching = rooms_matching(dungeon.level(0), KeywordQuery("deep", known_keywords(dungeon)));
    CHECK(std::ranges::count(matching, true) == 2);
}

TEST_CASE("roles: an overlay's default tables keep to the dungeon's theme, and leave no hole") {
    const auto rules = rules_of({.technique = "mission"});
    CAPTURE(rules->mistakes);
    CHECK(rules->mistakes.empty());
    CHECK(theme_word("moon base") == "FORTRESS_THEME");
    std::set<std::string> boss_rooms;
    const auto themes = names_of(stocking::ThemeName{});
    uint32_t seed = 0;
    for (const std::string_view theme : themes) {
        CAPTURE(theme);
        const Dungeon dungeon =
            generate({.technique = "mission",
                      .seed = ++seed,
                      .params = {{"overlay", true}, {"stock_theme", std::string(theme)}, {"overlay_patches", 300}}});
        CHECK(faults_in(dungeon).empty());
        CHECK(holes_of(dungeon).empty());
        const std::string word = theme_word(name_of(stocking::theme_name_of(dungeon)));
        for (const Room& room : dungeon.level(0).rooms) {
            if (room.kind == RoomKind::room) CHECK(rules->rule_for(room.keywords.at(0))->on == word);
        }
        boss_rooms.insert(dungeon.room(*dungeon.goal).design.get().value());
    }
    // One of the names is "auto".
    CHECK(boss_rooms.size() == themes.size() - 1);
    CHECK(boss_rooms.contains("Founder's tomb"));
}

TEST_CASE("roles: a catalog of format 1 keeps the layers that it was written for") {
    const Recipe vaults = built_in_preset("furnished-vaults");
    Recipe half = vaults;
    half.tables.erase(GENERATE("layers", "catalog"));
    CHECK(generate(with_format_1_overlay_tables(half)).level(0) == generate(vaults).level(0));
}

}  // namespace undercroft::test::room_roles
