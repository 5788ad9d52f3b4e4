# The oldest glibc that conda-forge's Qt runs on.
c_stdlib: [sysroot]
c_stdlib_version: ["2.28"]
