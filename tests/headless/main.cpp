// The command line without the window, which scripts/compare-builds builds four times over.
#include <iostream>

#include "cli/cli.hpp"

int main(int count, char** arguments) {
    return static_cast<int>(undercroft::cli::run({arguments + 1, arguments + count}, {std::cout, std::cerr}, {}));
}
