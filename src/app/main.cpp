#include <iostream>
#include <sstream>

#include "app/bench/bench.hpp"
#include "base/platform/system.hpp"
#include "cli/cli.hpp"
#include "sandbox/sandbox.hpp"

int main(int count, char** arguments) {
    using namespace undercroft;
    prepare_process();
    std::ostringstream unprinted;
    const cli::Console console{std::cout, has_standard_error() ? std::cerr : static_cast<std::ostream&>(unprinted)};
    const cli::AppCommands launchers{.sandbox = sandbox::run, .bench = bench::run};
    const cli::ExitStatus status = cli::run({arguments + 1, arguments + count}, console, launchers);
    if (status != cli::ExitStatus::done && !unprinted.view().empty()) report_failure(unprinted.str());
    return static_cast<int>(status);
}
