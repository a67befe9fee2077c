#include <fmt/core.h>

#include <set>

#include "base/error.hpp"
#include "io/import/open.hpp"
#include "io/png/png.hpp"
#include "model/object_catalog.hpp"
#include "render/page/draw.hpp"
#include "render/paint/paint.hpp"
#include "render/paint/picture_text.hpp"
#include "support/quest_map.hpp"

namespace undercroft::test::own_pictures {
namespace {

/// Red above, and clear below.
std::string half_red_png(int width = 4, int height = 4) {
    Picture picture(width, height);
    for (int y = 0; y < height; ++y) std::fill_n(picture.row(y), width, y < height / 2 ? 0xffff0000U : 0U);
    return encode_png(std::move(picture), {}, Opacity::see_through);
}

Dungeon room_with(const ObjectDefinition& object, Side facing) {
    Dungeon dungeon = row_of_rooms(1);
    Level level = dungeon.level(0);
    level.features.push_back({ObjectKind(std::make_shared<const ObjectDefinition>(object)), 0, {4, 4}, {2, 2}, facing});
    dungeon.levels[0].level = std::make_shared<const Level>(std::move(level));
    return dungeon;
}

Values bare_view(const std::string& style) {
    Values view{{"style", style}};
    for (const char* part : {"title", "scale", "compass", "legend", "labels"}) view[part] = false;
    return view;
}

std::string recipe_with_picture(std::string_view picture) {
    return fmt::format(R"({{"technique": "blank", "tables": {{"objects": {{"pod": {{"picture": "{}"}}}}}}}})", picture);
}

}  // namespace

TEST_CASE("An own picture turns to its facing, and the floor shows through it", "[own_pictures]") {
    const std::string style = GENERATE("ink", "blue", "plain", "battlemat");
    const ObjectDefinition pod{.name = "pod", .picture = ObjectPicture(picture_text_of(half_red_png()))};
    const auto painted = [&](const Dungeon& dungeon) {
        return paint(draw_level(dungeon, 0, bare_view(style), {}), viewport_of({0, 0, 10, 10}, 10));
    };
    const Picture empty = painted(row_of_rooms(1));
    for (const Side facing : all_sides) {
        CAPTURE(style, name_of(facing));
        const Picture shown = painted(room_with(pod, facing));
        const Point back = Point{50, 50} + step(facing) * 5;
        const Point front = Point{50, 50} - step(facing) * 5;
        CHECK(shown.at(front.x, front.y) == empty.at(front.x, front.y));
        CHECK(shown.at(back.x, back.y) != empty.at(back.x, back.y));
        const Colour colour = rgb(shown.at(back.x, back.y));
        CHECK((colour.red > colour.blue + 100) == (style == "ink" || style == "battlemat"));
    }
}

TEST_CASE("An own picture is decoded once, and a small one stays sharp", "[own_pictures]") {
    const ObjectPicture picture(picture_text_of(half_red_png()));
    const auto bitmap = bitmap_of(picture);
    REQUIRE(bitmap);
    CHECK(bitmap_of(ObjectPicture(std::string(picture.text()))) == bitmap);
    const Picture& large = bitmap->at_least(200);
    CHECK(large.width() == 256);
    CHECK(std::set(large.pixels().begin(), large.pixels().end()) == std::set<uint32_t>{0, 0xffff0000U});
}

TEST_CASE("An own picture named by a path is embedded on opening", "[own_pictures]") {
    const Scratch folder;
    folder.put("pod.png", half_red_png());
    const OpenedFile opened = open_file(folder.put("map.json", recipe_with_picture("pod.png")));
    CHECK(opened.warnings.empty());
    CHECK(ObjectCatalog(opened.recipe)["pod"]->picture.text() == picture_text_of(half_red_png()));
}

TEST_CASE("An own picture that cannot be read is named with its place and cause", "[own_pictures]") {
    const Scratch folder;
    folder.put("cut.png", half_red_png().substr(0, 50));
    folder.put("photo.png", "\xff\xd8\xff\xe0");
    folder.put("wide.png", half_red_png(widest_object_picture + 1, 2));
    folder.put("heavy.png", half_red_png() + std::string(largest_object_picture, ' '));
    const std::vector<std::pair<std::string, std::string>> cases{{"cut.png", "cut short"},
                                                                 {"photo.png", "JPEG"},
                                                                 {"wide.png", "2,049 × 2"},
                                                                 {"heavy.png", "2 MB"},
                                                                 {"gone.png", "no such file"},
                                                                 {".", "no such file"},
                                                                 {"data:image/png;base64,!!", "not a PNG"},
                                                                 {"data:text/plain,a", "does not start"}};
    for (const auto& [picture, cause] : cases) {
        const OpenedFile opened = open_file(folder.put("map.json", recipe_with_picture(picture)));
        REQUIRE(opened.warnings.size() == 1);
        CHECK_THAT(opened.warnings[0], Catch::Contains("tables.objects.pod.picture") && Catch::Contains(cause));
        CHECK_FALSE(bitmap_of(ObjectCatalog(opened.recipe)["pod"]->picture));
    }
}

TEST_CASE("An own picture in the recipe of a place is read too", "[own_pictures]") {
    const Scratch folder;
    folder.put("pod.png", half_red_png());
    const std::string world =
        fmt::format(R"({{"technique": "regions", "tables": {{"recipes": {{"a": {}, "b": {}}}}}}})",
                    recipe_with_picture("pod.png"), recipe_with_picture("gone.png"));
    const OpenedFile opened = open_file(folder.put("world.json", world));
    CHECK_THAT(write_recipe(opened.recipe), Catch::Contains(picture_text_of(half_red_png())));
    REQUIRE(opened.warnings.size() == 1);
    CHECK_THAT(opened.warnings[0], Catch::Contains("tables.recipes.b.tables.objects.pod.picture"));
}

TEST_CASE("An own picture's absence leaves the object's name", "[own_pictures]") {
    const std::string style = GENERATE("ink", "battlemat");
    for (const std::string name : {"Console", "Cryopod"}) {
        const Drawing drawing = draw_level(room_with({.name = name}, Side::east), 0, bare_view(style), {});
        CHECK(std::ranges::any_of(drawing.marks, [&](const Mark& mark) {
            return std::holds_alternative<Text>(mark) && std::get<Text>(mark).text == name;
        }));
    }
}

}  // namespace undercroft::test::own_pictures
