// Our SVG and PDF files, as librsvg and Poppler see them.
#include <cairo.h>
#include <fmt/format.h>

#include <cstring>
#include <regex>

#include "base/random.hpp"
#include "io/export/pdf/pdf_file.hpp"
#include "io/export/pdf/tiling.hpp"
#include "io/export/room_key/room_key.hpp"
#include "io/export/svg/svg.hpp"
#include "io/import/open.hpp"
#include "render/page/draw.hpp"
#include "render/paint/strokes.hpp"
#include "render/paint/text.hpp"
#include "support/test.hpp"

namespace undercroft::test {
namespace {

/// Runs a program in the scratch folder. It must succeed without complaint.
std::string said_by(const Scratch& scratch, const std::string& command) {
    const int status = ChildProcess({"sh", "-c", command + " >said 2>complaints"}, {}, scratch.path()).finish();
    INFO(command);
    REQUIRE(content_of(scratch / "complaints").empty());
    REQUIRE(status == 0);
    return content_of(scratch / "said");
}

Picture loaded_png(const std::string& path) {
    cairo_surface_t* png = cairo_image_surface_create_from_png(path.c_str());
    REQUIRE(cairo_surface_status(png) == CAIRO_STATUS_SUCCESS);
    Picture picture(cairo_image_surface_get_width(png), cairo_image_surface_get_height(png));
    std::memcpy(picture.row(0), cairo_image_surface_get_data(png), picture.pixels().size_bytes());
    cairo_surface_destroy(png);
    return picture;
}

std::string svg_of(const Drawing& drawing, const SvgOptions& options) {
    std::string svg;
    write_svg(drawing, options, [&](std::string_view bytes) { svg += bytes; });
    return svg;
}

Picture rendered_svg(const Scratch& scratch, const std::string& name, int dpi) {
    said_by(scratch, fmt::format("rsvg-convert -d {0} -p {0} {1} -o seen.png", dpi, name));
    return loaded_png(scratch / "seen.png");
}

Picture rendered_page(const Scratch& scratch, const std::string& name, int page, int dpi) {
    said_by(scratch, fmt::format("pdftoppm -png -singlefile -r {} -f {} {} seen", dpi, page, name));
    return loaded_png(scratch / "seen.png");
}

int green_of(uint32_t pixel) {
    return static_cast<int>(pixel >> 8 & 255);
}

/// The share of the first picture's pixels that are plainly different in the second.
double unlike_share(const Picture& a, const Picture& b) {
    REQUIRE(b.width() >= a.width());
    REQUIRE(b.height() >= a.height());
    int unlike = 0;
    for (const Point at : Rect{0, 0, a.width(), a.height()})
        unlike += std::abs(green_of(a.at(at.x, at.y)) - green_of(b.at(at.x, at.y))) > 90;
    return unlike / static_cast<double>(a.pixels().size());
}

Rect dark_part_of(const Picture& picture) {
    Rect dark;
    for (const Point at : Rect{0, 0, picture.width(), picture.height()}) {
        if (green_of(picture.at(at.x, at.y)) < 200) dark = united(dark, cell_rect(at));
    }
    return dark;
}

Outcome exported(const Scratch& scratch, const std::string& what, const std::string& name,
                 const std::vector<std::string>& settings, std::vector<std::string> more = {}) {
    more.insert(more.begin(), {"generate", what, "-o", scratch / name});
    for (const std::string& setting : settings) more.insert(more.end(), {"--set", setting});
    return run_cli(more);
}

int pages_in(const Scratch& scratch, const std::string& name) {
    const std::string info = said_by(scratch, "pdfinfo " + name);
    return std::stoi(info.substr(info.find("Pages:") + 6));
}

Drawing blocks(Rect page, const std::vector<Rect>& filled) {
    Shape shape{{}, rgb(0)};
    for (const Rect rect : filled) shape.add_rect(rect);
    return {page, rgb(0x3070b0), {shape}};
}

PrintedLevel printed(const Drawing& drawing, double cells_per_inch, Paper paper = Paper::a4, const Level& level = {}) {
    return printout_of({0, "Map", drawing.page, paper, cells_per_inch}, InkedCells(drawing, level));
}

/// Dark squares, two cells wide.
RasterLayer chequers() {
    return {[](const PixelBand& band, const Viewport& frame) {
        for (const Point at : Rect{0, 0, band.width, band.height}) {
            const Point square = cell_at(frame.to_page({at.x + 0.5, at.y + band.top + 0.5}) * 0.5);
            if ((square.x + square.y) % 2 != 0) band.pixels[at.y * band.width + at.x] = 0xff203040;
        }
    }};
}

}  // namespace

TEST_CASE("An SVG is vectors that look like the PNG, at the size asked for", "[vector]") {
    const auto [preset, style] = GENERATE(
        table<std::string, std::string>({{"short-crawl", "ink"}, {"toll-keep", "blue"}, {"galleon", "plain"}}));
    CAPTURE(preset);
    const Scratch scratch;
    const std::vector<std::string> settings{"view.style=" + style, "view.cells_per_inch=4", "view.pixels_per_cell=20"};
    REQUIRE(exported(scratch, preset, "map.svg", settings, {"--level", "1", "-o", scratch / "map.png"}).status == 0);
    CHECK(content_of(scratch / "map.svg").find("<image") == std::string::npos);
    const Picture png = loaded_png(scratch / "map.png");
    const Picture svg = rendered_svg(scratch, "map.svg", 80);
    CHECK(svg.width() == png.width());
    CHECK(svg.height() == png.height());
    // Most of the difference is lettering, which the two place and shape a little differently.
    CHECK(unlike_share(png, svg) < 0.01);
}

TEST_CASE("Polygons that share an SVG path leave no holes where they overlap", "[vector]") {
    Shape clockwise{{}, rgb(0)};
    Shape counter = clockwise;
    clockwise.add({{0, 0}, {3, 0}, {3, 3}, {0, 3}});
    counter.add({{1, 1}, {1, 4}, {4, 4}, {4, 1}});
    const std::string svg = svg_of({{0, 0, 4, 4}, Colour{.alpha = 0}, {clockwise, counter}}, {.cells_per_inch = 1});
    CHECK(svg.find("<path") == svg.rfind("<path"));
    const Scratch scratch;
    scratch.put("map.svg", svg);
    const Picture seen = rendered_svg(scratch, "map.svg", 10);
    CHECK(seen.at(20, 20) == 0xff000000);
    CHECK(seen.at(35, 5) == 0);
}

TEST_CASE("A user's words stay words in SVG and PDF", "[vector]") {
    const std::string title = GENERATE("</text>&\" ]]> (a\\", "Office 1984 Ωμέγα Жук", "地下の迷宮", "מבוך");
    const Scratch scratch;
    for (const char* name : {"map.svg", "map.pdf"})
        REQUIRE(exported(scratch, "short-crawl", name, {"view.title_text=" + title}).status == 0);
    CHECK_THAT(said_by(scratch, "pdftotext map.pdf -"), Contains(title));
    CHECK_THAT(said_by(scratch, "pdfinfo -enc UTF-8 map.pdf"), Contains(title));
    said_by(scratch, "rsvg-convert -w 50 map.svg -o seen.png");
    std::string escaped = std::regex_replace(title, std::regex("&"), "&amp;");
    escaped = std::regex_replace(std::regex_replace(escaped, std::regex("<"), "&lt;"), std::regex(">"), "&gt;");
    CHECK_THAT(content_of(scratch / "map.svg"), Contains(">" + escaped + "</text>"));
}

TEST_CASE("Characters that XML or Cairo cannot hold do not spoil a file", "[vector]") {
    const std::string words = "bell\a tab\t \xff \uFFFE \uFDD0 end";
    const Drawing drawing{{0, 0, 20, 2}, rgb(0xffffff), {Text{words, {10, 1}}}};
    const Scratch scratch;
    const std::string svg = svg_of(drawing, {words});
    CHECK_THAT(svg, Contains("bell␇ tab&#9; \uFFFD \uFFFD"));
    scratch.put("map.svg", svg);
    CHECK_FALSE(dark_part_of(rendered_svg(scratch, "map.svg", 100)).empty());

    PdfFile file(words);
    PdfPage pdf_page = printed(drawing, 4).pages.at(0);
    pdf_page.bookmarks.push_back({words});
    file.add(pdf_page, drawing, 10, {});
    scratch.put("map.pdf", file.finish(PrintScaling::none));
    CHECK_THAT(said_by(scratch, "pdftotext map.pdf -"), Contains("bell") && Contains("end"));
}

TEST_CASE("Raster layers become pictures, and text and the marks above them stay vectors", "[vector]") {
    Drawing drawing{
        {-3, -2, 40, 30},
        rgb(0xffffff),
        {Text{"under", {5, 5}}, Strokes{{rgb(0xff0000)}, {{{1, 1}, {8, 3}}}}, chequers(), Text{"over", {9, 9}}}};
    const Scratch scratch;
    SECTION("in an SVG, in strips that join") {
        drawing.paper.alpha = GENERATE(0, 255);
        const std::string svg = svg_of(drawing, {.cells_per_inch = 1, .pixels_per_cell = 40});
        CHECK(svg.find("<image") != svg.rfind("<image"));
        CHECK(svg.find(">over<") != std::string::npos);
        CHECK(svg.find(">under<") != std::string::npos);
        CHECK(svg.find("<path") == std::string::npos);
        scratch.put("map.svg", svg);
        const Picture seen = rendered_svg(scratch, "map.svg", 40);
        CHECK(unlike_share(paint(drawing, viewport_of(drawing.page, 40)), seen) < 0.001);
        CHECK(seen.at(140, 100) >> 24 == drawing.paper.alpha);
    }
    SECTION("in a PDF") {
        PdfFile file("");
        file.add({{400, 300}, MapPlacement{0, box_of(drawing.page), {30, 20}, 10}}, drawing, 20, {});
        scratch.put("map.pdf", file.finish(PrintScaling::none));
        CHECK_THAT(said_by(scratch, "pdfimages -list map.pdf"), Contains("800   600") && Contains("jpeg"));
        CHECK_THAT(said_by(scratch, "pdftotext map.pdf -"), Contains("over") && Contains("under"));
        // Poppler may stretch a picture by a pixel, which moves the edge of every 40-pixel square.
        CHECK(unlike_share(paint(drawing, viewport_of(drawing.page, 20)), rendered_page(scratch, "map.pdf", 1, 144)) <
              0.06);
    }
}

TEST_CASE("An SVG of more than 10 MB of pictures still opens", "[vector]") {
    const RasterLayer noise{[](const PixelBand& band, const Viewport&) {
        Random random(band.top, "noise");
        for (uint32_t& pixel : std::span(band.pixels, band.width * band.height))
            pixel = 0xff000000 | random.below(1 << 24);
    }};
    const std::string svg = svg_of({{0, 0, 20, 20}, Colour{.alpha = 0}, {noise}}, {.pixels_per_cell = 100});
    CHECK(svg.size() > 12'000'000);
    const Scratch scratch;
    scratch.put("map.svg", svg);
    CHECK(rendered_svg(scratch, "map.svg", 10).at(20, 38) >> 24 == 255);
}

TEST_CASE("A square of the map measures one inch in the rendered PDF", "[vector]") {
    const std::string paper = GENERATE("a4", "letter");
    const int cells = GENERATE(1, 4);
    const Scratch scratch;
    const std::string saved = scratch.put("room.json", fmt::format(R"({{"format": "undercroft-dungeon", "version": 1,
        "recipe": {{"format": "undercroft-recipe", "version": 1, "technique": "classic"}}, "cell_feet": 5, "start": 0,
        "levels": [{{"width": {1}, "height": {1}}}], "openings": [],
        "rooms": [{{"id": 0, "level": 0, "kind": "room", "rects": [[2, 2, {0}, {0}]]}}]}})",
                                                                   cells, cells + 4));
    std::vector<std::string> settings{"view.paper=" + paper, fmt::format("view.cells_per_inch={}", cells),
                                      "view.hatching=0", "view.shadow=0", "view.debris=0"};
    for (const char* part : {"title", "legend", "scale", "compass", "labels", "grid"})
        settings.push_back(fmt::format("view.{}=false", part));
    CAPTURE(exported(scratch, saved, "map.pdf", settings).errors);
    CHECK_THAT(said_by(scratch, "pdfinfo map.pdf"), Contains(paper == "a4" ? "(A4)" : "(letter)"));

    constexpr int dpi = 200;
    const Picture page = rendered_page(scratch, "map.pdf", 1, dpi);
    const Point middle{page.width() / 2, page.height() / 2};
    const auto middle_of_wall = [&](Side side) {
        std::vector<int> dark;
        for (int out = 0; out < dpi; ++out) {
            const Point at = middle + step(side) * out;
            if (green_of(page.at(at.x, at.y)) < 128) dark.push_back(out);
        }
        REQUIRE_FALSE(dark.empty());
        return (dark.front() + dark.back()) / 2.0;
    };
    CHECK(middle_of_wall(Side::west) + middle_of_wall(Side::east) == Approx(dpi).margin(1));
    CHECK(middle_of_wall(Side::north) + middle_of_wall(Side::south) == Approx(dpi).margin(1));
}

