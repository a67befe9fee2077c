#include "analysis/players/discovery.hpp"

#include <charconv>

#include "base/error.hpp"
#include "base/wording.hpp"

namespace undercroft::players {
namespace {

constexpr double farthest_find = 1e8;

/// Takes a number, and then the character that must follow it, from the front of the word. 0 means the word's end.
std::optional<double> take_number(std::string_view& word, char then) {
    double number = 0;
    const char* last = word.data() + word.size();
    const auto [end, error] = std::from_chars(word.data(), last, number, std::chars_format::fixed);
    if (error != std::errc() || !(std::abs(number) < farthest_find)) return std::nullopt;
    if (then == 0 ? end != last : end == last || *end != then) return std::nullopt;
    word.remove_prefix(end - word.data() + (then != 0));
    return number;
}

bool is_count(std::optional<double> number) {
    return number && *number >= 1 && *number == std::floor(*number);
}

bool is_in_halves(std::optional<double> number) {
    return number && 2 * *number == std::floor(2 * *number);
}

bool add_find(FoundPlaces& finds, std::string_view word) {
    if (word == "all") return finds.all = true;
    const double ordinal = take_number(word, ':').value_or(1);
    if (!is_count(ordinal)) return false;
    const int level = static_cast<int>(ordinal) - 1;
    if (const auto x = take_number(word, ',')) {
        const auto y = take_number(word, 0);
        if (!is_in_halves(x) || !is_in_halves(y)) return false;
        finds.spots.insert({level, {static_cast<int>(2 * *x), static_cast<int>(2 * *y)}});
        return true;
    }
    const auto room = take_number(word, 0);
    if (is_count(room)) finds.rooms.insert({level, static_cast<int>(*room) - 1});
    return is_count(room);
}

}  // namespace

FoundPlaces read_found_places(std::string_view text) {
    FoundPlaces finds;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find_first_of(" \t\n"));
        text.remove_prefix(std::min(text.size(), word.size() + 1));
        if (word.empty() || add_find(finds, word)) continue;
        throw UsageError(
            "'{}' is neither a room nor a door. Write a room's number as 12 or, with its level, 2:12, "
            "and the middle of a door as 2:10.5,7. Part them with spaces, or write all.",
            shortened(word));
    }
    return finds;
}

std::string write_found_places(const FoundPlaces& finds) {
    std::string text = finds.all ? " all" : "";
    for (const RoomRef ref : finds.rooms) text += fmt::format(" {}:{}", ref.level + 1, ref.room + 1);
    for (const LinkPosition spot : finds.spots)
        text += fmt::format(" {}:{},{}", spot.level + 1, spot.place().x, spot.place().y);
    return text.empty() ? text : text.substr(1);
}

std::vector<std::string> warnings_on_found_places(const Dungeon& dungeon, const DiscoverySettings& discovery) {
    std::vector<std::string> warnings;
    for (const auto& [name, list] :
         {std::pair("revealed", &discovery.revealed), std::pair("explored", &discovery.explored)}) {
        FoundPlaces strays = read_found_places(*list);
        strays.all = false;
        const int skipped = dungeon.recipe_level(0);
        const auto is_elsewhere = [&](int level) { return dungeon.excerpt && !dungeon.excerpt->contains(level); };
        const auto level_at = [&](int level) {
            return level - skipped < dungeon.level_count() ? &dungeon.level(level - skipped) : nullptr;
        };
        std::erase_if(strays.rooms, [&](RoomRef ref) {
            return is_elsewhere(ref.level) ||
                   (level_at(ref.level) && ref.room < std::ssize(level_at(ref.level)->rooms));
        });
        std::erase_if(strays.spots, [&](LinkPosition spot) {
            if (is_elsewhere(spot.level) || !level_at(spot.level)) return is_elsewhere(spot.level);
            const auto is_door_there = [&](const Opening& opening) { return position_of(spot.level, opening) == spot; };
            const auto is_flight_there = [&](const StairsEnd& end) {
                return position_of(spot.level, end.here) == spot;
            };
            return std::ranges::any_of(level_at(spot.level)->openings, is_door_there) ||
                   std::ranges::any_of(stairs_on(dungeon, spot.level - skipped), is_flight_there);
        });
        if (strays.empty()) continue;
        warnings.push_back(
            fmt::format("view.{} names {}, where this map has no room, door or stairs. Correct or remove that.", name,
                        shortened(write_found_places(strays), 80)));
    }
    return warnings;
}

}  // namespace undercroft::players
