#include "app/tomo/Command.h"

#include <QCryptographicHash>

namespace tomo {
namespace {

QString sha256Of(ByteView bytes)
{
    const QByteArrayView view(bytes.data(), static_cast<qsizetype>(bytes.size()));
    return QString::fromLatin1(QCryptographicHash::hash(view, QCryptographicHash::Sha256).toHex());
}

Attributes weightEntry(const Weight& weight, bool withHash)
{
    Attributes entry{{"name", weight.name},
                     {"dtype", weight.type.elementName()},
                     {"shape", weight.type.shape ? Value::listOf(*weight.type.shape) : Value()},
                     {"bytes", weight.data.size()}};
    if (weight.literal)
        entry.push_back({"literal", true});
    if (weight.index)
        entry.push_back({"index", *weight.index});
    if (withHash)
        entry.push_back({"sha256", sha256Of(weight.data)});
    return entry;
}

Result<Outcome> runWeights(Invocation& invocation)
{
    return invocation.open().map([&](const ModelPtr& model) {
        Value::List entries;
        Table table{{Text::tr("Name"), Text::tr("Type"), Text::tr("Bytes")}};
        for (const Weight& weight : model->weights) {
            entries.emplace_back(weightEntry(weight, invocation.has("--sha256")));
            table.rows.push_back({weight.name, weight.type.text(), weight.data.size()});
        }
        invocation.print([&] { return Attributes{{"weights", entries}}; }, [&] { return std::vector{table}; });
        return Outcome::Done;
    });
}

} // namespace

Command weightsCommand()
{
    return {.name = "weights",
            .help = Text::tr("List weights"),
            .options = {{"--sha256", {}, Text::tr("Add a hash of the stored bytes")}},
            .run = runWeights};
}

} // namespace tomo
