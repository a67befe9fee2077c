#include "generate/layout/carve/level_carver.hpp"

#include "generate/common/openings.hpp"
#include "generate/templates/stamp.hpp"
#include "generate/templates/template_floor.hpp"

namespace undercroft::layout {
namespace {

/// A connector longer than this is a corridor, with a door at each end. A shorter one is just a thick wall's doorway.
constexpr int thickest_wall = 2;

/// Where the designer left space, or failing that just inside a door.
Point free_cell_in_template(const PlacedRoom& room, const std::vector<Point>& busy) {
    const GridPose pose = room.pose(room.outline.design_pose());
    std::vector<Point> cells = clear_cells_of(*room.outline.design);
    for (const TemplateDoor& door : room.outline.design->doors) cells.push_back(door.edge.cell);
    const auto uses = [&](Point cell) { return std::ranges::count(busy, pose(cell)); };
    return pose(std::ranges::min(cells, {}, uses));
}

}  // namespace

LevelCarver::LevelCarver(const std::vector<RoomRef>& rooms, const RoomLayout& layout, const ArchChances& arches,
                         Random random)
    : rooms_(rooms),
      random_(random),
      arch_share_(random.between(-30, 90)),
      placed_(layout.rooms.size()),
      busy_(layout.rooms.size()) {
    for (const PlacedRoom& room : layout.rooms) placed_[room_of(room.node)] = room;
    note_doors(layout);
    level_.rooms.reserve(layout.rooms.size() + layout.connectors.size());
    for (PlacedRoom& room : placed_) {
        if (room.outline.is_passage()) shorten(room);
        if (room.outline.design) {
            stamp_template(level_, *room.outline.design, room.pose(room.outline.design_pose()));
        } else {
            level_.rooms.push_back(floor_of(room.outline, room.pose));
        }
    }
    for (const RoomExtension& extension : layout.extensions)
        level_.rooms[room_of(extension.node)].rects.push_back(extension.strip);
    for (const ConnectorCorridor& connector : layout.connectors) add_connector(connector, arches(connector));
}

void LevelCarver::note_doors(const RoomLayout& layout) {
    for (const ConnectorCorridor& connector : layout.connectors) {
        busy_[room_of(connector.from)].push_back(connector.points.front());
        busy_[room_of(connector.to)].push_back(connector.points.back());
    }
    for (const RoomExtension& extension : layout.extensions) {
        const RoomId room = room_of(extension.node);
        for (const Side side : all_sides) {
            for (const Point cell : intersection(extension.strip.moved(step(side)), placed_[room].box()))
                busy_[room].push_back(cell);
        }
    }
}

/// A corridor ends at its last door.
void LevelCarver::shorten(PlacedRoom& passage) const {
    int length = 1;
    for (const Point cell : busy_[room_of(passage.node)]) {
        if (passage.box().contains(cell)) length = std::max(length, manhattan(cell, passage.pose.origin) + 1);
    }
    passage.outline.length = length;
}

/// Between two bare walls this near there is nothing but rock.
bool LevelCarver::can_widen(const ConnectorCorridor& connector) const {
    if (connector.leg_count() > 1 || connector.length() > thickest_wall) return false;
    const auto is_bare = [&](NodeId node, Point door, int offset) {
        const Point cell = door + along(connector.heading(0)) * offset;
        const std::span<const Rect> floor = level_.rooms[room_of(node)].rects;
        const RoomOutline& outline = placed_[room_of(node)].outline;
        return !outline.design && !outline.round &&
               std::ranges::any_of(floor, [&](Rect rect) { return rect.contains(cell); }) &&
               std::ranges::count(busy_[room_of(node)], cell) == 0;
    };
    return std::ranges::all_of(std::array{-2, -1, 1, 2}, [&](int offset) {
        return is_bare(connector.from, connector.points.front(), offset) &&
               is_bare(connector.to, connector.points.back(), offset);
    });
}

void LevelCarver::add_connector(const ConnectorCorridor& connector, ArchChance chance) {
    Random random = random_.fork(connector.from, connector.to);
    const bool arch = chance != ArchChance::never && (chance == ArchChance::always || random.chance(arch_share_)) &&
                      can_widen(connector);
    const int spread = arch ? 1 : 0;
    const auto id = static_cast<RoomId>(level_.rooms.size());
    Room& corridor = level_.rooms.emplace_back(Room{.kind = RoomKind::corridor});
    for (int leg = 0; leg < connector.leg_count(); ++leg) corridor.rects.push_back(connector.leg(leg));
    if (arch) {
        const Point aside = along(connector.heading(0));
        corridor.rects[0] = united(corridor.rects[0].moved(aside), corridor.rects[0].moved(aside * -1));
    }

    const bool is_long = connector.length() > thickest_wall;
    const auto some_door = [&](NodeId node) {
        if (is_long && placed_[room_of(node)].outline.is_passage()) return OpeningKind::open;
        return random.chance(arch ? 30 : 70) ? OpeningKind::door : OpeningKind::doorway;
    };
    const Edge first{connector.points.front(), connector.heading(0)};
    const Edge last{connector.points.back(), opposite(connector.heading(connector.leg_count() - 1))};
    level_.openings.push_back(opening_at(first, some_door(connector.from), room_of(connector.from), id, spread));
    level_.openings.push_back(
        opening_at(last, is_long ? some_door(connector.to) : OpeningKind::open, room_of(connector.to), id, spread));
}

Point LevelCarver::free_cell(NodeId node, Side end) {
    const PlacedRoom& room = placed_[room_of(node)];
    const RoomOutline& outline = room.outline;
    std::vector<Point>& busy = busy_[room_of(node)];
    if (outline.design) return busy.emplace_back(free_cell_in_template(room, busy));
    const int inset = outline.length > 4 ? 1 : 0;
    const int row = end == Side::north ? inset : outline.length - 1 - inset;
    Point best;
    int least = INT32_MAX;
    for (const Point cell : outline.box()) {
        int cost = 2 * std::abs(cell.x) + std::abs(cell.y - row);
        if (cost >= least || outline.floor_at(cell) != CellCut::whole) continue;
        if (std::ranges::count(busy, room.pose(cell)) > 0) cost += 1000;
        if (cost >= least) continue;
        best = room.pose(cell);
        least = cost;
    }
    busy.push_back(best);
    return best;
}

void LevelCarver::add_prize(NodeId node, Feature prize) {
    prize.room = room_of(node);
    const PlacedRoom& room = placed_[prize.room];
    if (prize.key) {
        // A key is drawn with its bit to the east, so it keeps off that wall. It also leaves the middle to the number.
        const Rect box = room.box();
        for (const Point cell : Rect{box.right() - 1, box.y, 1, box.h}) busy_[prize.room].push_back(cell);
        busy_[prize.room].push_back(box.centre());
    }
    prize.at = free_cell(node, Side::south);
    prize.facing = room.pose(Side::south);
    level_.features.push_back(std::move(prize));
}

void LevelCarver::add_entrance(NodeId node, const DoorSpot& door) {
    const RoomId room = room_of(node);
    level_.rooms[room].rects.push_back(spanning(door.outside(1), door.outside(2)));
    level_.openings.push_back(opening_at({door.outside(2), door.side}, OpeningKind::doorway, room, std::nullopt));
    level_.features.push_back({.kind = "entrance", .room = room, .at = door.outside(1), .facing = opposite(door.side)});
    busy_[room].push_back(door.cell);
}

}  // namespace undercroft::layout
