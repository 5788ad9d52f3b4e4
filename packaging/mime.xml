<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ascend-om">
    <comment>Huawei offline model</comment>
    <icon name="org.tomograph.Tomograph"/>
    <magic priority="60">
      <match type="string" offset="0" value="IMOD\x00\x01\x00\x00"/>
      <match type="string" offset="0" value="PICO"/>
    </magic>
    <glob pattern="*.om"/>
    <glob pattern="*.omc"/>
  </mime-type>
  <mime-type type="application/x-mindir">
    <comment>MindSpore MindIR model</comment>
    <icon name="org.tomograph.Tomograph"/>
    <magic priority="60">
      <match type="string" offset="7" value="\x12\x09MindSpore"/>
      <match type="string" offset="0" value="\xd8\x5e\x3a\x7f"/>
      <match type="string" offset="0" value="\xd9\x5e\x3a\x7f"/>
      <match type="string" offset="0" value="\xda\x5e\x3a\x7f"/>
    </magic>
    <glob pattern="*.mindir"/>
  </mime-type>
  <mime-type type="application/x-mindspore-lite">
    <comment>MindSpore Lite model</comment>
    <icon name="org.tomograph.Tomograph"/>
    <magic priority="60">
      <match type="string" offset="4" value="MSL2"/>
      <match type="string" offset="4" value="MSL1"/>
    </magic>
    <glob pattern="*.ms"/>
  </mime-type>
  <mime-type type="application/x-circle-model">
    <comment>ONE Circle model</comment>
    <icon name="org.tomograph.Tomograph"/>
    <magic priority="60">
      <match type="string" offset="4" value="CIR0"/>
    </magic>
    <glob pattern="*.circle"/>
  </mime-type>
  <mime-type type="application/x-tflite">
    <comment>TensorFlow Lite model</comment>
    <icon name="org.tomograph.Tomograph"/>
    <magic priority="60">
      <match type="string" offset="4" value="TFL3"/>
    </magic>
    <glob pattern="*.tflite"/>
  </mime-type>
  <mime-type type="application/x-onnx">
    <comment>ONNX model</comment>
    <icon name="org.tomograph.Tomograph"/>
    <glob pattern="*.onnx"/>
  </mime-type>
</mime-info>
