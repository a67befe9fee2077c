#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <iterator>
#include <memory>
#include <new>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

namespace undercroft::library {

/// Memory for plain structs, which stay where they are until all are freed together. Emscripten has no std::pmr.
class Arena {
public:
    /// Zeroed.
    template <class T>
    std::span<T> array(size_t count) {
        static_assert(std::is_trivially_destructible_v<T>);
        if (count == 0) return {};
        // NOLINTNEXTLINE(bugprone-sizeof-expression): T may be a pointer.
        T* items = static_cast<T*>(allocate(count * sizeof(T)));
        std::uninitialized_value_construct_n(items, count);
        return {items, count};
    }

    template <class T>
    const T* keep(const T& value) {
        return new (allocate(sizeof(T))) T(value);
    }

    /// An array of `convert(item)` for each item.
    template <class Items, class Convert>
    auto converted(const Items& items, const Convert& convert) {
        const auto made = array<decltype(convert(*items.begin()))>(items.size());
        std::transform(items.begin(), items.end(), made.begin(), convert);
        return made.data();
    }

    const char* text(std::string_view text) {
        if (text.empty()) return "";
        return static_cast<char*>(std::memcpy(array<char>(text.size() + 1).data(), text.data(), text.size()));
    }

private:
    static constexpr size_t block_bytes = 16'384;
    static constexpr size_t alignment = 8;

    void* allocate(size_t bytes) {
        bytes = (bytes + alignment - 1) / alignment * alignment;
        if (bytes > unused_.size()) {
            const size_t size = std::max(bytes, block_bytes);
            std::unique_ptr<std::byte[]> block(new std::byte[size]);
            unused_ = {blocks_.emplace_back(std::move(block)).get(), size};
        }
        void* start = unused_.data();
        unused_ = unused_.subspan(bytes);
        return start;
    }

    std::vector<std::unique_ptr<std::byte[]>> blocks_;
    std::span<std::byte> unused_;
};

}  // namespace undercroft::library
