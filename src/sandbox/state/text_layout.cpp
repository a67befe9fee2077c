#include "sandbox/state/text_layout.hpp"

#include <pango/pangocairo.h>

#include "base/unicode.hpp"
#include "generate/techniques/shorthand/read/gutenberg.hpp"

namespace undercroft::sandbox {
namespace {

using shorthand::TextRole;

constexpr int block_bytes = 2048;
/// How far past its due a block may run in search of a good place to end.
constexpr int block_slack = 200;
constexpr size_t most_blocks_kept = 600;
constexpr Colour skipped_ink = rgb(0x7d808b);

template <class T>
using GObjectHandle = std::unique_ptr<T, void (*)(gpointer)>;

/// After a space if there is one near, or else between two whole characters.
int break_near(std::string_view text, int at) {
    if (const size_t space = text.substr(at, block_slack).find(' '); space != std::string_view::npos)
        return at + static_cast<int>(space) + 1;
    const auto whole = [&](int offset) {
        for (int step = 0; step < 3 && (text[offset] & 0xc0) == 0x80; ++step) --offset;
        return offset;
    };
    const int from = whole(at - block_slack);
    const int length = whole(at + block_slack) - from;
    std::vector<PangoLogAttr> places(length + 1);
    pango_get_log_attrs(text.data() + from, length, -1, pango_language_from_string("en"), places.data(), length + 1);
    for (int offset = from, index = 0; offset < from + length; offset += decode(text, offset).length, ++index) {
        if (offset >= at && places[index].is_cursor_position) return offset;
    }
    return whole(at + 3);
}

/// The same number of bytes, but none that would make Pango stop or start a line of its own. A character that parts
/// two words but has neither ink nor width becomes a dot.
std::string with_invisibles_shown(std::string_view words) {
    std::string shown(words);
    for (size_t at = 0; at < words.size(); at += decode(words, at).length) {
        const char32_t code = decode(words, at).code;
        if (code < ' ' && code != '\t') shown[at] = ' ';
        if (code == 0x85) shown.replace(at, 2, encode(0xb7));
        if (code == 0x200b || code == 0x2028 || code == 0x2029) shown.replace(at, 3, encode(0x2022));
    }
    return shown;
}

void set_colour(cairo_t* cairo, Colour colour) {
    cairo_set_source_rgba(cairo, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0, colour.alpha / 255.0);
}

/// Ends a group, and paints its shape in one colour, whatever colours it was drawn in.
void ink_group(cairo_t* cairo, Colour colour) {
    cairo_pattern_t* shape = cairo_pop_group(cairo);
    set_colour(cairo, colour);
    cairo_mask(cairo, shape);
    cairo_pattern_destroy(shape);
}

void add_attribute(PangoAttrList* list, PangoAttribute* attribute, TextRange range) {
    attribute->start_index = range.begin;
    attribute->end_index = range.end;
    pango_attr_list_insert(list, attribute);
}

}  // namespace

Colour colour_of(TextRole role) {
    constexpr std::array colours{rgb(0xe9e6df), rgb(0x7dbcf5), rgb(0xffb347), rgb(0x7fd98f),
                                 rgb(0xf58fc8), rgb(0xc3a6ff), rgb(0x5fd7d0)};
    return colours[static_cast<size_t>(role)];
}

struct TextLayout::FontContext {
    GObjectHandle<PangoFontMap> fonts{pango_cairo_font_map_new(), &g_object_unref};
    GObjectHandle<PangoContext> context{pango_font_map_create_context(fonts.get()), &g_object_unref};
};

struct TextLayout::TextBlock {
    GObjectHandle<PangoLayout> layout;
    /// Where each row starts, and where the caret may stand. Both end with the block's length.
    std::vector<int> rows;
    std::vector<int> stops;
    std::vector<shorthand::ColouredSpan> spans;

