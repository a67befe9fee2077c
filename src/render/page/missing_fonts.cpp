#include "render/page/missing_fonts.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <set>

#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "model/describe.hpp"
#include "render/paint/text.hpp"
#include "render/scene/view.hpp"
#include "render/styles/view_schema.hpp"

namespace undercroft {
namespace {

/// Each character beyond ASCII, once, in the order met.
class CharacterList {
public:
    void add(std::string_view text) {
        for (size_t at = 0; at < text.size();) {
            const auto [code, length] = decode(text, at);
            if (code >= 0xa0 && seen_.insert(code).second) spaced_.append(text.substr(at, length)).append(" ");
            at += length;
        }
    }

    const std::string& spaced() const { return spaced_; }

private:
    std::set<char32_t> seen_;
    std::string spaced_;
};

void add_words_of(CharacterList& characters, const Level& level, const ViewSettings& view, TextScope what) {
    const bool with_key = what == TextScope::map_and_key;
    for (const Room& room : level.rooms) {
        if (view.labels) characters.add(given_name(room));
        if (!with_key) continue;
        characters.add(room.purpose + room.description);
        for (const Detail& detail : room.details) characters.add(detail.heading + detail.text);
    }
    for (const Caption& caption : level.captions) characters.add(with_key ? caption.text + caption.note : caption.text);
    for (const Region& region : level.regions) characters.add(region.name);
    for (const Opening& opening : level.openings) {
        if (with_key || (view.legend && opening.key)) characters.add(opening.style);
        for (const Detail& detail : opening.details) characters.add(with_key ? detail.text : "");
    }
    for (const Feature& feature : level.features) {
        characters.add(feature.kind->name);
        if (with_key || (view.legend && feature.key)) characters.add(feature.label);
        if (!with_key) continue;
        characters.add(feature.description);
        for (const Detail& detail : feature.details) characters.add(detail.text);
    }
}

std::string_view font_for(char32_t code) {
    if (code >= 0x1F000 && code <= 0x1FAFF) return "Noto Color Emoji (fonts-noto-color-emoji on Debian)";
    const GUnicodeScript script = g_unichar_get_script(code);
    const bool east_asian =
        g_unichar_iswide(code) || script == G_UNICODE_SCRIPT_KATAKANA || script == G_UNICODE_SCRIPT_HANGUL;
    return east_asian && script != G_UNICODE_SCRIPT_YI ? "Noto Sans CJK (fonts-noto-cjk on Debian)"
                                                       : "the Noto fonts (fonts-noto-core on Debian)";
}

}  // namespace

std::optional<std::string> warning_on_fonts(const Dungeon& shown, LevelRange levels, TextScope what) {
    constexpr size_t most_named = 20;
    const ViewSettings view = view_schema().read(shown.recipe.view);
    CharacterList characters;
    if (view.title || what == TextScope::map_and_key) {
        characters.add(view.title_text.empty() ? shown.name : view.title_text);
        characters.add(shown.story);
        if (shown.adventure) {
            for (const auto& [variable, words] : shown.adventure->words) characters.add(words);
            characters.add(shown.adventure->hook + shown.adventure->history + shown.adventure->plot);
        }
    }
    for (const Detail& detail : shown.details)
        characters.add(what == TextScope::map_and_key ? detail.heading + detail.text : "");
    for (const std::string& line : shown.wanderers) characters.add(what == TextScope::map_and_key ? line : "");
    for (int level = levels.first; level <= levels.last; ++level)
        add_words_of(characters, shown.level(level), view, what);
    const std::u32string missing = characters.spaced().empty() ? U"" : characters_without_font(characters.spaced());
    if (missing.empty()) return std::nullopt;

    std::string named;
    std::vector<std::string> fonts;
    for (size_t i = 0; i < missing.size(); ++i) {
        if (i < most_named) named += encode(missing[i]);
        if (std::ranges::find(fonts, font_for(missing[i])) == fonts.end()) fonts.emplace_back(font_for(missing[i]));
    }
    // Whatever shows this message lacks the font too, so one is given by its number as well.
    return fmt::format("No installed font has {}{} (the first is U+{:04X}), so the map shows boxes. Install {}.", named,
                       missing.size() > most_named ? "…" : "", static_cast<uint32_t>(missing.front()),
                       listed(fonts, "and"));
}

}  // namespace undercroft
