#pragma once

#include <concepts>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace undercroft {

/// A string, vector or optional that is usually empty, and then takes only a pointer's room. It reads as a `T` does.
/// `get` gives the `T` itself, and `edit` one to change.
template <class T>
class Boxed {
    static constexpr bool is_text = std::same_as<T, std::string>;
    static constexpr bool is_optional = requires(T value) { value.has_value(); };
    static constexpr bool is_range = !is_optional;
    template <class Other>
    static constexpr bool is_boxed = requires {
        typename std::remove_cvref_t<Other>::Contents;
    };

public:
    using Contents = T;
    using value_type = typename T::value_type;

    Boxed() = default;
    template <class From>  // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): clang-tidy 14 ignores `requires`.
    requires(!std::same_as<std::remove_cvref_t<From>, Boxed> && std::is_convertible_v<From, T>) Boxed(From&& from)
        : box_(boxed(std::forward<From>(from))) {}
    Boxed(std::initializer_list<value_type> items) requires is_range : box_(boxed(T(items))) {}
    Boxed(const Boxed& other) : box_(other.empty() ? nullptr : boxed(*other.box_)) {}
    Boxed(Boxed&&) noexcept = default;
    Boxed& operator=(const Boxed& other) { return *this = Boxed(other); }
    Boxed& operator=(Boxed&&) noexcept = default;
    ~Boxed() = default;

    const T& get() const { return box_ ? *box_ : nothing(); }
    T& edit() { return *(box_ ? box_ : box_ = std::make_unique<T>()); }
    operator const T&() const { return get(); }
    bool empty() const { return !box_ || is_empty(*box_); }
    void clear() { box_.reset(); }

    friend bool operator==(const Boxed& a, const Boxed& b) { return a.box_ == b.box_ || a.get() == b.get(); }
    friend bool operator==(const Boxed& a, const T& b) { return a.get() == b; }
    template <class Other>
    requires(!is_boxed<Other> && std::is_constructible_v<T, const Other&>) friend bool operator==(const Boxed& a,
                                                                                                  const Other& b) {
        return a.get() == b;
    }

    // As a string or a vector.
    size_t size() const requires is_range { return box_ ? box_->size() : 0; }
    auto begin() const requires is_range { return box_ ? box_->cbegin() : typename T::const_iterator(); }
    auto end() const requires is_range { return box_ ? box_->cend() : typename T::const_iterator(); }
    auto begin() requires is_range { return box_ ? box_->begin() : typename T::iterator(); }
    auto end() requires is_range { return box_ ? box_->end() : typename T::iterator(); }
    const value_type& operator[](size_t index) const requires is_range { return (*box_)[index]; }
    value_type& operator[](size_t index) requires is_range { return (*box_)[index]; }
    const value_type& at(size_t index) const requires is_range { return get().at(index); }
    const value_type& front() const requires is_range { return box_->front(); }
    const value_type& back() const requires is_range { return box_->back(); }
    void push_back(value_type item) requires is_range { edit().push_back(std::move(item)); }

    // As a string.
    operator std::string_view() const requires is_text { return box_ ? std::string_view(*box_) : ""; }
    bool starts_with(std::string_view text) const requires is_text { return get().starts_with(text); }
    const char* c_str() const requires is_text { return box_ ? box_->c_str() : ""; }
    template <class Other>
    friend std::string operator+(const Boxed& a, const Other& b) requires is_text {
        return std::string(a.get()) += b;
    }
    friend T operator+(T a, const Boxed& b) requires is_text { return std::move(a += b.get()); }

    // As an optional.
    explicit operator bool() const requires is_optional { return !empty(); }
    const value_type& operator*() const requires is_optional { return **box_; }
    const value_type* operator->() const requires is_optional { return &**box_; }
    value_type value_or(value_type other) const requires is_optional { return empty() ? std::move(other) : **box_; }

private:
    static bool is_empty(const T& value) {
        if constexpr (is_optional) {
            return !value.has_value();
        } else {
            return value.empty();
        }
    }

    static std::unique_ptr<T> boxed(T value) {
        return is_empty(value) ? nullptr : std::make_unique<T>(std::move(value));
    }

    static const T& nothing() {
        static const T none;
        return none;
    }

    std::unique_ptr<T> box_;
};

}  // namespace undercroft

// So that the range algorithms can compare the two.
template <class T>
struct std::common_type<undercroft::Boxed<T>, T> : std::type_identity<T> {};
template <class T>
struct std::common_type<T, undercroft::Boxed<T>> : std::type_identity<T> {};
