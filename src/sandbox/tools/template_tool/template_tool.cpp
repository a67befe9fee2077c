#include "sandbox/tools/template_tool/template_tool.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "base/wording.hpp"
#include "generate/techniques.hpp"
#include "generate/templates/edit_templates.hpp"
#include "generate/templates/template_chooser.hpp"
#include "generate/templates/template_table.hpp"
#include "sandbox/tools/template_tool/template_page.hpp"
#include "sandbox/widgets/file_dialog.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/table_form.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox::template_tool {
namespace {

constexpr const char* tab_name = "Rooms";
constexpr Icon bookmark{0xf02e};

void add_from_file(AppState& app, const std::filesystem::path& file) {
    app.working_folder = file.parent_path();
    app.io.start("Opening " + file.filename().string(), [&app, file](const std::stop_token&) -> IoQueue::Completion {
        return [&app, name = file.filename().string(), from = open_file(file).recipe] {
            size_t count = 0;
            if (app.try_edit([&](Recipe& recipe) { count = copy_templates_from(name, from, recipe); }))
                app.notices.post(
                    Severity::success,
                    fmt::format("Added {} from {}", counted(static_cast<int64_t>(count), "template"), name));
        };
    });
}

/// A new entry is a small room, since a blank one would be refused.
class TemplateTableForm : public TableForm {
public:
    TemplateTableForm() : TableForm(room_template_table()) {}

private:
    std::optional<SharedJson> new_item(const TablePath& list) const override {
        if (!list.empty()) return std::nullopt;
        return parse_json(R"({"name": "room", "plan": [" ..... ", "+.....+", " ..... "], "rooms": {".": {}}})");
    }
};

class TemplateTool : public Tool {
public:
    explicit TemplateTool(const WakeCallback& wake) : pictures_(wake) {}

    bool busy() const override { return pictures_.busy(); }

    void update(AppState& app) override {
        pictures_.update();
        read_templates(app);
    }

    std::string tab(const AppState& app) const override {
        const Recipe& recipe = app.workspace.recipe();
        const bool is_wanted = offers(recipe, Capability::templates) || offers(recipe, Capability::blank_paper) ||
                               recipe.tables.contains(room_template_table().name);
        return is_wanted ? tab_name : "";
    }

    bool claims_table(const TableDescription& table) const override { return &table == &room_template_table(); }

    void draw_tab(AppState& app) override {
        // A menu or the controls above the tab may have changed the recipe in this frame.
        read_templates(app);
        if (form_) {
            if (!form_->draw(app, tab_name)) form_.reset();
        } else if (open_) {
            draw_page(app, *open_);
        } else {
            draw_list(app);
        }
        pictures_.paint_missing();
    }

    void ask_for_file(AppState& app, FileDialog& dialog) override {
        if (!std::exchange(wants_file_, false)) return;
        dialog.ask({.title = "Add the templates of a preset or a saved dungeon",
                    .verb = "Add",
                    .folder = app.working_folder,
                    .endings = {".json", ".png"},
                    .chosen = [&app](const std::filesystem::path& file) { add_from_file(app, file); }});
    }

    Menu menu(AppState& app) override {
        return {"Tools",
                {{{"Save the room as a template",
                   {{'T', GLFW_MOD_CONTROL}},
                   [this, &app] { save_selected(app); },
                   can_be_template(app, app.selection.selected)}}}};
    }

    void inspect_room(AppState& app, RoomRef ref) override {
        const Room& room = app.dungeon()->room(ref);
        if (const RoomTemplate* design =
                is_from_template(room) ? template_named(*templates_, room.design.value_or("")) : nullptr) {
            if (list_row(-1, "Template: " + design->name)) show(app, design - templates_->data());
            tooltip("The room was built to this template. Click to change it.");
        }
        if (can_be_template(app, ref) &&
            button("save template", {bookmark, "Save as template",
                                     "Keep its shape, objects, terrain and doors, to build other maps with (Ctrl+T)",
                                     Emphasis::plain, true, width_left()}))
            save(app, ref);
    }

private:
    void read_templates(const AppState& app) {
        const Recipe& recipe = app.workspace.recipe();
        if (std::exchange(document_, app.workspace.document()) != app.workspace.document()) open_.reset();
        if (std::exchange(read_from_, recipe.tables) == recipe.tables) return;
        mistake_.clear();
        try {
            templates_ = templates_of(recipe);
        } catch (const Error& error) {
            templates_ = templates_of({});
            mistake_ = error.what();
        }
        if (open_ >= templates_->size()) open_.reset();
    }

    void show(AppState& app, size_t index) {
        app.selection.tab = tab_name;
        form_.reset();
        open_ = index;
    }

