#include "io/export/unused_settings.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"
#include "render/page/audience.hpp"
#include "render/page/place_view.hpp"
#include "render/page/tile_settings.hpp"

namespace undercroft {
namespace {

std::string no_effect(std::string_view name, std::string_view on, std::string_view need) {
    return need.empty() ? "" : fmt::format("{} has no effect on {}: it needs {}.", name, on, need);
}

bool offers_setting(const Format& format, const Param& param) {
    return std::ranges::count(format.settings, param.name) > 0;
}

/// What a view parameter lacks to have an effect on a file that is drawn from this recipe.
std::string need_in(const Format& format, const Param& param, Recipe recipe) {
    const bool is_in_tileset = format.is_in_tileset && format.is_in_tileset(recipe.view);
    if (find_param(tile_schema().params(), param.name))
        return is_in_tileset ? "" : "a .tmx file, or a .tmj file with view.tileset";
    if (is_in_tileset && param.name != "title_text" && !find_param(discovery_params(), param.name))
        return "a picture, and this map has the look of its tileset";
    if (const auto own = format.needs->find(param.name); own != format.needs->end())
        return std::string(own->second ? own->second(recipe).value_or("") : "");
    if (format.content == FormatContent::record) return "a file that shows the map, such as a .png";
    if (format.has_walls() && is_for_gm_only(param.name))
        return "a picture with the game master's marks, which such a file never has";
    if (!param.needs && find_param(print_schema().params(), param.name) && !offers_setting(format, param)) {
        std::vector<std::string> endings;
        for (const Format& other : formats()) {
            if (offers_setting(other, param)) endings.push_back(other.ending);
        }
        return fmt::format("a {} file", listed(endings));
    }
    if (format.draws_worlds_as_rooms && param.group == "Look") recipe.technique.clear();
    return std::string(param.unmet_need(recipe).value_or(""));
}

std::string why_unused_in(const ExportBatch& batch, const Recipe& drawn, const Param& param, const Recipe& asked) {
    const std::string name = "view." + param.name;
    const std::string file = fmt::format("this {} file", batch.format->ending);
    const auto wanted = asked.view.find(param.name);
    const auto used = drawn.view.find(param.name);
    if (wanted != asked.view.end() && used != drawn.view.end() && wanted->second != used->second)
        return fmt::format("{} has no effect on {}, which is always drawn with {}={}.", name, file, name,
                           to_text(used->second));
    if (const auto unmet = batch.plan.unmet_needs.find(param.name); unmet != batch.plan.unmet_needs.end())
        return no_effect(name, file, unmet->second.value_or(""));
    return no_effect(name, file, need_in(*batch.format, param, drawn));
}

}  // namespace

std::string why_view_is_unused(const Param& param, const Recipe& recipe, const ExportPlan& plan) {
    if (param.name == "audience") return {};
    std::string first;
    for (const ExportBatch& batch : plan.batches) {
        for (const FormatRequest* map : batch.request->maps()) {
            if (map->place > 0 && is_per_map(param.name)) continue;
            const Recipe& drawn = map->dungeon.recipe;
            if (!batch.format->needs) {
                // A stored look may suit a place, though not the world's own map.
                if (map->place > 0 && !param.unmet_need(drawn)) return {};
                continue;
            }
            const std::string why = why_unused_in(batch, drawn, param, recipe);
            if (why.empty()) return {};
            if (first.empty()) first = why;
        }
    }
    return first.empty() ? no_effect("view." + param.name, "this map", param.unmet_need(recipe).value_or("")) : first;
}

std::string why_unused(const Param& param, const Recipe& recipe) {
    return no_effect(param.name, "this map", param.unmet_need(recipe).value_or(""));
}

}  // namespace undercroft
