#pragma once

#include "dungeon/describe.hpp"
#include "sandbox/workspace/desk.hpp"

namespace undercroft::sandbox {

/// Describes the room under the pointer, or else the selected one, or else the whole dungeon.
class Inspector {
public:
    void draw(Desk& desk);

private:
    void room(Desk& desk, RoomRef ref);
    void whole(Desk& desk);

    /// Finding a room's exits visits the whole level, so they are kept from frame to frame.
    std::shared_ptr<const Built> built_;
    std::optional<RoomRef> described_;
    std::vector<Exit> exits_;
};

}  // namespace undercroft::sandbox
