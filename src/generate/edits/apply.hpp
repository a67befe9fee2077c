#pragma once

#include <functional>
#include <map>
#include <stop_token>

#include "generate/edits/edit.hpp"

namespace undercroft::edits {

/// A level has no cells north or west of (0,0), so an edit out there pushes the whole level over. Edits go on counting
/// from the generated map's corner. This is where that corner has got to on each level.
class EditOriginOffsets {
public:
    EditOriginOffsets() = default;
    explicit EditOriginOffsets(std::span<const SharedJson> edits);

    Point of(int level) const;
    /// Takes in one more edit, whether or not it fits, and returns how much further that pushes its level.
    Point add(const Edit& edit);

private:
    std::map<int, Point> by_level_;
};

/// How far the edits have got.
struct EditProgress {
    size_t edits = 0;
    /// The level that the last one changed, and where the generated map's corner now is on it.
    int level = 0;
    Point offset;
};
/// Follows each edit that fits. It may replace the level.
using AfterEachEdit = std::function<void(Dungeon&, const EditProgress&)>;

/// Carries out the edits of the dungeon's recipe from `first` on. The earlier ones must be on the map already.
/// Each that is wrongly written or does not fit adds a SkippedEdit and a note, and changes nothing.
void apply(Dungeon& dungeon, size_t first = 0, const std::stop_token& stop = {}, const AfterEachEdit& after_each = {});

/// Why a change, given in the cells of the map as it stands, cannot be made. Empty if it can.
std::string why_refused(const Dungeon& dungeon, int level, const Change& change);

/// Whether `wanted` is the dungeon's own recipe but for the view and for edits added at the end.
bool leads_to(const Dungeon& dungeon, const Recipe& wanted);

/// Whether any edit may have changed which rooms lead to which.
bool has_altered_links(const Dungeon& dungeon);

}  // namespace undercroft::edits
