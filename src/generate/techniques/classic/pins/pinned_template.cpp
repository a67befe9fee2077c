#include "generate/techniques/classic/pins/pinned_template.hpp"

#include "generate/templates/template_chooser.hpp"
#include "model/terrain_plan.hpp"

namespace undercroft::classic {
namespace {

Level stamped_alone(const RoomTemplate& design, const GridPose& pose) {
    Level alone;
    stamp_template(alone, design, pose);
    return alone;
}

/// A room's floor may be the same in several poses, which its doors, objects and terrain then tell apart.
int likeness(const Level& level, const RoomTemplate& design, const GridPose& pose) {
    const Level alone = stamped_alone(design, pose);
    const Rect box = alone.floor_bounds();
    const FloorPlan floor(level, box.grown(1));
    const TerrainPlan found(level, box);
    const TerrainPlan wanted(alone, box);
    int score = 0;
    for (const Point at : box) score += found.at(at) == wanted.at(at);
    for (const Room& room : alone.rooms) score += floor.room_under(room.largest_rect()) != FloorPlan::rock;
    for (const TemplateDoor& door : design.doors) score += floor.has_opening(posed(door.edge, pose));
    for (const Feature& object : alone.features) {
        score += std::ranges::any_of(level.features, [&](const Feature& one) {
            return one.rect() == object.rect() && one.facing == object.facing && one.kind->name == object.kind->name;
        });
    }
    return score;
}

}  // namespace

std::optional<PinnedTemplate> placement_of(const Level& level, RoomId room, std::span<const RoomTemplate> templates) {
    const Room& built = level.rooms[room];
    const RoomTemplate* design = template_named(templates, built.design.value_or(""));
    if (!design) return std::nullopt;
    std::optional<PinnedTemplate> best;
    int best_score = -1;
    const std::span<const GridPose> turns = turns_of(*design);
    for (int turn = 0; turn < std::ssize(turns); ++turn) {
        for (const Room& part : design->plan.rooms) {
            const Point corner = built.bounds().corner() - pose_at(*design, turns[turn], {})(part.bounds()).corner();
            const RoomPin pin{.room = built, .built_to = PinnedTemplate{design->name, turn, corner}};
            const std::optional<GridPose> pose = pose_of(pin, *design);
            const int score = pose ? likeness(level, *design, *pose) : -1;
            if (score <= best_score) continue;
            best_score = score;
            best = pin.built_to;
        }
    }
    return best;
}

std::optional<GridPose> pose_of(const RoomPin& pin, const RoomTemplate& design) {
    const std::span<const GridPose> turns = turns_of(design);
    if (!pin.built_to || pin.built_to->turn >= std::ssize(turns)) return std::nullopt;
    const GridPose pose = pose_at(design, turns[pin.built_to->turn], pin.built_to->corner);
    const Level alone = stamped_alone(design, pose);
    const bool has_room =
        std::ranges::any_of(alone.rooms, [&](const Room& part) { return same_floor(part, pin.room); });
    return has_room ? std::optional(pose) : std::nullopt;
}

}  // namespace undercroft::classic
