#include "generate/techniques/classic/place/keep_pins.hpp"

#include <fmt/core.h>

#include "analysis/check.hpp"
#include "model/floor_plan.hpp"

namespace undercroft::classic {
namespace {

bool has_wall_for_a_door(const Level& alone) {
    const FloorPlan plan(alone);
    for (const Point at : alone.rooms[0].bounds()) {
        if (plan.room_at(at) == FloorPlan::rock || plan.cell(at).cut != CellCut::whole) continue;
        for (const Side side : all_sides) {
            if (alone.extent().contains(at + step(side)) && plan.room_at(at + step(side)) == FloorPlan::rock)
                return true;
        }
    }
    return false;
}

bool share_a_cell(const Room& a, const Room& b) {
    for (const Point at : intersection(a.bounds(), b.bounds())) {
        if (a.holds(at) && b.holds(at)) return true;
    }
    return false;
}

/// Why the pin cannot be kept, and what to do. Empty if it can.
std::string_view reason_to_reject(const RoomPin& pin, const ClassicSettings& settings,
                                  const std::vector<std::vector<RoomPin>>& kept) {
    if (pin.level >= settings.levels) return "there is no such level. Raise levels";
    if (!settings.extent().contains(pin.room.bounds())) return "it lies beyond the map's edge. Raise width or height";
    Dungeon alone{.start = RoomRef{}};
    alone.add_level({.width = settings.width,
                     .height = settings.height,
                     .rooms = {{.rects = pin.room.rects, .halves = pin.room.halves}}});
    if (!check_geometry(alone).empty()) return "its cells do not make one room. Correct them";
    if (!has_wall_for_a_door(alone.level(0))) return "it has no straight wall for a door. Give it one";
    if (std::ranges::any_of(kept[pin.level], [&](const RoomPin& other) { return share_a_cell(pin.room, other.room); }))
        return "it overlaps an earlier pin. Move it";
    return {};
}

std::vector<Room> rooms_of(const PlannedRoom& planned) {
    if (!planned.special) return {planned.room};
    Level placed;
    stamp_template(placed, *planned.special, planned.pose);
    return std::move(placed.rooms);
}

/// Whether this room is the pinned one, or will be once it has been shaped.
bool becomes(const Room& part, const RoomPin& pin) {
    return same_floor(part, pin.room) ? part.shape == pin.room.shape || pin.shaped_from || pin.room.drawn
                                      : part.bounds() == pin.shaped_from;
}

bool holds(const PlannedRoom& planned, const RoomPin& pin, Rect bounds) {
    if (pin.room.drawn || !planned.box.contains(bounds) || (!planned.special && !pin.room.purpose.empty()))
        return false;
    return std::ranges::any_of(rooms_of(planned), [&](const Room& part) { return becomes(part, pin); });
}

/// Whether the rooms leave the pinned room, and the edits made to it, as they are.
bool leaves_alone(const std::vector<PlannedRoom>& rooms, const RoomPin& pin) {
    const Rect bounds = pin.shaped_from.value_or(pin.room.bounds());
    Room kept{.rects = pin.reserved};
    if (pin.drawn_on || !pin.has_room()) {
        kept.rects.append(pin.room.rects);
    } else if (std::ranges::none_of(rooms, [&](const PlannedRoom& planned) { return holds(planned, pin, bounds); })) {
        return false;
    }
    const Rect area = kept.bounds();
    const auto intrudes = [&](const Room& other) { return !becomes(other, pin) && share_a_cell(other, kept); };
    return kept.rects.empty() || std::ranges::none_of(rooms, [&](const PlannedRoom& planned) {
               return planned.box.overlaps(area) && std::ranges::any_of(rooms_of(planned), intrudes);
           });
}

}  // namespace

std::vector<std::vector<RoomPin>> fitting_pins(const Recipe& recipe, const ClassicSettings& settings,
                                               std::vector<Note>& notes) {
    std::vector<std::vector<RoomPin>> kept(settings.levels);
    for (RoomPin& pin : pins_of(recipe)) {
        if (!pin.has_room()) {
            if (pin.level < settings.levels) kept[pin.level].push_back(std::move(pin));
            continue;
        }
        // Beyond the map's edge there is nothing to roll, and the edit that draws the room is enough.
        if (pin.drawn_on && !settings.extent().contains(pin.room.bounds())) continue;
        if (pin.drawn_on != recipe.seed) pin.drawn_on.reset();
        const std::string_view why = reason_to_reject(pin, settings, kept);
        if (why.empty()) {
            kept[pin.level].push_back(std::move(pin));
            continue;
        }
        const Rect bounds = pin.room.bounds();
        notes.push_back({fmt::format("The room pinned at {},{} on level {} is left out: {}, or remove the pin.",
                                     bounds.x, bounds.y, pin.level + 1, why)});
    }
    return kept;
}

std::vector<PlannedRoom> place_rooms_around_pins(PlacementInputs inputs, Random random) {
    const std::span<const RoomPin> pins = inputs.pins;
    // Each round places every room again, so a large map gets few rounds before every pin is forced.
    int64_t rounds = 4'000'000 / inputs.settings.extent().area();
    for (size_t forced = 0;;) {
        inputs.pins = pins.first(forced);
        std::vector<PlannedRoom> rooms = place_rooms(inputs, random);
        while (forced < pins.size() && leaves_alone(rooms, pins[forced])) ++forced;
        if (forced == pins.size()) return rooms;
        forced = --rounds > 0 ? forced + 1 : pins.size();
    }
}

}  // namespace undercroft::classic
