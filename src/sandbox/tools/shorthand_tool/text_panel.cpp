#include "sandbox/tools/shorthand_tool/text_panel.hpp"

#include <GLFW/glfw3.h>
#include <imgui_internal.h>

#include "base/unicode.hpp"
#include "generate/techniques/shorthand/explain/explain.hpp"
#include "io/import/text_file.hpp"
#include "sandbox/gl/characters.hpp"
#include "sandbox/gl/imgui_version.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox::shorthand_tool {
namespace {

/// A longer pause in the typing starts a new step of undo.
constexpr double pause_ms = 1500;
constexpr UndoGroup run_of_typing{1};

std::optional<CaretMotion> motion_of(int key, bool with_ctrl) {
    switch (key) {
    case GLFW_KEY_BACKSPACE:
    case GLFW_KEY_LEFT: return with_ctrl ? CaretMotion::word_left : CaretMotion::left;
    case GLFW_KEY_DELETE:
    case GLFW_KEY_RIGHT: return with_ctrl ? CaretMotion::word_right : CaretMotion::right;
    case GLFW_KEY_UP: return CaretMotion::up;
    case GLFW_KEY_DOWN: return CaretMotion::down;
    case GLFW_KEY_PAGE_UP: return CaretMotion::page_up;
    case GLFW_KEY_PAGE_DOWN: return CaretMotion::page_down;
    case GLFW_KEY_HOME: return with_ctrl ? CaretMotion::first : CaretMotion::home;
    case GLFW_KEY_END: return with_ctrl ? CaretMotion::last : CaretMotion::end;
    default: return std::nullopt;
    }
}

bool is_enter(KeyChord chord) {
    return chord.key == GLFW_KEY_ENTER || chord.key == GLFW_KEY_KP_ENTER;
}

/// Where only a few words are rooms, the text shows which.
std::vector<TextLayout::Highlight> telling_word_marks(const Dungeon& dungeon) {
    std::vector<TextLayout::Highlight> marks;
    if (!shorthand::reads_telling_words(dungeon.recipe)) return marks;
    for (int level = 0; level < dungeon.level_count(); ++level) {
        for (RoomId room = 0; room < std::ssize(dungeon.level(level).rooms); ++room) {
            if (const auto word = shorthand::word_of(dungeon, {level, room}))
                marks.push_back({*word, theme::accent.faded(0.25)});
        }
    }
    return marks;
}

/// The older keys for the clipboard, as the newer.
KeyChord modern(KeyChord chord) {
    if (chord == KeyChord{GLFW_KEY_INSERT, GLFW_MOD_CONTROL}) return {'C', GLFW_MOD_CONTROL};
    if (chord == KeyChord{GLFW_KEY_INSERT, GLFW_MOD_SHIFT}) return {'V', GLFW_MOD_CONTROL};
    return chord == KeyChord{GLFW_KEY_DELETE, GLFW_MOD_SHIFT} ? KeyChord{'X', GLFW_MOD_CONTROL} : chord;
}

}  // namespace

void TextPanel::update(AppState& app, const std::vector<KeyChord>& pressed) {
    const bool in_dialog = any_popup_open();
    if (in_dialog || !app.workspace.recipe().text) has_caret_ = scrolling_ = false;
    take_recipe(app.workspace);
    for (const KeyChord chord : pressed) {
        if (in_dialog || !app.workspace.recipe().text) break;
        if (has_caret_) {
            take_key(app, modern(chord));
        } else if (is_enter(chord) && !is_typing()) {
            has_caret_ = true;
        }
    }
    follow_caret(app);
}

void TextPanel::take_recipe(const Workspace& workspace) {
    const Recipe& recipe = workspace.recipe();
    if (!recipe.text) return;
    if (recipe.params != coloured_by_.first || recipe.tables != coloured_by_.second) {
        coloured_by_ = {recipe.params, recipe.tables};
        try {
            editor_.layout().set_notation(shorthand::Notation(recipe));
        } catch (const Error&) {
            // The workspace reports a table that cannot be read.
            editor_.layout().set_notation(std::nullopt);
        }
    }
    if (std::exchange(document_, workspace.document()) != workspace.document()) {
        editor_.open(*recipe.text);
        leads_ = false;
    } else if (*recipe.text != editor_.text()) {
        editor_.revise(*recipe.text);
        leads_ = true;
    }
}

