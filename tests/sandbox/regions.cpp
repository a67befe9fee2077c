#include <fmt/core.h>

#include <set>
#include <sstream>

#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "generate/regions/cover.hpp"
#include "generate/regions/edit.hpp"
#include "generate/regions/rules.hpp"
#include "io/import/open.hpp"
#include "render/overlays/regions/stack.hpp"
#include "render/page/draw.hpp"
#include "render/paint/paint.hpp"
#include "sandbox/state/drag_handle.hpp"
#include "sandbox/tools/regions_tool/table_edits.hpp"
#include "support/window.hpp"

namespace undercroft::test {
namespace {

using namespace regions;
using namespace sandbox;
using namespace sandbox::regions_tool;

/// A pixel clear of every pane that lights a room.
constexpr Point aside{700, 5};

Recipe preset(std::string_view id) {
    return completed(built_in_preset(id));
}

void fill_in(Window& window, const std::string& box, const std::string& words) {
    window.click(box);
    window.settle();
    window.type(words + "\n");
}

/// Waits for the picture, and returns where the map's pane is looking.
Viewport await_picture(Window& window, std::string_view picture) {
    const std::string line = window.await(fmt::format("regions: {}", picture));
    const Rect pane = window.item("map");
    Viewport viewport{.width = pane.w, .height = pane.h};
    std::istringstream(line.substr(line.find("framed at") + 9)) >> viewport.origin.x >> viewport.origin.y >>
        viewport.pixels_per_cell;
    return viewport;
}

Point pixel_of(Window& window, const Viewport& viewport, Vec place) {
    return window.item("map").corner() + cell_at(viewport.to_pixels(place));
}

int distance(Colour a, Colour b) {
    return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
}

/// How many pixels an eye would call different.
int unlike_pixels(const Picture& a, const Picture& b) {
    REQUIRE(a.pixels().size() == b.pixels().size());
    int count = 0;
    for (size_t i = 0; i < a.pixels().size(); ++i) count += distance(rgb(a.pixels()[i]), rgb(b.pixels()[i])) > 24;
    return count;
}

/// Regions, as indices into the level's.
using Covering = std::vector<int>;

/// For each room, which of the coverings best explains how the washes changed the pixel at its middle.
std::vector<Covering> read_washes(const Level& level, const std::set<Covering>& coverings, const Viewport& viewport,
                                  const Picture& bare, const Picture& washed) {
    std::vector<Covering> read;
    for (const Room& room : level.rooms) {
        const Point at = cell_at(viewport.to_pixels(centre_of(room.bounds())));
        const auto error = [&](const Covering& covering) {
            Colour colour = rgb(bare.at(at.x, at.y));
            for (const int region : covering)
                colour = mixed(colour, rgb(*level.regions[region].colour), RegionOverlaps::wash_opacity);
            return distance(colour, rgb(washed.at(at.x, at.y)));
        };
        read.push_back(*std::ranges::min_element(coverings, {}, error));
        CHECK(error(read.back()) <= 4);
    }
    return read;
}

/// The castle with two more regions that overlap on one layer. Every layer is a wash and is hidden, and no two
/// regions of a layer share a colour.
Recipe castle_in_washes() {
    Recipe recipe = preset("castle");
    for (const Rect slots : {Rect{1, 4, 5, 3}, Rect{4, 5, 4, 3}})
        recipe = add_region(recipe, {.keywords = {"CASTLE"}, .rect = slots}).recipe;
    std::vector<RegionLayer> layers = layers_of(recipe);
    for (RegionLayer& layer : layers) {
        layer.pattern = FillPattern::wash;
        set_layer_state(recipe.view, layer.name, {.hidden = true});
    }
    recipe = with_layers(recipe, layers);
    const Dungeon dungeon = generate(recipe);
    std::map<std::string, uint32_t> count;
    for (const Region& region : dungeon.level(0).regions) {
        const uint32_t n = count[region.kind]++;
        recipe = recolour_region(recipe, region.handle, (n % 4 * 0x550000) + (n / 4 % 4 * 0x5500) + (n / 16 * 0x55));
    }
    recipe.view["labels"] = recipe.view["legend"] = false;
    recipe.view["pixels_per_cell"] = 8;
    return recipe;
}

Dungeon saved(Window& window, const Scratch& folder) {
    if (std::filesystem::exists(folder / "saved.json")) {
        window.keys("ctrl+s");
    } else {
        window.choose_file("ctrl+s", "saved");
    }
    window.await("notice: Saved");
    return *open_file(folder / "saved.json").dungeon;
}

int rooms_with(const Dungeon& dungeon, const std::string& keyword) {
    return static_cast<int>(
        std::ranges::count_if(dungeon.level(0).rooms, [&](const Room& room) { return has(room.keywords, keyword); }));
}

}  // namespace

TEST_CASE("overlaps: the shader and the export agree on which regions cover each room", "[window][overlaps]") {
    const Scratch folder;
    const Recipe recipe = castle_in_washes();
    const std::string file = folder.put("washes.json", write_recipe(recipe));
    const Dungeon dungeon = generate(recipe);
    const Level& level = dungeon.level(0);
    const Viewport page = viewport_of(page_of(dungeon, 0, recipe.view), 8);
    const auto exported = [&](const std::string& solo) {
        REQUIRE(run_cli({"generate", file, "--set", "view.solo_layer=" + solo, "-o", folder / "out.png"}).status == 0);
        return read_png(folder / "out.png");
    };
    Window window(folder, {file});
    const Picture bare_export = exported("");
    const Picture bare_screen = window.screenshot();
    window.click("solo zone");
    const Viewport viewport =
        await_picture(window, fmt::format("layers of {} regions on 1 sheets", level.regions.size()));
    window.click("solo zone");

    size_t deepest = 0;
    for (const RegionLayer& layer : layers_of(recipe)) {
        INFO(layer.name);
        std::vector<Covering> truth;
        const RoomCovers covers = covers_of(level);
        for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
            Covering& over = truth.emplace_back(covers.regions[id].begin(), covers.regions[id].end());
            std::erase_if(over, [&](int region) { return level.regions[region].kind != layer.name; });
            deepest = std::max(deepest, over.size());
        }
        std::set<Covering> coverings(truth.begin(), truth.end());
        coverings.emplace();
        REQUIRE(coverings.size() > 1);
        window.click("solo " + layer.name);
        window.point_at(aside);
        CHECK(read_washes(level, coverings, viewport, bare_screen, window.screenshot()) == truth);
        CHECK(read_washes(level, coverings, page, bare_export, exported(layer.name)) == truth);
    }
    CHECK(deepest >= 2);
}

