#include "generate/passes/stocking/stocking.hpp"

#include <set>

#include "analysis/footpath.hpp"
#include "generate/generate.hpp"
#include "generate/passes/stocking/blockages.hpp"
#include "generate/passes/stocking/choices.hpp"
#include "generate/presets.hpp"
#include "generate/techniques.hpp"
#include "io/export/markdown/markdown.hpp"
#include "io/import/open.hpp"
#include "model/dungeon_json.hpp"
#include "render/overlays/captions.hpp"
#include "render/overlays/note_places.hpp"
#include "render/page/draw.hpp"
#include "render/paint/text.hpp"
#include "support/window.hpp"

namespace undercroft::test {
namespace {

using namespace stocking;

Recipe stocked(const std::string& technique, uint32_t seed = 1, Values params = {}) {
    params.emplace("stock", true);
    return completed({.technique = technique, .seed = seed, .params = std::move(params)});
}

Recipe with(Recipe recipe, const std::string& param, Value value) {
    recipe.params[param] = std::move(value);
    return recipe;
}

/// The rooms that have one, apart from what the story puts there whatever the sliders say.
int count_of(const Dungeon& dungeon, std::string_view kind) {
    std::set<RoomId> rooms;
    for (const Feature& feature : dungeon.level(0).features) {
        if (feature.kind == kind && feature.part != StoryPart::prize && feature.part != StoryPart::keepsake)
            rooms.insert(feature.room);
    }
    return static_cast<int>(rooms.size());
}

bool same_stock(const Dungeon& a, const Dungeon& b, RoomId room) {
    const RoomContents one = stock_in(a, {0, room});
    const RoomContents other = stock_in(b, {0, room});
    return one.purpose == other.purpose && one.description == other.description && one.features == other.features;
}

std::vector<std::string> words_on(const Dungeon& dungeon, const Values& view = {}) {
    std::vector<std::string> words;
    for (const Mark& mark : draw_level(dungeon, 0, view).marks) {
        if (const auto* text = std::get_if<Text>(&mark)) words.push_back(text->text);
    }
    return words;
}

/// Rooms a, b and c in a row, with a door into each end of b.
Dungeon three_rooms() {
    Level level = level_from({"aabbbbbcc", "aabbbbbcc", "aabbbbbcc"});
    level.openings = {{{2, 1}, {2, 2}, OpeningKind::door, 0, 1}, {{7, 1}, {7, 2}, OpeningKind::locked, 1, 2, 1}};
    Dungeon dungeon{.recipe = stocked("classic"), .start = RoomRef{0, 0}};
    dungeon.add_level(std::move(level));
    return dungeon;
}

void change_level(Dungeon& dungeon, const std::function<void(Level&)>& change) {
    Level level = dungeon.level(0);
    change(level);
    dungeon.levels[0].level = std::make_shared<const Level>(std::move(level));
}

}  // namespace

TEST_CASE("stocking gives every room a purpose, moves nothing and blocks no way", "[stocking]") {
    const std::string technique = GENERATE("shorthand", "mission", "regions", "classic");
    for (uint32_t seed = 1; seed <= 12; ++seed) {
        CAPTURE(technique, seed);
        const Recipe recipe = stocked(technique, seed,
                                      {{"furniture", 100},
                                       {"stock_roll", static_cast<int>(seed)},
                                       {"overlay", seed % 4 == 0},
                                       {"stock_theme", all_names<ThemeName>()[seed % 10]}});
        const Dungeon dungeon = generate(recipe);
        const Dungeon bare = generate(with(recipe, "stock", false));
        CHECK(faults_in(dungeon).empty());
        CHECK(!dungeon.name.empty());
        CHECK(!dungeon.story.empty());
        CHECK(dungeon.wanderers.size() == 6);
        std::vector<Stairs> stairs = dungeon.stairs;
        for (Stairs& flight : stairs) flight.details.clear();
        CHECK(stairs == bare.stairs);
        for (int index = 0; index < dungeon.level_count(); ++index) {
            Level level = dungeon.level(index);
            const FloorPlan plan(level);
            std::set<Point> covered;
            bool sound = true;
            for (const Feature& feature : level.features) {
                if (!feature.is_obstacle()) continue;
                for (const Point cell : feature.rect())
                    sound &= plan.room_at(cell) == feature.room && covered.insert(cell).second;
            }
            for (size_t id = 0; id < level.rooms.size(); ++id) {
                Room& room = level.rooms[id];
                const Room& before = bare.level(index).rooms[id];
                sound &= room.kind == RoomKind::corridor || (!room.purpose.empty() && !room.description.empty());
                sound &= before.purpose.empty() || room.purpose == before.purpose;
                sound &= !room.design || !before.purpose.empty() || room.purpose == *room.design;
                sound &= room.description.get().find_first_of("{|}") == std::string::npos;
                room.purpose = before.purpose;
                room.description = before.description;
                room.surfaces = before.surfaces;
                room.faction.reset();
            }
            CHECK(sound);
            std::erase_if(level.features, [](const Feature& feature) { return feature.stocked; });
            level.captions.clear();
            for (Opening& opening : level.openings) opening.details.clear();
            for (Feature& feature : level.features)
                std::tie(feature.details, feature.stats) = std::pair(Details(), SharedStats());
            CHECK(level == bare.level(index));
        }
    }
}

TEST_CASE("only classic and mission are stocked unasked", "[stocking]") {
    const std::string technique = GENERATE("shorthand", "mission", "regions", "classic");
    CHECK(generate({.technique = technique}).story.empty() == (technique == "shorthand" || technique == "regions"));
    for (const Preset& preset : built_in_presets()) CHECK(preset.id.find('/') == std::string::npos);
}

TEST_CASE("the check finds furniture in a door, or across a room", "[stocking]") {
    Dungeon dungeon = three_rooms();
    const auto complaint = [&](Rect cells) {
        change_level(dungeon, [&](Level& level) {
            level.features = {
                {.kind = "table", .room = 1, .at = cells.corner(), .size = {cells.w, cells.h}, .stocked = true}};
        });
        Faults faults;
        pass().check(dungeon, technique_named(dungeon.recipe.technique), faults);
        return faults.empty() ? "" : faults.front().message;
    };
    CHECK(complaint({4, 0, 1, 2}).empty());
    CHECK_THAT(complaint({2, 1, 1, 1}), Contains("the table blocks a door"));
    CHECK_THAT(complaint({4, 0, 1, 3}), Contains("cuts a way out or a prize off"));

    dungeon.recipe.edits.push_back(parse_json("{}"));
    tidying_pass().apply(dungeon, technique_named(dungeon.recipe.technique), {});
    CHECK(dungeon.level(0).features.empty());
}

TEST_CASE("the sliders set how many rooms hold what", "[stocking]") {
    const Recipe large = stocked("mission", 3, {{"critical_rooms", 200}, {"max_rooms", 400}, {"empty_rooms", 0}});
    const int rooms = generate(large).room_count();
    for (const auto& slider : {std::pair("monsters", "monster"), {"traps", "trap"}, {"treasure", "treasure"}}) {
        CAPTURE(slider.first);
        const Dungeon half = generate(with(large, slider.first, 50));
        const int open = rooms - (slider.second == std::string("treasure") ? count_of(half, "reward") : 0);
        CHECK(count_of(generate(with(large, slider.first, 0)), slider.second) == 0);
        CHECK(count_of(half, slider.second) == Approx(open / 2.0).epsilon(0.2));
        CHECK(count_of(generate(with(large, slider.first, 100)), slider.second) >= open - 1);
    }
    // The rooms of the master, the rival and the keepsake are never empty.
    CHECK(count_of(generate(with(with(stocked("classic"), "empty_rooms", 100), "traps", 100)), "trap") <= 3);
    CHECK(std::ranges::none_of(generate(with(with(large, "furniture", 0), "round_rooms", 0)).level(0).features,
                               &Feature::is_obstacle));

    const Dungeon calm = generate(with(large, "monsters", 10));
    const Dungeon busy = generate(with(large, "monsters", 90));
    CHECK(calm.level(0).rooms.size() == busy.level(0).rooms.size());
    CHECK(std::ranges::equal(calm.level(0).rooms, busy.level(0).rooms, {}, &Room::purpose, &Room::purpose));
}

TEST_CASE("rooms are harder and richer further in, and with more danger", "[stocking]") {
    Recipe recipe =
        stocked("mission", 2, {{"critical_rooms", 60}, {"monsters", 100}, {"traps", 100}, {"treasure", 100}});
    recipe.tables.emplace("stocking", parse_json(R"({"masters": [], "doings": [], "hiding": [],
        "monsters": [["0"], ["1"], ["2"], ["3"]], "traps": [["0"], ["1"], ["2"], ["3"]],
        "treasure": [["0"], ["1"], ["2"], ["3"]]})"));
    const std::string kind = GENERATE("monster", "trap", "treasure");
    const auto mean_grade = [&](int danger, bool far) {
        const Dungeon dungeon = generate(with(recipe, "danger", danger));
        const std::vector<int> steps = Links(dungeon).explore(*dungeon.start);
        const int half = std::ranges::max(steps) / 2;
        double sum = 0;
        int count = 0;
        for (const Feature& feature : dungeon.level(0).features) {
            if (feature.kind != kind || feature.part || feature.label.size() > 1 || (steps[feature.room] > half) != far)
                continue;
            sum += std::stoi(feature.label);
            ++count;
        }
        return sum / count;
    };
    CHECK(mean_grade(50, true) > mean_grade(50, false) + 1);
    CHECK(mean_grade(100, true) > mean_grade(0, true) + 0.4);
}

TEST_CASE("forty rooms suit their sizes and places, and do not repeat themselves", "[stocking]") {
    const ThemeName name = GENERATE(ThemeName::tomb, ThemeName::fortress);
    const Dungeon dungeon = generate(stocked("mission", GENERATE(1U, 2U, 3U),
                                             {{"critical_rooms", 25},
                                              {"max_rooms", 40},
                                              {"subpath_chance", 60},
                                              {"stock_theme", std::string(name_of(name))}}));
    const auto theme = theme_of(dungeon.recipe, name);
    std::set<std::string> purposes;
    std::set<std::string> descriptions;
    for (const Room& room : dungeon.level(0).rooms) {
        if (room.kind == RoomKind::corridor) continue;
        const RoomPurpose& purpose = *theme->purpose_named(room.purpose);
        CHECK(std::clamp<int>(static_cast<int>(room.area_in_cells()), purpose.cells.least, purpose.cells.most) ==
              static_cast<int>(room.area_in_cells()));
        purposes.insert(room.purpose);
        descriptions.insert(room.description);
    }
    CHECK(dungeon.room_count() >= 38);
    CHECK(std::ssize(descriptions) == dungeon.room_count());
    CHECK(purposes.size() >= 19);
    CHECK(theme->purpose_named(dungeon.room(*dungeon.start).purpose)->position == RoomPosition::start);
    CHECK(theme->purpose_named(dungeon.room(*dungeon.goal).purpose)->position == RoomPosition::goal);
}

TEST_CASE("one room can be rolled again, rewritten or kept", "[stocking]") {
    Recipe recipe = stocked("mission");
    const Dungeon first = generate(recipe);
    const RoomRef ref{0, 10};
    RoomChoice choice = choice_for(recipe, first, ref);
    const auto chosen = [&] {
        choose(recipe, first, ref, choice);
        std::vector<std::string> warnings;
        return generate(read_recipe(Field(*parse_json(write_recipe(recipe))), warnings));
    };
    SECTION("rolled again, it alone changes") {
        choice.roll = 1;
        const Dungeon second = chosen();
        for (RoomId id = 0; id < first.room_count(); ++id) CHECK(same_stock(first, second, id) == (id != ref.room));
        choose(recipe, first, ref, std::nullopt);
        CHECK(recipe == first.recipe);
    }
    SECTION("rewritten, a known purpose brings its furniture") {
        choice.purpose = "kitchen";
        choice.description = "Mine.";
        recipe.params["empty_rooms"] = 0;
        const RoomContents stock = stock_in(chosen(), ref);
        CHECK(stock.purpose == "kitchen");
        CHECK(stock.description == "Mine.");
        CHECK(std::ranges::count(stock.features, "fireplace", &Feature::kind) == 1);
    }
    SECTION("kept, it outlasts the dice, the sliders and the theme") {
        choice.kept = stock_in(first, ref);
        recipe = with(with(with(recipe, "stock_roll", 5), "furniture", 0), "stock_theme", "wilds");
        const Dungeon second = chosen();
        CHECK(same_stock(first, second, ref.room));
        CHECK(!same_stock(first, second, ref.room + 1));
    }
    SECTION("with no room at its cell, it waits and is reported") {
        choice.roll = 1;
        choice.at = {-5, -5};
        const Dungeon second = chosen();
        CHECK_THAT(second.notes.back().message, Contains("No room lies at -5,-5"));
        forget_unmatched(recipe, second);
        CHECK(recipe == first.recipe);
    }
}

TEST_CASE("a mistake in a stocking table is named by its place", "[stocking]") {
    const auto mistake = GENERATE(table<std::string, std::string>({
        {R"({"monstres": []})", "tables.stocking.monstres is not known here. Did you mean 'monsters'?"},
        {R"({"monsters": [["rat"], []]})", "tables.stocking.monsters[1] is empty"},
        {R"({"air": ["fine", "{fo} waits"]})", "tables.stocking.air[1] names 'fo'"},
        {R"({"air": ["{a|{b|c}}"]})", "tables.stocking.air[0] has a brace"},
        {R"({"purposes": []})", "tables.stocking.purposes is empty"},
        {R"({"purposes": [{"name": "x", "cells": [9, 4]}]})", "tables.stocking.purposes[0].cells[1]"},
        {R"({"purposes": [{"name": "x", "place": "gaol"}]})", "tables.stocking.purposes[0].place"},
        {R"({"dressing": [{"kind": "key"}]})", "tables.stocking.dressing[0].kind"},
        {"[]", "tables.stocking"},
    }));
    Recipe recipe = stocked("mission");
    recipe.tables.emplace("stocking", parse_json(std::get<0>(mistake)));
    CHECK_THROWS_WITH(generate(recipe), Contains(std::get<1>(mistake)));
}

TEST_CASE("the key gives each room's contents and exits, and a user's text stays text", "[stocking]") {
    Dungeon dungeon = three_rooms();
    dungeon.name = "<b>[x](y)";
    change_level(dungeon, [](Level& level) {
        level.rooms[1].purpose = "larder";
        level.rooms[1].description = "*Cold*\n# and `dark`, see www.a.b";
        level.features = {{.kind = "low_wall", .room = 1},
                          {.kind = "monster", .room = 1, .label = "1. a_rat"},
                          {.kind = "low_wall", .room = 1}};
    });
    const std::string key = write_key(dungeon);
    CHECK(key.starts_with(R"(# \<b\>\[x\](y))"));
    CHECK_THAT(key, Contains(R"(
### 2. b (larder)

*25 × 15 feet.*

> \*Cold\* \# and \`dark\`, see www\.a.b

- **Monster:** 1\. a\_rat
- **Contents:** low wall × 2
- **Exits:**
  - East: locked door (key 1) to 3
  - West: door to 1
)"));
}

TEST_CASE("the key says which of a corridor's rooms lie behind a secret door", "[stocking]") {
    Level level = level_from({"aabbbbbcc", "...ddd..."});
    level.rooms[1].kind = RoomKind::corridor;
    level.openings = {{{2, 0}, {2, 1}, OpeningKind::door, 0, 1},
                      {{7, 0}, {7, 1}, OpeningKind::door, 1, 2},
                      {{4, 1}, {5, 1}, OpeningKind::secret, 1, 3}};
    Dungeon dungeon{.recipe = stocked("classic"), .start = RoomRef{0, 0}};
    dungeon.add_level(std::move(level));
    CHECK_THAT(write_key(dungeon), Contains("East: door, corridor to 3 and 4 (by secret door)\n") &&
                                       Contains("North: secret door, corridor to 1 and 3\n"));
}

TEST_CASE("the key's numbers are those on the map", "[stocking]") {
    const Dungeon dungeon = generate(stocked(GENERATE("shorthand", "mission", "regions", "classic")));
    const std::string key = write_key(excerpt_of(dungeon, {0, 0}));
    const Drawing drawing = draw_level(dungeon, 0, {});
    for (RoomId id = 0; id < std::ssize(dungeon.level(0).rooms); ++id) {
        const Room& room = dungeon.level(0).rooms[id];
        if (room.kind == RoomKind::corridor) continue;
        CAPTURE(dungeon.recipe.technique, id);
        CHECK(key.find("### " + std::to_string(id + 1) + ". ") != std::string::npos);
        CHECK(std::ranges::any_of(drawing.marks, [&](const Mark& mark) {
            const auto* text = std::get_if<Text>(&mark);
            return text && text->text == std::to_string(id + 1) && room.holds(cell_at(text->at));
        }));
    }
}

TEST_CASE("notes stand clear of the floor and of each other", "[stocking]") {
    const Dungeon dungeon = generate(stocked(GENERATE("shorthand", "mission", "regions", "classic"), GENERATE(1U, 2U)));
    const Level& level = dungeon.level(0);
    const FloorPlan plan(level);
    NotePlaces places(level, {}, 1.5, true);
    std::set<Point> covered;
    int placed = 0;
    for (RoomId id = 0; id < std::min(40, static_cast<int>(level.rooms.size())); ++id) {
        const auto place = places.take(id, {9, 4});
        if (!place) continue;
        ++placed;
        bool clear = level.rooms[id].holds(cell_at(place->leader.to));
        for (const Point cell : place->cells)
            clear &= plan.room_at(cell) == FloorPlan::rock && covered.insert(cell).second;
        CHECK(clear);
    }
    CHECK(placed >= 4);
}

TEST_CASE("the page shows the story, notes and written captions", "[stocking]") {
    Dungeon dungeon = generate(stocked("mission"));
    dungeon.story = "Once.";
    change_level(dungeon, [](Level& level) {
        level.captions = {{"Rats.", middle_of(level.rooms[1]), true}, {"Mind the step", {30, 5}}};
    });
    using Catch::Matchers::VectorContains;
    // A matcher holds a reference to what it looks for.
    const std::array<std::string, 3> words{"Once.", "2. Rats.", "Mind the step"};
    const auto story = VectorContains(words[0]);
    const auto note = VectorContains(words[1]);
    const auto written = VectorContains(words[2]);
    CHECK_THAT(words_on(dungeon), story && note && written);
    CHECK_THAT(words_on(dungeon, {{"notes", false}, {"story", false}}), !story && !note && written);
    const Values bare{{"title", false}, {"scale", false}, {"compass", false}, {"legend", false}};
    CHECK(page_of(generate(stocked("classic")), 0, bare) == generate(stocked("classic")).level(0).extent());
    for (const std::string& line : wrapped(std::string(60, 'm') + " end", Typeface::serif, 10, 9))
        CHECK(text_width(line, Typeface::serif) <= 10);
}

TEST_CASE("window: a room is rewritten and kept, and a table edited", "[stocking][window]") {
    const Scratch folder;
    Window window(folder, {folder.put("one.json", R"({"format": "undercroft-recipe", "technique": "shorthand",
        "text": "Hall", "params": {"stock": true}, "view": {"notes": false}})")});
    window.click("map");
    window.click("rewrite room");
    window.settle();
    window.type("aviary");
    window.click("apply rewrite");
    window.click("keep room");
    window.click("tab Stock");
    window.click("restock");
    window.click("stock Tables");
    window.click("edit tables");
    window.click("row Stories");
    window.click("table text");
    window.keys("ctrl+a");
    window.type(R"(["{Birds"])");
    window.click("apply table");
    window.await("tables.stocking.stories[0] has a brace");
    window.click("table text");
    window.keys("ctrl+a");
    window.type(R"(["Birds."])");
    window.click("apply table");
    window.keys("ctrl+e");
    window.settle();
    window.type("key.md\n");
    window.await("notice: Exported");
    CHECK_THAT(content_of(folder / "key.md"), Contains("\nBirds.\n") && Contains("### 1. Aviary"));
    window.keys("ctrl+e");
    window.settle();
    window.type("saved.json\n");
    window.await("notice: Exported");
    const Recipe saved = open_file(folder / "saved.json").recipe;
    CHECK(saved.param_is("stock_roll", 1));
    CHECK(choices_of(saved).at(0).kept);
}

TEST_CASE("stocking: the choices about rooms are written as they were read", "[stocking]") {
    const SharedJson json =
        parse_json(R"([{"level": 0, "at": [1, 2], "drawn": [0, 0, 3, 3], "roll": 2, "purpose": "den",
        "kept": {"purpose": "", "description": "Dry.", "note": "", "features": [
            {"kind": "bed", "at": [1, 1], "size": [2, 1], "facing": "north"}, {"kind": "trap", "at": [2, 2], "label": "a pit"}]}}])");
    const std::vector<RoomChoice> choices = choices_of({.tables = {{"stocked_rooms", json}}});
    CHECK(choices.at(0).kept->features.at(0).stocked);
    CHECK(choices_table().write(choices) == json);
}

}  // namespace undercroft::test
