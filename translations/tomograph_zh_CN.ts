<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>PartitionsView</name>
    <message>
        <source>Misplaced or overlapping regions: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unclaimed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No gaps and no overlaps</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReportTable</name>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>the same real values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>largest error %1, mean %2, cosine %3, SNR %4 dB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NaN or infinite values that differ: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This system&apos;s OpenSSL cannot run %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(nested more than %1 deep)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bytes lie between partitions. The runtime expects none, and misreads what follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition %1 holds no whole item from here on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It clears the outputs of other nodes before they add to them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one of the branches runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the MANIFEST, &quot;%1&quot; is not a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::AssignBar</name>
    <message>
        <source>Assign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operators to assign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All that have no rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backend, such as npu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected nodes (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only operators of the main graph can be assigned.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::BackendTables</name>
    <message>
        <source>Legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boundaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossing tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operators for which none is stated: %1. Their tensors are not counted below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tensor crosses a boundary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossing tensors (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::BackendsView</name>
    <message>
        <source>Divide the graph by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file names no backends or streams, and partition files apply to Circle and TFLite models only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Partition File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Partition File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition files (*.part *.json *.ini)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save .part File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save .part File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition rules (*.part)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engines and devices in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streams in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assigned backends, and the pieces that ONE would form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::Breadcrumb</name>
    <message>
        <source>Enclosing graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown graph</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::ByteReadout</name>
    <message>
        <source>Big-endian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bytes selected</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::Canvas</name>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Instance</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::ColourBox</name>
    <message>
        <source>Colour by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::ComparePage</name>
    <message>
        <source>Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details of the difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights that differ, worst first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values of the weight in both models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The models do not differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No weight that both models have differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a difference to see its details.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a weight to see its values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::CostsView</name>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MACs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Totals by type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costs of nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat Map of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters: %1  ·  MACs: %2  ·  Output: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The MACs of %1 of the %2 nodes are unknown, because a shape or the operator&apos;s work is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model has no operators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes of the type %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::DiffView</name>
    <message>
        <source>Show My Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace to Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Shared Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with another model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show my changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace to source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights shared with other files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap Sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another model to see what differs between the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model has no unsaved changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the model that this one was compiled from, to see what became of each of its operators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the other files of a set, to see which weights they share with this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with my changes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::Document</name>
    <message>
        <source>The last edit is still under way.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::EditDialog</name>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::Editor</name>
    <message>
        <source>&amp;Attributes and Metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Structure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Partitions and Kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Origins and Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Encryption and Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Package as Zip…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Package as Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model was not changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Editing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edit was made, with side effects. Undo takes it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This attribute cannot be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Attribute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Model As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edited model has errors that the saved one does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving replaces these files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved Edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the edits to %1?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::FileChooser</name>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (unpacked, %2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::FileMap</name>
    <message>
        <source>Map of the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 small regions. Double-click to see them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::FocusBar</name>
    <message>
        <source>Depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Whole Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Showing the neighbourhood of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Showing what is upstream of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Showing what is downstream of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no path between %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Showing the paths between %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::FormChooser</name>
    <message>
        <source>Dequantize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in NumPy, such as 0:4, ..., ::2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show real values in place of the stored integers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This weight is not quantized.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::GraphNavigator</name>
    <message>
        <source>This file holds no graph that can be read. The Partitions and Hex views show what it does hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This graph has no nodes to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laying out the graph…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All instances are alike in operators, wiring, shapes, types and attributes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::GraphView</name>
    <message>
        <source>Groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actual Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit in Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave Subgraph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instance:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expand or Collapse Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collapse Enclosing Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expand All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold to Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Instance…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Difference Between Instances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show All Instances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Focus on Neighbourhood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Focus on Upstream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Focus on Downstream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Focus on Paths Between Selected Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Whole Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Layout-Only Operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Edges of Widely Shared Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Plumbing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal Flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Whole Graph as Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Present View as Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the picture as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::HeatMap</name>
    <message>
        <source>Heat map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>× marks a NaN or an infinity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each point is a sample; zoom in to see every value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each point shows the greatest magnitude among its values.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::HexGrid</name>
    <message>
        <source>Bytes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::HexView</name>
    <message>
        <source>Copy as Hex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Selected Bytes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find Next Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find Previous Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type over digits or characters. Enter applies the change, and Esc drops it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal, or hexadecimal after 0x. With + or - before it, from the cursor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That offset is outside the file, which has %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These bytes are not in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search went on from the other end of the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %1 can be copied. Save the bytes to a file instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Region…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::Inspector</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details of the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit Value…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::JobIndicator</name>
    <message>
        <source>Work in the background</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::KeyDialog</name>
    <message>
        <source>Enter the Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hexadecimal digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File with the raw bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose &amp;File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given &amp;as:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Key:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Key File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key is empty.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::LiveBytesChart</name>
    <message>
        <source>Live bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arena size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live bytes at each step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::LoadingPage</name>
    <message>
        <source>Opening %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::MainWindow</name>
    <message>
        <source>Open models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Package</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::MemoryMap</name>
    <message>
        <source>Memory map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tensor of the main graph has a known size, so there is nothing to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan places nothing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scratchpad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared on purpose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::MemoryPage</name>
    <message>
        <source>Tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared on purpose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is live at this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live at the peak, step %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live at step %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An estimate has no stored addresses to check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No live tensors share bytes without a reason, and all lie inside their arena.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No live tensors share bytes on purpose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared on purpose (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::ModelLoader</name>
    <message>
        <source>Models (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::ModelTab</name>
    <message>
        <source>Views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has changed on disk. What is shown may no longer be right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reloading discards the edits that are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::NumbersTable</name>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::NumbersView</name>
    <message>
        <source>Load a CSV with a column of node or origin names and columns of numbers, such as a profiler&apos;s timings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column for the heat map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unmatched rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show on Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers by node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load Numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: no node or origin is named &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes with numbers: %1. Unmatched rows: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::OriginsView</name>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Origins of the selected node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes of the chosen source operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Came from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Became</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provenance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Origins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source operators: %1  ·  Fused nodes: %2  ·  Added by the compiler: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No origins are recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Compare view can infer origins from the source model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model has no operators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file names no source operators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a node to see what was fused into it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compiler added this node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file records no origin for this node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a source operator to see which nodes it became.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reaches no node: the compiler folded or dropped it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file does not record what became of it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::PartitionsView</name>
    <message>
        <source>Zoom to Region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Region&apos;s Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Region…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Gap or Fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::PlanView</name>
    <message>
        <source>Estimated peak: %1 at step %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arena: %1  ·  Peak: %2 at step %3  ·  Waste: %4 (%5%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arena: at least %1  ·  Peak: %2 at step %3  ·  Waste: %4 (%5%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide cache maintenance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages of the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the Peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offsets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model has no operators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an offset. Give whole numbers, separated by commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streams: %1  ·  Tasks: %2  ·  HCCL follow streams: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns show order, not time. A solid arrow leads from an event&apos;s record to its wait, and a dashed one starts a stream.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The peak is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a step&apos;s offsets, or press F2 on them, to change them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::PlaneChooser</name>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axis %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All others</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::ProblemTable</name>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Severity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::ProblemsPanel</name>
    <message>
        <source>Also scan the weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::RegionTable</name>
    <message>
        <source>Shares its bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::ReportView</name>
    <message>
        <source>No row matches the filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Table as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Table as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::SearchBox</name>
    <message>
        <source>Search nodes, tensors, origins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name, a type, a shape such as 1x3x224x224, a regular expression, or fields such as type:Conv2D dtype:int8 origin:bn2 macs&gt;1M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hits: %1. Enter or F3 goes to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::SharingPage</name>
    <message>
        <source>Weights that several files have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights that several of these files have: %1. Of those, %2 differ. A runtime that loads the files as one set takes each weight from the first that has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two of these files have a weight with the same name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::SizePanel</name>
    <message>
        <source>What the %1 are spent on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the bytes are spent on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate and unused weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unused, %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate, %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::StreamLanes</name>
    <message>
        <source>notification %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streams and their tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stream %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file stores no tasks, and so no streams.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All tasks are hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts the streams %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in to see the %1 arrows here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::TensorPanel</name>
    <message>
        <source>Open as Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Tensor…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace from .npy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the values…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Std. dev.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NaNs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infinities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the limit %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not stored</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::TensorTabs</name>
    <message>
        <source>Log scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ways to show the tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Element</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard deviations from the mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the values…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No value is finite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beyond %1 standard deviations: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::Text</name>
    <message>
        <source>A model file or a package folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the table as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph in which to look for names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file with the raw bytes of the key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspects, checks and edits compiled neural-network models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it with --key-file or TOMOGRAPH_KEY_HEX.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;tomo check&quot; lists all %1 errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no graph %1: the model has %2, counted from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition files apply to Circle and TFLite models only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file names no streams.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file names no backends. For a Circle model, give --part or --conn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--streams cannot be combined with a partition file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show which backend runs each node, and what crosses between them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .part file, to form pieces from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .conn.json or .conn.ini file; with --part, to compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group nodes by stream instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Severity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not every model could be checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List what is wrong with models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also scan the values of all weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--all lists the differences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged, and is compared as far as it can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List what differs between two models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also list side effects, and the differences of models that have little in common</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was written, because the edits bring new errors. --allow-errors overrides this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format needs another name, so the model is at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model was written, but is damaged. &quot;tomo check&quot; lists its errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrays and positions are in the logical layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrays are in the stored layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values are real ones, to be quantized or rounded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrays hold stored values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of the model&apos;s files --overwrite changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file with the raw bytes of the new key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the result even if it has new errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply edits in order and write the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is ambiguous. Give a position instead, such as #0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text needs JSON&apos;s own quotes, as in &apos;&quot;SAME&quot;&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no file named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the new key with --new-key-file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the key with --new-key-file, --key-file or TOMOGRAPH_KEY_HEX.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename a node, or else a weight, tensor or graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename a tensor, input or output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename a graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No graph is named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change or add an attribute or option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove an attribute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change or add a property of the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a property of the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change or add a metadata entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a metadata entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the values of a weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change one value of a weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the content of a partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a partition with this type number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a partition to another position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the code of a kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No kernel is named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend all wrong lengths and offsets that can be mended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the problems that have this code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a node; results that are still used become inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a node; its users read its first input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert a node after a tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make an input of a node read another tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a tensor an output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the shape of an input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop what no output needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep only the part between two lists of tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the source operators of a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the offsets that the plan gives a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the origin tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the execution plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encrypt with AES-GCM, AES-CBC or SM4-CBC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encrypt with the present cipher and a new key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the model without encryption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split into graph and data files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join into one file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no partition %1: the model has %2, counted from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is ambiguous. Choose one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give exactly one of --tensor, --weights, --partition and --kernel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--slice, --layout and --from-layout go only with --tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--logical and --dequantize go only with --tensor or --weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--from-layout goes only with --layout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more notes are not shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a tensor, all weights, a partition or a kernel to a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One weight, as .npy, .csv or .bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All weights, as .npz or .safetensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bytes of a partition, counted in file order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code of a kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A part of the tensor, as in NumPy: 0:4,:,::2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the layout of the source model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In an axis order or blocked layout: HWCK, FRACTAL_Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor&apos;s own axis order, if the file omits it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real values in place of quantized ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summarize a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MACs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The regular expression is not valid: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List nodes with their attributes and costs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only nodes whose name or type matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the table of totals by type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the CSV file with --from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: no node or origin is named &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match a CSV of your own figures to the nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node or origin names, and columns of numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source model %1 is damaged, so origins may be missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Origins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inferred</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show which source operators each node came from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source model, from which missing origins are inferred</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spent on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--depth takes a whole number above 0, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what every byte belongs to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many levels of regions to list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what the bytes are spent on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offsets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shares bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live at the peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak at step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HCCL follow streams: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the order of execution, and the memory it needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one of --around, --upstream, --downstream and --between can be used at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--depth needs a whole number from 1 up, and not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file holds no graph to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This graph has no nodes to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model cannot be coloured by %1. The choices are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no view named %1. The views are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The view diff needs two models, and every other view needs one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the graph, or another view, as .svg, .png or .pdf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The view to draw: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw every node, however many there are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold groups and repeats even in a small graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow from left to right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the neighbourhood of a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the neighbourhood reaches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only what a node depends on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only what depends on a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the paths between two nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out casts, reshapes and other layout-only operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the edges of widely shared values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the nodes that only forward values or order other nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the dark theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output&apos;s name must end in one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a small sample model; the output&apos;s ending picks the format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what to look for with --query.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find nodes, inputs and weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as &quot;type:Conv2D dtype:int8 origin:bn2 macs&gt;1M&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Std. dev.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NaNs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infinities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a hash of the stored bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add statistics of the stored values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The results could not be written to standard output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explores and edits compiled neural-network models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The view to show: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node, tensor or weight to select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfold every group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a picture of the window and exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of that picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no view &quot;%1&quot;. Choose one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size must be like 1600x1000, and at most 8192 each way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display. Use --screenshot, or the tomo command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unclaimed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declared at offset %1, but lies at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declared as %1 bytes, but has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlaps an earlier region by %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unused weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Structure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Padding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slides learned filters over the input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convolves each channel with filters of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreads each input value through learned filters, usually to enlarge an image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies by a weight matrix and may add a bias.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies two matrices, or two batches of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sums products over the axes that an equation names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs a recurrent cell with a gated long-term state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs a cell that carries a state from step to step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mixes values by how well queries match keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks up a row of a table for each id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces negative values with zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits values to a range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales negative values by a slope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squeezes values to between 0 and 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squeezes values to between -1 and 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes large values and damps negative ones along a curve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns scores into shares that sum to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the logarithm of a softmax.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies the non-linear function that an attribute names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the largest value of each window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Averages each window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sums up each window or region in one value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normalizes each channel by a mean and a variance taken over batches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normalizes each sample by its own mean and variance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divides vectors by their magnitude.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divides by the energy of neighbouring channels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies each channel by a factor and may add an offset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds, element by element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtracts, element by element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies, element by element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divides, element by element, for a quotient or a remainder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes a power or a root of each element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies the mathematical function of this name to each element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds to whole numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the larger or the smaller value, element by element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combines its inputs element by element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compares, element by element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies a logical operation to each element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotates pairs of features by an angle that depends on the position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Averages along axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds up along axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduces axes to one value each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds the largest or smallest values and their positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the best of overlapping detection boxes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins tensors along an axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts a tensor into parts along an axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes a part of a tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks elements by index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes elements at given indices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a border around a tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats a tensor to fill a larger shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resamples an image to another size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses elements by a condition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverses the order along axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves blocks of values between axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yields the dimensions of a tensor, and not its values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a tensor that follows a simple pattern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crops, converts and normalizes an image on the device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the same values another shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorders the axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converts to another element type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converts between memory layouts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes its input on unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maps values to integers by a scale and a zero point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maps stored numbers back to real values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds values to the steps of a quantization.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses a branch at run time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs a graph again and again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls another graph, or prepares the call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packs values together, or takes one out again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders other operators and computes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds, reads or changes a variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands for an input of the graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands for the outputs of the graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds a value that is fixed in the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeroes random elements during training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normalization</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data movement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node &quot;%1&quot; reads &quot;%2&quot;, which nothing produces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing produces the output &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor &quot;%1&quot; is written by both node #%2 and node #%3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node &quot;%1&quot; depends on itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes &quot;%1&quot; and &quot;%2&quot; depend on each other, in a cycle of %3 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several nodes of one graph are named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several tensors of one graph are named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight &quot;%1&quot; holds %2 bytes, but %3 takes %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more problems with the code %2 are not listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stream %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formats differ, so only what both have is compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory peak (estimated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks of type %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The models mean the same as far as they are decoded, but their bytes differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>data type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>origins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>quantization</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>backend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>content</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>offsets in memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of output %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The models do not differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The models have little in common: %1 % of the smaller one&apos;s operators are in both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes: %1 added, %2 removed, %3 renamed, %4 changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights: %1 added, %2 removed, %3 renamed, %4 changed; %5 have identical values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other differences: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side effects on lengths, ids and a compiler&apos;s own notes: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight &quot;%1&quot; has another shape or type in %2, which a runtime that loads both would use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight &quot;%1&quot; has other values in %2, which a runtime that loads both would use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights that are identical in an earlier file of the set: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Identical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other shape or type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strings have no numeric error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sparse weight stands for more than %1 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order of the values in one of the two layouts is not established.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shapes %1 and %2 cannot be compared value by value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values have no finite range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quotation mark in line %1 is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal points and decimal commas are mixed, as in &quot;%1&quot; and &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; may hold a decimal mark or a thousands separator. Save the numbers without grouping, or with another number of decimals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the first %1 rows has both the name of a node or an origin and a number. Cells must be separated by commas, semicolons or tabs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has more than %2 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has more cells than the heading. A name or a number that holds &quot;%2&quot; needs quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells that are not numbers, in all: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes that show the sum of several rows: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows that name several nodes, and count for each: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the sheet as &quot;CSV UTF-8&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column holds mostly numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some characters are not UTF-8, so names that hold them cannot match. Save the sheet as &quot;CSV UTF-8&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file does not record where its nodes came from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1 nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folded or dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added by the compiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file stores no plan. Lifetimes and the peak are estimated from the main graph, and the addresses are only one possible placement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensors of unknown size are left out (%1), so the true peak may be higher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensors of other graphs are not counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>workspace of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scratchpad of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output copy of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are both live at step %3 and share %4 bytes at address %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2 bytes at address %3, but the arena &quot;%4&quot; has only %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So many blocks overlap that the search for conflicts stopped early.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number such as 500, 1.5M or 64KiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only macs, params, bytes and stream can be compared with a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeated block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parallel branches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instance %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operator is %1 here, and %2 in other instances.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its inputs are wired differently than in other instances.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output %1 is %2 here, and %3 in other instances.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input %1 is %2 here, and %3 in other instances.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attribute %1 is %2 here, and %3 in other instances.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no cipher &quot;%1&quot;. Choose one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key has %1 bytes, but SM4 takes 16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key has %1 bytes, but AES takes 16, 24 or 32.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ends with a line break, which may not belong to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path &quot;%1&quot; leads outside the model&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key is not an even number of hexadecimal digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a regular file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (at offset %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zip has no directory at its end. It may have been cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zip has more than %1 entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zip&apos;s directory is damaged at entry %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zip&apos;s entry &quot;%1&quot; is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zip&apos;s entry &quot;%1&quot; needs a password. Unpack the zip first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zip&apos;s entry &quot;%1&quot; is packed by method %2, which is not supported. Unpack the zip first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zip would inflate to more than %1 GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory to inflate &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zip holds no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zip has neither a directory nor a whole entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be written to the zip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zip could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1 from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1 of %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set metadata %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove metadata %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change weight %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite bytes %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace partition %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a partition of type %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove partition %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move partition %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace kernel %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bypass %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert %1 after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make %1 an output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the shape of %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop what is unused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extract a part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the origins of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the plan offsets of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strip the origins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strip the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encrypt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decrypt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the file %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repackage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number of 0 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number %1 is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dimension is 0 or more, or -1 if it is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes are written as pairs of hexadecimal digits, such as 4D 4F.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another file of the model has this name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its folder cannot be made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These bytes lie past the end of the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bytes cannot overwrite %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edit was not made, because the result does not open. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position %1 is not inside the shape %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not JSON: %1. Text needs double quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly one JSON value is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strings differ too much in length for an .npy file. Export them as .csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a tensor&apos;s file must end in .npy, .csv or .bin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a part of a string tensor as .npy or .csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor is not quantized, so its stored values are written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy has no %1; the values are written as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive cannot be written (zip error %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This kind of file cannot hold strings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 It is written as stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 It is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Its bytes are written as uint8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a file of all weights must end in .npz or .safetensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options of the unknown type %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Circle image classifier with origins and an execution plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quantized TFLite image classifier with an offline memory plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circle and TFLite files have no partitions, kernels, encryption or split form, and nothing in them can be repaired automatically.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operator goes by the name of its first result, and this one has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only operators, tensors and subgraphs have names here. The model has a description, which is one of its properties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the options of operators and the properties of the model can be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an operator with an input and exactly one result can be bypassed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No operator can be inserted after a variable, or after a tensor that holds no numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operator has no such input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is already an output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not an input of its graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Origins are stored only for the operators of a Circle file&apos;s main graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan has no entry for this operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no origin tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file stores no plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no such item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensors and operators of one edit must be in one subgraph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored shapes of later tensors are not computed again. The TFLite interpreter and ONE&apos;s tools do that on loading; micro runtimes do not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing gives “%1” a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operator calls this subgraph, so its inputs and outputs must stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” (%2) would take the place of “%3” (%4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The element types differ. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quantization differs, and biases are not scaled to match. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A damaged file cannot be edited in this way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has changed on disk. Reload it before editing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the id %2, which belongs to no node of the graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator %1 comes from source %2, which ONE_source_table does not list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file lists its source operators, but its op table is empty, as current ONE releases write it. No origin is recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file records no origins. ONE writes them only when it is asked for profiling data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONE&apos;s op table does not tell subgraphs apart. Origins are shown for the main graph only, and are uncertain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %1 entries are listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1 of the execution plan is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OfflineMemoryAllocation declares %1 offsets and holds %2, but the model has %3 tensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” refers to buffer %2, which the file does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signature %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” refers to subgraph %2, which the file does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” refers to tensor %2, which its subgraph does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zip of associated files at the end of the model is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Associated file %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name in %1 does not end in a NUL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1 of %2 is cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 declares %2 entries, but holds %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the id %2 more than once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file stores neither the sizes of scratchpads nor the platform. They are estimated for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan is shown for the main graph only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planned for ONE&apos;s micro runtime, with separate arenas for inputs and outputs. An operator that writes an output has no entry, and shows the order -1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored order numbers inputs and outputs first, as ONE&apos;s micro runtime wants them; it is not the order of execution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planned for ONE&apos;s interpreter. The stored order also counts inputs, constants and outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONE&apos;s planner starts this result only after its operator has run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An output is copied here only after its producer has run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file does not say whether constants and variables take space in the arena.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of a scratchpad is an estimate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scratch area of an ethos-u operator spans its inputs and outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ethos-u operator runs many layers, so its result may reuse its input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its operator only changes the shape, so it works in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planned offline for TFLite Micro. A tensor with the offset -1 is placed at run time, and is not shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field %1 at offset %2 does not lead to a valid table or vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field %1 at offset %2 leads past the end of the file, which has %3 bytes and may have been cut short. Fields that cannot be read: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has fields of a newer schema, which are shown by number: %1 in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file declares more than %1 operators, tensors and other entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has operator code %2, but the file lists only %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The options of “%1” lie past the end of the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The root table should be at offset %1, but is damaged or lies past the end of the file, which has %2 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no identifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file lacks the identifier CIR0 or TFL3, so its format was judged by its name and version. Loaders that verify the file refuse it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no subgraph that can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Origins that could not be renumbered were dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored memory plan no longer fits the graph, and was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be brought in line with this edit; remove it first. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields of a newer schema were kept as they are. Any that holds the position of a tensor or an operator may now be wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown metadata was kept as it is, and is wrong if it holds the positions of tensors or operators: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables and buffers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset of the root table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Identifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buffer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used by no tensor or named metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared by %1 users</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Associated files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizes of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zip directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buffer table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data after the FlatBuffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator codes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metadata list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subgraph tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has fields of a newer schema, so part of it stays as it is. Data dropped from that part is zeroed, and still takes its space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor is named twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be an input, because the part needs another result of its operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No chosen output depends on “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part also needs the input “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph would be left without an output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not an operator with one input and a result of the same type. These are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new result is quantized like its input, which not every operator accepts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” depends on this operator, so the graph would have a cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input is now left out, which a runtime accepts only if it is optional.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dimension cannot be larger than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was unused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part needs at least one output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operators that only write to variables or tables were left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data is compressed, in a way that is not documented.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data is missing from the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data of “%1” is declared as %2 bytes at offset %3, past the end of the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file does not list external buffer %1 or its group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data has the packing “%1”, which is not documented.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data lies past the end of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data of “%1” cannot be read. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds more than %1 strings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The offsets of its strings do not fit its buffer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name cannot be empty or contain a NUL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name “%1” is already taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not the index of another subgraph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operator&apos;s version is a whole number from 1 up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A damaged table can only be stripped or replaced. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan takes one offset for each result, which makes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s properties are “description” and “version”. Anything else is metadata.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no option “%2”. It has: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no metadata named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan takes one or more offsets from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ethos-u operator is compiled for the addresses in the plan, and will not run correctly without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new bytes do not fit within the %1 bytes of “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header of an encrypted block is cut or damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has more than %1 encrypted blocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut short: an encrypted block declares %1 bytes, but only %2 remain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key is wrong, or the file is damaged at its start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An encrypted block fails its check of tag or padding, so its content has been changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is encrypted, and needs a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encrypting needs a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encrypted block %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magic number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Authentication tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IV length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Initialization vector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ciphertext length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ciphertext</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (decrypted)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, encrypted with %2 in the old layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, encrypted with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encrypted file holds neither a MindIR nor a MindSpore Lite model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once saved, the model lies on disk unprotected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encrypted file is damaged, and encrypting it again would hide that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a value of “%2”, which takes: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not fit the stored type of “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A field of a newer schema</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These options are not a FlexBuffer map, so they can only be changed as bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no option named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tables of this file refer to the same bytes more than %1 times over, or are nested too deeply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result would pass the 2 GiB that a FlatBuffer can hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This edit would move a field of a newer schema that may be a number or an offset, and so could corrupt it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table has more than %1 fields.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files of this format are read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This folder is not a model package.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first bytes (%1) are not those of a known model format. The file may be of another kind, damaged at its start, or encrypted by an application.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers are nested more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no attribute &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A constant cannot be without a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this node the name &quot;shape&quot; is reserved for the result type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MindSpore refuses a model without &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The property &quot;%1&quot; cannot be changed. These can: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no metadata entry &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MindIR&apos;s metadata must be UTF-8 text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value %1 does not fit the stored type %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value is nested more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An attribute of this type cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attribute holds a tensor, which is changed as a weight or as bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not the name of a data type, such as float32.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bytes at offset %2 do not fit into a weight of %3 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These bytes also belong to &quot;%1&quot;. Join the model to give each weight its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds more than parameters, which joining would lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model finds its weights by its file name, which must end in &quot;%1&quot;. Join it to give it any other name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph &quot;%1&quot; has no output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node&apos;s type refers to &quot;%1&quot;, which is no primitive, function or earlier value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; has %2 outputs; a MindIR node has exactly one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is used before the file defines it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Primitive; nodes that use it: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not little-endian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small residual network as MindSpore exports it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a MindSpore checkpoint, which holds weights but no graph. Export the network as MindIR and open that file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file holds only the weights of a split MindIR model. Open &quot;%1&quot;, which lies beside the variables folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parallel layouts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file ends with a line break, which opens a field that has no content. A text tool may have added it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no %1, without which MindSpore refuses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MindIR version %1 is newer than this program knows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, external data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, variables folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Origins are the Python layers named in each node&apos;s scope. Layers compiled from the same code can all carry one layer&apos;s scope; the names of their weights stay right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node&apos;s scope names a layer, so the file records no origins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight keeps its graph&apos;s prefix, and is stored as &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has changed since it was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result would be larger than 2 GiB, which MindSpore cannot load as one file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part to extract needs at least one output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part also needs the input &quot;%1&quot;, which it keeps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preprocessor was dropped, because it feeds other inputs than the part has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preprocessor is larger than %1 bytes, and is not decoded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preprocessor is not valid JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any number of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the type of an operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; has no input %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; depends on this node, so reading it would form a cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dimension is a size, or -1 if it is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data file &quot;%1&quot; is encrypted, but the graph file is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file ends inside this weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values are compressed with the scheme %1, which is not decoded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file stores no values for this weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How MindIR packs the strings of a tensor is not established.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape counts bytes, each of which holds two 4-bit values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file in the folder &quot;%1&quot; holds this weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder &quot;%1&quot; is missing or incomplete. Weights not found (%2): %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no weights, but under this file name MindSpore insists on reading them from the folder &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is big-endian, and loads only on such a machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first byte of the data file &quot;%1&quot; does not state the model&apos;s byte order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file that holds this weight is big-endian, encrypted or foreign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to a function, whose inputs and output are fixed by its callers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; carries no data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MindIR has no table of origins; they are read from the nodes&apos; scopes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A MindIR file has no partitions, kernels or plan, and is not a package.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This has no name that could be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This weight is part of a hash table, and takes its name from that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not defined in any file that could be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkpoints, and models that share this weight, find it by its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In MindIR only nodes, graphs and the model have attributes that can be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such problem that can be repaired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This constant is still in use, and is no tensor that could become an input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node has no input that its users could read instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Load must read its parameter directly. Insert the node after the Load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not defined where this node could read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An input that only orders nodes cannot be exchanged with one that carries data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an output already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a tensor that is an input of the main graph has a shape that can be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is not encrypted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is split already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no parameters that could move into a data file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The split model needs MindSpore 1.6 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is one file already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has errors, and joining it could lose data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result types stored for later nodes are not recomputed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of the file cannot be read, so what refers to the edited part is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edit refers to something that is not in the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file holds the weights of a MindSpore Lite model. Open the .ms file beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s root table lies outside it, or is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field %1 leads past the end of the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field %1 leads to no sound table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is obfuscated: its operator types and edges may be false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node or graph names tensor %1, which does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A graph lists node %1, which does not exist or is listed twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes of no graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its data is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its strings are packed in a form that is not decoded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its values are compressed or bit-packed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lies past the end of that file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight &quot;%1&quot; cannot be read from &quot;%2&quot;. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model names more than %1 files of weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workspace %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 = %2 + %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in no memory of the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left over from the compiler; the weight is at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but the graph says %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arguments of task %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dynamic: the application sets each step at run time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Static</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters without effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3 from (%1, %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From (%1, %2), with no size given (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>swap U and V</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>swap R and B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move alpha to the back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first row only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour conversion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matrix × (pixel − bias) / 256</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matrix × pixel / 256 + bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean and scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(pixel − mean − minimum) × scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left %1, right %2, top %3, bottom %4, filled with %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill for extra channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ELF object for machine 0x%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file ends inside its 256-byte OM header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header says that this OM file is encrypted, by a scheme that is not public.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file does not start with the magic number IMOD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header gives its own size as %1 bytes, not 256.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header has the unknown version 0x%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header says that %1 bytes follow it, but %2 do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header counts %1 models, but only %2 can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bytes follow the last partition and belong to nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table counts %1 partitions, but its entries describe %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table counts %1 partitions; the runtime takes 1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file ends inside a partition table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition %1 runs past the end of the file: %2 of its %3 bytes are there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table gives partition %1 a size of %2 bytes, but it has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table puts partition %1 at offset %2, but the sizes before it add up to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph %1 cannot be decoded from here on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node has too many outputs for so long a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than %1 nodes have AIPP parameters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node %1 cannot be decoded from here on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node %1 waits for %2, which is no node of its graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node %1 calls the graph %2, which the model does not hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dimension sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record of kind %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P2P</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host SVM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Session scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>External weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On-chip L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On-chip unified buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocated separately</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lifetimes follow the stored order of the nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between streams only edges and events keep that order, so more may be live at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On-chip, scheduler and separately allocated memory is in no arena.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graphs that are handed to a device are laid out by it, so their tensors are not shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It refers to a variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outputs of a split without a task are slices of its input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inputs of a concatenation without a task are written straight into its output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every branch writes its result where the merged one lies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These tensors form one continuous block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output refers to the input of the same name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node works in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is one tensor inside and outside a subgraph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An image classifier compiled for Ascend, with AIPP, two streams and a memory plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header gives the file&apos;s size as %1 bytes, but it has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The records cannot be decoded from here on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights and instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trailer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file describes no segment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a release build, which stores its inputs and outputs but no layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Segment %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file ends inside its 32-byte PICO header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ascend flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ascend bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HiAI, legacy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HiAI IR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HiAI, compiled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ascend v2, %1 models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ascend v2, %1-bit table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ascend v1, CCE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ascend v1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph partition cannot be decoded from here on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph partition holds no graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table lists no graph partition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %1 problems are listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds more than %1 graphs, nodes, tensors or tasks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bundle holds no model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compiler recorded no original operator names in this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sub-model %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but %2 bytes follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Embedded model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Member fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task list fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreadable bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Member %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I/O table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The I/O table cannot be decoded from here on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task partition cannot be decoded from here on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tasks run compiled kernels, but the file has no kernel store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task %1 runs the node with id %2, which the model does not hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task %1 runs node %2, whose kernel is not in the kernel store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file stores no bytes for this constant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its bytes are stored with the other copy of this graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its bytes lie outside the weight partition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight %1 has %2 bytes at offset %3, but the weight partition has only %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is compressed by a method that is not public.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layout of string constants in OM files is not established.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model names more than %1 weight files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The application supplies its file, by the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight %1 cannot be read from %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is too short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result is larger than the 4 GiB that this file&apos;s header can describe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value %1 is not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attributes are nested more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an element type such as DT_FLOAT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an integer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number that fits in 32 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An attribute that holds tensors, graphs, a list of maps or an unknown type cannot be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shapes stored for later nodes have not been worked out again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file stores no shape for the new input %1; give it one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bytes of removed constants stay in the weight partition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no partition %1; the file has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kernel has between 1 byte and 4 GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A member of the flow is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part of the file that would have to change is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kernel already has the name &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applications that look this input or output up by name must use the new name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A graph already has the name &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name cannot be empty or hold a NUL character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node already has the name &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor %1 is not produced in the main graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new node needs the type of an operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node %1 has no input %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor %1 depends on node %2, so this would make a cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor %1 is an output already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every dimension of a HiAI input is a known, positive number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor %1 cannot be both an input and an output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part also needs the input %1, which stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the outputs depends on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attribute %1 cannot take this value. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no attribute %1 to remove.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bytes at offset %2 do not fit in a weight of %3 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight %1 shares its bytes with %2, which would change too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only nodes, their tensors, graphs and the model have names that can change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device code of this graph repeats its names in a form that is not public.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wiring of the flow repeats this name in a form that is not public.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the attributes of nodes, graphs and the model can change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This property repeats or decodes other parts of the file, and changes with them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This holds the node&apos;s place, graph or weight, and cannot be changed as an attribute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Static AIPP is compiled into a kernel. This changes its description, not what runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernels of a compiled model do not change with its attributes. This changes the description, not what runs, and can make the two disagree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runtime reads the model&apos;s properties when it loads it, and may refuse or misread a changed one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runtime takes at most %1 partitions in a table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runtime uses only the first partition of a type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model cannot do without this partition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runtime may need partition %1 to load the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A partition can move only within its own table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The members of a bundle are known by their places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new kernel must have the entry point and take the arguments of the old one. This is not checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes that belong to no partition are dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an input of the main graph can be given another shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The offsets of an OM file are compiled into its tasks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An OM file keeps origins in the attributes of its nodes; change them there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An OM file has no metadata entries; set a property of the model instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An OM file cannot be encrypted, split or packaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes between the partitions would be lost. Repair the file first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partition tables are damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut short. The new table will describe only what is left of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of the file cannot be decoded, so it could not be kept consistent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernels and the memory plan of a compiled model are made for its graph as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a graph with exactly one NetOutput node can be restructured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be done to node %1, or outside the main graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PICO files are read-only, because most of their content is not understood.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is signed or encrypted, and any change would make it invalid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, &quot;file&quot; is missing or is not text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, &quot;%2&quot; is missing or is not a list of names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is not valid: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ignored, because &quot;%2&quot; is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The section [%1] is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; is listed twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The section [%1] lacks the key &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON has no comments, so other programs will refuse this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file lists no pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; names the tensor &quot;%2&quot;, which this model does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backend of the piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules give %1 pieces, but %2 are recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; has another backend, or other inputs or outputs, than the rules give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONE knows no comments at the end of a line, and takes this one for text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONE keeps spaces around &quot;=&quot; and at both ends of a line as part of the name or value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already set on line %2, and the first value counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more warnings are not listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A partition file may have at most %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not text in the UTF-8 encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONE does not understand a byte order mark. Save the file as UTF-8 without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONE takes a line for a comment only if its very first character is # or ;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONE does not recognize the section [%1] with spaces in or around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The section [%1] appears again, and ONE may read only one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line has no &quot;=&quot;, and is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key comes before any [section].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty, or has no [section].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backend &quot;%1&quot; is not among those in &quot;backends&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONE ignores the key &quot;%1&quot; in this section.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There may be at most %1 backends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONE keeps the space in &quot;%1&quot; as part of the backend&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;comply&quot; must be opcode or opname, and is &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONE ignores the section [%1]. It reads [OPCODE] and [OPNAME].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The section [%1] has no effect, because &quot;comply&quot; chooses the other one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; matches no operator of the main graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a backend. Use letters, digits and underscores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .part file cannot name the operator &quot;%1&quot;. Rename it, or assign by type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assigned backend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file leaves out the types of some results. Those of %1 were inferred from their operators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file stores no shape; this one follows from the node&apos;s inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model imports no operator set. It may be cut short after its graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IR version %1, operator set %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IR version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX is a source format, and records no origins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds only a segment of this tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The external data of &quot;%1&quot; has no location, or an offset or length that is no number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The indices of this sparse tensor are external, out of range or not in ascending order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (unpacked values)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The MANIFEST is not valid JSON: %1 near line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The MANIFEST has no list of &quot;models&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The MANIFEST lists more than %1 models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The MANIFEST lists %1 models but %2 model types.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the MANIFEST, &quot;%1&quot; is not of the form model:subgraph:position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 is not of the form key=value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The MANIFEST names the output %1, which no model has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The MANIFEST names the input %1, which no model has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The MANIFEST feeds the input %1 more than once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input %1 takes %2, but is fed %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packed from %1 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Content</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizes and checksum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the MANIFEST of a package. Open the folder that holds &quot;metadata&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A package cannot be a model of another package.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This zip holds no model of a known format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This zip holds more than %1 models. Unpack it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a binary for an NPU, whose layout is not public.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The configuration &quot;%1&quot; cannot be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The package has more than %1 files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The MANIFEST gives &quot;%1&quot; the type &quot;%2&quot;, but it is &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a zip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in a zip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>zip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This edit would move or remove %1, which the MANIFEST names. Open &quot;%2&quot; alone to make it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies outside the package, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bytes to overwrite do not lie inside the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This zip has no MANIFEST, so it would not be a package as a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zip is damaged, so what it holds cannot be edited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a model that is alone in a zip can be encrypted, decrypted, split or joined there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edit must stay within one of the package&apos;s models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages are nested more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More problems of this kind are not listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3 is cut short: a field declares %1 bytes, but only %2 remain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A field of %1 is incomplete or not valid, so the rest of its message cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has more than %1 graphs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has more than %1 nodes and tensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphs are nested more than %1 deep; the inner ones are not shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has a second main graph, which is not shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file starts like a model, but ends without a graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file starts like a model, but is cut or damaged before its graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has more than %1 data files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model names itself as its data file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data file &quot;%1&quot; cannot be read. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data file &quot;%1&quot; cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data of &quot;%1&quot; (%2 bytes at offset %3) runs past the end of &quot;%4&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown field %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>logical %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiler internals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compiler inserted this node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subgraphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Element</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logical shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logical layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantization (inferred)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zero points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centroids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Produced by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes read this value, but the model defines it nowhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Really stored as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sparse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preprocessing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SNR (dB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inferred</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiled into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several origins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps (estimated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in graph %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node is named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tensor is named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No weight is named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in the model is named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scalar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape %1 does not fit the axis order %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order %1 has no place for axis %2 of the shape %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape %1 does not fit the layout %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the layout %1 the shape %2 becomes %3, but %4 is stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The element %1 is not stored in the file, so it must stay zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The type %1 cannot hold the value given for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values of a string tensor cannot be edited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The array has the shape %1, but the weight is %2 as stored and %3 in logical layout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The array has the shape %1, but the weight has the shape %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The array holds %1, but the weight takes %2. Convert the array, or give it as real values to have them rounded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 values are outside the range of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The array was taken as real values and quantized to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 values were rounded to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 values were clipped to the range of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor has no element %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This element is not stored in the file, so it cannot be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of the type %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is beyond what the scale of this weight can reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header of the .npy file does not give a type, an order and a shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The .npy file does not hold plain numbers: its type is &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an .npz archive. Save the one array as .npy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not an .npy file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version %1 of the .npy format is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header of the .npy file is cut short or too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 scales but %2 zero points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 scales do not fit axis %2 of the shape %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quantization parameters in &quot;%1&quot; cannot be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape %1 needs %2 quantization parameters, but &quot;%3&quot; holds %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the slice, &quot;%1&quot; is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slice has an empty part. Write &quot;:&quot; for a whole axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slice may hold &quot;...&quot; only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slice names %1 axes, but the tensor has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the slice, &quot;%1&quot; has more than begin, end and stride.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index %1 is outside axis %2, whose size is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stride of a slice cannot be zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sparse tensor has more than %1 elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The levels of the sparse tensor do not fit its shape %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1 of the sparse tensor has a wrong size or index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A string tensor has no statistics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order of %1 has not been confirmed against a source model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file states no axis order; %1 is assumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values of the type &quot;%1&quot; cannot be decoded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape of the tensor is unknown or too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor has more than %1 axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape %1 needs %2 strings, but only %3 are stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A %1 tensor of the shape %2 needs %3 bytes, but only %4 are stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (declared %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file does not give the logical shape of this %1 tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order of the layout %1 is not established.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the stored shape %1 comes from the logical shape %2 is not established.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file declares %1, but the bytes are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values cannot be dequantized: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format does not state how to dequantize; the formula is inferred.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The values are shown as stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither an axis order, such as NHWC or HWCK, nor one of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape %1 is taken as the axes %2, and padded with axes of size 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight &quot;%1&quot; holds NaN in %2 of its %3 values, first at %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight &quot;%1&quot; is infinite in %2 of its %3 values, first at %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight &quot;%1&quot; cannot be dequantized: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the weight &quot;%1&quot;, %2 of %3 scales are not positive and finite, first %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the weight &quot;%1&quot;, %2 of %3 channels are all zero: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>undefined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inserted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>→ read by %1 nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differs from the other instances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instance %1 differs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 instances differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 MACs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph inputs: %1, outputs: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (log scale)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a picture must end in .svg, .png or .pdf, and %1 does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture could not be written to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is too large for a PNG, and was reduced to %1% of its size. SVG keeps every detail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hits in other instances: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hits: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a chart&apos;s file must end in .png or .svg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least to greatest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything in the model that refers to the old name follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List of whole numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List of real numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a node, a tensor, a weight, a graph or the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a node or the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Attribute…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Attribute…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Attribute…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Metadata…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Metadata…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a metadata entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mapping the file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The present one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cipher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key given as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hexadecimal digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key is stored nowhere. Without it, the saved model cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two keys differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace Partition…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Partition…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Partition…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Partition…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace Kernel…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a kernel, or a node that has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair Lengths and Offsets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encrypt or Change Key…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split into Graph and Data Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join into One File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new node reads %1, and its users read the node&apos;s result instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give an operator and a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only what lies between the inputs and the outputs stays. Use Save As to keep the part as a model of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor to add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose at least one output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separate the names of the source operators with a semicolon and a space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In bytes from the start of the arena: the result first, then scratch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a node or a tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bypass Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert Node After…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewire Input…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a node that has inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expose as Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Input Shape…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select an input of a graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extract Part…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select nodes, or the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop What Is Unused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Origins…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Plan Offsets…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strip Origins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strip Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy arrays (*.npy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the array&apos;s shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the array&apos;s type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the array…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A position is an index for each axis, such as 0, 2, 1, or one flat index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace Weight from .npy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change One Value…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has no bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write decrypted bytes to the disk?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These bytes come from an encrypted model. Anyone who can read the new file can read them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Unencrypted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bytes at address %2 (0x%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live from step %1 to step %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>embedded model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open as a Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy &amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in &amp;Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in &amp;Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in Par&amp;titions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logical: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored: copied as they are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real: converted to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Array:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its &amp;layout:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its &amp;values:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::TimelinePane</name>
    <message>
        <source>Show All</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::TracePage</name>
    <message>
        <source>What became of each source operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also list operators that were kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source operators: %1 kept, %2 fused, %3 folded, %4 dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The origins of %1 nodes are recorded in the file, and those of %2 are inferred.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiled: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No operator was fused, folded or dropped.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::TreePanel</name>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter the tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model tree</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::ValueEditor</name>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON, such as [1, 2] or [&quot;a&quot;, &quot;b&quot;]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a value.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::ValueGrid</name>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no elements to show.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::WeightFiles</name>
    <message>
        <source>Raw bytes (*.bin)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comma-separated values (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export All Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy archive (*.npz)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safetensors (*.safetensors)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model changed in the meantime, so the weight was not replaced.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::WeightTableModel</name>
    <message>
        <source>Click to go to the first one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Std. dev.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NaNs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::WeightsView</name>
    <message>
        <source>Go to Next Weight with NaN or Infinity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model holds no weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress of the statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export All Weights as Stored…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export All Weights, Logical and Dequantized…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights: %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With NaN or infinity: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the values…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No NaN or infinity found</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::WelcomePage</name>
    <message>
        <source>Recent models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what the compiler really produced: OM, MindIR, Circle, TFLite, .ms and ONNX.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can also drop a file or a package folder here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models that you open are listed here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tomo::WindowMenus</name>
    <message>
        <source>Tool Bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Package Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous M&amp;odel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load &amp;Numbers from CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare &amp;With</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Another Model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manual is not installed, or no program opens Markdown files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Tomograph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Tomograph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tomograph %1

Explores and edits compiled neural-network models.
It is free software under the GNU General Public License, version 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
