#include <iostream>

#include "app/bench/bench.hpp"
#include "base/platform/system.hpp"
#include "cli/cli.hpp"
#include "sandbox/sandbox.hpp"

int main(int count, char** arguments) {
    using namespace undercroft;
    survive_file_size_limit();
    const cli::AppCommands launchers{.sandbox = sandbox::run, .bench = bench::run};
    return static_cast<int>(cli::run({arguments + 1, arguments + count}, {std::cout, std::cerr}, launchers));
}
