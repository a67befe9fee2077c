#include "cli/lab_commands.hpp"

#include <ostream>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/techniques.hpp"

namespace undercroft::cli {
namespace {

constexpr int most_jobs = 1024;

lab::Samples parse_seeds(std::string_view text) {
    const size_t dots = text.find("..");
    const auto seed = [](std::string_view number) {
        return static_cast<uint32_t>(whole_number("--seeds, written FROM..TO,", number, 0, UINT32_MAX));
    };
    const lab::Samples seeds{seed(text.substr(0, dots)),
                             seed(dots == std::string_view::npos ? text : text.substr(dots + 2))};
    if (seeds.seed_count() < 1)
        throw UsageError("--seeds {} runs backwards. Write --seeds {}..{}.", text, seeds.last_seed, seeds.first_seed);
    return seeds;
}

}  // namespace

lab::Sweep sweep_for(const LabOptions& options, uint32_t usual_seeds, const Console& console) {
    const Opened opened = resolve(options.subject);
    print_warnings(opened.warnings, console);
    lab::Sweep sweep{.recipe = opened.recipe};
    sweep.samples = options.seeds ? parse_seeds(*options.seeds) : lab::samples_of(sweep.recipe, usual_seeds);
    sweep.samples.by_level = options.by_level;
    if (options.jobs) sweep.jobs = static_cast<int>(whole_number("--jobs", *options.jobs, 1, most_jobs));
    return sweep;
}

lab::Conditions conditions_in(const std::vector<std::string>& texts, const std::vector<lab::Metric>& known) {
    lab::Conditions all;
    for (const std::string& text : texts) {
        const lab::Conditions some = lab::parse_conditions(text, known);
        if (some.empty()) throw UsageError("'{}' names no metric. 'undercroft metrics' lists them.", shortened(text));
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

void metrics_command(const Console& console) {
    for (size_t i = 0; i < lab::metric_count; ++i) {
        const auto metric = static_cast<lab::Metric>(i);
        std::vector<std::string> owners;
        for (const std::string& technique : technique_names()) {
            if (std::ranges::count(lab::metrics_of({.technique = technique}), metric) > 0) owners.push_back(technique);
        }
        console.out << fmt::format("{:<16}{}{}\n", name_of(metric), lab::help_of(metric),
                                   owners.size() < techniques().size() ? " For " + listed(owners, "and") + "." : "");
    }
}

}  // namespace undercroft::cli
