#include "io/import/object_pictures.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/wording.hpp"
#include "generate/common/place_recipes.hpp"
#include "model/object_catalog.hpp"
#include "render/paint/picture_text.hpp"

namespace undercroft {
namespace {

/// An Error's message is a clause.
std::string picture_text_in(const std::filesystem::path& path) {
    // Nothing but a regular file is read, and no more of one than shows that it is too large.
    if (!stamp_of(path)) throw Error("there is no such file. Give its path from the recipe's own folder.");
    const ByteSource source = bytes_in_file(path);
    std::string bytes;
    for (std::string_view block = source(0); !block.empty() && bytes.size() <= largest_object_picture;
         block = source(bytes.size()))
        bytes += block;
    return picture_text_of(bytes);
}

/// A table of the wrong shape is reported when it is read, and not here.
std::optional<Field> member_of(const Field& field, std::string_view name) {
    return field.json().is_object() ? field.find(name) : std::nullopt;
}

/// `objects` is a table of that name. Nothing if it stays as it is.
std::optional<Json> objects_with_pictures(const Field& objects, const std::filesystem::path& folder,
                                          std::vector<std::string>& warnings) {
    std::optional<Json> embedded;
    for (const auto& [name, object] : objects.members()) {
        const std::optional<Field> field = member_of(object, "picture");
        const ObjectPicture picture(field && field->json().is_string() ? field->text() : "");
        try {
            if (picture.is_path()) {
                std::string text = picture_text_in(folder / picture.text());
                if (!embedded) embedded = objects.json();
                (*embedded)[name]["picture"] = std::move(text);
            } else if (!picture.empty()) {
                require_readable(picture);
            }
        } catch (const Error& error) {
            const std::string file = picture.is_path() ? fmt::format(", '{}',", shortened(picture.text(), 120)) : "";
            warnings.push_back(fmt::format("{}{} cannot be read: {} The object is drawn without it.", field->path(),
                                           file, error.what()));
        }
    }
    return embedded;
}

/// The same for a table of any name. The recipes of a world's places have tables of their own.
std::optional<Json> table_with_pictures(const std::string& name, const Field& table,
                                        const std::filesystem::path& folder, std::vector<std::string>& warnings) {
    if (!table.json().is_object()) return std::nullopt;
    if (name == objects_table().name) return objects_with_pictures(table, folder, warnings);
    if (name != recipes_table().name) return std::nullopt;
    std::optional<Json> embedded;
    for (const auto& [place, recipe] : table.members()) {
        const std::optional<Field> tables = member_of(recipe, "tables");
        if (!tables || !tables->json().is_object()) continue;
        for (const auto& [inner_name, inner] : tables->members()) {
            std::optional<Json> changed = table_with_pictures(inner_name, inner, folder, warnings);
            if (!changed) continue;
            if (!embedded) embedded = table.json();
            (*embedded)[place]["tables"][inner_name] = std::move(*changed);
        }
    }
    return embedded;
}

}  // namespace

bool embed_object_pictures(Recipe& recipe, const std::filesystem::path& folder, std::vector<std::string>& warnings) {
    bool has_changed = false;
    for (const std::string& name : {objects_table().name, recipes_table().name}) {
        const std::optional<Field> table = recipe.table(name);
        std::optional<Json> changed = table ? table_with_pictures(name, *table, folder, warnings) : std::nullopt;
        if (!changed) continue;
        recipe.tables.insert_or_assign(name, SharedJson(std::move(*changed)));
        has_changed = true;
    }
    return has_changed;
}

}  // namespace undercroft
