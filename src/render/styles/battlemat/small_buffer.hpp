#pragma once

#include <array>
#include <memory>
#include <span>

namespace undercroft::battlemat {

/// Space for items whose values start unset. It is on the stack unless there are more than usual.
template <class Item, size_t usual_count>
class SmallBuffer {
public:
    explicit SmallBuffer(size_t count)
        : large_(count > usual_count ? std::make_unique_for_overwrite<Item[]>(count) : nullptr), count_(count) {}

    std::span<Item> items() { return {large_ ? large_.get() : small_.data(), count_}; }

private:
    std::array<Item, usual_count> small_;
    std::unique_ptr<Item[]> large_;
    size_t count_;
};

}  // namespace undercroft::battlemat
