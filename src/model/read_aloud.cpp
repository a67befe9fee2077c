#include "model/read_aloud.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "base/wording.hpp"
#include "model/describe.hpp"
#include "model/room_cells.hpp"

namespace undercroft {
namespace {

std::string plural_of(std::string_view noun) {
    if (const size_t of = noun.find(" of "); of != std::string_view::npos)
        return plural_of(noun.substr(0, of)).append(noun.substr(of));
    const std::string stem(noun.substr(0, noun.empty() ? 0 : noun.size() - 1));
    if (noun.ends_with("cactus")) return std::string(noun.substr(0, noun.size() - 2)) + "i";
    if (noun.ends_with("lf") || noun.ends_with("ief") || noun.ends_with("arf")) return stem + "ves";
    if (noun.ends_with('y') && !stem.empty() && std::string_view("aeou").find(stem.back()) == std::string_view::npos)
        return stem + "ies";
    const bool hisses = noun.ends_with('s') || noun.ends_with('x') || noun.ends_with("ch") || noun.ends_with("sh");
    return std::string(noun) + (hisses ? "es" : "s");
}

/// Pieces of one kind, which one phrase names together.
struct PieceGroup {
    const Feature* first = nullptr;
    int count = 0;
    std::string_view description;
    /// A bit for each wall that one of them stands against.
    unsigned walls = 0;
    bool all_by_walls = true;
};

std::vector<PieceGroup> piece_groups(const Room& room, std::span<const Feature* const> features) {
    std::vector<PieceGroup> groups;
    for (const Feature* feature : features) {
        if (!is_read_aloud(*feature)) continue;
        // One that does something stands apart from its fellows.
        auto group = std::ranges::find_if(groups, [&](const PieceGroup& other) {
            return other.first->kind->name == feature->kind->name && other.first->details.empty() &&
                   feature->details.empty();
        });
        if (group == groups.end()) group = groups.insert(group, {feature});
        ++group->count;
        if (group->description.empty()) group->description = feature->description;
        const auto is_against = [&](Side side) { return !room.holds(beyond(feature->rect(), side).corner()); };
        const auto any = std::ranges::find_if(all_sides, is_against);
        if (any == all_sides.end()) {
            group->all_by_walls = false;
        } else {
            const Side side = feature->facing && is_against(*feature->facing) ? *feature->facing : *any;
            group->walls |= 1U << static_cast<unsigned>(side);
        }
    }
    return groups;
}

std::string where_group_stands(const PieceGroup& group, const Level& level, const Room& room) {
    if (level.lattice) return "here";
    const bool hangs = group.first->kind->mount == Mount::hung;
    if (group.all_by_walls) {
        for (const Side side : all_sides) {
            if (group.walls == 1U << static_cast<unsigned>(side))
                return fmt::format("{} the {} wall", hangs ? "on" : "by", name_of(side));
        }
        return hangs ? "on the walls" : "along the walls";
    }
    if (group.count > 1) return room.is_cave() ? "about the cave" : "about the room";
    const Rect main = room.largest_rect();
    if (group.first->rect().grown(main.area() > 30 ? 1 : 0).contains(main.centre())) return "in the middle";
    const Point off = group.first->rect().centre() - main.centre();
    const Side across = off.x < 0 ? Side::west : Side::east;
    const Side down = off.y < 0 ? Side::north : Side::south;
    return fmt::format("on the {} side", name_of(std::abs(off.x) > std::abs(off.y) ? across : down));
}

/// For a second piece in a place that has been named.
std::string near_the_same(const std::string& place) {
    if (place == "in the middle") return "near the middle";
    if (place == "here") return "nearby";
    return place + " too";
}

/// "of black marble" follows its noun as it is, and "scrubbed white" between commas.
std::string set_off(std::string_view description) {
    constexpr auto close = names("of ", "with ", "in ", "on ", "under ", "that ", "like ");
    const bool is_close =
        std::ranges::any_of(close, [&](std::string_view word) { return description.starts_with(word); });
    return is_close ? fmt::format(" {}", description) : fmt::format(", {},", description);
}

std::string_view verb_for(const ObjectDefinition& object) {
    if (object.mount == Mount::hung || object.mount == Mount::ceiling) return "hang";
    const bool is_low = object.isometric == IsometricForm::flat || object.symbol == ObjectSymbol::pool ||
                        object.symbol == ObjectSymbol::rubble || object.symbol == ObjectSymbol::boulder ||
                        noun_for(object).starts_with("heap of");
    return is_low ? "lie" : "stand";
}

}  // namespace

bool is_read_aloud(const Feature& feature) {
    return (feature.kind->is_scenery() || feature.is(ObjectRole::unknown)) && !feature.kind->secret && !feature.key &&
           feature.label.empty();
}

std::string noun_for(const ObjectDefinition& object) {
    static const std::map<std::string_view, std::string_view> uncountable{{"armour", "suit of armour"},
                                                                          {"bars", "row of bars"},
                                                                          {"bones", "heap of bones"},
                                                                          {"candles", "cluster of candles"},
                                                                          {"cannonballs", "pile of cannonballs"},
                                                                          {"cave", "cave mouth"},
                                                                          {"chains", "set of chains"},
                                                                          {"eggs", "clutch of eggs"},
                                                                          {"fungus", "mound of fungus"},
                                                                          {"gold", "heap of gold"},
                                                                          {"grass", "patch of long grass"},
                                                                          {"nets", "heap of nets"},
                                                                          {"ore", "heap of ore"},
                                                                          {"rails", "length of track"},
                                                                          {"reeds", "clump of reeds"},
                                                                          {"refuse", "heap of refuse"},
                                                                          {"rope", "coil of rope"},
                                                                          {"rubble", "heap of rubble"},
                                                                          {"sacks", "pile of sacks"},
                                                                          {"shelves", "set of shelves"},
                                                                          {"skulls", "pile of skulls"},
                                                                          {"snow_peak", "snowy peak"},
                                                                          {"snow_pine", "snowy pine"},
                                                                          {"stalagmites", "cluster of stalagmites"},
                                                                          {"steps", "flight of steps"},
                                                                          {"stones", "ring of stones"},
                                                                          {"tools", "rack of tools"},
                                                                          {"weapons", "weapon rack"},
                                                                          {"wreckage", "heap of wreckage"}};
    if (const auto found = uncountable.find(object.name); found != uncountable.end()) return std::string(found->second);
    std::string noun = object.name;
    std::ranges::replace(noun, '_', ' ');
    return noun.ends_with('s') && !noun.ends_with("ss") && !noun.ends_with("us") ? "set of " + noun : noun;
}

std::string in_words(int count, std::string_view noun, std::string_view plural) {
    constexpr auto numbers =
        names("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve");
    if (count == 1) return with_article(noun);
    return fmt::format("{} {}", count < std::ssize(numbers) ? std::string(numbers[count]) : with_commas(count),
                       plural.empty() ? plural_of(noun) : std::string(plural));
}

void add_sentence(std::string& text, std::string_view sentence) {
    if (sentence.empty()) return;
    if (!text.empty()) text += ' ';
    const size_t start = text.size();
    text += sentence;
    if (text[start] >= 'a' && text[start] <= 'z') text[start] = static_cast<char>(text[start] - 'a' + 'A');
    constexpr auto endings = names(".", "!", "?", "…", ".”", "!”", "?”", ".\"", "。");
    const auto is_its_end = [&](std::string_view ending) {
        return sentence.back() == ending.back() && sentence.ends_with(ending);
    };
    if (std::ranges::none_of(endings, is_its_end)) text += '.';
}

std::string describe_terrain(const Room& room, const TerrainPlan& terrain) {
    if (terrain.area().empty()) return {};
    std::map<TerrainKind, int> cells;
    std::set<TerrainKind> bridged;
    for (const Rect rect : cells_of(room)) {
        for (const Point at : intersection(rect, terrain.area())) {
            const TerrainCell cell = terrain.at(at);
            if (!cell.kind || cell.is_lock) continue;
            ++cells[*cell.kind];
            if (cell.bridged) bridged.insert(*cell.kind);
        }
    }
    std::vector<std::string> kinds;
    for (const auto& [kind, count] : cells) {
        const double share = count / room.area_in_cells();
        const bool is_single = kind == TerrainKind::chasm || kind == TerrainKind::ledge || kind == TerrainKind::dais;
        std::string& words = kinds.emplace_back(fmt::format("{}{}", is_single ? "a " : "", describe(kind)));
        if (share >= 0.6) words += share >= 0.95 ? " from wall to wall" : " over most of the floor";
        if (bridged.contains(kind)) words += " with a bridge";
    }
    return fmt::format("{}", fmt::join(kinds, ", "));
}

std::string read_aloud(const Level& level, const Room& room, const TerrainPlan& terrain,
                       std::span<const Feature* const> features) {
    std::string text = room.description;
    std::vector<std::string> rest;
    std::set<std::string> places;
    if (std::string ground = describe_terrain(room, terrain); !ground.empty()) {
        if (const size_t last = ground.rfind(", "); last != std::string::npos) ground.replace(last, 2, " and ");
        add_sentence(text, (ground.starts_with("steps") ? "There are " : "There is ") + ground);
    }
    for (const PieceGroup& group : piece_groups(room, features)) {
        std::string pieces = in_words(group.count, noun_for(*group.first->kind));
        if (group.description.empty()) {
            rest.push_back(std::move(pieces));
            continue;
        }
        std::string place = where_group_stands(group, level, room);
        if (!places.insert(place).second) place = near_the_same(place);
        add_sentence(text, fmt::format("{}{} {}{} {}", pieces, set_off(group.description), verb_for(*group.first->kind),
                                       group.count == 1 ? "s" : "", place));
    }
    if (!rest.empty())
        add_sentence(text, fmt::format("You {}see {}", places.empty() ? "" : "also ", listed(rest, "and")));
    return text;
}

std::string read_aloud(const Dungeon& dungeon, RoomRef ref) {
    const Level& level = dungeon.level(ref.level);
    const Room& room = dungeon.room(ref);
    if (!dungeon.adventure || room.kind != RoomKind::room) return room.description;
    std::vector<const Feature*> features;
    for (const Feature& feature : level.features) {
        if (feature.room == ref.room) features.push_back(&feature);
    }
    return read_aloud(level, room, TerrainPlan(level, room.bounds()), features);
}

}  // namespace undercroft
