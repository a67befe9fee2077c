#include "model/passing.hpp"
#include "render/paint/picture_text.hpp"
#include "render/styles/isometric/standing_shapes.hpp"
#include "render/symbols/barrier_symbols.hpp"
#include "render/symbols/key_symbols.hpp"
#include "render/symbols/monochrome.hpp"
#include "render/symbols/object_art.hpp"
#include "render/symbols/symbols.hpp"

namespace undercroft::isometric {
namespace {

/// Footprints keep this far inside their cells, and so clear of the walls.
constexpr Vec clearance{0.21, 0.21};

StandingShape shape_on(Rect cells, double height) {
    return {vec(cells.corner()) + clearance, far_corner(cells) - clearance, height};
}

/// Lays a symbol level at this height, where its larger discs become ellipses.
void lay_level(Drawing& drawing, Drawing symbol, double height) {
    Drawing round;
    for (Mark& mark : symbol.marks) {
        const auto* strokes = std::get_if<Strokes>(&mark);
        if (!strokes || strokes->pen.width < 0.25) {
            round.marks.push_back(std::move(mark));
            continue;
        }
        for (const Segment& segment : strokes->segments) {
            std::array<Vec, 24> rim;
            for (int i = 0; i < std::ssize(rim); ++i)
                rim[i] = segment.from + heading(i * std::numbers::pi / 12) * (strokes->pen.width / 2);
            if (segment.from == segment.to) Canvas(round).polygon(rim, strokes->pen.colour);
            if (segment.from != segment.to) Canvas(round).line(segment.from, segment.to, strokes->pen);
        }
    }
    Drawing seen;
    corner_view.lay(seen, std::move(round.marks));
    Canvas(drawing, {0, -height}).copy(seen);
}

Drawing from_above(const Scene& scene, const Feature& feature) {
    Drawing symbol;
    symbols::draw_feature(symbols::frame_of(symbol, feature), scene.palette, feature, symbols::half_size_of(feature));
    MonochromeFilter::for_symbols(scene).tone(symbol);
    return symbol;
}

void draw_up(Drawing& drawing, const Scene& scene, const Feature& feature, double height) {
    Drawing symbol = from_above(scene, feature);
    std::erase_if(symbol.marks, [](const Mark& mark) { return role_of(mark) == MarkRole::shadow; });
    if (const PlacedImage* image = symbol.marks.empty() ? nullptr : image_of(symbol.marks.front())) {
        // A picture has no outline of its own to stand on.
        Drawing top;
        Canvas(top).polygon(image->corners, scene.palette.floor, Pen{scene.palette.ink, 0.05});
        top.add_all(std::move(symbol.marks));
        symbol = std::move(top);
    }
    const auto outline =
        std::ranges::find_if(symbol.marks, [](const Mark& mark) { return std::holds_alternative<Shape>(mark); });
    if (outline == symbol.marks.end()) return lay_level(drawing, std::move(symbol), 0);
    const Shape& body = std::get<Shape>(*outline);
    const double depth = scene.style.outlines_only ? 0 : 0.1;
    const Pen pen{scene.palette.ink, 0.05};
    const FaceColours faces{body.colour, mixed(body.colour, pen.colour, depth),
                            mixed(body.colour, pen.colour, 3 * depth), pen, stone_colours(scene).sliver};
    const Canvas canvas(drawing);
    if (feature.kind->isometric == IsometricForm::legs) {
        for (const Vec corner : body.corners)
            canvas.line(raised(corner, 0), raised(corner, height), {pen.colour, 0.08});
    }
    const int tiers =
        feature.kind->isometric == IsometricForm::shelves ? static_cast<int>(height / 0.33) + (height < 0.5) : 1;
    for (int tier = 0; tier < tiers; ++tier) {
        const double foot = feature.kind->isometric == IsometricForm::legs ? height - 0.1 : height * tier / tiers;
        draw_prism(drawing, body.corners, foot, height * (tier + 1) / tiers, faces);
    }
    lay_level(drawing, std::move(symbol), height);
}

void draw_pillar(Drawing& drawing, const Scene& scene, const Feature& pillar, double height) {
    const FaceColours faces = stone_colours(scene);
    const Vec middle = pillar.centre();
    const double radius = 0.27 * std::min(pillar.size.x, pillar.size.y);
    const Vec half{radius * 1.2, radius * 1.2};
    std::array<Vec, 8> shaft;
    for (int i = 0; i < 8; ++i) shaft[i] = middle + heading((i + 0.5) * std::numbers::pi / 4) * radius;
    draw_block(drawing, middle - half, middle + half, 0, 0.12, faces);
    draw_prism(drawing, shaft, 0.12, height,
               {faces.top, faces.south, faces.east, {faces.pen.colour, 0.04}, faces.sliver});
}

void draw_urn(const Canvas& canvas, const Palette& palette) {
    constexpr std::array<Vec, 6> side{
        {{0.14, 0}, {0.29, -0.24}, {0.33, -0.46}, {0.25, -0.62}, {0.13, -0.7}, {0.2, -0.82}}};
    std::vector<Vec> outline(side.begin(), side.end());
    for (size_t i = side.size(); i > 0; --i) outline.push_back({-side[i - 1].x, side[i - 1].y});
    canvas.polygon(outline, mixed(rgb(0xb9683a), palette.floor, 0.6), Pen{palette.ink, 0.055});
    canvas.polyline({{-0.32, -0.46}, {0, -0.38}, {0.32, -0.46}}, {palette.ink, 0.04});
}

void draw_bars(Drawing& drawing, const Scene& scene, Rect cells, Side facing) {
    const Vec onward = vec(along(facing));
    const double length = onward.dot(vec({cells.w, cells.h})) - 0.3;
    const Vec start = centre_of(cells) - onward * (length / 2);
    const Canvas canvas(drawing);
    const Pen pen{scene.palette.ink, 0.06};
    const int gaps = std::max(2, static_cast<int>(length * 4));
    for (int i = 0; i <= gaps; ++i) {
        const Vec foot = start + onward * (length * i / gaps);
        canvas.line(raised(foot, 0), raised(foot, 1), pen);
    }
    for (const double height : {0.15, 0.85})
        canvas.line(raised(start, height), raised(start + onward * length, height), pen);
}

/// They climb away from the viewer, so that every tread shows.
void draw_rising_steps(Drawing& drawing, const FaceColours& faces, Rect cells, int steps, double height) {
    const Vec low = vec(cells.corner()) + Vec{0.12, 0.12};
    const Vec high = far_corner(cells) - Vec{0.12, 0.12};
    const double tread = (high.y - low.y) / steps;
    for (int i = 0; i < steps; ++i) {
        draw_block(drawing, {low.x, low.y + i * tread}, {high.x, low.y + (i + 1) * tread}, 0,
                   height * (steps - i) / steps, faces);
    }
}

/// A place below the floor is seen through the floor further south-east, as far as the rim lets it.
void draw_stairwell(Drawing& drawing, const Scene& scene, const FaceColours& faces, Rect cells) {
    const Vec low = vec(cells.corner()) + Vec{0.14, 0.14};
    const Vec high = far_corner(cells) - Vec{0.1, 0.1};
    const int steps = 2 + 2 * cells.w;
    const double stride = (high.y - low.y) / (steps + 0.3);
    const double drop = stride * 0.42;
    const Colour dark = mixed(faces.east, scene.palette.ink, scene.style.outlines_only ? 0.2 : 0.7);
    Drawing well;
    const Canvas canvas(well);
    canvas.box(low, high, dark);
    for (int i = 0; i < steps; ++i) {
        const Vec corner = low + Vec{drop * i, stride * i};
        const double nose = corner.y + stride - drop;
        const Pen pen{faces.pen.colour, 0.035};
        canvas.polygon({{corner.x, nose}, {high.x, nose}, {high.x, nose + drop}, {corner.x + drop, nose + drop}},
                       mixed(faces.east, dark, 0.6 * i / steps), pen);
        canvas.box(corner, {high.x, nose}, mixed(faces.top, dark, 0.5 * i / steps), pen);
    }
    canvas.box(low, high, std::nullopt, Pen{faces.pen.colour, 0.07});
    corner_view.lay(drawing, std::move(well.marks));
}

}  // namespace

StandingShape stairs_of(const Scene& scene, const StairsEnd& end) {
    const Rect cells = end.here.rect();
    Palette palette = scene.palette;
    FaceColours faces = stone_colours(scene);
    if (end.stairs->added && scene.view.repairs) faces.top = palette.floor = palette.repair;
    StandingShape shape = shape_on(cells, 0);
    const Barrier barrier = end.stairs->barrier;
    if (is_drop(*end.stairs)) {
        const Vec across{cells.w / 2.0, 0};
        Drawing ground;
        symbols::draw_drop_ground(Canvas(ground, centre_of(cells), across), palette, end.direction);
        lay_level(shape.picture, std::move(ground), 0);
        const bool is_top = end.direction == StairsDirection::down;
        symbols::draw_fall_arrow(
            Canvas(shape.picture, raised(centre_of(cells), is_top ? 0 : 0.2 * cells.w), across * (is_top ? 0.8 : 1)),
            palette, end.direction);
        if (!is_top) return shape;
    } else if (end.stairs->door && barrier == Barrier::door) {
        Stairs unlocked = *end.stairs;
        unlocked.key.reset();
        Drawing symbol;
        symbols::draw_stairs(Canvas(symbol, centre_of(cells)), palette, unlocked, end.direction, cells.w / 2.0);
        lay_level(shape.picture, std::move(symbol), 0);
    } else if (end.direction == StairsDirection::down) {
        draw_stairwell(shape.picture, scene, faces, cells);
    } else {
        shape.height = 0.5 + 0.4 * cells.w;
        draw_rising_steps(shape.picture, faces, cells, 2 + 2 * cells.w, shape.height);
    }
    if (barrier != Barrier::door) {
        shape.height = std::max(shape.height, 0.9);
        const size_t leaves = shape.picture.marks.size();
        symbols::draw_standing_barrier(Canvas(shape.picture, raised(centre_of(cells), -0.3 * cells.w)), palette,
                                       barrier, 0.5 * cells.w, 0.9);
        if (barrier == Barrier::boss_door) MonochromeFilter::for_symbols(scene).tone(shape.picture, leaves);
    }
    const size_t first = shape.picture.marks.size();
    if (end.stairs->key) {
        shape.height = std::max(shape.height, 0.1);
        symbols::draw_lock_badge(Canvas(shape.picture, raised(shape.low, shape.height + 0.1)), *end.stairs->key,
                                 end.stairs->passing, 0.4);
    }
    MonochromeFilter::for_symbols(scene).tone(shape.picture, first);
    return shape;
}

StandingShape feature_of(const Scene& scene, const Feature& feature) {
    const Rect cells = feature.rect();
    StandingShape shape = shape_on(cells, 1);
    Drawing& picture = shape.picture;
    // A picture is of the object from above, so it keeps its facing only by lying down.
    const bool has_picture_alone = feature.kind->side.empty() && bitmap_of(feature.kind->picture);
    if (feature.kind->isometric == IsometricForm::flat ||
        (feature.kind->isometric == IsometricForm::upright && has_picture_alone)) {
        shape.height = 0;
        lay_level(picture, from_above(scene, feature), 0);
    } else if (feature.kind->isometric != IsometricForm::upright) {
        shape.height = feature.kind->isometric_height / 100.0;
        draw_up(picture, scene, feature, shape.height);
    } else if (feature.kind->symbol == ObjectSymbol::pillar) {
        shape.height = std::clamp(scene.view.wall_height / 100.0, 0.5, 1.3);
        draw_pillar(picture, scene, feature, shape.height);
    } else if (feature.kind->symbol == ObjectSymbol::urn) {
        const double scale = std::min(cells.w, cells.h);
        shape.height = 0.8 * scale;
        draw_urn(Canvas(picture, raised(centre_of(cells), -0.15 * scale), {scale, 0}), scene.palette);
        MonochromeFilter::for_symbols(scene).tone(picture);
    } else if (feature.kind->symbol == ObjectSymbol::bars) {
        draw_bars(picture, scene, cells, symbols::facing_of(feature));
    } else if (feature.kind->symbol == ObjectSymbol::steps) {
        shape.height = 0.45;
        draw_rising_steps(picture, stone_colours(scene), cells, 3, shape.height);
    } else if (!feature.kind->side.empty()) {
        const double side = (cells.w + cells.h) / 2.0;
        const double scale = std::min(1.05 * side / feature.kind->width, (1.1 + 0.6 * side) / feature.kind->height);
        shape.height = scale * feature.kind->height;
        symbols::draw_side_art(Canvas(picture, raised(centre_of(cells), -0.22 * side), {scale, 0}), feature.kind,
                               scene.palette.ink, scene.palette.floor);
        MonochromeFilter::for_symbols(scene).tone(picture);
    } else {
        // Signs face the viewer, just above their cell.
        const double half = std::min(cells.w, cells.h) / 2.0;
        shape.height = 2 * half;
        symbols::draw_feature(Canvas(picture, raised(centre_of(cells), half * 0.55)), scene.palette, feature,
                              {half, half});
        MonochromeFilter::for_symbols(scene).tone(picture);
    }
    return shape;
}

}  // namespace undercroft::isometric
