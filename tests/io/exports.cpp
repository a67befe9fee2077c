#include <nlohmann/json.hpp>

#include <sstream>

#include "generate/generate.hpp"
#include "io/export/export.hpp"
#include "io/export/format/picture.hpp"
#include "io/export/picture/picture_formats.hpp"
#include "io/import/open.hpp"
#include "io/png/png.hpp"
#include "render/page/draw.hpp"
#include "render/paint/paint.hpp"
#include "support/window.hpp"

namespace undercroft::test {
namespace {

using FileNames = std::vector<std::string>;

Dungeon two_small_levels(Values view = {}) {
    return generate(
        completed({.technique = "shorthand", .view = std::move(view), .text = SharedText("fort hill\n\npit")}));
}

/// Each chunk of a PNG file, by its type.
std::map<std::string, std::string> png_chunks(const std::filesystem::path& path) {
    const std::string file = content_of(path);
    std::map<std::string, std::string> chunks;
    for (size_t at = 8; at < file.size();) {
        size_t size = 0;
        for (const char byte : file.substr(at, 4)) size = size << 8 | static_cast<uint8_t>(byte);
        chunks[file.substr(at + 4, 4)] = file.substr(at + 8, size);
        at += size + 12;
    }
    return chunks;
}

double printed_dots_per_inch(const std::filesystem::path& path) {
    double per_metre = 0;
    for (const char byte : png_chunks(path).at("pHYs").substr(0, 4))
        per_metre = per_metre * 256 + static_cast<uint8_t>(byte);
    return per_metre * 0.0254;
}

}  // namespace

TEST_CASE("exports: a cell is a whole number of pixels, and prints at its true size", "[exports]") {
    const Scratch folder;
    const std::string text = folder.put("one.txt", "pit");
    REQUIRE(run_cli({"generate", text, "-o", folder / "map.json"}).status == 0);
    const Dungeon dungeon = *open_file(folder / "map.json").dungeon;
    const int page = page_of(dungeon, 0, dungeon.recipe.view).w;
    const int sheet = dungeon.level(0).extent().w;
    REQUIRE(page > sheet);
    const auto expect = [&](FileNames options, int cells, int pixels_per_cell, double cells_per_inch) {
        CAPTURE(options);
        options.insert(options.begin(), {"generate", text, "-o", folder / "map.png"});
        REQUIRE(run_cli(options).status == 0);
        CHECK(read_png(folder / "map.png").width() == cells * pixels_per_cell);
        CHECK(printed_dots_per_inch(folder / "map.png") / pixels_per_cell == Approx(cells_per_inch).epsilon(0.001));
    };
    expect({}, page, 32, 5);
    expect({"--set", "view.dpi=100", "--set", "view.cells_per_inch=3"}, page, 33, 3);
    expect({"--for", "page"}, page, 60, 5);
    expect({"--for", "page-4"}, page, 75, 4);
    expect({"--for", "battlemat"}, sheet, 300, 1);
    expect({"--for", "roll20"}, sheet, 70, 5);
    expect({"--for", "roll20-140"}, sheet, 140, 5);
    expect({"--for", "foundry"}, sheet, 100, 5);
    expect({"--set", "view.pixels_per_cell=50", "--for", "foundry"}, sheet, 50, 5);

    const Outcome unknown = run_cli({"generate", text, "--for", "wall", "-o", folder / "map.png"});
    CHECK(unknown.status == 2);
    CHECK_THAT(unknown.errors, Contains("roll20") && Contains("foundry"));
}

TEST_CASE("exports: a picture made for one page says when it is larger", "[exports]") {
    const Scratch folder;
    const auto said = [&](const std::string& text, const std::string& use) {
        const Outcome outcome =
            run_cli({"generate", folder.put("map.txt", text), "--for", use, "-o", folder / "a.png"});
        REQUIRE(outcome.status == 0);
        return outcome.out + outcome.errors;
    };
    const std::string wide = "fortress hillside moorland fortress";
    CHECK_THAT(said(wide, "page-4"), Contains("too large for one A4 page") && Contains("view.cells_per_inch="));
    CHECK_THAT(said(wide, "roll20"), !Contains("too large"));
    CHECK_THAT(said("pit", "page-4"), !Contains("too large"));
}

TEST_CASE("exports: a size in pixels overrules the dpi of a preset", "[exports]") {
    const Scratch folder;
    const auto width_at = [&](const std::string& setting) {
        REQUIRE(
            run_cli({"generate", "short-crawl", "--for", "page", "--set", setting, "-o", folder / "a.png"}).status ==
            0);
        return read_png(folder / "a.png").width();
    };
    CHECK(width_at("view.pixels_per_cell=10") * 6 == width_at("view.dpi=300"));
}

TEST_CASE("exports: a graph has the title that the map has", "[exports]") {
    const Scratch folder;
    run_export(plan_export(two_small_levels({{"title_text", std::string("The Keep")}}), {{folder / "a.dot"}}));
    CHECK_THAT(content_of(folder / "a.dot"), Contains(R"(label="The Keep")"));
}

TEST_CASE("exports: the automatic size suits the style, and gives way to a large level", "[exports]") {
    FormatRequest request;
    request.dungeon.add_level({});
    CHECK(pixels_per_cell_of(request, {0, 0, 40, 30}) == 32);
    request.view.style = "battlemat";
    CHECK(pixels_per_cell_of(request, {0, 0, 40, 30}) == 70);
    CHECK(pixels_per_cell_of(request, {0, 0, 40, 30}, 100) == 100);
    CHECK(pixels_per_cell_of(request, {0, 0, 1000, 30}) == 16);

    FormatPlan plan;
    checked_picture_size(request, 0, {0, 0, 128, 10}, 128, plan);
    CHECK(plan.warnings.empty());
    checked_picture_size(request, 0, {0, 0, 129, 10}, 128, plan);
    REQUIRE(plan.warnings.size() == 1);
    CHECK_THAT(plan.warnings[0], Contains("16,512") && Contains("16,384") && Contains("127 pixels"));
}

TEST_CASE("exports: every pixel survives the encoder, whatever its alpha", "[exports]") {
    const Scratch folder;
    const auto opacity = GENERATE(Opacity::opaque, Opacity::see_through);
    // A smooth texture and a repeating pattern take different filters.
    const bool smooth = GENERATE(false, true);
    const auto made = [&] {
        Picture picture(301, 256);
        for (uint32_t y = 0; y < 256; ++y) {
            for (uint32_t x = 0; x < 301; ++x) {
                const uint32_t alpha = opacity == Opacity::opaque ? 255 : y;
                const uint32_t shade = (smooth ? x * x / 97 + y * 31 : x % 7 * 83) % 256 * alpha / 255;
                picture.row(static_cast<int>(y))[x] = alpha << 24 | shade << 16 | (alpha - shade) << 8 | shade / 2;
            }
        }
        return picture;
    };
    const Picture read = read_png(folder.put("made.png", encode_png(made(), {}, opacity)));
    CHECK(std::ranges::equal(read.pixels(), made().pixels()));
}

TEST_CASE("exports: a transparent picture has real alpha", "[exports]") {
    const Scratch folder;
    const Dungeon dungeon = two_small_levels({{"transparent", true}});
    run_export(plan_export(dungeon, {{folder / "clear.png"}, LevelRange{0, 0}}));
    const Picture picture = read_png(folder / "clear.png");
    const Point floor =
        (dungeon.level(0).rooms[0].rects[0].centre() - page_of(dungeon, 0, dungeon.recipe.view).corner());
    CHECK(picture.at(0, 0) >> 24 == 0);
    CHECK(picture.at(floor.x * 32 + 16, floor.y * 32 + 16) >> 24 == 255);
}

TEST_CASE("exports: tiles are cut on whole cells, and join into the whole picture", "[exports]") {
    const Scratch folder;
    const Outcome refused = run_cli(
        {"generate", "classic", "--set", "view.dpi=1200", "--set", "view.cells_per_inch=1", "-o", folder / "huge.png"});
    CHECK(refused.status == 2);
    CHECK_THAT(refused.errors, Contains("view.dpi=") && Contains("view.tile_pixels="));

    Dungeon dungeon = generate(completed({.technique = "classic", .view = {{"pixels_per_cell", 16}}}));
    dungeon.recipe.view["style"] = GENERATE(std::string("ink"), std::string("battlemat"));
    run_export(plan_export(dungeon, {{folder / "whole.png"}}));
    const Picture whole = read_png(folder / "whole.png");
    dungeon.recipe.view["tile_pixels"] = 250;
    const ExportPlan plan = plan_export(dungeon, {{folder / "map.png"}});
    run_export(plan);
    CHECK(plan.files().at(1).filename() == "map-r1c2.png");
    Point corner;
    int unlike = 0;
    for (const auto& file : plan.files()) {
        const Picture tile = read_png(file);
        REQUIRE((tile.width() % 16 == 0 && tile.height() % 16 == 0 && std::max(tile.width(), tile.height()) <= 250));
        REQUIRE((corner.x + tile.width() <= whole.width() && corner.y + tile.height() <= whole.height()));
        const auto green = [](uint32_t pixel) { return static_cast<int>(pixel >> 8 & 255); };
        for (int y = 0; y < tile.height(); ++y) {
            for (int x = 0; x < tile.width(); ++x)
                unlike += std::abs(green(tile.at(x, y)) - green(whole.at(corner.x + x, corner.y + y))) > 24;
        }
        corner.x += tile.width();
        if (corner.x == whole.width()) corner = {0, corner.y + tile.height()};
    }
    CHECK(corner == Point{0, whole.height()});
    // An edge may round differently from another corner.
    CHECK(unlike < 50);
}

TEST_CASE("exports: one run writes formats, levels and both audiences, and players get nothing hidden", "[exports]") {
    const Scratch folder;
    const std::string text = folder.put("two.txt", "fort hill\n\npit");
    REQUIRE(run_cli({"generate", text, "--audience", "both", "-o", folder / "a.png", "-o", folder / "a.md"}).status ==
            0);
    CHECK(folder.names() == FileNames{"a-1.png", "a-2.png", "a-player-1.png", "a-player-2.png", "a.md", "two.txt"});
    CHECK(png_chunks(folder / "a-1.png").contains("unDC"));
    FileNames types;
    for (const auto& chunk : png_chunks(folder / "a-player-1.png")) types.push_back(chunk.first);
    CHECK(types == FileNames{"IDAT", "IEND", "IHDR", "pHYs"});
    CHECK(difference(read_png(folder / "a-1.png"), read_png(folder / "a-player-1.png")) > 0);

    for (const char* name : {"b.json", "b.md", "b.dot", "b.txt"}) {
        const Outcome outcome =
            run_cli({"generate", text, "--set", "view.audience=player", "-o", folder / "b.png", "-o", folder / name});
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.errors, Contains(name) && Contains("secret"));
    }
    CHECK_THAT(
        run_cli({"generate", text, "--audience", "both", "-o", folder / "c.png", "-o", folder / "c-player.png"}).errors,
        Contains("would both be") && Contains("c-player-1.png"));
    CHECK(folder.names().size() == 6);
}

