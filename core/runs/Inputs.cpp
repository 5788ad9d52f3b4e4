#include "core/runs/Inputs.h"

#include "core/formats/Formats.h"
#include "core/formats/Recordings.h"
#include "core/operators/Inference.h"
#include "core/runs/Values.h"
#include "core/tensor/Elements.h"
#include "core/tensor/StoredTensor.h"

#include <QFileInfo>
#include <QImageReader>
#include <cmath>
#include <random>

namespace tomo {
namespace {

TensorValues arrayOf(ElementType element, const Shape& shape, const Bytes& data)
{
    return *TensorValues::of({element, shape, static_cast<std::int64_t>(elementCount(shape).value_or(0)), data});
}

QByteArray encodedNumbers(ElementType element, std::span<const double> numbers)
{
    QByteArray data(static_cast<qsizetype>(*byteSizeOf(element, numbers.size())), '\0');
    for (std::int64_t index = 0; index < std::ssize(numbers); ++index)
        storeBits(element, data.data(), index, encodeNumber(element, numbers[index]).bits);
    return data;
}

/// Makes the values of one input.
class FeedMaker {
public:
    FeedMaker(const Model& model, TensorId tensor, const Inference& types, const Inference& sizes, QStringList& notes)
        : m_tensor(tensor)
        , m_name(model.nameOf(tensor))
        , m_type(types.type(tensor))
        , m_closed(sizes.type(tensor).shape.value_or(Shape()))
        , m_notes(notes)
    {
        const auto& scales = model[tensor].quantization();
        if (scales && scales->scales.size() == 1 && scales->scales[0] > 0 && isInteger(m_type.element)) {
            m_scale = scales->scales[0];
            m_zeroPoint = scales->zeroPoints.empty() ? 0 : static_cast<double>(scales->zeroPoints[0]);
        }
    }

    Result<void> checkType() const
    {
        if (bitsOf(m_type.element) < 8 || numpyTypeOf(m_type.element) != m_type.element || isComplex(m_type.element))
            return failure(Text::tr("The input \"%1\" has the type %2, which cannot be passed to a runtime.")
                               .arg(m_name, m_type.elementName()));
        return {};
    }

    Result<Feed> noise(std::uint64_t seed)
    {
        const auto shape = closedShape();
        if (!shape)
            return failure(shape.error());
        // Other integers are mostly indices and masks, for which only 0 and 1 are always valid.
        const bool fillsRange = m_scale || m_type.element == ElementType::UInt8 || m_type.element == ElementType::Int8;
        const auto [low, high] = fillsRange ? rangeOf(m_type.element) : std::pair(0.0, 1.0);
        std::mt19937_64 random(seed);
        std::vector<double> numbers(*elementCount(*shape));
        for (double& number : numbers) {
            // The standard fixes the generator's numbers, but not those of its distributions.
            number = std::ldexp(static_cast<double>(random() >> 40), -24);
            number = isInteger(m_type.element) ? low + std::floor(number * (high - low + 1)) : number;
        }
        return fromArray(arrayOf(m_type.element, *shape, Bytes(encodedNumbers(m_type.element, numbers))))
            .map([](Feed feed) {
                feed.isNoise = true;
                return feed;
            });
    }

