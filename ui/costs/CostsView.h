#pragma once

#include "ui/shell/ModelView.h"

namespace tomo {

class CostsView : public ModelView {
    Q_OBJECT

public:
    using ModelView::ModelView; // SKELETON
};

} // namespace tomo
