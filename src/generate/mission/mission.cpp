#include "generate/mission/mission.hpp"

#include "base/error.hpp"

namespace undercroft::mission {

Technique technique() {
    return {.name = "mission",
            .generate = [](const Recipe&, const Run&) -> Dungeon { throw Error("This technique is not built yet."); }};
}

}  // namespace undercroft::mission
