#include <set>

#include "base/random.hpp"
#include "geometry/vec.hpp"
#include "render/scene/floor_clip.hpp"
#include "render/styles/isometric/standing_shapes.hpp"
#include "render/styles/isometric/wall_face.hpp"
#include "render/symbols/barrier_symbols.hpp"
#include "render/symbols/key_symbols.hpp"
#include "render/symbols/monochrome.hpp"
#include "render/symbols/symbols.hpp"

namespace undercroft::isometric {
namespace {

/// A straight wall of one height.
struct WallRun {
    Point from;
    Point to;
    double height = 0;
    WallStyle style = WallStyle::rock;

    Point onward() const { return step_towards(from, to); }
    bool diagonal() const { return from.x != to.x && from.y != to.y; }
};

/// The middles, in half cells, of the edges that have a door in them, or stairs, a key or the entrance just beyond.
using VisibleEdges = std::set<Point>;

/// A wall as tall as a cell hides what lies one cell north-west of it, and so on.
double height_at(const FloorPlan& plan, const VisibleEdges& doors, Point corner, Point onward, double full) {
    const Point middle = corner * 2 + onward;
    if (doors.contains(middle - Point{2, 2})) return std::min(full, 2 * low_wall_height);
    if (full <= 1) return full;
    const Point beyond = corner + (onward.x < 0 ? Point{-2, -1} : onward.y == 0 ? Point{0, -2} : Point{-2, 0});
    return plan.room_at(beyond) != FloorPlan::rock || doors.contains(middle - Point{4, 4}) ? 1 : full;
}

void add_runs(std::vector<WallRun>& runs, const WallLine& wall, const FloorPlan& plan, const VisibleEdges& doors,
              double full, WallStyle style) {
    const Point start = cell_at(wall.from);
    if (!stands_tall(wall)) return runs.push_back({start, cell_at(wall.to), std::min(low_wall_height, full), style});
    for_each_step(wall, [&](Point at, Point onward) {
        const double height = height_at(plan, doors, at, onward, full);
        if (at == start || runs.back().height != height) runs.push_back({at, at, height, style});
        runs.back().to += onward;
    });
}

FaceColours wall_colours(const Scene& scene) {
    FaceColours faces = stone_colours(scene);
    if (scene.style.outlines_only) {
        // Without a dark top, the outline has to carry the wall.
        faces.pen.width *= 1.4;
    } else {
        faces.top = scene.palette.ink;
    }
    return faces;
}

/// `past` is how far it goes beyond each end.
StandingShape wall_of(const Scene& scene, const WallRun& run, Vec past) {
    const Vec onward = unit_vector(vec(run.onward()));
    const Vec from = vec(run.from) - onward * past.x;
    const Vec to = vec(run.to) + onward * past.y;
    Vec front = onward.turned() * half_thickness(scene);
    if (front.x + front.y < 0) front = front * -1;
    const Vec aside = run.diagonal() ? Vec{} : front;
    StandingShape shape{Vec{std::min(from.x, to.x), from.y} - aside, Vec{std::max(from.x, to.x), to.y} + aside,
                        run.height, run.diagonal()};
    draw_prism(shape.picture, std::array{from - front, to - front, to + front, from + front}, 0, run.height,
               wall_colours(scene));
    if (scene.pixels_per_cell >= 7 && run.onward() != Point{1, 1}) {
        const Vec span{from.dot(onward), to.dot(onward)};
        const Point stride = run.onward();
        const int steps = stride.y == 0 ? run.from.x : run.from.y;
        const Vec origin = vec(run.from - stride * steps);
        const Vec shift{origin.dot(onward), origin.dot(onward)};
        draw_face_pattern({Canvas(shape.picture), origin + front, onward}, scene, run.style, span - shift, run.height);
    }
    return shape;
}

/// One cell of rock with floor all round it is a solid pier, and not two walls.
std::optional<StandingShape> pier_behind(const Scene& scene, const FloorPlan& plan, const WallRun& run) {
    const Point cell = run.from + step(Side::north);
    const auto is_floor = [&](Side side) { return plan.room_beyond({cell, side}) != FloorPlan::rock; };
    if (run.to - run.from != Point{1, 0} || run.height <= low_wall_height || plan.room_at(cell) != FloorPlan::rock ||
        !std::ranges::all_of(all_sides, is_floor))
        return std::nullopt;
    const Vec half = Vec{1, 1} * half_thickness(scene);
    StandingShape pier{vec(cell) + half, vec(cell) + Vec{1, 1} - half, run.height};
    draw_block(pier.picture, vec(cell) - half, vec(cell) + Vec{1, 1}, 0, run.height, wall_colours(scene));
    return pier;
}

bool hangs_in_frame(Barrier barrier) {
    return barrier == Barrier::portcullis || barrier == Barrier::boss_door;
}

/// A chasm or a flood lies in the floor, bars and webs span the gap, and the rest face the viewer.
void draw_barrier_in(Drawing& picture, const Palette& palette, Barrier barrier, Segment gap, double height) {
    const Vec middle = (gap.from + gap.to) * 0.5;
    const double half = (gap.to - gap.from).length() / 2;
    const Vec onward = (gap.to - middle) * (1 / half);
    Drawing symbol;
    if (barrier == Barrier::chasm || barrier == Barrier::flood) {
        symbols::draw_barrier(Canvas(symbol, middle, onward), palette, barrier, half);
        return corner_view.lay(picture, std::move(symbol.marks));
    }
    symbols::draw_standing_barrier(Canvas(symbol), palette, barrier, half, height);
    const bool faces_viewer = !hangs_in_frame(barrier) && barrier != Barrier::webs;
    add_transformed(picture, std::move(symbol.marks), [&](Vec place) {
        return faces_viewer ? raised(middle, 0) + place : raised(middle + onward * place.x, -place.y);
    });
}

void draw_leaf(const VerticalPlane& face, const Scene& scene, const Opening& opening, Vec low, Vec high) {
    const Palette& palette = scene.palette;
    const DoorMaterial material = opening.material;
    const bool iron = opening.kind == OpeningKind::locked || is_iron(material);
    const Colour fill = iron ? mixed(palette.floor, palette.ink, scene.style.outlines_only ? 0.25 : 0.62)
                             : MonochromeFilter::for_symbols(scene).fill(rgb(0xe0c294));
    const Pen pen{palette.ink, 0.04};
    face.box(low, high, fill, pen);
    const int planks = iron ? 0 : 3 * opening.width();
    for (int i = 1; i < planks; ++i) {
        const double x = low.x + (high.x - low.x) * i / planks;
        face.line({x, 0}, {x, high.y}, {palette.faint, 0.025});
    }
    if (opening.width() > 1) face.line({(low.x + high.x) / 2, 0}, {(low.x + high.x) / 2, high.y}, pen);
    if (is_thick(material)) {
        for (const double share : {0.22, 0.78})
            face.line({low.x, high.y * share}, {high.x, high.y * share}, {iron ? palette.floor : palette.ink, 0.07});
    }
    const Vec handle{opening.width() > 1 ? (low.x + high.x) / 2 + 0.14 : low.x + 0.2, high.y * 0.5};
    face.line(handle, handle, {iron ? palette.floor : palette.ink, 0.1});
}

}  // namespace

bool stands_tall(const WallLine& wall) {
    if (wall.outline_of) return towards_floor(wall).dot({1, 1}) > 0.3;
    return !wall.floor_before && !(wall.diagonal() && wall.to.x > wall.from.x);
}

StandingShape door_of(const Scene& scene, const Opening& opening) {
    const Palette& palette = scene.palette;
    const Vec onward = vec(along(opening.edge(0).side));
    const Vec start = vec(std::min(opening.from, opening.to));
    const double half = half_thickness(scene);
    const Vec front = Vec{onward.y, onward.x} * half;
    const double length = opening.width();
    const double top = std::clamp(scene.view.wall_height / 100.0, 1.0, 1.4) + 0.2;
    StandingShape shape{start + onward * half - front, start + onward * (length - half) + front, top};
    const VerticalPlane face{Canvas(shape.picture), start + front * 0.6, onward};
    Vec badge = face.at(length / 2, top * 0.45);

    if (opening.kind == OpeningKind::secret) {
        symbols::draw_secret_mark(face.canvas.at(badge), palette, 0.4);
        return shape;
    }
    const bool is_barrier = opening.barrier != Barrier::door;
    if (is_barrier) badge = raised(start + onward * (length / 2), top + 0.4);
    const auto add_badge = [&] {
        const size_t first = shape.picture.marks.size();
        if (opening.key) symbols::draw_lock_badge(face.canvas.at(badge), *opening.key, opening.passing, 0.36);
        if (opening.keyless_lock) symbols::draw_keyless_lock(face.canvas.at(badge), 0.3);
        MonochromeFilter::for_symbols(scene).tone(shape.picture, first);
    };
    if (is_barrier && !hangs_in_frame(opening.barrier)) {
        draw_barrier_in(shape.picture, palette, opening.barrier, {start, start + onward * length}, top);
        if (opening.barrier == Barrier::chasm || opening.barrier == Barrier::flood) badge = badge + Vec{0, top - 0.5};
        add_badge();
        return shape;
    }
    FaceColours faces = stone_colours(scene);
    if (opening.added && scene.view.repairs) faces.top = faces.south = faces.east = palette.repair;
    const auto block = [&](double from, double to, double foot, double head) {
        draw_block(shape.picture, start + onward * from - front, start + onward * to + front, foot, head, faces);
    };
    const double jamb = 0.06;
    const Vec low{half + jamb, 0};
    const Vec high{length - half - jamb, top - 0.17};
    block(0, low.x, 0, high.y);
    const size_t leaves = shape.picture.marks.size();
    if (is_barrier) {
        draw_barrier_in(shape.picture, palette, opening.barrier,
                        {face.origin + onward * low.x, face.origin + onward * high.x}, high.y);
        if (opening.barrier == Barrier::boss_door) MonochromeFilter::for_symbols(scene).tone(shape.picture, leaves);
    } else if (opening.kind == OpeningKind::grate) {
        const int bars = 4 * opening.width();
        for (int i = 0; i < bars; ++i) {
            const double x = low.x + (high.x - low.x) * (i + 0.5) / bars;
            face.line({x, 0}, {x, high.y}, {palette.ink, 0.06});
        }
        for (const double y : {0.3, 0.7}) face.line({low.x, high.y * y}, {high.x, high.y * y}, {palette.ink, 0.05});
    } else if (opening.kind == OpeningKind::stairs) {
        for (const double rise : {0.12, 0.24}) block(low.x, high.x, rise - 0.12, rise);
    } else if (opening.kind != OpeningKind::doorway) {
        draw_leaf(face, scene, opening, low, high);
    }
    block(high.x, length, 0, high.y);
    block(-0.04, length + 0.04, high.y, top);
    if (opening.kind == OpeningKind::barred)
        VerticalPlane{face.canvas, start + front, onward}.line({0, top * 0.42}, {length, top * 0.42},
                                                               {palette.ink, 0.14});
    add_badge();
    return shape;
}

void add_walls(std::vector<StandingShape>& shapes, const Scene& scene, const LevelGeometry& geometry,
               const std::vector<WallLine>& walls) {
    const FloorPlan& plan = geometry.plan();
    const std::vector<WallGap> gaps = geometry.gaps();
    const double full = scene.view.wall_height / 100.0;
    VisibleEdges doors;
    for (const WallGap& gap : gaps) {
        if (gap.opening->kind > OpeningKind::doorway)
            for_each_step(gap, [&](Point at, Point onward) { doors.insert(at * 2 + onward); });
    }
    const auto keep_in_sight = [&](Rect cells) {
        for (const Point cell : intersection(cells, scene.area))
            doors.insert({cell * 2 + Point{1, 0}, cell * 2 + Point{0, 1}});
    };
    for (const StairsEnd& end : stairs_on(scene.dungeon, scene.level_index)) keep_in_sight(end.here.rect());
    for (const Feature& feature : scene.level.features) {
        if (feature.key || feature.is(ObjectRole::entrance)) keep_in_sight(feature.rect());
    }
    std::vector<WallRun> runs;
    const auto style_of = [&](RoomId id) { return scene.walls_of(scene.level.rooms[id]); };
    for (const RoomWall& wall : geometry.by_room(walls)) {
        if (wall.outline_of) {
            add_curved_wall(shapes, scene, geometry, wall);
        } else {
            add_runs(runs, wall, plan, doors, full, style_of(wall.room));
        }
    }
    for (const WallGap& gap : gaps) {
        if (gap.opening->kind == OpeningKind::secret)
            add_runs(runs, gap, plan, doors, full, style_of(gap.opening->room));
    }
    // One wall takes each corner, and the others stop short of it: one that passes through, or else the tallest.
    constexpr int nobody = -1;
    Grid<int> owner(intersection(scene.area, plan.area()).grown(1), nobody);
    const auto claim_of = [&](int index, Point at) {
        if (index == nobody) return 0.0;
        return at == runs[index].from || at == runs[index].to ? runs[index].height : HUGE_VAL;
    };
    for (int index = 0; index < std::ssize(runs); ++index) {
        const WallRun& run = runs[index];
        for (Point at = run.from; !run.diagonal() && at != run.to + run.onward(); at += run.onward()) {
            if (owner.contains(at) && claim_of(index, at) > claim_of(owner[at], at)) owner[at] = index;
        }
    }
    const double half = half_thickness(scene);
    for (int index = 0; index < std::ssize(runs); ++index) {
        const WallRun& run = runs[index];
        const auto past = [&](Point end) { return run.diagonal() ? 0 : owner.at(end, index) == index ? half : -half; };
        shapes.push_back(wall_of(scene, run, {past(run.from), past(run.to)}));
        if (const auto pier = pier_behind(scene, plan, run)) shapes.push_back(*pier);
    }

    const auto tall_at = [&](Point end) {
        return owner.at(end, nobody) != nobody && runs[owner[end]].height > 2 * low_wall_height;
    };
    for (const WallGap& gap : gaps) {
        const Opening& opening = *gap.opening;
        if (opening.kind == OpeningKind::open) continue;
        // An empty frame in a wall that has been cut down would only be in the way.
        const bool bare =
            opening.kind == OpeningKind::doorway && !opening.key && !(opening.added && scene.view.repairs);
        if (!bare || (tall_at(opening.from) && tall_at(opening.to))) shapes.push_back(door_of(scene, opening));
    }
}

}  // namespace undercroft::isometric
