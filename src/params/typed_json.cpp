#include "params/typed_json.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "params/limits.hpp"

namespace undercroft {

int TypedJson::line_at(size_t offset) const {
    int line = 1;
    for (size_t at = 0; at < offset;) {
        const std::string_view block = source_(at).substr(0, offset - at);
        if (block.empty()) break;
        line += static_cast<int>(std::ranges::count(block, '\n'));
        at += block.size();
    }
    return line;
}

void TypedJson::refill() {
    buffer_.erase(0, ready_);
    start_ += ready_;
    if (comma_) *comma_ -= ready_;
    for (next_ = ready_ = 0; ready_ == 0;) {
        const size_t scanned = buffer_.size();
        buffer_ += source_(start_ + scanned);
        scan(scanned);
        // Escapes may double a text.
        if (within_ == Within::string && start_ + buffer_.size() - string_start_ > 2 * largest_text) {
            throw Error("line {}: a text is larger than {} MB. Shorten it.", line_at(string_start_),
                        largest_text / megabyte);
        }
        if (buffer_.size() == scanned || buffer_.size() > largest_text) comma_.reset();
        ready_ = comma_.value_or(buffer_.size());
        if (buffer_.empty()) return;
    }
}

void TypedJson::scan(size_t from) {
    for (size_t at = from; at < buffer_.size(); ++at) {
        const char c = buffer_[at];
        switch (within_) {
        case Within::code: scan_code(at); break;
        case Within::string: within_ = c == '"' ? Within::code : c == '\\' ? Within::escape : within_; break;
        case Within::escape: within_ = Within::string; break;
        case Within::slash: within_ = c == '*' ? Within::block_comment : Within::line_comment; break;
        case Within::line_comment: within_ = c == '\n' || c == '\r' ? Within::code : within_; break;
        case Within::block_comment: within_ = c == '*' ? Within::block_comment_star : within_; break;
        case Within::block_comment_star:
            within_ = c == '/' ? Within::code : c == '*' ? within_ : Within::block_comment;
            break;
        }
    }
}

inline void TypedJson::scan_code(size_t at) {
    switch (buffer_[at]) {
    case ' ':
    case '\t':
    case '\r':
    case '\n': return;
    case '/': within_ = Within::slash; return;
    case ',': comma_ = at; return;
    case '"':
        within_ = Within::string;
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
