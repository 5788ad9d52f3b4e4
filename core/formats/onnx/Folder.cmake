# Only constants of the classes that were generated from ONNX's schema are used, so nothing is linked.
find_path(ONNX_INCLUDE_DIR onnx/onnx-ml.pb.h REQUIRED)
target_include_directories(tomograph_core SYSTEM PRIVATE ${ONNX_INCLUDE_DIR})
