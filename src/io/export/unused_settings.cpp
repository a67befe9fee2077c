#include "io/export/unused_settings.hpp"

#include <fmt/core.h>

namespace undercroft {
namespace {

std::string no_effect(std::string_view name, std::string_view on, Need need) {
    return need.empty() ? "" : fmt::format("{} has no effect on {}: it needs {}.", name, on, need);
}

std::string why_unused_in(const Batch& batch, const Param& param, const Recipe& asked) {
    const Recipe& drawn = batch.commission->dungeon.recipe;
    const std::string name = "view." + param.name;
    const std::string file = fmt::format("this {} file", batch.format->ending);
    const auto wanted = asked.view.find(param.name);
    const auto used = drawn.view.find(param.name);
    if (wanted != asked.view.end() && used != drawn.view.end() && wanted->second != used->second)
        return fmt::format("{} has no effect on {}, which is always drawn with {}={}.", name, file, name,
                           to_text(used->second));
    return no_effect(name, file, batch.format->needs(param, drawn));
}

}  // namespace

std::string why_view_is_unused(const Param& param, const Recipe& recipe, const ExportPlan& plan) {
    if (param.name == "audience") return {};
    std::string first;
    for (const Batch& batch : plan.batches) {
        if (!batch.format->needs) continue;
        const std::string why = why_unused_in(batch, param, recipe);
        if (why.empty()) return {};
        if (first.empty()) first = why;
    }
    return first.empty() ? no_effect("view." + param.name, "this map", param.unmet_need(recipe)) : first;
}

std::string why_unused(const Param& param, const Recipe& recipe) {
    return no_effect(param.name, "this map", param.unmet_need(recipe));
}

}  // namespace undercroft
