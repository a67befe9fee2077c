#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sandbox/widgets/theme.hpp"
#include "sandbox/state/history.hpp"

// ImGui reads % and ## in its labels. These widgets do not, so a user's text stays text.
namespace undercroft::sandbox {

/// How long the pointer rests before a tooltip shows.
inline constexpr double tooltip_seconds = 0.45;

void text(std::string_view words, Colour colour = theme::text, Font face = Font::body);
void paragraph(std::string_view words, Colour colour = theme::text, Font face = Font::body);
/// One line, cut with an ellipsis to the width, at a place on the screen.
void draw_clipped(std::string_view words, Vec at, double width, Colour colour = theme::text);
float width_of(std::string_view words);
void heading(std::string_view words);
/// Starts a line with its caption, in a column this wide before scaling. Returns the width left.
float captioned(std::string_view caption, double column = 88);
/// A heading that folds what is under it. True while open.
bool section(const std::string& name, bool open_at_first = true);
/// For the last item.
void tooltip(std::string_view words, std::string_view small_print = {});
/// The same words at once, beside the last item.
void explain_beside(std::string_view words, std::string_view small_print);

enum class Emphasis : uint8_t { quiet, plain, on, primary };

struct ButtonLook {
    Icon icon = Icon::none;
    std::string label;
    std::string tip;
    Emphasis emphasis = Emphasis::plain;
    bool enabled = true;
    float width = 0;
};

/// `id` names it to ImGui and in the trace.
bool button(const char* id, const ButtonLook& look);
/// Buttons side by side, one of them on. Returns the one clicked. A width of 0 fits the captions.
std::optional<size_t> segments(const char* id, const std::vector<std::string>& captions, size_t current,
                               float width = 0);
/// A switch. True when clicked.
bool toggle(const char* id, bool on);
/// A caption with a switch at the right. True when clicked.
bool switch_line(const char* id, std::string_view caption, bool on);
/// Lays a button with no look of its own over the last item or group, as far as the right edge.
bool pressable(const char* id);
/// A line of a list, with small print at its right. True when clicked.
bool list_row(int id, std::string_view words, std::string_view detail = {}, bool selected = false);
/// A drop-down list. If true, add rows and call ImGui::EndCombo.
bool begin_dropdown(const char* id, std::string_view shown, float width, float list_width = 0);

/// A box of one line that changes the words as they are typed. True when they change or, if the flags say so, on Enter.
bool text_box(std::string_view id, std::string& words, float width, ImGuiInputTextFlags flags = 0,
              const char* hint = nullptr);
/// Of several lines, and as wide as its pane.
bool text_area(std::string_view id, std::string& words, float height);
/// For words that Enter sends off, and that new typing replaces.
inline constexpr ImGuiInputTextFlags sent_by_enter =
    ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll;
/// A box whose text counts only once the user leaves it or presses Enter.
std::optional<std::string> entry(const char* id, const std::string& shown, float width);
/// A slider from 0 to 1. Returns where it is being held.
std::optional<double> track(const char* id, double place, float width, float height = px(16));

enum class SplitAxis : uint8_t { x, y };
/// A divider at the cursor that moves along the axis. Returns where on the screen it is being held.
std::optional<float> divider(const char* id, SplitAxis axis, float length);
float divider_thickness();

/// Moves the cursor along the line, so that something this wide ends at the right edge.
void align_right(float width);
/// A child window with the usual padding. Always call ImGui::EndChild.
void begin_pane(const char* id, Vec size, ImGuiWindowFlags flags = 0);

/// The drag or typing under way.
Gesture current_gesture();
bool is_typing();
void close_lists_on_escape();
/// Tells the trace where the last item is, whenever that changes.
void trace_item(std::string_view name);
void trace_place(std::string_view name, ImVec2 corner, ImVec2 size);

}  // namespace undercroft::sandbox
