#pragma once

#include "model/dungeon.hpp"
#include "params/table.hpp"

namespace undercroft {

/// The table `objects`, by which a recipe adds kinds or redraws built-in scenery.
const TypedTable<NamedValues<ObjectDefinition>>& objects_table();

/// Every kind of object that a recipe knows: its own, and those of presets/objects/catalog.json.
class ObjectCatalog {
public:
    ObjectCatalog() = default;
    /// Throws an Error that gives the place of a mistake in the recipe's table.
    explicit ObjectCatalog(const Recipe& recipe);

    /// A name that it lacks has the role `unknown`.
    ObjectKind operator[](std::string_view name) const;
    /// The recipe's own come first.
    std::vector<ObjectKind> all() const;
    /// Features that were made from a name alone get the recipe's own definitions.
    void define_features(Dungeon& dungeon) const;

private:
    std::map<std::string, ObjectKind, std::less<>> own_;
};

std::vector<std::string> furniture_names(const Recipe& recipe);

/// What to tell someone who named this kind, if the recipe has no such object.
std::optional<std::string> remark_on_kind(std::string_view name, const Recipe& recipe);
/// The name of a kind, with that remark as a warning.
FieldType<std::string> feature_kind_type(std::string_view advice_if_empty = {});

}  // namespace undercroft
