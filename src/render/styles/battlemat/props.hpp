#pragma once

#include <map>

#include "base/random.hpp"
#include "model/level.hpp"
#include "render/scene/view.hpp"
#include "render/styles/battlemat/relief.hpp"

namespace undercroft::battlemat {

/// The width of the dark line round an object.
inline constexpr double prop_outline = 0.013;

/// Such as "wood", "stone" or "iron".
Material material_named(std::string_view name);
Material wall_material(WallStyle style);

/// In these, `lift` is the height from which a shadow is cast.
void draw_block(const Canvas& canvas, Vec low, Vec high, Material material, double lift = 0);
/// A rod of no length is a dome.
void draw_rod(const Canvas& canvas, Vec from, Vec to, double width, Material material, double lift = 0);
/// Lumps of up to `size` within `radius` of the origin.
void draw_heap(const Canvas& canvas, Material material, double radius, int count, double size, Random& random);
void draw_flame(const Canvas& canvas, Vec at, double radius);

struct PropPart {
    ReliefShape solid;
    double lift = 0;
};

/// Draws objects from their art, and shapes each kind only once.
class PropPainter {
public:
    /// Within `half` of the origin, backed towards -y. False if its kind has no art.
    bool draw(const Canvas& canvas, const Feature& feature, Vec half);

private:
    std::map<const ObjectDefinition*, std::vector<PropPart>> parts_;
};

}  // namespace undercroft::battlemat
