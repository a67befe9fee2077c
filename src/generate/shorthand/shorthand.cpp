#include "generate/shorthand/shorthand.hpp"

#include "base/error.hpp"

namespace undercroft::shorthand {

Technique technique() {
    return {.name = "shorthand",
            .generate = [](const Recipe&, const Run&) -> Dungeon { throw Error("This technique is not built yet."); }};
}

}  // namespace undercroft::shorthand
