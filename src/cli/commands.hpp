#pragma once

#include "cli/cli.hpp"
#include "io/export/export.hpp"
#include "io/import/open.hpp"

namespace undercroft::cli {

/// What to generate, as typed.
struct RecipeOptions {
    std::string what;
    std::optional<std::string> seed;
    std::vector<std::string> settings;
    std::optional<std::string> text_file;
    std::optional<std::string> encoding;
    std::vector<std::string> template_sources;
    std::optional<std::string> theme_file;
    std::optional<std::string> rules_file;

    bool sets(std::string_view name) const;
};

struct InputFile {
    std::filesystem::path path;
    FileKind kind = FileKind::text;
    /// The map that it holds, if the options ask for another.
    std::shared_ptr<const Dungeon> unused_map;
};

/// The input with its options applied. It keeps a saved map only if they leave that map as it is.
struct ResolvedRecipe {
    OpenedFile opened;
    /// The file that WHAT names comes first.
    std::vector<InputFile> inputs;
    /// What the view was saved for, before any option changed it.
    MapPurpose saved_for = MapPurpose::reading;
};

/// `view` is laid over the recipe's before the input's own settings are.
ResolvedRecipe resolve(const RecipeOptions& source, const Values& view = {});

/// Refuses to write a file that holds this much over an input that holds more.
void require_inputs_kept(const std::vector<InputFile>& inputs, const std::filesystem::path& output,
                         ReopenableContent held);
[[noreturn]] void refuse_to_replace(const std::filesystem::path& input);

/// A warning for each --set, other than to the default, and each table, that has no effect on the map or the plan.
std::vector<std::string> warnings_on_settings(const RecipeOptions& source, const Recipe& recipe,
                                              const ExportPlan& plan);

struct GenerateOptions {
    RecipeOptions source;
    std::optional<std::string> levels;
    std::optional<std::string> place;
    std::optional<std::string> export_preset;
    std::optional<std::string> audiences;
    std::vector<std::string> outputs;
    bool force = false;
};

struct ParamsOptions {
    std::string technique;
    bool json = false;
    bool markdown = false;
};

struct CheckOptions {
    std::vector<std::string> files;
};

struct NoOptions {};

ExitStatus generate_command(const GenerateOptions& options, const Console& console);
ExitStatus params_command(const ParamsOptions& options, const Console& console);
ExitStatus presets_command(NoOptions, const Console& console);
ExitStatus check_command(const CheckOptions& options, const std::optional<std::string>& encoding,
                         const Console& console);
/// Every parameter of every technique, as the manual's page.
void print_reference(const Console& console);
/// "2 levels, 40 rooms", or for a world "8 places, 12 levels, 310 rooms".
std::string describe_world(const Dungeon& world);

void print_warnings(const std::vector<std::string>& warnings, const Console& console);
/// Throws an Error if anything written to standard output has been lost.
void flush_output(const Console& console);

/// A whole number within a range, or a UsageError that names the option.
int64_t whole_number(std::string_view option, std::string_view text, int64_t min, int64_t max);
/// Both ends of FROM..TO, or of one number alone. `form` names the option in a complaint about either number.
std::pair<int64_t, int64_t> whole_range(std::string_view option, std::string_view form, std::string_view text,
                                        int64_t min, int64_t max);

}  // namespace undercroft::cli
