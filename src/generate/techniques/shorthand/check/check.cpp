#include "generate/techniques/shorthand/check/check.hpp"

#include <fmt/core.h>

#include "generate/techniques/shorthand/explain/explain.hpp"
#include "generate/techniques/shorthand/furnish/level_draft.hpp"

namespace undercroft::shorthand {
namespace {

void check_labels(const Dungeon& dungeon, int index, Faults& faults) {
    const std::string_view text = dungeon.recipe.text_or_nothing();
    const Level& level = dungeon.level(index);
    for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
        const Room& room = level.rooms[id];
        if (room.kind != RoomKind::room) continue;
        const RoomRef ref{index, id};
        if (const auto word = word_of(dungeon, ref); word && text_in(text, *word) == room.label) continue;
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

bool is_strict(const Dungeon& dungeon) {
    return dungeon.recipe.param_is("connect", std::string("strict"));
}

}  // namespace

void check_each_level(const Dungeon& dungeon, Faults& faults) {
    const bool strict = is_strict(dungeon);
    for (int level = 0; level < dungeon.level_count(); ++level) {
        check_labels(dungeon, level, faults);
        if (!strict) check_one_piece(dungeon, level, faults);
    }
}

void check_dungeon(const Dungeon& dungeon, const Links& links, Faults& faults) {
    check_each_level(dungeon, faults);
    if (!is_strict(dungeon)) check_reachable(dungeon, links, ReachableScope::rooms, faults);
}

}  // namespace undercroft::shorthand
