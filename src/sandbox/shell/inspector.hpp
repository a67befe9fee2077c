#pragma once

#include <map>

#include "model/describe.hpp"
#include "sandbox/tools/tool.hpp"

namespace undercroft::sandbox {

/// Describes the room under the pointer, or else the selected one, or else the whole dungeon.
class Inspector {
public:
    explicit Inspector(const Tools& tools) : tools_(tools) {}

    void draw(AppState& app);

private:
    /// A pointer that has not moved since a key selected a room says nothing of what the user wants to see.
    bool pointer_is_stale(const Selection& selection);
    void room(AppState& app, RoomRef ref);
    void whole(AppState& app);

    const Tools& tools_;
    /// Finding a room's exits visits the whole level, so they are kept from frame to frame.
    std::shared_ptr<const BuiltDungeon> built_;
    std::optional<RoomRef> described_;
    std::vector<Exit> exits_;
    std::map<TerrainKind, int64_t> terrain_;
    std::optional<RoomRef> selected_;
    std::optional<Vec> pointer_at_selection_;
};

/// A line that lights the room while pointed at, and goes to it when clicked.
void room_link(AppState& app, int id, RoomRef ref, const std::string& detail = {});

}  // namespace undercroft::sandbox
