#include "io/export/pdf/atlas.hpp"

#include <fmt/format.h>
#include "base/wording.hpp"
#include "io/export/pdf/key_text.hpp"
#include "io/export/pdf/pdf_file.hpp"
#include "io/export/pdf/placed_drawing.hpp"
#include "model/describe.hpp"
#include "model/places.hpp"
#include "render/marks/canvas.hpp"
#include "render/paint/text.hpp"
#include "render/styles/make_scene.hpp"

namespace undercroft {
namespace {

std::string item_name(const Feature& key) {
    return key.label.empty() ? fmt::format("key {}", *key.key) : "the " + key.label;
}

std::string spot_name(const Dungeon& map, RoomRef room) {
    const std::string number = map.room(room).kind == RoomKind::corridor ? "a corridor" : std::to_string(room.room + 1);
    return map.level_count() == 1 ? number : fmt::format("{} on level {}", number, room.level + 1);
}

/// ", to open gate 2 (between 14 and 15)". Empty if it opens nothing on this map.
std::string what_it_opens(const Dungeon& map, int key) {
    constexpr size_t most_named = 4;
    std::vector<std::string> gates;
    for (int level = 0; level < map.level_count(); ++level) {
        for (const Opening& gate : map.level(level).openings) {
            if (gate.key != key || !gate.other) continue;
            std::string where = fmt::format("between {} and {}", spot_name(map, {level, gate.room}),
                                            spot_name(map, {level, *gate.other}));
            if (std::ranges::count(gates, where) == 0) gates.push_back(std::move(where));
        }
    }
    for (const Stairs& stairs : map.stairs) {
        if (stairs.key == key) gates.push_back("on the stairs in " + spot_name(map, stairs.from.room));
    }
    if (gates.empty()) return {};
    if (gates.size() > most_named) return fmt::format(", to open the {} gates marked {}", gates.size(), key);
    return fmt::format(", to open gate {} ({})", key, fmt::join(gates, "; "));
}

std::string part_in_quest_of(const std::vector<WorldMap>& maps, int place) {
    const Dungeon& inner = *maps[place].dungeon;
    const int outer_number = *maps[place].outer;
    const Dungeon& outer = *maps[outer_number].dungeon;
    const RoomRef entrance = stairs_into(outer, *place_with_handle(outer, maps[place].path.back()))->from.room;
    std::string text = fmt::format("Entered from {}{}.", spot_name(outer, entrance),
                                   outer_number == 0 ? " on the world's map" : " in " + outer.name);
    std::vector<std::string> needed;
    std::string prizes;
    for (int level = 0; level < inner.level_count(); ++level) {
        for (const Feature& key : inner.level(level).features) {
            if (!key.is_key() || !key.outer_key) continue;
            if (key.location == FeatureLocation::outside) {
                needed.push_back(item_name(key));
            } else {
                prizes += fmt::format(" Its room {} holds {}{}.", spot_name(inner, {level, key.room}), item_name(key),
                                      what_it_opens(outer, *key.outer_key));
            }
        }
    }
    if (!needed.empty()) text += fmt::format(" The party needs {} inside.", listed(needed, "and"));
    text += prizes;
    if (outer.goal == entrance)
        return text + (outer_number == 0 ? " The quest ends here." : " That place's goal is here.");
    return prizes.empty() ? text + " It holds nothing that the quest needs." : text;
}

/// Where the map's words stand on the page.
std::vector<BoundingBox> lettering_of(const Dungeon& map, const MapPlacement& placement) {
    std::vector<BoundingBox> boxes;
    for (const Mark& mark : drawing_for(map, placement).marks) {
        const Text* text = std::get_if<Text>(&mark);
        if (!text || text->text.find_first_not_of("0123456789") == std::string::npos) continue;
        const BoundingBox cells = box_of(*text);
        boxes.push_back({placement.on_paper(cells.low), placement.on_paper(cells.high)});
    }
    return boxes;
}

/// Near an entrance, where it covers least of what is taken.
BoundingBox tag_box(Vec entrance, Vec size, const std::vector<BoundingBox>& taken) {
    BoundingBox best;
    double least = HUGE_VAL;
    for (const double gap : {9.0, 17.0, 25.0}) {
        for (const Vec way :
             {Vec{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {0.7, -0.7}, {-0.7, -0.7}, {0.7, 0.7}, {-0.7, 0.7}}) {
            const BoundingBox box =
                box_around(entrance + Vec{way.x * (size.x / 2 + gap), way.y * (size.y / 2 + gap)}, size * 0.5);
            double cost = gap;
            for (const BoundingBox& other : taken) {
                const Vec shared = other.within(box).size();
                if (other.meets(box)) cost += shared.x * shared.y;
            }
            if (cost >= least) continue;
            least = cost;
            best = box;
        }
    }
    return best;
}

}  // namespace

std::string part_in_quest(const Dungeon& world, int place) {
    return part_in_quest_of(maps_of(world), place);
}

void add_quest(Paragraphs& text, const FormatRequest& map, const PagesOfPlaces& pages) {
    if (map.dungeon.places.empty()) return;
    const std::vector<WorldMap> maps = maps_of(*map.world);
    const size_t first = text.size();
    const size_t depth = maps[map.place].path.size();
    for (int place = map.place + 1; place < std::ssize(maps) && maps[place].path.size() > depth; ++place) {
        const auto page = pages.find(place);
        text.push_back({.runs = {run_in_head(std::to_string(place)),
                                 run_in_head(maps[place].dungeon->name, print_ink),
                                 {part_in_quest_of(maps, place)},
                                 {page == pages.end() ? "" : fmt::format("Page {}.", page->second), Typeface::italic}},
                        .space_above = 0.3,
                        .hanging_indent = 0.9});
    }
    for (int level = 0; level < map.dungeon.level_count(); ++level) {
        for (const Feature& key : map.dungeon.level(level).features) {
            if (!key.is_key() || key.location != FeatureLocation::here) continue;
            text.push_back({.runs = {run_in_head("In the open"),
                                     {fmt::format("In {} lies {}{}.", spot_name(map.dungeon, {level, key.room}),
                                                  item_name(key), what_it_opens(map.dungeon, *key.key))}},
                            .space_above = 0.3,
                            .hanging_indent = 0.9});
        }
    }
    insert_heading(text, first, "The quest, in order");
}

void tag_entrances(PdfPage& page, const FormatRequest& map, const PagesOfPlaces& pages) {
    if (map.dungeon.places.empty()) return;
    constexpr double size = 8;
    constexpr Colour white = rgb(0xffffff);
    const MapPlacement& placement = *page.placement;
    const Viewpoint viewpoint = viewpoint_of(map.dungeon.level(placement.level), map.dungeon.recipe.view);
    const std::vector<WorldMap> maps = maps_of(*map.world);
    const Canvas canvas(page.marks);
    std::vector<BoundingBox> taken = lettering_of(map.dungeon, placement);
    const auto on_paper = [&](const Landing& door) {
        return placement.on_paper(viewpoint.to_page(centre_of(door.rect())));
    };
    for (const StairsEnd& end : stairs_on(map.dungeon, placement.level))
        taken.push_back(box_around(on_paper(end.here), {7, 7}));
    for (int place = 1; place < std::ssize(maps); ++place) {
        if (maps[place].outer != map.place) continue;
        const Landing& door = stairs_into(map.dungeon, *place_with_handle(map.dungeon, maps[place].path.back()))->from;
        if (door.room.level != placement.level) continue;
        const std::string number = std::to_string(place);
        const std::string reference = pages.contains(place) ? fmt::format("p. {}", pages.at(place)) : "";
        const double number_width = text_width(number, Typeface::sans) * size + 6;
        const double reference_width = reference.empty() ? 0 : text_width(reference, Typeface::sans) * size + 6;
        const Vec at = on_paper(door);
        const BoundingBox box = taken.emplace_back(tag_box(at, {number_width + reference_width, size + 4}, taken));
        const Pen pen{print_accent, 0.9};
        canvas.line(at + (box.middle() - at) * (4 / (box.middle() - at).length()), box.middle(), pen);
        canvas.box(box.low, box.high, white, pen);
        canvas.box(box.low, {box.low.x + number_width, box.high.y}, print_accent);
        canvas.text({number, {box.low.x + number_width / 2, box.middle().y}, size, white, Typeface::sans});
        canvas.text({reference, {box.high.x - reference_width / 2, box.middle().y}, size, print_ink, Typeface::sans});
    }
}

}  // namespace undercroft
