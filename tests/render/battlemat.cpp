#include <set>

#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "io/import/open.hpp"
#include "model/floor_plan.hpp"
#include "model/object_catalog.hpp"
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
    const std::string preset = GENERATE("drowned-abbey", "short-crawl", "galleon", "castle", "overworld");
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
