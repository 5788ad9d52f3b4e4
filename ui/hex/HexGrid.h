#pragma once

#include "ui/hex/HexPainter.h"

#include <QAbstractScrollArea>

namespace tomo {

/// Bytes as digits and characters. Only the rows in sight cost anything, and positions have 64 bits.
class HexGrid : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit HexGrid(QWidget* parent = nullptr);

    const HexState& state() const { return m_state; }
    HexLayout hexLayout() const;
    void setBytes(const Bytes& bytes, bool keepsPlace);
    void setMap(std::shared_ptr<const ByteMap> map);
    /// Picks bytes, puts the cursor on the first and brings that into sight.
    void pick(std::uint64_t offset, std::uint64_t size);
    /// Lets the user type over bytes.
    void setOverwriting(bool isOverwriting);

signals:
    void cursorMoved();
    /// By a click, a drag or Enter.
    void picked();
    void overwritten(std::uint64_t offset, const QByteArray& bytes);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void scrollContentsBy(int, int) override;

private:
    std::uint64_t offsetAt(const QPointF& point, bool inText) const;
    std::int64_t topRow() const;
    std::int64_t lastTopRow() const;
    void scrollToRow(std::int64_t row);
    void moveCursor(std::int64_t offset, bool extends);
    std::optional<std::int64_t> destinationOf(const QKeyEvent& key) const;
    bool type(const QString& text);
    void endTyping(bool applies);

    HexState m_state;
    bool m_isOverwriting = false;
    bool m_awaitsSecondDigit = false;
    bool m_isSettingScrollBar = false;
    int m_wheelRest = 0;
};

} // namespace tomo
