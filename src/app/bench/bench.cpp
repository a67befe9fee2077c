#include "app/bench/bench.hpp"

#include <nlohmann/json.hpp>

#include <ostream>

#include "base/error.hpp"

namespace undercroft::bench {
namespace {

Figures chosen_figures(const std::string& word) {
    Figures chosen;
    for (const Figures& some : {shorthand_figures(), editor_figures(), mission_figures(), regions_figures(),
                                classic_figures(), stocking_figures(), looks_figures(), export_figures(),
                                file_figures(), lab_figures(), growth_figures(), window_figures()}) {
        std::ranges::copy_if(some, std::back_inserter(chosen),
                             [&](const Figure& figure) { return figure.name.find(word) != std::string::npos; });
    }
    if (chosen.empty()) throw UsageError("No figure's name holds '{}'. Run 'undercroft bench' to see them all.", word);
    return chosen;
}

}  // namespace

void run(const cli::BenchOptions& options, std::ostream& out) {
    Json list = Json::array();
    for (const Figure& figure : chosen_figures(options.only)) {
        const std::optional<double> value = figure.measure();
        const bool met = value && (figure.bound == Bound::at_most ? *value <= figure.target : *value >= figure.target);
        list.push_back({{"name", figure.name},
                        {"unit", figure.unit},
                        {"value", value ? Json(std::round(*value * 1000) / 1000) : Json()},
                        {"target", figure.target},
                        {"met", value ? Json(met) : Json()}});
        if (options.json) continue;
        out << fmt::format("{:<52}{:>10} {:<3} target {:>5} {:<3} {}\n", figure.name,
                           value ? fmt::format("{:.2f}", *value) : "-", figure.unit, figure.target, figure.unit,
                           !value ? "cannot be measured here"
                           : met  ? "met"
                                  : "MISSED")
            << std::flush;
    }
    if (options.json) out << pretty(list);
}

}  // namespace undercroft::bench
