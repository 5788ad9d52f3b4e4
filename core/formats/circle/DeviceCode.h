#pragma once

#include "core/formats/circle/CircleFile.h"
#include "core/formats/flatbuffer/Draft.h"

#include <map>
#include <vector>

/// LiteRT compiles part of a graph for an NPU, appends the code to the file, and leaves an operator whose options
/// give the code's position from the start of the file.
namespace tomo::circle {

inline constexpr QStringView dispatchType = u"DISPATCH_OP";

/// The code that these custom options of a dispatch operator name. It is not outside if they name none.
Payload deviceCodeOf(const CircleFile& file, ByteView options);

/// Moves the code of a draft's dispatch operators to the end of the new file.
class DeviceCodeMover {
public:
    /// The draft's lists of operators must stay as they are from here on.
    DeviceCodeMover(const CircleFile& file, flat::Draft& root);

    bool isEmpty() const { return m_users.empty(); }
    /// Writes into the options where the code lies if it follows `size` bytes, and returns it with its padding.
    /// The size of the options does not depend on `size`.
    Result<Pieces> placeAfter(std::uint64_t size);

private:
    struct User {
        flat::Draft* op;
        Bytes options;
    };

    const CircleFile& m_file;
    std::map<std::pair<std::uint64_t, std::uint64_t>, std::vector<User>> m_users; ///< By old offset and size.
};

} // namespace tomo::circle