    void save(AppState& app, RoomRef room) {
        std::string name;
        if (!app.try_edit(
                [&](Recipe& recipe) { name = save_as_template(recipe, app.dungeon()->level(room.level), room.room); }))
            return;
        app.notices.post(Severity::success, fmt::format("Saved the template '{}' in this recipe", shortened(name)));
        // The map is made again with it, and the room's number may go to another.
        if (offers(app.workspace.recipe(), Capability::templates)) app.selection.selected.reset();
        read_templates(app);
        show(app, templates_->size() - 1);
    }

    void save_selected(AppState& app) {
        if (app.selection.selected) save(app, *app.selection.selected);
    }

    void draw_page(AppState& app, size_t index) {
        // A box that is being typed in must not carry its words over to another template.
        ImGui::PushID(static_cast<int>(index));
        const bool back = button("back", {Icon::previous, "Templates", "Go back", Emphasis::quiet});
        align_right(ImGui::GetFrameHeight());
        const bool deleted = button("delete template", {Icon::trash, "", "Delete this template"});
        template_page(app, *templates_, index, pictures_);
        ImGui::PopID();
        if (deleted) {
            app.try_edit([&](Recipe& recipe) {
                change_templates(recipe, [&](std::vector<WrittenTemplate>& all) {
                    all.erase(all.begin() + static_cast<std::ptrdiff_t>(index));
                });
            });
        }
        if (back || deleted) open_.reset();
    }

    void draw_list(AppState& app) {
        const bool can_save = can_be_template(app, app.selection.selected);
        if (button("save selected template", {bookmark, "Save as template",
                                              can_save ? "Keep the selected room, to build other maps with (Ctrl+T)"
                                                       : "Click a room on the map first",
                                              can_save ? Emphasis::primary : Emphasis::plain, can_save, width_left()}))
            return save_selected(app);
        const float half = std::floor((width_left() - ImGui::GetStyle().ItemSpacing.x) / 2);
        if (button("add templates", {Icon::folder, "From a file…", "Add the templates of a preset or a saved dungeon",
                                     Emphasis::plain, true, half}))
            wants_file_ = true;
        ImGui::SameLine();
        if (button("template table", {Icon::pencil, "As a table…", "Type templates as rows of marks", Emphasis::plain,
                                      true, width_left()}))
            form_.emplace();
        if (!mistake_.empty()) return paragraph(mistake_, theme::bad);
        if (templates_->empty()) {
            return paragraph(fmt::format("A template is a room of your own for {} to build with. Draw one in the Edit "
                                         "tab, or take any room of a map. Then click it and save it.",
                                         listed(techniques_offering(Capability::templates))),
                             theme::dim);
        }
        technique_buttons(app);
        read_templates(app);
        if (section(counted(std::ssize(*templates_), "template"))) draw_tiles(app);
    }

    void draw_tiles(AppState& app) {
        const float gap = px(6);
        const int columns = std::max(1, static_cast<int>((width_left() + gap) / (px(104) + gap)));
        const auto width = static_cast<int>((width_left() + gap) / static_cast<float>(columns) - gap);
        for_rows_in_sight((templates_->size() + columns - 1) / columns, [&](int row) {
            for (int i = row * columns; i < std::min<int64_t>(int64_t{row + 1} * columns, std::ssize(*templates_));
                 ++i) {
                if (i % columns > 0) ImGui::SameLine(0, gap);
                if (tile(app, i, {width, width * 3 / 4})) open_ = i;
            }
        });
    }

    bool tile(AppState& app, int index, Point picture) {
        const RoomTemplate& design = (*templates_)[index];
        const Vec corner = vec(cell_at(cursor()));
        ImGui::PushID(index);
        const bool clicked =
            ImGui::InvisibleButton("tile", to_imgui(vec(picture) + Vec{0, ImGui::GetTextLineHeightWithSpacing()}));
        ImGui::PopID();
        tab_stop(StopKind::button, design.name);
        if (tracing()) trace_item("template " + design.name);
        pictures_.draw(design, corner, picture);
        draw_clipped(design.name, corner + Vec{0, picture.y + double{px(3)}}, picture.x);
        if (!ImGui::IsItemHovered()) return clicked;
        outline_box(corner, corner + vec(picture), theme::pointed_at, px(2));
        app.selection.hovering = rooms_built_to(app, design.name);
        tooltip(design.name, fmt::format("{} × {} cells, {}", design.plan.width, design.plan.height,
                                         counted(std::ssize(design.doors), "door")));
        return clicked;
    }

    /// The recipe's, as of these tables. With a mistake in them there are none.
    std::shared_ptr<const std::vector<RoomTemplate>> templates_ = templates_of({});
    Tables read_from_;
    std::string mistake_;
    DocumentId document_ = 0;
    /// The template whose page is on show.
    std::optional<size_t> open_;
    std::optional<TemplateTableForm> form_;
    TemplatePictures pictures_;
    bool wants_file_ = false;
};

}  // namespace

std::unique_ptr<Tool> make_tool(const WakeCallback& wake) {
    return std::make_unique<TemplateTool>(wake);
}

}  // namespace undercroft::sandbox::template_tool
