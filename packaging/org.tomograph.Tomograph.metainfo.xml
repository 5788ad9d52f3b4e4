<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tomograph.Tomograph</id>
  <name>Tomograph</name>
  <summary>Explore and edit compiled neural-network models</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Tomograph shows what a model compiler really produced: the graph, partitions, execution plan, origins, weights
      and bytes of OM, MindIR, Circle, TFLite, MindSpore Lite and ONNX files. It checks, compares and edits them.
    </p>
  </description>
  <launchable type="desktop-id">org.tomograph.Tomograph.desktop</launchable>
  <provides>
    <binary>tomograph</binary>
    <binary>tomo</binary>
    <mediatype>application/x-ascend-om</mediatype>
    <mediatype>application/x-mindir</mediatype>
    <mediatype>application/x-mindspore-lite</mediatype>
    <mediatype>application/x-circle-model</mediatype>
    <mediatype>application/x-tflite</mediatype>
    <mediatype>application/x-onnx</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
