#include <algorithm>
#include <map>
#include <numbers>
#include <utility>

#include "base/random.hpp"
#include "render/scene/wall_path.hpp"
#include "render/styles/battlemat/cave_walls.hpp"
#include "render/styles/battlemat/ground.hpp"
#include "render/styles/battlemat/props.hpp"

namespace undercroft::battlemat {
namespace {

/// In pixels: a thinner wall is a plain line.
constexpr double finest_stones = 3;

/// Builds walls about one cell's length at a time, each from a stream of its own.
class WallPainter {
public:
    WallPainter(const GroundPlan& ground, const PixelWindow& window)
        : window_(window), half_(wall_thickness(ground.view) / 2), stream_(ground.seed, "walls") {}

    void use(WallStyle style) {
        style_ = style;
        material_ = wall_material(style);
    }

    void build(Point from, Point onward, Vec setback) {
        start_ = vec(from) + setback;
        length_ = vec(onward).length();
        along_ = vec(onward) * (1 / length_);
        random_ = stream_.fork(from.x, from.y).fork(onward.x, onward.y);
        lay(length_ > 1, (from.x + from.y) % 2 == 0);
    }

    /// Those lengths of a curved wall that start within some cells.
    void build(const WallPath& path, Rect cells) {
        const int count = std::max(1, static_cast<int>(std::lround(path.length())));
        length_ = path.length() / count;
        path_ = &path;
        for (int i = 0; i < count; ++i) {
            done_ = i * length_;
            const Vec start = path.place(done_);
            if (!cells.contains(cell_at(start))) continue;
            along_ = path.onward(done_ + length_ / 2);
            random_ = stream_.fork(cell_at(start * 16).x, cell_at(start * 16).y);
            lay(length_ > 1.25, i % 2 == 0);
        }
        path_ = nullptr;
    }

    /// One solid block: a plinth, and a cap that rises to a ridge.
    void pillar(Rect cells) {
        start_ = {};
        along_ = {1, 0};
        random_ = stream_.fork(cells.x, cells.y);
        const auto [low, high] = box_of(cells);
        const Material stone = is_natural(style_) ? material_ : material_.toned(1.05);
        piece_ = {box_corners(low, high, -0.02), 0.03, stone.toned(0.92).with_bevel(0.07), 0.025};
        set(0.03);
        piece_ = {
            box_corners(low + Vec{0.03, 0.04}, high + Vec{0.03, 0.04}, 0.1), 0, {rgb(0x08060c).faded(0.6)}, 0, 0.05};
        set(0);
        piece_ = {box_corners(low, high, 0.11), 0, stone.toned(1.2).with_bevel(std::min(cells.w, cells.h) * 0.62),
                  0.012};
        piece_.material.shine = 0.9;
        set(0.04);
        piece_.outline = 0;
    }

    /// The stone or post at a wall's end.
    void cap(Vec end, Vec setback) {
        const Point corner = cell_at(end);
        start_ = end + setback;
        along_ = {1, 0};
        random_ = stream_.fork(corner.x, corner.y);
        const double half = half_ + 0.025;
        if (style_ == WallStyle::brick || style_ == WallStyle::ashlar) {
            piece_ = {box_corners({-half, -half}, {half, half}), 0,
                      wall_material(WallStyle::ashlar).with_bevel(half * 0.5)};
        } else if (style_ == WallStyle::timber || style_ == WallStyle::earth) {
            piece_ = {{Vec{}}, half, material_.toned(1.1)};
        } else {
            piece_ = {{}, half * 0.2, material_};
            const double turn = random_.real(0, 1);
            for (int i = 0; i < 6; ++i)
                piece_.corners.push_back(heading(turn + i * std::numbers::pi / 3) * (half * random_.real(0.8, 1.05)));
        }
        piece_.outline = style_ == WallStyle::earth ? 0 : 0.018;
        set(0.06);
        piece_.outline = 0;
    }

private:
    void lay(bool is_long, bool strapped) {
        switch (style_) {
        case WallStyle::rock: return boulders(is_long ? 4 : length_ < 0.7 ? 1 : random_.between(2, 3), 0.2);
        case WallStyle::ice: return boulders(2, 0.3);
        case WallStyle::ashlar: return course(-half_, half_, is_long ? 3 : 2, 0, 0.012);
        case WallStyle::brick:
            course(-half_, 0, is_long ? 4 : 3, 0, 0.009);
            return course(0, half_, is_long ? 4 : 3, 0.5, 0.009);
        case WallStyle::timber: return beams(strapped);
        case WallStyle::earth: return clods();
        }
    }

