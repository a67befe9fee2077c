#include "sandbox/gl/font_file.hpp"

#include <fontconfig/fontconfig.h>

#include <memory>

namespace undercroft::sandbox {

std::optional<std::string> font_file(const char* name) {
    using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
    const Pattern wanted(FcNameParse(reinterpret_cast<const FcChar8*>(name)), &FcPatternDestroy);
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    const std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> nearest(
        FcFontSort(nullptr, wanted.get(), FcFalse, nullptr, &result), &FcFontSetDestroy);
    for (int i = 0; nearest && i < nearest->nfont; ++i) {
        FcChar8* file = nullptr;
        if (FcPatternGetString(nearest->fonts[i], FC_FILE, 0, &file) != FcResultMatch) continue;
        std::string path = reinterpret_cast<const char*>(file);
        if (path.ends_with(".ttf") || path.ends_with(".otf") || path.ends_with(".ttc")) return path;
    }
    return std::nullopt;
}

}  // namespace undercroft::sandbox
