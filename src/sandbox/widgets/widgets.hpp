#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sandbox/state/history.hpp"
#include "sandbox/state/notices.hpp"
#include "sandbox/widgets/draw.hpp"

// ImGui reads % and ## in its labels. These widgets do not, so a user's text stays text.
namespace undercroft::sandbox {

// In text.cpp.

void text(std::string_view words, Colour colour = theme::text, Font face = Font::body);
void paragraph(std::string_view words, Colour colour = theme::text, Font face = Font::body);
void heading(std::string_view words);
/// One line, cut with an ellipsis to the width, at a place on the screen.
void draw_clipped(std::string_view words, Vec at, double width, Colour colour = theme::text);
/// The same, with small print at the right of the width.
void draw_with_detail(std::string_view words, std::string_view detail, Vec at, double width,
                      Colour colour = theme::text, Colour detail_colour = theme::dim);
/// Lines wrapped to the width, at a place on the screen, and how high they would be.
void draw_wrapped(std::string_view words, Vec at, float width, Colour colour = theme::text);
float wrapped_height(std::string_view words, float width);
float width_of(std::string_view words);
/// Starts a line with its caption, in a column this wide before scaling. Returns the width left.
float captioned(std::string_view caption, double column = 88);

/// How long the pointer rests before a tooltip shows.
inline constexpr double tooltip_seconds = 0.45;
/// For the last item.
void tooltip(std::string_view words, std::string_view small_print = {});
/// The same words at once, beside the last item.
void explain_beside(std::string_view words, std::string_view small_print);

// In buttons.cpp. An `id` names the item to ImGui and in the trace.

enum class Emphasis : uint8_t { quiet, plain, on, primary };

struct ButtonLook {
    Icon icon = Icon::none;
    std::string label;
    std::string tip;
    Emphasis emphasis = Emphasis::plain;
    bool enabled = true;
    float width = 0;
};

bool button(const std::string& id, const ButtonLook& look);
/// The same, close beside the last item.
bool next_button(const std::string& id, const ButtonLook& look);
/// Buttons side by side, one of them on. Returns the one clicked. A width of 0 fits the captions.
std::optional<size_t> segments(const std::string& id, const std::vector<std::string>& captions, size_t current,
                               float width);
/// The same for an enum or a flag, whose values are in the order of the captions. True when one is clicked.
template <class Choice>
bool choose_segment(const std::string& id, const std::vector<std::string>& captions, Choice& choice,
                    float width = width_left()) {
    const auto clicked = segments(id, captions, static_cast<size_t>(choice), width);
    if (clicked) choice = static_cast<Choice>(*clicked);
    return clicked.has_value();
}

/// Captions with a line under the current one, in as many rows as they need. Returns the one clicked.
std::optional<size_t> tab_bar(const std::vector<std::string>& captions, size_t current, float width);
float tab_bar_height(const std::vector<std::string>& captions, float width);

/// A switch. True when clicked.
bool toggle(const std::string& id, bool on);
/// A caption with a switch at the right. True when clicked.
bool switch_line(const std::string& id, std::string_view caption, bool on);
/// Lays a button with no look of its own over the last item or group, as far as the right edge.
bool pressable(const std::string& id);
/// A heading that folds what is under it. True while open. Folded, it says how many of its values are not the usual.
bool section(const std::string& name, bool open_at_first = true, int64_t changed = 0);

// In lists.cpp.

struct ListRow {
    std::string words;
    std::string detail;
    bool selected = false;
    std::string tip;
};

/// A line of a list, with small print at its right. True when clicked.
bool list_row(int id, std::string_view words, std::string_view detail = {}, bool selected = false);
/// A drop-down list. If true, add rows and call ImGui::EndCombo.
bool begin_dropdown(const std::string& id, std::string_view shown, float width, float list_width = 0);
/// A drop-down list with the ListRow `row_of(item)` for each item. Returns the one clicked, or null.
template <class Items, class RowOf>
auto dropdown(const std::string& id, std::string_view shown, float width, const Items& items, RowOf row_of,
              float list_width = 0) -> decltype(&*items.begin()) {
    if (!begin_dropdown(id, shown, width, list_width)) return nullptr;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(6), px(6)});
    decltype(&*items.begin()) clicked = nullptr;
    int index = 0;
    for (const auto& item : items) {
        const ListRow row = row_of(item);
        if (list_row(index++, row.words, row.detail, row.selected)) clicked = &item;
        tooltip(row.tip);
    }
    ImGui::PopStyleVar();
    ImGui::EndCombo();
    return clicked;
}

/// Fills a popup with a box, and the options that hold what is typed there. Returns the one clicked. Enter gives the
/// best match or, if `takes_new`, the typed words.
std::optional<std::string> search_list(std::string_view id, std::vector<std::string> options, bool takes_new,
                                       std::string_view chosen = {});
/// Calls `row(index)` only for the rows in sight, which must all be of one height.
void for_rows_in_sight(size_t count, const std::function<void(int)>& row);
/// Calls `row(index)` for the first rows of a list that may be vast, and says how many more there are.
void for_first_rows(size_t count, const std::function<void(int)>& row, size_t most = 40);
void close_lists_on_escape();

// In inputs.cpp.

/// A box of one line that changes the words as they are typed. True when they change or, if the flags say so, on Enter.
bool text_box(std::string_view id, std::string& words, float width, ImGuiInputTextFlags flags = 0,
              const char* hint = nullptr);
/// Of several lines, and as wide as its pane.
bool text_area(std::string_view id, std::string& words, float height);
/// For one paragraph, which wraps as it is typed. True on Enter.
bool paragraph_box(std::string_view id, std::string& words, float width, float height);
/// For words that Enter sends off, and that new typing replaces.
inline constexpr ImGuiInputTextFlags sent_by_enter =
    ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll;
/// A box whose text counts only once the user leaves it or presses Enter. With a height it is a text_area.
std::optional<std::string> entry(const std::string& id, const std::string& shown, float width, float height = 0);
/// What was typed as a whole number within the range. Anything else becomes a notice that starts with `what`.
std::optional<int64_t> whole_number(const std::optional<std::string>& typed, std::string_view what, int64_t least,
                                    int64_t most, Notices& notices);
/// Gives the caret to the next box if it is wanted, and clears that wish.
void focus_next_if(bool& wanted);
/// From 0 to 1. Returns where it is being held.
std::optional<double> slider(const std::string& id, double place, float width, float height = px(16));
/// At the cursor. `shown` is the share of the whole that is in sight. Returns where it is being held, from 0 to 1.
std::optional<double> scroll_bar(const std::string& id, Vec size, double place, double shown);
/// The drag or typing under way.
UndoGroup current_gesture();
bool is_typing();

// In layout.cpp.

inline constexpr ImGuiWindowFlags no_scrolling = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
/// A child window with padding, which is the usual one unless given. Always call ImGui::EndChild.
void begin_pane(const char* id, Vec size, ImGuiWindowFlags flags = 0, std::optional<Vec> padding = {});
/// Moves the cursor along the line, so that something this wide ends at the right edge.
void align_right(float width);
/// Whether a menu, a list or a dialog is open.
bool any_popup_open();

/// Tells the trace where the last item is, whenever that changes.
void trace_item(std::string_view name);
void trace_place(std::string_view name, Vec corner, Vec size);

}  // namespace undercroft::sandbox
