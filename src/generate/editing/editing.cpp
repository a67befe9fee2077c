#include "generate/editing/editing.hpp"

namespace undercroft::editing {

Pass pass() {
    return {.apply = [](Dungeon&, const Run&) {}, .check = [](const Dungeon&, const Links&, Faults&) {}};
}

}  // namespace undercroft::editing
