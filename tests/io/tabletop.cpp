#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <set>

#include "analysis/level_geometry.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "geometry/grid.hpp"
#include "io/export/export.hpp"
#include "io/export/tabletop/tabletop.hpp"
#include "io/import/open.hpp"
#include "model/dungeon_json.hpp"
#include "model/floor_plan.hpp"
#include "model/terrain_plan.hpp"
#include "render/page/draw.hpp"
#include "render/scene/view.hpp"
#include "render/styles/styles.hpp"
#include "support/window.hpp"

namespace undercroft::test::tabletops {
namespace {

constexpr int cell_pixels = 16;

/// Writes one level, and returns what the program said.
std::string write(const Scratch& folder, const Dungeon& dungeon, const std::string& name,
                  const std::vector<std::string>& settings = {}, int level = 1) {
    std::vector<std::string> arguments{"generate", folder.put("source.json", write_dungeon(dungeon)),
                                       "--level",  std::to_string(level),
                                       "-o",       folder / name};
    arguments.insert(arguments.end(), {"--set", "view.pixels_per_cell=" + std::to_string(cell_pixels)});
    for (const std::string& setting : settings) arguments.insert(arguments.end(), {"--set", "view." + setting});
    const Outcome outcome = run_cli(arguments);
    INFO(outcome.errors);
    REQUIRE(outcome.status == 0);
    return outcome.out + outcome.errors;
}

Vec place_of(const Json& point) {
    return {point.at("x").get<double>(), point.at("y").get<double>()};
}

std::vector<Segment> walls_in(const Json& file) {
    std::vector<Segment> walls;
    for (const Json& line : file.at("line_of_sight")) {
        for (size_t i = 1; i < line.size(); ++i) walls.push_back({place_of(line[i - 1]), place_of(line[i])});
    }
    return walls;
}

/// Whether the place is on one of the level's pillars, which are walls of their own.
bool is_on_pillar(const Level& level, Vec place) {
    return std::ranges::any_of(level.features, [&](const Feature& one) {
        return one.kind == "pillar" && one.rect().contains(cell_at(place));
    });
}

std::vector<Segment> portals_in(const Json& file) {
    std::vector<Segment> portals;
    for (const Json& portal : file.at("portals"))
        portals.push_back({place_of(portal.at("bounds").at(0)), place_of(portal.at("bounds").at(1))});
    return portals;
}

Picture image_in(const Scratch& folder, const Json& file) {
    folder.put("image.txt", file.at("image").get<std::string>());
    REQUIRE(ChildProcess({"sh", "-c", "base64 -d image.txt > image.png"}, {}, folder.path()).finish() == 0);
    return read_png(folder / "image.png");
}

/// What the file's barriers make of a grid several times finer than its cells.
class Enclosure {
public:
    explicit Enclosure(const Json& file) {
        const Point size = cell_at(place_of(file.at("resolution").at("map_size")) * fineness);
        marks_ = Grid<Mark>(Rect{0, 0, size.x, size.y}.grown(2), inside);
        for (const auto& blockers : {walls_in(file), portals_in(file)}) {
            for (const Segment& barrier : blockers) {
                const int steps = 1 + static_cast<int>((barrier.to - barrier.from).length() * fineness * 3);
                for (int i = 0; i <= steps; ++i)
                    marks_.fill(cell_rect(speck(barrier.from + (barrier.to - barrier.from) * (1.0 * i / steps))),
                                barred);
            }
        }
        for (std::vector<Point> front{marks_.area().corner()}; !front.empty();) {
            const Point at = front.back();
            front.pop_back();
            if (marks_.at(at, barred) != inside) continue;
            marks_[at] = outside;
            for (const Side side : all_sides) front.push_back(at + step(side));
        }
    }

    bool holds(Vec place) const { return marks_.at(speck(place), outside) == inside; }
    bool bars(Vec place) const { return marks_.at(speck(place), outside) == barred; }

private:
    enum Mark : uint8_t { inside, outside, barred };
    static constexpr int fineness = 6;

