#include "base/platform/system.hpp"

#include "base/platform/windows/api.hpp"

#include <fcntl.h>
#include <io.h>
#include <psapi.h>
#include <shlobj.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <iostream>
#include <thread>

// The program's manifest makes UTF-8 the encoding of every narrow string that Windows takes or gives.
namespace undercroft {
namespace {

constexpr DWORD longest_path = 32768;

std::optional<std::filesystem::path> known_folder(const KNOWNFOLDERID& id) {
    wchar_t* name = nullptr;
    std::optional<std::filesystem::path> folder;
    if (SUCCEEDED(SHGetKnownFolderPath(id, 0, nullptr, &name))) folder = name;
    CoTaskMemFree(name);
    return folder;
}

HANDLE handle_of(std::FILE* stream) {
    return as_handle(_get_osfhandle(_fileno(stream)));
}

/// Writes UTF-8 without changing the console's code page, which every program in a pipeline shares.
class ConsoleWriter : public std::streambuf {
public:
    explicit ConsoleWriter(HANDLE console) : console_(console) {}

private:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override {
        std::wstring units(count, L'\0');
        const auto size = static_cast<int>(count);
        const int length = MultiByteToWideChar(CP_UTF8, 0, bytes, size, units.data(), size);
        DWORD written = 0;
        return WriteConsoleW(console_, units.data(), length, &written, nullptr) ? count : 0;
    }

    int_type overflow(int_type byte) override {
        const char one = traits_type::to_char_type(byte);
        return byte == traits_type::eof() || xsputn(&one, 1) == 1 ? traits_type::not_eof(byte) : traits_type::eof();
    }

    HANDLE console_;
};

}  // namespace

void prepare_process() {
    for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    // They are never freed, since the streams outlive everything else.
    if (is_terminal(stdout)) std::cout.rdbuf(new ConsoleWriter(handle_of(stdout)));
    if (is_terminal(stderr)) std::cerr.rdbuf(new ConsoleWriter(handle_of(stderr)));
    // Or an empty card reader would raise a dialog when the drives are listed.
    SetErrorMode(SEM_FAILCRITICALERRORS);
}

bool has_standard_error() {
    return GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
}

void report_failure(const std::string& message) {
    MessageBoxA(nullptr, message.c_str(), "Undercroft", MB_ICONERROR);
}

int process_number() {
    return static_cast<int>(GetCurrentProcessId());
}

std::filesystem::path own_program() {
    std::wstring name(longest_path, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
    return name;
}

std::optional<std::filesystem::path> home_folder() {
    return known_folder(FOLDERID_Profile);
}

std::filesystem::path settings_folder() {
    const char* chosen = std::getenv("APPDATA");
    return chosen && *chosen ? chosen : known_folder(FOLDERID_RoamingAppData).value_or(".");
}

std::filesystem::path first_folder(const std::filesystem::path& opened) {
    // Started from an icon, its current folder is its own or the system's.
    if (GetConsoleWindow()) return ".";
    return opened.empty() ? known_folder(FOLDERID_Documents).value_or(".") : opened.parent_path() / ".";
}

std::vector<std::filesystem::path> drives() {
    std::vector<std::filesystem::path> roots;
    const DWORD present = GetLogicalDrives();
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        if ((present >> (letter - 'A') & 1) != 0) roots.emplace_back(letter + std::string(":\\"));
    }
    return roots;
}

std::filesystem::path whole_path(const std::filesystem::path& path, const std::filesystem::path& from) {
    const bool names_a_server = path.native().starts_with(LR"(\\)") || path.native().starts_with(L"//");
    std::wstring whole(longest_path, L'\0');
    // A bare drive would mean the current folder on it.
    const bool is_drive = path.has_root_name() && path == path.root_name();
    const std::filesystem::path joined = names_a_server ? path : is_drive ? path / L"\\" : from / path;
    const DWORD length = GetFullPathNameW(joined.c_str(), longest_path, whole.data(), nullptr);
    return length == 0 || length >= longest_path ? joined : std::filesystem::path(whole.substr(0, length));
}

std::FILE* open_to_write(const std::filesystem::path& file) {
    const HANDLE opened =
        CreateFileW(file.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                    CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (opened != INVALID_HANDLE_VALUE) return _fdopen(_open_osfhandle(reinterpret_cast<intptr_t>(opened), 0), "wb");
    errno = last_error_as_errno();
    return nullptr;
}

bool is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0;
}

std::filesystem::path standard_input_path() {
    std::wstring name(longest_path, L'\0');
    name.resize(GetFinalPathNameByHandleW(handle_of(stdin), name.data(), static_cast<DWORD>(name.size()), 0));
    // std::filesystem does not know the prefix of a long name.
    if (name.starts_with(LR"(\\?\UNC\)")) return L"\\" + name.substr(7);
    return name.starts_with(LR"(\\?\)") ? name.substr(4) : name;
}

bool is_hidden_file(const std::filesystem::path& file_or_folder) {
    return (GetFileAttributesW(file_or_folder.c_str()) & FILE_ATTRIBUTE_HIDDEN) != 0;
}

std::optional<std::filesystem::file_time_type> modification_time(const std::filesystem::path& file) {
    // last_write_time has only whole seconds here, and would miss a second save within one.
    WIN32_FILE_ATTRIBUTE_DATA data{};
    if (!GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &data)) return std::nullopt;
    constexpr int64_t ticks_before_1970 = 116'444'736'000'000'000;
    const std::chrono::nanoseconds since_1970((ticks_of(data.ftLastWriteTime) - ticks_before_1970) * 100);
    return std::chrono::file_clock::from_sys(std::chrono::sys_time<std::chrono::nanoseconds>(since_1970));
}

int synchronise(std::FILE* file) {
    if (GetFileType(handle_of(file)) != FILE_TYPE_DISK) return 0;
    return FlushFileBuffers(handle_of(file)) ? 0 : last_error_as_errno();
}

int write_access(const std::filesystem::path& file_or_folder) {
    // Only opening it consults its permissions. For a folder, this right is that of adding a file.
    const HANDLE opened =
        CreateFileW(file_or_folder.c_str(), FILE_WRITE_DATA, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (opened == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION ? EBUSY : last_error_as_errno();
    CloseHandle(opened);
    return 0;
}

int core_count() {
    static const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    return cores;
}

void lower_thread_priority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

std::optional<MemoryUse> resident_memory() {
    PROCESS_MEMORY_COUNTERS counters{};
    if (!K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters)) return std::nullopt;
    constexpr double bytes = 1 << 20;
    return MemoryUse{static_cast<double>(counters.WorkingSetSize) / bytes,
                     static_cast<double>(counters.PeakWorkingSetSize) / bytes};
}

bool reset_peak_memory() {
    return false;
}

}  // namespace undercroft
