#include "sandbox/stocking/station.hpp"

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "generate/passes/stocking/choices.hpp"
#include "generate/room_origins.hpp"
#include "generate/techniques.hpp"
#include "sandbox/panels/keyboard.hpp"
#include "sandbox/panels/modal.hpp"
#include "sandbox/panels/recipe_panel.hpp"
#include "sandbox/state/latest_job.hpp"
#include "sandbox/stocking/table_editor.hpp"

namespace undercroft::sandbox {
namespace {

using namespace stocking;

constexpr Icon pencil{0xf040};
constexpr Icon padlock{0xf023};

/// A mistake in tables that came from a file must not take the window down.
void change_recipe(Desk& desk, const std::function<void(Recipe&)>& change) {
    try {
        Recipe recipe = desk.workspace.recipe();
        change(recipe);
        desk.workspace.edit(std::move(recipe));
    } catch (const Error& error) {
        desk.notices.post(Severity::failure, error.what());
    }
}

void change_room(Desk& desk, const editing::RoomOrigin& birth, const std::function<void(RoomChoice&)>& change) {
    change_recipe(desk, [&](Recipe& recipe) {
        RoomChoice choice = choice_for(recipe, *birth.map, birth.room);
        change(choice);
        choose(recipe, *birth.map, birth.room, choice);
    });
}

void roll_again(Desk& desk) {
    change_recipe(desk, [](Recipe& recipe) {
        recipe.params["stock_roll"] = (schema().read(recipe.params).roll + 1) % (last_roll + 1);
    });
}

class StockingStation : public Station {
public:
    explicit StockingStation(const Wake& wake) : job_(wake) {}

    bool busy() const override { return job_.busy(); }

    void update(Desk& desk) override {
        if (auto outcome = job_.take()) births_ = std::move(outcome->result);
        if (built_ == desk.workspace.built()) return;
        built_ = desk.workspace.built();
        inspected_.reset();
        try {
            choices_ = built_ ? choices_of(built_->dungeon->recipe) : std::vector<RoomChoice>();
        } catch (const Error&) {
            // Stocking is off, or the recipe would have made no dungeon. Turning it on reports the mistake.
            choices_.clear();
        }
        strays_ = std::ranges::count_if(choices_,
                                        [&](const RoomChoice& choice) { return is_stray(choice, *desk.dungeon()); });
        if (built_) trace_births();
    }

    std::string tab(const Desk&) const override { return "Stock"; }

    bool claims(const Desk&, const Param& param) const override { return param.group == "Stocking"; }

    void draw_tab(Desk& desk) override {
        // The technique's copies of the parameters carry its own defaults.
        std::vector<Param> params = technique_named(desk.workspace.recipe().technique).params;
        std::erase_if(params, [&](const Param& param) { return !claims(desk, param); });
        param_controls(desk, params, &Recipe::params);
        if (!is_stocked(desk.workspace.recipe())) {
            paragraph("Stocking gives each room a purpose, furniture, monsters, traps and treasure.", theme::dim);
            return;
        }
        if (button("restock", {Icon::shuffle, "Stock afresh", "Roll every room again, except those you keep",
                               Emphasis::plain, true, ImGui::GetContentRegionAvail().x}))
            roll_again(desk);
        if (!desk.dungeon()) return;
        show_strays(desk);
        list_tables(desk);
        show_story(*desk.dungeon());
        editor_.draw(desk);
    }

    void inspect_room(Desk& desk, RoomRef ref) override {
        const Dungeon& dungeon = *desk.dungeon();
        const Room& room = dungeon.room(ref);
        const bool stocked = is_stocked(dungeon.recipe) && room.kind == RoomKind::room;
        if (stocked && rewriting_ == ref) return rewrite(desk, ref);
        if (!room.purpose.empty() && ascii_lower(room.purpose) != ascii_lower(room_name(dungeon, ref)))
            paragraph(capitalised(room.purpose), theme::accent, Font::strong);
        if (!room.description.empty()) paragraph(room.description);
        if (!stocked) return;
        if (const auto birth = birth_of(desk, ref); birth && std::exchange(inspected_, ref) != ref)
            choice_ = choices_.empty() ? RoomChoice() : choice_for(dungeon.recipe, *birth->map, birth->room);
        room_buttons(desk, ref);
    }

    void inspect_dungeon(Desk& desk) override {
        rewriting_.reset();
        if (!desk.dungeon()->story.empty()) paragraph(desk.dungeon()->story);
    }

private:
    void trace_births() {
        const std::shared_ptr<const Dungeon> dungeon = built_->dungeon;
        if (dungeon->recipe.edits.empty()) {
            job_.cancel();
            births_.emplace(dungeon);
        } else if (is_stocked(dungeon->recipe) && !built_->unfinished) {
            const auto unedited = built_->unedited || !births_ ? built_->unedited : births_->unedited();
            job_.request([dungeon, unedited](const std::stop_token& stop) {
                return editing::RoomOrigins(dungeon, unedited, stop);
            });
        }
    }

