#include <set>

#include "base/random.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "model/object_catalog.hpp"
#include "render/page/draw.hpp"
#include "render/paint/paint.hpp"
#include "render/styles/isometric/standing_shapes.hpp"
#include "render/styles/styles.hpp"
#include "support/window.hpp"

using namespace undercroft;
using namespace undercroft::test;

namespace {

const std::array<std::string, 3> line_styles{"ink", "blue", "plain"};

Values with(Values view, const Values& more) {
    for (const auto& [name, value] : more) view[name] = value;
    return view;
}

Values bare_page(const Values& more = {}) {
    return with({{"title", false}, {"scale", false}, {"compass", false}, {"legend", false}}, more);
}

Picture picture_of(const Dungeon& dungeon, const Values& view, int scale = 10) {
    const Drawing drawing = draw_level(dungeon, 0, view, {.pixels_per_cell = 1.0 * scale});
    return paint(drawing, viewport_of(drawing.page, scale));
}

uint64_t print_of(const Picture& picture) {
    return hash_of({reinterpret_cast<const char*>(picture.pixels().data()), picture.pixels().size_bytes()});
}

Colour colour_of(uint32_t pixel) {
    Colour colour = rgb(pixel);
    colour.alpha = static_cast<uint8_t>(pixel >> 24);
    return colour;
}

Colour colour_at(const Drawing& drawing, Vec place) {
    constexpr double scale = 400;
    return colour_of(paint(drawing, {place - Vec{0.5, 0.5} * (1 / scale), scale, 1, 1}).at(0, 0));
}

Dungeon dungeon_from(Level level) {
    Dungeon dungeon;
    dungeon.add_level(std::move(level));
    return dungeon;
}

Dungeon preset_map(std::string_view name) {
    return generate(built_in_preset(name));
}

/// A room behind another, and a corridor.
Level twin_halls() {
    return level_from({"            ",  //
                       "            ",  //
                       "  aaaaa111  ",  //
                       "  aaaaa  1  ",  //
                       "  aaaaa  1  ",  //
                       "  bbbbb111  ",  //
                       "  bbbbb     ",  //
                       "  bbbbb     ",  //
                       "            ",  //
                       "            "});
}

}  // namespace

TEST_CASE("looks: blue has only blue, and plain only a little black, for every technique", "[looks]") {
    for (const char* preset :
         {"drowned-abbey", "temple-of-keys", "graph-paper-delve", "castle", "galleon", "overworld"}) {
        const Dungeon dungeon = preset_map(preset);
        for (const bool isometric : {false, true}) {
            INFO(preset << (isometric ? ", isometric" : ""));
            const Values view{{"picture", "map"}, {"isometric", isometric}};
            const Picture blue = picture_of(dungeon, with(view, {{"style", "blue"}}), 6);
            CHECK(std::ranges::count_if(blue.pixels(), [](uint32_t pixel) {
                      return colour_of(pixel).red > colour_of(pixel).green + 2 ||
                             colour_of(pixel).green > colour_of(pixel).blue + 2;
                  }) == 0);
            CHECK(colour_of(blue.at(0, 0)) == style_named("blue").palette.paper);

            const Picture plain = picture_of(dungeon, with(view, {{"style", "plain"}}), 6);
            double ink = 0;
            int tinted = 0;
            for (const uint32_t pixel : plain.pixels()) {
                ink += 1 - colour_of(pixel).green / 255.0;
                tinted += std::abs(colour_of(pixel).red - colour_of(pixel).blue) > 2;
            }
            CHECK(tinted == 0);
            CHECK(ink / static_cast<double>(plain.pixels().size()) < 0.08);
        }
    }
}

TEST_CASE("looks: the choices of view.style are the listed styles, and each draws every kind of map", "[looks]") {
    const Param& param = *find_param(view_params(), "style");
    CHECK(param.choices == style_names());
    CHECK_THROWS_WITH(accept(param, std::string("oils")), Contains("battlemat"));
    for (const MapStyle& style : styles()) {
        INFO(style.name);
        CHECK((style.draw_top_down && style.draw_side_view && style.draw_terrain && style.redraw_symbols));
    }
}

