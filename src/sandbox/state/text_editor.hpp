#pragma once

#include "sandbox/state/text_layout.hpp"

namespace undercroft::sandbox {

enum class CaretMotion : uint8_t {
    left,
    right,
    word_left,
    word_right,
    up,
    down,
    page_up,
    page_down,
    home,
    end,
    first,
    last
};

/// The caret, the selection and the scrolling of a text, and what keys and the pointer do to them. It keeps no
/// history: the workspace has the only one. Places are in pixels from the top left of the first row on show.
class TextEditor {
public:
    TextLayout& layout() { return layout_; }
    const SharedText& text() const { return layout_.text(); }
    int caret() const { return caret_; }
    TextRange selection() const { return {std::min(anchor_, caret_), std::max(anchor_, caret_)}; }
    std::string selected_text() const;

    /// Another document, with the caret at its start, past any book's header.
    void open(SharedText text);
    /// The same document after undo or some other change from outside. The caret goes to what changed.
    void revise(SharedText text);
    void resize(Point pixels, int type_size);

    /// Replaces the selection, keeping the text as a recipe holds it: valid, composed, and with LF.
    void type(std::string_view words);
    /// Types it. After a whole book, the caret goes to where the work starts.
    void paste(std::string_view words);
    /// The selection if there is one, or else as far as the motion goes.
    void erase(CaretMotion motion);
    void move(CaretMotion motion, bool extend = false);
    void select(int anchor, int caret);

    /// Two clicks take a word and three a line, and the drag that follows goes by the same unit.
    void press(Point place, int clicks = 1, bool extend = false);
    void drag(Point place);

    /// Where the first row on show starts.
    int top() const { return top_; }
    void scroll(int rows);
    /// Brings this offset's row to the top, or as near as the end of the text allows.
    void scroll_to(int offset);
    /// The top when the last row is on show.
    int lowest_top();
    /// Empty while it is out of sight.
    std::optional<Point> place_of(int offset);

private:
    int target_of(CaretMotion motion);
    int word_edge(int step);
    TextRange unit_at(Point place);
    void reveal();
    void go_to_work();

    TextLayout layout_;
    int anchor_ = 0;
    int caret_ = 0;
    int top_ = 0;
    int rows_ = 5;
    /// The column that the caret keeps to while it goes up or down.
    std::optional<int> column_;
    int clicks_ = 1;
    TextRange pressed_;
};

}  // namespace undercroft::sandbox
