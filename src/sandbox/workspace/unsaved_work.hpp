#pragma once

#include "sandbox/workspace/errands.hpp"
#include "sandbox/workspace/workspace.hpp"

namespace undercroft::sandbox {

/// Keeps a copy of every changed recipe on disk, so that neither quitting nor a power cut loses it.
class UnsavedWork {
public:
    static constexpr size_t most_kept = 30;

    /// Looks for the work of a run that did not end properly.
    UnsavedWork(std::filesystem::path folder, Errands& errands);

    /// Writes a change within a second, or at once if its document is left.
    void update(const Workspace& workspace);
    void write_now();
    bool waiting() const { return changed_.has_value(); }

    /// Says that this run is ending properly, so that the next need not offer its work back.
    void close();
    /// The newest copy made by a run that crashed or was killed, until it is taken.
    std::optional<std::filesystem::path> interrupted;

    /// The copies, newest first.
    std::vector<std::filesystem::path> files() const;

private:
    struct Seen {
        DocumentId document = 0;
        /// Empty if there is nothing unsaved.
        std::optional<Recipe> recipe;

        bool operator==(const Seen&) const = default;
    };

    std::filesystem::path folder_;
    Errands& errands_;
    Seen seen_;
    std::optional<Stopwatch> changed_;
    std::map<DocumentId, std::filesystem::path> copies_;
};

}  // namespace undercroft::sandbox