    PangoLayoutLine* line(int index) const { return pango_layout_get_line_readonly(layout.get(), index); }
};

TextLayout::TextLayout() : fonts_(std::make_unique<FontContext>()) {
    cairo_font_options_t* options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    pango_cairo_context_set_font_options(fonts_->context.get(), options);
    cairo_font_options_destroy(options);
}

TextLayout::~TextLayout() = default;

void TextLayout::set_text(SharedText text) {
    text_ = std::move(text);
    work_ = shorthand::without_gutenberg_wrapping(*text_).body;
    last_line_.reset();
    ++version_;
}

void TextLayout::set_format(int width, int type_size) {
    width = std::max(width, 4 * type_size);
    if (width == width_ && type_size == type_size_) return;
    width_ = width;
    type_size_ = type_size;
    blocks_.clear();
    ++version_;
}

void TextLayout::set_notation(std::optional<shorthand::Notation> notation) {
    notation_ = std::move(notation);
    blocks_.clear();
    ++version_;
}

TextRange TextLayout::line_at(int offset) {
    if (last_line_ && offset >= last_line_->begin && offset <= last_line_->end) return *last_line_;
    const std::string_view text = *text_;
    last_line_ = {static_cast<int>(text.substr(0, offset).rfind('\n') + 1),
                  static_cast<int>(std::min(text.find('\n', offset), text.size()))};
    return *last_line_;
}

TextRange TextLayout::block_at(int offset) {
    const TextRange line = line_at(offset);
    const int count = std::max(0, line.end - line.begin - 2 * block_slack) / block_bytes + 1;
    const auto start_of = [&](int index) {
        return index == 0       ? line.begin
               : index == count ? line.end
                                : break_near(*text_, line.begin + index * block_bytes);
    };
    const int index = std::min(count - 1, (offset - line.begin) / block_bytes);
    const int start = start_of(index);
    return offset < start ? TextRange{start_of(index - 1), start} : TextRange{start, start_of(index + 1)};
}

std::shared_ptr<const TextLayout::TextBlock> TextLayout::set_block(std::string_view words) {
    if (const auto found = blocks_.find(words); found != blocks_.end()) return found->second;
    TextBlock block{{pango_layout_new(fonts_->context.get()), &g_object_unref}};
    PangoLayout* layout = block.layout.get();
    PangoFontDescription* font = pango_font_description_from_string("Inter,Sans");
    pango_font_description_set_absolute_size(font, type_size_ * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_width(layout, width_ * PANGO_SCALE);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_text(layout, with_invisibles_shown(words).c_str(), -1);

    // Every character counts in shorthand, so none may merge with the next, and no hyphen may appear unwritten.
    const TextRange whole{0, static_cast<int>(words.size())};
    PangoAttrList* attributes = pango_attr_list_new();
    add_attribute(attributes, pango_attr_font_features_new("calt 0, liga 0, kern 0"), whole);
    add_attribute(attributes, pango_attr_insert_hyphens_new(FALSE), whole);
    if (notation_) block.spans = shorthand::colour_line(words, *notation_);
    for (const shorthand::ColouredSpan& span : block.spans) {
        const Colour ink = colour_of(span.role);
        add_attribute(attributes, pango_attr_foreground_new(ink.red * 257, ink.green * 257, ink.blue * 257),
                      span.source);
    }
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);

    for (const GSList* line = pango_layout_get_lines_readonly(layout); line; line = line->next)
        block.rows.push_back(static_cast<const PangoLayoutLine*>(line->data)->start_index);
    block.rows.push_back(whole.end);
    int count = 0;
    const PangoLogAttr* places = pango_layout_get_log_attrs_readonly(layout, &count);
    for (int at = 0, index = 0; at < whole.end && index < count; at += decode(words, at).length, ++index) {
        if (at == 0 || places[index].is_cursor_position) block.stops.push_back(at);
    }
    block.stops.push_back(whole.end);

    if (blocks_.size() >= most_blocks_kept) blocks_.clear();
    return blocks_[std::string(words)] = std::make_shared<const TextBlock>(std::move(block));
}

TextLayout::TextRow TextLayout::row_at(int offset) {
    offset = std::clamp(offset, 0, size());
    const TextRange range = block_at(offset);
    const auto block = set_block(std::string_view(*text_).substr(range.begin, range.end - range.begin));
    const std::vector<int>& rows = block->rows;
    const auto index =
        static_cast<int>(std::upper_bound(rows.begin(), rows.end() - 1, offset - range.begin) - rows.begin()) - 1;
    const TextRange bytes = TextRange{rows[index], rows[index + 1]}.moved(range.begin);
    return {bytes, bytes.end == line_at(offset).end, block, range.begin, index};
}

TextLayout::TextRow TextLayout::row_from(TextRow row, int rows) {
    for (; rows < 0 && row.bytes.begin > 0; ++rows) row = row_at(row.bytes.begin - 1);
    for (; rows > 0 && row.bytes.end < size(); --rows) row = row_at(row.bytes.end + row.ends_line);
    return row;
}

int TextLayout::x_of(const TextRow& row, int offset) const {
    int x = 0;
    pango_layout_line_index_to_x(row.block->line(row.index), offset - row.block_begin, FALSE, &x);
    return PANGO_PIXELS(x);
}

int TextLayout::offset_at(const TextRow& row, int x) const {
    int index = 0;
    int trailing = 0;
    pango_layout_line_x_to_index(row.block->line(row.index), std::clamp(x, -1, 2 * width_) * PANGO_SCALE, &index,
                                 &trailing);
    const std::vector<int>& stops = row.block->stops;
    auto stop = std::ranges::upper_bound(stops, index) - 1;
    if (trailing > 0 && stop + 1 != stops.end()) ++stop;
    // The end of a wrapped row is the start of the next.
    if (!row.ends_line && *stop + row.block_begin >= row.bytes.end) --stop;
    return *stop + row.block_begin;
}

int TextLayout::before(int offset) {
    if (offset == 0 || (*text_)[offset - 1] == '\n') return std::max(0, offset - 1);
    const TextRow row = row_at(offset - 1);
    return *(std::ranges::lower_bound(row.block->stops, offset - row.block_begin) - 1) + row.block_begin;
}

int TextLayout::after(int offset) {
    if (offset == size() || (*text_)[offset] == '\n') return std::min(size(), offset + 1);
    const TextRow row = row_at(offset);
    return *std::ranges::upper_bound(row.block->stops, offset - row.block_begin) + row.block_begin;
}

TextRange TextLayout::word_at(int offset) {
    const TextRange block = block_at(offset);
    const std::string_view words = std::string_view(*text_).substr(block.begin, block.end - block.begin);
    if (const auto word = notation_ ? shorthand::word_around(words, offset - block.begin, *notation_) : std::nullopt)
        return word->moved(block.begin);
    return {offset, offset == block.end ? offset : after(offset)};
}

Picture TextLayout::paint(int top, Point area, Point inset, Colour paper, const std::vector<Highlight>& highlights) {
    Picture picture(area.x, area.y);
    cairo_surface_t* surface = cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(picture.row(0)),
                                                                   CAIRO_FORMAT_ARGB32, area.x, area.y, 4 * area.x);
    cairo_t* cairo = cairo_create(surface);
    set_colour(cairo, paper);
    cairo_paint(cairo);

