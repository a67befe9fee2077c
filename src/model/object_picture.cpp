#include "model/object_picture.hpp"

#include <mutex>
#include <vector>

namespace undercroft {

ObjectPicture::ObjectPicture(std::string text) {
    if (text.empty()) return;
    static std::mutex mutex;
    static std::vector<std::weak_ptr<const SharedText>> in_use;
    const std::scoped_lock lock(mutex);
    std::erase_if(in_use, [](const auto& other) { return other.expired(); });
    for (const auto& other : in_use) {
        shared_ = other.lock();
        if (shared_ && shared_->text == text) return;
    }
    shared_ = std::make_shared<const SharedText>(SharedText{std::move(text)});
    in_use.push_back(shared_);
}

}  // namespace undercroft
