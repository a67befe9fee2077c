#include "base/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include "base/error.hpp"

namespace undercroft {
namespace {

constexpr char32_t replacement = 0xFFFD;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

std::string composed(std::string_view text) {
    utf8proc_uint8_t* result = nullptr;
    const auto size = utf8proc_map(bytes_of(text), std::ssize(text), &result,
                                   static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(result, &std::free);
    if (size < 0) throw Error("The text is not UTF-8. Save it as UTF-8 and try again.");
    return {reinterpret_cast<const char*>(result), static_cast<size_t>(size)};
}

/// Composing sorts each run of accents in quadratic time, so a run far longer than any language has is cut up.
std::string composed_in_parts(std::string_view text) {
    constexpr int longest_run = 100;
    std::string whole;
    size_t start = 0;
    int run = 0;
    for (size_t at = 0; at < text.size();) {
        const DecodedCharacter next = decode(text, at);
        run = next.length > 1 && kind_of(next.code) == CharacterKind::mark ? run + 1 : 0;
        at += next.length;
        if (run < longest_run && at < text.size()) continue;
        whole += composed(text.substr(start, at - start));
        start = at;
        run = 0;
    }
    return whole;
}

}  // namespace

DecodedCharacter decode(std::string_view text, size_t at) {
    if (static_cast<uint8_t>(text[at]) < 0x80) return {static_cast<char32_t>(text[at]), 1};
    utf8proc_int32_t code = 0;
    const auto length = utf8proc_iterate(bytes_of(text) + at, std::ssize(text) - static_cast<ptrdiff_t>(at), &code);
    if (length <= 0) return {replacement, 1};
    return {static_cast<char32_t>(code), static_cast<int>(length)};
}

std::string encode(char32_t code) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
    return {bytes.begin(), bytes.begin() + length};
}

std::optional<size_t> first_bad_byte(std::string_view text) {
    for (size_t at = 0; at < text.size();) {
        const DecodedCharacter next = decode(text, at);
        if (next.code == replacement && next.length == 1) return at;
        at += next.length;
    }
    return std::nullopt;
}

std::string normalised(std::string_view text) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    std::string plain;
    plain.reserve(text.size());
    bool ascii = true;
    for (size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\n' && i > 0 && text[i - 1] == '\r') continue;
        plain += text[i] == '\r' ? '\n' : text[i];
        ascii = ascii && static_cast<uint8_t>(text[i]) < 0x80;
    }
    return ascii ? plain : composed_in_parts(plain);
}

std::string as_choice(std::string_view typed) {
    const std::string whole(typed);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> folded(
        typed.size() > 100 ? nullptr : utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(whole.c_str())),
        &std::free);
    std::string word = folded ? reinterpret_cast<const char*>(folded.get()) : whole;
    word.erase(word.find_last_not_of(" \t\r\n.") + 1);
    return word.erase(0, word.find_first_not_of(" \t\r\n"));
}

std::string printable(std::string_view text) {
    std::string line;
    line.reserve(text.size());
    for (size_t at = 0; at < text.size();) {
        const auto [code, length] = decode(text, at);
        const bool control = code < ' ' || (code >= 0x7f && code < 0xa0);
        const bool unassigned = (code & 0xfffe) == 0xfffe || (code >= 0xfdd0 && code <= 0xfdef);
        if (control) {
            line += ' ';
        } else if (unassigned || code == replacement) {
            line += encode(replacement);
        } else {
            line += text.substr(at, length);
        }
        at += length;
    }
    return line;
}

CharacterKind kind_of(char32_t code) {
    if (code >= 'a' && code <= 'z') return CharacterKind::lower;
    if (code == ' ' || code == '\t' || code == '\f' || code == '\v') return CharacterKind::space;
    switch (utf8proc_category(static_cast<utf8proc_int32_t>(code))) {
    case UTF8PROC_CATEGORY_LU:
    case UTF8PROC_CATEGORY_LT: return CharacterKind::upper;
    case UTF8PROC_CATEGORY_LL: return CharacterKind::lower;
    case UTF8PROC_CATEGORY_LM:
    case UTF8PROC_CATEGORY_LO: return CharacterKind::caseless;
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_MC:
    case UTF8PROC_CATEGORY_ME: return CharacterKind::mark;
    case UTF8PROC_CATEGORY_ZS: return CharacterKind::space;
    default: return CharacterKind::other;
    }
}

bool is_formatting(char32_t code) {
    constexpr char32_t zero_width_space = 0x200B;
    return code != zero_width_space && utf8proc_category(static_cast<utf8proc_int32_t>(code)) == UTF8PROC_CATEGORY_CF;
}

std::optional<int> digit_value(char32_t code) {
    // Unicode keeps each set of digits together, from 0 to 9.
    int run = 0;
    while (utf8proc_category(static_cast<utf8proc_int32_t>(code) - run) == UTF8PROC_CATEGORY_ND) ++run;
    return run == 0 ? std::nullopt : std::optional((run - 1) % 10);
}

char32_t to_lower(char32_t code) {
    return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(code)));
}

char32_t to_upper(char32_t code) {
    return static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(code)));
}

int line_at(std::string_view text, size_t offset) {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

}  // namespace undercroft