    /// An array of the input's own type holds its codes, and any other holds real values.
    Result<Feed> fromArray(const TensorValues& given)
    {
        if (!given.isNumeric() || static_cast<std::uint64_t>(given.count()) > maxInputElements)
            return failure(Text::tr("The input \"%1\" takes at most %2 numbers.").arg(m_name).arg(maxInputElements),
                           "limit");
        const auto fitted = fit(given);
        if (!fitted)
            return failure(fitted.error());
        const auto& [values, shape] = *fitted;
        Feed feed{m_tensor, m_type.element, shape, {}, values};
        const bool holdsCodes = values.element() == m_type.element;
        if (holdsCodes)
            feed.data = values.bytes(0, values.count(), m_type.element);
        if (holdsCodes && !m_scale)
            return feed;
        std::vector<double> numbers(values.count());
        values.read(0, numbers);
        if (holdsCodes) {
            for (double& number : numbers)
                number = (number - m_zeroPoint) * *m_scale;
            feed.real = arrayOf(ElementType::Float32, shape, Bytes(encodedNumbers(ElementType::Float32, numbers)));
            return feed;
        }
        std::int64_t clipped = 0;
        for (double& number : numbers) {
            number = m_scale ? std::round(number / *m_scale) + m_zeroPoint : number;
            const auto fit = encodeNumber(m_type.element, number).fit;
            if (isInteger(m_type.element) && fit != EncodedNumber::Fit::Exact
                && !(m_scale && fit == EncodedNumber::Fit::Clipped))
                return failure(Text::tr("The input \"%1\" takes %2, which cannot hold the value %3.")
                                   .arg(m_name, nameOf(m_type.element), QString::number(number)));
            clipped += fit == EncodedNumber::Fit::Clipped ? 1 : 0;
        }
        if (clipped > 0)
            m_notes.append(Text::tr("%1 values lie outside the range of the input \"%2\", and are clipped.")
                               .arg(QString::number(clipped), m_name));
        feed.data = encodedNumbers(m_type.element, numbers);
        return feed;
    }

    Result<Feed> fromFile(const QString& path, const InputRequest& request, Progress& progress)
    {
        const auto source = request.held.contains(path) ? sourceOf(path, request.held.at(path)) : sourceAt(path);
        if (!source)
            return failure(source.error());
        // Raw numbers may begin like anything, so a name that says "raw" counts before the content.
        const QString suffix = QFileInfo(path).suffix().toLower();
        if (suffix == "bin" || suffix == "raw")
            return fromRaw(source->bytes);
        if (QImageReader picture(path); picture.canRead())
            return fromPicture(picture, request.pixelRange);
        if (!formatOf(*source) && !source->isFolder() && suffix != "npy" && suffix != "npz")
            return fromRaw(source->bytes);
        return readModel(*source, progress).and_then([&](const ModelPtr& arrays) -> Result<Feed> {
            for (std::uint32_t index = 0; arrayKeysOf(*arrays) && index < arrays->weights.size(); ++index) {
                if (arrays->weights.size() == 1 || arrays->weights[index].name() == m_name)
                    return TensorValues::of(*arrays, WeightId{index}, {.logical = true})
                        .and_then([&](const TensorValues& values) { return fromArray(values); });
            }
            return failure(Text::tr("It has no array named \"%1\".").arg(m_name));
        });
    }

private:
    Result<Shape> closedShape() const
    {
        Shape shape = m_closed;
        if (std::ranges::any_of(shape, [](std::int64_t size) { return size < 0; })) {
            std::ranges::replace_if(shape, [](std::int64_t size) { return size < 0; }, 1);
            m_notes.append(
                Text::tr("The input \"%1\" has open sizes, and is taken as %2. Assume a shape to choose others.")
                    .arg(m_name, shapeText(shape)));
        }
        if (elementCount(shape).value_or(UINT64_MAX) > maxInputElements || shape.size() > maxTensorRank)
            return failure(Text::tr("The input \"%1\" takes at most %2 numbers.").arg(m_name).arg(maxInputElements),
                           "limit");
        return shape;
    }

    Result<std::pair<TensorValues, Shape>> fit(const TensorValues& given) const
    {
        if (!m_type.shape)
            return std::pair(given, given.shape());
        Shape shape = given.shape();
        if (shape.size() < m_type.shape->size())
            shape.insert(shape.begin(), m_type.shape->size() - shape.size(), 1);
        if (std::ranges::equal(shape, *m_type.shape,
                               [](std::int64_t size, std::int64_t wanted) { return wanted < 0 || size == wanted; }))
            return std::pair(given, shape);
        const std::vector<TensorValues> ways = alignedTo(given, m_closed);
        if (ways.empty())
            return failure(Text::tr("The input \"%1\" has the shape %2, but the values have %3.")
                               .arg(m_name, shapeText(*m_type.shape), shapeText(given.shape())));
        if (ways[0].shape() != given.shape())
            m_notes.append(Text::tr("The values for \"%1\" are transposed from %2 to %3.")
                               .arg(m_name, shapeText(given.shape()), shapeText(m_closed)));
        return std::pair(ways[0], m_closed);
    }

