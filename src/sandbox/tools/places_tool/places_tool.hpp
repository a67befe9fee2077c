#pragma once

#include "sandbox/state/known_places.hpp"
#include "sandbox/tools/tool.hpp"

#include <memory>
#include <string>
#include <vector>

namespace undercroft::sandbox::places_tool {

/// The places that the audience knows of, which the tool and the trail both offer.
class PlaceList {
public:
    /// Empty unless the document is a world with places. The world itself is first.
    const std::vector<KnownPlace>& of(const Workspace& workspace);
    /// Null if the audience does not know of it.
    const KnownPlace* find(const Workspace& workspace, const PlacePath& path);

private:
    std::shared_ptr<const BuiltDungeon> world_;
    Values view_;
    std::vector<KnownPlace> places_;
};

/// Adds the tool that goes into places and out of them.
Tools with_places_tool(Tools tools, PlaceList& places);

/// The names that lead back from the place on show, and the list of places, on the current line.
void trail_line(AppState& app, PlaceList& places);

}  // namespace undercroft::sandbox::places_tool
