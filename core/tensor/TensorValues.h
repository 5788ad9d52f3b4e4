#pragma once

#include "core/model/Model.h"
#include "core/tensor/Elements.h"
#include "core/tensor/Slice.h"

namespace tomo {

class Quantizer;
struct LogicalLayout;
struct StoredTensor;

/// How to present a weight. The parts apply in this order; by default the values are as stored.
struct TensorForm {
    bool logical = false; ///< In the source model's layout, where that is established.
    bool real = false; ///< Dequantized, if it is quantized.
    QString layout; ///< An axis order ("HWCK") or a blocked layout ("FRACTAL_Z") to convert to. Implies `logical`.
    QString assumedOrder; ///< The logical axis order, in place of what the file states.
    QString slice; ///< As in NumPy: "0:4, :, ::2".
};

/// The values of a weight in some form. It decodes only what is asked for, is cheap to copy, outlives its model,
/// and may be read from any thread. An index is flat and row-major in shape(), and must be below count().
class TensorValues {
public:
    /// Fails with the cause: opaque data, too few bytes, a bad slice.
    static Result<TensorValues> of(const Model& model, WeightId weight, const TensorForm& form = {});
    static Result<TensorValues> of(const StoredTensor& tensor);

    const Shape& shape() const { return m_slice.view.shape; }
    std::int64_t count() const { return m_count; }
    /// Float32 for dequantized values and GGML blocks.
    ElementType element() const;
    bool isNumeric() const { return element() != ElementType::String; }
    /// False if the values are in a blocked layout, whether by choice or because its order is not established.
    bool isLogical() const { return m_isLogical; }
    /// Why the order is not established, so that the values are as stored even in the logical form; else empty.
    const QString& whyStored() const { return m_whyStored; }
    /// Whether some elements are only the padding of a blocked layout.
    bool showsPadding() const { return m_showsPadding; }
    bool isDequantized() const { return m_quantizer != nullptr; }
    /// The axis order or blocked layout before slicing; may be empty.
    const TensorLayout& layout() const { return m_layout; }
    /// A letter such as "N" or "H"; empty where the layout gives none.
    QString axisName(int axis) const;
    /// The axis of quantization or else of a filter's output channels; failing both, the first.
    int channelAxis() const { return m_channelAxis; }
    /// What the user should know: an order that is assumed, a formula that is inferred.
    const QStringList& notes() const { return m_notes; }
    const Slice& slice() const { return m_slice; }

    /// Fills `values` from `first` on. A complex number reads as its magnitude, and a string as zero.
    void read(std::int64_t first, std::span<double> values) const;
    void gather(std::span<const std::int64_t> indices, std::span<double> values) const;
    /// Sets those of `values` to NaN whose elements are padding, which is no value, and returns their number.
    std::int64_t markPadding(std::span<const std::int64_t> indices, std::span<double> values) const;
    /// read() and then markPadding().
    std::int64_t readMarkingPadding(std::int64_t first, std::span<double> values) const;
    double at(std::int64_t index) const;
    /// With all the digits that it needs.
    QString text(std::int64_t index) const;
    /// An element's coordinates in the unsliced tensor: "[17, 21, 0, 0]".
    QString placeText(std::int64_t index) const;
    /// Elements as `type`, which is element() or its NumPy type. Not for strings.
    QByteArray bytes(std::int64_t first, std::int64_t count, ElementType type) const;
    /// All elements, if they lie in the file in this very order and type.
    std::optional<Bytes> contiguous() const;

    /// How the elements lie in stored().data, if that is regular.
    std::optional<EvenRuns> runs() const;
    /// Axis i of the result is `axes[i]` of these values.
    TensorValues withAxes(const std::vector<int>& axes) const;

    const StoredTensor& stored() const { return *m_stored; }
    /// Null unless the values are dequantized.
    const Quantizer* quantizer() const { return m_quantizer.get(); }
    /// Turns indices into those of stored().data. If `logical` is given, it gets the indices for quantizer().
    void locate(std::span<std::int64_t> indices, std::vector<std::int64_t>* logical = nullptr) const;
    /// The bytes that hold an element; null for padding that is not stored and for a gap in a sparse tensor.
    ByteView bytesAt(std::int64_t index) const;

private:
    void findPadding(const Weight& weight, const Result<LogicalLayout>& logical);
    Result<void> convertTo(const TensorForm& form, Shape& shape);
    Result<void> cut(const Shape& shape, const QString& slice);

    std::shared_ptr<const StoredTensor> m_stored;
    std::shared_ptr<const Quantizer> m_quantizer;
    std::vector<IndexMap> m_maps; ///< Applied from the last to the first, they lead to the stored shape.
    IndexMap m_toLogical;
    std::optional<EvenRuns> m_runs; ///< Of the first map.
    Slice m_slice;
    std::int64_t m_count = 0;
    TensorLayout m_layout;
    QStringList m_notes;
    int m_channelAxis = 0;
    bool m_isLogical = true;
    bool m_showsPadding = false;
    std::int64_t m_paddingZerosFrom = INT64_MAX; ///< In an order that is not established.
    QString m_whyStored;
};

/// "[1, 224, 224, 3]" or "0.5", in real values, for a weight of at most `maxValues` elements. Otherwise empty.
QString smallConstantText(const Model& model, WeightId weight, int maxValues = 8);

} // namespace tomo
