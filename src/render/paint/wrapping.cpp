#include <utility>

#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "render/paint/text.hpp"

namespace undercroft {
namespace {

struct MeasuredWord {
    std::string text;
    double width = 0;
    bool starts_line = false;
};

/// A word too wide for a line is broken.
std::vector<MeasuredWord> words_of(std::string_view text, Typeface face, double width) {
    std::vector<MeasuredWord> words;
    bool starts_line = false;
    while (!text.empty()) {
        const size_t end = std::min(text.find_first_of(" \t\r\n"), text.size());
        if (end == 0) {
            starts_line |= text.front() == '\n';
            text.remove_prefix(1);
            continue;
        }
        MeasuredWord word{std::string(text.substr(0, end)), 0, std::exchange(starts_line, false)};
        while ((word.width = text_width(word.text, face)) > width && word.text.size() > 4) {
            const double fitting = static_cast<double>(word.text.size()) * width / word.width - 4;
            size_t cut = decode(word.text, 0).length;
            while (static_cast<double>(cut) < fitting) cut += decode(word.text, cut).length;
            word.text.resize(cut);
        }
        text.remove_prefix(word.text.size());
        words.push_back(std::move(word));
    }
    return words;
}

std::vector<std::string> lines_of(const std::vector<MeasuredWord>& words, double space, double width) {
    std::vector<std::string> lines;
    double used = 0;
    for (const MeasuredWord& word : words) {
        used += space + word.width;
        if (lines.empty() || word.starts_line || used > width) {
            lines.push_back(word.text);
            used = word.width;
        } else {
            lines.back().append(" ").append(word.text);
        }
    }
    return lines;
}

}  // namespace

std::vector<std::string> wrapped(std::string_view text, Typeface face, double width, size_t most_lines) {
    const auto most_bytes = static_cast<size_t>(width * 6) * most_lines;
    const std::vector<MeasuredWord> words = words_of(truncated(text, most_bytes), face, width);
    const double space = text_width("n n", face) - text_width("nn", face);
    std::vector<std::string> lines = lines_of(words, space, width);
    if (lines.size() > most_lines) {
        lines.resize(most_lines);
        lines.back() += "…";
        return lines;
    }
    for (int percent = 94; percent > 50 && lines.size() > 1; percent -= 6) {
        std::vector<std::string> narrower = lines_of(words, space, width * percent / 100);
        if (narrower.size() > lines.size()) break;
        lines = std::move(narrower);
    }
    return lines;
}

}  // namespace undercroft
