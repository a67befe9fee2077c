#include "sandbox/state/autosave.hpp"

#include <fmt/chrono.h>
#include <sstream>

#include "base/files.hpp"
#include "base/folder_listing.hpp"
#include "base/platform/system.hpp"
#include "generate/edits/apply.hpp"
#include "model/dungeon_json.hpp"
#include "sandbox/state/file_names.hpp"

namespace undercroft::sandbox {
namespace {

namespace fs = std::filesystem;

/// A larger map takes too long to write every second, so its copy is the recipe.
constexpr int most_rooms_to_copy = 20'000;

fs::path lock_of(fs::path copy) {
    return copy.replace_extension(".lock");
}

std::vector<fs::path> newest_first(const fs::path& folder) {
    std::vector<fs::path> all = files_in(folder, ".json");
    std::ranges::reverse(all);
    return all;
}

/// A copy's file is named by its time, its name, and numbers that keep two windows apart.
fs::path file_name_for(const Workspace& workspace) {
    const DocumentOrigin& origin = workspace.origin();
    const bool is_built = workspace.built_world() && workspace.built_world()->document == workspace.world_document();
    std::string title = to_text(workspace.world_recipe().view.at("title_text"));
    if (title.empty()) title = is_built ? workspace.built_world()->dungeon->name : workspace.world_recipe().technique;
    const std::string name = origin.recovered       ? origin.recovered->name
                             : !origin.file.empty() ? origin.file.stem().string()
                                                    : title;
    return fmt::format("{:%Y-%m-%d %H.%M.%S} {} {}-{}.json", fmt::localtime(std::time(nullptr)), file_stem_for(name),
                       process_number(), workspace.world_document() + 1);
}

UnsavedCopy copy_in(const fs::path& file) {
    std::string day;
    std::string time;
    std::string name;
    std::istringstream(file.stem().string()) >> day >> time >> name;
    std::ranges::replace(time, '.', ':');
    return {file, name.empty() ? file.stem().string() : name, day + " " + time};
}

void remove_old_copies(const fs::path& folder) {
    size_t kept = 0;
    std::error_code ignored;
    for (const fs::path& copy : newest_first(folder)) {
        if (!fs::exists(lock_of(copy), ignored) && ++kept > Autosave::most_kept) fs::remove(copy, ignored);
    }
}

/// Whether the map on show comes from a saved one, which its recipe might not give again.
bool rests_on_saved_map(const Workspace& workspace) {
    const auto& saved = workspace.origin().content.dungeon;
    return saved && workspace.built_world() && workspace.built_world()->room_count <= most_rooms_to_copy &&
           can_become(*saved, workspace.world_recipe());
}

}  // namespace

Autosave::Autosave(fs::path folder, IoQueue& io) : folder_(std::move(folder)), io_(io) {
    for (fs::path file : files_in(folder_, ".lock")) {
        std::optional<FileLock> lock = FileLock::take_over(file);
        if (!lock) continue;
        if (stamp_of(file.replace_extension(".json"))) {
            interrupted_.emplace(file, std::move(*lock));
        } else {
            lock->remove();
        }
    }
}

void Autosave::update(const Workspace& workspace) {
    DocumentSnapshot now{workspace.world_document()};
    if (workspace.unsaved()) now.recipe = workspace.world_recipe();
    if (now.document != seen_.document) write_now();
    if (now != seen_) {
        if (now.recipe && !files_.contains(now.document)) files_[now.document] = folder_ / file_name_for(workspace);
        superseded_ = workspace.origin().recovered ? workspace.origin().recovered->file : fs::path();
        map_ = rests_on_saved_map(workspace) ? workspace.world_source() : nullptr;
        seen_ = std::move(now);
        if (!changed_) changed_.emplace();
    }
    if (changed_ && changed_->milliseconds() > 1000) write_now();
}

void Autosave::write_now() {
    if (!std::exchange(changed_, std::nullopt) || !files_.contains(seen_.document)) return;
    io_.start({},
              [copy = files_[seen_.document], recipe = seen_.recipe, map = map_, superseded = superseded_,
               own = own_](const std::stop_token& stop) -> IoQueue::Completion {
                  std::error_code ignored;
                  if (!recipe) {
                      fs::remove(copy, ignored);
                      if (const auto lock = own->extract(copy)) lock.mapped().remove();
                      return {};
                  }
                  fs::create_directories(copy.parent_path(), ignored);
                  if (!own->contains(copy)) {
                      if (auto lock = FileLock::create(lock_of(copy))) own->emplace(copy, std::move(*lock));
                  }
                  write_file(copy, map ? write_dungeon(map(stop)) : write_recipe(*recipe));
                  if (!superseded.empty() && !fs::exists(lock_of(superseded), ignored)) fs::remove(superseded, ignored);
                  trace("kept unsaved work");

                  return {};
              });
}

void Autosave::release() {
    io_.start({}, [own = own_, folder = folder_](const std::stop_token&) -> IoQueue::Completion {
        remove_old_copies(folder);
        for (const auto& [copy, lock] : *own) lock.remove();
        return {};
    });
}

std::vector<UnsavedCopy> Autosave::interrupted() const {
    std::vector<UnsavedCopy> all;
    for (const auto& entry : interrupted_) all.push_back(copy_in(entry.first));
    return all;
}

void Autosave::release_interrupted() {
    for (const auto& [copy, lock] : std::exchange(interrupted_, {})) lock.remove();
}

std::vector<UnsavedCopy> Autosave::copies() const {
    std::vector<UnsavedCopy> all;
    for (const fs::path& file : newest_first(folder_)) all.push_back(copy_in(file));
    return all;
}

}  // namespace undercroft::sandbox
