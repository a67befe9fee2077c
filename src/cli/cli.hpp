#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "io/import/open.hpp"

namespace undercroft::cli {

enum class ExitStatus : uint8_t { done = 0, failed = 1, wrong_usage = 2 };

struct Console {
    std::ostream& out;
    std::ostream& errors;
};

struct BenchOptions {
    bool json = false;
    /// Only the figures whose name holds this.
    std::string only;
};

/// The commands that need more than this layer may use.
struct AppCommands {
    /// The path is empty for what is built in.
    std::function<void(const std::filesystem::path&, OpenedFile)> sandbox;
    std::function<void(const BenchOptions&, std::ostream&)> bench;
};

/// Runs a command line, without the program's name. Nothing is thrown: a failure is a message and a status.
ExitStatus run(std::vector<std::string> arguments, const Console& console, const AppCommands& launchers);

}  // namespace undercroft::cli
