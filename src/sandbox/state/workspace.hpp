#pragma once

#include <filesystem>

#include "analysis/check.hpp"
#include "io/import/open.hpp"
#include "sandbox/state/history.hpp"
#include "sandbox/state/latest_job.hpp"
#include "sandbox/state/template_carrier.hpp"

namespace undercroft::sandbox {

class BuildProgress;
class BuildCache;

/// Numbers each thing opened: a file, a preset or a technique's defaults. Edits keep the number.
using DocumentId = size_t;

/// One of our own files of unsaved work.
struct UnsavedCopy {
    std::filesystem::path file;
    /// That of the file or the map that it came from, with no ending.
    std::string name;
    std::string time;
};

/// Where a document came from, or was last saved.
struct DocumentOrigin {
    /// Empty for a built-in preset.
    std::filesystem::path file;
    OpenedFile content;
    /// Set if it came from such a copy, and so has still to be saved.
    std::optional<UnsavedCopy> recovered;
};

/// A dungeon and the check's verdict on it.
struct BuiltDungeon {
    std::shared_ptr<const Dungeon> dungeon;
    Faults faults;
    double milliseconds = 0;
    DocumentId document = 0;
    /// Counting a book's rooms takes too long for every frame.
    int room_count = 0;
    /// A partial result of a long run: it is not checked, and some of its levels may still be empty.
    bool unfinished = false;
    /// The same map without its hand edits, if it is known, so that taking one back needs no generator.
    std::shared_ptr<const Dungeon> unedited;

    std::string extent() const;
};

/// One level of a dungeon, as the key of something worked out from it.
using BuiltLevel = std::pair<std::shared_ptr<const BuiltDungeon>, int>;

/// The open recipe with its history, and the newest dungeon made from it.
class Workspace {
public:
    Workspace(DocumentOrigin first, WakeCallback wake);

    const Recipe& recipe() const { return history_.now().recipe; }
    DocumentId document() const { return history_.now().document; }
    const DocumentOrigin& origin() const { return origins_[document()]; }
    bool unsaved() const { return is_unsaved(document()); }
    /// Every document that has unsaved changes or was left with some, starting with the present one.
    std::vector<DocumentId> unsaved_documents() const;
    std::string document_name(DocumentId document) const;

    /// The recipe must be complete.
    void edit(Recipe recipe, UndoGroup gesture = UndoGroup::none);
    void set_view(const std::string& name, Value value, UndoGroup gesture = UndoGroup::none);
    void set_param(const std::string& name, Value value, UndoGroup gesture = UndoGroup::none);
    void set_text(SharedText text, UndoGroup gesture = UndoGroup::none);
    void set_seed(uint32_t seed);
    /// Wraps round at either end.
    void step_seed(int by) { set_seed(recipe().seed + static_cast<uint32_t>(by)); }
    void end_gesture() { history_.end_gesture(); }
    /// Opening is a step of the history like any other. The players' view stays on, and a DOT graph that asks for
    /// templates is given those at hand.
    void open(DocumentOrigin origin);
    /// Takes a document up again as it was left.
    void return_to(DocumentId document);
    /// Returns to that technique's last recipe, or to its defaults. The user's templates go along.
    void switch_technique(const std::string& technique);
    void mark_saved(DocumentId document, DocumentOrigin origin);

    bool can_undo() const { return history_.can_undo(); }
    bool can_redo() const { return history_.can_redo(); }
    size_t step() const { return history_.step(); }
    void undo();
    void redo();

    /// Takes up what the background has finished.
    void update();
    bool busy() const { return job_.busy(); }
    /// Whether the user has been kept waiting long enough to be told.
    bool slow() const { return busy() && waited_.milliseconds() > 200; }
    /// How far a long run has come, in percent.
    std::optional<int> progress() const;
    /// The level that a long run makes first.
    void look_at(int level);
    /// Stops generating until the recipe changes, or until resume(). What is made so far stays.
    void cancel();
    bool cancelled() const { return cancelled_; }
    void resume();
    /// The last good dungeon. Null until the first is ready.
    const std::shared_ptr<const BuiltDungeon>& built() const { return built_; }
    /// How to draw that dungeon.
    const Values& view() const;
    /// Why the recipe gives no dungeon. Empty if it does.
    const std::string& failure() const { return failure_; }

    /// Gives, on any thread, the dungeon of the recipe as it stands now, generating it only if need be.
    std::function<Dungeon(const std::stop_token&)> dungeon_source() const;

private:
    struct HistoryEntry {
        Recipe recipe;
        DocumentId document = 0;

        bool operator==(const HistoryEntry&) const = default;
    };

    void go_to(HistoryEntry state);
    bool is_unsaved(DocumentId document) const;
    void rebuild();
    /// The map at hand from which the fewest edits lead to the recipe's. Null if it has to be generated.
    std::shared_ptr<const Dungeon> nearest_map() const;

    std::vector<DocumentOrigin> origins_;
    /// The map that a document's file held before it was first saved again. Undo leads back to it.
    std::map<DocumentId, std::shared_ptr<const Dungeon>> as_opened_;
    History<HistoryEntry> history_;
    /// Each document's recipe as it was last seen.
    std::map<DocumentId, Recipe> latest_;
    std::map<std::string, DocumentId> last_by_technique_;
    TemplateCarrier templates_;
    std::optional<HistoryEntry> requested_;
    std::shared_ptr<const BuiltDungeon> built_;
    std::string failure_;
    Stopwatch waited_;
    int level_in_view_ = 0;
    bool cancelled_ = false;
    WakeCallback wake_;
    std::shared_ptr<BuildCache> cache_;
    std::shared_ptr<BuildProgress> monitor_;
    LatestJob<BuiltDungeon> job_;
};

}  // namespace undercroft::sandbox
