#pragma once

#include "geometry/rect.hpp"
#include "params/recipe.hpp"
#include "params/schema.hpp"

namespace undercroft::cave {

struct CaveSettings {
    int width = 64;
    int height = 44;
    int levels = 1;
    int openness = 40;
    int chamber_size = 9;
    int pillars = 60;
    int passage_width = 2;
    int winding = 55;
    int loops = 40;
    int squeezes = 30;
    int dead_ends = 25;

    Rect extent() const { return {0, 0, width, height}; }
    /// Where floor may lie. The rest is left for the hatching, and for the cave's mouth.
    Rect interior() const { return extent().grown(-3); }
};

const Schema<CaveSettings>& schema();

/// Throws a UsageError if the cave would be too large.
CaveSettings settings_of(const Recipe& recipe);

}  // namespace undercroft::cave
