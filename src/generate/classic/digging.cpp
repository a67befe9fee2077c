#include "generate/classic/digging.hpp"

#include <climits>

namespace undercroft::classic {
namespace {

/// What a corridor would rather avoid, against 1 for a step over floor that is already there.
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

Side heading(Point from, Point to) {
    if (from.x != to.x) return from.x < to.x ? Side::east : Side::west;
    return from.y < to.y ? Side::south : Side::north;
}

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

/// Gives up once the toll reaches `limit`.
int toll_of(const Ground& ground, const Line& line, int limit) {
    int total = 0;
    Point at = line[0];
    int here = ground.owner[at];
    for (const Point corner : line) {
        if (at == corner) continue;
        if (here == Ground::rock && at != line[0]) total += toll::bend;
        const Side side = heading(at, corner);
        const Point forward = step(side);
        const Point flank = along(side);
        for (int left = manhattan(at, corner); left > 0; --left) {
            const Point next = at + forward;
            const int there = ground.owner[next];
            ++total;
            if (there == Ground::rock) {
                total +=
                    toll::digging + flank_toll(ground.owner[next + flank]) + flank_toll(ground.owner[next - flank]);
            } else if (there == Ground::sealed && here != there) {
                total += toll::detour;
            }
            if (here != there && std::max(here, there) >= 0) total += crossing_toll(ground, {at, side});
            if (total >= limit) return limit;
            at = next;
            here = there;
        }
    }
    return total;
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
    const Rect span = united(cell_rect(from), cell_rect(to));
    const int tries = span.w + span.h > 200 ? 1 : 5;
    for (int i = 0; i < tries; ++i) {
        const auto between = [&](int first, int length) { return first + (length * i + random.below(length)) / tries; };
        by_column(between(span.x, span.w));
        by_row(between(span.y, span.h));
    }
    return best;
}

std::vector<Point> cells_of(const Line& line) {
    std::vector<Point> cells;
    cells.reserve(manhattan(line.front(), line.back()) + 1);
    cells.push_back(line[0]);
    for (const Point corner : line) {
        while (cells.back() != corner) cells.push_back(cells.back() + step(heading(cells.back(), corner)));
    }
    return cells;
}

/// The shortest way from the cell before `blocked` to any later cell of the path, which then replaces that stretch.
bool go_round(const Ground& ground, std::vector<Point>& path, size_t blocked) {
    const Point start = path[blocked - 1];
    for (int reach = 16; reach <= 2 * longest_side; reach *= 2) {
        const Rect window = intersection(cell_rect(start).grown(reach), ground.owner.area());
        Grid<int> rejoins(window);
        for (size_t i = blocked; i < path.size() && window.contains(path[i]); ++i)
            rejoins[path[i]] = static_cast<int>(i);
        Grid<std::optional<Side>> came(window);
        std::vector<Point> queue{start};
        came[start] = Side::north;
        for (size_t i = 0; i < queue.size(); ++i) {
            const Point at = queue[i];
            if (rejoins[at] > 0) {
                std::vector<Point> way;
                for (Point back = at; back != start; back = back - step(*came[back])) way.push_back(back);
                const auto first = path.begin() + static_cast<int>(blocked);
                path.insert(path.erase(first, path.begin() + rejoins[at] + 1), way.rbegin(), way.rend());
                return true;
            }
            for (const Side side : all_sides) {
                const Point next = at + step(side);
                if (!window.contains(next) || came[next] || ground.owner[next] == Ground::sealed) continue;
                came[next] = side;
                queue.push_back(next);
            }
        }
        if (window == ground.owner.area()) break;
    }
    return false;
}

void note_crossing(Ground& ground, const Crossing& crossing) {
    uint8_t& marks = ground.marks[crossing.edge.start()];
    if (marks & crossed_bit(crossing.edge)) return;
    marks |= crossed_bit(crossing.edge);
    ground.put_posts(crossing.edge);
    ground.crossings.push_back(crossing);
}

/// Where the corridor starts: the centre of a room, or outside the gate nearest the other end.
Point set_out(Ground& ground, const Terminus& end, Point towards) {
    if (!end.plot.suite) return end.plot.centre();
    const Point corner = end.plot.box.corner();
    const Gate gate = std::ranges::min(end.plot.suite->gates, {}, [&](const Gate& one) {
        return manhattan(one.edge.flipped().cell + corner, towards);
    });
    const Edge edge{gate.edge.cell + corner, gate.edge.side};
    note_crossing(ground, {edge, end.first_room + gate.room, Crossing::Cause::gate});
    return edge.flipped().cell;
}

void dig_cell(Ground& ground, Point at) {
    if (ground.owner[at] != Ground::rock) return;
    ground.owner[at] = Ground::dug;
    ground.corridor.push_back(at);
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
        Edge edge{path[i - 1], heading(path[i - 1], path[i])};
        const int here = ground.owner[path[i - 1]];
        const int there = ground.owner[path[i]];
        if (here == there) continue;
        if (here < 0) edge = edge.flipped();
        const bool own = here == from.first_room || there == to.first_room;
        note_crossing(
            ground, {edge, ground.owner[edge.cell], own ? Crossing::Cause::own_route : Crossing::Cause::passing_route});
    }
    dig_cell(ground, end);
}

void tidy_corridors(Ground& ground, int first_corridor) {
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
