#include "app/tomo/Arguments.h"
#include "app/tomo/OutOfMemory.h"
#include "ui/shell/Language.h"
#include "ui/shell/NoDisplay.h"

#include <QApplication>
#include <cstdio>

using namespace tomo;

int main(int argc, char** argv)
{
    std::unique_ptr<QCoreApplication> application = std::make_unique<QCoreApplication>(argc, argv);
    useLanguage({});
    exitWhenOutOfMemory();
    const std::vector<Command> commands = {
        infoCommand(),     nodesCommand(),    tensorsCommand(), weightsCommand(), partitionsCommand(), originsCommand(),
        planCommand(),     backendsCommand(), checkCommand(),   adviseCommand(),  diffCommand(),       exportCommand(),
        renderCommand(),   reportCommand(),   editCommand(),    searchCommand(),  numbersCommand(),    runCommand(),
        accuracyCommand(), profileCommand(),  scalesCommand(),  stagesCommand(),  runtimesCommand(),   sampleCommand()};
    const auto arguments = parseArguments(commands, argc, argv);
    if (!arguments)
        return arguments.error();
    if (arguments->command->paints) {
        application.reset();
        useNoDisplay();
        application = std::make_unique<QApplication>(argc, argv);
        useLanguage({});
    }
    Invocation invocation(arguments->models, arguments->options);
    const auto outcome = arguments->command->run(invocation);
    if (!outcome) {
        Invocation::tell(outcome.error().text());
        return 2;
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        Invocation::tell(Text::tr("The results could not be written to standard output."));
        return 2;
    }
    return invocation.sawDamage() ? 1 : static_cast<int>(*outcome);
}
