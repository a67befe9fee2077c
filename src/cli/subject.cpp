#include <charconv>
#include <ostream>

#include "base/error.hpp"
#include "base/user_folder.hpp"
#include "base/wording.hpp"
#include "cli/commands.hpp"
#include "drawing/draw.hpp"
#include "formats/text_file.hpp"
#include "generate/presets.hpp"
#include "generate/techniques.hpp"

namespace undercroft::cli {
namespace {

/// A built-in name comes before a file's, which ./NAME reaches. The presets saved in the window come last.
Opened open_what(const std::string& what) {
    if (const auto recipe = built_in(what)) return {.recipe = completed(*recipe)};
    std::error_code absent;
    if (std::filesystem::exists(what, absent) || what.find_first_of("./") != std::string::npos) return open_file(what);
    if (const auto own = presets_in(user_folder()) / (what + ".json"); std::filesystem::exists(own, absent))
        return open_file(own);
    throw UsageError("'{}' is not a technique, a preset or a file. {}", shortened(what),
                     suggestion(what, built_in_names()));
}

void apply_setting(Recipe& recipe, const std::string& setting) {
    const size_t equals = setting.find('=');
    if (equals == std::string::npos)
        throw UsageError("--set {0} has no value. Write --set {0}=VALUE.", shortened(setting));
    const std::string name = setting.substr(0, equals);
    std::vector<std::string> known;
    for (const bool view : {false, true}) {
        for (Param param : view ? view_params() : technique_named(recipe.technique).params) {
            const std::string key = param.name;
            if (view) param.name = "view." + key;
            if (param.name == name) {
                (view ? recipe.view : recipe.params)[key] = accept(param, setting.substr(equals + 1));
                return;
            }
            known.push_back(param.name);
        }
    }
    auto nearest = nearest_name(name, known);
    if (!nearest) nearest = nearest_name("view." + name, known);
    throw UsageError("{} has no parameter '{}'. {}'undercroft params {}' lists them all.", recipe.technique,
                     shortened(name), nearest ? fmt::format("Did you mean '{}'? ", *nearest) : "", recipe.technique);
}

}  // namespace

void print_warnings(const std::vector<std::string>& warnings, const Console& console) {
    for (const std::string& warning : warnings) console.errors << "Warning: " << warning << '\n';
}

int64_t whole_number(std::string_view option, std::string_view text, int64_t min, int64_t max) {
    int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || number < min || number > max) {
        throw UsageError("{} takes a whole number from {} to {}, not '{}'.", option, min, max, shortened(text));
    }
    return number;
}

Opened resolve(const Subject& subject) {
    Opened opened = open_what(subject.what);
    Recipe& recipe = opened.recipe;
    if (subject.seed) recipe.seed = static_cast<uint32_t>(whole_number("--seed", *subject.seed, 0, UINT32_MAX));
    for (const std::string& setting : subject.settings) apply_setting(recipe, setting);
    if (subject.text_file) {
        if (!recipe.text)
            throw UsageError("{} reads no text. Leave out --text, or generate shorthand.", recipe.technique);
        recipe.text = read_text(*subject.text_file, opened.warnings);
    }
    if (opened.dungeon && !same_map(recipe, opened.dungeon->recipe)) opened.dungeon.reset();
    return opened;
}

}  // namespace undercroft::cli
