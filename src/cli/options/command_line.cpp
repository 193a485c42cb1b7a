#include "cli/options/command_line.hpp"

#include <CLI/CLI.hpp>
#include <cstdio>
#include <cstdlib>
#include <iostream>

#include "base/text/encoding.hpp"
#include "cli/options/checked_output.hpp"
#include "cli/options/values.hpp"
#include "platform/arguments.hpp"
#include "platform/locale.hpp"
#include "platform/standard_streams.hpp"
#include "platform/system.hpp"

namespace sweeper::options {

struct Command::Shared {
    Context context;
    Typed data_folder;
    Typed language;
    std::function<int(const Context&)> chosen;
};

namespace {

constexpr int failed_work = 1;
constexpr int bad_options = 2;

// The help is written before the arguments are parsed, so --lang is looked for first.
void choose_language(Context& context, const std::vector<std::string>& arguments) {
    const std::vector<std::string> known = language::languages();
    const std::vector<std::string_view> names(known.begin(), known.end());
    std::string_view previous;
    for (const std::string_view argument : arguments) {
        if (previous == "--lang" || argument.starts_with("--lang=")) {
            context.strings = language::Strings(
                names[choice("--lang", argument.substr(argument.find('=') + 1), names)]);
            context.language_was_given = true;
        }
        previous = argument;
    }
}

// Starting a thread fails like this when there is no room for its stack.
bool is_lack_of_memory(const std::exception& error) {
    const auto* refusal = dynamic_cast<const std::system_error*>(&error);
    return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ||
           (refusal != nullptr && refusal->code() == std::errc::resource_unavailable_try_again);
}

// For the threads that nobody waits for. The sentence is made now, while there is room for it.
void end_on_lack_of_memory(std::string sentence) {
    static std::string last_words;
    last_words = std::move(sentence);
    static const std::terminate_handler usual = std::set_terminate([] {
        try {
            if (std::current_exception()) throw;
        } catch (const std::exception& error) {
            if (is_lack_of_memory(error)) {
                std::fputs(last_words.c_str(), stderr);
                std::_Exit(failed_work);
            }
        }
        usual();
    });
}

void choose_data_folder(Command::Shared& shared) {
    shared.context.data_folder = shared.data_folder ? platform::to_path(*shared.data_folder)
                                                    : platform::default_data_folder();
}

}  // namespace

Command::Command(CLI::App& app, Shared& shared) : app_(app), shared_(shared) {
    app_.set_help_flag("-h,--help", shared_.context.strings("option.help"));
    option("--data-dir", "DIR", "option.data_dir", shared_.data_folder);
    option("--lang", "CODE", "option.lang", shared_.language);
}

Command Command::subcommand(const std::string& name, std::string_view help) {
    app_.require_subcommand(0, 1);
    return {*app_.add_subcommand(name, shared_.context.strings(help)), shared_};
}

void Command::flag(const std::string& name, std::string_view help, bool& target) {
    app_.add_flag(name, target)->description(shared_.context.strings(help));
}

void Command::option(const std::string& name, const std::string& value_name, std::string_view help,
                     Typed& target) {
    app_.add_option_function<std::string>(
            name, [&target](const std::string& value) { target = value; },
            shared_.context.strings(help))
        ->type_name(value_name)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

void Command::optional_argument(const std::string& name, std::string_view help, Typed& target) {
    option(name, "", help, target);
}

void Command::argument(const std::string& name, std::string_view help, std::string& target) {
    app_.add_option(name, target, shared_.context.strings(help))->type_name("")->required();
}

void Command::paths(const std::string& name, std::string_view help,
                    std::vector<std::string>& target) {
    const auto expand = [&target](const std::vector<std::string>& typed) {
        for (const std::string& path : typed) {
            const std::vector<std::string> matches = platform::expand_wildcards(path);
            target.insert(target.end(), matches.begin(), matches.end());
        }
    };
    app_.add_option_function<std::vector<std::string>>(name, expand, shared_.context.strings(help))
        ->type_name("")
        ->required();
}

void Command::on_run(std::function<int(const Context&)> run) {
    app_.callback([&shared = shared_, run = std::move(run)] { shared.chosen = run; });
}

int run_program(const std::string& name, std::string_view help, int argc, char** argv,
                const std::function<void(Command&)>& define, const ShowError& show_error) {
    const platform::StandardStreams streams;
    const std::vector<std::string> arguments = platform::arguments(argc, argv);
    Command::Shared shared{{language::Strings(language::language_for(platform::system_locale()))}};
    const language::Strings& strings = shared.context.strings;
    CheckedOutput output;
    // Output that was lost is the cause of whatever went wrong after it.
    const auto end_with = [&](int status, std::string cause = {}) {
        if (const std::error_code failure = output.finish()) {
            cause = strings("program.unwritable_output", {{"reason", failure.message()}});
            status = failed_work;
        }
        if (cause.empty()) return status;
        std::cerr << name << ": " << cause << '\n';
        if (show_error) show_error(cause);
        return status;
    };

    CLI::App app("", name);
    app.allow_windows_style_options(false);  // or there a path that begins with / is no path
    try {
        choose_language(shared.context, arguments);
        end_on_lack_of_memory(name + ": " + strings("program.out_of_memory") + '\n');
        app.description(strings(help));
        Command root(app, shared);
        app.set_version_flag("--version", name + " " MINESWEEPER_VERSION,
                             strings("option.version"));
        define(root);
        app.parse(std::vector(arguments.rbegin(), arguments.rend()));  // CLI11 reads from the back
        choose_data_folder(shared);
        if (shared.chosen) return end_with(shared.chosen(shared.context));
        std::cerr << app.help();
        return end_with(bad_options, strings("usage.no_command"));
    } catch (const CLI::Success& request) {
        output.finish();
        return end_with(app.exit(request));
    } catch (const CLI::ParseError& error) {
        return end_with(bad_options, strings("usage.see_help", {{"cause", error.what()}}));
    } catch (const UsageError& error) {
        return end_with(bad_options, strings.explain(error));
    } catch (const Error& error) {
        return end_with(failed_work, strings.explain(error));
    } catch (const std::exception& error) {
        return end_with(failed_work, is_lack_of_memory(error) ? strings("program.out_of_memory")
                                                              : text::printable(error.what()));
    }
}

}  // namespace sweeper::options
