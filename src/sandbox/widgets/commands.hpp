#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sandbox/gl/input_queue.hpp"

namespace undercroft::sandbox {

/// Something the user can ask for. This one description makes its menu item, its shortcut and its line in Help.
struct Command {
    std::string name;
    /// The first is the one shown.
    std::vector<KeyChord> chords;
    std::function<void()> run;
    bool enabled = true;
    bool checked = false;
    /// Set for a submenu, and draws its items.
    std::function<void()> items;
};

struct Menu {
    std::string name;
    /// A rule is drawn between groups.
    std::vector<std::vector<Command>> groups;
};

/// "Ctrl+Shift+S", or nothing.
std::string shortcut_of(const Command& command);

void draw_menus(const std::vector<Menu>& menus);

/// While a text box has the caret, it keeps the keys that mean something to it.
void run_shortcut(const std::vector<Menu>& menus, KeyChord chord, bool typing);

/// The list of shortcuts. Returns false once it is closed.
bool help_dialog(const std::vector<Menu>& menus);

}  // namespace undercroft::sandbox
