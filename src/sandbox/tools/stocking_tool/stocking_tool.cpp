#include "sandbox/tools/stocking_tool/stocking_tool.hpp"

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "generate/passes/stocking/choices.hpp"
#include "generate/techniques.hpp"
#include "io/export/unused_settings.hpp"
#include "sandbox/tools/stocking_tool/controls.hpp"
#include "sandbox/tools/stocking_tool/room_panel.hpp"
#include "sandbox/tools/stocking_tool/stocking_files.hpp"
#include "sandbox/tools/stocking_tool/story_panel.hpp"
#include "sandbox/tools/stocking_tool/table_text_dialog.hpp"
#include "sandbox/tools/stocking_tool/theme_form.hpp"
#include "sandbox/widgets/param_control.hpp"

namespace undercroft::sandbox::stocking_tool {
namespace {

using namespace stocking;

enum class StockPage : uint8_t { story, contents, tables };

void top_control(AppState& app, const std::string& name) {
    const Recipe& recipe = app.workspace.recipe();
    // The technique's copy of a parameter carries its own default.
    const Param* param = find_param(technique_named(recipe.technique).params, name);
    if (!param) return;
    if (auto changed = param_control(*param, recipe.params.at(name), "", app.notices, why_unused(*param, recipe)))
        app.workspace.set_param(name, std::move(*changed));
}

void number_list(AppState& app, const std::string& name, int current, int most, float width) {
    if (!begin_dropdown(name + " choice", std::to_string(current), width)) return;
    for (int number = 1; number <= most; ++number) {
        if (list_row(number, std::to_string(number), {}, number == current)) app.workspace.set_param(name, number);
    }
    ImGui::EndCombo();
}

void party_line(AppState& app) {
    const StockingSettings settings = schema().read(app.workspace.recipe().params);
    const float words = width_of("Party of") + width_of("at level") + 3 * ImGui::GetStyle().ItemSpacing.x;
    const float width = std::floor((width_left() - words) / 2);
    ImGui::AlignTextToFramePadding();
    text("Party of");
    ImGui::SameLine();
    number_list(app, "party_size", settings.party_size, game_rules::largest_party, width);
    ImGui::SameLine();
    text("at level");
    ImGui::SameLine();
    number_list(app, "party_level", settings.party_level, game_rules::highest_party_level, width);
}

class StockingTool : public Tool {
public:
    explicit StockingTool(const WakeCallback& wake) : room_(wake) {}

    bool busy() const override { return room_.busy(); }

    void update(AppState& app) override {
        room_.update(app);
        if (std::exchange(built_, app.workspace.built()) == app.workspace.built() || !built_) return;
        try {
            strays_ = std::ranges::count_if(choices_of(built_->dungeon->recipe), [&](const RoomChoice& choice) {
                return is_unmatched(choice, *app.dungeon());
            });
        } catch (const Error&) {
            // Stocking is off, or the recipe would have made no dungeon. Turning it on reports the mistake.
            strays_ = 0;
        }
    }

    std::string tab(const AppState&) const override { return "Stock"; }

    bool needs_inspector(const AppState& app) const override { return app.selection.tab == tab(app); }

    bool claims(const AppState&, const Param& param) const override { return param.group == "Stocking"; }

    bool claims_table(const TableDescription& table) const override {
        return &table == &theme_table() || &table == &story_table();
    }

    void draw_tab(AppState& app) override {
        if (!is_stocked(app.workspace.recipe()) || !app.dungeon()) form_.reset();
        if (form_) {
            if (!form_->draw(app, "Stock")) form_.reset();
            return;
        }
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(6), px(4)});
        settings(app);
        if (is_stocked(app.workspace.recipe()) && app.dungeon()) pages(app);
        ImGui::PopStyleVar();
        editor_.draw(app);
    }

    void ask_for_file(AppState&, FileDialog& dialog) override {
        if (auto request = std::exchange(wanted_, std::nullopt)) dialog.ask(std::move(*request));
    }

    void inspect_room(AppState& app, RoomRef ref) override { room_.draw(app, ref); }

    void inspect_dungeon(AppState& app) override {
        room_.close_dialogs();
        const Dungeon& dungeon = *app.dungeon();
        if (!dungeon.story.empty()) paragraph(dungeon.story);
        for (const RoomKeyLine& line : lines_of(dungeon.details)) {
            heading(line.heading);
            paragraph(line.text);
        }
        if (!dungeon.adventure && !dungeon.wanderers.empty()) {
            heading("Wandering monsters");
            for (size_t i = 0; i < dungeon.wanderers.size(); ++i)
                paragraph(fmt::format("{}. {}", i + 1, dungeon.wanderers[i]));
        }
        // Beside the Stock tab, so that a change there is seen to follow through.
        if (!dungeon.adventure || app.selection.tab != "Stock") return;
        for (const RoomKeyLine& line : story_lines(app)) {
            heading(line.heading);
            paragraph(line.text);
        }
    }

private:
    const std::vector<RoomKeyLine>& story_lines(const AppState& app) {
        if (std::exchange(told_, app.workspace.built()) != app.workspace.built()) {
            const KeyFrontMatter front = front_matter_of(*app.dungeon());
            front_ = front.background;
            front_.insert(front_.end(), front.factions.begin(), front.factions.end());
        }
        return front_;
    }

