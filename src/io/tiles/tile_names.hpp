#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "io/tiles/tileset.hpp"

namespace undercroft::tiles {

/// Finds a tileset's colours and classes by our names for them. The tileset must outlive it.
class TileNames {
public:
    /// `pairs` is view.tile_names. Throws a UsageError if it names something that the set does not have.
    TileNames(const Tileset& tileset, std::string_view pairs);

    const Tileset& tileset() const { return tileset_; }
    /// Counted from 1, or 0 if there is none. Unpaired, "wall" also finds "Stone walls", and the only colour of a Wang
    /// set with such a name.
    uint8_t colour_in(const WangSet& set, std::string_view name) const;
    /// The tiles of that class.
    const std::vector<int>& tiles_of(std::string_view name) const;
    /// "'Sand', 'Brick' and 'Water'"
    std::string listed_colours() const;

private:
    const Tileset& tileset_;
    std::map<std::string, std::string> pairs_;
    std::map<std::string, std::vector<int>> classes_;
};

}  // namespace undercroft::tiles
