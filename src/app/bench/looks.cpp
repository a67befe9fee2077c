#include "app/bench/bench.hpp"

namespace undercroft::bench {

Figures looks_figures() {
    return {};
}

}  // namespace undercroft::bench
