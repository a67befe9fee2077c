#include "render/page/draw.hpp"

#include <utility>

#include "base/parallel.hpp"
#include "render/overlays/overlays.hpp"
#include "render/page/audience.hpp"
#include "render/page/crop.hpp"
#include "render/page/margins.hpp"
#include "render/page/print.hpp"
#include "render/page/tile_settings.hpp"
#include "render/scene/region_view.hpp"
#include "render/scene/world_scene.hpp"
#include "render/styles/indoors/exterior.hpp"
#include "render/styles/make_scene.hpp"
#include "render/styles/view_schema.hpp"
#include "render/symbols/goal_flag.hpp"
#include "render/symbols/place_signs.hpp"

namespace undercroft {

const std::vector<Param>& view_params() {
    static const std::vector<Param> all = [] {
        std::vector<Param> params = view_schema().params();
        for (const auto* more : {&discovery_params(), &print_schema().params(), &tile_schema().params()})
            params.insert(params.end(), more->begin(), more->end());
        for (const Overlay& overlay : overlays())
            params.insert(params.end(), overlay.params.begin(), overlay.params.end());
        return params;
    }();
    return all;
}

namespace {

void draw_overlays(Drawing& drawing, const Scene& scene, Legend& legend, bool upright) {
    for (const Overlay& overlay : overlays()) {
        if (overlay.upright == upright) overlay.draw(drawing, scene, legend);
    }
}

void add_entries(Legend& legend, Legend more) {
    for (LegendEntry& entry : more.entries) legend.add(std::move(entry.caption), std::move(entry.draw));
}

/// The map, and the overlays that lie on its floors.
void draw_map(Drawing& drawing, const Scene& scene, Legend& legend) {
    const MapStyle& style = scene.style;
    Drawing overlaid{.page = drawing.page};
    Legend overlay_legend;
    draw_overlays(overlaid, scene, overlay_legend, false);
    const auto world = world_scene_of(scene);
    if (world) {
        (scene.level.view == Projection::side ? style.draw_side_view : style.draw_terrain)(drawing, *world, legend);
    } else if (scene.viewpoint.isometric) {
        style.draw_isometric(drawing, scene, legend, std::exchange(overlaid.marks, {}));
    } else {
        style.draw_top_down(drawing, scene, legend);
    }
    if (scene.level.indoors) indoors::add_tints_to_legend(scene, legend);
    scene.viewpoint.lay(drawing, std::move(overlaid.marks));
    drawing.page = overlaid.page;
    if (picture_on(scene.level, scene.view_values) != RegionPicture::exploded) {
        symbols::draw_goal(drawing, scene, legend);
        symbols::add_stand_ins_to_legend(scene, legend);
        // A world of regions letters its own places.
        if (!world) symbols::draw_place_names(drawing, scene);
    }
    add_entries(legend, std::move(overlay_legend));
}

Drawing draw_scene(const Scene& scene) {
    Drawing drawing{.page = sheet_of(scene.level, scene.viewpoint),
                    .paper = scene.view.transparent ? Colour{.alpha = 0} : scene.palette.paper};
    // A tabletop takes cell (0,0) for the picture's corner, even where the level starts further in.
    if (!has_margins(scene.view) && !scene.viewpoint.isometric && !scene.level.cropped)
        drawing.page = {0, 0, scene.level.width, scene.level.height};
    if (!scene.viewpoint.isometric && print_schema().read(scene.view_values).crop)
        drawing.page = cropped_sheet(scene.level);
    Legend legend;
    // Upright overlays see nothing of the map, and placing their notes can take as long as drawing it.
    Drawing upright{drawing.page, drawing.paper};
    Legend upright_legend;
    run_together(
        {[&] { draw_map(drawing, scene, legend); }, [&] { draw_overlays(upright, scene, upright_legend, true); }});
    drawing.page = united(drawing.page, upright.page);
    drawing.add_all(std::move(upright.marks));
    add_entries(legend, std::move(upright_legend));
    draw_margins(drawing, scene, legend);
    return drawing;
}

}  // namespace

Drawing draw_level(const Dungeon& dungeon, int level, const Values& view, const VisibleArea& visible) {
    if (audience_of(view) == Audience::gm) return draw_scene(make_scene(dungeon, level, view, visible));
    const Dungeon shown = as_shown(dungeon, {level, level}, view);
    return draw_scene(make_scene(shown, level, shown.recipe.view, visible));
}

Rect page_of(const Dungeon& dungeon, int level, const Values& view) {
    return draw_level(dungeon, level, view, {.cells = no_cells}).page;
}

}  // namespace undercroft
