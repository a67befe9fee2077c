#pragma once

#include <stop_token>

#include "base/random.hpp"
#include "generate/techniques/cave/settings/settings.hpp"

namespace undercroft::cave {

struct Chamber {
    /// It and the cells round it are always floor.
    Point centre;
    int radius = 2;
    /// The chambers between it and the first.
    int depth = 0;
};

/// Between two chambers, or from one to a dead end.
struct CavePassage {
    int from = 0;
    std::optional<int> to;
    Point end;
};

struct CaveNetwork {
    /// The way in leads to the first.
    std::vector<Chamber> chambers;
    std::vector<CavePassage> passages;
    /// The side of the map that the top level opens on.
    std::optional<Side> mouth;
    /// The way that the rock is fractured. Chambers stretch along it.
    Point grain;
};

/// Grows outwards from the way in, which is the place where `stairs` come down, or else a side of the map.
CaveNetwork plan_network(const CaveSettings& settings, std::optional<Point> stairs, Random random,
                         const std::stop_token& stop);

}  // namespace undercroft::cave
