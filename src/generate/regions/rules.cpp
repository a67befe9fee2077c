#include "generate/regions/rules.hpp"

#include <nlohmann/json.hpp>

#include <fmt/core.h>
#include "base/wording.hpp"
#include "generate/common/preset_file.hpp"
#include "generate/regions/overlay_tables.hpp"
#include "model/object_catalog.hpp"
#include "model/room_graph.hpp"
#include "model/room_roles.hpp"

namespace undercroft::regions {
namespace {

Tables with_nothing_drawn(Tables tables) {
    for (const char* name : {"drawn_regions", "region_edits"}) tables.emplace(name, parse_json("[]"));
    return tables;
}

void place_drawn_regions(RegionRules& rules) {
    for (size_t i = 0; i < rules.drawn.size(); ++i) {
        std::string& name = rules.drawn[i].layer;
        if (name == drawn_layer && !rules.layer_named(name))
            rules.layers.push_back({.name = name, .method = LayerMethod::drawn, .pattern = FillPattern::cross});
        const auto layer = rules.layer_named(name);
        if (!layer) {
            throw Error("tables.drawn_regions[{}].layer cannot be '{}'. {}", i, shortened(name),
                        rules.layer_hint(name));
        }
        name = rules.layers[*layer].name;
    }
}

void gather_keywords(RegionRules& rules) {
    const auto learn = [&](const Keywords& some) {
        for (const std::string& keyword : some) add_once(rules.keywords, keyword);
    };
    for (const RegionLayer& layer : rules.layers) learn(layer.all_keywords());
    const Keywords of_layers = rules.keywords;
    for (size_t i = 0; i < rules.drawn.size(); ++i) {
        // Drawing a region may coin a keyword, so only one that nothing uses and that resembles another is suspect.
        for (const std::string& keyword : rules.drawn[i].keywords) {
            const auto carries = [&](const RoomDesign& design) { return has(design.keywords, keyword); };
            if (has(rules.keywords, keyword) || std::ranges::any_of(rules.designs, carries)) continue;
            if (!nearest_name(keyword, of_layers)) continue;
            rules.mistakes.push_back(fmt::format("tables.drawn_regions[{}].keywords: {} is new. {}", i,
                                                 shortened(keyword), nearest_keyword_hint(keyword, of_layers)));
        }
        learn(rules.drawn[i].keywords);
    }
    for (const RegionEdit& edit : rules.edits) learn(edit.keywords.value_or(Keywords()));
}

void read_conditions(RegionRules& rules, bool is_overlay) {
    Keywords known = rules.keywords;
    if (is_overlay) known.insert(known.end(), theme_words().begin(), theme_words().end());
    for (const std::string& role : rules.roles) add_once(known, role);
    for (size_t i = 0; i < rules.layers.size(); ++i) {
        std::vector<KeywordQuery>& conditions = rules.conditions.emplace_back();
        for (const KeywordRule& rule : rules.layers[i].keywords) {
            const KeywordQuery& query = conditions.emplace_back(rule.on, known);
            if (const auto& mistake = query.mistake())
                throw Error("tables.layers[{}].keywords[{}].on: {}", i, conditions.size() - 1, mistake->message);
            for (const std::string& word : query.words()) {
                if (!has(rules.keywords, word)) add_once(rules.roles_in_conditions, word);
            }
        }
    }
}

std::string why_not_a_role(const std::string& word, const RegionRules& rules) {
    if (has(rules.keywords, word))
        return fmt::format("{} is a keyword, not a role. Move it to `keywords` or `needs`.", shortened(word));
    return fmt::format("no room has the role {}. {}", shortened(word), suggestion(word, rules.roles));
}

/// A name that the catalog does not know is only noted, since removing a layer or a keyword would otherwise leave no
/// map until every design had been mended.
void expand_catalog(RegionRules& rules, const Recipe& recipe) {
    std::vector<std::string> noted;
    const auto note = [&](size_t design, std::string_view field, const std::string& name, const auto& advice) {
        if (has(noted, name) || noted.size() >= 50) return;
        noted.push_back(name);
        rules.mistakes.push_back(fmt::format("tables.catalog[{}].{} ('{}'): {}", design, field,
                                             shortened(rules.designs[design].name), advice()));
    };
    std::vector<Keywords> of_layer;
    for (const RegionLayer& layer : rules.layers) of_layer.push_back(layer.all_keywords());
    for (size_t i = 0; i < rules.designs.size(); ++i) {
        const RoomDesign& design = rules.designs[i];
        Keywords all = design.keywords;
        for (const std::string& keyword : design.meant_for) add_once(all, keyword);
        for (const std::string& keyword : design.needs) add_once(all, keyword);
        for (const std::string& keyword : all) {
            if (has(rules.keywords, keyword)) continue;
            const char* field = has(design.keywords, keyword) ? "keywords"
                                : has(design.needs, keyword)  ? "needs"
                                                              : "meant_for";
            note(i, field, keyword, [&] {
                if (has(rules.roles, keyword) || key_of_area(keyword))
                    return fmt::format("{} is a role, and no layer lays it. Move it to `roles`.", shortened(keyword));
                return fmt::format("no layer lays {}. {}", shortened(keyword),
                                   nearest_keyword_hint(keyword, rules.keywords));
            });
        }
        for (const std::string& role : design.roles) {
            if (has(rules.roles, role) || key_of_area(role)) continue;
            note(i, "roles", role, [&] { return why_not_a_role(role, rules); });
        }
        for (const std::string& name : design.any) {
            if (const auto layer = rules.layer_named(name)) {
                for (const std::string& keyword : of_layer[*layer]) add_once(all, keyword);
                continue;
            }
            note(i, "any", name,
                 [&] { return fmt::format("there is no layer '{}'. {}", shortened(name), rules.layer_hint(name)); });
        }
        for (const std::string& kind : design.furniture) {
            if (const auto remark = has(noted, kind) ? std::nullopt : remark_on_kind(kind, recipe))
                note(i, "furniture", kind, [&] { return *remark; });
        }
        rules.catalog.push_back({design.name, std::move(all)});
        if (!design.place.empty()) rules.places.emplace(design.name, design.place);
    }
    rules.sets = KeywordSets(rules.catalog);
}

/// Kinds with no symbol, and fields that the layer's method does not read.
void note_unused_fields(RegionRules& rules, const RegionLayer& layer, const Field& written, const Recipe& recipe) {
    const auto note = [&](const Field& field, std::string_view remark) {
        if (rules.mistakes.size() < 100) rules.mistakes.push_back(fmt::format("{}: {}", field.path(), remark));
    };
    const auto check_conditions = [&](const FieldDescription& description, const Field& record) {
        for (const FieldDescription& part : description.parts) {
            if (part.only_if.empty()) continue;
            const FieldCondition& condition = part.only_if.front();
            if (has(condition.values, condition.field == "method" ? name_of(layer.method) : name_of(layer.outline)))
                continue;
            if (const auto field = record.find(part.name); field && !part.omits(SharedJson(field->json())))
                note(*field,
                     fmt::format("it has no effect without the {} {}.", condition.field, listed(condition.values)));
        }
    };
    const FieldDescription& layer_fields = layers_table().parts[0];
    check_conditions(layer_fields, written);
    for (const Field& rule : written.items_of("keywords")) {
        check_conditions(layer_fields.part("keywords")->parts[0], rule);
        for (const char* list : {"furniture", "scenery"}) {
            for (const Field& kind : rule.items_of(list)) {
                if (const auto remark = remark_on_kind(kind.text(), recipe)) note(rule[list], *remark);
            }
        }
    }
}

RegionRules read_rules(const Recipe& only_tables, bool is_overlay) {
    RegionRules rules{.setting = world_table().read(only_tables),
                      .layers = layers_table().read(only_tables),
                      .designs = catalog_table().read(only_tables),
                      .drawn = drawn_regions_table().read(only_tables),
                      .edits = region_edits_table().read(only_tables)};
    place_drawn_regions(rules);
    gather_keywords(rules);
    rules.roles = roles_known_to(only_tables);
    read_conditions(rules, is_overlay);
    expand_catalog(rules, only_tables);
    const std::vector<Field> written = only_tables.table(layers_table().name)->items();
    for (size_t i = 0; i < written.size(); ++i) note_unused_fields(rules, rules.layers[i], written[i], only_tables);
    return rules;
}

}  // namespace

std::optional<int> RegionRules::layer_named(std::string_view name) const {
    for (const bool exactly : {true, false}) {
        for (int i = 0; i < std::ssize(layers); ++i) {
            if (exactly ? layers[i].name == name : as_keyword(layers[i].name) == as_keyword(name)) return i;
        }
    }
    return std::nullopt;
}

std::vector<std::string> RegionRules::layer_names() const {
    std::vector<std::string> known(layers.size());
    std::ranges::transform(layers, known.begin(), &RegionLayer::name);
    return known;
}

std::string RegionRules::layer_hint(std::string_view name) const {
    return layers.empty() ? "Add it to tables.layers, which is empty." : suggestion(name, layer_names());
}

std::optional<int> RegionRules::first_layer(LayerMethod method) const {
    const auto found = std::ranges::find(layers, method, &RegionLayer::method);
    return found == layers.end() ? std::nullopt : std::optional(static_cast<int>(found - layers.begin()));
}

const KeywordRule* RegionRules::rule_for(std::string_view keyword) const {
    for (const RegionLayer& layer : layers) {
        const auto found = std::ranges::find(layer.keywords, keyword, &KeywordRule::keyword);
        if (found != layer.keywords.end()) return &*found;
    }
    return nullptr;
}

bool RegionRules::depends_on_roles(int layer) const {
    return std::ranges::any_of(conditions[layer], [&](const KeywordQuery& query) {
        const Keywords words = query.words();
        return std::ranges::find_first_of(words, roles_in_conditions) != words.end();
    });
}

Keywords roles_known_to(const Recipe& recipe) {
    constexpr auto derived = names_of(DerivedRole{});
    Keywords roles(derived.begin(), derived.end());
    roles.insert(roles.end(), {key_area_role(1), std::string(boss_room_role)});
    if (!recipe.tables.contains(room_graph_table().name)) return roles;
    try {
        for (const GraphRoom& room : room_graph_table().read(recipe).rooms) add_once(roles, as_keyword(room.role));
    } catch (const Error&) {
        // A saved map is drawn in spite of a mistake in its graph, and generating reports that.
        return roles;
    }
    return roles;
}

const std::string* RegionRules::place_of(const Room& room) const {
    const auto found = room.design && !room.keywords.empty() ? places.find(*room.design) : places.end();
    return found == places.end() ? nullptr : &found->second;
}

const Tables& built_in_tables(std::string_view technique) {
    if (technique == technique_name) {
        static const Tables castle = with_nothing_drawn(built_in_preset("castle").tables);
        return castle;
    }
    static const Tables overlay = with_nothing_drawn(overlay_tables());
    return overlay;
}

std::shared_ptr<const RegionRules> rules_of(const Recipe& recipe) {
    Recipe wanted{.tables = built_in_tables(recipe.technique)};
    for (auto& [name, table] : wanted.tables) {
        if (const auto own = recipe.tables.find(name); own != recipe.tables.end()) table = own->second;
    }
    for (const std::string& name : {objects_table().name, room_graph_table().name}) {
        if (const auto table = recipe.shared_table(name)) wanted.tables.emplace(name, *table);
    }
    const bool is_overlay = recipe.technique != technique_name;
    if (is_overlay && wanted.tables == built_in_tables(recipe.technique)) {
        // These hold every theme, which is too much to read again for each recipe.
        static const auto usual = std::make_shared<const RegionRules>(read_rules(wanted, true));
        return usual;
    }

    struct KeptRules {
        Tables tables;
        RegionRules rules;
    };
    // Equal tables may be other copies, and the same copies compare at once.
    const auto is_wanted = [&](KeptRules& kept) {
        if (kept.tables != wanted.tables) return false;
        kept.tables = wanted.tables;
        return true;
    };
    const auto kept = recipe.memo.find_or_make<KeptRules>(is_wanted, [&] {
        return std::make_shared<KeptRules>(KeptRules{wanted.tables, read_rules(wanted, is_overlay)});
    });
    return {kept, &kept->rules};
}

}  // namespace undercroft::regions
