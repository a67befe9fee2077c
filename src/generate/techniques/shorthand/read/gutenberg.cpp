#include "generate/techniques/shorthand/read/gutenberg.hpp"

#include "base/wording.hpp"
#include "generate/techniques/shorthand/read/tokens.hpp"

namespace undercroft::shorthand {
namespace {

/// How far from a mark the paragraphs that belong to it are looked for, in bytes.
constexpr size_t nearby = 2000;

/// The start of some text, without the case, spaces and stars in which the marks differ from book to book.
std::string normalised_prefix(std::string_view text) {
    std::string prefix = ascii_lower(text.substr(0, 80));
    std::erase_if(prefix, [](char c) { return c < 'a' || c > 'z'; });
    return prefix;
}

bool announces(const std::string& prefix, std::string_view what) {
    return prefix.starts_with(what) && prefix.find("projectgutenberg") <= what.size() + std::string_view("this").size();
}

bool ends_header(const std::string& prefix) {
    return announces(prefix, "startof") || prefix.starts_with("endthesmallprint");
}

bool starts_licence(const std::string& prefix) {
    return announces(prefix, "endof");
}

bool is_credit(const std::string& prefix) {
    return prefix.starts_with("producedby") || prefix.starts_with("etextpreparedby") ||
           prefix.starts_with("thisebookwasproducedby") || prefix.starts_with("thisetextwas");
}

size_t line_end(std::string_view text, size_t at) {
    return std::min(text.find('\n', at), text.size());
}

/// The start of the first line that begins with a star and is such a mark.
std::optional<size_t> find_mark(std::string_view text, size_t from, bool (*is_mark)(const std::string&)) {
    for (size_t at = text.find('*', from); at != std::string_view::npos; at = text.find('*', line_end(text, at))) {
        const size_t before = text.substr(0, at).find_last_not_of(" \t");
        if (before != std::string_view::npos && text[before] != '\n') continue;
        if (is_mark(normalised_prefix(text.substr(at, line_end(text, at) - at)))) return before + 1;
    }
    return std::nullopt;
}

size_t end_of_header(std::string_view text, size_t mark) {
    size_t end = line_end(text, mark);
    // A long title takes the mark on to a second line.
    const auto closes = [&](size_t at) { return text[text.find_last_not_of(" \t", at - 1)] == '*'; };
    if (!closes(end) && closes(line_end(text, end + 1))) end = line_end(text, end + 1);
    const std::string_view after = text.substr(end, nearby);
    const std::vector<TextRange> paragraphs = paragraphs_of(after);
    if (paragraphs.size() > 1 && is_credit(normalised_prefix(after.substr(paragraphs[0].begin))))
        end += paragraphs[0].end;
    return end;
}

/// Older books say that they end once before the mark does.
size_t start_of_licence(std::string_view text, size_t body, size_t mark) {
    const size_t from = mark - std::min(nearby, mark - body);
    const std::string_view before = text.substr(from, mark - from);
    const std::vector<TextRange> paragraphs = paragraphs_of(before);
    const bool twice = !paragraphs.empty() && starts_licence(normalised_prefix(before.substr(paragraphs.back().begin)));
    return twice ? from + paragraphs.back().begin : mark;
}

}  // namespace

GutenbergBody without_gutenberg_wrapping(std::string_view text) {
    GutenbergBody unwrapped{{0, static_cast<int>(text.size())}};
    if (const auto mark = find_mark(text, 0, ends_header)) {
        unwrapped.body.begin = static_cast<int>(end_of_header(text, *mark));
        unwrapped.notes.push_back({"Project Gutenberg's header was skipped.", TextRange{0, unwrapped.body.begin}});
    }
    if (const auto mark = find_mark(text, unwrapped.body.begin, starts_licence)) {
        const auto start = static_cast<int>(start_of_licence(text, unwrapped.body.begin, *mark));
        unwrapped.notes.push_back({"Project Gutenberg's licence was skipped.", TextRange{start, unwrapped.body.end}});
        unwrapped.body.end = start;
    }
    return unwrapped;
}

}  // namespace undercroft::shorthand
