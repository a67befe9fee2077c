#include <nlohmann/json.hpp>

#include <ostream>

#include "base/error.hpp"
#include "cli/commands.hpp"
#include "drawing/draw.hpp"
#include "generate/presets.hpp"
#include "generate/techniques.hpp"

namespace undercroft::cli {
namespace {

Json json_of(const Param& param) {
    const auto bound = [&](double number) {
        return param.type == ParamType::whole  ? Json(static_cast<int>(number))
               : param.type == ParamType::real ? Json(number)
                                               : Json();
    };
    return {{"name", param.name},
            {"type", name_of(param.type)},
            {"default", to_json(param.initial)},
            {"min", bound(param.min)},
            {"max", bound(param.max)},
            {"choices", param.type == ParamType::choice ? Json(param.choices) : Json()},
            {"unit", param.unit},
            {"group", param.group},
            {"help", param.help}};
}

std::string wrapped(std::string text, size_t indent) {
    const size_t width = 100 - indent;
    std::string lines;
    while (!text.empty()) {
        const size_t end = text.size() <= width ? text.size() : std::min(text.rfind(' ', width), text.size());
        lines += std::string(indent, ' ') + text.substr(0, end) + '\n';
        text.erase(0, end + 1);
    }
    return lines;
}

}  // namespace

void params_command(const std::string& technique, bool as_json, const Console& console) {
    std::vector<Param> params = technique_named(technique).params;
    for (Param param : view_params()) {
        param.name = "view." + param.name;
        params.push_back(std::move(param));
    }
    if (as_json) {
        Json list = Json::array();
        for (const Param& param : params) list.push_back(json_of(param));
        console.out << pretty(list);
        return;
    }
    std::string group;
    for (const Param& param : params) {
        if (param.group != group) console.out << (group.empty() ? "" : "\n") << param.group << '\n';
        group = param.group;
        console.out << fmt::format("  {}={}  ({})\n", param.name, to_text(param.initial), range_of(param))
                    << wrapped(param.help, 6);
    }
}

void presets_command(const Console& console) {
    for (const Preset& preset : built_in_presets()) {
        console.out << fmt::format("{} ({})\n", preset.id, preset.recipe.technique)
                    << wrapped(preset.recipe.description, 4);
    }
}

}  // namespace undercroft::cli
