#include "io/export/tiled/tiled.hpp"

#include "io/export/tabletop/tabletop.hpp"
#include "io/export/tiled/cut_map.hpp"
#include "io/export/tiled/tileset_map.hpp"
#include "render/page/tile_settings.hpp"

namespace undercroft::tiled {
namespace {

bool names_a_tileset(const Values& view) {
    return !tile_schema().read(view).tileset.empty();
}

FormatPlan plan_tmx(const FormatRequest& request) {
    return plan_tileset_maps(request, MapForm::tmx);
}

FormatPlan plan_tmj(const FormatRequest& request) {
    return names_a_tileset(request.dungeon.recipe.view) ? plan_tileset_maps(request, MapForm::tmj)
                                                        : plan_cut_maps(request);
}

void offer_tile_settings(Format& format) {
    for (const Param& param : tile_schema().params()) format.settings.push_back(param.name);
    format.needs->emplace("title_text", nullptr);
    format.draws_worlds_as_rooms = true;
}

}  // namespace

Format tmx_format() {
    Format format = tabletop::format_with_walls(".tmx", "Tiled map", FormatContent::map_with_walls, plan_tmx);
    format.settings.clear();
    offer_tile_settings(format);
    format.is_in_tileset = [](const Values&) { return true; };
    return format;
}

Format tmj_format() {
    Format format = tabletop::format_with_walls(".tmj", "Tiled JSON", FormatContent::map_with_walls, plan_tmj);
    format.settings.emplace_back("transparent");
    offer_tile_settings(format);
    format.needs->emplace("torchlight",
                          [](const Recipe&) { return Need("a whole picture, since tiles are lit evenly"); });
    format.is_in_tileset = names_a_tileset;
    format.companion_suffixes = {std::string(cut_tiles_suffix)};
    return format;
}

}  // namespace undercroft::tiled
