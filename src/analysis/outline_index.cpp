#include "analysis/outline_index.hpp"

#include <algorithm>

namespace undercroft {
namespace {

Rect cells_touched(Vec a, Vec b) {
    return united(cell_rect(cell_at(a)), cell_rect(cell_at(b)));
}

}  // namespace

OutlineIndex::OutlineIndex(const Level& level, const FloorPlan& plan, Rect area) : level_(level), plan_(plan) {
    std::vector<RoomId> rooms;
    Rect covered;
    for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
        if (level.rooms[id].outline.empty()) continue;
        const Rect around = level.rooms[id].bounds().grown(1);
        if (!around.overlaps(area.grown(1))) continue;
        rooms.push_back(id);
        covered = united(covered, around);
    }
    if (rooms.empty()) return;
    cells_ = Grid<IndexedCell>(intersection(covered, area.grown(2)));
    for (const RoomId id : rooms) for_each_side(level.rooms[id].outline, [&](Segment side) { add({side, id}); });
}

/// The whole sides of cells that it runs along are only flagged, so that they are walls like any square room's.
void OutlineIndex::add(OutlineSide side) {
    const Vec run = side.to - side.from;
    const bool is_level = run.y == 0 && side.from.y == std::floor(side.from.y);
    if (!is_level && (run.x != 0 || side.from.x != std::floor(side.from.x))) return add_curved(side);
    const Side heading = is_level ? (run.x > 0 ? Side::east : Side::west) : run.y > 0 ? Side::south : Side::north;
    const Vec onward = vec(step(heading));
    const Vec first = side.from + onward * (std::ceil(side.from.dot(onward)) - side.from.dot(onward));
    Vec done = side.from;
    for (Vec at = first; (side.to - at).dot(onward) >= 1; at = at + onward) {
        const Edge edge{cell_at(at + (onward + onward.turned()) * 0.5), turned(heading, 3)};
        if (plan_.room_at(edge.cell) != side.room) continue;
        if (cells_.contains(edge.cell)) cells_[edge.cell].square_sides |= 1U << static_cast<unsigned>(edge.side);
        add_curved({{done, at}, side.room});
        done = at + onward;
    }
    add_curved({{done, side.to}, side.room});
}

void OutlineIndex::add_curved(OutlineSide side) {
    if (side.from == side.to || !cells_touched(side.from, side.to).overlaps(cells_.area())) return;
    const auto index = static_cast<int>(sides_.size());
    sides_.push_back(side);
    const Vec run = side.to - side.from;
    const int pieces = 1 + static_cast<int>(std::min(std::abs(run.x), std::abs(run.y)));
    for (int piece = 0; piece < pieces; ++piece) {
        const Rect cells =
            cells_touched(side.from + run * (1.0 * piece / pieces), side.from + run * ((piece + 1.0) / pieces));
        for (const Point cell : intersection(cells, cells_.area())) {
            int& first = cells_[cell].first;
            if (first != none && entries_[first].side == index) continue;
            entries_.push_back({index, std::exchange(first, static_cast<int>(entries_.size()))});
        }
    }
}

RoomId OutlineIndex::room_at(Vec place) const {
    const Point cell = cell_at(place);
    const FloorCell floor = plan_.cell(cell);
    const Segment from_middle{centre_of(cell_rect(cell)), place};
    if (floor.cut != CellCut::whole && level_.rooms[floor.room].outline.empty())
        return (place - from_middle.from).dot(floor_side_of(floor.cut)) >= 0 ? floor.room : FloorPlan::rock;
    // The cell's middle is its owner's. Each outline crossed from there enters or leaves that room.
    auto rooms = static_cast<unsigned>(floor.room + 1);
    for_each_side_in(cell, [&](const OutlineSide& side) {
        if (crossing_on(from_middle, side)) rooms ^= static_cast<unsigned>(side.room + 1);
    });
    return rooms <= level_.rooms.size() ? static_cast<RoomId>(rooms) - 1 : floor.room;
}

std::vector<double> OutlineIndex::cuts_in(Segment line) const {
    std::vector<double> cuts;
    const auto cut_by = [&](Segment side) {
        if (const auto share = crossing_on(line, side)) cuts.push_back(*share);
    };
    for (const Point cell : cells_touched(line.from, line.to)) {
        for_each_side_in(cell, cut_by);
        for (const Side side : {Side::north, Side::west}) {
            if (plan_.room_along({cell, side}) != plan_.room_beyond({cell, side}))
                cut_by({vec(cell), vec(cell + along(side))});
        }
        if (plan_.cut_at(cell) == CellCut::whole) continue;
        const Vec slant = floor_side_of(plan_.cut_at(cell)).turned() * 0.5;
        cut_by({centre_of(cell_rect(cell)) - slant, centre_of(cell_rect(cell)) + slant});
    }
    std::ranges::sort(cuts);
    cuts.push_back(1);
    return cuts;
}

}  // namespace undercroft
