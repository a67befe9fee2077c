#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace undercroft {

/// A vector of plain values that holds a single one without allocating. So moving it may move its items.
template <class T>
class SmallVector {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    using value_type = T;

    SmallVector() = default;
    SmallVector(std::initializer_list<T> items) { append(items); }
    SmallVector(const std::vector<T>& items) { append(items); }
    SmallVector(const SmallVector& other) { append(other); }
    SmallVector(SmallVector&& other) noexcept { swap(other); }
    SmallVector& operator=(SmallVector other) noexcept {
        swap(other);
        return *this;
    }
    ~SmallVector() { free_items(); }

    std::vector<T> to_vector() const { return {begin(), end()}; }
    friend bool operator==(const SmallVector& a, const SmallVector& b) { return std::ranges::equal(a, b); }

    size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    const T* begin() const { return capacity_ > 1 ? items_.many : &items_.one; }
    T* begin() { return capacity_ > 1 ? items_.many : &items_.one; }
    const T* end() const { return begin() + size_; }
    T* end() { return begin() + size_; }
    const T& operator[](size_t index) const { return begin()[index]; }
    T& operator[](size_t index) { return begin()[index]; }
    const T& front() const { return *begin(); }
    const T& back() const { return end()[-1]; }
    T& back() { return end()[-1]; }

    void clear() { size_ = 0; }
    void push_back(T item) { append({&item, 1}); }
    /// The items must not be its own.
    void append(std::span<const T> items) {
        const auto wanted = static_cast<uint32_t>(size_ + items.size());
        if (wanted > capacity_) grow(std::max(wanted, 2 * size_));
        std::uninitialized_copy(items.begin(), items.end(), end());
        size_ = wanted;
    }

private:
    union Items {
        T one{};
        T* many;
    };

    void swap(SmallVector& other) {
        std::swap(items_, other.items_);
        std::swap(size_, other.size_);
        std::swap(capacity_, other.capacity_);
    }

    void grow(uint32_t capacity) {
        T* larger = std::allocator<T>().allocate(capacity);
        std::uninitialized_copy(begin(), end(), larger);
        free_items();
        items_.many = larger;
        capacity_ = capacity;
    }

    void free_items() {
        if (capacity_ > 1) std::allocator<T>().deallocate(items_.many, capacity_);
    }

    Items items_{};
    uint32_t size_ = 0;
    uint32_t capacity_ = 1;
};

}  // namespace undercroft
