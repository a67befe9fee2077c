#include <map>
#include <numbers>

#include "base/random.hpp"
#include "render/styles/battlemat/ground.hpp"
#include "render/styles/battlemat/props.hpp"

namespace undercroft::battlemat {
namespace {

/// Builds walls one cell's length at a time, each from a stream of its own.
class WallPainter {
public:
    WallPainter(const GroundPlan& ground, const PixelWindow& window)
        : window_(window),
          style_(ground.view.wall_style.value_or(WallStyle::rock)),
          material_(wall_material(style_)),
          half_(wall_thickness(ground.view) / 2),
          stream_(ground.seed, "walls") {}

    void build(Point from, Point onward, Vec setback) {
        start_ = vec(from) + setback;
        length_ = vec(onward).length();
        along_ = vec(onward) * (1 / length_);
        random_ = stream_.fork(from.x, from.y).fork(onward.x, onward.y);
        switch (style_) {
        case WallStyle::rock: return boulders(length_ > 1 ? 4 : random_.between(2, 3), 0.2);
        case WallStyle::ice: return boulders(2, 0.3);
        case WallStyle::ashlar: return course(-half_, half_, length_ > 1 ? 3 : 2, 0, 0.012);
        case WallStyle::brick:
            course(-half_, 0, length_ > 1 ? 4 : 3, 0, 0.009);
            return course(0, half_, length_ > 1 ? 4 : 3, 0.5, 0.009);
        case WallStyle::timber: return beams((from.x + from.y) % 2 == 0);
        case WallStyle::earth: return clods();
        }
    }

    /// The stone or post at a wall's end.
    void cap(Point corner, Vec setback) {
        start_ = vec(corner) + setback;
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
    void set(double variety) {
        for (Vec& corner : piece_.corners) corner = start_ + along_ * corner.x + along_.turned() * corner.y;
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
    WallStyle style_;
    Material material_;
    double half_;
    Random stream_;
    Random random_ = stream_;
    Vec start_;
    Vec along_;
    double length_ = 1;
    ReliefShape piece_;
};

Strokes traced(const GroundPlan& ground, Pen pen) {
    Strokes strokes{pen};
    strokes.segments.reserve(ground.walls.size());
    for (const WallLine& wall : ground.walls) {
        const Vec setback = setback_of(wall, ground.view);
        strokes.segments.push_back({wall.from + setback, wall.to + setback});
    }
    return strokes;
}

void paint_walls(const GroundPlan& ground, const PixelBand& band, const Viewport& viewport) {
    const PixelWindow window = PixelWindow::of(band, viewport);
    const double thickness = wall_thickness(ground.view);
    // The mortar also outlines the wall, and must do so at any distance.
    paint_strokes(band, viewport, traced(ground, {rgb(0x1b1718), thickness + std::max(0.045, 1.5 / window.scale)}));
    if (thickness * window.scale < 3)
        return paint_strokes(
            band, viewport,
            traced(ground, {wall_material(ground.view.wall_style.value_or(WallStyle::rock)).toned(0.85).colour,
                            thickness * 0.85}));
    const Rect near = window.cells().grown(2);
    WallPainter painter(ground, window);
    // A cap stands back as far as the walls that meet at it.
    std::map<Point, Vec> ends;
    for (const WallLine& wall : ground.walls) {
        if (!box_of(wall).cells().overlaps(near)) continue;
        const Vec setback = setback_of(wall, ground.view);
        for_each_step(wall, [&](Point at, Point onward) {
            if (near.contains(at)) painter.build(at, onward, setback);
        });
        for (const Point end : {cell_at(wall.from), cell_at(wall.to)}) ends[end] = ends[end] + setback;
    }
    const double limit = thickness * setback_share;
    for (const auto& [end, sum] : ends) {
        if (near.contains(end)) painter.cap(end, {std::clamp(sum.x, -limit, limit), std::clamp(sum.y, -limit, limit)});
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
