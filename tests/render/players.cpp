#include "render/page/audience.hpp"

#include <set>

#include "analysis/check.hpp"
#include "analysis/trace_outline.hpp"
#include "base/wording.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "io/import/open.hpp"
#include "model/terrain_plan.hpp"
#include "render/page/draw.hpp"
#include "render/page/visible_level.hpp"
#include "render/paint/paint.hpp"
#include "render/scene/world_scene.hpp"
#include "render/styles/make_scene.hpp"
#include "render/styles/styles.hpp"
#include "support/window.hpp"

namespace undercroft::test::secrets {
namespace {

Values for_players(Values view = {}) {
    view["audience"] = std::string("player");
    return view;
}

Picture picture_of(const Dungeon& dungeon, const Values& view, int level = 0) {
    const Drawing drawing = draw_level(dungeon, level, view, {.pixels_per_cell = 6});
    return paint(drawing, viewport_of(drawing.page, 6));
}

/// A way through the north or west side of a cell.
Opening way(const Level& level, Point cell, Side side, OpeningKind kind, int width = 1) {
    const auto room_at = [&](Point at) {
        const auto found = std::ranges::find_if(level.rooms, [&](const Room& room) { return room.holds(at); });
        return static_cast<RoomId>(found - level.rooms.begin());
    };
    return {cell, cell + along(side) * width, kind, room_at(cell + step(side)), room_at(cell)};
}

Dungeon dungeon_of(Level level) {
    Dungeon dungeon{.start = RoomRef{0, 0}};
    dungeon.add_level(std::move(level));
    return dungeon;
}

/// Rooms show as o and corridors as dots, row by row.
std::string seen(const Dungeon& dungeon, Values view = {}, int level = 0) {
    for (const char* margin : {"title", "scale", "compass", "legend"}) view[margin] = false;
    return as_text(as_shown(dungeon, {level, level}, for_players(view)).level(level));
}

std::string drawn(const std::vector<std::string>& rows) {
    Level level = level_from(rows);
    for (Room& room : level.rooms) room.label.clear();
    return as_text(level);
}

/// The same dungeon as if it had been made with no secrets, worked out by walking it.
Dungeon never_had_secrets(const Dungeon& dungeon) {
    Dungeon unlocked = dungeon;
    unlocked.levels.clear();
    for (const LevelEntry& storey : dungeon.levels) {
        Level level = *storey.level;
        for (Opening& opening : level.openings) opening.key.reset();
        unlocked.add_level(std::move(level));
    }
    for (Stairs& stairs : unlocked.stairs) stairs.key.reset();
    const Links links(unlocked);
    const std::vector<int> steps = links.explore(*dungeon.start, &Link::secret);

    Dungeon plain{.recipe = dungeon.recipe, .name = dungeon.recipe.text ? "" : dungeon.name};
    std::map<RoomRef, RoomId> ids;
    for (int index = 0; index < dungeon.level_count(); ++index) {
        const Level& whole = dungeon.level(index);
        Level level{.width = whole.width, .height = whole.height, .shift = whole.shift};
        for (RoomId id = 0; id < std::ssize(whole.rooms); ++id) {
            if (steps[links.number_of({index, id})] == Links::unreached) continue;
            ids[{index, id}] = static_cast<RoomId>(level.rooms.size());
            level.rooms.push_back(whole.rooms[id]);
        }
        for (Opening opening : unlocked.level(index).openings) {
            const RoomId other = opening.other.value_or(opening.room);
            if (opening.kind == OpeningKind::secret || !ids.contains({index, opening.room}) ||
                !ids.contains({index, other}))
                continue;
            opening.room = ids[{index, opening.room}];
            if (opening.other) opening.other = ids[{index, other}];
            level.openings.push_back(opening);
        }
        for (Feature feature : whole.features) {
            const std::set<std::string> marks{"monster", "trap", "treasure", "key", "reward"};
            if (!ids.contains({index, feature.room}) || marks.contains(feature.kind->name)) continue;
            feature.room = ids[{index, feature.room}];
            level.features.push_back(feature);
        }
        trace_outlines(level);
        level.terrain = terrain_on(whole, FloorPlan(level));
        if (!level.rooms.empty()) plain.add_level(std::move(level));
    }
    for (Stairs stairs : unlocked.stairs) {
        if (stairs.door == OpeningKind::secret || !ids.contains(stairs.from.room)) continue;
        stairs.from.room.room = ids[stairs.from.room];
        if (stairs.to) stairs.to->room.room = ids[stairs.to->room];
        plain.stairs.push_back(stairs);
    }
    plain.start = {dungeon.start->level, ids[*dungeon.start]};
    return plain;
}

Dungeon three_rooms() {
    Level level = level_from({"aabbcc", "aabbcc"});
    level.openings = {way(level, {2, 0}, Side::west, OpeningKind::door),
                      way(level, {4, 1}, Side::west, OpeningKind::secret)};
    return dungeon_of(std::move(level));
}

}  // namespace

TEST_CASE("players: the picture is that of a dungeon that never had the secrets", "[players]") {
    const Recipe recipe =
        GENERATE(Recipe{.technique = "mission",
                        .seed = 3,
                        .params = {{"critical_rooms", 5}, {"hidden_chance", 60}, {"stock", true}}},
                 Recipe{.technique = "classic", .params = {{"secret_doors", 80}, {"stock", true}, {"overlay", true}}},
                 Recipe{.technique = "shorthand", .text = SharedText("gate, hall! crypt? mon#k hoard\n\nwell below")});
    const std::string style = GENERATE(from_range(style_names()));
    CAPTURE(recipe.technique, style);
    const Dungeon dungeon = generate(recipe);
    const Dungeon plain = never_had_secrets(dungeon);
    REQUIRE(plain.level(0).openings.size() < dungeon.level(0).openings.size());
    const Values quiet{{"style", style}, {"stubs", true}, {"isometric", style == "blue"}};
    Values loud = quiet;
    for (const char* overlay : {"critical_path", "path_kinds", "key_arrows", "key_areas", "repairs", "numbers"})
        loud[overlay] = true;
    CHECK(difference(picture_of(dungeon, for_players(loud)), picture_of(plain, for_players(quiet))) == 0);
    CHECK(difference(picture_of(dungeon, for_players(quiet)), picture_of(dungeon, quiet)) > 0);
}

TEST_CASE("players: no word on any preset's page tells of a room, a lock or a danger", "[players]") {
    for (const Preset& preset : built_in_presets()) {
        CAPTURE(preset.id);
        const Dungeon dungeon = generate(preset.recipe);
        std::set<std::string> forbidden{"Secret door", "Locked door", "Barred door", "Lock", "Gate",    "Key",
                                        "Goal",        "Reward",      "Monster",     "Trap", "Treasure"};
        if (dungeon.recipe.text) forbidden.insert(dungeon.name);
        for (size_t id = 0; id < dungeon.level(0).rooms.size(); ++id) {
            forbidden.insert(std::to_string(id + 1));
            if (!dungeon.level(0).lattice) forbidden.insert(dungeon.level(0).rooms[id].label);
        }
        forbidden.erase("");
        // The legend names the furniture in sight, and a reactor stands in the Reactor.
        for (const Feature& feature : dungeon.level(0).features) {
            if (feature.kind->is_scenery() && !feature.kind->secret) forbidden.erase(as_title(feature.kind->name));
        }
        for (const Mark& mark :
             draw_level(dungeon, 0, for_players(preset.recipe.view), {.pixels_per_cell = 20}).marks) {
            if (const auto* text = std::get_if<Text>(&mark); text && forbidden.contains(text->text)) FAIL(text->text);
        }
        const Dungeon shown = as_shown(dungeon, {0, 0}, for_players());
        CHECK(shown.story.empty());
        CHECK(shown.level(0).captions.empty());
        CHECK(!shown.level(0).rooms.empty());
    }
}

TEST_CASE("players: a secret door shows its room once it is revealed", "[players]") {
    const Dungeon dungeon = three_rooms();
    CHECK(seen(dungeon) == drawn({"aabb  ", "aabb  "}));
    CHECK(seen(dungeon, {{"revealed", "4,0.5 2:4,1.5 1"}}) == drawn({"aabb  ", "aabb  "}));
    for (const char* found : {"1:4,1.5", "4,1.5", "3", "1:2", "all"}) {
        CAPTURE(found);
        const Dungeon shown = as_shown(dungeon, {0, 0}, for_players({{"revealed", found}}));
        CHECK(shown.level(0).rooms.size() == 3);
        CHECK(shown.level(0).openings.back().kind == OpeningKind::door);
    }
    for (const char* nonsense : {"x", "0", "1:", "0:3", "1:2,", "1:2.25,3", "1.5", "nan,1", "1:2:3", "99999999999"})
        CHECK_THROWS_WITH(seen(dungeon, {{"revealed", nonsense}}), Contains("2:10.5,7"));
    CHECK(players::write_found_places(players::read_found_places(" 2:10.5,7  3 ")) == "1:3 2:10.5,7");
}

TEST_CASE("players: in the dark, each door taken lights the room behind it", "[players]") {
    const Dungeon dungeon = three_rooms();
    const auto after = [&](const char* explored, const char* revealed = "") {
        return seen(dungeon, {{"fog", true}, {"explored", explored}, {"revealed", revealed}});
    };
    CHECK(after("") == drawn({"aa    ", "aa    "}));
    CHECK(after("2,0.5") == drawn({"aabb  ", "aabb  "}));
    CHECK(after("2,0.5 4,1.5") == drawn({"aabb  ", "aabb  "}));
    CHECK(after("2,0.5 4,1.5", "all") == drawn({"aabbcc", "aabbcc"}));
    CHECK(after("4,1.5", "all") == drawn({"aa    ", "aa    "}));
    CHECK(after("3") == drawn({"aa  cc", "aa  cc"}));
    CHECK(as_shown(dungeon, {0, 0}, for_players({{"fog", true}})).level(0).openings.size() == 1);
}

TEST_CASE("players: a corridor does not point at a secret door", "[players]") {
    Level level = level_from({"aa111111bb",  //
                              "aa111111bb",  //
                              "22  11  bb",  //
                              "22  1111cc",  //
                              "dd  1111cc"});
    level.openings = {
        way(level, {2, 0}, Side::west, OpeningKind::door, 2), way(level, {8, 0}, Side::west, OpeningKind::door, 2),
        way(level, {8, 3}, Side::north, OpeningKind::door),   way(level, {8, 3}, Side::west, OpeningKind::secret),
        way(level, {0, 2}, Side::north, OpeningKind::door),   way(level, {0, 4}, Side::north, OpeningKind::secret)};
    const Dungeon dungeon = dungeon_of(level);
    CHECK(seen(dungeon) == drawn({"aa111111bb", "aa111111bb", "        bb", "        cc", "        cc"}));
    CHECK(as_shown(dungeon, {0, 0}, for_players()).level(0).openings.size() == 3);
    CHECK(seen(dungeon, {{"stubs", true}}) ==
          drawn({"aa111111bb", "aa111111bb", "22  11  bb", "22  1111cc", "    1111cc"}));
    CHECK(seen(dungeon, {{"revealed", "all"}}) ==
          drawn({"aa111111bb", "aa111111bb", "22  11  bb", "22  1111cc", "dd  1111cc"}));
}

TEST_CASE("players: what is left of a map is sound, and loses no room that lies in the open", "[players]") {
    for (uint32_t seed = 1; seed <= 40; ++seed) {
        CAPTURE(seed);
        Dungeon dungeon =
            generate({.technique = "classic", .seed = seed, .params = {{"secret_doors", 70}, {"loops", 70}}});
        if (seed % 2 == 0) {
            // Shorthand's corridors are wider, and cross each other.
            Random random(seed, "words");
            constexpr auto words = names("gate", "hall?", "crown,", "west", "stones?", "(?news)", "+", "40", "sewn\n");
            std::string text = "mill";
            for (int i = 0; i < 24; ++i) text.append(" ").append(random.pick(words));
            dungeon = generate({.technique = "shorthand", .text = SharedText(text)});
        }
        Dungeon shown = as_shown(
            dungeon, {0, 0}, for_players({{"title", false}, {"scale", false}, {"compass", false}, {"legend", false}}));
        CHECK(check_geometry(shown).empty());
        CHECK(std::ranges::count(Links(shown).explore(*shown.start), Links::unreached) == 0);
        CHECK(shown.room_count() == never_had_secrets(dungeon).room_count());
    }
}

TEST_CASE("players: a level behind a secret trapdoor is not counted", "[players]") {
    Dungeon dungeon = dungeon_of(level_from({"aaa", "aaa"}));
    const Dungeon alone = dungeon;
    dungeon.add_level(level_from({"aaaa b", "aaaa b"}));
    dungeon.stairs.push_back({StairsDirection::down, {{0, 0}, {1, 1}}, Landing{{1, 0}, {2, 1}}, OpeningKind::secret});
    CHECK(known_levels(dungeon, for_players()) == std::vector{0});
    CHECK(known_levels(dungeon, {}) == std::vector{0, 1});
    CHECK(difference(picture_of(dungeon, for_players()), picture_of(alone, for_players())) == 0);
    CHECK(as_shown(dungeon, {1, 1}, for_players()).level(1).rooms.empty());
    CHECK(picture_of(dungeon, for_players(), 1).width() > 0);
    const Scratch folder;
    const auto written = [&](const std::string& level) {
        return run_cli({"generate", "shorthand", "--text", folder.put("map.txt", "gate mold?\n\ncrypt kit"), "--set",
                        "view.audience=player", "--level", level, "-o", folder / "map.png"});
    };
    CHECK_THAT(written("2").errors, Contains("have not found level 2"));
    CHECK(written("1..2").status == 0);
    CHECK(folder.names() == std::vector<std::string>{"map.png", "map.txt"});
    for (const char* end : {"1:1.5,1.5", "2:2.5,1.5"}) {
        const Dungeon shown = as_shown(dungeon, {0, 1}, for_players({{"revealed", end}}));
        CHECK(shown.level(1).rooms.size() == 2);
        CHECK(shown.stairs.at(0).door == OpeningKind::door);
    }
}

TEST_CASE("players: with no start, the larger side of a secret door is the open one", "[players]") {
    Level level = level_from({"aabbcc d", "aabbcc d"});
    level.openings = {way(level, {2, 0}, Side::west, OpeningKind::secret),
                      way(level, {4, 1}, Side::west, OpeningKind::door)};
    Dungeon dungeon = dungeon_of(level);
    dungeon.start.reset();
    CHECK(seen(dungeon) == drawn({"  bbcc d", "  bbcc d"}));
    CHECK(seen(dungeon, {{"fog", true}}) == drawn({"  bb    ", "  bb    "}));
}

TEST_CASE("players: a hidden room leaves no hole in a world", "[players]") {
    const std::string preset = GENERATE("castle", "overworld");
    Dungeon dungeon = generate(built_in_preset(preset));
    Level level = dungeon.level(0);
    // A room with a neighbour on every side.
    const Lattice lattice = *level.lattice;
    const auto is_inner = [&](const Room& room) {
        const Point slot = lattice.slot_at(room.rects[0].corner());
        return slot.y <= (level.view == Projection::side ? lattice.ground : lattice.floors) &&
               &room != &level.rooms[dungeon.start->room] && std::ranges::all_of(all_sides, [&](Side side) {
                   const Point cell = lattice.cells_of(cell_rect(slot + step(side))).corner();
                   return std::ranges::any_of(level.rooms, [&](const Room& other) { return other.holds(cell); });
               });
    };
    const auto hidden = std::ranges::find_if(level.rooms, is_inner);
    REQUIRE(hidden != level.rooms.end());
    const auto id = static_cast<RoomId>(hidden - level.rooms.begin());
    const Rect cells = hidden->rects[0];
    for (Opening& opening : level.openings) {
        if (opening.room == id || opening.other == id) opening.kind = OpeningKind::secret;
    }
    dungeon.levels.clear();
    dungeon.add_level(level);

    std::string others;
    for (RoomId other = 0; other < std::ssize(level.rooms); ++other) {
        if (other != id) others += " " + std::to_string(other + 1);
    }
    const Dungeon shown = as_shown(dungeon, {0, 0}, for_players({{"explored", others}}));
    const Scene scene = make_scene(shown, 0, shown.recipe.view, {});
    const auto land = world_scene_of(scene);
    REQUIRE(land);
    CHECK(land->is_built(lattice.slot_at(cells.corner())));
    CHECK(land->is_room(lattice.slot_at(cells.corner())) == (level.view == Projection::plan));
    CHECK(std::ranges::none_of(shown.level(0).features, [&](const Feature& one) { return cells.contains(one.at); }));
}

TEST_CASE("players: in the window, clicks reveal and explore, and undo keeps the table safe", "[players][window]") {
    const Scratch folder;
    Window window(folder, {folder.put("map.txt", "gate, hall? vault")});
    const auto saved = [&](const std::string& name) {
        window.choose_file("ctrl+shift+s", name + ".json");
        window.settle();
        return discovery_schema().read(open_file(folder / (name + ".json")).recipe.view);
    };
    window.keys("F9");
    window.settle();
    const Picture without_vault = window.screenshot();
    window.keys("F9");
    window.settle();
    window.click("way 1");
    window.await("have found the secret door");
    CHECK(!saved("found").revealed.empty());
    window.keys("F9");
    window.settle();
    CHECK(difference(window.screenshot(), without_vault) > 0.01);

    window.click("start over");
    window.click("start dark");
    window.keys("F11");
    window.settle();
    CHECK(window.item("map").w == 1280);
    window.point_at(window.within("way 1"));
    window.settle();
    const Picture dark = window.screenshot();
    window.click("way 1");
    window.settle();
    CHECK(difference(window.screenshot(), dark) > 0.01);
    for (int undo = 0; undo < 6; ++undo) window.keys("ctrl+z");
    window.settle();
    CHECK(difference(window.screenshot(), dark) == 0);
    CHECK_FALSE(window.on_show().contains("start dark"));
    for (int redo = 0; redo < 3; ++redo) window.keys("ctrl+y");
    window.keys("Escape");
    const players::DiscoverySettings discovery = saved("explored");
    CHECK(discovery.fog);
    CHECK(discovery.revealed.empty());
    CHECK(players::read_found_places(discovery.explored).spots.size() == 1);
}

TEST_CASE("players: an export from the player's view says nothing of secret doors", "[players][window]") {
    const Scratch folder;
    Window window(folder, {folder.put("map.txt", "gate, hall? vault")});
    window.keys("F9");
    window.settle();
    window.keys("ctrl+e");
    window.click("format .dd2vtt");
    window.click("audience Both");
    window.settle();
    window.click("confirm");
    window.await("notice: Exported");
    window.keys("ctrl+e");
    window.settle();
    for (const std::string& line : window.lines()) CHECK_THAT(line, !Contains("secret door"));
    CHECK(std::ranges::any_of(window.on_show(),
                              [](const std::string& name) { return name.starts_with("preview dungeon-player."); }));
}

TEST_CASE("players: an isometric door answers a click anywhere up its height", "[players][window]") {
    const Scratch folder;
    REQUIRE(run_cli({"generate", folder.put("map.txt", "gate, hall"), "--set", "view.isometric=true", "--set",
                     "view.fog=true", "-o", folder / "map.json"})
                .status == 0);
    Window window(folder, {folder / "map.json"});
    window.keys("F9");
    window.settle();
    const Picture dark = window.screenshot();
    window.click(window.within("way 1", {0.5, 0.15}));
    window.settle();
    CHECK(difference(window.screenshot(), dark) > 0.01);
}

}  // namespace undercroft::test::secrets
