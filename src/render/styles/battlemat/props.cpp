#include "render/styles/battlemat/props.hpp"

#include <charconv>
#include <map>
#include <numbers>

#include "base/error.hpp"
#include "model/furniture.hpp"
#include "render/marks/steps.hpp"
#include "render/styles/battlemat/models.hpp"

namespace undercroft::battlemat {
namespace {

constexpr double whole_turn = 2 * std::numbers::pi;

struct Part {
    ReliefShape solid;
    double lift = 0;
};
using Parts = std::vector<Part>;

void draw_parts(const Canvas& canvas, const Parts& parts) {
    for (const Part& part : parts) draw_relief(canvas, part.solid, part.lift);
}

std::vector<Vec> star_corners(Vec middle, double outer, double inner, int points) {
    std::vector<Vec> corners;
    corners.reserve(2 * static_cast<size_t>(points));
    for (int i = 0; i < 2 * points; ++i)
        corners.push_back(middle + heading((0.5 * i / points - 0.25) * whole_turn) * (i % 2 == 0 ? outer : inner));
    return corners;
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
                lump.corners.push_back(at + heading(n + i * whole_turn / 5) * (own * random.real(0.65, 1.15)));
        }
        parts.push_back({std::move(lump), own * 0.35});
    }
    return parts;
}

/// A model, read. Its origin is its middle.
struct Prop {
    Vec size{1, 1};
    bool turns = false;
    Parts parts;

    explicit Prop(Model model) {
        double lift = 0.09;
        if (const Furniture* piece = find_furniture(model.kind)) {
            size = vec({piece->width, piece->depth});
            lift = 0.05 + 0.03 * piece->height;
        }
        Parts last;
        while (!model.steps.empty()) {
            std::string_view step = take_word(model.steps, ';');
            const char letter = take_word(step, ' ').front();
            const bool repeats = letter == 'x' || letter == 'a';
            turns |= letter == 't';
            if (letter == 't') continue;
            const Material material = repeats ? Material{} : material_named(take_word(step, ' '));
            std::vector<double> numbers;
            while (!step.empty()) {
                const std::string_view word = take_word(step, ' ');
                std::from_chars(word.data(), word.data() + word.size(), numbers.emplace_back());
            }
            if (repeats) {
                repeat(last, letter, numbers);
                continue;
            }
            last = shaped(static_cast<char>(letter | 0x20), material, numbers);
            for (Part& part : last) {
                const bool inlaid = letter < 'a' || part.solid.feather > 0;
                part.solid.outline = inlaid ? 0 : prop_outline;
                part.lift = inlaid || letter == 'e' || letter == 'k' ? 0
                            : parts.empty() && letter != 'h'         ? lift
                                                                     : 0.025;
            }
            parts.insert(parts.end(), last.begin(), last.end());
        }
    }

    void repeat(const Parts& last, char how, const std::vector<double>& numbers) {
        const int copies = static_cast<int>(numbers[0]) - (how == 'a');
        for (int i = 1; i <= copies; ++i) {
            const Vec turn = how == 'a' ? heading(whole_turn * i / numbers[0]) : Vec{1, 0};
            const Vec shift = how == 'a' ? Vec{} : Vec{numbers[1], numbers[2]} * (0.1 * i);
            for (Part part : last) {
                for (Vec& corner : part.solid.corners) corner = turn * corner.x + turn.turned() * corner.y + shift;
                part.solid.material = part.solid.material.toned(1 + 0.07 * std::sin(i * 2.4));
                parts.push_back(std::move(part));
            }
        }
    }

