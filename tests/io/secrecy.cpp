#include <nlohmann/json.hpp>

#include "analysis/trace_outline.hpp"
#include "base/random.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "generate/saved.hpp"
#include "generate/techniques.hpp"
#include "io/export/export.hpp"
#include "io/import/open.hpp"
#include "model/floor_plan.hpp"
#include "model/object_catalog.hpp"
#include "model/passing.hpp"
#include "render/page/audience.hpp"
#include "render/scene/view.hpp"
#include "render/styles/styles.hpp"
#include "support/window.hpp"

namespace undercroft::test::secrecy {
namespace {

Dungeon dungeon_with_secrets(const std::string& technique, uint32_t seed) {
    static const std::map<std::string, Values> params{
        {"mission",
         {{"critical_rooms", 4}, {"max_rooms", 12}, {"levels", 2}, {"hidden_chance", 70}, {"obstacle_chance", 60}}},
        {"classic", {{"width", 36}, {"height", 28}, {"levels", 2}, {"secret_doors", 60}}},
        {"cave", {{"width", 40}, {"height", 30}, {"levels", 2}}},
        {"regions", {{"columns", 7}, {"floors", 5}}}};
    Recipe recipe{.technique = technique, .seed = seed};
    if (params.contains(technique)) recipe.params = params.at(technique);
    if (technique == "regions" && seed % 2 == 0) recipe.tables = built_in_preset("overworld").tables;
    if (technique == "shorthand")
        recipe.text = SharedText("porch, mill! loft? dairy hoard\nkiln; yard\n\nupper vault? tomb");
    if (seed % 3 != 0) {
        recipe.params.insert({{"flood", 30}, {"streams", 1}, {"chasms", 1}});
        if (technique != "regions") recipe.params.insert({{"round_rooms", 80}, {"cave_rooms", 40}, {"rubble", 20}});
    }
    if (technique == "blank") {
        for (const char* edit : {R"({"edit": "room", "rect": [4, 4, 8, 8], "outline": "ellipse"})",
                                 R"({"edit": "room", "rect": [4, 16, 6, 5]})",
                                 R"({"edit": "cave", "bends": [[18, 12], [22, 14]], "width": 5})",
                                 R"({"edit": "corridor", "bends": [[7, 8], [7, 18]], "door": "door"})",
                                 R"({"edit": "corridor", "bends": [[8, 7], [20, 14]], "diagonal": true})"})
            recipe.edits.push_back(parse_json(edit));
    }
    recipe.params["stock"] = true;
    return generate(completed(recipe));
}

/// Other monsters, traps, locks, one-way doors, names, roles and notes, in the same rooms.
void change_marks(Level& level, Random& random) {
    std::erase_if(level.features, [](const Feature& feature) { return feature.kind->is_marker() || feature.is_key(); });
    level.captions.clear();
    for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
        Room& room = level.rooms[id];
        room.name = "The traitor's room";
        room.description = "The ceiling falls.";
        room.node = "oubliette";
        room.roles = {"GOAL", "BOSS"};
        const Point at = room.largest_rect().centre();
        const std::string kind = random.pick(std::vector<std::string>{"monster", "trap", "treasure"});
        if (random.chance(60)) level.features.push_back({.kind = kind, .room = id, .at = at, .label = "A wight"});
        level.captions.push_back({"Dig here", at});
    }
    for (Opening& opening : level.openings) {
        if (opening.kind == OpeningKind::door && opening.style == "wooden")
            opening = {.from = opening.from,
                       .to = opening.to,
                       .kind = OpeningKind::barred,
                       .room = opening.room,
                       .other = opening.other,
                       .barred_side = opening.room};
        if (opening.key) opening.key = *opening.key + 11;
        // Fog stops at an open way that the party cannot take, which they find out by trying it.
        if (opening.other && opening.kind != OpeningKind::open)
            opening.passing = {Travel::backwards, random.chance(50), opening.key.has_value()};
        if (opening.kind == OpeningKind::locked && opening.style.empty() && opening.barrier == Barrier::door &&
            !level.lattice) {
            opening.kind = OpeningKind::door;
            opening.key.reset();
        }
    }
}

/// Stretches of bare wall round the rooms, in no order.
std::vector<Edge> bare_walls(const Level& level, Random& random) {
    const FloorPlan plan(level);
    std::vector<Edge> walls;
    for (const Point cell : level.extent().grown(-2)) {
        const RoomId room = plan.room_at(cell);
        if (room == FloorPlan::rock || level.rooms[room].kind != RoomKind::room || !level.rooms[room].halves.empty())
            continue;
        for (const Side side : {Side::north, Side::west}) {
            if (plan.room_at(cell + step(side)) != room && !plan.has_opening({cell, side}))
                walls.push_back({cell, side});
        }
    }
    random.shuffle(walls);
    return walls;
}

/// A cell of floor behind a new secret door, or where the walls have no rock behind them, just the door.
void add_secret_door(Level& level, Random& random, bool with_closet) {
    const FloorPlan plan(level);
    for (const Edge wall : bare_walls(level, random)) {
        const Point behind = wall.flipped().cell;
        std::optional<RoomId> other = plan.room_at(behind);
        if (with_closet ? other != FloorPlan::rock : level.lattice && other == FloorPlan::rock) continue;
        if (other == FloorPlan::rock) other.reset();
        if (with_closet) {
            other = static_cast<RoomId>(level.rooms.size());
            level.rooms.push_back({.rects = {cell_rect(behind)}});
            level.terrain.push_back({TerrainKind::water, {cell_rect(behind)}});
        }
        level.openings.push_back(
            {wall.cell, wall.cell + along(wall.side), OpeningKind::secret, plan.room_at(wall.cell), other});
        return;
    }
}

/// `keep_rooms` is for files that must hold the hidden rooms: there the secret ways move instead.
Dungeon with_other_secrets(Dungeon dungeon, bool keep_rooms) {
    Random random(dungeon.recipe.seed, "secrets");
    for (LevelEntry& storey : dungeon.levels) {
        Level level = *storey.level;
        change_marks(level, random);
        if (keep_rooms)
            std::erase_if(level.openings, [](const Opening& way) { return way.kind == OpeningKind::secret; });
        // A world has no rock to dig a closet in.
        add_secret_door(level, random, !keep_rooms && !level.lattice);
        trace_outlines(level);
        storey.level = std::make_shared<const Level>(std::move(level));
    }
    if (keep_rooms) {
        std::erase_if(dungeon.stairs, [](const Stairs& way) { return way.door == OpeningKind::secret; });
    } else {
        const Landing top{*dungeon.start, dungeon.room(*dungeon.start).largest_rect().corner()};
        dungeon.stairs.push_back({.from = top, .to = Landing{{dungeon.level_count(), 0}}, .door = OpeningKind::secret});
        dungeon.add_level(level_from({"aaaa", "aaaa"}));
    }
    // A drop is in plain sight, but a shortcut is not.
    for (Stairs& stairs : dungeon.stairs) {
        if (!is_drop(stairs)) stairs.passing = {Travel::forwards, true, stairs.key.has_value()};
    }
    dungeon.story = "The steward did it.";
    dungeon.wanderers = {"A ghoul"};
    dungeon.goal = dungeon.start;
    dungeon.paths.clear();
    return dungeon;
}

/// Players see where a door is, but neither a wall, a secret door nor a lock.
Json without_unseen_walls(Json file) {
    file.erase("line_of_sight");
    Json doors = Json::array();
    for (Json wall : file.value("walls", Json::array())) {
        wall.erase("ds");
        if (wall.at("door") == 1) doors.push_back(wall);
    }
    file["walls"] = doors;
    return file;
}

/// By name. Of a virtual tabletop's file for the table, only what the players are shown.
std::map<std::string, std::string> files_shown(const Dungeon& dungeon, const ExportRequest& request) {
    std::map<std::string, std::string> files;
    const ExportPlan plan = plan_export(dungeon, request);
    for (const ExportBatch& batch : plan.batches) {
        const bool has_secret_walls =
            batch.audience == ExportAudience::table && batch.format->content == FormatContent::map_with_secret_walls;
        for (const PlannedFile& file : batch.plan.files) {
            if (has_secret_walls && ending_of(file.path) == ".txt") continue;
            std::string& content = files[file.path.string()] = file.content();
            if (has_secret_walls && content.starts_with('{'))
                content = without_unseen_walls(Json::parse(content)).dump();
        }
    }
    return files;
}

}  // namespace

