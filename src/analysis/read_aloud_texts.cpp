#include "analysis/read_aloud_texts.hpp"

#include "analysis/link_cells.hpp"
#include "model/read_aloud.hpp"

namespace undercroft {

std::vector<std::string> read_aloud_texts(const Dungeon& dungeon, int index) {
    const Level& level = dungeon.level(index);
    std::vector<std::string> texts;
    texts.reserve(level.rooms.size());
    for (const Room& room : level.rooms) texts.push_back(room.description);
    if (!dungeon.adventure) return texts;

    const TerrainPlan terrain(level);
    const ListsByRoom<const Feature*> features(level.rooms.size(), [&](const auto& add) {
        for (const Feature& feature : level.features) add(feature.room, &feature);
    });
    for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
        const Room& room = level.rooms[id];
        if (room.kind == RoomKind::room) texts[id] = read_aloud(level, room, terrain, features[id]);
    }
    return texts;
}

}  // namespace undercroft
