#include "base/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <memory>
#include <mutex>
#include <random>
#include <set>

#include "base/error.hpp"
#include "base/name_parts.hpp"
#include "base/platform/system.hpp"
#include "base/wording.hpp"

namespace undercroft {
namespace {

namespace fs = std::filesystem;
using FileHandle = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::string reason(int code) {
    switch (code) {
    case ENOENT: return "there is no such file or folder. Check the name";
    case EISDIR: return "it is a folder. Name a file";
    case EACCES:
    case EPERM:
    case EROFS: return "permission is denied. Choose another place, or change its permissions";
    case EBUSY: return "another program has it open. Close it there, or choose another name";
#ifdef EDQUOT
    case EDQUOT:
#endif
    case ENOSPC: return "the disk is full. Free some space, or choose another disk";
    case EFBIG: return "it is larger than this disk or your limits allow. Make it smaller, or choose another disk";
    default: return ascii_lower(std::generic_category().message(code));
    }
}

[[noreturn]] void refuse_to_write(const fs::path& path, int code) {
    std::error_code unknown;
    if (code == ENOENT && fs::is_directory(path.parent_path(), unknown))
        throw FileError("Cannot write {}: no file can be made in that folder. Choose another.", path.string());
    if (code == ENOENT)
        throw FileError("Cannot write {}: its folder does not exist. Make the folder first.", path.string());
    throw FileError("Cannot write {}: {}.", path.string(), reason(code));
}

/// A rename would replace a link rather than write to what it names.
fs::path target_of(const fs::path& path) {
    std::error_code unresolved;
    if (!fs::is_symlink(path, unresolved)) return path;
    const fs::path target = fs::canonical(path, unresolved);
    return unresolved ? path : target;
}

/// Every temporary file that exists. They are made, renamed and removed only under the lock.
struct TemporaryFileRegistry {
    std::mutex mutex;
    std::set<fs::path> paths;
    std::set<fs::path> cleared_folders;
};

TemporaryFileRegistry& temporaries() {
    static TemporaryFileRegistry all;
    return all;
}

/// A set's files in one folder are PREFIX-ID.lock and PREFIX-ID-N.tmp.
constexpr std::string_view temporary_prefix = ".undercroft-";

void remove_abandoned_temporaries(const fs::path& folder) {
    std::map<fs::path, std::vector<fs::path>> by_lock;
    std::error_code error;
    for (fs::directory_iterator it(folder / ".", error); !error && it != fs::directory_iterator();
         it.increment(error)) {
        const std::string name = it->path().filename().string();
        if (!name.starts_with(temporary_prefix)) continue;
        if (name.ends_with(".lock")) by_lock.try_emplace(folder / name);
        if (name.ends_with(".tmp")) by_lock[folder / (name.substr(0, name.rfind('-')) + ".lock")].push_back(it->path());
    }
    for (const auto& [lock_file, files] : by_lock) {
        const std::optional<FileLock> lock = FileLock::take_over(lock_file);
        if (!lock && fs::exists(lock_file, error)) continue;
        for (const fs::path& file : files) fs::remove(file, error);
        if (lock) lock->remove();
    }
}

constexpr size_t source_block_bytes = 65536;

}  // namespace

std::string read_file(const fs::path& path, size_t limit) {
    const bool piped = path == "-";
    const std::string name = piped ? "standard input" : path.string();
    const auto too_large = [&] {
        return FileError("Cannot read {}: it is larger than {} MB. Split it into smaller files.", name,
                         limit / megabyte);
    };
    const FileHandle file = piped ? FileHandle(stdin, [](std::FILE*) { return 0; })
                                  : FileHandle(std::fopen(path.string().c_str(), "rb"), &std::fclose);
    const int failure = errno;
    std::error_code no_size;
    if (!file) throw FileError("Cannot read {}: {}.", name, reason(fs::is_directory(path, no_size) ? EISDIR : failure));
    const uintmax_t size = piped ? 0 : fs::file_size(path, no_size);
    if (size > limit && !no_size) throw too_large();

    std::string content;
    if (!no_size) content.reserve(size);
    std::array<char, 65536> block{};
    while (const size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        if (content.size() + count > limit) throw too_large();
        content.append(block.data(), count);
    }
    if (std::ferror(file.get())) throw FileError("Cannot read {}: {}.", name, reason(errno));
    return content;
}

ByteSource bytes_in_memory(std::string_view bytes) {
    return [bytes](size_t offset) { return bytes.substr(std::min(offset, bytes.size()), source_block_bytes); };
}

ByteSource bytes_in_file(const fs::path& path) {
    const auto file = std::make_shared<std::ifstream>(path, std::ios::binary);
    if (!*file) throw Error("{}.", reason(errno));
    return [file, block = std::string(source_block_bytes, '\0')](size_t offset) mutable {
        file->clear();
        file->seekg(static_cast<std::streamoff>(offset)).read(block.data(), std::ssize(block));
        if (file->bad()) throw Error("{}.", reason(errno));
        return std::string_view(block.data(), file->gcount());
    };
}

std::optional<FileStamp> stamp_of(const fs::path& path) {
    std::error_code no_size;
    const std::optional<fs::file_time_type> written = modification_time(path);
    const uintmax_t size = fs::file_size(path, no_size);
    return !written || no_size ? std::nullopt : std::optional(FileStamp{*written, size});
}

bool is_same_file(const fs::path& a, const fs::path& b) {
    std::error_code absent;
    const auto on_disk = [](const fs::path& path) { return path == "-" ? standard_input_path() : path; };
    return fs::is_regular_file(on_disk(a), absent) && fs::equivalent(on_disk(a), on_disk(b), absent);
}

FileSet::~FileSet() {
    const std::scoped_lock lock(temporaries().mutex);
    std::error_code ignored;
    for (const PendingFile& file : pending_) {
        if (temporaries().paths.erase(file.temporary) > 0) fs::remove(file.temporary, ignored);
    }
    for (const auto& [folder, held] : locks_) {
        if (temporaries().paths.erase(held.file()) > 0) held.remove();
    }
}

fs::path FileSet::new_temporary(const fs::path& name, const fs::path& folder) {
    if (!locks_.contains(folder)) {
        if (temporaries().cleared_folders.insert(folder).second) remove_abandoned_temporaries(folder);
        std::random_device random;
        std::optional<FileLock> held =
            FileLock::create(folder / fmt::format("{}{:08x}{:08x}.lock", temporary_prefix, random(), random()));
        if (!held) refuse_to_write(name, errno);
        temporaries().paths.insert(held->file());
        locks_.emplace(folder, std::move(*held));
    }
    fs::path temporary = folder / fmt::format("{}-{}.tmp", locks_.at(folder).file().stem().string(), pending_.size());
    temporaries().paths.insert(temporary);
    return temporary;
}

void FileSet::add(const fs::path& path, std::string_view content) {
    finish_last();
    require_writable(path);
    const fs::path target = target_of(path);
    std::error_code absent;
    const fs::file_status old = fs::status(target, absent);
    fs::path written = target;
    std::unique_lock lock(temporaries().mutex, std::defer_lock);
    // A pipe or a device cannot be replaced, only written to.
    if (!fs::is_other(old)) {
        lock.lock();
        written = new_temporary(path, target.parent_path());
        pending_.push_back({path, target, written});
    }
    last_name_ = path;
    last_ = FileHandle(open_to_write(written), &std::fclose);
    if (!last_) refuse_to_write(path, errno);
    if (lock) lock.unlock();
    append(content);
    if (fs::is_regular_file(old)) fs::permissions(written, old.permissions(), absent);
}

void FileSet::append(std::string_view content) {
    if (content.empty()) return;
    if (std::fwrite(content.data(), 1, content.size(), last_.get()) != content.size() || std::fflush(last_.get()) != 0)
        refuse_to_write(last_name_, errno);
}

void FileSet::finish_last() {
    const FileHandle file = std::move(last_);
    if (const int code = file ? synchronise(file.get()) : 0) refuse_to_write(last_name_, code);
}

void FileSet::commit() {
    finish_last();
    const std::scoped_lock lock(temporaries().mutex);
    for (const PendingFile& file : pending_) {
        std::error_code error;
        fs::rename(file.temporary, file.target, error);
        if (error) refuse_to_write(file.name, error.default_error_condition().value());
        temporaries().paths.erase(file.temporary);
    }
    pending_.clear();
}

void abandon_file_sets() {
    temporaries().mutex.lock();
    std::error_code ignored;
    for (const fs::path& path : temporaries().paths) fs::remove(path, ignored);
}

void require_writable(const fs::path& path) {
    const std::string name = path.filename().string();
    if (const size_t at = name.find_first_of(barred_from_file_names); at != std::string::npos)
        throw FileError("Cannot write {}: a file's name cannot hold {} here. Choose another.", path.string(), name[at]);
    const fs::path target = target_of(path);
    std::error_code error;
    const fs::file_status status = fs::status(target, error);
    if (error && status.type() != fs::file_type::not_found) refuse_to_write(path, error.value());
    if (fs::is_directory(status)) refuse_to_write(path, EISDIR);
    if (const int code = fs::exists(status) ? write_access(target) : 0) refuse_to_write(path, code);
    const fs::path folder = target.parent_path() / ".";
    if (const int code = fs::is_other(status) ? 0 : write_access(folder)) refuse_to_write(path, code);
}

void write_file(const fs::path& path, std::string_view content) {
    FileSet one;
    one.add(path, content);
    one.commit();
}

std::string ending_of(const fs::path& path) {
    const std::string ending = ascii_lower(path.extension().string());
    const std::string longer = ascii_lower(path.stem().extension().string()) + ending;
    return longer == foundry_ending ? longer : ending;
}

NameParts name_parts_of(const fs::path& path) {
    const std::string name = path.filename().string();
    const size_t cut = name.size() - ending_of(path).size();
    return {name.substr(0, cut), name.substr(cut)};
}

}  // namespace undercroft