TEST_CASE("A map takes the fewest pages, and none that is empty", "[vector]") {
    const Paper paper = GENERATE(Paper::a4, Paper::letter);
    const auto solid = [&](int w, int h) { return printed(blocks({0, 0, w, h}, {{0, 0, w, h}}), 1, paper); };
    CHECK(solid(7, 10).pages.size() == 1);
    CHECK(solid(10, 7).pages.at(0).size == on_its_side(size_of(paper)));
    CHECK(solid(14, 20).pages.size() == 4);
    CHECK(solid(30, 7).pages.size() == 3);
    CHECK(solid(21, 20).pages.size() == 6 + 1);
    CHECK(printed(blocks({0, 0, 90, 90}, {{40, 3, 6, 9}}), 1, paper).pages.size() == 1);
    CHECK(printed(blocks({0, 0, 90, 90}, {}), 1, paper).pages.size() == 1);
    CHECK(printed(blocks({0, 0, 90, 90}, {{0, 0, 3, 3}, {80, 80, 3, 3}}), 1, paper).pages.size() == 2);

    const Drawing slant{{0, 0, 70, 70}, {}, {Strokes{{rgb(0xff0000)}, {{{1, 1}, {69, 69}}}}}};
    CHECK(printed(slant, 1, paper).tiles.size() < 20);

    Level level;
    level.rooms = {{.rects = {{2, 2, 3, 3}}}, {.rects = {{80, 80, 3, 3}}}};
    CHECK(printed({{0, 0, 90, 90}, {}, {chequers()}}, 1, paper, level).pages.size() == 2);
}