TEST_CASE("looks: marks say what they stand for", "[looks]") {
    const auto roles_in = [](std::string_view preset, const Values& view) {
        std::set<MarkRole> roles;
        for (const Mark& mark : draw_level(preset_map(preset), 0, bare_page(view), {.pixels_per_cell = 8}).marks)
            roles.insert(role_of(mark));
        return roles;
    };
    using enum MarkRole;
    CHECK(std::ranges::includes(roles_in("temple-of-keys", {{"key_areas", true}}),
                                std::set{floor, wall, door, label, badge, key, tint}));
    CHECK(std::ranges::includes(roles_in("castle", {{"picture", "map"}}), std::set{wall, back_wall, joint, parapet}));
    CHECK(roles_in("overworld", {{"picture", "map"}}).contains(land));
}

TEST_CASE("looks: lettering on blue paper is white, unless the paper is left out", "[looks]") {
    const Dungeon dungeon = dungeon_from(twin_halls());
    const auto title_colour = [&](bool transparent) {
        for (const Mark& mark :
             draw_level(dungeon, 0, {{"style", "blue"}, {"title_text", "Halls"}, {"transparent", transparent}}).marks) {
            if (const auto* text = std::get_if<Text>(&mark); text && text->text == "Halls") return text->colour;
        }
        return Colour{};
    };
    CHECK(title_colour(false) == style_named("blue").palette.floor);
    CHECK(title_colour(true) == style_named("blue").palette.ink);
}

TEST_CASE("looks: each wall style and floor has a picture of its own", "[looks]") {
    const Dungeon dungeon = dungeon_from(twin_halls());
    for (const std::string& style : line_styles) {
        for (const bool isometric : {false, true}) {
            for (const char* name : {"wall_style", "room_floor", "corridor_floor"}) {
                std::set<uint64_t> prints;
                for (const std::string& choice : find_param(view_params(), name)->choices) {
                    if (choice == "auto") continue;
                    INFO(style << ' ' << isometric << ' ' << name << '=' << choice);
                    const Values view = bare_page({{"style", style}, {"isometric", isometric}, {name, choice}});
                    CHECK(prints.insert(print_of(picture_of(dungeon, view))).second);
                }
            }
        }
    }
}

TEST_CASE("looks: patterns depend on the floor's shape and not on how its rooms are numbered", "[looks]") {
    Level reversed = twin_halls();
    std::ranges::reverse(reversed.rooms);
    for (const std::string& walls : all_names<WallStyle>()) {
        for (const bool isometric : {false, true}) {
            INFO(walls << ' ' << isometric);
            const Values view = bare_page(
                {{"wall_style", walls}, {"room_floor", "cobble"}, {"labels", false}, {"isometric", isometric}});
            CHECK(difference(picture_of(dungeon_from(twin_halls()), view), picture_of(dungeon_from(reversed), view)) <
                  0.001);
        }
    }
}

TEST_CASE("looks: a setting is offered exactly when it changes the picture", "[looks]") {
    const Values changes{{"wall_height", 50}, {"wall_weight", 10}, {"hatching", 50},         {"hatch_size", 70},
                         {"shadow", 0},       {"debris", 100},     {"grid", false},          {"room_floor", "wood"},
                         {"compass", false},  {"labels", false},   {"wall_style", "timber"}, {"torchlight", 0}};
    Recipe small = built_in_preset("castle");
    small.params["columns"] = 6;
    for (Recipe recipe : {Recipe{.technique = "shorthand", .text = SharedText("cork, rill pit")}, small}) {
        const Dungeon dungeon = generate(recipe);
        const bool world = recipe.technique == "regions";
        for (const Values& look :
             {Values{}, Values{{"style", "blue"}}, Values{{"style", "plain"}, {"wall_style", "brick"}},
              Values{{"isometric", true}, {"wall_style", "ice"}}}) {
            recipe.view = look;
            const int scale = world ? 8 : 10;
            const uint64_t usual = print_of(picture_of(dungeon, look, scale));
            Values tried = changes;
            tried["isometric"] = !look.contains("isometric");
            for (const auto& change : tried) {
                INFO(recipe.technique << ", look of " << look.size() << " settings, " << change.first);
                const Param& param = *find_param(view_params(), change.first);
                CHECK((print_of(picture_of(dungeon, with(look, {change}), scale)) != usual) ==
                      !param.unmet_need(recipe));
            }
        }
    }
}

