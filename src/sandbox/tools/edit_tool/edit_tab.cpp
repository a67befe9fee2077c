#include "sandbox/tools/edit_tool/edit_tab.hpp"

#include "base/wording.hpp"
#include "generate/techniques.hpp"
#include "generate/techniques/classic/pins/passages.hpp"
#include "generate/techniques/classic/pins/pins.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox::edit_tool {
namespace {

bool mode_button(EditMode mode, bool active, float width) {
    const EditModeInfo& info = info_of(mode);
    const Vec at = text_cursor();
    const bool clicked =
        button(fmt::format("tool {}", name_of(mode)),
               {.tip = std::string(info.hint), .emphasis = active ? Emphasis::on : Emphasis::plain, .width = width});
    const Colour ink = active ? mixed(theme::accent, theme::text, 0.3) : theme::text;
    draw_clipped(glyph(Icon{info.icon}), at + Vec{px(9), 0}, width, ink);
    draw_clipped(name_of(mode), at + Vec{px(30), 0}, width - px(44), ink);
    const std::string key(1, info.key);
    draw_clipped(key, at + Vec{std::round(width - px(12) - width_of(key) / 2), 0}, width, theme::dim);
    return clicked;
}

/// Returns whether its button for removing was clicked.
bool edit_row(AppState& app, int index, const EditRow& edit, EditListHover& hover) {
    ImGui::PushID(index);
    const float side = ImGui::GetFrameHeight();
    const float width = width_left() - side;
    const Vec at = text_cursor() + Vec{px(4), 0};
    const bool clicked =
        button(fmt::format("edit {}", index + 1), {.emphasis = Emphasis::quiet, .width = std::max(1.0F, width)});
    if (!hover.clicked && (ImGui::IsItemHovered() || has_ring())) hover = {&edit, clicked};
    const bool elsewhere = edit.level && edit.level != app.selection.level;
    const std::string detail = elsewhere ? fmt::format("level {}", *edit.level + 1) : "";
    draw_clipped(std::to_string(index + 1), at, px(34), theme::dim);
    draw_with_detail(edit.skip_reason.empty() ? edit.words : glyph(Icon::warning) + "  " + edit.words, detail,
                     at + Vec{px(30), 0}, width - px(38), edit.skip_reason.empty() ? theme::text : theme::accent);
    ImGui::SameLine(0, 0);
    const bool removed =
        button(fmt::format("remove edit {}", index + 1), {Icon::trash, "", "Remove this edit", Emphasis::quiet});
    if (!edit.skip_reason.empty()) {
        ImGui::Indent(px(34));
        paragraph(edit.skip_reason, theme::dim);
        ImGui::Unindent(px(34));
    }
    ImGui::PopID();
    return removed;
}

}  // namespace

const EditModeInfo& info_of(EditMode mode) {
    static constexpr std::array<EditModeInfo, names_of(EditMode{}).size()> infos{{
        {0xf245, 'V', "Drag things to move them, and a selected room's walls to resize it. Delete removes."},
        {0xf12d, 'E', "Drag over floor to erase it. Click a door, an object, stairs or a note."},
        {0xf096, 'R', "Drag out a room. Start inside one to extend it, or hold Shift to wall off a part."},
        {0xf006, 'Y', "Click each corner, then the first again or Enter. Backspace takes one back."},
        {0xf018, 'C', "Drag from room to room. It opens the walls that it runs into."},
        {0xf1fc, 'B', "Paint into the rock. Strokes that meet make one cave, unless you hold Shift."},
        {0xf043, 'A', "Paint over the floor. Deep water, lava and chasms need a bridge or a shallow ford."},
        {0xf00a, 'U', "Click a room to give it this floor and these walls."},
        {0xf090, 'D', "Click a wall between two floors, a corridor, or a door to change it."},
        {0xf160, 'T', "Click the floor. They arrive on the nearest free floor of the next level."},
        {0xf1b2, 'O', "Click the floor to place it, or drag to size it. Q turns it."},
        {0xf02b, 'L', "Click a room and type its name."},
        {0xf24a, 'N', "Click anywhere and type a note, or click a note to rewrite it."},
        {0xf11e, 'X', "Click a room to make it the goal. The entrance, an object, marks the start."},
        {0xf08d, 'P', "Click rooms to pin them. They stay while the rest is rolled again."},
    }};
    return infos[static_cast<size_t>(mode)];
}

