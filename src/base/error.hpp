#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <stop_token>
#include <string>
#include <utility>

namespace undercroft {

/// Work that failed. The message is for the user: it names the cause and the fix.
class Error : public std::runtime_error {
public:
    template <class... Args>
    explicit Error(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// A request that was wrong in itself: an unknown name, a value out of range, settings that contradict.
class UsageError : public Error {
public:
    using Error::Error;
};

/// A failure whose message says which file could not be read or written, and so needs no introduction.
class FileError : public Error {
public:
    using Error::Error;
};

/// Thrown through work whose result nobody wants any more.
class Cancelled : public std::exception {};

/// What to tell the user about any failure.
inline std::string message_of(const std::exception& error) {
    if (dynamic_cast<const std::bad_alloc*>(&error))
        return "There is not enough memory. Make the map or the picture smaller.";
    return error.what();
}

inline void throw_if_stopped(const std::stop_token& stop) {
    if (stop.stop_requested()) throw Cancelled();
}

}  // namespace undercroft
