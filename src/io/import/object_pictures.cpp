#include "io/import/object_pictures.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/wording.hpp"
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

}  // namespace

bool embed_object_pictures(Recipe& recipe, const std::filesystem::path& folder, std::vector<std::string>& warnings) {
    const std::optional<Field> table = recipe.table(objects_table().name);
    // A table of the wrong shape is reported when it is read.
    if (!table || !table->json().is_object()) return false;
    std::optional<Json> embedded;
    for (const auto& [name, object] : table->members()) {
        const std::optional<Field> field = object.json().is_object() ? object.find("picture") : std::nullopt;
        const ObjectPicture picture(field && field->json().is_string() ? field->text() : "");
        try {
            if (picture.is_path()) {
                std::string text = picture_text_in(folder / picture.text());
                if (!embedded) embedded = table->json();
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
    if (!embedded) return false;
    recipe.tables.insert_or_assign(objects_table().name, SharedJson(std::move(*embedded)));
    return true;
}

}  // namespace undercroft