TEST_CASE("Tiles hold every cell once, and overlap their neighbours", "[vector]") {
    const double cells_per_inch = GENERATE(0.5, 1, 2.5);
    const std::vector<Rect> filled{{-4, -3, 50, 4}, {40, -3, 5, 60}, {0, 50, 2, 2}};
    const PrintedLevel printout = printed(blocks({-5, -5, 60, 70}, filled), cells_per_inch);
    for (const Rect rect : filled) {
        for (const Point cell : rect)
            REQUIRE(std::ranges::count_if(printout.tiles, [&](Rect tile) { return tile.contains(cell); }) == 1);
    }
    REQUIRE(printout.pages.size() == printout.tiles.size() + 1);
    for (size_t i = 0; i < printout.tiles.size(); ++i) {
        const Rect tile = printout.tiles[i];
        const MapPlacement placement = printout.pages[i + 1].placement.value_or(MapPlacement{});
        CHECK(placement.points_per_cell * cells_per_inch == Approx(72));
        if (tile.right() < 55) CHECK((placement.shown.high.x - tile.right()) / cells_per_inch == Approx(0.125));
        if (tile.y > -5) CHECK((tile.y - placement.shown.low.y) / cells_per_inch == Approx(0.125));
    }
}

TEST_CASE("A tiled PDF names its pages and keeps inside the printer's margins", "[vector]") {
    const Scratch scratch;
    REQUIRE(exported(scratch, "short-crawl", "map.pdf", {"view.cells_per_inch=1", "view.paper=letter"}).status == 0);
    const int pages = pages_in(scratch, "map.pdf");
    CHECK_THAT(said_by(scratch, "pdftotext -l 1 map.pdf -"), Contains(fmt::format("{} pages that join", pages - 1)));
    CHECK_THAT(said_by(scratch, "pdftotext -f 2 map.pdf -"), Contains("Page B2") && Contains("1 square to the inch"));
    for (const int number : {1, 2, pages / 2, pages}) {
        const Picture page = rendered_page(scratch, "map.pdf", number, 100);
        const Rect dark = dark_part_of(page);
        CHECK(dark.w > 600);
        CHECK(Rect{0, 0, page.width(), page.height()}.grown(-24).contains(dark));
    }
    REQUIRE(exported(scratch, "short-crawl", "one.pdf", {"view.cells_per_inch=10"}).status == 0);
    // Each page holds only its own part of the map.
    CHECK(content_of(scratch / "map.pdf").size() < 4 * content_of(scratch / "one.pdf").size());
}

