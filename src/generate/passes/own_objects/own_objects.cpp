#include "generate/passes/own_objects/own_objects.hpp"

#include "model/object_catalog.hpp"

namespace undercroft::own_objects {

GenerationPass pass() {
    return {.table_descriptions = {&objects_table()},
            .apply = [](Dungeon& dungeon, const Technique&, const RunContext&) {
                ObjectCatalog(dungeon.recipe).define_features(dungeon);
            }};
}

}  // namespace undercroft::own_objects
