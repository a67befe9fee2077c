#include <fmt/core.h>
#include <map>
#include <ostream>

#include "base/wording.hpp"
#include "cli/commands.hpp"
#include "generate/techniques.hpp"
#include "render/page/draw.hpp"

namespace undercroft::cli {
namespace {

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

void print_reference(const Console& console) {
    console.out
        << "# Parameters\n\n"
           "Set one with `--set NAME=VALUE`, in a [recipe](formats.md#recipe), or with its control in the window.\n"
           "`scripts/parameters` writes this page from the descriptions in the source, so change those instead.\n";
    std::vector<Param> shared;
    for (const GenerationPass& pass : passes()) shared.insert(shared.end(), pass.params.begin(), pass.params.end());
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

}  // namespace undercroft::cli