    static Point speck(Vec place) { return cell_at(place * fineness + Vec{0.5, 0.5}); }

    Grid<Mark> marks_;
};

int lightness(const Picture& picture, Vec place) {
    const Point pixel = cell_at(place * cell_pixels);
    const uint32_t colour =
        picture.at(std::clamp(pixel.x, 0, picture.width() - 1), std::clamp(pixel.y, 0, picture.height() - 1));
    return static_cast<int>((colour >> 16 & 255) + (colour >> 8 & 255) + (colour & 255)) / 3;
}

/// Diagonal walls, a grate, an opening on to rock, and each kind of door.
Dungeon odd_map() {
    return generate({.technique = "shorthand", .text = SharedText("mon#k, /hill/ grim! /pit: gate? vault")});
}

Dungeon locked_map() {
    return generate(
        {.technique = "mission",
         .seed = 3,
         .params = {{"critical_rooms", 5}, {"hidden_chance", 50}, {"obstacle_chance", 70}, {"stock", true}}});
}

const Json& layer_named(const Json& map, const std::string& name) {
    for (const Json& layer : map.at("layers")) {
        if (layer.at("name") == name) return layer;
    }
    throw std::runtime_error("There is no layer " + name);
}

Json property_of(const Json& object, const std::string& name) {
    for (const Json& property : object.value("properties", Json::array())) {
        if (property.at("name") == name) return property.at("value");
    }
    return nullptr;
}

/// As Tiled itself draws these layers.
Picture rasterised(const Scratch& folder, const std::string& name, const std::vector<std::string>& layers) {
    std::vector<std::string> command{"tmxrasterizer", "--no-smoothing", name, "rasterised.png"};
    for (const std::string& layer : layers) command.insert(command.end(), {"--show-layer", layer});
    ChildProcess program(command, {"QT_QPA_PLATFORM=offscreen", "XDG_RUNTIME_DIR=" + folder.path().string()},
                         folder.path());
    REQUIRE(program.finish() == 0);
    return read_png(folder / "rasterised.png");
}

}  // namespace

TEST_CASE("Universal VTT: walls and portals enclose all the floor, and lie on the walls in the picture", "[tabletop]") {
    const Dungeon dungeon =
        GENERATE(odd_map(), locked_map(), generate({.technique = "classic"}),
                 generate({.technique = "mission", .params = {{"levels", 2}}}), generate({.technique = "regions"}));
    const int index = dungeon.level_count() - 1;
    const Level& level = dungeon.level(index);
    CAPTURE(dungeon.recipe.technique, index);
    const Scratch folder;
    write(folder, dungeon, "map.dd2vtt", {"isometric=true", "style=plain", "room_walls=false"}, index + 1);
    const Json file = Json::parse(content_of(folder / "map.dd2vtt"));
    const Picture image = image_in(folder, file);
    CHECK(place_of(file["resolution"]["map_size"]) == vec({level.width, level.height}));
    CHECK(Point{image.width(), image.height()} == Point{level.width, level.height} * cell_pixels);

    const Enclosure enclosure(file);
    const LevelGeometry geometry(level);
    const FloorPlan& plan = geometry.plan();
    int loose = 0;
    for (const Point cell : plan.area()) {
        if (geometry.outlines().is_crossed(cell)) continue;
        const auto is_floor = [&](Side side) { return plan.room_along({cell, side}) != FloorPlan::rock; };
        for (const Side side : all_sides)
            loose += is_floor(side) && !enclosure.holds(centre_of(cell_rect(cell)) + vec(step(side)) * 0.33) &&
                     !is_on_pillar(level, centre_of(cell_rect(cell)));
    }
    CHECK(loose == 0);
    CHECK(!enclosure.holds({0.2, 0.2}));

    size_t doors = 0;
    for (const Opening& opening : level.openings) {
        const bool clear = opening.kind == OpeningKind::open || opening.kind == OpeningKind::doorway ||
                           (opening.kind == OpeningKind::stairs && !opening.key);
        CHECK(enclosure.bars(vec(opening.from + opening.to) * 0.5) == !(clear && opening.other));
        doors += !clear && opening.kind != OpeningKind::secret && (opening.kind != OpeningKind::grate || opening.other);
    }
    CHECK(file["portals"].size() == doors);

    // A wall is ink, unless it closes a grate or a way on to rock. In a side view it is masonry between two lines.
    int astray = 0;
    for (const Segment& wall : walls_in(file)) {
        const int steps = std::max(1, static_cast<int>((wall.to - wall.from).length()));
        const Vec across = (wall.to - wall.from).turned() * (1 / (wall.to - wall.from).length());
        for (int i = 0; i < steps; ++i) {
            const Vec place = wall.from + (wall.to - wall.from) * ((i + 0.5) / steps);
            // The picture has no secret doors, and so a curve runs on where one makes the wall flat.
            const auto is_near_secret = [&](const Opening& opening) {
                return opening.kind == OpeningKind::secret && opening.cells().grown(1).contains(cell_at(place));
            };
            const bool curved = geometry.outlines().is_crossed(cell_at(place));
            if (curved && std::ranges::any_of(level.openings, is_near_secret)) continue;
            const auto is_behind = [&](const Opening& opening) {
                return !opening.other && opening.cells().grown(1).contains(cell_at(place));
            };
            // The recess behind a door that leads nowhere is not drawn.
            if (std::ranges::any_of(level.openings, is_behind)) continue;
            const double reach = level.lattice ? 1.2 : curved ? 0.1 : 0;
            int darkest = 255;
            for (int pixel = 0; pixel <= 2 * reach * cell_pixels; ++pixel) {
                for (const Vec way : {across, across.turned(), across + across.turned()})
                    darkest = std::min(darkest, lightness(image, place + way * (1.0 * pixel / cell_pixels - reach)));
            }
            const Edge edge{cell_at(place), across.x == 0 ? Side::north : Side::west};
            astray += darkest > (level.lattice ? 170 : 90) && !plan.has_opening(edge) && !is_on_pillar(level, place);
        }
    }
    CHECK(astray == 0);
}

TEST_CASE("Universal VTT: the walls of open country follow its coast", "[tabletop]") {
    const Dungeon dungeon = generate(built_in_preset("overworld"));
    const Scratch folder;
    write(folder, dungeon, "map.uvtt", {"style=ink"});
    const Json file = Json::parse(content_of(folder / "map.uvtt"));
    const Enclosure enclosure(file);
    for (const Room& room : dungeon.level(0).rooms) CHECK(enclosure.holds(centre_of(room.rects[0])));
    CHECK(!enclosure.holds({1, 1}));
    CHECK(file["portals"].size() == std::ranges::count(dungeon.level(0).openings, OpeningKind::locked, &Opening::kind));
}

TEST_CASE("Universal VTT: every look has the same walls, and the fields that importers need", "[tabletop]") {
    const Scratch folder;
    const Dungeon dungeon = locked_map();
    std::set<std::string> walls;
    std::set<std::string> images;
    for (const std::string& style : style_names()) {
        write(folder, dungeon, "map.uvtt", {"style=" + style});
        const Json file = Json::parse(content_of(folder / "map.uvtt"));
        walls.insert(file.at("line_of_sight").dump() + file.at("portals").dump());
        images.insert(file.at("image").get<std::string>());
        CHECK(file.at("format") == 0.3);
        CHECK(place_of(file.at("resolution").at("map_origin")) == Vec());
        CHECK(file.at("environment").at("baked_lighting") == (style == "battlemat"));
        CHECK(file.at("objects_line_of_sight").is_array());
        REQUIRE(!file.at("lights").empty());
        const Enclosure enclosure(file);
        for (const Json& light : file.at("lights")) {
            CHECK(enclosure.holds(place_of(light.at("position"))));
            CHECK(light.at("color").get<std::string>().size() == 8);
        }
        for (const Json& portal : file.at("portals")) {
            const Vec run = place_of(portal.at("bounds")[1]) - place_of(portal.at("bounds")[0]);
            CHECK(place_of(portal.at("position")) == place_of(portal.at("bounds")[0]) + run * 0.5);
            CHECK(heading(portal.at("rotation").get<double>()).dot(run) == Approx(run.length()));
            CHECK((portal.at("closed").is_boolean() && portal.at("freestanding") == false));
        }
    }
    CHECK(walls.size() == 1);
    CHECK(images.size() == style_names().size());
}

TEST_CASE("Universal VTT: a secret door is a listed wall of its own, and for players no different from the rest",
          "[tabletop]") {
    const Scratch folder;
    const Dungeon dungeon = locked_map();
    const Level& level = dungeon.level(0);
    const Opening& secret = *std::ranges::find(level.openings, OpeningKind::secret, &Opening::kind);
    const Vec middle = vec(secret.from + secret.to) * 0.5;
    const auto is_there = [&](Segment portal) { return (portal.from + portal.to) * 0.5 == middle; };

    const std::string told = write(folder, dungeon, "gm.uvtt");
    CHECK_THAT(told, Contains(fmt::format("secret door at ({}, {})", middle.x, middle.y)) && Contains("key 1"));
    CHECK_THAT(content_of(folder / "gm.uvtt-doors.txt"), Contains("secret door at"));
    const Json gm = Json::parse(content_of(folder / "gm.uvtt"));
    CHECK(std::ranges::none_of(portals_in(gm), is_there));
    const auto is_its_own_wall = [&](const Json& line) {
        return line.size() == 2 && is_there({place_of(line[0]), place_of(line[1])});
    };
    CHECK(std::ranges::count_if(gm["line_of_sight"], is_its_own_wall) == 1);
    CHECK(lightness(image_in(folder, gm), middle) < 60);

    CHECK_THAT(write(folder, dungeon, "player.uvtt", {"audience=player"}), !Contains("secret"));
    const Json player = Json::parse(content_of(folder / "player.uvtt"));
    const Enclosure enclosure(player);
    CHECK(std::ranges::none_of(portals_in(player), is_there));
    CHECK(enclosure.bars(middle));
    const Path& hidden = *std::ranges::find(dungeon.paths, PathKind::hidden, &Path::kind);
    for (const RoomRef ref : hidden.rooms) {
        const Rect cells = dungeon.room(ref).largest_rect();
        for (const Json& light : player["lights"]) CHECK(!cells.contains(cell_at(place_of(light["position"]))));
        CHECK(!enclosure.bars(vec(cells.corner()) + Vec{0, cells.h / 2.0}));
    }
    image_in(folder, player);
    CHECK(content_of(folder / "image.png").find("undercroft") == std::string::npos);
}

TEST_CASE("A tabletop's file is previewed as it is drawn, with no numbers or notes", "[tabletop]") {
    Dungeon dungeon = locked_map();
    fit_for_tabletop(dungeon.recipe.view);
    const auto has_words = [&](const char* name) {
        const Dungeon pictured = as_pictured(format_of(name), dungeon, 0);
        return std::ranges::any_of(draw_level(pictured, 0, pictured.recipe.view).marks,
                                   [](const Mark& mark) { return std::holds_alternative<Text>(mark); });
    };
    CHECK(has_words("map.png"));
    for (const char* name : {"map.dd2vtt", "map.uvtt", "map.tmj"}) CHECK_FALSE(has_words(name));
}

TEST_CASE("Tiled: tmxrasterizer draws the floor and the walls where they are", "[tabletop]") {
    const Dungeon dungeon = GENERATE(odd_map(), locked_map(), generate({.technique = "regions"}));
    CAPTURE(dungeon.recipe.technique);
    const Level& level = dungeon.level(0);
    const Scratch folder;
    write(folder, dungeon, "map.tmj", {"style=ink", "shadow=0"});
    const Json map = Json::parse(content_of(folder / "map.tmj"));
    CHECK(map.at("orientation") == "orthogonal");
    CHECK(map.at("tilesets").at(0).at("firstgid") == 1);
    for (const Json& layer : map.at("layers")) {
        CHECK((layer.contains("opacity") && layer.contains("visible")));
        if (layer.at("type") == "tilelayer") CHECK(layer.at("data").size() == level.width * level.height);
    }
    CHECK(layer_named(map, "rooms").at("objects").size() == level.rooms.size());
    CHECK(layer_named(map, "openings").at("objects").size() == level.openings.size());
    CHECK(layer_named(map, "keys").at("objects").size() == std::ranges::count(level.features, "key", &Feature::kind));
    CHECK(layer_named(map, "regions").at("objects").empty() == level.regions.empty());

    const Picture floor = rasterised(folder, "map.tmj", {"floor"});
    REQUIRE(Point{floor.width(), floor.height()} == Point{level.width, level.height} * cell_pixels);
    const LevelGeometry geometry(level);
    const FloorPlan& plan = geometry.plan();
    const TerrainPlan terrain(level);
    int wrong = 0;
    for (const Point cell : Rect{0, 0, level.width, level.height}) {
        const Vec middle = centre_of(cell_rect(cell));
        const Point pixel = cell_at(middle * cell_pixels);
        wrong += (floor.at(pixel.x, pixel.y) >> 24 == 255) != (plan.room_at(cell) != FloorPlan::rock);
        if (plan.room_at(cell) == FloorPlan::rock || plan.cell(cell).cut != CellCut::whole) continue;
        if (geometry.outlines().is_crossed(cell) || terrain.at(cell).kind) continue;
        for (const Side side : all_sides) {
            const bool wall =
                plan.room_along(Edge{cell, side}.flipped()) != plan.room_at(cell) && !plan.has_opening({cell, side});
            wrong += (lightness(floor, middle + vec(step(side)) * 0.46) < 90) != wall;
        }
    }
    CHECK(wrong == 0);
    CHECK(difference(rasterised(folder, "map.tmj", {"floor", "doors"}), floor) > 0);
}

TEST_CASE("Tiled: a battlemat's rock fades into the dark, with no edge where its tiles end", "[tabletop]") {
    const Dungeon dungeon = generate({.technique = "shorthand", .text = SharedText("fort")});
    const Rect room = dungeon.level(0).floor_bounds();
    REQUIRE(room.y > 0);
    const Scratch folder;
    write(folder, dungeon, "map.tmj", {"style=battlemat"});
    const Picture rock = rasterised(folder, "map.tmj", {"rock"});
    const int dark = style_named("battlemat").palette.paper.red;
    for (int x = room.x; x < room.right(); ++x) {
        CHECK(lightness(rock, {x + 0.5, room.y - 0.97}) == Approx(dark).margin(3));
        CHECK(lightness(rock, {x + 0.5, room.y - 0.1}) > dark + 10);
    }
}

TEST_CASE("Tiled: labels stay text, and a player's map has no secrets", "[tabletop]") {
    const std::string label = "</text>&\"";
    Dungeon dungeon = locked_map();
    Level level = dungeon.level(0);
    level.rooms[0].name = label;
    dungeon.levels.clear();
    dungeon.add_level(level);
    const Scratch folder;
    write(folder, dungeon, "gm & co.tmj", {"title_text=" + label});
    const Json gm = Json::parse(content_of(folder / "gm & co.tmj"));
    CHECK(layer_named(gm, "rooms").at("objects").at(0).at("name") == label);
    CHECK(property_of(gm, "title") == label);
    CHECK(property_of(layer_named(gm, "keys").at("objects").at(0), "key").is_number());
    CHECK(rasterised(folder, "gm & co.tmj", {}).width() == level.width * cell_pixels);

    write(folder, dungeon, "player.tmj", {"audience=player"});
    const std::string player = content_of(folder / "player.tmj");
    for (const char* word : {"secret", "locked", "\"key", "reward", "monster", "\"trap\"", "treasure", "hidden",
                             "text>", "goal", "description", "story", "seed"}) {
        CAPTURE(word);
        CHECK(player.find(word) == std::string::npos);
    }
    const Json map = Json::parse(player);
    const Path& hidden = *std::ranges::find(dungeon.paths, PathKind::hidden, &Path::kind);
    const Point cell = dungeon.room(hidden.rooms.back()).largest_rect().centre();
    CHECK(layer_named(gm, "floor").at("data").at(cell.y * level.width + cell.x) != 0);
    CHECK(layer_named(map, "floor").at("data").at(cell.y * level.width + cell.x) == 0);
}

TEST_CASE("Universal VTT: pillars are walls, and no light is inside one", "[tabletop]") {
    int pillars = 0;
    for (uint32_t seed = 1; seed <= 12; ++seed) {
        CAPTURE(seed);
        const Dungeon dungeon =
            generate({.technique = seed % 3 == 0 ? "mission" : "classic", .seed = seed, .params = {{"stock", true}}});
        const Scratch folder;
        write(folder, dungeon, "map.dd2vtt", {"style=plain"});
        const Json file = Json::parse(content_of(folder / "map.dd2vtt"));
        CHECK(file.at("objects_line_of_sight").empty());
        const Enclosure enclosure(file);
        for (const Feature& feature : dungeon.level(0).features) {
            if (feature.kind != "pillar") continue;
            ++pillars;
            CHECK(enclosure.bars(centre_of(feature.rect()) + Vec{0.3 * feature.size.x, 0}));
        }
        for (const Json& light : file.at("lights")) {
            CHECK(!is_on_pillar(dungeon.level(0), place_of(light.at("position"))));
            CHECK(enclosure.holds(place_of(light.at("position"))));
        }
    }
    CHECK(pillars > 20);
}

TEST_CASE("Universal VTT: a grate between two rooms is an open portal, which importers take for a window",
          "[tabletop]") {
    Level level = level_from({"aabb", "aabb"});
    level.openings = {{{2, 0}, {2, 1}, OpeningKind::grate, 0, 1}, {{2, 1}, {2, 2}, OpeningKind::door, 0, 1}};
    Dungeon dungeon{.recipe = {.technique = "classic"}, .start = RoomRef{}};
    dungeon.add_level(level);
    const Scratch folder;
    write(folder, dungeon, "map.dd2vtt");
    const Json file = Json::parse(content_of(folder / "map.dd2vtt"));
    REQUIRE(file.at("portals").size() == 2);
    CHECK(file["portals"][0]["closed"] == false);
    CHECK(file["portals"][1]["closed"] == true);
    for (const Segment& wall : walls_in(file)) CHECK((wall.from.x != 2 || wall.to.x != 2));
}

TEST_CASE("Universal VTT: every preset has the format's own size of cell", "[tabletop]") {
    for (const Preset& preset : built_in_presets()) {
        CAPTURE(preset.id);
        const Dungeon dungeon = generate(completed(preset.recipe));
        const ExportPlan plan = plan_export(dungeon, {{"map.dd2vtt"}, LevelRange{0, 0}});
        const Point pixels = plan.batches.at(0).plan.files.at(0).size.pixels;
        const int fitting = 16'384 / std::max(dungeon.level(0).width, dungeon.level(0).height);
        CHECK(pixels.x / dungeon.level(0).width >= std::min(100, fitting * 3 / 4));
    }
}

TEST_CASE("Tiled: in Godot only the walls are solid", "[tabletop]") {
    const Scratch folder;
    write(folder, locked_map(), "map.tmj");
    const Json map = Json::parse(content_of(folder / "map.tmj"));
    std::map<std::string, std::set<std::string>> layers;
    for (const Json& layer : map.at("layers")) {
        for (const Json& object : layer.value("objects", Json::array()))
            layers[property_of(object, "godot_node_type").get<std::string>()].insert(
                layer.at("name").get<std::string>());
    }
    CHECK(layers.size() == 2);
    CHECK(layers["staticbody"] == std::set<std::string>{"walls"});
    CHECK(layers["area"].contains("rooms"));
}

TEST_CASE("Universal VTT: a cave's walls follow its outline in few segments, and let no light out",
          "[tabletop][curves]") {
    const Scratch folder;
    const Dungeon dungeon = generate(completed({.technique = "cave", .seed = GENERATE(1U, 2U)}));
    write(folder, dungeon, "cave.dd2vtt", {"style=plain"});
    const Json file = Json::parse(content_of(folder / "cave.dd2vtt"));
    const std::vector<Segment> walls = walls_in(file);
    CHECK(walls.size() < 1500);
    CHECK(file.at("line_of_sight").size() * 5 < walls.size());
    const Enclosure enclosure(file);
    for (const Room& room : dungeon.level(0).rooms) {
        CHECK(enclosure.holds(centre_of(room.largest_rect())));
        for (const Vec corner : room.outline.front()) {
            // A grid corner may lie within an opening.
            if (corner == vec(cell_at(corner))) continue;
            REQUIRE(std::ranges::any_of(walls, [&](Segment wall) { return wall.distance_to(corner) < 0.1; }));
        }
    }
}

TEST_CASE("Universal VTT: only a solid obstacle blocks sight, and an open way has no portal", "[tabletop][curves]") {
    const Scratch folder;
    const Barrier barrier = GENERATE(Barrier::portcullis, Barrier::chasm, Barrier::cave_in, Barrier::door);
    Level level = level_from({"        ", " aabbcc ", " aabbcc ", "        "});
    level.openings = {
        {.from = {3, 1}, .to = {3, 2}, .kind = OpeningKind::locked, .other = 1, .key = 1, .barrier = barrier},
        {{5, 1}, {5, 3}, OpeningKind::open, 1, 2}};
    level.features = {{.kind = "key", .at = {1, 1}, .key = 1}};
    Dungeon dungeon{.recipe = completed({.technique = "classic"}), .start = RoomRef()};
    dungeon.add_level(level);
    write(folder, dungeon, "map.dd2vtt");
    const Json portals = Json::parse(content_of(folder / "map.dd2vtt")).at("portals");
    REQUIRE(portals.size() == 1);
    CHECK(portals[0].at("closed") == (barrier == Barrier::cave_in || barrier == Barrier::door));
}

TEST_CASE("Tiled: tiles and objects hold the terrain, and rooms their outlines", "[tabletop][curves]") {
    const Scratch folder;
    const Dungeon dungeon = generate(built_in_preset("cave-lair"));
    const Level& level = dungeon.level(0);
    write(folder, dungeon, "cave.tmj", {"style=plain"});
    const Json map = Json::parse(content_of(folder / "cave.tmj"));

    CHECK(layer_named(map, "rooms").at("objects")[0].at("polygon").size() == level.rooms[0].outline[0].size());
    CHECK(layer_named(map, "terrain").at("objects")[0].at("type") == name_of(level.terrain[0].kind));
    const Json& floor = layer_named(map, "floor").at("data");
    const TerrainPlan terrain(level);
    for (const Point cell : terrain.area()) {
        if (!terrain.at(cell).kind) continue;
        const int number = floor[cell.y * level.width + cell.x];
        const Json& tile = map.at("tilesets")[0].at("tiles")[number - 1];
        REQUIRE(property_of(tile, "terrain") == name_of(*terrain.at(cell).kind));
        REQUIRE(property_of(tile, "impassable").is_null() == terrain.at(cell).is_passable());
    }
}

TEST_CASE("The key names terrain and round rooms, and shorthand says that it lost them", "[curves]") {
    const Scratch folder;
    REQUIRE(run_cli({"generate", "flooded-crypt", "-o", folder / "key.md"}).status == 0);
    CHECK_THAT(content_of(folder / "key.md"), Contains("There is shallow water") && Contains("feet across"));
    const Outcome text = run_cli({"generate", "cave-lair", "-o", folder / "cave.txt"});
    CHECK_THAT(text.out, Contains("had terrain") && Contains("changed shape"));
    CHECK(run_cli({"generate", folder / "cave.txt", "--set", "wrap=0", "--set", "connect=strict"}).status == 0);
}

}  // namespace undercroft::test::tabletops
