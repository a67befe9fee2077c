#include "app/bench/bench.hpp"

namespace undercroft::bench {

Figures export_figures() {
    return {};
}

}  // namespace undercroft::bench