    TextRow row = row_at(top);
    for (int y = inset.y; y < area.y; y += row_height(), row = row_from(row, 1)) {
        PangoLayoutLine* line = row.block->line(row.index);
        const auto highlight = [&](TextRange bytes, Colour colour, int margin) {
            if (bytes.end <= row.bytes.begin || bytes.begin > row.bytes.end || bytes.begin == bytes.end) return;
            int* edges = nullptr;
            int count = 0;
            pango_layout_line_get_x_ranges(line, std::max(bytes.begin, row.bytes.begin) - row.block_begin,
                                           std::min(bytes.end, row.bytes.end) - row.block_begin, &edges, &count);
            const auto box = [&](int left, int right) {
                cairo_rectangle(cairo, inset.x + left, y + margin, right - left, row_height() - 2 * margin);
            };
            for (int i = 0; i < count; ++i) box(PANGO_PIXELS(edges[2 * i]), PANGO_PIXELS(edges[2 * i + 1]));
            g_free(edges);
            if (row.ends_line && bytes.end > row.bytes.end)
                box(x_of(row, row.bytes.end), x_of(row, row.bytes.end) + type_size_ / 2);
            set_colour(cairo, colour);
            cairo_fill(cairo);
        };
        for (const Highlight& each : highlights) highlight(each.bytes, each.colour, 0);
        const bool skipped = row.bytes.begin < work_.begin || row.bytes.begin >= work_.end;
        // A comma or a full stop has too little ink to show its colour.
        for (const shorthand::ColouredSpan& span : row.block->spans) {
            if (span.role == TextRole::door && !skipped)
                highlight(span.source.moved(row.block_begin), colour_of(span.role).faded(0.25), type_size_ / 7);
        }
        if (skipped) cairo_push_group_with_content(cairo, CAIRO_CONTENT_ALPHA);
        set_colour(cairo, colour_of(TextRole::plain));
        const int baseline = y + row_height() * 3 / 4;
        cairo_move_to(cairo, inset.x, baseline);
        pango_cairo_show_layout_line(cairo, line);
        if (skipped) ink_group(cairo, skipped_ink);
        if (row.bytes.end == size()) break;
    }
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return picture;
}

}  // namespace undercroft::sandbox
