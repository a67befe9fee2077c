#include "sandbox/gl/display_text.hpp"

#include <fribidi.h>
#include <imgui.h>

#include <algorithm>
#include <vector>

#include "base/unicode.hpp"

namespace undercroft::sandbox {
namespace {

/// The icons start where these end.
constexpr char32_t first_stand_in = 0xE100;
constexpr size_t most_stand_ins = 0xF000 - first_stand_in;

bool has_byte_from(std::string_view words, uint8_t least) {
    return std::ranges::any_of(words, [&](char byte) { return static_cast<uint8_t>(byte) >= least; });
}

template <class Change>
std::string with_each(std::string_view words, Change change) {
    if (!has_byte_from(words, 0xEE)) return std::string(words);
    std::string changed;
    for (size_t at = 0; at < words.size(); at += decode(words, at).length)
        changed += encode(change(decode(words, at).code));
    return changed;
}

std::string in_visual_order(std::string_view line) {
    std::vector<FriBidiChar> logical;
    for (size_t at = 0; at < line.size(); at += decode(line, at).length) logical.push_back(decode(line, at).code);
    // Every icon and ellipsis comes this way, in every frame.
    const auto needs_ordering = [](FriBidiChar code) {
        return FRIBIDI_IS_RTL(fribidi_get_bidi_type(code)) || FRIBIDI_IS_ARABIC(fribidi_get_bidi_type(code)) ||
               is_formatting(code);
    };
    if (std::ranges::none_of(logical, needs_ordering)) return std::string(line);
    std::vector<FriBidiChar> visual(logical.size());
    FriBidiParType direction = FRIBIDI_PAR_LTR;
    if (!fribidi_log2vis(logical.data(), static_cast<FriBidiStrIndex>(logical.size()), &direction, visual.data(),
                         nullptr, nullptr, nullptr))
        return std::string(line);
    std::string shown;
    for (const FriBidiChar code : visual) {
        if (!is_formatting(code)) shown += encode(code);
    }
    return shown;
}

}  // namespace

char32_t StandInTable::stand_in_for(char32_t code) {
    // A text's own characters in the stand-ins' range need one too.
    if (code <= IM_UNICODE_CODEPOINT_MAX && (code < first_stand_in || code >= first_stand_in + most_stand_ins))
        return code;
    const size_t place = std::min(originals_.find(code), originals_.size());
    if (place == most_stand_ins) return 0xFFFD;
    if (place == originals_.size()) originals_ += code;
    return first_stand_in + static_cast<char32_t>(place);
}

char32_t StandInTable::original_of(char32_t code) const {
    return code >= first_stand_in && code - first_stand_in < originals_.size() ? originals_[code - first_stand_in]
                                                                               : code;
}

std::string StandInTable::with_stand_ins(std::string_view words) {
    return with_each(words, [this](char32_t code) { return stand_in_for(code); });
}

std::string StandInTable::without_stand_ins(std::string_view words) const {
    return with_each(words, [this](char32_t code) { return original_of(code); });
}

std::string StandInTable::for_display(std::string_view words) {
    // Hebrew's bytes start here, and no earlier script runs from the right.
    if (!has_byte_from(words, 0xD6)) return std::string(words);
    std::string shown;
    for (size_t at = 0; at < words.size();) {
        const size_t end = std::min(words.find('\n', at), words.size());
        shown += in_visual_order(words.substr(at, end - at)) + (end < words.size() ? "\n" : "");
        at = end + 1;
    }
    return with_stand_ins(shown);
}

StandInTable& stand_ins() {
    return *static_cast<StandInTable*>(ImGui::GetIO().UserData);
}

}  // namespace undercroft::sandbox
