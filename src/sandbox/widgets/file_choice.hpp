#pragma once

#include "sandbox/state/app_state.hpp"
#include "sandbox/state/table_edit.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace undercroft::sandbox {

/// A value for a form that comes from a file. The user picks the file, and it is read in the background.
class FileChoice {
public:
    /// An Error becomes a notice, which names the file.
    using Reader = std::function<SharedJson(const std::filesystem::path&)>;

    void ask(AppState& app, TablePath path, std::string title, std::vector<std::string> endings, Reader read) {
        path_ = std::move(path);
        value_ = std::make_shared<std::optional<SharedJson>>();
        const auto chosen = [&app, read = std::move(read), value = value_](const std::filesystem::path& file) {
            app.io.start("Opening " + file.filename().string(), [=](const std::stop_token&) -> IoQueue::Completion {
                return [value, content = read(file)] { *value = content; };
            });
        };
        app.wanted_file = WantedFile{std::move(title), std::move(endings), chosen};
    }

    /// What has been read for the value at this path, once.
    std::optional<SharedJson> take(const TablePath& path) {
        return value_ && path == path_ ? std::exchange(*value_, std::nullopt) : std::nullopt;
    }

private:
    TablePath path_;
    std::shared_ptr<std::optional<SharedJson>> value_;
};

}  // namespace undercroft::sandbox
