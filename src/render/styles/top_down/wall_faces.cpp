#include "render/styles/top_down/wall_faces.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "geometry/vec.hpp"
#include "render/scene/wall_path.hpp"

namespace undercroft::top_down {
namespace {

/// The parts of a ring that have rock behind them, broken at sharp corners.
std::vector<Polyline> stretches_of(const Ring& ring, const FloorPlan& plan) {
    constexpr double sharp = 0.6;
    const auto bends = [](Vec before, Vec corner, Vec after) {
        return unit_vector(corner - before).dot(unit_vector(after - corner)) < sharp;
    };
    std::vector<Polyline> stretches;
    for_each_side({&ring, 1}, [&](Segment side) {
        const Vec run = side.to - side.from;
        const int pieces = static_cast<int>(std::ceil(run.length()));
        for (int i = 0; i < pieces; ++i) {
            const Vec from = side.from + run * (1.0 * i / pieces);
            const Vec to = i + 1 == pieces ? side.to : side.from + run * ((i + 1.0) / pieces);
            const Point behind = cell_at((from + to) * 0.5 - unit_vector(run).turned() * 1e-3);
            if (behind != cell_at((from + to) * 0.5 + unit_vector(run).turned() * 1e-3) &&
                plan.room_at(behind) != FloorPlan::rock && (run.x == 0 || run.y == 0))
                continue;
            if (stretches.empty() || stretches.back().back() != from || bends(stretches.back().end()[-2], from, to))
                stretches.push_back({from});
            stretches.back().push_back(to);
        }
    });
    if (stretches.size() > 1 && stretches.back().back() == stretches[0][0] &&
        !bends(stretches.back().end()[-2], stretches[0][0], stretches[0][1])) {
        stretches[0].insert(stretches[0].begin(), stretches.back().begin(), stretches.back().end() - 1);
        stretches.pop_back();
    }
    return stretches;
}

/// Corners at equal distances of about a cell.
Polyline evenly_divided(const Polyline& line) {
    const WallPath path(line);
    const int count = std::max(1, static_cast<int>(std::lround(path.length() / 0.9)));
    Polyline corners{line.front()};
    for (int i = 1; i < count; ++i) corners.push_back(path.place(path.length() * i / count));
    corners.push_back(line.back());
    return corners;
}

void add_curved_units(std::vector<UnitFace>& units, const Polyline& stretch, Rect area) {
    Polyline corners = evenly_divided(stretch);
    std::ranges::reverse(corners);
    const size_t last = corners.size() - 1;
    const auto out_at = [&](size_t i) {
        return unit_vector(corners[std::min(i + 1, last)] - corners[i - (i > 0)]).turned();
    };
    for (size_t i = 0; i < last; ++i) {
        if (corners[i] != corners[i + 1] && area.contains(cell_at(corners[i])))
            units.push_back({{corners[i], corners[i + 1]}, out_at(i), out_at(i + 1), i % 2 == 1, true});
    }
}

}  // namespace

std::vector<WallFaces> faces_by_style(const Scene& scene, const LevelGeometry& geometry,
                                      const std::vector<WallLine>& walls) {
    const std::vector<Room>& rooms = scene.level.rooms;
    if (rooms.empty()) return {};
    const WallStyle first = scene.walls_of(rooms.front());
    const bool uniform = std::ranges::all_of(rooms, [&](const Room& room) { return scene.walls_of(room) == first; });
    if (uniform && (first == WallStyle::rock || geometry.outlines().empty())) {
        std::vector<Segment> faces = geometry.rock_faces(walls);
        return {{first, faces, faces}};
    }
    std::vector<WallFaces> styles(names_of(WallStyle{}).size());
    const std::vector<RoomWall> parts = geometry.by_room(walls);
    for (const Segment& face : geometry.rock_faces(std::vector<WallLine>(parts.begin(), parts.end()))) {
        const RoomId id =
            geometry.outlines().room_at((face.from + face.to) * 0.5 - unit_vector(face.to - face.from).turned() * 0.01);
        if (id == FloorPlan::rock) continue;
        WallFaces& faces = styles[static_cast<size_t>(scene.walls_of(rooms[id]))];
        faces.style = scene.walls_of(rooms[id]);
        faces.all.push_back(face);
        if (rooms[id].outline.empty()) faces.square.push_back(face);
        if (!rooms[id].outline.empty()) faces.outlined.push_back(id);
    }
    std::erase_if(styles, [](const WallFaces& faces) { return faces.all.empty(); });
    for (WallFaces& faces : styles) {
        std::ranges::sort(faces.outlined);
        faces.outlined.erase(std::unique(faces.outlined.begin(), faces.outlined.end()), faces.outlined.end());
    }
    return styles;
}

std::vector<UnitFace> units_of(const WallFaces& faces, const Scene& scene, const FloorPlan& plan) {
    std::vector<UnitFace> units;
    for (const Segment& face : faces.square) {
        for_each_step(face, [&](Point at, Point onward) {
            const Vec out = unit_vector(vec(onward)).turned();
            units.push_back(
                {{vec(at), vec(at + onward)}, out, out, ((2 * (at.x + at.y) + onward.x + onward.y) & 2) != 0});
        });
    }
    for (const RoomId id : faces.outlined) {
        for (const Ring& ring : scene.level.rooms[id].outline) {
            for (const Polyline& stretch : stretches_of(ring, plan)) add_curved_units(units, stretch, scene.area);
        }
    }
    return units;
}

std::vector<Segment> coarsened(const std::vector<Segment>& faces) {
    constexpr double tile = 1.5;
    std::vector<Segment> few;
    for (const Segment& face : faces) {
        // An outline's faces come in its own order, which runs against theirs.
        if (!few.empty() && few.back().from == face.to &&
            cell_at(few.back().to * (1 / tile)) == cell_at(face.to * (1 / tile))) {
            few.back().from = face.from;
        } else {
            few.push_back(face);
        }
    }
    std::erase_if(few, [](const Segment& face) { return face.from == face.to; });
    return few;
}

}  // namespace undercroft::top_down
