#include "params/seed.hpp"

#include <cmath>
#include <string>

#include "base/parse_text.hpp"
#include "base/random.hpp"
#include "base/unicode.hpp"

namespace undercroft {

std::optional<uint32_t> seed_of(std::string_view typed) {
    if (first_bad_byte(typed)) return std::nullopt;
    const std::string text = normalised(typed);
    std::string folded;
    bool has_letter = false;
    for (size_t at = 0; at < text.size(); at += decode(text, at).length) {
        const char32_t code = decode(text, at).code;
        const CharacterKind kind = kind_of(code);
        has_letter |= kind == CharacterKind::upper || kind == CharacterKind::lower || kind == CharacterKind::caseless;
        if (kind != CharacterKind::space) {
            folded += encode(to_lower(code));
        } else if (!folded.empty() && !folded.ends_with(' ')) {
            folded += ' ';
        }
    }
    if (folded.ends_with(' ')) folded.pop_back();
    if (const auto number = parse_number<double>(folded); number && std::isfinite(*number)) {
        if (*number < 0 || *number > UINT32_MAX || *number != std::floor(*number)) return std::nullopt;
        return static_cast<uint32_t>(*number);
    }
    if (!has_letter) return std::nullopt;
    return static_cast<uint32_t>(scramble(hash_of(folded)) >> 32);
}

}  // namespace undercroft