TEST_CASE("secrecy: a file for the table is the same whatever the dungeon's secrets are", "[secrecy]") {
    const std::string technique = GENERATE(from_range(technique_names()));
    const uint32_t seed = GENERATE(range(1U, 7U));
    Dungeon dungeon = dungeon_with_secrets(technique, seed);
    Values& view = dungeon.recipe.view;
    for (const auto& [name, value] : export_presets()[seed % export_presets().size()].view) view[name] = value;
    view["isometric"] = seed == 1;
    view["fog"] = seed == 3;
    view["crop"] = seed == 2 || seed == 5;
    view["booklet"] = seed == 6;
    view["dpi"] = 0;
    view["pixels_per_cell"] = technique == "regions" ? 3 : 6;
    view["cells_per_inch"] = 12.0;
    view["style"] = style_names()[seed % style_names().size()];
    for (const Format& format : formats()) {
        if (format.content == FormatContent::record) continue;
        for (const std::optional<ExportAudience> named :
             {std::optional<ExportAudience>(), {ExportAudience::player}, {ExportAudience::table}}) {
            ExportRequest request{.paths = {"map" + format.ending}, .audiences = named, .made_for = MapPurpose::play};
            const ExportAudience audience = request.audiences_of(format, view);
            CAPTURE(technique, seed, format.ending, name_of(audience));
            const Dungeon other = with_other_secrets(dungeon, audience == ExportAudience::table);
            const auto shown = files_shown(dungeon, request);
            REQUIRE(!shown.empty());
            CHECK((shown == files_shown(other, request)));
            if (named || format.content != FormatContent::picture) continue;
            request.audiences = ExportAudience::gm;
            CHECK((files_shown(dungeon, request) != files_shown(other, request)));
        }
    }
}

