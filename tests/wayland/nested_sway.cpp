#include "wayland/nested_sway.hpp"

#include <unistd.h>

#include "support/eventually.hpp"

namespace sweeper::test {
namespace {

constexpr int nobody = 65534;

std::string size_of(WaylandScreen screen) {
    return std::to_string(screen.width) + 'x' + std::to_string(screen.height);
}

Arguments sway_command(WaylandScreen screen, const ScratchFolder& folder) {
    const std::string config = folder.write(
        "config",
        "output * mode --custom " + size_of(screen) + " scale " + std::to_string(screen.scale) +
            "\nxwayland disable\nswaybg_command -\nfor_window [title=.*] floating enable\n"
            "exec echo ready\n");
    Arguments command{"WLR_BACKENDS=x11", "WLR_RENDERER=pixman",
                      "XDG_RUNTIME_DIR=" + folder.path().string(),
                      "SWAYSOCK=" + (folder.path() / "sway").string()};
    if (geteuid() == 0) {  // sway refuses to run as root
        if (chown(folder.path().c_str(), nobody, nobody) != 0 ||
            chown(config.c_str(), nobody, nobody) != 0)
            throw std::runtime_error("sway's folder could not be handed over");
        const std::string id = std::to_string(nobody);
        command.insert(command.end(), {"setpriv", "--reuid", id, "--regid", id, "--clear-groups"});
    }
    command.insert(command.end(), {"sway", "--config", config});
    return command;
}

const json* find_window(const json& node) {
    if (node.contains("pid")) return &node;
    for (const char* list : {"nodes", "floating_nodes"}) {
        for (const json& child : node.at(list)) {
            if (const json* const found = find_window(child)) return found;
        }
    }
    return nullptr;
}

}  // namespace

NestedSway::NestedSway(WaylandScreen screen)
    : screen_(screen),
      display_(size_of(screen)),
      sway_(display_.around(sway_command(screen, sockets_))) {
    if (sway_.read_line() != "ready")
        throw std::runtime_error("sway did not start: " + sway_.terminate().err);
}

Arguments NestedSway::variables() const {
    return {"env",
            "-u",
            "DISPLAY",
            "SDL_VIDEODRIVER=wayland",
            "WAYLAND_DISPLAY=wayland-1",
            "XDG_RUNTIME_DIR=" + sockets_.path().string()};
}

PlayedWindow NestedSway::open(const ScratchFolder& data, Arguments options) const {
    const auto find = [this] {
        const json shown = window();
        const auto start = [&](const char* axis) {
            return shown["rect"][axis].get<double>() + shown["window_rect"][axis].get<double>();
        };
        const Finished search = run(display_.around(
            {"xdotool", "search", "--onlyvisible", "--maxdepth", "1", "--name", ""}));
        return PlaceOnDisplay{search.lines().at(1), start("x"), start("y"),
                              screen_.scale};  // 0 is the root
    };
    return {display_, data, std::move(options), variables(), find};
}

json NestedSway::ask(const Arguments& words) const {
    Arguments whole{"swaymsg", "--raw", "--socket", (sockets_.path() / "sway").string()};
    whole.insert(whole.end(), words.begin(), words.end());
    const Finished finished = run(whole);
    if (finished.status != 0)
        throw std::runtime_error("swaymsg failed: " + finished.out + finished.err);
    return json::parse(finished.out);
}

json NestedSway::window() const {
    json shown;
    const bool appeared = eventually([&] {
        const json tree = ask({"--type", "get_tree"});
        if (const json* const found = find_window(tree)) shown = *found;
        return shown.is_object() && shown["window_rect"]["width"] > 0;
    });
    if (!appeared) throw std::runtime_error("no window appeared");
    return shown;
}

void NestedSway::command(const std::string& words) const {
    ask({words});
}

std::string NestedSway::screenshot() const {
    Arguments grim = variables();
    grim.insert(grim.end(), {"grim", "-t", "ppm", "-s", std::to_string(screen_.scale), "-"});
    const Finished finished = run(grim);
    const std::size_t bytes = std::size_t{3} * screen_.width * screen_.height;
    if (finished.out.size() < bytes) throw std::runtime_error("grim failed: " + finished.err);
    return finished.out.substr(finished.out.size() - bytes);
}

}  // namespace sweeper::test
