#include <array>
#include <cmath>
#include <numbers>
#include <set>

#include "analysis/level_geometry.hpp"
#include "analysis/trace_outline.hpp"
#include "base/wording.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "io/import/open.hpp"
#include "model/describe.hpp"
#include "model/floor_plan.hpp"
#include "model/object_catalog.hpp"
#include "render/page/audience.hpp"
#include "render/page/draw.hpp"
#include "render/paint/paint.hpp"
#include "render/scene/lights.hpp"
#include "support/test.hpp"

using namespace undercroft;
using namespace undercroft::test;

namespace {

Dungeon mat_from(const std::vector<std::string>& rows) {
    Dungeon dungeon;
    dungeon.add_level(level_from(rows));
    return dungeon;
}

template <class Change>
Dungeon altered(Dungeon dungeon, Change change) {
    Level level = dungeon.level(0);
    change(level);
    dungeon.levels[0].level = std::make_shared<const Level>(std::move(level));
    return dungeon;
}

Picture mat_picture(const Dungeon& dungeon, Values view, Rect cells, int scale = 20) {
    view.insert({{"style", std::string("battlemat")}, {"labels", false}, {"legend", false}, {"title", false}});
    view.insert({{"scale", false}, {"compass", false}});
    return paint(draw_level(dungeon, 0, view, {cells, 1.0 * scale}), viewport_of(cells, scale));
}

std::vector<uint32_t> mat_pixels(const Dungeon& dungeon, const Values& view, Rect cells, int scale = 20) {
    const Picture picture = mat_picture(dungeon, view, cells, scale);
    return {picture.pixels().begin(), picture.pixels().end()};
}

double redness(const Dungeon& dungeon, const Values& view, Rect cells) {
    double sum = 0;
    const std::vector<uint32_t> pixels = mat_pixels(dungeon, view, cells);
    for (const uint32_t pixel : pixels) sum += pixel >> 16 & 255;
    return sum / static_cast<double>(pixels.size());
}

/// The wall between the two runs along x = 7.
Dungeon two_halls() {
    const std::string row = "   aaaabbbb   ";
    return mat_from({"", "", row, row, row, row, "", ""});
}

Dungeon with_opening(const Dungeon& dungeon, OpeningKind kind) {
    return altered(dungeon, [&](Level& level) { level.openings.push_back({{7, 3}, {7, 4}, kind, 0, 1}); });
}

Dungeon with_feature(const Dungeon& dungeon, const std::string& kind, Point at, Point size = {1, 1}) {
    return altered(dungeon, [&](Level& level) { level.features.push_back({kind, 0, at, size}); });
}

Dungeon with_terrain(const Dungeon& dungeon, TerrainKind kind, Rect cells) {
    return altered(dungeon, [&](Level& level) { level.terrain.push_back({kind, {cells}}); });
}

Dungeon as_caves(const Dungeon& dungeon) {
    return altered(dungeon, [](Level& level) {
        for (Room& room : level.rooms) room.shape = RoomShape::cave;
        trace_outlines(level);
    });
}

/// Its middle is at (6.5, 6.5), and its radius is 4.5.
Dungeon round_hall() {
    return altered(mat_from({"", "", "  a"}), [](Level& level) {
        level.width = level.height = 13;
        Room& room = level.rooms[0];
        room.guides = {ellipse_in({2, 2, 9, 9})};
        const Grid<uint8_t> inside = cells_inside(room.guides, {2, 2, 9, 9});
        set_floor(room, inside.area(),
                  [&](Point cell) { return inside[cell] ? std::optional(CellCut::whole) : std::nullopt; });
        trace_outlines(level);
    });
}

/// Twelve cells by eight, from (1,1).
Dungeon great_hall() {
    std::vector<std::string> rows(10, " aaaaaaaaaaaa ");
    rows.front() = rows.back() = "";
    return mat_from(rows);
}

Colour colour_at(const Picture& picture, Vec place, int scale = 20) {
    const Point pixel = cell_at(place * scale);
    Colour colour = rgb(picture.at(pixel.x, pixel.y));
    colour.alpha = static_cast<uint8_t>(picture.at(pixel.x, pixel.y) >> 24);
    return colour;
}

}  // namespace