TEST_CASE("overlaps: every picture on screen is the one that exports", "[window][overlaps]") {
    const std::string id = GENERATE("castle", "furnished-vaults");
    const Scratch folder;
    Recipe recipe = preset(id);
    const Level plain = generate(recipe).level(0);
    const Rect middle = plain.lattice ? Rect{3, 5, 3, 2} : plain.rooms[0].bounds();
    recipe = add_region(recipe, {.keywords = {"BURNING"}, .rect = middle}).recipe;
    recipe.view["picture"] = std::string("map");
    // A stocked map's long legend would shrink the plates until every line on them is thinner than a pixel.
    recipe.view["legend"] = plain.lattice.has_value();
    const Dungeon dungeon = generate(recipe);
    Window window(folder, {folder.put("world.json", write_recipe(recipe))});
    window.click("tab Regions");

    for (const std::string picture : {"layers", "region_heat", "design_heat", "holes", "exploded", "map"}) {
        INFO(id << " " << picture);
        if (picture == "map") fill_in(window, "query", "not (library or BURNING)");
        if (picture == "map") recipe.view["query"] = std::string("not (library or BURNING)");
        recipe.view["picture"] = picture;
        window.click("picture " + picture);
        window.point_at(aside);
        const Viewport viewport = await_picture(window, picture);
        const Picture screen = window.screenshot();
        const auto painted = [&](const Values& view) {
            return paint(draw_level(dungeon, 0, view, {viewport.cells(), viewport.pixels_per_cell}), viewport);
        };
        // Dashes fall in other places, and edges are smoothed another way.
        const int marked = unlike_pixels(screen, painted(without_region_marks(recipe.view)));
        CHECK(marked > 2000);
        CHECK(unlike_pixels(screen, painted(recipe.view)) < marked / 4);
    }
}

TEST_CASE("overlaps: a long tree scrolls to the room under the pointer", "[window][overlaps]") {
    const Scratch folder;
    const Recipe recipe{.technique = "regions", .params = {{"columns", 30}, {"floors", 30}}};
    Window window(folder, {folder.put("wide.json", write_recipe(recipe))});
    window.settle();
    const Rect pane = window.item("graph");
    std::set<int> scrolls;
    for (const Vec share : {Vec{0.3, 0.55}, Vec{0.7, 0.5}, Vec{0.5, 0.6}}) {
        window.point_at(window.within("map", share));
        window.settle();
        CHECK(pane.contains(window.within("ringed node")));
        scrolls.insert(window.within("first node").y);
    }
    CHECK(scrolls.size() > 1);
}

