# Writes OUTPUT, a source file that holds each of FILES (relative to ROOT). See embedded.hpp.
set(entries "")
foreach(name IN LISTS FILES)
  file(READ ${ROOT}/${name} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  # With its size, since counting every byte would pass Clang's limit on constant expressions.
  file(SIZE ${ROOT}/${name} size)
  string(APPEND entries "        {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"base/embedded.hpp\"

std::span<const undercroft::EmbeddedFile> undercroft::embedded_files() {
    static constexpr EmbeddedFile files[] = {
${entries}    };
    return files;
}
")
