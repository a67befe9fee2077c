#pragma once

#include <functional>
#include <iosfwd>

#include "cli/cli.hpp"
#include "params/recipe.hpp"

namespace undercroft::bench {

enum class TargetBound : uint8_t { at_most, at_least };

/// One figure of docs/performance.md.
struct Benchmark {
    std::string name;
    std::string unit;
    double target = 0;
    /// Empty if it cannot be measured here, as the window cannot without a display.
    std::function<std::optional<double>()> measure;
    TargetBound bound = TargetBound::at_most;
};

using Benchmarks = std::vector<Benchmark>;

void run(const cli::BenchOptions& options, std::ostream& out);

/// The median time of work(0), work(1)… in milliseconds, after one run to warm up.
double median_milliseconds(int runs, const std::function<void(int)>& work);

/// Draws and paints a dungeon's first level at 1200×860, with the camera fitted to this one.
std::function<void(const Dungeon&, const Values& view)> level_painter(const Dungeon& fitted, const Values& view);

/// From a change of recipe to the painted 1200×860 picture of the first level: generating, checking, drawing and
/// painting, with the camera held still. `change` makes each run's recipe differ from the last.
double latency(const Recipe& recipe, const std::function<void(Recipe&, int)>& change);

/// That of a built-in preset, with a new seed each time.
Benchmark preset_latency(std::string_view subject, const char* preset);

/// How far the work raises the process's resident memory at its peak, in MB.
std::optional<double> peak_megabytes(const std::function<void()>& work);

/// Prose in the shape of a long novel. 2,800 paragraphs hold about 215,000 words.
Recipe made_up_novel(int paragraphs);

Benchmarks shorthand_benchmarks();
Benchmarks editor_benchmarks();
Benchmarks mission_benchmarks();
Benchmarks graph_benchmarks();
Benchmarks regions_benchmarks();
Benchmarks place_benchmarks();
Benchmarks classic_benchmarks();
Benchmarks cave_benchmarks();
Benchmarks stocking_benchmarks();
Benchmarks looks_benchmarks();
Benchmarks export_benchmarks();
Benchmarks vector_file_benchmarks();
Benchmarks file_benchmarks();
Benchmarks import_benchmarks();
Benchmarks tile_benchmarks();
Benchmarks library_benchmarks();
Benchmarks lab_benchmarks();
/// What each technique's large map costs beside one a tenth of its size.
Benchmarks growth_benchmarks();
Benchmarks tile_preview_benchmarks();
Benchmarks window_benchmarks();

}  // namespace undercroft::bench
