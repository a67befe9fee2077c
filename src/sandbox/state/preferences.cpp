#include "sandbox/state/preferences.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/platform/system.hpp"
#include "base/unicode.hpp"
#include "params/json.hpp"

namespace undercroft::sandbox {
namespace {

namespace fs = std::filesystem;

constexpr size_t most_recent_files = 10;
constexpr const char* file_name = "settings.json";

constexpr std::array<std::pair<const char*, int Preferences::*>, 6> numbers{{
    {"left_width", &Preferences::left_width},
    {"right_width", &Preferences::right_width},
    {"text_height", &Preferences::text_height},
    {"graph_percent", &Preferences::graph_percent},
    {"dock_percent", &Preferences::dock_percent},
    {"scale_percent", &Preferences::scale_percent},
}};

}  // namespace

void Preferences::remember(const fs::path& file) {
    const fs::path whole = whole_path(file);
    // JSON can hold only UTF-8.
    if (!whole.has_root_path() || first_bad_byte(whole.string())) return;
    std::erase(recent_files, whole);
    recent_files.insert(recent_files.begin(), whole);
    if (recent_files.size() > most_recent_files) recent_files.resize(most_recent_files);
}

Preferences load_preferences(const fs::path& folder) {
    try {
        const SharedJson json = parse_json(read_file(folder / file_name, megabyte));
        const Field file(*json);
        Preferences preferences;
        for (const auto& [name, member] : numbers) {
            if (const auto field = file.find(name)) preferences.*member = field->integer(0, 10'000);
        }
        preferences.keep_fitted = file.flag_or("keep_fitted", false);
        for (const Field& item : file.items_of("recent_files")) preferences.recent_files.emplace_back(item.text());
        return preferences;
    } catch (const Error&) {
        return {};
    }
}

void save_preferences(const Preferences& preferences, const fs::path& folder) {
    Json json;
    for (const auto& [name, member] : numbers) json[name] = preferences.*member;
    json["keep_fitted"] = preferences.keep_fitted;
    json["recent_files"] = preferences.recent_files;
    std::error_code reported_by_the_write;
    fs::create_directories(folder, reported_by_the_write);
    write_file(folder / file_name, pretty(json));
}

}  // namespace undercroft::sandbox
