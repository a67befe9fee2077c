#pragma once

#include "params/schema.hpp"

namespace undercroft {

enum class Paper : uint8_t { a4, letter, a3 };
constexpr auto names_of(Paper) {
    return names("a4", "letter", "a3");
}

/// How large an exported map is, in pixels and on paper.
struct PrintSettings {
    /// 0 is automatic.
    int pixels_per_cell = 0;
    int dpi = 0;
    double cells_per_inch = 5;
    int tile_pixels = 0;
    bool crop = false;
    int quality = 85;
    /// In millions of bytes. 0 is none.
    int upload_limit = 0;
    Paper paper = Paper::a4;
    bool booklet = false;
    bool one_page = false;
};

const Schema<PrintSettings>& print_schema();

Need needs_no_dpi(const Recipe& recipe);

}  // namespace undercroft