    /// x runs along the wall, and y across it.
    Vec place_of(Vec local) const {
        if (!path_) return start_ + along_ * local.x + along_.turned() * local.y;
        return path_->place(done_ + local.x) +
               path_->onward(done_ + local.x).turned() * (local.y - 2 * half_ * setback_share);
    }

    void set(double variety) {
        for (Vec& corner : piece_.corners) corner = place_of(corner);
        piece_.material = piece_.material.toned(1 + random_.real(-variety, variety));
        piece_.along = along_;
        piece_.cut = random_.bits();
        paint_relief(window_, piece_);
    }

    void course(double near, double far, int count, double stagger, double joint) {
        for (int i = 0; i < count; ++i) {
            const double x = (i + stagger) * length_ / count;
            piece_ = {box_corners({x, near}, {x + length_ / count, far}, joint + 0.012), 0.012, material_};
            set(0.13);
        }
    }

    void boulders(int count, double wander) {
        const double round = style_ == WallStyle::ice ? 0 : half_ * 0.25;
        double from = 0;
        for (int i = 1; i <= count; ++i) {
            const double to = length_ * (i + (i < count ? random_.real(-0.25, 0.25) : 0)) / count;
            const double near = from + round + 0.008;
            const double far = to - round - 0.008;
            piece_.corners = {{near, -half_ * 0.65}, {(near + far) / 2, -half_ * 0.82}, {far, -half_ * 0.65},
                              {far, half_ * 0.65},   {(near + far) / 2, half_ * 0.82},  {near, half_ * 0.65}};
            for (Vec& corner : piece_.corners)
                corner = corner + Vec{random_.real(-wander, wander), random_.real(-wander, wander)} * half_;
            if (round == 0) {
                for (Vec& corner : piece_.corners) corner.y *= 1.3;
            }
            piece_.radius = round;
            piece_.material = material_;
            set(0.15);
            from = to;
        }
    }

    /// Two beams side by side, strapped together at every other cell.
    void beams(bool strapped) {
        for (const double side : {-half_, 0.0}) {
            piece_ = {box_corners({-0.01, side + 0.006}, {length_ + 0.01, side + half_ - 0.006}), 0, material_};
            set(0.09);
        }
        if (!strapped) return;
        piece_ = {box_corners({length_ / 2 - 0.04, -half_ - 0.01}, {length_ / 2 + 0.04, half_ + 0.01}), 0,
                  material_named("iron")};
        set(0.1);
    }

    void clods() {
        for (int i = 0; i < 4; ++i) {
            const Vec at{length_ * i / 4, random_.real(-0.2, 0.2) * half_};
            piece_ = {{at, at + Vec{0.12, 0}}, half_ * random_.real(0.85, 1.15), material_};
            set(0.08);
        }
        piece_ = {{{random_.real(0.1, 0.7), random_.real(-0.6, 0.6) * half_}},
                  half_ * random_.real(0.15, 0.4),
                  material_named("stone")};
        set(0.2);
    }

