#pragma once

#include "sandbox/gl/input_queue.hpp"
#include "sandbox/gl/texture.hpp"
#include "sandbox/state/app_state.hpp"
#include "sandbox/state/text_editor.hpp"

namespace undercroft::sandbox::shorthand_tool {

/// The editor in which a technique's text is typed, and its ties to the map.
class TextPanel {
public:
    /// Once a frame, before the map is drawn. Takes the frame's keys if the caret is here.
    void update(AppState& app, const std::vector<KeyChord>& pressed);
    /// `map_clicked` is whether the map took a click in this frame.
    void draw(AppState& app, bool map_clicked);

    /// Selects some of the text that the map was made from, and goes to its room.
    void show(const AppState& app, TextRange source);

    /// While it has the caret, it ends its own steps of undo.
    bool has_caret() const { return has_caret_; }
    /// A drag beyond its edge goes on scrolling.
    bool busy() const { return scrolling_; }

private:
    /// What a key did, since only a run of the same kind is one step of undo.
    enum class KeystrokeKind : uint8_t { other, typing, erasing };

    /// Everything that the picture depends on.
    struct PaintInputs {
        int version = 0;
        int top = 0;
        Point size;
        std::vector<TextLayout::Highlight> highlights;

        bool operator==(const PaintInputs&) const = default;
    };

    void take_recipe(const Workspace& workspace);
    void take_key(AppState& app, KeyChord chord);
    void take_command(AppState& app, KeyChord chord);
    void record(Workspace& workspace, KeystrokeKind stroke);
    void take_pointer(Workspace& workspace, Vec origin, Point size);
    void draw_scroll_bar(Vec corner, Vec size);
    void paint(const AppState& app, Vec corner, Point size, Point inset);
    void follow_caret(AppState& app);
    void follow_map(const AppState& app, bool map_clicked);
    /// Whether the map on show was made from the text as it now stands.
    bool map_is_current(const AppState& app) const;

    TextEditor editor_;
    std::optional<DocumentId> document_;
    std::pair<Values, Tables> coloured_by_;
    bool has_caret_ = false;
    bool ringed_ = false;
    bool scrolling_ = false;
    /// The caret has moved, and the map has yet to go to its room.
    bool leads_ = false;
    std::optional<RoomRef> room_seen_;
    int level_seen_ = 0;
    KeystrokeKind last_stroke_ = KeystrokeKind::other;
    Stopwatch since_last_stroke_;
    double wheel_ = 0;

    PaintInputs painted_;
    Texture texture_;
    ChangeTrace trace_changes_;
};

}  // namespace undercroft::sandbox::shorthand_tool