    Parts shaped(char shape, Material material, const std::vector<double>& numbers) const {
        std::vector<Vec> points;
        for (size_t i = shape == 'l' ? 1 : 0; i + 1 < numbers.size(); i += 2)
            points.push_back(Vec{numbers[i], numbers[i + 1]} * 0.1 - size * 0.5);
        const double radius = numbers[shape == 'l' ? 0 : 2] * (shape == 'l' ? 0.05 : 0.1);
        if (shape == 'e' || shape == 'k') material = {material.colour, material.grain, material.grain_strength, 0.07, 0, -1};
        Random random = Random(0, "heap").fork(static_cast<int>(parts.size()));
        switch (shape) {
        case 'b':
        case 'k': {
            const Vec extent = points[1] - points[0];
            return {{{box_corners(points[0], points[1], 0.015), 0.015, material, 0, 0,
                      extent.y > extent.x ? Vec{0, 1} : Vec{1, 0}}}};
        }
        case 'd':
        case 'e': return {{{{points[0]}, radius, material}}};
        case 'o': return {{{{points[0]}, radius, material.with_bevel(radius)}}};
        case 's': {
            const double inner = radius * (numbers[3] > 5 ? 0.68 : 0.42);
            return {
                {{star_corners(points[0], radius, inner, static_cast<int>(numbers[3])), 0, material.with_bevel(inner)}}};
        }
        case 'p': return {{{points, 0, material}}};
        case 'c': {
            double reach = 0;
            for (const Vec point : points) reach = std::max(reach, (point - points[0]).length());
            return {{{points, 0, material.with_bevel(reach * 0.36)}}};
        }
        case 'h': return heap_parts(points[0], material, radius, static_cast<int>(numbers[3]), numbers[4] * 0.1, random);
        case 'g': return {{{{points[0]}, radius * 0.8, {material.colour.faded(0.5)}, 0, radius * 0.45}}};
        case 'f': return flame_parts(points[0], radius);
        default: break;
        }
        Parts rods;
        for (size_t i = 1; i < points.size(); ++i)
            rods.push_back(
                {{{points[i - 1], points[i]}, radius, material.with_bevel(radius), 0, 0, points[i] - points[i - 1]}});
        return rods;
    }
};

}  // namespace

Material material_named(std::string_view name) {
    const auto timber = [](uint32_t colour) { return Material{rgb(colour), Grain::wood, 0.12, 0.035}; };
    const auto cloth = [](uint32_t colour) { return Material{rgb(colour), Grain::stone, 0.035, 0.08, 0, 0.8}; };
    const auto metal = [](uint32_t colour) { return Material{rgb(colour), Grain::stone, 0.04, 0.04, 0, 1.6}; };
    static const std::map<std::string_view, Material> materials{
        {"blood", cloth(0x7d1a1c)},
        {"blue", cloth(0x36588f)},
        {"bone", cloth(0xe2d9c0)},
        {"cream", cloth(0xdfd4b8)},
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
        {"red", cloth(0x9c2f2b)},
        {"rock", {rgb(0x85807a), Grain::stone, 0.1, 0.08, 0.008, 1.2}},
        {"rust", cloth(0xad6238)},
        {"sacking", {rgb(0xb59c6e), Grain::stone, 0.07, 0.1}},
        {"silk", {rgb(0xe8eef0).faded(0.7)}},
        {"slime", {rgb(0x7fbd48), Grain::water, 0.1, 0.05}},
        {"snow", cloth(0xe9eef2)},
        {"soil", {rgb(0x54402c), Grain::soil, 0.12, 0.05}},
        {"soot", {rgb(0x453f3d), Grain::stone, 0.1, 0.04}},
        {"steel", metal(0xa3aeba)},
        {"stone", {rgb(0x9b978f), Grain::stone, 0.07, 0.05, 0.003}},
        {"tan", timber(0xbc935c)},
        {"water", {rgb(0x33718a), Grain::water, 0.1, 0.05}},
        {"wood", timber(0x8d5c31)}};
    const auto found = materials.find(name);
    if (found == materials.end()) throw Error("A battlemat's model names the unknown stuff '{}'.", name);
    return found->second;
}

void draw_block(const Canvas& canvas, Vec low, Vec high, Material material, double lift) {
    const Vec along = high.y - low.y > high.x - low.x ? Vec{0, 1} : Vec{1, 0};
    draw_relief(canvas, {box_corners(low, high), 0, material, prop_outline, 0, along}, lift);
}

void draw_rod(const Canvas& canvas, Vec from, Vec to, double width, Material material, double lift) {
    draw_relief(canvas,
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

bool draw_model(const Canvas& canvas, const Feature& feature, Vec half) {
    static const std::map<std::string_view, Prop> props = [] {
        std::map<std::string_view, Prop> read;
        for (const Model model : models()) read.emplace(model.kind, model);
        return read;
    }();
    const auto found = props.find(feature.kind);
    if (found == props.end()) return false;
    const Prop& prop = found->second;
    const double scale = 2 * std::min(half.x / prop.size.x, half.y / prop.size.y);
    const double turn = prop.turns ? Random(0, "turn").fork(feature.at.x, feature.at.y).real(0, whole_turn) : 0;
    draw_parts(canvas.at({}, heading(turn) * scale), prop.parts);
    return true;
}

}  // namespace undercroft::battlemat
