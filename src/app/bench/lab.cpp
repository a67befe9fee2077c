#include "app/bench/bench.hpp"

namespace undercroft::bench {

Figures lab_figures() {
    return {};
}

}  // namespace undercroft::bench
