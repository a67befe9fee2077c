#include "generate/place_sources.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/common/place_recipes.hpp"
#include "generate/common/preset_file.hpp"
#include "generate/generate.hpp"
#include "generate/passes/places/places.hpp"
#include "generate/presets.hpp"
#include "generate/regions/rules.hpp"
#include "generate/saved.hpp"
#include "generate/techniques.hpp"
#include "model/places.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <set>

namespace undercroft {
namespace {

using places::item_locks_table;
using places::place_rules_table;

/// The world's own tables for its places. The preset `realm` has those that it lacks.
Recipe place_tables_of(const Recipe& world) {
    static const Recipe realm = built_in_preset("realm");
    Recipe tables;
    for (const std::string& name : {recipes_table().name, place_rules_table().name, item_locks_table().name})
        tables.tables.emplace(name, world.shared_table(name).value_or(realm.tables.at(name)));
    return tables;
}

/// A place with places of its own knows the recipes and the rules of the world round it.
void hand_down_tables(const Recipe& outer_tables, Recipe& inner) {
    Json recipes = *outer_tables.tables.at(recipes_table().name);
    for (const auto& [name, recipe] : recipes_table().read(inner)) recipes[name] = *recipe;
    inner.tables.insert_or_assign(recipes_table().name, SharedJson(std::move(recipes)));
    inner.tables.insert(outer_tables.tables.begin(), outer_tables.tables.end());
}

/// Reads every recipe that a world can lead to, at any depth, so that a mistake is found whatever the seed.
class RecipeFinder {
public:
    explicit RecipeFinder(PlaceSources& sources) : sources_(sources) {}

    /// `path` is the place of the world's own recipe, ending in a full stop if there is one.
    void find_all(const Recipe& world, const regions::RegionRules& rules, const std::string& path) {
        const Recipe tables = place_tables_of(world);
        const NamedValues<SharedJson> own = recipes_table().read(tables);
        for (size_t index = 0; index < rules.designs.size(); ++index) {
            const std::string& name = rules.designs[index].place;
            if (name.empty()) continue;
            const std::string field = fmt::format("{}tables.catalog[{}].place", path, index);
            require_no_loop(name, field);
            if (!seen_.emplace(name, within_.size()).second) continue;
            const auto entry = std::ranges::find(own, name, &NamedValues<SharedJson>::value_type::first);
            const std::string own_path = entry == own.end() ? name : "tables.recipes." + name;
            Recipe recipe = entry == own.end() ? built_in_named(name, field, tables)
                                               : read_inner_recipe(entry->second, own_path, sources_.mistakes);
            complete(recipe, sources_.mistakes);
            if (places::names_places(recipe)) {
                hand_down_tables(tables, recipe);
                within_.push_back(name);
                find_all(recipe, *regions::rules_of(recipe), own_path + ".");
                within_.pop_back();
            }
            if (within_.empty()) sources_.recipes.emplace(name, std::move(recipe));
        }
    }

private:
    static Recipe built_in_named(const std::string& name, const std::string& field, const Recipe& tables) {
        if (std::optional<Recipe> recipe = built_in(name)) {
            // Not the preset's own, which may be the world's, and is in use.
            recipe->memo = {};
            return *recipe;
        }
        std::vector<std::string> known = technique_names();
        for (std::string& other : place_recipe_names(tables)) known.push_back(std::move(other));
        const std::optional<std::string> near = nearest_name(name, known);
        throw Error("{}: there is no recipe '{}'. {}", field, shortened(name),
                    near ? fmt::format("Did you mean '{}'?", *near)
                         : "Add it to tables.recipes, or name a technique or a preset.");
    }

    void require_no_loop(const std::string& name, const std::string& field) const {
        const auto chain = [&] { return fmt::format("{} > {}", fmt::join(within_, " > "), name); };
        if (std::ranges::count(within_, name) > 0)
            throw Error("{}: the recipe '{}' contains itself ({}). Name another.", field, shortened(name), chain());
        if (std::ssize(within_) >= deepest_place) {
            throw Error("{}: places nest at most {} deep, and this is deeper ({}). Remove it.", field, deepest_place,
                        chain());
        }
    }

