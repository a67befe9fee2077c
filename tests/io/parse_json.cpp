#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "params/json.hpp"
#include "support/test.hpp"

namespace undercroft::test {

TEST_CASE("JSON may have comments and trailing commas, and a repeated name warns however wide its object", "[json]") {
    CHECK(parse_json("{\"a\": [1, /* , */ ], // }\n}") == parse_json(R"({"a": [1]})"));
    std::string wide = "{";
    for (int i = 0; i < 70; ++i) wide += fmt::format(R"("n{}": {{"x": [{}]}}, )", i, i);
    wide += R"("n31": 1, "n32": 2, "n69": 3})";
    std::vector<std::string> warnings;
    CHECK((*parse_json(bytes_in_memory(wide), warnings)).dump() == Json::parse(wide).dump());
    CHECK(warnings.size() == 3);
}

TEST_CASE("the items of a chosen list are passed on and not held", "[json]") {
    std::string taken;
    const ListReaders lists = [&](std::string_view name, const Json& earlier) -> ItemReader {
        if (name != "b") return {};
        taken += earlier.dump();
        return [&](const Json& item, size_t index) { taken += fmt::format(" {}={}", index, item.dump()); };
    };
    std::vector<std::string> warnings;
    const std::string_view text = R"({"a": [0], "b": [[1], {"b": [2]}, 3], "c": {"b": [4]}})";
    CHECK((*parse_json(bytes_in_memory(text), warnings, lists)).dump() == R"({"a":[0],"b":[],"c":{"b":[4]}})");
    CHECK(taken == R"({"a":[0]} 0=[1] 1={"b":[2]} 2=3)");
}

}  // namespace undercroft::test
