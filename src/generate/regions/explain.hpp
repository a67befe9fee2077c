#pragma once

#include "generate/regions/design_roles.hpp"
#include "generate/regions/query.hpp"
#include "model/dungeon.hpp"

/// Why each room is what it is. Everything here reads the finished dungeon, so it works on a saved one too.
namespace undercroft::regions {

struct RoomExplanation {
    /// The designs that are left once a keyword has had its say.
    struct KeywordStep {
        std::string keyword;
        /// Indices into the dungeon's catalog.
        std::vector<int> candidates;
    };

    /// "CASTLE + HALLWAY_FLOOR + MUSEUM". Empty where no region has a keyword.
    std::string formula;
    /// The room's roles, which stand outside the formula.
    Keywords roles;
    /// The regions over the room, as indices into its level's, outermost first.
    std::vector<int> regions;
    /// One for each keyword, and one more if the room lacks a role that any design still left requires.
    std::vector<KeywordStep> steps;
    std::optional<std::string> design;
    /// For a hole, the smallest group of its keywords that no design carries together.
    Keywords missing;
};

RoomExplanation explain(const Dungeon& dungeon, RoomRef room);

inline bool is_hole(const Room& room) {
    return !room.keywords.empty() && !room.design;
}

/// A design that the catalog lacks, and the rooms that wait for it.
struct CatalogHole {
    Keywords missing;
    std::vector<RoomRef> rooms;
    /// Every keyword of those rooms: a design that carries them all fills each one.
    Keywords wanted;
    /// A design that would do for the first room, and the roles that it lacks for that.
    std::string barred_design;
    Keywords lacking_roles;

    /// "No design carries both MUSEUM and FLOODED, so 2 rooms stay bare."
    std::string message() const;
};

/// Those with the most rooms first. `roles` are for a dungeon that does not have its recipe yet.
/// Given `levels`, in rising order, it reads only those.
std::vector<CatalogHole> holes_of(const Dungeon& dungeon, std::optional<DesignRoles> roles = std::nullopt,
                                  const std::optional<std::vector<int>>& levels = std::nullopt);

/// For each room of the level, how many regions cover it.
std::vector<int> region_counts(const Level& level);
/// For each room of the level, how many designs fit it; -1 for one that has no keywords.
std::vector<int> design_counts(const Dungeon& dungeon, int level);

/// Every word that a query may name: the keywords of the tables, any others on the map, and then the roles.
Keywords known_keywords(const Dungeon& dungeon);
/// For each room of the level, whether its keywords and stored roles match. Corridors never do. A keyword on the level
/// hides a role of the same name.
std::vector<bool> rooms_matching(const Level& level, const KeywordQuery& query);

}  // namespace undercroft::regions
