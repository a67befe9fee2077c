#pragma once

#include "sandbox/gl/input_queue.hpp"
#include "sandbox/shell/export/export_preview.hpp"
#include "sandbox/shell/export/size_meter.hpp"
#include "sandbox/state/app_state.hpp"
#include "sandbox/widgets/file_dialog.hpp"

namespace undercroft::sandbox {

/// Shows what an export would write, and how large, and asks before it replaces anything.
class ExportDialog {
public:
    ExportDialog(AppState& app, const WakeCallback& wake) : app_(app), preview_(wake), size_meter_(wake), job_(wake) {}

    /// The app must hold a dungeon with a level. The formats and settings are those of the last time that the
    /// same format suited the view on screen.
    void ask(const Format& suited);
    void draw(const std::vector<KeyChord>& pressed);
    void close();
    bool open() const { return open_; }
    bool busy() const { return open_ && (job_.busy() || preview_.busy()); }

private:
    /// Going ahead waits for a fresh dry run, and then perhaps for a second answer.
    enum class ConfirmStage : uint8_t { choosing, checking, warned, replacing };

    struct DryRunResult {
        std::shared_ptr<const Dungeon> dungeon;
        ExportDryRun dry_run;
    };

    /// Of the place or the whole world, whichever is wanted.
    void count_levels();
    void suggest_name();
    void request_dry_run();
    /// True once the export has started.
    bool take_dry_run();
    void preview_pane(const std::vector<KeyChord>& pressed);
    void notes_pane();
    /// True if Enter was pressed in the name.
    bool destination();

    AppState& app_;
    bool open_ = false;
    ConfirmStage stage_ = ConfirmStage::choosing;
    ExportChoices choices_;
    /// The format that suits what is on screen, and `choices_` and `view_` as they were left with each other one.
    const Format* suited_ = nullptr;
    std::map<const Format*, std::pair<ExportChoices, Values>> left_with_;
    /// The recipe's view, and the dungeon, as they were on opening.
    Values view_;
    std::function<Dungeon(const std::stop_token&)> source_;
    std::string suggested_;
    std::optional<ExportChoices> dry_run_for_;
    ExportDryRun dry_run_;
    size_t preview_index_ = 0;
    Notices errors_;
    FolderList folders_;
    bool browsing_ = false;
    bool name_wants_focus_ = false;
    /// Whether a list or a box other than the name was open in the last frame, and so has Enter and Escape.
    bool keys_are_taken_ = false;
    ExportPreview preview_;
    SizeMeter size_meter_;
    LatestJob<DryRunResult> job_;
};

}  // namespace undercroft::sandbox
