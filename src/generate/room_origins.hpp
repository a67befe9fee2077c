#pragma once

#include <map>
#include <stop_token>

#include "model/dungeon.hpp"

namespace undercroft {

/// A room as it first stood: on the generated map, or just after the edit that made it.
struct RoomOrigin {
    /// Its recipe has the edits up to that one. The room's level counts cells as edits do.
    std::shared_ptr<const Dungeon> map;
    RoomRef room;
};

/// Where each room of an edited map came from. Pins and stocking choices are tied to that, since they take effect
/// before the edits that have moved, reshaped or refurnished the room since.
class RoomOrigins {
public:
    /// Makes the edits again. `unedited` saves generating the map again too, if it is the right one.
    explicit RoomOrigins(std::shared_ptr<const Dungeon> dungeon, std::shared_ptr<const Dungeon> unedited = {},
                         const std::stop_token& stop = {});

    RoomOrigin of(RoomRef room) const;
    const std::shared_ptr<const Dungeon>& dungeon() const { return dungeon_; }
    const std::shared_ptr<const Dungeon>& unedited() const { return unedited_; }

private:
    std::shared_ptr<const Dungeon> dungeon_;
    std::shared_ptr<const Dungeon> unedited_;
    std::vector<RoomOrigin> origins_;
    /// The edited levels, in which a room's `source` begins at its place in `origins_`.
    std::map<int, std::shared_ptr<const Level>> tagged_;
};

}  // namespace undercroft
