#include <optional>

#include "base/boxed.hpp"
#include "base/small_vector.hpp"
#include "support/test.hpp"

namespace undercroft::test::compact_types {

TEST_CASE("a boxed value reads, compares and copies as the value does", "[books]") {
    BoxedText text;
    CHECK((text == "" + text && text.begin() == text.end() && text.c_str()[0] == 0));
    text.edit();
    const BoxedText never_set;
    CHECK((text.empty() && text == never_set));
    text = "vestry";
    BoxedText copy = text;
    copy.edit() += " door";
    CHECK("the " + text + ", " + copy == "the vestry, vestry door");

    BoxedList<int> list{1, 2};
    list.push_back(3);
    for (int& item : list) item *= 2;
    CHECK(list.get() == std::vector{2, 4, 6});
    list = {};
    CHECK(list.empty());

    BoxedOptional<std::string> maybe;
    const std::optional<std::string> none;
    const std::string no_letters;
    CHECK((!maybe && none == maybe && maybe != no_letters));
    maybe = std::string();
    CHECK((maybe && maybe->empty() && maybe != std::nullopt));
}

TEST_CASE("a small vector keeps its items through growing, copying and moving", "[books]") {
    SmallVector<int> list;
    std::vector<int> expected;
    for (int item = 0; item < 20; ++item) {
        list.push_back(item);
        expected.push_back(item);
        SmallVector<int> copy = list;
        const SmallVector<int> moved = std::move(copy);
        REQUIRE(std::ranges::equal(moved, expected));
    }
    list = {7};
    list.append(std::array{8, 9});
    CHECK(std::ranges::equal(list, std::array{7, 8, 9}));
    list.clear();
    CHECK(list.empty());
}

}  // namespace undercroft::test::compact_types
