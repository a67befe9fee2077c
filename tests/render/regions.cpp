#include <nlohmann/json.hpp>
#include <set>

#include "base/error.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "generate/regions/cover.hpp"
#include "generate/regions/edit.hpp"
#include "model/object_catalog.hpp"
#include "render/overlays/regions/overlay.hpp"
#include "render/overlays/regions/stack.hpp"
#include "render/page/draw.hpp"
#include "render/paint/paint.hpp"
#include "render/paint/text.hpp"
#include "render/symbols/object_art.hpp"
#include "support/test.hpp"

using namespace undercroft;
using namespace undercroft::regions;
using namespace undercroft::test;

namespace {

Values showing(const std::string& picture) {
    return {{"picture", picture}};
}

std::string lettering_of(const Drawing& drawing) {
    std::string all;
    for (const Mark& mark : drawing.marks) {
        if (const auto* text = std::get_if<Text>(&mark)) all += text->text + "\n";
    }
    return all;
}

std::vector<Text> text_marks_in(const Drawing& drawing) {
    std::vector<Text> texts;
    for (const Mark& mark : drawing.marks) {
        if (const auto* text = std::get_if<Text>(&mark)) texts.push_back(*text);
    }
    return texts;
}

Dungeon burning_castle() {
    return generate(add_region(built_in_preset("castle"), {.keywords = {"ON_FIRE"}, .rect = {2, 5, 2, 1}}).recipe);
}

}  // namespace

TEST_CASE("the overlap's sheets hold exactly the regions over each room, on nested outlines") {
    Recipe recipe = built_in_preset(GENERATE("castle", "overworld", "galleon", "furnished-vaults"));
    for (int i = 0; i < 3; ++i) recipe = add_region(recipe, {.rect = {i, i, 20, 20}}).recipe;
    const Dungeon dungeon = generate(recipe);
    const Level& level = dungeon.level(0);
    const RegionOverlaps overlap = overlap_of(dungeon, 0, {});
    const RoomCovers covers = covers_of(level);
    for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
        if (level.rooms[id].kind == RoomKind::room)
            CHECK(std::ranges::equal(overlap.regions_at(level.rooms[id].rects[0].corner()), covers.regions[id]));
    }
    for (size_t i = 1; i < overlap.sheets.size(); ++i)
        CHECK(overlap.sheets[i].inset - overlap.sheets[i - 1].inset > overlap.line_width / 2);
    std::set<std::pair<FillPattern, LineStyle>> looks;
    for (const RegionOverlaps::LayerLook& layer : overlap.layers)
        CHECK(looks.emplace(layer.pattern, layer.line).second);
}

TEST_CASE("a region's outline is painted at its sheet's inset, unless it is hidden or left to a shader") {
    const AddedRegion added =
        add_region(built_in_preset("castle"), {.layer = "theme", .rect = {2, 5, 2, 1}, .colour = 0x01fe02});
    const Dungeon dungeon = generate(added.recipe);
    const RegionOverlaps overlap = overlap_of(dungeon, 0, {});
    const int index = find_region(dungeon.level(0), added.handle).value();
    const Rect cells = bounds_of(dungeon.level(0).regions[index]);
    const Viewport frame = viewport_of(cells, 40);
    const Vec pixel =
        frame.to_pixels({cells.x + 3.0, cells.bottom() - overlap.sheets[overlap.regions[index].sheet].inset});
    const auto is_painted = [&](const Values& view) {
        const Picture picture = paint(draw_level(dungeon, 0, view, {cells, 40}), frame);
        return picture.at(static_cast<int>(pixel.x), static_cast<int>(pixel.y)) == 0xff01fe02;
    };
    const auto text = [](const char* name, const std::string& value) { return Values{{name, value}}; };
    CHECK(is_painted(text("solo_layer", "Theme")));
    CHECK(!is_painted(without_region_marks(text("solo_layer", "Theme"))));
    CHECK(!is_painted(text("solo_layer", "link")));
    CHECK(!is_painted(text("hidden_layers", "zone, theme")));
    CHECK(!is_painted(text("faded_layers", "theme")));
    CHECK(!is_painted(showing("map")));
}

TEST_CASE("a layer's state is kept in the view") {
    Values view;
    set_layer_state(view, "zone", {.hidden = true});
    set_layer_state(view, "floor", {.hidden = true, .opacity = 60});
    set_layer_state(view, "zone", {.solo = true, .opacity = 10});
    CHECK(view["hidden_layers"] == Value(std::string("floor")));
    CHECK(view["faded_layers"] == Value(std::string("floor:60, zone:10")));
    CHECK(layer_state(view, "FLOOR") == LayerState{true, false, 60});
    CHECK(layer_opacity(region_view_schema().read(view), "zone") == 0.1);
    CHECK(layer_opacity(region_view_schema().read(view), "theme") == 0);
}

