#pragma once

#include <iterator>

#include "base/files.hpp"

namespace undercroft {

/// Feeds the JSON library a byte at a time, with each trailing comma blanked. Version 3.11 can skip comments, but it
/// refuses those commas, and would read a text of any length into memory.
class TrailingCommaFilter {
public:
    explicit TrailingCommaFilter(const ByteSource& source) : source_(source) { refill(); }

    /// Compares only as whether it is at the end.
    struct Iterator {
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = char;

        TrailingCommaFilter* json = nullptr;

        char operator*() const { return json->buffer_[json->next_]; }
        Iterator& operator++() {
            if (++json->next_ == json->ready_) json->refill();
            return *this;
        }
        bool operator==(const Iterator& other) const { return at_end() == other.at_end(); }
        bool at_end() const { return !json || json->ready_ == 0; }
    };

    Iterator begin() { return {this}; }
    static Iterator end() { return {}; }

    /// How many bytes have been taken.
    size_t offset() const { return start_ + next_; }
    /// From 1. It reads the source again.
    int line_at(size_t offset) const;

private:
    enum class ScanState : uint8_t { code, string, escape, slash, line_comment, block_comment, block_comment_star };

    void refill();
    void scan(size_t from);
    void scan_code(size_t at);

    const ByteSource& source_;
    /// The bytes from `start_` on. Those from `ready_` on wait until it is known whether their comma is trailing.
    std::string buffer_;
    size_t start_ = 0;
    size_t next_ = 0;
    size_t ready_ = 0;
    std::optional<size_t> comma_;
    ScanState state_ = ScanState::code;
    size_t string_start_ = 0;
};

}  // namespace undercroft
