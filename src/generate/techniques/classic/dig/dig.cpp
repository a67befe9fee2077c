#include "generate/techniques/classic/dig/dig.hpp"

#include <fmt/core.h>

#include <climits>

#include "generate/techniques/classic/dig/costs.hpp"
#include "generate/techniques/classic/dig/keep_off_walls.hpp"
#include "generate/techniques/classic/dig/routes.hpp"
#include "geometry/as_rects.hpp"
#include "geometry/flood_fill.hpp"
#include "geometry/simple_cell.hpp"

namespace undercroft::classic {
namespace {

/// One end of a corridor: a planned room, and the id of its first part.
struct CorridorEnd {
    const PlannedRoom& planned;
    RoomId first_room = 0;
};

/// The ends and bends of a corridor. Some may coincide.
using CorridorLine = std::array<Point, 4>;

/// The lines compared are all of one length. Gives up once the cost reaches `limit`. Most of the generator's time is
/// spent here, hence the pointers.
[[gnu::flatten]] int cost_of(const CellMap& map, const CorridorLine& line, int limit) {
    const int row = map.owner.area().w;
    const int* cell = &map.owner[line[0]];
    int total = 0;
    for (size_t leg = 1; leg < line.size(); ++leg) {
        const Point from = line[leg - 1];
        const int length = manhattan(from, line[leg]);
        if (length == 0) continue;

        const Side side = side_of(line[leg] - from);
        const int forward = step(side).x + step(side).y * row;
        const int flank = is_north_south(side) ? 1 : row;
        // At a bend, what lay ahead comes to lie beside it.
        if (*cell == CellMap::rock && from != line[0])
            total += cost::bend + flank_cost(cell[flank]) + flank_cost(cell[-flank]);
        for (int i = 0; i < length; ++i) {
            const int here = *cell;
            cell += forward;
            const int there = *cell;
            if (there == CellMap::rock) total += cost::digging + flank_cost(cell[flank]) + flank_cost(cell[-flank]);
            if (here == there) continue;
            if (there == CellMap::sealed) total += cost::detour;
            if (std::max(here, there) >= 0) total += crossing_cost(map, {from + step(side) * i, side});
            if (total >= limit) return limit;
        }
    }
    return std::min(total, limit);
}

/// Tries both single bends, and a few places for the middle leg of a double one.
CorridorLine best_line(const CellMap& map, Point from, Point to, Random& random) {
    CorridorLine best{};
    int least = INT_MAX;
    const auto consider = [&](const CorridorLine& line) {
        const int total = cost_of(map, line, least);
        if (total == least) return;
        least = total;
        best = line;
    };
    const auto by_column = [&](int x) { consider({from, {x, from.y}, {x, to.y}, to}); };
    const auto by_row = [&](int y) { consider({from, {from.x, y}, {to.x, y}, to}); };
    by_column(to.x);
    by_row(to.y);
    if (from.x == to.x || from.y == to.y) return best;
    const Rect span = united(cell_rect(from), cell_rect(to));
    const int tries = span.w + span.h > 100 ? 1 : 3;
    for (int i = 0; i < tries; ++i) {
        const auto between = [&](int first, int length) { return first + (length * i + random.below(length)) / tries; };
        by_column(between(span.x, span.w));
        by_row(between(span.y, span.h));
    }
    return best;
}

std::vector<Point> cells_along(const CorridorLine& line) {
    std::vector<Point> cells(manhattan(line.front(), line.back()) + 1, line.back());
    auto cell = cells.begin();
    for (size_t leg = 1; leg < line.size(); ++leg) {
        const Point forward = step(side_of(line[leg] - line[leg - 1]));
        const int length = manhattan(line[leg - 1], line[leg]);
        for (int i = 0; i < length; ++i) *cell++ = line[leg - 1] + forward * i;
    }
    return cells;
}

/// The shortest way from the cell before `blocked` to any later cell of the path, which then replaces that stretch.
bool go_round(CellMap& map, std::vector<Point>& path, size_t blocked) {
    constexpr size_t usual_cells = 48;
    std::vector<Point> cells;
    std::vector<Side> headings;
    cells.reserve(usual_cells);
    headings.reserve(usual_cells);
    cells.push_back(path[blocked - 1]);
    headings.emplace_back();
    std::optional<size_t> rejoins;
    map.marks[cells[0]] |= CellMap::visited;
    flood_fill(cells, [&](Point at, Side heading) {
        const bool is_new = (map.marks[at] & (CellMap::bypass | CellMap::visited)) == CellMap::bypass;
        if (rejoins || !is_new || map.owner[at] == CellMap::sealed) return false;
        map.marks[at] |= CellMap::visited;
        headings.push_back(heading);
        // The rest of the path never turns back, so a cell's distance gives its only possible place in it.
        const size_t place = blocked + manhattan(path[blocked], at);
        if (place < path.size() && path[place] == at) rejoins = place;
        return true;
    });
    for (const Point at : cells) map.marks[at] &= ~CellMap::visited;
    if (!rejoins) return false;

    std::vector<Point> detour;
    detour.reserve(cells.size());
    Point at = cells.back();
    for (size_t i = cells.size() - 1; i > 0; --i) {
        if (cells[i] == at) detour.push_back(std::exchange(at, at - step(headings[i])));
    }
    const auto after =
        path.erase(path.begin() + static_cast<int>(blocked), path.begin() + static_cast<int>(*rejoins) + 1);
    path.insert(after, detour.rbegin(), detour.rend());
    return true;
}

void note_crossing(CellMap& map, const WallCrossing& crossing) {
    uint8_t& marks = map.marks[crossing.edge.start()];
    if (marks & crossed_bit(crossing.edge)) return;
    marks |= crossed_bit(crossing.edge);
    map.mark_door_ends(crossing.edge);
    map.crossings.push_back(crossing);
}

void dig_cell(CellMap& map, Point at) {
    if (map.owner[at] != CellMap::rock) return;
    map.owner[at] = CellMap::dug;
    map.corridor.push_back(at);
}

/// Where the corridor starts: the centre of a room, or outside the entrance that best faces the other end.
Point corridor_start(CellMap& map, const CorridorEnd& end, Point towards) {
    if (!end.planned.special) return end.planned.centre();
    const TemplateDoor entrance = std::ranges::min(end.planned.special->doors, {}, [&](const TemplateDoor& one) {
        return manhattan(end.planned.pose(one.edge.cell + step(one.edge.side) * 2), towards);
    });
    const Edge edge = posed(entrance.edge, end.planned.pose);
    note_crossing(map, {edge, end.first_room + entrance.room, CrossingReason::entrance});
    const Point out = step(edge.side);
    const Point outside = edge.cell + out;
    dig_cell(map, outside);
    // Where there is rock to spare, it steps clear of the wall before it turns.
    const auto is_clear = [&](Point at) { return map.owner[at] == CellMap::rock || map.owner[at] == CellMap::dug; };
    return is_clear(outside + out) && is_clear(outside + out * 2) ? outside + out : outside;
}

/// Digs from centre to centre, or to a special room's entrance, with at most two bends unless something is in the way.
void dig(CellMap& map, const CorridorEnd& from, const CorridorEnd& to, std::optional<WallAvoider>& router,
         Random random) {
    const Point start = corridor_start(map, from, to.planned.centre());
    const Point end = corridor_start(map, to, start);
    std::vector<Point> path = cells_along(best_line(map, start, end, random));
    for (size_t i = 1; i < path.size(); ++i) {
        if (map.owner[path[i]] == CellMap::sealed && !go_round(map, path, i)) path.resize(i);
    }
    if (router) router->keep_off_walls(path);
    dig_cell(map, start);
    for (size_t i = 1; i < path.size(); ++i) {
        dig_cell(map, path[i]);
        const int here = map.owner[path[i - 1]];
        const int there = map.owner[path[i]];
        if (here == there) continue;
        Edge edge{path[i - 1], side_of(path[i] - path[i - 1])};
        if (here < 0) edge = edge.flipped();
        const bool own = here == from.first_room || there == to.first_room;
        note_crossing(map,
                      {edge, map.owner[edge.cell], own ? CrossingReason::own_route : CrossingReason::passing_route});
    }
    dig_cell(map, end);
}

/// Whether the corridor cells beside this one stay joined, close by, without it.
bool is_spare(const CellMap& map, Point at, int first_corridor) {
    const auto open = [&](Point cell) { return map.owner[cell] >= first_corridor; };
    const int pieces = pieces_around(at, open);
    // A ring of corridor also counts as no piece.
    return pieces == 1 || (pieces == 0 && !open(at + step(Side::north)));
}

}  // namespace

void dig_corridors(LevelInProgress& state, Random random) {
    const std::vector<RoomPair> routes = state.settings.routing == CorridorRouting::chain
                                             ? chain_routes(state.planned)
                                             : neighbour_routes(state.planned, state.settings.loops, random);
    const auto count = static_cast<int>(routes.size());
    // A more crowded map has no rock to spare.
    constexpr int most_room_area = 50;
    std::optional<WallAvoider> router;
    if (state.settings.room_area <= most_room_area) router.emplace(state.map);
    for (int i = 0; i < count; ++i) {
        const CorridorEnd from{state.planned[routes[i].from], state.first_rooms[routes[i].from]};
        const CorridorEnd to{state.planned[routes[i].to], state.first_rooms[routes[i].to]};
        dig(state.map, from, to, router, random.fork(routes[i].from, routes[i].to));
        if (!state.steps.wants_step(i, count)) continue;
        Level so_far = state.level;
        if (!state.map.corridor.empty())
            so_far.rooms.push_back({.kind = RoomKind::corridor, .rects = as_rects(state.map.corridor)});
        state.steps.recording->add(fmt::format("Dig from room {} to room {}", from.first_room + 1, to.first_room + 1),
                                   std::move(so_far));
    }
}

[[gnu::flatten]] void tidy_corridors(CellMap& map, int first_corridor) {
    std::vector<Point> queue(map.corridor.rbegin(), map.corridor.rend());
    for (size_t i = 0; i < queue.size(); ++i) {
        const Point at = queue[i];
        if (map.owner[at] < first_corridor || (map.marks[at] & CellMap::threshold) ||
            !is_spare(map, at, first_corridor))
            continue;
        map.owner[at] = CellMap::rock;
        for (const Side side : all_sides) {
            if (map.owner[at + step(side)] >= first_corridor) queue.push_back(at + step(side));
        }
    }
    std::erase_if(map.corridor, [&](Point at) { return map.owner[at] == CellMap::rock; });
}

}  // namespace undercroft::classic
