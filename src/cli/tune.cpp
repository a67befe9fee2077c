#include "lab/tune.hpp"

#include <ostream>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/wording.hpp"
#include "cli/lab_commands.hpp"
#include "generate/techniques.hpp"
#include "render/page/tile_settings.hpp"

namespace undercroft::cli {

ExitStatus tune_command(const TuneOptions& options, const Console& console) {
    const lab::Sweep start = sweep_for(options, 1, console, {options.output.value_or(""), ReopenableContent::recipe});
    const lab::TuningRequest tuning{
        .recipe = start.recipe,
        .targets =
            lab::targets_from(conditions_in(options.targets, lab::metrics_of(start.recipe), lab::Measured::mean)),
        .movable = options.movable.empty() ? lab::usually_moved(start.recipe) : options.movable,
        .by_level = options.by_level,
        .jobs = start.jobs};
    if (options.output && ending_of(*options.output) != ".json")
        throw UsageError("tune writes a preset, so '{}' must end in .json.", shortened(*options.output));
    if (options.output) require_writable(*options.output);

    ProgressLine progress(console);
    lab::TuningResult tuned = lab::tune(tuning, {}, [&](const lab::TuningResult& so_far) {
        std::string line = counted(so_far.tried, "dungeon") + " tried";
        for (size_t i = 0; i < so_far.means.size(); ++i)
            line += fmt::format(", {} {:.1f}", name_of(tuning.targets[i].metric), so_far.means[i]);
        progress.show(line);
    });
    progress.wipe();

    const Technique& technique = technique_named(tuning.recipe.technique);
    for (const Param& param : technique.params) {
        const Value& before = tuning.recipe.params.at(param.name);
        const Value& after = tuned.recipe.params.at(param.name);
        if (before != after)
            console.out << fmt::format("{}={} (was {})\n", param.name, to_text(after), to_text(before));
    }
    (tuned.reached ? console.out : console.errors) << tuned.verdict << '\n';
    if (options.output) {
        tuned.recipe.name = std::filesystem::path(*options.output).stem().string();
        tuned.recipe.description = tuned.verdict;
        tuned.recipe.revision = technique.revision;
        name_tileset_for(*options.output, tuned.recipe.view);
        write_file(*options.output, write_recipe(tuned.recipe));
        console.out << (tuned.reached ? "Wrote " : "Wrote the nearest settings to ") << *options.output << '\n';
    } else {
        console.out << "Nothing was written. Add -o preset.json to keep it.\n";
    }
    return tuned.reached ? ExitStatus::done : ExitStatus::failed;
}

}  // namespace undercroft::cli
