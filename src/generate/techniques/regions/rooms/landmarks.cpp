#include "generate/techniques/regions/rooms/landmarks.hpp"

#include <set>

namespace undercroft::regions {

void place_landmarks(Dungeon& dungeon, LatticeLevel& built, const RegionLayout& layout, const Random& random) {
    if (built.level.rooms.empty()) return;
    dungeon.start = RoomRef{0, std::max(0, built.room_at[layout.start])};
    std::vector<Feature> landmarks{{.kind = "entrance", .room = dungeon.start->room}};
    if (layout.goal && built.room_at[*layout.goal] != LatticeLevel::no_room) {
        dungeon.goal = RoomRef{0, built.room_at[*layout.goal]};
        landmarks.push_back({.kind = "reward", .room = dungeon.goal->room});
    }
    std::set<int> locks;
    for (const Opening& opening : built.level.openings) {
        if (opening.key) locks.insert(*opening.key);
    }
    for (const PlacedKey& key : layout.keys) {
        const RoomId room = built.room_at[key.slot];
        if (room != LatticeLevel::no_room && locks.contains(key.key))
            landmarks.push_back({.kind = "key", .room = room, .key = key.key, .label = keyword_title(key.item)});
    }
    put_landmarks(built.level, landmarks, random);
}

}  // namespace undercroft::regions
