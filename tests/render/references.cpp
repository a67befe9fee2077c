#include <fmt/core.h>

#include "generate/generate.hpp"
#include "io/export/export.hpp"
#include "io/import/open.hpp"
#include "io/png/png.hpp"
#include "render/page/draw.hpp"
#include "render/page/tile_settings.hpp"
#include "render/paint/paint.hpp"
#include "support/extremes.hpp"
#include "support/window.hpp"

namespace undercroft::test::references {
namespace {

/// The maps are saved files, so that no change to a generator moves a picture.
Dungeon map_named(const std::string& name, const Values& view = {}) {
    Dungeon dungeon = *open_file(source_path("tests/render/references/" + name + ".json")).dungeon;
    for (const auto& [param, value] : view) dungeon.recipe.view[param] = value;
    return dungeon;
}

Picture picture_of(const Dungeon& dungeon) {
    const int scale = dungeon.level(0).lattice ? 5 : 8;
    const Drawing drawing = draw_level(dungeon, 0, dungeon.recipe.view, {.pixels_per_cell = 1.0 * scale});
    return paint(drawing, viewport_of(drawing.page, scale));
}

/// Another build of Cairo may smooth an edge a little differently, so only a clear change in a pixel counts.
int pixels_unlike(const Picture& a, const Picture& b) {
    if (a.width() != b.width() || a.height() != b.height()) return INT32_MAX;
    int unlike = 0;
    for (const Point at : Rect{0, 0, a.width(), a.height()}) {
        const auto gap = [&](int shift) {
            return std::abs(static_cast<int>(a.at(at.x, at.y) >> shift & 255) -
                            static_cast<int>(b.at(at.x, at.y) >> shift & 255));
        };
        unlike += std::max({gap(0), gap(8), gap(16)}) > 20;
    }
    return unlike;
}

/// Fewer than a door or a digit takes.
constexpr int tolerated_pixels = 8;

struct Reference {
    std::string map;
    Values view;

