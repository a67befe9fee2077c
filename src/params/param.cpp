#include "params/param.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "base/error.hpp"
#include "base/parse_text.hpp"
#include "base/unicode.hpp"
#include "base/wording.hpp"

namespace undercroft {
namespace {

std::string_view trimmed(std::string_view text) {
    while (text.starts_with(' ')) text.remove_prefix(1);
    while (text.ends_with(' ')) text.remove_suffix(1);
    return text;
}

std::optional<double> number_in(const Value& value) {
    if (const auto* whole = std::get_if<int>(&value)) return *whole;
    if (const auto* real = std::get_if<double>(&value)) return *real;
    const auto* text = std::get_if<std::string>(&value);
    if (!text) return std::nullopt;
    return parse_number<double>(trimmed(*text));
}

Value accept_number(const Param& param, const Value& value) {
    const bool whole = param.type == ParamType::whole;
    const std::optional<double> number = number_in(value);
    if (!number || !std::isfinite(*number) || (whole && *number != std::floor(*number))) {
        throw UsageError("{} takes a {}number from {}, not '{}'.", param.name, whole ? "whole " : "", range_of(param),
                         shortened(to_text(value)));
    }
    if (*number < param.min || *number > param.max) {
        throw UsageError("{}={} is out of range. Use {}.", param.name, shortened(to_text(value)), range_of(param));
    }
    return whole ? Value(static_cast<int>(*number)) : Value(*number);
}

}  // namespace

Param percent_param(std::string name, std::string help, Need (*needs)(const Recipe&)) {
    return {.name = std::move(name), .unit = "%", .min = 0, .max = 100, .help = std::move(help), .needs = needs};
}

Param essential(Param param) {
    param.essential = true;
    return param;
}

Value accept(const Param& param, const Value& value) {
    if (param.type == ParamType::whole || param.type == ParamType::real) return accept_number(param, value);
    // Every pass reads its parameters again for each map, so one that is already as it should be is not spelt out.
    if (param.type == ParamType::flag && std::holds_alternative<bool>(value)) return value;
    if (param.type == ParamType::choice && value == param.initial) return value;
    const std::string text = to_text(value);
    if (param.type == ParamType::text) {
        if (first_bad_byte(text)) throw UsageError("{} is not UTF-8 text. Type it in a UTF-8 terminal.", param.name);
        if (param.verify) param.verify(text);
        return text;
    }
    const std::string word = as_choice(text);
    if (param.type == ParamType::flag && (word == "true" || word == "false")) return word == "true";
    if (std::ranges::find(param.choices, word) != param.choices.end()) return word;
    throw UsageError("{} cannot be '{}'. Use {}.", param.name, shortened(text), range_of(param));
}

std::string to_text(const Value& value) {
    return std::visit([](const auto& held) { return fmt::format("{}", held); }, value);
}

std::string range_of(const Param& param) {
    switch (param.type) {
    case ParamType::flag: return "true or false";
    case ParamType::choice: return listed(param.choices);
    case ParamType::text: return "text";
    default: return fmt::format("{} to {}{}{}", param.min, param.max, param.unit.empty() ? "" : " ", param.unit);
    }
}

const Param* find_param(std::span<const Param> params, std::string_view name) {
    const auto found = std::ranges::find(params, name, &Param::name);
    return found == params.end() ? nullptr : &*found;
}

void complete(Values& values, std::span<const Param> params, std::vector<std::string>& warnings) {
    std::erase_if(values, [&](const auto& entry) {
        if (find_param(params, entry.first)) return false;
        std::vector<std::string> known;
        for (const Param& param : params) known.push_back(param.name);
        constexpr std::string_view prefix = "view.";
        const std::string fix =
            entry.first.starts_with(prefix)
                ? fmt::format(R"(In a file, it is "{}" within "view".)", shortened(entry.first.substr(prefix.size())))
                : suggestion(entry.first, known);
        warnings.push_back(fmt::format("'{}' is not a parameter, and was ignored. {}", shortened(entry.first), fix));
        return true;
    });
    for (const Param& param : params) {
        const auto [entry, missing] = values.try_emplace(param.name, param.initial);
        if (!missing) entry->second = accept(param, entry->second);
    }
}

void keep_in_order(Values& values, std::span<const Param> params, const std::string& changed) {
    for (const Param& low : params) {
        if (low.at_most.empty() || (low.name != changed && low.at_most != changed)) continue;
        if (values.at(low.name) <= values.at(low.at_most)) continue;
        const std::string& pushed = low.name == changed ? low.at_most : low.name;
        values.at(pushed) = values.at(changed);
        keep_in_order(values, params, pushed);
    }
}

}  // namespace undercroft