TEST_CASE("looks: a transparent picture is clear over bare rock and solid on the floor", "[looks]") {
    for (const std::string& style : line_styles) {
        const Drawing drawing =
            draw_level(dungeon_from(twin_halls()), 0, bare_page({{"style", style}, {"transparent", true}}));
        CHECK(colour_at(drawing, {11.5, 9.5}).alpha == 0);
        CHECK(colour_at(drawing, {2.5, 7.5}).alpha == 255);
        for (const char* preset : {"castle", "overworld"}) {
            const Values view = bare_page({{"style", style}, {"transparent", true}, {"picture", "map"}});
            CHECK(colour_at(draw_level(preset_map(preset), 0, view), {0.5, 0.5}).alpha == 0);
        }
    }
}

TEST_CASE("looks: a bare page starts at cell (0,0), even for a level that starts further in", "[looks]") {
    Level level = twin_halls();
    level.move_content({7, 3});
    level.shift = {7, 3};
    level.width += 7;
    level.height += 3;
    level.captions.push_back({"A caption far wider than the level that it is written on", {8, 4}});
    for (const std::string& style : style_names())
        CHECK(page_of(dungeon_from(level), 0, bare_page({{"style", style}})) == Rect{0, 0, level.width, level.height});
}

TEST_CASE("looks: every kind of object has a symbol of its own, flat and standing", "[looks]") {
    std::set<std::string> kinds;
    for (const ObjectKind& kind : ObjectCatalog().all()) kinds.insert(kind->name);
    for (const Preset& preset : built_in_presets()) {
        const Dungeon dungeon = generate(preset.recipe);
        for (const Feature& feature : dungeon.level(0).features) kinds.insert(feature.kind->name);
    }
    for (const bool isometric : {false, true}) {
        std::set<uint64_t> prints;
        const auto print_with = [&](const std::string& kind) {
            Level level = level_from({"aaaa", "aaaa", "aaaa", "aaaa"});
            level.features.push_back({.kind = kind, .at = {1, 1}, .size = {2, 2}});
            return print_of(picture_of(dungeon_from(level), bare_page({{"isometric", isometric}, {"labels", false}})));
        };
        for (const std::string& kind : kinds) {
            INFO(kind << (isometric ? ", isometric" : ""));
            CHECK(prints.insert(print_with(kind)).second);
            // A kind without a symbol shows its first letter.
            CHECK(print_with(kind) != print_with(kind + "?"));
        }
    }
}

TEST_CASE("isometric: back walls stand to their height, and those before a room do not hide it", "[looks]") {
    const Level level = level_from({"        ",  //
                                    "        ",  //
                                    "  aaaaa ",  //
                                    "  aaaaa ",  //
                                    "  bbbbb ",  //
                                    "  bbbbb ",  //
                                    "        ",  //
                                    "  ccccc ",  //
                                    "  ccccc "});
    const Palette palette = style_named("blue").palette;
    for (const int height : {60, 100, 200}) {
        const Drawing drawing =
            draw_level(dungeon_from(level), 0,
                       bare_page({{"style", "blue"}, {"isometric", true}, {"wall_height", height}, {"labels", false}}));
        CHECK(colour_at(drawing, isometric::raised({4.5, 2}, height / 100.0)) == palette.ink);
        CHECK(colour_at(drawing, isometric::raised({4.5, 2}, height / 100.0 + 0.3)) == palette.paper);
        for (const Room& room : level.rooms) {
            for (const Point cell : room.bounds()) {
                INFO(height << " at " << cell.x << ',' << cell.y);
                CHECK(colour_at(drawing, isometric::raised(centre_of(cell_rect(cell)), 0)) == palette.floor);
            }
        }
        CHECK(std::ranges::none_of(drawing.marks,
                                   [](const Mark& mark) { return std::holds_alternative<RasterLayer>(mark); }));
    }
}

