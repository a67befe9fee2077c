#include "generate/passes/curves/cave_rooms.hpp"

#include "geometry/simple_cell.hpp"
#include "geometry/summed_area.hpp"
#include "geometry/value_noise.hpp"
#include "model/room_cells.hpp"

namespace undercroft::curves {
namespace {

/// Nearest first to the room that lies furthest from the level's first.
std::vector<RoomId> rooms_from_far_end(const Level& level) {
    std::vector<std::pair<Point, RoomId>> rooms;
    for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
        if (level.rooms[id].kind == RoomKind::room) rooms.emplace_back(level.rooms[id].bounds().centre(), id);
    }
    const auto sort_from = [&](Point place) {
        std::ranges::sort(rooms, {}, [place](const auto& room) {
            const Point run = room.first - place;
            return std::pair(int64_t{run.x} * run.x + int64_t{run.y} * run.y, room.second);
        });
    };
    if (rooms.empty()) return {};
    sort_from(rooms.front().first);
    sort_from(rooms.back().first);
    std::vector<RoomId> order(rooms.size());
    std::ranges::transform(rooms, order.begin(), [](const auto& room) { return room.second; });
    return order;
}

/// A corridor is natural if at least half of its doors lead to caves.
void add_natural_corridors(const Level& level, std::vector<bool>& natural, bool if_undecided) {
    std::vector<std::pair<int, int>> caves_and_doors(level.rooms.size());
    for (const Opening& opening : level.openings) {
        if (!opening.other) continue;
        for (const auto& [here, there] :
             {std::pair(opening.room, *opening.other), std::pair(*opening.other, opening.room)}) {
            if (level.rooms[there].kind != RoomKind::room) continue;
            caves_and_doors[here].first += natural[there];
            ++caves_and_doors[here].second;
        }
    }
    for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
        const auto [caves, doors] = caves_and_doors[id];
        if (level.rooms[id].kind == RoomKind::corridor) natural[id] = doors == 0 ? if_undecided : 2 * caves >= doors;
    }
}

/// Wears away the corners and swells the walls, by a blur of the floor plus noise. A narrow place only swells.
[[gnu::flatten]] void erode(RoomReshaper& reshaper, RoomId id) {
    constexpr int reach = 2;
    constexpr ValueNoise softness(0xca7e, 3);
    const Room& room = reshaper.level().rooms[id];
    const Rect area = room.bounds().grown(reach);
    Grid<uint8_t> cells(area.grown(reach));
    fill_room(cells, room, uint8_t{1});
    const SummedAreaTable before(cells);
    Grid<uint8_t> kept(area);
    bool has_secret = false;
    for (const Rect rect : reshaper.contents_of(id)) kept.fill(rect.grown(1), 1);
    for (const LinkCells& link : reshaper.links_of(id)) {
        kept.fill(link.cells.grown(1), 1);
        has_secret |= link.opening && link.opening->kind == OpeningKind::secret;
    }
    const Rect largest = room.largest_rect();
    const bool is_narrow = room.kind == RoomKind::corridor || std::min(largest.w, largest.h) < 4;
    const auto is_floor = [&](Point at) { return cells[at] != 0; };
    // The players' map cuts a corridor back from a secret door only while it is of even width.
    const int sweeps = room.kind == RoomKind::corridor ? !has_secret : 2;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (const Point at : area) {
            const int floor_nearby = before.sum_in(cell_rect(at).grown(reach));
            if (floor_nearby == 0) continue;
            const int pieces = pieces_around(at, is_floor);
            // Pillars in rows would give the builders away, so half of them go.
            if (pieces == 0 && sweep == 0 && !is_narrow && is_floor(at + step(Side::north)) &&
                softness.height(at) > 0 && reshaper.may_take(id, at))
                cells[at] = 1;
            if (pieces != 1) continue;
            const int score = floor_nearby + softness.at(at) * 12 / ValueNoise::highest;
            if (!is_floor(at)) {
                cells[at] = score >= (is_narrow ? 8 : 11) && reshaper.may_take(id, at);
            } else if (!is_narrow && !kept[at] && score < 12) {
                cells[at] = 0;
            }
        }
    }
    reshaper.set_cells(id, cells);
}

}  // namespace

void make_caves(RoomReshaper& reshaper, int percent, std::vector<bool> natural) {
    if (percent == 0 && std::ranges::count(natural, true) == 0) return;
    Level& level = reshaper.level();
    const std::vector<RoomId> order = rooms_from_far_end(level);

    for (int i = 0; i < (std::ssize(order) * percent + 50) / 100; ++i) natural[order[i]] = true;
    add_natural_corridors(level, natural, percent >= 50);
    for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
        if (!natural[id] || level.rooms[id].shape || reshaper.is_fixed(id)) continue;
        erode(reshaper, id);
        level.rooms[id].shape = RoomShape::cave;
        reshaper.fix(id);
    }
}

}  // namespace undercroft::curves
