#pragma once

#include "cli/commands.hpp"
#include "cli/progress_line.hpp"
#include "lab/conditions.hpp"
#include "lab/sweep.hpp"

namespace undercroft::cli {

/// What sweep, search and tune have in common, as typed.
struct LabOptions {
    RecipeOptions source;
    std::optional<std::string> seeds;
    std::optional<std::string> jobs;
    bool by_level = false;
    bool force = false;
};

struct SweepOptions : LabOptions {
    std::vector<std::string> variations;
    std::vector<std::string> conditions;
    std::string output = "-";
    bool no_header = false;
};

struct SearchOptions : LabOptions {
    std::vector<std::string> conditions;
    std::string count = "5";
};

struct TuneOptions : LabOptions {
    std::vector<std::string> targets;
    std::vector<std::string> movable;
    std::optional<std::string> output;
};

ExitStatus sweep_command(const SweepOptions& options, const Console& console);
ExitStatus search_command(const SearchOptions& options, const Console& console);
ExitStatus tune_command(const TuneOptions& options, const Console& console);
ExitStatus metrics_command(NoOptions, const Console& console);

/// The file that a command will write, and how much of a dungeon that holds.
struct LabOutput {
    std::filesystem::path path;
    ReopenableContent held = ReopenableContent::nothing;
};

/// The options as a sweep with no variations. Without --seeds it takes this many, or a text's own seed.
lab::Sweep sweep_for(const LabOptions& options, uint32_t usual_seeds, const Console& console,
                     const LabOutput& output = {});
/// Of each that is set or varied, and that has no effect under any one value that is tried.
void warn_of_unused_parameters(const RecipeOptions& source, const lab::Sweep& sweep, const Console& console);

/// What --vary takes: NAME=FROM:TO:STEP, or NAME=A,B,C.
lab::Variation parse_variation(const Recipe& recipe, const std::string& text);

/// Those of every text. A text that holds none is refused.
lab::Conditions conditions_in(const std::vector<std::string>& texts, const std::vector<lab::Metric>& known,
                              lab::Measured measured = lab::Measured::dungeon);

}  // namespace undercroft::cli
