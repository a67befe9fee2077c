#include "generate/common/book.hpp"

#include "base/random.hpp"

namespace undercroft {

int stream_number_of(const Dungeon& dungeon, int level) {
    if (!is_book(dungeon) || level < most_levels_outside_a_book) return level;
    constexpr size_t most_words = 5;
    const std::vector<Room>& rooms = dungeon.level(level).rooms;
    uint64_t hash = 0;
    for (const Room& room : std::span(rooms).first(std::min(rooms.size(), most_words))) {
        if (room.source) hash = scramble(hash + hash_of(room.label));
    }
    return static_cast<int>(hash >> 33);
}

std::vector<Landing> without_level(std::vector<Landing> landings) {
    for (Landing& landing : landings) landing.room.level = 0;
    return landings;
}

}  // namespace undercroft
