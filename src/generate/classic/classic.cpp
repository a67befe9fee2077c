#include "generate/classic/classic.hpp"

#include "base/error.hpp"

namespace undercroft::classic {

Technique technique() {
    return {.name = "classic",
            .generate = [](const Recipe&, const Run&) -> Dungeon { throw Error("This technique is not built yet."); }};
}

}  // namespace undercroft::classic
