#include <algorithm>
#include <memory>
#include <string>
#include <utility>

#include <nlohmann/json.hpp>

#include "generate/common/preset_file.hpp"
#include "generate/generate.hpp"
#include "io/export/export.hpp"
#include "io/import/open.hpp"
#include "support/window.hpp"

namespace undercroft::test {
namespace {

PlannedFile first_file_of(const ExportPlan& plan) {
    return plan.batches.front().plan.files.front();
}

}  // namespace

TEST_CASE("pictures: a Foundry scene's earlier picture of either kind is named as left over", "[pictures]") {
    const Scratch folder;
    const auto summary = [&](const std::string& style) {
        return run_cli({"generate", "import", "--set", "view.style=" + style, "--set", "view.pixels_per_cell=4", "-o",
                        folder / "a.foundry.json"})
            .out;
    };
    CHECK_THAT(summary("ink"), !Contains("left as before"));
    CHECK_THAT(summary("battlemat"), Contains("left as before: a.foundry.png."));
    CHECK_THAT(summary("ink"), Contains("left as before: a.foundry.jpg."));
}

TEST_CASE("pictures: a chasm of one cell is black in its middle", "[pictures]") {
    const Scratch folder;
    const std::string recipe = folder.put("pit.json", R"({"technique": "blank", "edits": [
        {"edit": "room", "rect": [2, 2, 5, 5]}, {"edit": "terrain", "terrain": "chasm", "bends": [[4, 4]]}]})");
    REQUIRE(run_cli({"generate", recipe, "--for", "roll20", "--set", "view.style=battlemat", "--set",
                     "view.torchlight=0", "-o", folder / "a.png"})
                .status == 0);
    const Picture mat = read_png(folder / "a.png");
    const Rect cell{4 * 70, 4 * 70, 70, 70};
    int black = 0;
    for (const Point at : cell) black += (mat.at(at.x, at.y) >> 8 & 255) < 20;
    CHECK(black > cell.w * cell.h / 8);
}

TEST_CASE("pictures: the README's battlemat is under 10 MB in all", "[pictures]") {
    const Scratch folder;
    REQUIRE(run_cli({"generate", "toll-keep", "--set", "view.style=battlemat", "-o", folder / "keep.dd2vtt"}).status ==
            0);
    CHECK(content_of(folder / "keep-1.dd2vtt").size() + content_of(folder / "keep-2.dd2vtt").size() < 10'000'000);
}

TEST_CASE("pictures: a cropped level is its floor and two cells, and the players' is what they see", "[pictures]") {
    const Scratch folder;
    const std::string recipe = folder.put("two.json", R"({"technique": "blank", "edits": [
        {"edit": "room", "rect": [10, 8, 6, 4]}, {"edit": "room", "rect": [22, 8, 4, 7]},
        {"edit": "corridor", "bends": [[13, 9], [23, 9]], "door": "secret"}]})");
    Dungeon dungeon = generate(completed(open_file(recipe).recipe));
    Level level = dungeon.level(0);
    level.shift = {};
    level.width = level.height = 40;
    level.cropped = false;
    dungeon.levels[0].level = std::make_shared<const Level>(std::move(level));
    Values& view = dungeon.recipe.view;
    fit_for_tabletop(view);
    view["pixels_per_cell"] = 10;
    const auto picture = [&](bool crop, ExportAudience audience) {
        view["crop"] = crop;
        run_export(plan_export(dungeon, {.paths = {folder / "a.png"}, .audiences = audience}));
        return read_png(folder / "a.png");
    };
    const auto expect = [&](ExportAudience audience, Rect cells) {
        const Picture whole = picture(false, audience);
        REQUIRE(whole.width() == 400);
        Picture part(cells.w * 10, cells.h * 10);
        for (const Point at : Rect{0, 0, part.width(), part.height()})
            part.row(at.y)[at.x] = whole.at(cells.x * 10 + at.x, cells.y * 10 + at.y);
        CHECK(difference(picture(true, audience), part) < 0.01);
    };
    expect(ExportAudience::gm, {8, 6, 20, 11});
    expect(ExportAudience::player, {8, 6, 10, 8});

    const ExportPlan plan = plan_export(dungeon, {{"a.dd2vtt"}});
    const Json file = Json::parse(first_file_of(plan).content());
    CHECK(file["resolution"]["map_size"] == Json{{"x", 20}, {"y", 11}});
    Vec low{99, 99};
    for (const Json& wall : file["line_of_sight"]) {
        for (const Json& end : wall)
            low = {std::min(low.x, end["x"].get<double>()), std::min(low.y, end["y"].get<double>())};
    }
    CHECK(low == Vec{2, 2});
}

TEST_CASE("pictures: a mat has no star at the entrance", "[pictures]") {
    const std::string preset = GENERATE("crypt-for-tonight", "cave-lair", "temple-of-keys", "overworld", "castle");
    const std::string style = GENERATE("ink", "battlemat");
    CAPTURE(preset, style);
    Recipe recipe = built_in_preset(preset);
    recipe.view["style"] = style;
    recipe.view["pixels_per_cell"] = 8;
    fit_for_tabletop(recipe.view);
    const Dungeon dungeon = generate(completed(recipe));
    // Wherever a star is drawn, a second on top of it sharpens its edge.
    Dungeon starred = dungeon;
    Level level = dungeon.level(0);
    const auto star =
        std::ranges::find_if(level.features, [](const Feature& one) { return one.is(ObjectRole::entrance); });
    REQUIRE(star != level.features.end());
    level.features.push_back(Feature(*star));
    starred.levels[0].level = std::make_shared<const Level>(std::move(level));
    const auto same_for = [&](ExportAudience audience) {
        const ExportRequest request{{"a.png"}, LevelRange{0, 0}, audience};
        const Scratch folder;
        const ExportPlan one = plan_export(dungeon, request);
        const ExportPlan two = plan_export(starred, request);
        return difference(read_png(folder.put("1.png", first_file_of(one).content())),
                          read_png(folder.put("2.png", first_file_of(two).content()))) == 0;
    };
    CHECK(same_for(ExportAudience::table));
    CHECK_FALSE(same_for(ExportAudience::gm));
}

}  // namespace undercroft::test
