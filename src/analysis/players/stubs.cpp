#include "analysis/players/stubs.hpp"

#include <utility>

#include "geometry/flood_fill.hpp"
#include "model/room_cells.hpp"

namespace undercroft::players {
namespace {

/// In cells. Anything wider is a hall rather than a dead end.
constexpr int widest_dead_end = 6;
/// A natural passage swells and shrinks, so the width at its end says little.
constexpr int widest_tunnel = 5;

/// A corridor's floor, from which dead ends are trimmed a slice at a time.
class DeadEndTrimmer {
public:
    explicit DeadEndTrimmer(const Room& corridor)
        : cells_(corridor.bounds(), rock),
          guides_(corridor.guides),
          least_width_(corridor.is_cave() ? widest_tunnel : 1) {
        for_each_part(corridor,
                      [&](Rect cells, CellCut part) { cells_.fill(cells, part == CellCut::whole ? loose : cut); });
    }

    void fix(Rect rect) {
        for (const Point cell : rect) {
            if (cells_.at(cell) == loose) cells_[cell] = fixed;
        }
    }

    /// Starts from these cells, where a link was. Returns whether any floor went.
    bool trim_from(Rect end) {
        if (trim_strokes(end)) return true;
        std::vector<Point> front;
        int width = std::max(least_width_, std::max(end.w, end.h) - (std::min(end.w, end.h) == 1));
        for (const Point cell : end) {
            if (cells_.at(cell) != loose) continue;
            front.push_back(cell);
            width = std::max(width, std::min(slice_at(cell, Side::north).w, slice_at(cell, Side::west).h));
        }
        bool trimmed = false;
        while (!front.empty()) {
            const Point cell = front.back();
            front.pop_back();
            for (const Side side : all_sides) {
                if (cells_.at(cell) != loose) break;
                const Rect slice = slice_at(cell, side);
                if (slice.area() > std::min(width, widest_dead_end) || !is_dead_end(slice, side)) continue;
                cells_.fill(slice, rock);
                for (const Point next : slice.moved(step(opposite(side)))) front.push_back(next);
                trimmed = true;
            }
        }
        return trimmed;
    }

    ShortenedCorridor what_is_left() const {
        std::vector<Point> whole;
        for (const Point cell : cells_.area()) {
            if (cells_[cell] == loose || cells_[cell] == fixed) whole.push_back(cell);
        }
        return {as_rects(std::move(whole)), guides_};
    }

private:
    enum CellState : uint8_t { rock, loose, fixed, cut };

    /// The floor that a guide holds.
    std::vector<Point> floor_in(const Ring& guide, Rect within) const {
        const Grid<uint8_t> inside =
            cells_inside({&guide, 1}, intersection(cells_around(guide), intersection(within, cells_.area())));
        std::vector<Point> cells;
        for (const Point at : inside.area()) {
            if (inside[at] && cells_[at] != rock) cells.push_back(at);
        }
        return cells;
    }

    bool is_one_piece() const {
        Grid<uint8_t> seen(cells_.area());
        int pieces = 0;
        for (const Point first : cells_.area())
            pieces += !connected_cells(first, [&](Point at) {
                           return cells_.at(at) != rock && !std::exchange(seen[at], 1);
                       }).empty();
        return pieces == 1;
    }

    /// Takes away a guide and the floor that no other holds, unless that floor is needed.
    bool remove_stroke(size_t index) {
        const Rect area = cells_around(guides_[index]);
        const Grid<CellState> before = cells_;
        for (const Point at : floor_in(guides_[index], area)) cells_[at] = rock;
        for (const Ring& other : guides_) {
            if (&other == &guides_[index] || !cells_around(other).overlaps(area)) continue;
            const Grid<uint8_t> inside = cells_inside({&other, 1}, intersection(area, cells_.area()));
            for (const Point at : inside.area()) cells_[at] = inside[at] ? before[at] : cells_[at];
        }
        if (std::ranges::count(cells_.cells(), fixed) == std::ranges::count(before.cells(), fixed) && is_one_piece()) {
            guides_.erase(guides_.begin() + static_cast<std::ptrdiff_t>(index));
            return true;
        }
        cells_ = before;
        return false;
    }

    /// A slanting corridor has no square slices. It goes a straight stroke at a time, from the one at this end.
    bool trim_strokes(Rect end) {
        // Each removal looks at the whole corridor.
        constexpr int most_strokes = 40;
        int removed = 0;
        for (size_t i = 0; i < guides_.size() && removed < most_strokes;) {
            const Rect area = cells_around(guides_[i]);
            if (!area.overlaps(end) || floor_in(guides_[i], end).empty() || !remove_stroke(i)) {
                ++i;
                continue;
            }
            ++removed;
            end = area;
            i = 0;
        }
        return removed > 0;
    }

    /// The floor from wall to wall through a cell, parallel to its given side. It stops once it is too long.
    Rect slice_at(Point cell, Side side) const {
        Rect slice = cell_rect(cell);
        for (const int direction : {-1, 1}) {
            const Point onward = along(side) * direction;
            for (Point at = cell + onward; cells_.at(at) != rock && slice.area() <= widest_dead_end; at += onward)
                slice = united(slice, cell_rect(at));
        }
        return slice;
    }