    Result<Feed> fromRaw(const Bytes& bytes)
    {
        // The size of the file settles one open dimension.
        Shape shape = m_type.shape && std::ranges::count(*m_type.shape, -1) == 1 ? *m_type.shape : m_closed;
        if (const auto open = std::ranges::find(shape, -1); open != shape.end()) {
            *open = 1;
            const std::uint64_t slice = TensorType{.element = m_type.element, .shape = shape}.byteSize().value_or(0);
            *open = slice == 0 ? 1 : static_cast<std::int64_t>(std::max<std::uint64_t>(1, bytes.size() / slice));
        }
        const TensorType type{.element = m_type.element, .shape = shape};
        if (type.byteSize() != bytes.size() || shape.size() > maxTensorRank)
            return failure(Text::tr("As raw values for the input \"%1\" it has %2 bytes, which do not make %3.")
                               .arg(m_name, QString::number(bytes.size()), type.text()));
        return fromArray(arrayOf(m_type.element, shape, bytes));
    }

    Result<Feed> fromPicture(QImageReader& reader, const std::optional<std::pair<double, double>>& range)
    {
        Shape shape = m_closed;
        const auto isChannels = [](std::int64_t size) { return size == 1 || size == 3 || size == 4; };
        const std::size_t rank = shape.size();
        if (rank == 4 && shape[0] < 0)
            shape[0] = 1;
        if (rank < 3 || rank > 4 || (rank == 4 && shape[0] != 1)
            || (!isChannels(shape.back()) && !isChannels(shape[rank - 3])))
            return failure(Text::tr("The input \"%1\" has the shape %2, which is not that of one picture.")
                               .arg(m_name, shapeText(shape)));
        reader.setAutoTransform(true);
        QImage image = reader.read();
        if (image.isNull())
            return failure(Text::tr("The picture cannot be read: %1.").arg(reader.errorString()));
        const bool isLast = isChannels(shape.back());
        std::int64_t& height = shape[rank - (isLast ? 3 : 2)];
        std::int64_t& width = shape[rank - (isLast ? 2 : 1)];
        const std::int64_t channels = shape[rank - (isLast ? 1 : 3)];
        height = height < 0 ? image.height() : height;
        width = width < 0 ? image.width() : width;
        if (elementCount(shape).value_or(UINT64_MAX) - 1 >= maxInputElements)
            return failure(Text::tr("The input \"%1\" takes at most %2 numbers.").arg(m_name).arg(maxInputElements),
                           "limit");
        image = image
                    .scaled(static_cast<int>(width), static_cast<int>(height), Qt::IgnoreAspectRatio,
                            Qt::SmoothTransformation)
                    .convertToFormat(channels == 1       ? QImage::Format_Grayscale8
                                         : channels == 3 ? QImage::Format_RGB888
                                                         : QImage::Format_RGBA8888);

        const bool holdsCodes = !range && isInteger(m_type.element) && (!m_scale || bitsOf(m_type.element) == 8);
        const auto [black, white] = range         ? *range
            : !holdsCodes                         ? std::pair(0.0, 1.0)
            : m_type.element == ElementType::Int8 ? std::pair(-128.0, 127.0)
                                                  : std::pair(0.0, 255.0);
        std::vector<double> numbers(*elementCount(shape));
        for (int y = 0; y < height; ++y) {
            const uchar* line = image.constScanLine(y);
            for (std::int64_t at = 0; at < width * channels; ++at) {
                const std::int64_t pixel = y * width + at / channels;
                numbers[isLast ? y * width * channels + at : at % channels * height * width + pixel] =
                    black + (white - black) * line[at] / 255;
            }
        }
        m_notes.append(
            Text::tr("The picture for \"%1\" is scaled to %2, in RGB order, with black as %3 and white as %4.")
                .arg(m_name, shapeText(shape), QString::number(black), QString::number(white)));
        const ElementType element = holdsCodes ? m_type.element : ElementType::Float32;
        return fromArray(arrayOf(element, shape, Bytes(encodedNumbers(element, numbers))));
    }

