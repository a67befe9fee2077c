#include "sandbox/tools/stocking_tool/stocking_tool.hpp"

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "generate/passes/stocking/choices.hpp"
#include "generate/room_origins.hpp"
#include "generate/techniques.hpp"
#include "model/read_aloud.hpp"
#include "sandbox/state/latest_job.hpp"
#include "sandbox/tools/stocking_tool/table_text_dialog.hpp"
#include "sandbox/tools/stocking_tool/theme_form.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/modal.hpp"
#include "sandbox/widgets/param_control.hpp"

namespace undercroft::sandbox::stocking_tool {
namespace {

using namespace stocking;

constexpr Icon padlock{0xf023};

void change_room(AppState& app, const RoomOrigin& origin, const std::function<void(RoomChoice&)>& change) {
    app.try_edit([&](Recipe& recipe) {
        RoomChoice choice = choice_for(recipe, *origin.map, origin.room);
        change(choice);
        choose(recipe, *origin.map, origin.room, choice);
    });
}

void roll_again(AppState& app) {
    app.try_edit([](Recipe& recipe) {
        recipe.params["stock_roll"] = (schema().read(recipe.params).roll + 1) % (last_roll + 1);
    });
}

class StockingTool : public Tool {
public:
    explicit StockingTool(const WakeCallback& wake) : job_(wake) {}

    bool busy() const override { return job_.busy(); }

    void update(AppState& app) override {
        if (auto outcome = job_.take()) origins_ = std::move(outcome->result);
        if (built_ == app.workspace.built()) return;
        built_ = app.workspace.built();
        inspected_.reset();
        try {
            choices_ = built_ ? choices_of(built_->dungeon->recipe) : std::vector<RoomChoice>();
        } catch (const Error&) {
            // Stocking is off, or the recipe would have made no dungeon. Turning it on reports the mistake.
            choices_.clear();
        }
        strays_ = std::ranges::count_if(choices_,
                                        [&](const RoomChoice& choice) { return is_unmatched(choice, *app.dungeon()); });
        if (built_) find_origins();
    }

    std::string tab(const AppState&) const override { return "Stock"; }

    bool claims(const AppState&, const Param& param) const override { return param.group == "Stocking"; }

    bool claims_table(const TableDescription& table) const override { return &table == &theme_table(); }

    void draw_tab(AppState& app) override {
        if (!is_stocked(app.workspace.recipe()) || !app.dungeon()) form_.reset();
        if (form_) {
            if (!form_->draw(app, "Stock")) form_.reset();
            return;
        }
        // The technique's copies of the parameters carry its own defaults.
        std::vector<Param> params = technique_named(app.workspace.recipe().technique).params;
        std::erase_if(params, [&](const Param& param) { return !claims(app, param); });
        // What to stock and for whom comes before the buttons, and the many sliders after them.
        const auto first_slider = std::ranges::find(params, "climate", &Param::name);
        std::vector<Param> sliders(first_slider, params.end());
        for (Param& slider : sliders) slider.group = "Contents";
        params.erase(first_slider, params.end());
        param_controls(app, params, &Recipe::params);
        if (!is_stocked(app.workspace.recipe())) {
            paragraph("Stocking gives each room a purpose, furniture, monsters, traps and treasure.", theme::dim);
            return;
        }
        if (button("restock", {Icon::shuffle, "Stock afresh", "Roll every room again, except those you keep",
                               Emphasis::plain, true, width_left()}))
            roll_again(app);
        if (app.dungeon()) draw_table_buttons(app);
        param_controls(app, sliders, &Recipe::params);
        if (!app.dungeon()) return;
        show_story(*app.dungeon());
        editor_.draw(app);
    }

    void inspect_room(AppState& app, RoomRef ref) override {
        const Dungeon& dungeon = *app.dungeon();
        const Room& room = dungeon.room(ref);
        const bool stocked = is_stocked(dungeon.recipe) && room.kind == RoomKind::room;
        if (stocked && rewriting_ == ref) return rewrite(app, ref);
        if (!room.purpose.empty() && ascii_lower(room.purpose) != ascii_lower(room_name(dungeon, ref)))
            paragraph(capitalised(room.purpose), theme::accent, Font::strong);
        if (const std::string aloud = read_aloud(dungeon, ref); !aloud.empty()) paragraph(aloud);
        if (!stocked) return;
        if (const auto origin = origin_of(app, ref); origin && std::exchange(inspected_, ref) != ref)
            choice_ = choices_.empty() ? RoomChoice() : choice_for(dungeon.recipe, *origin->map, origin->room);
        room_buttons(app, ref);
    }

    void inspect_dungeon(AppState& app) override {
        rewriting_.reset();
        if (!app.dungeon()->story.empty()) paragraph(app.dungeon()->story);
    }

private:
    void find_origins() {
        const std::shared_ptr<const Dungeon> dungeon = built_->dungeon;
        if (dungeon->recipe.edits.empty()) {
            job_.cancel();
            origins_.emplace(dungeon);
        } else if (is_stocked(dungeon->recipe) && !built_->unfinished) {
            const auto unedited = built_->unedited || !origins_ ? built_->unedited : origins_->unedited();
            job_.request(
                [dungeon, unedited](const std::stop_token& stop) { return RoomOrigins(dungeon, unedited, stop); });
        }
    }

    /// Empty for the moment that it takes to work out.
    std::optional<RoomOrigin> origin_of(const AppState& app, RoomRef ref) const {
        if (!origins_ || origins_->dungeon().get() != &*app.dungeon()) return std::nullopt;
        return origins_->of(ref);
    }

