#include "io/import/encoding.hpp"

#include <uchardet.h>

#include <glib.h>
#include <algorithm>
#include <memory>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "base/wording.hpp"

namespace undercroft {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view how_to_name_encoding = "name its encoding with --encoding, or in the window's Open dialog";

bool is_control(char c) {
    return static_cast<uint8_t>(c) < ' ' && "\t\n\v\f\r\x1A\x1B"sv.find(c) == std::string_view::npos;
}

bool is_binary(std::string_view bytes) {
    return bytes.find('\0') != std::string_view::npos ||
           std::ranges::count_if(bytes, is_control) > 1 + std::ssize(bytes) / 50;
}

bool is_high(char c) {
    return static_cast<uint8_t>(c) >= 0x80;
}

std::string converted(std::string_view bytes, const std::string& encoding) {
    gsize read = 0;
    gsize written = 0;
    const std::unique_ptr<char, decltype(&g_free)> text(
        g_convert(bytes.data(), std::ssize(bytes), "UTF-8", encoding.c_str(), &read, &written, nullptr), &g_free);
    if (!text || read < bytes.size()) {
        throw Error("line {} has a character that is not {}. Type that again, or {}.", line_at(bytes, read), encoding,
                    how_to_name_encoding);
    }
    return {text.get(), written};
}

std::string detected_encoding(std::string_view bytes) {
    constexpr size_t enough = 200'000;
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), &uchardet_delete);
    // ASCII tells nothing, however much of it comes first.
    const size_t first = std::ranges::find_if(bytes, is_high) - bytes.begin();
    const std::string_view sample =
        bytes.substr(first == bytes.size() ? 0 : first - std::min<size_t>(first, 1000), enough);
    uchardet_handle_data(detector.get(), sample.data(), sample.size());
    uchardet_data_end(detector.get());
    std::string name = uchardet_get_charset(detector.get());
    if (name.empty())
        throw Error("it is binary, or its encoding cannot be told. Save it as UTF-8, or {}.", how_to_name_encoding);
    // Plain Shift JIS would turn each backslash, which cuts a corner, into a yen sign.
    return name == "SHIFT_JIS" ? "CP932" : name;
}

/// The first few, by which a reader can tell whether the encoding was right.
std::vector<std::string> words_beyond_ascii(std::string_view text) {
    constexpr size_t enough = 4;
    constexpr std::string_view between = " \t\r\n,.;:!?\"()[]{}<>";
    std::vector<std::string> words;
    while (words.size() < enough) {
        const size_t high = std::ranges::find_if(text, is_high) - text.begin();
        if (high == text.size()) break;
        const size_t begin = text.find_last_of(between, high) + 1;
        const size_t end = std::min(text.find_first_of(between, high), text.size());
        std::string word = shortened(text.substr(begin, end - begin), 30);
        if (std::ranges::find(words, word) == words.end()) words.push_back(std::move(word));
        text.remove_prefix(end);
    }
    return words;
}

}  // namespace

Encoding encoding_named(const std::string& name) {
    // iconv takes an empty name for the locale's, and reads options after a slash.
    const bool plain = !name.empty() && name.find('/') == std::string::npos;
    const std::unique_ptr<char, decltype(&g_free)> nothing(
        plain ? g_convert("", 0, "UTF-8", name.c_str(), nullptr, nullptr, nullptr) : nullptr, &g_free);
    if (!nothing)
        throw UsageError("There is no encoding '{}'. Use a name such as UTF-8, WINDOWS-1252, ISO-8859-2 or SHIFT_JIS.",
                         shortened(name));
    return {name};
}

std::string as_utf8(std::string_view bytes, const Encoding& encoding, std::vector<std::string>& warnings) {
    // ISO-2022 is made of ASCII bytes, and starts its other characters with this escape.
    const bool is_utf8 =
        encoding.name.empty() && !first_bad_byte(bytes) && bytes.find("\x1B$") == std::string_view::npos;
    const std::string taken = is_utf8 ? "UTF-8" : encoding.name.empty() ? detected_encoding(bytes) : encoding.name;
    std::string text = is_utf8 ? std::string(bytes) : converted(bytes, taken);
    if (is_binary(text)) {
        throw Error(
            "it is a binary file, with a byte on line {} that no text holds. Choose a plain text file (.txt). If "
            "it is UTF-16 without a byte-order mark, {}.",
            line_at(text, std::ranges::find_if(text, is_control) - text.begin()), how_to_name_encoding);
    }
    if (encoding.name.empty() && !taken.starts_with("UTF")) {
        warnings.push_back(fmt::format("The text was read as {}, which gives {}. If that looks wrong, {}.", taken,
                                       listed(words_beyond_ascii(text), "and"), how_to_name_encoding));
    }
    return text;
}

}  // namespace undercroft
