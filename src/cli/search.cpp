#include "lab/search.hpp"

#include <ostream>

#include "base/error.hpp"
#include "cli/lab_commands.hpp"

namespace undercroft::cli {
namespace {

/// "seed 12: loops 3, rooms 24"
std::string match_line(const lab::SampleResult& result, const lab::Conditions& conditions, const Recipe& recipe) {
    std::string line = to_text(result.sample);
    if (result.sample.level && !lab::ranges_over_levels(recipe))
        line = fmt::format("seed {}, {}", result.sample.seed, line);
    for (auto condition = conditions.begin(); condition != conditions.end(); ++condition) {
        if (std::ranges::find(conditions, condition->metric, &lab::Condition::metric) != condition) continue;
        line += fmt::format("{} {} {}", condition == conditions.begin() ? ":" : ",", name_of(condition->metric),
                            (*result.measures)[condition->metric]);
    }
    return line + '\n';
}

}  // namespace

ExitStatus search_command(const SearchOptions& options, const Console& console) {
    lab::Sweep sweep = sweep_for(options, 10'000, console);
    warn_of_unused_parameters(options.source, sweep, console);
    sweep.samples.by_level |= lab::ranges_over_levels(sweep.recipe);
    const int64_t wanted = whole_number("--count", options.count, 1, UINT32_MAX);
    // Unquoted words are one sentence.
    std::string sentence;
    for (const std::string& word : options.conditions) sentence += (sentence.empty() ? "" : " ") + word;
    const lab::Conditions conditions = conditions_in({sentence}, lab::metrics_of(sweep.recipe));
    console.errors << "Looking for " << to_text(conditions) << ".\n";

    lab::SeedSearch search(conditions);
    ProgressLine progress(console);
    lab::run_sweep(sweep, {}, [&](const lab::SampleResult& result) {
        if (search.consider(result)) {
            progress.wipe();
            console.out << match_line(result, conditions, sweep.recipe) << std::flush;
        }
        if (progress.due())
            progress.show_count(int64_t{result.sample.seed} - sweep.samples.first_seed + 1, sweep.dungeon_count());
        return search.found() < wanted;
    });
    progress.wipe();
    console.errors << search.outcome() << '\n';
    return search.found() > 0 ? ExitStatus::done : ExitStatus::failed;
}

}  // namespace undercroft::cli
