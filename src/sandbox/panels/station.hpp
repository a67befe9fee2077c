#pragma once

#include "sandbox/panels/commands.hpp"
#include "sandbox/panels/page_view.hpp"
#include "sandbox/state/desk.hpp"

namespace undercroft::sandbox {

class FileDialog;

/// A button in the toolbar.
struct Shortcut {
    const char* name = "";
    Icon icon = Icon::none;
    const char* tip = "";
    bool on = false;
    std::function<void()> run;
};

/// Where a station's own pane is.
enum class Dock : uint8_t { shut, under_map, in_place_of_map };

/// The part of the interface that belongs to one kind of work, such as designing regions. It may add a tab to the
/// left pane, a menu, marks over the map and lines in the inspector. Each hook does nothing unless overridden.
class Station {
public:
    virtual ~Station() = default;

    /// Once a frame, before anything is drawn.
    virtual void update(Desk&) {}
    /// Whether it waits for background work.
    virtual bool busy() const { return false; }

    /// The caption of its tab, or nothing if it has none for this recipe.
    virtual std::string tab(const Desk&) const { return {}; }
    virtual void draw_tab(Desk&) {}
    /// Whether its tab has this parameter's control, which the Map or Look tab then leaves out.
    virtual bool claims(const Desk&, const Param&) const { return false; }
    /// Commands join the menu of the same name if there is one. Add none to have no menu.
    virtual Menu menu(Desk&) { return {}; }
    virtual std::optional<Shortcut> toolbar_button(Desk&) { return std::nullopt; }
    /// Is offered each key before the menus are, unless the user is typing. Returns whether it used it.
    virtual bool takes_key(Desk&, Chord) { return false; }
    /// Whether it is still making the edits of one undo step, though nothing is being dragged.
    virtual bool holds_gesture() const { return false; }

    /// A pane as wide as everything to the right of the sliders.
    virtual Dock dock() const { return Dock::shut; }
    virtual void draw_dock(Desk&, FileDialog&) {}

    // The map's hooks are called only while there is a finished level on show.

    /// While free, the left button neither pans nor selects.
    virtual LeftDrag left_drag(const Desk&) const { return LeftDrag::pans; }
    /// May change what the painter draws on screen, to leave a part to a shader.
    virtual void adjust_view(const Desk&, Values&) const {}
    /// May draw a picture of its own in place of the map, and returns whether it did.
    virtual bool replace_map(Desk&, PageView&) { return false; }
    virtual void draw_over_map(Desk&, PageView&) {}

    /// Under the room's size in the inspector.
    virtual void inspect_room(Desk&, RoomRef) {}
    /// In the inspector while no room is shown there.
    virtual void inspect_dungeon(Desk&) {}
};

using Stations = std::vector<std::unique_ptr<Station>>;

Stations make_stations(const Wake& wake);

}  // namespace undercroft::sandbox
