// Which theme `auto` is.
#include <nlohmann/json.hpp>
#include <set>
#include <span>

#include "base/embedded.hpp"
#include "base/wording.hpp"
#include "generate/passes/stocking/cue_words.hpp"
#include "generate/passes/stocking/room_purposes.hpp"
#include "generate/passes/stocking/story_choices.hpp"
#include "generate/passes/stocking/theme.hpp"

namespace undercroft::stocking {
namespace {

const std::unordered_map<std::string, ThemeName>& themes_by_word() {
    static const auto all = [] {
        std::unordered_map<std::string, ThemeName> themes;
        const SharedJson json = parse_json(embedded_file("presets/tables/theme_words.json"));
        for (const auto& [theme, words] : Field(*json).members()) {
            for (const Field& word : words.items()) themes.emplace(word.text(), *named<ThemeName>(theme));
        }
        return themes;
    }();
    return all;
}

std::optional<ThemeName> theme_named_in(std::string_view text) {
    for (const std::string& word : cue_words(text)) {
        if (const auto found = themes_by_word().find(word); found != themes_by_word().end()) return found->second;
    }
    return std::nullopt;
}

/// The theme that most of a world's designs are named for, if enough are.
std::optional<ThemeName> theme_of_designs(const std::vector<CatalogEntry>& catalog) {
    std::array<int, names_of(ThemeName{}).size()> votes{};
    for (const CatalogEntry& design : catalog) {
        if (const auto theme = theme_named_in(design.name)) ++votes[static_cast<size_t>(*theme)];
    }
    const auto most = std::ranges::max_element(votes);
    if (*most < 2 || *most * 6 < std::ssize(catalog)) return std::nullopt;
    return static_cast<ThemeName>(most - votes.begin());
}

/// The theme that has rooms for clearly the most of a text's first words.
std::optional<ThemeName> theme_of_words(const Level& level) {
    constexpr size_t most_read = 100;
    constexpr std::array themes{ThemeName::tomb, ThemeName::fortress, ThemeName::temple};
    std::array<size_t, themes.size()> votes{};
    for (size_t i = 0; i < themes.size(); ++i) {
        const auto theme = theme_of({}, themes[i]);
        std::set<const RoomPurpose*> called;
        for (const Room& room : std::span(level.rooms).first(std::min(level.rooms.size(), most_read))) {
            if (const RoomPurpose* purpose = cued_purpose(*theme, room)) called.insert(purpose);
        }
        votes[i] = called.size();
    }
    const auto most = std::ranges::max_element(votes);
    if (*most < 4 || std::ranges::count(votes, *most) > 1) return std::nullopt;
    return themes[most - votes.begin()];
}

/// By the recipe, since the overlay asks before there is any terrain.
bool is_flooded(const Recipe& recipe) {
    constexpr int least_flood = 20;
    const auto flood = recipe.params.find("flood");
    const int* percent = flood == recipe.params.end() ? nullptr : std::get_if<int>(&flood->second);
    return percent && *percent >= least_flood;
}

}  // namespace

bool is_mostly_caves(const Dungeon& dungeon) {
    if (dungeon.level_count() == 0) return false;
    int rooms = 0;
    int caves = 0;
    for (const Room& room : dungeon.level(0).rooms) {
        if (room.kind != RoomKind::room || room.drawn) continue;
        ++rooms;
        caves += room.is_cave();
    }
    return 4 * caves > 3 * rooms;
}

ThemeName theme_name_of(const Dungeon& dungeon) {
    const Recipe& recipe = dungeon.recipe;
    if (const ThemeName chosen = schema().read(recipe.params).theme; chosen != ThemeName::fitting) return chosen;
    if (const auto own = recipe.table("stocking"); own && own->json().is_object() && own->find("based_on")) {
        if (const auto base = (*own)["based_on"].choice<ThemeName>(); base != ThemeName::fitting) return base;
    }
    // Hand edits may have changed the map since.
    if (const auto stocked = named<ThemeName>(dungeon.adventure ? dungeon.adventure->theme : "");
        stocked && stocked != ThemeName::fitting)
        return *stocked;
    if (dungeon.level_count() > 0 && dungeon.level(0).region_lattice()) {
        const bool is_outdoors = dungeon.level(0).lattice && dungeon.level(0).view == Projection::plan;
        return theme_of_designs(dungeon.catalog).value_or(is_outdoors ? ThemeName::wilds : ThemeName::fortress);
    }
    const std::optional<ThemeName> by_name = theme_named_in(given_title(dungeon));
    if (is_mostly_caves(dungeon)) return by_name == ThemeName::mine ? ThemeName::mine : ThemeName::cave;
    // Rooms with walls are no open country, and no cave.
    if (by_name && by_name != ThemeName::wilds && by_name != ThemeName::cave) return *by_name;
    if (recipe.text && dungeon.level_count() > 0) {
        if (const auto by_words = theme_of_words(dungeon.level(0))) return *by_words;
    }
    constexpr std::array built{ThemeName::tomb, ThemeName::fortress, ThemeName::temple, ThemeName::mine,
                               ThemeName::sewer};
    const std::array weights{3, 3, 3, 1, is_flooded(recipe) && dungeon.room_count() > 0 ? 4 : 0};
    return built[Random(recipe.seed, "stock theme").weighted(weights)];
}

}  // namespace undercroft::stocking
