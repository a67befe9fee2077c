#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace undercroft {

struct Decoded {
    char32_t code = 0;
    int length = 1;
};

/// The character that starts at a byte. A broken sequence is one byte of U+FFFD.
Decoded decode(std::string_view text, size_t at);
std::string encode(char32_t code);

/// The offset of the first byte that is not UTF-8.
std::optional<size_t> first_bad_byte(std::string_view text);

/// Valid UTF-8 as a recipe holds it: composed (NFC), with LF and no byte-order mark.
std::string normalised(std::string_view text);

enum class CharacterKind : uint8_t { upper, lower, caseless, mark, space, other };
CharacterKind kind_of(char32_t code);
char32_t to_lower(char32_t code);
char32_t to_upper(char32_t code);

/// The line, from 1, on which a byte lies.
int line_at(std::string_view text, size_t offset);

}  // namespace undercroft
