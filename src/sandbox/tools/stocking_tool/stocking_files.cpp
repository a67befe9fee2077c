#include "sandbox/tools/stocking_tool/stocking_files.hpp"

#include <nlohmann/json.hpp>

#include "base/embedded.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "generate/passes/stocking/choices.hpp"
#include "generate/passes/stocking/settings.hpp"
#include "io/export/export.hpp"
#include "io/import/table_file.hpp"
#include "render/page/draw.hpp"
#include "sandbox/tools/stocking_tool/theme_form.hpp"
#include "sandbox/widgets/param_control.hpp"

namespace undercroft::sandbox::stocking_tool {
namespace {

namespace fs = std::filesystem;

FileRequest saving(AppState& app, std::string title, std::string name, std::string content) {
    const auto chosen = [&app, content = std::move(content)](const fs::path& file) {
        app.working_folder = file.parent_path();
        app.io.start(
            "Saving " + file.filename().string(),
            [&app, file, content, open = app.workspace.origin().file](const std::stop_token&) -> IoQueue::Completion {
                if (is_same_file(file, open)) throw Error("That would replace the open file. Choose another name.");
                write_file(file, content);
                return [&app, file] { app.notices.post(Severity::success, "Saved " + file.filename().string()); };
            });
    };
    return {.access = FileAccess::write,
            .title = std::move(title),
            .verb = "Save",
            .folder = app.working_folder,
            .name = std::move(name),
            .endings = {".json"},
            .chosen = chosen};
}

void use_file(AppState& app, const std::string& name, const std::string& content, UseTableFile use) {
    std::vector<std::string> warnings;
    const bool used = app.try_edit([&](Recipe& recipe) { use_table_file(recipe, content, name, use, warnings); });
    if (!used) return;
    app.notices.post(Severity::success, "Stocked with " + name);
    app.notices.warn(warnings);
}

FileRequest loading(AppState& app, std::string title, UseTableFile use) {
    const auto chosen = [&app, use](const fs::path& file) {
        app.working_folder = file.parent_path();
        const std::string name = file.filename().string();
        app.io.start("Opening " + name, [&app, use, file, name](const std::stop_token&) -> IoQueue::Completion {
            return
                [&app, use, name, content = read_file(file, largest_table_file)] { use_file(app, name, content, use); };
        });
    };
    return {.title = std::move(title),
            .verb = "Load",
            .folder = app.working_folder,
            .endings = {".json"},
            .chosen = chosen};
}

void choose_paper(AppState& app) {
    const Value& paper = app.workspace.recipe().view.at("paper");
    const auto chosen = param_control(*find_param(view_params(), "paper"), paper, "view.", app.notices);
    if (chosen && *chosen != paper) app.workspace.set_view("paper", *chosen);
}

void export_one_page(AppState& app, const fs::path& file) {
    app.working_folder = file.parent_path();
    const ExportPreset& use = *std::ranges::find(export_presets(), "one-page", &ExportPreset::name);
    Values view = use.view;
    view.insert(app.workspace.view().begin(), app.workspace.view().end());
    app.io.start("Laying out " + file.filename().string(),
                 [&app, &use, file, view,
                  source = app.workspace.dungeon_source()](const std::stop_token& stop) -> IoQueue::Completion {
                     Dungeon dungeon = source(stop);
                     dungeon.recipe.view = view;
                     const auto plan = std::make_shared<ExportPlan>(
                         plan_export(dungeon, {.paths = {file}, .audiences = use.audience}));
                     return [&app, plan] {
                         app.notices.warn(plan->warnings());
                         app.file_actions.export_files(std::move(*plan));
                     };
                 });
}

}  // namespace

FileRequest save_theme_request(AppState& app) {
    const stocking::ThemeName shown = theme_on_show(app);
    return saving(app, "Save the theme, to share", fmt::format("{}-theme.json", name_of(shown)),
                  stocking::theme_file_of(app.workspace.recipe(), shown));
}

FileRequest load_theme_request(AppState& app) {
    return loading(app, "Load a theme", stocking::use_theme_file);
}

FileRequest save_rules_request(AppState& app) {
    const Recipe& recipe = app.workspace.recipe();
    const std::optional<SharedJson> own = recipe.shared_table(game_rules::game_table().name);
    const std::string_view game = name_of(stocking::schema().read(recipe.params).rules);
    return saving(app, "Save the game's rules, to share", fmt::format("{}-rules.json", own ? "my" : game),
                  own ? pretty(**own) + "\n" : std::string(embedded_file(fmt::format("presets/rules/{}.json", game))));
}

FileRequest load_rules_request(AppState& app) {
    return loading(app, "Load a game's rules", stocking::use_rules_file);
}

FileRequest one_page_request(AppState& app) {
    return {.access = FileAccess::write,
            .title = "The map, the story and the key on one page",
            .verb = "Save",
            .folder = app.working_folder,
            .name = app.suggested_stem() + ".pdf",
            .endings = {".pdf"},
            .options = [&app](std::string&) { choose_paper(app); },
            .chosen = [&app](const fs::path& file) { export_one_page(app, file); }};
}

}  // namespace undercroft::sandbox::stocking_tool
