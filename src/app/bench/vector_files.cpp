#include <ctime>
#include <optional>
#include <string_view>

#include <string>
#include <utility>
#include "app/bench/bench.hpp"
#include "base/error.hpp"
#include "base/stopwatch.hpp"
#include "generate/generate.hpp"
#include "io/export/export.hpp"
#include "io/import/open.hpp"

namespace undercroft::bench {
namespace {

/// Makes every file, and keeps none.
void make_files(const Dungeon& dungeon, const char* name) {
    const ExportPlan plan = plan_export(dungeon, {.paths = {name}});
    for (const PlannedFile& file : plan.batches.front().plan.files) file.write({}, [](std::string_view) {});
}

double battlemat_pdf_seconds() {
    constexpr size_t wanted_rooms = 400;
    Dungeon dungeon;
    size_t rooms = 0;
    for (int paragraphs = 1; rooms < wanted_rooms; ++paragraphs) {
        Recipe recipe = made_up_novel(paragraphs);
        recipe.view["style"] = "battlemat";
        dungeon = generate(recipe);
        rooms = 0;
        for (int level = 0; level < std::ssize(dungeon.levels); ++level) rooms += dungeon.level(level).rooms.size();
    }
    const std::clock_t start = std::clock();
    make_files(dungeon, "map.pdf");
    // Whole paragraphs give a few more rooms than are wanted.
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC * wanted_rooms / static_cast<double>(rooms);
}

Dungeon two_large_levels(int side, bool isometric) {
    Recipe recipe{.technique = "classic", .params = {{"width", side}, {"height", side}, {"levels", 2}}};
    recipe.view = {{"isometric", isometric}};
    return generate(completed(recipe));
}

std::optional<double> seconds_to_refuse() {
    const Dungeon dungeon = two_large_levels(2048, true);
    const Stopwatch stopwatch;
    try {
        plan_export(dungeon, {.paths = {"map.svg"}});
    } catch (const UsageError&) {
        return stopwatch.milliseconds() / 1000;
    }
    return std::nullopt;
}

Benchmark svg_memory(std::string name, int side, bool isometric) {
    return {std::move(name), "MB", 2048,
            [=] { return peak_megabytes([=] { make_files(two_large_levels(side, isometric), "map.svg"); }); }};
}

}  // namespace

Benchmarks vector_file_benchmarks() {
    return {{"vectors: processor, battlemat PDF of 400 rooms", "s", 5, battlemat_pdf_seconds},
            {"vectors: refuse 2 isometric SVGs, 2,048 a side", "s", 1, seconds_to_refuse},
            svg_memory("vectors: memory, 2 isometric SVGs, 1,250 a side", 1250, true),
            svg_memory("vectors: memory, 2 SVGs, 2,048 a side", 2048, false)};
}

}  // namespace undercroft::bench
