#include "base/random.hpp"
#include "generate/techniques/shorthand/furnish/level_draft.hpp"
#include "geometry/breadth_first.hpp"

namespace undercroft::shorthand {

void choose_barred_sides(Level& level, const Notation& notation, const ParsedParagraph& paragraph) {
    if (std::ranges::find(level.openings, OpeningKind::barred, &Opening::kind) == level.openings.end()) return;
    std::vector<std::vector<RoomId>> neighbours(level.rooms.size());
    for (const Opening& opening : level.openings) {
        if (!opening.is_passable()) continue;
        neighbours[opening.room].push_back(*opening.other);
        neighbours[*opening.other].push_back(opening.room);
    }
    const auto search = search_from(
        {0}, neighbours.size(), [&](RoomId room) -> const auto& { return neighbours[room]; });
    const auto distance = [&](RoomId room) { return search.has_reached(room) ? search.distance(room) : INT32_MAX; };
    // Each level has a stream of its own, which its letters pick, so that typography changes nothing.
    Random random(notation.seed, "barred sides");
    for (const ParsedWord& word : paragraph.words) random = random.fork(static_cast<int>(word.letters.front().code));
    for (Opening& opening : level.openings) {
        if (opening.kind != OpeningKind::barred) continue;
        const RoomId other = opening.other.value_or(opening.room);
        const bool beyond = notation.settings.barred_side == BarredSide::random
                                ? random.chance(50)
                                : distance(other) >= distance(opening.room);
        opening.barred_side = beyond ? other : opening.room;
    }
}

}  // namespace undercroft::shorthand
