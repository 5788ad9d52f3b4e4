# rattler-build build --recipe packaging/conda --channel conda-forge
package:
  name: tomograph
  version: 0.1.0

source:
  path: ../..

build:
  number: 0
  script:
    - cmake --preset release ${CMAKE_ARGS} -DTOMOGRAPH_TESTS=OFF
    - cmake --build --preset release --parallel ${CPU_COUNT}
    - cmake --install build/release --component programs --strip

requirements:
  build:
    - ${{ compiler("c") }}
    - ${{ compiler("cxx") }}
    - ${{ stdlib("c") }}
    - cmake
    - ninja
    - gzip
  host:
    - qt6-main
    - qt6-charts
    - quazip
    - libprotobuf
    - libabseil
    - libonnx
    - flatbuffers
    - openssl
    - libpng
    - libhwy
    - cpp-expected
    - cli11
    - libgl-devel
    - libopengl-devel
    - zlib
    - bzip2
  ignore_run_exports:
    # Only its headers are used.
    from_package: [libonnx]
  run:
    - fonts-conda-forge

tests:
  - script:
      - tomo sample -o sample.om
      - tomo check sample.om
      - tomograph sample.om --screenshot window.png

about:
  summary: Explorer and editor for compiled neural-network models
  license: GPL-3.0-only
  license_file: LICENSE
