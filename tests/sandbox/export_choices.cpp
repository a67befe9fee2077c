#include "sandbox/shell/export/export_choices.hpp"
#include "support/test.hpp"

namespace undercroft::test {

TEST_CASE("a use brings its own format to the export dialog, and takes it away again", "[export]") {
    sandbox::ExportChoices choices{.ticked = {&format_of("x.png")}};
    const auto ending_for = [&](std::string_view use) {
        choices.take(&*std::ranges::find(export_presets(), use, &ExportPreset::name));
        REQUIRE(choices.ticked.size() == 1);
        return choices.ticked[0]->ending;
    };
    CHECK(ending_for("one-page") == ".pdf");
    CHECK(ending_for("roll20") == ".png");
    CHECK(ending_for("battlemat") == ".pdf");
    CHECK(ending_for("foundry") == ".foundry.json");
    choices.ticked = {&format_of("x.svg")};
    CHECK(ending_for("battlemat") == ".svg");
}

}  // namespace undercroft::test
