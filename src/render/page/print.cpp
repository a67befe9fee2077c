#include "render/page/print.hpp"

#include "params/recipe.hpp"
#include "render/styles/view_schema.hpp"

namespace undercroft {

namespace {

Need needs_plan_view(const Recipe& recipe) {
    return need_unless(!view_schema().read(recipe.view).isometric, "view.isometric=false");
}

}  // namespace

Need needs_no_dpi(const Recipe& recipe) {
    return need_unless(print_schema().read(recipe.view).dpi == 0, "view.dpi=0");
}

const Schema<PrintSettings>& print_schema() {
    static const auto schema =
        Schema<PrintSettings>()
            .group("Export")
            .add(&PrintSettings::pixels_per_cell,
                 essential({.name = "pixels_per_cell",
                            .unit = "px",
                            .min = 0,
                            .max = 600,
                            .help = "The size of one 5-foot cell in an exported picture. 0 picks one "
                                    "that suits the style and the format.",
                            .needs = needs_no_dpi}))
            .add(&PrintSettings::dpi,
                 {.name = "dpi",
                  .label = "Dots per inch",
                  .min = 0,
                  .max = 1200,
                  .help = "Sizes a picture for print, with cells_per_inch. 0 leaves it to pixels_per_cell."})
            .add(&PrintSettings::cells_per_inch,
                 essential({.name = "cells_per_inch",
                            .min = 0.5,
                            .max = 20,
                            .step = 0.5,
                            .help = "The scale on paper. 1 suits miniatures, and 4 or 5 a one-page map."}))
            .add(&PrintSettings::tile_pixels,
                 {.name = "tile_pixels",
                  .label = "Tile size",
                  .unit = "px",
                  .min = 0,
                  .max = 14'000,
                  .step = 256,
                  .help = "Cuts a larger picture into tiles of whole cells, none longer than this. 0 keeps it whole."})
            .add(&PrintSettings::crop, {.name = "crop",
                                        .label = "Crop to the floor",
                                        .help = "Cuts each level down to its own floor and two cells round it. The "
                                                "players' is cut to what they see.",
                                        .needs = needs_plan_view})
            .add(&PrintSettings::quality,
                 essential({.name = "quality",
                            .min = 1,
                            .max = 100,
                            .help = "How much detail a JPEG or a WebP keeps. A higher one makes a larger file."}))
            .add(&PrintSettings::upload_limit,
                 {.name = "upload_limit",
                  .unit = "MB",
                  .min = 0,
                  .max = 200,
                  .help = "Lowers the quality of a JPEG or a WebP until its file is no larger. 0 is no limit."})
            .add(&PrintSettings::paper, essential({.name = "paper", .help = "The size of a PDF's pages."}))
            .add(&PrintSettings::booklet,
                 essential({.name = "booklet", .help = "Makes a PDF a booklet of every level with its key."}))
            .add(&PrintSettings::one_page,
                 essential(
                     {.name = "one_page", .help = "Makes a PDF a sheet for each level, with its map, story and key."}));
    return schema;
}

}  // namespace undercroft