TEST_CASE("A map that spills over a page names the scale at which it would not", "[vector]") {
    const Scratch scratch;
    const Outcome outcome = exported(scratch, "short-crawl", "map.pdf", {"view.cells_per_inch=3"});
    const std::string said = outcome.out + outcome.errors;
    std::smatch scale;
    REQUIRE(std::regex_search(said, scale, std::regex(R"(view.cells_per_inch=(\d+(\.5)?))")));
    const auto pages_at = [&](double cells) {
        REQUIRE(exported(scratch, "short-crawl", "map.pdf", {fmt::format("view.cells_per_inch={}", cells)}).status ==
                0);
        return pages_in(scratch, "map.pdf");
    };
    CHECK(pages_at(std::stod(scale.str(1))) == 1);
    CHECK(pages_at(std::stod(scale.str(1)) - 0.5) > 1);
}

TEST_CASE("The same recipe gives the same PDF", "[vector]") {
    const auto settings = GENERATE(std::vector<std::string>{"view.booklet=true"},
                                   std::vector<std::string>{"view.style=battlemat", "view.dpi=40"});
    const Scratch scratch;
    REQUIRE(exported(scratch, "short-crawl", "here.pdf", settings).status == 0);
    said_by(scratch, fmt::format("'{}' generate short-crawl --set {} -o there.pdf", program_path().string(),
                                 fmt::join(settings, " --set ")));
    CHECK((content_of(scratch / "here.pdf") == content_of(scratch / "there.pdf")));
    CHECK_THAT(said_by(scratch, "pdfinfo here.pdf"), !Contains("Date"));
}

