#include "render/styles/side/side.hpp"

namespace undercroft::side {
namespace {

using namespace regions;

/// A stretch of roof under the open sky.
struct RoofSpan {
    double left = 0;
    double right = 0;
    double top = 0;
    /// Whether nothing rises beside it.
    bool summit = false;
};

std::vector<RoofSpan> roofs_near(const WorldScene& world, Rect slots, Rect area) {
    std::vector<RoofSpan> roofs;
    const int last_row = std::min(world.lattice.ground, slots.bottom() + 3);
    for (int y = slots.y; y <= last_row; ++y) {
        const auto is_roofed = [&](int x) { return world.is_built({x, y}) && !world.is_built({x, y - 1}); };
        for (int x = 0; x < world.lattice.columns; ++x) {
            if (!is_roofed(x)) continue;
            const int first = x;
            while (is_roofed(x + 1)) ++x;
            const Rect cells = world.lattice.cells_of({first, y, x - first + 1, 1});
            if (!cells.grown(16).overlaps(area)) continue;
            roofs.push_back({cells.x - outer_wall, cells.right() + outer_wall, cells.y - outer_wall / 2,
                             !world.is_built({first - 1, y}) && !world.is_built({x + 1, y})});
        }
    }
    return roofs;
}

void draw_pennant(const Canvas& canvas, const WorldScene& world) {
    const Colour ink = world.scene.palette.ink;
    canvas.line({0, 0.3}, {0, -2.2}, {ink, 0.12});
    canvas.polygon({{0, -2.2}, {1.1, -2.25}, {2, -1.85}, {3.1, -1.85}, {2, -1.4}, {1, -1.45}, {0, -1.2}},
                   rgb(world.setting().trim), Pen{ink, 0.06});
}

double spire_half_width(const RoofSpan& roof) {
    return std::min((roof.right - roof.left) / 2 - 0.9, 7.5);
}

double spire_height(const WorldScene& world, const RoofSpan& roof) {
    return std::min(spire_half_width(roof) * 1.2 + 2.4, roof.top - world.scene.level.shift.y - 3.6);
}

void draw_spire(const Canvas& canvas, const WorldScene& world, const RoofSpan& roof) {
    const double half = spire_half_width(roof);
    const double height = spire_height(world, roof);
    if (height < 2) return;
    const Canvas spire = canvas.at({(roof.left + roof.right) / 2, roof.top});
    const Colour tiles = rgb(world.setting().trim);
    const Pen pen{world.scene.palette.ink, 0.1};
    // The eaves flare.
    const auto edge = [&](double up) { return half * (1 - up) * (1 - 0.35 * up); };
    std::vector<Vec> lit;
    std::vector<Vec> shaded;
    constexpr int courses = 7;
    for (int i = 0; i <= 2 * courses; ++i) {
        const double up = 1 - std::abs(i - courses) / (1.0 * courses);
        lit.push_back({i < courses ? -edge(up) : edge(up), -height * up});
        shaded.push_back({i < courses ? edge(up) * 0.3 : edge(up), -height * up});
    }
    draw_pennant(spire.at({0, -height}), world);
    spire.polygon(lit, tiles);
    spire.polygon(shaded, darker(tiles, 0.25));
    for (int i = 1; i < courses; ++i) spire.line(lit[i], {-lit[i].x, lit[i].y}, {darker(tiles, 0.45), 0.06});
    spire.polyline(lit, pen);
}

void draw_battlements(const Canvas& canvas, const WorldScene& world, const RoofSpan& roof) {
    const double overhang = roof.summit ? 0.55 : 0;
    const double left = roof.left - overhang;
    const double right = roof.right + overhang;
    const int merlons = std::max(2, static_cast<int>((right - left) / 2.1));
    const double width = (right - left) / (merlons * 1.7 - 0.7);
    std::vector<Vec> corners{{roof.right, roof.top + 1.3}, {roof.left, roof.top + 1.3}, {left, roof.top + 0.4}};
    for (int i = 0; i < merlons; ++i) {
        const double x = left + i * width * 1.7;
        corners.insert(
            corners.end(),
            {{x, roof.top - 0.8}, {x, roof.top - 1.8}, {x + width, roof.top - 1.8}, {x + width, roof.top - 0.8}});
    }
    corners.push_back({right, roof.top + 0.4});
    canvas.as(MarkRole::parapet)
        .polygon(corners, lighter(rgb(world.setting().wall), 0.18), Pen{world.scene.palette.ink, 0.1});
}

void draw_rail(const Canvas& canvas, const WorldScene& world, const RoofSpan& roof) {
    const Colour wood = darker(rgb(world.setting().wall), 0.25);
    const int posts = static_cast<int>(roof.right - roof.left);
    for (int i = 0; i <= posts && world.shows(0.4); ++i) {
        const double x = roof.left + 0.2 + (roof.right - roof.left - 0.4) * i / posts;
        canvas.line({x, roof.top}, {x, roof.top - 1.3}, {wood, 0.18});
    }
    canvas.line({roof.left, roof.top - 1.3}, {roof.right, roof.top - 1.3}, {wood, 0.32});
}

void draw_sail(const Canvas& canvas, const WorldScene& world, double top, double bottom, double half) {
    const Pen pen{world.scene.palette.ink, 0.08};
    const double height = bottom - top;
    // u runs across from -1 to 1, and v down from 0 to 1. The wind bellies it eastward and lifts its foot.
    const auto place = [&](double u, double v) {
        return Vec{u * half * (0.84 + 0.16 * v) + height * 0.7 * v * (1 - v),
                   top + height * v * (1 - 0.16 * (1 - u * u))};
    };
    constexpr int strips = 7;
    constexpr int pieces = 6;
    for (int strip = 0; strip < strips; ++strip) {
        std::vector<Vec> corners;
        for (int i = 0; i <= pieces; ++i) corners.push_back(place(2.0 * strip / strips - 1, 1.0 * i / pieces));
        for (int i = pieces; i >= 0; --i) corners.push_back(place(2.0 * (strip + 1) / strips - 1, 1.0 * i / pieces));
        const Colour sailcloth =
            strip == strips / 2 ? rgb(world.setting().trim) : mixed(rgb(0xe2d5b8), rgb(0xfffaea), 1.0 * strip / strips);
        canvas.polygon(corners, sailcloth, Pen{pen.colour.faded(0.6), 0.05});
    }
    canvas.line({-half * 0.92, top}, {half * 0.92, top}, {darker(rgb(world.setting().wall), 0.35), 0.42});
}

void draw_masts(const Canvas& canvas, const WorldScene& world) {
    const Lattice& lattice = world.lattice;
    const Rect all = lattice.cells_of(lattice.slots());
    const int count = std::clamp(all.w / 30, 1, 5);
    const Pen rope{world.scene.palette.ink.faded(0.7), 0.06};
    std::optional<Vec> last_head;
    for (int i = 0; i < count; ++i) {
        const double x = all.x + all.w * (0.08 + 0.86 * (i + 0.5) / count);
        Point slot = lattice.slot_at({static_cast<int>(x), all.y});
        while (slot.y < lattice.floors && !world.is_built(slot)) ++slot.y;
        const double deck = world.cells(slot).y;
        const double height = (deck - world.scene.level.shift.y - 4.2) * (i == count / 2 ? 1 : 0.86);
        if (slot.y == lattice.floors || height < 8) continue;
        const Canvas mast = canvas.at({x, deck});
        const double half = std::min(height * 0.34, all.w * 0.36 / count);
        if (last_head) canvas.line(*last_head, {x, deck - height * 0.95}, rope);
        last_head = Vec{x, deck - height * 0.95};
        for (const double foot : {-4.0, -3.0, -2.0, 2.0, 3.0, 4.0}) mast.line({foot, 0}, {0, -height * 0.5}, rope);
        draw_pennant(mast.at({0, -height}, {1.2, 0}), world);
        mast.polygon({{-0.55, 0}, {-0.22, -height}, {0.22, -height}, {0.55, 0}}, rgb(world.setting().wall),
                     Pen{rope.colour, 0.08});
        draw_sail(mast, world, -height * 0.46, -height * 0.13, half);
        draw_sail(mast, world, -height * 0.74, -height * 0.48, half * 0.8);
        draw_sail(mast, world, -height * 0.94, -height * 0.76, half * 0.58);
    }
}

}  // namespace

std::vector<Rect> skyline_of(const WorldScene& world) {
    const Rect sheet = world.scene.level.extent();
    const Rect all = world.lattice.cells_of(world.lattice.slots());
    std::vector<Rect> cells;
    const auto add = [&](double left, double right, const RoofSpan& roof, double height) {
        cells.push_back(box_of(Segment{{left, roof.top - height}, {right, roof.top}}).cells());
    };
    for (const RoofSpan& roof : roofs_near(world, world.lattice.slots(), all)) {
        constexpr double parapet = 2.4;
        constexpr double pennant = 2.8;
        const double middle = (roof.left + roof.right) / 2;
        add(roof.left, roof.right, roof, world.setting().crown == RoofKind::masts ? roof.top - sheet.y : parapet);
        if (world.setting().crown != RoofKind::spires || !roof.summit) continue;
        const double half = spire_half_width(roof);
        add(middle - half, middle + half, roof, spire_height(world, roof) / 2 + 1);
        add(middle - half / 2, middle + std::max(half / 2, 3.1), roof, spire_height(world, roof) + pennant);
    }
    return cells;
}

void draw_roofs(Drawing& drawing, const WorldScene& world) {
    const Canvas canvas = building_frame(drawing);
    const WorldSettings& setting = world.setting();
    if (setting.crown == RoofKind::masts) draw_masts(canvas, world);
    for (const RoofSpan& roof : roofs_near(world, world.slots, world.scene.area)) {
        if (setting.crown == RoofKind::spires && roof.summit) draw_spire(canvas, world, roof);
        if (setting.parapet == Parapet::battlements) draw_battlements(canvas, world, roof);
        if (setting.parapet == Parapet::rail) draw_rail(canvas, world, roof);
    }
}

}  // namespace undercroft::side
