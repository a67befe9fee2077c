#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace undercroft::fuzz {

inline void expect(bool holds, std::string_view complaint) {
    if (!holds) throw std::logic_error(std::string(complaint));
}

/// An Error is the product refusing its input, as it should. Anything else passes through.
template <class Work>
std::string refusal_from(const Work& work) {
    try {
        work();
        return {};
    } catch (const Error& error) {
        std::string message = error.what();
        expect(!message.empty() && message.size() < 2000, "A refusal is empty or endless: " + message);
        return message;
    }
}

}  // namespace undercroft::fuzz