    PlaceSources& sources_;
    std::vector<std::string> within_;
    std::set<std::pair<std::string, size_t>> seen_;
};

/// A rule may speak of any keyword, since it serves places within places too.
regions::Keywords words_of(std::string text) {
    std::ranges::replace_if(
        text, [](char c) { return c == '(' || c == ')' || c == '+'; }, ' ');
    regions::Keywords words;
    for (size_t at = 0; at < text.size();) {
        const size_t end = std::min(text.find(' ', at), text.size());
        regions::add_once(words, regions::as_keyword(text.substr(at, end - at)));
        at = end + 1;
    }
    return words;
}

Value accept_setting(const std::string& name, const std::string& value) {
    std::vector<std::string> known;
    for (const Technique& technique : techniques()) {
        if (const Param* param = find_param(technique.params, name)) return accept(*param, value);
        for (const Param& param : technique.params) known.push_back(param.name);
    }
    const std::optional<std::string> near = nearest_name(name, known);
    throw Error("no technique has a parameter '{}'. {}", shortened(name),
                near ? fmt::format("Did you mean '{}'?", *near) : "Remove it.");
}

PlaceSources::Rule read_rule(const places::PlaceRule& written, const std::string& path, regions::Keywords known) {
    for (const std::string& word : words_of(written.on)) regions::add_once(known, word);
    PlaceSources::Rule rule{{written.on, known}, {}, written.surfaces};
    if (const auto& mistake = rule.query.mistake()) throw Error("{}.on: {}", path, mistake->message);
    for (const std::string& setting : written.set) {
        const size_t sign = setting.find('=');
        const std::string name = as_choice(setting.substr(0, sign));
        try {
            rule.params[name] = accept_setting(name, setting.substr(sign + 1));
        } catch (const Error& error) {
            throw Error("{}.set: {}", path, error.what());
        }
    }
    if (!written.tables) return rule;
    for (const auto& [name, table] : Field(**written.tables, path + ".tables").members()) {
        const auto reads_it = [&wanted = name](const Technique& technique) { return reads_table(technique, wanted); };
        if (std::ranges::none_of(techniques(), reads_it)) table.fail("is not a table of any technique. Rename it.");
        rule.tables.emplace(name, SharedJson(table.json()));
    }
    return rule;
}

PlaceSources read_sources(const Recipe& world, const regions::RegionRules& rules) {
    PlaceSources sources;
    RecipeFinder(sources).find_all(world, rules, "");
    const Recipe tables = place_tables_of(world);
    sources.item_locks = item_locks_table().read(tables);
    regions::Keywords known = places::surroundings_table().read(world).keywords;
    const bool is_outermost = known.empty();
    const bool has_own_rules = is_outermost && world.tables.contains(place_rules_table().name);
    known.insert(known.end(), rules.keywords.begin(), rules.keywords.end());
    for (const auto& [item, barrier] : is_outermost ? item_locks_table().read(world) : NamedValues<Barrier>()) {
        const std::string keyword = regions::as_keyword(item);
        if (regions::has(known, keyword)) continue;
        sources.mistakes.push_back(fmt::format("tables.item_locks: no gate needs {}. {}", shortened(keyword),
                                               regions::nearest_keyword_hint(keyword, known)));
    }
    for (const places::PlaceRule& rule : place_rules_table().read(tables)) {
        const std::string path = fmt::format("tables.place_rules[{}]", sources.rules.size());
        sources.rules.push_back(read_rule(rule, path, known));
        if (const regions::KeywordQuery query(rule.on, known); query.mistake() && has_own_rules)
            sources.mistakes.push_back(fmt::format("{}.on: {}", path, query.mistake()->message));
    }
    return sources;
}

}  // namespace

std::shared_ptr<const PlaceSources> place_sources_of(const Recipe& world) {
    struct KeptSources {
        std::shared_ptr<const regions::RegionRules> rules;
        Tables tables;
        PlaceSources sources;
    };
    const std::shared_ptr<const regions::RegionRules> rules = regions::rules_of(world);
    Tables tables = place_tables_of(world).tables;
    const std::string& surroundings = places::surroundings_table().name;
    if (const auto own = world.shared_table(surroundings)) tables.emplace(surroundings, *own);

    const auto kept = world.memo.find_or_make<KeptSources>(
        [&](const KeptSources& one) { return one.rules == rules && one.tables == tables; },
        [&] {
            return std::make_shared<KeptSources>(KeptSources{rules, tables, read_sources(world, *rules)});
        });
    return {kept, &kept->sources};
}

Recipe read_inner_recipe(const SharedJson& json, const std::string& path, std::vector<std::string>& warnings) {
    std::vector<std::string> own_warnings;
    const Field field(*json, path);
    Recipe recipe = read_recipe(field, own_warnings);
    try {
        prepare_saved_recipe(recipe, field, own_warnings);
    } catch (const Error& error) {
        throw Error("{}: {}", path, error.what());
    }
    for (const std::string& warning : own_warnings) warnings.push_back(fmt::format("{}: {}", path, warning));
    return recipe;
}

}  // namespace undercroft
