#include "params/recipe.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "params/limits.hpp"
#include "params/seed.hpp"

namespace undercroft {
namespace {

Json to_json(const Values& values) {
    Json json = Json::object();
    for (const auto& [name, value] : values) json[name] = undercroft::to_json(value);
    return json;
}

Values read_values(const std::optional<Field>& field) {
    Values values;
    if (!field) return values;
    for (const auto& [name, member] : field->members()) {
        if (!member.is_null()) values[name] = member.value();
    }
    return values;
}

uint32_t read_seed(const Field& field) {
    const std::optional<uint32_t> word = field.json().is_string() ? seed_of(field.text()) : std::nullopt;
    return word ? *word : static_cast<uint32_t>(field.wide_integer(0, UINT32_MAX));
}

void warn_of_unknown_fields(const Field& field, std::vector<std::string>& warnings) {
    static const std::vector<std::string> known{"format", "version", "name", "description", "technique", "revision",
                                                "seed",   "params",  "view", "text",        "tables",    "edits"};
    for (const auto& [name, member] : field.members()) {
        if (std::ranges::find(known, name) != known.end() || name == "$schema" || member.json().empty()) continue;
        warnings.push_back(
            fmt::format("'{}' is not part of a recipe, and was ignored. {}", shortened(name), suggestion(name, known)));
    }
}

}  // namespace

std::optional<Field> Recipe::table(std::string_view table_name, std::vector<std::string>* warnings) const {
    const auto found = tables.find(table_name);
    if (found == tables.end()) return std::nullopt;
    return Field(*found->second, fmt::format("tables.{}", table_name),
                 warnings ? std::make_shared<FieldWarnings>(*warnings) : nullptr, this);
}

std::optional<SharedJson> Recipe::shared_table(std::string_view table_name) const {
    const auto found = tables.find(table_name);
    return found == tables.end() ? std::nullopt : std::optional(found->second);
}

bool same_before_edits(const Recipe& a, const Recipe& b) {
    return a.technique == b.technique && a.seed == b.seed && a.params == b.params && a.text == b.text &&
           a.tables == b.tables;
}

Json to_json(const Recipe& recipe) {
    Json json{{"format", recipe_format}, {"version", recipe_version}};
    if (!recipe.name.empty()) json["name"] = recipe.name;
    if (!recipe.description.empty()) json["description"] = recipe.description;
    json["technique"] = recipe.technique;
    json["revision"] = recipe.revision;
    json["seed"] = recipe.seed;
    json["params"] = to_json(recipe.params);
    json["view"] = to_json(recipe.view);
    if (recipe.text) json["text"] = **recipe.text;
    for (const auto& [name, table] : recipe.tables) json["tables"][name] = *table;
    for (const SharedJson& edit : recipe.edits) json["edits"].push_back(*edit);
    return json;
}

std::string write_recipe(const Recipe& recipe) {
    return pretty(to_json(recipe));
}

Recipe read_recipe(const Field& field, std::vector<std::string>& warnings) {
    require_version(field, recipe_version);
    warn_of_unknown_fields(field, warnings);
    Recipe recipe;
    recipe.name = field.text_or("name");
    recipe.description = field.text_or("description");
    recipe.technique = as_choice(field["technique"].text());
    if (const auto revision = field.find("revision")) recipe.revision = revision->integer(0, INT32_MAX);
    if (const auto seed = field.find("seed")) recipe.seed = read_seed(*seed);
    recipe.params = read_values(field.find("params"));
    recipe.view = read_values(field.find("view"));
    if (const auto text = field.find("text")) {
        if (text->text().size() > largest_text)
            text->fail(fmt::format("is larger than {} MB. Shorten it.", largest_text / megabyte));
        recipe.text.emplace(normalised(text->text()));
    }
    if (const auto tables = field.find("tables")) {
        for (const auto& [name, table] : tables->members()) {
            if (!table.is_null()) recipe.tables.emplace(name, SharedJson(table.json()));
        }
    }
    for (const Field& edit : field.items_of("edits")) recipe.edits.emplace_back(edit.json());
    return recipe;
}

int require_version(const Field& file, int newest) {
    const auto field = file.find("version");
    const int version = field ? field->integer(1, INT32_MAX) : newest;
    if (version > newest) {
        throw Error(
            "it has format version {}, and this Undercroft reads up to version {}. Update Undercroft to open it.",
            version, newest);
    }
    return version;
}

}  // namespace undercroft
