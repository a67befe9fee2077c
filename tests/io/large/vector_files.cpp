#include <algorithm>
#include <string>
#include <string_view>

#include "generate/generate.hpp"
#include "io/export/export.hpp"
#include "io/export/format/drawing_size.hpp"
#include "io/import/open.hpp"
#include "render/page/draw.hpp"
#include "support/test.hpp"

namespace undercroft::test {
namespace {

Dungeon square_map(const char* technique, int side, const Values& view) {
    Recipe recipe{.technique = technique, .params = {{"width", side}, {"height", side}, {"stock", false}}};
    recipe.view = view;
    return generate(completed(recipe));
}

}  // namespace

TEST_CASE("The size of a drawing is known from parts of it", "[large]") {
    const bool isometric = GENERATE(false, true);
    const Dungeon dungeon = square_map(isometric ? "cave" : "classic", 400, {{"isometric", isometric}});
    const ExportPlan plan = plan_export(dungeon, {.paths = {"map.svg"}});
    const double share = estimated_drawing_bytes(*plan.batches.at(0).request, 0, 100) /
                         bytes_in(draw_level(dungeon, 0, dungeon.recipe.view));
    CHECK(share > 0.85);
    CHECK(share < 1.2);
}

TEST_CASE("A vector file too large to draw is refused when it is planned, with a fix that works", "[large]") {
    Dungeon dungeon = square_map("classic", 2048, {{"isometric", true}});
    const auto plan = [&](const char* name) { return plan_export(dungeon, {.paths = {name}}); };
    CHECK_THROWS_WITH(plan("map.svg"), Contains("too many lines for map.svg") && Contains("view.isometric=false"));
    CHECK_THROWS_WITH(plan("map.pdf"), Contains("more than 500 pages"));
    // A picture has so few pixels to a cell that its walls are laid flat.
    CHECK(bytes_in(draw_level(dungeon, 0, dungeon.recipe.view, {.pixels_per_cell = 4})) < 500e6);
    dungeon.recipe.view["cells_per_inch"] = 20.0;
    CHECK_THROWS_WITH(plan("map.pdf"), Contains("too many lines for map.pdf"));
    dungeon.recipe.view["isometric"] = false;
    CHECK(plan("map.svg").files().size() == 1);
}

TEST_CASE("A vector file is handed on in pieces, and never held whole", "[large]") {
    const ExportPlan plan = plan_export(square_map("classic", 200, {}), {.paths = {GENERATE("map.svg", "map.pdf")}});
    size_t whole = 0;
    size_t largest = 0;
    plan.batches.at(0).plan.files.at(0).write({}, [&](std::string_view piece) {
        whole += piece.size();
        largest = std::max(largest, piece.size());
    });
    CHECK(largest < whole * 2 / 3);
}

}  // namespace undercroft::test
