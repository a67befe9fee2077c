#include "generate/passes/own_objects/own_objects.hpp"

#include "generate/templates/template_table.hpp"
#include "model/object_catalog.hpp"

namespace undercroft::own_objects {

GenerationPass pass() {
    return {.table_descriptions = {&objects_table(), &room_template_table()},
            .apply = [](Dungeon& dungeon, const Technique&, const RunContext&) {
                ObjectCatalog(dungeon.recipe).define_features(dungeon);
                // A mistake is reported at once, and not only after a change of technique.
                templates_of(dungeon.recipe);
            }};
}

}  // namespace undercroft::own_objects
