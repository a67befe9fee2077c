#pragma once

#include <memory>
#include <optional>

#include "model/object_art.hpp"
#include "model/object_picture.hpp"

namespace undercroft {

/// What an object is for. A fixture is part of the building. `unknown` is a name that no catalog describes.
enum class ObjectRole : uint8_t { furniture, fixture, entrance, key, reward, monster, trap, treasure, unknown };
constexpr auto names_of(ObjectRole) {
    return names("furniture", "fixture", "entrance", "key", "reward", "monster", "trap", "treasure");
}

/// Where a piece belongs. In a side view the first two both stand on the floor.
enum class Mount : uint8_t { free, backed, hung, ceiling };
constexpr auto names_of(Mount) {
    return names("free", "backed", "hung", "ceiling");
}

/// A picture that styles draw in code, because it stretches to its cells or differs from place to place.
enum class ObjectSymbol : uint8_t {
    none,
    entrance,
    boulder,
    pit,
    chimney,
    ledge,
    low_wall,
    bars,
    steps,
    key,
    reward,
    monster,
    trap,
    treasure,
    pillar,
    urn,
    rubble,
    pool
};

constexpr auto names_of(ObjectSymbol) {
    return names("none", "entrance", "boulder", "pit", "chimney", "ledge", "low_wall", "bars", "steps", "key", "reward",
                 "monster", "trap", "treasure", "pillar", "urn", "rubble", "pool");
}

/// How the isometric view stands an object up: as its side picture, or as its plan on the floor or on top of a solid.
enum class IsometricForm : uint8_t { upright, flat, block, legs, shelves };
constexpr auto names_of(IsometricForm) {
    return names("upright", "flat", "block", "legs", "shelves");
}

/// An entry of the object catalog. Sizes are in cells. The table in object_catalog.cpp explains each field.
struct ObjectDefinition {
    std::string name;
    ObjectRole role = ObjectRole::furniture;
    int width = 1;
    int height = 1;
    int depth = 1;
    Mount mount = Mount::free;
    bool blocks = true;
    bool blocks_sight = false;
    bool secret = false;
    int light = 0;
    uint32_t light_colour = 0xffa852;
    ObjectSymbol symbol = ObjectSymbol::none;
    ObjectPicture picture;
    ObjectArt plan;
    ObjectArt side;
    ObjectArt battlemat;
    IsometricForm isometric = IsometricForm::upright;
    int isometric_height = 50;

    bool operator==(const ObjectDefinition&) const = default;
    /// Monsters, traps and treasure only mark a place.
    bool is_marker() const {
        return role == ObjectRole::monster || role == ObjectRole::trap || role == ObjectRole::treasure;
    }
    bool has_art() const {
        return symbol != ObjectSymbol::none || !plan.empty() || !side.empty() || !battlemat.empty();
    }
    bool is_scenery() const { return role == ObjectRole::furniture || role == ObjectRole::fixture; }
};

/// What a feature is: a shared definition, cheap to copy.
class ObjectKind {
public:
    ObjectKind();
    /// From the built-in catalog. ObjectCatalog also knows a recipe's own kinds.
    ObjectKind(std::string_view name);
    ObjectKind(const char* name) : ObjectKind(std::string_view(name)) {}
    ObjectKind(const std::string& name) : ObjectKind(std::string_view(name)) {}
    explicit ObjectKind(std::shared_ptr<const ObjectDefinition> definition) : definition_(std::move(definition)) {}

    const ObjectDefinition& operator*() const { return *definition_; }
    const ObjectDefinition* operator->() const { return definition_.get(); }
    bool operator==(const ObjectKind& other) const { return definition_ == other.definition_ || **this == *other; }

private:
    std::shared_ptr<const ObjectDefinition> definition_;
};

}  // namespace undercroft
