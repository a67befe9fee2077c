#include "sandbox/tools/lab_tool/starred_dungeons.hpp"

#include "base/files.hpp"
#include "base/folder_listing.hpp"
#include "base/random.hpp"
#include "io/import/open.hpp"
#include "sandbox/state/file_names.hpp"

namespace undercroft::sandbox::lab_tool {
namespace {

namespace fs = std::filesystem;

/// A recipe has no place for the level that was starred, so the file's name ends with it.
constexpr std::string_view level_mark = "-level-";

SweepItem read_star(const fs::path& file) {
    const auto settings = std::make_shared<const Recipe>(open_file(file).recipe);
    SweepItem item{settings, {settings->seed}};
    const std::string stem = file.stem().string();
    if (const size_t at = stem.rfind(level_mark); at != std::string::npos) {
        const long level = std::strtol(stem.c_str() + at + level_mark.size(), nullptr, 10);
        item.sample.level = static_cast<int>(std::clamp(level, 1L, 1'000'000L)) - 1;
    }
    return item;
}

bool same_dungeon(const SweepItem& a, const SweepItem& b) {
    return a.sample == b.sample && same_settings(*a.settings, *b.settings);
}

}  // namespace

StarredDungeons::StarredDungeons(fs::path folder, IoQueue& io, Notices& notices) : folder_(std::move(folder)), io_(io) {
    io.start({}, [all = entries_, &notices, from = folder_](const std::stop_token&) -> IoQueue::Completion {
        std::vector<StarEntry> read;
        std::string problem;
        for (const fs::path& file : files_in(from, ".json")) {
            try {
                read.push_back({read_star(file), file});
            } catch (const Error& error) {
                problem = error.what();
            }
        }
        std::ranges::stable_sort(read, {}, [](const StarEntry& kept) { return kept.item.sample; });
        return [all, &notices, read, problem] {
            all->insert(all->begin(), read.begin(), read.end());
            if (!problem.empty()) notices.post(Severity::warning, "A starred dungeon is left out. " + problem);
        };
    });
}

void StarredDungeons::toggle(const SweepItem& item) {
    auto kept = std::ranges::find_if(*entries_, [&](const StarEntry& one) { return same_dungeon(one.item, item); });
    if (kept == entries_->end()) {
        const auto& level = item.sample.level;
        const std::string name = fmt::format("{}-seed-{}-{:08x}{}.json", item.settings->technique, item.sample.seed,
                                             hash_of(write_recipe(item.recipe())) >> 32,
                                             level ? fmt::format("{}{}", level_mark, *level + 1) : "");
        kept = entries_->insert(entries_->end(), {item, folder_ / name, false});
    }
    kept->starred = !kept->starred;
    io_.start({}, [one = *kept](const std::stop_token&) -> IoQueue::Completion {
        std::error_code error;
        if (one.starred) {
            fs::create_directories(one.file.parent_path(), error);
            write_file(one.file, write_recipe(one.item.recipe()));
        } else if (!fs::remove(one.file, error) && error) {
            throw FileError("Cannot remove {}: {}. Its star will come back.", one.file.string(), error.message());
        }
        return {};
    });
}

plots::StarState StarredDungeons::star_of(const SweepItem& item) const {
    plots::StarState star = plots::StarState::none;
    for (const StarEntry& kept : *entries_) {
        if (!kept.starred || kept.item.sample != item.sample) continue;
        if (same_dungeon(kept.item, item)) return plots::StarState::these_settings;
        if (kept.item.settings->technique == item.settings->technique) star = plots::StarState::other_settings;
    }
    return star;
}

std::vector<SweepItem> StarredDungeons::listed() const {
    std::vector<SweepItem> all;
    all.reserve(entries_->size());
    for (const StarEntry& kept : *entries_) all.push_back(kept.item);
    return all;
}

int StarredDungeons::count() const {
    return static_cast<int>(std::ranges::count(*entries_, true, &StarEntry::starred));
}

}  // namespace undercroft::sandbox::lab_tool
