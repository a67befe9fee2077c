#include "formats/text_file.hpp"

#include <iconv.h>
#include <uchardet.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/error.hpp"
#include "base/unicode.hpp"

namespace undercroft {
namespace {

using namespace std::string_view_literals;

/// Enough of a file to tell what it is.
constexpr size_t sample_bytes = 200'000;
constexpr auto western = "WINDOWS-1252";

/// A kind of file that people mistake for text: how it starts, and something else that it holds.
struct Signature {
    std::string_view start;
    std::string_view within;
    std::string_view name;
    std::string_view fix = "Save its words as a plain text file (.txt).";
};

void refuse_documents(std::string_view bytes) {
    constexpr auto zip = "PK\3\4"sv;
    constexpr auto unpack = "Unpack it, and open the text inside."sv;
    constexpr auto other = "Choose a plain text file (.txt)."sv;
    constexpr std::array<Signature, 13> known{{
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
    for (const Signature& kind : known) {
        if (bytes.starts_with(kind.start) && bytes.find(kind.within) != std::string_view::npos)
            throw Error("it is {}. {}", kind.name, kind.fix);
    }
}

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

bool is_ascii_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// Nothing if the bytes are not in that encoding, or the system does not know it.
std::optional<std::string> converted(std::string_view bytes, const std::string& encoding) {
    // Windows' supersets are what such files are really in. Strict Shift-JIS would turn a backslash into a yen sign.
    static const std::map<std::string, std::string> supersets{{"SHIFT_JIS", "CP932"}, {"EUC-KR", "CP949"}};
    const auto superset = supersets.find(encoding);
    iconv_t converter = iconv_open("UTF-8", (superset == supersets.end() ? encoding : superset->second).c_str());
    if (reinterpret_cast<intptr_t>(converter) == -1) return std::nullopt;
    const std::unique_ptr<void, decltype(&iconv_close)> owner(converter, &iconv_close);
    std::string from(bytes);
    std::string to(3 * bytes.size(), '\0');
    char* in = from.data();
    char* out = to.data();
    size_t in_left = from.size();
    size_t out_left = to.size();
    if (iconv(converter, &in, &in_left, &out, &out_left) == static_cast<size_t>(-1)) return std::nullopt;
    to.resize(to.size() - out_left);
    return to;
}

std::optional<std::string> marked_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
    if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
    if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
    return std::nullopt;
}

/// In UTF-16 of any alphabet, the spaces put zeros at every other byte, and hardly any between.
std::optional<std::string> unmarked_utf16(std::string_view bytes) {
    std::array<size_t, 2> zeros{};
    for (size_t at = 0; at < bytes.size(); ++at) zeros[at % 2] += bytes[at] == '\0';
    const size_t most = std::max(zeros[0], zeros[1]);
    if (most < 2 + bytes.size() / 40 || std::min(zeros[0], zeros[1]) > most / 10) return std::nullopt;
    return converted(bytes, zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE");
}

/// Other encodings form a UTF-8 character only by chance, so text that is mostly such is UTF-8 with a flaw.
bool is_flawed_utf8(std::string_view bytes) {
    int balance = 0;
    for (size_t at = 0; at < bytes.size(); at += decode(bytes, at).length) {
        if (is_high(bytes[at])) balance += decode(bytes, at).length > 1 ? 1 : -1;
    }
    return balance >= 0;
}

/// How bytes read as Windows-1252.
enum class Reading : uint8_t { natural, thick_with_accents, nonsense };

/// Nonsense is runs of accents, or signs such as ³ in the middle of words.
Reading western_reading(std::string_view bytes) {
    // Quotes, dashes, spaces, and the small letters that lie among them.
    constexpr auto between_letters = "\x85\x91\x92\x93\x94\x96\x97\x9A\x9C\x9E\xA0\xAB\xAD\xB4\xB7\xBB"sv;
    const auto at = [&](size_t i) { return i < bytes.size() ? bytes[i] : ' '; };
    const auto is_accented = [](char c) { return static_cast<uint8_t>(c) >= 0xC0; };
    size_t accents = 0;
    int runs = 0;
    int oddities = 0;
    for (size_t i = 0; i < bytes.size(); ++i) {
        if (!is_high(bytes[i])) continue;
        accents += is_accented(bytes[i]);
        const std::array run{bytes[i], at(i + 1), at(i + 2), at(i + 3)};
        runs += std::ranges::all_of(run, is_high) && std::ranges::count_if(run, is_accented) > 1;
        const bool in_word = i > 0 && is_ascii_letter(bytes[i - 1]) && is_ascii_letter(at(i + 1));
        oddities += in_word && !is_accented(bytes[i]) && between_letters.find(bytes[i]) == std::string_view::npos;
    }
    const size_t tolerated = 1 + accents / 200;
    if (runs > tolerated || oddities > tolerated) return Reading::nonsense;
    return accents >= 40 && accents > bytes.size() / 25 ? Reading::thick_with_accents : Reading::natural;
}

/// Empty if there is no telling.
std::string detected_encoding(std::string_view bytes) {
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), &uchardet_delete);
    const size_t first = std::ranges::find_if(bytes, is_high) - bytes.begin();
    const std::string_view sample = bytes.substr(first - std::min<size_t>(first, 1000), sample_bytes);
    uchardet_handle_data(detector.get(), sample.data(), sample.size());
    uchardet_data_end(detector.get());
    const std::string name = uchardet_get_charset(detector.get());
    // These differ from it in a few rare letters, and the detector mixes them up.
    const bool alike = name == "ISO-8859-1" || name == "ISO-8859-15" || name == "ISO-8859-3";
    return alike ? western : name;
}

std::string from_legacy(std::string_view bytes, const std::string& encoding, std::vector<std::string>& warnings) {
    if (encoding.empty()) throw Error("its encoding cannot be recognised. Save it as UTF-8.");
    std::optional<std::string> text = converted(bytes, encoding);
    if (!text) throw Error("it seems to be {}, but cannot be read as that. Save it as UTF-8.", encoding);
    warnings.push_back(fmt::format("The text was read as {}. If its words look wrong, save it as UTF-8.", encoding));
    return std::move(*text);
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

std::string as_utf8(std::string_view bytes, std::vector<std::string>& warnings) {
    if (const auto encoding = marked_encoding(bytes)) {
        std::optional<std::string> text = converted(bytes, *encoding);
        if (!text || is_binary(*text))
            throw Error("it starts as {} does, but is damaged or binary. Save it as UTF-8.", *encoding);
        return std::move(*text);
    }
    if (is_binary(bytes)) {
        std::optional<std::string> text = unmarked_utf16(bytes);
        if (text && !is_binary(*text)) return std::move(*text);
        throw Error("it is a binary file, with a byte on line {} that no text holds. Choose a plain text file (.txt).",
                    line_at(bytes, std::ranges::find_if(bytes, is_control) - bytes.begin()));
    }
    const std::optional<size_t> bad = first_bad_byte(bytes);
    if (!bad && bytes.find("\x1B$B") != std::string_view::npos) return from_legacy(bytes, "ISO-2022-JP", warnings);
    if (!bad) return std::string(bytes);
    if (is_flawed_utf8(bytes))
        throw Error("it is UTF-8 but for a broken character on line {}. Type that again.", line_at(bytes, *bad));
    // The detector guesses wildly from a few accents, so Windows-1252 has the benefit of the doubt.
    const Reading reading = western_reading(bytes);
    const std::string guess = reading == Reading::natural ? western : detected_encoding(bytes);
    const bool is_rival = guess != western && (guess.starts_with("ISO-8859") || guess.starts_with("WINDOWS"));
    if (reading != Reading::nonsense && !is_rival) {
        if (std::optional<std::string> text = converted(bytes, western)) return std::move(*text);
    }
    return from_legacy(bytes, detected_encoding(bytes), warnings);
}

SharedText decode_text(std::string_view bytes, std::vector<std::string>& warnings) {
    refuse_documents(bytes);
    const auto require_fit = [](std::string_view text, std::string_view form) {
        if (text.size() > largest_text)
            throw Error("it is larger than {} MB{}. Split it into smaller texts.", largest_text / megabyte, form);
    };
    require_fit(bytes, "");
    SharedText text(normalised(without_colour_codes(as_utf8(bytes, warnings))));
    require_fit(*text, " as UTF-8");
    if (auto warning = memory_warning((*text).size())) warnings.push_back(std::move(*warning));
    return text;
}

std::optional<std::string> memory_warning(size_t text_bytes) {
    // Measured on prose. The system may end a program that runs out, leaving it no chance to say why.
    constexpr size_t text_bytes_per_gigabyte = 4'000'000;
    if (text_bytes < text_bytes_per_gigabyte) return std::nullopt;
    return fmt::format("A text this long needs about {} GB of memory. If that is too much, split it into parts.",
                       (text_bytes + text_bytes_per_gigabyte / 2) / text_bytes_per_gigabyte);
}

SharedText read_text(const std::filesystem::path& path, std::vector<std::string>& warnings) {
    const std::string bytes = read_file(path, largest_text);
    try {
        return decode_text(bytes, warnings);
    } catch (const Error& error) {
        throw Error("Cannot read {}: {}", path == "-" ? "standard input" : path.string(), error.what());
    }
}

}  // namespace undercroft
