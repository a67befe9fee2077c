#include <ostream>

#include "analysis/check_quest.hpp"
#include "base/error.hpp"
#include "base/wording.hpp"
#include "cli/commands.hpp"
#include "generate/generate.hpp"
#include "model/describe.hpp"

namespace undercroft::cli {
namespace {

constexpr size_t most_faults_shown = 20;

bool check_file(const std::string& file, const Encoding& encoding, const Console& console) {
    OpenedFile opened = open_file(file, encoding);
    // Another tool's map is finished, though it opens as a recipe.
    if (opened.kind == FileKind::imported_map)
        opened.dungeon = std::make_shared<const Dungeon>(generate(opened.recipe));
    print_warnings(opened.warnings, console);
    if (!opened.dungeon) {
        throw Error("{0} holds no finished dungeon to check. Make one with: undercroft generate {0} -o dungeon.json",
                    file);
    }
    const Faults faults = check(*opened.dungeon);
    if (faults.empty()) {
        console.out << fmt::format(
            "{}: ok, {}{}\n", file, describe_world(*opened.dungeon),
            opened.dungeon->excerpt ? ". It holds only some levels, so only its geometry was checked." : "");
    }
    for (size_t i = 0; i < std::min(faults.size(), most_faults_shown); ++i) {
        const Fault& fault = faults[i];
        const std::string verdict =
            fault.rule == unproved_rule ? fault.rule : fmt::format("breaks the rule '{}'", fault.rule);
        console.errors << fmt::format("{}: {}: {}\n", file, verdict, fault.message);
        if (fault.play) console.errors << "  " << describe_play(*opened.dungeon, *fault.play) << '\n';
    }
    if (faults.size() > most_faults_shown)
        console.errors << fmt::format("{}: and {}\n", file,
                                      counted(std::ssize(faults) - most_faults_shown, "more fault"));
    return faults.empty();
}

}  // namespace

ExitStatus check_command(const CheckOptions& options, const std::optional<std::string>& encoding,
                         const Console& console) {
    const Encoding named = encoding ? encoding_named(*encoding) : Encoding();
    ExitStatus status = ExitStatus::done;
    for (const std::string& file : options.files) {
        try {
            if (!check_file(file, named, console)) status = ExitStatus::failed;
        } catch (const Error& error) {
            console.errors << error.what() << '\n';
            status = ExitStatus::failed;
        }
    }
    return status;
}

}  // namespace undercroft::cli
