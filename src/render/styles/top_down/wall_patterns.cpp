// Everything here comes from the seed and a place, one cell's length of wall at a time, so it does not matter where a
// run of wall starts or what lies unseen beyond it.
#include "render/styles/top_down/wall_patterns.hpp"

#include <utility>

#include "analysis/level_geometry.hpp"
#include "base/random.hpp"
#include "geometry/vec.hpp"
#include "render/marks/contrast.hpp"

namespace undercroft::top_down {
namespace {

/// Where the rock wraps round a corner of the floor, leaving a wedge between two faces.
struct OuterCorner {
    Vec at;
    Vec first;
    Vec second;

    Vec out(double share) const {
        const Vec between = first + (second - first) * share;
        return unit_vector(between);
    }
};

class WallPatterns {
public:
    WallPatterns(Drawing& drawing, const Scene& scene, std::vector<UnitFace> units)
        : drawing_(drawing),
          canvas_(drawing),
          random_(scene.dungeon.recipe.seed, "masonry"),
          reach_(scene.view.hatching / 100.0),
          size_(scene.view.hatch_size / 100.0),
          pen_{scene.palette.ink, 0.05},
          stone_(scene.palette.shade),
          pale_(scene.palette.floor),
          icy_(mixed(scene.palette.floor, rgb(scene.palette.water.hex()), 0.42)),
          units_(std::move(units)) {
        if (scene.style.outlines_only) {
            pen_ = {scene.palette.faint, 0.035};
            stone_ = pale_;
        } else if (is_dark(drawing.paper)) {
            pen_.colour = mixed(drawing.paper, scene.palette.floor, 0.7);
            stone_ = mixed(drawing.paper, scene.palette.ink, 0.45);
            icy_ = stone_;
            pale_ = mixed(drawing.paper, scene.palette.floor, 0.25);
        }
        const auto start_of = [](const UnitFace& unit) { return std::pair(unit.from.x, unit.from.y); };
        std::ranges::stable_sort(units_, {}, start_of);
        for (const UnitFace& unit : units_) {
            auto next = std::ranges::lower_bound(units_, std::pair(unit.to.x, unit.to.y), {}, start_of);
            for (; next != units_.end() && next->from == unit.to; ++next) {
                const bool leaves_wedge =
                    next->out_from.turned().dot(unit.out_to) > 0.3 && next->out_from.dot(unit.out_to) > -0.5;
                if (leaves_wedge) corners_.push_back({unit.to, unit.out_to, next->out_from});
            }
        }
    }

    /// One bond runs through the whole page, and shows where it comes near a wall.
    void draw_bricks() {
        const Vec size = Vec{0.6, 0.3} * size_;
        const auto corner_of = [&](Point brick) {
            return Vec{(brick.x + (brick.y & 1) * 0.5) * size.x, brick.y * size.y};
        };
        std::vector<Point> bricks;
        const double depth = 0.75 * reach_;
        for (const UnitFace& unit : units_) {
            if (unit.curved) {
                draw_curved_courses(unit, size.y, depth);
                continue;
            }
            const Segment face = unit;
            const Vec middle = unit.at(0.5, 0);
            const auto index = [&](double by) { return cell_at({(middle.x + by) / size.x, (middle.y + by) / size.y}); };
            for (const Point brick : united(cell_rect(index(-depth - 1)), cell_rect(index(depth + 0.6)))) {
                const Vec centre = corner_of(brick) + size * 0.5;
                if ((centre - face.from).dot(unit.out()) > -0.3 && face.distance_to(centre) < depth)
                    bricks.push_back({brick.y, brick.x});
            }
        }
        std::ranges::sort(bricks);
        bricks.erase(std::unique(bricks.begin(), bricks.end()), bricks.end());
        // A wide stroke along a course fills it far sooner than a shape for each brick would.
        Strokes clay{{stone_, size.y}};
        Strokes joints{{pen_.colour, pen_.width * 0.85 * size_}};
        for (size_t first = 0, last = 0; first < bricks.size(); first = ++last) {
            while (last + 1 < bricks.size() && bricks[last + 1] == bricks[last] + Point{0, 1}) ++last;
            const Vec left = corner_of({bricks[first].y, bricks[first].x});
            const Vec right = corner_of({bricks[last].y + 1, bricks[last].x});
            clay.segments.push_back({left + Vec{size.y, size.y} * 0.5, right + Vec{-size.y, size.y} * 0.5});
            for (const Vec down : {Vec{}, Vec{0, size.y}}) joints.segments.push_back({left + down, right + down});
            for (int brick = bricks[first].y; brick <= bricks[last].y + 1; ++brick) {
                const Vec top = corner_of({brick, bricks[first].x});
                joints.segments.push_back({top, top + Vec{0, size.y}});
            }
        }
        if (stone_ != pale_) drawing_.add(std::move(clay));
        drawing_.add(std::move(joints));
    }