    TensorId m_tensor;
    QString m_name;
    TensorType m_type;
    Shape m_closed; ///< With the stored and assumed sizes of open dimensions.
    std::optional<double> m_scale;
    double m_zeroPoint = 0;
    QStringList& m_notes;
};

/// Names and paths may both hold "=".
Result<std::map<TensorId, QString>> inputFiles(const Model& model, const InputRequest& request)
{
    const std::vector<TensorId> inputs = runInputs(model);
    QHash<QString, TensorId> named = request.aliases;
    QStringList names;
    for (const TensorId tensor : inputs)
        named.insert(names.emplace_back(model.nameOf(tensor)), tensor);
    for (const ModelInput& input : modelInputs(model)) {
        if (std::ranges::count(inputs, input.tensor) > 0)
            named.insert(input.name, input.tensor);
    }
    std::map<TensorId, QString> files;
    for (const QString& text : request.files) {
        qsizetype at = text.indexOf('=');
        while (at >= 0 && !named.contains(text.left(at)))
            at = text.indexOf('=', at + 1);
        if (at >= 0) {
            files[named[text.left(at)]] = text.mid(at + 1);
        } else if (text.contains('=') && !QFileInfo::exists(text)) {
            return failure(Text::tr("The model has no input named \"%1\". Its inputs are: %2.")
                               .arg(text.section('=', 0, 0), names.join(", ")),
                           "unknown-name");
        } else if (inputs.size() == 1) {
            files[inputs[0]] = text;
        } else {
            const auto arrays = openModel(text);
            const std::size_t before = files.size();
            for (const Weight& array :
                 arrays&& arrayKeysOf(**arrays) ? (*arrays)->weights : std::span<const Weight>()) {
                if (names.contains(array.name()))
                    files[named[array.name()]] = text;
            }
            if (files.size() == before)
                return failure(Text::tr("Say which input \"%1\" is for, as NAME=FILE. The inputs are: %2.")
                                   .arg(text, names.join(", ")));
        }
    }
    return files;
}

} // namespace

std::vector<TensorId> runInputs(const Model& model)
{
    const auto main = std::ranges::find(model.graphs, false, &Graph::overview);
    std::vector<TensorId> inputs = main == model.graphs.end() ? std::vector<TensorId>() : main->inputs;
    std::erase_if(
        inputs, [&](TensorId tensor) { return tensor == TensorId::None || model[tensor].weight() != WeightId::None; });
    return inputs;
}

Result<std::vector<Feed>> makeFeeds(const Model& model, const InputRequest& request, QStringList& notes,
                                    Progress& progress)
{
    const auto files = inputFiles(model, request);
    if (!files)
        return failure(files.error());
    const InferencePtr types = typesOf(model, request.assumptions, progress);
    const InferencePtr sizes = sizesOf(model, request.assumptions, progress);
    if (!types || !sizes)
        return cancelled();
    std::vector<Feed> feeds;
    QStringList noisy;
    for (const TensorId tensor : runInputs(model)) {
        FeedMaker maker(model, tensor, *types, *sizes, notes);
        const auto file = files->find(tensor);
        const auto lent = request.lent.find(tensor);
        auto feed = maker.checkType().and_then([&] {
            return file != files->end()      ? maker.fromFile(file->second, request, progress)
                : lent != request.lent.end() ? maker.fromArray(lent->second)
                                             : maker.noise(request.seed.value_or(0) * 1'000'003 + feeds.size());
        });
        if (!feed) {
            if (file != files->end())
                feed.error().file = file->second;
            return failure(feed.error());
        }
        if (feed->isNoise)
            noisy.append(model.nameOf(tensor));
        feeds.push_back(std::move(*feed));
    }
    if (!noisy.isEmpty())
        notes.append(Text::tr("These inputs are noise with the seed %1: %2.")
                         .arg(QString::number(request.seed.value_or(0)), noisy.join(", ")));
    return feeds;
}

} // namespace tomo
