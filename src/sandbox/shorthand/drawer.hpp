#pragma once

#include "sandbox/gl/painted_view.hpp"
#include "sandbox/panels/text_panel.hpp"
#include "sandbox/shorthand/note_groups.hpp"

namespace undercroft::sandbox {

/// Under the inspector, so that it stays while rooms are inspected: the side view of the levels, or a text's notes.
class Drawer {
public:
    Drawer(TextPanel& text, const Wake& wake) : text_(text), stack_(wake) {}

    /// How much of this height it takes. At 0 it is not drawn.
    float height(const Desk& desk, float available);
    void draw(Desk& desk);
    bool busy() const { return stack_.busy(); }

private:
    enum class Page : uint8_t { shut, levels, notes };

    Page page(const Desk& desk) const;
    void draw_levels(Desk& desk);
    void draw_notes(Desk& desk);
    void note_options(Desk& desk);
    void draw_group(Desk& desk, const NoteGroup& group, bool open_at_first);

    TextPanel& text_;
    /// For a text and for any other dungeon, since the first wants it open and the second has a graph to show.
    Page text_page_ = Page::levels;
    Page other_page_ = Page::shut;

    PaintedView stack_;
    std::pair<std::shared_ptr<const Built>, int> stacked_;
    std::optional<int> level_seen_;

    bool all_levels_ = false;
    /// The dungeon and the level, or -1 for all, that the groups point into.
    std::pair<std::shared_ptr<const Built>, int> grouped_;
    std::vector<NoteGroup> groups_;
    std::optional<TextRange> chosen_;
};

}  // namespace undercroft::sandbox
