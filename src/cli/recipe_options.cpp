
#include "base/error.hpp"
#include "base/folder_listing.hpp"
#include "base/user_folder.hpp"
#include "base/wording.hpp"
#include "cli/commands.hpp"
#include "generate/memory_warning.hpp"
#include "generate/passes/stocking/choices.hpp"
#include "generate/presets.hpp"
#include "generate/techniques.hpp"
#include "generate/templates/edit_templates.hpp"
#include "io/existing_files.hpp"
#include "io/export/unused_settings.hpp"
#include "io/import/table_file.hpp"
#include "io/import/text_file.hpp"
#include "params/seed.hpp"
#include "render/page/draw.hpp"

namespace undercroft::cli {
namespace {

/// A built-in name comes before a file's, which ./NAME reaches. The presets saved in the window come last.
std::optional<std::filesystem::path> file_named(const std::string& what) {
    if (built_in(what)) return std::nullopt;
    std::error_code absent;
    if (std::filesystem::exists(what, absent)) return what;
    const std::filesystem::path own = presets_in(user_folder()) / (what + ".json");
    if (std::filesystem::path(what).has_parent_path()) return what;
    if (std::filesystem::exists(own, absent)) return own;
    if (what.find('.') != std::string::npos) return what;
    std::vector<std::string> known = built_in_names();
    for (const std::filesystem::path& file : files_in(presets_in(user_folder()), ".json"))
        known.push_back(file.stem().string());
    throw UsageError("'{}' is not a technique, a preset or a file. {}", shortened(what), suggestion(what, known));
}

void apply_setting(Recipe& recipe, const std::string& setting) {
    const size_t equals = setting.find('=');
    if (equals == std::string::npos)
        throw UsageError("--set {0} has no value. Write --set {0}=VALUE.", shortened(setting));
    const std::string name = setting.substr(0, equals);
    std::vector<std::string> known;
    for (const bool view : {false, true}) {
        for (Param param : view ? view_params() : technique_named(recipe.technique).params) {
            const std::string key = param.name;
            if (view) param.name = "view." + key;
            if (param.name == name) {
                (view ? recipe.view : recipe.params)[key] = accept(param, setting.substr(equals + 1));
                return;
            }
            known.push_back(param.name);
        }
    }
    auto nearest = nearest_name(name, known);
    if (!nearest) nearest = nearest_name("view." + name, known);
    throw UsageError("{} has no parameter '{}'. {}'undercroft params {}' lists them all.", recipe.technique,
                     shortened(name), nearest ? fmt::format("Did you mean '{}'? ", *nearest) : "", recipe.technique);
}

void add_table_file(ResolvedRecipe& resolved, const std::string& file, UseTableFile use) {
    use_table_file(resolved.opened.recipe, read_file(file, largest_table_file), file, use, resolved.opened.warnings);
    resolved.inputs.push_back({file, FileKind::text});
}

void add_templates(ResolvedRecipe& resolved, const std::string& source) {
    const std::optional<std::filesystem::path> file = file_named(source);
    copy_templates_from(source, file ? open_file(*file).recipe : *built_in(source), resolved.opened.recipe);
    // Like a text, it holds what no output of this run does.
    if (file) resolved.inputs.push_back({*file, FileKind::text});
}

}  // namespace

ResolvedRecipe resolve(const RecipeOptions& source, const Values& view) {
    const Encoding encoding = source.encoding ? encoding_named(*source.encoding) : Encoding();
    const std::optional<std::filesystem::path> file = file_named(source.what);
    ResolvedRecipe resolved{file ? open_file(*file, source.text_file ? Encoding() : encoding)
                                 : OpenedFile{.recipe = completed(*built_in(source.what))}};
    OpenedFile& opened = resolved.opened;
    Recipe& recipe = opened.recipe;
    if (file) resolved.inputs.push_back({*file, opened.kind});
    if (const ExportPreset* use = export_preset_matching(recipe.view)) resolved.saved_for = use->made_for;
    if (source.encoding && !source.text_file && (!file || opened.kind == FileKind::picture))
        opened.warnings.emplace_back("--encoding has no effect here: it needs a text or a JSON file to read.");

    if (source.seed) {
        const std::optional<uint32_t> seed = seed_of(*source.seed);
        if (!seed)
            throw UsageError("--seed takes a word, or a whole number from 0 to {}, not '{}'.", UINT32_MAX,
                             shortened(*source.seed));
        recipe.seed = *seed;
    }
    for (const auto& [name, value] : view) recipe.view[name] = value;
    // A dpi from the file or the use would overrule a size that was asked for by name.
    if (source.sets("view.pixels_per_cell")) recipe.view["dpi"] = 0;
    if (source.theme_file) add_table_file(resolved, *source.theme_file, stocking::use_theme_file);
    if (source.rules_file) add_table_file(resolved, *source.rules_file, stocking::use_rules_file);
    for (const std::string& setting : source.settings) apply_setting(recipe, setting);
    if (source.text_file) {
        if (!recipe.text)
            throw UsageError("{} reads no text. Leave out --text, or generate shorthand.", recipe.technique);
        recipe.text = read_text(*source.text_file, encoding, opened.warnings);
        resolved.inputs.push_back({*source.text_file, FileKind::text});
    }
    for (const std::string& templates : source.template_sources) add_templates(resolved, templates);
    if (!source.template_sources.empty() && !offers(recipe, Capability::templates))
        opened.warnings.push_back(fmt::format("--templates has no effect on this map: it needs the technique {}.",
                                              listed(techniques_offering(Capability::templates))));
    if (opened.dungeon && !same_map(recipe, opened.dungeon->recipe)) {
        resolved.inputs.front().unused_map = std::exchange(opened.dungeon, nullptr);
        if (auto warning = revision_warning(recipe)) opened.warnings.push_back(std::move(*warning));
    }
    if (auto warning = memory_warning(recipe); warning && !opened.dungeon)
        opened.warnings.push_back(std::move(*warning));
    return resolved;
}

bool RecipeOptions::sets(std::string_view name) const {
    return std::ranges::any_of(settings,
                               [&](std::string_view setting) { return setting.substr(0, setting.find('=')) == name; });
}

void require_inputs_kept(const std::vector<InputFile>& inputs, const std::filesystem::path& output,
                         ReopenableContent held) {
    for (const InputFile& input : inputs) {
        if (would_lose(input.path, input.kind, output, held)) refuse_to_replace(output);
    }
}

void refuse_to_replace(const std::filesystem::path& input) {
    throw UsageError(
        "{} is the input, and would be replaced by less than it holds. Write to another name, or add --force.",
        input.string());
}

std::vector<std::string> warnings_on_settings(const RecipeOptions& source, const Recipe& recipe,
                                              const ExportPlan& plan) {
    std::vector<std::string> warnings;
    for (const Param& param : technique_named(recipe.technique).params) {
        if (source.sets(param.name) && recipe.params.at(param.name) != param.initial)
            warnings.push_back(why_unused(param, recipe));
    }
    for (const Param& param : view_params()) {
        if (source.sets("view." + param.name) && recipe.view.at(param.name) != param.initial)
            warnings.push_back(why_view_is_unused(param, recipe, plan));
    }
    for (const GenerationPass& pass : passes()) {
        for (const TableDescription* table : pass.table_descriptions) {
            const Need need = recipe.tables.contains(table->name) ? pass.needs(recipe) : Need();
            if (need)
                warnings.push_back(
                    fmt::format("tables.{} has no effect on this map: it needs {}.", table->name, *need));
        }
    }
    std::erase(warnings, "");
    return warnings;
}

}  // namespace undercroft::cli
