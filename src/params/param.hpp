#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/names.hpp"

namespace undercroft {

struct Recipe;

using Value = std::variant<bool, int, double, std::string>;
using Values = std::map<std::string, Value, std::less<>>;

enum class ParamType : uint8_t { whole, real, flag, choice, text };
constexpr auto names_of(ParamType) {
    return names("int", "float", "bool", "choice", "text");
}

/// A ready-made value for a text parameter.
struct Suggestion {
    std::string name;
    std::string value;
};

/// The one description of a parameter, which drives its control, `--set`, presets and the reference.
struct Param {
    std::string name;
    /// The control's caption. Empty means the name, tidied.
    std::string label;
    std::string unit;
    double min = 0;
    double max = 0;
    /// What a slider moves by. Typed values need not be multiples of it.
    double step = 1;
    std::string help;
    std::vector<Suggestion> suggestions;
    /// Throws a UsageError if a text value will not do.
    void (*verify)(std::string_view) = nullptr;
    /// Whether it has any effect on a complete recipe. If not, its control is hidden. Null means always.
    bool (*applies)(const Recipe&) = nullptr;

    // Schema::add fills in the rest.
    ParamType type = ParamType::whole;
    Value initial;
    std::vector<std::string> choices;
    std::string group;
};

/// One from 0 to 100%.
Param percent_param(std::string name, std::string help, bool (*applies)(const Recipe&) = nullptr);

/// The value as the parameter's own type: "9" and 9.0 are 9. Throws a UsageError that gives the range or the choices.
Value accept(const Param& param, const Value& value);

/// As `--set` would take it.
std::string to_text(const Value& value);

/// "5 to 100 feet", "gap, direct or block"
std::string range_of(const Param& param);

const Param* find_param(std::span<const Param> params, std::string_view name);

/// Gives every parameter an accepted value, and drops unknown names with a warning for each.
void complete(Values& values, std::span<const Param> params, std::vector<std::string>& warnings);

}  // namespace undercroft
