#include "drawing/battlemat/battlemat.hpp"

#include "drawing/ink/ink.hpp"
#include "drawing/side/side.hpp"
#include "drawing/terrain/terrain.hpp"

namespace undercroft::battlemat {

void draw(Drawing& drawing, const Scene& scene, Legend& legend) {
    ink::draw(drawing, scene, legend);
}

void draw_world(Drawing& drawing, const regions::Landscape& land, const Scene& scene, Legend& legend) {
    (scene.level.view == Projection::side ? side::draw : terrain::draw)(drawing, land, legend);
}

}  // namespace undercroft::battlemat
