#include "io/export/export.hpp"

#include <fmt/core.h>

#include "app/bench/bench.hpp"
#include "base/platform/system.hpp"
#include "generate/common/preset_file.hpp"
#include "generate/generate.hpp"
#include "io/import/open.hpp"

namespace undercroft::bench {
namespace {

/// From a dungeon to a file on disk, which is then removed.
class TimedExport {
public:
    TimedExport(const Recipe& recipe, std::string_view ending)
        : dungeon_(generate(completed(recipe))),
          file_(std::filesystem::temp_directory_path() /
                fmt::format("undercroft-bench-{}{}", process_number(), ending)) {}
    ~TimedExport() {
        std::error_code absent;
        std::filesystem::remove(file_, absent);
    }

    void write() const { run_export(plan_export(dungeon_, {.paths = {file_}})); }
    double seconds() const {
        return median_milliseconds(3, [this](int) { write(); }) / 1000;
    }

private:
    Dungeon dungeon_;
    std::filesystem::path file_;
};

/// A stocked level of 70 cells a side, at 100 pixels a cell.
TimedExport large_picture(const std::string& style) {
    Recipe recipe{.technique = "classic", .params = {{"width", 70}, {"height", 70}}};
    recipe.view = {{"style", style}, {"pixels_per_cell", 100}};
    fit_for_tabletop(recipe.view);
    return {recipe, ".png"};
}

/// `layout` is the view parameter that asks for it.
Benchmark printing(std::string name, const char* preset, const char* layout, double target) {
    return {std::move(name), "s", target, [=] {
                Recipe recipe = built_in_preset(preset);
                recipe.view[layout] = true;
                return TimedExport(recipe, ".pdf").seconds();
            }};
}

}  // namespace

Benchmarks export_benchmarks() {
    Benchmarks benchmarks;
    for (const std::string style : {"ink", "battlemat"}) {
        const auto seconds = [style] { return large_picture(style).seconds(); };
        const auto memory = [style] { return peak_megabytes([style] { large_picture(style).write(); }); };
        benchmarks.push_back(
            {fmt::format("export: {}, 7,000 pixels square", style), "s", style == "ink" ? 1.5 : 4, seconds});
        benchmarks.push_back({fmt::format("export: memory for that {} picture", style), "MB", 600, memory});
    }
    benchmarks.push_back(printing("export: a crypt on one page", "crypt-for-tonight", "one_page", 1));
    benchmarks.push_back(printing("export: the atlas of realm", "realm", "booklet", 3));
    return benchmarks;
}

}  // namespace undercroft::bench