TEST_CASE("battlemat: each floor and each wall looks different, and corridors have a floor of their own",
          "[battlemat]") {
    const Dungeon dungeon = mat_from({"", " aaaa11111", " aaaa11111", " aaaa11111", ""});
    const Rect room{2, 2, 2, 1};
    const Rect corridor{7, 2, 2, 1};
    std::set<std::vector<uint32_t>> looks;
    for (const std::string& floor : all_names<FloorType>()) {
        CHECK(looks.insert(mat_pixels(dungeon, {{"room_floor", floor}}, room)).second);
        CHECK((mat_pixels(dungeon, {{"room_floor", floor}}, corridor) == mat_pixels(dungeon, {}, corridor)));
        CHECK(looks.insert(mat_pixels(dungeon, {{"corridor_floor", floor}}, corridor)).second);
    }
    for (const std::string& walls : all_names<WallStyle>())
        CHECK(looks.insert(mat_pixels(dungeon, {{"wall_style", walls}}, {1, 0, 3, 2})).second);
    for (const Values& view : std::vector<Values>{{{"grid", false}},
                                                  {{"debris", 100}},
                                                  {{"shadow", 0}},
                                                  {{"wall_weight", 10}},
                                                  {{"torchlight", 0}},
                                                  {{"room_walls", false}},
                                                  {{"corridor_walls", false}},
                                                  {}})
        CHECK(looks.insert(mat_pixels(dungeon, view, {0, 0, 11, 5})).second);
}

TEST_CASE("battlemat: light passes a doorway, but no wall and no shut door", "[battlemat]") {
    const Rect beyond{7, 3, 2, 1};
    const auto gain = [&](const Dungeon& dark) {
        // Each has a flame that does not reach, so that neither gains a torch.
        const Dungeon unlit = with_feature(dark, "candles", {3, 3});
        return redness(with_feature(unlit, "brazier", {5, 3}), {}, beyond) - redness(unlit, {}, beyond);
    };
    CHECK(gain(two_halls()) == 0);
    CHECK(gain(with_opening(two_halls(), OpeningKind::door)) == 0);
    CHECK(gain(with_opening(two_halls(), OpeningKind::secret)) == 0);
    CHECK(gain(with_opening(two_halls(), OpeningKind::doorway)) > 5);
    CHECK(gain(with_opening(two_halls(), OpeningKind::grate)) > 5);
}

TEST_CASE("battlemat: every room has a flame on its own floor, whatever is hidden", "[battlemat]") {
    const Dungeon dungeon = generate(completed(built_in_preset(opening_preset)));
    const FloorPlan plan(dungeon.level(0));
    std::set<RoomId> lit;
    for (const Light& light : lights_of(dungeon, 0)) lit.insert(plan.room_at(cell_at(light.at)));
    CHECK(!lit.contains(FloorPlan::rock));
    for (RoomId id = 0; id < std::ssize(dungeon.level(0).rooms); ++id)
        CHECK((lit.contains(id) || dungeon.level(0).rooms[id].kind == RoomKind::corridor));

    const Dungeon alone = altered(two_halls(), [](Level& level) { level.rooms.pop_back(); });
    const Dungeon with_secret = with_feature(with_opening(two_halls(), OpeningKind::secret), "trap", {4, 2});
    CHECK(lights_of(alone, 0).at(0).at == lights_of(with_secret, 0).at(0).at);
}

TEST_CASE("battlemat: the order of the rooms leaves no trace", "[battlemat]") {
    const Dungeon swapped = altered(two_halls(), [](Level& level) { std::swap(level.rooms[0], level.rooms[1]); });
    CHECK((mat_pixels(swapped, {{"debris", 100}}, {0, 0, 14, 8}) ==
           mat_pixels(two_halls(), {{"debris", 100}}, {0, 0, 14, 8})));
}

TEST_CASE("battlemat: a part of a picture has the pixels of the whole", "[battlemat]") {
    const std::string preset =
        GENERATE("drowned-abbey", "short-crawl", "galleon", "castle", "overworld", "cave-lair", "flooded-crypt");
    const int scale = GENERATE(11, 53);
    CAPTURE(preset, scale);
    const Dungeon dungeon = generate(completed(built_in_preset(preset)));
    const Point middle = dungeon.level(0).rooms[1].bounds().centre();
    const Rect part{middle.x - 2, middle.y - 3, 7, 6};
    const Picture whole = mat_picture(dungeon, {}, part.grown(5), scale);
    const Picture tile = mat_picture(dungeon, {}, part, scale);
    int apart = 0;
    for (const Point at : Rect{0, 0, tile.width(), tile.height()}) {
        const uint32_t same = whole.at(at.x + 5 * scale, at.y + 5 * scale);
        // Cairo and the strokes round a little differently from another origin.
        apart += std::abs(static_cast<int>(tile.at(at.x, at.y) >> 8 & 255) - static_cast<int>(same >> 8 & 255)) > 3;
    }
    CHECK(apart == 0);
}

