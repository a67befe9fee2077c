#include "sandbox/tools/shorthand_tool/levels_and_notes.hpp"

#include <imgui_internal.h>

#include "base/wording.hpp"
#include "charts/level_stack.hpp"
#include "generate/techniques/shorthand/explain/explain.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/level_picker.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox::shorthand_tool {
namespace {

constexpr StackColours stack_colours{theme::pane, theme::hover,  rgb(0x7d808b), rgb(0xc4c3c0),
                                     theme::dim,  rgb(0x4fb0ff), theme::accent};

bool has_text(const AppState& app) {
    return app.dungeon() && app.dungeon()->recipe.text;
}

bool has_stack(const AppState& app) {
    return app.dungeon() && app.dungeon()->level_count() > 1;
}

size_t note_count(const Dungeon& dungeon) {
    size_t count = dungeon.notes.size();
    for (const LevelEntry& entry : dungeon.levels) count += entry.level->notes.size();
    return count;
}

float strip_height() {
    return ImGui::GetFrameHeight() + px(14);
}

}  // namespace

LevelsAndNotesPanel::OpenSection LevelsAndNotesPanel::page(const AppState& app) const {
    if (!has_text(app)) return has_stack(app) ? other_page_ : OpenSection::shut;
    return text_page_ == OpenSection::levels && !has_stack(app) ? OpenSection::notes : text_page_;
}

float LevelsAndNotesPanel::height(const AppState& app, float available) {
    if (page(app) != OpenSection::levels) {
        stack_.suspend();
        stacked_ = {};
        level_seen_.reset();
    }
    if (!has_text(app) && !has_stack(app)) return 0;
    if (page(app) == OpenSection::shut) return strip_height();
    const float most = std::floor(available * (has_text(app) ? 0.45F : 0.6F));
    if (page(app) == OpenSection::notes) return most;
    return std::min(most, strip_height() + px(app.dungeon()->level_count() * stack_band + 4));
}

void LevelsAndNotesPanel::draw(AppState& app) {
    const OpenSection open = page(app);
    const Vec corner = cursor();
    fill_box(corner, corner + Vec{ImGui::GetWindowWidth(), px(2)}, theme::ground);
    ImGui::SetCursorPos({px(12), px(8)});
    const auto tab = [&](const char* id, OpenSection which, const std::string& label, const char* tip) {
        if (button(id, {.label = label, .tip = tip, .emphasis = open == which ? Emphasis::on : Emphasis::plain}))
            (has_text(app) ? text_page_ : other_page_) = open == which ? OpenSection::shut : which;
        ImGui::SameLine(0, px(2));
    };
    if (has_stack(app))
        tab("side view", OpenSection::levels, "Side view",
            "The levels and the stairs between them. A repair's are dashed.");
    if (has_text(app)) {
        tab("notes", OpenSection::notes, fmt::format("Notes ({})", with_commas(note_count(*app.dungeon()))),
            "What was capped, ignored or repaired.");
    }
    ImGui::NewLine();
    if (open == OpenSection::shut) return;
    ImGui::SetCursorPos({0, strip_height()});
    if (open == OpenSection::levels) {
        ImGui::BeginChild("stack");
        draw_levels(app);
    } else {
        begin_pane("note list", {0, 0}, 0, Vec{px(12), 0});
        draw_notes(app);
    }
    ImGui::EndChild();
}

