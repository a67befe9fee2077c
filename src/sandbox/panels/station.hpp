#pragma once

#include "sandbox/panels/canvas.hpp"
#include "sandbox/panels/commands.hpp"
#include "sandbox/workspace/desk.hpp"

namespace undercroft::sandbox {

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

    // The map's hooks are called only while there is a finished level on show.

    /// While free, the left button neither pans nor selects.
    virtual LeftDrag left_drag(const Desk&) const { return LeftDrag::pans; }
    /// May change what the painter draws on screen, to leave a part to a shader.
    virtual void adjust_view(const Desk&, Values&) const {}
    /// May draw a picture of its own in place of the map, and returns whether it did.
    virtual bool replace_map(Desk&, Canvas&) { return false; }
    virtual void draw_over_map(Desk&, Canvas&) {}

    /// Under the room's size in the inspector.
    virtual void inspect_room(Desk&, RoomRef) {}
    /// In the inspector while no room is shown there.
    virtual void inspect_dungeon(Desk&) {}
};

using Stations = std::vector<std::unique_ptr<Station>>;

Stations make_stations(const Wake& wake);

}  // namespace undercroft::sandbox
