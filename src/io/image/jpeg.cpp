#include "io/image/jpeg.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <csetjmp>
#include <cstdio>
#include <exception>
#include <functional>
#include <span>
#include <utility>
#include <vector>

// It needs FILE and size_t first.
#include <jpeglib.h>

#include "base/error.hpp"
#include "render/paint/strokes.hpp"

namespace undercroft {

namespace {

/// The standard's tables are for photographs, and blur thin lines to keep faint shading. With this flatter one a
/// battlemat is as true in about a tenth fewer bytes, and line art is truer.
constexpr std::array<unsigned, DCTSIZE2> quantisation_table = [] {
    std::array<unsigned, DCTSIZE2> steps{};
    for (unsigned i = 0; i < steps.size(); ++i) steps[i] = 23 + 2 * (i % DCTSIZE + i / DCTSIZE);
    // A block's mean stays fine, or fading light would show bands.
    steps[0] = 16;
    return steps;
}();

}  // namespace

/// libjpeg is C, so no exception may pass through it.
struct JpegEncoder::Compressor {
    jpeg_compress_struct info{};
    jpeg_error_mgr errors{};
    jpeg_destination_mgr destination{};
    std::array<JOCTET, 1 << 16> buffer{};
    ByteSink sink;
    std::exception_ptr sink_failure;
    std::jmp_buf on_error{};

    explicit Compressor(ByteSink output) : sink(std::move(output)) {
        info.client_data = this;
        info.err = jpeg_std_error(&errors);
        errors.error_exit = [](j_common_ptr failed) { std::longjmp(of(failed->client_data).on_error, 1); };
        destination.init_destination = [](j_compress_ptr used) { of(used->client_data).flush(0); };
        destination.empty_output_buffer = [](j_compress_ptr used) -> boolean {
            Compressor& own = of(used->client_data);
            own.flush(own.buffer.size());
            return TRUE;
        };
        destination.term_destination = [](j_compress_ptr used) {
            Compressor& own = of(used->client_data);
            own.flush(own.buffer.size() - own.destination.free_in_buffer);
        };
    }
    ~Compressor() { jpeg_destroy_compress(&info); }

    static Compressor& of(void* client_data) { return *static_cast<Compressor*>(client_data); }

    void flush(size_t size) {
        try {
            if (size > 0 && !sink_failure) sink({reinterpret_cast<const char*>(buffer.data()), size});
        } catch (...) {
            sink_failure = std::current_exception();
        }
        destination.next_output_byte = buffer.data();
        destination.free_in_buffer = buffer.size();
    }

    /// An error jumps out of `calls`, so they may own nothing that has a destructor.
    bool completes(const std::function<void()>& calls) {
        if (setjmp(on_error) != 0) return false;
        calls();
        return true;
    }

    /// Makes calls to libjpeg, and then throws whatever went wrong in them.
    void run(const std::function<void()>& calls) {
        const bool completed = completes(calls);
        if (sink_failure) std::rethrow_exception(sink_failure);
        if (completed) return;
        std::array<char, JMSG_LENGTH_MAX> message{};
        errors.format_message(reinterpret_cast<j_common_ptr>(&info), message.data());
        throw Error("The JPEG could not be made ({}). Make the picture smaller.", message.data());
    }
};

JpegEncoder::JpegEncoder(Point size, int quality, double dots_per_inch, ByteSink sink)
    : compressor_(std::make_unique<Compressor>(std::move(sink))) {
    compressor_->run([&] {
        jpeg_compress_struct& info = compressor_->info;
        jpeg_create_compress(&info);
        info.dest = &compressor_->destination;
        info.image_width = size.x;
        info.image_height = size.y;
        info.input_components = 4;
        info.in_color_space = std::endian::native == std::endian::little ? JCS_EXT_BGRX : JCS_EXT_XRGB;
        jpeg_set_defaults(&info);
        for (const int table : {0, 1})
            jpeg_add_quant_table(&info, table, quantisation_table.data(), jpeg_quality_scaling(quality), TRUE);
        // Whoever asks for this much wants thin coloured lines to keep their colour.
        if (quality > 90) info.comp_info[0].h_samp_factor = info.comp_info[0].v_samp_factor = 1;
        if (dots_per_inch > 0) {
            info.density_unit = 1;
            info.X_density = info.Y_density = static_cast<UINT16>(std::ceil(dots_per_inch));
        }
        jpeg_start_compress(&info, TRUE);
    });
}

JpegEncoder::~JpegEncoder() = default;

void JpegEncoder::add(const PixelBand& band) {
    std::vector<JSAMPROW> rows(band.height);
    for (size_t y = 0; y < rows.size(); ++y) rows[y] = reinterpret_cast<JSAMPROW>(band.pixels + y * band.width);
    compressor_->run([&] { jpeg_write_scanlines(&compressor_->info, rows.data(), band.height); });
}

void JpegEncoder::finish() {
    compressor_->run([&] { jpeg_finish_compress(&compressor_->info); });
}

void lay_on_white(const PixelBand& band) {
    for (uint32_t& pixel : std::span(band.pixels, static_cast<size_t>(band.width) * band.height)) {
        // The channels are premultiplied.
        const uint32_t white = 255 - (pixel >> 24);
        if (white == 0) continue;
        const auto channel = [&](int shift) { return std::min(255U, (pixel >> shift & 255) + white) << shift; };
        pixel = 0xff000000 | channel(16) | channel(8) | channel(0);
    }
}

}  // namespace undercroft
