#include "model/dungeon.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"
#include "model/describe.hpp"

namespace undercroft {

int Dungeon::room_count() const {
    int count = 0;
    for (const LevelEntry& entry : levels) {
        count += static_cast<int>(std::ranges::count(entry.level->rooms, RoomKind::room, &Room::kind));
    }
    return count;
}

std::vector<Note> Dungeon::all_notes() const {
    std::vector<Note> all = notes;
    for (const LevelEntry& entry : levels) {
        for (Note note : entry.level->notes) {
            if (note.source) note.source = note.source->moved(entry.text_offset);
            all.push_back(std::move(note));
        }
    }
    return all;
}

std::vector<StairsEnd> stairs_on(const Dungeon& dungeon, int level) {
    std::vector<StairsEnd> ends;
    for (const Stairs& stairs : dungeon.stairs) {
        if (stairs.from.room.level == level) ends.push_back({&stairs, stairs.direction, stairs.from, stairs.to});
        if (stairs.to && stairs.to->room.level == level) {
            ends.push_back({&stairs, opposite(stairs.direction), *stairs.to, stairs.from});
        }
    }
    return ends;
}

std::vector<std::vector<Landing>> landings_of(const Dungeon& dungeon) {
    std::vector<std::vector<Landing>> landings(dungeon.levels.size());
    for (const Stairs& stairs : dungeon.stairs) {
        landings[stairs.from.room.level].push_back(stairs.from);
        if (stairs.to) landings[stairs.to->room.level].push_back(*stairs.to);
    }
    return landings;
}

Dungeon excerpt_of(const Dungeon& dungeon, LevelRange levels) {
    if (levels.count() == dungeon.level_count()) return dungeon;
    Dungeon part{.recipe = dungeon.recipe, .name = dungeon.name, .catalog = dungeon.catalog, .notes = dungeon.notes};
    part.story = dungeon.story;
    part.wanderers = dungeon.wanderers;
    part.details = dungeon.details;
    const int skipped = dungeon.recipe_level(0);
    part.excerpt = {skipped + levels.first, skipped + levels.last};
    part.levels.assign(dungeon.levels.begin() + levels.first, dungeon.levels.begin() + levels.last + 1);
    const auto kept = [&](std::optional<RoomRef> ref) -> std::optional<RoomRef> {
        if (!ref || !levels.contains(ref->level)) return std::nullopt;
        return RoomRef{ref->level - levels.first, ref->room};
    };
    part.goal = kept(dungeon.goal);
    if ((part.adventure = dungeon.adventure)) {
        std::erase_if(part.adventure->rumours, [&](const Rumour& rumour) { return !kept(rumour.room); });
        for (Rumour& rumour : part.adventure->rumours) rumour.room = *kept(rumour.room);
    }
    part.start = kept(dungeon.start);
    if (!part.start && !part.level(0).rooms.empty()) part.start = RoomRef{0, 0};
    for (Stairs stairs : dungeon.stairs) {
        if (!kept(stairs.from.room)) {
            if (!stairs.to || !kept(stairs.to->room)) continue;
            std::swap(stairs.from, *stairs.to);
            stairs.direction = opposite(stairs.direction);
            stairs.passing = stairs.passing.reversed();
        }
        stairs.from.room = *kept(stairs.from.room);
        if (stairs.to && !kept(stairs.to->room)) stairs.to.reset();
        if (stairs.to) stairs.to->room = *kept(stairs.to->room);
        part.stairs.push_back(std::move(stairs));
    }
    return part;
}

std::string room_name(const Dungeon& dungeon, RoomRef ref) {
    const Room& room = dungeon.room(ref);
    const std::string name = given_name(room);
    return name.empty() ? fmt::format("{} {}", name_of(room.kind), ref.room + 1) : shortened(name);
}

}  // namespace undercroft
