#include "io/export/export.hpp"

#include <fmt/core.h>

#include <ctime>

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

/// 200 rooms of shorthand, in the default look and scale.
TimedExport many_rooms_for_tabletop() {
    std::string text;
    for (int i = 0; i < 40; ++i) text += "porch gallery, mill loft. dairy ";
    return {{.technique = "shorthand", .text = SharedText(text)}, ".dd2vtt"};
}

/// On all cores together.
double processor_seconds_of(const TimedExport& timed) {
    const std::clock_t before = std::clock();
    timed.write();
    return static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
}

/// 140 by 100 cells, at 100 pixels a cell.
TimedExport huge_picture(const std::string& style, std::string_view ending) {
    Recipe recipe{.technique = "classic", .params = {{"width", 140}, {"height", 100}}};
    recipe.view = {{"style", style}, {"pixels_per_cell", 100}};
    fit_for_tabletop(recipe.view);
    return {recipe, ending};
}

void add_huge_picture(Benchmarks& benchmarks, const std::string& style, const std::string& ending, double seconds,
                      double megabytes) {
    benchmarks.push_back({fmt::format("export: {} as {}, 14,000 × 10,000 pixels", style, ending), "s", seconds,
                          [=] { return huge_picture(style, ending).seconds(); }});
    benchmarks.push_back({fmt::format("export: memory for that {}, 14,000 wide", ending), "MB", megabytes,
                          [=] { return peak_megabytes([=] { huge_picture(style, ending).write(); }); }});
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
    add_huge_picture(benchmarks, "battlemat", ".jpg", 1.5, 200);
    // stb_image_write holds the picture twice, at three bytes a pixel.
    add_huge_picture(benchmarks, "ink", ".png", 1.3, 840);
    benchmarks.push_back(printing("export: a crypt on one page", "crypt-for-tonight", "one_page", 1));
    benchmarks.push_back(printing("export: the atlas of realm", "realm", "booklet", 3));
    benchmarks.push_back({"export: processor time for a .dd2vtt of 200 rooms", "s", 1.55,
                          [] { return processor_seconds_of(many_rooms_for_tabletop()); }});
    benchmarks.push_back({"export: memory for that .dd2vtt", "MB", 400,
                          [] { return peak_megabytes([] { many_rooms_for_tabletop().write(); }); }});
    return benchmarks;
}

}  // namespace undercroft::bench
