#include <fmt/core.h>

#include "base/random.hpp"
#include "io/import/open.hpp"
#include "support/test.hpp"

namespace undercroft::test::other_programs {

TEST_CASE("Pillow opens a picture that carries a large dungeon", "[exports]") {
    const Scratch folder;
    Random random(2, "words");
    std::string text;
    for (int i = 0; i < 5000; ++i) text += random.pick(std::vector<std::string>{"mill ", "loft, ", "dairy ", "kiln. "});
    REQUIRE(run_cli({"generate", folder.put("long.txt", text), "--set", "view.pixels_per_cell=1", "-o",
                     folder / "map.png", "-o", folder / "map.json"})
                .status == 0);
    REQUIRE(std::filesystem::file_size(folder / "map.json") > 3 * megabyte / 2);
    CHECK(
        output_of_script(
            folder, R"(/usr/bin/python3 -c 'from PIL import Image; print(Image.open("map.png").convert("L").mode)')") ==
        "L\n");
    CHECK(open_file(folder / "map.png").dungeon->room_count() == 5000);
}

TEST_CASE("a PDF at true scale tells viewers not to shrink it", "[exports]") {
    const Scratch folder;
    REQUIRE(run_cli({"generate", folder.put("a.txt", "mill loft"), "-o", folder / "map.pdf"}).status == 0);
    CHECK_THAT(content_of(folder / "map.pdf"), Contains("/PrintScaling /None"));
    CHECK_THAT(output_of_script(folder, "pdfinfo map.pdf"), Contains("Pages:") && !Contains("Error"));
}

TEST_CASE("Graphviz makes a well-formed SVG whatever the title holds", "[exports]") {
    const Scratch folder;
    const std::string recipe = folder.put("a.json", R"({"technique": "shorthand", "text": "mill loft",
        "view": {"title_text": "a\ufffe b\uffff c\u0001 <&\"\\"}, "edits": [{"edit": "label", "at": [3, 3], "text": "d\ufffe"}]})");
    REQUIRE(run_cli({"generate", recipe, "-o", folder / "map.dot"}).status == 0);
    CHECK(output_of_script(folder, "dot -Tsvg map.dot | rsvg-convert -o map.png; echo $?") == "0\n");
}

}  // namespace undercroft::test::other_programs
