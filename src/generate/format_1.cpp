#include "generate/format_1.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "generate/generate.hpp"
#include "generate/techniques/classic/pins/passages.hpp"
#include "generate/techniques/classic/pins/pins.hpp"

namespace undercroft {
namespace {

bool mentions(std::string_view text, std::string_view words) {
    return text.find(words) != std::string_view::npos;
}

DoorMaterial material_in(std::string_view style) {
    if (mentions(style, "iron")) return mentions(style, "thick") ? DoorMaterial::thick_iron : DoorMaterial::iron;
    return mentions(style, "thick") ? DoorMaterial::thick_wood : DoorMaterial::wood;
}

Barrier barrier_in(std::string_view style) {
    constexpr std::array<std::pair<std::string_view, Barrier>, 7> words{{{"portcullis", Barrier::portcullis},
                                                                         {"cave-in", Barrier::cave_in},
                                                                         {"chasm", Barrier::chasm},
                                                                         {"flooded", Barrier::flood},
                                                                         {"guardian", Barrier::guardian},
                                                                         {"rune ward", Barrier::ward},
                                                                         {"webs", Barrier::webs}}};
    const auto found = std::ranges::find_if(words, [&](const auto& one) { return mentions(style, one.first); });
    return found == words.end() ? Barrier::door : found->second;
}

void add_barrier(Json& entry, const char* words) {
    if (!entry.contains(words) || !entry[words].is_string() || !entry.contains("key") || entry.contains("barrier"))
        return;
    const Barrier barrier = barrier_in(entry[words].get<std::string>());
    if (barrier != Barrier::door) entry["barrier"] = name_of(barrier);
}

/// A mistake in the entry is left for its reader to report.
void add_material(Json& entry, const char* words) {
    if (!entry.contains(words) || !entry[words].is_string() || entry.contains("material")) return;
    const DoorMaterial material = material_in(entry[words].get<std::string>());
    if (material != DoorMaterial::wood) entry["material"] = name_of(material);
}

void add_kind(Note& note) {
    constexpr std::array<std::pair<std::string_view, NoteKind>, 5> phrases{
        {{"made steps instead of stairs up", NoteKind::too_many_stairs_up},
         {"made steps instead of stairs down", NoteKind::too_many_stairs_down},
         {"A repair opened", NoteKind::opened_wall},
         {"A repair dug", NoteKind::dug_corridor},
         {"A repair added stairs", NoteKind::added_stairs}}};
    const auto found =
        std::ranges::find_if(phrases, [&](const auto& one) { return mentions(note.message, one.first); });
    if (found == phrases.end()) return;
    note.kind = found->second;
    note.amount = 0;
    for (const char c : note.message) {
        if (c >= '0' && c <= '9' && note.amount < INT32_MAX / 100) note.amount = note.amount * 10 + (c - '0');
    }
}

}  // namespace

Recipe with_square_rooms(Recipe recipe) {
    recipe.params.emplace("round_rooms", 0);
    return recipe;
}

Recipe without_rules(Recipe recipe) {
    recipe.params.emplace("rules", std::string("none"));
    return recipe;
}

Recipe with_fields_for_words(Recipe recipe) {
    for (const auto& [name, words] : {std::pair("symbols", "style"), std::pair("obstacles", "obstacle")}) {
        const auto table = recipe.tables.find(name);
        if (table == recipe.tables.end()) continue;
        Json entries = *table->second;
        for (Json& entry : entries) {
            add_material(entry, words);
            add_barrier(entry, words);
        }
        table->second = SharedJson(std::move(entries));
    }
    for (SharedJson& edit : recipe.edits) {
        Json changed = *edit;
        add_material(changed, "style");
        edit = SharedJson(std::move(changed));
    }
    return recipe;
}

Recipe with_pinned_corridors(Recipe recipe) {
    try {
        const std::vector<classic::RoomPin> pins = classic::pins_of(recipe);
        if (pins.empty() || recipe.edits.empty()) return recipe;
        const auto drawn = std::ranges::find_if(pins, [](const auto& pin) { return pin.drawn_on.has_value(); });
        Recipe drawn_on = recipe;
        if (drawn != pins.end()) drawn_on.seed = *drawn->drawn_on;
        drawn_on.edits.clear();
        return classic::with_passages_reserved(recipe, generate(std::move(drawn_on)));
    } catch (const Error&) {
        // A saved map opens in spite of a mistake in its recipe, and generating reports that.
        return recipe;
    }
}

void upgrade_from_format_1(Dungeon& dungeon) {
    std::ranges::for_each(dungeon.notes, add_kind);
    const auto add_fields = [](auto& link) {
        link.material = material_in(link.style);
        if (link.key) link.barrier = barrier_in(link.style);
    };
    std::ranges::for_each(dungeon.stairs, add_fields);
    for (LevelEntry& entry : dungeon.levels) {
        Level level = *entry.level;
        std::ranges::for_each(level.notes, add_kind);
        std::ranges::for_each(level.openings, add_fields);
        entry.level = std::make_shared<const Level>(std::move(level));
    }
}

}  // namespace undercroft
