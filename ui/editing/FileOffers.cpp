#include "core/analysis/ByteMap.h"
#include "core/bytes/Cipher.h"
#include "core/bytes/Key.h"
#include "core/edit/EditText.h"
#include "core/saving/StoredFiles.h"
#include "core/text/Readable.h"
#include "ui/editing/EditOffer.h"
#include "ui/view/Prompts.h"

#include <QComboBox>
#include <QLineEdit>

namespace tomo {
namespace {

// Starts at the partition that holds the selection.
QComboBox* addPartitionChoice(EditDialog& dialog, const EditTarget& target)
{
    using Listing = std::pair<QStringList, int>;
    const auto list = [target](Progress&) -> Result<Listing> {
        const ByteMap& map = byteMapOf(*target.model, 0);
        const auto selected = target.model->locate(target.model->bytesOf(target.item));
        Listing listing;
        for (const MappedRegion* partition : partitionsOf(map)) {
            const auto index = static_cast<int>(listing.first.size());
            if (selected && selected->offset >= partition->offset && selected->offset < partition->end())
                listing.second = index;
            listing.first.append(
                QString("%1: %2 (%3)").arg(QString::number(index), map.pathOf(*partition), sizeText(partition->size)));
        }
        return listing;
    };
    const Listing listing =
        inBackground(dialog.parentWidget(), Text::tr("Mapping the file…"), list).value_or(Listing());
    return dialog.addChoice(Text::tr("Partition"), listing.first, listing.second);
}

std::uint32_t chosenPartition(const QComboBox& choice)
{
    return static_cast<std::uint32_t>(choice.currentIndex());
}

std::optional<Edit> askWithContent(EditDialog& dialog, const std::function<Result<Edit>(const Bytes&)>& make)
{
    const QLineEdit* file = dialog.addFile(Text::tr("Content"));
    return dialog.ask([&] { return contentOfFile(file->text()).and_then(make); });
}

std::optional<Edit> askToReplacePartition(EditDialog& dialog, const EditTarget& target)
{
    const QComboBox* partition = addPartitionChoice(dialog, target);
    return askWithContent(
        dialog, [&](const Bytes& content) { return edits::ReplacePartition{chosenPartition(*partition), content}; });
}

std::optional<Edit> askToAddPartition(EditDialog& dialog, const EditTarget&)
{
    const QLineEdit* line = dialog.addLine(Text::tr("Type number"));
    return askWithContent(dialog, [&](const Bytes& content) {
        return parseIndex(line->text()).map([&](std::uint32_t type) -> Edit {
            return edits::AddPartition{type, content};
        });
    });
}

std::optional<Edit> askToRemovePartition(EditDialog& dialog, const EditTarget& target)
{
    const QComboBox* partition = addPartitionChoice(dialog, target);
    return dialog.ask([&] { return edits::RemovePartition{chosenPartition(*partition)}; });
}

std::optional<Edit> askToMovePartition(EditDialog& dialog, const EditTarget& target)
{
    const QComboBox* partition = addPartitionChoice(dialog, target);
    QStringList positions;
    while (positions.size() < partition->count())
        positions.append(QString::number(positions.size()));
    const QComboBox* position = dialog.addChoice(Text::tr("New position"), positions, partition->currentIndex());
    return dialog.ask([&] { return edits::MovePartition{chosenPartition(*partition), chosenPartition(*position)}; });
}

std::optional<Edit> askToReplaceKernel(EditDialog& dialog, const EditTarget& target)
{
    dialog.addNote(target.model->nameOf(target.kernel()));
    return askWithContent(dialog, [&](const Bytes& code) { return edits::ReplaceKernel{target.kernel(), code}; });
}

std::optional<Edit> askToEncrypt(EditDialog& dialog, const EditTarget& target)
{
    QStringList ciphers = cipherNames();
    const bool hasCipher = isEncrypted(*target.model);
    if (hasCipher)
        ciphers.prepend(Text::tr("The present one"));
    const QComboBox* cipher = dialog.addChoice(Text::tr("Cipher"), ciphers);
    const QComboBox* form =
        dialog.addChoice(Text::tr("Key given as"),
                         {Text::tr("Text"), Text::tr("Hexadecimal digits"), Text::tr("File"),
                          Text::tr("File with the raw bytes"), Text::tr("File with hexadecimal digits")});
    QLineEdit* key = dialog.addLine(Text::tr("Key"));
    QLineEdit* again = dialog.addLine(Text::tr("Key again"));
    QWidget* fileRow = dialog.addFile(Text::tr("Key file"))->parentWidget();
    key->setEchoMode(QLineEdit::Password);
    again->setEchoMode(QLineEdit::Password);
    fileRow->setEnabled(false);
    QObject::connect(form, &QComboBox::currentIndexChanged, &dialog, [=](int index) {
        key->setEnabled(index < 2);
        again->setEnabled(index < 2);
        fileRow->setEnabled(index >= 2);
    });
    dialog.addNote(Text::tr("The key is stored nowhere. Without it, the saved model cannot be opened."));
    return dialog.ask([&]() -> Result<Edit> {
        if (key->isEnabled() && key->text() != again->text())
            return failure(Text::tr("The two keys differ."));
        const auto fromFile = [&] {
            constexpr std::array encodings{KeyEncoding::Unstated, KeyEncoding::Raw, KeyEncoding::Hex};
            return newKeyFromFile(fileRow->findChild<QLineEdit*>()->text(),
                                  cipherNamed(cipher->currentText()).value_or(Cipher::AesGcm),
                                  encodings.at(static_cast<std::size_t>(form->currentIndex() - 2)));
        };
        const Result<QByteArray> bytes = !key->isEnabled() ? fromFile()
            : form->currentIndex() == 1                    ? keyFromHex(key->text())
                                                           : key->text().toUtf8();
        if (bytes && bytes->isEmpty())
            return failure(Text::tr("The key is empty."));
        const bool keepsCipher = hasCipher && cipher->currentIndex() == 0;
        return bytes.map([&](const QByteArray& newKey) -> Edit {
            return edits::Encrypt{keepsCipher ? QString() : cipher->currentText(), newKey};
        });
    });
}

} // namespace

std::vector<EditOffer> partitionOffers()
{
    return {
        {"replacePartition",
         Text::tr("Replace Partition…"),
         {},
         always(edits::ReplacePartition{}),
         askToReplacePartition,
         true},
        {"addPartition", Text::tr("Add Partition…"), {}, always(edits::AddPartition{}), askToAddPartition, true},
        {"removePartition",
         Text::tr("Remove Partition…"),
         {},
         always(edits::RemovePartition{}),
         askToRemovePartition,
         true},
        {"movePartition", Text::tr("Move Partition…"), {}, always(edits::MovePartition{}), askToMovePartition, true},
        {"replaceKernel", Text::tr("Replace Kernel…"), Text::tr("Select a kernel, or a node that has one."),
         [](const EditTarget& target) {
             const KernelId kernel = target.kernel();
             return kernel == KernelId::None ? std::nullopt : std::optional<Edit>(edits::ReplaceKernel{kernel});
         },
         askToReplaceKernel},
        {"repair", Text::tr("Repair Lengths and Offsets"), {}, always(edits::Repair{})},
    };
}

std::vector<EditOffer> storageOffers()
{
    return {
        {"encrypt",
         Text::tr("Encrypt or Change Key…"),
         {},
         always(edits::Encrypt{cipherNames().front()}),
         askToEncrypt},
        {"decrypt", Text::tr("Decrypt"), {}, always(edits::Decrypt{})},
        {"split", Text::tr("Split into Graph and Data Files"), {}, always(edits::Split{})},
        {"join", Text::tr("Join into One File"), {}, always(edits::Join{})},
    };
}

} // namespace tomo
