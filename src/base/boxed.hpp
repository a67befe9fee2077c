#pragma once

#include <concepts>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Members that are usually empty, and then take only a pointer's room.
namespace undercroft {

/// What they share. `get` gives the `T` itself, and `edit` one to change.
template <class T>
class Boxed {
public:
    Boxed() = default;
    template <class From>  // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): clang-tidy 14 ignores `requires`.
    requires(!std::derived_from<std::remove_cvref_t<From>, Boxed> && std::is_convertible_v<From, T>) Boxed(From&& from)
        : box_(boxed(std::forward<From>(from))) {}
    Boxed(const Boxed& other) : box_(other.box_ ? boxed(*other.box_) : nullptr) {}
    Boxed(Boxed&&) noexcept = default;
    Boxed& operator=(const Boxed& other) { return *this = Boxed(other); }
    Boxed& operator=(Boxed&&) noexcept = default;
    ~Boxed() = default;

    const T& get() const { return box_ ? *box_ : nothing(); }
    T& edit() { return *(box_ ? box_ : box_ = std::make_unique<T>()); }
    operator const T&() const { return get(); }
    bool empty() const { return !box_ || *box_ == T(); }
    void clear() { box_.reset(); }

protected:
    bool holds_the_same(const Boxed& other) const { return box_ == other.box_ || get() == other.get(); }

    std::unique_ptr<T> box_;

private:
    static std::unique_ptr<T> boxed(T value) { return value == T() ? nullptr : std::make_unique<T>(std::move(value)); }

    static const T& nothing() {
        static const T none;
        return none;
    }
};

class BoxedText : public Boxed<std::string> {
public:
    using Boxed::Boxed;

    operator std::string_view() const { return box_ ? std::string_view(*box_) : ""; }
    size_t size() const { return box_ ? box_->size() : 0; }
    const char* c_str() const { return box_ ? box_->c_str() : ""; }
    const char* begin() const { return c_str(); }
    const char* end() const { return c_str() + size(); }
    bool starts_with(std::string_view text) const { return std::string_view(*this).starts_with(text); }

    template <std::convertible_to<std::string_view> Other>
    bool operator==(const Other& other) const {
        return std::string_view(*this) == std::string_view(other);
    }
    bool operator==(const BoxedText& other) const { return holds_the_same(other); }
    template <class Other>
    friend std::string operator+(const BoxedText& a, const Other& b) {
        return std::string(a.get()) += b;
    }
    friend std::string operator+(std::string a, const BoxedText& b) { return std::move(a += b.get()); }
};

template <class Item>
class BoxedList : public Boxed<std::vector<Item>> {
    using List = std::vector<Item>;
    using Boxed<List>::box_;

public:
    using value_type = Item;
    using Boxed<List>::Boxed;

    BoxedList() = default;
    BoxedList(std::initializer_list<Item> items) : Boxed<List>(List(items)) {}

    size_t size() const { return box_ ? box_->size() : 0; }
    auto begin() const { return box_ ? box_->cbegin() : typename List::const_iterator(); }
    auto end() const { return box_ ? box_->cend() : typename List::const_iterator(); }
    auto begin() { return box_ ? box_->begin() : typename List::iterator(); }
    auto end() { return box_ ? box_->end() : typename List::iterator(); }
    const Item& operator[](size_t index) const { return (*box_)[index]; }
    Item& operator[](size_t index) { return (*box_)[index]; }
    const Item& at(size_t index) const { return this->get().at(index); }
    const Item& front() const { return box_->front(); }
    const Item& back() const { return box_->back(); }
    void push_back(Item item) { this->edit().push_back(std::move(item)); }

    bool operator==(const BoxedList& other) const { return this->holds_the_same(other); }
    bool operator==(const List& other) const { return this->get() == other; }
};

template <class T>
class BoxedOptional : public Boxed<std::optional<T>> {
    using Boxed<std::optional<T>>::box_;

public:
    using Boxed<std::optional<T>>::Boxed;

    explicit operator bool() const { return !this->empty(); }
    const T& operator*() const { return **box_; }
    const T* operator->() const { return &**box_; }
    T value_or(T other) const { return this->empty() ? std::move(other) : **box_; }

    bool operator==(const BoxedOptional& other) const { return this->holds_the_same(other); }
    /// Without it, std::optional would take an empty box for a value.
    friend bool operator==(const BoxedOptional& a, const std::optional<T>& b) { return a.get() == b; }
    template <class Other>
    friend bool operator==(const BoxedOptional& a,
                           const Other& b) requires(!std::same_as<Other, BoxedOptional> &&
                                                    std::is_constructible_v<std::optional<T>, const Other&>) {
        return a.get() == b;
    }
};

}  // namespace undercroft

// So that the range algorithms can compare one with what it holds.
template <>
struct std::common_type<undercroft::BoxedText, std::string> : std::type_identity<std::string> {};
template <>
struct std::common_type<std::string, undercroft::BoxedText> : std::type_identity<std::string> {};
