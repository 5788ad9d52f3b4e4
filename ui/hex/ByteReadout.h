#pragma once

#include "ui/hex/HexPainter.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace tomo {

/// Names the owner of the byte under the cursor, and reads the bytes from there on as numbers and as text.
class ByteReadout : public QWidget {
    Q_OBJECT

public:
    explicit ByteReadout(QWidget* parent = nullptr);

    void present(const HexState& state);

private:
    void decode();

    Bytes m_bytes;
    QLineEdit* m_owner;
    QCheckBox* m_bigEndian;
    std::vector<QLineEdit*> m_numbers;
    QLineEdit* m_text;
};

} // namespace tomo
