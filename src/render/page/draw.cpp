#include "render/page/draw.hpp"

#include "render/overlays/overlays.hpp"
#include "render/page/audience.hpp"
#include "render/page/margins.hpp"
#include "render/page/print.hpp"
#include "render/scene/looks.hpp"
#include "render/scene/region_view.hpp"
#include "render/scene/viewpoint.hpp"
#include "render/styles/battlemat/battlemat.hpp"
#include "render/styles/top_down/top_down.hpp"
#include "render/styles/isometric/isometric.hpp"
#include "render/styles/side/side.hpp"
#include "render/styles/terrain/terrain.hpp"

namespace undercroft {

const std::vector<Param>& view_params() {
    static const std::vector<Param> all = [] {
        std::vector<Param> params = view_schema().params();
        for (const auto* more : {&discovery_params(), &print_schema().params()})
            params.insert(params.end(), more->begin(), more->end());
        for (const Overlay& overlay : overlays())
            params.insert(params.end(), overlay.params.begin(), overlay.params.end());
        return params;
    }();
    return all;
}

namespace {

Rect area_to_draw(const Level& level, const Values& view, Viewpoint viewpoint, const VisibleArea& visible) {
    const Rect all = level.extent().grown(1);
    if (!visible.cells) return all;
    if (visible.cells->empty()) return no_cells;
    // Lifted layers show the whole map far from its place.
    if (regions::picture_on(level, view) == regions::RegionPicture::exploded) return all;
    // Marks reach a little way beyond the cell they belong to.
    return intersection(viewpoint.to_floor(visible.cells->grown(3)), all);
}

/// The map, and the overlays that lie on its floors.
void draw_map(Drawing& drawing, const Scene& scene, Viewpoint viewpoint, Legend& legend) {
    const auto world = regions::world_scene_of(scene);
    if (scene.view.style == Style::battlemat) {
        if (world)
            battlemat::draw_world(drawing, *world, scene, legend);
        else
            battlemat::draw(drawing, scene, legend);
    } else if (world) {
        (scene.level.view == Projection::side ? side::draw : terrain::draw)(drawing, *world, legend);
    } else if (viewpoint.isometric) {
        return isometric::draw(drawing, scene, legend);
    } else {
        top_down::draw(drawing, scene, legend);
    }
    Drawing flat;
    for (const Overlay& overlay : floor_overlays()) overlay.draw(viewpoint.isometric ? flat : drawing, scene, legend);
    viewpoint.lay(drawing, std::move(flat.marks));
}

Drawing draw_shown(const Dungeon& dungeon, int index, const Values& view, const VisibleArea& visible) {
    const Level& level = dungeon.level(index);
    const ViewSettings look = view_schema().read(view);
    const Viewpoint viewpoint = viewpoint_of(level, view);
    const Scene scene{dungeon,
                      index,
                      level,
                      view,
                      look,
                      palette_of(look.style),
                      area_to_draw(level, view, viewpoint, visible),
                      visible.pixels_per_cell};
    Drawing drawing{.page = sheet_of(level, viewpoint),
                    .paper = look.transparent ? Colour{.alpha = 0} : scene.palette.paper};
    // A tabletop takes cell (0,0) for the picture's corner, even where the level starts further in.
    if (!has_margins(look) && !viewpoint.isometric) drawing.page = {0, 0, level.width, level.height};
    Legend legend;
    draw_map(drawing, scene, viewpoint, legend);
    for (const Overlay& overlay : upright_overlays()) overlay.draw(drawing, scene, legend);
    draw_margins(drawing, scene, legend);
    return drawing;
}

}  // namespace

Drawing draw_level(const Dungeon& dungeon, int level, const Values& view, const VisibleArea& visible) {
    if (view_schema().read(view).audience == Audience::gm) return draw_shown(dungeon, level, view, visible);
    const Dungeon shown = as_shown(dungeon, {level, level}, view);
    return draw_shown(shown, level, shown.recipe.view, visible);
}

Rect page_of(const Dungeon& dungeon, int level, const Values& view) {
    return draw_level(dungeon, level, view, {.cells = no_cells}).page;
}

}  // namespace undercroft
