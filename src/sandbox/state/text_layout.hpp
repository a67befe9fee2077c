#pragma once

#include <map>

#include "generate/techniques/shorthand/explain/colouring.hpp"
#include "render/marks/drawing.hpp"
#include "render/paint/picture.hpp"

namespace undercroft::sandbox {

Colour colour_of(shorthand::TextRole role);

/// A text set in type, wrapped and coloured. Nothing is laid out until a row of it is asked for, and a long line is
/// set in blocks of a couple of thousand bytes, so no question costs more for a longer text.
class TextLayout {
public:
    struct TextBlock;

    /// One row on screen. It is valid until the text or the format changes.
    struct TextRow {
        TextRange bytes;
        /// A line break or the end of the text follows it, rather than a wrap.
        bool ends_line = false;
        std::shared_ptr<const TextBlock> block;
        int block_begin = 0;
        int index = 0;
    };

    /// A colour behind some of the text.
    struct Highlight {
        TextRange bytes;
        Colour colour;

        bool operator==(const Highlight&) const = default;
    };

    TextLayout();
    ~TextLayout();

    void set_text(SharedText text);
    /// In pixels.
    void set_format(int width, int type_size);
    /// Without one, nothing is coloured.
    void set_notation(std::optional<shorthand::Notation> notation);

    const SharedText& text() const { return text_; }
    int size() const { return static_cast<int>((*text_).size()); }
    /// The part that makes rooms. A book's header and licence lie outside it, and are painted grey.
    TextRange work() const { return work_; }
    int row_height() const { return type_size_ * 10 / 7; }
    /// Rises whenever the same offsets would be painted differently.
    int version() const { return version_; }

    /// An offset at a wrap belongs to the row after it.
    TextRow row_at(int offset);
    /// So many rows below, or above if negative, or as far as there is text.
    TextRow row_from(TextRow row, int rows);
    int x_of(const TextRow& row, int offset) const;
    int offset_at(const TextRow& row, int x) const;

    /// The places for the caret on either side. A letter with its accents, or a joined emoji, is one step.
    int before(int offset);
    int after(int offset);
    TextRange word_at(int offset);
    /// Without its line break.
    TextRange line_at(int offset);

    /// The rows from this offset's on, starting at `inset`.
    Picture paint(int top, Point size, Point inset, Colour paper, const std::vector<Highlight>& highlights);

private:
    struct FontContext;

    TextRange block_at(int offset);
    std::shared_ptr<const TextBlock> set_block(std::string_view words);

    std::unique_ptr<FontContext> fonts_;
    SharedText text_{""};
    TextRange work_;
    int width_ = 400;
    int type_size_ = 14;
    int version_ = 0;
    std::optional<shorthand::Notation> notation_;
    std::optional<TextRange> last_line_;
    /// By their words, so that an edit sets only its own block again.
    std::map<std::string, std::shared_ptr<const TextBlock>, std::less<>> blocks_;
};

}  // namespace undercroft::sandbox
