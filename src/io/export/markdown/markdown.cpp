#include "io/export/markdown/markdown.hpp"

#include <fmt/core.h>

#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "io/export/format/titles.hpp"
#include "io/export/room_key/room_key.hpp"
#include "render/overlays/captions.hpp"
#include "render/symbols/room_names.hpp"

namespace undercroft {
namespace {

/// One line that no Markdown reader takes for markup, HTML or a link, wherever it stands.
std::string as_markdown(std::string_view written) {
    const std::string line = printable(written);
    const std::string_view text = line;
    constexpr std::string_view always = "\\`*_[]<>#|~&$@";
    std::string safe;
    bool only_digits = true;
    for (size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == ' ' && (safe.empty() || safe.back() == ' ')) continue;
        const bool starts_block =
            safe.empty() ? c == '-' || c == '+' || c == '=' : only_digits && (c == '.' || c == ')');
        const bool in_address = text.substr(i).starts_with("://") || (c == '.' && safe.ends_with("www"));
        if (starts_block || in_address || always.find(c) != std::string_view::npos) safe += '\\';
        only_digits &= c >= '0' && c <= '9';
        safe += c;
    }
    return safe;
}

bool hides_numbers(const Dungeon& dungeon) {
    if (numbers_all_rooms(dungeon.recipe, dungeon.recipe.view)) return false;
    return std::ranges::any_of(dungeon.levels, [&](const LevelEntry& entry) {
        return std::ranges::any_of(entry.level->rooms,
                                   [&](const Room& room) { return shows_words(*entry.level, room); });
    });
}

void write_line(std::string& text, const RoomKeyLine& line) {
    text += fmt::format("- **{}:** {}\n", as_markdown(line.heading), as_markdown(line.text));
}

void write_front_matter(std::string& text, const KeyFrontMatter& front) {
    if (!front.party.empty()) text += fmt::format("\n*{}*\n", as_markdown(front.party));
    if (!front.background.empty()) text += "\n## Background\n\n";
    for (const RoomKeyLine& line : front.background) write_line(text, line);
    if (!front.factions.empty()) text += "\n## Factions\n\n";
    for (const RoomKeyLine& line : front.factions) write_line(text, line);
    if (!front.rumours.empty())
        text += fmt::format("\n## Rumours\n\n| d{} | Rumour | Truth |\n| --- | --- | --- |\n", front.rumours.size());
    for (size_t i = 0; i < front.rumours.size(); ++i)
        text += fmt::format("| {} | {} | {} |\n", i + 1, as_markdown(front.rumours[i].text), front.rumours[i].heading);
    if (!front.wanderers.empty())
        text += fmt::format("\n## Wandering monsters\n\n| d{} | Meeting |\n| --- | --- |\n", front.wanderers.size());
    for (size_t i = 0; i < front.wanderers.size(); ++i)
        text += fmt::format("| {} | {} |\n", i + 1, as_markdown(front.wanderers[i]));
}

void write_entry(std::string& text, const RoomKeyEntry& entry) {
    text += fmt::format("\n### {}. {}\n\n*{}*", entry.number, as_markdown(entry.title), as_markdown(entry.summary));
    if (!entry.description.empty()) text += "\n\n> " + as_markdown(entry.description);
    text += "\n\n";
    for (const RoomKeyLine& line : entry.contents) write_line(text, line);
    text += entry.exits.empty() ? "- **Exits:** none\n" : "- **Exits:**\n";
    for (const RoomKeyLine& line : entry.exits)
        text += fmt::format("  - {}{}{}\n", line.heading, line.heading.empty() ? "" : ": ", as_markdown(line.text));
}

}  // namespace

std::string write_key(const Dungeon& dungeon) {
    const std::string title = title_of(dungeon);
    std::string text = fmt::format("# {}\n", as_markdown(title.empty() ? "Key" : title));
    if (!dungeon.story.empty()) text += fmt::format("\n{}\n", as_markdown(dungeon.story));
    if (hides_numbers(dungeon))
        text += "\n*The map shows rooms by name. Draw it with `view.numbers=true` to see these numbers too.*\n";
    const KeyFrontMatter front = front_matter_of(dungeon);
    write_front_matter(text, front);
    for (int index = 0; index < dungeon.level_count(); ++index) {
        const std::string heading = level_title(dungeon, index);
        text += fmt::format("\n## {}\n", heading.empty() ? "Rooms" : heading);
        const RoomKey key = key_to(dungeon, index);
        for (const RoomKeyEntry& entry : key.rooms) write_entry(text, entry);
        if (!key.written.empty()) text += "\n### Written on the map\n\n";
        for (const std::string& caption : key.written) text += fmt::format("- {}\n", as_markdown(caption));
    }
    if (!front.credit.empty()) text += fmt::format("\n---\n\n{}\n", as_markdown(front.credit));
    return text;
}

Format markdown_format() {
    return record_format(".md", "Room key", plan_text<write_key>, NeedsByParam{{"title_text", nullptr}});
}

}  // namespace undercroft
