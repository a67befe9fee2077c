#include "params/trailing_comma_filter.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "params/limits.hpp"

namespace undercroft {

int TrailingCommaFilter::line_at(size_t offset) const {
    int line = 1;
    for (size_t at = 0; at < offset;) {
        const std::string_view block = source_(at).substr(0, offset - at);
        if (block.empty()) break;
        line += static_cast<int>(std::ranges::count(block, '\n'));
        at += block.size();
    }
    return line;
}

void TrailingCommaFilter::refill() {
    buffer_.erase(0, ready_);
    start_ += ready_;
    if (comma_) *comma_ -= ready_;
    for (next_ = ready_ = 0; ready_ == 0;) {
        const size_t scanned = buffer_.size();
        buffer_ += source_(start_ + scanned);
        scan(scanned);
        // Escapes may double a text.
        if (state_ == ScanState::string && start_ + buffer_.size() - string_start_ > 2 * largest_text) {
            throw Error("line {}: a text is larger than {} MB. Shorten it.", line_at(string_start_),
                        largest_text / megabyte);
        }
        if (buffer_.size() == scanned || buffer_.size() > largest_text) comma_.reset();
        ready_ = comma_.value_or(buffer_.size());
        if (buffer_.empty()) return;
    }
}

void TrailingCommaFilter::scan(size_t from) {
    for (size_t at = from; at < buffer_.size(); ++at) {
        const char c = buffer_[at];
        switch (state_) {
        case ScanState::code: scan_code(at); break;
        case ScanState::string: state_ = c == '"' ? ScanState::code : c == '\\' ? ScanState::escape : state_; break;
        case ScanState::escape: state_ = ScanState::string; break;
        case ScanState::slash: state_ = c == '*' ? ScanState::block_comment : ScanState::line_comment; break;
        case ScanState::line_comment: state_ = c == '\n' || c == '\r' ? ScanState::code : state_; break;
        case ScanState::block_comment: state_ = c == '*' ? ScanState::block_comment_star : state_; break;
        case ScanState::block_comment_star:
            state_ = c == '/' ? ScanState::code : c == '*' ? state_ : ScanState::block_comment;
            break;
        }
    }
}

inline void TrailingCommaFilter::scan_code(size_t at) {
    switch (buffer_[at]) {
    case ' ':
    case '\t':
    case '\r':
    case '\n': return;
    case '/': state_ = ScanState::slash; return;
    case ',': comma_ = at; return;
    case '"':
        state_ = ScanState::string;
        string_start_ = start_ + at;
        break;
    case ']':
    case '}':
        if (comma_) buffer_[*comma_] = ' ';
        break;
    default: break;
    }
    comma_.reset();
}

}  // namespace undercroft
