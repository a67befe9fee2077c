#pragma once

#include <nlohmann/json.hpp>
#include <undercroft/undercroft.hpp>

#include <string>
#include <vector>

// A dump is every field that a binding gives, as JSON: programs/dump_dungeon.c has its form.
namespace undercroft::test {

/// Unordered, so that the order of a binding's fields does not matter.
using Dump = nlohmann::json;

Dump dump_through_cpp(const std::string& recipe, api::Options options);

/// What the dump must hold of the things that a dungeon file states outright.
Dump dump_of_file(const Dump& file);

}  // namespace undercroft::test
