#include "io/import/dot_text.hpp"

#include <algorithm>

#include "base/parse_text.hpp"
#include "io/import/markup.hpp"

namespace undercroft {
namespace {

std::string without_outer_spaces(std::string_view text) {
    constexpr std::string_view spaces = " \t\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return std::string(text.substr(0, text.find_last_not_of(spaces) + 1));
}

/// The length of the entity, such as &amp; or &#233;, with which a text starts, or 0.
size_t entity_length(std::string_view text) {
    constexpr size_t longest = 10;
    if (!text.starts_with('&')) return 0;
    const size_t end = text.substr(0, longest).find_first_of("; &<\\", 1);
    return end != std::string_view::npos && text[end] == ';' ? end + 1 : 0;
}

std::string with_escapes_applied(std::string_view text, std::string_view node, std::string_view graph) {
    std::string plain;
    for (size_t at = 0; at < text.size(); ++at) {
        if (const size_t length = entity_length(text.substr(at))) {
            const std::string character = without_outer_spaces(text_of_html(text.substr(at, length)));
            plain += character.empty() ? " " : character;
            at += length - 1;
        } else if (text[at] != '\\' || at + 1 == text.size()) {
            plain += text[at];
        } else if (const char code = text[++at]; code == 'N' || code == 'G') {
            plain += code == 'N' ? node : graph;
        } else {
            plain += code == 'n' || code == 'l' || code == 'r' ? '\n' : code;
        }
    }
    return plain;
}

}  // namespace

std::vector<std::string> label_lines(const DotValue& label, std::string_view node, std::string_view graph) {
    const std::string text = with_escapes_applied(label.is_html ? text_of_html(label.text) : label.text, node, graph);
    std::vector<std::string> lines;
    for (const std::string_view line : split_text(text, "\n\t")) lines.push_back(without_outer_spaces(line));
    return lines;
}

std::string dot_unescaped(std::string_view text) {
    std::string plain;
    for (size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\\' && text.substr(at + 1, 1).find_first_of("\\,%") == 0) ++at;
        plain += text[at];
    }
    return plain;
}

std::string dot_word(std::string_view text) {
    return dot_unescaped(without_outer_spaces(text));
}

std::vector<std::string> dot_words(std::string_view text) {
    std::vector<std::string> words;
    for (size_t start = 0, at = 0; start < text.size(); ++at) {
        if (at < text.size() && text[at] == '\\') {
            ++at;
        } else if (at >= text.size() || text[at] == ',') {
            if (std::string word = dot_word(text.substr(start, at - start)); !word.empty())
                words.push_back(std::move(word));
            start = at + 1;
        }
    }
    return words;
}

}  // namespace undercroft