TEST_CASE("battlemat: a transparent one has floor and walls, and no rock", "[battlemat]") {
    const Dungeon dungeon = altered(two_halls(), [](Level& level) {
        level.rooms[0].halves.push_back({{2, 3}, CellCut::se});
    });
    const Picture picture = mat_picture(dungeon, {{"transparent", true}}, {0, 0, 14, 8});
    const auto alpha = [&](double x, double y) {
        return picture.at(static_cast<int>(x * 20), static_cast<int>(y * 20)) >> 24;
    };
    CHECK(alpha(5, 4) == 255);
    CHECK(alpha(5.5, 2) == 255);
    CHECK(alpha(5.5, 1.5) == 0);
    CHECK(alpha(2.8, 3.8) == 255);
    CHECK(alpha(2.1, 3.1) == 0);
    CHECK(std::ranges::all_of(picture.pixels(), [](uint32_t pixel) { return (pixel >> 16 & 255) <= pixel >> 24; }));
}

TEST_CASE("battlemat: every door, stair and object has a drawing of its own and a line in the legend", "[battlemat]") {
    std::vector<Dungeon> maps;
    std::set<std::string> kinds{"xylophone", "zither"};
    for (const ObjectKind& kind : ObjectCatalog().all()) {
        CHECK((!kind->battlemat.empty() || kind->symbol != ObjectSymbol::none));
        kinds.insert(kind->name);
    }
    maps.reserve(kinds.size());
    for (const std::string& kind : kinds) maps.push_back(with_feature(two_halls(), kind, {4, 3}, {2, 2}));
    for (const std::string& kind : all_names<OpeningKind>()) {
        if (kind != "open") maps.push_back(with_opening(two_halls(), named<OpeningKind>(kind).value()));
    }
    for (const StairsDirection direction : {StairsDirection::up, StairsDirection::down}) {
        for (const std::optional<OpeningKind> door :
             {std::optional<OpeningKind>(), {OpeningKind::door}, {OpeningKind::barred}, {OpeningKind::secret}}) {
            maps.push_back(two_halls());
            maps.back().stairs.push_back({.direction = direction, .from = {{0, 0}, {4, 3}, 2}, .door = door});
        }
    }
    const Values even{{"torchlight", 0}, {"style", std::string("battlemat")}};
    const auto captions = [&](const Dungeon& dungeon) {
        return std::ranges::count_if(draw_level(dungeon, 0, even).marks,
                                     [](const Mark& mark) { return std::holds_alternative<Text>(mark); });
    };
    std::set<std::vector<uint32_t>> looks{mat_pixels(two_halls(), even, {4, 3, 4, 2})};
    for (const Dungeon& map : maps) {
        CAPTURE(looks.size());
        CHECK(looks.insert(mat_pixels(map, even, {4, 3, 4, 2})).second);
        CHECK(captions(map) > captions(two_halls()));
    }
}

TEST_CASE("battlemat: a floor is crisp close up and calm from afar", "[battlemat]") {
    const Dungeon hall = mat_from(std::vector<std::string>(16, std::string(16, 'a')));
    const auto steepest = [&](Rect cells, int scale) {
        const Picture picture = mat_picture(hall, {{"grid", false}, {"torchlight", 0}, {"debris", 0}}, cells, scale);
        int most = 0;
        for (const Point at : Rect{1, 0, picture.width() - 1, picture.height()})
            most = std::max(most, std::abs(static_cast<int>(picture.at(at.x, at.y) & 255) -
                                           static_cast<int>(picture.at(at.x - 1, at.y) & 255)));
        return most;
    };
    CHECK(steepest({5, 5, 2, 2}, 300) > 50);
    CHECK(steepest({2, 2, 12, 12}, 5) < 40);
}

