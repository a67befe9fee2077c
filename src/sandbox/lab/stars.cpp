#include "sandbox/lab/stars.hpp"

#include "base/files.hpp"
#include "base/folder_listing.hpp"
#include "base/random.hpp"
#include "io/import/open.hpp"
#include "sandbox/state/folder.hpp"

namespace undercroft::sandbox::trials {
namespace {

namespace fs = std::filesystem;

/// A recipe has no place for the level that was starred, so the file's name ends with it.
constexpr std::string_view level_mark = "-level-";

Specimen read_star(const fs::path& file) {
    const auto settings = std::make_shared<const Recipe>(open_file(file).recipe);
    Specimen specimen{settings, {settings->seed}};
    const std::string stem = file.stem().string();
    if (const size_t at = stem.rfind(level_mark); at != std::string::npos) {
        const long level = std::strtol(stem.c_str() + at + level_mark.size(), nullptr, 10);
        specimen.sample.level = static_cast<int>(std::clamp(level, 1L, 1'000'000L)) - 1;
    }
    return specimen;
}

bool same_dungeon(const Specimen& a, const Specimen& b) {
    return a.sample == b.sample && same_settings(*a.settings, *b.settings);
}

}  // namespace

Stars::Stars(fs::path folder, Errands& errands, Notices& notices) : folder_(std::move(folder)), errands_(errands) {
    errands.start({}, [all = kept_, &notices, from = folder_](const std::stop_token&) -> Errands::Finish {
        std::vector<Kept> read;
        std::string trouble;
        for (const fs::path& file : files_in(from, ".json")) {
            try {
                read.push_back({read_star(file), file});
            } catch (const Error& error) {
                trouble = error.what();
            }
        }
        std::ranges::stable_sort(read, {}, [](const Kept& kept) { return kept.specimen.sample; });
        return [all, &notices, read, trouble] {
            all->insert(all->begin(), read.begin(), read.end());
            if (!trouble.empty()) notices.post(Severity::warning, "A starred dungeon is left out. " + trouble);
        };
    });
}

void Stars::toggle(const Specimen& specimen) {
    auto kept = std::ranges::find_if(*kept_, [&](const Kept& one) { return same_dungeon(one.specimen, specimen); });
    if (kept == kept_->end()) {
        const auto& level = specimen.sample.level;
        const std::string name = fmt::format("{}-seed-{}-{:08x}{}.json", specimen.settings->technique,
                                             specimen.sample.seed, hash_of(write_recipe(specimen.recipe())) >> 32,
                                             level ? fmt::format("{}{}", level_mark, *level + 1) : "");
        kept = kept_->insert(kept_->end(), {specimen, folder_ / name, false});
    }
    kept->starred = !kept->starred;
    errands_.start({}, [one = *kept](const std::stop_token&) -> Errands::Finish {
        std::error_code error;
        if (one.starred) {
            fs::create_directories(one.file.parent_path(), error);
            write_file(one.file, write_recipe(one.specimen.recipe()));
        } else if (!fs::remove(one.file, error) && error) {
            throw Error("Cannot remove {}: {}. Its star will come back.", one.file.string(), error.message());
        }
        return {};
    });
}

plots::Star Stars::star_of(const Specimen& specimen) const {
    plots::Star star = plots::Star::none;
    for (const Kept& kept : *kept_) {
        if (!kept.starred || kept.specimen.sample != specimen.sample) continue;
        if (same_dungeon(kept.specimen, specimen)) return plots::Star::these_settings;
        if (kept.specimen.settings->technique == specimen.settings->technique) star = plots::Star::other_settings;
    }
    return star;
}

std::vector<Specimen> Stars::listed() const {
    std::vector<Specimen> all;
    all.reserve(kept_->size());
    for (const Kept& kept : *kept_) all.push_back(kept.specimen);
    return all;
}

int Stars::count() const {
    return static_cast<int>(std::ranges::count(*kept_, true, &Kept::starred));
}

}  // namespace undercroft::sandbox::trials
