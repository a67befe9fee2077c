#include "sandbox/widgets/commands.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include "base/platform/system.hpp"
#include "base/unicode.hpp"
#include "sandbox/gl/characters.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/modal.hpp"

namespace undercroft::sandbox {
namespace {

bool is_function_key(int key) {
    return key >= GLFW_KEY_F1 && key <= GLFW_KEY_F25;
}

std::string key_name(int key) {
    if (is_function_key(key)) return fmt::format("F{}", key - GLFW_KEY_F1 + 1);
    switch (key) {
    case GLFW_KEY_SPACE: return "Space";
    case GLFW_KEY_ESCAPE: return "Esc";
    case GLFW_KEY_PAGE_UP: return "Page Up";
    case GLFW_KEY_PAGE_DOWN: return "Page Down";
    case GLFW_KEY_HOME: return "Home";
    case GLFW_KEY_END: return "End";
    case chord_typing(',').key: return "Comma";
    case chord_typing('.').key: return "Full stop";
    case GLFW_KEY_DELETE: return "Delete";
    case GLFW_KEY_UP: return "Up";
    case GLFW_KEY_DOWN: return "Down";
    case GLFW_KEY_LEFT: return "Left";
    case GLFW_KEY_RIGHT: return "Right";
    default: return encode(character_of({key}).value_or(key));
    }
}

bool belongs_to_text_box(KeyChord chord) {
    if (is_function_key(chord.key)) return false;
    return !(chord.modifiers & GLFW_MOD_CONTROL) || chord.key == GLFW_KEY_Z || chord.key == GLFW_KEY_Y;
}

void help_line(std::string_view what, std::string_view how) {
    text(what);
    align_right(width_of(how));
    text(how, theme::dim);
}

void help_for(const Menu& menu) {
    heading(menu.name);
    for (const auto& group : menu.groups) {
        for (const Command& command : group) {
            // A group that is numbered from Ctrl+1 takes one line.
            if (command.chords == std::vector{KeyChord{'1', GLFW_MOD_CONTROL}}) {
                help_line("Go to a page", fmt::format("Ctrl+1 to {}", group.size()));
                break;
            }
            if (!command.chords.empty()) help_line(command.name, shortcut_of(command));
        }
    }
}

}  // namespace

std::string shortcut_of(const Command& command) {
    if (command.chords.empty()) return {};
    const KeyChord chord = command.chords.front();
    return fmt::format("{}{}{}{}", chord.modifiers & GLFW_MOD_CONTROL ? (has_command_key ? "Cmd+" : "Ctrl+") : "",
                       chord.modifiers & GLFW_MOD_ALT ? "Alt+" : "", chord.modifiers & GLFW_MOD_SHIFT ? "Shift+" : "",
                       key_name(chord.key));
}

void draw_menus(const std::vector<Menu>& menus) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(14), px(8)});
    for (const Menu& menu : menus) {
        const bool open = ImGui::BeginMenu(menu.name.c_str());
        if (!open) {
            trace_item("menu " + menu.name);
            tab_stop(StopKind::button, menu.name);
            continue;
        }
        for (const auto& group : menu.groups) {
            if (&group != &menu.groups.front()) ImGui::Separator();
            for (const Command& command : group) {
                if (!command.items) {
                    if (ImGui::MenuItem(command.name.c_str(), shortcut_of(command).c_str(), command.checked,
                                        command.enabled))
                        command.run();
                } else if (ImGui::BeginMenu(command.name.c_str(), command.enabled)) {
                    command.items();
                    ImGui::EndMenu();
                }
                trace_item("command " + command.name);
                if (command.enabled) tab_stop(StopKind::button, command.name);
            }
        }
        ImGui::EndMenu();
    }
    ImGui::PopStyleVar();
}

void run_shortcut(const std::vector<Menu>& menus, KeyChord chord, bool typing) {
    if (typing && belongs_to_text_box(chord)) return;
    for (const Menu& menu : menus) {
        for (const auto& group : menu.groups) {
            for (const Command& command : group) {
                if (command.enabled && std::ranges::count(command.chords, chord) > 0) return command.run();
            }
        }
    }
}

bool help_dialog(const std::vector<Menu>& menus) {
    if (!begin_modal("help", "Shortcuts", 1240)) return true;
    align_right(px(100));
    const bool closed =
        button("close", {.label = "Close", .emphasis = Emphasis::primary, .width = px(100)}) || escape_pressed();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(6), px(4)});
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {px(12), 0});
    if (ImGui::BeginTable("columns", 4, ImGuiTableFlags_SizingStretchSame)) {
        for (const Menu& menu : menus) {
            if (menu.name == "File" || menu.name == "View" || menu.name == "Tools") ImGui::TableNextColumn();
            help_for(menu);
        }
        ImGui::TableNextColumn();
        heading("Keyboard");
        help_line("Next control, next pane", "Tab, F6");
        help_line("Menus", "F10");
        help_line("Press, or move a slider", "Enter, arrows");
        heading("Pointer");
        help_line("Pan", "Drag");
        help_line("Zoom to the pointer", "Wheel");
        help_line("Inspect a room", "Point at it");
        help_line("Select a room", "Click");
        help_line("Go into a place", "Double-click");
        help_line("Type an exact value", "Click its number");
        help_line("Explain a control", "Rest on it");
        help_line("Resize a pane", "Drag its edge");
        help_line("Open a file", "Drop it here");
        ImGui::EndTable();
    }
    ImGui::PopStyleVar(2);
    end_modal(!closed);
    return !closed;
}

}  // namespace undercroft::sandbox
