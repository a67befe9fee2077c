#include "io/export/pdf/key_text.hpp"

#include <fmt/core.h>

#include <set>

#include "base/wording.hpp"

namespace undercroft {
namespace {

constexpr double line_indent = 0.9;
/// In bytes. A longer story goes in the columns, where it can run on to another page.
constexpr size_t longest_story_under_title = 600;

bool is_printed(const RoomKeyLine& line, KeyDetail detail) {
    return line.priority == KeyPriority::essential || detail < KeyDetail::without_flavour;
}

/// Lines run on after each other, so each must end.
std::string with_full_stop(std::string text) {
    if (!text.empty() && !text.ends_with(".”") && std::string_view(".!?\"").find(text.back()) == std::string_view::npos)
        text += '.';
    return text;
}

Paragraph line_paragraph(std::vector<TextRun> runs) {
    return {.runs = std::move(runs), .space_above = 0.15, .hanging_indent = line_indent};
}

void add_headed_lines(Paragraphs& text, const std::vector<RoomKeyLine>& lines, KeyDetail detail) {
    for (const RoomKeyLine& line : lines) {
        if (is_printed(line, detail)) text.push_back(line_paragraph({run_in_head(line.heading), {line.text}}));
    }
}

/// A table to roll on stays in one column where it can.
void close_table(Paragraphs& text, size_t first, std::string_view name) {
    for (size_t row = first; row < text.size(); ++row) text[row].starts_block = false;
    insert_heading(text, first, fmt::format("{} (d{})", name, text.size() - first));
}

void add_entry(Paragraphs& text, const RoomKeyEntry& entry, KeyDetail detail) {
    const std::string number = std::to_string(entry.number);
    Paragraph head{.runs = {{number, Typeface::sans, print_accent, 0.95}, run_in_head(entry.title, print_ink)},
                   .look = ParagraphLook::tinted,
                   .space_above = detail == KeyDetail::full ? 0.65 : 0.4,
                   .bookmark = number + ". " + entry.title,
                   .when_continued = number + ", continued"};
    if (detail == KeyDetail::full) head.runs.push_back({entry.summary, Typeface::serif, print_grey});
    const bool is_short = detail == KeyDetail::short_descriptions && !entry.short_description.empty();
    if (detail != KeyDetail::no_descriptions)
        head.runs.push_back({is_short ? entry.short_description : entry.description, Typeface::italic});
    text.push_back(std::move(head));

    const size_t first = text.size();
    const auto add = [&](TextRun heading, TextRun words, bool runs_on) {
        if (!runs_on || text.size() == first) {
            text.push_back({.space_above = 0.1,
                            .hanging_indent = detail == KeyDetail::full ? line_indent : 0,
                            .starts_block = false,
                            .when_continued = text.back().when_continued});
        }
        text.back().runs.insert(text.back().runs.end(), {std::move(heading), std::move(words)});
    };
    for (const RoomKeyLine& line : entry.contents) {
        if (is_printed(line, detail))
            add(run_in_head(line.heading), {with_full_stop(line.text)}, detail != KeyDetail::full);
    }
    for (const RoomKeyLine& line : entry.exits) {
        if (detail != KeyDetail::full && line.priority != KeyPriority::essential) continue;
        add(run_in_head(line.heading.empty() ? "Exit" : line.heading, print_grey), {with_full_stop(line.text)},
            detail != KeyDetail::full || &line != entry.exits.data());
    }
}

}  // namespace

std::string_view what_is_left_out(KeyDetail detail) {
    constexpr auto words =
        names("", "the rooms' sizes and plain exits", "sizes, plain exits and flavour such as rumours",
              "sizes, plain exits, flavour such as rumours, and all but the start of each description",
              "sizes, plain exits, flavour such as rumours, and the descriptions to read aloud");
    return words[static_cast<size_t>(detail)];
}

TextRun run_in_head(std::string text, Colour colour) {
    // This face is much larger on its body than the other.
    return {std::move(text), Typeface::sans, colour, 0.8};
}

Paragraph title_paragraph(const std::string& title, double scale, Colour colour) {
    // About this many letters of the body's size cross a page.
    constexpr double letters_in_a_line = 108;
    scale = std::clamp(letters_in_a_line / static_cast<double>(title.size() + 1), 0.7 * scale, scale);
    return {.runs = {{shortened(title, 300), Typeface::serif, colour, scale}}, .look = ParagraphLook::centred};
}

void add_story(Paragraphs& text, const KeyFrontMatter& front) {
    const std::string story = front.story.size() <= longest_story_under_title ? front.story : "";
    const auto add_line = [&](TextRun run) {
        text.push_back({.runs = {std::move(run)}, .look = ParagraphLook::centred, .space_above = 0.15});
    };
    if (!story.empty()) add_line({story, Typeface::italic, print_ink, 1.15});
    if (front.party.empty()) return;
    constexpr size_t bytes_in_a_line = 105;
    TextRun party{shortened(front.party, 200), Typeface::serif, print_grey};
    if (story.empty() || story.size() + party.text.size() > bytes_in_a_line) return add_line(std::move(party));
    text.back().runs.push_back(std::move(party));
}

void insert_heading(Paragraphs& text, size_t first, std::string heading) {
    if (first == text.size()) return;
    text[first].starts_block = false;
    text[first].space_above = 0.25;
    text.insert(text.begin() + static_cast<std::ptrdiff_t>(first),
                {.runs = {{std::move(heading), Typeface::serif, print_accent, 1.25}},
                 .look = ParagraphLook::underlined,
                 .space_above = 0.6});
}

void add_background(Paragraphs& text, const KeyFrontMatter& front, KeyDetail detail) {
    if (front.story.size() > longest_story_under_title) text.push_back({{{front.story, Typeface::italic}}});
    add_headed_lines(text, front.background, detail);
    add_headed_lines(text, front.factions, detail);
    const auto is_kept = [&](const RoomKeyLine& rumour) { return is_printed(rumour, detail); };
    // A table to roll on is printed whole or not at all.
    if (std::ranges::none_of(front.rumours, is_kept)) return;
    const size_t first = text.size();
    for (const RoomKeyLine& rumour : front.rumours) {
        text.push_back(line_paragraph({run_in_head(std::to_string(text.size() - first + 1)),
                                       {rumour.text},
                                       {fmt::format("({})", rumour.heading), Typeface::serif, print_grey}}));
    }
    close_table(text, first, "Rumours");
}

void add_wanderers(Paragraphs& text, const KeyFrontMatter& front) {
    const size_t first = text.size();
    for (const std::string& wanderer : front.wanderers)
        text.push_back(line_paragraph({run_in_head(std::to_string(text.size() - first + 1)), {wanderer}}));
    close_table(text, first, "Wandering monsters");
}

void add_rooms(Paragraphs& text, const RoomKey& key, KeyDetail detail) {
    const size_t first_room = text.size();
    for (const RoomKeyEntry& entry : key.rooms) add_entry(text, entry, detail);
    if (first_room > 0) insert_heading(text, first_room, "The key");
    const size_t first = text.size();
    for (const std::string& caption : key.written) text.push_back(line_paragraph({{caption, Typeface::italic}}));
    insert_heading(text, first, "Written on the map");
}

bool is_open_country(const Dungeon& dungeon, int level) {
    const Level& land = dungeon.level(level);
    return land.lattice && land.view == Projection::plan && !dungeon.places.empty();
}

RoomKey without_empty_fields(RoomKey key, const Dungeon& dungeon, int level) {
    const Level& country = dungeon.level(level);
    if (!is_open_country(dungeon, level)) return key;
    std::set<RoomId> notable;
    for (const Feature& feature : country.features) {
        if (feature.kind->is_marker() || feature.key || feature.is(ObjectRole::reward) || !feature.label.empty() ||
            !feature.details.empty())
            notable.insert(feature.room);
    }
    for (const Opening& opening : country.openings) {
        if (opening.key || !opening.details.empty())
            notable.insert({opening.room, opening.other.value_or(opening.room)});
    }
    for (const StairsEnd& end : stairs_on(dungeon, level)) notable.insert(end.here.room.room);
    std::erase_if(key.rooms, [&](const RoomKeyEntry& entry) {
        const RoomRef room{level, entry.number - 1};
        return !notable.contains(room.room) && dungeon.start != room && dungeon.goal != room &&
               dungeon.room(room).name.empty();
    });
    return key;
}

}  // namespace undercroft
