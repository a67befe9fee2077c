#include <fmt/core.h>
#include <webp/decode.h>

#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

// It needs FILE and size_t first.
#include <jpeglib.h>

#include <filesystem>
#include "base/error.hpp"
#include "generate/generate.hpp"
#include "io/export/export.hpp"
#include "io/export/format/picture.hpp"
#include "io/image/jpeg.hpp"
#include "io/import/open.hpp"
#include "render/paint/strokes.hpp"
#include "support/window.hpp"

namespace undercroft::test {
namespace {

Picture decoded_jpeg(const std::string& file) {
    jpeg_decompress_struct info{};
    jpeg_error_mgr errors{};
    info.err = jpeg_std_error(&errors);
    jpeg_create_decompress(&info);
    jpeg_mem_src(&info, reinterpret_cast<const unsigned char*>(file.data()), file.size());
    jpeg_read_header(&info, TRUE);
    info.out_color_space = JCS_EXT_BGRA;
    jpeg_start_decompress(&info);
    Picture picture(static_cast<int>(info.output_width), static_cast<int>(info.output_height));
    for (int y = 0; y < picture.height(); ++y) {
        auto* row = reinterpret_cast<JSAMPROW>(picture.row(y));
        jpeg_read_scanlines(&info, &row, 1);
    }
    jpeg_finish_decompress(&info);
    CHECK(errors.num_warnings == 0);
    jpeg_destroy_decompress(&info);
    return picture;
}

std::string standard_jpeg_of(Picture& picture, int quality) {
    jpeg_compress_struct info{};
    jpeg_error_mgr errors{};
    info.err = jpeg_std_error(&errors);
    jpeg_create_compress(&info);
    // With room enough, libjpeg keeps to this buffer.
    std::string file(picture.pixels().size_bytes(), 0);
    auto* bytes = reinterpret_cast<unsigned char*>(file.data());
    auto size = static_cast<unsigned long>(file.size());
    jpeg_mem_dest(&info, &bytes, &size);
    info.image_width = picture.width();
    info.image_height = picture.height();
    info.input_components = 4;
    info.in_color_space = JCS_EXT_BGRX;
    jpeg_set_defaults(&info);
    jpeg_set_quality(&info, quality, TRUE);
    jpeg_start_compress(&info, TRUE);
    for (int y = 0; y < picture.height(); ++y) {
        auto* row = reinterpret_cast<JSAMPROW>(picture.row(y));
        jpeg_write_scanlines(&info, &row, 1);
    }
    jpeg_finish_compress(&info);
    jpeg_destroy_compress(&info);
    file.resize(size);
    return file;
}

Picture decoded_webp(const std::string& file) {
    const auto* bytes = reinterpret_cast<const uint8_t*>(file.data());
    Point size;
    REQUIRE(WebPGetInfo(bytes, file.size(), &size.x, &size.y));
    Picture picture(size.x, size.y);
    REQUIRE(WebPDecodeBGRAInto(bytes, file.size(), reinterpret_cast<uint8_t*>(picture.row(0)),
                               picture.pixels().size_bytes(), size.x * 4));
    return picture;
}

/// Of the channels from one bit to another, in the row where it is largest.
double worst_mean_error(const Picture& a, const Picture& b, int first_bit = 0, int end_bit = 24) {
    REQUIRE((Point{a.width(), a.height()} == Point{b.width(), b.height()}));
    double worst = 0;
    for (int y = 0; y < a.height(); ++y) {
        int sum = 0;
        for (int x = 0; x < a.width(); ++x) {
            for (int bit = first_bit; bit < end_bit; bit += 8)
                sum += std::abs(static_cast<int>(a.at(x, y) >> bit & 255) - static_cast<int>(b.at(x, y) >> bit & 255));
        }
        worst = std::max(worst, 8.0 * sum / (end_bit - first_bit) / a.width());
    }
    return worst;
}

/// Of 25 by 21 cells, which at 23 pixels is three bands with odd sides.
Outcome write_small_mat(std::vector<std::string> options) {
    options.insert(options.begin(), {"generate", "classic", "--set", "width=25", "--set", "height=21", "--for",
                                     "roll20", "--set", "view.style=battlemat", "--set", "view.pixels_per_cell=23"});
    return run_cli(options);
}

}  // namespace

TEST_CASE("pictures: a JPEG and a WebP show what the PNG does, as closely as their quality says", "[pictures]") {
    const Scratch folder;
    const Outcome outcome = write_small_mat({"-o", folder / "a.png", "-o", folder / "a.JPEG", "-o", folder / "a.webp"});
    REQUIRE(outcome.status == 0);
    REQUIRE(write_small_mat({"--set", "view.quality=20", "-o", folder / "low.jpg", "-o", folder / "low.webp"}).status ==
            0);
    const Picture exact = read_png(folder / "a.png");
    const auto expect = [&](const std::string& usual, const std::string& low, const auto& decoded) {
        CAPTURE(usual);
        const std::string file = content_of(folder / usual);
        const double error = worst_mean_error(exact, decoded(file));
        CHECK(error < 8);
        CHECK(worst_mean_error(exact, decoded(content_of(folder / low))) > error);
        CHECK(content_of(folder / low).size() < file.size() / 2);
        CHECK_THAT(outcome.out, Contains(fmt::format("inches, {} kB)", (file.size() + 500) / 1000)));

        const Outcome opened = run_cli({"generate", folder.put("misnamed.txt", file)});
        CHECK(opened.status == 1);
        CHECK_THAT(opened.errors, Contains("holds no dungeon") && Contains(".json"));
    };
    expect("a.JPEG", "low.jpg", decoded_jpeg);
    expect("a.webp", "low.webp", decoded_webp);
    // Foundry's importer knows a JPEG by these bytes. The density is 5 cells of 23 pixels to the inch.
    CHECK(content_of(folder / "a.JPEG").starts_with("\xff\xd8\xff\xe0"));
    CHECK(content_of(folder / "a.JPEG").substr(13, 3) == std::string{1, 0, 115});
}

TEST_CASE("pictures: a JPEG of a battlemat is smaller than libjpeg's own tables make it, and as true", "[pictures]") {
    const Scratch folder;
    REQUIRE(
        write_small_mat({"--set", "view.pixels_per_cell=70", "-o", folder / "a.png", "-o", folder / "a.jpg"}).status ==
        0);
    Picture exact = read_png(folder / "a.png");
    const std::string ours = content_of(folder / "a.jpg");
    const std::string standard = standard_jpeg_of(exact, 85);
    CHECK(ours.size() < standard.size() * 95 / 100);
    CHECK(worst_mean_error(exact, decoded_jpeg(ours)) < 1.05 * worst_mean_error(exact, decoded_jpeg(standard)));
}

TEST_CASE("pictures: a WebP keeps its transparency, and a JPEG says that it cannot", "[pictures]") {
    const Scratch folder;
    const Outcome outcome = write_small_mat(
        {"--set", "view.transparent=true", "-o", folder / "a.png", "-o", folder / "a.jpg", "-o", folder / "a.webp"});
    CHECK_THAT(outcome.errors, Contains("A JPEG cannot be transparent"));
    const Picture exact = read_png(folder / "a.png");
    const auto clear = std::ranges::find(exact.pixels(), 0U);
    REQUIRE(clear != exact.pixels().end());
    CHECK(worst_mean_error(exact, decoded_webp(content_of(folder / "a.webp")), 24, 32) == 0);
    CHECK((decoded_jpeg(content_of(folder / "a.jpg")).pixels()[clear - exact.pixels().begin()] & 255) > 235);
}

TEST_CASE("pictures: each format has its own largest size, and tiles past that", "[pictures]") {
    const auto plan = [](const std::string& name, int tile_pixels) {
        return plan_export(generate(completed({.technique = "classic",
                                               .params = {{"width", 60}, {"height", 20}},
                                               .view = {{"pixels_per_cell", 300}, {"tile_pixels", tile_pixels}}})),
                           {{name}});
    };
    CHECK_THROWS_WITH(plan("a.webp", 0), Contains("too large") && Contains("A .jpg can be this large"));
    CHECK(plan("a.jpg", 0).files().size() == 1);
    CHECK(plan("a.webp", 12'000).files().at(1) == "a-r1c2.webp");
}

TEST_CASE("pictures: an upload limit lowers the quality no further than it must", "[pictures]") {
    Drawing noise{.page = {0, 0, 30, 30}, .paper = rgb(0x808080)};
    for (const Point cell : noise.page) {
        const Colour colour = rgb(static_cast<uint32_t>(cell.x * 73 + cell.y * cell.y * 19) * 2654435761U >> 8);
        noise.add(Strokes{{colour, 0.3}, {{vec(cell), vec(cell + Point{2, 1})}}});
    }
    WriteNotes notes;
    const auto size = [&](ImageEncoding encoding, int quality, size_t most_bytes) {
        size_t bytes = 0;
        write_picture(noise, noise.page, 11, {{encoding, quality}, 10, most_bytes}, {.notes = &notes},
                      [&](std::string_view part) { bytes += part.size(); });
        return bytes;
    };
    const ImageEncoding encoding = GENERATE(ImageEncoding::jpeg, ImageEncoding::webp);
    const size_t as_asked = size(encoding, 85, 0);
    CHECK(size(encoding, 85, as_asked) == as_asked);
    CHECK(notes.remarks.empty());

    const size_t limit = size(encoding, 60, 0);
    const size_t fitted = size(encoding, 85, limit);
    CHECK(fitted <= limit);
    CHECK(fitted >= size(encoding, 57, 0));
    CHECK_THAT(notes.remarks.at(0), Contains("not 85") && Contains("10 MB"));
    CHECK(notes.warnings.empty());

    CHECK(size(encoding, 85, 500) == as_asked);
    CHECK_THAT(notes.warnings.at(0), Contains("over the upload limit") && Contains("tiles"));
    const size_t as_png = size(ImageEncoding::png, 85, 0);
    CHECK(size(ImageEncoding::png, 85, as_png - 1) == as_png);
    CHECK_THAT(notes.warnings.at(1), Contains("A .jpg would fit"));
}

TEST_CASE("pictures: a file saved for Roll20 stays the players' whatever its upload limit", "[pictures]") {
    const Scratch folder;
    REQUIRE(write_small_mat({"--set", "view.pixels_per_cell=70", "--set", "view.upload_limit=0", "--set",
                             "view.style=ink", "-o", folder / "a.json"})
                .status == 0);
    CHECK_THAT(run_cli({"generate", folder / "a.json", "-o", folder / "a.jpg"}).out, Contains("the players' map"));
}

TEST_CASE("pictures: a stopped export ends in every encoding", "[pictures]") {
    const ImageEncoding encoding = GENERATE(ImageEncoding::png, ImageEncoding::jpeg, ImageEncoding::webp);
    const Drawing blank{.page = {0, 0, 10, 90}, .paper = rgb(0x808080)};
    std::stop_source source;
    const WriteProgress progress{source.get_token(), [&](double share) {
                                     if (share > 0.3) source.request_stop();
                                 }};
    CHECK_THROWS_AS(write_picture(blank, blank.page, 20, {{encoding}}, progress, [](std::string_view) {}), Cancelled);
}

TEST_CASE("pictures: what fails inside libjpeg is thrown outside it", "[pictures]") {
    CHECK_THROWS_WITH(JpegEncoder({70'000, 1}, 85, 0, [](std::string_view) {}), Contains("could not be made"));

    // Noise, so that one band fills the encoder's buffer several times.
    Picture noise(400, 400);
    uint32_t state = 1;
    for (uint32_t& pixel : noise.pixels()) pixel = state = state * 1'664'525 + 1'013'904'223;
    int writes = 0;
    JpegEncoder jpeg({400, 400}, 100, 0, [&](std::string_view) {
        ++writes;
        throw Error("The disk is full.");
    });
    CHECK_THROWS_WITH(jpeg.add({noise.row(0), 0, 400, 400}), "The disk is full.");
    CHECK(writes == 1);
}

TEST_CASE("pictures: another use in the dialog keeps the chosen style, and not the last use's format",
          "[window][pictures]") {
    const Scratch folder;
    Window window(folder,
                  {folder.put("mat.json", R"({"technique": "classic", "params": {"width": 20, "height": 20}})")});
    window.keys("ctrl+e");
    window.settle();
    window.type("t");
    for (const char* control : {"view.style choice", "row Battlemat", "made for", "row Foundry, 100 pixels a square"})
        window.click(control);
    window.await("export measured: t.foundry.json is ");
    for (const char* control : {"made for", "row Roll20, 70 pixels a square"}) window.click(control);
    window.await("export measured: t.jpg is ");
    window.click("confirm");
    window.await("notice: Exported");
    CHECK(std::filesystem::exists(folder / "t.jpg"));
    CHECK_FALSE(std::filesystem::exists(folder / "t.foundry.json"));
}

TEST_CASE("pictures: the dialog picks a JPEG for a battlemat on Roll20, and tells its size", "[window][pictures]") {
    const Scratch folder;
    Window window(folder, {folder.put("mat.json", R"({"technique": "classic", "params": {"width": 20, "height": 20},
                                                      "view": {"style": "battlemat"}})")});
    window.keys("ctrl+e");
    window.settle();
    window.type("t");
    window.click("made for");
    window.click("row Roll20, 70 pixels a square");
    const std::string measured = window.await("export measured: t.jpg is ");
    window.click("confirm");
    const std::string notice = window.await("notice: Exported");
    const std::string size = describe_bytes(content_of(folder / "t.jpg").size());
    CHECK_THAT(measured, Contains(size));
    CHECK_THAT(notice, Contains(size));
}

}  // namespace undercroft::test
