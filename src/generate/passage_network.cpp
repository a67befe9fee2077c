#include "generate/passage_network.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>

#include "geometry/disjoint_sets.hpp"

namespace undercroft {
namespace {

using NetworkPassage = PassageNetwork::Passage;

/// Of two in a row, the one that a player would remember.
std::optional<OpeningKind> more_notable(std::optional<OpeningKind> a, std::optional<OpeningKind> b) {
    constexpr std::array order{OpeningKind::grate, OpeningKind::secret, OpeningKind::barred,
                               OpeningKind::door,  OpeningKind::stairs, OpeningKind::doorway};
    return std::ranges::find(order, a) <= std::ranges::find(order, b) ? a : b;
}

bool hinders(const NetworkPassage& passage) {
    return passage.key || passage.passing.one_way || passage.kind == OpeningKind::secret ||
           passage.kind == OpeningKind::grate;
}

/// Whether `a` lets a player through whenever `b` does. They join the same spaces, the same way round.
bool makes_needless(const NetworkPassage& a, const NetworkPassage& b) {
    if (a.kind == OpeningKind::grate || b.kind == OpeningKind::grate) return b.kind == OpeningKind::grate;
    const bool leads_the_same_way =
        a.passing.one_way == b.passing.one_way && (a.passing.stays_open || !b.passing.stays_open);
    return (a.kind != OpeningKind::secret || b.kind == OpeningKind::secret) && (!a.key || a.key == b.key) &&
           (!a.passing.one_way || leads_the_same_way);
}

/// Nothing if no single door has the rules of both.
std::optional<NetworkPassage> in_a_row(const NetworkPassage& first, const NetworkPassage& second) {
    const PassingRules& a = first.passing;
    const PassingRules& b = second.passing;
    if (first.key && second.key && (first.key != second.key || a.spends || b.spends)) return std::nullopt;
    if (a.one_way && b.one_way && a.one_way != b.one_way) return std::nullopt;
    const std::optional<Travel> one_way = a.one_way ? a.one_way : b.one_way;
    const bool stays_open = one_way && (!a.one_way || a.stays_open) && (!b.one_way || b.stays_open);
    return NetworkPassage{first.from,
                          second.to,
                          more_notable(first.kind, second.kind),
                          first.key ? first.key : second.key,
                          {one_way, stays_open, a.spends || b.spends},
                          first.key ? first.barrier : second.barrier};
}

std::optional<OpeningKind> unless_locked(std::optional<OpeningKind> kind) {
    return kind == OpeningKind::locked ? std::nullopt : kind;
}

}  // namespace

PassageNetwork::PassageNetwork(const Dungeon& dungeon, LevelRange levels) : levels_(levels) {
    for (int level = levels.first; level <= levels.last; ++level)
        first_room_.push_back(first_room_.back() + static_cast<int>(dungeon.level(level).rooms.size()));
    const std::vector<Passage> passages = passages_between_rooms(dungeon);
    gather_spaces(dungeon, passages);
    exits_.resize(spaces_.size());
    for (Passage passage : passages) {
        passage.from = space_of_[passage.from];
        passage.to = space_of_[passage.to];
        add(passage);
    }
    bypass_corridors();
}

std::vector<NetworkPassage> PassageNetwork::passages_from(int space) const {
    std::vector<Passage> passages;
    passages.reserve(exits_[space].size());
    for (const int index : exits_[space]) passages.push_back(passages_[index].seen_from(space));
    return passages;
}

std::vector<NetworkPassage> PassageNetwork::passages_between_rooms(const Dungeon& dungeon) const {
    std::vector<Passage> passages;
    for (int level = levels_.first; level <= levels_.last; ++level) {
        for (const Opening& opening : dungeon.level(level).openings) {
            if (!opening.other) continue;
            passages.push_back({number_of({level, opening.room}), number_of({level, *opening.other}),
                                unless_locked(opening.kind), opening.key, opening.passing, opening.barrier});
        }
    }
    for (const Stairs& stairs : dungeon.stairs) {
        if (!stairs.to || !levels_.contains(stairs.from.room.level) || !levels_.contains(stairs.to->room.level))
            continue;
        passages.push_back({number_of(stairs.from.room), number_of(stairs.to->room), unless_locked(stairs.door),
                            stairs.key, stairs.passing, stairs.barrier});
    }
    return passages;
}

void PassageNetwork::gather_spaces(const Dungeon& dungeon, const std::vector<Passage>& passages) {
    std::vector<RoomRef> rooms;
    for (int level = levels_.first; level <= levels_.last; ++level) {
        for (RoomId room = 0; room < std::ssize(dungeon.level(level).rooms); ++room) rooms.push_back({level, room});
    }
    const auto is_corridor = [&](int number) { return dungeon.room(rooms[number]).kind == RoomKind::corridor; };
    DisjointSets joined(rooms.size());
    for (const Passage& passage : passages) {
        if (is_corridor(passage.from) && is_corridor(passage.to) && !hinders(passage) &&
            rooms[passage.from].level == rooms[passage.to].level)
            joined.join(passage.from, passage.to);
    }
    spaces_.resize(rooms.size());
    for (int number = 0; number < std::ssize(rooms); ++number) {
        space_of_.push_back(joined.find(number));
        Space& space = spaces_[space_of_.back()];
        space.rooms.push_back(rooms[number]);
        space.is_corridor = is_corridor(number);
        space.is_kept |= !space.is_corridor || rooms[number] == dungeon.start || rooms[number] == dungeon.goal;
    }
    for (int level = levels_.first; level <= levels_.last; ++level) {
        for (const Feature& feature : dungeon.level(level).features)
            spaces_[space_of({level, feature.room})].is_kept |= feature.is_key();
    }
}

void PassageNetwork::add(const Passage& passage) {
    if (passage.from == passage.to) return;
    // One corridor may serve thousands of rooms, so the other end is searched.
    const int end = exits_[passage.from].size() <= exits_[passage.to].size() ? passage.from : passage.to;
    const Passage added = passage.seen_from(end);
    for (const int index : std::vector(exits_[end])) {
        const Passage known = passages_[index].seen_from(end);
        if (known.to != added.to) continue;
        if (makes_needless(known, added)) return;
        if (makes_needless(added, known)) remove(index);
    }
    for (const int space : {passage.from, passage.to}) exits_[space].push_back(static_cast<int>(passages_.size()));
    passages_.push_back(passage);
}

void PassageNetwork::remove(int index) {
    for (const int space : {passages_[index].from, passages_[index].to}) std::erase(exits_[space], index);
}

void PassageNetwork::bypass_corridors() {
    std::vector<int> waiting(spaces_.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    for (size_t next = 0; next < waiting.size(); ++next) {
        const int space = waiting[next];
        if (spaces_[space].is_kept || exits_[space].size() > 2) continue;
        const std::vector<Passage> ways = passages_from(space);
        std::optional<Passage> through;
        if (ways.size() == 2) {
            through = in_a_row(ways[0].seen_from(ways[0].to), ways[1]);
            const auto level_of = [&](const Passage& way) { return spaces_[way.to].rooms.front().level; };
            if (!through || std::abs(level_of(ways[0]) - level_of(ways[1])) > 1) continue;
        }
        while (!exits_[space].empty()) remove(exits_[space].back());
        if (through) add(*through);
        for (const Passage& way : ways) waiting.push_back(way.to);
    }
}

}  // namespace undercroft
