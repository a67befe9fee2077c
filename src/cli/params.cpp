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

std::string in_a_table(std::string_view text) {
    std::string cell;
    for (const char c : text) {
        if (std::string_view("\\|<*`[").find(c) != std::string_view::npos) cell += '\\';
        cell += c;
    }
    return cell;
}

std::string default_of(const Param& param) {
    const std::string text = to_text(param.initial);
    return text.empty() ? "empty" : in_a_table(text);
}

/// With those of any techniques that differ from the first.
std::string defaults_of_shared(const Param& param) {
    std::map<std::string, std::vector<std::string>> others;
    for (const Technique& technique : techniques()) {
        const Param& own = *find_param(technique.params, param.name);
        if (own.initial != param.initial) others[default_of(own)].push_back(technique.name);
    }
    std::string text = default_of(param);
    for (const auto& [value, users] : others) text += fmt::format("; {} for {}", value, listed(users, "and"));
    return text;
}

/// One table for each group.
void write_tables(std::ostream& out, const std::vector<Param>& params, std::string_view prefix = "",
                  std::string (*defaults)(const Param&) = default_of) {
    std::vector<std::string> groups;
    for (const Param& param : params) {
        if (std::ranges::find(groups, param.group) == groups.end()) groups.push_back(param.group);
    }
    for (const std::string& group : groups) {
        out << "\n### " << group << "\n\n| name | default | takes | meaning |\n| --- | --- | --- | --- |\n";
        for (const Param& param : params) {
            if (param.group != group) continue;
            out << fmt::format("| `{}{}` | {} | {} | {} |\n", prefix, param.name, defaults(param), range_of(param),
                               in_a_table(param.help));
        }
    }
}

}  // namespace

void reference_command(const Console& console) {
    console.out
        << "# Parameters\n\n"
           "Set one with `--set NAME=VALUE`, in a [recipe](formats.md#recipe), or with its control in the window.\n"
           "`scripts/parameters` writes this page from the descriptions in the source, so change those instead.\n";
    std::vector<Param> shared;
    for (const Pass& pass : passes()) shared.insert(shared.end(), pass.params.begin(), pass.params.end());
    for (const Technique& technique : techniques()) {
        console.out << fmt::format("\n## {0}\n\n{1} See [its page]({0}.md).\n", technique.name, technique.summary);
        std::vector<Param> own = technique.params;
        std::erase_if(own, [&](const Param& param) { return find_param(shared, param.name) != nullptr; });
        write_tables(console.out, own);
    }
    console.out << "\n## Every technique\n";
    write_tables(console.out, shared, "", defaults_of_shared);
    console.out << "\n## The view\n\nThese change how a map is drawn and exported, and never the map.\n";
    write_tables(console.out, view_params(), "view.");
}

void params_command(const std::string& technique, bool as_json, const Console& console) {
    if (technique.empty()) throw UsageError("Name a technique: {}.", listed(technique_names()));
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
                    << indented(param.help, 6);
    }
}

void presets_command(const Console& console) {
    for (const Preset& preset : built_in_presets()) {
        console.out << fmt::format("{} ({})\n", preset.id, preset.recipe.technique)
                    << indented(preset.recipe.description, 4);
    }
    for (const std::filesystem::path& file : files_in(presets_in(user_folder()), ".json")) {
        try {
            const Recipe recipe = open_file(file).recipe;
            // A built-in name comes first, so only the path reaches such a file.
            const std::string name = built_in(file.stem().string()) ? file : file.stem();
            console.out << fmt::format("{} ({})\n", printable(name), recipe.technique)
                        << indented(printable(recipe.description), 4) << "    Yours, in " << printable(file.string())
                        << '\n';
        } catch (const Error& error) {
            print_warnings({error.what()}, console);
        }
    }
}

}  // namespace undercroft::cli