void TextPanel::take_key(AppState& app, KeyChord chord) {
    const bool with_ctrl = (chord.modifiers & GLFW_MOD_CONTROL) != 0;
    const std::optional<CaretMotion> motion = motion_of(chord.key, with_ctrl);
    if (const auto character = character_of(chord); character || is_enter(chord)) {
        editor_.type(encode(character.value_or('\n')));
        record(app.workspace, KeystrokeKind::typing);
    } else if (chord.key == GLFW_KEY_BACKSPACE || chord.key == GLFW_KEY_DELETE) {
        editor_.erase(*motion);
        record(app.workspace, KeystrokeKind::erasing);
    } else if (motion) {
        editor_.move(*motion, (chord.modifiers & GLFW_MOD_SHIFT) != 0);
        record(app.workspace, KeystrokeKind::other);
    } else if (chord.key == GLFW_KEY_ESCAPE) {
        has_caret_ = false;
    } else if (with_ctrl && !(chord.modifiers & GLFW_MOD_ALT)) {
        take_command(app, chord);
    }
}

void TextPanel::take_command(AppState& app, KeyChord chord) {
    const bool shift = (chord.modifiers & GLFW_MOD_SHIFT) != 0;
    const TextRange selection = editor_.selection();
    if (chord.key == 'Z' || chord.key == 'Y') {
        chord.key == 'Z' && !shift ? app.workspace.undo() : app.workspace.redo();
        take_recipe(app.workspace);
    } else if (chord.key == 'A') {
        editor_.select(0, editor_.layout().size());
        last_stroke_ = KeystrokeKind::other;
    } else if ((chord.key == 'C' || chord.key == 'X') && !shift && selection.begin < selection.end) {
        glfwSetClipboardString(nullptr, editor_.selected_text().c_str());
        if (chord.key == 'X') editor_.type("");
        record(app.workspace, KeystrokeKind::other);
    } else if (const char* pasted = chord.key == 'V' ? glfwGetClipboardString(nullptr) : nullptr; pasted && *pasted) {
        const std::string_view words = pasted;
        if (words.size() + editor_.layout().size() - (selection.end - selection.begin) > largest_text) {
            return app.notices.post(
                Severity::failure,
                fmt::format("Pasting that would make the text longer than {} MB. Paste a part of it.",
                            largest_text / megabyte));
        }
        editor_.paste(words);
        record(app.workspace, KeystrokeKind::other);
    }
}

void TextPanel::record(Workspace& workspace, KeystrokeKind stroke) {
    const bool paused = std::exchange(since_last_stroke_, {}).milliseconds() > pause_ms;
    if (std::exchange(last_stroke_, stroke) != stroke || paused) workspace.end_gesture();
    leads_ = true;
    if (workspace.recipe().text == editor_.text()) return;
    workspace.set_text(editor_.text(), stroke == KeystrokeKind::other ? UndoGroup::none : run_of_typing);
}

bool TextPanel::map_is_current(const AppState& app) const {
    return app.dungeon() && app.workspace.built()->document == document_ &&
           app.dungeon()->recipe.text == editor_.text();
}

void TextPanel::follow_caret(AppState& app) {
    if (!leads_ || !map_is_current(app)) return;
    leads_ = false;
    app.selection.selected.reset();
    if (const auto room = shorthand::room_at(*app.dungeon(), editor_.caret())) app.selection.go_to(*room);
    room_seen_ = app.selection.selected;
    level_seen_ = app.selection.level;
}

void TextPanel::follow_map(const AppState& app, bool map_clicked) {
    const Selection& selection = app.selection;
    const bool other_room = std::exchange(room_seen_, selection.selected) != selection.selected || map_clicked;
    const bool other_level = std::exchange(level_seen_, selection.level) != selection.level;
    if (has_caret_ || leads_ || !(other_room || other_level) || !app.has_map() || !map_is_current(app)) return;
    if (other_level) editor_.scroll_to(shorthand::start_of_level(*app.dungeon(), selection.level));
    const auto word = selection.selected ? shorthand::word_of(*app.dungeon(), *selection.selected) : std::nullopt;
    if (word) {
        editor_.select(word->begin, word->end);
    } else if (const int top = editor_.top(); other_level || !selection.selected) {
        const int caret = other_level ? shorthand::start_of_level(*app.dungeon(), selection.level) : editor_.caret();
        editor_.select(caret, caret);
        editor_.scroll_to(top);
    }
}

void TextPanel::show(const AppState& app, TextRange source) {
    if (!map_is_current(app)) return;
    editor_.select(source.end, source.begin);
    leads_ = true;
}

