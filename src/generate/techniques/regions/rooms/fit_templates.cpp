#include "generate/techniques/regions/rooms/fit_templates.hpp"

#include <fmt/core.h>
#include <algorithm>

#include "base/wording.hpp"
#include "generate/templates/stamp.hpp"
#include "generate/templates/template_chooser.hpp"
#include "generate/templates/template_floor.hpp"
#include "generate/templates/template_table.hpp"
#include "model/opening_side.hpp"

namespace undercroft::regions {
namespace {

/// In the middle of the slot, with a cell all round for the corridors to its doors.
std::vector<GridPose> poses_within(Rect slot, const RoomTemplate& design) {
    std::vector<GridPose> poses;
    for (const GridPose& turn : turns_of(design)) {
        const Rect size = turn(design.plan.extent());
        if (size.w + 2 <= slot.w && size.h + 2 <= slot.h)
            poses.push_back(pose_at(design, turn, slot.corner() + Point{(slot.w - size.w) / 2, (slot.h - size.h) / 2}));
    }
    return poses;
}

std::vector<std::vector<Side>> opened_sides(const Level& slots) {
    std::vector<std::vector<Side>> sides(slots.rooms.size());
    for (const Opening& opening : slots.openings) {
        const Side side = side_of_opening(slots.rooms[opening.room], opening);
        sides[opening.room].push_back(side);
        if (opening.other) sides[*opening.other].push_back(opposite(side));
    }
    return sides;
}

bool has_doors_on(const std::vector<Side>& sides, const RoomTemplate& design, const GridPose& pose) {
    return std::ranges::all_of(sides, [&](Side side) {
        return std::ranges::any_of(design.doors,
                                   [&](const TemplateDoor& door) { return pose(door.edge.side) == side; });
    });
}

}  // namespace

TemplateFitter::TemplateFitter(const Recipe& recipe, const RegionRules& rules)
    : rules_(rules), templates_(templates_of(recipe)) {}

std::string TemplateFitter::objection_to(const RoomDesign& design) const {
    if (!rules_.setting.is_indoors())
        return "is built only indoors. In tables.world, set view to plan and indoors to true.";
    const RoomTemplate* found = template_named(*templates_, design.room_template);
    if (!found) {
        std::vector<std::string> known;
        for (const RoomTemplate& other : *templates_) known.push_back(other.name);
        return "is not in tables.templates. " +
               (known.empty() ? "Add it there." : suggestion(design.room_template, known));
    }
    if (found->plan.rooms.size() > 1) return "has several rooms, and a slot holds one. Give all its floor one mark.";
    const Point slot = rules_.setting.slot;
    if (!poses_within({0, 0, slot.x, slot.y}, *found).empty()) return "";
    const Rect size = found->plan.extent();
    return fmt::format("is {} × {} cells, which needs a slot of {} × {}. Raise tables.world.slot from {} × {}.", size.w,
                       size.h, size.w + 2, size.h + 2, slot.x, slot.y);
}

StandingTemplates TemplateFitter::fit(const LatticeLevel& slots, const std::vector<std::optional<int>>& designs,
                                      const std::vector<int>& landmarks) {
    StandingTemplates standing;
    const std::vector<std::vector<Side>> sides = opened_sides(slots.level);
    for (RoomId id = 0; id < std::ssize(slots.level.rooms); ++id) {
        if (!designs[id]) continue;
        const RoomDesign& design = rules_.designs[*designs[id]];
        if (design.room_template.empty() || !objection_to(design).empty()) continue;
        const RoomTemplate& shape = *template_named(*templates_, design.room_template);
        const std::vector<GridPose> poses = poses_within(slots.level.rooms[id].rects[0], shape);
        const auto pose =
            std::ranges::find_if(poses, [&](const GridPose& each) { return has_doors_on(sides[id], shape, each); });
        std::string refusal;
        if (!shape.repeats && used_.contains(&shape)) {
            refusal = "may be used only once. Let it repeat, or add another design for these keywords.";
        } else if (pose == poses.end()) {
            refusal = "has no door where a neighbour must be joined. Put a + in each of its four walls.";
        } else if (landmarks[id] > 0 && std::ssize(clear_cells_of(shape)) < landmarks[id]) {
            refusal = "has too little clear floor for the stairs, key or prize there. Clear some more.";
        }
        if (!refusal.empty()) {
            ++refused_[{*designs[id], refusal}];
            continue;
        }
        standing[id] = {&shape, *pose};
        used_.insert(&shape);
        add_once(built_, design.name);
    }
    return standing;
}

void TemplateFitter::report(std::vector<Note>& notes) const {
    constexpr int most_notes = 50;
    int count = 0;
    const auto note = [&](int index, std::string_view rooms, std::string_view why) {
        const RoomDesign& design = rules_.designs[index];
        if (++count > most_notes) return;
        notes.push_back({fmt::format("tables.catalog[{}].template ('{}'): {} built plain, since '{}' {}", index,
                                     shortened(design.name), rooms, shortened(design.room_template), why)});
    };
    for (int i = 0; i < std::ssize(rules_.designs); ++i) {
        if (rules_.designs[i].room_template.empty()) continue;
        if (const std::string why = objection_to(rules_.designs[i]); !why.empty()) note(i, "its rooms are", why);
    }
    for (const auto& [cause, rooms] : refused_)
        note(cause.first, counted(rooms, "room") + (rooms == 1 ? " is" : " are"), cause.second);
}

}  // namespace undercroft::regions
