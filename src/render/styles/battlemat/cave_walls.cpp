#include "render/styles/battlemat/cave_walls.hpp"

#include <algorithm>

#include "render/styles/battlemat/props.hpp"

namespace undercroft::battlemat {

CaveWallPainter::CaveWallPainter(const GroundPlan& ground, const PixelWindow& window, Rect cells)
    : overhang_(RockFace::roughness + 0.01F),
      solid_(static_cast<float>(wall_thickness(ground.view)) * 1.3F + 0.1F),
      reach_(solid_ + (ground.view.transparent ? 0.04F : 0.75F)) {
    if (window.scale < least_scale || ground.walls.natural.empty()) return;
    face_.emplace(window.scale, ground.seed);
    for (const WallPlan::NaturalWalls& walls : ground.walls.natural)
        materials_.push_back(
            {wall_material(walls.style).toned(0.7).colour, LineIndex(walls.lines, cells, reach_ + 0.3)});
}

bool CaveWallPainter::select(Point cell, FloorEdges& edges) {
    bool shows = false;
    for (WallMaterial& material : materials_) {
        material.is_near = material.lines.select(cell);
        if (!material.is_near) continue;
        edges.floor_lattice();
        material.field.measure(material.lines, edges.even_lattice(), reach_ + 0.3F,
                               [&](int node) { return edges.rock_depths(node) > 0; });
        material.is_near = material.field.deepest() > -overhang_ - RockFace::roughness - 0.1F;
        shows |= material.is_near;
    }
    return shows;
}

float CaveWallPainter::share_at(int node) const {
    float share = 0;
    for (const WallMaterial& material : materials_) {
        if (material.is_near) share = std::max(share, 1 - eased(material.field.depth_at(node), solid_, reach_));
    }
    return share;
}

void CaveWallPainter::paint(const PixelWindow& rock, Point cell) {
    if (!face_) return;
    const RockFace& face = *face_;
    covers_.assign(cover_index(rock, rock.clip.x, rock.clip.bottom()), Float4{});
    const auto scale = static_cast<float>(rock.scale);
    const float outline = std::max(0.03F, 0.9F / scale);
    const float foot = -overhang_ - RockFace::roughness - 1 / scale;
    for (WallMaterial& material : materials_) {
        if (!material.is_near) continue;
        const Colour4 colour = colour4_of(material.colour);
        material.field.repaint(rock, cell, [&](Uint4 under, int x, int y, FieldSample at) {
            if (all_true((at.depth < foot) | (at.depth > reach_))) return under;
            at.depth = face.ragged(at.depth + overhang_, x, y);
            const Float4 cover = clamped(at.depth * scale + 0.5F);
            Float4& covered = covers_[cover_index(rock, x, y)];
            covered = max4(covered, cover);
            const Float4 swell = face.swell(x, y);
            const Float4 tone =
                face.tone(at, 2.7F, swell, x, y) * (0.25F + 0.75F * clamped((at.depth - outline) * scale + 0.5F));
            const Float4 opacity =
                at.depth * scale > -0.5F
                    ? 1 - eased(at.depth + (reach_ - solid_) * 0.2F * clamped(1 + swell, 0, 2.5F), solid_, reach_)
                    : Float4{};
            return blended(under, colour.toned(tone).pixels(), opacity);
        });
    }
}

}  // namespace undercroft::battlemat