    /// Long and short blocks in turn, with a larger one at each corner.
    void draw_ashlar() {
        for (const UnitFace& unit : units_) {
            Random random = random_for(unit);

            const double depth = ((unit.alternate ? 0.72 : 0.54) + random.real(-0.03, 0.03)) * reach_;
            canvas_.polygon({unit.at(0, 0), unit.at(1, 0), unit.at(1, depth), unit.at(0, depth)}, stone_, pen_);
            if (random.chance(25)) {
                const double share = random.real(0.25, 0.75);
                canvas_.line(unit.at(share, depth), unit.at(share + 0.08, depth * 0.6), pen_);
            }
        }
        for (const OuterCorner& corner : corners_) {
            const double depth = 0.8 * reach_;
            const Vec at = corner.at;
            const Vec tip = (corner.first + corner.second) * (depth / (1 + corner.first.dot(corner.second)));
            canvas_.polygon({at, at + corner.first * depth, at + tip, at + corner.second * depth}, stone_, pen_);
        }
    }

    /// The sawn ends of a palisade.
    void draw_logs() {
        const double radius = 0.1 + 0.16 * reach_;
        const auto log = [&](Vec centre, double size, Random& random) {
            canvas_.disc(centre, size, stone_, pen_);
            const Vec core = centre + heading(random.real(0, full_turn)) * (size * 0.12);
            canvas_.disc(core, size * 0.48, pale_, Pen{pen_.colour, pen_.width * 0.55});
        };
        for (const UnitFace& unit : units_) {
            Random random = random_for(unit);
            const int count = std::max(1, static_cast<int>(std::lround(unit.run().length() / radius / 2)));
            for (int i = 0; i < count; ++i) {
                const double size = radius * random.real(0.88, 1.08);
                log(unit.at((i + 0.5) / count, size + 0.06), size, random);
            }
        }
        for (const OuterCorner& corner : corners_) {
            Random random = random_for(corner);
            if (corner.first.dot(corner.second) < 0.1)
                log(corner.at + corner.out(0.5) * (radius * 1.5), radius * 1.25, random);
        }
    }

    /// Stipple that thins out away from the wall.
    void draw_stipple() {
        Strokes grains{{pen_.colour, pen_.width * 1.5}};
        Strokes stones{{pen_.colour, pen_.width * 2.8}};
        const int count = static_cast<int>(6 + 18 * reach_);
        const auto scatter = [&](Random random, int dots, auto place) {
            for (int i = 0; i < dots; ++i) {
                const double far = (i + random.real(0, 1)) / dots;
                const Vec at = place(random.real(0, 1), 0.15 + 1.05 * reach_ * far * far);
                (random.chance(7) ? stones : grains).segments.push_back({at, at});
            }
        };
        for (const UnitFace& unit : units_) {
            scatter(random_for(unit), static_cast<int>(count * unit.run().length()),
                    [&](double share, double depth) { return unit.at(share, depth); });
        }
        for (const OuterCorner& corner : corners_) {
            scatter(random_for(corner), static_cast<int>(count * (1 - corner.first.dot(corner.second)) * 0.7) + 1,
                    [&](double share, double depth) { return corner.at + corner.out(share) * depth; });
        }
        drawing_.add(std::move(grains));
        drawing_.add(std::move(stones));
    }

