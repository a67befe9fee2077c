#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/files.hpp"
#include "base/memo.hpp"

namespace undercroft {

/// The most that an object's PNG may have: bytes, and pixels each way.
inline constexpr size_t largest_object_picture = 2 * megabyte;
inline constexpr int widest_object_picture = 2048;

/// The text of an object's `picture` field, cheap to copy and to compare. Only the renderer decodes it.
class ObjectPicture {
public:
    ObjectPicture() = default;
    /// Equal texts share one memo while any of them lasts, so that reading a table again decodes nothing again.
    explicit ObjectPicture(std::string text);

    bool operator==(const ObjectPicture&) const = default;
    bool empty() const { return !shared_; }
    std::string_view text() const { return shared_ ? std::string_view(shared_->text) : std::string_view(); }
    /// Whether it still names a file, in place of holding one.
    bool is_path() const { return shared_ && !text().starts_with("data:"); }
    /// Where its pixels are kept. It must not be empty.
    const Memo& memo() const { return shared_->memo; }

private:
    struct SharedText {
        std::string text;
        Memo memo;
    };
    std::shared_ptr<const SharedText> shared_;
};

}  // namespace undercroft
