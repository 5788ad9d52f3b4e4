#pragma once

#include "core/bytes/Progress.h"
#include "core/operators/Assumptions.h"
#include "core/tensor/TensorValues.h"

#include <QHash>

namespace tomo {

/// Inputs are converted in memory.
inline constexpr std::uint64_t maxInputElements = 1 << 28;

/// What a run is to be given. An input that gets nothing here is noise.
struct InputRequest {
    /// "NAME=FILE". A file alone is for the only input, or names its arrays after the inputs.
    QStringList files;
    std::map<QString, Bytes> held; ///< Those of the files that are in memory.
    QHash<QString, TensorId> aliases; ///< What the other side of a comparison calls the inputs.
    std::map<TensorId, TensorValues> lent; ///< Real values from that other side, for inputs without a file.
    Assumptions assumptions;
    std::optional<std::uint64_t> seed; ///< 0 if the user chose none.
    /// What black and white become. By default 0 and 1, or the whole range of a byte.
    std::optional<std::pair<double, double>> pixelRange;
};

/// One input as the runtime takes it.
struct Feed {
    TensorId tensor = TensorId::None;
    ElementType element = ElementType::Unknown;
    Shape shape;
    QByteArray data;
    std::optional<TensorValues> real; ///< Before quantization.
    bool isNoise = false;
};

/// The inputs that a caller must supply, in the order of the main graph.
std::vector<TensorId> runInputs(const Model& model);
/// `notes` gets all that had to be chosen or converted.
Result<std::vector<Feed>> makeFeeds(const Model& model, const InputRequest& request, QStringList& notes,
                                    Progress& progress);

} // namespace tomo
