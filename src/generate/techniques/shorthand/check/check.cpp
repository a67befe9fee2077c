#include "generate/techniques/shorthand/check/check.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"
#include "geometry/disjoint_sets.hpp"

namespace undercroft::shorthand {
namespace {

void check_labels(const Dungeon& dungeon, int index, Faults& faults) {
    const std::string_view text = dungeon.recipe.text_or_nothing();
    const Level& level = dungeon.level(index);
    for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
        const Room& room = level.rooms[id];
        if (room.kind != RoomKind::room) continue;
        const TextRange source = room.source.value_or(TextRange{}).moved(dungeon.levels[index].text_offset);
        const bool within = source.begin >= 0 && source.begin < source.end && source.end <= std::ssize(text);
        if (within && text.substr(source.begin, source.end - source.begin) == room.label) continue;
        const RoomRef ref{index, id};
        faults.push_back(
            {"label", fmt::format("The label of {} is not its word in the text.", place_of(dungeon, ref)), ref});
    }
}

void check_one_piece(const Dungeon& dungeon, int index, Faults& faults) {
    const Level& level = dungeon.level(index);
    const std::vector<RoomId> pieces = pieces_of(level);
    std::optional<RoomId> first;
    for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
        if (level.rooms[id].kind != RoomKind::room) continue;
        if (!first) first = id;
        if (pieces[id] == pieces[*first]) continue;
        const RoomRef ref{index, id};
        faults.push_back({"level in one piece",
                          fmt::format("There is no way to {} from the level's first room without taking stairs.",
                                      place_of(dungeon, ref)),
                          ref});
        return;
    }
}

}  // namespace

void check_dungeon(const Dungeon& dungeon, const Links& links, Faults& faults) {
    const bool strict = dungeon.recipe.param_is("connect", std::string("strict"));
    for (int level = 0; level < dungeon.level_count(); ++level) {
        check_labels(dungeon, level, faults);
        if (!strict) check_one_piece(dungeon, level, faults);
    }
    if (!strict) check_reachable(dungeon, links, Reach::rooms, faults);
}

std::vector<RoomId> pieces_of(const Level& level) {
    DisjointSets joined(level.rooms.size());
    for (const Opening& opening : level.openings) {
        if (opening.is_passable()) joined.join(opening.room, *opening.other);
    }
    std::vector<RoomId> pieces(level.rooms.size());
    for (RoomId id = 0; id < std::ssize(pieces); ++id) pieces[id] = joined.find(id);
    return pieces;
}

std::vector<Note> unreachable_rooms(const Dungeon& dungeon, const LevelDrafts& drafts) {
    std::vector<int> first_word{0};
    for (const auto& draft : drafts) first_word.push_back(first_word.back() + static_cast<int>(draft->pieces.size()));
    const auto piece_of = [&](RoomRef ref) { return first_word[ref.level] + drafts[ref.level]->pieces[ref.room]; };
    DisjointSets joined(first_word.back());
    for (const Stairs& stairs : dungeon.stairs) {
        if (stairs.to) joined.join(piece_of(stairs.from.room), piece_of(stairs.to->room));
    }
    std::vector<Note> notes;
    for (int level = 0; level < dungeon.level_count(); ++level) {
        RoomRef first;
        int lost = 0;
        for (RoomRef ref{level, 0}; ref.room < std::ssize(drafts[level]->pieces); ++ref.room) {
            if (joined.find(piece_of(ref)) != 0 && lost++ == 0) first = ref;
        }
        if (lost == 0) continue;
        notes.push_back({fmt::format("{} cannot be reached, first {}. Set connect to repair to join every room.",
                                     counted(lost, "room"), place_of(dungeon, first)),
                         dungeon.room(first).source->moved(dungeon.levels[level].text_offset)});
    }
    return notes;
}

}  // namespace undercroft::shorthand