TEST_CASE("An absurd number of pages is refused with the fix", "[vector]") {
    const Scratch scratch;
    const Outcome outcome =
        exported(scratch, "classic", "map.pdf", {"width=160", "height=160", "view.cells_per_inch=0.5"});
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.errors,
               Contains("more than 500 pages") && Contains("view.cells_per_inch") && Contains("view.booklet"));
    CHECK(scratch.names().empty());
}

TEST_CASE("A booklet holds the whole key, and the players' only maps", "[vector]") {
    const Scratch scratch;
    REQUIRE(exported(scratch, "three-deeps", "book.pdf", {"view.booklet=true", "stock=true"},
                     {"-o", scratch / "saved.json"})
                .status == 0);
    const Dungeon dungeon = *open_content(content_of(scratch / "saved.json"), "saved.json").dungeon;
    const auto squeezed = [](std::string text) {
        std::erase_if(text, [](char c) { return c == ' ' || c == '\n' || c == '\f'; });
        return text;
    };
    // An entry may run over a page's foot, which is cropped off here.
    const std::string book = squeezed(std::regex_replace(
        said_by(scratch, "pdftotext -raw -x 0 -y 0 -W 600 -H 797 book.pdf -"), std::regex(R"(\d+, continued)"), ""));
    size_t at = 0;
    const auto comes_next = [&](const std::string& words) {
        CAPTURE(words);
        at = book.find(squeezed(words), at);
        REQUIRE(at != std::string::npos);
    };
    REQUIRE_FALSE(dungeon.wanderers.empty());
    comes_next(dungeon.name + dungeon.story);
    for (const std::string& wanderer : dungeon.wanderers) comes_next(wanderer);
    for (int level = 0; level < dungeon.level_count(); ++level) {
        for (const RoomKeyEntry& entry : key_to(dungeon, level).rooms) {
            comes_next(std::to_string(entry.number) + entry.title + entry.summary + entry.description);
            for (const RoomKeyLine& line : entry.contents) comes_next(line.text);
            for (const RoomKeyLine& line : entry.exits) comes_next(line.text);
        }
    }
    std::smatch contents;
    REQUIRE(std::regex_search(book, contents, std::regex(R"(Level2\d+rooms(\d+)Level3)")));
    CHECK_THAT(said_by(scratch, fmt::format("pdftotext -f {0} -l {0} book.pdf -", contents.str(1))),
               Contains("Level 2"));
    CHECK_THAT(said_by(scratch, "pdftohtml -i -xml -stdout -l 1 book.pdf"),
               Contains(fmt::format("<item page=\"{}\">Level 2<", contents.str(1))));

    REQUIRE(exported(scratch, "three-deeps", "maps.pdf", {"view.booklet=true", "stock=true", "view.audience=player"})
                .status == 0);
    CHECK(pages_in(scratch, "maps.pdf") == dungeon.level_count());
    CHECK_THAT(said_by(scratch, "pdftotext maps.pdf -"), !Contains("Wandering") && !Contains("NORTH"));
}

