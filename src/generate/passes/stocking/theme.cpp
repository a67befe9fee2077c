#include "generate/passes/stocking/theme.hpp"

#include <nlohmann/json.hpp>

#include "base/embedded.hpp"
#include "base/random.hpp"
#include "base/wording.hpp"
#include "generate/passes/stocking/theme_table.hpp"

namespace undercroft::stocking {
namespace {

Field built_in(ThemeName name) {
    const auto load = [](ThemeName one) {
        return parse_json(embedded_file(fmt::format("presets/tables/{}.json", name_of(one))));
    };
    static const std::array all{load(ThemeName::tomb), load(ThemeName::fortress), load(ThemeName::wilds),
                                load(ThemeName::cave)};
    return Field(*all.at((static_cast<size_t>(name) - 1) % all.size()), std::string(name_of(name)));
}

/// The built-in theme, with the recipe's own members in place of its.
StockingTheme merged_theme(const Recipe& recipe, ThemeName name) {
    Json merged = built_in(name).json();
    merged.erase("suits");
    const std::optional<Field> own = recipe.table(theme_table().name);
    if (!own) return read_theme(Field(merged));
    for (const auto& [key, member] : own->members()) {
        if (key == "lore" && member.json().is_object()) {
            // The members that were left alone depend on the theme's lore.
            merged[key].update(member.json());
        } else if (!member.is_null() || !merged.contains(key)) {
            merged[key] = member.json();
        }
    }
    return read_theme(Field(merged, own->path()));
}

bool suits(ThemeName theme, std::string_view dungeon_name) {
    const Field words = built_in(theme)["suits"];
    return std::ranges::any_of(words.json(), [&](const Json& word) {
        return dungeon_name.find(word.get_ref<const std::string&>()) != std::string_view::npos;
    });
}

}  // namespace

const RoomPurpose* StockingTheme::purpose_named(std::string_view name) const {
    std::string plain = ascii_lower(name);
    std::ranges::replace(plain, '_', ' ');
    for (const RoomPurpose& purpose : purposes) {
        if (purpose.name == name || ascii_lower(purpose.name) == plain || std::ranges::count(purpose.also, plain) > 0)
            return &purpose;
    }
    return nullptr;
}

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
    if (const ThemeName chosen = schema().read(dungeon.recipe.params).theme; chosen != ThemeName::fitting)
        return chosen;
    if (dungeon.level_count() > 0 && dungeon.level(0).lattice)
        return dungeon.level(0).view == Projection::side ? ThemeName::fortress : ThemeName::wilds;
    if (dungeon.level_count() > 0 && dungeon.level(0).indoors) return ThemeName::fortress;
    if (is_mostly_caves(dungeon)) return ThemeName::cave;
    for (const ThemeName theme : {ThemeName::tomb, ThemeName::fortress}) {
        if (suits(theme, ascii_lower(dungeon.name))) return theme;
    }
    return Random(dungeon.recipe.seed, "stock theme").chance(50) ? ThemeName::tomb : ThemeName::fortress;
}

Field table_of(const Recipe& recipe, ThemeName name, std::string_view table) {
    const std::optional<Field> own = recipe.table(theme_table().name);
    return own && own->find(table) ? (*own)[table] : built_in(name)[table];
}

std::shared_ptr<const StockingTheme> theme_of(const Recipe& recipe, ThemeName name) {
    const std::optional<SharedJson> own = recipe.shared_table(theme_table().name);
    if (!own) {
        const auto load = [](ThemeName one) { return std::make_shared<const StockingTheme>(merged_theme({}, one)); };
        static const std::array all{load(ThemeName::tomb), load(ThemeName::fortress), load(ThemeName::wilds),
                                    load(ThemeName::cave)};
        return all.at((static_cast<size_t>(name) - 1) % all.size());
    }
    struct KeptTheme {
        ThemeName name;
        SharedJson own;
        StockingTheme theme;
    };
    const auto kept = recipe.memo.find_or_make<KeptTheme>(
        [&](const KeptTheme& one) { return one.name == name && one.own == *own; },
        [&] {
            return std::make_shared<KeptTheme>(KeptTheme{name, *own, merged_theme(recipe, name)});
        });
    return {kept, &kept->theme};
}

}  // namespace undercroft::stocking
