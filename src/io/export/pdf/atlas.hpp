#pragma once

#include <map>

#include "io/export/format/format.hpp"
#include "io/export/pdf/text_flow.hpp"

// What a booklet says of a world's places. Each goes by its index among the world's maps.
namespace undercroft {

/// The page on which each place begins. One that is not in the booklet is missing.
using PagesOfPlaces = std::map<int, int>;

/// Where a place is entered, what it needs, what it holds and which gates that opens.
std::string part_in_quest(const Dungeon& world, int place);

/// Each place within this map, in the order of play, and then the items that lie in the open.
void add_quest(Paragraphs& text, const FormatRequest& map, const PagesOfPlaces& pages);

/// Tags each entrance that the page's map shows with its place's number and page.
void tag_entrances(PdfPage& page, const FormatRequest& map, const PagesOfPlaces& pages);

}  // namespace undercroft
