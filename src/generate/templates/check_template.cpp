#include "generate/templates/check_template.hpp"

#include <fmt/core.h>

#include "analysis/check.hpp"
#include "base/wording.hpp"
#include "generate/templates/marks.hpp"
#include "generate/templates/template_floor.hpp"
#include "model/floor_plan.hpp"
#include "model/terrain_plan.hpp"

namespace undercroft {
namespace {

void require_whole_rooms(const Field& entry, const Level& plan) {
    Level bare{.width = plan.width, .height = plan.height};
    for (const Room& room : plan.rooms) bare.rooms.push_back({.rects = room.rects, .halves = room.halves});
    Dungeon alone{.start = RoomRef{}};
    alone.add_level(std::move(bare));
    if (!check_geometry(alone).empty())
        entry["plan"].fail(
            "has a room that is not in one piece; join its parts, and look at its 'halves' and its 'shape'");
}

std::string the_object(const Feature& feature) {
    return fmt::format("the {}", shortened(feature.kind->name));
}

void require_sound_objects(const Field& entry, const WrittenTemplate& written) {
    const Level& plan = written.built.plan;
    const FloorPlan floor(plan);
    const TerrainPlan terrain(plan);
    for (const Feature& feature : plan.features) {
        const auto fail = [&](std::string_view why) {
            fail_at_mark(entry["plan"], feature.at + written.corner, the_object(feature), why);
        };
        if (feature.is(ObjectRole::key) || feature.is(ObjectRole::entrance))
            fail("which only a technique can place; take it out, and give the template the role key or start");
        for (const Point at : feature.rect()) {
            if (floor.room_at(at) != feature.room) fail("that reaches beyond its room's floor; move it inwards");
            if (!terrain.at(at).is_passable()) fail("where nothing can stand; move it, or the terrain under it");
        }
    }
}

void require_clear_ways(const Field& entry, const WrittenTemplate& written) {
    const Level& plan = written.built.plan;
    const std::vector<TemplateDoor>& doors = written.built.doors;
    const Grid<uint8_t> standable = standable_cells(plan);
    const Grid<uint8_t> reached = cells_reached_from(plan, doors.front().edge.cell);
    const auto fail = [&](Point at, std::string_view what, std::string_view why) {
        fail_at_mark(entry["plan"], at + written.corner, what, why);
    };
    constexpr std::string_view cut_off = "that cannot be walked to from the first +; clear a way, or add a bridge";
    for (const TemplateDoor& door : doors) {
        if (!standable[door.edge.cell])
            fail(door.edge.flipped().cell, "a +", "that an object or terrain blocks; move one of them");
        if (!reached[door.edge.cell]) fail(door.edge.flipped().cell, "a +", cut_off);
    }
    for (const Opening& opening : plan.openings) {
        if (!reached[opening.edge(0).cell]) fail(opening.edge(0).cell, "a door between two rooms", cut_off);
    }
    for (const Feature& feature : plan.features) {
        if (feature.is(ObjectRole::reward) && !reached[feature.at]) fail(feature.at, the_object(feature), cut_off);
    }
}

}  // namespace

void check_template(const Field& entry, const WrittenTemplate& written) {
    require_whole_rooms(entry, written.built.plan);
    require_sound_objects(entry, written);
    require_clear_ways(entry, written);
}

}  // namespace undercroft
