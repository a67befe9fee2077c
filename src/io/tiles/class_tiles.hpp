#pragma once

#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "io/tiles/tile_map_draft.hpp"

namespace undercroft::tiles {

/// Something to be shown by a tile's class.
struct ClassRequest {
    /// Its own class, and then those that may stand in for it.
    std::vector<std::string> classes;
    Rect tiles;
    std::optional<Side> facing;
    /// It looks the same from behind, as a door does.
    bool is_two_sided = false;
    /// It covers all its tiles, and not only the middle.
    bool fills = false;
};

/// Puts tiles on a draft's last layer by their classes, and reports those that the set lacks.
class ClassPainter {
public:
    explicit ClassPainter(TileMapDraft& draft) : draft_(draft) {}

    /// False if there is no tile of any of its classes. The report then ends with `instead`.
    bool paint(const ClassRequest& request, const char* instead = "left out");

private:
    const TileChoice& choice_for(const ClassRequest& request, const char* instead);
    void put_block(PlacedTile first, Point corner, Rect within);

    TileMapDraft& draft_;
    std::map<std::tuple<std::vector<std::string>, Point, std::optional<Side>>, TileChoice> choices_;
};

}  // namespace undercroft::tiles
