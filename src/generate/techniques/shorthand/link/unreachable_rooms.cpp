#include <fmt/core.h>

#include "analysis/check.hpp"
#include "base/wording.hpp"
#include "generate/techniques/shorthand/link/link_levels.hpp"
#include "geometry/disjoint_sets.hpp"

namespace undercroft::shorthand {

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
