#pragma once

#include <atomic>
#include <unordered_map>

#include "generate/common/long_run.hpp"
#include "sandbox/state/workspace.hpp"

namespace undercroft::sandbox {

/// What passes between the window and one run of a generator while it lasts.
class BuildProgress : public ProgressObserver {
public:
    BuildProgress(DocumentId document, int level, WakeCallback wake)
        : document_(document), level_(level), wake_(std::move(wake)) {}

    int level_in_view() const override { return level_; }
    void show_partial(Dungeon unfinished) override;
    void advance(int percent) override;

    /// Lets the window show this before the run has ended.
    void show(BuiltDungeon built);
    void look_at(int level) { level_ = level; }
    /// Empty unless the run is a long one.
    std::optional<int> percent() const;
    /// The newest partial result, once.
    std::shared_ptr<const BuiltDungeon> take();
    /// Whether the run ended with nothing to add to what was taken, which the window's panels can then keep.
    bool has_confirmed(const std::shared_ptr<const BuiltDungeon>& shown, const BuiltDungeon& result) const;

private:
    DocumentId document_;
    std::atomic<int> level_;
    std::atomic<int> percent_ = -1;
    WakeCallback wake_;
    std::mutex mutex_;
    std::shared_ptr<const BuiltDungeon> partial_;
    std::weak_ptr<const BuiltDungeon> taken_;
};

/// What the background keeps from one map to the next, so that a small change to a book is a small job.
/// Only that one thread uses it.
class BuildCache {
public:
    /// What a generator needs to start from where the document's last run left off.
    RunContext run_for(DocumentId document, const std::stop_token& stop, BuildProgress& monitor);
    /// Checks and counts the dungeon.
    void check_and_count(BuiltDungeon& built, BuildProgress& monitor);
    void find_changed_places(BuiltDungeon& built, const std::stop_token& stop) {
        built.changed_places = places_.changes_in(*built.dungeon, stop);
    }

private:
    DocumentId document_ = 0;
    GeneratorCache memory_;
    PlaceComparer places_;
    /// Holding it here also means that a book is freed on this thread, not the window's.
    std::shared_ptr<const Dungeon> last_;
    /// Its faults, without their rooms, which the next map may lack.
    Faults last_verdict_;
    /// For each of its levels.
    std::unordered_map<const Level*, int> room_counts_;
    /// A vast world's last map but one, which the panels may still hold when the next is checked.
    std::shared_ptr<const Dungeon> before_last_;
};

}  // namespace undercroft::sandbox
