#include "generate/layout/place/layout_space.hpp"

#include <bit>

namespace undercroft::layout {
namespace {

constexpr int lane_length = 100'000'000;
constexpr Rect no_lane{2 * lane_length, 2 * lane_length, 0, 0};

Rect lane_from(const DoorSpot& door) {
    return spanning(door.outside(1), door.outside(lane_length));
}

constexpr Rect transposed(Rect rect) {
    return {rect.y, rect.x, rect.h, rect.w};
}

constexpr bool is_backwards(Side heading) {
    return heading == Side::north || heading == Side::west;
}

constexpr uint64_t lowest_bits(int count) {
    return (uint64_t{1} << count) - 1;
}

constexpr uint32_t reversed(uint32_t bits) {
    bits = (bits >> 1 & 0x5555'5555) | (bits & 0x5555'5555) << 1;
    bits = (bits >> 2 & 0x3333'3333) | (bits & 0x3333'3333) << 2;
    bits = (bits >> 4 & 0x0f0f'0f0f) | (bits & 0x0f0f'0f0f) << 4;
    return std::rotl((bits >> 8 & 0x00ff'00ff) | (bits & 0x00ff'00ff) << 8, 16);
}

}  // namespace

LayoutSpace::LayoutSpace(PlacedRoom first, bool spares_a_door)
    : entrance_lane_(lane_from({{0, 0}, Side::north})), onward_lane_(no_lane) {
    first.pose = {spares_a_door ? Point{} - entrances_of(first.outline).begin()->cell
                                : Point{1 - first.outline.box().x, 0}};
    add(first);
    for (const DoorSpot& door : first.doors()) {
        if (door.side == Side::south && !onward_door_) set_onward_door(door);
    }
}

LayoutSpace::LayoutSpace(const RoomLayout& built) : layout_(built), entrance_lane_(no_lane), onward_lane_(no_lane) {
    for (const Rect cells : built.footprint) set_taken(cells, true);
}

void LayoutSpace::set_taken(Rect cells, bool taken) {
    // The bounds hold all of a branch that is being added, so the grids grow once for it.
    const Rect wanted = united(cells, layout_.bounds);
    occupied_.grow_to_cover(wanted);
    occupied_.fill(cells, taken);
    transposed_.grow_to_cover(transposed(wanted));
    transposed_.fill(transposed(cells), taken);
}

[[gnu::flatten]] bool LayoutSpace::is_clear(Rect rect) const {
    if (rect.overlaps(entrance_lane_) || rect.overlaps(onward_lane_)) return false;
    const bool is_tall = rect.h > rect.w;
    return (is_tall ? transposed_ : occupied_).none_in(is_tall ? transposed(rect) : rect);
}

int LayoutSpace::floor_on_rim(Rect rect) const {
    return occupied_.count_in_outer_rows(rect) +
           transposed_.count_in_outer_rows({rect.y + 1, rect.x, rect.h - 2, rect.w});
}

const LayoutSpace::NodePieces& LayoutSpace::pieces_of(NodeId node) const {
    for (; rooms_listed_ < layout_.rooms.size(); ++rooms_listed_)
        pieces_[layout_.rooms[rooms_listed_].node].room = static_cast<int>(rooms_listed_);
    for (; connectors_listed_ < layout_.connectors.size(); ++connectors_listed_) {
        const ConnectorCorridor& connector = layout_.connectors[connectors_listed_];
        for (const NodeId end : {connector.from, connector.to})
            pieces_[end].connectors.push_back(static_cast<int>(connectors_listed_));
    }
    return pieces_[node];
}

bool LayoutSpace::are_joined(NodeId a, NodeId b) const {
    return std::ranges::any_of(pieces_of(a).connectors, [&](int index) {
        return layout_.connectors[index].from == b || layout_.connectors[index].to == b;
    });
}

uint64_t LayoutSpace::taken_lines(Rect rect, Side heading, int steps) const {
    const bool by_rows = is_north_south(heading);
    if (is_backwards(heading)) rect = rect.moved(step(heading) * steps);
    (by_rows ? rect.h : rect.w) += steps;
    uint64_t taken = by_rows ? transposed_.columns_in(transposed(rect)) : occupied_.columns_in(rect);
    for (const Rect& lane : {entrance_lane_, onward_lane_}) {
        if (!rect.overlaps(lane)) continue;
        const Rect part = intersection(rect, lane);
        taken |= lowest_bits(by_rows ? part.h : part.w) << (by_rows ? part.y - rect.y : part.x - rect.x);
    }
    return taken;
}

int LayoutSpace::clear_run(Rect line, Side heading, int most) const {
    const uint64_t taken = taken_lines(line, heading, most - 1);
    return std::min(most, is_backwards(heading) ? std::countl_zero(taken << (64 - most)) : std::countr_zero(taken));
}

uint64_t LayoutSpace::clear_steps(Rect rect, Side heading, int count) const {
    // The lines that are swept have to fit one word, so deeper cells are taken in slices.
    constexpr int deepest = 32;
    const bool by_rows = is_north_south(heading);
    const int depth = by_rows ? rect.h : rect.w;
    if (depth > deepest) {
        const Rect first{rect.x, rect.y, by_rows ? rect.w : deepest, by_rows ? deepest : rect.h};
        const Rect rest = intersection(rect, rect.moved(by_rows ? Point{0, deepest} : Point{deepest, 0}));
        return clear_steps(first, heading, count) & clear_steps(rest, heading, count);
    }
    uint64_t taken = taken_lines(rect, heading, count - 1);
    // Each line spoils every place that would cover it.
    for (int covered = 1; covered < depth; covered *= 2) taken |= taken >> std::min(covered, depth - covered);
    return is_backwards(heading) ? reversed(~static_cast<uint32_t>(taken)) >> (32 - count)
                                 : ~taken & lowest_bits(count);
}

Rect LayoutSpace::nearest_space(Rect wanted) const {
    for (int distance = 0;; distance += 1 + distance / 16) {
        for (int offset = 0; offset <= distance; offset += 1 + distance / 16) {
            for (const Side side : all_sides) {
                const Rect moved = wanted.moved(step(side) * (distance - offset) + step(turned(side, 1)) * offset);
                if (has_space_for(moved)) return moved;
            }
        }
    }
}

bool LayoutSpace::could_lead_onward(const DoorSpot& door) const {
    return door.side != Side::north && has_lane(door);
}

bool LayoutSpace::has_lane(const DoorSpot& door) const {
    return has_space_for(lane_from(door), door.side);
}

void LayoutSpace::set_onward_door(std::optional<DoorSpot> door) {
    onward_door_ = door;
    onward_lane_ = door ? lane_from(*door) : no_lane;
}

LayoutSpace::Checkpoint LayoutSpace::checkpoint() const {
    return {layout_.rooms.size(),
            layout_.extensions.size(),
            layout_.connectors.size(),
            layout_.footprint.size(),
            layout_.bounds,
            onward_door_,
            layout_.upright.has_value()};
}

RoomLayout LayoutSpace::added_since(const Checkpoint& checkpoint) const {
    RoomLayout added;
    for (size_t i = checkpoint.rooms; i < layout_.rooms.size(); ++i) added.add(layout_.rooms[i]);
    for (size_t i = checkpoint.extensions; i < layout_.extensions.size(); ++i) added.add(layout_.extensions[i]);
    for (size_t i = checkpoint.connectors; i < layout_.connectors.size(); ++i) added.add(layout_.connectors[i]);
    return added;
}

void LayoutSpace::roll_back(const Checkpoint& checkpoint) {
    for (size_t i = checkpoint.footprint; i < layout_.footprint.size(); ++i) set_taken(layout_.footprint[i], false);
    for (; rooms_listed_ > checkpoint.rooms; --rooms_listed_)
        pieces_[layout_.rooms[rooms_listed_ - 1].node].room.reset();
    for (; connectors_listed_ > checkpoint.connectors; --connectors_listed_) {
        const ConnectorCorridor& connector = layout_.connectors[connectors_listed_ - 1];
        for (const NodeId end : {connector.from, connector.to}) pieces_[end].connectors.pop_back();
    }
    if (!checkpoint.has_upright) layout_.upright.reset();
    layout_.rooms.resize(checkpoint.rooms);
    layout_.extensions.resize(checkpoint.extensions);
    layout_.connectors.resize(checkpoint.connectors);
    layout_.footprint.resize(checkpoint.footprint);
    layout_.bounds = checkpoint.bounds;
    set_onward_door(checkpoint.onward_door);
}

}  // namespace undercroft::layout
