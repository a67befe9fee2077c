#pragma once

#include "sandbox/gl/input_queue.hpp"

// A typed character travels among the frame's keys, as a key beyond all real ones. ImGui's own queue would lose
// their order, and every character above U+FFFF.
namespace undercroft::sandbox {

inline constexpr int first_character_key = 0x1000000;

constexpr KeyChord chord_typing(char32_t character) {
    return {first_character_key + static_cast<int>(character)};
}

constexpr std::optional<char32_t> character_of(KeyChord chord) {
    if (chord.key < first_character_key) return std::nullopt;
    return static_cast<char32_t>(chord.key - first_character_key);
}

}  // namespace undercroft::sandbox
