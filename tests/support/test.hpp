#pragma once

#include <filesystem>
#include <string>

#include "base/platform/child.hpp"
#include "model/dungeon.hpp"
#include "support/catch.hpp"

namespace undercroft::test {

/// A folder that is removed, with its files, at the end of the test.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::string operator/(std::string_view name) const { return (path_ / name).string(); }
    /// Writes a file and returns its path.
    std::string put(std::string_view name, std::string_view content) const;
    /// The names of the files in it, sorted.
    std::vector<std::string> names() const;

private:
    std::filesystem::path path_;
};

/// The built program, and a file of the checkout.
std::filesystem::path program_path();
std::filesystem::path source_path(std::string_view relative);

/// With UNDERCROFT_UPDATE_REFERENCES set, a test writes what it would compare with.
bool updating_references();

std::string content_of(const std::filesystem::path& path);

/// The level's floor, a character to a cell, starting with a line break. A room shows the first letter of its label
/// (or `o`), a corridor `.`, a corridor that a repair added `+`, and a half cell `/` or `\`.
std::string as_text(const Level& level);

/// A level drawn as text: each letter is a room with that label, in the order of the alphabet, and each digit a
/// corridor, after the rooms. Anything else is rock.
Level level_from(const std::vector<std::string>& rows);

/// The messages of every fault that the check finds, so that a failing test shows them.
std::string faults_in(const Dungeon& dungeon);

/// Every note's message, a line to each.
std::string notes_of(const Dungeon& dungeon);

struct Outcome {
    int status = 0;
    std::string out;
    std::string errors;
};

/// Runs the command line within this process.
Outcome run_cli(std::vector<std::string> arguments);

/// All that it prints until it ends.
std::string all_output_of(ChildProcess& child);

/// What a shell script prints. It runs in the folder, which is also its home, with the program on its path.
std::string output_of_script(const Scratch& folder, const std::string& script);

}  // namespace undercroft::test
