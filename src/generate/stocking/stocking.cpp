#include "generate/stocking/stocking.hpp"

namespace undercroft::stocking {

Pass pass() {
    return {.apply = [](Dungeon&, const Run&) {}, .check = [](const Dungeon&, const Links&, Faults&) {}};
}

}  // namespace undercroft::stocking