TEST_CASE("each picture has its legend") {
    const Dungeon dungeon = burning_castle();
    const auto lettering = [&](const Values& view) { return lettering_of(draw_level(dungeon, 0, view)); };
    CHECK_THAT(lettering(showing("layers")),
               Contains("Staircase layer") && Contains("On fire") && Contains("No design fits"));
    CHECK_THAT(lettering(showing("region_heat")), Contains("3 regions deep"));
    CHECK_THAT(lettering(showing("design_heat")), Contains("0 designs fit"));
    CHECK_THAT(lettering(showing("holes")), Contains("Missing: ON_FIRE (2 rooms)"));
    CHECK_THAT(lettering(showing("exploded")), Contains("CASTLE\n") && Contains("Theme layer"));
    CHECK_THAT(lettering({{"query", std::string("on_fire and castle")}}), Contains("on_fire and castle (2 rooms)"));
}

TEST_CASE("tints leave holes and matches clear, and darken with heat") {
    const Dungeon dungeon = burning_castle();
    const std::vector<Colour> holes = room_tints(dungeon, 0, {.picture = RegionPicture::holes});
    const std::vector<Colour> matches = room_tints(dungeon, 0, {.query = "on_fire"});
    const std::vector<Colour> heat = room_tints(dungeon, 0, {.picture = RegionPicture::region_heat});
    const std::vector<int> counts = region_counts(dungeon.level(0));
    for (size_t id = 0; id < counts.size(); ++id) {
        CHECK((holes[id].alpha == 0) == is_hole(dungeon.level(0).rooms[id]));
        CHECK(matches[id] == holes[id]);
        CHECK((heat[id].green < heat[0].green) == (counts[id] > counts[0]));
    }
    CHECK(room_tints(dungeon, 0, {}).empty());
    CHECK(room_tints(generate(built_in_preset("castle")), 0, {.picture = RegionPicture::holes}).empty());
}

TEST_CASE("each hole bears a sign in every picture") {
    const Dungeon dungeon = burning_castle();
    for (const std::string& picture : all_names<RegionPicture>()) {
        const std::vector<Text> texts = text_marks_in(draw_region_lettering(dungeon, 0, showing(picture), {}));
        for (const Room& room : dungeon.level(0).rooms) {
            const auto is_its_sign = [&](const Text& text) { return text.text == "?" && room.holds(cell_at(text.at)); };
            CHECK(std::ranges::count_if(texts, is_its_sign) == (is_hole(room) ? 1 : 0));
        }
    }
}

TEST_CASE("regions' names keep clear of each other") {
    Recipe recipe = built_in_preset(GENERATE("castle", "overworld", "furnished-vaults"));
    for (int i = 0; i < 4; ++i) recipe = add_region(recipe, {.name = "Stacked", .rect = {4, 5, 1, 1}}).recipe;
    int overlapping = 0;
    for (recipe.seed = 1; recipe.seed <= 5; ++recipe.seed) {
        const std::vector<Text> names =
            text_marks_in(draw_region_lettering(generate(recipe), 0, showing("layers"), {}));
        REQUIRE(names.size() > 4);
        const auto width = [](const Text& text) { return text_width(text.text, text.face) * text.size; };
        for (size_t i = 0; i < names.size(); ++i) {
            for (size_t j = 0; j < i; ++j) {
                const Vec apart = names[i].at - names[j].at;
                overlapping += 2 * std::abs(apart.x) < width(names[i]) + width(names[j]) &&
                               2 * std::abs(apart.y) < names[i].size + names[j].size;
            }
        }
    }
    CHECK(overlapping == 0);
}

TEST_CASE("a region's name leaves the number of a room with cut corners clear") {
    const Dungeon dungeon = generate(built_in_preset("furnished-vaults"));
    for (const Text& name : text_marks_in(draw_region_lettering(dungeon, 0, showing("layers"), {}))) {
        for (const Room& room : dungeon.level(0).rooms) {
            if (room.kind == RoomKind::room) CHECK((name.at - centre_of(room.largest_rect())).length() > 1.5);
        }
    }
}

TEST_CASE("the pin gives each of a layer's keywords a tag of its own") {
    const Dungeon dungeon = generate(built_in_preset("castle"));
    const Room& room = dungeon.level(0).rooms[pinned_room(dungeon.level(0), {}).value()];
    REQUIRE((has(room.keywords, "STAIRCASE_UP") && has(room.keywords, "STAIRCASE_DOWN")));
    const std::vector<Text> texts = text_marks_in(draw_region_lettering(dungeon, 0, showing("exploded"), {}));
    for (const std::string& keyword : room.keywords) CHECK(std::ranges::count(texts, keyword, &Text::text) == 1);
}