    /// Shards grow out of the wall, the short ones before the long.
    void draw_ice() {
        const auto crystal = [&](Vec root, Vec out, double length, Random& random) {
            const Vec side = out.turned() * random.real(0.3, 0.42);
            const Vec tip = root + (out + out.turned() * random.real(-0.22, 0.22)) * length;
            const Vec ridge = root + side * random.real(-0.3, 0.3);
            canvas_.polygon({root - side, tip, root + side}, pale_);
            if (stone_ != pale_) canvas_.polygon({ridge, tip, root + side}, icy_);
            canvas_.polyline({root - side, tip, root + side}, {pen_.colour, pen_.width * 0.8});
            canvas_.line(ridge, tip, {pen_.colour, pen_.width * 0.5});
        };
        for (const bool tall : {true, false}) {
            for (const UnitFace& unit : units_) {
                Random random = random_for(unit).fork(tall);
                const double share = (tall ? 0.25 : 0.75) + random.real(-0.1, 0.1);
                const double length = 0.15 + reach_ * (tall ? random.real(0.7, 1.25) : random.real(0.35, 0.7));
                crystal(unit.at(share, 0), unit.out(), length, random);
            }
            for (const OuterCorner& corner : corners_) {
                Random random = random_for(corner);
                if (tall) crystal(corner.at, corner.out(0.5), 0.15 + 0.9 * reach_, random);
            }
        }
    }

    void draw_band(const std::vector<Segment>& faces) {
        drawing_.add(Strokes{{mixed(stone_, pen_.colour, 0.2), 1.3 * reach_}, faces});
    }

private:
    void draw_curved_courses(const UnitFace& unit, double height, double depth) {
        const int courses = std::max(1, static_cast<int>(std::lround(depth / height)));
        const Pen pen{pen_.colour, pen_.width * 0.85 * size_};
        const double back = courses * height + 0.05;
        if (stone_ != pale_) canvas_.polygon({unit.from, unit.to, unit.at(1, back), unit.at(0, back)}, stone_);
        for (int course = 0; course < courses; ++course) {
            const double outer = back - course * height;
            canvas_.line(unit.at(0, outer), unit.at(1, outer), pen);
            for (const double share : {0.0, 0.5, 1.0}) {
                const double joint = course % 2 == 0 ? share : share + 0.25;
                if (joint <= 1) canvas_.line(unit.at(joint, outer - height), unit.at(joint, outer), pen);
            }
        }
    }

    Random random_at(Vec place) const { return random_.fork(cell_at(place).x, cell_at(place).y); }
    Random random_for(const UnitFace& unit) const { return random_at(unit.from + unit.to); }
    Random random_for(const OuterCorner& corner) const { return random_at(corner.at).fork(1); }

    Drawing& drawing_;
    Canvas canvas_;
    Random random_;
    double reach_;
    double size_;
    Pen pen_;
    Colour stone_;
    Colour pale_;
    Colour icy_;
    std::vector<UnitFace> units_;
    std::vector<OuterCorner> corners_;
};

}  // namespace

void draw_wall_pattern(Drawing& drawing, const Scene& scene, const FloorPlan& plan, const WallFaces& faces) {
    constexpr double fewest_pixels = 5;
    if (scene.pixels_per_cell < fewest_pixels) return WallPatterns(drawing, scene, {}).draw_band(coarsened(faces.all));
    WallPatterns patterns(drawing, scene, units_of(faces, scene, plan));
    switch (faces.style) {
    case WallStyle::brick: return patterns.draw_bricks();
    case WallStyle::ashlar: return patterns.draw_ashlar();
    case WallStyle::timber: return patterns.draw_logs();
    case WallStyle::earth: return patterns.draw_stipple();
    case WallStyle::ice: return patterns.draw_ice();
    case WallStyle::rock: return;
    }
}

}  // namespace undercroft::top_down
