#include "base/folder_listing.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "base/platform/system.hpp"
#include "base/wording.hpp"

namespace undercroft {

namespace fs = std::filesystem;

std::vector<FolderEntry> list_folder(const fs::path& folder, const std::vector<std::string>& endings) {
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (fs::directory_iterator it(folder, error); !error && it != fs::directory_iterator(); it.increment(error)) {
        std::error_code broken_link;
        const bool is_folder = it->is_directory(broken_link);
        const bool wanted = is_folder || endings.empty() || std::ranges::count(endings, ending_of(it->path())) > 0;
        if (wanted && !is_hidden_file(it->path())) entries.push_back({it->path(), is_folder});
    }

    std::ranges::sort(entries, {}, [](const FolderEntry& entry) {
        return std::pair(!entry.is_folder, ascii_lower(entry.path.string()));
    });
    return entries;
}

std::vector<fs::path> files_in(const fs::path& folder, const std::string& ending) {
    std::vector<fs::path> files;
    for (const FolderEntry& entry : list_folder(folder, {ending})) {
        if (!entry.is_folder) files.push_back(entry.path);
    }
    return files;
}

}  // namespace undercroft
