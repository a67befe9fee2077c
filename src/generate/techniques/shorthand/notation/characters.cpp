#include "base/unicode.hpp"
#include "generate/techniques/shorthand/notation/notation.hpp"

namespace undercroft::shorthand {

char32_t plain_form(char32_t code) {
    if (code < 0x80) return code;
    if (code >= U'！' && code <= U'～' && kind_of(code) == CharacterKind::other) return code - U'！' + '!';
    constexpr std::u32string_view fancy = U"‘’‚‛ʼ“”„‟‐‑‒–−―…「」『』【】《》‹›〈〉־֊";
    constexpr std::u32string_view plain = U"'''''\"\"\"\"-----—.«»«»[]«»«»«»--";
    static_assert(fancy.size() == plain.size());
    if (const size_t found = fancy.find(code); found != std::u32string_view::npos) return plain[found];
    if (kind_of(code) != CharacterKind::other) return code;
    if (const auto digit = digit_value(code)) return U'0' + *digit;
    // The punctuation of Arabic, Armenian, Chinese, Devanagari, Ethiopic and the rest. Escapes keep the right-to-left
    // ones from scrambling these lines.
    constexpr std::array<std::pair<char32_t, std::u32string_view>, 6> marks{{
        {',', U"、､﹐﹑︐︑՝፣၊᠂᠈꓾꘍꛵᭞꧈\u060C\u07F8\u2E41"},
        {'.', U"。｡﹒︒։।॥።፨။។៕།༎᠃᠉᙮᱾᱿꓿꘎꛳꯫᭟꧉๚๛\u06D4\u05C3\u0701\u0702"},
        {';', U"﹔︔፤꛶\u061B\u204F"},
        {':', U"﹕︓፥፦៖᠄꛴\u0703"},
        {'!', U"﹗︕՜‼⁉᥄\u07F9"},
        {'?', U"﹖︖՞፧⁇⁈‽꘏꛷᥅\u061F\u2E2E"},
    }};
    for (const auto& [latin, others] : marks) {
        if (others.find(code) != std::u32string_view::npos) return latin;
    }
    return code;
}

}  // namespace undercroft::shorthand