TEST_CASE("overlaps: a dragged region re-resolves rooms, undoes and saves", "[window][overlaps]") {
    const Scratch folder;
    const Dungeon before = generate(preset("castle"));
    const Lattice lattice = *before.level(0).lattice;
    const int regions = static_cast<int>(before.level(0).regions.size());
    Window window(folder);
    window.click("technique");
    window.click("row Regions");
    const Viewport viewport = await_picture(window, "layers");
    const auto slot = [&](int x, int y) {
        return pixel_of(window, viewport, centre_of(lattice.cells_of({x, y, 1, 1})));
    };
    const int y = lattice.ground - 1;
    window.click("page Draw");
    window.click("brush Layer");
    window.click("row Drawn");
    fill_in(window, "brush Keywords add", "burning");

    window.point_at(slot(2, y));
    window.press();
    window.point_at(slot(3, y));
    CHECK_THAT(window.await(fmt::format("of {} regions", regions + 1)), Contains("1 missing designs"));
    window.point_at(slot(4, y + 1));
    window.settle();
    window.release();
    const Dungeon drawn = saved(window, folder);
    REQUIRE(rules_of(drawn.recipe)->drawn.size() == 1);
    CHECK(rules_of(drawn.recipe)->drawn[0].rect == Rect{2, y, 3, 2});
    CHECK(rooms_with(drawn, "BURNING") == 6);

    // The whole drag is one step.
    window.keys("ctrl+z");
    CHECK(saved(window, folder).level(0).regions == before.level(0).regions);
    window.keys("ctrl+y");

    window.drag(slot(3, y), slot(5, y));
    window.drag(window.within("selected region", {1, 1}), slot(5, y) + Point{10, 8});
    fill_in(window, "region Name", "100%s ##fire");
    window.click("region Colour");
    window.click("colour 2");
    CHECK(rules_of(saved(window, folder).recipe)->drawn ==
          std::vector<DrawnRegion>{{1, "drawn", "100%s ##fire", {"BURNING"}, {4, y, 2, 1}, 0, 0x0072b2}});

    // Escape abandons a drag.
    window.point_at(slot(4, y));
    window.press();
    window.point_at(slot(1, y));
    window.settle();
    window.keys("Escape");
    window.release();
    CHECK(rules_of(saved(window, folder).recipe)->drawn.at(0).rect == Rect{4, y, 2, 1});

    // A click takes a generated region, which can be deleted too.
    window.keys("Delete");
    window.settle();
    window.click(slot(4, y));
    window.settle();
    window.keys("Delete");
    const Dungeon deleted = saved(window, folder);
    CHECK(rooms_with(deleted, "BURNING") == 0);
    CHECK(std::ssize(deleted.level(0).regions) == regions - 1);
}

TEST_CASE("overlaps: the panels edit layers, keywords and the catalog", "[window][overlaps]") {
    const Scratch folder;
    Window window(folder, {source_path("presets/castle.json").string()});
    window.click("page Layers");
    window.click("add layer");
    fill_in(window, "layer Name", "theme");
    CHECK_THAT(window.await("notice:"), Contains("used twice"));
    fill_in(window, "layer Name", "weather");
    window.click("add keyword");
    fill_in(window, "keyword Name", "draughty");
    fill_in(window, "keyword Only on", "not dungon_floor");
    CHECK_THAT(window.await("notice:"), Contains("DUNGEON_FLOOR"));
    fill_in(window, "keyword Only on", "not dungeon_floor");
    CHECK(holes_of(saved(window, folder)).size() == 1);

    window.click("page See");
    window.click("fill hole 1");
    fill_in(window, "design Name", "Windy gallery");
    fill_in(window, "design Furniture add", "statue");
    const Dungeon dungeon = saved(window, folder);
    CHECK(layers_of(dungeon.recipe).back().name == "weather");
    CHECK(catalog_of(dungeon.recipe).back().furniture == std::vector<std::string>{"statue"});
    CHECK(rooms_with(dungeon, "DRAUGHTY") > 0);
    for (const Room& room : dungeon.level(0).rooms) {
        if (!has(room.keywords, "DRAUGHTY")) continue;
        CHECK(room.design == "Windy gallery");
        CHECK_FALSE(has(room.keywords, "DUNGEON_FLOOR"));
    }
}