TEST_CASE("A player's PDF and SVG number neither the first level nor the count of levels", "[vector][players]") {
    const Scratch scratch;
    const std::string text = scratch.put("map.txt", "gate mold?\n\ncrypt kit");
    const auto words_for = [&](const std::string& revealed, const std::string& booklet, const std::string& level) {
        REQUIRE(exported(scratch, text, "map.pdf", {"view.audience=player", revealed, booklet},
                         {"--level", level, "-o", scratch / "map.svg"})
                    .status == 0);
        return std::array{said_by(scratch, "pdftohtml -i -xml -stdout map.pdf"), content_of(scratch / "map.svg")};
    };
    for (const char* booklet : {"view.booklet=false", "view.booklet=true"}) {
        for (const std::string& words : words_for("view.revealed=", booklet, "1"))
            CHECK_THAT(words, !Contains("Level"));
        for (const std::string& words : words_for("view.revealed=all", booklet, "1"))
            CHECK_THAT(words, !Contains("Level"));
        for (const std::string& words : words_for("view.revealed=all", booklet, "2"))
            CHECK_THAT(words, Contains("Level 2") && !Contains("of 2"));
    }
}

TEST_CASE("A mat for miniatures spends no paper on notes", "[vector]") {
    const Scratch scratch;
    const auto words_with = [&](const std::vector<std::string>& settings) {
        REQUIRE(
            exported(scratch, "short-crawl", "mat.svg", settings, {"--for", "battlemat", "--audience", "gm"}).status ==
            0);
        return content_of(scratch / "mat.svg");
    };
    const std::regex note(R"(>\d+\. )");
    CHECK_FALSE(std::regex_search(words_with({"view.style=plain"}), note));
    CHECK(std::regex_search(words_with({"view.style=plain", "view.notes=true"}), note));
}

TEST_CASE("A large room's number is larger than a cell, so that it can be read in a booklet", "[vector]") {
    const auto size_of_number = [](int side) {
        Dungeon dungeon;
        dungeon.add_level({.width = 12, .height = 12, .rooms = {{.rects = {{1, 1, side, side}}, .label = "hall"}}});
        for (const Mark& mark : draw_level(dungeon, 0, {{"numbers", true}}).marks) {
            if (const auto* text = std::get_if<Text>(&mark); text && text->text == "1") return text->size;
        }
        return 0.0;
    };
    CHECK(size_of_number(8) > 1);
    CHECK(size_of_number(3) == Approx(0.7).margin(0.1));
}

TEST_CASE("A room's number keeps its corner when only part of the room is drawn", "[vector]") {
    Dungeon dungeon;
    dungeon.add_level({.width = 32,
                       .height = 10,
                       .rooms = {{.rects = {{1, 1, 30, 8}}, .label = "hall"}},
                       .features = {{"pillar", 0, {1, 1}}}});
    const auto place_of_number = [&](const VisibleArea& focus) {
        for (const Mark& mark : draw_level(dungeon, 0, {{"numbers", true}}, focus).marks) {
            if (const auto* text = std::get_if<Text>(&mark); text && text->text == "1") return text->at;
        }
        return Vec{};
    };
    CHECK(place_of_number({}).x > 28);
    CHECK(place_of_number({Rect{24, 0, 8, 10}}) == place_of_number({}));
}

TEST_CASE("Paragraphs break between words, and within one only if they must", "[vector]") {
    const double width = text_width("a damp cellar", Typeface::serif) + 0.3;
    CHECK(broken_into_lines("a damp cellar full\nof rats", Typeface::serif, width) ==
          std::vector<std::string>{"a damp cellar", "full of rats"});
    CHECK(broken_into_lines(std::string(40, 'm'), Typeface::serif, width).size() > 4);
    CHECK(broken_into_lines("", Typeface::serif, width).empty());
}

}  // namespace undercroft::test
