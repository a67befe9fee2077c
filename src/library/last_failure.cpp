#include "library/last_failure.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace undercroft::library {
namespace {

/// Of fixed size, so that it can report a lack of memory, and has no destructor to run after a DLL is unloaded.
struct FailureTexts {
    std::array<char, 2048> message;
    /// The cause and then each warning, with a zero byte after each.
    std::array<char, 16'384> parts;
    std::array<const char*, 128> warnings;
    undercroft_failure failure;
};

thread_local FailureTexts failure_texts{};

/// Copies what fits, with a zero byte after it, and returns its length. `space` must not be empty.
size_t copy_what_fits(std::string_view text, std::span<char> space) {
    size_t length = std::min(text.size(), space.size() - 1);
    while (length < text.size() && (text[length] & 0xc0) == 0x80) --length;
    space[text.copy(space.data(), length)] = '\0';
    return length;
}

void set_message(std::string_view cause, std::span<const std::string> warnings) {
    std::span<char> space = failure_texts.message;
    const auto append = [&](std::string_view text) {
        const size_t length = copy_what_fits(text, space);
        space = space.subspan(length);
        return length == text.size();
    };
    if (!append(cause)) return;
    for (const std::string& warning : warnings) {
        if (!append(" Warning: ") || !append(warning)) return;
    }
}

void set_parts(std::string_view cause, std::span<const std::string> warnings) {
    std::span<char> space = failure_texts.parts;
    const auto keep = [&](std::string_view text) {
        const char* start = space.data();
        space = space.subspan(copy_what_fits(text, space) + 1);
        return start;
    };
    undercroft_failure& failure = failure_texts.failure;
    failure = {keep(cause), failure_texts.warnings.data(), 0};
    for (const std::string& warning : warnings.first(std::min(warnings.size(), failure_texts.warnings.size()))) {
        if (warning.size() >= space.size()) return;
        failure_texts.warnings[failure.warning_count++] = keep(warning);
    }
}

}  // namespace

void set_last_failure(std::string_view cause, std::span<const std::string> warnings) noexcept {
    set_message(cause, warnings);
    set_parts(cause, warnings);
}

const undercroft_failure* last_failure() noexcept {
    if (!failure_texts.failure.cause) set_last_failure("");
    return &failure_texts.failure;
}

const char* last_failure_message() noexcept {
    return failure_texts.message.data();
}

}  // namespace undercroft::library
