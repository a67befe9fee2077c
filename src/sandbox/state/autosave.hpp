#pragma once

#include "sandbox/state/io_queue.hpp"
#include "sandbox/state/workspace.hpp"

namespace undercroft::sandbox {

/// Keeps a copy of every changed document on disk, so that neither quitting nor a power cut loses it. Until the user
/// has said what is to become of a copy, a lock file lies beside it.
class Autosave {
public:
    /// Of the copies that the user has been asked about.
    static constexpr size_t most_kept = 30;

    /// Looks for the work of runs that did not end properly.
    Autosave(std::filesystem::path folder, IoQueue& io);

    /// Writes a change within a second, or at once if its document is left.
    void update(const Workspace& workspace);
    void write_now();
    bool waiting() const { return changed_.has_value(); }
    /// After the last write, says that the user has chosen to quit, so that the next run need not offer this one's work
    /// back.
    void release();

    /// The copies made by runs that crashed or were killed, oldest first, until one of the next two is called.
    std::vector<UnsavedCopy> interrupted() const;
    /// The next run offers them again.
    void postpone_interrupted() { interrupted_.clear(); }
    /// They stay among copies(), but are not offered again.
    void release_interrupted();

    /// The copies, newest first.
    std::vector<UnsavedCopy> copies() const;

private:
    struct DocumentSnapshot {
        DocumentId document = 0;
        /// Empty if there is nothing unsaved.
        std::optional<Recipe> recipe;

        bool operator==(const DocumentSnapshot&) const = default;
    };
    /// By copy.
    using LocksByCopy = std::map<std::filesystem::path, FileLock>;

    std::filesystem::path folder_;
    IoQueue& io_;
    DocumentSnapshot seen_;
    /// Set if the copy needs the map as well as the recipe.
    std::function<Dungeon(const std::stop_token&)> map_;
    /// The copy that the document was restored from, whose place its own takes.
    std::filesystem::path superseded_;
    std::optional<Stopwatch> changed_;
    std::map<DocumentId, std::filesystem::path> files_;
    LocksByCopy interrupted_;
    /// Only I/O tasks touch these.
    std::shared_ptr<LocksByCopy> own_ = std::make_shared<LocksByCopy>();
};

}  // namespace undercroft::sandbox
