#define CATCH_CONFIG_RUNNER
#include "base/platform/system.hpp"
#include "support/catch.hpp"

int main(int count, char** arguments) {
    undercroft::prepare_process();
    return Catch::Session().run(count, arguments);
}
