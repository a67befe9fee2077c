#include "app/bench/bench.hpp"

namespace undercroft::bench {

Figures regions_figures() {
    return {};
}

}  // namespace undercroft::bench
