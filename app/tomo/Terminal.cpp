#include "app/tomo/Terminal.h"

#include "app/tomo/ProgressBar.h"
#include "core/text/Readable.h"

#include <cstdio>

namespace tomo {
namespace {

// A process has one terminal, and so at most one bar.
std::optional<ProgressBar> bar;

void put(std::FILE* stream, QByteArrayView bytes)
{
    const auto lock = bar ? bar->erased() : std::unique_lock<std::mutex>();
    std::fwrite(bytes.constData(), 1, static_cast<std::size_t>(bytes.size()), stream);
}

void printListing(const Listing& listing, Medium medium)
{
    bool isEmpty = true;
    write(listing, medium, [&](QByteArrayView piece) {
        isEmpty = false;
        put(stdout, piece);
    });
    if (isEmpty)
        tellTerminal(Text::tr("There is nothing to list."));
}

} // namespace

void tellTerminal(const QString& message)
{
    put(stderr, "tomo: " + printable(message).toUtf8() + '\n');
}

int runInTerminal(const Arguments& arguments)
{
    Medium medium = Medium::Text;
    Invocation invocation(arguments.models, arguments.options,
                          {[&](const Listing& listing) { printListing(listing, medium); }, tellTerminal});
    medium = invocation.has("--json") ? Medium::Json : invocation.has("--csv") ? Medium::Csv : Medium::Text;
    bar.emplace(invocation.progress());
    const auto outcome = arguments.command->run(invocation);
    bar.reset();
    if (!outcome) {
        tellTerminal(outcome.error().text());
        return 2;
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        tellTerminal(Text::tr("The results could not be written to standard output."));
        return 2;
    }
    return invocation.sawDamage() ? 1 : static_cast<int>(*outcome);
}

} // namespace tomo
