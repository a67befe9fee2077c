#include "generate/passes/stocking/theme.hpp"

#include <fmt/format.h>

#include <mutex>
#include <nlohmann/json.hpp>

#include "base/embedded.hpp"
#include "base/wording.hpp"
#include "generate/passes/stocking/theme_table.hpp"

namespace undercroft::stocking {
namespace {

/// One value for each theme, made when it is first asked for.
template <class T>
class ByTheme {
public:
    template <class Make>
    const T& at(ThemeName name, const Make& make) {
        const auto index = static_cast<size_t>(name);
        std::call_once(made_[index], [&] { values_[index].emplace(make()); });
        return *values_[index];
    }

private:
    static constexpr size_t count = names_of(ThemeName{}).size();
    std::array<std::once_flag, count> made_;
    std::array<std::optional<T>, count> values_;
};

/// Each member replaces the one of its name. Named lists, such as the lore, are replaced one by one.
void lay_over(Json& theme, const Field& over) {
    for (const auto& [key, member] : over.members()) {
        if (member.json().is_object() && theme.contains(key) && theme[key].is_object()) {
            theme[key].update(member.json());
        } else if (!member.is_null() || !theme.contains(key)) {
            theme[key] = member.json();
        }
    }
}

/// The shared tables, with the theme's own over them.
const Json& built_in(ThemeName name) {
    static ByTheme<Json> all;
    return all.at(name, [&] {
        static const SharedJson shared = parse_json(embedded_file("presets/tables/shared.json"));
        Json theme = *shared;
        lay_over(theme, Field(*parse_json(embedded_file(fmt::format("presets/tables/{}.json", name_of(name))))));
        return theme;
    });
}

}  // namespace

const RoomPurpose* StockingTheme::purpose_named(std::string_view name) const {
    const auto found = purpose_index.find(plain_purpose_name(name));
    return found == purpose_index.end() ? nullptr : &purposes[found->second];
}

const PhraseList& list_named(const NamedValues<PhraseList>& lists, std::string_view name) {
    static const PhraseList none;
    const auto found = std::ranges::find(lists, name, &NamedValues<PhraseList>::value_type::first);
    return found == lists.end() ? none : found->second;
}

std::optional<Field> table_of(const Recipe& recipe, ThemeName name, std::string_view table) {
    const std::optional<Field> own = recipe.table(theme_table().name);
    return own && own->find(table) ? own->find(table) : Field(built_in(name), std::string(name_of(name))).find(table);
}

std::shared_ptr<const StockingTheme> theme_of(const Recipe& recipe, ThemeName name) {
    const std::optional<SharedJson> own = recipe.shared_table("stocking");
    if (!own) {
        static ByTheme<std::shared_ptr<const StockingTheme>> all;
        return all.at(name, [&] {
            const Field theme(built_in(name), std::string(name_of(name)));
            return std::make_shared<const StockingTheme>(read_theme(theme, name, game_rules::creature_names({})));
        });
    }
    struct KeptTheme {
        ThemeName name;
        SharedJson own;
        std::vector<std::string> creatures;
        StockingTheme theme;
    };
    const std::vector<std::string> creatures = game_rules::creature_names(recipe);
    const auto kept = recipe.memo.find_or_make<KeptTheme>(
        [&](const KeptTheme& one) { return one.name == name && one.own == *own && one.creatures == creatures; },
        [&] {
            const Field over = *recipe.table(theme_table().name);
            Json merged = built_in(name);
            lay_over(merged, over);
            StockingTheme theme = read_theme(Field(merged, over.path()), name, creatures);
            theme.has_own_air = over.find("air") && !over.find("fates");
            return std::make_shared<KeptTheme>(KeptTheme{name, *own, creatures, std::move(theme)});
        });
    return {kept, &kept->theme};
}

}  // namespace undercroft::stocking