TEST_CASE("isometric: the nearer block hides the farther, however long they are", "[looks]") {
    const auto block = [](Vec low, Vec high, Colour colour) {
        isometric::StandingShape solid{low, high, 1};
        isometric::draw_block(solid.picture, low, high, 0, 1, {colour, colour, colour, {colour, 0.01}});
        return solid;
    };
    const Colour wall = rgb(0x0000ff);
    const Colour crate = rgb(0xff0000);
    // The middle of the wall is nearer than the first crate, and farther than the second.
    Drawing drawing;
    for (std::vector<Mark>& picture : isometric::back_to_front(
             {block({0, 1}, {1, 2}, crate), block({0, 0.5}, {20, 1}, wall), block({18, -0.5}, {19, 0.5}, crate)}))
        drawing.add_all(std::move(picture));
    CHECK(colour_at(drawing, isometric::raised({0.5, 1.2}, 1)) == crate);
    CHECK(colour_at(drawing, isometric::raised({18.5, 0.8}, 1)) == wall);
}

TEST_CASE("isometric: each door and flight of stairs stands in a form of its own", "[looks]") {
    std::set<uint64_t> prints;
    for (const char* text :
         {"cork rill", "cork, rill", "cork. rill", "cork; rill", "cork: rill", "cork! rill", "cork? rill", "cora rill",
          "cord rill", "cord, rill", "cord. rill", "cord! rill", "cord? rill"}) {
        INFO(text);
        const Dungeon dungeon = generate({.technique = "shorthand", .text = SharedText(text)});
        CHECK(prints.insert(print_of(picture_of(dungeon, bare_page({{"isometric", true}, {"labels", false}})))).second);
    }
}

TEST_CASE("isometric: drawing only what is in view changes nothing there, and the page keeps its size", "[looks]") {
    const Dungeon dungeon = preset_map("temple-of-keys");
    const Values view{{"isometric", true}, {"wall_height", 200}, {"wall_style", "brick"}, {"critical_path", true}};
    const Drawing whole = draw_level(dungeon, 0, view, {.pixels_per_cell = 16});
    const Point middle = sheet_of(dungeon.level(0), {true}).centre();
    const Rect cells{middle.x - 12, middle.y - 8, 24, 16};
    const Drawing part = draw_level(dungeon, 0, view, {cells, 16});
    CHECK(part.marks.size() < whole.marks.size());
    CHECK(difference(paint(whole, viewport_of(cells, 16)), paint(part, viewport_of(cells, 16))) < 0.01);
    CHECK(page_of(dungeon, 0, view) == whole.page);
}

TEST_CASE("window: one click changes the look, and pointing follows the isometric picture", "[window][looks]") {
    const Scratch folder;
    const Recipe recipe{.technique = "shorthand", .view = bare_page(), .text = SharedText("cork rill moth pit hill")};
    Window window(folder, {folder.put("row.json", write_recipe(recipe))});
    window.click("tab Edit");
    const Picture editing = window.screenshot();
    window.click("tab Look");
    const Picture ink = window.screenshot();
    window.click("style Blue");
    CHECK(colour_of(window.screenshot().at(2, 2)) == style_named("blue").palette.paper);
    window.keys("ctrl+z");
    CHECK(difference(ink, window.screenshot()) == 0);

    window.click("view.isometric switch");
    window.settle();
    const Level level = generate(recipe).level(0);
    const Rect pane = window.item("map");
    const Viewport frame = fitted_viewport(sheet_of(level, {true}), pane.w, pane.h, 8);
    for (const RoomId id : {0, 4}) {
        window.click(pane.corner() +
                     cell_at(frame.to_pixels(isometric::raised(centre_of(level.rooms[id].largest_rect()), 0))));
        CHECK_THAT(window.state(), Contains("selected " + std::to_string(id + 1)));
    }
    window.keys("Escape");
    window.click("tab Edit");
    CHECK(difference(editing, window.screenshot()) == 0);
}
