#include "sandbox/workspace/unsaved_work.hpp"

#include <fmt/chrono.h>

#include "base/files.hpp"
#include "base/platform/system.hpp"
#include "sandbox/workspace/folder.hpp"

namespace undercroft::sandbox {

namespace {

namespace fs = std::filesystem;

/// While a run has unsaved work, a file with this name and its process's number holds the name of the copy.
constexpr std::string_view marker_prefix = ".run-";

fs::path own_marker(const fs::path& folder) {
    return folder / fmt::format("{}{}", marker_prefix, process_number());
}

bool left_by_dead_run(const std::string& name) {
    if (!name.starts_with(marker_prefix)) return false;
    const auto process = static_cast<int>(std::strtol(name.c_str() + marker_prefix.size(), nullptr, 10));
    return process == process_number() || !process_is_running(process);
}

std::vector<fs::path> newest_first(const fs::path& folder) {
    std::vector<fs::path> all = files_in(folder, ".json");
    std::ranges::reverse(all);
    return all;
}

}  // namespace

UnsavedWork::UnsavedWork(fs::path folder, Errands& errands) : folder_(std::move(folder)), errands_(errands) {
    std::error_code error;
    for (fs::directory_iterator it(folder_, error); !error && it != fs::directory_iterator(); it.increment(error)) {
        if (!left_by_dead_run(it->path().filename())) continue;
        std::error_code ignored;
        try {
            const fs::path copy = folder_ / read_file(it->path(), megabyte);
            if (fs::is_regular_file(copy, ignored) && interrupted < copy) interrupted = copy;
        } catch (const Error&) {
            continue;
        }
        fs::remove(it->path(), ignored);
    }
}

void UnsavedWork::close() {
    write_now();
    errands_.start({}, [marker = own_marker(folder_)](const std::stop_token&) -> Errands::Finish {
        std::error_code absent;
        fs::remove(marker, absent);
        return {};
    });
}

void UnsavedWork::update(const Workspace& workspace) {
    Seen now{workspace.document()};
    if (workspace.unsaved()) now.recipe = workspace.recipe();
    if (now.document != seen_.document) write_now();
    if (now != seen_) {
        seen_ = std::move(now);
        if (!changed_) changed_.emplace();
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
    errands_.start({}, [folder = folder_, copy, recipe = seen_.recipe](const std::stop_token&) -> Errands::Finish {
        std::error_code ignored;
        if (!recipe) {
            fs::remove(copy, ignored);
            return {};
        }
        fs::create_directories(folder, ignored);
        write_file(copy, write_recipe(*recipe));
        write_file(own_marker(folder), copy.filename().string());
        trace("kept unsaved work");
        const std::vector<fs::path> all = newest_first(folder);
        for (size_t i = most_kept; i < all.size(); ++i) {
            if (all[i] != copy) fs::remove(all[i], ignored);
        }
        return {};
    });
}

std::vector<fs::path> UnsavedWork::files() const {
    return newest_first(folder_);
}

}  // namespace undercroft::sandbox
