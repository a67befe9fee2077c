#include "support/catch.hpp"
#include "support/test.hpp"

namespace undercroft::test {

TEST_CASE("a theme and a game's rules are loaded from files of their own", "[cli]") {
    const Scratch folder;
    const std::string theme = folder.put("theme.json", R"(```json
{"based_on": "sewer", "names": ["The Eel Works"]}
```)");
    const std::string rules = source_path("presets/rules/osr.json").string();
    REQUIRE(run_cli({"generate", "mission", "--theme", theme, "--rules", rules, "-o", folder / "key.md"}).status == 0);
    CHECK_THAT(content_of(folder / "key.md"), Contains("# The Eel Works") && Contains("HD "));

    const Outcome wrong = run_cli({"generate", "mission", "--theme", folder.put("wrong.json", R"({"names": 3})")});
    CHECK(wrong.status != 0);
    CHECK_THAT(wrong.errors, Contains("wrong.json") && Contains("names"));
}

}  // namespace undercroft::test
