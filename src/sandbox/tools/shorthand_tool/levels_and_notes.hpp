#pragma once

#include "sandbox/gl/painted_view.hpp"
#include "sandbox/tools/shorthand_tool/note_groups.hpp"
#include "sandbox/tools/shorthand_tool/text_panel.hpp"

namespace undercroft::sandbox::shorthand_tool {

/// Under the inspector, so that it stays while rooms are inspected: the side view of the levels, or a text's notes.
class LevelsAndNotesPanel {
public:
    LevelsAndNotesPanel(TextPanel& text, const WakeCallback& wake) : text_(text), stack_(wake) {}

    /// How much of this height it takes. At 0 it is not drawn.
    float height(const AppState& app, float available);
    void draw(AppState& app);
    bool busy() const { return stack_.busy(); }

private:
    enum class OpenSection : uint8_t { shut, levels, notes };

    OpenSection page(const AppState& app) const;
    void draw_levels(AppState& app);
    void draw_notes(AppState& app);
    void note_options(AppState& app);
    void draw_group(AppState& app, const NoteGroup& group, bool open_at_first);

    TextPanel& text_;
    /// For a text and for any other dungeon, since the first wants it open and the second has a graph to show.
    OpenSection text_page_ = OpenSection::levels;
    OpenSection other_page_ = OpenSection::shut;

    PaintedView stack_;
    std::pair<std::shared_ptr<const BuiltDungeon>, int> stacked_;
    std::optional<int> level_seen_;

    bool all_levels_ = false;
    /// The dungeon and the level, or -1 for all, that the groups point into.
    BuiltLevel grouped_;
    std::vector<NoteGroup> groups_;
    std::optional<TextRange> chosen_;
};

}  // namespace undercroft::sandbox::shorthand_tool