    /// Nothing lies beyond it on this side, and the floor behind it stays in one piece without it.
    bool is_dead_end(Rect slice, Side side) const {
        int stretches = 0;
        bool was_floor = false;
        for (const Point cell : slice) {
            const CellState behind = cells_.at(cell - step(side));
            if (cells_[cell] != loose || cells_.at(cell + step(side)) != rock || behind == cut) return false;
            stretches += behind != rock && !was_floor;
            was_floor = behind != rock;
        }
        return stretches == 1;
    }

    Grid<CellState> cells_;
    std::vector<Ring> guides_;
    int least_width_;
};

struct CorridorEnds {
    /// Indices of the level's openings.
    std::vector<size_t> openings;
    std::vector<Rect> lost;
    std::vector<Rect> fixed;
};

/// The corridors that the players may know of. Nothing, unless one of them has lost a link.
std::map<RoomId, CorridorEnds> corridor_ends_of(const KnownLevel& pruned, const Level& level,
                                                const std::vector<Landing>& concealed,
                                                const std::vector<Landing>& fixed) {
    std::map<RoomId, CorridorEnds> corridors;
    const auto is_known_corridor = [&](RoomId id) {
        return pruned.rooms[id] != RoomVisibility::hidden && level.rooms[id].kind == RoomKind::corridor;
    };
    const auto each_end = [&](const auto& visit) {
        for (size_t i = 0; i < level.openings.size(); ++i) {
            const Opening& opening = level.openings[i];
            if (opening.width() == 0) continue;
            if (is_known_corridor(opening.room)) visit(opening.room, i);
            if (opening.other && is_known_corridor(*opening.other)) visit(*opening.other, i);
        }
    };
    each_end([&](RoomId id, size_t i) {
        if (pruned.hidden_openings[i]) corridors[id].lost.push_back(level.openings[i].cells());
    });
    for (const Landing& end : concealed) {
        if (is_known_corridor(end.room.room)) corridors[end.room.room].lost.push_back(end.rect());
    }
    if (corridors.empty()) return corridors;
    each_end([&](RoomId id, size_t i) { corridors[id].openings.push_back(i); });
    for (const Landing& end : fixed) {
        if (is_known_corridor(end.room.room)) corridors[end.room.room].fixed.push_back(end.rect());
    }
    return corridors;
}

/// A corridor with one link left goes altogether, and so does that link, which may leave the next one with one.
void hide_dead_end_corridors(KnownLevel& pruned, const Level& level, std::map<RoomId, CorridorEnds>& corridors) {
    std::vector<RoomId> queue;
    for (const auto& [id, ends] : corridors) {
        if (!ends.lost.empty()) queue.push_back(id);
    }
    const auto is_link = [&](size_t i) {
        return !pruned.hidden_openings[i] && level.openings[i].kind != OpeningKind::grate;
    };
    // The steps of one mouth are one way.
    const auto has_several_ways_out = [&](const CorridorEnds& ends) {
        std::vector<size_t> links;
        std::ranges::copy_if(ends.openings, std::back_inserter(links), is_link);
        if (links.size() < 2) return false;
        const auto is_apart = [&](size_t i) {
            return !are_one_mouth(level, level.openings[links.front()], level.openings[i]);
        };
        return std::any_of(links.begin() + 1, links.end(), is_apart);
    };
    while (!queue.empty()) {
        const RoomId id = queue.back();
        queue.pop_back();
        const CorridorEnds& ends = corridors[id];
        if (pruned.rooms[id] == RoomVisibility::hidden || !ends.fixed.empty() || has_several_ways_out(ends)) continue;
        pruned.rooms[id] = RoomVisibility::hidden;
        for (const size_t i : ends.openings) {
            const Opening& opening = level.openings[i];
            const auto next = corridors.find(opening.room == id ? opening.other.value_or(id) : opening.room);
            if (std::exchange(pruned.hidden_openings[i], 1) || next == corridors.end()) continue;
            next->second.lost.push_back(opening.cells());
            queue.push_back(next->first);
        }
    }
}

}  // namespace

void prune_stubs(KnownLevel& pruned, const Level& level, const std::vector<Landing>& concealed,
                 const std::vector<Landing>& fixed) {
    std::map<RoomId, CorridorEnds> corridors = corridor_ends_of(pruned, level, concealed, fixed);
    hide_dead_end_corridors(pruned, level, corridors);
    for (const auto& [id, ends] : corridors) {
        if (ends.lost.empty() || pruned.rooms[id] == RoomVisibility::hidden) continue;
        DeadEndTrimmer trimmer(level.rooms[id]);
        for (const Rect rect : ends.fixed) trimmer.fix(rect);
        for (const size_t i : ends.openings) {
            if (!pruned.hidden_openings[i]) trimmer.fix(level.openings[i].cells());
        }
        // Two dead ends may share a stem, which is a dead end only once both have gone.
        bool shortened = false;
        for (const Rect end : ends.lost) shortened |= trimmer.trim_from(end);
        if (shortened) pruned.shortened[id] = trimmer.what_is_left();
    }
}

}  // namespace undercroft::players
