// g++ before 12.3 makes a std::filesystem::path from a string with mbrtowc, which in Windows' old C runtime cannot read
// UTF-8. The linker sends those calls here, so that no conversion anywhere in the program can garble a name.
#include <utf8proc.h>

#include <cstring>
#include <cwchar>

extern "C" size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, size_t count, std::mbstate_t* state) {
    // A character of two UTF-16 units is given in two calls, the second for its last byte.
    wchar_t second = 0;
    std::memcpy(&second, state, sizeof second);
    *state = {};
    if (second != 0) {
        *unit = second;
        return 1;
    }
    int32_t code = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const uint8_t*>(bytes), static_cast<ptrdiff_t>(count), &code);
    if (length < 1) {
        *unit = 0xFFFD;
        return 1;
    }
    if (code < 0x10000) {
        *unit = static_cast<wchar_t>(code);
        return code == 0 ? 0 : length;
    }
    *unit = static_cast<wchar_t>(0xD800 + ((code - 0x10000) >> 10));
    second = static_cast<wchar_t>(0xDC00 + (code & 0x3FF));
    std::memcpy(state, &second, sizeof second);
    return length - 1;
}
