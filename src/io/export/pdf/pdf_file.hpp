#pragma once

#include <memory>
#include <stop_token>

#include <utility>
#include "io/export/pdf/pdf_page.hpp"

using cairo_t = struct _cairo;

namespace undercroft {

/// Where a line of text may leave ink.
BoundingBox box_of(const Text& text);

/// What a viewer's print dialog starts with. Its own choice is mostly to shrink the page to fit.
enum class PrintScaling : uint8_t { viewers_own, none };

/// A PDF, written page by page. The same pages give the same bytes.
class PdfFile {
public:
    explicit PdfFile(const std::string& title);
    PdfFile(const PdfFile&) = delete;
    PdfFile& operator=(const PdfFile&) = delete;

    /// `map` is what the page's placement shows, if it has one. Its raster layers are painted this finely.
    void add(const PdfPage& pdf_page, const Drawing& map, double pixels_per_cell, const std::stop_token& stop);
    /// What has been written since the last call, so that a long file need not be held.
    std::string take_written() { return std::exchange(content_, {}); }
    /// The rest of the file.
    std::string finish(PrintScaling scaling);

private:
    void print_underlay(const Drawing& map, const MapPlacement& placement, double pixels_per_cell,
                        const std::stop_token& stop);
    void print_vectors(const Drawing& drawing, const MapPlacement& placement, const std::stop_token& stop);
    void throw_if_failed() const;

    /// Cairo writes to it until the very end, so it comes first.
    std::string content_;
    std::unique_ptr<cairo_t, void (*)(cairo_t*)> cairo_;
    int pages_ = 0;
    int chapter_ = 0;
};

}  // namespace undercroft
