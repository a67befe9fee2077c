#pragma once

#include <filesystem>
#include <map>
#include <tuple>

#include "analysis/check.hpp"
#include "io/import/open.hpp"
#include "sandbox/state/history.hpp"
#include "sandbox/state/latest_job.hpp"
#include "sandbox/state/place_changes.hpp"
#include "sandbox/state/place_trail.hpp"
#include "sandbox/state/template_carrier.hpp"

namespace undercroft::sandbox {

class BuildProgress;
class BuildCache;

/// Numbers each thing opened: a file, a preset, a technique's defaults or a place within a world. Edits keep the
/// number.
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
    /// Where it lies in its world.
    PlacePath path;
    /// A world gives such a fault at the place's entrance. Here it is in the place's own rooms.
    std::map<PlacePath, Faults> faults_of_places;
    ChangedPlaces changed_places;

    std::string extent() const;
};

/// One level of a dungeon, as the key of something worked out from it.
using BuiltLevel = std::pair<std::shared_ptr<const BuiltDungeon>, int>;

/// Whether hand edits and changes within its places are all that the map lacks.
bool can_become(const Dungeon& map, const Recipe& wanted);

/// Gives a dungeon on any thread.
using DungeonSource = std::function<Dungeon(const std::stop_token&)>;

/// The open recipe with its history, and the newest dungeon made from it. Inside one of a world's places, recipe(),
/// document() and built() are that place's, so that a tool need not know. The history and the files hold the world.
class Workspace {
public:
    Workspace(DocumentOrigin first, WakeCallback wake);

    const Recipe& recipe() const { return trail_.is_inside() ? trail_.recipe() : world_recipe(); }
    DocumentId document() const { return trail_.is_inside() ? place_document_ : world_document(); }
    const Recipe& world_recipe() const { return history_.now().recipe; }
    DocumentId world_document() const { return history_.now().document; }
    const DocumentOrigin& origin() const { return origins_.at(world_document()); }
    /// How many of the recipe's hand edits are part of a saved map.
    size_t saved_edit_count() const;
    bool unsaved() const { return is_unsaved(world_document()); }
    /// Every document that has unsaved changes or was left with some, starting with the present one.
    std::vector<DocumentId> unsaved_documents() const;
    std::string document_name(DocumentId document) const;

    /// The recipe must be complete.
    void edit(Recipe recipe, UndoGroup gesture = UndoGroup::none);
    void edit_world(Recipe recipe);
    void set_view(const std::string& name, Value value, UndoGroup gesture = UndoGroup::none);
    void set_param(const std::string& name, Value value, UndoGroup gesture = UndoGroup::none);
    void set_text(SharedText text, UndoGroup gesture = UndoGroup::none);
    void set_seed(uint32_t seed);
    /// Wraps round at either end.
    void step_seed(int by) { set_seed(recipe().seed + static_cast<uint32_t>(by)); }
    void end_gesture() { history_.end_gesture(); }
    /// Opening is a step of the history like any other. The players' view stays on, and a DOT graph that asks for
    /// templates is given those at hand.
    void open_world(DocumentOrigin origin);
    /// The same, but inside a place a recipe that comes from no file becomes that place's.
    void open(DocumentOrigin origin);
    /// Takes a document up again as it was left.
    void return_to(DocumentId document);
    /// Returns to that technique's last recipe, or to its defaults. The user's templates go along.
    void switch_technique(const std::string& technique);
    void mark_saved(DocumentId document, DocumentOrigin origin);

    /// Empty in the world itself.
    const PlacePath& place() const { return trail_.path(); }
    /// Is no step of the history. It stops short if the world has no such place.
    void go_to_place(PlacePath path);
    /// Makes the place again as its world would. Its title and what the players have found there stay.
    void reset_place();

    bool can_undo() const { return history_.can_undo(); }
    bool can_redo() const { return history_.can_redo(); }
    size_t step() const { return history_.step(); }
    /// Both go to the place where the change was made.
    void undo();
    void redo();

    /// Takes up what the background has finished.
    void update();
    bool busy() const { return job_.busy() || built_is_stale_; }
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
    /// The last good dungeon. Null until the first is ready. Only update() changes it.
    const std::shared_ptr<const BuiltDungeon>& built() const { return built_; }
    const std::shared_ptr<const BuiltDungeon>& built_world() const { return world_; }
    /// How to draw that dungeon.
    const Values& view() const;
    /// Why the recipe gives no dungeon. Empty if it does.
    const std::string& failure() const { return failure_; }

    /// The dungeon of the recipe as it stands now, which is generated only if need be.
    DungeonSource dungeon_source() const;
    DungeonSource world_source() const;

private:
    struct HistoryEntry {
        Recipe recipe;
        DocumentId document = 0;

        /// Where the user was when making this step.
        PlacePath place;

        bool operator==(const HistoryEntry& other) const {
            return document == other.document && recipe == other.recipe;
        }
    };

    void go_to(HistoryEntry state);
    bool is_unsaved(DocumentId document) const;
    void rebuild();
    /// The map at hand from which the fewest edits lead to the recipe's. Null if it has to be generated.
    std::shared_ptr<const Dungeon> nearest_map() const;

    // In workspace_places.cpp.
    /// Works out the trail again, after a change of the recipe, the built world or the wanted place.
    void follow_trail();
    DocumentId document_of_place(const std::string& technique);
    void replace_place(Recipe replacement);
    void switch_technique_of_place(const std::string& technique);
    std::shared_ptr<const BuiltDungeon> built_at_trail();

    std::map<DocumentId, DocumentOrigin> origins_;
    DocumentId next_document_ = 1;
    /// The map that a document's file held before it was first saved again. Undo leads back to it.
    std::map<DocumentId, std::shared_ptr<const Dungeon>> as_opened_;
    History<HistoryEntry> history_;
    /// Each document's recipe as it was last seen.
    std::map<DocumentId, Recipe> latest_;
    std::map<std::string, DocumentId> last_by_technique_;
    TemplateCarrier templates_;
    std::optional<HistoryEntry> requested_;
    std::shared_ptr<const BuiltDungeon> world_;
    /// That, or the place of it that is on show.
    std::shared_ptr<const BuiltDungeon> built_;
    bool built_is_stale_ = false;

    PlaceTrail trail_;
    /// Longer than the trail while the world that has the place is being made.
    PlacePath wanted_place_;
    DocumentId place_document_ = 0;
    /// By world, path and technique.
    std::map<std::tuple<DocumentId, PlacePath, std::string>, DocumentId> place_documents_;
    /// The recipes that places had when they were given another technique.
    std::map<DocumentId, Recipe> left_places_;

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