    static void settings(AppState& app) {
        top_control(app, "stock");
        if (is_stocked(app.workspace.recipe())) {
            top_control(app, "rules");
            party_line(app);
        }
        top_control(app, "stock_theme");
        if (!is_stocked(app.workspace.recipe()))
            paragraph(
                "Stocking gives the map a story, and each room a purpose, furniture, monsters, traps and treasure.",
                theme::dim);
    }

    void pages(AppState& app) {
        const float width = half_width();
        if (button("restock",
                   {Icon::shuffle, "Stock afresh", "Roll every room again, except those you keep. The story stays.",
                    Emphasis::plain, true, width})) {
            app.try_edit([](Recipe& recipe) {
                recipe.params["stock_roll"] = (schema().read(recipe.params).roll + 1) % (last_roll + 1);
            });
        }
        ImGui::SameLine();
        if (button("one page", {Icon::file, "One page…",
                                "A PDF with the map, the story and the whole key of each level on one sheet",
                                Emphasis::plain, app.has_map(), width}))
            wanted_ = one_page_request(app);
        show_strays(app);
        ImGui::Separator();
        choose_segment("stock", {"Story", "Contents", "Tables"}, page_);
        switch (page_) {
        case StockPage::story: story_.draw(app); break;
        case StockPage::contents: contents_page(app); break;
        case StockPage::tables: tables_page(app); break;
        }
    }

    void contents_page(AppState& app) const {
        std::vector<Param> params = technique_named(app.workspace.recipe().technique).params;
        // The essential ones stand above the pages.
        std::erase_if(params, [&](const Param& param) { return !claims(app, param) || param.essential; });
        param_controls(app, params, &Recipe::params);
    }

    void tables_page(AppState& app) {
        const auto has_own = [&](const TableDescription& table) {
            return app.workspace.recipe().tables.contains(table.name);
        };
        heading(fmt::format("Theme: {}{}", name_of(theme_on_show(app)),
                            has_own(theme_table()) ? ", with your changes" : ""));
        if (button("theme form",
                   {Icon::pencil, "Edit the tables…", theme_table().help, Emphasis::plain, true, width_left()}))
            form_.emplace();
        file_buttons(app, "theme", theme_table(), true, save_theme_request, load_theme_request);
        list_tables(app);

        const bool has_own_rules = has_own(game_rules::game_table());
        const game_rules::RuleSet rules = schema().read(app.workspace.recipe().params).rules;
        heading(fmt::format("Rules: {}", has_own_rules ? "your own" : name_of(rules)));
        file_buttons(app, "rules", game_rules::game_table(), has_own_rules || rules != game_rules::RuleSet::none,
                     save_rules_request, load_rules_request);
    }

    void file_buttons(AppState& app, const std::string& what, const TableDescription& table, bool can_save,
                      FileRequest (*save)(AppState&), FileRequest (*load)(AppState&)) {
        const float width = std::floor((width_left() - 2 * px(2)) / 3);
        if (button("save " + what,
                   {Icon::none, "Save…", "Save the " + what + " as a file to share", Emphasis::plain, can_save, width}))
            wanted_ = save(app);
        if (next_button("load " + what,
                        {Icon::none, "Load…", "Use the " + what + " in a file", Emphasis::plain, true, width}))
            wanted_ = load(app);
        if (next_button("reset " + what, {Icon::none, "Reset", "Go back to the built-in " + what, Emphasis::plain,
                                          app.workspace.recipe().tables.contains(table.name), width}))
            app.try_edit([&](Recipe& recipe) { recipe.tables.erase(table.name); });
    }

    void show_strays(AppState& app) const {
        if (strays_ == 0) return;
        paragraph(fmt::format("{} that you kept or changed no longer {} on this map.", counted(strays_, "room"),
                              strays_ == 1 ? "lies" : "lie"),
                  theme::accent);
        if (button("forget strays", {Icon::trash, strays_ == 1 ? "Forget it" : "Forget them"}))
            app.try_edit([&](Recipe& recipe) { forget_unmatched(recipe, *app.dungeon()); });
    }

    void list_tables(AppState& app) {
        const Recipe& recipe = app.workspace.recipe();
        const auto row_of = [&](const FieldDescription& one) {
            return ListRow{one.label, is_own_table(recipe, one.name) ? "your own" : "", false, one.help};
        };
        const FieldDescription* table =
            dropdown("edit tables", "Edit a table as text…", width_left(), theme_table().parts, row_of);
        if (!table) return;
        try {
            editor_.open(recipe, theme_on_show(app), table->name);
        } catch (const Error& error) {
            app.notices.post(Severity::failure, error.what());
        }
    }

    std::shared_ptr<const BuiltDungeon> built_;
    int64_t strays_ = 0;
    /// The dungeon that `front_` is of.
    std::shared_ptr<const BuiltDungeon> told_;
    std::vector<RoomKeyLine> front_;
    StockPage page_ = StockPage::story;
    RoomPanel room_;
    StoryPanel story_;
    TableTextDialog editor_;
    std::optional<ThemeForm> form_;
    std::optional<FileRequest> wanted_;
};

}  // namespace

std::unique_ptr<Tool> make_tool(const WakeCallback& wake) {
    return std::make_unique<StockingTool>(wake);
}

}  // namespace undercroft::sandbox::stocking_tool
