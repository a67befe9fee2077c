#include "sandbox/state/file_names.hpp"

#include <cstdlib>
#include "base/files.hpp"
#include "base/name_parts.hpp"
#include "base/platform/system.hpp"
#include "base/unicode.hpp"
#include "base/wording.hpp"

namespace undercroft::sandbox {

namespace fs = std::filesystem;

fs::path typed_path(const fs::path& folder, const std::string& typed) {
    // As Explorer's "Copy as path" gives it.
    if (typed.size() > 2 && typed.front() == '"' && typed.back() == '"')
        return typed_path(folder, typed.substr(1, typed.size() - 2));
    // As in %APPDATA%\undercroft.
    if (const size_t end = typed.find('%', 1); typed.starts_with('%') && end != std::string::npos) {
        if (const char* value = std::getenv(typed.substr(1, end - 1).c_str()); value && fs::path(value).has_root_path())
            return typed_path(folder, value + typed.substr(end + 1));
    }
    const auto home = home_folder();
    const bool from_home = home && (typed == "~" || typed.starts_with("~/"));
    const fs::path path = whole_path(from_home ? home->string() + typed.substr(1) : typed, folder);
    return path.has_filename() ? path : path.parent_path();
}

bool asks_for_a_format(const fs::path& name) {
    const std::string ending = ending_of(name);
    if (ending == foundry_ending) return true;
    return ending.size() > 1 && ending.size() <= 7 && std::isalpha(static_cast<unsigned char>(ending[1])) &&
           ending.find(' ') == std::string::npos;
}

std::string file_stem_for(std::string_view title) {
    constexpr size_t longest = 60;
    std::string stem;
    for (size_t at = 0; at < title.size() && stem.size() < longest;) {
        const DecodedCharacter next = decode(title, at);
        at += next.length;
        const CharacterKind kind = kind_of(next.code);
        if ((next.code >= '0' && next.code <= '9') || (kind != CharacterKind::space && kind != CharacterKind::other)) {
            stem += encode(to_lower(next.code));
        } else if (!stem.empty() && !stem.ends_with('-') && next.code != '\'') {
            stem += '-';
        }
    }
    if (stem.ends_with('-')) stem.pop_back();
    return stem.empty() ? "dungeon" : stem;
}

}  // namespace undercroft::sandbox
