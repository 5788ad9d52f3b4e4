#include "core/edit/Recipe.h"

#include "core/bytes/MappedFile.h"
#include "core/edit/EditRun.h"
#include "core/edit/EditText.h"
#include "core/edit/RecipeSteps.h"
#include "core/text/Json.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QStringDecoder>
#include <cmath>

namespace tomo {
namespace {

constexpr std::int64_t recipeVersion = 1;
constexpr std::uint64_t maxRecipeBytes = 1 << 30;

/// Applies `change` to each element of a list or a map.
template <typename Change>
Value withEach(const Value& value, const Change& change)
{
    if (const auto* list = value.get<Value::List>()) {
        Value::List changed;
        std::ranges::transform(*list, std::back_inserter(changed), change);
        return changed;
    }
    if (const auto* map = value.get<Attributes>()) {
        Attributes changed;
        for (const Attribute& entry : *map)
            changed.push_back({entry.name, change(entry.value)});
        return changed;
    }
    return value;
}

/// Tags what JSON would lose: bytes, integers from 2^63 on, and floats that are whole or not finite.
Value tagged(const Value& value)
{
    if (const auto* bytes = value.get<Bytes>())
        return Attributes{{"$base64", QString::fromLatin1(bytes->copy().toBase64())}};
    if (value.get<std::uint64_t>())
        return Attributes{{"$uint64", value.text()}};
    if (const auto real = value.toNumber();
        real && !value.toInteger() && !(std::trunc(*real) < *real || *real < std::trunc(*real)))
        return Attributes{{"$float", QString::number(*real, 'g', 17)}};
    return withEach(value, tagged);
}

/// A tag with a wrong content stays a map, which its reader then refuses.
Value untagged(const Value& value)
{
    const auto* map = value.get<Attributes>();
    if (const QString* text = map && map->size() == 1 ? map->front().value.get<QString>() : nullptr) {
        const QString& tag = map->front().name;
        bool isNumber = false;
        if (const auto bytes =
                QByteArray::fromBase64Encoding(text->toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
            tag == u"$base64" && bytes)
            return Bytes(*bytes);
        if (const std::uint64_t integer = text->toULongLong(&isNumber); tag == u"$uint64" && isNumber)
            return integer;
        if (const double real = text->toDouble(&isNumber); tag == u"$float" && isNumber)
            return real;
    }
    return withEach(value, untagged);
}

Result<QJsonObject> objectIn(const Bytes& file)
{
    if (file.size() > maxRecipeBytes)
        return failure(Text::tr("A recipe can have at most 1 GiB."), "limit");
    const QByteArray stored = file.copy();
    QStringDecoder decoder(QStringConverter::encodingForData(stored, u'{').value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    const QByteArray json = QString(decoder(stored)).toUtf8();
    if (decoder.hasError())
        return failure(Text::tr("The file is not text in UTF-8 or UTF-16."));
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError)
        return failure(
            Text::tr("Line %1 is not JSON: %2.").arg(json.left(error.offset).count('\n') + 1).arg(error.errorString()));
    return document.object();
}

Result<Value::List> stepsIn(const QJsonObject& object)
{
    if (!object["version"].isDouble() || !object["edits"].isArray())
        return failure(Text::tr("This is not a recipe, which has a \"version\" and a list of \"edits\"."));
    if (object["version"].toInteger() != recipeVersion)
        return failure(Text::tr("The recipe has version %1, and this program reads version %2.")
                           .arg(object["version"].toDouble())
                           .arg(recipeVersion));
    return *untagged(valueOfJson(object["edits"])).get<Value::List>();
}

/// Whether any text in the step may mean something else once the run is made.
bool dependsOnRun(const Value& step, const EditRun& run)
{
    if (const auto* map = step.get<Attributes>())
        return std::ranges::any_of(*map, [&](const Attribute& entry) { return dependsOnRun(entry.value, run); });
    return step.get<QString>() && run.mayChangeMeaningOf(*step.get<QString>());
}

} // namespace

Result<Recipe> Recipe::parse(const Bytes& json)
{
    return objectIn(json).and_then(stepsIn).map([](Value::List steps) {
        Recipe recipe;
        recipe.m_steps = std::move(steps);
        return recipe;
    });
}

Result<Recipe> Recipe::read(const QString& path)
{
    auto recipe = mapFile(path).and_then(parse);
    if (!recipe)
        recipe.error().file = path;
    return recipe;
}

QByteArray Recipe::json() const
{
    QByteArrayList lines;
    for (const Value& step : m_steps)
        lines << "\n  " + toJson(tagged(step));
    return "{\"version\": " + QByteArray::number(recipeVersion) + ", \"edits\": [" + lines.join(',') + "\n]}\n";
}

void Recipe::add(const Model& model, const Edit& edit)
{
    const RecordedStep recorded = recipeStepOf(model, edit);
    if (recorded.step.isNull())
        return addCaveat(Text::tr("A recipe holds no keys and no file names, so it leaves out this step: %1.")
                             .arg(describeEdit(model, edit)));
    if (recorded.usesPositions)
        addCaveat(Text::tr("This step goes by a position, which may change in the next build: %1.")
                      .arg(describeEdit(model, edit)));
    m_steps.push_back(recorded.step);
}

void Recipe::add(const Recipe& later)
{
    m_steps.insert(m_steps.end(), later.m_steps.begin(), later.m_steps.end());
    m_caveats += later.m_caveats;
}

void Recipe::addCaveat(const QString& sentence)
{
    m_caveats << sentence;
}

Result<Replay> replay(const Recipe& recipe, const Revision& start, Progress& progress)
{
    Replay done{start};
    const Value::List& steps = recipe.steps();
    const auto blamed = [&](std::size_t step, const Error& error) {
        return failure(Text::tr("Step %1 of the recipe: %2").arg(step + 1).arg(error.text()), error.code);
    };
    // After a run has failed, its steps are made one by one to find the one to blame.
    for (std::size_t first = 0, singleUntil = 0; first < steps.size();) {
        const ModelPtr model = done.revision.model();
        EditRun run;
        std::size_t next = first;
        for (; next < steps.size() && (next == first || (next >= singleUntil && !dependsOnRun(steps[next], run)));
             ++next) {
            const Result<Edit> edit = editOfRecipeStep(*model, steps[next]);
            if (!edit && next == first)
                return blamed(next, edit.error());
            if (!edit || !run.canTake(*model, *edit))
                break;
            run.add(*model, *edit);
        }
        auto after = done.revision.after(run.edits(), progress);
        if (!after && (next == first + 1 || progress.isCancelled()))
            return blamed(first, after.error());
        if (!after) {
            singleUntil = next;
            continue;
        }
        for (const Edit& edit : run.edits()) {
            if (const QString caution = judgeEdit(*model, edit).caution; !caution.isEmpty())
                done.warnings << caution;
            done.edits.push_back(edit);
        }
        done.warnings += after->warnings();
        done.revision = std::move(*after);
        first = next;
    }
    done.warnings.removeDuplicates();
    return done;
}

} // namespace tomo
