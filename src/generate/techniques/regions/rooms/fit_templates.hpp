#pragma once

#include <map>
#include <set>
#include "generate/techniques/regions/rooms/indoor_rooms.hpp"

namespace undercroft::regions {

/// Stands the template of each room's design in its slot. Where it cannot, the room is built plain, and a note says
/// why.
class TemplateFitter {
public:
    TemplateFitter(const Recipe& recipe, const RegionRules& rules);

    /// `landmarks` counts the keys, stairs and the like that each room must find clear floor for.
    StandingTemplates fit(const LatticeLevel& slots, const std::vector<std::optional<int>>& designs,
                          const std::vector<int>& landmarks);
    /// The designs that some room was built to the template of.
    const std::vector<std::string>& designs_built() const { return built_; }
    void report(std::vector<Note>& notes) const;

private:
    /// What keeps every room from being built to it. Empty if nothing does.
    std::string objection_to(const RoomDesign& design) const;

    const RegionRules& rules_;
    std::shared_ptr<const std::vector<RoomTemplate>> templates_;
    std::vector<std::string> built_;
    std::set<const RoomTemplate*> used_;
    /// How many rooms of a design were refused, for each reason.
    std::map<std::pair<int, std::string>, int> refused_;
};

}  // namespace undercroft::regions