TEST_CASE("battlemat: a round room's floor, wall and torches follow its circle", "[battlemat]") {
    const Dungeon dungeon = round_hall();
    const Vec middle{6.5, 6.5};
    const Picture picture =
        mat_picture(dungeon, {{"transparent", true}, {"wall_style", std::string("ashlar")}}, {0, 0, 13, 13});
    int strays = 0;
    for (int degrees = 0; degrees < 360; ++degrees) {
        const Vec out = heading(degrees * std::numbers::pi / 180);
        strays += colour_at(picture, middle + out * 4.25).alpha != 255;
        strays += colour_at(picture, middle + out * 4.6).alpha != 255;
        strays += colour_at(picture, middle + out * 4.9).alpha != 0;
    }
    CHECK(strays == 0);

    const std::vector<Light> torches = lights_of(dungeon, 0);
    CHECK(torches.size() >= 2);
    for (const Light& torch : torches) {
        CHECK(std::abs((torch.bracket.value() - middle).length() - 4.5) < 0.06);
        CHECK((torch.at - middle).length() < 4.15);
    }
}

TEST_CASE("battlemat: a cave has no torches, and is lit by what stands or flows in it", "[battlemat]") {
    const Dungeon cave = as_caves(great_hall());
    CHECK(lights_of(cave, 0).empty());
    CHECK(redness(cave, {}, {4, 3, 4, 4}) > 1.5 * redness(cave, {}, {4, -1, 4, 1}));
    CHECK(lights_of(with_feature(cave, "glowcap", {3, 3}), 0).size() == 1);

    const Rect lava{2, 1, 2, 8};
    const Dungeon hot = with_terrain(cave, TerrainKind::lava, lava);
    CHECK(lights_of(hot, 0).size() >= 2);
    for (const Light& light : lights_of(hot, 0)) CHECK(lava.contains(cell_at(light.at)));
    CHECK(redness(hot, {}, {5, 3, 1, 4}) > redness(cave, {}, {5, 3, 1, 4}) + 15);
}

TEST_CASE("battlemat: no light crosses the rock between two caves", "[battlemat]") {
    const std::string row = GENERATE("  aaaaa bbbb  ", "  aaaaaabbbb  ");
    const int scale = GENERATE(12, 40);
    CAPTURE(row, scale);
    const Dungeon dark = as_caves(mat_from({"", "", row, row, row, row, row, "", ""}));
    const Rect page{0, 0, 14, 9};
    const Picture before = mat_picture(dark, {}, page, scale);
    const Picture after = mat_picture(with_feature(dark, "campfire", {5, 4}), {}, page, scale);
    const LevelGeometry geometry(dark.level(0));
    std::array<int, 2> changed{};
    for (const Point pixel : Rect{0, 0, before.width(), before.height()}) {
        const Vec place = (vec(pixel) + Vec{0.5, 0.5}) * (1.0 / scale);
        // The wall overhangs the floor a little.
        const RoomId room = geometry.outlines().room_at(place);
        if (room != FloorPlan::rock && geometry.outlines().room_at(place - Vec{0.2, 0}) == room)
            changed[room] += before.at(pixel.x, pixel.y) != after.at(pixel.x, pixel.y);
    }
    CHECK(changed[0] > 10 * scale * scale);
    CHECK(changed[1] == 0);
}

TEST_CASE("battlemat: chambers meet without a seam, and their floors blend", "[battlemat]") {
    const std::string row = " aaaaaabbbbbb ";
    const Dungeon parted =
        as_caves(altered(mat_from({"", row, row, row, row, row, row, row, row, ""}), [](Level& level) {
            level.openings.push_back({{7, 1}, {7, 9}, OpeningKind::open, 0, 1});
        }));
    const Rect middle{4, 4, 6, 2};
    CHECK((mat_pixels(parted, {}, middle) == mat_pixels(as_caves(great_hall()), {}, middle)));

    const Dungeon mixed = altered(parted, [](Level& level) {
        level.rooms[0].surfaces.floor = FloorType::sand;
        level.rooms[1].surfaces.floor = FloorType::mud;
    });
    const Picture picture = mat_picture(mixed, {{"grid", false}, {"debris", 0}}, {0, 0, 14, 10});
    const auto column = [&](double x) {
        double sum = 0;
        for (int i = 0; i < 120; ++i) sum += colour_at(picture, {x, 2 + i * 0.05}).green;
        return sum / 120;
    };
    CHECK(column(4.5) - column(9.5) > 40);
    CHECK(std::abs(column(6.97) - column(7.03)) < 10);
}