    void draw_table_buttons(AppState& app) {
        show_strays(app);
        if (button("theme form",
                   {Icon::pencil, "Edit the tables…", theme_table().help, Emphasis::plain, true, width_left()}))
            form_.emplace();
        list_tables(app);
    }

    void show_strays(AppState& app) const {
        if (strays_ == 0) return;
        paragraph(fmt::format("{} that you kept or changed no longer {} on this map.", counted(strays_, "room"),
                              strays_ == 1 ? "lies" : "lie"),
                  theme::accent);
        if (button("forget strays", {Icon::trash, strays_ == 1 ? "Forget it" : "Forget them"}))
            app.try_edit([&](Recipe& recipe) { forget_unmatched(recipe, *app.dungeon()); });
    }

    static void show_story(const Dungeon& dungeon) {
        if (!dungeon.story.empty() && section("Story")) paragraph(dungeon.story);
        if (dungeon.wanderers.empty() || !section("Wandering monsters")) return;
        for (size_t i = 0; i < dungeon.wanderers.size(); ++i) {
            text(std::to_string(i + 1), theme::accent, Font::strong);
            ImGui::SameLine(px(30));
            paragraph(dungeon.wanderers[i]);
        }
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

    void room_buttons(AppState& app, RoomRef ref) {
        const Dungeon& dungeon = *app.dungeon();
        const std::optional<RoomOrigin> origin = origin_of(app, ref);
        const bool kept = choice_.kept.has_value();

        const float width = half_width();
        if (button("re-roll room", {Icon::shuffle, "Re-roll", "Stock this room afresh. Words of your own stay.",
                                    Emphasis::plain, !kept, width}) &&
            origin)
            change_room(app, *origin, [](RoomChoice& choice) { ++choice.roll; });
        ImGui::SameLine();
        if (button("keep room", {padlock, kept ? "Kept" : "Keep", "Hold this room as it is, whatever else is rolled",
                                 kept ? Emphasis::on : Emphasis::plain, true, width}) &&
            origin) {
            change_room(app, *origin, [&](RoomChoice& choice) {
                choice.kept = kept ? std::nullopt : std::optional(stock_in(*origin->map, origin->room));
            });
        }
        if (button("rewrite room",
                   {Icon::pencil, "Rewrite", "Put it in your own words", Emphasis::plain, true, width})) {
            rewriting_ = app.selection.selected = ref;
            purpose_ = dungeon.room(ref).purpose;
            description_ = folded(dungeon.room(ref).description);
        }
        ImGui::SameLine();
        if (button("reset room", {Icon::undo, "Reset", "Forget what you chose for this room", Emphasis::plain,
                                  choice_.changes_anything(), width}) &&
            origin)
            app.try_edit([&](Recipe& recipe) { choose(recipe, *origin->map, origin->room, std::nullopt); });
    }

    static float half_width() { return (width_left() - ImGui::GetStyle().ItemSpacing.x) / 2; }

    /// A dialog, since the inspector is too narrow to write in and changes with the pointer.
    void rewrite(AppState& app, RoomRef ref) {
        if (!begin_modal("rewrite", fmt::format("Rewrite room {}", ref.room + 1), 560)) return;
        text("Purpose. One that the theme knows brings its furniture.", theme::dim);
        if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        bool entered = text_box("room purpose", purpose_, -FLT_MIN, sent_by_enter);
        text("Description", theme::dim);
        entered |= paragraph_box("room description", description_, width_left(), px(130));
        ImGui::Dummy({0, 0});
        const DialogAnswer answer = dialog_buttons("Apply", true, " rewrite");
        bool closing = answer == DialogAnswer::cancel || escape_pressed();
        if (const auto origin = answer == DialogAnswer::confirm || entered ? origin_of(app, ref) : std::nullopt) {
            const Room& room = app.dungeon()->room(ref);
            change_room(app, *origin, [&](RoomChoice& choice) {
                if (first_bad_byte(purpose_ + description_)) throw Error("That is not valid text. Type it again.");
                if (purpose_ != room.purpose) choice.purpose = normalised(purpose_);
                if (description_ != room.description) choice.description = normalised(description_);
            });
            closing = true;
        }
        if (closing) rewriting_.reset();
        end_modal(!closing);
    }

    /// ImGui's box does not wrap, so some spaces become line breaks.
    static std::string folded(std::string words) {
        constexpr size_t columns = 100;
        for (size_t start = 0; start + columns < words.size();) {
            const size_t space = words.rfind(' ', start + columns);
            if (space == std::string::npos || space < start) break;
            words[space] = '\n';
            start = space + 1;
        }
        return words;
    }

    std::shared_ptr<const BuiltDungeon> built_;
    std::vector<RoomChoice> choices_;
    int64_t strays_ = 0;
    /// The room that `choice_` is about.
    std::optional<RoomRef> inspected_;
    RoomChoice choice_;
    std::optional<RoomRef> rewriting_;
    std::string purpose_;
    std::string description_;
    TableTextDialog editor_;
    std::optional<ThemeForm> form_;
    std::optional<RoomOrigins> origins_;
    LatestJob<RoomOrigins> job_;
};

}  // namespace

std::unique_ptr<Tool> make_tool(const WakeCallback& wake) {
    return std::make_unique<StockingTool>(wake);
}

}  // namespace undercroft::sandbox::stocking_tool
