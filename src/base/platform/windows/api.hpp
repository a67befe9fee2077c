#pragma once

// Only this folder includes it, since it makes macros of words such as near and far.
#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <bit>
#include <cstdint>
#include <system_error>

namespace undercroft {

/// The errno that stands for the last call's failure.
inline int last_error_as_errno() {
    return std::system_category().default_error_condition(static_cast<int>(GetLastError())).value();
}

inline HANDLE as_handle(intptr_t number) {
    return std::bit_cast<HANDLE>(number);
}

/// In tenths of a microsecond.
inline int64_t ticks_of(FILETIME time) {
    return int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime;
}

}  // namespace undercroft
