#include "render/styles/make_scene.hpp"

#include "render/scene/region_view.hpp"
#include "render/scene/world_scene.hpp"
#include "render/styles/styles.hpp"
#include "render/styles/view_schema.hpp"

namespace undercroft {
namespace {

Rect area_to_draw(const Level& level, const Values& view, Viewpoint viewpoint, const VisibleArea& visible) {
    const Rect all = level.extent().grown(1);
    if (!visible.cells) return all;
    if (visible.cells->empty()) return no_cells;
    // Lifted layers show the whole map far from its place.
    if (picture_on(level, view) == RegionPicture::exploded) return all;
    // Marks reach a little way beyond the cell they belong to.
    return intersection(viewpoint.to_floor(visible.cells->grown(3)), all);
}

}  // namespace

Viewpoint viewpoint_of(const Level& level, const Values& view) {
    const ViewSettings settings = view_schema().read(view);
    if (!settings.isometric || !style_named(settings.style).draw_isometric || level.view == Projection::side) return {};
    return {picture_on(level, view) != RegionPicture::exploded};
}

Scene make_scene(const Dungeon& dungeon, int index, const Values& view, const VisibleArea& visible) {
    const Level& level = dungeon.level(index);
    ViewSettings settings = view_schema().read(view);
    if (is_metal_interior(dungeon, level)) settings.debris = 0;
    const MapStyle& style = style_named(settings.style);
    const Viewpoint viewpoint = viewpoint_of(level, view);
    const Rect area = area_to_draw(level, view, viewpoint, visible);
    return {dungeon, index, level, view, settings, style, style.palette, viewpoint, area, visible.pixels_per_cell};
}

}  // namespace undercroft