void LevelsAndNotesPanel::draw_levels(AppState& app) {
    const std::shared_ptr<const Dungeon> dungeon = app.workspace.built()->dungeon;
    const double scale = px(1000) / 1000.0;
    const double band = stack_band * scale;
    const Vec origin = cursor();
    const Vec size{width_left(), ImGui::GetWindowHeight()};
    const double scrolled = ImGui::GetScrollY();
    const int width = static_cast<int>(size.x / scale);
    if (const std::pair wanted(app.workspace.built(), width); std::exchange(stacked_, wanted) != wanted) {
        stack_.set_subject([dungeon, width](const VisibleArea& focus) {
            return draw_level_stack(*dungeon, width, stack_colours, focus);
        });
    }
    stack_.update({{0, scrolled / scale}, scale, static_cast<int>(size.x), std::max(1, static_cast<int>(size.y))});

    const bool clicked = ImGui::InvisibleButton("stack", to_imgui({size.x, band * dungeon->level_count()}));
    if (tab_stop(StopKind::area, "stack") && nudge().y != 0) climb_levels(app, nudge().y);
    if (tracing()) trace_place("stack", vec(ImGui::GetWindowPos()), size);
    if (const auto& shown = stack_.shown()) {
        const Vec at = origin + Vec{0, std::round(shown->viewport.origin.y * scale)};
        draw_texture(stack_.texture(), at, at + vec(stack_.texture().size()));
    }
    const auto light = [&](int level, double wide, Colour colour) {
        fill_box(origin + Vec{0, level * band}, origin + Vec{wide, (level + 1) * band}, colour);
    };
    if (ImGui::IsItemHovered()) {
        const int level =
            std::clamp(static_cast<int>((ImGui::GetIO().MousePos.y - origin.y) / band), 0, dungeon->level_count() - 1);
        light(level, size.x, theme::text.faded(0.05));
        const int start = shorthand::start_of_level(*dungeon, level);
        tooltip(fmt::format("Level {}", level + 1), quote_place(dungeon->recipe.text_or_nothing(), {start, start}));
        if (clicked) go_to_level(app, level);
    }
    const int level = app.selection.level;
    light(level, size.x, theme::accent.faded(0.1));
    light(level, px(3), theme::accent);
    const bool in_sight = level * band >= scrolled && (level + 1) * band <= scrolled + size.y;
    if (std::exchange(level_seen_, level) != level && !in_sight)
        ImGui::SetScrollY(static_cast<float>(std::max(0.0, (level + 0.5) * band - size.y / 2)));
}

void LevelsAndNotesPanel::note_options(AppState& app) {
    if (has_stack(app)) choose_segment("notes of", {"This level", "All levels"}, all_levels_);
    if (!app.workspace.recipe().param_is("connect", "repair")) return;
    const bool tinted = app.workspace.recipe().view.at("repairs") == Value(true);
    if (switch_line("tint repairs", "Tint repairs on the map", tinted)) app.workspace.set_view("repairs", !tinted);
}

void LevelsAndNotesPanel::draw_notes(AppState& app) {
    note_options(app);
    const int level = app.selection.level;
    if (const std::pair wanted(app.workspace.built(), all_levels_ ? -1 : level);
        std::exchange(grouped_, wanted) != wanted)
        groups_ = group_notes(*app.dungeon(), all_levels_ ? LevelRange{0, INT32_MAX} : LevelRange{level, level});
    if (groups_.empty()) paragraph("Nothing here was capped, ignored or repaired.", theme::dim);
    for (size_t i = 0; i < groups_.size(); ++i) {
        // A group that the user has folded stays so only while it keeps its place.
        ImGui::PushID(static_cast<int>(2 * i + all_levels_));
        draw_group(app, groups_[i], groups_[i].notes.size() <= 12 || groups_.size() == 1);
        ImGui::PopID();
    }
}

void LevelsAndNotesPanel::draw_group(AppState& app, const NoteGroup& group, bool open_at_first) {
    const Colour colour = group.repairs ? Palette{}.repair : theme::dim;
    if (group.notes.size() == 1 && !group.notes[0].source) return paragraph(group.message, colour);
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID id = ImGui::GetID("open");
    const bool open = storage.GetBool(id, open_at_first);
    const Vec at = cursor();
    draw_arrow(at + Vec{-px(2), px(3)}, open);
    ImGui::BeginGroup();
    ImGui::Indent();
    paragraph(
        group.notes.size() > 1 ? fmt::format("{} ({})", group.message, with_commas(group.notes.size())) : group.message,
        colour);
    ImGui::Unindent();
    ImGui::EndGroup();
    if (pressable("fold notes")) storage.SetBool(id, !open);

    ImGui::Indent();
    const Dungeon& dungeon = *app.dungeon();
    for_rows_in_sight(open ? group.notes.size() : 0, [&](int i) {
        const PlacedNote& placed = group.notes[i];
        const std::string words =
            placed.source ? quote_place(dungeon.recipe.text_or_nothing(), *placed.source) : placed.note->message;
        const std::string detail = all_levels_ && placed.level ? fmt::format("level {}", *placed.level + 1) : "";
        if (list_row(i, words, detail, placed.source && placed.source == chosen_)) {
            chosen_ = placed.source;
            if (placed.level) go_to_level(app, *placed.level);
            if (placed.source) text_.show(app, *placed.source);
        }
        tooltip(placed.note->message);
        if (!ImGui::IsItemHovered() || !placed.source) return;
        if (const auto room = shorthand::room_at(dungeon, placed.source->begin)) app.selection.hovering = {*room};
    });
    ImGui::Unindent();
}

}  // namespace undercroft::sandbox::shorthand_tool
