#include "render/styles/battlemat/props.hpp"

#include <map>

#include "geometry/vec.hpp"

namespace undercroft::battlemat {
namespace {

using Parts = std::vector<PropPart>;

void draw_parts(const Canvas& canvas, const Parts& parts) {
    for (const PropPart& part : parts) draw_relief(canvas, part.solid, part.lift);
}

Parts flame_parts(Vec at, double radius) {
    Parts parts{{{{at}, radius * 1.1, {rgb(0xff9a38).faded(0.6)}, 0, radius * 1.1}}};
    Random random(0, "flame");
    for (const auto& [share, colour] : {std::pair(1.0, 0xf2641cU), std::pair(0.68, 0xffb436U)}) {
        std::vector<Vec> tongues = star_corners({}, radius * share, radius * share * 0.5, share < 1 ? 5 : 7);
        for (Vec& corner : tongues)
            corner = at + (corner + corner.turned() * (corner.length() / radius * 0.4)) * random.real(0.75, 1.05);
        parts.push_back({{tongues, 0, {rgb(colour)}, 0, radius * 0.07}});
    }
    parts.push_back({{{at}, radius * 0.28, {rgb(0xfffbdc)}, 0, radius * 0.2}});
    return parts;
}

/// A sunflower's spiral packs them without gaps, the largest last and on top. Stone breaks into angles.
Parts heap_parts(Vec middle, Material material, double radius, int count, double size, Random& random) {
    Parts parts;
    for (int n = count - 1; n >= 0; --n) {
        const double out = std::sqrt((n + 0.3) / count);
        const Vec way = heading(n * 2.4 + random.real(-0.4, 0.4));
        const Vec at = middle + way * (radius * out * random.real(0.8, 1));
        const double own = size * (material.rough > 0 ? (1.2 - 0.6 * out) * random.real(0.7, 1.2) : 1);
        ReliefShape lump{{at}, own, material.toned(random.real(0.8, 1.12)).with_bevel(own * 0.7), prop_outline * 0.7};
        if (material.rough > 0) {
            lump.corners.clear();
            lump.radius = own * 0.15;
            lump.material.rough = 0;
            for (int i = 0; i < 5; ++i)
                lump.corners.push_back(at + heading(n + i * full_turn / 5) * (own * random.real(0.65, 1.15)));
        }
        parts.push_back({std::move(lump), own * 0.35});
    }
    return parts;
}

Material cloth(Colour colour) {
    return {colour, Grain::stone, 0.035, 0.08, 0, 0.8};
}

/// Null for a paint that has only a colour.
const Material* find_material(std::string_view name) {
    const auto timber = [](uint32_t colour) { return Material{rgb(colour), Grain::wood, 0.12, 0.035}; };
    const auto metal = [](uint32_t colour) { return Material{rgb(colour), Grain::stone, 0.04, 0.04, 0, 1.6}; };
    static const std::map<std::string_view, Material> materials{
        {"blood", cloth(rgb(0x7d1a1c))},
        {"blue", cloth(rgb(0x36588f))},
        {"bone", cloth(rgb(0xe2d9c0))},
        {"cream", cloth(rgb(0xdfd4b8))},
        {"dark", timber(0x4f3420)},
        {"ember", {rgb(0xb5401a), Grain::stone, 0.3, 0.04}},
        {"flame", {rgb(0xf2641c)}},
        {"glass", {rgb(0xcfe9f5).faded(0.25)}},
        {"gold", metal(0xdcaa38)},
        {"green", {rgb(0x386338), Grain::stone, 0.1, 0.06}},
        {"ink", {rgb(0x141114)}},
        {"iron", metal(0x4a4e57)},
        {"leaf", {rgb(0x5d9046), Grain::stone, 0.1, 0.06}},
        {"lilac", metal(0xb99cf0)},
        {"marble", {rgb(0xcfcabf), Grain::marble, 0.05, 0.04}},
        {"mist", {rgb(0xdff3f7).faded(0.7), Grain::none, 0, 0.05, 0, 0.4}},
        {"purple", metal(0x6f4bb0)},
        {"red", cloth(rgb(0x9c2f2b))},
        {"rock", {rgb(0x85807a), Grain::stone, 0.1, 0.08, 0.008, 1.2}},
        {"rust", cloth(rgb(0xad6238))},
        {"sacking", {rgb(0xb59c6e), Grain::stone, 0.07, 0.1}},
        {"silk", {rgb(0xe8eef0).faded(0.7)}},
        {"slime", {rgb(0x7fbd48), Grain::water, 0.1, 0.05}},
        {"snow", cloth(rgb(0xe9eef2))},
        {"soil", {rgb(0x54402c), Grain::soil, 0.12, 0.05}},
        {"soot", {rgb(0x453f3d), Grain::stone, 0.1, 0.04}},
        {"steel", metal(0xa3aeba)},
        {"stone", {rgb(0x9b978f), Grain::stone, 0.07, 0.05, 0.003}},
        {"tan", timber(0xbc935c)},
        {"water", {rgb(0x33718a), Grain::water, 0.1, 0.05}},
        {"wood", timber(0x8d5c31)}};
    const auto found = materials.find(name);
    return found == materials.end() ? nullptr : &found->second;
}

/// `y_direction` is -1 where y runs up.
Parts parts_of(const ArtStep& step, Vec middle, double y_direction, Random random) {
    std::vector<Vec> points = step.points;
    for (Vec& point : points) point = {point.x - middle.x, (point.y - middle.y) * y_direction};
    const double radius = step.radius;
    const Material* named = find_material(step.paint.name);
    Material material = named ? *named : cloth(rgb(step.paint.colour).faded(step.paint.opacity));
    if (step.shape == ArtShape::hollow_disc || step.shape == ArtShape::hollow_box)
        material = {material.colour, material.grain, material.grain_strength, 0.07, 0, -1};
    switch (step.shape) {
    case ArtShape::box:
    case ArtShape::hollow_box: {
        const Vec low{std::min(points[0].x, points[1].x), std::min(points[0].y, points[1].y)};
        const Vec high{std::max(points[0].x, points[1].x), std::max(points[0].y, points[1].y)};
        const Vec extent = high - low;
        return {{{box_corners(low, high, 0.015), 0.015, material, 0, 0, extent.y > extent.x ? Vec{0, 1} : Vec{1, 0}}}};
    }
    case ArtShape::disc:
    case ArtShape::hollow_disc: return {{{{points[0]}, radius, material}}};
    case ArtShape::dome: return {{{{points[0]}, radius, material.with_bevel(radius)}}};
    case ArtShape::star:
        return {{{star_corners(points[0], radius, inner_radius(step), step.count), 0,
                  material.with_bevel(inner_radius(step))}}};
    case ArtShape::polygon: return {{{points, 0, material}}};
    case ArtShape::peak: {
        double reach = 0;
        for (const Vec point : points) reach = std::max(reach, (point - points[0]).length());
        return {{{points, 0, material.with_bevel(reach * 0.36)}}};
    }
    case ArtShape::heap: return heap_parts(points[0], material, radius, step.count, step.lump, random);
    case ArtShape::glow: return {{{{points[0]}, radius * 0.8, {material.colour.faded(0.5)}, 0, radius * 0.45}}};
    case ArtShape::fire: return flame_parts(points[0], radius);
    default: break;
    }
    Parts rods;
    for (size_t i = 1; i < points.size(); ++i) {
        const Vec along = points[i] == points[i - 1] ? Vec{1, 0} : points[i] - points[i - 1];
        rods.push_back({{{points[i - 1], points[i]}, radius, material.with_bevel(radius), 0, 0, along}});
    }
    return rods;
}

/// About the object's middle. The first step is its body, which casts the long shadow.
Parts parts_of(const ObjectDefinition& object, const ObjectArt& art, Point size) {
    const double y_direction = &art == &object.side ? -1 : 1;
    const double body_lift = object.role == ObjectRole::furniture ? 0.05 + 0.03 * object.height : 0.09;
    Parts parts;
    for (const ArtStep& step : art.steps) {
        Parts own =
            parts_of(step, vec(size) * 0.5, y_direction, Random(0, "heap").fork(static_cast<int>(parts.size())));
        const bool hollow = step.shape == ArtShape::hollow_disc || step.shape == ArtShape::hollow_box;
        for (PropPart& part : own) {
            const bool inlaid = step.inlaid || part.solid.feather > 0;
            part.solid.outline = inlaid ? 0 : prop_outline;
            part.lift = inlaid || hollow ? 0 : parts.empty() && step.shape != ArtShape::heap ? body_lift : 0.025;
        }
        parts.insert(parts.end(), own.begin(), own.end());
        for (const ArtCopy& copy : step.copies) {
            for (PropPart part : own) {
                for (Vec& corner : part.solid.corners)
                    corner = copy.across * corner.x + copy.across.turned() * corner.y +
                             Vec{copy.shift.x, copy.shift.y * y_direction};
                part.solid.material = part.solid.material.toned(1 + 0.07 * std::sin(copy.number * 2.4));
                parts.push_back(std::move(part));
            }
        }
    }
    return parts;
}

}  // namespace

Material material_named(std::string_view name) {
    return *find_material(name);
}

void draw_block(const Canvas& canvas, Vec low, Vec high, Material material, double lift) {
    const Vec along = high.y - low.y > high.x - low.x ? Vec{0, 1} : Vec{1, 0};
    draw_relief(canvas, {box_corners(low, high), 0, material, prop_outline, 0, along}, lift);
}

void draw_rod(const Canvas& canvas, Vec from, Vec to, double width, Material material, double lift) {
    draw_relief(
        canvas,
        {{from, to}, width / 2, material.with_bevel(width / 2), prop_outline, 0, from == to ? Vec{1, 0} : to - from},
        lift);
}

void draw_heap(const Canvas& canvas, Material material, double radius, int count, double size, Random& random) {
    draw_parts(canvas, heap_parts({}, material, radius, count, size, random));
}

void draw_flame(const Canvas& canvas, Vec at, double radius) {
    static const Parts parts = flame_parts({}, 1);
    draw_parts(canvas.at(at, {radius, 0}), parts);
}

bool PropPainter::draw(const Canvas& canvas, const Feature& feature, Vec half) {
    const ObjectDefinition& object = *feature.kind;
    const ObjectArt& art = !object.battlemat.empty() ? object.battlemat
                           : !object.plan.empty()    ? object.plan
                                                     : object.side;
    if (art.empty()) return false;
    const bool from_side = &art == &object.side;
    const Point size{object.width, from_side ? object.height : object.depth};
    Parts& parts = parts_[&object];
    if (parts.empty()) parts = parts_of(object, art, size);
    const double scale = 2 * std::min(half.x / size.x, half.y / size.y);
    const double turn = art.turns ? Random(0, "turn").fork(feature.at.x, feature.at.y).real(0, full_turn) : 0;
    draw_parts((from_side ? canvas.upright() : canvas).at({}, heading(turn) * scale), parts);
    return true;
}

}  // namespace undercroft::battlemat
