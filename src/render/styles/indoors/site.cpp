#include "render/styles/indoors/site.hpp"

#include <span>

namespace undercroft::indoors {
namespace {

using namespace regions;

ExteriorColours colours_of(const Scene& scene, const WorldSettings& setting) {
    const Palette& palette = scene.palette;
    if (scene.style.outlines_only) return {palette.paper, palette.paper, palette.shade, palette.grid, palette.faint};
    if (scene.style.monochrome)
        return {mixed(palette.paper, palette.ink, 0.7), palette.paper, palette.grid, palette.grid, palette.ink};
    const double dusk = scene.style.torchlit ? 0.2 + scene.view.torchlight / 300.0 : 0;
    const Colour wall = rgb(setting.wall);
    const bool metal = setting.fabric == WallMaterial::metal;
    return {mixed(rgb(setting.ground), rgb(0x05060c), dusk),
            darker(metal ? darker(wall, 0.42) : lighter(wall, 0.5), dusk), darker(wall, dusk), rgb(setting.trim),
            darker(wall, 0.85)};
}

}  // namespace

BuildingSite::BuildingSite(Drawing& drawn_on, const Scene& seen, const LevelGeometry& floors)
    : drawing(drawn_on),
      canvas(drawn_on),
      scene(seen),
      geometry(floors),
      rules(rules_of(seen.dungeon.recipe)),
      setting(rules->setting),
      colours(colours_of(seen, setting)),
      footprint(seen.level),
      is_metal(setting.fabric == WallMaterial::metal) {}

void BuildingSite::fill_round_floors(const std::vector<Ring>& rings, Colour colour) const {
    Shape shape{{}, colour};
    const auto add = [&](auto first, auto last) {
        shape.corners.insert(shape.corners.end(), first, last);
        shape.ends.push_back(static_cast<int>(shape.corners.size()));
    };
    for (const Ring& ring : rings) add(ring.begin(), ring.end());
    // Line art lays its floors over this, and would show a seam round each hole.
    if (scene.style.textured) {
        geometry.for_each_floor([&](const Room& room, const Polygons& floor) {
            floor.for_each_polygon([&](std::span<const Vec> corners) {
                if (room.outline.empty() && signed_area(corners) < 0) return add(corners.begin(), corners.end());
                add(corners.rbegin(), corners.rend());
            });
        });
    }
    drawing.add(std::move(shape));
}

std::optional<Canvas> BuildingSite::frame_outside(const Opening& opening) const {
    if (opening.other || opening.width() == 0) return std::nullopt;
    for (const Edge edge : {opening.edge(0), opening.edge(0).flipped()}) {
        if (!footprint.meets(cell_rect(edge.flipped().cell)))
            return canvas.at(vec(opening.from + opening.to) * 0.5, across_when_facing(edge.side));
    }
    return std::nullopt;
}

}  // namespace undercroft::indoors
