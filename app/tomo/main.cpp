#include "app/tomo/OutOfMemory.h"
#include "app/tomo/RenderCommand.h"
#include "app/tomo/Terminal.h"
#include "core/drawing/NoDisplay.h"
#include "core/platform/Heap.h"
#include "ui/shell/Language.h"

#include <QApplication>

using namespace tomo;

int main(int argc, char** argv)
{
    platform::tuneHeap();
    std::unique_ptr<QCoreApplication> application = std::make_unique<QCoreApplication>(argc, argv);
    useLanguage({});
    exitWhenOutOfMemory();
    std::vector<Command> commands = allCommands();
    commands.insert(std::ranges::find(commands, "report", &Command::name), renderCommand());
    const auto arguments = parseArguments(commands, argc, argv);
    if (!arguments)
        return arguments.error();
    if (arguments->command->paints) {
        application.reset();
        useNoDisplay();
        application = std::make_unique<QApplication>(argc, argv);
        useLanguage({});
    }
    return runInTerminal(*arguments);
}
