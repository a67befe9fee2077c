#pragma once

#include <cstdint>
#include <cstring>
#include <functional>
#include <string>

namespace undercroft {

/// Counters and flags in one run of bytes, since a search copies and hashes very many. A small quest's fit in the
/// string itself.
class PackedFlags {
public:
    /// The counters lie over the first flags, this many to each.
    static constexpr int flags_to_a_counter = 32;

    PackedFlags() = default;
    explicit PackedFlags(int flags) : bytes_((flags + 7) / 8, '\0') {}
    bool operator==(const PackedFlags&) const = default;

    bool has(int flag) const { return (bytes_[flag / 8] >> (flag % 8) & 1) != 0; }
    void set(int flag) { bytes_[flag / 8] = static_cast<char>(bytes_[flag / 8] | 1 << (flag % 8)); }
    /// Clears each flag that the other, of the same size, has. Returns whether any is left.
    bool clear_those_of(const PackedFlags& other) {
        char left = 0;
        for (size_t i = 0; i < bytes_.size(); ++i) {
            bytes_[i] = static_cast<char>(bytes_[i] & ~other.bytes_[i]);
            left = static_cast<char>(left | bytes_[i]);
        }
        return left != 0;
    }

    int count(int counter) const {
        int32_t value = 0;
        std::memcpy(&value, bytes_.data() + sizeof value * counter, sizeof value);
        return value;
    }

    void add(int counter, int amount) {
        const int32_t value = count(counter) + amount;
        std::memcpy(bytes_.data() + sizeof value * counter, &value, sizeof value);
    }

    size_t byte_count() const { return bytes_.size(); }
    size_t hash() const { return std::hash<std::string>()(bytes_); }

private:
    std::string bytes_;
};

struct PlayState {
    /// By its number in Links.
    int room = 0;
    /// What has been picked up and opened, and the keys in hand that can be spent. `QuestRules` gives them meaning.
    PackedFlags progress;

    bool operator==(const PlayState&) const = default;
    size_t hash() const { return progress.hash() * 31 + room; }
};

struct ByOwnHash {
    size_t operator()(const auto& value) const { return value.hash(); }
};

}  // namespace undercroft
