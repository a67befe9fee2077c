#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "model/room_template.hpp"

namespace undercroft {

/// Null if there is none of that name.
const RoomTemplate* template_named(std::span<const RoomTemplate> templates, std::string_view name);
/// Neither minds the case of what it is asked for.
bool has_keywords(const RoomTemplate& design, std::span<const std::string> keywords);
bool has_role(const RoomTemplate& design, std::string_view role);

/// Whether it can stand for one node of a quest that has so many doors.
inline bool can_serve(const RoomTemplate& design, int doors) {
    return design.plan.rooms.size() == 1 && std::ssize(design.doors) >= doors;
}

/// Hands out the templates of one dungeon, and never twice one that may not repeat. A copy goes on from the same state.
class TemplateChooser {
public:
    /// They must outlive it.
    explicit TemplateChooser(std::span<const RoomTemplate> templates)
        : templates_(templates), used_(templates.size()) {}

    using Filter = std::function<bool(const RoomTemplate&)>;

    /// Draws by weight among those that are still to be had and that the filter accepts. Null if there is none, and
    /// then no random number is used.
    const RoomTemplate* choose(Random& random, const Filter& accepts);
    /// The same, without counting it as used, for a caller that may yet find no place for it.
    const RoomTemplate* draw(Random& random, const Filter& accepts) const;
    /// Counts one of its templates as used, whatever its weight. False if it was not to be had.
    bool take(const RoomTemplate& design);

    bool was_used(const RoomTemplate& design) const { return used_[&design - templates_.data()]; }
    bool is_available(const RoomTemplate& design) const { return design.repeats || !was_used(design); }
    std::span<const RoomTemplate> templates() const { return templates_; }

private:
    std::span<const RoomTemplate> templates_;
    std::vector<bool> used_;
};

}  // namespace undercroft
