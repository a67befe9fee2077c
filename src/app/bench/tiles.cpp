#include "app/bench/bench.hpp"
#include "generate/generate.hpp"
#include "io/export/export.hpp"
#include "io/import/open.hpp"

namespace undercroft::bench {
namespace {

/// Generates it too. The bytes are dropped, so that the disk plays no part.
void write_large_tile_map() {
    const Dungeon dungeon =
        generate(completed({.technique = "classic", .params = {{"width", 2048}, {"height", 2048}}}));
    const ExportPlan plan = plan_export(dungeon, {.paths = {"map.tmx"}});
    for (const ExportBatch& batch : plan.batches) {
        for (const PlannedFile& file : batch.plan.files) file.write({}, [](std::string_view) {});
    }
}

}  // namespace

Benchmarks tile_benchmarks() {
    return {{"tiles: a 2048×2048 classic as a .tmx", "ms", 3000,
             [] { return median_milliseconds(1, [](int) { write_large_tile_map(); }); }},
            {"tiles: memory for that .tmx", "MB", 500, [] { return peak_megabytes(write_large_tile_map); }}};
}

}  // namespace undercroft::bench
