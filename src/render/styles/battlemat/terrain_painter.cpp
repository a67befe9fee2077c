#include "render/styles/battlemat/terrain_painter.hpp"

#include <algorithm>
#include <memory>

#include "render/styles/battlemat/floor_edges.hpp"

namespace undercroft::battlemat {
namespace {

/// How far beyond its shore any terrain marks the floor.
constexpr float terrain_margin = 0.7F;

Colour4 hex4(uint32_t colour) {
    return colour4_of(rgb(colour));
}

}  // namespace

Colour colour_of(TerrainKind kind) {
    switch (kind) {
    case TerrainKind::water: return rgb(0x4a8492);
    case TerrainKind::deep_water: return rgb(0x14405e);
    case TerrainKind::ice: return rgb(0xb4d8e6);
    case TerrainKind::lava: return rgb(0xe8561a);
    case TerrainKind::chasm: return rgb(0x060509);
    case TerrainKind::rubble: return rgb(0x6a645c);
    case TerrainKind::bridge: return rgb(0x8d5c31);
    default: return rgb(0xa39c8e);
    }
}

TerrainPainter::TerrainPainter(std::span<const TerrainLayer> layers, const PixelWindow& window, uint32_t seed)
    : scale_(static_cast<float>(window.scale)),
      face_(window.scale, seed),
      swell_(Noise::Pattern::swell, {9, 9}, window.scale, scramble(seed + 6)),
      ripples_(Noise::Pattern::net, {9, 6.5}, window.scale, scramble(seed + 7), {}, heading(0.5)),
      waves_(Noise::Pattern::relief, {26, 12}, window.scale, scramble(seed + 8), {}, heading(-0.3)),
      crust_(Noise::Pattern::net, {8, 8}, window.scale, scramble(seed + 9)),
      grit_(Noise::Pattern::net, {2, 2}, window.scale, scramble(seed + 10)),
      floes_(Noise::Pattern::net, {30, 22}, window.scale, scramble(seed + 11), {}, heading(0.9)) {
    for (const TerrainLayer& layer : layers) fields_.emplace_back(layer, window.cells());
}

void TerrainPainter::paint(const PixelWindow& part, Point cell, const CellLattice& lattice, bool natural) {
    for (TerrainField& terrain : fields_) {
        CellField* field = terrain.measure(cell, lattice);
        if (!field || field->deepest() < -terrain_margin) continue;
        const auto shade = [&](const auto& colour_at) {
            field->repaint(part, cell, [&](Uint4 under, int x, int y, FieldSample at) {
                if (all_true(at.depth < -terrain_margin)) return under;
                // What is see-through stays so.
                return under >> 24 == 255 ? colour_at(colour4_of(under), x, y, at).pixels() : under;
            });
        };
        switch (terrain.kind()) {
        case TerrainKind::water: shade([&](auto... pixel) { return shallows(pixel...); }); break;
        case TerrainKind::deep_water: shade([&](auto... pixel) { return deeps(pixel...); }); break;
        case TerrainKind::ice: shade([&](auto... pixel) { return ice(pixel...); }); break;
        case TerrainKind::lava: shade([&](auto... pixel) { return lava(pixel...); }); break;
        case TerrainKind::chasm: shade([&](auto... pixel) { return chasm(pixel...); }); break;
        case TerrainKind::ledge: shade([&](auto... pixel) { return ledge(pixel..., natural); }); break;
        default: shade([&](auto... pixel) { return dust(pixel...); }); break;
        }
    }
}

Float4 TerrainPainter::line_at(Float4 depth, float middle, float half_width) const {
    const float shown = std::max(half_width, 1 / scale_);
    return clamped(1 - max4(depth - middle, middle - depth) / shown) * (half_width / shown);
}

/// The floor shows through, under a net of light, and is dark with wet along the shore.
Colour4 TerrainPainter::shallows(Colour4 floor, int x, int y, FieldSample at) const {
    if (all_true(at.depth < -0.4F)) return floor;
    const Float4 swell = clamped(swell_.at(x, y), -2, 2);
    const Colour4 wet = floor.toned(1 - 0.34F * eased(at.depth + 0.05F * swell, -0.26F, -0.03F));
    const Float4 deepness = eased(at.depth, 0, 0.8F);
    const Colour4 water =
        Colour4{wet.red * 0.74F, wet.green * 1.2F, wet.blue * 1.45F}.towards(hex4(0x2a84a0), 0.16F + 0.26F * deepness);
    const Float4 caustics =
        (1 - eased(ripples_.at(x, y), 0, 0.22F)) * clamped(0.13F + 0.08F * swell) * eased(at.depth, 0.05F, 0.3F);
    const Float4 foam = 0.55F * line_at(at.depth, 0.02F, 0.035F) +
                        line_at(at.depth + 0.03F * swell, 0.16F, 0.03F) * clamped(0.2F - 0.12F * swell);
    return wet.towards(water.towards(hex4(0xd8f4f0), caustics + foam), covered(at.depth));
}

Colour4 TerrainPainter::deeps(Colour4 floor, int x, int y, FieldSample at) const {
    if (all_true(at.depth < -0.2F)) return floor;
    const Float4 wave = waves_.at(x, y);
    const Colour4 water = hex4(0x175878).towards(hex4(0x0c3052), eased(at.depth, 0.15F, 0.95F)).toned(1 + 0.07F * wave);
    const Float4 glint = 0.16F * eased(wave, 0.9F, 2.4F) + 0.04F * (1 - eased(ripples_.at(x, y), 0, 0.22F));
    return floor.towards(water.towards(hex4(0x9fd8ea), glint), eased(at.depth, -0.2F, 0.3F));
}

/// Clouded and cracked, with the floor dim beneath it and frost along its edge.
Colour4 TerrainPainter::ice(Colour4 floor, int x, int y, FieldSample at) const {
    if (all_true(at.depth < -0.4F)) return floor;
    const Float4 swell = clamped(swell_.at(x, y), -2, 2);
    const Float4 depth = face_.ragged(at.depth, x, y);
    const Colour4 bank = floor.towards(hex4(0xe8f2f6), 0.4F * eased(depth + 0.04F * swell, -0.24F, 0));
    const Float4 floe = floes_.at(x, y);
    const Float4 frost = 1 - eased(depth + 0.05F * swell, 0.02F, 0.34F);
    const Colour4 sheet =
        floor.towards(hex4(0x62b0e6), splat(0.76F))
            .towards(hex4(0xb8e4fc), clamped(0.3F + 0.1F * swell + 0.3F * (1 - eased(floe, 0, 0.45F))));
    const Float4 cracks =
        0.9F * (1 - eased(floe, 0.01F, 0.06F)) + clamped(0.25F * swell) * (1 - eased(crust_.at(x, y), 0, 0.1F));
    return bank.towards(sheet.towards(hex4(0xeafaff), clamped(cracks + 0.8F * frost)), covered(depth))
        .towards(hex4(0x4f84a4), 0.5F * line_at(depth, 0, 0.025F));
}

/// Plates of crust drift on it, most thickly by its scorched banks.
Colour4 TerrainPainter::lava(Colour4 floor, int x, int y, FieldSample at) const {
    const Float4 depth = face_.ragged(at.depth, x, y);
    const Colour4 bank = floor.towards(hex4(0xf06a10), 0.2F * eased(depth, -0.62F, -0.1F))
                             .towards(hex4(0x24120e), 0.88F * eased(depth, -0.22F, -0.04F));
    if (all_true(depth * scale_ < -0.5F)) return bank;
    const Float4 swell = swell_.at(x, y);
    const Float4 plate = eased(crust_.at(x, y) - 0.05F * swell, 0, 0.5F);
    const Float4 heat = 0.58F + 0.36F * eased(depth, 0, 0.5F) + 0.05F * waves_.at(x, y) -
                        plate * clamped(0.6F - 0.14F * swell, 0.25F, 0.8F);
    const Colour4 melt = hex4(0x3c140e)
                             .towards(hex4(0xc8340c), eased(heat, 0.08F, 0.45F))
                             .towards(hex4(0xff981c), eased(heat, 0.42F, 0.78F))
                             .towards(hex4(0xfff8a8), eased(heat, 0.76F, 1.1F));
    return bank.towards(melt, covered(depth));
}

Colour4 TerrainPainter::chasm(Colour4 floor, int x, int y, FieldSample at) const {
    if (all_true(at.depth > 0.57F)) return colour4_of(colour_of(TerrainKind::chasm));
    if (all_true(at.depth < -0.2F)) return floor;
    const Float4 depth = face_.ragged(at.depth, x, y);
    const Colour4 lip = floor.toned(1 + (0.14F - 0.16F * at.slope) * eased(depth, -0.12F, -0.02F));
    // It is black by the middle of one cell, or a narrow one would pass for a stain.
    const Float4 lit = 1 - eased(depth, -0.15F, 0.5F);
    const Colour4 side = hex4(0x9a8e82).toned(face_.tone({depth, -at.slope}, 5.5F, face_.swell(x, y), x, y));
    return lip.towards(colour4_of(colour_of(TerrainKind::chasm)).towards(side, lit * (0.3F + 0.7F * lit)),
                       covered(depth));
}

/// It is paler than the floor below, on which its south and east sides cast a shadow.
Colour4 TerrainPainter::ledge(Colour4 floor, int x, int y, FieldSample at, bool natural) const {
    const Colour4 top = floor.toned(splat(1.16F));
    if (all_true(at.depth > 0.45F)) return top;
    const Float4 depth = natural ? face_.ragged(at.depth, x, y) : at.depth;
    const float width = natural ? 0.34F : 0.2F;
    const Float4 shadow = eased(depth / (0.26F + (natural ? 0.38F : 0.3F) * clamped(-1.2F * at.slope)), -1, -0.15F);
    const Float4 tone = natural ? face_.tone({depth, at.slope}, 6.5F, face_.swell(x, y), x, y)
                                : (1 + 0.03F * swell_.at(x, y) + 0.35F * at.slope * (1 - eased(depth, 0.03F, 0.09F))) *
                                      (1 - 0.6F * line_at(depth, width, 0.025F));
    const Colour4 rim = (natural ? floor.towards(hex4(0x7a736b), splat(0.6F)) : hex4(0xb0a999)).toned(tone);
    const Colour4 raised =
        rim.towards(top, natural ? eased(depth, width - 0.05F, width + 0.05F) : covered(depth - width - 0.02F));
    return floor.toned(1 - 0.55F * shadow).towards(raised, covered(depth)).toned(1 - 0.7F * line_at(depth, 0, 0.03F));
}

/// The grit that rubble lies in.
Colour4 TerrainPainter::dust(Colour4 floor, int x, int y, FieldSample at) const {
    const Float4 grit = eased(grit_.at(x, y), 0, 0.35F);
    return floor.towards(hex4(0x6e675e).toned(0.72F + 0.45F * grit),
                         0.7F * eased(face_.ragged(at.depth, x, y), -0.2F, 0.2F));
}

void draw_terrain_shapes(const Canvas& canvas, std::span<const TerrainShape> shapes, uint32_t seed) {
    const auto layers = std::make_shared<const std::vector<TerrainLayer>>(terrain_layers_of(shapes));
    Rect cells;
    for (const TerrainLayer& layer : *layers) cells = united(cells, layer.holds.area().grown(1));
    const Vec origin = canvas.place({});
    const double unit = (canvas.place({1, 0}) - origin).length();
    if (cells.empty()) return;
    canvas.drawing().add(RasterLayer{[=](const PixelBand& band, const Viewport& viewport) {
        PixelWindow window = PixelWindow::of(band, viewport);
        window.centre = window.centre - origin * window.scale;
        window.scale *= unit;
        window = window.within(cells);
        if (window.clip.empty()) return;
        TerrainPainter painter(*layers, window, seed);
        const CellLattice lattice(lattice_steps(window.scale, true));
        for (const Point cell : window.cells()) {
            const PixelWindow part = window.within(cell_rect(cell));
            if (!part.clip.empty()) painter.paint(part, cell, lattice, true);
        }
    }});
}

}  // namespace undercroft::battlemat
