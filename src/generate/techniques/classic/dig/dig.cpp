#include "generate/techniques/classic/dig/dig.hpp"

#include <climits>

namespace undercroft::classic {
namespace {

/// What a corridor would rather avoid, per cell or per time. The lines compared are all of one length.
namespace toll {
constexpr int digging = 3;
constexpr int bend = 5;
constexpr int beside_a_room = 4;
constexpr int beside_a_corridor = 8;
constexpr int entrance = 8;
constexpr int entrance_in_a_corner = 5;
constexpr int crowded_entrance = 30;
constexpr int detour = 40;
}  // namespace toll

/// The ends and bends of a corridor. Some may coincide.
using Line = std::array<Point, 4>;

uint8_t crossed_bit(Edge edge) {
    return is_north_south(edge.side) ? Ground::crossed_north : Ground::crossed_west;
}

int crossing_toll(const Ground& ground, Edge edge) {
    if (ground.marks[edge.start()] & crossed_bit(edge)) return 0;
    if (ground.crowded(edge)) return toll::crowded_entrance;
    const auto in_corner = [&](Point cell) {
        const int room = ground.owner[cell];
        return room >= 0 &&
               (ground.owner[cell + along(edge.side)] != room || ground.owner[cell - along(edge.side)] != room);
    };
    return toll::entrance + (in_corner(edge.cell) || in_corner(edge.flipped().cell) ? toll::entrance_in_a_corner : 0);
}

int flank_toll(int owner) {
    return owner == Ground::rock ? 0 : owner == Ground::dug ? toll::beside_a_corridor : toll::beside_a_room;
}

/// Gives up once the toll reaches `limit`. Most of the generator's time is spent here, hence the pointers.
[[gnu::flatten]] int toll_of(const Ground& ground, const Line& line, int limit) {
    const int row = ground.owner.area().w;
    const int* cell = &ground.owner[line[0]];
    int total = 0;
    for (size_t leg = 1; leg < line.size(); ++leg) {
        const Point from = line[leg - 1];
        const int length = manhattan(from, line[leg]);
        if (length == 0) continue;
        if (*cell == Ground::rock && from != line[0]) total += toll::bend;
        const Side side = side_of(line[leg] - from);
        const int forward = step(side).x + step(side).y * row;
        const int flank = is_north_south(side) ? 1 : row;
        for (int i = 0; i < length; ++i) {
            const int here = *cell;
            cell += forward;
            const int there = *cell;
            if (there == Ground::rock) total += toll::digging + flank_toll(cell[flank]) + flank_toll(cell[-flank]);
            if (here == there) continue;
            if (there == Ground::sealed) total += toll::detour;
            if (std::max(here, there) >= 0) total += crossing_toll(ground, {from + step(side) * i, side});
            if (total >= limit) return limit;
        }
    }
    return std::min(total, limit);
}

/// Tries both single bends, and a few places for the middle leg of a double one.
Line best_line(const Ground& ground, Point from, Point to, Random& random) {
    Line best{};
    int least = INT_MAX;
    const auto consider = [&](const Line& line) {
        const int total = toll_of(ground, line, least);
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

std::vector<Point> cells_of(const Line& line) {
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
bool go_round(Ground& ground, std::vector<Point>& path, size_t blocked) {
    struct Visit {
        Point at;
        size_t from = 0;
    };
    std::vector<Visit> queue{{path[blocked - 1]}};
    ground.marks[queue[0].at] |= Ground::visited;
    bool found = false;
    for (size_t i = 0; i < queue.size() && !found; ++i) {
        const Point at = queue[i].at;
        // The rest of the path never turns back, so a cell's distance gives its only possible place in it.
        const size_t place = blocked + manhattan(path[blocked], at);
        found = place < path.size() && path[place] == at;
        if (found) {
            std::vector<Point> way;
            for (size_t back = i; back != 0; back = queue[back].from) way.push_back(queue[back].at);
            const auto after =
                path.erase(path.begin() + static_cast<int>(blocked), path.begin() + static_cast<int>(place) + 1);
            path.insert(after, way.rbegin(), way.rend());
        }
        for (const Side side : all_sides) {
            const Point next = at + step(side);
            uint8_t& marks = ground.marks[next];
            if ((marks & (Ground::skirt | Ground::visited)) != Ground::skirt || ground.owner[next] == Ground::sealed)
                continue;
            marks |= Ground::visited;
            queue.push_back({next, i});
        }
    }
    for (const Visit& visit : queue) ground.marks[visit.at] &= ~Ground::visited;
    return found;
}

void note_crossing(Ground& ground, const Crossing& crossing) {
    uint8_t& marks = ground.marks[crossing.edge.start()];
    if (marks & crossed_bit(crossing.edge)) return;
    marks |= crossed_bit(crossing.edge);
    ground.put_posts(crossing.edge);
    ground.crossings.push_back(crossing);
}

void dig_cell(Ground& ground, Point at) {
    if (ground.owner[at] != Ground::rock) return;
    ground.owner[at] = Ground::dug;
    ground.corridor.push_back(at);
}

/// Where the corridor starts: the centre of a room, or outside the gate that best faces the other end.
Point set_out(Ground& ground, const Terminus& end, Point towards) {
    if (!end.plot.suite) return end.plot.centre();
    const Point corner = end.plot.box.corner();
    const Gate gate = std::ranges::min(end.plot.suite->gates, {}, [&](const Gate& one) {
        return manhattan(one.edge.cell + corner + step(one.edge.side) * 2, towards);
    });
    const Edge edge{gate.edge.cell + corner, gate.edge.side};
    note_crossing(ground, {edge, end.first_room + gate.room, Crossing::Cause::gate});
    const Point out = step(edge.side);
    const Point porch = edge.cell + out;
    dig_cell(ground, porch);
    // Where there is rock to spare, it steps clear of the wall before it turns.
    const auto is_clear = [&](Point at) { return ground.owner[at] == Ground::rock || ground.owner[at] == Ground::dug; };
    return is_clear(porch + out) && is_clear(porch + out * 2) ? porch + out : porch;
}

/// Whether the corridor cells beside this one stay joined, close by, without it.
bool is_spare(const Ground& ground, Point at, int first_corridor) {
    const auto open = [&](Point cell) { return ground.owner[cell] >= first_corridor; };
    int sides = 0;
    int corners = 0;
    for (const Side side : all_sides) {
        if (!open(at + step(side))) continue;
        ++sides;
        const Point next = step(turned(side, 1));
        corners += open(at + next) && open(at + next + step(side));
    }
    return sides < 4 && sides - corners <= 1;
}

}  // namespace

void dig(Ground& ground, const Terminus& from, const Terminus& to, Random random) {
    const Point start = set_out(ground, from, to.plot.centre());
    const Point end = set_out(ground, to, start);
    std::vector<Point> path = cells_of(best_line(ground, start, end, random));
    dig_cell(ground, start);
    for (size_t i = 1; i < path.size(); ++i) {
        if (ground.owner[path[i]] == Ground::sealed && !go_round(ground, path, i)) break;
        dig_cell(ground, path[i]);
        const int here = ground.owner[path[i - 1]];
        const int there = ground.owner[path[i]];
        if (here == there) continue;
        Edge edge{path[i - 1], side_of(path[i] - path[i - 1])};
        if (here < 0) edge = edge.flipped();
        const bool own = here == from.first_room || there == to.first_room;
        note_crossing(
            ground, {edge, ground.owner[edge.cell], own ? Crossing::Cause::own_route : Crossing::Cause::passing_route});
    }
    dig_cell(ground, end);
}

[[gnu::flatten]] void tidy_corridors(Ground& ground, int first_corridor) {
    std::vector<Point> queue(ground.corridor.rbegin(), ground.corridor.rend());
    for (size_t i = 0; i < queue.size(); ++i) {
        const Point at = queue[i];
        if (ground.owner[at] < first_corridor || (ground.marks[at] & Ground::threshold) ||
            !is_spare(ground, at, first_corridor))
            continue;
        ground.owner[at] = Ground::rock;
        for (const Side side : all_sides) {
            if (ground.owner[at + step(side)] >= first_corridor) queue.push_back(at + step(side));
        }
    }
    std::erase_if(ground.corridor, [&](Point at) { return ground.owner[at] == Ground::rock; });
}

}  // namespace undercroft::classic
