#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "model/object_picture.hpp"
#include "render/paint/bitmap.hpp"

// Between a PNG file, the data URI that an object's `picture` field holds, and pixels.

namespace undercroft {

/// Throws an Error, whose message is a clause, if it is damaged or has more pixels than `widest` either way.
Picture decode_png(std::string_view png, int widest);

/// The field's text for the bytes of a file. Throws an Error if they are no PNG within the limits. Its message is a
/// clause, to follow the file's name: "it is a JPEG. Save it as a PNG."
std::string picture_text_of(std::string_view png);

/// Throws the same for a field's text.
void require_readable(const ObjectPicture& picture);

/// Decoded on the first call, and then kept with the text. Null if there is none, or it cannot be read.
std::shared_ptr<const Bitmap> bitmap_of(const ObjectPicture& picture);

}  // namespace undercroft
