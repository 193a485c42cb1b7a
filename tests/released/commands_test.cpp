#include <gtest/gtest.h>

#include "base/text/scan.hpp"
#include "cli/run_cli.hpp"
#include "released/release.hpp"

namespace sweeper::test {
namespace {

using nlohmann::json;

// A later version may add keys, word its sentences better and take another time.
void expect_kept(const json& now, const json& then, const std::string& key) {
    const bool is_sentence = key == "text" || key == "error" || key == "notice";
    if (then.is_object()) {
        for (const auto& [name, value] : then.items()) {
            ASSERT_TRUE(now.contains(name)) << name;
            const bool is_live_clock = name == "time_ms" && then.contains("board");
            if (is_live_clock || name == "cpu_ms_per_game") {
                EXPECT_TRUE(now[name].is_number()) << name;
            } else {
                expect_kept(now[name], value, name);
            }
        }
    } else if (then.is_array()) {
        ASSERT_TRUE(now.is_array() && now.size() == then.size()) << key << ": " << now;
        for (std::size_t i = 0; i < then.size(); ++i) expect_kept(now[i], then[i], key);
    } else if (then.is_number_float()) {
        EXPECT_NEAR(now.get<double>(), then.get<double>(), 1e-9) << key;
    } else if (is_sentence) {
        // A key that the string table lacks would be printed as it is, with no space in it.
        EXPECT_NE(now.get<std::string>().find(' '), std::string::npos) << now;
    } else {
        EXPECT_EQ(now, then) << key;
    }
}

std::string with_inputs(std::string word) {
    constexpr std::string_view mark = "{inputs}";
    if (word.starts_with(mark)) word.replace(0, mark.size(), platform::to_utf8(released("inputs")));
    return word;
}

Finished run_on_released_data(std::string_view command, const std::string& input = "") {
    const ReleasedData data;
    Arguments arguments;
    for (const std::string_view word : text::split(command, " ")) {
        arguments.push_back(with_inputs(std::string(word)));
    }
    arguments.insert(arguments.end(), {"--data-dir", platform::to_utf8(data.path())});
    return run_cli(arguments, input);
}

std::vector<std::string> fields_of(std::string_view row) {
    std::vector<std::string> fields(1);
    for (const char letter : row) {
        letter == ',' ? fields.emplace_back() : fields.back() += letter;
    }
    return fields;
}

// The ranked win is fair and official, which EVF says in its flags.
TEST(ReleasedCommands, ExportAGameAsBefore) {
    const ScratchFolder folder;
    for (const std::string name :
         {"ranked-win.evf", "flagging-win.evf", "flagging-win.rawvf", "flagging-win.mbf"}) {
        const platform::Path then = released("inputs") / name;
        run_cli({"replay", "convert",
                 platform::to_utf8(platform::Path(then).replace_extension("msreplay")),
                 platform::to_utf8(folder.path() / name)});
        EXPECT_EQ(folder.read(name), platform::read_file(then, 1)) << name;
    }
}

TEST(ReleasedCommands, KeepTheirJsonAndExitStatus) {
    const std::string file = read_released("commands.jsonl");
    const std::vector<std::string_view> lines = text::split(file, "\n");
    ASSERT_EQ(lines.size(), 32U);
    for (const std::string_view line : lines) {
        json then = json::parse(line);
        const auto command = then["command"].get<std::string>();
        SCOPED_TRACE(command);
        for (json& object : then["output"]) {
            if (object.contains("file")) object["file"] = with_inputs(object["file"]);
        }
        const Finished now = run_on_released_data(command, then["input"]);
        EXPECT_EQ(now.status, then["status"]) << now.err;
        expect_kept(json_lines(now), then["output"], "output");
    }
}

TEST(ReleasedCommands, KeepTheColumnsOfTheCsv) {
    const std::string file = read_released("history.csv");
    const std::vector<std::string_view> then = text::split(file, "\n");
    const std::vector<std::string> now = run_on_released_data("history --csv").lines();
    ASSERT_EQ(now.size(), then.size());
    EXPECT_TRUE(now[0].starts_with(then[0])) << now[0];
    // The last digits of the later columns differ between mathematics libraries.
    for (std::size_t row = 1; row < then.size(); ++row) {
        const std::vector<std::string> before = fields_of(then[row]);
        const std::vector<std::string> after = fields_of(now[row]);
        ASSERT_GE(after.size(), before.size()) << row;
        for (std::size_t column = 0; column < before.size(); ++column) {
            const json number = json::parse(before[column], nullptr, false);
            if (number.is_number()) {
                expect_kept(json::parse(after[column]), number, "row " + std::to_string(row));
            } else {
                EXPECT_EQ(after[column], before[column]) << row;
            }
        }
    }
}

}  // namespace
}  // namespace sweeper::test
