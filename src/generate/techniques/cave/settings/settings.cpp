#include "generate/techniques/cave/settings/settings.hpp"

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/common/count_param.hpp"

namespace undercroft::cave {
namespace {

constexpr int longest_side = 2048;

}  // namespace

const Schema<CaveSettings>& schema() {
    static const auto described =
        Schema<CaveSettings>()
            .group("Map")
            .add(&CaveSettings::width,
                 essential(count_param("width", "", "cells", 12, longest_side, "The map's size from west to east.")))
            .add(&CaveSettings::height,
                 essential(count_param("height", "", "cells", 12, longest_side, "The map's size from north to south.")))
            .add(&CaveSettings::levels, essential({.name = "levels",
                                                   .min = 1,
                                                   .max = 20,
                                                   .help = "How many levels there are, each below the last.",
                                                   .tunable = Tunable::if_asked}))
            .add(&CaveSettings::openness,
                 essential(percent_param(
                     "openness",
                     "From tight burrows to open caverns. It swells chambers and passages, and draws them together.")))
            .group("Chambers")
            .add(&CaveSettings::chamber_size,
                 essential(count_param("chamber_size", "", "cells", 4, 40,
                                       "About how wide a chamber is, at the usual openness.")))
            .add(&CaveSettings::pillars,
                 percent_param("pillars", "How many pillars of rock stand in the wider chambers."))
            .group("Passages")
            .add(&CaveSettings::passage_width,
                 count_param("passage_width", "", "cells", 1, 6, "About how wide a passage is, at the usual openness."))
            .add(&CaveSettings::winding, percent_param("winding", "How far passages stray from the straight line."))
            .add(&CaveSettings::loops,
                 percent_param("loops", "How many of the neighbours that need no passage between them get one anyway."))
            .add(&CaveSettings::squeezes, percent_param("squeezes", "How many passages narrow to a single cell."))
            .add(&CaveSettings::dead_ends,
                 percent_param("dead_ends", "How many chambers have a side passage that peters out."));
    return described;
}

CaveSettings settings_of(const Recipe& recipe) {
    constexpr int64_t most_cells = int64_t{longest_side} * longest_side;
    const CaveSettings settings = schema().read(recipe.params);
    if (const int64_t cells = settings.extent().area() * settings.levels; cells > most_cells) {
        throw UsageError("width, height and levels make {} cells, and the most is {}. Lower one of them.",
                         with_commas(cells), with_commas(most_cells));
    }
    return settings;
}

}  // namespace undercroft::cave
