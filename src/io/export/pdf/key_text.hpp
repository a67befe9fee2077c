#pragma once

#include "io/export/pdf/text_flow.hpp"
#include "io/export/room_key/room_key.hpp"

namespace undercroft {

/// How much of a key is printed. Each leaves out what those before it do, and none a line that is essential.
enum class KeyDetail : uint8_t {
    full,
    /// No sizes or plain exits, which the map shows.
    without_exits,
    without_flavour,
    short_descriptions,
    no_descriptions
};

/// "the rooms' sizes and plain exits", for a remark. Empty for the full key.
std::string_view what_is_left_out(KeyDetail detail);

/// In bold, to run in before a text.
TextRun run_in_head(std::string text, Colour colour = print_accent);
/// Centred, and this many times the body's size.
Paragraph title_paragraph(const std::string& title, double scale, Colour colour = print_ink);
/// The story, and the party that it is for.
void add_story(Paragraphs& text, const KeyFrontMatter& front);
/// Over the paragraphs from `first` on, if there are any.
void insert_heading(Paragraphs& text, size_t first, std::string heading);

/// The background, the factions and the rumours.
void add_background(Paragraphs& text, const KeyFrontMatter& front, KeyDetail detail);
void add_wanderers(Paragraphs& text, const KeyFrontMatter& front);
/// What is read aloud stands in italics on a tint, and the game master's lines under it.
void add_rooms(Paragraphs& text, const RoomKey& key, KeyDetail detail);

/// Whether a level is only the land between its places.
bool is_open_country(const Dungeon& dungeon, int level);
/// The key without the fields of open country that hold only scenery.
RoomKey without_empty_fields(RoomKey key, const Dungeon& dungeon, int level);

}  // namespace undercroft