    /// Empty for the moment that it takes to work out.
    std::optional<editing::RoomOrigin> birth_of(const Desk& desk, RoomRef ref) const {
        if (!births_ || births_->dungeon().get() != &*desk.dungeon()) return std::nullopt;
        return births_->of(ref);
    }

    void show_strays(Desk& desk) const {
        if (strays_ == 0) return;
        paragraph(fmt::format("{} that you kept or changed no longer {} on this map.", counted(strays_, "room"),
                              strays_ == 1 ? "lies" : "lie"),
                  theme::accent);
        if (button("forget strays", {Icon::trash, strays_ == 1 ? "Forget it" : "Forget them"}))
            change_recipe(desk, [&](Recipe& recipe) { forget_strays(recipe, *desk.dungeon()); });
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

    void list_tables(Desk& desk) {
        if (!begin_dropdown("edit tables", "Edit a table…", ImGui::GetContentRegionAvail().x)) return;
        const Recipe& recipe = desk.workspace.recipe();
        int id = 0;
        for (const std::string& table : table_names()) {
            const bool clicked = list_row(id++, as_title(table), is_own_table(recipe, table) ? "your own" : "");
            tooltip(table_help(table));
            if (!clicked) continue;
            try {
                const ThemeName chosen = schema().read(recipe.params).theme;
                editor_.open(recipe, chosen == ThemeName::fitting ? theme_name_of(*desk.dungeon()) : chosen, table);
            } catch (const Error& error) {
                desk.notices.post(Severity::failure, error.what());
            }
        }
        ImGui::EndCombo();
    }

    void room_buttons(Desk& desk, RoomRef ref) {
        const Dungeon& dungeon = *desk.dungeon();
        const std::optional<editing::RoomOrigin> birth = birth_of(desk, ref);
        const bool kept = choice_.kept.has_value();
        const bool rewritten = !choice_.purpose.empty() || !choice_.description.empty();
        const float width = half_width();
        if (button("re-roll room", {Icon::shuffle, "Re-roll", "Stock this room afresh. Words of your own stay.",
                                    Emphasis::plain, !kept, width}) &&
            birth)
            change_room(desk, *birth, [](RoomChoice& choice) { ++choice.roll; });
        ImGui::SameLine();
        if (button("keep room", {padlock, kept ? "Kept" : "Keep", "Hold this room as it is, whatever else is rolled",
                                 kept ? Emphasis::on : Emphasis::plain, true, width}) &&
            birth) {
            change_room(desk, *birth, [&](RoomChoice& choice) {
                choice.kept = kept ? std::nullopt : std::optional(stock_in(*birth->map, birth->room));
            });
        }
        if (button("rewrite room", {pencil, "Rewrite", "Put it in your own words", Emphasis::plain, true, width})) {
            rewriting_ = desk.attention.selected = ref;
            purpose_ = dungeon.room(ref).purpose;
            description_ = folded(dungeon.room(ref).description);
        }
        ImGui::SameLine();
        if (button("reset room", {Icon::undo, "Reset", "Forget what you chose for this room", Emphasis::plain,
                                  kept || rewritten || choice_.roll > 0, width}) &&
            birth)
            change_recipe(desk, [&](Recipe& recipe) { choose(recipe, *birth->map, birth->room, std::nullopt); });
    }

    static float half_width() { return (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2; }

    /// A dialog, since the inspector is too narrow to write in and changes with the pointer.
    void rewrite(Desk& desk, RoomRef ref) {
        if (!begin_modal("rewrite", fmt::format("Rewrite room {}", ref.room + 1), 760)) return;
        text("Purpose. One that the theme knows brings its furniture.", theme::dim);
        if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        const bool entered = text_box("room purpose", purpose_, -FLT_MIN, sent_by_enter);
        text("Description", theme::dim);
        text_area("room description", description_, px(130));
        ImGui::Dummy({0, 0});
        align_right(px(186));
        bool closing = button("cancel rewrite", {.label = "Cancel", .width = px(90)}) || escape_pressed();
        ImGui::SameLine();
        const bool applied =
            button("apply rewrite", {.label = "Apply", .emphasis = Emphasis::primary, .width = px(90)});
        if (const auto birth = applied || entered ? birth_of(desk, ref) : std::nullopt) {
            std::ranges::replace(description_, '\n', ' ');
            const Room& room = desk.dungeon()->room(ref);
            change_room(desk, *birth, [&](RoomChoice& choice) {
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

    std::shared_ptr<const Built> built_;
    std::vector<RoomChoice> choices_;
    int64_t strays_ = 0;
    /// The room that `choice_` is about.
    std::optional<RoomRef> inspected_;
    RoomChoice choice_;
    std::optional<RoomRef> rewriting_;
    std::string purpose_;
    std::string description_;
    TableEditor editor_;
    std::optional<editing::RoomOrigins> births_;
    LatestJob<editing::RoomOrigins> job_;
};

}  // namespace

std::unique_ptr<Station> stocking_station(const Wake& wake) {
    return std::make_unique<StockingStation>(wake);
}

}  // namespace undercroft::sandbox
