#include <nlohmann/json.hpp>

#include <ostream>

#include "base/error.hpp"
#include "base/folder_listing.hpp"
#include "base/unicode.hpp"
#include "base/user_folder.hpp"
#include "base/wording.hpp"
#include "cli/commands.hpp"
#include "generate/presets.hpp"
#include "generate/techniques.hpp"
#include "render/page/draw.hpp"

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

std::string indented(std::string text, size_t indent) {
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

ExitStatus params_command(const ParamsOptions& options, const Console& console) {
    if (options.markdown) {
        print_reference(console);
        return ExitStatus::done;
    }
    if (options.technique.empty()) throw UsageError("Name a technique: {}.", listed(technique_names()));
    std::vector<Param> params = technique_named(options.technique).params;
    for (Param param : view_params()) {
        param.name = "view." + param.name;
        params.push_back(std::move(param));
    }
    if (options.json) {
        Json list = Json::array();
        for (const Param& param : params) list.push_back(json_of(param));
        console.out << pretty(list);
        return ExitStatus::done;
    }
    std::string group;
    for (const Param& param : params) {
        if (param.group != group) console.out << (group.empty() ? "" : "\n") << param.group << '\n';
        group = param.group;
        console.out << fmt::format("  {}={}  ({})\n", param.name, to_text(param.initial), range_of(param))
                    << indented(param.help, 6);
    }
    return ExitStatus::done;
}

ExitStatus presets_command(NoOptions, const Console& console) {
    for (const Preset& preset : built_in_presets()) {
        console.out << fmt::format("{} ({})\n", preset.id, preset.recipe.technique)
                    << indented(preset.recipe.description, 4);
    }
    for (const std::filesystem::path& file : files_in(presets_in(user_folder()), ".json")) {
        try {
            const Recipe recipe = open_file(file).recipe;
            // A built-in name comes first, so only the path reaches such a file.
            const std::string name = (built_in(file.stem().string()) ? file : file.stem()).string();
            console.out << fmt::format("{} ({})\n", printable(name), recipe.technique)
                        << indented(printable(recipe.description), 4) << "    Yours, in " << printable(file.string())
                        << '\n';
        } catch (const Error& error) {
            print_warnings({error.what()}, console);
        }
    }
    return ExitStatus::done;
}

}  // namespace undercroft::cli
