#include "generate/saved.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "generate/edits/edit.hpp"
#include "generate/format_1.hpp"
#include "generate/generate.hpp"
#include "generate/regions/overlay_tables.hpp"
#include "generate/techniques.hpp"
#include "model/dungeon_json.hpp"
#include "model/object_catalog.hpp"

namespace undercroft {
namespace {

/// A mistake that stops a table being read is left for generating to report, since a saved map opens without it.
void validate_tables(const Recipe& recipe, std::vector<std::string>& warnings) {
    for (const TableDescription* table : tables_read_with(technique_named(recipe.technique))) {
        try {
            if (const std::optional<Field> own = recipe.table(table->name, &warnings)) table->check(*own);
        } catch (const Error&) {
            continue;
        }
    }
}

void complete_places(Dungeon& dungeon, std::vector<std::string>& warnings) {
    for (Place& place : dungeon.places) {
        Dungeon inner = *place.dungeon;
        complete(inner.recipe, warnings);
        complete_places(inner, warnings);
        place.dungeon = std::make_shared<const Dungeon>(std::move(inner));
    }
}

void validate_edits(const Recipe& recipe, std::vector<std::string>& warnings) {
    const auto about_edits = std::make_shared<FieldWarnings>(warnings);
    for (size_t i = 0; i < recipe.edits.size(); ++i) {
        const auto edit = edits::read_edit_if_sound(recipe.edits[i]);
        if (edit && std::holds_alternative<edits::PutObject>(edit->change))
            feature_kind_type().read(
                Field(*recipe.edits[i], fmt::format("edits[{}]", i), about_edits, &recipe)["kind"]);
    }
}

}  // namespace

void prepare_saved_recipe(Recipe& recipe, const Field& written, std::vector<std::string>& warnings) {
    // A recipe typed from the manual of release 1.0.0 need not give a version.
    const bool is_format_1 = require_version(written, recipe_version) == 1;
    const bool may_be_format_1 = is_format_1 || !written.find("version");
    if (is_format_1 || (may_be_format_1 && !recipe.edits.empty())) recipe = with_square_rooms(std::move(recipe));
    if (is_format_1) recipe = without_rules(std::move(recipe));
    complete(recipe, warnings);
    validate_tables(recipe, warnings);
    validate_edits(recipe, warnings);
    if (may_be_format_1) recipe = regions::with_format_1_overlay_tables(with_fields_for_words(std::move(recipe)));
    if (is_format_1) recipe = with_pinned_corridors(std::move(recipe));
}

SavedFile read_saved(const ByteSource& source, std::vector<std::string>& warnings) {
    DungeonFile read = read_dungeon(source, warnings);
    const Field file(*read.json);
    if (read.dungeon) {
        prepare_saved_recipe(read.dungeon->recipe, file["recipe"], warnings);
        complete_places(*read.dungeon, warnings);
        if (require_version(file, dungeon_version) == 1) upgrade_from_format_1(*read.dungeon);
        return {read.dungeon->recipe, std::move(read.dungeon)};
    }
    if (!file.json().is_object() ||
        file.text_or("format", file.find("technique") ? recipe_format : "") != recipe_format)
        throw ForeignJson(R"(it is not an Undercroft file. Its "format" must be "{}" or "{}".)", recipe_format,
                          dungeon_format);
    Recipe recipe = read_recipe(file, warnings);
    prepare_saved_recipe(recipe, file, warnings);
    if (auto warning = revision_warning(recipe)) warnings.push_back(std::move(*warning));
    return {std::move(recipe)};
}

std::optional<std::string> revision_warning(const Recipe& recipe) {
    const int revision = technique_named(recipe.technique).revision;
    if (recipe.revision == revision) return std::nullopt;
    return fmt::format("This was saved with revision {} of {}, which is now at revision {}. The map may differ.",
                       recipe.revision, recipe.technique, revision);
}

bool same_map(const Recipe& a, const Recipe& b) {
    return same_before_edits(a, b) && a.edits == b.edits;
}

}  // namespace undercroft
