#pragma once

#include "core/formats/Recordings.h"
#include "core/model/ModelBuilder.h"

namespace tomo::arrays {

/// Each file of a folder is mapped, and a process may have about 65,000 mappings.
inline constexpr std::size_t maxArrayFiles = 25'000;
inline constexpr std::size_t maxArrays = 1'000'000;

/// Gathers arrays as the weights of a model without nodes.
class ArrayList {
public:
    ArrayList();

    void addFile(const QString& path, const Bytes& bytes);
    void add(const ArrayKey& key, const TensorType& type, const Bytes& data);
    Result<void> addNpy(const ArrayKey& key, const Bytes& file, const TensorLayout& layout = {});
    /// Of one array or file among others that can be read.
    void reportDamage(const QString& name, const Error& error);
    void note(const QString& sentence);
    /// Fails if there is no array.
    Result<Model> finish(const QString& variant);

private:
    ModelBuilder m_model;
    std::vector<ArrayKey> m_keys;
    std::vector<std::size_t> m_fileOfArray;
    std::vector<Problem> m_damage;
};

bool looksLikeNpz(const Bytes& file);
Result<void> readNpz(ArrayList& list, const Bytes& file, Progress& progress);
bool looksLikeSafetensors(ByteView file);
Result<void> readSafetensors(ArrayList& list, const Bytes& file);
bool looksLikeAscendDump(ByteView file);
/// `node` is from the file's name.
Result<void> readAscendDump(ArrayList& list, const QString& node, const Bytes& file);

/// Whether a producer of dumps would give a file this name.
bool isDumpFileName(const QString& path);
/// One file of a dump, by its name and content.
Result<void> readDumpFile(ArrayList& list, const QString& path, const Bytes& file);
Result<void> readDumpFolder(ArrayList& list, const FileSet& files, Progress& progress);

} // namespace tomo::arrays
