#pragma once

#include "sandbox/exporting/preview.hpp"
#include "sandbox/gl/input.hpp"
#include "sandbox/panels/file_dialog.hpp"
#include "sandbox/state/desk.hpp"

namespace undercroft::sandbox {

/// Shows what an export would write, and how large, and asks before it replaces anything.
class ExportDialog {
public:
    ExportDialog(Desk& desk, const Wake& wake) : desk_(desk), preview_(wake), job_(wake) {}

    /// The desk must hold a dungeon with a level. The formats and settings are those of the last time.
    void ask();
    void draw(const std::vector<Chord>& pressed);
    void close();
    bool open() const { return open_; }
    bool busy() const { return open_ && (job_.busy() || preview_.busy()); }

private:
    /// Going ahead waits for a fresh forecast, and then perhaps for a second answer.
    enum class Stage : uint8_t { choosing, checking, warned, replacing };

    struct Outlook {
        std::shared_ptr<const Dungeon> dungeon;
        Forecast forecast;
    };

    void suggest_name();
    void ask_for_forecast();
    /// True once the export has started.
    bool take_forecast();
    void proofs_pane(const std::vector<Chord>& pressed);
    void notes_pane();
    /// True if Enter was pressed in the name.
    bool destination();

    Desk& desk_;
    bool open_ = false;
    Stage stage_ = Stage::choosing;
    ExportOrder order_;
    /// The recipe's view, and the dungeon, as they were on opening.
    Values view_;
    std::function<Dungeon(const std::stop_token&)> source_;
    std::string suggested_;
    std::optional<ExportOrder> forecast_for_;
    Forecast forecast_;
    size_t proof_ = 0;
    Notices complaints_;
    FolderList folders_;
    bool browsing_ = false;
    bool name_wants_focus_ = false;
    /// Whether a list or a box other than the name was open in the last frame, and so has Enter and Escape.
    bool keys_are_taken_ = false;
    ExportPreview preview_;
    LatestJob<Outlook> job_;
};

}  // namespace undercroft::sandbox
