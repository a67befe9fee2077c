#include "generate/techniques/mission/layout/layout_space.hpp"

#include <bit>

namespace undercroft::mission {
namespace {

constexpr int horizon = 100'000'000;
constexpr Rect no_lane{2 * horizon, 2 * horizon, 0, 0};

Rect lane_from(const Door& door) {
    return spanning(door.outside(1), door.outside(horizon));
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

Site::Site(Chamber first) : way_in_lane_(lane_from({{0, 0}, Side::north})), way_on_lane_(no_lane) {
    first.pose = {Point{} - entrances_of(first.outline).begin()->cell};
    add(first);
    for (const Door& door : first.doors()) {
        if (door.side == Side::south && !way_on_) set_way_on(door);
    }
}

uint64_t Site::taken_lines(Rect rect, Side heading, int steps) const {
    const bool by_rows = is_north_south(heading);
    if (is_backwards(heading)) rect = rect.moved(step(heading) * steps);
    (by_rows ? rect.h : rect.w) += steps;
    uint64_t taken = by_rows ? ground_.dug_rows(rect) : ground_.dug_columns(rect);
    for (const Rect& lane : {way_in_lane_, way_on_lane_}) {
        if (!rect.overlaps(lane)) continue;
        const Rect part = intersection(rect, lane);
        taken |= lowest_bits(by_rows ? part.h : part.w) << (by_rows ? part.y - rect.y : part.x - rect.x);
    }
    return taken;
}

int Site::clear_run(Rect line, Side heading, int most) const {
    const uint64_t taken = taken_lines(line, heading, most - 1);
    return std::min(most, is_backwards(heading) ? std::countl_zero(taken << (64 - most)) : std::countr_zero(taken));
}

uint64_t Site::clear_steps(Rect rect, Side heading, int count) const {
    uint64_t taken = taken_lines(rect, heading, count - 1);
    // Each line spoils every place that would cover it.
    const int depth = is_north_south(heading) ? rect.h : rect.w;
    for (int covered = 1; covered < depth; covered *= 2) taken |= taken >> std::min(covered, depth - covered);
    return is_backwards(heading) ? reversed(~static_cast<uint32_t>(taken)) >> (32 - count)
                                 : ~taken & lowest_bits(count);
}

bool Site::could_be_way_on(const Door& door) const {
    return door.side != Side::north && has_space_for(lane_from(door), door.side);
}

void Site::set_way_on(std::optional<Door> door) {
    way_on_ = door;
    way_on_lane_ = door ? lane_from(*door) : no_lane;
}

Site::Mark Site::mark() const {
    return {plan_.chambers.size(),  plan_.arms.size(), plan_.connectors.size(),
            plan_.footprint.size(), plan_.bounds,      way_on_};
}

void Site::go_back(const Mark& mark) {
    for (size_t i = mark.footprint; i < plan_.footprint.size(); ++i) ground_.refill(plan_.footprint[i]);
    plan_.chambers.resize(mark.chambers);
    plan_.arms.resize(mark.arms);
    plan_.connectors.resize(mark.connectors);
    plan_.footprint.resize(mark.footprint);
    plan_.bounds = mark.bounds;
    set_way_on(mark.way_on);
}

}  // namespace undercroft::mission
