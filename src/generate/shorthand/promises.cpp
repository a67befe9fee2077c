#include "generate/shorthand/promises.hpp"

#include <fmt/core.h>

#include "base/disjoint_sets.hpp"
#include "base/wording.hpp"

namespace undercroft::shorthand {
namespace {

void check_labels(const Dungeon& dungeon, int index, Faults& faults) {
    const std::string_view text = dungeon.recipe.text_or_nothing();
    const Level& level = dungeon.level(index);
    for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
        const Room& room = level.rooms[id];
        if (room.kind != RoomKind::room) continue;
        const TextRange source = room.source.value_or(TextRange{}).moved(dungeon.storeys[index].text_offset);
        const bool within = source.begin >= 0 && source.begin < source.end && source.end <= std::ssize(text);
        if (within && text.substr(source.begin, source.end - source.begin) == room.label) continue;
        const RoomRef ref{index, id};
        faults.push_back(
            {"label", fmt::format("The label of {} is not its word in the text.", place_of(dungeon, ref)), ref});
    }
}

void check_one_piece(const Dungeon& dungeon, int index, Faults& faults) {
    const Level& level = dungeon.level(index);
    DisjointSets pieces(level.rooms.size());
    for (const Opening& opening : level.openings) {
        if (opening.other && opening.kind != OpeningKind::grate) pieces.join(opening.room, *opening.other);
    }
    std::optional<RoomId> first;
    for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
        if (level.rooms[id].kind != RoomKind::room) continue;
        if (!first) first = id;
        if (pieces.find(id) == pieces.find(*first)) continue;
        const RoomRef ref{index, id};
        faults.push_back({"level in one piece",
                          fmt::format("There is no way to {} from the level's first room without taking stairs.",
                                      place_of(dungeon, ref)),
                          ref});
        return;
    }
}

}  // namespace

void check_promises(const Dungeon& dungeon, const Links& links, Faults& faults) {
    const bool strict = dungeon.recipe.param_is("connect", std::string("strict"));
    for (int level = 0; level < dungeon.level_count(); ++level) {
        check_labels(dungeon, level, faults);
        if (!strict) check_one_piece(dungeon, level, faults);
    }
    if (!strict) check_reachable(dungeon, links, Reach::rooms, faults);
}

std::vector<Note> unreachable_rooms(const Dungeon& dungeon) {
    const Links links(dungeon);
    const std::vector<int> distance = links.explore(*dungeon.start);
    std::vector<Note> notes;
    for (int index = 0; index < dungeon.level_count(); ++index) {
        const std::vector<Room>& rooms = dungeon.level(index).rooms;
        std::vector<RoomId> lost;
        for (RoomId id = 0; id < std::ssize(rooms); ++id) {
            if (rooms[id].source && distance[links.number_of({index, id})] == Links::unreached) lost.push_back(id);
        }
        if (lost.empty()) continue;
        notes.push_back({fmt::format("{} cannot be reached, first {}. Set connect to repair to join every room.",
                                     counted(std::ssize(lost), "room"), place_of(dungeon, {index, lost.front()})),
                         rooms[lost.front()].source->moved(dungeon.storeys[index].text_offset)});
    }
    return notes;
}

}  // namespace undercroft::shorthand
