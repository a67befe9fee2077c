#pragma once

#include <undercroft/undercroft.h>

#include <span>
#include <string>
#include <string_view>

// What this thread's last failed call left. Texts are cut short, between characters, where they do not fit.
namespace undercroft::library {

/// The texts must be printable.
void set_last_failure(std::string_view cause, std::span<const std::string> warnings = {}) noexcept;

const undercroft_failure* last_failure() noexcept;
/// The cause and the warnings as one text.
const char* last_failure_message() noexcept;

}  // namespace undercroft::library
