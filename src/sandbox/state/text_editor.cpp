#include "sandbox/state/text_editor.hpp"

#include "base/unicode.hpp"

namespace undercroft::sandbox {
namespace {

bool continues_character(std::string_view text, size_t at) {
    return at < text.size() && (text[at] & 0xc0) == 0x80;
}

/// A clipboard may hold anything.
std::string mended(std::string_view words) {
    std::string whole;
    for (size_t at = 0; at < words.size(); at += decode(words, at).length) {
        if (const char32_t code = decode(words, at).code; code != 0) whole += encode(code);
    }
    return whole;
}

bool is_in_word(char32_t code) {
    return kind_of(code) <= CharacterKind::mark || (code >= '0' && code <= '9');
}

}  // namespace

std::string TextEditor::selected_text() const {
    return (*text()).substr(selection().begin, selection().end - selection().begin);
}

void TextEditor::open(SharedText text) {
    layout_.set_text(std::move(text));
    go_to_work();
}

void TextEditor::go_to_work() {
    const TextRange work = layout_.work();
    const size_t first = work.begin == 0 ? 0 : (*text()).find_first_not_of(" \t\n", work.begin);
    const auto start = static_cast<int>(std::min<size_t>(first, work.end));
    top_ = layout_.line_at(start).begin;
    select(start, start);
}

void TextEditor::paste(std::string_view words) {
    const bool had_licence = layout_.work().end < layout_.size();
    const bool replaces_all = selection() == TextRange{0, layout_.size()};
    type(words);
    // The caret would be left at the end of the book's licence, far from any room.
    if (caret_ > layout_.work().end && (replaces_all || !had_licence)) go_to_work();
}

void TextEditor::revise(SharedText text) {
    const std::string& before = *layout_.text();
    const std::string& after = *text;
    const auto same_start = std::ranges::mismatch(before, after).in1 - before.begin();
    const auto same_end =
        std::mismatch(before.rbegin(), before.rend() - same_start, after.rbegin(), after.rend() - same_start).first -
        before.rbegin();
    auto end = static_cast<int>(after.size() - same_end);
    while (continues_character(after, end)) ++end;
    layout_.set_text(std::move(text));
    select(end, end);
}

void TextEditor::resize(Point pixels, int type_size) {
    layout_.set_format(pixels.x, type_size);
    rows_ = std::max(1, pixels.y / layout_.row_height());
    scroll_to(top_);
}

void TextEditor::type(std::string_view words) {
    const std::string_view old = *text();
    const TextRange gone = selection();
    // An accent typed after its letter, or left there by a deletion, is composed with it.
    const int from = layout_.before(gone.begin);
    const int to = layout_.after(gone.end);
    const auto composed = [](const std::string& part) { return normalised("\n" + part).substr(1); };
    const std::string head = composed(std::string(old.substr(from, gone.begin - from)) + normalised(mended(words)));
    const std::string middle = composed(head + std::string(old.substr(gone.end, to - gone.end)));
    std::string changed;
    changed.reserve(old.size() + middle.size());
    changed.append(old.substr(0, from)).append(middle).append(old.substr(to));
    auto caret = static_cast<int>(from + std::min(head.size(), middle.size()));
    while (continues_character(changed, caret)) ++caret;
    layout_.set_text(SharedText(std::move(changed)));
    select(caret, caret);
}

void TextEditor::erase(CaretMotion motion) {
    if (anchor_ == caret_) anchor_ = target_of(motion);
    if (anchor_ != caret_) type("");
}

int TextEditor::word_edge(int step) {
    const std::string_view all = *text();
    int at = caret_;
    for (bool entered = false; step < 0 ? at > 0 : at < layout_.size();) {
        int next = at + step;
        while (continues_character(all, next)) next += step;
        const bool in_word = is_in_word(decode(all, std::min(at, next)).code);
        if (entered && !in_word) break;
        entered = in_word;
        at = next;
    }
    // The selector that ends an emoji passes for an accent, and so for a word.
    return at == 0    ? 0
           : step < 0 ? (at == layout_.size() ? at : layout_.before(layout_.after(at)))
                      : layout_.after(layout_.before(at));
}

int TextEditor::target_of(CaretMotion motion) {
    const TextLayout::TextRow row = layout_.row_at(caret_);
    const auto climb = [&](int rows) {
        if (!column_) column_ = layout_.x_of(row, caret_);
        const TextLayout::TextRow other = layout_.row_from(row, rows);
        if (other.bytes == row.bytes) return rows < 0 ? 0 : layout_.size();
        return layout_.offset_at(other, *column_);
    };
    switch (motion) {
    case CaretMotion::left: return layout_.before(caret_);
    case CaretMotion::right: return layout_.after(caret_);
    case CaretMotion::word_left: return word_edge(-1);
    case CaretMotion::word_right: return word_edge(1);
    case CaretMotion::up: return climb(-1);
    case CaretMotion::down: return climb(1);
    case CaretMotion::page_up: return climb(-rows_);
    case CaretMotion::page_down: return climb(rows_);
    case CaretMotion::home: return row.bytes.begin;
    case CaretMotion::end: return row.ends_line ? row.bytes.end : layout_.before(row.bytes.end);
    case CaretMotion::first: return 0;
    default: return layout_.size();
    }
}

void TextEditor::move(CaretMotion motion, bool extend) {
    int target = target_of(motion);
    if (!extend && anchor_ != caret_ && motion == CaretMotion::left) target = selection().begin;
    if (!extend && anchor_ != caret_ && motion == CaretMotion::right) target = selection().end;
    if (motion == CaretMotion::page_up || motion == CaretMotion::page_down)
        scroll(motion == CaretMotion::page_up ? -rows_ : rows_);
    const std::optional<int> column = column_;
    select(extend ? anchor_ : target, target);
    if (motion >= CaretMotion::up && motion <= CaretMotion::page_down) column_ = column;
}

void TextEditor::select(int anchor, int caret) {
    const auto whole = [&](int offset) {
        offset = std::clamp(offset, 0, layout_.size());
        while (offset > 0 && continues_character(*text(), offset)) --offset;
        return offset;
    };
    anchor_ = whole(anchor);
    caret_ = whole(caret);
    column_.reset();
    reveal();
}

TextRange TextEditor::unit_at(Point place) {
    const int rows = place.y / layout_.row_height() - (place.y < 0);
    const int offset = layout_.offset_at(layout_.row_from(layout_.row_at(top_), rows), place.x);
    if (clicks_ == 1) return {offset, offset};
    return clicks_ == 2 ? layout_.word_at(offset) : layout_.line_at(offset);
}

void TextEditor::press(Point place, int clicks, bool extend) {
    clicks_ = clicks;
    pressed_ = extend ? TextRange{anchor_, anchor_} : unit_at(place);
    drag(place);
}

void TextEditor::drag(Point place) {
    const TextRange unit = unit_at(place);
    if (unit.begin < pressed_.begin) return select(pressed_.end, unit.begin);
    select(pressed_.begin, std::max(unit.end, pressed_.end));
}

void TextEditor::scroll(int rows) {
    scroll_to(layout_.row_from(layout_.row_at(top_), rows).bytes.begin);
}

void TextEditor::scroll_to(int offset) {
    // Going down a page and back up stops at the end of the text, without laying the end out when it is far away.
    top_ = layout_.row_from(layout_.row_from(layout_.row_at(offset), rows_ - 1), 1 - rows_).bytes.begin;
}

int TextEditor::lowest_top() {
    return layout_.row_from(layout_.row_at(layout_.size()), 1 - rows_).bytes.begin;
}

std::optional<Point> TextEditor::place_of(int offset) {
    const TextLayout::TextRow wanted = layout_.row_at(offset);
    TextLayout::TextRow row = layout_.row_at(top_);
    for (int index = 0; index < rows_; ++index, row = layout_.row_from(row, 1)) {
        if (row.bytes == wanted.bytes) return Point{layout_.x_of(row, offset), index * layout_.row_height()};
    }
    return std::nullopt;
}

void TextEditor::reveal() {
    scroll_to(top_);
    if (place_of(caret_)) return;
    const TextLayout::TextRow row = layout_.row_at(caret_);
    scroll_to(caret_ < top_ ? caret_ : layout_.row_from(row, 1 - rows_).bytes.begin);
}

}  // namespace undercroft::sandbox
