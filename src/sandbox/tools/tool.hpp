#pragma once

#include "params/table.hpp"
#include "sandbox/state/app_state.hpp"
#include "sandbox/widgets/commands.hpp"
#include "sandbox/widgets/page_view.hpp"

namespace undercroft::sandbox {

class FileDialog;

/// A button in the toolbar.
struct ToolbarButton {
    const char* name = "";
    Icon icon = Icon::none;
    const char* tip = "";
    bool on = false;
    std::function<void()> run;
};

/// Where a tool's own pane is.
enum class DockPlacement : uint8_t { shut, under_map, in_place_of_map };

/// The part of the interface that belongs to one kind of work, such as designing regions. It may add a tab to the
/// left pane, a menu, marks over the map and lines in the inspector. Each hook does nothing unless overridden.
class Tool {
public:
    virtual ~Tool() = default;

    /// Once a frame, before anything is drawn.
    virtual void update(AppState&) {}
    /// Whether it waits for background work.
    virtual bool busy() const { return false; }

    /// The caption of its tab, or nothing if it has none for this recipe.
    virtual std::string tab(const AppState&) const { return {}; }
    virtual void draw_tab(AppState&) {}
    /// Whether its tab has this parameter's control, which the Map or Look tab then leaves out.
    virtual bool claims(const AppState&, const Param&) const { return false; }
    /// The same for a table, which the Map tab otherwise offers a form for.
    virtual bool claims_table(const TableDescription&) const { return false; }
    /// Commands join the menu of the same name if there is one. Add none to have no menu.
    virtual Menu menu(AppState&) { return {}; }
    virtual std::optional<ToolbarButton> toolbar_button(AppState&) { return std::nullopt; }
    /// Is offered each key before the menus are, unless the user is typing. Returns whether it used it.
    virtual bool takes_key(AppState&, KeyChord) { return false; }
    /// Whether it is still making the edits of one undo step, though nothing is being dragged.
    virtual bool holds_gesture() const { return false; }

    /// A pane as wide as everything to the right of the sliders.
    virtual DockPlacement dock() const { return DockPlacement::shut; }
    virtual void draw_dock(AppState&, FileDialog&) {}

    /// Once a frame, so that a button in its tab can use the window's file picker.
    virtual void ask_for_file(AppState&, FileDialog&) {}

    // The map's hooks are called only while there is a finished level on show.

    /// Whether its marks and clicks still fit where walls have pushed the cells apart, as in the Tiles view.
    virtual bool works_on_tiles() const { return true; }
    /// While free, the left button neither pans nor selects.
    virtual LeftDrag left_drag(const AppState&) const { return LeftDrag::pans; }
    /// Whether a fitted map stays fitted through every change.
    virtual bool keeps_map_fitted(const AppState&) const { return false; }
    /// Whether the graph should give way to the inspector, where the window is too low for both.
    virtual bool needs_inspector(const AppState&) const { return false; }
    /// May change what the painter draws on screen, to leave a part to a shader.
    virtual void adjust_view(const AppState&, Values&) const {}
    virtual void draw_over_map(AppState&, PageView&) {}

    /// Under the room's size in the inspector.
    virtual void inspect_room(AppState&, RoomRef) {}
    /// In the inspector while no room is shown there.
    virtual void inspect_dungeon(AppState&) {}
};

using Tools = std::vector<std::unique_ptr<Tool>>;

}  // namespace undercroft::sandbox
