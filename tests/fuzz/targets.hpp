#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"

namespace undercroft::fuzz {

struct Input {
    std::string_view bytes;
    /// Put its dungeon to every use. The fuzzer, in a hurry, lets the bytes pick one.
    bool thorough = false;
};

/// One way in for a stranger's bytes. libFuzzer and the ordinary tests both call these.
struct Target {
    std::string_view name;
    /// Returns the message that refused the input, or nothing if it was taken. Whatever it throws is a finding.
    std::string (*feed)(Input);
    /// Sound inputs to start from.
    std::vector<std::string> (*seeds)();
    /// Pieces worth splicing into an input.
    std::vector<std::string> words;
    bool reads_json = false;
};

const std::vector<Target>& targets();
const Target& target_named(std::string_view name);

std::vector<std::string> shorthand_seeds();
std::vector<std::string> recipe_seeds();
std::vector<std::string> dungeon_seeds();
std::vector<std::string> tables_seeds();
std::vector<std::string> graph_seeds();
std::vector<std::string> picture_seeds();
std::vector<std::string> import_seeds();
std::vector<std::string> query_seeds();
std::vector<std::string> tileset_seeds();

/// The JSON with a few values changed, dropped, copied or borrowed from a seed, so that it gets past the parser.
/// Empty if it was not JSON.
std::string mutated_json(std::string_view text, const Target& target, Random& random);

}  // namespace undercroft::fuzz