TEST_CASE("secrecy: a drawn passage to a secret door leaves no stub", "[secrecy]") {
    const auto seen = [](const std::string& edits) {
        std::vector<std::string> warnings;
        const std::string file = fmt::format(R"({{"technique": "blank", "edits": [{}]}})", edits);
        Recipe recipe = read_saved(bytes_in_memory(file), warnings).recipe;
        set_audience(recipe.view, Audience::player);
        const Dungeon dungeon = generate(recipe);
        CHECK(dungeon.skipped_edits.empty());
        return as_shown(dungeon, {0, 0}, recipe.view).level(0).rooms;
    };
    const auto [open, secret] = GENERATE(table<std::string, std::string>(
        {{R"({"edit": "room", "rect": [2, 2, 6, 6]}, {"edit": "room", "rect": [26, 20, 6, 6]},
             {"edit": "corridor", "bends": [[5, 5], [28, 22]], "diagonal": true, "width": 2})",
          R"({"edit": "room", "rect": [26, 2, 6, 5]},
             {"edit": "corridor", "bends": [[15, 12], [28, 3]], "diagonal": true, "door": "secret", "width": 2})"},
         {R"({"edit": "cave", "bends": [[4, 4], [8, 8]], "width": 8})",
          R"({"edit": "room", "rect": [34, 22, 6, 6]},
             {"edit": "cave", "tunnel": true, "width": 3, "bends": [[11, 11], [20, 19], [29, 23]]},
             {"edit": "corridor", "bends": [[30, 24], [36, 24]], "door": "secret"})"}}));
    CHECK(seen(open + "," + secret) == seen(open));
}

TEST_CASE("secrecy: a picture for the table is the players', unless this run says otherwise", "[secrecy]") {
    const Scratch folder;
    const std::string use = GENERATE("roll20", "roll20-140", "foundry", "battlemat");
    const std::string saved = folder / "saved.json";
    REQUIRE(run_cli({"generate", folder.put("mill.txt", "mill, loft? hoard"), "--set", "view.audience=gm", "-o", saved})
                .status == 0);
    const auto make = [&](const std::string& name, std::vector<std::string> more) {
        more.insert(more.begin(), {"generate", saved, "--for", use, "--set", "view.dpi=0", "--set",
                                   "view.pixels_per_cell=8", "-o", folder / name});
        return run_cli(more).out;
    };
    CHECK_THAT(make("plain.png", {"-o", folder / "key.md"}), Contains("It is the players' map"));
    CHECK_THAT(content_of(folder / "key.md"), Contains("hoard"));
    CHECK_THROWS_WITH(open_file(folder / "plain.png"), Contains("holds no dungeon"));
    make("cut.png", {"--audience", "player", "--set", "view.crop=true"});
    CHECK((content_of(folder / "plain.png") == content_of(folder / "cut.png")));

    make("player.png", {"--audience", "player"});
    make("table.png", {"--audience", "table"});
    // No blank space is left where the hoard lies.
    CHECK(read_png(folder / "plain.png").width() < read_png(folder / "table.png").width());
    CHECK(difference(read_png(folder / "table.png"), read_png(folder / "player.png")) > 0);
    CHECK_THROWS_WITH(open_file(folder / "table.png"), Contains("holds no dungeon"));
    make("gm.png", {"--audience", "gm"});
    make("set.png", {"--set", "view.audience=gm"});
    for (const char* name : {"gm.png", "set.png"}) CHECK(open_file(folder / name).dungeon->room_count() == 3);
}

TEST_CASE("secrecy: a map that was saved for a tabletop is still made for the table", "[secrecy]") {
    const Scratch folder;
    REQUIRE(run_cli({"generate", folder.put("mill.txt", "mill, loft? hoard"), "--for", "roll20", "-o",
                     folder / "saved.json"})
                .status == 0);
    CHECK_THAT(run_cli({"generate", folder / "saved.json", "--set", "view.style=blue", "-o", folder / "map.png"}).out,
               Contains("It is the players' map"));
    CHECK_THROWS_WITH(open_file(folder / "map.png"), Contains("holds no dungeon"));
}

TEST_CASE("secrecy: a file with walls that is made for the table keeps its hidden rooms", "[secrecy]") {
    const Scratch folder;
    const auto walls = [&](std::vector<std::string> more) {
        more.insert(more.begin(), {"generate", folder.put("mill.txt", "mill, loft? hoard"), "--set",
                                   "view.pixels_per_cell=8", "-o", folder / "map.dd2vtt"});
        REQUIRE(run_cli(more).status == 0);
        return Json::parse(content_of(folder / "map.dd2vtt")).at("line_of_sight");
    };
    CHECK(walls({"--for", "foundry"}) == walls({"--audience", "gm"}));
    CHECK(walls({"--for", "foundry"}) != walls({"--audience", "player"}));
}

TEST_CASE("secrecy: a players' page does not count the levels", "[secrecy]") {
    const Scratch folder;
    const std::string text = folder.put("tower.txt", "porch\n\nloft\n\nroof");
    REQUIRE(run_cli({"generate", text, "--audience", "both", "-o", folder / "map.svg"}).status == 0);
    CHECK_THAT(content_of(folder / "map-2.svg"), Contains("Level 2 of 3"));
    CHECK_THAT(content_of(folder / "map-player-1.svg"), !Contains("of 3"));
    CHECK_THAT(content_of(folder / "map-player-2.svg"), Contains("Level 2") && !Contains("of 3"));
}

TEST_CASE("secrecy: in the dialog, Made for a tabletop gives the players' picture", "[secrecy][window]") {
    const Scratch folder;
    Window window(folder, {folder.put("mill.txt", "mill, loft? hoard")});
    const auto export_as = [&](const std::string& name) {
        window.click("file name");
        window.keys("ctrl+a");
        window.type(name + "\n");
        window.await("notice: Exported");
    };
    window.keys("ctrl+e");
    window.click("audience Game master");
    window.click("made for");
    window.click("row Roll20, 70 pixels a square");
    export_as("first");
    CHECK_THROWS_WITH(open_file(folder / "first.png"), Contains("holds no dungeon"));
    window.keys("ctrl+e");
    window.click("audience Game master");
    export_as("mine");
    CHECK(open_file(folder / "mine.png").dungeon->room_count() == 3);
    window.keys("ctrl+e");
    export_as("again");
    CHECK((content_of(folder / "again.png") == content_of(folder / "first.png")));
}

}  // namespace undercroft::test::secrecy