TEST_CASE("the exploded view's plates lie apart on the page, and its projection can be undone") {
    const Dungeon dungeon = generate(built_in_preset(GENERATE("castle", "overworld", "furnished-vaults")));
    const ExplodedView stack = stack_of(dungeon.level(0), overlap_of(dungeon, 0, {}));
    const Rect page = page_of(dungeon, 0, showing("exploded"));
    double floor = dungeon.level(0).extent().y;
    for (int number = 0; number < std::ssize(stack.layers); ++number) {
        const Vec far = stack.project(vec({stack.plate.right(), stack.plate.y}), number);
        const Vec near = stack.project(vec({stack.plate.x, stack.plate.bottom()}), number);
        CHECK((page.contains(cell_at(far)) && page.contains(cell_at(near))));
        CHECK(near.y < floor);
        floor = far.y;
        CHECK((stack.unproject(stack.project({12, 20}, number), number) - Vec{12, 20}).length() < 1e-9);
    }
    CHECK(stack.pin_through({12, 20}).size() == stack.layers.size() + 2);
}

TEST_CASE("every picture keeps its page without marks and in any focus") {
    const Dungeon dungeon = generate(built_in_preset(GENERATE("castle", "overworld", "galleon", "furnished-vaults")));
    for (const std::string& picture : all_names<RegionPicture>()) {
        const Rect page = draw_level(dungeon, 0, showing(picture)).page;
        CHECK(page_of(dungeon, 0, showing(picture)) == page);
        CHECK(draw_level(dungeon, 0, without_region_marks(showing(picture)), {Rect{5, 5, 9, 9}, 0.5}).page == page);
    }
}

TEST_CASE("a huge world draws only what is in focus") {
    Recipe recipe = built_in_preset(GENERATE("castle", "overworld"));
    recipe.params["columns"] = 100;
    recipe.params["floors"] = 100;
    const Dungeon dungeon = generate(recipe);
    const Point middle = dungeon.level(0).rooms[dungeon.level(0).rooms.size() / 2].rects[0].corner();
    const size_t marks = draw_level(dungeon, 0, {}, {Rect{middle.x - 20, middle.y, 40, 30}, 30}).marks.size();
    CHECK(marks > 100);
    CHECK(marks < 8000);
}

TEST_CASE("every kind of furniture has a symbol from the side and from above") {
    for (const std::string& kind : furniture_names({})) {
        CAPTURE(kind);
        Drawing side;
        Drawing plan;
        CHECK((symbols::draw_side_art(Canvas(side), kind, {}) && !side.marks.empty()));
        CHECK((symbols::draw_plan_art(Canvas(plan), kind, {1, 1}, {}, {}) && !plan.marks.empty()));
    }
}

TEST_CASE("the command line names a mistake in the view, and redraws a saved world exactly") {
    const Scratch scratch;
    const auto draw = [&](const std::string& what, const std::string& setting, const char* name) {
        return run_cli({"generate", what, "--set", setting, "--set", "view.pixels_per_cell=5", "-o", scratch / name});
    };
    const Outcome query = draw("castle", "view.query=musem", "a.png");
    CHECK(query.status == 2);
    CHECK_THAT(query.errors, Contains("view.query: At character 1") && Contains("MUSEUM"));
    CHECK_THAT(draw("castle", "view.hidden_layers=flor", "a.png").errors,
               Contains("view.hidden_layers: there is no layer 'flor'. Did you mean 'floor'?"));
    for (const std::string opacity : {"500", "-1", "half", "0.5"}) {
        CHECK_THAT(draw("castle", "view.faded_layers=floor:60%, zone:" + opacity, "a.png").errors,
                   Contains("opacity of 'zone' must be a whole number from 0 to 100, not '" + opacity + "'"));
    }
    CHECK(scratch.names().empty());

    REQUIRE(draw("galleon", "view.picture=exploded", "a.png").status == 0);
    REQUIRE(draw("galleon", "view.picture=map", "a.json").status == 0);
    REQUIRE(draw(scratch / "a.json", "view.picture=exploded", "b.png").status == 0);
    CHECK((content_of(scratch / "a.png") == content_of(scratch / "b.png")));
}

TEST_CASE("a coast keeps within the frame, however narrow the margins") {
    for (uint32_t seed = 1; seed <= 6; ++seed) {
        Recipe recipe = built_in_preset("overworld");
        recipe.seed = seed;
        Json world = *recipe.tables.at("world");
        world["slot"] = {10, 10};
        for (const char* side : {"margin", "headroom", "footroom"}) world[side] = seed;
        recipe.tables.insert_or_assign("world", SharedJson(world));
        const Dungeon dungeon = generate(recipe);
        const Rect sheet = dungeon.level(0).extent();
        const Drawing drawing = draw_level(dungeon, 0,
                                           {{"title", false},
                                            {"legend", false},
                                            {"scale", false},
                                            {"compass", false},
                                            {"numbers", false},
                                            {"labels", false}});
        constexpr int scale = 4;
        const Picture picture = paint(drawing, viewport_of(sheet.grown(2), scale));
        // The frame's own line takes one pixel.
        const Rect framed = Rect{2 * scale, 2 * scale, sheet.w * scale, sheet.h * scale}.grown(1);
        int spilt = 0;
        for (const Point at : Rect{0, 0, picture.width(), picture.height()})
            spilt += !framed.contains(at) && picture.at(at.x, at.y) != picture.at(0, 0);
        CAPTURE(seed);
        CHECK(spilt == 0);
    }
}
