#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace undercroft {

struct DecodedCharacter {
    char32_t code = 0;
    int length = 1;
};

/// The character that starts at a byte. A broken sequence is one byte of U+FFFD.
DecodedCharacter decode(std::string_view text, size_t at);
std::string encode(char32_t code);

/// The offset of the first byte that is not UTF-8.
std::optional<size_t> first_bad_byte(std::string_view text);

/// Valid UTF-8 as a recipe holds it: composed (NFC), with LF and no byte-order mark.
std::string normalised(std::string_view text);

/// A typed choice as our lists spell it: " North." and "ＮＯＲＴＨ" are "north".
std::string as_choice(std::string_view typed);

/// One line, without the control characters that a terminal would obey, or the broken bytes and non-characters at
/// which Cairo and XML readers give up on a whole document.
std::string printable(std::string_view text);

enum class CharacterKind : uint8_t { upper, lower, caseless, mark, space, other };
CharacterKind kind_of(char32_t code);
/// A soft hyphen, a joiner, a mark of direction or the like, which has no shape and parts no word.
bool is_formatting(char32_t code);
/// In any script.
std::optional<int> digit_value(char32_t code);
char32_t to_lower(char32_t code);
char32_t to_upper(char32_t code);

/// The line, from 1, on which a byte lies.
int line_at(std::string_view text, size_t offset);

}  // namespace undercroft
