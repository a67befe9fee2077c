#include "generate/edits/edit.hpp"
#include "generate/generate.hpp"
#include "generate/rename_object.hpp"
#include "generate/saved.hpp"
#include "model/dungeon_json.hpp"
#include "model/object_catalog.hpp"
#include "render/page/audience.hpp"
#include "render/page/draw.hpp"
#include "render/paint/paint.hpp"
#include "render/scene/lights.hpp"
#include "support/test.hpp"

namespace undercroft::test::objects {
namespace {

constexpr uint32_t magenta = 0xff00ff;

/// A text whose @ is an orrery, defined by these fields.
Recipe with_orrery(const std::string& fields, std::vector<std::string>& warnings) {
    const std::string file =
        R"({"technique": "shorthand", "revision": )" +
        std::to_string(generate({.technique = "shorthand"}).recipe.revision) +
        R"(, "text": "observa@tory", "tables": {"symbols": {"@": {"feature": "orrery"}}, "objects": {"orrery": {)" +
        fields + "}}}}";
    return read_saved(bytes_in_memory(file), warnings).recipe;
}

Dungeon orrery_map(const std::string& fields) {
    std::vector<std::string> warnings;
    const Recipe recipe = with_orrery(fields, warnings);
    CHECK(warnings.empty());
    return generate(recipe);
}

const Feature* orrery_in(const Dungeon& dungeon) {
    for (const Feature& feature : dungeon.level(0).features) {
        if (feature.kind->name == "orrery") return &feature;
    }
    return nullptr;
}

int magenta_pixels(const Dungeon& dungeon, const Values& view) {
    const Drawing drawing = draw_level(dungeon, 0, view);
    const Picture picture = paint(drawing, viewport_of(drawing.page, 24));
    return static_cast<int>(std::ranges::count_if(picture.pixels(), [](uint32_t pixel) {
        const Colour colour = rgb(pixel);
        return colour.red > colour.green + 60 && colour.blue > colour.green + 60;
    }));
}

/// Ink draws with its pen alone, so its art is told by how much the picture differs from that of a mere speck.
int inked_pixels(const Dungeon& dungeon, const Values& view) {
    const Drawing drawing = draw_level(dungeon, 0, view);
    const Viewport viewport = viewport_of(drawing.page, 24);
    const Picture with = paint(drawing, viewport);
    const Picture without = paint(draw_level(orrery_map(R"("plan": "D ink 5 5 .1")"), 0, view), viewport);
    int count = 0;
    for (const Point at : Rect{0, 0, with.width(), with.height()})
        count += with.at(at.x, at.y) != without.at(at.x, at.y);
    return count;
}

}  // namespace

TEST_CASE("a recipe's own object is drawn, shines and is saved as it is defined", "[objects]") {
    const Dungeon dungeon = orrery_map(
        R"("plan": "b #ff00ff 1 1 9 9; s gold 5 5 2 5; a 2", "light": 3, "light_colour": "#ff00ff", "isometric": "block")");
    REQUIRE(orrery_in(dungeon));
    CHECK(inked_pixels(dungeon, {}) > 50);
    CHECK(inked_pixels(dungeon, {{"isometric", true}}) > 50);
    CHECK(magenta_pixels(dungeon, {{"style", std::string("battlemat")}, {"torchlight", 0}}) > 50);
    CHECK(magenta_pixels(orrery_map(""), {{"style", std::string("battlemat")}, {"torchlight", 0}}) == 0);
    const Light light = lights_of(dungeon, 0).at(0);
    CHECK((light.range == 3 && light.colour == rgb(magenta)));

    std::vector<std::string> warnings;
    const SavedFile saved = read_saved(bytes_in_memory(write_dungeon(dungeon)), warnings);
    CHECK(orrery_in(*saved.dungeon)->kind == orrery_in(dungeon)->kind);
}

TEST_CASE("art for one view serves in every style", "[objects]") {
    const std::string view = GENERATE("plan", "side", "battlemat");
    const Dungeon dungeon = orrery_map('"' + view + R"(": "b #ff00ff 9 9 1 1")");
    CHECK(inked_pixels(dungeon, {}) > 50);
    CHECK(magenta_pixels(dungeon, {{"style", std::string("battlemat")}, {"torchlight", 0}}) > 50);
}

TEST_CASE("the tables and edits that place an object follow it to a new name", "[objects]") {
    Recipe recipe = orrery_map("").recipe;
    recipe.tables.insert_or_assign("catalog", parse_json(R"([{"name": "orrery", "furniture": ["bed", "orrery"]}])"));
    recipe.edits = {edits::write_edit({0, edits::PutObject{"orrery", {1, 1, 1, 1}}})};
    rename_placed_objects(recipe, "orrery", "globe");
    CHECK((*recipe.table("symbols"))["@"]["feature"].text() == "globe");
    CHECK(recipe.table("catalog")->items()[0]["furniture"].items()[1].text() == "globe");
    CHECK(recipe.table("catalog")->items()[0]["name"].text() == "orrery");
    CHECK(Field(*recipe.edits[0])["kind"].text() == "globe");
}

TEST_CASE("players see a recipe's own object unless it is secret", "[objects]") {
    const Values players{{"audience", std::string("player")}};
    CHECK(orrery_in(as_shown(orrery_map(""), {0, 0}, players)));
    CHECK(!orrery_in(as_shown(orrery_map(R"("secret": true)"), {0, 0}, players)));
}

TEST_CASE("a mistake in an object's art names its place, its step and the fix", "[objects]") {
    const auto [art, fix] =
        GENERATE(table<std::string, std::string>({{"b wod 1 1 9 9", "Did you mean 'wood'?"},
                                                  {"b wood 1 1 9", "Write it as: b MATERIAL x0 y0 x1 y1"},
                                                  {"z wood 1", "Start it with one of"},
                                                  {"d wood 5 5 nan", "'nan' is not a number"},
                                                  {"d wood 1e999 5 5", "'1e999' is not a number"},
                                                  {"d wood 5 5 0", "a size above 0"},
                                                  {"a 3", "put a shape first"},
                                                  {"h rock 5 5 3 200 1; a 200", "Draw fewer"}}));
    CHECK_THROWS_WITH(orrery_map("\"plan\": \"" + art + "\""), Contains("tables.objects.orrery.plan") && Contains(fix));
}

TEST_CASE("art may be parted by any kind of space", "[objects]") {
    const ObjectArt art = parse_art("b\u00a0wood\t1 1\r\n9 9;\r\n");
    REQUIRE(art.steps.size() == 1);
    CHECK(art.steps[0].points.size() == 2);
}

TEST_CASE("the kinds that the game needs cannot be redefined", "[objects]") {
    CHECK_THROWS_WITH(ObjectCatalog({.tables = {{"objects", parse_json(R"({"key": {}})")}}}),
                      Contains("cannot be redefined"));
}

}  // namespace undercroft::test::objects
