#include "generate/layout/plan/layout_settings.hpp"

namespace undercroft::layout {

const Schema<LayoutSettings>& layout_schema() {
    static const auto described =
        Schema<LayoutSettings>()
            .group("Rooms")
            .add(&LayoutSettings::room_size,
                 essential({.name = "room_size",
                            .unit = "feet",
                            .min = 15,
                            .max = 50,
                            .step = 5,
                            .help = "The width of an ordinary room. Halls and closets scale with it."}))
            .add(&LayoutSettings::shaped_rooms,
                 percent_param("shaped_rooms",
                               "How many rooms are octagons, pillared halls, crosses, or L or T shapes."))
            .add(&LayoutSettings::long_rooms,
                 percent_param("long_rooms", "How many of the rooms that lead onward are corridors and galleries."))
            .group("Layout")
            .add(&LayoutSettings::compactness,
                 essential(
                     percent_param("compactness", "How tightly rooms pack. Low values sprawl, with longer corridors.")))
            .add(
                &LayoutSettings::symmetry,
                percent_param("symmetry", "How firmly doors keep to the middle of walls, and rooms to axes and pairs."))
            .add(&LayoutSettings::layout_seed, {.name = "layout_seed",
                                                .min = 0,
                                                .max = 9999,
                                                .help = "Each value lays the same quest out in different rooms.",
                                                .tunable = Tunable::never});
    return described;
}

}  // namespace undercroft::layout