bool is_offered(EditMode mode, const Recipe& recipe) {
    return mode != EditMode::pin || offers(recipe, Capability::pins);
}

void mode_picker(const AppState& app, EditOptions& options) {
    const float gap = px(3);
    const float width = std::floor((width_left() - gap) / 2);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
    ImGui::Dummy({0, gap});
    for (size_t i = 0; i < names_of(EditMode{}).size(); ++i) {
        const auto mode = static_cast<EditMode>(i);
        if (!is_offered(mode, app.workspace.recipe())) continue;
        if (i % 2 == 1) ImGui::SameLine();
        if (mode_button(mode, mode == options.mode, width)) options.mode = mode;
    }
    ImGui::PopStyleVar();
    ImGui::Dummy({0, 0});
}

std::vector<EditRow> list_edits(const Dungeon& dungeon, const edits::EditOriginOffsets& offsets) {
    std::vector<EditRow> all;
    for (const SharedJson& json : dungeon.recipe.edits) {
        EditRow& listed = all.emplace_back(EditRow{"Wrongly written"});
        const auto edit = edits::read_edit_if_sound(json);
        if (!edit) continue;
        listed.words = edits::describe(edit->change);
        listed.cells = edits::cells_of(edit->change).moved(offsets.of(edit->level));
        const int level = edit->level - dungeon.recipe_level(0);
        if (level >= 0 && level < dungeon.level_count()) listed.level = level;
    }
    for (const SkippedEdit& skipped : dungeon.skipped_edits) all[skipped.edit].skip_reason = skipped.reason;
    return all;
}

EditListHover edit_list(AppState& app, const std::vector<EditRow>& edits) {
    heading(edits.empty() ? "No edits yet" : counted(std::ssize(edits), "edit"));
    if (edits.empty()) {
        paragraph(
            "Edits are kept in the recipe, and made again whenever a slider moves. Drag with the right button to pan.",
            theme::dim);
        return {};
    }
    std::vector<int> removed;
    const std::vector<SkippedEdit>& skipped_edits = app.dungeon()->skipped_edits;
    if (!skipped_edits.empty()) {
        ImGui::AlignTextToFramePadding();
        text(fmt::format("{} no longer {}", skipped_edits.size(), skipped_edits.size() == 1 ? "fits" : "fit"),
             theme::accent);
        align_right(px(80));
        if (button("remove skipped edits",
                   {.label = "Remove",
                    .tip = "Remove every edit that does not fit. Left here, they come back as soon as they fit again.",
                    .width = px(80)})) {
            for (const SkippedEdit& skipped : skipped_edits) removed.push_back(skipped.edit);
        }
    }
    EditListHover hover;
    ImGui::BeginChild("edits", {0, std::max(px(90), ImGui::GetContentRegionAvail().y - px(4))});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (int i = static_cast<int>(edits.size()); i-- > 0;) {
        if (edit_row(app, i, edits[i], hover)) removed = {i};
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    // The list is that of the map on show, which may be a moment behind the recipe.
    if (removed.empty() || app.workspace.recipe().edits != app.dungeon()->recipe.edits) return hover;
    Recipe recipe = app.workspace.recipe();
    recipe.edits.clear();
    for (int i = 0; i < std::ssize(edits); ++i) {
        if (std::ranges::count(removed, i) == 0) recipe.edits.push_back(app.workspace.recipe().edits[i]);
    }

    if (recipe.tables.contains(classic::pin_table)) recipe = classic::without_stale_passages(std::move(recipe));
    app.workspace.edit(std::move(recipe));
    return hover;
}

}  // namespace undercroft::sandbox::edit_tool
