#include "io/import/text_file.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "io/import/markup.hpp"

namespace undercroft {
namespace {

using namespace std::string_view_literals;

struct MarkupFormat {
    std::string_view ending;
    std::string (*to_text)(std::string_view);
};

constexpr auto markup_formats = std::to_array<MarkupFormat>({
    {".html", text_of_html},
    {".htm", text_of_html},
    {".xhtml", text_of_html},
    {".md", text_of_markdown},
    {".markdown", text_of_markdown},
});

/// A kind of file that people mistake for text: how it starts, and something else that it holds.
struct FileSignature {
    std::string_view start;
    std::string_view within;
    std::string_view name;
    std::string_view fix = "Save its words as a plain text file (.txt).";
};

void refuse_documents(std::string_view bytes) {
    constexpr auto zip = "PK\3\4"sv;
    constexpr auto unpack = "Unpack it, and open the text inside."sv;
    constexpr auto other = "Choose a plain text file (.txt)."sv;
    constexpr std::array<FileSignature, 13> known{{
        {"%PDF-", "", "a PDF"},
        {zip, "word/document", "a Word document"},
        {zip, "vnd.oasis.opendocument", "an OpenDocument file"},
        {zip, "application/epub+zip", "an EPUB book"},
        {zip, "", "a zip archive", unpack},
        {"\xD0\xCF\x11\xE0", "", "a Word document, or another Office file"},
        {"{\\rtf", "", "a Rich Text (RTF) document"},
        {"\x1F\x8B", "", "a gzip archive", unpack},
        {"\x89PNG", "", "a PNG picture", other},
        {"\xFF\xD8\xFF", "", "a JPEG picture", other},
        {"GIF87a", "", "a GIF picture", other},
        {"GIF89a", "", "a GIF picture", other},
        {"\177ELF", "", "a program, a binary file", other},
    }};
    for (const FileSignature& kind : known) {
        if (bytes.starts_with(kind.start) && bytes.find(kind.within) != std::string_view::npos)
            throw Error("it is {}. {}", kind.name, kind.fix);
    }
}

/// Word processors and old systems end lines in their own ways.
std::string with_plain_line_breaks(std::string text) {
    for (const std::string_view other : {"\u2028"sv, "\u2029"sv, "\u0085"sv}) {
        std::string plain;
        size_t start = 0;
        for (size_t at = text.find(other); at != std::string::npos; at = text.find(other, start = at + other.size()))
            plain.append(text, start, at - start) += '\n';
        if (start > 0) text = plain.append(text, start);
    }
    return text;
}

/// A terminal's colour codes, in text piped from another program, would read as hallways and rooms.
std::string without_colour_codes(std::string_view text) {
    std::string plain;
    for (size_t code = text.find("\x1B["); code != std::string_view::npos; code = text.find("\x1B[")) {
        const size_t end = std::min(text.find_first_not_of("0123456789;", code + 2), text.size() - 1);
        plain += text.substr(0, text[end] == 'm' ? code : end);
        text.remove_prefix(text[end] == 'm' ? end + 1 : end);
    }
    return plain.append(text);
}

}  // namespace

SharedText decode_text(std::string_view bytes, const std::filesystem::path& name, const Encoding& encoding,
                       std::vector<std::string>& warnings) {
    refuse_documents(bytes);
    const auto require_fit = [](std::string_view text, std::string_view form) {
        if (text.size() > largest_text)
            throw Error("it is larger than {} MB{}. Split it into smaller texts.", largest_text / megabyte, form);
    };
    require_fit(bytes, "");
    std::string text = normalised(with_plain_line_breaks(without_colour_codes(as_utf8(bytes, encoding, warnings))));
    const auto markup = std::ranges::find(markup_formats, ending_of(name), &MarkupFormat::ending);
    if (markup != markup_formats.end()) text = normalised(markup->to_text(text));
    require_fit(text, " as UTF-8");
    return SharedText(std::move(text));
}

SharedText read_text(const std::filesystem::path& path, const Encoding& encoding, std::vector<std::string>& warnings) {
    const std::string bytes = read_file(path, largest_text);
    try {
        return decode_text(bytes, path, encoding, warnings);
    } catch (const Error& error) {
        throw FileError("Cannot read {}: {}", path == "-" ? "standard input" : path.string(), error.what());
    }
}

std::string_view without_fence(std::string_view json) {
    const size_t first_break = json.find('\n');
    const size_t end = json.rfind("```");
    if (!json.starts_with("```") || end < first_break ||
        json.find_first_not_of("` \r\n", end) != std::string_view::npos)
        return json;
    return json.substr(first_break, end - first_break);
}

}  // namespace undercroft
