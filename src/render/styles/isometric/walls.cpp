#include <set>

#include "base/random.hpp"
#include "render/styles/isometric/standing_shapes.hpp"
#include "render/symbols/monochrome.hpp"
#include "render/symbols/symbols.hpp"

namespace undercroft::isometric {
namespace {

/// What is left of a wall that would hide floor.
constexpr double low_wall_height = 0.2;

/// An upright plane that faces the viewer. `along` is measured in the level's own cells, so patterns hold still.
struct VerticalPlane {
    Canvas canvas;
    Vec origin;
    Vec onward;

    Vec at(double along, double height) const { return raised(origin + onward * along, height); }
    void line(Vec from, Vec to, Pen pen) const { canvas.line(at(from.x, from.y), at(to.x, to.y), pen); }
    void box(Vec low, Vec high, Colour fill, std::optional<Pen> pen) const {
        canvas.polygon({at(low.x, low.y), at(high.x, low.y), at(high.x, high.y), at(low.x, high.y)}, fill, pen);
    }
};

/// A straight wall of one height.
struct WallRun {
    Point from;
    Point to;
    double height = 0;

    Point onward() const { return step_towards(from, to); }
    bool diagonal() const { return from.x != to.x && from.y != to.y; }
};

double half_thickness(const Scene& scene) {
    return scene.view.wall_weight / 200.0;
}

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
              double full) {
    const Point start = cell_at(wall.from);
    if (!stands_tall(wall)) return runs.push_back({start, cell_at(wall.to), std::min(low_wall_height, full)});
    for_each_step(wall, [&](Point at, Point onward) {
        const double height = height_at(plan, doors, at, onward, full);
        if (at == start || runs.back().height != height) runs.push_back({at, at, height});
        runs.back().to += onward;
    });
}

void draw_courses(const VerticalPlane& face, Vec span, double height, Vec block, Pen pen) {
    for (int course = 0; course * block.y < height - 0.02; ++course) {
        const double foot = course * block.y;
        if (course > 0) face.line({span.x, foot}, {span.y, foot}, pen);
        const double stagger = course % 2 * 0.5;
        for (auto i = static_cast<int>(std::ceil((span.x + 0.05) / block.x - stagger));
             (i + stagger) * block.x < span.y; ++i)
            face.line({(i + stagger) * block.x, foot}, {(i + stagger) * block.x, std::min(height, foot + block.y)},
                      pen);
    }
}

/// `span` holds where the face starts and ends.
void draw_face_pattern(const VerticalPlane& face, const Scene& scene, Vec span, double height) {
    const Pen pen{scene.style.outlines_only ? scene.palette.grid : scene.palette.faint, 0.032};
    const WallStyle style = scene.view.wall_style.value_or(WallStyle::rock);
    if (style == WallStyle::brick) return draw_courses(face, span, height, {0.5, 0.25}, pen);
    if (style == WallStyle::ashlar) return draw_courses(face, span, height, {1, 0.5}, pen);
    if (style == WallStyle::timber) {
        draw_courses(face, span, height, {1 / 3.0, 10}, pen);
        for (const double share : {0.25, 0.75}) {
            if (height > low_wall_height)
                face.line({span.x, height * share}, {span.y, height * share}, {pen.colour, 0.06});
        }
        return;
    }
    const Random all =
        Random(scene.dungeon.recipe.seed, "wall faces").fork(cell_at(face.origin).x, cell_at(face.origin).y);
    const auto within = [&](Vec at) { return Vec{std::clamp(at.x, span.x, span.y), std::clamp(at.y, 0.0, height)}; };
    for (auto cell = static_cast<int>(std::floor(span.x)); cell < span.y; ++cell) {
        Random random = all.fork(cell);
        const int marks = style == WallStyle::earth ? static_cast<int>(12 * height) : height > low_wall_height ? 2 : 0;
        for (int i = 0; i < marks; ++i) {
            const double high = random.real(0.1, 0.9);
            const Vec at{cell + (i + random.real(0, 1)) / marks, height * high};
            if (at != within(at)) continue;
            if (style == WallStyle::earth) {
                face.line({at.x, at.y * high}, {at.x, at.y * high}, {pen.colour, 0.06});
            } else if (style == WallStyle::ice) {
                face.line({at.x, height}, within({at.x + 0.09, at.y * 0.7}), pen);
                face.line(within({at.x + 0.2, height}), within({at.x + 0.09, at.y * 0.7}), pen);
            } else {
                const Vec bend = within(at + Vec{random.real(0.15, 0.35), random.real(-0.08, 0.08)});
                face.line(at, bend, pen);
                face.line(bend, within(bend + Vec{0.07, random.chance(50) ? 0.22 : -0.22}), pen);
            }
        }
    }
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
    const Vec onward = vec(run.onward()) * (1 / vec(run.onward()).length());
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
        draw_face_pattern({Canvas(shape.picture), origin + front, onward}, scene, span - shift, run.height);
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

void draw_leaf(const VerticalPlane& face, const Scene& scene, const Opening& opening, Vec low, Vec high) {
    const Palette& palette = scene.palette;
    const DoorMaterial material = opening.material;
    const bool iron = opening.kind == OpeningKind::locked || is_iron(material);
    const Colour fill = iron ? mixed(palette.floor, palette.ink, scene.style.outlines_only ? 0.25 : 0.62)
                             : MonochromeFilter(scene).fill(rgb(0xe0c294));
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
    FaceColours faces = stone_colours(scene);
    if (opening.added && scene.view.repairs) faces.top = faces.south = faces.east = palette.repair;
    const auto block = [&](double from, double to, double foot, double head) {
        draw_block(shape.picture, start + onward * from - front, start + onward * to + front, foot, head, faces);
    };
    const double jamb = 0.06;
    const Vec low{half + jamb, 0};
    const Vec high{length - half - jamb, top - 0.17};
    block(0, low.x, 0, high.y);
    if (opening.kind == OpeningKind::grate) {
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
    const size_t first = shape.picture.marks.size();
    if (opening.key) symbols::draw_key_number(face.canvas.at(badge), *opening.key, 0.36);
    MonochromeFilter(scene).tone(shape.picture, first);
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
    for (const WallLine& wall : walls) add_runs(runs, wall, plan, doors, full);
    for (const WallGap& gap : gaps) {
        if (gap.opening->kind == OpeningKind::secret) add_runs(runs, gap, plan, doors, full);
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