TEST_CASE("battlemat: each room has its own floor and walls", "[battlemat]") {
    const Dungeon plain = mat_from({"", "", " aaaa   bbbb", " aaaa   bbbb", " aaaa   bbbb", ""});
    const Dungeon shrine = altered(plain, [](Level& level) {
        level.rooms[0].surfaces = {FloorType::marble, WallStyle::brick};
    });
    const Values all_alike{{"room_floor", std::string("marble")}, {"wall_style", std::string("brick")}};
    CHECK((mat_pixels(shrine, {}, {0, 1, 6, 5}) == mat_pixels(plain, all_alike, {0, 1, 6, 5})));
    CHECK((mat_pixels(shrine, {}, {7, 1, 6, 5}) == mat_pixels(plain, {}, {7, 1, 6, 5})));
}

TEST_CASE("battlemat: a square pillar is solid stone to its middle", "[battlemat]") {
    const Dungeon hall = mat_from({"", " aaaaa", " aaaaa", " aa aa", " aaaaa", " aaaaa", ""});
    const Picture picture = mat_picture(hall, {{"transparent", true}}, {0, 0, 7, 7});
    for (const Vec place : {Vec{3.5, 3.4}, Vec{3.4, 3.5}, Vec{3.5, 3.2}}) {
        CHECK(colour_at(picture, place).alpha == 255);
        CHECK(colour_at(picture, place).green > 120);
    }
}

TEST_CASE("battlemat: each terrain has its own look and a line in the legend, and stops at a wall", "[battlemat]") {
    const Values even{{"torchlight", 0}, {"debris", 0}, {"grid", false}, {"style", std::string("battlemat")}};
    const Rect cells{4, 3, 4, 4};
    std::set<std::vector<uint32_t>> looks{mat_pixels(great_hall(), even, cells)};
    for (const std::string& name : all_names<TerrainKind>()) {
        CAPTURE(name);
        const TerrainKind kind = named<TerrainKind>(name).value();
        const Dungeon dungeon = with_terrain(great_hall(), kind, cells);
        CHECK(looks.insert(mat_pixels(dungeon, even, cells)).second);
        CHECK(std::ranges::any_of(draw_level(dungeon, 0, even).marks, [&](const Mark& mark) {
            return std::holds_alternative<Text>(mark) && std::get<Text>(mark).text == as_title(describe(kind));
        }));
    }
    const auto middle_of = [&](TerrainKind kind) {
        return colour_at(mat_picture(with_terrain(great_hall(), kind, cells), even, {0, 0, 14, 10}), centre_of(cells));
    };
    CHECK(middle_of(TerrainKind::water).blue > middle_of(TerrainKind::water).red + 40);
    CHECK(middle_of(TerrainKind::deep_water).green < middle_of(TerrainKind::water).green - 40);
    CHECK(middle_of(TerrainKind::lava).red > 2 * middle_of(TerrainKind::lava).blue);
    CHECK(middle_of(TerrainKind::chasm).green < 12);

    const Rect next_room{7, 2, 4, 4};
    CHECK((mat_pixels(with_terrain(two_halls(), TerrainKind::lava, {5, 2, 2, 2}), even, next_room) ==
           mat_pixels(two_halls(), even, next_room)));
}

TEST_CASE("battlemat: each obstacle looks like itself, to the players too, in a wall and on stairs", "[battlemat]") {
    std::set<std::vector<uint32_t>> doors;
    std::set<std::vector<uint32_t>> stairs;
    for (const std::string& name : all_names<Barrier>()) {
        CAPTURE(name);
        const Barrier barrier = named<Barrier>(name).value();
        Dungeon dungeon = altered(with_opening(two_halls(), OpeningKind::locked), [&](Level& level) {
            level.openings[0].key = 1;
            level.openings[0].barrier = barrier;
        });
        dungeon.stairs.push_back({.from = {{0, 0}, {3, 4}, 2}, .key = 2, .barrier = barrier});
        dungeon.start = RoomRef{0, 0};
        const Dungeon seen = without_marks(dungeon, {0, 0}, {});
        CHECK(doors.insert(mat_pixels(seen, {{"torchlight", 0}}, {6, 3, 2, 1})).second);
        CHECK(stairs.insert(mat_pixels(seen, {{"torchlight", 0}}, {3, 4, 2, 2})).second);
    }
}