void TextPanel::draw(AppState& app, bool map_clicked) {
    take_recipe(app.workspace);
    const Vec corner = cursor();
    const Vec whole = vec(ImGui::GetContentRegionAvail());
    const double bar = px(12);
    const Point size{std::max(1, static_cast<int>(whole.x - bar)), std::max(1, static_cast<int>(whole.y))};
    const Point inset = cell_at({px(12), px(6)});
    editor_.resize(size - Point{inset.x * 3 / 2, inset.y}, static_cast<int>(px(15)));

    ImGui::InvisibleButton("text", to_imgui(vec(size)));
    trace_item("text");
    // The caret comes and goes with the focus ring.
    const bool ringed = tab_stop(StopKind::area, "text");
    if (std::exchange(ringed_, ringed) != ringed && !ImGui::IsItemActive()) has_caret_ = ringed;
    take_pointer(app.workspace, corner + vec(inset), size - inset);
    follow_map(app, map_clicked);
    draw_scroll_bar(corner + Vec{whole.x - bar, 0}, {bar, vec(size).y});
    paint(app, corner, size, inset);
    if (has_caret_) claim_text_input();
    if (!tracing()) return;
    trace_changes_(fmt::format("editor: {} bytes, top {}, selected {} to {}", editor_.layout().size(), editor_.top(),
                               editor_.selection().begin, editor_.selection().end));
}

void TextPanel::take_pointer(Workspace& workspace, Vec origin, Point size) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool over_pane = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !over_pane) has_caret_ = false;
    if (over_pane) {
        wheel_ -= 3 * io.MouseWheel;
        editor_.scroll(static_cast<int>(wheel_));
        wheel_ -= static_cast<int>(wheel_);
    }
    scrolling_ = false;
    if (!ImGui::IsItemActive() || !ImGui::IsMousePosValid()) return;
    const Point place = cell_at(vec(io.MousePos) - origin);
    const bool dragging = ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3));
    scrolling_ = dragging && (place.y < 0 || place.y >= size.y);
    if (ImGui::IsItemActivated()) {
        has_caret_ = true;
        const int clicks = std::clamp(ImGui::GetMouseClickedCount(ImGuiMouseButton_Left), 1, 3);
        editor_.press({place.x, std::max(0, place.y)}, clicks, io.KeyShift);
    } else if (dragging && (scrolling_ || io.MouseDelta.x != 0 || io.MouseDelta.y != 0)) {
        editor_.drag(place);
    } else {
        return;
    }
    record(workspace, KeystrokeKind::other);
}

// It measures bytes rather than rows, since nobody knows how many rows there are.
void TextPanel::draw_scroll_bar(Vec corner, Vec size) {
    const int lowest = editor_.lowest_top();
    if (lowest == 0) return;
    ImGui::SetCursorScreenPos(to_imgui(corner));
    const double shown = 1 - 1.0 * lowest / editor_.layout().size();
    if (const auto held = scroll_bar("text scroll bar", size, 1.0 * editor_.top() / lowest, shown))
        editor_.scroll_to(static_cast<int>(std::lround(*held * lowest)));
}

void TextPanel::paint(const AppState& app, Vec corner, Point size, Point inset) {
    PaintInputs wanted{editor_.layout().version(), editor_.top(), size};
    if (map_is_current(app)) wanted.highlights = telling_word_marks(*app.dungeon());
    if (app.selection.hovered.size() == 1 && map_is_current(app)) {
        if (const auto word = shorthand::word_of(*app.dungeon(), app.selection.hovered[0]))
            wanted.highlights.push_back({*word, theme::pointed_at.faded(0.3)});
    }
    wanted.highlights.push_back({editor_.selection(), theme::selection.faded(has_caret_ ? 0.4 : 0.3)});
    if (wanted != painted_) {
        texture_.load(editor_.layout().paint(wanted.top, size, inset, theme::pane, wanted.highlights));
        painted_ = std::move(wanted);
    }
    draw_texture(texture_, corner, corner + vec(size));
    const Vec origin = corner + vec(inset);
    if (editor_.layout().size() == 0) {
        draw_clipped("Type here. A word is a room, a line a row, a paragraph a level.", origin + Vec{px(4), px(2)},
                     size.x - 2 * inset.x, theme::dim);
    }
    // The caret does not blink, since that would keep an idle window drawing.
    if (const auto caret = has_caret_ ? editor_.place_of(editor_.caret()) : std::nullopt) {
        const Vec at = origin + vec(*caret);
        fill_box(at - Vec{px(1), 0}, at + Vec{px(1), static_cast<double>(editor_.layout().row_height())},
                 theme::accent);
    }
}

}  // namespace undercroft::sandbox::shorthand_tool
