#include "sandbox/state/file_reloader.hpp"

#include "sandbox/state/file_watcher.hpp"

namespace undercroft::sandbox {

namespace {

template <class Map>
std::optional<typename Map::mapped_type> entry_of(const Map& map, const std::string& name) {
    const auto found = map.find(name);
    return found == map.end() ? std::nullopt : std::optional(found->second);
}

/// False if both sides changed it, and differently.
template <class Part>
bool take_change(const Part& base, Part& ours, const Part& file) {
    if (file == base || file == ours) return true;
    return std::exchange(ours, file) == base;
}

template <class Map>
bool take_changes(const Map& base, Map& ours, const Map& file) {
    bool clean = true;
    for (const Map* side : {&base, &file}) {
        for (const auto& entry : *side) {
            auto own = entry_of(ours, entry.first);
            clean &= take_change(entry_of(base, entry.first), own, entry_of(file, entry.first));
            ours.erase(entry.first);
            if (own) ours.emplace(entry.first, *own);
        }
    }
    return clean;
}

}  // namespace

void reload(Workspace& workspace, const OpenedFile& fresh, Notices& notices) {
    DocumentOrigin origin = workspace.origin();
    const Recipe& base = origin.content.recipe;
    const std::string name = origin.file.filename().string();
    // Our own saves come this way too.
    if (same_map(fresh.recipe, base) && fresh.recipe.view == base.view) {
        notices.warn(fresh.warnings);
        origin.content.encoding = fresh.encoding;
        return workspace.mark_saved(workspace.world_document(), origin);
    }
    if (fresh.kind == FileKind::text && fresh.recipe.text_or_nothing().empty())
        return notices.post(Severity::warning, name + " is now empty, so the map stays as it was.");
    const std::optional<Recipe> recipe = merged(base, workspace.world_recipe(), fresh.recipe);
    if (!recipe) {
        return notices.post(
            Severity::warning,
            name +
                " has changed on disk, but so has your unsaved work, which is kept. Open the file to see its version.");
    }
    workspace.edit_world(*recipe);
    workspace.mark_saved(workspace.world_document(), {origin.file, fresh});
    notices.post(Severity::success, "Reloaded " + name + ". Undo goes back.");
    notices.warn(fresh.warnings);
}

/// Reads the open file whenever it changes, and wakes the window only when it has something new.
class FileReloader::FilePoller {
public:
    FilePoller(const DocumentOrigin& origin, const WakeCallback& wake)
        : file_(origin.file),
          encoding_(origin.content.encoding),
          watcher_({{file_, stamp_of(file_)}}, [this, wake](const FileStamps& now) { read(now.at(file_), wake); }) {}

    bool watches(const DocumentOrigin& origin) const {
        return file_ == origin.file && encoding_ == origin.content.encoding;
    }

    /// What the file now holds, once. Nothing if it has been written again since, as that will be read in its turn.
    std::optional<JobOutcome<OpenedFile>> take() {
        const std::scoped_lock lock(mutex_);
        auto change = std::exchange(change_, std::nullopt);
        return change && stamp_of(file_) == change_stamp_ ? change : std::nullopt;
    }

private:
    void read(const std::optional<FileStamp>& stamp, const WakeCallback& wake) {
        if (!stamp) return;
        JobOutcome<OpenedFile> change;
        try {
            change.result = open_file(file_, encoding_);
        } catch (const std::exception& error) {
            change.failure = message_of(error);
        }
        const std::scoped_lock lock(mutex_);
        change_ = std::move(change);
        change_stamp_ = stamp;
        wake();
    }

    std::filesystem::path file_;
    Encoding encoding_;
    std::mutex mutex_;
    std::optional<JobOutcome<OpenedFile>> change_;
    std::optional<FileStamp> change_stamp_;
    FileWatcher watcher_;
};

FileReloader::FileReloader(WakeCallback wake) : wake_(std::move(wake)) {}
FileReloader::~FileReloader() = default;

void FileReloader::update(Workspace& workspace, const IoQueue& io, Notices& notices) {
    const DocumentOrigin& origin = workspace.origin();
    if (!is_typed(origin.content.kind) || origin.file.empty() || origin.file == "-") return poller_.reset();
    if (!poller_ || !poller_->watches(origin)) poller_ = std::make_unique<FilePoller>(origin, wake_);
    // A save under way has changed the file, but not yet the origin that the file is compared with.
    const auto change = io.busy() ? std::nullopt : poller_->take();
    if (!change) return;
    if (!change->result) return notices.post(Severity::failure, change->failure + " The map stays as it was.");
    reload(workspace, *change->result, notices);
}

std::optional<Recipe> merged(const Recipe& base, const Recipe& ours, const Recipe& file) {
    if (ours == base) return file;
    if (file.technique != base.technique || ours.technique != base.technique) return std::nullopt;
    Recipe both = ours;
    both.name = file.name;
    both.description = file.description;
    both.revision = file.revision;
    // Where both have set one value, the file's is the later wish, and Undo has ours.
    take_change(base.seed, both.seed, file.seed);
    take_changes(base.params, both.params, file.params);
    take_changes(base.view, both.view, file.view);
    const bool clean = take_change(base.text, both.text, file.text) &&
                       take_change(base.edits, both.edits, file.edits) &&
                       take_changes(base.tables, both.tables, file.tables);
    return clean ? std::optional(both) : std::nullopt;
}

}  // namespace undercroft::sandbox
