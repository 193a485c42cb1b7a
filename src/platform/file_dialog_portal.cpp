#include "platform/file_dialog.hpp"

#if !defined(_WIN32) && !defined(__APPLE__)

#include <dbus/dbus.h>
#include <dlfcn.h>
#include <fmt/format.h>

#include <cctype>
#include <charconv>
#include <memory>

#include "platform/system.hpp"

// The FileChooser of the XDG desktop portal, which shows the desktop's own dialog.

namespace sweeper::platform {
namespace {

// libdbus is loaded only for a dialog, and the game runs without it.
void* dbus_library() {
    static void* const library = dlopen("libdbus-1.so.3", RTLD_LAZY);
    return library;
}

// One of the library's functions, with the type that its header gives it.
#define DBUS(name) reinterpret_cast<decltype(&dbus_##name)>(dlsym(dbus_library(), "dbus_" #name))

constexpr const char* portal = "org.freedesktop.portal.Desktop";
constexpr const char* request_interface = "org.freedesktop.portal.Request";
constexpr int poll_interval_ms = 100;

struct Unreference {
    void operator()(DBusMessage* message) const { DBUS(message_unref)(message); }
    void operator()(DBusConnection* connection) const {
        DBUS(connection_close)(connection);
        DBUS(connection_unref)(connection);
    }
};

template <class Handle>
using Referenced = std::unique_ptr<Handle, Unreference>;

using Fill = std::function<void(DBusMessageIter&)>;

void put_text(DBusMessageIter& out, const std::string& text) {
    const char* value = text.c_str();
    DBUS(message_iter_append_basic)(&out, DBUS_TYPE_STRING, &value);
}

void put_number(DBusMessageIter& out, int type, dbus_uint32_t value) {
    DBUS(message_iter_append_basic)(&out, type, &value);
}

void put_container(DBusMessageIter& out, int type, const char* signature, const Fill& fill) {
    DBusMessageIter inside;
    DBUS(message_iter_open_container)(&out, type, signature, &inside);
    fill(inside);
    DBUS(message_iter_close_container)(&out, &inside);
}

void put_option(DBusMessageIter& options, const char* name, const char* signature,
                const Fill& fill) {
    put_container(options, DBUS_TYPE_DICT_ENTRY, nullptr, [&](DBusMessageIter& entry) {
        put_text(entry, name);
        put_container(entry, DBUS_TYPE_VARIANT, signature, fill);
    });
}

// Patterns go by letter case, and old archives have names in capitals.
std::string pattern_for(const std::string& extension) {
    std::string pattern = "*.";
    for (const char letter : extension)
        pattern += {'[', letter, static_cast<char>(std::toupper(letter)), ']'};
    return pattern;
}

void put_filter(DBusMessageIter& filter, const FileRequest& request) {
    put_text(filter, request.filter_name);
    put_container(filter, DBUS_TYPE_ARRAY, "(us)", [&](DBusMessageIter& patterns) {
        for (const std::string& extension : request.extensions) {
            put_container(patterns, DBUS_TYPE_STRUCT, nullptr, [&](DBusMessageIter& pattern) {
                put_number(pattern, DBUS_TYPE_UINT32, 0);
                put_text(pattern, pattern_for(extension));
            });
        }
    });
}

void put_options(DBusMessageIter& options, const FileRequest& request) {
    const auto put_true = [](DBusMessageIter& value) { put_number(value, DBUS_TYPE_BOOLEAN, 1); };
    if (request.kind == FileRequest::Kind::open_files)
        put_option(options, "multiple", "b", put_true);
    if (request.kind == FileRequest::Kind::open_folder)
        put_option(options, "directory", "b", put_true);
    if (request.kind == FileRequest::Kind::save)
        put_option(options, "current_name", "s",
                   [&](DBusMessageIter& value) { put_text(value, request.name); });
    if (request.extensions.empty()) return;
    put_option(options, "filters", "a(sa(us))", [&](DBusMessageIter& value) {
        put_container(value, DBUS_TYPE_ARRAY, "(sa(us))", [&](DBusMessageIter& filters) {
            put_container(filters, DBUS_TYPE_STRUCT, nullptr,
                          [&](DBusMessageIter& filter) { put_filter(filter, request); });
        });
    });
}

Referenced<DBusMessage> call_for(const FileRequest& request) {
    Referenced<DBusMessage> call(DBUS(message_new_method_call)(
        portal, "/org/freedesktop/portal/desktop", "org.freedesktop.portal.FileChooser",
        request.kind == FileRequest::Kind::save ? "SaveFile" : "OpenFile"));
    DBusMessageIter out;
    DBUS(message_iter_init_append)(call.get(), &out);
    put_text(out, request.parent != 0 ? fmt::format("x11:{:x}", request.parent) : "");
    put_text(out, request.title);
    put_container(out, DBUS_TYPE_ARRAY, "{sv}",
                  [&](DBusMessageIter& options) { put_options(options, request); });
    return call;
}

// Empty for a value that is neither a string nor an object's path.
std::string text_at(DBusMessageIter& in) {
    const int type = DBUS(message_iter_get_arg_type)(&in);
    const char* text = "";
    if (type == DBUS_TYPE_STRING || type == DBUS_TYPE_OBJECT_PATH)
        DBUS(message_iter_get_basic)(&in, &text);
    return text;
}

void for_each_inside(DBusMessageIter& container, int type, const Fill& visit) {
    if (DBUS(message_iter_get_arg_type)(&container) != type) return;
    DBusMessageIter inside;
    for (DBUS(message_iter_recurse)(&container, &inside);
         DBUS(message_iter_get_arg_type)(&inside) != DBUS_TYPE_INVALID;
         DBUS(message_iter_next)(&inside)) {
        visit(inside);
    }
}

Path path_of_uri(std::string_view uri) {
    std::string path;
    for (std::size_t at = uri.find('/', std::string_view("file://").size()); at < uri.size();
         ++at) {
        unsigned char byte = uri[at];
        if (byte == '%' && at + 2 < uri.size()) {
            std::from_chars(uri.data() + at + 1, uri.data() + at + 3, byte, 16);
            at += 2;
        }
        path += static_cast<char>(byte);
    }
    return to_path(path);
}

// Only a choice has files, and a dialog that is closed counts as a refusal.
std::vector<Path> files_in(DBusMessage& response) {
    std::vector<Path> files;
    DBusMessageIter in;
    dbus_uint32_t refusal = 1;
    if (DBUS(message_has_signature)(&response, "ua{sv}") == 0) return files;
    DBUS(message_iter_init)(&response, &in);
    DBUS(message_iter_get_basic)(&in, &refusal);
    if (refusal != 0) return files;

    DBUS(message_iter_next)(&in);
    for_each_inside(in, DBUS_TYPE_ARRAY, [&](DBusMessageIter& entry) {
        DBusMessageIter part;
        DBUS(message_iter_recurse)(&entry, &part);
        if (text_at(part) != "uris") return;
        DBUS(message_iter_next)(&part);
        for_each_inside(part, DBUS_TYPE_VARIANT, [&](DBusMessageIter& uris) {
            for_each_inside(uris, DBUS_TYPE_ARRAY, [&](DBusMessageIter& uri) {
                if (text_at(uri).starts_with("file://")) files.push_back(path_of_uri(text_at(uri)));
            });
        });
    });
    return files;
}

// With no address given, the bus is the one that the user's login has, if it has one.
Referenced<DBusConnection> join_session_bus() {
    if (dbus_library() == nullptr) return nullptr;
    const std::optional<std::string> address = environment("DBUS_SESSION_BUS_ADDRESS");
    Referenced<DBusConnection> bus(address
                                       ? DBUS(connection_open_private)(address->c_str(), nullptr)
                                       : DBUS(bus_get_private)(DBUS_BUS_SESSION, nullptr));
    if (!bus) return nullptr;
    DBUS(connection_set_exit_on_disconnect)(bus.get(), 0);
    return DBUS(bus_register)(bus.get(), nullptr) != 0 ? std::move(bus) : nullptr;
}

}  // namespace

ChosenFiles ask_for_files(const FileRequest& request, const Progress& progress) {
    const Referenced<DBusConnection> bus = join_session_bus();
    if (!bus) return std::nullopt;
    DBUS(bus_add_match)
    (bus.get(),
     fmt::format("type='signal',interface='{}',member='Response'", request_interface).c_str(),
     nullptr);
    dbus_uint32_t serial = 0;
    DBUS(connection_send)(bus.get(), call_for(request).get(), &serial);

    std::string handle;
    while (!progress.cancelled && DBUS(connection_read_write)(bus.get(), poll_interval_ms) != 0) {
        while (const Referenced<DBusMessage> message{DBUS(connection_pop_message)(bus.get())}) {
            if (DBUS(message_get_reply_serial)(message.get()) == serial) {
                if (DBUS(message_has_signature)(message.get(), "o") == 0) return std::nullopt;
                DBusMessageIter in;
                DBUS(message_iter_init)(message.get(), &in);
                handle = text_at(in);
            } else if (DBUS(message_is_signal)(message.get(), request_interface, "Response") != 0 &&
                       DBUS(message_has_path)(message.get(), handle.c_str()) != 0) {
                return files_in(*message);
            }
        }
    }
    // The portal closes the dialogs of a connection that has gone.
    return std::vector<Path>{};
}

}  // namespace sweeper::platform

#endif
