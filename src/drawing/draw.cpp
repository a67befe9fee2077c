#include "drawing/draw.hpp"

#include "drawing/battlemat/battlemat.hpp"
#include "drawing/ink/ink.hpp"
#include "drawing/margins.hpp"
#include "drawing/overlays.hpp"
#include "drawing/players/players.hpp"
#include "drawing/print.hpp"
#include "drawing/regions/region_view.hpp"
#include "drawing/side/side.hpp"
#include "drawing/terrain/terrain.hpp"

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

Drawing draw_shown(const Dungeon& dungeon, int level, const Values& view, const Focus& focus) {
    const Rect sheet = dungeon.level(level).sheet();
    // Marks reach a little way beyond the cell they belong to. Lifted layers show the whole map far from its place.
    const bool lifted = !dungeon.level(level).regions.empty() && focus.cells && !focus.cells->empty() &&
                        regions::region_view_schema().read(view).picture == regions::Showing::exploded;
    const Rect area = focus.cells && !lifted ? intersection(focus.cells->grown(3), sheet.grown(1)) : sheet.grown(1);
    const Scene scene{dungeon,   level, dungeon.level(level), view, view_schema().read(view),
                      Palette{}, area,  focus.pixels_per_cell};
    Drawing drawing{.page = sheet, .paper = scene.palette.paper};
    Legend legend;
    const auto land = regions::landscape_of(scene);
    if (scene.view.style == Style::battlemat) {
        if (land)
            battlemat::draw_world(drawing, *land, scene, legend);
        else
            battlemat::draw(drawing, scene, legend);
    } else if (land) {
        (scene.level.view == Projection::side ? side::draw : terrain::draw)(drawing, *land, legend);
    } else {
        ink::draw(drawing, scene, legend);
    }
    for (const Overlay& overlay : overlays()) overlay.draw(drawing, scene, legend);
    draw_margins(drawing, scene, legend);
    return drawing;
}

}  // namespace

Drawing draw_level(const Dungeon& dungeon, int level, const Values& view, const Focus& focus) {
    if (view_schema().read(view).audience == Audience::gm) return draw_shown(dungeon, level, view, focus);
    const Dungeon shown = as_shown(dungeon, {level, level}, view);
    return draw_shown(shown, level, shown.recipe.view, focus);
}

Rect page_of(const Dungeon& dungeon, int level, const Values& view) {
    return draw_level(dungeon, level, view, {.cells = Rect{-100, -100, 0, 0}}).page;
}

}  // namespace undercroft
