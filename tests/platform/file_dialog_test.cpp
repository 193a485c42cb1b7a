#include "platform/file_dialog.hpp"

#if !defined(_WIN32) && !defined(__APPLE__)

#include <dbus/dbus.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <future>

#include "support/process.hpp"

namespace sweeper::platform {
namespace {

using Message = std::unique_ptr<DBusMessage, decltype(&dbus_message_unref)>;

// A bus of the test's own, on which it plays the portal.
class FileDialogs : public testing::Test {
protected:
    FileDialogs() { setenv("DBUS_SESSION_BUS_ADDRESS", address.c_str(), 1); }
    ~FileDialogs() override {
        if (portal) dbus_connection_close(portal.get());
    }

    void become_the_portal() {
        portal.reset(dbus_connection_open_private(address.c_str(), nullptr));
        ASSERT_TRUE(dbus_bus_register(portal.get(), nullptr));
        dbus_bus_request_name(portal.get(), "org.freedesktop.portal.Desktop", 0, nullptr);
    }

    std::future<ChosenFiles> ask(const FileRequest& request) {
        return std::async(std::launch::async,
                          [this, request] { return ask_for_files(request, progress); });
    }

    // Returns the method's name.
    std::string take_call() {
        Message call(nullptr, dbus_message_unref);
        while (!call || !dbus_message_has_signature(call.get(), "ssa{sv}")) {
            dbus_connection_read_write(portal.get(), 10);
            call.reset(dbus_connection_pop_message(portal.get()));
        }
        const Message reply(dbus_message_new_method_return(call.get()), dbus_message_unref);
        dbus_message_append_args(reply.get(), DBUS_TYPE_OBJECT_PATH, &handle, DBUS_TYPE_INVALID);
        dbus_connection_send(portal.get(), reply.get(), nullptr);
        dbus_connection_flush(portal.get());
        return dbus_message_get_member(call.get());
    }

    void respond(const char* path, dbus_uint32_t refusal, const std::vector<const char*>& uris) {
        const Message signal(
            dbus_message_new_signal(path, "org.freedesktop.portal.Request", "Response"),
            dbus_message_unref);
        std::array<DBusMessageIter, 5> level{};
        const char* key = "uris";
        dbus_message_iter_init_append(signal.get(), &level[0]);
        dbus_message_iter_append_basic(&level[0], DBUS_TYPE_UINT32, &refusal);
        dbus_message_iter_open_container(&level[0], DBUS_TYPE_ARRAY, "{sv}", &level[1]);
        dbus_message_iter_open_container(&level[1], DBUS_TYPE_DICT_ENTRY, nullptr, &level[2]);
        dbus_message_iter_append_basic(&level[2], DBUS_TYPE_STRING, &key);
        dbus_message_iter_open_container(&level[2], DBUS_TYPE_VARIANT, "as", &level[3]);
        dbus_message_iter_open_container(&level[3], DBUS_TYPE_ARRAY, "s", &level[4]);
        for (const char* const& uri : uris)
            dbus_message_iter_append_basic(&level[4], DBUS_TYPE_STRING, &uri);
        for (int depth = 4; depth > 0; --depth)
            dbus_message_iter_close_container(&level[depth - 1], &level[depth]);
        dbus_connection_send(portal.get(), signal.get(), nullptr);
        dbus_connection_flush(portal.get());
    }

    // It knows of no service to start, so no real portal can answer.
    test::ScratchFolder folder;
    test::Process bus{
        {"dbus-daemon", "--print-address", "--config-file",
         folder.write("bus.conf",
                      R"(<busconfig><listen>unix:tmpdir=/tmp</listen><policy context="default">
                           <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>)")}};
    std::string address = bus.read_line().value();
    std::unique_ptr<DBusConnection, decltype(&dbus_connection_unref)> portal{nullptr,
                                                                             dbus_connection_unref};
    const char* handle = "/request/ours";
    Progress progress;
};

TEST_F(FileDialogs, AreAbsentWithoutAPortal) {
    EXPECT_EQ(ask({}).get(), std::nullopt);
}

TEST_F(FileDialogs, GiveTheFilesOfTheirOwnRequest) {
    become_the_portal();
    std::future<ChosenFiles> answer =
        ask({.kind = FileRequest::Kind::open_files, .extensions = {"avf"}});
    EXPECT_EQ(take_call(), "OpenFile");
    respond("/request/another", 0, {"file:///not-ours"});
    respond(handle, 0, {"file:///a%20b/%E7%8E%8B", "file://localhost/100%25.avf"});
    EXPECT_EQ(answer.get(), (std::vector<Path>{"/a b/王", "/100%.avf"}));
}

TEST_F(FileDialogs, GiveNothingWhenRefusedOrCancelled) {
    become_the_portal();
    std::future<ChosenFiles> answer = ask({.kind = FileRequest::Kind::save, .name = "game.evf"});
    EXPECT_EQ(take_call(), "SaveFile");
    respond(handle, 2, {"file:///ignored"});
    EXPECT_EQ(answer.get(), std::vector<Path>{});

    answer = ask({});
    take_call();
    progress.cancelled = true;
    EXPECT_EQ(answer.get(), std::vector<Path>{});
}

}  // namespace
}  // namespace sweeper::platform

#endif
