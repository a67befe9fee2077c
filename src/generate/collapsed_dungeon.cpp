#include "generate/collapsed_dungeon.hpp"

#include "base/parallel.hpp"
#include "geometry/disjoint_sets.hpp"

namespace undercroft {
namespace {

struct CollapsedLevel {
    std::shared_ptr<const Level> whole;
    std::shared_ptr<const Level> pieces;
    /// For each room of the whole level. Empty if it is not collapsed.
    std::vector<RoomId> piece_of;
};
using CollapsedLevels = std::vector<std::shared_ptr<const CollapsedLevel>>;

bool has_part_in_quest(const Level& level) {
    const auto has_key = [](const auto& thing) { return thing.key.has_value(); };
    const auto has_rules = [](const Opening& opening) { return opening.key || opening.passing != PassingRules(); };
    return std::ranges::any_of(level.openings, has_rules) || std::ranges::any_of(level.features, has_key);
}

CollapsedLevel collapsed_level(const std::shared_ptr<const Level>& whole) {
    if (has_part_in_quest(*whole)) return {whole, whole};
    DisjointSets joined(whole->rooms.size());
    for (const Opening& opening : whole->openings) {
        if (opening.is_passable()) joined.join(opening.room, *opening.other);
    }
    Level pieces;
    std::vector<RoomId> piece_of(whole->rooms.size());
    for (RoomId id = 0; id < std::ssize(piece_of); ++id) {
        const RoomId first = joined.find(id);
        piece_of[id] = first == id ? static_cast<RoomId>(pieces.rooms.size()) : piece_of[first];
        if (first == id) pieces.rooms.push_back({.kind = RoomKind::corridor});
        if (whole->rooms[id].kind == RoomKind::room) pieces.rooms[piece_of[id]].kind = RoomKind::room;
    }
    return {whole, std::make_shared<const Level>(std::move(pieces)), std::move(piece_of)};
}

/// The dungeon keeps them, for when it is the earlier one.
std::shared_ptr<CollapsedLevels> collapsed_levels_of(const Dungeon& dungeon, const Dungeon* earlier) {
    const std::shared_ptr<CollapsedLevels> known = earlier ? collapsed_levels_of(*earlier, nullptr) : nullptr;
    const auto are_these = [&](const CollapsedLevels& levels) {
        return std::ranges::equal(levels, dungeon.levels,
                                  [](const auto& one, const LevelEntry& entry) { return one->whole == entry.level; });
    };
    return dungeon.memo.find_or_make<CollapsedLevels>(are_these, [&] {
        auto levels = std::make_shared<CollapsedLevels>(dungeon.levels.size());
        std::vector<int> missing;
        for (int index = 0; index < dungeon.level_count(); ++index) {
            if (const auto was = earlier ? earlier_index(dungeon, index, *earlier) : std::nullopt) {
                (*levels)[index] = (*known)[*was];
            } else {
                missing.push_back(index);
            }
        }
        parallel_for(static_cast<int>(missing.size()), [&](int i) {
            (*levels)[missing[i]] =
                std::make_shared<const CollapsedLevel>(collapsed_level(dungeon.levels[missing[i]].level));
        });
        return levels;
    });
}

}  // namespace

Dungeon collapsed(const Dungeon& dungeon, const Dungeon& earlier) {
    const std::shared_ptr<const CollapsedLevels> levels = collapsed_levels_of(dungeon, &earlier);
    Dungeon small{.recipe = dungeon.recipe, .stairs = dungeon.stairs, .start = dungeon.start, .goal = dungeon.goal};
    small.levels.reserve(levels->size());
    for (const auto& level : *levels) small.levels.push_back({level->pieces});
    const auto collapse = [&](RoomRef& ref) {
        const std::vector<RoomId>& piece_of = (*levels)[ref.level]->piece_of;
        if (!piece_of.empty()) ref.room = piece_of[ref.room];
    };
    for (Stairs& stairs : small.stairs) {
        collapse(stairs.from.room);
        if (stairs.to) collapse(stairs.to->room);
    }
    if (small.start) collapse(*small.start);
    if (small.goal) collapse(*small.goal);
    return small;
}

std::optional<int> earlier_index(const Dungeon& dungeon, int level, const Dungeon& earlier) {
    for (const int was : {level, level + earlier.level_count() - dungeon.level_count()}) {
        if (was >= 0 && was < earlier.level_count() && earlier.levels[was].level == dungeon.levels[level].level)
            return was;
    }
    return std::nullopt;
}

}  // namespace undercroft
