#include "sandbox/workspace/unsaved_work.hpp"

#include <fmt/chrono.h>

#include "base/files.hpp"
#include "sandbox/workspace/folder.hpp"

namespace undercroft::sandbox {

namespace fs = std::filesystem;

void UnsavedWork::update(const Workspace& workspace) {
    Seen now{workspace.document()};
    if (workspace.unsaved()) now.recipe = workspace.recipe();
    if (now.document != seen_.document) write_now();
    if (now != seen_) {
        seen_ = std::move(now);
        changed_.emplace();
    }
    if (changed_ && changed_->milliseconds() > 1000) write_now();
}

void UnsavedWork::write_now() {
    if (!std::exchange(changed_, std::nullopt)) return;
    fs::path& copy = copies_[seen_.document];
    std::error_code absent;
    if (copy.empty() && !seen_.recipe) return;
    if (copy.empty()) {
        const std::string stem =
            fmt::format("{:%Y-%m-%d %H.%M.%S} {}", fmt::localtime(std::time(nullptr)), seen_.recipe->technique);
        fs::path free = folder_ / (stem + ".json");
        const auto taken = [&](const auto& other) { return other.second == free; };
        for (int number = 2; fs::exists(free, absent) || std::ranges::any_of(copies_, taken); ++number)
            free = folder_ / fmt::format("{} {}.json", stem, number);
        copy = free;
    }
    errands_.start({}, [this, copy, recipe = seen_.recipe](const std::stop_token&) -> Errands::Finish {
        std::error_code ignored;
        if (!recipe) {
            fs::remove(copy, ignored);
            return {};
        }
        fs::create_directories(folder_, ignored);
        write_file(copy, write_recipe(*recipe));
        const std::vector<fs::path> all = files();
        for (size_t i = most_kept; i < all.size(); ++i) {
            if (all[i] != copy) fs::remove(all[i], ignored);
        }
        return {};
    });
}

std::vector<fs::path> UnsavedWork::files() const {
    std::vector<fs::path> all = files_in(folder_, ".json");
    std::ranges::reverse(all);
    return all;
}

}  // namespace undercroft::sandbox
