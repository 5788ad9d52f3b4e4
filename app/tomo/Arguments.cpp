#include "app/tomo/Arguments.h"

#include "app/tomo/Terminal.h"
#include <CLI/CLI.hpp>

namespace tomo {
namespace {

QStringList toStringList(const std::vector<std::string>& words)
{
    QStringList list;
    for (const std::string& word : words)
        list.append(QString::fromStdString(word));
    return list;
}

CLI::Option* declare(CLI::App& parser, const Option& option, Arguments& arguments, const std::string& shortName = {})
{
    const std::string names = shortName + option.name.toStdString();
    const std::string help = option.help.toStdString();
    if (option.values.isEmpty()) {
        const auto note = [&arguments, option](std::int64_t) { arguments.options.push_back({option.name}); };
        return parser.add_flag_function(names, note, help)->trigger_on_parse();
    }
    const auto note = [&arguments, option](const CLI::results_t& values) {
        arguments.options.push_back({option.name, toStringList(values)});
        return true;
    };
    return parser.add_option(names, note, help)
        ->type_size(static_cast<int>(option.values.size()))
        ->option_text(option.values.join(' ').toStdString())
        ->trigger_on_parse();
}

void declare(CLI::App& program, const Command& command, Arguments& arguments)
{
    CLI::App& parser = *program.add_subcommand(command.name.toStdString(), command.help.toStdString());
    parser.callback([&] { arguments.command = &command; });
    if (command.maxModels != 0) {
        const auto note = [&arguments](const CLI::results_t& paths) {
            arguments.models = toStringList(paths);
            return true;
        };
        parser.add_option("MODEL", note, Text::tr("A model file or a package folder").toStdString())
            ->expected(command.minModels, command.maxModels)
            ->allow_extra_args(command.maxModels != command.minModels)
            ->required();
    }
    for (const Option& option : command.options)
        declare(parser, option, arguments, option.name == u"--output" ? "-o," : "");
    if (command.writesFile) {
        declare(parser, {"--output", {"OUT"}, Text::tr("Where to write")}, arguments, "-o,")->required();
    } else {
        declare(parser, {"--json", {}, Text::tr("Print JSON")}, arguments)
            ->excludes(declare(parser, {"--csv", {}, Text::tr("Print the table as CSV")}, arguments));
    }
    if (command.maxModels != 0) {
        declare(parser, {"--graph", {"INDEX"}, Text::tr("The graph to list, and in which to look for names")},
                arguments);
        declare(parser, {"--assume", {"NAME=SIZES"}, Text::tr("Assume the shape of an input, or a named dimension")},
                arguments);
        declare(parser, {"--key-file", {"PATH"}, Text::tr("A file with the raw bytes of the key")}, arguments);
    }
}

} // namespace

tl::expected<Arguments, int> parseArguments(const std::vector<Command>& commands, int count, char** words)
{
    Arguments arguments;
    CLI::App program(Text::tr("Inspects, checks and edits compiled neural-network models.").toStdString(), "tomo");
    program.set_version_flag("--version", "tomo " TOMOGRAPH_VERSION);
    program.require_subcommand(0, 1);
    for (const Command& command : commands)
        declare(program, command, arguments);
    if (const QString name = count > 1 ? words[1] : "-";
        !name.startsWith('-') && std::ranges::count(commands, name, &Command::name) == 0) {
        tellTerminal(Text::tr("There is no command \"%1\". \"tomo --help\" lists them.").arg(name));
        return tl::unexpected(2);
    }
    try {
        program.parse(count, words);
    } catch (const CLI::ParseError& error) {
        return tl::unexpected(program.exit(error) == 0 ? 0 : 2);
    }
    if (!arguments.command) {
        std::cerr << program.help();
        return tl::unexpected(2);
    }
    return arguments;
}

} // namespace tomo
