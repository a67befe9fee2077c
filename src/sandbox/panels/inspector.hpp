#pragma once

#include "model/describe.hpp"
#include "sandbox/panels/station.hpp"

namespace undercroft::sandbox {

/// Describes the room under the pointer, or else the selected one, or else the whole dungeon.
class Inspector {
public:
    explicit Inspector(const Stations& stations) : stations_(stations) {}

    void draw(Desk& desk);

private:
    /// A pointer that has not moved since a key selected a room says nothing of what the user wants to see.
    bool pointer_is_stale(const Attention& attention);
    void room(Desk& desk, RoomRef ref);
    void whole(Desk& desk);

    const Stations& stations_;
    /// Finding a room's exits visits the whole level, so they are kept from frame to frame.
    std::shared_ptr<const Built> built_;
    std::optional<RoomRef> described_;
    std::vector<Exit> exits_;
    std::optional<RoomRef> selected_;
    std::optional<Vec> pointer_at_selection_;
};

/// A line that lights the room while pointed at, and goes to it when clicked.
void room_link(Desk& desk, int id, RoomRef ref, const std::string& detail = {});

}  // namespace undercroft::sandbox
