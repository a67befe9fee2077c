#include "generate/templates/stamp.hpp"

#include <array>

namespace undercroft {
namespace {

/// A pose carries cells, and so turns a place about the middle of the first.
Vec posed_place(Vec place, const GridPose& pose) {
    constexpr Vec half{0.5, 0.5};
    const Vec from_middle = place - half;
    return vec(pose.origin) + half + vec(pose.across) * from_middle.x + vec(pose.ahead) * from_middle.y;
}

CellCut posed_cut(CellCut cut, const GridPose& pose) {
    const Point corner = pose.turn({touches(cut, Side::east) ? 1 : -1, touches(cut, Side::south) ? 1 : -1});
    if (corner.y < 0) return corner.x < 0 ? CellCut::nw : CellCut::ne;
    return corner.x < 0 ? CellCut::sw : CellCut::se;
}

std::optional<Side> posed_facing(std::optional<Side> facing, const GridPose& pose) {
    return facing ? std::optional(pose(*facing)) : std::nullopt;
}

void pose_room(Room& room, const GridPose& pose) {
    for (Rect& rect : room.rects) rect = pose(rect);
    for (HalfCell& half : room.halves) half = {pose(half.at), posed_cut(half.floor, pose)};
    for (Ring& guide : room.guides) {
        for (Vec& corner : guide) corner = posed_place(corner, pose);
        // A ring keeps what it holds on its right.
        if (pose.is_mirrored()) std::ranges::reverse(guide);
    }
}

void fill_slot(Room& slot, Room room) {
    room.label = std::move(slot.label);
    room.source = slot.source;
    room.node = std::move(slot.node);
    room.roles = std::move(slot.roles);
    if (!slot.name.empty()) room.name = std::move(slot.name);
    slot = std::move(room);
}

}  // namespace

std::span<const GridPose> turns_of(const RoomTemplate& design) {
    static constexpr std::array<GridPose, 8> turns = [] {
        std::array<GridPose, 8> all;
        for (int i = 0; i < 8; ++i) all[i] = GridPose::facing({}, turned(Side::south, i), i >= 4);
        return all;
    }();
    return std::span(turns).first(design.turns ? turns.size() : 1);
}

GridPose pose_at(const RoomTemplate& design, const GridPose& turn, Point corner) {
    GridPose pose = turn;
    pose.origin += corner - turn(design.plan.extent()).corner();
    return pose;
}

RoomId stamp_template(Level& level, const RoomTemplate& design, const GridPose& pose, std::optional<RoomId> into) {
    const Level& plan = design.plan;
    const RoomId first_appended = static_cast<RoomId>(level.rooms.size()) - (into ? 1 : 0);
    const auto id_of = [&](RoomId in_plan) { return in_plan == 0 && into ? *into : first_appended + in_plan; };
    for (RoomId id = 0; id < std::ssize(plan.rooms); ++id) {
        Room room = plan.rooms[id];
        pose_room(room, pose);
        if (!design.name.empty()) room.design = design.name;
        if (id == 0 && into) {
            fill_slot(level.rooms[*into], std::move(room));
        } else {
            level.rooms.push_back(std::move(room));
        }
    }
    for (const Opening& inner : plan.openings) {
        Opening& opening = level.openings.emplace_back(inner);
        const Point one_end = cell_at(posed_place(vec(inner.from), pose));
        const Point other_end = cell_at(posed_place(vec(inner.to), pose));
        opening.from = std::min(one_end, other_end);
        opening.to = std::max(one_end, other_end);
        opening.room = id_of(inner.room);
        opening.other = id_of(*inner.other);
        if (inner.barred_side) opening.barred_side = id_of(*inner.barred_side);
    }
    for (const Feature& object : plan.features) {
        Feature& feature = level.features.emplace_back(object);
        const Rect cells = pose(object.rect());
        feature.room = id_of(object.room);
        feature.at = cells.corner();
        feature.size = {cells.w, cells.h};
        feature.facing = posed_facing(object.facing, pose);
    }
    for (TerrainPatch patch : plan.terrain) {
        for (Rect& rect : patch.rects) rect = pose(rect);
        patch.facing = posed_facing(patch.facing, pose);
        level.terrain.push_back(std::move(patch));
    }
    for (const Caption& note : plan.captions) level.captions.push_back({note.text, pose(note.at)});
    return id_of(0);
}

}  // namespace undercroft
