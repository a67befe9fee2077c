#include "app/bench/bench.hpp"

namespace undercroft::bench {

Figures classic_figures() {
    return {};
}

}  // namespace undercroft::bench
