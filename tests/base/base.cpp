#include "base/error.hpp"
#include "base/files.hpp"
#include "base/parallel.hpp"
#include "base/parse_text.hpp"
#include "base/random.hpp"
#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "support/test.hpp"

namespace undercroft::test {

TEST_CASE("a random stream depends on its seed and its stage alone", "[base]") {
    const auto first = [](uint64_t seed, std::string_view stage) { return Random(seed, stage).bits(); };
    CHECK(first(1, "layout") == first(1, "layout"));
    CHECK(first(1, "layout") != first(2, "layout"));
    CHECK(first(1, "layout") != first(1, "doors"));
    // SplitMix64's published first output for a state of 0.
    CHECK(scramble(0x9e3779b97f4a7c15) == 0xe220a8397b1dcdaf);
}

TEST_CASE("a range gives both its ends, about evenly", "[base]") {
    Random random(7, "test");
    std::array<int, 4> counts{};
    for (int i = 0; i < 4000; ++i) ++counts.at(random.between(-1, 2) + 1);
    for (const int count : counts) CHECK(std::abs(count - 1000) < 120);
}

TEST_CASE("a write replaces a file whole, and a failed one leaves nothing behind", "[base]") {
    const Scratch folder;
    const std::string file = folder.put("map.json", "old");
    write_file(file, "new");
    CHECK(content_of(file) == "new");
    std::filesystem::create_directory(folder / "taken");
    CHECK_THROWS_WITH(write_file(folder / "taken", "x"), Contains("taken") && Contains("it is a folder"));
    CHECK_THROWS_WITH(write_file(folder / "nowhere/map.png", "x"), Contains("folder does not exist"));
    CHECK(folder.names() == std::vector<std::string>{"map.json", "taken"});
}

TEST_CASE("a file past the limit is refused by name", "[base]") {
    const Scratch folder;
    CHECK_THROWS_WITH(read_file(folder.put("big", std::string(megabyte + 1, 'x')), megabyte),
                      Contains("big") && Contains("1 MB"));
}

TEST_CASE("text is composed, and has one kind of line ending", "[base]") {
    CHECK(normalised("\xEF\xBB\xBF"
                     "cafe\u0301\r\na\rb") == "café\na\nb");
    CHECK(first_bad_byte("ok\xff") == 2);
    CHECK_FALSE(first_bad_byte("лес"));
}

TEST_CASE("a misspelt name finds the nearest, and a wild one none", "[base]") {
    const std::vector<std::string> known{"gap", "wrap", "spacing"};
    CHECK(nearest_name("spaceing", known) == "spacing");
    CHECK_FALSE(nearest_name("elephant", known));
    CHECK(counted(1200, "room") == "1,200 rooms");
    CHECK_FALSE(first_bad_byte(shortened("ééééééééé", 5)));
}

TEST_CASE("parallel work reports the first failure, whichever came first in time", "[base]") {
    CHECK_THROWS_WITH(parallel_for(100,
                                   [](int index) {
                                       if (index % 10 == 7) throw Error("{}", index);
                                   }),
                      "7");
}

TEST_CASE("a number is parsed whole or not at all, and a text is split with its empty parts", "[base]") {
    CHECK(parse_number<int>("-12") == -12);
    CHECK(parse_number<int>("ff", 16) == 255);
    for (const char* text : {"", "12 ", "1.5", "99999999999"}) CHECK(!parse_number<int>(text));
    CHECK(split_text("a,;b,", ",;") == std::vector<std::string_view>{"a", "", "b", ""});
    CHECK(split_text("", ",").size() == 1);
}

}  // namespace undercroft::test
