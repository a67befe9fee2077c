#include "io/export/export.hpp"

#include <fmt/core.h>

#include "app/bench/bench.hpp"
#include "base/platform/system.hpp"
#include "generate/generate.hpp"
#include "io/import/open.hpp"

namespace undercroft::bench {
namespace {

/// A stocked level of 70 cells a side at 100 pixels a cell, from its dungeon to a file on disk.
class LargeExport {
public:
    explicit LargeExport(const std::string& style) {
        Recipe recipe{.technique = "classic", .params = {{"width", 70}, {"height", 70}}};
        recipe.view = {{"style", style}, {"pixels_per_cell", 100}};
        fit_for_tabletop(recipe.view);
        dungeon_ = generate(completed(recipe));
    }
    ~LargeExport() {
        std::error_code absent;
        std::filesystem::remove(file_, absent);
    }

    void write() const { run_export(plan_export(dungeon_, {.paths = {file_}})); }

private:
    Dungeon dungeon_;
    std::filesystem::path file_ =
        std::filesystem::temp_directory_path() / fmt::format("undercroft-bench-{}.png", process_number());
};

}  // namespace

Benchmarks export_benchmarks() {
    Benchmarks benchmarks;
    for (const std::string style : {"ink", "battlemat"}) {
        const auto seconds = [style] {
            const LargeExport picture(style);
            return median_milliseconds(3, [&](int) { picture.write(); }) / 1000;
        };
        const auto memory = [style] { return peak_megabytes([style] { LargeExport(style).write(); }); };
        benchmarks.push_back(
            {fmt::format("export: {}, 7,000 pixels square", style), "s", style == "ink" ? 1.5 : 4, seconds});
        benchmarks.push_back({fmt::format("export: memory for that {} picture", style), "MB", 600, memory});
    }
    return benchmarks;
}

}  // namespace undercroft::bench