    PixelWindow window_;
    WallStyle style_ = WallStyle::rock;
    Material material_;
    double half_;
    Random stream_;
    Random random_ = stream_;
    Vec start_;
    Vec along_;
    double length_ = 1;
    /// Set while a curve is built, with how much of it is done.
    const WallPath* path_ = nullptr;
    double done_ = 0;
    ReliefShape piece_;
};

/// Calls `visit(line, style)` with the middle of each built wall.
template <class Visit>
void for_each_middle_line(const GroundPlan& ground, const Visit& visit) {
    for (const WallPlan::StraightWall& wall : ground.walls.straight) {
        const Vec setback = setback_of(wall, ground.view);
        visit(Segment{wall.from + setback, wall.to + setback}, wall.style);
    }
    const double back = -wall_thickness(ground.view) * setback_share;
    for (const WallPlan::CurvedWall& wall : ground.walls.curved) {
        for (size_t i = 1; i < wall.line.size(); ++i) {
            const Vec run = wall.line[i] - wall.line[i - 1];
            const Vec setback = run.turned() * (back / run.length());
            visit(Segment{wall.line[i - 1] + setback, wall.line[i] + setback}, wall.style);
        }
    }
}

/// The mortar under the walls, which also outlines them, and the walls that are too small to show their stones.
std::vector<Strokes> wall_strokes(const GroundPlan& ground, double scale, Rect cells) {
    const double thickness = wall_thickness(ground.view);
    std::vector<Strokes> strokes{{{rgb(0x1b1718), thickness + std::max(0.045, 1.5 / scale)}}};
    for (size_t i = 0; i < names_of(WallStyle{}).size(); ++i)
        strokes.push_back({{wall_material(static_cast<WallStyle>(i)).toned(0.85).colour, thickness * 0.85}});
    const BoundingBox wanted = box_of(cells);
    const auto add = [&](Segment line, WallStyle style, bool filled) {
        if (!box_of(line).meets(wanted)) return;
        strokes.front().segments.push_back(line);
        if (filled) strokes[1 + static_cast<size_t>(style)].segments.push_back(line);
    };
    for_each_middle_line(ground,
                         [&](Segment line, WallStyle style) { add(line, style, thickness * scale < finest_stones); });
    if (scale >= CaveWallPainter::least_scale) return strokes;
    for (const WallPlan::NaturalWalls& walls : ground.walls.natural) {
        for (const BorderLine& line : walls.lines) add(line, walls.style, true);
    }
    return strokes;
}

/// Where walls end. A cap stands back as far as the walls that meet at it.
struct WallEnd {
    Vec setback;
    WallStyle style = WallStyle::rock;
};

void paint_walls(const GroundPlan& ground, const PixelBand& band, const Viewport& viewport) {
    const PixelWindow window = PixelWindow::of(band, viewport);
    const double thickness = wall_thickness(ground.view);
    const Rect near = window.cells().grown(2);
    for (const Strokes& strokes : wall_strokes(ground, window.scale, near)) paint_strokes(band, viewport, strokes);
    WallPainter painter(ground, window);
    for (const WallPlan::Pillar& pillar : ground.walls.pillars) {
        painter.use(pillar.style);
        if (pillar.cells.overlaps(near)) painter.pillar(pillar.cells);
    }
    if (thickness * window.scale < finest_stones) return;
    const double limit = thickness * setback_share;
    std::map<std::pair<double, double>, WallEnd> ends;
    const auto add_end = [&](Vec place, Vec setback, WallStyle style) {
        if (!near.contains(cell_at(place))) return;
        WallEnd& end = ends[{place.y, place.x}];
        end = {end.setback + setback, std::max(end.style, style)};
    };
    for (const WallPlan::StraightWall& wall : ground.walls.straight) {
        if (!box_of(wall).cells().overlaps(near)) continue;
        const Vec setback = setback_of(wall, ground.view);
        painter.use(wall.style);
        for_each_step(wall, [&](Point at, Point onward) {
            if (near.contains(at)) painter.build(at, onward, setback);
        });
        for (const Vec end : {wall.from, wall.to}) add_end(end, setback, wall.style);
    }
    for (const WallPlan::CurvedWall& wall : ground.walls.curved) {
        if (!box_of(wall.line).cells().overlaps(near)) continue;
        const WallPath path(wall.line);
        painter.use(wall.style);
        if (path.length() > thickness) painter.build(path, near);
        if (wall.line.front() == wall.line.back() && sharp_corners(wall.line).empty()) continue;
        add_end(wall.line.front(), path.onward(0).turned() * -limit, wall.style);
        add_end(wall.line.back(), path.onward(path.length()).turned() * -limit, wall.style);
    }
    for (const auto& [place, end] : ends) {
        painter.use(end.style);
        painter.cap({place.second, place.first},
                    {std::clamp(end.setback.x, -limit, limit), std::clamp(end.setback.y, -limit, limit)});
    }
}

}  // namespace

Material wall_material(WallStyle style) {
    switch (style) {
    case WallStyle::brick: return {rgb(0x8f5643), Grain::stone, 0.08, 0.035, 0.003};
    case WallStyle::timber: return {rgb(0x66452b), Grain::wood, 0.14, 0.05};
    case WallStyle::ashlar: return {rgb(0xa39c8e), Grain::stone, 0.06, 0.055, 0.003};
    case WallStyle::earth: return {rgb(0x66503a), Grain::stone, 0.13, 0.12, 0.016, 0.8};
    case WallStyle::ice: return {rgb(0xa5cde0), Grain::marble, -0.06, 0.13, 0, 0.7};
    default: return {rgb(0x86817c), Grain::stone, 0.09, 0.09, 0.007, 1.1};
    }
}

void draw_walls(Drawing& drawing, const std::shared_ptr<const GroundPlan>& ground) {
    drawing.add(RasterLayer{
        [ground](const PixelBand& band, const Viewport& viewport) { paint_walls(*ground, band, viewport); }});
}

}  // namespace undercroft::battlemat
