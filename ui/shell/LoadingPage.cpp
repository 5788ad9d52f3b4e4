#include "ui/shell/LoadingPage.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace tomo {

LoadingPage::LoadingPage(const QString& title)
{
    auto* heading = new QLabel;
    auto* cause = new QLabel;
    for (QLabel* label : {heading, cause}) {
        label->setTextFormat(Qt::PlainText);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
    }
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.4);
    heading->setFont(large);
    heading->setText(tr("Opening %1").arg(title));
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedSize(320, 8);
    bar->setAccessibleName(tr("Progress"));
    auto* button = new QPushButton(tr("Cancel"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(80, 0, 80, 0);
    layout->setSpacing(14);
    layout->addStretch(2);
    layout->addWidget(heading);
    layout->addWidget(cause);
    layout->addWidget(bar, 0, Qt::AlignCenter);
    layout->addWidget(button, 0, Qt::AlignCenter);
    layout->addStretch(3);

    auto* ticks = new QTimer(this);
    ticks->start(100);
    connect(ticks, &QTimer::timeout, this,
            [this, bar] { bar->setValue(static_cast<int>(m_loader.job().fraction() * 100)); });
    connect(button, &QPushButton::clicked, this, &LoadingPage::closeRequested);
    connect(&m_loader, &ModelLoader::failed, this, [=, this](const Error& error) {
        m_error = error;
        ticks->stop();
        bar->hide();
        heading->setText(tr("%1 cannot be opened").arg(title));
        cause->setText(error.text());
        button->setText(tr("Close"));
    });
}

} // namespace tomo
