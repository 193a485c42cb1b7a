#include "app/screens/home/home_screens.hpp"
#include "app/shell/dialog.hpp"
#include "app/ui/labels.hpp"

namespace sweeper::app {
namespace {

class BadFileScreen : public Dialog {
public:
    BadFileScreen(Host where, std::string cause)
        : Dialog(where, 480, "back"), cause_(std::move(cause)) {}

private:
    Content content() override {
        return {strings("file.cannot_open"), ui::label(cause_), {back_button()}};
    }

    std::string cause_;
};

}  // namespace

ScreenPtr bad_file_screen(Host host, std::string cause) {
    return std::make_unique<BadFileScreen>(host, std::move(cause));
}

}  // namespace sweeper::app
