#include "generate/regions/regions.hpp"

#include "base/error.hpp"

namespace undercroft::regions {

Technique technique() {
    return {.name = "regions",
            .generate = [](const Recipe&, const Run&) -> Dungeon { throw Error("This technique is not built yet."); }};
}

}  // namespace undercroft::regions
