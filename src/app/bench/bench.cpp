#include "app/bench/bench.hpp"

#include <nlohmann/json.hpp>

#include <ostream>

#include "base/error.hpp"

namespace undercroft::bench {
namespace {

Benchmarks chosen_benchmarks(const std::string& word) {
    Benchmarks chosen;
    for (const Benchmarks& some :
         {shorthand_benchmarks(), editor_benchmarks(), mission_benchmarks(),      graph_benchmarks(),
          regions_benchmarks(),   place_benchmarks(),  classic_benchmarks(),      cave_benchmarks(),
          stocking_benchmarks(),  looks_benchmarks(),  export_benchmarks(),       vector_file_benchmarks(),
          file_benchmarks(),      import_benchmarks(), tile_benchmarks(),         library_benchmarks(),
          lab_benchmarks(),       growth_benchmarks(), tile_preview_benchmarks(), window_benchmarks()}) {
        std::ranges::copy_if(some, std::back_inserter(chosen), [&](const Benchmark& benchmark) {
            return benchmark.name.find(word) != std::string::npos;
        });
    }
    if (chosen.empty()) throw UsageError("No figure's name holds '{}'. Run 'undercroft bench' to see them all.", word);
    return chosen;
}

}  // namespace

void run(const cli::BenchOptions& options, std::ostream& out) {
    Json list = Json::array();
    for (const Benchmark& benchmark : chosen_benchmarks(options.only)) {
        const std::optional<double> value = benchmark.measure();
        const bool met = value && (benchmark.bound == TargetBound::at_most ? *value <= benchmark.target
                                                                           : *value >= benchmark.target);
        list.push_back({{"name", benchmark.name},
                        {"unit", benchmark.unit},
                        {"value", value ? Json(std::round(*value * 1000) / 1000) : Json()},
                        {"target", benchmark.target},
                        {"met", value ? Json(met) : Json()}});
        if (options.json) continue;
        out << fmt::format("{:<52}{:>10} {:<3} target {:>5} {:<3} {}\n", benchmark.name,
                           value ? fmt::format("{:.2f}", *value) : "-", benchmark.unit, benchmark.target,
                           benchmark.unit,
                           !value ? "cannot be measured here"
                           : met  ? "met"
                                  : "MISSED")
            << std::flush;
    }
    if (options.json) out << pretty(list);
}

}  // namespace undercroft::bench