    std::string file_name() const {
        std::string name = map;
        for (const auto& [param, value] : view) name += "-" + (value == Value(true) ? param : to_text(value));
        return name + ".png";
    }
};

std::vector<Reference> all_references() {
    std::vector<Reference> all;
    const auto choices_of = [](std::string_view param) { return find_param(view_params(), param)->choices; };
    for (const std::string& style : choices_of("style")) {
        for (const char* map : {"shorthand", "mission", "castle", "overworld"})
            all.push_back({map, {{"style", style}}});
        if (style != "battlemat") all.push_back({"mission", {{"style", style}, {"isometric", true}}});
    }
    all.push_back({"galleon"});
    all.push_back({"overworld", {{"isometric", true}}});
    all.push_back({"mission", {{"audience", "player"}}});
    all.push_back({"shorthand", {{"repairs", true}, {"numbers", true}}});
    for (const char* overlay : {"critical_path", "path_kinds", "key_arrows", "key_areas"})
        all.push_back({"mission", {{overlay, true}}});
    for (const std::string& picture : choices_of("picture"))
        all.push_back({picture == "exploded" ? "castle" : "classic", {{"picture", picture}}});
    const std::vector<std::string> walls = choices_of("wall_style");
    const std::vector<std::string> floors = choices_of("room_floor");
    for (size_t i = 1; i < floors.size(); ++i) {
        for (const char* style : {"ink", "battlemat"})
            all.push_back(
                {"shorthand", {{"style", style}, {"room_floor", floors[i]}, {"wall_style", walls[i % walls.size()]}}});
    }
    return all;
}

/// One that differs from the present value. A text has no extremes, so each has an example here.
Value another_value(const Param& param, const Value& present) {
    static const Values texts{{"title_text", "Den"},      {"revealed", "all"},          {"explored", "all"},
                              {"hidden_layers", "theme"}, {"faded_layers", "theme:20"}, {"solo_layer", "theme"},
                              {"query", "flooded"}};
    static const Values modest{{"pixels_per_cell", 3}, {"dpi", 20}, {"tile_pixels", 256}, {"pin", 1}};
    if (param.type == ParamType::text) return texts.at(param.name);
    if (modest.contains(param.name)) return modest.at(param.name);
    const std::vector<Value> extremes = extremes_of(param);
    return extremes.front() != present ? extremes.front() : extremes.back();
}

}  // namespace

TEST_CASE("references: every style and overlay is drawn as its reference picture", "[references]") {
    for (const Reference& reference : all_references()) {
        const std::filesystem::path file = source_path("tests/render/references/" + reference.file_name());
        CAPTURE(file.filename());
        const Dungeon dungeon = map_named(reference.map, reference.view);
        if (updating_references()) write_file(file, encode_png(picture_of(dungeon)));
        CHECK(pixels_unlike(picture_of(dungeon), read_png(file)) <= tolerated_pixels);
    }
}

TEST_CASE("references: the tolerance does not hide one changed door", "[references]") {
    Dungeon dungeon = map_named("shorthand");
    Level level = dungeon.level(0);
    std::ranges::find(level.openings, OpeningKind::door, &Opening::kind)->kind = OpeningKind::open;
    dungeon.recipe.view["legend"] = false;
    const Picture before = picture_of(dungeon);
    dungeon.levels[0].level = std::make_shared<const Level>(std::move(level));
    CHECK(pixels_unlike(picture_of(dungeon), before) > tolerated_pixels);
}

TEST_CASE("references: every view parameter changes some picture, and none where it is said to have no effect",
          "[references]") {
    const std::vector<Dungeon> scenes{
        map_named("shorthand"),
        map_named("mission", {{"isometric", true}}),
        map_named("mission", {{"style", "battlemat"}}),
        map_named("mission", {{"audience", "player"}}),
        generate(
            completed({.technique = "classic", .params = {{"secret_doors", 60}}, .view = {{"audience", "player"}}})),
        map_named("classic", {{"audience", "player"}, {"fog", true}}),
        map_named("classic"),
        map_named("castle"),
        map_named("castle", {{"picture", "exploded"}}),
        generate(
            open_content("graph { gate -- vault; vault [role=goal]; gate -- pit [oneway=true] }", "pit.dot").recipe)};
    std::vector<Picture> usual;
    std::ranges::transform(scenes, std::back_inserter(usual), picture_of);
    const auto files_of = [](const Dungeon& dungeon) {
        const ExportPlan plan =
            plan_export(dungeon, {{"map.png", "map.jpg", "map.pdf"}, LevelRange{0, 0}, ExportAudience::player});
        std::string all;
        for (const ExportBatch& batch : plan.batches) {
            for (const PlannedFile& file : batch.plan.files) all += file.content();
        }
        return all;
    };
    for (const Param& param : view_params()) {
        CAPTURE(param.name);
        const auto changed = [&](Dungeon dungeon) {
            Value& value = dungeon.recipe.view.at(param.name);
            value = another_value(param, value);
            return dungeon;
        };
        // They shape only tile maps, whose own tests hold them to that.
        if (find_param(tile_schema().params(), param.name)) continue;
        // A small page for players is cropped already, and within any limit. The tests of pictures cover these two.
        if (param.name == "crop" || param.name == "upload_limit") continue;
        if (find_param(print_schema().params(), param.name)) {
            CHECK((files_of(changed(scenes.front())) != files_of(scenes.front())));
            continue;
        }
        bool has_effect = false;
        for (size_t i = 0; i < scenes.size(); ++i) {
            const bool is_idle = param.unmet_need(scenes[i].recipe).has_value();
            if (has_effect && !is_idle) continue;
            CAPTURE(i);
            const bool differs = difference(picture_of(changed(scenes[i])), usual[i]) > 0;
            CHECK_FALSE((is_idle && differs));
            has_effect |= differs;
        }
        CHECK(has_effect);
    }
}

}  // namespace undercroft::test::references
