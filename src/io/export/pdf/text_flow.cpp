#include "io/export/pdf/text_flow.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "render/marks/canvas.hpp"
#include "render/paint/text.hpp"

namespace undercroft {
namespace {

// These lengths are shares of the body's size.
constexpr double line_pitch = 1.16;
constexpr double narrowest_block = 11.5;
constexpr double longest_word = 9;
constexpr double tint_padding = 0.25;
constexpr double reference_width = 2.4;

constexpr Colour paragraph_tint = rgb(0xf1ece1);

double type_size(const TextRun& run, double body) {
    return std::max(smallest_type, body * run.scale);
}

double tallest_type(const Paragraph& paragraph, double body) {
    double size = smallest_type;
    for (const TextRun& run : paragraph.runs) size = std::max(size, type_size(run, body));
    return size;
}

/// No line ends within "AC 13", "200 XP" or "2 × claw".
bool belong_together(std::string_view first, std::string_view second) {
    const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
    if (first.empty() || second.empty()) return false;
    if (first.front() == '(') first.remove_prefix(1);
    if (first == "AC" || first == "HP" || first == "HD" || first == "DC" || first == "CR")
        return is_digit(second.front());
    return !first.empty() && is_digit(first.back()) &&
           (second.starts_with("XP") || second.starts_with("gp") || second.starts_with("ft.") || second == "×");
}

double indent_of(const Paragraph& paragraph, size_t word, double size) {
    return size *
           ((word > 0 ? paragraph.hanging_indent : 0) + (paragraph.look == ParagraphLook::tinted ? tint_padding : 0));
}

}  // namespace

TextFlow::TextFlow(Paragraphs paragraphs) : paragraphs_(std::move(paragraphs)) {
    for (const Paragraph& paragraph : paragraphs_) {
        std::vector<Word>& words = words_.emplace_back();
        for (size_t index = 0; index < paragraph.runs.size(); ++index) {
            const Typeface face = paragraph.runs[index].face;
            const std::string text = printable(paragraph.runs[index].text);
            const double usual_space = text_width("n n", face) - text_width("nn", face);
            double space = 1.4 * usual_space;
            for (size_t first = text.find_first_not_of(' '); first != std::string::npos;) {
                const std::string word = text.substr(first, text.find(' ', first) - first);
                first = text.find_first_not_of(' ', first + word.size());
                const bool is_long = word.size() > 200 || text_width(word, face) > longest_word;
                for (const std::string& piece :
                     is_long ? broken_into_lines(word, face, longest_word / 2) : std::vector{word})
                    words.push_back({piece, index, text_width(piece, face), std::exchange(space, 0)});
                space = usual_space;
            }
        }
    }
}

double TextFlow::set(TextCursor& at, std::span<const TextColumn> columns, double size, PdfPage* page) const {
    double lowest = columns.front().box.low.y;
    for (const TextColumn& column : columns) {
        Progress progress{at, column.box.low.y};
        set_column(progress, column, size, page);
        at = progress.at;
        lowest = std::max(lowest, progress.y);
    }
    return lowest;
}

double TextFlow::set_across(const BoundingBox& area, double size, PdfPage* page) const {
    TextCursor at;
    const TextColumn column{{area.low, {area.high.x, 1e6}}};
    return set(at, {&column, 1}, size, page);
}

void TextFlow::set_column(Progress& progress, const TextColumn& column, double size, PdfPage* page) const {
    const double foot = column.box.high.y;
    double top = progress.y;
    // Each block goes at the first height from which it has one width all the way down.
    while (!is_done(progress.at) && top < foot) {
        LineSpan span = column.free_between(top, top + size);
        Progress tried;
        for (LineSpan wider; span != wider && span.width() >= narrowest_block * size;) {
            tried = set_block({progress.at, top}, {{span.left, top}, {span.right, foot}}, size, nullptr);
            wider = std::exchange(span, column.free_between(top, std::max({tried.y, top + size})));
            span = {std::max(span.left, wider.left), std::min(span.right, wider.right)};
        }
        if (span.width() < narrowest_block * size) {
            top += TextColumn::band_height;
            continue;
        }
        const bool is_whole = tried.lines > 0 && (is_done(tried.at) ||
                                                  (tried.at.word == 0 && paragraphs_[tried.at.paragraph].starts_block));
        if (!is_whole && tried.lines < column.fewest_lines_before_a_break) return;
        if (page) set_block({progress.at, top}, {{span.left, top}, {span.right, foot}}, size, page);
        progress = tried;
        if (!is_whole || is_done(progress.at)) return;
        top = progress.y + paragraphs_[progress.at.paragraph].space_above * size;
    }
}

TextFlow::Progress TextFlow::set_block(Progress progress, const BoundingBox& space, double size, PdfPage* page) const {
    TextCursor& at = progress.at;
    const Paragraph& first = paragraphs_[at.paragraph];
    std::string_view continued;
    if (at.word > 0 || !first.starts_block) continued = first.when_continued;
    if (!continued.empty()) progress.y += line_pitch * smallest_type;
    if (!continued.empty() && page) {
        page->marks.add(Text{std::string(continued), space.low + Vec{0, 0.55 * smallest_type}, smallest_type,
                             print_grey, Typeface::sans, Align::left});
    }
    while (!is_done(at)) {
        const Paragraph& paragraph = paragraphs_[at.paragraph];
        const bool follows_another = at.word == 0 && progress.lines > 0;
        if (follows_another && paragraph.starts_block) break;
        const double top = progress.y + (follows_another ? paragraph.space_above * size : 0);
        const double bottom = top + line_pitch * tallest_type(paragraph, size);
        if (bottom > space.high.y) break;
        const std::vector<Word>& words = words_[at.paragraph];
        double left = space.size().x - indent_of(paragraph, at.word, size) -
                      (paragraph.reference.empty() ? 0 : reference_width * size);
        size_t end = at.word;
        for (; end < words.size(); ++end) {
            const Word& word = words[end];
            left -= (word.width + (end > at.word ? word.space : 0)) * type_size(paragraph.runs[word.run], size);
            if (left < 0 && end > at.word) break;
        }
        if (end < words.size() && end > at.word + 1 && belong_together(words[end - 1].text, words[end].text)) --end;
        // A run-in head goes with its first word.
        if (end < words.size() && end > at.word + 1 && words[end - 1].run != words[end].run &&
            words[end - 2].run != words[end - 1].run && paragraph.runs[words[end - 1].run].face == Typeface::sans)
            --end;
        if (page) print_line(at, end, {{space.low.x, top}, {space.high.x, bottom}}, size, *page);
        at = end == words.size() ? TextCursor{at.paragraph + 1} : TextCursor{at.paragraph, end};
        progress.y = bottom;
        ++progress.lines;
    }
    return progress;
}

void TextFlow::print_line(TextCursor from, size_t end, const BoundingBox& line, double size, PdfPage& page) const {
    const Paragraph& paragraph = paragraphs_[from.paragraph];
    const std::vector<Word>& words = words_[from.paragraph];
    const double baseline = line.low.y + 0.76 * line.size().y;
    const auto text_at = [&](double x, std::string written, const TextRun& run, Align align) {
        Text text{std::move(written), {x, 0}, type_size(run, size), run.colour, run.face, align};
        text.at.y = baseline - baseline_of(text);
        return text;
    };
    std::vector<Text> texts;
    double x = line.low.x + indent_of(paragraph, from.word, size);
    for (size_t index = from.word; index < end; ++index) {
        const Word& word = words[index];
        const TextRun& run = paragraph.runs[word.run];
        if (index > from.word) x += word.space * type_size(run, size);
        if (index == from.word || words[index - 1].run != word.run) {
            texts.push_back(text_at(x, word.text, run, Align::left));
        } else {
            texts.back().text.append(word.space > 0 ? " " : "").append(word.text);
        }
        x += word.width * type_size(run, size);
    }
    const Canvas canvas(page.marks);
    // A little over, so that no seam shows between lines.
    if (paragraph.look == ParagraphLook::tinted) canvas.box(line.low, line.high + Vec{0, 0.3}, paragraph_tint);
    if (paragraph.look == ParagraphLook::underlined && end == words.size())
        canvas.line({line.low.x, line.high.y}, line.high, {print_accent, 0.5});
    for (Text& text : texts) {
        if (paragraph.look == ParagraphLook::centred) text.at.x += (line.high.x - x) / 2;
        page.marks.add(std::move(text));
    }
    if (from.word > 0) return;
    if (!paragraph.reference.empty()) page.marks.add(text_at(line.high.x, paragraph.reference, {}, Align::right));
    if (!paragraph.bookmark.empty()) page.bookmarks.push_back({paragraph.bookmark, true, line.low});
}

}  // namespace undercroft
