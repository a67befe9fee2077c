#include <fmt/format.h>

#include <regex>

#include "generate/generate.hpp"
#include "io/export/export.hpp"
#include "io/export/pdf/one_page.hpp"
#include "io/export/pdf/pdf_file.hpp"
#include "io/export/pdf/text_flow.hpp"
#include "io/export/room_key/room_key.hpp"
#include "io/import/open.hpp"
#include "render/page/draw.hpp"
#include "support/test.hpp"

namespace undercroft::test::one_page {
namespace {

Dungeon crypt(uint32_t seed, int rooms, const std::string& paper) {
    Dungeon dungeon =
        generate(completed({.technique = "mission",
                            .seed = seed,
                            .params = {{"critical_rooms", rooms * 2 / 5}, {"max_rooms", rooms}, {"stock", true}}}));
    dungeon.recipe.view = {{"one_page", true}, {"paper", paper}};
    return dungeon;
}

std::string squeezed(std::string text) {
    std::erase(text, ' ');
    return text;
}

/// Holds a sheet to its promises, and gives its sides.
std::vector<PdfPage> checked_sheet(const Dungeon& dungeon) {
    const ExportPlan plan = plan_export(dungeon, {.paths = {"sheet.pdf"}});
    const FormatRequest& request = *plan.batches.front().request;
    FormatPlan remarks;
    std::vector<PdfPage> sides = one_page_sheets_of(request, remarks);
    const InkedCells inked(draw_level(request.dungeon, 0, request.dungeon.recipe.view), dungeon.level(0));
    const KeyFrontMatter front = front_matter_of(dungeon);
    std::string body;
    for (const PdfPage& side : sides) {
        std::string foot;
        const std::string foot_start = fmt::format("Side {} of", &side - sides.data() + 1);
        for (const Mark& mark : side.marks.marks) {
            const Text* text = std::get_if<Text>(&mark);
            if (!text || text->text.ends_with(", continued")) continue;
            CAPTURE(text->text);
            const BoundingBox box = box_of(*text).grown(-text->size / 8);
            REQUIRE(text->size >= 7.5);
            REQUIRE((box.low.x >= 18 && box.low.y >= 18 && box.high.x <= side.size.x - 18 &&
                     box.high.y <= side.size.y - 18));
            if (const auto& map = side.placement) {
                const double cells = 1 / map->points_per_cell;
                REQUIRE_FALSE(inked.any_in(
                    BoundingBox{(box.low - map->origin) * cells, (box.high - map->origin) * cells}.cells()));
            }
            // The foot comes last, and would part an entry that runs overleaf.
            (foot.empty() && !(text->face == Typeface::sans && text->text.starts_with(foot_start)) ? body : foot) +=
                squeezed(text->text);
        }
        CHECK_THAT(sides.size() > 1 ? foot : body, Contains(squeezed(front.credit)));
    }
    const auto is_there = [&](const std::string& words) {
        CAPTURE(words);
        CHECK(body.find(squeezed(words)) != std::string::npos);
    };
    is_there(front.story);
    for (const std::string& wanderer : front.wanderers) is_there(wanderer);
    for (const RoomKeyEntry& entry : key_to(dungeon, 0).rooms) {
        is_there(std::to_string(entry.number) + entry.title);
        for (const RoomKeyLine& line : entry.contents) {
            if (line.priority == KeyPriority::essential) is_there(line.heading + line.text);
        }
    }
    return sides;
}

}  // namespace

TEST_CASE("one page: a crypt of 15 rooms fits one side, whole and legible", "[one_page]") {
    const uint32_t seed = GENERATE(range(1U, 7U));
    CAPTURE(seed);
    const std::vector<PdfPage> sides = checked_sheet(crypt(seed, 15, seed % 2 == 0 ? "a4" : "letter"));
    REQUIRE(sides.size() == 1);
    CHECK(sides.front().placement->points_per_cell >= 4.5);
}

TEST_CASE("one page: a level that cannot fit takes more sides, and says so", "[one_page]") {
    Dungeon dungeon = crypt(3, 100, "letter");
    const size_t sides = checked_sheet(dungeon).size();
    REQUIRE(sides > 1);
    CHECK_THAT(plan_export(dungeon, {.paths = {"sheet.pdf"}}).remarks().front(),
               Contains(fmt::format("does not fit on one side, and takes {}.", sides)));
    dungeon.recipe.view["paper"] = std::string("a3");
    CHECK(checked_sheet(dungeon).size() < sides);
}

TEST_CASE("one page: a description of any length or script is printed to its end", "[one_page]") {
    std::string words;
    for (int count = 0; count < 300; ++count) words += "Ωμέγα";
    const TextFlow flow({{.runs = {{words + " end\nof\tit"}}}});
    PdfPage page;
    CHECK(flow.set_across({{}, {150, 0}}, 9, &page) > 200);
    std::string printed;
    for (const Mark& mark : page.marks.marks) {
        CHECK(box_of(std::get<Text>(mark)).high.x < 153);
        printed += squeezed(std::get<Text>(mark).text);
    }
    CHECK(printed == words + "endofit");
}

TEST_CASE("one page: from the command line, in metres on A3, and only a map for players", "[one_page]") {
    const Scratch folder;
    const Outcome outcome =
        run_cli({"generate", "short-crawl", "--for", "one-page", "--set", "stock=true", "--set", "view.paper=a3",
                 "--set", "view.units=metres", "--audience", "both", "-o", folder / "sheet.pdf"});
    CHECK(outcome.errors.empty());
    CHECK_THAT(outcome.out, Contains("sheet.pdf (1 page, "));
    CHECK_THAT(output_of_script(folder, "pdfinfo sheet.pdf"), Contains("(A3)"));
    CHECK_THAT(output_of_script(folder, "pdftotext -raw sheet.pdf -"),
               Contains("One square is 1.5 metres") && Contains("Wandering"));
    CHECK_THAT(output_of_script(folder, "pdftotext sheet-player.pdf -"),
               !Contains("Wandering") && !Contains("Monster"));
    CHECK_THAT(run_cli({"generate", "short-crawl", "--for", "one-page", "-o", folder / "map.svg"}).errors,
               Contains("needs a .pdf"));
}

TEST_CASE("one page: a dungeon that was saved in the players' view still gets its key", "[one_page]") {
    const Scratch folder;
    folder.put("saved.json", R"({"technique": "mission", "view": {"audience": "player"}})");
    run_cli({"generate", folder / "saved.json", "--for", "one-page", "-o", folder / "sheet.pdf"});
    CHECK_THAT(output_of_script(folder, "pdftotext -raw sheet.pdf -"), Contains("Wandering"));
    const Outcome theirs = run_cli(
        {"generate", folder / "saved.json", "--for", "one-page", "--audience", "player", "-o", folder / "theirs.pdf"});
    CHECK_THAT(theirs.out, Contains("has only the map"));
}

TEST_CASE("one page: the booklet of 15 rooms takes three pages at most", "[one_page]") {
    Dungeon dungeon = crypt(GENERATE(1U, 2U), 15, "a4");
    dungeon.recipe.view = {{"booklet", true}};
    CHECK(plan_export(dungeon, {.paths = {"book.pdf"}}).batches.front().plan.files.front().size.pages <= 3);
}

}  // namespace undercroft::test::one_page
