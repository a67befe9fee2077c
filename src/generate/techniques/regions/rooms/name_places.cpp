#include "generate/techniques/regions/rooms/name_places.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "generate/regions/place/built_on.hpp"

namespace undercroft::regions {
namespace {

/// `unevenness` is how many times as far it must lie one way as the other to be named for that way alone.
std::string bearing_of(Point offset, int unevenness) {
    std::string upright = offset.y < 0 ? "north" : "south";
    const std::string level = offset.x < 0 ? "west" : "east";
    if (offset == Point{}) return "middle";
    if (std::abs(offset.y) >= unevenness * std::abs(offset.x)) return upright;
    return std::abs(offset.x) >= unevenness * std::abs(offset.y) ? level : upright + "-" + level;
}

/// By four points of the compass, or eight, or else by number.
std::vector<std::string> words_to_part(const std::vector<Room*>& rooms) {
    constexpr size_t most_bearings = 9;
    std::vector<std::string> words(rooms.size());
    for (const int unevenness : {1, 2}) {
        if (rooms.size() > most_bearings) break;
        Point sum;
        for (const Room* room : rooms) sum += room->rects[0].corner();
        for (size_t i = 0; i < rooms.size(); ++i)
            words[i] = bearing_of(rooms[i]->rects[0].corner() * static_cast<int>(rooms.size()) - sum, unevenness);
        if (std::ranges::all_of(words, [&](const std::string& word) { return std::ranges::count(words, word) == 1; }))
            return words;
    }
    for (size_t i = 0; i < rooms.size(); ++i) words[i] = std::to_string(i + 1);
    return words;
}

}  // namespace

void name_places_apart(Level& level, const RegionRules& rules) {
    if (!level.lattice || level.view != Projection::plan) return;
    std::map<std::string, std::vector<Room*>> namesakes;
    for (Room& room : level.rooms) {
        if (!room.label.empty() && is_built_on(room, rules)) namesakes[room.label].push_back(&room);
    }
    for (const auto& [name, rooms] : namesakes) {
        if (rooms.size() < 2) continue;
        const std::vector<std::string> words = words_to_part(rooms);
        for (size_t i = 0; i < rooms.size(); ++i) rooms[i]->label = fmt::format("{} ({})", name, words[i]);
    }
}

}  // namespace undercroft::regions