TEST_CASE("exports: progress only rises, and stopping at any point leaves nothing", "[exports]") {
    const Scratch folder;
    const ExportPlan plan = plan_export(two_small_levels(), {{folder / "map.png", folder / "map.json"}});
    for (const double limit : {0.0, 0.1, 0.5, 0.66}) {
        std::stop_source source;
        const auto stop_at_limit = [&](const std::filesystem::path&, double share) {
            if (share >= limit) source.request_stop();
        };
        CHECK_THROWS_AS(run_export(plan, source.get_token(), stop_at_limit), Cancelled);
        CHECK(folder.names().empty());
    }
    std::vector<double> shares;
    run_export(plan, {}, [&](const std::filesystem::path&, double share) { shares.push_back(share); });
    CHECK(std::ranges::is_sorted(shares));
    CHECK(shares.size() > 2 * plan.files().size());
    CHECK(shares.back() == 1);
}

TEST_CASE("exports: a label of markup comes out as its own characters", "[exports]") {
    const Scratch folder;
    const std::string label = R"(</text>&"\N&lt;)";
    Dungeon dungeon = two_small_levels();
    Level level = dungeon.level(0);
    level.rooms[0].name = dungeon.name = label;
    dungeon.levels[0].level = std::make_shared<const Level>(level);
    run_export(plan_export(dungeon, {{folder / "a.json", folder / "a.md", folder / "a.dot"}}));

    CHECK(Json::parse(content_of(folder / "a.json"))["rooms"][0]["name"] == label);
    CHECK_THAT(content_of(folder / "a.md"), Contains(R"(### 1. \</text\>\&"\\N\&lt;)"));
    ChildProcess dot({"dot", "-Tjson", folder / "a.dot"});
    const Json drawn = Json::parse(all_output_of(dot));
    CHECK(dot.finish() == 0);
    const auto writes_label = [&](const Json& object) {
        return std::ranges::any_of(object.at("_ldraw_"),
                                   [&](const Json& step) { return step.value("text", "") == label; });
    };
    CHECK(writes_label(drawn));
    CHECK(writes_label(drawn.at("objects").at(0)));
}

