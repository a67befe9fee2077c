#pragma once

#include <span>
#include <string>
#include <vector>

#include "io/export/pdf/text_columns.hpp"

namespace undercroft {

/// No run is set smaller, in points.
inline constexpr double smallest_type = 7.5;

struct TextRun {
    std::string text;
    Typeface face = Typeface::serif;
    Colour colour = print_ink;
    /// Its size, as a share of the body's.
    double scale = 1;
};

enum class ParagraphLook : uint8_t { plain, tinted, underlined, centred };

/// Its lengths are shares of the body's size.
struct Paragraph {
    /// A space stands between each two.
    std::vector<TextRun> runs;
    ParagraphLook look = ParagraphLook::plain;
    /// Dropped at the top of a column.
    double space_above = 0;
    /// How far in its later lines start.
    double hanging_indent = 0;
    /// A block keeps one width beside a map, and is split only at the foot of a column.
    bool starts_block = true;
    /// At the right of its first line, such as a page's number.
    std::string reference;
    std::string bookmark;
    /// Stands over it, if it carries its block on at the top of a column.
    std::string when_continued;
};

using Paragraphs = std::vector<Paragraph>;

/// How far a text has been set.
struct TextCursor {
    size_t paragraph = 0;
    size_t word = 0;
};

/// Paragraphs that are measured once, and can then be tried cheaply in any columns and at any size.
class TextFlow {
public:
    TextFlow() = default;
    explicit TextFlow(Paragraphs paragraphs);

    bool is_done(TextCursor at) const { return at.paragraph == paragraphs_.size(); }
    /// Fills the columns in turn, and returns the lowest height reached. Without a page it only moves the cursor.
    double set(TextCursor& at, std::span<const TextColumn> columns, double size, PdfPage* page = nullptr) const;
    /// All of it across an area from its top, however far down that takes it. Returns the height that it reaches.
    double set_across(const BoundingBox& area, double size, PdfPage* page = nullptr) const;

private:
    struct Word {
        std::string text;
        size_t run = 0;
        /// At size 1. A piece of a long word has no space before it.
        double width = 0;
        double space = 0;
    };
    struct Progress {
        TextCursor at;
        double y = 0;
        int lines = 0;
    };

    void set_column(Progress& progress, const TextColumn& column, double size, PdfPage* page) const;
    Progress set_block(Progress progress, const BoundingBox& space, double size, PdfPage* page) const;
    void print_line(TextCursor from, size_t end, const BoundingBox& line, double size, PdfPage& page) const;

    Paragraphs paragraphs_;
    std::vector<std::vector<Word>> words_;
};

}  // namespace undercroft