TEST_CASE("overlaps: a plate points at its room, whose pin exports", "[window][overlaps]") {
    const Scratch folder;
    Recipe recipe = preset("castle");
    recipe.view["pixels_per_cell"] = 6;
    const Dungeon dungeon = generate(recipe);
    const Room& room = dungeon.level(0).rooms[20];
    const ExplodedView stack = stack_of(dungeon.level(0), overlap_of(dungeon, 0, {}));
    Window window(folder, {folder.put("castle.json", write_recipe(recipe))});
    window.click("picture exploded");
    const Viewport viewport = await_picture(window, "exploded");
    window.point_at(pixel_of(window, viewport, stack.project(centre_of(room.bounds()), 2)));
    CHECK_THAT(window.state(), Contains("hovered 21"));
    CHECK(window.item("formula " + formula_of(room.keywords)).w > 0);
    CHECK(window.item(fmt::format("candidates + {} {}", room.keywords.back(), design_counts(dungeon, 0)[20])).w > 0);

    window.press();
    window.release();
    window.choose_file("ctrl+e", "stack");
    window.await("notice: Exported");
    const auto from_command_line = [&](const std::string& pin) {
        run_cli({"generate", folder / "castle.json", "--set", "view.picture=exploded", "--set", "view.pin=" + pin, "-o",
                 folder / "again.png"});
        return read_png(folder / "again.png");
    };
    CHECK(difference(read_png(folder / "stack.png"), from_command_line("21")) == 0);
    CHECK(difference(read_png(folder / "stack.png"), from_command_line("22")) > 0);

    fill_in(window, "query", "library or musem");
    CHECK(window.item("query mistake").w > 0);
}

TEST_CASE("overlaps: a drag handle moves or resizes, and keeps a region on the lattice", "[overlaps]") {
    constexpr Rect lattice{0, 0, 10, 8};
    constexpr Rect bounds{2, 2, 3, 2};
    CHECK(drag_handle_at(bounds, {3.5, 3}, 0.3) == DragHandle{0, 0});
    CHECK(drag_handle_at(bounds, {5.2, 1.9}, 0.3) == DragHandle{1, -1});
    CHECK_FALSE(drag_handle_at(bounds, {5.4, 3}, 0.3));
    CHECK(drag_handle_at(bounds, {3.5, 3}, 50) == DragHandle{0, 0});
    CHECK(dragged(bounds, {0, 0}, {40, -40}, lattice) == Rect{7, 0, 3, 2});
    CHECK(dragged(bounds, {1, 0}, {40, 3}, lattice) == Rect{2, 2, 8, 2});
    CHECK(dragged(bounds, {-1, -1}, {9, -1}, lattice) == Rect{4, 1, 1, 3});
}

TEST_CASE("overlaps: whatever names a keyword or a layer follows it", "[overlaps]") {
    Recipe recipe = add_region(preset("castle"), {.keywords = {"FLOODED"}, .rect = {2, 5, 2, 1}}).recipe;
    recipe.view["query"] = std::string("(flooded or FLOODED_TOO)+dungeon_floor");
    set_layer_state(recipe.view, "condition", {.solo = true, .opacity = 40});
    const Dungeon before = generate(recipe);

    const Recipe renamed = rename_keyword(rename_keyword(recipe, "FLOODED", "knee deep"), "DUNGEON_FLOOR", "below");
    const Dungeon after = generate(renamed);
    CHECK(to_text(renamed.view.at("query")) == "(KNEE_DEEP or FLOODED_TOO)+BELOW");
    CHECK(rooms_with(after, "FLOODED") == 0);
    CHECK(rooms_with(after, "KNEE_DEEP") == rooms_with(before, "FLOODED"));
    CHECK(design_counts(after, 0) == design_counts(before, 0));
    CHECK(rules_of(renamed)->mistakes.empty());
    CHECK_THROWS_WITH(rename_keyword(recipe, "FLOODED", "haunted"), Contains("HAUNTED already"));

    Recipe spaced = recipe;
    spaced.view["query"] = std::string("not Throne  room and (top floor or throne_room)");
    CHECK(to_text(rename_keyword(spaced, "THRONE_ROOM", "court").view.at("query")) ==
          "not COURT and (top floor or COURT)");

    const Recipe moved = rename_layer_and_view(recipe, "condition", "state");
    CHECK(layer_state(moved.view, "state") == LayerState{.solo = true, .opacity = 40});
    CHECK(layer_state(remove_layer(moved, "state").view, "state") == LayerState{});
}

}  // namespace undercroft::test