TEST_CASE("exports: the dialog tells the size first, and writes several files at once", "[window][exports]") {
    const Scratch folder;
    Window window(folder, {folder.put("two.txt", "fort hill\n\npit")});
    const Picture before = window.screenshot();
    window.keys("ctrl+e");
    window.settle();
    window.type("t");
    for (const char* control :
         {"format .txt", "made for", "row Roll20, 70 pixels a square", "audience Both", "export All 2 levels"})
        window.click(control);
    window.keys("Next");
    const Rect sheet = two_small_levels().level(0).extent();
    CHECK(
        window
            .item("preview t-1.png is " + describe_size({{sheet.w * 70, sheet.h * 70}, {sheet.w / 5.0, sheet.h / 5.0}}))
            .w > 0);
    CHECK_FALSE(std::filesystem::exists(folder / "t-1.png"));
    window.keys("Return");
    CHECK_THAT(window.await("notice: Exported"), Contains("5 files"));
    CHECK(read_png(folder / "t-player-1.png").width() == sheet.w * 70);
    CHECK(content_of(folder / "t.txt") == "fort hill\n\npit");

    // A tabletop's picture has no title, but the map keeps its own.
    CHECK(difference(before, window.screenshot()) == 0);
    window.choose_file("ctrl+e", "map.gif");
    CHECK_THAT(window.await("export refused: Cannot tell what to write to map.gif"), Contains(".png, "));
}

TEST_CASE("exports: the name that the dialog gives a player's file tells no secret", "[window][exports]") {
    const Scratch folder;
    Window window(folder, {folder.put("two.txt", "gate mold?\n\ncrypt kit")});
    window.keys("ctrl+e");
    CHECK_THAT(window.await("item preview "), Contains("mold") && Contains("-level-1.png"));
    window.click("audience Players");
    window.settle();
    window.click("confirm");
    CHECK_THAT(window.await("notice: Exported"), Contains("dungeon-player.png"));
}

}  // namespace undercroft::test
