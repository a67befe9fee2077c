#pragma once

#include "generate/regions/rules.hpp"
#include "model/dungeon.hpp"

namespace undercroft::regions {

/// `role` is spelt as a keyword is, whereas a graph's role may be any words.
bool has_role_named(const Room& room, const std::string& role);

/// A world fits each of its places with a goal and locks after the place has chosen its designs.
inline bool gains_roles_from_outside(const Recipe& recipe) {
    return recipe.tables.contains("surroundings");
}

/// The roles that the entries of a catalog require. They stand outside the intersection of keywords: an entry that
/// requires none is for any room.
class DesignRoles {
public:
    explicit DesignRoles(const RegionRules& rules);
    /// For the dungeon's own catalog. If its recipe cannot be read, no entry requires any.
    explicit DesignRoles(const Dungeon& dungeon);

    bool empty() const { return required_.empty(); }
    /// Those that the entry requires and the room has not.
    Keywords lacking(int entry, const Room& room) const;
    /// Those of the entries that the room may take.
    std::vector<int> allowed(std::vector<int> entries, const Room& room) const;
    /// Leaves the entries that require the rarest role, and of those the ones that require most.
    void keep_most_particular(std::vector<int>& entries) const;

private:
    /// By entry. Empty if none requires any.
    std::vector<Keywords> required_;
};

}  // namespace undercroft::regions
