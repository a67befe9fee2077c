#include "app/bench/bench.hpp"

namespace undercroft::bench {

Figures mission_figures() {
    return {};
}

}  // namespace undercroft::bench
