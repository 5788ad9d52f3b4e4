<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>tomo::AccuracyPage</name>
    <message>
        <source>Error of each result</source>
        <translation>各结果的误差</translation>
    </message>
    <message>
        <source>Compare Values…</source>
        <translation>比较数值…</translation>
    </message>
    <message>
        <source>Check My Changes</source>
        <translation>检查我的修改</translation>
    </message>
    <message>
        <source>Run the model with and without the edits that are not saved</source>
        <translation>分别运行包含和不包含未保存编辑的模型</translation>
    </message>
    <message>
        <source>Along the graph</source>
        <translation>沿图分布</translation>
    </message>
    <message>
        <source>This result by channel</source>
        <translation>此结果按通道</translation>
    </message>
    <message>
        <source>Histograms</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Why are the numbers wrong? Compare this model, or a dump of it from a device, with its source or its float model, result by result. That names the first bad node and the likely cause.</source>
        <translation>数值为什么不对？将此模型或其设备转储与源模型或浮点模型逐个结果比较，即可指出第一个异常节点及可能的原因。</translation>
    </message>
    <message>
        <source>The model has been edited since this was computed.</source>
        <translation>计算之后模型已被编辑。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Result, in the order of execution</source>
        <translation>结果（按执行顺序）</translation>
    </message>
    <message>
        <source>First bad</source>
        <translation>首个异常</translation>
    </message>
    <message>
        <source>Channel (axis %1)</source>
        <translation>通道（轴 %1）</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Largest values: channel %1</source>
        <translation>最大值：通道 %1</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>This model</source>
        <translation>此模型</translation>
    </message>
</context>
<context>
    <name>tomo::AdvicePage</name>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
</context>
<context>
    <name>tomo::AssignBar</name>
    <message>
        <source>Assign</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Operators to assign</source>
        <translation>要分配的算子</translation>
    </message>
    <message>
        <source>All that have no rule</source>
        <translation>所有无规则的算子</translation>
    </message>
    <message>
        <source>Backend</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>Backend, such as npu</source>
        <translation>后端，如 npu</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>所有 %1</translation>
    </message>
    <message>
        <source>Selected nodes (%1)</source>
        <translation>所选节点（%1）</translation>
    </message>
    <message>
        <source>Only operators of the main graph can be assigned.</source>
        <translation>只能分配主图中的算子。</translation>
    </message>
</context>
<context>
    <name>tomo::AssumptionsDialog</name>
    <message>
        <source>Assumptions</source>
        <translation>假定</translation>
    </message>
    <message>
        <source>Dimension %1</source>
        <translation>维度 %1</translation>
    </message>
    <message>
        <source>Input %1</source>
        <translation>输入 %1</translation>
    </message>
    <message>
        <source>Shapes, costs and the estimated plan follow these sizes. The file does not change.</source>
        <translation>形状、开销和估算的执行计划均按这些大小计算。文件不会改变。</translation>
    </message>
    <message>
        <source>Assumptions…</source>
        <translation>假定…</translation>
    </message>
    <message>
        <source>Assumptions (%1)…</source>
        <translation>假定（%1）…</translation>
    </message>
</context>
<context>
    <name>tomo::BackendTables</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Boundaries</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Crossing tensors</source>
        <translation>跨界张量</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>分片</translation>
    </message>
    <message>
        <source>Operators for which none is stated: %1. Their tensors are not counted below.</source>
        <translation>未指明归属的算子：%1。下方统计不含其张量。</translation>
    </message>
    <message>
        <source>No tensor crosses a boundary.</source>
        <translation>没有张量跨越边界。</translation>
    </message>
    <message>
        <source>Pieces (%1)</source>
        <translation>分片（%1）</translation>
    </message>
    <message>
        <source>Small islands</source>
        <translation>小孤岛</translation>
    </message>
    <message>
        <source>Each takes the backend of its neighbours, which must support its operators. Double-click an island to merge only that one.</source>
        <translation>每个孤岛改用相邻分片的后端，该后端必须支持其算子。双击某个孤岛可只合并它。</translation>
    </message>
    <message>
        <source>Merge Small Islands (saves %1)</source>
        <translation>合并小孤岛（节省 %1）</translation>
    </message>
    <message>
        <source>Islands (%1)</source>
        <translation>孤岛（%1）</translation>
    </message>
    <message>
        <source>Tensors (%1)</source>
        <translation>张量（%1）</translation>
    </message>
</context>
<context>
    <name>tomo::BackendsView</name>
    <message>
        <source>Divide the graph by</source>
        <translation>图的划分依据</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Open Partition File…</source>
        <translation>打开分区文件…</translation>
    </message>
    <message>
        <source>Open Partition File</source>
        <translation>打开分区文件</translation>
    </message>
    <message>
        <source>Partition files (*.part *.json *.ini)</source>
        <translation>分区文件 (*.part *.json *.ini)</translation>
    </message>
    <message>
        <source>Save .part File…</source>
        <translation>保存 .part 文件…</translation>
    </message>
    <message>
        <source>Save .part File</source>
        <translation>保存 .part 文件</translation>
    </message>
    <message>
        <source>Partition rules (*.part)</source>
        <translation>分区规则 (*.part)</translation>
    </message>
    <message>
        <source>Engines and devices in the file</source>
        <translation>文件中的引擎和设备</translation>
    </message>
    <message>
        <source>Streams in the file</source>
        <translation>文件中的流</translation>
    </message>
    <message>
        <source>Pieces in %1</source>
        <translation>%1 中的分片</translation>
    </message>
    <message>
        <source>Read %1.</source>
        <translation>已读取 %1。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>This file names no backends or streams.</source>
        <translation>此文件未指明后端或流。</translation>
    </message>
    <message>
        <source>Cut as ONE does</source>
        <translation>按 ONE 的方式切分</translation>
    </message>
    <message>
        <source>Otherwise the pieces are as few as can run in turn, and each unpacks its own weights.</source>
        <translation>否则分片会尽量少且可依次运行，每个分片自行解包其权重。</translation>
    </message>
    <message>
        <source>Write Pieces…</source>
        <translation>写出分片…</translation>
    </message>
    <message>
        <source>Assigned backends and their pieces</source>
        <translation>已分配的后端及其分片</translation>
    </message>
    <message>
        <source>Write Pieces</source>
        <translation>写出分片</translation>
    </message>
    <message>
        <source>Replace the files of earlier pieces?</source>
        <translation>替换先前分片的文件吗？</translation>
    </message>
    <message>
        <source>Files with these names in the folder: %1.</source>
        <translation>文件夹中的同名文件：%1。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Pieces written: %1, with %2.</source>
        <translation>已写出分片：%1，以及 %2。</translation>
    </message>
</context>
<context>
    <name>tomo::Breadcrumb</name>
    <message>
        <source>Enclosing graphs</source>
        <translation>上层图</translation>
    </message>
    <message>
        <source>Shown graph</source>
        <translation>当前显示的图</translation>
    </message>
</context>
<context>
    <name>tomo::ByteReadout</name>
    <message>
        <source>Big-endian</source>
        <translation>大端序</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所属对象</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>%1 bytes selected</source>
        <translation>已选择 %1 字节</translation>
    </message>
</context>
<context>
    <name>tomo::Canvas</name>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Previous Instance</source>
        <translation>上一个实例</translation>
    </message>
    <message>
        <source>Next Instance</source>
        <translation>下一个实例</translation>
    </message>
</context>
<context>
    <name>tomo::ColourBox</name>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
</context>
<context>
    <name>tomo::CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>输入命令</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
</context>
<context>
    <name>tomo::ComparePage</name>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Details of the difference</source>
        <translation>差异详情</translation>
    </message>
    <message>
        <source>Weights that differ, worst first</source>
        <translation>有差异的权重，差异大的在前</translation>
    </message>
    <message>
        <source>The values of the weight in both models</source>
        <translation>该权重在两个模型中的值</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>The models do not differ.</source>
        <translation>两个模型没有差异。</translation>
    </message>
    <message>
        <source>No weight that both models have differs.</source>
        <translation>两个模型共有的权重均无差异。</translation>
    </message>
    <message>
        <source>Differences (%1)</source>
        <translation>差异（%1）</translation>
    </message>
    <message>
        <source>Weights (%1)</source>
        <translation>权重（%1）</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>变更前：%1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>变更后：%1</translation>
    </message>
    <message>
        <source>Choose a difference to see its details.</source>
        <translation>选择一项差异以查看详情。</translation>
    </message>
    <message>
        <source>Choose a weight to see its values.</source>
        <translation>选择一个权重以查看其值。</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>变更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>变更后</translation>
    </message>
</context>
<context>
    <name>tomo::CostsView</name>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Totals by type</source>
        <translation>按类型汇总</translation>
    </message>
    <message>
        <source>Costs of nodes</source>
        <translation>各节点的开销</translation>
    </message>
    <message>
        <source>Heat Map of %1</source>
        <translation>%1 热力图</translation>
    </message>
    <message>
        <source>Heat Map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Parameters: %1  ·  MACs: %2  ·  Output: %3</source>
        <translation>参数量：%1  ·  MACs：%2  ·  输出：%3</translation>
    </message>
    <message>
        <source>The MACs of %1 of the %2 nodes are unknown, because a shape or the operator&apos;s work is not known.</source>
        <translation>%2 个节点中有 %1 个因形状或算子计算量不明而无法得出 MACs。</translation>
    </message>
    <message>
        <source>This model has no operators.</source>
        <translation>此模型没有算子。</translation>
    </message>
    <message>
        <source>Nodes of the type %1</source>
        <translation>%1 类型的节点</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>所有节点</translation>
    </message>
    <message>
        <source>Of branches that exclude each other, the totals count the largest.</source>
        <translation>对于互斥的分支，合计只计入最大的一个。</translation>
    </message>
</context>
<context>
    <name>tomo::DiffView</name>
    <message>
        <source>Show My Changes</source>
        <translation>显示我的更改</translation>
    </message>
    <message>
        <source>Trace to Source</source>
        <translation>追溯到源模型</translation>
    </message>
    <message>
        <source>Show Shared Weights</source>
        <translation>显示共享权重</translation>
    </message>
    <message>
        <source>What to compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Compare with another model</source>
        <translation>与另一个模型比较</translation>
    </message>
    <message>
        <source>Show my changes</source>
        <translation>显示我的更改</translation>
    </message>
    <message>
        <source>Trace to source</source>
        <translation>追溯到源模型</translation>
    </message>
    <message>
        <source>Weights shared with other files</source>
        <translation>与其他文件共享的权重</translation>
    </message>
    <message>
        <source>Choose Model…</source>
        <translation>选择模型…</translation>
    </message>
    <message>
        <source>Swap Sides</source>
        <translation>交换两侧</translation>
    </message>
    <message>
        <source>Previous Difference</source>
        <translation>上一处差异</translation>
    </message>
    <message>
        <source>Next Difference</source>
        <translation>下一处差异</translation>
    </message>
    <message>
        <source>Choose another model to see what differs between the two.</source>
        <translation>选择另一个模型，以查看两者的差异。</translation>
    </message>
    <message>
        <source>This model has no unsaved changes.</source>
        <translation>此模型没有未保存的更改。</translation>
    </message>
    <message>
        <source>Choose the model that this one was compiled from, to see what became of each of its operators.</source>
        <translation>选择编译出此模型的源模型，以查看其中每个算子的去向。</translation>
    </message>
    <message>
        <source>Choose the other files of a set, to see which weights they share with this one.</source>
        <translation>选择同组的其他文件，以查看它们与此文件共享哪些权重。</translation>
    </message>
    <message>
        <source>as saved</source>
        <translation>已保存的版本</translation>
    </message>
    <message>
        <source>with my changes</source>
        <translation>含我的更改</translation>
    </message>
    <message>
        <source>Stages of the compiler</source>
        <translation>编译器的各阶段</translation>
    </message>
    <message>
        <source>The folder holds fewer than two graphs of a compiler&apos;s stages.</source>
        <translation>该文件夹中的编译阶段图少于两个。</translation>
    </message>
    <message>
        <source>Choose Folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Choose a folder of the graphs that the compiler saved on its way, to see what each stage did.</source>
        <translation>选择编译器沿途保存的图所在的文件夹，查看每个阶段做了什么。</translation>
    </message>
</context>
<context>
    <name>tomo::Document</name>
    <message>
        <source>The last edit is still under way.</source>
        <translation>上一次编辑仍在进行。</translation>
    </message>
    <message>
        <source>Recovered edits</source>
        <translation>恢复的编辑</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1，以及另外 %2 项</translation>
    </message>
    <message>
        <source>The edits that were recovered after a crash are not in the recipe.</source>
        <translation>崩溃后恢复的编辑不在配方中。</translation>
    </message>
</context>
<context>
    <name>tomo::EditDialog</name>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the list.</source>
        <translation>“%1”不在列表中。</translation>
    </message>
    <message>
        <source>Choose a file.</source>
        <translation>请选择文件。</translation>
    </message>
</context>
<context>
    <name>tomo::Editor</name>
    <message>
        <source>&amp;Attributes and Metadata</source>
        <translation>属性和元数据(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Structure</source>
        <translation>结构(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Partitions and Kernels</source>
        <translation>分区和内核(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Origins and Plan</source>
        <translation>来源和执行计划(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Encryption and Files</source>
        <translation>加密和文件(&amp;E)</translation>
    </message>
    <message>
        <source>Save Package as Zip…</source>
        <translation>将模型包保存为 Zip…</translation>
    </message>
    <message>
        <source>Save Package as Folder…</source>
        <translation>将模型包保存为文件夹…</translation>
    </message>
    <message>
        <source>The model was not saved.</source>
        <translation>模型未保存。</translation>
    </message>
    <message>
        <source>The model was not changed.</source>
        <translation>模型未更改。</translation>
    </message>
    <message>
        <source>Editing…</source>
        <translation>正在编辑…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>The edit was made, with side effects. Undo takes it back.</source>
        <translation>编辑已完成，但有附带影响。可通过“撤销”还原。</translation>
    </message>
    <message>
        <source>This attribute cannot be changed.</source>
        <translation>此属性无法更改。</translation>
    </message>
    <message>
        <source>Change Attribute</source>
        <translation>更改属性</translation>
    </message>
    <message>
        <source>Save Model As</source>
        <translation>模型另存为</translation>
    </message>
    <message>
        <source>The edited model has errors that the saved one does not have.</source>
        <translation>编辑后的模型存在已保存版本中没有的错误。</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>仍然保存</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>The model was saved.</source>
        <translation>模型已保存。</translation>
    </message>
    <message>
        <source>Unsaved Edits</source>
        <translation>未保存的编辑</translation>
    </message>
    <message>
        <source>Save the edits to %1?</source>
        <translation>是否保存对 %1 的编辑？</translation>
    </message>
    <message>
        <source>The part was not extracted.</source>
        <translation>未能提取该部分。</translation>
    </message>
    <message>
        <source>The part was extracted, with side effects.</source>
        <translation>该部分已提取，但有附带影响。</translation>
    </message>
    <message>
        <source>Another program has changed these files since they were read. Saving discards its changes.</source>
        <translation>这些文件在读取后已被其他程序更改。保存将丢弃该程序的更改。</translation>
    </message>
    <message>
        <source>Saving replaces or removes these files.</source>
        <translation>保存将替换或移除这些文件。</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>另存为 %1…</translation>
    </message>
    <message>
        <source>Rec&amp;ipe</source>
        <translation>配方(&amp;I)</translation>
    </message>
    <message>
        <source>Save History as Recipe…</source>
        <translation>将历史保存为配方…</translation>
    </message>
    <message>
        <source>Apply Recipe…</source>
        <translation>应用配方…</translation>
    </message>
    <message>
        <source>The history has no edit that a recipe could hold.</source>
        <translation>历史中没有可写入配方的编辑。</translation>
    </message>
    <message>
        <source>Save History as Recipe</source>
        <translation>将历史保存为配方</translation>
    </message>
    <message>
        <source>Recipe (*.json)</source>
        <translation>配方 (*.json)</translation>
    </message>
    <message>
        <source>The recipe was not saved.</source>
        <translation>配方未保存。</translation>
    </message>
    <message>
        <source>The recipe was saved.</source>
        <translation>配方已保存。</translation>
    </message>
    <message>
        <source>Apply Recipe</source>
        <translation>应用配方</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>应用 %1</translation>
    </message>
    <message>
        <source>&amp;Weights and Scales</source>
        <translation>权重和缩放系数(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Inputs and Outputs</source>
        <translation>输入和输出(&amp;I)</translation>
    </message>
</context>
<context>
    <name>tomo::FileChooser</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>%1 (unpacked, %2)</source>
        <translation>%1（已解包，%2）</translation>
    </message>
</context>
<context>
    <name>tomo::FileMap</name>
    <message>
        <source>Map of the file</source>
        <translation>文件分布图</translation>
    </message>
    <message>
        <source>%1 small regions. Double-click to see them.</source>
        <translation>%1 个小区域。双击查看。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>tomo::FocusBar</name>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Show Whole Graph</source>
        <translation>显示整个图</translation>
    </message>
    <message>
        <source>Showing the neighbourhood of %1.</source>
        <translation>当前显示 %1 的邻域。</translation>
    </message>
    <message>
        <source>Showing what is upstream of %1.</source>
        <translation>当前显示 %1 的上游。</translation>
    </message>
    <message>
        <source>Showing what is downstream of %1.</source>
        <translation>当前显示 %1 的下游。</translation>
    </message>
    <message>
        <source>There is no path between %1.</source>
        <translation>%1 之间没有路径。</translation>
    </message>
    <message>
        <source>Showing the paths between %1.</source>
        <translation>当前显示 %1 之间的路径。</translation>
    </message>
</context>
<context>
    <name>tomo::FormChooser</name>
    <message>
        <source>Dequantize</source>
        <translation>反量化</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>As in NumPy, such as 0:4, ..., ::2</source>
        <translation>写法同 NumPy，如 0:4, ..., ::2</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>原样存储</translation>
    </message>
    <message>
        <source>Logical</source>
        <translation>逻辑</translation>
    </message>
    <message>
        <source>Show real values in place of the stored integers.</source>
        <translation>显示实数值，而非存储的整数。</translation>
    </message>
    <message>
        <source>This weight is not quantized.</source>
        <translation>此权重未量化。</translation>
    </message>
</context>
<context>
    <name>tomo::GraphNavigator</name>
    <message>
        <source>This file holds no graph that can be read. The Partitions and Hex views show what it does hold.</source>
        <translation>此文件没有可读取的图。可在“分区”和“十六进制”视图中查看其实际内容。</translation>
    </message>
    <message>
        <source>This graph has no nodes to show.</source>
        <translation>此图没有可显示的节点。</translation>
    </message>
    <message>
        <source>Laying out the graph…</source>
        <translation>正在计算图的布局…</translation>
    </message>
    <message>
        <source>All instances are alike in operators, wiring, shapes, types and attributes.</source>
        <translation>所有实例的算子、连接、形状、类型和属性均相同。</translation>
    </message>
</context>
<context>
    <name>tomo::GraphView</name>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>聚焦</translation>
    </message>
    <message>
        <source>Drawing Options</source>
        <translation>绘图选项</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Actual Size</source>
        <translation>实际大小</translation>
    </message>
    <message>
        <source>Fit in Window</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Leave Subgraph</source>
        <translation>退出子图</translation>
    </message>
    <message>
        <source>Go to Instance</source>
        <translation>转到实例</translation>
    </message>
    <message>
        <source>Instance:</source>
        <translation>实例：</translation>
    </message>
    <message>
        <source>Expand or Collapse Group</source>
        <translation>展开或折叠分组</translation>
    </message>
    <message>
        <source>Collapse Enclosing Group</source>
        <translation>折叠所在分组</translation>
    </message>
    <message>
        <source>Expand All</source>
        <translation>全部展开</translation>
    </message>
    <message>
        <source>Fold to Overview</source>
        <translation>折叠为概览</translation>
    </message>
    <message>
        <source>Previous Instance</source>
        <translation>上一个实例</translation>
    </message>
    <message>
        <source>Next Instance</source>
        <translation>下一个实例</translation>
    </message>
    <message>
        <source>Go to Instance…</source>
        <translation>转到实例…</translation>
    </message>
    <message>
        <source>Next Difference Between Instances</source>
        <translation>实例间的下一处差异</translation>
    </message>
    <message>
        <source>Show All Instances</source>
        <translation>显示所有实例</translation>
    </message>
    <message>
        <source>Focus on Neighbourhood</source>
        <translation>聚焦邻域</translation>
    </message>
    <message>
        <source>Focus on Upstream</source>
        <translation>聚焦上游</translation>
    </message>
    <message>
        <source>Focus on Downstream</source>
        <translation>聚焦下游</translation>
    </message>
    <message>
        <source>Focus on Paths Between Selected Nodes</source>
        <translation>聚焦所选节点间的路径</translation>
    </message>
    <message>
        <source>Show Whole Graph</source>
        <translation>显示整个图</translation>
    </message>
    <message>
        <source>Show Layout-Only Operators</source>
        <translation>显示仅改变布局的算子</translation>
    </message>
    <message>
        <source>Show Edges of Widely Shared Values</source>
        <translation>显示被大量共用的值的边</translation>
    </message>
    <message>
        <source>Horizontal Flow</source>
        <translation>横向排列</translation>
    </message>
    <message>
        <source>Export Whole Graph as Picture…</source>
        <translation>将整个图导出为图片…</translation>
    </message>
    <message>
        <source>Export Present View as Picture…</source>
        <translation>将当前视图导出为图片…</translation>
    </message>
    <message>
        <source>Saved the picture as %1.</source>
        <translation>图片已保存为 %1。</translation>
    </message>
    <message>
        <source>Enter %1</source>
        <translation>进入 %1</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Show Plumbing and Q/DQ Nodes</source>
        <translation>显示辅助节点和 Q/DQ 节点</translation>
    </message>
</context>
<context>
    <name>tomo::Heading</name>
    <message>
        <source>Backend</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>流</translation>
    </message>
    <message>
        <source>Assigned backend</source>
        <translation>已分配的后端</translation>
    </message>
    <message>
        <source>Backend of the piece</source>
        <translation>分片的后端</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>分片</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>In</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>最大误差</translation>
    </message>
    <message>
        <source>Mean error</source>
        <translation>平均误差</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦相似度</translation>
    </message>
    <message>
        <source>SNR (dB)</source>
        <translation>信噪比（dB）</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>What</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>变更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>变更后</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>Output bytes</source>
        <translation>输出字节数</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Provenance</source>
        <translation>溯源</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Origins</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Source operator</source>
        <translation>源算子</translation>
    </message>
    <message>
        <source>Fate</source>
        <translation>去向</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>内存池</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>浪费</translation>
    </message>
    <message>
        <source>Peak at step</source>
        <translation>峰值所在步骤</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Live bytes</source>
        <translation>存活字节数</translation>
    </message>
    <message>
        <source>Offsets</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>起始步骤</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>结束步骤</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Shares bytes</source>
        <translation>共用字节</translation>
    </message>
    <message>
        <source>Live at the peak</source>
        <translation>峰值时存活</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Spent on</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Stored shape</source>
        <translation>存储的形状</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放系数</translation>
    </message>
    <message>
        <source>Zero point</source>
        <translation>零点</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Std. dev.</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>零值</translation>
    </message>
    <message>
        <source>NaNs</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>Infinities</source>
        <translation>无穷值</translation>
    </message>
    <message>
        <source>Infs</source>
        <translation>无穷值</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Compiler flags</source>
        <translation>编译器参数</translation>
    </message>
    <message>
        <source>Weight data</source>
        <translation>权重数据</translation>
    </message>
    <message>
        <source>Working memory</source>
        <translation>工作内存</translation>
    </message>
    <message>
        <source>Assuming</source>
        <translation>假定条件</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>SoC</source>
        <translation>SoC</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Buffer bytes</source>
        <translation>缓冲区字节数</translation>
    </message>
    <message>
        <source>Preprocessing</source>
        <translation>预处理</translation>
    </message>
    <message>
        <source>Name in the API</source>
        <translation>API 中的名称</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>运行时</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Formats</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>已重命名</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Largest relative error</source>
        <translation>最大相对误差</translation>
    </message>
    <message>
        <source>Mean relative error</source>
        <translation>平均相对误差</translation>
    </message>
    <message>
        <source>Sum of relative errors</source>
        <translation>相对误差之和</translation>
    </message>
    <message>
        <source>KL divergence</source>
        <translation>KL 散度</translation>
    </message>
    <message>
        <source>Not finite</source>
        <translation>非有限值</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Likely cause</source>
        <translation>可能的原因</translation>
    </message>
    <message>
        <source>Computed by</source>
        <translation>计算者</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>缩放系数</translation>
    </message>
    <message>
        <source>To median</source>
        <translation>相对中位数</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Matches no node</source>
        <translation>未匹配节点</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Second profile</source>
        <translation>第二份性能数据</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Inferred from</source>
        <translation>推断自</translation>
    </message>
    <message>
        <source>At stake</source>
        <translation>涉及量</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Small island</source>
        <translation>小孤岛</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>节省</translation>
    </message>
</context>
<context>
    <name>tomo::HeatMap</name>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>× marks a NaN or an infinity.</source>
        <translation>× 表示 NaN 或无穷值。</translation>
    </message>
    <message>
        <source>Each point is a sample; zoom in to see every value.</source>
        <translation>每个点为一个采样值；放大可查看所有值。</translation>
    </message>
    <message>
        <source>Each point shows the greatest magnitude among its values.</source>
        <translation>每个点显示其所含各值中绝对值最大者。</translation>
    </message>
</context>
<context>
    <name>tomo::HexGrid</name>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
</context>
<context>
    <name>tomo::HexView</name>
    <message>
        <source>Copy as Hex</source>
        <translation>复制为十六进制</translation>
    </message>
    <message>
        <source>Copy as Text</source>
        <translation>复制为文本</translation>
    </message>
    <message>
        <source>Save Selected Bytes…</source>
        <translation>保存所选字节…</translation>
    </message>
    <message>
        <source>Go to Offset</source>
        <translation>转到偏移</translation>
    </message>
    <message>
        <source>Find Bytes</source>
        <translation>查找字节</translation>
    </message>
    <message>
        <source>Find Next Bytes</source>
        <translation>查找下一处字节</translation>
    </message>
    <message>
        <source>Find Previous Bytes</source>
        <translation>查找上一处字节</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆写</translation>
    </message>
    <message>
        <source>Type over digits or characters. Enter applies the change, and Esc drops it.</source>
        <translation>直接键入以覆写数字或字符。按 Enter 应用更改，按 Esc 放弃。</translation>
    </message>
    <message>
        <source>Decimal, or hexadecimal after 0x. With + or - before it, from the cursor.</source>
        <translation>十进制，或以 0x 开头的十六进制。前加 + 或 - 表示相对于光标。</translation>
    </message>
    <message>
        <source>Find as</source>
        <translation>查找方式</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>十六进制</translation>
    </message>
    <message>
        <source>That offset is outside the file, which has %1 bytes.</source>
        <translation>该偏移超出文件范围，文件共 %1 字节。</translation>
    </message>
    <message>
        <source>These bytes are not in the file.</source>
        <translation>文件中没有这些字节。</translation>
    </message>
    <message>
        <source>The search went on from the other end of the file.</source>
        <translation>已从文件的另一端继续搜索。</translation>
    </message>
    <message>
        <source>At most %1 can be copied. Save the bytes to a file instead.</source>
        <translation>最多只能复制 %1。请改为将这些字节保存到文件。</translation>
    </message>
    <message>
        <source>Save Region…</source>
        <translation>保存区域…</translation>
    </message>
</context>
<context>
    <name>tomo::Inspector</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Details of the selection</source>
        <translation>所选内容的详情</translation>
    </message>
    <message>
        <source>&amp;Copy Value</source>
        <translation>复制值(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;All</source>
        <translation>全部复制(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Edit Value…</source>
        <translation>编辑值(&amp;E)…</translation>
    </message>
    <message>
        <source>Edit, Preview or Export…</source>
        <translation>编辑、预览或导出…</translation>
    </message>
</context>
<context>
    <name>tomo::JobIndicator</name>
    <message>
        <source>Work in the background</source>
        <translation>后台作业</translation>
    </message>
</context>
<context>
    <name>tomo::KeyDialog</name>
    <message>
        <source>Enter the Key</source>
        <translation>输入密钥</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Hexadecimal digits</source>
        <translation>十六进制数字</translation>
    </message>
    <message>
        <source>Choose &amp;File…</source>
        <translation>选择文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Given &amp;as:</source>
        <translation>提供方式(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Key:</source>
        <translation>密钥(&amp;K)：</translation>
    </message>
    <message>
        <source>Choose the Key File</source>
        <translation>选择密钥文件</translation>
    </message>
    <message>
        <source>The key is empty.</source>
        <translation>密钥为空。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
</context>
<context>
    <name>tomo::LiveBytesChart</name>
    <message>
        <source>Live bytes</source>
        <translation>存活字节数</translation>
    </message>
    <message>
        <source>Arena size</source>
        <translation>内存池大小</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>Live bytes at each step</source>
        <translation>每一步的存活字节数</translation>
    </message>
</context>
<context>
    <name>tomo::LoadingPage</name>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1 cannot be opened</source>
        <translation>无法打开 %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>tomo::MainWindow</name>
    <message>
        <source>Open models</source>
        <translation>已打开的模型</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Open Models</source>
        <translation>打开模型</translation>
    </message>
    <message>
        <source>Open a Package</source>
        <translation>打开模型包</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>问题（%1）</translation>
    </message>
    <message>
        <source>The edits would not survive a crash. %1</source>
        <translation>如果程序崩溃，编辑将无法恢复。%1</translation>
    </message>
</context>
<context>
    <name>tomo::MemoryMap</name>
    <message>
        <source>Memory map</source>
        <translation>内存分布图</translation>
    </message>
    <message>
        <source>No tensor of the main graph has a known size, so there is nothing to draw.</source>
        <translation>主图中所有张量的大小均未知，没有可绘制的内容。</translation>
    </message>
    <message>
        <source>The plan places nothing here.</source>
        <translation>执行计划未在此处放置任何内容。</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作空间</translation>
    </message>
    <message>
        <source>Scratchpad</source>
        <translation>暂存区</translation>
    </message>
    <message>
        <source>Output copy</source>
        <translation>输出副本</translation>
    </message>
    <message>
        <source>Shared on purpose</source>
        <translation>有意共享</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
</context>
<context>
    <name>tomo::MemoryPage</name>
    <message>
        <source>Live tensors</source>
        <translation>存活张量</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Shared on purpose</source>
        <translation>有意共享</translation>
    </message>
    <message>
        <source>Nothing is live at this step.</source>
        <translation>此步骤没有存活的张量。</translation>
    </message>
    <message>
        <source>Live at the peak, step %1 (%2)</source>
        <translation>峰值时存活，第 %1 步（%2）</translation>
    </message>
    <message>
        <source>Live at step %1 (%2)</source>
        <translation>第 %1 步存活（%2）</translation>
    </message>
    <message>
        <source>An estimate has no stored addresses to check.</source>
        <translation>估算结果没有可供检查的已存储地址。</translation>
    </message>
    <message>
        <source>No live tensors share bytes without a reason, and all lie inside their arena.</source>
        <translation>存活张量之间没有无故共用字节的情况，且均位于各自的内存池内。</translation>
    </message>
    <message>
        <source>Errors (%1)</source>
        <translation>错误（%1）</translation>
    </message>
    <message>
        <source>No live tensors share bytes on purpose.</source>
        <translation>没有存活张量有意共享字节。</translation>
    </message>
    <message>
        <source>Shared on purpose (%1)</source>
        <translation>有意共享（%1）</translation>
    </message>
</context>
<context>
    <name>tomo::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>缩略图</translation>
    </message>
</context>
<context>
    <name>tomo::ModelLoader</name>
    <message>
        <source>Models (%1)</source>
        <translation>模型 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>tomo::ModelTab</name>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>打开时的状态</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>The model has changed on disk. What is shown may no longer be right.</source>
        <translation>磁盘上的模型已更改，显示的内容可能不再正确。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Reloading discards the edits that are not saved.</source>
        <translation>重新加载将丢弃未保存的编辑。</translation>
    </message>
</context>
<context>
    <name>tomo::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
</context>
<context>
    <name>tomo::NumbersView</name>
    <message>
        <source>Load a CSV with a column of node or origin names and columns of numbers, such as a profiler&apos;s timings.</source>
        <translation>加载一个 CSV，其中一列为节点或来源名称，其余列为数值，例如性能分析器测得的耗时。</translation>
    </message>
    <message>
        <source>Column for the heat map</source>
        <translation>用于热力图的列</translation>
    </message>
    <message>
        <source>Unmatched rows</source>
        <translation>未匹配的行</translation>
    </message>
    <message>
        <source>Load CSV…</source>
        <translation>加载 CSV…</translation>
    </message>
    <message>
        <source>Show on Graph</source>
        <translation>在图上显示</translation>
    </message>
    <message>
        <source>Numbers by node</source>
        <translation>各节点的数值</translation>
    </message>
    <message>
        <source>Load Numbers</source>
        <translation>加载数值</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>表格 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Nodes with numbers: %1. Unmatched rows: %2.</source>
        <translation>有数值的节点：%1。未匹配的行：%2。</translation>
    </message>
</context>
<context>
    <name>tomo::OriginsView</name>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Source operators</source>
        <translation>源算子</translation>
    </message>
    <message>
        <source>Origins of the selected node</source>
        <translation>所选节点的来源</translation>
    </message>
    <message>
        <source>Nodes of the chosen source operator</source>
        <translation>所选源算子对应的节点</translation>
    </message>
    <message>
        <source>Came from</source>
        <translation>来自</translation>
    </message>
    <message>
        <source>Became</source>
        <translation>变为</translation>
    </message>
    <message>
        <source>Source operators: %1  ·  Fused nodes: %2  ·  Added by the compiler: %3</source>
        <translation>源算子：%1  ·  融合节点：%2  ·  编译器添加：%3</translation>
    </message>
    <message>
        <source>No origins are recorded.</source>
        <translation>未记录来源。</translation>
    </message>
    <message>
        <source>The Compare view can infer origins from the source model.</source>
        <translation>“比较”视图可根据源模型推断来源。</translation>
    </message>
    <message>
        <source>This model has no operators.</source>
        <translation>此模型没有算子。</translation>
    </message>
    <message>
        <source>This file names no source operators.</source>
        <translation>此文件未列出源算子。</translation>
    </message>
    <message>
        <source>Select a node to see what was fused into it.</source>
        <translation>选择一个节点，以查看它融合了哪些算子。</translation>
    </message>
    <message>
        <source>The compiler added this node.</source>
        <translation>此节点由编译器添加。</translation>
    </message>
    <message>
        <source>The file records no origin for this node.</source>
        <translation>文件未记录此节点的来源。</translation>
    </message>
    <message>
        <source>Choose a source operator to see which nodes it became.</source>
        <translation>选择一个源算子，以查看它变成了哪些节点。</translation>
    </message>
    <message>
        <source>It reaches no node: the compiler folded or dropped it.</source>
        <translation>它不对应任何节点：已被编译器折叠或丢弃。</translation>
    </message>
    <message>
        <source>The file does not record what became of it.</source>
        <translation>文件未记录其去向。</translation>
    </message>
</context>
<context>
    <name>tomo::PartitionsView</name>
    <message>
        <source>Zoom to Region</source>
        <translation>缩放到区域</translation>
    </message>
    <message>
        <source>Show Region&apos;s Bytes</source>
        <translation>显示区域的字节</translation>
    </message>
    <message>
        <source>Save Region…</source>
        <translation>保存区域…</translation>
    </message>
    <message>
        <source>Next Gap or Fault</source>
        <translation>下一处空隙或错误</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Whole File</source>
        <translation>整个文件</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Misplaced or overlapping regions: %1</source>
        <translation>错位或重叠的区域：%1</translation>
    </message>
    <message>
        <source>Unclaimed: %1</source>
        <translation>无归属：%1</translation>
    </message>
    <message>
        <source>No gaps and no overlaps</source>
        <translation>无空隙，无重叠</translation>
    </message>
</context>
<context>
    <name>tomo::PlanView</name>
    <message>
        <source>Estimated peak: %1 at step %2</source>
        <translation>估算峰值：%1，位于第 %2 步</translation>
    </message>
    <message>
        <source>Arena: %1  ·  Peak: %2 at step %3  ·  Waste: %4 (%5%)</source>
        <translation>内存池：%1  ·  峰值：%2（第 %3 步）  ·  浪费：%4（%5%）</translation>
    </message>
    <message>
        <source>Arena: at least %1  ·  Peak: %2 at step %3  ·  Waste: %4 (%5%)</source>
        <translation>内存池：至少 %1  ·  峰值：%2（第 %3 步）  ·  浪费：%4（%5%）</translation>
    </message>
    <message>
        <source>Hide cache maintenance</source>
        <translation>隐藏缓存维护任务</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>内存池</translation>
    </message>
    <message>
        <source>Pages of the plan</source>
        <translation>执行计划的页面</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>流</translation>
    </message>
    <message>
        <source>Go to the Peak</source>
        <translation>转到峰值</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>This model has no operators.</source>
        <translation>此模型没有算子。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an offset. Give whole numbers, separated by commas.</source>
        <translation>“%1”不是有效的偏移。请输入整数，并以英文逗号分隔。</translation>
    </message>
    <message>
        <source>Streams: %1  ·  Tasks: %2  ·  HCCL follow streams: %3</source>
        <translation>流：%1  ·  任务：%2  ·  HCCL 从流：%3</translation>
    </message>
    <message>
        <source>Columns show order, not time. A solid arrow leads from an event&apos;s record to its wait, and a dashed one starts a stream.</source>
        <translation>各列表示顺序，而非时间。实线箭头从事件的记录指向其等待，虚线箭头表示启动一个流。</translation>
    </message>
    <message>
        <source>The peak is unknown.</source>
        <translation>峰值未知。</translation>
    </message>
    <message>
        <source>Double-click a step&apos;s offsets, or press F2 on them, to change them.</source>
        <translation>双击某一步骤的偏移，或在其上按 F2，即可更改。</translation>
    </message>
    <message>
        <source>Re-plan…</source>
        <translation>重新规划…</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
</context>
<context>
    <name>tomo::PlaneChooser</name>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>轴 %1</translation>
    </message>
    <message>
        <source>Axis %1 (%2)</source>
        <translation>轴 %1（%2）</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>其余全部</translation>
    </message>
</context>
<context>
    <name>tomo::PreprocessingDialog</name>
    <message>
        <source>Image Preprocessing</source>
        <translation>图像预处理</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>What the network gets</source>
        <translation>网络得到的输入</translation>
    </message>
    <message>
        <source>Choose a Picture…</source>
        <translation>选择图片…</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>These steps are compiled into the model&apos;s kernels. To change them, export the file and compile the source model again:</source>
        <translation>这些步骤已编译进模型的内核。要更改它们，请导出该文件并重新编译源模型：</translation>
    </message>
    <message>
        <source>Export %1…</source>
        <translation>导出 %1…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Apply to the Model</source>
        <translation>应用到模型</translation>
    </message>
    <message>
        <source>The picture cannot be read: %1.</source>
        <translation>无法读取图片：%1。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>tomo::ProblemsPanel</name>
    <message>
        <source>Also scan the weights</source>
        <translation>同时扫描权重</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
</context>
<context>
    <name>tomo::ReplanDialog</name>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>Also reorder operators to lower the peak</source>
        <translation>同时重排算子以降低峰值</translation>
    </message>
    <message>
        <source>Re-plan</source>
        <translation>重新规划</translation>
    </message>
    <message>
        <source>For the runtime of the stored plan</source>
        <translation>针对已存计划的运行时</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>针对 %1</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>运行时</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>变更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>变更后</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>内存池</translation>
    </message>
    <message>
        <source>No stored plan</source>
        <translation>没有已存计划</translation>
    </message>
    <message>
        <source>Live tensors at the peak</source>
        <translation>峰值时存活的张量</translation>
    </message>
    <message>
        <source>Write the Plan</source>
        <translation>写入计划</translation>
    </message>
    <message>
        <source>The new plan takes %1.</source>
        <translation>新计划占用 %1。</translation>
    </message>
    <message>
        <source>The new plan saves %1 (%2).</source>
        <translation>新计划节省 %1（%2）。</translation>
    </message>
    <message>
        <source>The new plan is no smaller than the stored one.</source>
        <translation>新计划不比已存计划小。</translation>
    </message>
</context>
<context>
    <name>tomo::ReportView</name>
    <message>
        <source>No row matches the filter.</source>
        <translation>没有符合筛选条件的行。</translation>
    </message>
    <message>
        <source>Save Table as CSV…</source>
        <translation>将表格保存为 CSV…</translation>
    </message>
    <message>
        <source>Edit Cell</source>
        <translation>编辑单元格</translation>
    </message>
    <message>
        <source>Save Table as CSV</source>
        <translation>将表格保存为 CSV</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
</context>
<context>
    <name>tomo::RunDialog</name>
    <message>
        <source>Compare Values</source>
        <translation>比较数值</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>The source model, the float model, or their values</source>
        <translation>源模型、浮点模型或其数值</translation>
    </message>
    <message>
        <source>Dump of this model</source>
        <translation>此模型的转储</translation>
    </message>
    <message>
        <source>None: run it</source>
        <translation>无：直接运行</translation>
    </message>
    <message>
        <source>Needed, since it runs only on a device</source>
        <translation>必填，因为它只能在设备上运行</translation>
    </message>
    <message>
        <source>Dump of the reference</source>
        <translation>基准的转储</translation>
    </message>
    <message>
        <source>Input %1</source>
        <translation>输入 %1</translation>
    </message>
    <message>
        <source>From the dump, or else noise</source>
        <translation>取自转储，否则用噪声</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>0 to 1, or the range of a byte</source>
        <translation>0 到 1，或一个字节的范围</translation>
    </message>
    <message>
        <source>-1 to 1</source>
        <translation>-1 到 1</translation>
    </message>
    <message>
        <source>0 to 255</source>
        <translation>0 到 255</translation>
    </message>
    <message>
        <source>Pixels of a picture</source>
        <translation>图片的像素</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>未选择</translation>
    </message>
    <message>
        <source>Seed of the noise</source>
        <translation>噪声种子</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
</context>
<context>
    <name>tomo::RunLauncher</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Download and Set Up %1</source>
        <translation>下载并安装 %1</translation>
    </message>
    <message>
        <source>Setting up %1. This can take some minutes.</source>
        <translation>正在安装 %1，可能需要几分钟。</translation>
    </message>
    <message>
        <source>Running the model…</source>
        <translation>正在运行模型…</translation>
    </message>
    <message>
        <source>Comparing the values…</source>
        <translation>正在比较数值…</translation>
    </message>
    <message>
        <source>Loading the values…</source>
        <translation>正在加载数值…</translation>
    </message>
    <message>
        <source>Loading the profile…</source>
        <translation>正在加载性能数据…</translation>
    </message>
</context>
<context>
    <name>tomo::RunPage</name>
    <message>
        <source>From a Folder…</source>
        <translation>从文件夹…</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>从文件…</translation>
    </message>
    <message>
        <source>Show on Graph</source>
        <translation>在图上显示</translation>
    </message>
</context>
<context>
    <name>tomo::RunsView</name>
    <message>
        <source>Pages of the runs</source>
        <translation>运行的各页面</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>缩放系数</translation>
    </message>
    <message>
        <source>My Numbers</source>
        <translation>我的数据</translation>
    </message>
</context>
<context>
    <name>tomo::ScalesPage</name>
    <message>
        <source>Scales and zero points</source>
        <translation>缩放系数和零点</translation>
    </message>
</context>
<context>
    <name>tomo::SearchBox</name>
    <message>
        <source>Search nodes, tensors, origins</source>
        <translation>搜索节点、张量、来源</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>A name, a type, a shape such as 1x3x224x224, a regular expression, or fields such as type:Conv2D dtype:int8 origin:bn2 macs&gt;1M</source>
        <translation>名称、类型、形状（如 1x3x224x224）、正则表达式，或字段（如 type:Conv2D dtype:int8 origin:bn2 macs&gt;1M）</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>Hits: %1. Enter or F3 goes to the next.</source>
        <translation>匹配项：%1。按 Enter 或 F3 转到下一项。</translation>
    </message>
    <message>
        <source>Hit %1 of %2</source>
        <translation>第 %1 项，共 %2 项</translation>
    </message>
</context>
<context>
    <name>tomo::SharingPage</name>
    <message>
        <source>Weights that several files have</source>
        <translation>多个文件共有的权重</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Weights that several of these files have: %1. Of those, %2 differ. A runtime that loads the files as one set takes each weight from the first that has it.</source>
        <translation>多个文件共有的权重：%1 个，其中 %2 个不一致。运行时将这些文件作为一组加载时，每个权重取自第一个含有它的文件。</translation>
    </message>
    <message>
        <source>No two of these files have a weight with the same name.</source>
        <translation>这些文件之间没有同名的权重。</translation>
    </message>
</context>
<context>
    <name>tomo::SizePanel</name>
    <message>
        <source>What the %1 are spent on</source>
        <translation>这 %1 的用途</translation>
    </message>
    <message>
        <source>What the bytes are spent on</source>
        <translation>字节的用途</translation>
    </message>
    <message>
        <source>Duplicate and unused weights</source>
        <translation>重复和未使用的权重</translation>
    </message>
    <message>
        <source>Unused, %1: %2</source>
        <translation>未使用，%1：%2</translation>
    </message>
    <message>
        <source>Duplicate, %1: %2</source>
        <translation>重复，%1：%2</translation>
    </message>
</context>
<context>
    <name>tomo::StageBar</name>
    <message>
        <source>Stage of the compiler</source>
        <translation>编译器阶段</translation>
    </message>
    <message>
        <source>Previous Stage</source>
        <translation>上一阶段</translation>
    </message>
    <message>
        <source>Next Stage</source>
        <translation>下一阶段</translation>
    </message>
</context>
<context>
    <name>tomo::StreamLanes</name>
    <message>
        <source>notification %1</source>
        <translation>通知 %1</translation>
    </message>
    <message>
        <source>Streams and their tasks</source>
        <translation>流及其任务</translation>
    </message>
    <message>
        <source>Stream %1</source>
        <translation>流 %1</translation>
    </message>
    <message>
        <source>This file stores no tasks, and so no streams.</source>
        <translation>此文件未存储任务，因此也没有流。</translation>
    </message>
    <message>
        <source>All tasks are hidden.</source>
        <translation>所有任务均已隐藏。</translation>
    </message>
    <message>
        <source>Node: %1</source>
        <translation>节点：%1</translation>
    </message>
    <message>
        <source>Kernel: %1</source>
        <translation>内核：%1</translation>
    </message>
    <message>
        <source>Event: %1</source>
        <translation>事件：%1</translation>
    </message>
    <message>
        <source>Starts the streams %1</source>
        <translation>启动流 %1</translation>
    </message>
    <message>
        <source>No stream</source>
        <translation>无所属流</translation>
    </message>
    <message>
        <source>Model %1</source>
        <translation>模型 %1</translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation>记录 %1</translation>
    </message>
    <message>
        <source>Wait for %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>Zoom in to see the %1 arrows here.</source>
        <translation>放大可查看此处的 %1 个箭头。</translation>
    </message>
    <message>
        <source>Time of the node: %1</source>
        <translation>节点耗时：%1</translation>
    </message>
</context>
<context>
    <name>tomo::StreamsPage</name>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
</context>
<context>
    <name>tomo::TensorPanel</name>
    <message>
        <source>Open as Model</source>
        <translation>作为模型打开</translation>
    </message>
    <message>
        <source>Export Tensor…</source>
        <translation>导出张量…</translation>
    </message>
    <message>
        <source>Replace from .npy…</source>
        <translation>用 .npy 替换…</translation>
    </message>
    <message>
        <source>Edit Value</source>
        <translation>编辑值</translation>
    </message>
    <message>
        <source>Copy Value</source>
        <translation>复制值</translation>
    </message>
    <message>
        <source>Show Bytes</source>
        <translation>显示字节</translation>
    </message>
    <message>
        <source>Reading the values…</source>
        <translation>正在读取值…</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Std. dev.</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>零值</translation>
    </message>
    <message>
        <source>NaNs</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>Infinities</source>
        <translation>无穷值</translation>
    </message>
    <message>
        <source>At the limit %1:</source>
        <translation>达到界限 %1：</translation>
    </message>
    <message>
        <source>Bytes %1</source>
        <translation>字节 %1</translation>
    </message>
    <message>
        <source>Not stored</source>
        <translation>未存储</translation>
    </message>
</context>
<context>
    <name>tomo::TensorTabs</name>
    <message>
        <source>Log scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>离群值</translation>
    </message>
    <message>
        <source>Ways to show the tensor</source>
        <translation>张量的显示方式</translation>
    </message>
    <message>
        <source>Channel axis</source>
        <translation>通道轴</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Standard deviations from the mean</source>
        <translation>偏离均值的标准差倍数</translation>
    </message>
    <message>
        <source>Reading the values…</source>
        <translation>正在读取值…</translation>
    </message>
    <message>
        <source>No value is finite.</source>
        <translation>没有有限值。</translation>
    </message>
    <message>
        <source>Beyond %1 standard deviations: %2</source>
        <translation>超出 %1 倍标准差：%2</translation>
    </message>
</context>
<context>
    <name>tomo::Text</name>
    <message>
        <source>A model file or a package folder</source>
        <translation>模型文件或模型包文件夹</translation>
    </message>
    <message>
        <source>Where to write</source>
        <translation>输出位置</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>以 JSON 格式输出</translation>
    </message>
    <message>
        <source>Print the table as CSV</source>
        <translation>以 CSV 格式输出表格</translation>
    </message>
    <message>
        <source>A file with the raw bytes of the key</source>
        <translation>含密钥原始字节的文件</translation>
    </message>
    <message>
        <source>Inspects, checks and edits compiled neural-network models.</source>
        <translation>查看、检查和编辑已编译的神经网络模型。</translation>
    </message>
    <message>
        <source>Give it with --key-file or TOMOGRAPH_KEY_HEX.</source>
        <translation>请通过 --key-file 或 TOMOGRAPH_KEY_HEX 提供。</translation>
    </message>
    <message>
        <source>&quot;tomo check&quot; lists all %1 errors.</source>
        <translation>“tomo check”可列出全部 %1 个错误。</translation>
    </message>
    <message>
        <source>There is no graph %1: the model has %2, counted from 0.</source>
        <translation>图 %1 不存在：模型共有 %2 个图，从 0 开始编号。</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1：警告：%2</translation>
    </message>
    <message>
        <source>This file names no streams.</source>
        <translation>此文件未指明流。</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>--streams cannot be combined with a partition file.</source>
        <translation>--streams 不能与分区文件同时使用。</translation>
    </message>
    <message>
        <source>Show which backend runs each node, and what crosses between them</source>
        <translation>显示各节点由哪个后端运行，以及后端之间传递的内容</translation>
    </message>
    <message>
        <source>A .part file, to form pieces from</source>
        <translation>用于生成分片的 .part 文件</translation>
    </message>
    <message>
        <source>A .conn.json or .conn.ini file; with --part, to compare with</source>
        <translation>.conn.json 或 .conn.ini 文件；与 --part 同用时作为比较对象</translation>
    </message>
    <message>
        <source>Group nodes by stream instead</source>
        <translation>改为按流对节点分组</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Not every model could be checked.</source>
        <translation>部分模型未能检查。</translation>
    </message>
    <message>
        <source>List what is wrong with models</source>
        <translation>列出模型存在的问题</translation>
    </message>
    <message>
        <source>Also scan the values of all weights</source>
        <translation>同时扫描所有权重的值</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Side effect</source>
        <translation>附带影响</translation>
    </message>
    <message>
        <source>--all lists the differences.</source>
        <translation>使用 --all 可列出这些差异。</translation>
    </message>
    <message>
        <source>%1 is damaged, and is compared as far as it can be read.</source>
        <translation>%1 已损坏，仅比较可读取的部分。</translation>
    </message>
    <message>
        <source>List what differs between two models</source>
        <translation>列出两个模型的差异</translation>
    </message>
    <message>
        <source>Also list side effects, and the differences of models that have little in common</source>
        <translation>同时列出附带影响，以及共同点很少的模型之间的差异</translation>
    </message>
    <message>
        <source>Nothing was written, because the edits bring new errors. --allow-errors overrides this.</source>
        <translation>编辑引入了新错误，因此未写入任何内容。使用 --allow-errors 可强制写入。</translation>
    </message>
    <message>
        <source>The model was written, but is damaged. &quot;tomo check&quot; lists its errors.</source>
        <translation>模型已写入，但已损坏。“tomo check”可列出其错误。</translation>
    </message>
    <message>
        <source>The name is empty.</source>
        <translation>名称为空。</translation>
    </message>
    <message>
        <source>Arrays and positions are in the logical layout</source>
        <translation>数组和位置采用逻辑布局</translation>
    </message>
    <message>
        <source>Arrays are in the stored layout</source>
        <translation>数组采用存储布局</translation>
    </message>
    <message>
        <source>Values are real ones, to be quantized or rounded</source>
        <translation>值为实数值，需量化或舍入</translation>
    </message>
    <message>
        <source>Arrays hold stored values</source>
        <translation>数组中为存储值</translation>
    </message>
    <message>
        <source>Which of the model&apos;s files --overwrite changes</source>
        <translation>--overwrite 更改模型的哪个文件</translation>
    </message>
    <message>
        <source>Write the result even if it has new errors</source>
        <translation>即使结果有新错误也写入</translation>
    </message>
    <message>
        <source>Apply edits in order and write the model</source>
        <translation>依次应用编辑并写入模型</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is ambiguous. Give a position instead, such as #0.</source>
        <translation>名称“%1”有歧义。请改用位置，如 #0。</translation>
    </message>
    <message>
        <source>The model has no file named &quot;%1&quot;.</source>
        <translation>模型没有名为“%1”的文件。</translation>
    </message>
    <message>
        <source>Give the new key with --new-key-file.</source>
        <translation>请通过 --new-key-file 提供新密钥。</translation>
    </message>
    <message>
        <source>Give the key with --new-key-file, --key-file or TOMOGRAPH_KEY_HEX.</source>
        <translation>请通过 --new-key-file、--key-file 或 TOMOGRAPH_KEY_HEX 提供密钥。</translation>
    </message>
    <message>
        <source>Rename a node, or else a weight, tensor or graph</source>
        <translation>重命名节点；若无此节点，则重命名权重、张量或图</translation>
    </message>
    <message>
        <source>Rename a tensor, input or output</source>
        <translation>重命名张量、输入或输出</translation>
    </message>
    <message>
        <source>Rename a graph</source>
        <translation>重命名图</translation>
    </message>
    <message>
        <source>No graph is named &quot;%1&quot;.</source>
        <translation>没有名为“%1”的图。</translation>
    </message>
    <message>
        <source>Rename the model</source>
        <translation>重命名模型</translation>
    </message>
    <message>
        <source>Change or add an attribute or option</source>
        <translation>更改或添加属性或选项</translation>
    </message>
    <message>
        <source>Remove an attribute</source>
        <translation>移除属性</translation>
    </message>
    <message>
        <source>Change or add a property of the model</source>
        <translation>更改或添加模型属性</translation>
    </message>
    <message>
        <source>Remove a property of the model</source>
        <translation>移除模型属性</translation>
    </message>
    <message>
        <source>Change or add a metadata entry</source>
        <translation>更改或添加元数据条目</translation>
    </message>
    <message>
        <source>Remove a metadata entry</source>
        <translation>移除元数据条目</translation>
    </message>
    <message>
        <source>Replace the values of a weight</source>
        <translation>替换权重的值</translation>
    </message>
    <message>
        <source>Change one value of a weight</source>
        <translation>更改权重中的一个值</translation>
    </message>
    <message>
        <source>Overwrite bytes</source>
        <translation>覆写字节</translation>
    </message>
    <message>
        <source>Replace the content of a partition</source>
        <translation>替换分区的内容</translation>
    </message>
    <message>
        <source>Add a partition with this type number</source>
        <translation>添加具有此类型编号的分区</translation>
    </message>
    <message>
        <source>Remove a partition</source>
        <translation>移除分区</translation>
    </message>
    <message>
        <source>Move a partition to another position</source>
        <translation>将分区移到其他位置</translation>
    </message>
    <message>
        <source>Replace the code of a kernel</source>
        <translation>替换内核的代码</translation>
    </message>
    <message>
        <source>No kernel is named &quot;%1&quot;.</source>
        <translation>没有名为“%1”的内核。</translation>
    </message>
    <message>
        <source>Mend all wrong lengths and offsets that can be mended</source>
        <translation>修复所有可修复的错误长度和偏移</translation>
    </message>
    <message>
        <source>Mend the problems that have this code</source>
        <translation>修复具有此代码的问题</translation>
    </message>
    <message>
        <source>Remove a node; results that are still used become inputs</source>
        <translation>移除节点；仍被使用的结果将变为输入</translation>
    </message>
    <message>
        <source>Remove a node; its users read its first input</source>
        <translation>移除节点；其使用者改读它的第一个输入</translation>
    </message>
    <message>
        <source>Insert a node after a tensor</source>
        <translation>在张量之后插入节点</translation>
    </message>
    <message>
        <source>Make an input of a node read another tensor</source>
        <translation>让节点的某个输入改读另一个张量</translation>
    </message>
    <message>
        <source>Make a tensor an output</source>
        <translation>将张量设为输出</translation>
    </message>
    <message>
        <source>Change the shape of an input</source>
        <translation>更改输入的形状</translation>
    </message>
    <message>
        <source>Drop what no output needs</source>
        <translation>丢弃所有输出都不需要的内容</translation>
    </message>
    <message>
        <source>Keep only the part between two lists of tensors</source>
        <translation>仅保留两组张量之间的部分</translation>
    </message>
    <message>
        <source>Change the source operators of a node</source>
        <translation>更改节点的源算子</translation>
    </message>
    <message>
        <source>Change the offsets that the plan gives a node</source>
        <translation>更改执行计划分配给节点的偏移</translation>
    </message>
    <message>
        <source>Remove the origin tables</source>
        <translation>移除来源表</translation>
    </message>
    <message>
        <source>Remove the execution plan</source>
        <translation>移除执行计划</translation>
    </message>
    <message>
        <source>Encrypt with AES-GCM, AES-CBC or SM4-CBC</source>
        <translation>使用 AES-GCM、AES-CBC 或 SM4-CBC 加密</translation>
    </message>
    <message>
        <source>Encrypt with the present cipher and a new key</source>
        <translation>使用当前加密算法和新密钥加密</translation>
    </message>
    <message>
        <source>Write the model without encryption</source>
        <translation>以不加密的形式写入模型</translation>
    </message>
    <message>
        <source>Split into graph and data files</source>
        <translation>拆分为图文件和数据文件</translation>
    </message>
    <message>
        <source>Join into one file</source>
        <translation>合并为一个文件</translation>
    </message>
    <message>
        <source>There is no partition %1: the model has %2, counted from 0.</source>
        <translation>分区 %1 不存在：模型共有 %2 个分区，从 0 开始编号。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is ambiguous. Choose one of: %2.</source>
        <translation>名称“%1”有歧义。请从以下各项中选择：%2。</translation>
    </message>
    <message>
        <source>--slice, --layout and --from-layout go only with --tensor.</source>
        <translation>--slice、--layout 和 --from-layout 只能与 --tensor 同用。</translation>
    </message>
    <message>
        <source>--logical and --dequantize go only with --tensor or --weights.</source>
        <translation>--logical 和 --dequantize 只能与 --tensor 或 --weights 同用。</translation>
    </message>
    <message>
        <source>--from-layout goes only with --layout.</source>
        <translation>--from-layout 只能与 --layout 同用。</translation>
    </message>
    <message>
        <source>%1 more notes are not shown.</source>
        <translation>另有 %1 条备注未显示。</translation>
    </message>
    <message>
        <source>Write a tensor, all weights, a partition or a kernel to a file</source>
        <translation>将张量、全部权重、分区或内核写入文件</translation>
    </message>
    <message>
        <source>One weight, as .npy, .csv or .bin</source>
        <translation>单个权重，格式为 .npy、.csv 或 .bin</translation>
    </message>
    <message>
        <source>All weights, as .npz or .safetensors</source>
        <translation>全部权重，格式为 .npz 或 .safetensors</translation>
    </message>
    <message>
        <source>The bytes of a partition, counted in file order</source>
        <translation>分区的字节，分区按文件中的顺序编号</translation>
    </message>
    <message>
        <source>The code of a kernel</source>
        <translation>内核的代码</translation>
    </message>
    <message>
        <source>A part of the tensor, as in NumPy: 0:4,:,::2</source>
        <translation>张量的一部分，写法同 NumPy：0:4,:,::2</translation>
    </message>
    <message>
        <source>In the layout of the source model</source>
        <translation>采用源模型的布局</translation>
    </message>
    <message>
        <source>In an axis order or blocked layout: HWCK, FRACTAL_Z</source>
        <translation>采用指定的轴顺序或分块布局：HWCK、FRACTAL_Z</translation>
    </message>
    <message>
        <source>The tensor&apos;s own axis order, if the file omits it</source>
        <translation>张量自身的轴顺序（文件未给出时使用）</translation>
    </message>
    <message>
        <source>Real values in place of quantized ones</source>
        <translation>输出实数值而非量化值</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>Output bytes</source>
        <translation>输出字节数</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>The regular expression is not valid: %1.</source>
        <translation>正则表达式无效：%1。</translation>
    </message>
    <message>
        <source>List nodes with their attributes and costs</source>
        <translation>列出节点及其属性和开销</translation>
    </message>
    <message>
        <source>Only nodes whose name or type matches</source>
        <translation>仅列出名称或类型匹配的节点</translation>
    </message>
    <message>
        <source>Only the table of totals by type</source>
        <translation>仅输出按类型汇总的表格</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Name the CSV file with --from.</source>
        <translation>请用 --from 指定 CSV 文件。</translation>
    </message>
    <message>
        <source>Line %1: no node or origin is named &quot;%2&quot;.</source>
        <translation>第 %1 行：没有名为“%2”的节点或来源。</translation>
    </message>
    <message>
        <source>Match a CSV of your own figures to the nodes</source>
        <translation>将 CSV 中的自有数据匹配到节点</translation>
    </message>
    <message>
        <source>Node or origin names, and columns of numbers</source>
        <translation>节点或来源名称，以及若干数值列</translation>
    </message>
    <message>
        <source>The source model %1 is damaged, so origins may be missing.</source>
        <translation>源模型 %1 已损坏，来源可能不全。</translation>
    </message>
    <message>
        <source>Origins</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>推断</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>已记录</translation>
    </message>
    <message>
        <source>Fate</source>
        <translation>去向</translation>
    </message>
    <message>
        <source>Show which source operators each node came from</source>
        <translation>显示各节点来自哪些源算子</translation>
    </message>
    <message>
        <source>The source model, from which missing origins are inferred</source>
        <translation>源模型，用于推断缺失的来源</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>--depth takes a whole number above 0, not &quot;%1&quot;.</source>
        <translation>--depth 需要大于 0 的整数，而不是“%1”。</translation>
    </message>
    <message>
        <source>Show what every byte belongs to</source>
        <translation>显示每个字节的归属</translation>
    </message>
    <message>
        <source>How many levels of regions to list</source>
        <translation>要列出的区域层数</translation>
    </message>
    <message>
        <source>Show what the bytes are spent on</source>
        <translation>显示字节的用途</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>流</translation>
    </message>
    <message>
        <source>Offsets</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>HCCL follow streams: %1</source>
        <translation>HCCL 从流：%1</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Show the order of execution, and the memory it needs</source>
        <translation>显示执行顺序及所需内存</translation>
    </message>
    <message>
        <source>Only one of --around, --upstream, --downstream and --between can be used at a time.</source>
        <translation>--around、--upstream、--downstream 和 --between 每次只能使用一个。</translation>
    </message>
    <message>
        <source>--depth needs a whole number from 1 up, and not %1.</source>
        <translation>--depth 需要不小于 1 的整数，而不是 %1。</translation>
    </message>
    <message>
        <source>This file holds no graph to draw.</source>
        <translation>此文件没有可绘制的图。</translation>
    </message>
    <message>
        <source>This graph has no nodes to show.</source>
        <translation>此图没有可显示的节点。</translation>
    </message>
    <message>
        <source>This model cannot be coloured by %1. The choices are: %2.</source>
        <translation>此模型无法按 %1 着色。可选项：%2。</translation>
    </message>
    <message>
        <source>There is no view named %1. The views are: %2.</source>
        <translation>没有名为 %1 的视图。可用视图：%2。</translation>
    </message>
    <message>
        <source>The view diff needs two models, and every other view needs one.</source>
        <translation>diff 视图需要两个模型，其他视图均只需一个。</translation>
    </message>
    <message>
        <source>Draw the graph, or another view, as .svg, .png or .pdf</source>
        <translation>将图或其他视图绘制为 .svg、.png 或 .pdf</translation>
    </message>
    <message>
        <source>The view to draw: %1</source>
        <translation>要绘制的视图：%1</translation>
    </message>
    <message>
        <source>Draw every node, however many there are</source>
        <translation>绘制所有节点，无论数量多少</translation>
    </message>
    <message>
        <source>Fold groups and repeats even in a small graph</source>
        <translation>即使图很小也折叠分组和重复结构</translation>
    </message>
    <message>
        <source>Flow from left to right</source>
        <translation>从左到右排列</translation>
    </message>
    <message>
        <source>Only the neighbourhood of a node</source>
        <translation>仅绘制节点的邻域</translation>
    </message>
    <message>
        <source>How far the neighbourhood reaches</source>
        <translation>邻域的范围</translation>
    </message>
    <message>
        <source>Only what a node depends on</source>
        <translation>仅绘制节点所依赖的部分</translation>
    </message>
    <message>
        <source>Only what depends on a node</source>
        <translation>仅绘制依赖于节点的部分</translation>
    </message>
    <message>
        <source>Only the paths between two nodes</source>
        <translation>仅绘制两个节点之间的路径</translation>
    </message>
    <message>
        <source>Leave out casts, reshapes and other layout-only operators</source>
        <translation>省略类型转换、形状变换等仅改变布局的算子</translation>
    </message>
    <message>
        <source>Draw the edges of widely shared values</source>
        <translation>绘制被大量共用的值的边</translation>
    </message>
    <message>
        <source>Draw the nodes that only forward values or order other nodes</source>
        <translation>绘制仅转发值或仅约束其他节点顺序的节点</translation>
    </message>
    <message>
        <source>Use the dark theme</source>
        <translation>使用深色主题</translation>
    </message>
    <message>
        <source>The output&apos;s name must end in one of: %1.</source>
        <translation>输出文件名必须以下列之一结尾：%1。</translation>
    </message>
    <message>
        <source>Write a small sample model; the output&apos;s ending picks the format</source>
        <translation>写出一个小型示例模型；格式由输出文件的扩展名决定</translation>
    </message>
    <message>
        <source>Say what to look for with --query.</source>
        <translation>请用 --query 指定要查找的内容。</translation>
    </message>
    <message>
        <source>Find nodes, inputs and weights</source>
        <translation>查找节点、输入和权重</translation>
    </message>
    <message>
        <source>Such as &quot;type:Conv2D dtype:int8 origin:bn2 macs&gt;1M&quot;</source>
        <translation>例如 &quot;type:Conv2D dtype:int8 origin:bn2 macs&gt;1M&quot;</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>List weights</source>
        <translation>列出权重</translation>
    </message>
    <message>
        <source>Add a hash of the stored bytes</source>
        <translation>附加存储字节的哈希值</translation>
    </message>
    <message>
        <source>Add statistics of the stored values</source>
        <translation>附加存储值的统计信息</translation>
    </message>
    <message>
        <source>The results could not be written to standard output.</source>
        <translation>无法将结果写入标准输出。</translation>
    </message>
    <message>
        <source>Explores and edits compiled neural-network models.</source>
        <translation>浏览和编辑已编译的神经网络模型。</translation>
    </message>
    <message>
        <source>The view to show: %1</source>
        <translation>要显示的视图：%1</translation>
    </message>
    <message>
        <source>The node, tensor or weight to select</source>
        <translation>要选中的节点、张量或权重</translation>
    </message>
    <message>
        <source>Unfold every group</source>
        <translation>展开所有分组</translation>
    </message>
    <message>
        <source>Save a picture of the window and exit</source>
        <translation>保存窗口截图后退出</translation>
    </message>
    <message>
        <source>The size of that picture</source>
        <translation>截图的尺寸</translation>
    </message>
    <message>
        <source>There is no view &quot;%1&quot;. Choose one of: %2.</source>
        <translation>视图“%1”不存在。请从以下各项中选择：%2。</translation>
    </message>
    <message>
        <source>The size must be like 1600x1000, and at most 8192 each way.</source>
        <translation>尺寸须形如 1600x1000，且宽高均不超过 8192。</translation>
    </message>
    <message>
        <source>There is no display. Use --screenshot, or the tomo command.</source>
        <translation>没有可用的显示环境。请使用 --screenshot 或 tomo 命令。</translation>
    </message>
    <message>
        <source>Unclaimed</source>
        <translation>无归属</translation>
    </message>
    <message>
        <source>All zero</source>
        <translation>全为零</translation>
    </message>
    <message>
        <source>Declared at offset %1, but lies at %2.</source>
        <translation>声明的偏移为 %1，实际位于 %2。</translation>
    </message>
    <message>
        <source>Declared as %1 bytes, but has %2.</source>
        <translation>声明为 %1 字节，实际为 %2 字节。</translation>
    </message>
    <message>
        <source>Overlaps an earlier region by %1 bytes.</source>
        <translation>与前面的区域重叠 %1 字节。</translation>
    </message>
    <message>
        <source>Duplicate weights</source>
        <translation>重复的权重</translation>
    </message>
    <message>
        <source>Unused weights</source>
        <translation>未使用的权重</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>打包数据</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Slides learned filters over the input.</source>
        <translation>用学习到的卷积核在输入上滑动计算。</translation>
    </message>
    <message>
        <source>Convolves each channel with filters of its own.</source>
        <translation>对每个通道用其各自的卷积核做卷积。</translation>
    </message>
    <message>
        <source>Spreads each input value through learned filters, usually to enlarge an image.</source>
        <translation>用学习到的卷积核扩散每个输入值，通常用于放大图像。</translation>
    </message>
    <message>
        <source>Multiplies by a weight matrix and may add a bias.</source>
        <translation>乘以权重矩阵，并可加上偏置。</translation>
    </message>
    <message>
        <source>Multiplies two matrices, or two batches of them.</source>
        <translation>将两个矩阵或两批矩阵相乘。</translation>
    </message>
    <message>
        <source>Sums products over the axes that an equation names.</source>
        <translation>沿等式指定的轴对乘积求和。</translation>
    </message>
    <message>
        <source>Runs a recurrent cell with a gated long-term state.</source>
        <translation>运行带有门控长期状态的循环单元。</translation>
    </message>
    <message>
        <source>Runs a cell that carries a state from step to step.</source>
        <translation>运行在各时间步之间传递状态的单元。</translation>
    </message>
    <message>
        <source>Mixes values by how well queries match keys.</source>
        <translation>按查询与键的匹配程度对值加权混合。</translation>
    </message>
    <message>
        <source>Looks up a row of a table for each id.</source>
        <translation>按每个 ID 查找表中的一行。</translation>
    </message>
    <message>
        <source>Replaces negative values with zero.</source>
        <translation>将负值置为零。</translation>
    </message>
    <message>
        <source>Limits values to a range.</source>
        <translation>将值限制在某个范围内。</translation>
    </message>
    <message>
        <source>Scales negative values by a slope.</source>
        <translation>按斜率缩放负值。</translation>
    </message>
    <message>
        <source>Squeezes values to between 0 and 1.</source>
        <translation>将值压缩到 0 与 1 之间。</translation>
    </message>
    <message>
        <source>Squeezes values to between -1 and 1.</source>
        <translation>将值压缩到 -1 与 1 之间。</translation>
    </message>
    <message>
        <source>Passes large values and damps negative ones along a curve.</source>
        <translation>让较大的值通过，并沿曲线抑制负值。</translation>
    </message>
    <message>
        <source>Turns scores into shares that sum to 1.</source>
        <translation>将得分转换为总和为 1 的占比。</translation>
    </message>
    <message>
        <source>Takes the logarithm of a softmax.</source>
        <translation>对 softmax 的结果取对数。</translation>
    </message>
    <message>
        <source>Applies the non-linear function that an attribute names.</source>
        <translation>应用由属性指定的非线性函数。</translation>
    </message>
    <message>
        <source>Keeps the largest value of each window.</source>
        <translation>保留每个窗口中的最大值。</translation>
    </message>
    <message>
        <source>Averages each window.</source>
        <translation>对每个窗口求平均。</translation>
    </message>
    <message>
        <source>Sums up each window or region in one value.</source>
        <translation>将每个窗口或区域汇总为一个值。</translation>
    </message>
    <message>
        <source>Normalizes each channel by a mean and a variance taken over batches.</source>
        <translation>用跨批次统计的均值和方差对每个通道归一化。</translation>
    </message>
    <message>
        <source>Normalizes each sample by its own mean and variance.</source>
        <translation>用每个样本自身的均值和方差对其归一化。</translation>
    </message>
    <message>
        <source>Divides vectors by their magnitude.</source>
        <translation>将向量除以其模长。</translation>
    </message>
    <message>
        <source>Divides by the energy of neighbouring channels.</source>
        <translation>除以相邻通道的能量。</translation>
    </message>
    <message>
        <source>Multiplies each channel by a factor and may add an offset.</source>
        <translation>将每个通道乘以一个系数，并可加上偏移量。</translation>
    </message>
    <message>
        <source>Adds, element by element.</source>
        <translation>逐元素相加。</translation>
    </message>
    <message>
        <source>Subtracts, element by element.</source>
        <translation>逐元素相减。</translation>
    </message>
    <message>
        <source>Multiplies, element by element.</source>
        <translation>逐元素相乘。</translation>
    </message>
    <message>
        <source>Divides, element by element, for a quotient or a remainder.</source>
        <translation>逐元素相除，求商或余数。</translation>
    </message>
    <message>
        <source>Takes a power or a root of each element.</source>
        <translation>对每个元素求幂或开方。</translation>
    </message>
    <message>
        <source>Applies the mathematical function of this name to each element.</source>
        <translation>对每个元素应用同名的数学函数。</translation>
    </message>
    <message>
        <source>Rounds to whole numbers.</source>
        <translation>舍入为整数。</translation>
    </message>
    <message>
        <source>Keeps the larger or the smaller value, element by element.</source>
        <translation>逐元素取较大值或较小值。</translation>
    </message>
    <message>
        <source>Combines its inputs element by element.</source>
        <translation>逐元素合并各输入。</translation>
    </message>
    <message>
        <source>Compares, element by element.</source>
        <translation>逐元素比较。</translation>
    </message>
    <message>
        <source>Applies a logical operation to each element.</source>
        <translation>对每个元素进行逻辑运算。</translation>
    </message>
    <message>
        <source>Rotates pairs of features by an angle that depends on the position.</source>
        <translation>将成对的特征按随位置变化的角度旋转。</translation>
    </message>
    <message>
        <source>Averages along axes.</source>
        <translation>沿轴求平均。</translation>
    </message>
    <message>
        <source>Adds up along axes.</source>
        <translation>沿轴求和。</translation>
    </message>
    <message>
        <source>Reduces axes to one value each.</source>
        <translation>将各轴归约为一个值。</translation>
    </message>
    <message>
        <source>Finds the largest or smallest values and their positions.</source>
        <translation>查找最大或最小的值及其位置。</translation>
    </message>
    <message>
        <source>Keeps the best of overlapping detection boxes.</source>
        <translation>在重叠的检测框中保留最优者。</translation>
    </message>
    <message>
        <source>Joins tensors along an axis.</source>
        <translation>沿某个轴拼接张量。</translation>
    </message>
    <message>
        <source>Cuts a tensor into parts along an axis.</source>
        <translation>沿某个轴将张量切分为多份。</translation>
    </message>
    <message>
        <source>Takes a part of a tensor.</source>
        <translation>取张量的一部分。</translation>
    </message>
    <message>
        <source>Picks elements by index.</source>
        <translation>按索引选取元素。</translation>
    </message>
    <message>
        <source>Writes elements at given indices.</source>
        <translation>在给定索引处写入元素。</translation>
    </message>
    <message>
        <source>Adds a border around a tensor.</source>
        <translation>在张量四周填充边界。</translation>
    </message>
    <message>
        <source>Repeats a tensor to fill a larger shape.</source>
        <translation>重复张量以填满更大的形状。</translation>
    </message>
    <message>
        <source>Resamples an image to another size.</source>
        <translation>将图像重采样为另一尺寸。</translation>
    </message>
    <message>
        <source>Chooses elements by a condition.</source>
        <translation>按条件选择元素。</translation>
    </message>
    <message>
        <source>Reverses the order along axes.</source>
        <translation>沿轴反转顺序。</translation>
    </message>
    <message>
        <source>Moves blocks of values between axes.</source>
        <translation>在轴之间搬移数据块。</translation>
    </message>
    <message>
        <source>Yields the dimensions of a tensor, and not its values.</source>
        <translation>输出张量的维度，而非其值。</translation>
    </message>
    <message>
        <source>Makes a tensor that follows a simple pattern.</source>
        <translation>按简单规律生成张量。</translation>
    </message>
    <message>
        <source>Crops, converts and normalizes an image on the device.</source>
        <translation>在设备上对图像进行裁剪、转换和归一化。</translation>
    </message>
    <message>
        <source>Gives the same values another shape.</source>
        <translation>保持值不变，改变形状。</translation>
    </message>
    <message>
        <source>Reorders the axes.</source>
        <translation>重排各轴的顺序。</translation>
    </message>
    <message>
        <source>Converts to another element type.</source>
        <translation>转换为另一种元素类型。</translation>
    </message>
    <message>
        <source>Converts between memory layouts.</source>
        <translation>在内存布局之间转换。</translation>
    </message>
    <message>
        <source>Passes its input on unchanged.</source>
        <translation>原样传递输入。</translation>
    </message>
    <message>
        <source>Maps values to integers by a scale and a zero point.</source>
        <translation>按缩放系数和零点将值映射为整数。</translation>
    </message>
    <message>
        <source>Maps stored numbers back to real values.</source>
        <translation>将存储的数映射回实数值。</translation>
    </message>
    <message>
        <source>Rounds values to the steps of a quantization.</source>
        <translation>将值舍入到量化刻度上。</translation>
    </message>
    <message>
        <source>Chooses a branch at run time.</source>
        <translation>在运行时选择分支。</translation>
    </message>
    <message>
        <source>Runs a graph again and again.</source>
        <translation>反复运行一个图。</translation>
    </message>
    <message>
        <source>Calls another graph, or prepares the call.</source>
        <translation>调用另一个图，或为调用做准备。</translation>
    </message>
    <message>
        <source>Packs values together, or takes one out again.</source>
        <translation>将多个值打包，或从中取出一个。</translation>
    </message>
    <message>
        <source>Orders other operators and computes nothing.</source>
        <translation>约束其他算子的顺序，不做计算。</translation>
    </message>
    <message>
        <source>Holds, reads or changes a variable.</source>
        <translation>保存、读取或修改变量。</translation>
    </message>
    <message>
        <source>Stands for an input of the graph.</source>
        <translation>表示图的一个输入。</translation>
    </message>
    <message>
        <source>Stands for the outputs of the graph.</source>
        <translation>表示图的各输出。</translation>
    </message>
    <message>
        <source>Holds a value that is fixed in the model.</source>
        <translation>保存模型中固定不变的值。</translation>
    </message>
    <message>
        <source>Zeroes random elements during training.</source>
        <translation>训练时随机将元素置零。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>池化</translation>
    </message>
    <message>
        <source>Normalization</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>算术运算</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>归约</translation>
    </message>
    <message>
        <source>Data movement</source>
        <translation>数据搬运</translation>
    </message>
    <message>
        <source>Layout only</source>
        <translation>仅改变布局</translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>控制</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Node &quot;%1&quot; reads &quot;%2&quot;, which nothing produces.</source>
        <translation>节点“%1”读取“%2”，但后者没有生产者。</translation>
    </message>
    <message>
        <source>Nothing produces the output &quot;%1&quot;.</source>
        <translation>输出“%1”没有生产者。</translation>
    </message>
    <message>
        <source>Tensor &quot;%1&quot; is written by both node #%2 and node #%3.</source>
        <translation>张量“%1”同时被节点 #%2 和节点 #%3 写入。</translation>
    </message>
    <message>
        <source>Node &quot;%1&quot; depends on itself.</source>
        <translation>节点“%1”依赖于自身。</translation>
    </message>
    <message>
        <source>Nodes &quot;%1&quot; and &quot;%2&quot; depend on each other, in a cycle of %3 nodes.</source>
        <translation>节点“%1”和“%2”相互依赖，处于由 %3 个节点构成的环中。</translation>
    </message>
    <message>
        <source>Several nodes of one graph are named &quot;%1&quot;.</source>
        <translation>同一个图中有多个节点名为“%1”。</translation>
    </message>
    <message>
        <source>Several tensors of one graph are named &quot;%1&quot;.</source>
        <translation>同一个图中有多个张量名为“%1”。</translation>
    </message>
    <message>
        <source>Weight &quot;%1&quot; holds %2 bytes, but %3 takes %4.</source>
        <translation>权重“%1”有 %2 字节，但 %3 需要 %4 字节。</translation>
    </message>
    <message>
        <source>%1 more problems with the code %2 are not listed.</source>
        <translation>另有 %1 个代码为 %2 的问题未列出。</translation>
    </message>
    <message>
        <source>Backend</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>Stream %1</source>
        <translation>流 %1</translation>
    </message>
    <message>
        <source>The formats differ, so only what both have is compared.</source>
        <translation>格式不同，因此仅比较两者共有的内容。</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>文件大小</translation>
    </message>
    <message>
        <source>Size of weights</source>
        <translation>权重大小</translation>
    </message>
    <message>
        <source>Memory peak</source>
        <translation>内存峰值</translation>
    </message>
    <message>
        <source>Memory peak (estimated)</source>
        <translation>内存峰值（估算）</translation>
    </message>
    <message>
        <source>Tasks of type %1</source>
        <translation>%1 类型的任务</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>分区 %1</translation>
    </message>
    <message>
        <source>The models mean the same as far as they are decoded, but their bytes differ.</source>
        <translation>就已解码的部分而言，两个模型含义相同，但字节不同。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>已重命名</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>输入 %1</translation>
    </message>
    <message>
        <source>output %1</source>
        <translation>输出 %1</translation>
    </message>
    <message>
        <source>type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>data type</source>
        <translation>数据类型</translation>
    </message>
    <message>
        <source>layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>origins</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>quantization</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>backend</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>stream</source>
        <translation>流</translation>
    </message>
    <message>
        <source>position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>offsets in memory</source>
        <translation>内存偏移</translation>
    </message>
    <message>
        <source>%1 of output %2</source>
        <translation>输出 %2 的%1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>now &quot;%1&quot;</source>
        <translation>现为“%1”</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>The models do not differ.</source>
        <translation>两个模型没有差异。</translation>
    </message>
    <message>
        <source>The models have little in common: %1 % of the smaller one&apos;s operators are in both.</source>
        <translation>两个模型的共同点很少：较小模型的算子中有 %1% 为两者共有。</translation>
    </message>
    <message>
        <source>Nodes: %1 added, %2 removed, %3 renamed, %4 changed.</source>
        <translation>节点：添加 %1 个，移除 %2 个，重命名 %3 个，更改 %4 个。</translation>
    </message>
    <message>
        <source>Weights: %1 added, %2 removed, %3 renamed, %4 changed; %5 have identical values.</source>
        <translation>权重：添加 %1 个，移除 %2 个，重命名 %3 个，更改 %4 个；%5 个的值完全相同。</translation>
    </message>
    <message>
        <source>Other differences: %1.</source>
        <translation>其他差异：%1。</translation>
    </message>
    <message>
        <source>Side effects on lengths, ids and a compiler&apos;s own notes: %1.</source>
        <translation>对长度、ID 和编译器内部记录的附带影响：%1。</translation>
    </message>
    <message>
        <source>The weight &quot;%1&quot; has another shape or type in %2, which a runtime that loads both would use.</source>
        <translation>权重“%1”在 %2 中的形状或类型不同，同时加载两者的运行时将使用该文件中的版本。</translation>
    </message>
    <message>
        <source>The weight &quot;%1&quot; has other values in %2, which a runtime that loads both would use.</source>
        <translation>权重“%1”在 %2 中的值不同，同时加载两者的运行时将使用该文件中的值。</translation>
    </message>
    <message>
        <source>Weights that are identical in an earlier file of the set: %1.</source>
        <translation>与同组靠前文件中完全相同的权重：%1。</translation>
    </message>
    <message>
        <source>Identical</source>
        <translation>完全相同</translation>
    </message>
    <message>
        <source>Other values</source>
        <translation>值不同</translation>
    </message>
    <message>
        <source>Other shape or type</source>
        <translation>形状或类型不同</translation>
    </message>
    <message>
        <source>Data missing</source>
        <translation>数据缺失</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>Fused</source>
        <translation>已融合</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>已折叠</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>已丢弃</translation>
    </message>
    <message>
        <source>Strings have no numeric error.</source>
        <translation>字符串没有数值误差。</translation>
    </message>
    <message>
        <source>The sparse weight stands for more than %1 values.</source>
        <translation>该稀疏权重表示的值超过 %1 个。</translation>
    </message>
    <message>
        <source>The order of the values in one of the two layouts is not established.</source>
        <translation>两种布局之一的值排列顺序尚未确定。</translation>
    </message>
    <message>
        <source>The shapes %1 and %2 cannot be compared value by value.</source>
        <translation>形状 %1 与 %2 无法逐值比较。</translation>
    </message>
    <message>
        <source>The values have no finite range.</source>
        <translation>这些值没有有限的范围。</translation>
    </message>
    <message>
        <source>A quotation mark in line %1 is never closed.</source>
        <translation>第 %1 行的引号未闭合。</translation>
    </message>
    <message>
        <source>Decimal points and decimal commas are mixed, as in &quot;%1&quot; and &quot;%2&quot;.</source>
        <translation>混用了句点和逗号作为小数点，如“%1”和“%2”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may hold a decimal mark or a thousands separator. Save the numbers without grouping, or with another number of decimals.</source>
        <translation>“%1”中的符号可能是小数点，也可能是千位分隔符。请在保存时去掉千位分隔符，或改用其他小数位数。</translation>
    </message>
    <message>
        <source>None of the first %1 rows has both the name of a node or an origin and a number. Cells must be separated by commas, semicolons or tabs.</source>
        <translation>前 %1 行中没有一行同时包含节点或来源名称和数值。单元格必须以逗号、分号或制表符分隔。</translation>
    </message>
    <message>
        <source>Line %1 has more than %2 cells.</source>
        <translation>第 %1 行的单元格超过 %2 个。</translation>
    </message>
    <message>
        <source>Line %1 has more cells than the heading. A name or a number that holds &quot;%2&quot; needs quotation marks.</source>
        <translation>第 %1 行的单元格比表头多。含有“%2”的名称或数值需加引号。</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is not a number.</source>
        <translation>第 %1 行：“%2”不是数值。</translation>
    </message>
    <message>
        <source>Cells that are not numbers, in all: %1.</source>
        <translation>非数值单元格总数：%1。</translation>
    </message>
    <message>
        <source>Rows that name several nodes, and count for each: %1.</source>
        <translation>对应多个节点并分别计入各节点的行：%1。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the sheet as &quot;CSV UTF-8&quot;.</source>
        <translation>这不是 UTF-8 文本。请将工作表保存为“CSV UTF-8”。</translation>
    </message>
    <message>
        <source>No column holds mostly numbers.</source>
        <translation>没有以数值为主的列。</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>Some characters are not UTF-8, so names that hold them cannot match. Save the sheet as &quot;CSV UTF-8&quot;.</source>
        <translation>部分字符不是 UTF-8 编码，含这些字符的名称无法匹配。请将工作表保存为“CSV UTF-8”。</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>文件大于 %1。</translation>
    </message>
    <message>
        <source>This file does not record where its nodes came from.</source>
        <translation>此文件未记录其节点的来源。</translation>
    </message>
    <message>
        <source>In %1 nodes</source>
        <translation>分布于 %1 个节点</translation>
    </message>
    <message>
        <source>Folded or dropped</source>
        <translation>已折叠或丢弃</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>%1 fused</source>
        <translation>融合 %1 个</translation>
    </message>
    <message>
        <source>Added by the compiler</source>
        <translation>编译器添加</translation>
    </message>
    <message>
        <source>This file stores no plan. Lifetimes and the peak are estimated from the main graph, and the addresses are only one possible placement.</source>
        <translation>此文件未存储执行计划。生命周期和峰值根据主图估算，地址只是一种可能的排布。</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>Tensors of unknown size are left out (%1), so the true peak may be higher.</source>
        <translation>未计入大小未知的张量（%1），实际峰值可能更高。</translation>
    </message>
    <message>
        <source>The tensors of other graphs are not counted.</source>
        <translation>未计入其他图的张量。</translation>
    </message>
    <message>
        <source>workspace of %1</source>
        <translation>%1 的工作空间</translation>
    </message>
    <message>
        <source>scratchpad of %1</source>
        <translation>%1 的暂存区</translation>
    </message>
    <message>
        <source>output copy of %1</source>
        <translation>%1 的输出副本</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are both live at step %3 and share %4 bytes at address %5.</source>
        <translation>“%1”和“%2”在第 %3 步同时存活，且在地址 %5 处共用 %4 字节。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2 bytes at address %3, but the arena &quot;%4&quot; has only %5.</source>
        <translation>“%1”在地址 %3 处占用 %2 字节，但内存池“%4”只有 %5 字节。</translation>
    </message>
    <message>
        <source>So many blocks overlap that the search for conflicts stopped early.</source>
        <translation>重叠的内存块过多，冲突搜索已提前停止。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number such as 500, 1.5M or 64KiB.</source>
        <translation>“%1”不是 500、1.5M 或 64KiB 这样的数值。</translation>
    </message>
    <message>
        <source>Repeated block</source>
        <translation>重复块</translation>
    </message>
    <message>
        <source>Parallel branches</source>
        <translation>并行分支</translation>
    </message>
    <message>
        <source>Instance %1</source>
        <translation>实例 %1</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>第 %1 部分，共 %2 部分</translation>
    </message>
    <message>
        <source>The operator is %1 here, and %2 in other instances.</source>
        <translation>此处的算子为 %1，其他实例中为 %2。</translation>
    </message>
    <message>
        <source>Its inputs are wired differently than in other instances.</source>
        <translation>其输入的连接方式与其他实例不同。</translation>
    </message>
    <message>
        <source>Output %1 is %2 here, and %3 in other instances.</source>
        <translation>此处的输出 %1 为 %2，其他实例中为 %3。</translation>
    </message>
    <message>
        <source>Input %1 is %2 here, and %3 in other instances.</source>
        <translation>此处的输入 %1 为 %2，其他实例中为 %3。</translation>
    </message>
    <message>
        <source>The attribute %1 is %2 here, and %3 in other instances.</source>
        <translation>此处的属性 %1 为 %2，其他实例中为 %3。</translation>
    </message>
    <message>
        <source>There is no cipher &quot;%1&quot;. Choose one of: %2.</source>
        <translation>加密算法“%1”不存在。请从以下各项中选择：%2。</translation>
    </message>
    <message>
        <source>The key has %1 bytes, but SM4 takes 16.</source>
        <translation>密钥为 %1 字节，但 SM4 需要 16 字节。</translation>
    </message>
    <message>
        <source>The key has %1 bytes, but AES takes 16, 24 or 32.</source>
        <translation>密钥为 %1 字节，但 AES 需要 16、24 或 32 字节。</translation>
    </message>
    <message>
        <source>The path &quot;%1&quot; leads outside the model&apos;s folder.</source>
        <translation>路径“%1”指向模型文件夹之外。</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>The key cannot be read: %1.</source>
        <translation>无法读取密钥：%1。</translation>
    </message>
    <message>
        <source>The key is not an even number of hexadecimal digits.</source>
        <translation>密钥不是由偶数个十六进制数字组成。</translation>
    </message>
    <message>
        <source>This is not a regular file.</source>
        <translation>这不是普通文件。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>%1 (at offset %2)</source>
        <translation>%1（位于偏移 %2）</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>The zip has no directory at its end. It may have been cut short.</source>
        <translation>zip 末尾没有目录，文件可能已被截断。</translation>
    </message>
    <message>
        <source>The zip has more than %1 entries.</source>
        <translation>zip 的条目超过 %1 个。</translation>
    </message>
    <message>
        <source>The zip&apos;s directory is damaged at entry %1.</source>
        <translation>zip 的目录在条目 %1 处损坏。</translation>
    </message>
    <message>
        <source>The zip&apos;s entry &quot;%1&quot; is damaged.</source>
        <translation>zip 的条目“%1”已损坏。</translation>
    </message>
    <message>
        <source>The zip&apos;s entry &quot;%1&quot; needs a password. Unpack the zip first.</source>
        <translation>zip 的条目“%1”需要密码。请先解压。</translation>
    </message>
    <message>
        <source>The zip&apos;s entry &quot;%1&quot; is packed by method %2, which is not supported. Unpack the zip first.</source>
        <translation>zip 的条目“%1”使用了不受支持的压缩方法 %2。请先解压。</translation>
    </message>
    <message>
        <source>The zip would inflate to more than %1 GiB.</source>
        <translation>zip 解压后将超过 %1 GiB。</translation>
    </message>
    <message>
        <source>There is not enough memory to inflate &quot;%1&quot;.</source>
        <translation>内存不足，无法解压“%1”。</translation>
    </message>
    <message>
        <source>The zip holds no such file.</source>
        <translation>zip 中没有该文件。</translation>
    </message>
    <message>
        <source>The zip has neither a directory nor a whole entry.</source>
        <translation>zip 中既没有目录，也没有完整的条目。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be written to the zip.</source>
        <translation>无法将“%1”写入 zip。</translation>
    </message>
    <message>
        <source>The zip could not be written.</source>
        <translation>无法写入 zip。</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>将 %1 重命名为 %2</translation>
    </message>
    <message>
        <source>Remove %1 from %2</source>
        <translation>从 %2 中移除 %1</translation>
    </message>
    <message>
        <source>Set %1 of %2 to %3</source>
        <translation>将 %2 的 %1 设为 %3</translation>
    </message>
    <message>
        <source>Set metadata %1</source>
        <translation>设置元数据 %1</translation>
    </message>
    <message>
        <source>Remove metadata %1</source>
        <translation>移除元数据 %1</translation>
    </message>
    <message>
        <source>Change weight %1</source>
        <translation>更改权重 %1</translation>
    </message>
    <message>
        <source>Overwrite bytes %1</source>
        <translation>覆写字节 %1</translation>
    </message>
    <message>
        <source>Replace partition %1</source>
        <translation>替换分区 %1</translation>
    </message>
    <message>
        <source>Add a partition of type %1</source>
        <translation>添加类型为 %1 的分区</translation>
    </message>
    <message>
        <source>Remove partition %1</source>
        <translation>移除分区 %1</translation>
    </message>
    <message>
        <source>Move partition %1 to %2</source>
        <translation>将分区 %1 移到 %2</translation>
    </message>
    <message>
        <source>Replace kernel %1</source>
        <translation>替换内核 %1</translation>
    </message>
    <message>
        <source>Repair %1</source>
        <translation>修复 %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Bypass %1</source>
        <translation>绕过 %1</translation>
    </message>
    <message>
        <source>Insert %1 after %2</source>
        <translation>在 %2 之后插入 %1</translation>
    </message>
    <message>
        <source>Connect %1 to %2</source>
        <translation>将 %1 连接到 %2</translation>
    </message>
    <message>
        <source>Make %1 an output</source>
        <translation>将 %1 设为输出</translation>
    </message>
    <message>
        <source>Set the shape of %1 to %2</source>
        <translation>将 %1 的形状设为 %2</translation>
    </message>
    <message>
        <source>Drop what is unused</source>
        <translation>丢弃未使用的内容</translation>
    </message>
    <message>
        <source>Extract a part</source>
        <translation>提取一部分</translation>
    </message>
    <message>
        <source>Set the origins of %1</source>
        <translation>设置 %1 的来源</translation>
    </message>
    <message>
        <source>Set the plan offsets of %1</source>
        <translation>设置 %1 的执行计划偏移</translation>
    </message>
    <message>
        <source>Strip the origins</source>
        <translation>去除来源</translation>
    </message>
    <message>
        <source>Strip the plan</source>
        <translation>去除执行计划</translation>
    </message>
    <message>
        <source>Encrypt</source>
        <translation>加密</translation>
    </message>
    <message>
        <source>Decrypt</source>
        <translation>解密</translation>
    </message>
    <message>
        <source>Name the file %1</source>
        <translation>将文件命名为 %1</translation>
    </message>
    <message>
        <source>Repackage</source>
        <translation>重新打包</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number of 0 or more.</source>
        <translation>“%1”不是非负整数。</translation>
    </message>
    <message>
        <source>The number %1 is too large.</source>
        <translation>数值 %1 过大。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>“%1”不是整数。</translation>
    </message>
    <message>
        <source>A dimension is 0 or more, or -1 if it is unknown.</source>
        <translation>维度须不小于 0，未知时为 -1。</translation>
    </message>
    <message>
        <source>Bytes are written as pairs of hexadecimal digits, such as 4D 4F.</source>
        <translation>字节应写为成对的十六进制数字，如 4D 4F。</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>它是只读的</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>其所在文件夹不存在</translation>
    </message>
    <message>
        <source>its folder cannot be made</source>
        <translation>无法创建其所在文件夹</translation>
    </message>
    <message>
        <source>These bytes lie past the end of the file.</source>
        <translation>这些字节超出了文件末尾。</translation>
    </message>
    <message>
        <source>%1 bytes cannot overwrite %2.</source>
        <translation>不能用 %1 字节覆写 %2 字节。</translation>
    </message>
    <message>
        <source>The edit was not made, because the result does not open. %1</source>
        <translation>编辑结果无法打开，因此未执行编辑。%1</translation>
    </message>
    <message>
        <source>The position %1 is not inside the shape %2.</source>
        <translation>位置 %1 不在形状 %2 的范围内。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>无法写入文件：%1。</translation>
    </message>
    <message>
        <source>This is not JSON: %1. Text needs double quotes.</source>
        <translation>这不是 JSON：%1。文本需加英文双引号。</translation>
    </message>
    <message>
        <source>Exactly one JSON value is needed.</source>
        <translation>必须恰好提供一个 JSON 值。</translation>
    </message>
    <message>
        <source>The strings differ too much in length for an .npy file. Export them as .csv.</source>
        <translation>字符串长度相差过大，不适合 .npy 文件。请导出为 .csv。</translation>
    </message>
    <message>
        <source>The name of a tensor&apos;s file must end in .npy, .csv or .bin.</source>
        <translation>张量的文件名必须以 .npy、.csv 或 .bin 结尾。</translation>
    </message>
    <message>
        <source>Export a part of a string tensor as .npy or .csv.</source>
        <translation>字符串张量的一部分请导出为 .npy 或 .csv。</translation>
    </message>
    <message>
        <source>The tensor is not quantized, so its stored values are written.</source>
        <translation>该张量未量化，因此写入其存储值。</translation>
    </message>
    <message>
        <source>NumPy has no %1; the values are written as %2.</source>
        <translation>NumPy 没有 %1 类型；值将以 %2 写入。</translation>
    </message>
    <message>
        <source>The archive cannot be written (zip error %1).</source>
        <translation>无法写入归档（zip 错误 %1）。</translation>
    </message>
    <message>
        <source>This kind of file cannot hold strings.</source>
        <translation>此类文件不能存放字符串。</translation>
    </message>
    <message>
        <source>%1 It is written as stored.</source>
        <translation>%1已按存储原样写入。</translation>
    </message>
    <message>
        <source>%1 It is left out.</source>
        <translation>%1已将其略去。</translation>
    </message>
    <message>
        <source>%1 Its bytes are written as uint8.</source>
        <translation>%1其字节已以 uint8 写入。</translation>
    </message>
    <message>
        <source>The name of a file of all weights must end in .npz or .safetensors.</source>
        <translation>存放全部权重的文件，其名称必须以 .npz 或 .safetensors 结尾。</translation>
    </message>
    <message>
        <source>Options of the unknown type %1</source>
        <translation>未知类型 %1 的选项</translation>
    </message>
    <message>
        <source>A Circle image classifier with origins and an execution plan</source>
        <translation>带有来源和执行计划的 Circle 图像分类模型</translation>
    </message>
    <message>
        <source>A quantized TFLite image classifier with an offline memory plan</source>
        <translation>带有离线内存规划的 TFLite 量化图像分类模型</translation>
    </message>
    <message>
        <source>Circle and TFLite files have no partitions, kernels, encryption or split form, and nothing in them can be repaired automatically.</source>
        <translation>Circle 和 TFLite 文件没有分区、内核、加密或拆分形式，其中也没有可自动修复的内容。</translation>
    </message>
    <message>
        <source>An operator goes by the name of its first result, and this one has none.</source>
        <translation>算子以其第一个结果的名称命名，而此算子没有结果。</translation>
    </message>
    <message>
        <source>Only operators, tensors and subgraphs have names here. The model has a description, which is one of its properties.</source>
        <translation>此格式中只有算子、张量和子图有名称。模型只有描述，它是模型属性之一。</translation>
    </message>
    <message>
        <source>Only the options of operators and the properties of the model can be changed.</source>
        <translation>只能更改算子的选项和模型属性。</translation>
    </message>
    <message>
        <source>The operator has no such input.</source>
        <translation>该算子没有此输入。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an input of its graph.</source>
        <translation>“%1”不是其所在图的输入。</translation>
    </message>
    <message>
        <source>Origins are stored only for the operators of a Circle file&apos;s main graph.</source>
        <translation>只有 Circle 文件主图中的算子才存储来源。</translation>
    </message>
    <message>
        <source>The plan has no entry for this operator.</source>
        <translation>执行计划中没有此算子的条目。</translation>
    </message>
    <message>
        <source>The file has no origin tables.</source>
        <translation>文件没有来源表。</translation>
    </message>
    <message>
        <source>The file stores no plan.</source>
        <translation>文件未存储执行计划。</translation>
    </message>
    <message>
        <source>The model has no such item.</source>
        <translation>模型中没有此项。</translation>
    </message>
    <message>
        <source>Nothing gives &quot;%1&quot; a value.</source>
        <translation>“%1”没有任何赋值来源。</translation>
    </message>
    <message>
        <source>A damaged file cannot be edited in this way.</source>
        <translation>已损坏的文件不能以这种方式编辑。</translation>
    </message>
    <message>
        <source>The file has changed on disk. Reload it before editing.</source>
        <translation>磁盘上的文件已更改。请先重新加载再编辑。</translation>
    </message>
    <message>
        <source>%1 has the id %2, which belongs to no node of the graph.</source>
        <translation>%1 含有 ID %2，但它不属于图中任何节点。</translation>
    </message>
    <message>
        <source>Operator %1 comes from source %2, which ONE_source_table does not list.</source>
        <translation>算子 %1 来自源算子 %2，但 ONE_source_table 中未列出后者。</translation>
    </message>
    <message>
        <source>The file lists its source operators, but its op table is empty, as current ONE releases write it. No origin is recorded.</source>
        <translation>文件列出了源算子，但其 op 表为空（当前版本的 ONE 即如此写出），因此未记录来源。</translation>
    </message>
    <message>
        <source>The file records no origins. ONE writes them only when it is asked for profiling data.</source>
        <translation>文件未记录来源。ONE 仅在被要求生成性能分析数据时才写入来源。</translation>
    </message>
    <message>
        <source>ONE&apos;s op table does not tell subgraphs apart. Origins are shown for the main graph only, and are uncertain.</source>
        <translation>ONE 的 op 表不区分子图。仅显示主图的来源，且不一定准确。</translation>
    </message>
    <message>
        <source>Only the first %1 entries are listed here.</source>
        <translation>此处仅列出前 %1 个条目。</translation>
    </message>
    <message>
        <source>Entry %1 of the execution plan is empty.</source>
        <translation>执行计划的条目 %1 为空。</translation>
    </message>
    <message>
        <source>OfflineMemoryAllocation declares %1 offsets and holds %2, but the model has %3 tensors.</source>
        <translation>OfflineMemoryAllocation 声明了 %1 个偏移，实际含有 %2 个，而模型有 %3 个张量。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refers to buffer %2, which the file does not have.</source>
        <translation>“%1”引用了缓冲区 %2，但文件中没有该缓冲区。</translation>
    </message>
    <message>
        <source>Signature %1</source>
        <translation>签名 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refers to subgraph %2, which the file does not have.</source>
        <translation>“%1”引用了子图 %2，但文件中没有该子图。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refers to tensor %2, which its subgraph does not have.</source>
        <translation>“%1”引用了张量 %2，但其所在子图中没有该张量。</translation>
    </message>
    <message>
        <source>The zip of associated files at the end of the model is damaged.</source>
        <translation>模型末尾存放关联文件的 zip 已损坏。</translation>
    </message>
    <message>
        <source>Associated file %1</source>
        <translation>关联文件 %1</translation>
    </message>
    <message>
        <source>A name in %1 does not end in a NUL.</source>
        <translation>%1 中有名称未以 NUL 结尾。</translation>
    </message>
    <message>
        <source>Entry %1 of %2 is cut off.</source>
        <translation>%2 的条目 %1 被截断。</translation>
    </message>
    <message>
        <source>%1 declares %2 entries, but holds %3.</source>
        <translation>%1 声明了 %2 个条目，实际含有 %3 个。</translation>
    </message>
    <message>
        <source>%1 has the id %2 more than once.</source>
        <translation>%1 中 ID %2 出现了多次。</translation>
    </message>
    <message>
        <source>The file stores neither the sizes of scratchpads nor the platform. They are estimated for %1.</source>
        <translation>文件既未存储暂存区大小，也未存储平台。暂存区大小按 %1 估算。</translation>
    </message>
    <message>
        <source>The plan is shown for the main graph only.</source>
        <translation>仅显示主图的执行计划。</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>主内存池</translation>
    </message>
    <message>
        <source>Planned for ONE&apos;s micro runtime, with separate arenas for inputs and outputs. An operator that writes an output has no entry, and shows the order -1.</source>
        <translation>针对 ONE 的微型运行时规划，输入和输出使用单独的内存池。写入输出的算子没有条目，其顺序显示为 -1。</translation>
    </message>
    <message>
        <source>The stored order numbers inputs and outputs first, as ONE&apos;s micro runtime wants them; it is not the order of execution.</source>
        <translation>存储的顺序按 ONE 微型运行时的要求先为输入和输出编号，并非执行顺序。</translation>
    </message>
    <message>
        <source>Planned for ONE&apos;s interpreter. The stored order also counts inputs, constants and outputs.</source>
        <translation>针对 ONE 的解释器规划。存储的顺序也计入了输入、常量和输出。</translation>
    </message>
    <message>
        <source>ONE&apos;s planner starts this result only after its operator has run.</source>
        <translation>ONE 的规划器在算子运行之后才开始计算此结果的生命周期。</translation>
    </message>
    <message>
        <source>An output is copied here only after its producer has run.</source>
        <translation>输出在其生产者运行之后才被复制到此处。</translation>
    </message>
    <message>
        <source>The file does not say whether constants and variables take space in the arena.</source>
        <translation>文件未说明常量和变量是否占用内存池空间。</translation>
    </message>
    <message>
        <source>The size of a scratchpad is an estimate.</source>
        <translation>暂存区的大小为估算值。</translation>
    </message>
    <message>
        <source>The scratch area of an ethos-u operator spans its inputs and outputs.</source>
        <translation>ethos-u 算子的暂存区涵盖其输入和输出。</translation>
    </message>
    <message>
        <source>An ethos-u operator runs many layers, so its result may reuse its input.</source>
        <translation>ethos-u 算子会运行多个层，因此其结果可以复用输入的内存。</translation>
    </message>
    <message>
        <source>Its operator only changes the shape, so it works in place.</source>
        <translation>其算子只改变形状，因此原地执行。</translation>
    </message>
    <message>
        <source>The field %1 at offset %2 does not lead to a valid table or vector.</source>
        <translation>偏移 %2 处的字段 %1 未指向有效的表或向量。</translation>
    </message>
    <message>
        <source>The field %1 at offset %2 leads past the end of the file, which has %3 bytes and may have been cut short. Fields that cannot be read: %4.</source>
        <translation>偏移 %2 处的字段 %1 指向文件末尾之外；文件共 %3 字节，可能已被截断。无法读取的字段：%4。</translation>
    </message>
    <message>
        <source>The file has fields of a newer schema, which are shown by number: %1 in all.</source>
        <translation>文件含有较新 schema 的字段，以编号显示，共 %1 个。</translation>
    </message>
    <message>
        <source>The file declares more than %1 operators, tensors and other entries.</source>
        <translation>文件声明的算子、张量及其他条目超过 %1 个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has operator code %2, but the file lists only %3.</source>
        <translation>“%1”的算子代码为 %2，但文件只列出了 %3 个。</translation>
    </message>
    <message>
        <source>The options of &quot;%1&quot; lie past the end of the file.</source>
        <translation>“%1”的选项超出了文件末尾。</translation>
    </message>
    <message>
        <source>The root table should be at offset %1, but is damaged or lies past the end of the file, which has %2 bytes.</source>
        <translation>根表应位于偏移 %1，但已损坏或超出了文件末尾（文件共 %2 字节）。</translation>
    </message>
    <message>
        <source>no identifier</source>
        <translation>无标识符</translation>
    </message>
    <message>
        <source>The file lacks the identifier CIR0 or TFL3, so its format was judged by its name and version. Loaders that verify the file refuse it.</source>
        <translation>文件缺少标识符 CIR0 或 TFL3，其格式是根据名称和版本判断的。会校验文件的加载器将拒绝它。</translation>
    </message>
    <message>
        <source>The file holds no subgraph that can be read.</source>
        <translation>文件没有可读取的子图。</translation>
    </message>
    <message>
        <source>Origins that could not be renumbered were dropped.</source>
        <translation>无法重新编号的来源已丢弃。</translation>
    </message>
    <message>
        <source>The stored memory plan no longer fits the graph, and was dropped.</source>
        <translation>存储的内存规划与图不再匹配，已丢弃。</translation>
    </message>
    <message>
        <source>%1 cannot be brought in line with this edit; remove it first. %2</source>
        <translation>%1 无法随此编辑同步更新，请先将其移除。%2</translation>
    </message>
    <message>
        <source>Fields of a newer schema were kept as they are. Any that holds the position of a tensor or an operator may now be wrong.</source>
        <translation>较新 schema 的字段已原样保留。其中记录张量或算子位置的字段现在可能有误。</translation>
    </message>
    <message>
        <source>Unknown metadata was kept as it is, and is wrong if it holds the positions of tensors or operators: %1.</source>
        <translation>以下未知元数据已原样保留，若其中记录了张量或算子的位置，则现已有误：%1。</translation>
    </message>
    <message>
        <source>Tables and buffers</source>
        <translation>表和缓冲区</translation>
    </message>
    <message>
        <source>Offset of the root table</source>
        <translation>根表的偏移</translation>
    </message>
    <message>
        <source>Identifier</source>
        <translation>标识符</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>头部</translation>
    </message>
    <message>
        <source>Buffer %1</source>
        <translation>缓冲区 %1</translation>
    </message>
    <message>
        <source>Used by no tensor or named metadata</source>
        <translation>未被任何张量或具名元数据使用</translation>
    </message>
    <message>
        <source>Shared by %1 users</source>
        <translation>由 %1 个使用者共享</translation>
    </message>
    <message>
        <source>Associated files</source>
        <translation>关联文件</translation>
    </message>
    <message>
        <source>Header of %1</source>
        <translation>%1 的头部</translation>
    </message>
    <message>
        <source>Sizes of %1</source>
        <translation>%1 的大小信息</translation>
    </message>
    <message>
        <source>Zip directory</source>
        <translation>Zip 目录</translation>
    </message>
    <message>
        <source>Buffer table</source>
        <translation>缓冲区表</translation>
    </message>
    <message>
        <source>Data after the FlatBuffer</source>
        <translation>FlatBuffer 之后的数据</translation>
    </message>
    <message>
        <source>Model table</source>
        <translation>模型表</translation>
    </message>
    <message>
        <source>Operator codes</source>
        <translation>算子代码</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Metadata list</source>
        <translation>元数据列表</translation>
    </message>
    <message>
        <source>Subgraph tables</source>
        <translation>子图表</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>The file has fields of a newer schema, so part of it stays as it is. Data dropped from that part is zeroed, and still takes its space.</source>
        <translation>文件含有较新 schema 的字段，因此其中一部分保持原样。从该部分丢弃的数据会被清零，但仍占用空间。</translation>
    </message>
    <message>
        <source>A tensor is named twice.</source>
        <translation>有张量被重复指定。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be an input, because the part needs another result of its operator.</source>
        <translation>“%1”不能作为输入，因为该部分还需要其算子的另一个结果。</translation>
    </message>
    <message>
        <source>No chosen output depends on &quot;%1&quot;.</source>
        <translation>所选输出均不依赖“%1”。</translation>
    </message>
    <message>
        <source>The part also needs the input &quot;%1&quot;.</source>
        <translation>该部分还需要输入“%1”。</translation>
    </message>
    <message>
        <source>The graph would be left without an output.</source>
        <translation>这会使图没有任何输出。</translation>
    </message>
    <message>
        <source>The input is now left out, which a runtime accepts only if it is optional.</source>
        <translation>该输入现已省略；只有它是可选输入时，运行时才会接受。</translation>
    </message>
    <message>
        <source>A dimension cannot be larger than %1.</source>
        <translation>维度不能大于 %1。</translation>
    </message>
    <message>
        <source>Nothing was unused.</source>
        <translation>没有未使用的内容。</translation>
    </message>
    <message>
        <source>The part needs at least one output.</source>
        <translation>该部分至少需要一个输出。</translation>
    </message>
    <message>
        <source>The data is compressed, in a way that is not documented.</source>
        <translation>数据已压缩，但压缩方式没有文档说明。</translation>
    </message>
    <message>
        <source>The data is missing from the file.</source>
        <translation>文件中缺少该数据。</translation>
    </message>
    <message>
        <source>The data of &quot;%1&quot; is declared as %2 bytes at offset %3, past the end of the file.</source>
        <translation>“%1”的数据声明为偏移 %3 处的 %2 字节，超出了文件末尾。</translation>
    </message>
    <message>
        <source>The file does not list external buffer %1 or its group.</source>
        <translation>文件未列出外部缓冲区 %1 或其所属的组。</translation>
    </message>
    <message>
        <source>The data has the packing &quot;%1&quot;, which is not documented.</source>
        <translation>数据的打包方式为“%1”，该方式没有文档说明。</translation>
    </message>
    <message>
        <source>The data lies past the end of %1.</source>
        <translation>数据超出了 %1 的末尾。</translation>
    </message>
    <message>
        <source>The data of &quot;%1&quot; cannot be read. %2</source>
        <translation>无法读取“%1”的数据。%2</translation>
    </message>
    <message>
        <source>The file holds more than %1 strings.</source>
        <translation>文件中的字符串超过 %1 个。</translation>
    </message>
    <message>
        <source>The offsets of its strings do not fit its buffer.</source>
        <translation>其字符串的偏移与缓冲区不符。</translation>
    </message>
    <message>
        <source>A name cannot be empty or contain a NUL.</source>
        <translation>名称不能为空，也不能含有 NUL。</translation>
    </message>
    <message>
        <source>%1 is not the index of another subgraph.</source>
        <translation>%1 不是其他子图的索引。</translation>
    </message>
    <message>
        <source>An operator&apos;s version is a whole number from 1 up.</source>
        <translation>算子的版本须为不小于 1 的整数。</translation>
    </message>
    <message>
        <source>A damaged table can only be stripped or replaced. %1</source>
        <translation>已损坏的表只能去除或替换。%1</translation>
    </message>
    <message>
        <source>The model&apos;s properties are &quot;description&quot; and &quot;version&quot;. Anything else is metadata.</source>
        <translation>模型属性只有“description”和“version”，其余均为元数据。</translation>
    </message>
    <message>
        <source>%1 has no option &quot;%2&quot;. It has: %3.</source>
        <translation>%1 没有选项“%2”。其选项有：%3。</translation>
    </message>
    <message>
        <source>There is no metadata named &quot;%1&quot;.</source>
        <translation>没有名为“%1”的元数据。</translation>
    </message>
    <message>
        <source>The plan takes one or more offsets from %1 to %2.</source>
        <translation>执行计划需要一个或多个介于 %1 与 %2 之间的偏移。</translation>
    </message>
    <message>
        <source>An ethos-u operator is compiled for the addresses in the plan, and will not run correctly without it.</source>
        <translation>ethos-u 算子是按执行计划中的地址编译的，缺少执行计划将无法正确运行。</translation>
    </message>
    <message>
        <source>The new bytes do not fit within the %1 bytes of &quot;%2&quot;.</source>
        <translation>新字节超出了“%2”的 %1 字节范围。</translation>
    </message>
    <message>
        <source>The header of an encrypted block is cut or damaged.</source>
        <translation>加密块的头部被截断或已损坏。</translation>
    </message>
    <message>
        <source>The file has more than %1 encrypted blocks.</source>
        <translation>文件的加密块超过 %1 个。</translation>
    </message>
    <message>
        <source>The file is cut short: an encrypted block declares %1 bytes, but only %2 remain.</source>
        <translation>文件被截断：某个加密块声明了 %1 字节，但只剩 %2 字节。</translation>
    </message>
    <message>
        <source>The key is wrong, or the file is damaged at its start.</source>
        <translation>密钥错误，或文件开头已损坏。</translation>
    </message>
    <message>
        <source>An encrypted block fails its check of tag or padding, so its content has been changed.</source>
        <translation>某个加密块未通过认证标签或填充校验，其内容已被改动。</translation>
    </message>
    <message>
        <source>The file is encrypted, and needs a key.</source>
        <translation>文件已加密，需要密钥。</translation>
    </message>
    <message>
        <source>Encrypting needs a key.</source>
        <translation>加密需要密钥。</translation>
    </message>
    <message>
        <source>Encrypted block %1</source>
        <translation>加密块 %1</translation>
    </message>
    <message>
        <source>Magic number</source>
        <translation>魔数</translation>
    </message>
    <message>
        <source>Authentication tag</source>
        <translation>认证标签</translation>
    </message>
    <message>
        <source>Block length</source>
        <translation>块长度</translation>
    </message>
    <message>
        <source>IV length</source>
        <translation>IV 长度</translation>
    </message>
    <message>
        <source>Initialization vector</source>
        <translation>初始化向量</translation>
    </message>
    <message>
        <source>Ciphertext length</source>
        <translation>密文长度</translation>
    </message>
    <message>
        <source>Ciphertext</source>
        <translation>密文</translation>
    </message>
    <message>
        <source>%1 (decrypted)</source>
        <translation>%1（已解密）</translation>
    </message>
    <message>
        <source>%1, encrypted with %2 in the old layout</source>
        <translation>%1，使用 %2 加密（旧版布局）</translation>
    </message>
    <message>
        <source>%1, encrypted with %2</source>
        <translation>%1，使用 %2 加密</translation>
    </message>
    <message>
        <source>The encrypted file holds neither a MindIR nor a MindSpore Lite model.</source>
        <translation>加密文件中既不是 MindIR 模型，也不是 MindSpore Lite 模型。</translation>
    </message>
    <message>
        <source>Once saved, the model lies on disk unprotected.</source>
        <translation>保存后，模型将不受保护地存放在磁盘上。</translation>
    </message>
    <message>
        <source>The encrypted file is damaged, and encrypting it again would hide that.</source>
        <translation>加密文件已损坏，重新加密会掩盖这一问题。</translation>
    </message>
    <message>
        <source>%1 is not a value of &quot;%2&quot;, which takes: %3.</source>
        <translation>%1 不是“%2”的有效值，可取的值有：%3。</translation>
    </message>
    <message>
        <source>%1 does not fit the stored type of &quot;%2&quot;.</source>
        <translation>%1 不符合“%2”的存储类型。</translation>
    </message>
    <message>
        <source>A field of a newer schema</source>
        <translation>较新 schema 的字段</translation>
    </message>
    <message>
        <source>These options are not a FlexBuffer map, so they can only be changed as bytes.</source>
        <translation>这些选项不是 FlexBuffer 映射，只能按字节更改。</translation>
    </message>
    <message>
        <source>There is no option named &quot;%1&quot;.</source>
        <translation>没有名为“%1”的选项。</translation>
    </message>
    <message>
        <source>The tables of this file refer to the same bytes more than %1 times over, or are nested too deeply.</source>
        <translation>此文件中的表重复引用相同字节超过 %1 倍，或嵌套过深。</translation>
    </message>
    <message>
        <source>The result would pass the 2 GiB that a FlatBuffer can hold.</source>
        <translation>结果将超过 FlatBuffer 的 2 GiB 容量上限。</translation>
    </message>
    <message>
        <source>This edit would move a field of a newer schema that may be a number or an offset, and so could corrupt it.</source>
        <translation>此编辑会移动较新 schema 的某个字段，而该字段可能是数值也可能是偏移，因此可能将其破坏。</translation>
    </message>
    <message>
        <source>A table has more than %1 fields.</source>
        <translation>某个表的字段超过 %1 个。</translation>
    </message>
    <message>
        <source>Files of this format are read-only.</source>
        <translation>此格式的文件为只读。</translation>
    </message>
    <message>
        <source>The first bytes (%1) are not those of a known model format. The file may be of another kind, damaged at its start, or encrypted by an application.</source>
        <translation>开头的字节（%1）不属于任何已知的模型格式。文件可能是其他类型、开头已损坏，或已被应用程序加密。</translation>
    </message>
    <message>
        <source>Containers are nested more than %1 deep.</source>
        <translation>容器嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>There is no attribute &quot;%1&quot;.</source>
        <translation>属性“%1”不存在。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds text.</source>
        <translation>“%1”的值是文本。</translation>
    </message>
    <message>
        <source>A constant cannot be without a value.</source>
        <translation>常量不能没有值。</translation>
    </message>
    <message>
        <source>On this node the name &quot;shape&quot; is reserved for the result type.</source>
        <translation>在此节点上，名称“shape”保留用于结果类型。</translation>
    </message>
    <message>
        <source>MindSpore refuses a model without &quot;%1&quot;.</source>
        <translation>MindSpore 会拒绝缺少“%1”的模型。</translation>
    </message>
    <message>
        <source>The property &quot;%1&quot; cannot be changed. These can: %2.</source>
        <translation>模型属性“%1”无法更改。可更改的有：%2。</translation>
    </message>
    <message>
        <source>There is no metadata entry &quot;%1&quot;.</source>
        <translation>元数据条目“%1”不存在。</translation>
    </message>
    <message>
        <source>MindIR&apos;s metadata must be UTF-8 text.</source>
        <translation>MindIR 的元数据必须是 UTF-8 文本。</translation>
    </message>
    <message>
        <source>The value %1 does not fit the stored type %2.</source>
        <translation>值 %1 不符合存储类型 %2。</translation>
    </message>
    <message>
        <source>The value is nested more than %1 deep.</source>
        <translation>值的嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>An attribute of this type cannot be written.</source>
        <translation>无法写入此类型的属性。</translation>
    </message>
    <message>
        <source>The attribute holds a tensor, which is changed as a weight or as bytes.</source>
        <translation>该属性的值是张量，需作为权重或按字节更改。</translation>
    </message>
    <message>
        <source>%1 is not the name of a data type, such as float32.</source>
        <translation>%1 不是数据类型的名称（如 float32）。</translation>
    </message>
    <message>
        <source>%1 bytes at offset %2 do not fit into a weight of %3 bytes.</source>
        <translation>偏移 %2 处的 %1 字节超出了权重的 %3 字节范围。</translation>
    </message>
    <message>
        <source>These bytes also belong to &quot;%1&quot;. Join the model to give each weight its own.</source>
        <translation>这些字节也属于“%1”。合并模型可使每个权重拥有各自的字节。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds more than parameters, which joining would lose.</source>
        <translation>“%1”含有参数以外的内容，合并会丢失这些内容。</translation>
    </message>
    <message>
        <source>This model finds its weights by its file name, which must end in &quot;%1&quot;. Join it to give it any other name.</source>
        <translation>此模型依据文件名查找权重，文件名必须以“%1”结尾。如需使用其他名称，请先合并。</translation>
    </message>
    <message>
        <source>The graph &quot;%1&quot; has no output.</source>
        <translation>图“%1”没有输出。</translation>
    </message>
    <message>
        <source>A node&apos;s type refers to &quot;%1&quot;, which is no primitive, function or earlier value.</source>
        <translation>某个节点的类型引用了“%1”，但它不是原语、函数或先前定义的值。</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; has %2 outputs; a MindIR node has exactly one.</source>
        <translation>节点“%1”有 %2 个输出；MindIR 节点必须恰有一个输出。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is used before the file defines it.</source>
        <translation>“%1”在文件定义它之前就被使用。</translation>
    </message>
    <message>
        <source>Primitive; nodes that use it: %1</source>
        <translation>原语；使用它的节点：%1</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>小端序</translation>
    </message>
    <message>
        <source>Not little-endian</source>
        <translation>非小端序</translation>
    </message>
    <message>
        <source>A small residual network as MindSpore exports it</source>
        <translation>MindSpore 导出形式的小型残差网络</translation>
    </message>
    <message>
        <source>This is a MindSpore checkpoint, which holds weights but no graph. Export the network as MindIR and open that file.</source>
        <translation>这是 MindSpore 检查点文件，只含权重，不含图。请将网络导出为 MindIR 后再打开。</translation>
    </message>
    <message>
        <source>This file holds only the weights of a split MindIR model. Open &quot;%1&quot;, which lies beside the variables folder.</source>
        <translation>此文件只含已拆分 MindIR 模型的权重。请打开 variables 文件夹旁的“%1”。</translation>
    </message>
    <message>
        <source>Parallel layouts</source>
        <translation>并行布局</translation>
    </message>
    <message>
        <source>The file ends with a line break, which opens a field that has no content. A text tool may have added it.</source>
        <translation>文件以换行符结尾，它被解析为一个没有内容的字段的开头。该换行符可能是文本工具添加的。</translation>
    </message>
    <message>
        <source>The model has no %1, without which MindSpore refuses it.</source>
        <translation>模型缺少 %1，MindSpore 将拒绝加载。</translation>
    </message>
    <message>
        <source>MindIR version %1 is newer than this program knows.</source>
        <translation>MindIR 版本 %1 高于本程序已知的版本。</translation>
    </message>
    <message>
        <source>%1, external data</source>
        <translation>%1，外部数据</translation>
    </message>
    <message>
        <source>%1, variables folder</source>
        <translation>%1，variables 文件夹</translation>
    </message>
    <message>
        <source>Origins are the Python layers named in each node&apos;s scope. Layers compiled from the same code can all carry one layer&apos;s scope; the names of their weights stay right.</source>
        <translation>来源是各节点作用域中列出的 Python 层。由同一段代码编译的多个层可能都带有其中一层的作用域，但其权重名称仍然正确。</translation>
    </message>
    <message>
        <source>No node&apos;s scope names a layer, so the file records no origins.</source>
        <translation>所有节点的作用域均未指明层，因此文件未记录来源。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken.</source>
        <translation>名称“%1”已被占用。</translation>
    </message>
    <message>
        <source>The weight keeps its graph&apos;s prefix, and is stored as &quot;%1&quot;.</source>
        <translation>权重保留其所在图的前缀，存储为“%1”。</translation>
    </message>
    <message>
        <source>The file has changed since it was read.</source>
        <translation>文件在读取后已被更改。</translation>
    </message>
    <message>
        <source>The result would be larger than 2 GiB, which MindSpore cannot load as one file.</source>
        <translation>结果将大于 2 GiB，MindSpore 无法将其作为单个文件加载。</translation>
    </message>
    <message>
        <source>The preprocessor was dropped, because it feeds other inputs than the part has.</source>
        <translation>预处理器所供给的输入与该部分的输入不同，已丢弃。</translation>
    </message>
    <message>
        <source>The preprocessor is larger than %1 bytes, and is not decoded.</source>
        <translation>预处理器大于 %1 字节，未解码。</translation>
    </message>
    <message>
        <source>The preprocessor is not valid JSON.</source>
        <translation>预处理器不是有效的 JSON。</translation>
    </message>
    <message>
        <source>Any number of</source>
        <translation>任意数量的元素</translation>
    </message>
    <message>
        <source>A dimension is a size, or -1 if it is unknown.</source>
        <translation>维度须为具体大小，未知时为 -1。</translation>
    </message>
    <message>
        <source>The data file &quot;%1&quot; is encrypted, but the graph file is not.</source>
        <translation>数据文件“%1”已加密，但图文件未加密。</translation>
    </message>
    <message>
        <source>The file ends inside this weight.</source>
        <translation>文件在此权重的中途结束。</translation>
    </message>
    <message>
        <source>The values are compressed with the scheme %1, which is not decoded.</source>
        <translation>这些值使用 %1 方案压缩，本程序不解码该方案。</translation>
    </message>
    <message>
        <source>The file stores no values for this weight.</source>
        <translation>文件未存储此权重的值。</translation>
    </message>
    <message>
        <source>How MindIR packs the strings of a tensor is not established.</source>
        <translation>MindIR 打包张量中字符串的方式尚未确定。</translation>
    </message>
    <message>
        <source>The shape counts bytes, each of which holds two 4-bit values.</source>
        <translation>形状以字节计，每个字节含两个 4 位值。</translation>
    </message>
    <message>
        <source>No file in the folder &quot;%1&quot; holds this weight.</source>
        <translation>文件夹“%1”中没有文件含有此权重。</translation>
    </message>
    <message>
        <source>The folder &quot;%1&quot; is missing or incomplete. Weights not found (%2): %3.</source>
        <translation>文件夹“%1”缺失或不完整。未找到的权重（%2）：%3。</translation>
    </message>
    <message>
        <source>The model has no weights, but under this file name MindSpore insists on reading them from the folder &quot;%1&quot;.</source>
        <translation>模型没有权重，但使用此文件名时，MindSpore 仍会从文件夹“%1”读取权重。</translation>
    </message>
    <message>
        <source>The model is big-endian, and loads only on such a machine.</source>
        <translation>模型为大端序，只能在大端序机器上加载。</translation>
    </message>
    <message>
        <source>The first byte of the data file &quot;%1&quot; does not state the model&apos;s byte order.</source>
        <translation>数据文件“%1”的第一个字节未标明模型的字节序。</translation>
    </message>
    <message>
        <source>The file that holds this weight is big-endian, encrypted or foreign.</source>
        <translation>存放此权重的文件为大端序、已加密或不属于此模型。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; carries no data.</source>
        <translation>“%1”不携带数据。</translation>
    </message>
    <message>
        <source>MindIR has no table of origins; they are read from the nodes&apos; scopes.</source>
        <translation>MindIR 没有来源表；来源是从节点的作用域读取的。</translation>
    </message>
    <message>
        <source>A MindIR file has no partitions, kernels or plan, and is not a package.</source>
        <translation>MindIR 文件没有分区、内核或执行计划，也不是模型包。</translation>
    </message>
    <message>
        <source>This has no name that could be changed.</source>
        <translation>此项没有可更改的名称。</translation>
    </message>
    <message>
        <source>This weight is part of a hash table, and takes its name from that.</source>
        <translation>此权重是哈希表的一部分，其名称取自该哈希表。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not defined in any file that could be read.</source>
        <translation>所有可读取的文件中均未定义“%1”。</translation>
    </message>
    <message>
        <source>Checkpoints, and models that share this weight, find it by its name.</source>
        <translation>检查点以及共享此权重的模型按名称查找它。</translation>
    </message>
    <message>
        <source>In MindIR only nodes, graphs and the model have attributes that can be changed.</source>
        <translation>在 MindIR 中，只有节点、图和模型具有可更改的属性。</translation>
    </message>
    <message>
        <source>There is no such problem that can be repaired.</source>
        <translation>没有此类可修复的问题。</translation>
    </message>
    <message>
        <source>This constant is still in use, and is no tensor that could become an input.</source>
        <translation>此常量仍在使用，且不是可转为输入的张量。</translation>
    </message>
    <message>
        <source>The node has no input that its users could read instead.</source>
        <translation>该节点没有可供其使用者改读的输入。</translation>
    </message>
    <message>
        <source>A Load must read its parameter directly. Insert the node after the Load.</source>
        <translation>Load 必须直接读取其参数。请在 Load 之后插入节点。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not defined where this node could read it.</source>
        <translation>“%1”未定义在此节点可读取的位置。</translation>
    </message>
    <message>
        <source>An input that only orders nodes cannot be exchanged with one that carries data.</source>
        <translation>仅约束节点顺序的输入不能与携带数据的输入互换。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an output already.</source>
        <translation>“%1”已是输出。</translation>
    </message>
    <message>
        <source>Only a tensor that is an input of the main graph has a shape that can be changed.</source>
        <translation>只有作为主图输入的张量才能更改形状。</translation>
    </message>
    <message>
        <source>The model is not encrypted.</source>
        <translation>模型未加密。</translation>
    </message>
    <message>
        <source>The model is split already.</source>
        <translation>模型已是拆分形式。</translation>
    </message>
    <message>
        <source>The model has no parameters that could move into a data file.</source>
        <translation>模型没有可移入数据文件的参数。</translation>
    </message>
    <message>
        <source>The split model needs MindSpore 1.6 or later.</source>
        <translation>拆分后的模型需要 MindSpore 1.6 或更高版本。</translation>
    </message>
    <message>
        <source>The model is one file already.</source>
        <translation>模型已是单个文件。</translation>
    </message>
    <message>
        <source>The model has errors, and joining it could lose data.</source>
        <translation>模型存在错误，合并可能丢失数据。</translation>
    </message>
    <message>
        <source>Part of the file cannot be read, so what refers to the edited part is not known.</source>
        <translation>文件有一部分无法读取，因此无法得知哪些内容引用了被编辑的部分。</translation>
    </message>
    <message>
        <source>The edit refers to something that is not in the model.</source>
        <translation>此编辑引用了模型中不存在的内容。</translation>
    </message>
    <message>
        <source>This file holds the weights of a MindSpore Lite model. Open the .ms file beside it.</source>
        <translation>此文件存放的是 MindSpore Lite 模型的权重。请打开它旁边的 .ms 文件。</translation>
    </message>
    <message>
        <source>The file&apos;s root table lies outside it, or is damaged.</source>
        <translation>文件的根表位于文件之外或已损坏。</translation>
    </message>
    <message>
        <source>The field %1 leads past the end of the file.</source>
        <translation>字段 %1 指向文件末尾之外。</translation>
    </message>
    <message>
        <source>The field %1 leads to no sound table.</source>
        <translation>字段 %1 未指向完好的表。</translation>
    </message>
    <message>
        <source>The model is obfuscated: its operator types and edges may be false.</source>
        <translation>模型经过混淆：其算子类型和边可能不真实。</translation>
    </message>
    <message>
        <source>A node or graph names tensor %1, which does not exist.</source>
        <translation>某个节点或图引用了不存在的张量 %1。</translation>
    </message>
    <message>
        <source>A graph lists node %1, which does not exist or is listed twice.</source>
        <translation>某个图列出的节点 %1 不存在或重复列出。</translation>
    </message>
    <message>
        <source>Nodes of no graph</source>
        <translation>不属于任何图的节点</translation>
    </message>
    <message>
        <source>Its data is missing.</source>
        <translation>其数据缺失。</translation>
    </message>
    <message>
        <source>Its strings are packed in a form that is not decoded.</source>
        <translation>其字符串的打包形式本程序不解码。</translation>
    </message>
    <message>
        <source>Its values are compressed or bit-packed.</source>
        <translation>其值经过压缩或按位打包。</translation>
    </message>
    <message>
        <source>It lies past the end of that file.</source>
        <translation>它超出了该文件的末尾。</translation>
    </message>
    <message>
        <source>The weight &quot;%1&quot; cannot be read from &quot;%2&quot;. %3</source>
        <translation>无法从“%2”读取权重“%1”。%3</translation>
    </message>
    <message>
        <source>The model names more than %1 files of weights.</source>
        <translation>模型引用的权重文件超过 %1 个。</translation>
    </message>
    <message>
        <source>Input %1</source>
        <translation>输入 %1</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>输出 %1</translation>
    </message>
    <message>
        <source>Workspace %1</source>
        <translation>工作空间 %1</translation>
    </message>
    <message>
        <source>no address</source>
        <translation>无地址</translation>
    </message>
    <message>
        <source>%1 = %2 + %3</source>
        <translation>%1 = %2 + %3</translation>
    </message>
    <message>
        <source>%1, in no memory of the model</source>
        <translation>%1，不在模型的任何内存中</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>%1 is left over from the compiler; the weight is at %2</source>
        <translation>%1 是编译器的遗留值；权重位于 %2</translation>
    </message>
    <message>
        <source>%1, but the graph says %2</source>
        <translation>%1，但图中记录为 %2</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Arguments of task %1</source>
        <translation>任务 %1 的参数</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Dynamic: the application sets each step at run time</source>
        <translation>动态：由应用程序在运行时设置各步骤</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>未指明</translation>
    </message>
    <message>
        <source>Model input</source>
        <translation>模型输入</translation>
    </message>
    <message>
        <source>Largest image</source>
        <translation>最大图像</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>Rotation allowed</source>
        <translation>允许旋转</translation>
    </message>
    <message>
        <source>Parameters without effect</source>
        <translation>未生效的参数</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>%3 from (%1, %2)</source>
        <translation>%3，起点 (%1, %2)</translation>
    </message>
    <message>
        <source>From (%1, %2), with no size given (%3)</source>
        <translation>起点 (%1, %2)，未给出尺寸（%3）</translation>
    </message>
    <message>
        <source>swap U and V</source>
        <translation>交换 U 和 V</translation>
    </message>
    <message>
        <source>swap R and B</source>
        <translation>交换 R 和 B</translation>
    </message>
    <message>
        <source>move alpha to the back</source>
        <translation>将 alpha 通道移到末尾</translation>
    </message>
    <message>
        <source>first row only</source>
        <translation>仅第一行</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Colour conversion</source>
        <translation>色域转换</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>matrix × (pixel − bias) / 256</source>
        <translation>矩阵 × (像素 − 偏置) / 256</translation>
    </message>
    <message>
        <source>matrix × pixel / 256 + bias</source>
        <translation>矩阵 × 像素 / 256 + 偏置</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>Mean and scale</source>
        <translation>均值和缩放系数</translation>
    </message>
    <message>
        <source>(pixel − mean − minimum) × scale</source>
        <translation>(像素 − 均值 − 最小值) × 缩放系数</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放系数</translation>
    </message>
    <message>
        <source>left %1, right %2, top %3, bottom %4, filled with %5</source>
        <translation>左 %1，右 %2，上 %3，下 %4，填充值 %5</translation>
    </message>
    <message>
        <source>Fill for extra channels</source>
        <translation>额外通道的填充值</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>厂商</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>二进制</translation>
    </message>
    <message>
        <source>ELF object for machine 0x%1</source>
        <translation>机器类型为 0x%1 的 ELF 目标文件</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>The file ends inside its 256-byte OM header.</source>
        <translation>文件在 256 字节的 OM 头部中途结束。</translation>
    </message>
    <message>
        <source>The header says that this OM file is encrypted, by a scheme that is not public.</source>
        <translation>头部表明此 OM 文件已加密，且加密方案未公开。</translation>
    </message>
    <message>
        <source>The file does not start with the magic number IMOD.</source>
        <translation>文件不以魔数 IMOD 开头。</translation>
    </message>
    <message>
        <source>The header gives its own size as %1 bytes, not 256.</source>
        <translation>头部声明自身大小为 %1 字节，而不是 256。</translation>
    </message>
    <message>
        <source>The header has the unknown version 0x%1.</source>
        <translation>头部的版本 0x%1 未知。</translation>
    </message>
    <message>
        <source>The header says that %1 bytes follow it, but %2 do.</source>
        <translation>头部声明其后有 %1 字节，实际为 %2 字节。</translation>
    </message>
    <message>
        <source>The header counts %1 models, but only %2 can be read.</source>
        <translation>头部声明有 %1 个模型，但只能读取 %2 个。</translation>
    </message>
    <message>
        <source>%1 bytes follow the last partition and belong to nothing.</source>
        <translation>最后一个分区之后有 %1 字节无归属。</translation>
    </message>
    <message>
        <source>The table counts %1 partitions, but its entries describe %2.</source>
        <translation>分区表声明有 %1 个分区，但其条目描述了 %2 个。</translation>
    </message>
    <message>
        <source>The table counts %1 partitions; the runtime takes 1 to %2.</source>
        <translation>分区表声明有 %1 个分区；运行时只接受 1 到 %2 个。</translation>
    </message>
    <message>
        <source>The file ends inside a partition table.</source>
        <translation>文件在分区表的中途结束。</translation>
    </message>
    <message>
        <source>Partition %1 runs past the end of the file: %2 of its %3 bytes are there.</source>
        <translation>分区 %1 超出了文件末尾：其 %3 字节中只有 %2 字节存在。</translation>
    </message>
    <message>
        <source>The table gives partition %1 a size of %2 bytes, but it has %3.</source>
        <translation>分区表中分区 %1 的大小为 %2 字节，实际为 %3 字节。</translation>
    </message>
    <message>
        <source>The table puts partition %1 at offset %2, but the sizes before it add up to %3.</source>
        <translation>分区表中分区 %1 的偏移为 %2，但其之前各分区的大小之和为 %3。</translation>
    </message>
    <message>
        <source>Graph %1 cannot be decoded from here on.</source>
        <translation>图 %1 从此处起无法解码。</translation>
    </message>
    <message>
        <source>A node has too many outputs for so long a name.</source>
        <translation>某个节点的名称过长且输出过多。</translation>
    </message>
    <message>
        <source>More than %1 nodes have AIPP parameters.</source>
        <translation>带有 AIPP 参数的节点超过 %1 个。</translation>
    </message>
    <message>
        <source>Node %1 cannot be decoded from here on.</source>
        <translation>节点 %1 从此处起无法解码。</translation>
    </message>
    <message>
        <source>Node %1 waits for %2, which is no node of its graph.</source>
        <translation>节点 %1 等待 %2，但后者不是其所在图的节点。</translation>
    </message>
    <message>
        <source>Node %1 calls the graph %2, which the model does not hold.</source>
        <translation>节点 %1 调用了图 %2，但模型中没有该图。</translation>
    </message>
    <message>
        <source>Batch sizes</source>
        <translation>批大小档位</translation>
    </message>
    <message>
        <source>Image sizes</source>
        <translation>图像尺寸档位</translation>
    </message>
    <message>
        <source>Dimension sets</source>
        <translation>维度档位</translation>
    </message>
    <message>
        <source>Output shapes</source>
        <translation>输出形状</translation>
    </message>
    <message>
        <source>Input order</source>
        <translation>输入顺序</translation>
    </message>
    <message>
        <source>Record of kind %1</source>
        <translation>种类为 %1 的记录</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Feature map</source>
        <translation>特征图</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>P2P</source>
        <translation>P2P</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Host SVM</source>
        <translation>主机 SVM</translation>
    </message>
    <message>
        <source>Session scope</source>
        <translation>会话作用域</translation>
    </message>
    <message>
        <source>External weight</source>
        <translation>外置权重</translation>
    </message>
    <message>
        <source>On-chip L1</source>
        <translation>片上 L1</translation>
    </message>
    <message>
        <source>On-chip unified buffer</source>
        <translation>片上统一缓冲区</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>调度器</translation>
    </message>
    <message>
        <source>Allocated separately</source>
        <translation>单独分配</translation>
    </message>
    <message>
        <source>Lifetimes follow the stored order of the nodes.</source>
        <translation>生命周期依据节点的存储顺序得出。</translation>
    </message>
    <message>
        <source>Between streams only edges and events keep that order, so more may be live at once.</source>
        <translation>流之间仅靠边和事件维持该顺序，因此同时存活的张量可能更多。</translation>
    </message>
    <message>
        <source>On-chip, scheduler and separately allocated memory is in no arena.</source>
        <translation>片上内存、调度器内存和单独分配的内存不属于任何内存池。</translation>
    </message>
    <message>
        <source>The graphs that are handed to a device are laid out by it, so their tensors are not shown.</source>
        <translation>交给设备的图由设备自行安排内存，因此不显示其张量。</translation>
    </message>
    <message>
        <source>It refers to a variable.</source>
        <translation>它引用一个变量。</translation>
    </message>
    <message>
        <source>The outputs of a split without a task are slices of its input.</source>
        <translation>无任务的切分算子，其输出是输入的切片。</translation>
    </message>
    <message>
        <source>The inputs of a concatenation without a task are written straight into its output.</source>
        <translation>无任务的拼接算子，其输入直接写入输出。</translation>
    </message>
    <message>
        <source>Every branch writes its result where the merged one lies.</source>
        <translation>每个分支都将结果写在合并结果所在的位置。</translation>
    </message>
    <message>
        <source>These tensors form one continuous block.</source>
        <translation>这些张量构成一个连续的内存块。</translation>
    </message>
    <message>
        <source>The output refers to the input of the same name.</source>
        <translation>该输出引用同名的输入。</translation>
    </message>
    <message>
        <source>The node works in place.</source>
        <translation>该节点原地执行。</translation>
    </message>
    <message>
        <source>It is one tensor inside and outside a subgraph.</source>
        <translation>它在子图内外是同一个张量。</translation>
    </message>
    <message>
        <source>An image classifier compiled for Ascend, with AIPP, two streams and a memory plan</source>
        <translation>为 Ascend 编译的图像分类模型，带有 AIPP、两个流和内存规划</translation>
    </message>
    <message>
        <source>The header gives the file&apos;s size as %1 bytes, but it has %2.</source>
        <translation>头部声明文件大小为 %1 字节，实际为 %2 字节。</translation>
    </message>
    <message>
        <source>The records cannot be decoded from here on.</source>
        <translation>记录从此处起无法解码。</translation>
    </message>
    <message>
        <source>Weights and instructions</source>
        <translation>权重和指令</translation>
    </message>
    <message>
        <source>Trailer</source>
        <translation>尾部</translation>
    </message>
    <message>
        <source>The file describes no segment.</source>
        <translation>文件未描述任何段。</translation>
    </message>
    <message>
        <source>This is a release build, which stores its inputs and outputs but no layers.</source>
        <translation>这是发布版构建，只存储输入和输出，不存储层。</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Segment %1</source>
        <translation>段 %1</translation>
    </message>
    <message>
        <source>The file ends inside its 32-byte PICO header.</source>
        <translation>文件在 32 字节的 PICO 头部中途结束。</translation>
    </message>
    <message>
        <source>Ascend flow</source>
        <translation>Ascend Flow 模型</translation>
    </message>
    <message>
        <source>Ascend bundle</source>
        <translation>Ascend Bundle 模型</translation>
    </message>
    <message>
        <source>HiAI, legacy</source>
        <translation>HiAI，旧版</translation>
    </message>
    <message>
        <source>HiAI IR</source>
        <translation>HiAI IR</translation>
    </message>
    <message>
        <source>HiAI, compiled</source>
        <translation>HiAI，已编译</translation>
    </message>
    <message>
        <source>Ascend v2, %1 models</source>
        <translation>Ascend v2，%1 个模型</translation>
    </message>
    <message>
        <source>Ascend v2, %1-bit table</source>
        <translation>Ascend v2，%1 位分区表</translation>
    </message>
    <message>
        <source>Ascend v1, CCE</source>
        <translation>Ascend v1，CCE</translation>
    </message>
    <message>
        <source>Ascend v1</source>
        <translation>Ascend v1</translation>
    </message>
    <message>
        <source>The graph partition cannot be decoded from here on.</source>
        <translation>图分区从此处起无法解码。</translation>
    </message>
    <message>
        <source>The graph partition holds no graph.</source>
        <translation>图分区中没有图。</translation>
    </message>
    <message>
        <source>The table lists no graph partition.</source>
        <translation>分区表中没有图分区。</translation>
    </message>
    <message>
        <source>Only the first %1 problems are listed.</source>
        <translation>仅列出前 %1 个问题。</translation>
    </message>
    <message>
        <source>The file holds more than %1 graphs, nodes, tensors or tasks.</source>
        <translation>文件中的图、节点、张量或任务超过 %1 个。</translation>
    </message>
    <message>
        <source>The bundle holds no model.</source>
        <translation>Bundle 中没有模型。</translation>
    </message>
    <message>
        <source>The compiler recorded no original operator names in this file.</source>
        <translation>编译器未在此文件中记录原始算子名称。</translation>
    </message>
    <message>
        <source>Sub-model %1</source>
        <translation>子模型 %1</translation>
    </message>
    <message>
        <source>Shared with %1</source>
        <translation>与 %1 共享</translation>
    </message>
    <message>
        <source>%1, but %2 bytes follow</source>
        <translation>%1，但其后实际有 %2 字节</translation>
    </message>
    <message>
        <source>Partition table</source>
        <translation>分区表</translation>
    </message>
    <message>
        <source>Embedded model</source>
        <translation>内嵌模型</translation>
    </message>
    <message>
        <source>Member fields</source>
        <translation>成员字段</translation>
    </message>
    <message>
        <source>Task list fields</source>
        <translation>任务列表字段</translation>
    </message>
    <message>
        <source>Model fields</source>
        <translation>模型字段</translation>
    </message>
    <message>
        <source>Graph fields</source>
        <translation>图字段</translation>
    </message>
    <message>
        <source>Unreadable bytes</source>
        <translation>无法读取的字节</translation>
    </message>
    <message>
        <source>all zero</source>
        <translation>全为零</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Flow</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>Bundle</translation>
    </message>
    <message>
        <source>Variable memory</source>
        <translation>变量内存</translation>
    </message>
    <message>
        <source>Member %1</source>
        <translation>成员 %1</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>I/O table</source>
        <translation>I/O 表</translation>
    </message>
    <message>
        <source>The I/O table cannot be decoded from here on.</source>
        <translation>I/O 表从此处起无法解码。</translation>
    </message>
    <message>
        <source>The task partition cannot be decoded from here on.</source>
        <translation>任务分区从此处起无法解码。</translation>
    </message>
    <message>
        <source>%1 tasks run compiled kernels, but the file has no kernel store.</source>
        <translation>有 %1 个任务运行已编译的内核，但文件没有内核库。</translation>
    </message>
    <message>
        <source>Task %1 runs the node with id %2, which the model does not hold.</source>
        <translation>任务 %1 运行 ID 为 %2 的节点，但模型中没有该节点。</translation>
    </message>
    <message>
        <source>Task %1 runs node %2, whose kernel is not in the kernel store.</source>
        <translation>任务 %1 运行节点 %2，但其内核不在内核库中。</translation>
    </message>
    <message>
        <source>The file stores no bytes for this constant.</source>
        <translation>文件未存储此常量的字节。</translation>
    </message>
    <message>
        <source>Its bytes are stored with the other copy of this graph.</source>
        <translation>其字节随此图的另一个副本存储。</translation>
    </message>
    <message>
        <source>Its bytes lie outside the weight partition.</source>
        <translation>其字节位于权重分区之外。</translation>
    </message>
    <message>
        <source>Weight %1 has %2 bytes at offset %3, but the weight partition has only %4.</source>
        <translation>权重 %1 在偏移 %3 处有 %2 字节，但权重分区只有 %4 字节。</translation>
    </message>
    <message>
        <source>It is compressed by a method that is not public.</source>
        <translation>它使用未公开的方法压缩。</translation>
    </message>
    <message>
        <source>The layout of string constants in OM files is not established.</source>
        <translation>OM 文件中字符串常量的布局尚未确定。</translation>
    </message>
    <message>
        <source>The model names more than %1 weight files.</source>
        <translation>模型引用的权重文件超过 %1 个。</translation>
    </message>
    <message>
        <source>The application supplies its file, by the id %1.</source>
        <translation>其文件由应用程序按 ID %1 提供。</translation>
    </message>
    <message>
        <source>Weight %1 cannot be read from %2: %3</source>
        <translation>无法从 %2 读取权重 %1：%3</translation>
    </message>
    <message>
        <source>The file is too short.</source>
        <translation>文件过短。</translation>
    </message>
    <message>
        <source>The result is larger than the 4 GiB that this file&apos;s header can describe.</source>
        <translation>结果超过了此文件头部所能描述的 4 GiB。</translation>
    </message>
    <message>
        <source>The value %1 is not %2.</source>
        <translation>值 %1 不是%2。</translation>
    </message>
    <message>
        <source>Attributes are nested more than %1 deep.</source>
        <translation>属性嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>an element type such as DT_FLOAT</source>
        <translation>元素类型（如 DT_FLOAT）</translation>
    </message>
    <message>
        <source>an integer</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值（true 或 false）</translation>
    </message>
    <message>
        <source>a number that fits in 32 bits</source>
        <translation>可用 32 位表示的数值</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>An attribute that holds tensors, graphs, a list of maps or an unknown type cannot be changed.</source>
        <translation>值为张量、图、映射列表或未知类型的属性无法更改。</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>a map</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>The bytes of removed constants stay in the weight partition.</source>
        <translation>已移除常量的字节仍留在权重分区中。</translation>
    </message>
    <message>
        <source>There is no partition %1; the file has %2.</source>
        <translation>分区 %1 不存在；文件共有 %2 个分区。</translation>
    </message>
    <message>
        <source>A kernel has between 1 byte and 4 GiB.</source>
        <translation>内核的大小须介于 1 字节与 4 GiB 之间。</translation>
    </message>
    <message>
        <source>A member of the flow is cut short.</source>
        <translation>Flow 的某个成员被截断。</translation>
    </message>
    <message>
        <source>The part of the file that would have to change is missing.</source>
        <translation>文件中需要更改的部分缺失。</translation>
    </message>
    <message>
        <source>A kernel already has the name &quot;%1&quot;.</source>
        <translation>已有名为“%1”的内核。</translation>
    </message>
    <message>
        <source>Applications that look this input or output up by name must use the new name.</source>
        <translation>按名称查找此输入或输出的应用程序必须改用新名称。</translation>
    </message>
    <message>
        <source>A graph already has the name &quot;%1&quot;.</source>
        <translation>已有名为“%1”的图。</translation>
    </message>
    <message>
        <source>A name cannot be empty or hold a NUL character.</source>
        <translation>名称不能为空，也不能含有 NUL 字符。</translation>
    </message>
    <message>
        <source>A node already has the name &quot;%1&quot;.</source>
        <translation>已有名为“%1”的节点。</translation>
    </message>
    <message>
        <source>Attribute %1 cannot take this value. %2</source>
        <translation>属性 %1 不能取此值。%2</translation>
    </message>
    <message>
        <source>There is no attribute %1 to remove.</source>
        <translation>没有可移除的属性 %1。</translation>
    </message>
    <message>
        <source>%1 bytes at offset %2 do not fit in a weight of %3 bytes.</source>
        <translation>偏移 %2 处的 %1 字节超出了权重的 %3 字节范围。</translation>
    </message>
    <message>
        <source>Weight %1 shares its bytes with %2, which would change too.</source>
        <translation>权重 %1 与 %2 共用字节，后者也会随之改变。</translation>
    </message>
    <message>
        <source>Only nodes, their tensors, graphs and the model have names that can change.</source>
        <translation>只有节点及其张量、图和模型的名称可以更改。</translation>
    </message>
    <message>
        <source>The device code of this graph repeats its names in a form that is not public.</source>
        <translation>此图的设备代码以未公开的形式重复记录了其中的名称。</translation>
    </message>
    <message>
        <source>The wiring of the flow repeats this name in a form that is not public.</source>
        <translation>Flow 的连接关系以未公开的形式重复记录了此名称。</translation>
    </message>
    <message>
        <source>Only the attributes of nodes, graphs and the model can change.</source>
        <translation>只能更改节点、图和模型的属性。</translation>
    </message>
    <message>
        <source>This property repeats or decodes other parts of the file, and changes with them.</source>
        <translation>此模型属性是文件其他部分的副本或解码结果，会随之变化。</translation>
    </message>
    <message>
        <source>This holds the node&apos;s place, graph or weight, and cannot be changed as an attribute.</source>
        <translation>此项保存节点的位置、图或权重，不能作为属性更改。</translation>
    </message>
    <message>
        <source>Static AIPP is compiled into a kernel. This changes its description, not what runs.</source>
        <translation>静态 AIPP 已编译进内核。此操作只更改其描述，不改变实际运行的内容。</translation>
    </message>
    <message>
        <source>The kernels of a compiled model do not change with its attributes. This changes the description, not what runs, and can make the two disagree.</source>
        <translation>已编译模型的内核不会随属性改变。此操作只更改描述，不改变实际运行的内容，可能导致两者不一致。</translation>
    </message>
    <message>
        <source>The runtime reads the model&apos;s properties when it loads it, and may refuse or misread a changed one.</source>
        <translation>运行时在加载模型时读取模型属性，可能会拒绝或误读更改后的属性。</translation>
    </message>
    <message>
        <source>The runtime takes at most %1 partitions in a table.</source>
        <translation>运行时只接受每个分区表最多 %1 个分区。</translation>
    </message>
    <message>
        <source>The runtime uses only the first partition of a type.</source>
        <translation>同一类型的分区，运行时只使用第一个。</translation>
    </message>
    <message>
        <source>A model cannot do without this partition.</source>
        <translation>模型不能缺少此分区。</translation>
    </message>
    <message>
        <source>The runtime may need partition %1 to load the model.</source>
        <translation>运行时可能需要分区 %1 才能加载模型。</translation>
    </message>
    <message>
        <source>A partition can move only within its own table.</source>
        <translation>分区只能在其所属的分区表内移动。</translation>
    </message>
    <message>
        <source>The members of a bundle are known by their places.</source>
        <translation>Bundle 的成员按位置识别。</translation>
    </message>
    <message>
        <source>The new kernel must have the entry point and take the arguments of the old one. This is not checked.</source>
        <translation>新内核的入口点和参数必须与旧内核一致。本程序不对此进行检查。</translation>
    </message>
    <message>
        <source>Bytes that belong to no partition are dropped.</source>
        <translation>不属于任何分区的字节将被丢弃。</translation>
    </message>
    <message>
        <source>The offsets of an OM file are compiled into its tasks.</source>
        <translation>OM 文件的偏移已编译进其任务中。</translation>
    </message>
    <message>
        <source>An OM file keeps origins in the attributes of its nodes; change them there.</source>
        <translation>OM 文件将来源保存在节点属性中，请在那里更改。</translation>
    </message>
    <message>
        <source>An OM file has no metadata entries; set a property of the model instead.</source>
        <translation>OM 文件没有元数据条目，请改为设置模型属性。</translation>
    </message>
    <message>
        <source>An OM file cannot be encrypted, split or packaged.</source>
        <translation>OM 文件不能加密、拆分或打包。</translation>
    </message>
    <message>
        <source>Bytes between the partitions would be lost. Repair the file first.</source>
        <translation>分区之间的字节将会丢失。请先修复文件。</translation>
    </message>
    <message>
        <source>The partition tables are damaged.</source>
        <translation>分区表已损坏。</translation>
    </message>
    <message>
        <source>The file is cut short. The new table will describe only what is left of it.</source>
        <translation>文件被截断。新的分区表将只描述剩余部分。</translation>
    </message>
    <message>
        <source>Part of the file cannot be decoded, so it could not be kept consistent.</source>
        <translation>文件有一部分无法解码，因此无法保持其一致性。</translation>
    </message>
    <message>
        <source>The kernels and the memory plan of a compiled model are made for its graph as it is.</source>
        <translation>已编译模型的内核和内存规划是针对现有的图生成的。</translation>
    </message>
    <message>
        <source>Only a graph with exactly one NetOutput node can be restructured.</source>
        <translation>只有恰含一个 NetOutput 节点的图才能调整结构。</translation>
    </message>
    <message>
        <source>PICO files are read-only, because most of their content is not understood.</source>
        <translation>PICO 文件的大部分内容尚无法解析，因此为只读。</translation>
    </message>
    <message>
        <source>The file is signed or encrypted, and any change would make it invalid.</source>
        <translation>文件已签名或加密，任何更改都会使其失效。</translation>
    </message>
    <message>
        <source>In %1, &quot;file&quot; is missing or is not text.</source>
        <translation>%1 中的“file”缺失或不是文本。</translation>
    </message>
    <message>
        <source>In %1, &quot;%2&quot; is missing or is not a list of names.</source>
        <translation>%1 中的“%2”缺失或不是名称列表。</translation>
    </message>
    <message>
        <source>The JSON is not valid: %1.</source>
        <translation>JSON 无效：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ignored, because &quot;%2&quot; is missing.</source>
        <translation>由于缺少“%2”，已忽略“%1”。</translation>
    </message>
    <message>
        <source>The section [%1] is missing.</source>
        <translation>缺少 [%1] 节。</translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; is listed twice.</source>
        <translation>分片“%1”重复列出。</translation>
    </message>
    <message>
        <source>The section [%1] lacks the key &quot;%2&quot;.</source>
        <translation>[%1] 节缺少键“%2”。</translation>
    </message>
    <message>
        <source>JSON has no comments, so other programs will refuse this file.</source>
        <translation>JSON 不支持注释，其他程序会拒绝此文件。</translation>
    </message>
    <message>
        <source>The file lists no pieces.</source>
        <translation>文件未列出任何分片。</translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; names the tensor &quot;%2&quot;, which this model does not have.</source>
        <translation>分片“%1”引用了张量“%2”，但此模型没有该张量。</translation>
    </message>
    <message>
        <source>Backend of the piece</source>
        <translation>分片的后端</translation>
    </message>
    <message>
        <source>The rules give %1 pieces, but %2 are recorded.</source>
        <translation>按规则应得到 %1 个分片，但记录了 %2 个。</translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; has another backend, or other inputs or outputs, than the rules give.</source>
        <translation>分片“%1”的后端、输入或输出与按规则得到的不同。</translation>
    </message>
    <message>
        <source>ONE knows no comments at the end of a line, and takes this one for text.</source>
        <translation>ONE 不支持行尾注释，会将此注释当作文本。</translation>
    </message>
    <message>
        <source>ONE keeps spaces around &quot;=&quot; and at both ends of a line as part of the name or value.</source>
        <translation>ONE 会将“=”两侧及行首行尾的空格视为名称或值的一部分。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already set on line %2, and the first value counts.</source>
        <translation>“%1”已在第 %2 行设置，以第一个值为准。</translation>
    </message>
    <message>
        <source>%1 more warnings are not listed.</source>
        <translation>另有 %1 条警告未列出。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>A partition file may have at most %1 MiB.</source>
        <translation>分区文件不能超过 %1 MiB。</translation>
    </message>
    <message>
        <source>The file is not text in the UTF-8 encoding.</source>
        <translation>文件不是 UTF-8 编码的文本。</translation>
    </message>
    <message>
        <source>ONE does not understand a byte order mark. Save the file as UTF-8 without one.</source>
        <translation>ONE 无法识别字节顺序标记（BOM）。请将文件保存为不带 BOM 的 UTF-8。</translation>
    </message>
    <message>
        <source>ONE takes a line for a comment only if its very first character is # or ;.</source>
        <translation>只有行首第一个字符为 # 或 ; 时，ONE 才将该行视为注释。</translation>
    </message>
    <message>
        <source>ONE does not recognize the section [%1] with spaces in or around it.</source>
        <translation>[%1] 节的名称内部或两侧有空格，ONE 无法识别。</translation>
    </message>
    <message>
        <source>The section [%1] appears again, and ONE may read only one of them.</source>
        <translation>[%1] 节重复出现，ONE 可能只读取其中一个。</translation>
    </message>
    <message>
        <source>This line has no &quot;=&quot;, and is ignored.</source>
        <translation>此行没有“=”，已忽略。</translation>
    </message>
    <message>
        <source>A key comes before any [section].</source>
        <translation>有键出现在任何 [section] 之前。</translation>
    </message>
    <message>
        <source>The file is empty, or has no [section].</source>
        <translation>文件为空，或没有 [section]。</translation>
    </message>
    <message>
        <source>The backend &quot;%1&quot; is not among those in &quot;backends&quot;.</source>
        <translation>后端“%1”不在“backends”之列。</translation>
    </message>
    <message>
        <source>ONE ignores the key &quot;%1&quot; in this section.</source>
        <translation>ONE 会忽略此节中的键“%1”。</translation>
    </message>
    <message>
        <source>There may be at most %1 backends.</source>
        <translation>后端最多只能有 %1 个。</translation>
    </message>
    <message>
        <source>ONE keeps the space in &quot;%1&quot; as part of the backend&apos;s name.</source>
        <translation>ONE 会将“%1”中的空格视为后端名称的一部分。</translation>
    </message>
    <message>
        <source>&quot;comply&quot; must be opcode or opname, and is &quot;%1&quot;.</source>
        <translation>“comply”必须是 opcode 或 opname，当前为“%1”。</translation>
    </message>
    <message>
        <source>ONE ignores the section [%1]. It reads [OPCODE] and [OPNAME].</source>
        <translation>ONE 会忽略 [%1] 节，它读取的是 [OPCODE] 和 [OPNAME]。</translation>
    </message>
    <message>
        <source>The section [%1] has no effect, because &quot;comply&quot; chooses the other one.</source>
        <translation>[%1] 节不生效，因为“comply”选择了另一节。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; matches no operator of the main graph.</source>
        <translation>“%1”与主图中的任何算子都不匹配。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a backend. Use letters, digits and underscores.</source>
        <translation>“%1”不能用作后端名称。请使用字母、数字和下划线。</translation>
    </message>
    <message>
        <source>A .part file cannot name the operator &quot;%1&quot;. Rename it, or assign by type.</source>
        <translation>.part 文件无法表示算子名称“%1”。请将其重命名，或按类型分配。</translation>
    </message>
    <message>
        <source>Assigned backend</source>
        <translation>已分配的后端</translation>
    </message>
    <message>
        <source>The model imports no operator set. It may be cut short after its graph.</source>
        <translation>模型未导入算子集，可能在图之后被截断。</translation>
    </message>
    <message>
        <source>IR version %1, operator set %2</source>
        <translation>IR 版本 %1，算子集 %2</translation>
    </message>
    <message>
        <source>IR version %1</source>
        <translation>IR 版本 %1</translation>
    </message>
    <message>
        <source>ONNX is a source format, and records no origins.</source>
        <translation>ONNX 是源格式，不记录来源。</translation>
    </message>
    <message>
        <source>The file holds only a segment of this tensor.</source>
        <translation>文件只含此张量的一段。</translation>
    </message>
    <message>
        <source>The external data of &quot;%1&quot; has no location, or an offset or length that is no number.</source>
        <translation>“%1”的外部数据没有位置信息，或其偏移或长度不是数值。</translation>
    </message>
    <message>
        <source>The indices of this sparse tensor are external, out of range or not in ascending order.</source>
        <translation>此稀疏张量的索引位于外部、越界或未按升序排列。</translation>
    </message>
    <message>
        <source>%1 (unpacked values)</source>
        <translation>%1（解包后的值）</translation>
    </message>
    <message>
        <source>The file is larger than %1 bytes.</source>
        <translation>文件大于 %1 字节。</translation>
    </message>
    <message>
        <source>The MANIFEST is not valid JSON: %1 near line %2.</source>
        <translation>MANIFEST 不是有效的 JSON：第 %2 行附近，%1。</translation>
    </message>
    <message>
        <source>The MANIFEST has no list of &quot;models&quot;.</source>
        <translation>MANIFEST 没有“models”列表。</translation>
    </message>
    <message>
        <source>The MANIFEST lists more than %1 models.</source>
        <translation>MANIFEST 列出的模型超过 %1 个。</translation>
    </message>
    <message>
        <source>The MANIFEST lists %1 models but %2 model types.</source>
        <translation>MANIFEST 列出了 %1 个模型，却有 %2 个模型类型。</translation>
    </message>
    <message>
        <source>In the MANIFEST, &quot;%1&quot; is not of the form model:subgraph:position.</source>
        <translation>MANIFEST 中的“%1”不符合“模型:子图:位置”的格式。</translation>
    </message>
    <message>
        <source>Line %1 is not of the form key=value.</source>
        <translation>第 %1 行不符合“键=值”的格式。</translation>
    </message>
    <message>
        <source>The MANIFEST names the output %1, which no model has.</source>
        <translation>MANIFEST 引用了输出 %1，但没有模型具有该输出。</translation>
    </message>
    <message>
        <source>The MANIFEST names the input %1, which no model has.</source>
        <translation>MANIFEST 引用了输入 %1，但没有模型具有该输入。</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>The MANIFEST feeds the input %1 more than once.</source>
        <translation>MANIFEST 多次为输入 %1 提供数据。</translation>
    </message>
    <message>
        <source>The input %1 takes %2, but is fed %3.</source>
        <translation>输入 %1 需要 %2，但得到的是 %3。</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>原样存储</translation>
    </message>
    <message>
        <source>Packed from %1 bytes</source>
        <translation>压缩前为 %1 字节</translation>
    </message>
    <message>
        <source>Entry header</source>
        <translation>条目头部</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Sizes and checksum</source>
        <translation>大小和校验和</translation>
    </message>
    <message>
        <source>This is the MANIFEST of a package. Open the folder that holds &quot;metadata&quot;.</source>
        <translation>这是模型包的 MANIFEST。请打开包含“metadata”的文件夹。</translation>
    </message>
    <message>
        <source>A package cannot be a model of another package.</source>
        <translation>模型包不能作为另一个模型包中的模型。</translation>
    </message>
    <message>
        <source>This zip holds no model of a known format.</source>
        <translation>此 zip 中没有已知格式的模型。</translation>
    </message>
    <message>
        <source>This zip holds more than %1 models. Unpack it first.</source>
        <translation>此 zip 中的模型超过 %1 个。请先解压。</translation>
    </message>
    <message>
        <source>It is a binary for an NPU, whose layout is not public.</source>
        <translation>它是面向 NPU 的二进制文件，布局未公开。</translation>
    </message>
    <message>
        <source>The configuration &quot;%1&quot; cannot be read: %2</source>
        <translation>无法读取配置“%1”：%2</translation>
    </message>
    <message>
        <source>The package has more than %1 files.</source>
        <translation>模型包中的文件超过 %1 个。</translation>
    </message>
    <message>
        <source>The MANIFEST gives &quot;%1&quot; the type &quot;%2&quot;, but it is &quot;%3&quot;.</source>
        <translation>MANIFEST 中“%1”的类型为“%2”，实际为“%3”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read: %2</source>
        <translation>无法读取“%1”：%2</translation>
    </message>
    <message>
        <source>in a zip</source>
        <translation>位于 zip 中</translation>
    </message>
    <message>
        <source>%1, in a zip</source>
        <translation>%1，位于 zip 中</translation>
    </message>
    <message>
        <source>zip</source>
        <translation>zip</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>This edit would move or remove %1, which the MANIFEST names. Open &quot;%2&quot; alone to make it.</source>
        <translation>此编辑会移动或移除 MANIFEST 所引用的 %1。请单独打开“%2”后再编辑。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies outside the package, and is left out.</source>
        <translation>“%1”位于模型包之外，已略去。</translation>
    </message>
    <message>
        <source>The bytes to overwrite do not lie inside the file.</source>
        <translation>要覆写的字节不在文件范围内。</translation>
    </message>
    <message>
        <source>This zip has no MANIFEST, so it would not be a package as a folder.</source>
        <translation>此 zip 没有 MANIFEST，保存为文件夹后不能构成模型包。</translation>
    </message>
    <message>
        <source>The zip is damaged, so what it holds cannot be edited.</source>
        <translation>zip 已损坏，无法编辑其中的内容。</translation>
    </message>
    <message>
        <source>Only a model that is alone in a zip can be encrypted, decrypted, split or joined there.</source>
        <translation>只有 zip 中仅含一个模型时，才能在其中加密、解密、拆分或合并该模型。</translation>
    </message>
    <message>
        <source>An edit must stay within one of the package&apos;s models.</source>
        <translation>一次编辑只能涉及模型包中的一个模型。</translation>
    </message>
    <message>
        <source>Messages are nested more than %1 deep.</source>
        <translation>消息嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>More problems of this kind are not listed.</source>
        <translation>其余同类问题未列出。</translation>
    </message>
    <message>
        <source>%3 is cut short: a field declares %1 bytes, but only %2 remain.</source>
        <translation>%3 被截断：某个字段声明了 %1 字节，但只剩 %2 字节。</translation>
    </message>
    <message>
        <source>A field of %1 is incomplete or not valid, so the rest of its message cannot be read.</source>
        <translation>%1 的某个字段不完整或无效，无法读取其所在消息的其余部分。</translation>
    </message>
    <message>
        <source>The model has more than %1 graphs.</source>
        <translation>模型中的图超过 %1 个。</translation>
    </message>
    <message>
        <source>The model has more than %1 nodes and tensors.</source>
        <translation>模型中的节点和张量超过 %1 个。</translation>
    </message>
    <message>
        <source>Graphs are nested more than %1 deep; the inner ones are not shown.</source>
        <translation>图的嵌套超过 %1 层；不显示更内层的图。</translation>
    </message>
    <message>
        <source>The file has a second main graph, which is not shown.</source>
        <translation>文件含有第二个主图，未予显示。</translation>
    </message>
    <message>
        <source>The file starts like a model, but ends without a graph.</source>
        <translation>文件开头像是模型，但直到结尾都没有图。</translation>
    </message>
    <message>
        <source>The file starts like a model, but is cut or damaged before its graph.</source>
        <translation>文件开头像是模型，但在图之前已被截断或损坏。</translation>
    </message>
    <message>
        <source>The model has more than %1 data files.</source>
        <translation>模型的数据文件超过 %1 个。</translation>
    </message>
    <message>
        <source>The model names itself as its data file.</source>
        <translation>模型将自身指定为数据文件。</translation>
    </message>
    <message>
        <source>The data file &quot;%1&quot; cannot be read. %2</source>
        <translation>无法读取数据文件“%1”。%2</translation>
    </message>
    <message>
        <source>The data file &quot;%1&quot; cannot be read.</source>
        <translation>无法读取数据文件“%1”。</translation>
    </message>
    <message>
        <source>The data of &quot;%1&quot; (%2 bytes at offset %3) runs past the end of &quot;%4&quot;.</source>
        <translation>“%1”的数据（偏移 %3 处的 %2 字节）超出了“%4”的末尾。</translation>
    </message>
    <message>
        <source>Unknown field %1</source>
        <translation>未知字段 %1</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1（默认）</translation>
    </message>
    <message>
        <source>logical %1</source>
        <translation>逻辑 %1</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Compiler internals</source>
        <translation>编译器内部信息</translation>
    </message>
    <message>
        <source>read as %1</source>
        <translation>按 %1 读取</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>The compiler inserted this node.</source>
        <translation>此节点由编译器插入。</translation>
    </message>
    <message>
        <source>Runs after</source>
        <translation>前置节点</translation>
    </message>
    <message>
        <source>Subgraphs</source>
        <translation>子图</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Stored name</source>
        <translation>存储的名称</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>作用域</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>执行位置</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Logical shape</source>
        <translation>逻辑形状</translation>
    </message>
    <message>
        <source>Logical layout</source>
        <translation>逻辑布局</translation>
    </message>
    <message>
        <source>Quantization (inferred)</source>
        <translation>量化（推断）</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>缩放系数</translation>
    </message>
    <message>
        <source>Zero points</source>
        <translation>零点</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>Centroids</source>
        <translation>聚类中心</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>块大小</translation>
    </message>
    <message>
        <source>Produced by</source>
        <translation>生产者</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Nodes read this value, but the model defines it nowhere.</source>
        <translation>有节点读取此值，但模型中没有它的定义。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Really stored as</source>
        <translation>实际存储类型</translation>
    </message>
    <message>
        <source>Blocked shape</source>
        <translation>分块形状</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>sparse</source>
        <translation>稀疏</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Preprocessing</source>
        <translation>预处理</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>属于</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所属对象</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Weights changed</source>
        <translation>权重已更改</translation>
    </message>
    <message>
        <source>One origin</source>
        <translation>单一来源</translation>
    </message>
    <message>
        <source>Several origins</source>
        <translation>多个来源</translation>
    </message>
    <message>
        <source>Graph %1</source>
        <translation>图 %1</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Steps (estimated)</source>
        <translation>步骤（估算）</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>执行计划</translation>
    </message>
    <message>
        <source>%1 in graph %2</source>
        <translation>图 %2 中的 %1</translation>
    </message>
    <message>
        <source>No node is named &quot;%1&quot;.</source>
        <translation>没有名为“%1”的节点。</translation>
    </message>
    <message>
        <source>No tensor is named &quot;%1&quot;.</source>
        <translation>没有名为“%1”的张量。</translation>
    </message>
    <message>
        <source>No weight is named &quot;%1&quot;.</source>
        <translation>没有名为“%1”的权重。</translation>
    </message>
    <message>
        <source>Nothing in the model is named &quot;%1&quot;.</source>
        <translation>模型中没有名为“%1”的项。</translation>
    </message>
    <message>
        <source>scalar</source>
        <translation>标量</translation>
    </message>
    <message>
        <source>The shape %1 does not fit the axis order %2.</source>
        <translation>形状 %1 与轴顺序 %2 不符。</translation>
    </message>
    <message>
        <source>The order %1 has no place for axis %2 of the shape %3.</source>
        <translation>轴顺序 %1 中没有形状 %3 的轴 %2 的位置。</translation>
    </message>
    <message>
        <source>The shape %1 does not fit the layout %2.</source>
        <translation>形状 %1 与布局 %2 不符。</translation>
    </message>
    <message>
        <source>In the layout %1 the shape %2 becomes %3, but %4 is stored.</source>
        <translation>在布局 %1 中，形状 %2 应变为 %3，但存储的是 %4。</translation>
    </message>
    <message>
        <source>The element %1 is not stored in the file, so it must stay zero.</source>
        <translation>元素 %1 未存储在文件中，因此必须保持为零。</translation>
    </message>
    <message>
        <source>The type %1 cannot hold the value given for %2.</source>
        <translation>类型 %1 无法容纳为 %2 给出的值。</translation>
    </message>
    <message>
        <source>The values of a string tensor cannot be edited.</source>
        <translation>字符串张量的值无法编辑。</translation>
    </message>
    <message>
        <source>The array has the shape %1, but the weight is %2 as stored and %3 in logical layout.</source>
        <translation>数组的形状为 %1，但权重的存储形状为 %2，逻辑布局下为 %3。</translation>
    </message>
    <message>
        <source>The array has the shape %1, but the weight has the shape %2.</source>
        <translation>数组的形状为 %1，但权重的形状为 %2。</translation>
    </message>
    <message>
        <source>The array holds %1, but the weight takes %2. Convert the array, or give it as real values to have them rounded.</source>
        <translation>数组的类型为 %1，但权重需要 %2。请转换数组，或将其作为实数值提供以便舍入。</translation>
    </message>
    <message>
        <source>%1 values are outside the range of %2.</source>
        <translation>有 %1 个值超出 %2 的范围。</translation>
    </message>
    <message>
        <source>The array was taken as real values and quantized to %1.</source>
        <translation>数组已被视为实数值并量化为 %1。</translation>
    </message>
    <message>
        <source>%1 values were rounded to %2.</source>
        <translation>有 %1 个值已舍入为 %2。</translation>
    </message>
    <message>
        <source>%1 values were clipped to the range of %2.</source>
        <translation>有 %1 个值已截断到 %2 的范围内。</translation>
    </message>
    <message>
        <source>The tensor has no element %1.</source>
        <translation>张量没有元素 %1。</translation>
    </message>
    <message>
        <source>This element is not stored in the file, so it cannot be changed.</source>
        <translation>此元素未存储在文件中，因此无法更改。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of the type %2.</source>
        <translation>“%1”不是 %2 类型的值。</translation>
    </message>
    <message>
        <source>%1 is beyond what the scale of this weight can reach.</source>
        <translation>%1 超出了此权重的缩放系数所能表示的范围。</translation>
    </message>
    <message>
        <source>The header of the .npy file does not give a type, an order and a shape.</source>
        <translation>.npy 文件的头部未完整给出类型、顺序和形状。</translation>
    </message>
    <message>
        <source>The .npy file does not hold plain numbers: its type is &quot;%1&quot;.</source>
        <translation>.npy 文件中不是普通数值：其类型为“%1”。</translation>
    </message>
    <message>
        <source>This is an .npz archive. Save the one array as .npy.</source>
        <translation>这是 .npz 归档。请将所需的单个数组保存为 .npy。</translation>
    </message>
    <message>
        <source>This is not an .npy file.</source>
        <translation>这不是 .npy 文件。</translation>
    </message>
    <message>
        <source>Version %1 of the .npy format is not known.</source>
        <translation>.npy 格式的版本 %1 未知。</translation>
    </message>
    <message>
        <source>The header of the .npy file is cut short or too long.</source>
        <translation>.npy 文件的头部被截断或过长。</translation>
    </message>
    <message>
        <source>There are %1 scales but %2 zero points.</source>
        <translation>有 %1 个缩放系数，却有 %2 个零点。</translation>
    </message>
    <message>
        <source>The %1 scales do not fit axis %2 of the shape %3.</source>
        <translation>%1 个缩放系数与形状 %3 的轴 %2 不符。</translation>
    </message>
    <message>
        <source>The quantization parameters in &quot;%1&quot; cannot be read: %2</source>
        <translation>无法读取“%1”中的量化参数：%2</translation>
    </message>
    <message>
        <source>The shape %1 needs %2 quantization parameters, but &quot;%3&quot; holds %4.</source>
        <translation>形状 %1 需要 %2 个量化参数，但“%3”含有 %4 个。</translation>
    </message>
    <message>
        <source>In the slice, &quot;%1&quot; is not a whole number.</source>
        <translation>切片中的“%1”不是整数。</translation>
    </message>
    <message>
        <source>The slice has an empty part. Write &quot;:&quot; for a whole axis.</source>
        <translation>切片含有空的部分。如需整个轴，请写“:”。</translation>
    </message>
    <message>
        <source>A slice may hold &quot;...&quot; only once.</source>
        <translation>切片中“...”只能出现一次。</translation>
    </message>
    <message>
        <source>The slice names %1 axes, but the tensor has %2.</source>
        <translation>切片指定了 %1 个轴，但张量有 %2 个。</translation>
    </message>
    <message>
        <source>In the slice, &quot;%1&quot; has more than begin, end and stride.</source>
        <translation>切片中的“%1”含有起点、终点和步长以外的内容。</translation>
    </message>
    <message>
        <source>The index %1 is outside axis %2, whose size is %3.</source>
        <translation>索引 %1 超出了轴 %2 的范围，该轴大小为 %3。</translation>
    </message>
    <message>
        <source>The stride of a slice cannot be zero.</source>
        <translation>切片的步长不能为零。</translation>
    </message>
    <message>
        <source>The sparse tensor has more than %1 elements.</source>
        <translation>稀疏张量的元素超过 %1 个。</translation>
    </message>
    <message>
        <source>The levels of the sparse tensor do not fit its shape %1.</source>
        <translation>稀疏张量的层级与其形状 %1 不符。</translation>
    </message>
    <message>
        <source>Level %1 of the sparse tensor has a wrong size or index.</source>
        <translation>稀疏张量的层级 %1 的大小或索引有误。</translation>
    </message>
    <message>
        <source>A string tensor has no statistics.</source>
        <translation>字符串张量没有统计信息。</translation>
    </message>
    <message>
        <source>The order of %1 has not been confirmed against a source model.</source>
        <translation>%1 的排列顺序尚未对照源模型确认。</translation>
    </message>
    <message>
        <source>The file states no axis order; %1 is assumed.</source>
        <translation>文件未指明轴顺序；假定为 %1。</translation>
    </message>
    <message>
        <source>Values of the type &quot;%1&quot; cannot be decoded.</source>
        <translation>无法解码“%1”类型的值。</translation>
    </message>
    <message>
        <source>The shape of the tensor is unknown or too large.</source>
        <translation>张量的形状未知或过大。</translation>
    </message>
    <message>
        <source>The tensor has more than %1 axes.</source>
        <translation>张量的轴超过 %1 个。</translation>
    </message>
    <message>
        <source>The shape %1 needs %2 strings, but only %3 are stored.</source>
        <translation>形状 %1 需要 %2 个字符串，但只存储了 %3 个。</translation>
    </message>
    <message>
        <source>A %1 tensor of the shape %2 needs %3 bytes, but only %4 are stored.</source>
        <translation>形状为 %2 的 %1 张量需要 %3 字节，但只存储了 %4 字节。</translation>
    </message>
    <message>
        <source>%1 (declared %2)</source>
        <translation>%1（声明为 %2）</translation>
    </message>
    <message>
        <source>The file does not give the logical shape of this %1 tensor.</source>
        <translation>文件未给出此 %1 张量的逻辑形状。</translation>
    </message>
    <message>
        <source>The order of the layout %1 is not established.</source>
        <translation>布局 %1 的排列顺序尚未确定。</translation>
    </message>
    <message>
        <source>How the stored shape %1 comes from the logical shape %2 is not established.</source>
        <translation>由逻辑形状 %2 得到存储形状 %1 的方式尚未确定。</translation>
    </message>
    <message>
        <source>The file declares %1, but the bytes are %2.</source>
        <translation>文件声明为 %1，但字节实际为 %2。</translation>
    </message>
    <message>
        <source>The values cannot be dequantized: %1</source>
        <translation>无法反量化这些值：%1</translation>
    </message>
    <message>
        <source>The format does not state how to dequantize; the formula is inferred.</source>
        <translation>该格式未说明如何反量化；公式为推断所得。</translation>
    </message>
    <message>
        <source>%1 The values are shown as stored.</source>
        <translation>%1值按存储原样显示。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither an axis order, such as NHWC or HWCK, nor one of %2.</source>
        <translation>“%1”既不是轴顺序（如 NHWC 或 HWCK），也不是 %2 之一。</translation>
    </message>
    <message>
        <source>The shape %1 is taken as the axes %2, and padded with axes of size 1.</source>
        <translation>形状 %1 被视为轴 %2，并以大小为 1 的轴补齐。</translation>
    </message>
    <message>
        <source>The weight &quot;%1&quot; holds NaN in %2 of its %3 values, first at %4.</source>
        <translation>权重“%1”的 %3 个值中有 %2 个为 NaN，第一个位于 %4。</translation>
    </message>
    <message>
        <source>The weight &quot;%1&quot; is infinite in %2 of its %3 values, first at %4.</source>
        <translation>权重“%1”的 %3 个值中有 %2 个为无穷值，第一个位于 %4。</translation>
    </message>
    <message>
        <source>The weight &quot;%1&quot; cannot be dequantized: %2</source>
        <translation>无法反量化权重“%1”：%2</translation>
    </message>
    <message>
        <source>In the weight &quot;%1&quot;, %2 of %3 scales are not positive and finite, first %4.</source>
        <translation>权重“%1”的 %3 个缩放系数中有 %2 个不是有限正数，第一个：%4。</translation>
    </message>
    <message>
        <source>In the weight &quot;%1&quot;, %2 of %3 channels are all zero: %4.</source>
        <translation>权重“%1”的 %3 个通道中有 %2 个全为零：%4。</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>未定义</translation>
    </message>
    <message>
        <source>inserted</source>
        <translation>编译器插入</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>以及另外 %1 项</translation>
    </message>
    <message>
        <source>→ read by %1 nodes</source>
        <translation>→ 被 %1 个节点读取</translation>
    </message>
    <message>
        <source>Differs from the other instances</source>
        <translation>与其他实例不同</translation>
    </message>
    <message>
        <source>Instance %1 differs</source>
        <translation>实例 %1 有差异</translation>
    </message>
    <message>
        <source>%1 instances differ</source>
        <translation>%1 个实例有差异</translation>
    </message>
    <message>
        <source>%1 operators</source>
        <translation>%1 个算子</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>参数量 %1</translation>
    </message>
    <message>
        <source>%1 MACs</source>
        <translation>%1 MACs</translation>
    </message>
    <message>
        <source>%1 out</source>
        <translation>输出 %1</translation>
    </message>
    <message>
        <source>Graph inputs: %1, outputs: %2</source>
        <translation>图的输入：%1，输出：%2</translation>
    </message>
    <message>
        <source>%1 values</source>
        <translation>%1 个值</translation>
    </message>
    <message>
        <source>%1 (log scale)</source>
        <translation>%1（对数刻度）</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>The name of a picture must end in .svg, .png or .pdf, and %1 does not.</source>
        <translation>图片名称必须以 .svg、.png 或 .pdf 结尾，%1 不符合要求。</translation>
    </message>
    <message>
        <source>The picture could not be written to %1.</source>
        <translation>无法将图片写入 %1。</translation>
    </message>
    <message>
        <source>The picture is too large for a PNG, and was reduced to %1% of its size. SVG keeps every detail.</source>
        <translation>图片对 PNG 而言过大，已缩小到原尺寸的 %1%。SVG 可保留全部细节。</translation>
    </message>
    <message>
        <source>Hits in other instances: %1</source>
        <translation>其他实例中的匹配项：%1</translation>
    </message>
    <message>
        <source>Hits: %1</source>
        <translation>匹配项：%1</translation>
    </message>
    <message>
        <source>The name of a chart&apos;s file must end in .png or .svg.</source>
        <translation>图表的文件名必须以 .png 或 .svg 结尾。</translation>
    </message>
    <message>
        <source>Save Chart…</source>
        <translation>保存图表…</translation>
    </message>
    <message>
        <source>Save Chart</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Least to greatest</source>
        <translation>最小值至最大值</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>Everything in the model that refers to the old name follows.</source>
        <translation>模型中所有对旧名称的引用都会随之更新。</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Real number</source>
        <translation>实数</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>布尔值</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>List of whole numbers</source>
        <translation>整数列表</translation>
    </message>
    <message>
        <source>List of real numbers</source>
        <translation>实数列表</translation>
    </message>
    <message>
        <source>Or a file</source>
        <translation>或使用文件</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Select a node, a tensor, a weight, a graph or the model.</source>
        <translation>请选择节点、张量、权重、图或模型。</translation>
    </message>
    <message>
        <source>Select a node or the model.</source>
        <translation>请选择节点或模型。</translation>
    </message>
    <message>
        <source>Change Attribute…</source>
        <translation>更改属性…</translation>
    </message>
    <message>
        <source>Add Attribute…</source>
        <translation>添加属性…</translation>
    </message>
    <message>
        <source>Remove Attribute…</source>
        <translation>移除属性…</translation>
    </message>
    <message>
        <source>Add Metadata…</source>
        <translation>添加元数据…</translation>
    </message>
    <message>
        <source>Change Metadata…</source>
        <translation>更改元数据…</translation>
    </message>
    <message>
        <source>Select a metadata entry.</source>
        <translation>请选择元数据条目。</translation>
    </message>
    <message>
        <source>Remove Metadata</source>
        <translation>移除元数据</translation>
    </message>
    <message>
        <source>Mapping the file…</source>
        <translation>正在分析文件结构…</translation>
    </message>
    <message>
        <source>Type number</source>
        <translation>类型编号</translation>
    </message>
    <message>
        <source>New position</source>
        <translation>新位置</translation>
    </message>
    <message>
        <source>The present one</source>
        <translation>沿用当前算法</translation>
    </message>
    <message>
        <source>Cipher</source>
        <translation>加密算法</translation>
    </message>
    <message>
        <source>Key given as</source>
        <translation>密钥提供方式</translation>
    </message>
    <message>
        <source>Hexadecimal digits</source>
        <translation>十六进制数字</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Key again</source>
        <translation>确认密钥</translation>
    </message>
    <message>
        <source>Key file</source>
        <translation>密钥文件</translation>
    </message>
    <message>
        <source>The key is stored nowhere. Without it, the saved model cannot be opened.</source>
        <translation>密钥不会存储在任何地方。没有密钥将无法打开保存的模型。</translation>
    </message>
    <message>
        <source>The two keys differ.</source>
        <translation>两次输入的密钥不一致。</translation>
    </message>
    <message>
        <source>The key is empty.</source>
        <translation>密钥为空。</translation>
    </message>
    <message>
        <source>Replace Partition…</source>
        <translation>替换分区…</translation>
    </message>
    <message>
        <source>Add Partition…</source>
        <translation>添加分区…</translation>
    </message>
    <message>
        <source>Remove Partition…</source>
        <translation>移除分区…</translation>
    </message>
    <message>
        <source>Move Partition…</source>
        <translation>移动分区…</translation>
    </message>
    <message>
        <source>Replace Kernel…</source>
        <translation>替换内核…</translation>
    </message>
    <message>
        <source>Select a kernel, or a node that has one.</source>
        <translation>请选择内核或带有内核的节点。</translation>
    </message>
    <message>
        <source>Repair Lengths and Offsets</source>
        <translation>修复长度和偏移</translation>
    </message>
    <message>
        <source>Encrypt or Change Key…</source>
        <translation>加密或更改密钥…</translation>
    </message>
    <message>
        <source>Split into Graph and Data Files</source>
        <translation>拆分为图文件和数据文件</translation>
    </message>
    <message>
        <source>Join into One File</source>
        <translation>合并为一个文件</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The new node reads %1, and its users read the node&apos;s result instead.</source>
        <translation>新节点读取 %1，原先的使用者改读新节点的结果。</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Give an operator and a name.</source>
        <translation>请指定算子和名称。</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Tensor to add</source>
        <translation>要添加的张量</translation>
    </message>
    <message>
        <source>Choose at least one output.</source>
        <translation>请至少选择一个输出。</translation>
    </message>
    <message>
        <source>Separate the names of the source operators with a semicolon and a space.</source>
        <translation>源算子名称之间请用英文分号加空格分隔。</translation>
    </message>
    <message>
        <source>In bytes from the start of the arena: the result first, then scratch.</source>
        <translation>以字节为单位，从内存池起点算起：先是结果，再是暂存区。</translation>
    </message>
    <message>
        <source>Select a node.</source>
        <translation>请选择节点。</translation>
    </message>
    <message>
        <source>Select a node or a tensor.</source>
        <translation>请选择节点或张量。</translation>
    </message>
    <message>
        <source>Bypass Node</source>
        <translation>绕过节点</translation>
    </message>
    <message>
        <source>Remove Node</source>
        <translation>移除节点</translation>
    </message>
    <message>
        <source>Insert Node After…</source>
        <translation>在其后插入节点…</translation>
    </message>
    <message>
        <source>Rewire Input…</source>
        <translation>重连输入…</translation>
    </message>
    <message>
        <source>Select a node that has inputs.</source>
        <translation>请选择有输入的节点。</translation>
    </message>
    <message>
        <source>Expose as Output</source>
        <translation>设为输出</translation>
    </message>
    <message>
        <source>Change Input Shape…</source>
        <translation>更改输入形状…</translation>
    </message>
    <message>
        <source>Extract Part…</source>
        <translation>提取部分…</translation>
    </message>
    <message>
        <source>Select nodes, or the model.</source>
        <translation>请选择节点或模型。</translation>
    </message>
    <message>
        <source>Drop What Is Unused</source>
        <translation>丢弃未使用的内容</translation>
    </message>
    <message>
        <source>Change Origins…</source>
        <translation>更改来源…</translation>
    </message>
    <message>
        <source>Change Plan Offsets…</source>
        <translation>更改执行计划偏移…</translation>
    </message>
    <message>
        <source>Strip Origins</source>
        <translation>去除来源</translation>
    </message>
    <message>
        <source>Strip Plan</source>
        <translation>去除执行计划</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>NumPy arrays (*.npy)</source>
        <translation>NumPy 数组 (*.npy)</translation>
    </message>
    <message>
        <source>By the array&apos;s shape</source>
        <translation>根据数组的形状</translation>
    </message>
    <message>
        <source>As stored</source>
        <translation>按存储原样</translation>
    </message>
    <message>
        <source>Logical</source>
        <translation>逻辑</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>By the array&apos;s type</source>
        <translation>根据数组的类型</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>实数值</translation>
    </message>
    <message>
        <source>Choose a file.</source>
        <translation>请选择文件。</translation>
    </message>
    <message>
        <source>Reading the array…</source>
        <translation>正在读取数组…</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>A position is an index for each axis, such as 0, 2, 1, or one flat index.</source>
        <translation>位置可以是各轴的索引（如 0, 2, 1），也可以是单个展平索引。</translation>
    </message>
    <message>
        <source>Select a weight.</source>
        <translation>请选择权重。</translation>
    </message>
    <message>
        <source>Replace Weight from .npy…</source>
        <translation>用 .npy 替换权重…</translation>
    </message>
    <message>
        <source>Change One Value…</source>
        <translation>更改单个值…</translation>
    </message>
    <message>
        <source>This file has no bytes.</source>
        <translation>此文件没有任何字节。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>Write decrypted bytes to the disk?</source>
        <translation>是否将解密后的字节写入磁盘？</translation>
    </message>
    <message>
        <source>These bytes come from an encrypted model. Anyone who can read the new file can read them.</source>
        <translation>这些字节来自加密的模型。任何能读取新文件的人都能读取它们。</translation>
    </message>
    <message>
        <source>Save Unencrypted</source>
        <translation>不加密保存</translation>
    </message>
    <message>
        <source>Save Bytes</source>
        <translation>保存字节</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>%1 bytes at address %2 (0x%3)</source>
        <translation>%1 字节，位于地址 %2（0x%3）</translation>
    </message>
    <message>
        <source>Live from step %1 to step %2</source>
        <translation>从第 %1 步存活到第 %2 步</translation>
    </message>
    <message>
        <source>embedded model</source>
        <translation>内嵌模型</translation>
    </message>
    <message>
        <source>&amp;Open as a Model</source>
        <translation>作为模型打开(&amp;O)</translation>
    </message>
    <message>
        <source>Copy &amp;Name</source>
        <translation>复制名称(&amp;N)</translation>
    </message>
    <message>
        <source>Show in &amp;Graph</source>
        <translation>在图中显示(&amp;G)</translation>
    </message>
    <message>
        <source>Show in &amp;Plan</source>
        <translation>在执行计划中显示(&amp;P)</translation>
    </message>
    <message>
        <source>Show &amp;Values</source>
        <translation>显示值(&amp;V)</translation>
    </message>
    <message>
        <source>Show &amp;Bytes</source>
        <translation>显示字节(&amp;B)</translation>
    </message>
    <message>
        <source>Show in Par&amp;titions</source>
        <translation>在分区中显示(&amp;T)</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>十六进制</translation>
    </message>
    <message>
        <source>Backends</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Replace Weight</source>
        <translation>替换权重</translation>
    </message>
    <message>
        <source>Stored: %1</source>
        <translation>存储：%1</translation>
    </message>
    <message>
        <source>Logical: %1</source>
        <translation>逻辑：%1</translation>
    </message>
    <message>
        <source>Stored: copied as they are</source>
        <translation>存储值：原样复制</translation>
    </message>
    <message>
        <source>Real: converted to %1</source>
        <translation>实数值：转换为 %1</translation>
    </message>
    <message>
        <source>Array:</source>
        <translation>数组：</translation>
    </message>
    <message>
        <source>Its &amp;layout:</source>
        <translation>数组布局(&amp;L)：</translation>
    </message>
    <message>
        <source>Its &amp;values:</source>
        <translation>数组的值(&amp;V)：</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. &quot;tomo --help&quot; lists them.</source>
        <translation>没有命令“%1”。“tomo --help”会列出所有命令。</translation>
    </message>
    <message>
        <source>There is nothing to list.</source>
        <translation>没有可列出的内容。</translation>
    </message>
    <message>
        <source>In a shell, write &apos;&quot;SAME&quot;&apos;.</source>
        <translation>在 shell 中请写成 &apos;&quot;SAME&quot;&apos;。</translation>
    </message>
    <message>
        <source>%1 and %2 exclude each other.</source>
        <translation>%1 与 %2 不能同时使用。</translation>
    </message>
    <message>
        <source>This file has no partitions.</source>
        <translation>此文件没有分区。</translation>
    </message>
    <message>
        <source>--depth needs --around.</source>
        <translation>--depth 需要与 --around 一起使用。</translation>
    </message>
    <message>
        <source>The picture is a PNG, so its name must end in .png.</source>
        <translation>图片为 PNG 格式，因此文件名必须以 .png 结尾。</translation>
    </message>
    <message>
        <source>TFLite files record no origins.</source>
        <translation>TFLite 文件不记录来源。</translation>
    </message>
    <message>
        <source>The plan takes one offset for each result, %1 in all.</source>
        <translation>执行计划要求每个结果对应一个偏移量，共 %1 个。</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; has no result.</source>
        <translation>节点“%1”没有结果。</translation>
    </message>
    <message>
        <source>Only an operator or a constant can be removed.</source>
        <translation>只能删除算子或常量。</translation>
    </message>
    <message>
        <source>the same real values</source>
        <translation>实数值相同</translation>
    </message>
    <message>
        <source>largest error %1, mean %2, cosine %3, SNR %4 dB</source>
        <translation>最大误差 %1，平均误差 %2，余弦相似度 %3，信噪比 %4 dB</translation>
    </message>
    <message>
        <source>NaN or infinite values that differ: %1</source>
        <translation>不一致的 NaN 或无穷值：%1</translation>
    </message>
    <message>
        <source>This system&apos;s OpenSSL cannot run %1.</source>
        <translation>本系统的 OpenSSL 不支持 %1。</translation>
    </message>
    <message>
        <source>(nested more than %1 deep)</source>
        <translation>（嵌套超过 %1 层）</translation>
    </message>
    <message>
        <source>%1 bytes lie between partitions. The runtime expects none, and misreads what follows.</source>
        <translation>分区之间有 %1 字节的空隙。运行时假定分区紧邻，因此会误读后续内容。</translation>
    </message>
    <message>
        <source>Partition %1 holds no whole item from here on.</source>
        <translation>分区 %1 从此处起没有完整的条目。</translation>
    </message>
    <message>
        <source>It clears the outputs of other nodes before they add to them.</source>
        <translation>它在其他节点向输出累加之前，先将这些输出清零。</translation>
    </message>
    <message>
        <source>Only one of the branches runs.</source>
        <translation>只有一个分支会运行。</translation>
    </message>
    <message>
        <source>In the MANIFEST, &quot;%1&quot; is not a list.</source>
        <translation>MANIFEST 中的“%1”不是列表。</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the model. Fetch the model with &quot;git lfs pull&quot;.</source>
        <translation>这是 Git LFS 指针，而不是模型。请用“git lfs pull”获取模型。</translation>
    </message>
    <message>
        <source>This is a web page, not a model. Download the raw file.</source>
        <translation>这是网页，而不是模型。请下载原始文件。</translation>
    </message>
    <message>
        <source>This is an archive of another kind than zip. Unpack it first.</source>
        <translation>这是 zip 以外的压缩包。请先解压。</translation>
    </message>
    <message>
        <source>The graph to list, and in which to look for names</source>
        <translation>要列出的图，名称也在其中查找</translation>
    </message>
    <message>
        <source>Assume the shape of an input, or a named dimension</source>
        <translation>假定输入的形状或具名维度的大小</translation>
    </message>
    <message>
        <source>This file names no backends. Give --part or --conn.</source>
        <translation>此文件未指明后端。请指定 --part 或 --conn。</translation>
    </message>
    <message>
        <source>This file names no backends.</source>
        <translation>此文件未指明后端。</translation>
    </message>
    <message>
        <source>Nothing was written, because another program has changed %1 in the meantime.</source>
        <translation>未写入任何内容，因为其他程序在此期间更改了 %1。</translation>
    </message>
    <message>
        <source>%1 goes only with --encrypt or --change-key.</source>
        <translation>%1 只能与 --encrypt 或 --change-key 一起使用。</translation>
    </message>
    <message>
        <source>--file goes only with --overwrite.</source>
        <translation>--file 只能与 --overwrite 一起使用。</translation>
    </message>
    <message>
        <source>A file with the new key</source>
        <translation>含有新密钥的文件</translation>
    </message>
    <message>
        <source>How that file holds the key, if it reads two ways</source>
        <translation>该文件有两种解读方式时，密钥在其中的编码</translation>
    </message>
    <message>
        <source>--key-encoding is raw or hex.</source>
        <translation>--key-encoding 须为 raw 或 hex。</translation>
    </message>
    <message>
        <source>Say which with --key-encoding raw or --key-encoding hex.</source>
        <translation>请用 --key-encoding raw 或 --key-encoding hex 指明是哪一种。</translation>
    </message>
    <message>
        <source>List tensors with their types, shapes and quantization</source>
        <translation>列出张量及其类型、形状和量化信息</translation>
    </message>
    <message>
        <source>Infer every result&apos;s shape, also where the file stores one</source>
        <translation>推断每个结果的形状，即使文件中已存储形状</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>The padding of the weight &quot;%1&quot; is not all zero. %2</source>
        <translation>权重“%1”的填充不全为零。%2</translation>
    </message>
    <message>
        <source>%1 weights cannot be decoded, and were not checked. The first is &quot;%2&quot;: %3</source>
        <translation>有 %1 个权重无法解码，未作检查。第一个是“%2”：%3</translation>
    </message>
    <message>
        <source>The key file reads two ways: as a key of %1 bytes, and as one of %2.</source>
        <translation>密钥文件有两种解读方式：%1 字节的密钥，或 %2 字节的密钥。</translation>
    </message>
    <message>
        <source>Another program has written over the file since it was opened, so its old content is gone. Open it again.</source>
        <translation>文件打开后已被其他程序覆写，原有内容已不存在。请重新打开。</translation>
    </message>
    <message>
        <source>The attribute %1 has no entry %2.</source>
        <translation>属性 %1 没有条目 %2。</translation>
    </message>
    <message>
        <source>it would lie inside the package itself</source>
        <translation>它将位于模型包自身之内</translation>
    </message>
    <message>
        <source>it would lie outside the model&apos;s folder</source>
        <translation>它将位于模型所在文件夹之外</translation>
    </message>
    <message>
        <source>Saving would replace %1, which is not this model&apos;s alone, and the model cannot give that file another name. Choose another name or folder.</source>
        <translation>保存将替换 %1，但该文件并非此模型独有，且模型无法为它改用其他名称。请选择其他名称或文件夹。</translation>
    </message>
    <message>
        <source>Under this name the model would also read %1, which is not its own. Choose another name or folder.</source>
        <translation>使用此名称时，模型还会读取不属于它的 %1。请选择其他名称或文件夹。</translation>
    </message>
    <message>
        <source>The recovery file is damaged.</source>
        <translation>恢复文件已损坏。</translation>
    </message>
    <message>
        <source>The recovery file is from a newer version of Tomograph.</source>
        <translation>恢复文件来自更新版本的 Tomograph。</translation>
    </message>
    <message>
        <source>The model has changed or gone since these edits were made, and they cannot be recovered without it.</source>
        <translation>作出这些编辑后，模型已更改或已不存在；没有原模型就无法恢复这些编辑。</translation>
    </message>
    <message>
        <source>A later metadata entry is also named &quot;%1&quot;. Loaders use the last one.</source>
        <translation>后面还有一个元数据条目也名为“%1”。加载器使用最后一个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (%2) cannot have %3 scales along axis %4.</source>
        <translation>“%1”（%2）沿轴 %4 不可能有 %3 个缩放系数。</translation>
    </message>
    <message>
        <source>TFLite refuses this; TFLite Micro does not.</source>
        <translation>TFLite 会拒绝这种情况，TFLite Micro 则不会。</translation>
    </message>
    <message>
        <source>The %1 has no scale.</source>
        <translation>%1 没有缩放系数。</translation>
    </message>
    <message>
        <source>The zero points of an int8 filter must be 0.</source>
        <translation>int8 卷积核的零点必须为 0。</translation>
    </message>
    <message>
        <source>The bias has the scale %1, but the scales of the input and the weights give %2.</source>
        <translation>偏置的缩放系数为 %1，但由输入和权重的缩放系数得出的是 %2。</translation>
    </message>
    <message>
        <source>The result must have the scale %1 and the zero point %2, but has %3 and %4.</source>
        <translation>结果的缩放系数须为 %1、零点须为 %2，但实际为 %3 和 %4。</translation>
    </message>
    <message>
        <source>The device code of &quot;%1&quot; lies past the end of the file.</source>
        <translation>“%1”的设备代码超出了文件末尾。</translation>
    </message>
    <message>
        <source>Its quantization has custom or unknown details.</source>
        <translation>其量化含有自定义或未知的细节。</translation>
    </message>
    <message>
        <source>Its scales or zero points are not constants.</source>
        <translation>其缩放系数或零点不是常量。</translation>
    </message>
    <message>
        <source>The type of an operator cannot be changed.</source>
        <translation>无法更改算子的类型。</translation>
    </message>
    <message>
        <source>The fields are too large or too deep, and some are left empty.</source>
        <translation>字段过大或嵌套过深，部分字段留空。</translation>
    </message>
    <message>
        <source>These edits cannot be made together.</source>
        <translation>这些编辑不能同时进行。</translation>
    </message>
    <message>
        <source>Partition files apply only to these formats: %1.</source>
        <translation>分区文件仅适用于以下格式：%1。</translation>
    </message>
    <message>
        <source>How %1 scales it is not known.</source>
        <translation>尚不清楚 %1 如何对其缩放。</translation>
    </message>
    <message>
        <source>This model finds its weights by its file name.</source>
        <translation>此模型根据自身的文件名查找权重。</translation>
    </message>
    <message>
        <source>Several axes fit its %1 scales, and no operator tells which is meant.</source>
        <translation>有多个轴与其 %1 个缩放系数相符，且没有算子表明是哪一个。</translation>
    </message>
    <message>
        <source>Its scale is merged into that of the operator&apos;s result, and is not stored by itself.</source>
        <translation>其缩放系数已并入算子结果的缩放系数，未单独存储。</translation>
    </message>
    <message>
        <source>The code of kernel %1 is not a sound ELF object.</source>
        <translation>内核 %1 的代码不是有效的 ELF 目标文件。</translation>
    </message>
    <message>
        <source>%1 bytes are kept for the caller&apos;s inputs and outputs, and are not waste.</source>
        <translation>有 %1 字节是为调用方的输入和输出保留的，不算浪费。</translation>
    </message>
    <message>
        <source>Older loaders refuse a version 1 file without a TASK_INFO partition.</source>
        <translation>较旧的加载器会拒绝没有 TASK_INFO 分区的版本 1 文件。</translation>
    </message>
    <message>
        <source>Older loaders refuse a version 1 file with %1 partitions.</source>
        <translation>较旧的加载器会拒绝含有 %1 个分区的版本 1 文件。</translation>
    </message>
    <message>
        <source>The runtime calls output %1 &quot;%2&quot;, and that name stays. To change it, set entry %1 of the model&apos;s property %3.</source>
        <translation>运行时将输出 %1 称为“%2”，该名称保持不变。如需更改，请设置模型属性 %3 的条目 %1。</translation>
    </message>
    <message>
        <source>The model has %1 outputs, and each needs a name.</source>
        <translation>模型有 %1 个输出，每个都需要名称。</translation>
    </message>
    <message>
        <source>Applications look this input up by its name, which the runtime defines.</source>
        <translation>应用程序按名称查找此输入，而该名称由运行时规定。</translation>
    </message>
    <message>
        <source>Its users scale it in different ways.</source>
        <translation>各使用者对其缩放的方式不同。</translation>
    </message>
    <message>
        <source>Its scales apply only after %1 has rearranged it.</source>
        <translation>其缩放系数仅在经 %1 重排之后才适用。</translation>
    </message>
    <message>
        <source>The zip&apos;s entry &quot;%1&quot; is damaged, and writing it anew would hide that.</source>
        <translation>zip 的条目“%1”已损坏，重新写入会掩盖这一问题。</translation>
    </message>
    <message>
        <source>Assuming</source>
        <translation>假定条件</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; is %2, so it needs %3 sizes.</source>
        <translation>输入“%1”的形状为 %2，因此需要 %3 个维度大小。</translation>
    </message>
    <message>
        <source>The model is compiled for the shape %1 of &quot;%2&quot;.</source>
        <translation>模型是按“%2”的形状为 %1 编译的。</translation>
    </message>
    <message>
        <source>The dimension &quot;%1&quot; cannot be both %2 and %3.</source>
        <translation>维度“%1”不能既是 %2 又是 %3。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no assumption. Write INPUT=1,3,224,224 or DIMENSION=4.</source>
        <translation>“%1”不是有效的假定。请写成 INPUT=1,3,224,224 或 DIMENSION=4。</translation>
    </message>
    <message>
        <source>The dimension &quot;%1&quot; takes one size.</source>
        <translation>维度“%1”只接受一个大小。</translation>
    </message>
    <message>
        <source>The model has no input or open dimension &quot;%1&quot;. It has: %2.</source>
        <translation>模型没有名为“%1”的输入或未定维度。现有：%2。</translation>
    </message>
    <message>
        <source>The figures assume %1.</source>
        <translation>这些数值基于以下假定：%1。</translation>
    </message>
    <message>
        <source>No size is assumed for %1.</source>
        <translation>未假定 %1 的大小。</translation>
    </message>
    <message>
        <source>Draws random values.</source>
        <translation>生成随机值。</translation>
    </message>
    <message>
        <source>Turns a signal into its frequencies.</source>
        <translation>将信号变换为其频率分量。</translation>
    </message>
    <message>
        <source>Prepares the features of a sound.</source>
        <translation>提取声音的特征。</translation>
    </message>
    <message>
        <source>Measures how far predictions are from their labels.</source>
        <translation>衡量预测与标签之间的差距。</translation>
    </message>
    <message>
        <source>Computes a gradient for training.</source>
        <translation>计算用于训练的梯度。</translation>
    </message>
    <message>
        <source>Updates weights during training.</source>
        <translation>在训练期间更新权重。</translation>
    </message>
    <message>
        <source>The operand %1 is missing.</source>
        <translation>缺少操作数 %1。</translation>
    </message>
    <message>
        <source>%1 has the wrong number of dimensions.</source>
        <translation>%1 的维数不正确。</translation>
    </message>
    <message>
        <source>%1 does not fit %2.</source>
        <translation>%1 与 %2 不匹配。</translation>
    </message>
    <message>
        <source>%1 is not possible here.</source>
        <translation>此处不能使用 %1。</translation>
    </message>
    <message>
        <source>The operand %1 cannot be of type %2.</source>
        <translation>操作数 %1 的类型不能是 %2。</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>假定</translation>
    </message>
    <message>
        <source>The file stores &quot;%1&quot; as %2, but it is %3.</source>
        <translation>文件将“%1”存储为 %2，但实际应为 %3。</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Shares its bytes.</source>
        <translation>与其他项共用字节。</translation>
    </message>
    <message>
        <source>Click to go to the first one.</source>
        <translation>单击转到第一个。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>请选择其他名称。</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>它是文件夹</translation>
    </message>
    <message>
        <source>%1 holds a key, which would be lost.</source>
        <translation>%1 含有密钥，该密钥将会丢失。</translation>
    </message>
    <message>
        <source>%1 is a file of an open model, and would be lost.</source>
        <translation>%1 是某个已打开模型的文件，将会丢失。</translation>
    </message>
    <message>
        <source>%1 is a file of an encrypted model, and would be lost.</source>
        <translation>%1 是某个加密模型的文件，将会丢失。</translation>
    </message>
    <message>
        <source>The model %1 needs this file.</source>
        <translation>模型 %1 需要此文件。</translation>
    </message>
    <message>
        <source>%1 is a model, and would be lost.</source>
        <translation>%1 是一个模型，将会丢失。</translation>
    </message>
    <message>
        <source>another program has just changed it</source>
        <translation>其他程序刚刚更改了它</translation>
    </message>
    <message>
        <source>The element %1 is padding, so it must stay zero.</source>
        <translation>元素 %1 是填充，必须保持为零。</translation>
    </message>
    <message>
        <source>The blocks do not fit the shape %1.</source>
        <translation>分块与形状 %1 不匹配。</translation>
    </message>
    <message>
        <source>Unblocking %1 to the shape %2 would drop values that are not zero.</source>
        <translation>将 %1 的分块还原为形状 %2 会丢弃非零值。</translation>
    </message>
    <message>
        <source>The layout states no groups; %1 are inferred.</source>
        <translation>布局未指明分组数；推断为 %1 组。</translation>
    </message>
    <message>
        <source>The stored shape %1 does not hold %2 codes of the type %3.</source>
        <translation>存储的形状 %1 与 %2 个 %3 类型的编码值不符。</translation>
    </message>
    <message>
        <source>File with the raw bytes</source>
        <translation>含原始字节的文件</translation>
    </message>
    <message>
        <source>File with hexadecimal digits</source>
        <translation>含十六进制数字的文件</translation>
    </message>
    <message>
        <source>These files are still being written, and closing may lose them.</source>
        <translation>这些文件仍在写入，关闭可能导致其丢失。</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>仍然关闭</translation>
    </message>
    <message>
        <source>What lies between the inputs and the outputs opens as a new model. This one stays as it is.</source>
        <translation>输入与输出之间的部分将作为新模型打开。当前模型保持不变。</translation>
    </message>
    <message>
        <source>Tomograph ended before your edits were saved. Recover them?</source>
        <translation>Tomograph 在您的编辑保存之前已退出。要恢复这些编辑吗？</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Ask Later</source>
        <translation>以后再问</translation>
    </message>
    <message>
        <source>Recovering…</source>
        <translation>正在恢复…</translation>
    </message>
    <message>
        <source>The model is encrypted, and needs a key.</source>
        <translation>模型已加密，需要密钥。</translation>
    </message>
    <message>
        <source>The key is wrong, or the edits also need a new key.</source>
        <translation>密钥错误，或这些编辑还需要新密钥。</translation>
    </message>
    <message>
        <source>The edits were not recovered.</source>
        <translation>未能恢复编辑。</translation>
    </message>
    <message>
        <source>Resize the inputs</source>
        <translation>调整输入大小</translation>
    </message>
    <message>
        <source>Replace %1 with %2</source>
        <translation>将 %1 替换为 %2</translation>
    </message>
    <message>
        <source>Arrange the inputs and outputs</source>
        <translation>整理输入和输出</translation>
    </message>
    <message>
        <source>Set the type of %1 to %2</source>
        <translation>将 %1 的类型设为 %2</translation>
    </message>
    <message>
        <source>Set the scale of %1</source>
        <translation>设置 %1 的缩放系数</translation>
    </message>
    <message>
        <source>Set the signature key of %1 to %2</source>
        <translation>将 %1 的签名键设为 %2</translation>
    </message>
    <message>
        <source>Write a new memory plan</source>
        <translation>写入新的内存规划</translation>
    </message>
    <message>
        <source>Convert to %1</source>
        <translation>转换为 %1</translation>
    </message>
    <message>
        <source>The callers of its graph need its result.</source>
        <translation>其所在图的调用方需要它的结果。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known operator with one input and a result of the same type.</source>
        <translation>“%1”不是已知的单输入且结果类型不变的算子。</translation>
    </message>
    <message>
        <source>Input %1 cannot be left out.</source>
        <translation>输入 %1 不能省略。</translation>
    </message>
    <message>
        <source>In this format, every dimension is a known, positive number.</source>
        <translation>在此格式中，每个维度都必须是已知的正数。</translation>
    </message>
    <message>
        <source>The shape has too many elements.</source>
        <translation>该形状的元素过多。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be both an input and an output.</source>
        <translation>“%1”不能既是输入又是输出。</translation>
    </message>
    <message>
        <source>Only an operator with an input and one result in use can be bypassed.</source>
        <translation>只能绕过有输入且只有一个结果在使用的算子。</translation>
    </message>
    <message>
        <source>No operator can be inserted after a variable.</source>
        <translation>不能在变量之后插入算子。</translation>
    </message>
    <message>
        <source>Only the main graph can be restructured in this way.</source>
        <translation>只有主图可以这样调整结构。</translation>
    </message>
    <message>
        <source>The inputs and outputs of a subgraph or a function are fixed by its callers.</source>
        <translation>子图或函数的输入和输出由其调用方决定。</translation>
    </message>
    <message>
        <source>%1: The element types differ. &quot;%2&quot; (%3) would take the place of &quot;%4&quot; (%5).</source>
        <translation>%1：元素类型不同。“%2”（%3）将取代“%4”（%5）。</translation>
    </message>
    <message>
        <source>It is not clear how its target shape follows the new size.</source>
        <translation>无法确定其目标形状应如何随新大小变化。</translation>
    </message>
    <message>
        <source>Its target shape is a constant, in which only one size can be open.</source>
        <translation>其目标形状是常量，其中只能有一个大小不固定。</translation>
    </message>
    <message>
        <source>The size of its result is a constant, which cannot follow the new size.</source>
        <translation>其结果的大小是常量，无法随新大小变化。</translation>
    </message>
    <message>
        <source>Its window covers the whole image, whose size must therefore be known.</source>
        <translation>其窗口覆盖整幅图像，因此图像大小必须已知。</translation>
    </message>
    <message>
        <source>The shape of its result cannot be worked out for the new inputs.</source>
        <translation>无法根据新的输入推算其结果的形状。</translation>
    </message>
    <message>
        <source>The shape of the new input &quot;%1&quot; is not known; give it one.</source>
        <translation>新输入“%1”的形状未知；请为它指定形状。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot hold the values that it needs now.</source>
        <translation>“%1”无法容纳现在所需的值。</translation>
    </message>
    <message>
        <source>%1 holds the old positions of operators, and was dropped. Operators with side effects run in their stored order.</source>
        <translation>%1 保存的是算子原来的位置，已被丢弃。有副作用的算子按存储顺序运行。</translation>
    </message>
    <message>
        <source>The runtime has no %1 for %2.</source>
        <translation>运行时没有适用于 %2 的 %1。</translation>
    </message>
    <message>
        <source>The inputs of this file must keep their order.</source>
        <translation>此文件的输入必须保持原有顺序。</translation>
    </message>
    <message>
        <source>This edit would add an input or an output that the MANIFEST does not connect. Open &quot;%1&quot; alone to make it.</source>
        <translation>此编辑会添加 MANIFEST 未连接的输入或输出。请单独打开“%1”进行此编辑。</translation>
    </message>
    <message>
        <source>%1 goes only with --replan.</source>
        <translation>%1 只能与 --replan 一起使用。</translation>
    </message>
    <message>
        <source>What --replan plans for, if not the stored or usual runtime</source>
        <translation>--replan 针对的运行时（若不是已存的或常用的）</translation>
    </message>
    <message>
        <source>Let --replan change the order of operators to lower the peak</source>
        <translation>允许 --replan 改变算子顺序以降低峰值</translation>
    </message>
    <message>
        <source>&quot;tomo plan&quot; shows what a better plan would save.</source>
        <translation>&quot;tomo plan&quot; 会显示更好的计划能节省多少。</translation>
    </message>
    <message>
        <source>This format has no place for a memory plan.</source>
        <translation>此格式没有存放内存计划的位置。</translation>
    </message>
    <message>
        <source>Compute a memory plan and write it</source>
        <translation>计算并写入内存计划</translation>
    </message>
    <message>
        <source>This is only an estimate, and nothing is written: the addresses are compiled into the tasks, and only a device could confirm new ones.</source>
        <translation>这只是估计，不会写入任何内容：地址已编译进任务，只有设备才能确认新地址。</translation>
    </message>
    <message>
        <source>It holds only if the streams do not run at the same time.</source>
        <translation>仅当各个流不同时运行时才成立。</translation>
    </message>
    <message>
        <source>With other addresses the arena would take %1 and not %2, which saves %3.</source>
        <translation>改用其他地址后，内存池将占用 %1 而不是 %2，可节省 %3。</translation>
    </message>
    <message>
        <source>Re-plan, or &quot;tomo edit --replan&quot;, writes them.</source>
        <translation>“重新规划”或 &quot;tomo edit --replan&quot; 会写入这些地址。</translation>
    </message>
    <message>
        <source>Planned for TFLite Micro: %1 bytes, of which %2 are live at the peak.</source>
        <translation>已为 TFLite Micro 规划：%1 字节，其中 %2 在峰值时存活。</translation>
    </message>
    <message>
        <source>The runtime&apos;s own planner would need about %1 bytes.</source>
        <translation>运行时自带的规划器约需 %1 字节。</translation>
    </message>
    <message>
        <source>An operator of unknown kind may ask for scratch space on top of that.</source>
        <translation>未知种类的算子可能还需要额外的暂存空间。</translation>
    </message>
    <message>
        <source>The new order of the operators saves %1 bytes.</source>
        <translation>新的算子顺序节省 %1 字节。</translation>
    </message>
    <message>
        <source>No better order of the operators was found.</source>
        <translation>没有找到更好的算子顺序。</translation>
    </message>
    <message>
        <source>A ONE plan has no place for operators that no output needs. Drop what is unused.</source>
        <translation>ONE 计划无法容纳任何输出都不需要的算子。请删除未使用的部分。</translation>
    </message>
    <message>
        <source>Planned for ONE&apos;s micro runtime with its %1 kernels: %2 bytes, of which %3 are live at the peak.</source>
        <translation>已为 ONE 的 micro 运行时及其 %1 内核规划：%2 字节，其中 %3 在峰值时存活。</translation>
    </message>
    <message>
        <source>Planned for ONE&apos;s interpreter with its %1 kernels: %2 bytes, of which %3 are live at the peak.</source>
        <translation>已为 ONE 的解释器及其 %1 内核规划：%2 字节，其中 %3 在峰值时存活。</translation>
    </message>
    <message>
        <source>A ONE plan covers only the main graph.</source>
        <translation>ONE 计划只涵盖主图。</translation>
    </message>
    <message>
        <source>Planned offline for TFLite Micro. Scratch buffers, and tensors with the offset -1, are placed at run time and not shown.</source>
        <translation>已为 TFLite Micro 离线规划。暂存缓冲区和偏移为 -1 的张量在运行时放置，不予显示。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; reads a tensor before it is written, or writes one a second time.</source>
        <translation>&quot;%1&quot; 在张量写入之前就读取它，或第二次写入某个张量。</translation>
    </message>
    <message>
        <source>The model has open dimensions. The plan holds only for the sizes that the file stores beside them.</source>
        <translation>模型含有未定维度。该计划只对文件在其旁存储的大小有效。</translation>
    </message>
    <message>
        <source>ONE&apos;s interpreter on Linux</source>
        <translation>Linux 上的 ONE 解释器</translation>
    </message>
    <message>
        <source>ONE&apos;s micro runtime</source>
        <translation>ONE 的 micro 运行时</translation>
    </message>
    <message>
        <source>ONE&apos;s micro runtime with CMSIS-NN</source>
        <translation>使用 CMSIS-NN 的 ONE micro 运行时</translation>
    </message>
    <message>
        <source>This file cannot be planned for &quot;%1&quot;. Its targets are: %2.</source>
        <translation>无法为 &quot;%1&quot; 规划此文件。可用的目标：%2。</translation>
    </message>
    <message>
        <source>This model has no operators.</source>
        <translation>此模型没有算子。</translation>
    </message>
    <message>
        <source>The commands of an ethos-u operator hold the addresses that Vela chose. Run Vela again.</source>
        <translation>ethos-u 算子的命令中含有 Vela 选定的地址。请重新运行 Vela。</translation>
    </message>
    <message>
        <source>In a ONE plan the order follows from the graph, so it cannot be chosen.</source>
        <translation>在 ONE 计划中，顺序由图决定，因此无法选择。</translation>
    </message>
    <message>
        <source>The arena would be too large for the 32-bit offsets of the plan.</source>
        <translation>内存池太大，超出了计划的 32 位偏移范围。</translation>
    </message>
    <message>
        <source>The peak is unknown.</source>
        <translation>峰值未知。</translation>
    </message>
    <message>
        <source>The stored plan takes %1.</source>
        <translation>已存计划占用 %1。</translation>
    </message>
    <message>
        <source>The tensors need at least %1, by an estimate.</source>
        <translation>据估计，张量至少需要 %1。</translation>
    </message>
    <message>
        <source>The tensors need %1, by an estimate.</source>
        <translation>据估计，张量需要 %1。</translation>
    </message>
    <message>
        <source>That is the first of %1 arenas.</source>
        <translation>这是 %1 个内存池中的第一个。</translation>
    </message>
    <message>
        <source>At the peak, %1 are live: step %2, %3 &quot;%4&quot;.</source>
        <translation>峰值时有 %1 存活：第 %2 步，%3 &quot;%4&quot;。</translation>
    </message>
    <message>
        <source>The SoC on which a compiled model is to run, such as Ascend310P3</source>
        <translation>已编译模型将要运行的 SoC，如 Ascend310P3</translation>
    </message>
    <message>
        <source>To compile with it: %1</source>
        <translation>用它编译：%1</translation>
    </message>
    <message>
        <source>This model has no AIPP.</source>
        <translation>此模型没有 AIPP。</translation>
    </message>
    <message>
        <source>Give exactly one of --tensor, --weights, --partition, --kernel and --aipp.</source>
        <translation>请只给出 --tensor、--weights、--partition、--kernel 和 --aipp 中的一个。</translation>
    </message>
    <message>
        <source>The image preprocessing, as an aipp.cfg for ATC</source>
        <translation>图像预处理，导出为 ATC 使用的 aipp.cfg</translation>
    </message>
    <message>
        <source>Not every file could be read.</source>
        <translation>有些文件无法读取。</translation>
    </message>
    <message>
        <source>Summarize a model, or list several</source>
        <translation>概述一个模型，或列出多个模型</translation>
    </message>
    <message>
        <source>Write one HTML page about a model, to share</source>
        <translation>将模型写成一个可分享的 HTML 页面</translation>
    </message>
    <message>
        <source>%1 weights, scaled by channel</source>
        <translation>%1 权重，按通道缩放</translation>
    </message>
    <message>
        <source>%1 weights</source>
        <translation>%1 权重</translation>
    </message>
    <message>
        <source>%1 activations</source>
        <translation>%1 激活值</translation>
    </message>
    <message>
        <source>No errors were found. Warnings: %1.</source>
        <translation>未发现错误。警告：%1。</translation>
    </message>
    <message>
        <source>The file is damaged, and Repair (tomo edit --repair) mends it.</source>
        <translation>文件已损坏，“修复”（tomo edit --repair）可以修好它。</translation>
    </message>
    <message>
        <source>The file or its data is damaged or missing: copy or export it again.</source>
        <translation>文件或其数据已损坏或缺失：请重新复制或导出。</translation>
    </message>
    <message>
        <source>A runtime would refuse this model or compute wrong values: mend its errors (%1) first.</source>
        <translation>运行时会拒绝此模型或算出错误的值：请先修正其错误（%1）。</translation>
    </message>
    <message>
        <source>The file names no SoC, so it cannot be checked against %1.</source>
        <translation>文件未指明 SoC，因此无法对照 %1 检查。</translation>
    </message>
    <message>
        <source>The model was compiled for %1, a close relative of %2. Compile it for %2 if it does not load.</source>
        <translation>模型是为 %1 编译的，它与 %2 相近。如果无法加载，请为 %2 重新编译。</translation>
    </message>
    <message>
        <source>The model was compiled for %1: compile it again for %2.</source>
        <translation>模型是为 %1 编译的：请为 %2 重新编译。</translation>
    </message>
    <message>
        <source>The file went through a transfer in text mode, which turned LF into CRLF: copy it again in binary mode.</source>
        <translation>文件经过了文本模式传输，LF 被改成了 CRLF：请用二进制模式重新复制。</translation>
    </message>
    <message>
        <source>The file is cut off after at most %1%: copy it again.</source>
        <translation>文件在至多 %1% 处被截断：请重新复制。</translation>
    </message>
    <message>
        <source>The file is cut off after %1%: copy it again.</source>
        <translation>文件在 %1% 处被截断：请重新复制。</translation>
    </message>
    <message>
        <source>The file seems to be cut off: copy it again.</source>
        <translation>文件似乎被截断了：请重新复制。</translation>
    </message>
    <message>
        <source>In short</source>
        <translation>简述</translation>
    </message>
    <message>
        <source>%1 full range</source>
        <translation>%1 全范围</translation>
    </message>
    <message>
        <source>%1, colours unchanged</source>
        <translation>%1，颜色不变</translation>
    </message>
    <message>
        <source>%1, U and V swapped</source>
        <translation>%1，交换 U 和 V</translation>
    </message>
    <message>
        <source>%1, R and B swapped</source>
        <translation>%1，交换 R 和 B</translation>
    </message>
    <message>
        <source>%1 to %2, %3</source>
        <translation>%1 转 %2，%3</translation>
    </message>
    <message>
        <source>%1 to grey</source>
        <translation>%1 转灰度</translation>
    </message>
    <message>
        <source>%1 through a custom matrix</source>
        <translation>%1，经自定义矩阵转换</translation>
    </message>
    <message>
        <source>set by the application at run time</source>
        <translation>由应用在运行时设置</translation>
    </message>
    <message>
        <source>cropped to %1</source>
        <translation>裁剪为 %1</translation>
    </message>
    <message>
        <source>resized to %1</source>
        <translation>缩放为 %1</translation>
    </message>
    <message>
        <source>normalized</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>padded</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>SoC</source>
        <translation>SoC</translation>
    </message>
    <message>
        <source>CANN version</source>
        <translation>CANN 版本</translation>
    </message>
    <message>
        <source>%1 (from the path of ATC)</source>
        <translation>%1（来自 ATC 的路径）</translation>
    </message>
    <message>
        <source>ATC version</source>
        <translation>ATC 版本</translation>
    </message>
    <message>
        <source>Source framework</source>
        <translation>源框架</translation>
    </message>
    <message>
        <source>Gears</source>
        <translation>档位</translation>
    </message>
    <message>
        <source>Largest image, in bytes</source>
        <translation>最大图像（字节）</translation>
    </message>
    <message>
        <source>Image format</source>
        <translation>图像格式</translation>
    </message>
    <message>
        <source>Image width, height</source>
        <translation>图像宽、高</translation>
    </message>
    <message>
        <source>Left, top, width, height</source>
        <translation>左、上、宽、高</translation>
    </message>
    <message>
        <source>Swap R and B, or U and V</source>
        <translation>交换 R 和 B，或 U 和 V</translation>
    </message>
    <message>
        <source>Move alpha to the back</source>
        <translation>将 alpha 移到最后</translation>
    </message>
    <message>
        <source>First row only</source>
        <translation>仅第一行</translation>
    </message>
    <message>
        <source>New width, height</source>
        <translation>新的宽、高</translation>
    </message>
    <message>
        <source>Matrix, in 1/256</source>
        <translation>矩阵（单位 1/256）</translation>
    </message>
    <message>
        <source>Left, right, top, bottom</source>
        <translation>左、右、上、下</translation>
    </message>
    <message>
        <source>Fill for border, extra channels</source>
        <translation>边框、额外通道的填充值</translation>
    </message>
    <message>
        <source>%1 must lie between 0 and %2.</source>
        <translation>%1 必须在 0 到 %2 之间。</translation>
    </message>
    <message>
        <source>The crop reaches beyond the image.</source>
        <translation>裁剪区域超出了图像。</translation>
    </message>
    <message>
        <source>The application sets these steps at run time, so the file has nothing to preview.</source>
        <translation>这些步骤由应用在运行时设置，因此文件中没有可预览的内容。</translation>
    </message>
    <message>
        <source>A picture cannot be turned into the format %1.</source>
        <translation>无法将图片转换为 %1 格式。</translation>
    </message>
    <message>
        <source>Channel %1 runs from %2 to %3.</source>
        <translation>通道 %1 的范围是 %2 到 %3。</translation>
    </message>
    <message>
        <source>The picture is taken to arrive with U before V, in %1.</source>
        <translation>假定图片以 U 在 V 之前的顺序、按 %1 输入。</translation>
    </message>
    <message>
        <source>The picture is taken to arrive with red first.</source>
        <translation>假定图片以红色在前的顺序输入。</translation>
    </message>
    <message>
        <source>The file went through a transfer in text mode, which turned LF into CRLF: Repair (tomo edit --repair) restores it exactly.</source>
        <translation>文件经过了文本模式传输，LF 被改成了 CRLF：“修复”（tomo edit --repair）可以将其完全还原。</translation>
    </message>
    <message>
        <source>Name in the API</source>
        <translation>API 中的名称</translation>
    </message>
    <message>
        <source>AIPP</source>
        <translation>AIPP</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Compiler flags</source>
        <translation>编译器参数</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>您是指 %1 吗？</translation>
    </message>
    <message>
        <source>%1 more rows are not shown.</source>
        <translation>另有 %1 行未显示。</translation>
    </message>
    <message>
        <source>%1 (estimated)</source>
        <translation>%1（估计）</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 步</translation>
    </message>
    <message>
        <source>The %1 largest blocks at their addresses. The line adds up all live bytes.</source>
        <translation>最大的 %1 个块及其地址。折线是所有存活字节之和。</translation>
    </message>
    <message>
        <source>Blocks at their addresses. The line adds up the live bytes.</source>
        <translation>各块及其地址。折线是存活字节之和。</translation>
    </message>
    <message>
        <source>Saved the report as %1.</source>
        <translation>报告已保存为 %1。</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>The arena has %1. At its peak, step %2, %3 are live.</source>
        <translation>内存池大小为 %1。在峰值（第 %2 步），有 %3 存活。</translation>
    </message>
    <message>
        <source>Live at the peak:</source>
        <translation>峰值时存活：</translation>
    </message>
    <message>
        <source>Memory plan</source>
        <translation>内存规划</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Made by Tomograph.</source>
        <translation>由 Tomograph 生成。</translation>
    </message>
    <message>
        <source>The recipe and the model cannot have one name.</source>
        <translation>配方和模型不能同名。</translation>
    </message>
    <message>
        <source>The recipe is not encrypted, and holds names and any new weights.</source>
        <translation>配方未加密，其中含有名称和所有新权重。</translation>
    </message>
    <message>
        <source>Apply the edits of a recipe, at this place among the others</source>
        <translation>在其他编辑之间的此位置应用配方中的编辑</translation>
    </message>
    <message>
        <source>Also write all edits as a recipe</source>
        <translation>同时将所有编辑写为配方</translation>
    </message>
    <message>
        <source>Convert to a related format; its ending in the output&apos;s name does so too</source>
        <translation>转换为相关格式；输出名称使用该格式的扩展名也会转换</translation>
    </message>
    <message>
        <source>A name that ends in .%1 promises another format than the model has. Use .%2.</source>
        <translation>以 .%1 结尾的名称表示与模型不同的格式。请使用 .%2。</translation>
    </message>
    <message>
        <source>With the open sizes as in %1: %2</source>
        <translation>当未定尺寸取 %1 时：%2</translation>
    </message>
    <message>
        <source>A recipe can have at most 1 GiB.</source>
        <translation>配方最大为 1 GiB。</translation>
    </message>
    <message>
        <source>The file is not text in UTF-8 or UTF-16.</source>
        <translation>该文件不是 UTF-8 或 UTF-16 文本。</translation>
    </message>
    <message>
        <source>Line %1 is not JSON: %2.</source>
        <translation>第 %1 行不是 JSON：%2。</translation>
    </message>
    <message>
        <source>This is not a recipe, which has a &quot;version&quot; and a list of &quot;edits&quot;.</source>
        <translation>这不是配方；配方应有 &quot;version&quot; 和 &quot;edits&quot; 列表。</translation>
    </message>
    <message>
        <source>The recipe has version %1, and this program reads version %2.</source>
        <translation>配方的版本为 %1，而本程序读取版本 %2。</translation>
    </message>
    <message>
        <source>A recipe holds no keys and no file names, so it leaves out this step: %1.</source>
        <translation>配方不保存密钥和文件名，因此省略了这一步：%1。</translation>
    </message>
    <message>
        <source>This step goes by a position, which may change in the next build: %1.</source>
        <translation>这一步依据位置，而位置在下次构建中可能改变：%1。</translation>
    </message>
    <message>
        <source>Step %1 of the recipe: %2</source>
        <translation>配方的第 %1 步：%2</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is ambiguous.</source>
        <translation>名称“%1”不唯一。</translation>
    </message>
    <message>
        <source>No node computes &quot;%1&quot;.</source>
        <translation>没有节点计算“%1”。</translation>
    </message>
    <message>
        <source>%1 is not a name.</source>
        <translation>%1 不是名称。</translation>
    </message>
    <message>
        <source>Position %1 does not hold &quot;%2&quot; in this model.</source>
        <translation>此模型的位置 %1 上不是“%2”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of its keys: %2.</source>
        <translation>“%1”不是它的键之一：%2。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>缺少键“%1”。</translation>
    </message>
    <message>
        <source>%1 is not a value for &quot;%2&quot;.</source>
        <translation>%1 不是“%2”的有效值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of edit.</source>
        <translation>“%1”不是一种编辑。</translation>
    </message>
    <message>
        <source>It was recorded for &quot;%1&quot;, but this model has &quot;%2&quot; there.</source>
        <translation>它是针对“%1”记录的，但此模型在该处为“%2”。</translation>
    </message>
    <message>
        <source>The model is a %1 file already.</source>
        <translation>该模型已经是 %1 文件。</translation>
    </message>
    <message>
        <source>A %1 file can be converted only to &quot;%2&quot;.</source>
        <translation>%1 文件只能转换为“%2”。</translation>
    </message>
    <message>
        <source>The file has fields of a newer schema, which may mean something else in %1.</source>
        <translation>该文件含有较新模式的字段，它们在 %1 中可能有不同含义。</translation>
    </message>
    <message>
        <source>%1 lacks %2, which &quot;%3&quot; uses.</source>
        <translation>%1 没有“%3”所用的 %2。</translation>
    </message>
    <message>
        <source>The model was converted from %1 to %2.</source>
        <translation>模型已从 %1 转换为 %2。</translation>
    </message>
    <message>
        <source>The file holds data that no known field leads to, which this edit would lose.</source>
        <translation>该文件含有任何已知字段都未指向的数据，此编辑会丢失这些数据。</translation>
    </message>
    <message>
        <source>In a .ms file only names, the attributes of nodes and the values of weights can be changed.</source>
        <translation>在 .ms 文件中只能更改名称、节点属性和权重值。</translation>
    </message>
    <message>
        <source>%1 needs the operator set &quot;%2&quot;.</source>
        <translation>%1 需要算子集“%2”。</translation>
    </message>
    <message>
        <source>Operator set %1 lacks %2, or gives it other attributes.</source>
        <translation>算子集 %1 没有 %2，或其属性不同。</translation>
    </message>
    <message>
        <source>These properties can be changed: %1. Anything else is metadata.</source>
        <translation>可以更改这些特性：%1。其他内容均为元数据。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be changed.</source>
        <translation>无法更改“%1”。</translation>
    </message>
    <message>
        <source>A Constant has one value. Where that is a tensor, change it as a weight.</source>
        <translation>Constant 只有一个值。若该值是张量，请将其作为权重更改。</translation>
    </message>
    <message>
        <source>Metadata of an ONNX model must be text in UTF-8.</source>
        <translation>ONNX 模型的元数据必须是 UTF-8 文本。</translation>
    </message>
    <message>
        <source>Its graph defines &quot;%1&quot; twice, so it is not known which one a node reads.</source>
        <translation>其所在图两次定义了“%1”，因此无法确定节点读取哪一个。</translation>
    </message>
    <message>
        <source>The result would pass the 2 GiB that runtimes read from one ONNX file.</source>
        <translation>结果会超过运行时能从单个 ONNX 文件读取的 2 GiB。</translation>
    </message>
    <message>
        <source>%1 needs the attribute &quot;%2&quot;.</source>
        <translation>%1 需要属性“%2”。</translation>
    </message>
    <message>
        <source>In the model&apos;s operator set, the number of its inputs is at most %1.</source>
        <translation>在模型的算子集中，它的输入最多为 %1 个。</translation>
    </message>
    <message>
        <source>In the model&apos;s operator set, input %1 cannot be %2.</source>
        <translation>在模型的算子集中，输入 %1 不能是 %2。</translation>
    </message>
    <message>
        <source>Inputs %1 and %2 must have one type, but are %3 and %4.</source>
        <translation>输入 %1 和 %2 必须类型相同，但分别为 %3 和 %4。</translation>
    </message>
    <message>
        <source>The body of a function cannot be restructured.</source>
        <translation>无法改变函数体的结构。</translation>
    </message>
    <message>
        <source>Applications must now ask for the output &quot;%1&quot; in the place of &quot;%2&quot;, unless you rename it.</source>
        <translation>除非重命名，应用程序现在必须请求输出“%1”而不是“%2”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be an input, because its type is not known.</source>
        <translation>“%1”的类型未知，因此不能作为输入。</translation>
    </message>
    <message>
        <source>The checksums of &quot;%1&quot; no longer hold, and were removed.</source>
        <translation>“%1”的校验和已不再成立，已被移除。</translation>
    </message>
    <message>
        <source>The weight &quot;%1&quot; is stored in a form that takes no other shape.</source>
        <translation>权重“%1”的存储形式不接受其他形状。</translation>
    </message>
    <message>
        <source>The strings of a weight cannot be changed.</source>
        <translation>无法更改权重的字符串。</translation>
    </message>
    <message>
        <source>In ONNX only nodes, graphs and the model have attributes that can be changed.</source>
        <translation>在 ONNX 中，只有节点、图和模型具有可更改的属性。</translation>
    </message>
    <message>
        <source>The operators are not converted, and some compute otherwise in another set.</source>
        <translation>算子不会被转换，有些算子在其他算子集中的计算方式不同。</translation>
    </message>
    <message>
        <source>ONNX has no signatures. Applications find inputs and outputs by name, so rename them.</source>
        <translation>ONNX 没有签名。应用程序按名称查找输入和输出，请重命名它们。</translation>
    </message>
    <message>
        <source>A model with training graphs cannot be restructured.</source>
        <translation>无法改变含训练图的模型的结构。</translation>
    </message>
    <message>
        <source>An ONNX model does not take this kind of edit.</source>
        <translation>ONNX 模型不接受这种编辑。</translation>
    </message>
    <message>
        <source>A model in a package cannot be converted. Open its own file.</source>
        <translation>无法转换包中的模型。请打开它自己的文件。</translation>
    </message>
    <message>
        <source>Also give the relative errors and the KL divergence</source>
        <translation>同时给出相对误差和 KL 散度</translation>
    </message>
    <message>
        <source>Find the first node whose values are wrong</source>
        <translation>找出第一个数值错误的节点</translation>
    </message>
    <message>
        <source>Name the profile with --from.</source>
        <translation>请用 --from 指定性能数据。</translation>
    </message>
    <message>
        <source>Show where a profiler found the time to go</source>
        <translation>显示性能分析器测得的耗时分布</translation>
    </message>
    <message>
        <source>A profiler&apos;s file or folder</source>
        <translation>性能分析器的文件或文件夹</translation>
    </message>
    <message>
        <source>A second profile, to set beside the first</source>
        <translation>与第一份并列显示的第二份性能数据</translation>
    </message>
    <message>
        <source>A profile, to colour by time</source>
        <translation>用于按耗时着色的性能数据</translation>
    </message>
    <message>
        <source>Your own numbers, to colour by the heading of a column</source>
        <translation>你自己的数据，按列标题着色</translation>
    </message>
    <message>
        <source>The name of the file of results must end in .npz.</source>
        <translation>结果文件的名称必须以 .npz 结尾。</translation>
    </message>
    <message>
        <source>Write every result, and not only the outputs</source>
        <translation>写出每个结果，而不只是输出</translation>
    </message>
    <message>
        <source>Compute a model&apos;s tensors in its vendor&apos;s runtime</source>
        <translation>在厂商的运行时中计算模型的张量</translation>
    </message>
    <message>
        <source>An input&apos;s values: .npy, .npz, raw bytes or a picture. Otherwise noise</source>
        <translation>输入的数值：.npy、.npz、原始字节或图片。否则用噪声</translation>
    </message>
    <message>
        <source>The seed of the noise</source>
        <translation>噪声的种子</translation>
    </message>
    <message>
        <source>The values that a picture&apos;s black and white become</source>
        <translation>图片的黑色和白色对应的数值</translation>
    </message>
    <message>
        <source>The runtime to use, where several take the model</source>
        <translation>有多个运行时可用时使用哪一个</translation>
    </message>
    <message>
        <source>--seed needs a whole number from 0 up.</source>
        <translation>--seed 需要不小于 0 的整数。</translation>
    </message>
    <message>
        <source>--pixels needs two numbers, such as 0,255.</source>
        <translation>--pixels 需要两个数，例如 0,255。</translation>
    </message>
    <message>
        <source>Only the main graph can be run and compared.</source>
        <translation>只能运行和比较主图。</translation>
    </message>
    <message>
        <source>What is right: a model to run, or its values</source>
        <translation>正确的一方：要运行的模型或其数值</translation>
    </message>
    <message>
        <source>A dump of this model, in place of a run</source>
        <translation>此模型的转储，用来代替运行</translation>
    </message>
    <message>
        <source>A dump of the reference model, in place of a run</source>
        <translation>基准模型的转储，用来代替运行</translation>
    </message>
    <message>
        <source>The relative distance above which a result is bad</source>
        <translation>相对距离超过此值即为异常</translation>
    </message>
    <message>
        <source>Name a model or its values with --reference.</source>
        <translation>请用 --reference 指定模型或其数值。</translation>
    </message>
    <message>
        <source>--tolerance needs a number from 0 up, such as 0.05.</source>
        <translation>--tolerance 需要不小于 0 的数，例如 0.05。</translation>
    </message>
    <message>
        <source>There is no runtime named %1. The choices are: %2.</source>
        <translation>没有名为 %1 的运行时。可选：%2。</translation>
    </message>
    <message>
        <source>not installed</source>
        <translation>未安装</translation>
    </message>
    <message>
        <source>List the vendors&apos; runtimes, or set them up</source>
        <translation>列出或安装厂商的运行时</translation>
    </message>
    <message>
        <source>Download a runtime, or &quot;all&quot;, with pip into an environment of its own</source>
        <translation>用 pip 将某个运行时或 &quot;all&quot; 下载到独立环境中</translation>
    </message>
    <message>
        <source>List scales and zero points, and their outliers</source>
        <translation>列出缩放系数、零点及其离群值</translation>
    </message>
    <message>
        <source>No graphs of a compiler&apos;s stages were found there.</source>
        <translation>在那里没有找到编译阶段的图。</translation>
    </message>
    <message>
        <source>Count what each stage of a compiler did, in a folder of its graphs</source>
        <translation>统计文件夹中编译器每个阶段所做的改动</translation>
    </message>
    <message>
        <source>Give either a profile or values. The other can be loaded in the window.</source>
        <translation>请只给出性能数据或数值之一。另一项可在窗口中加载。</translation>
    </message>
    <message>
        <source>Zero point</source>
        <translation>零点</translation>
    </message>
    <message>
        <source>Names that have several rows, and show their median: %1.</source>
        <translation>有多行并显示其中位数的名称：%1。</translation>
    </message>
    <message>
        <source>the sum</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>the largest</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>the smallest</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Nodes that stand for several names: %1 (%2).</source>
        <translation>对应多个名称的节点：%1（%2）。</translation>
    </message>
    <message>
        <source>The scale of &quot;%1&quot; is %2, which is %3 times the usual one. A few large values may leave the others no precision.</source>
        <translation>“%1”的缩放系数为 %2，是通常值的 %3 倍。少数大数值可能使其余数值失去精度。</translation>
    </message>
    <message>
        <source>Only macs, params, bytes, stream, scale and zero can be compared with a number.</source>
        <translation>只有 macs、params、bytes、stream、scale 和 zero 可以与数比较。</translation>
    </message>
    <message>
        <source>The compressed arrays take more than %1 GiB. Save them without compression.</source>
        <translation>压缩的数组超过 %1 GiB。请不压缩保存。</translation>
    </message>
    <message>
        <source>The file ends inside its header.</source>
        <translation>文件在文件头内结束。</translation>
    </message>
    <message>
        <source>The header is not valid JSON: %1.</source>
        <translation>文件头不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>Its bytes lie outside the file.</source>
        <translation>其字节位于文件之外。</translation>
    </message>
    <message>
        <source>It has %1 bytes, which do not make %2.</source>
        <translation>它有 %1 字节，无法构成 %2。</translation>
    </message>
    <message>
        <source>%1 (unpacked)</source>
        <translation>%1（已解包）</translation>
    </message>
    <message>
        <source>There are more than %1 arrays.</source>
        <translation>数组超过 %1 个。</translation>
    </message>
    <message>
        <source>It holds no values of tensors.</source>
        <translation>其中没有张量的数值。</translation>
    </message>
    <message>
        <source>A file of arrays has no nodes, and so no origins.</source>
        <translation>数组文件没有节点，因此没有来源。</translation>
    </message>
    <message>
        <source>Folder of values</source>
        <translation>数值文件夹</translation>
    </message>
    <message>
        <source>Dump of one node</source>
        <translation>单个节点的转储</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>This is a dump of a tiny chip, whose format is not known.</source>
        <translation>这是微型芯片的转储，其格式未知。</translation>
    </message>
    <message>
        <source>The header of the dump is damaged or cut short.</source>
        <translation>转储的文件头已损坏或被截断。</translation>
    </message>
    <message>
        <source>The file is cut short: a tensor has %1 bytes, but only %2 are left.</source>
        <translation>文件被截断：一个张量有 %1 字节，但只剩 %2 字节。</translation>
    </message>
    <message>
        <source>Of the %1 folders that hold a run, only &quot;%2&quot; is read. Name another to read that one.</source>
        <translation>在 %1 个含有运行的文件夹中，只读取了“%2”。要读取其他文件夹，请直接指定。</translation>
    </message>
    <message>
        <source>%1 files repeat a node at a later time, and are not read.</source>
        <translation>%1 个文件是同一节点在较晚时间的重复，未读取。</translation>
    </message>
    <message>
        <source>The folder holds more than %1 files of values.</source>
        <translation>文件夹中的数值文件超过 %1 个。</translation>
    </message>
    <message>
        <source>This folder is not a model package, and holds neither dumped values nor stages of a compiler.</source>
        <translation>此文件夹不是模型包，也不含转储的数值或编译器的阶段。</translation>
    </message>
    <message>
        <source>Line %1 cannot be read: %2</source>
        <translation>无法读取第 %1 行：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a graph of the compiler.</source>
        <translation>“%1”不是编译器的图。</translation>
    </message>
    <message>
        <source>%1 (as binary)</source>
        <translation>%1（二进制形式）</translation>
    </message>
    <message>
        <source>ONNX-style text</source>
        <translation>ONNX 风格文本</translation>
    </message>
    <message>
        <source>%1, stage %2</source>
        <translation>%1，阶段 %2</translation>
    </message>
    <message>
        <source>GE graph</source>
        <translation>GE 图</translation>
    </message>
    <message>
        <source>A time in the profile is negative or no number.</source>
        <translation>性能数据中的某个时间为负或不是数。</translation>
    </message>
    <message>
        <source>The times are the means that the profiler took.</source>
        <translation>这些时间是性能分析器求得的平均值。</translation>
    </message>
    <message>
        <source>Line %1 is not a row of the table that it stands in.</source>
        <translation>第 %1 行不是其所在表格的有效行。</translation>
    </message>
    <message>
        <source>The log holds several benchmarks, and only the last is read.</source>
        <translation>日志含有多次基准测试，只读取了最后一次。</translation>
    </message>
    <message>
        <source>This table counts events, and not time. Run the benchmark with --timeProfiling=true.</source>
        <translation>此表统计的是事件而非时间。请用 --timeProfiling=true 运行基准测试。</translation>
    </message>
    <message>
        <source>The profile holds no times of operators.</source>
        <translation>性能数据中没有算子的耗时。</translation>
    </message>
    <message>
        <source>The profile does not mark its runs; their number is inferred from how often the names repeat.</source>
        <translation>性能数据未标记各次运行；运行次数由名称的重复次数推断。</translation>
    </message>
    <message>
        <source>%1 tasks that are no operators, such as waits and copies, are left out.</source>
        <translation>已略去 %1 个不是算子的任务，例如等待和复制。</translation>
    </message>
    <message>
        <source>Line %1 is cut short.</source>
        <translation>第 %1 行被截断。</translation>
    </message>
    <message>
        <source>The folder holds no profile. If msprof has only collected its data, run &quot;msprof --export=on&quot; on it first.</source>
        <translation>文件夹中没有性能数据。如果 msprof 只是采集了数据，请先对其运行 &quot;msprof --export=on&quot;。</translation>
    </message>
    <message>
        <source>This log has no times of operators. Run the benchmark with --enable_op_profiling=true.</source>
        <translation>此日志没有算子的耗时。请用 --enable_op_profiling=true 运行基准测试。</translation>
    </message>
    <message>
        <source>This is not a profile of msprof, TFLite&apos;s benchmark, onnxruntime, onert or MindSpore Lite. A table of your own is loaded as numbers.</source>
        <translation>这不是 msprof、TFLite 基准测试、onnxruntime、onert 或 MindSpore Lite 的性能数据。你自己的表格请作为数据加载。</translation>
    </message>
    <message>
        <source>The profile is not valid JSON, and may be cut short: %1.</source>
        <translation>性能数据不是有效的 JSON，可能被截断：%1。</translation>
    </message>
    <message>
        <source>This JSON file is no timeline of msprof, onnxruntime or onert.</source>
        <translation>此 JSON 文件不是 msprof、onnxruntime 或 onert 的时间线。</translation>
    </message>
    <message>
        <source>first bad</source>
        <translation>首个异常</translation>
    </message>
    <message>
        <source>bad</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>%1 (inferred)</source>
        <translation>%1（推断）</translation>
    </message>
    <message>
        <source>Likely cause: %1</source>
        <translation>可能的原因：%1</translation>
    </message>
    <message>
        <source>matches no tensor</source>
        <translation>未匹配张量</translation>
    </message>
    <message>
        <source>No cause was found in its range, scales, weights or memory plan, as far as the two sides show them.</source>
        <translation>就双方提供的信息而言，在其范围、缩放系数、权重和内存规划中未找到原因。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>%1, outlier</source>
        <translation>%1，离群</translation>
    </message>
    <message>
        <source>No tensor of this model has a scale.</source>
        <translation>此模型没有带缩放系数的张量。</translation>
    </message>
    <message>
        <source>No result has a scale far above those around it.</source>
        <translation>没有哪个结果的缩放系数远高于其周围。</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>未注明</translation>
    </message>
    <message>
        <source>In &quot;%1&quot; they take %2: %3.</source>
        <translation>在“%1”中耗时 %2：%3。</translation>
    </message>
    <message>
        <source>The reference has no such result.</source>
        <translation>基准中没有这个结果。</translation>
    </message>
    <message>
        <source>The reference has no values for it.</source>
        <translation>基准中没有它的数值。</translation>
    </message>
    <message>
        <source>One side holds integers whose scale is not known.</source>
        <translation>一方是缩放系数未知的整数。</translation>
    </message>
    <message>
        <source>Its reference is inferred, and differs although the results after it agree.</source>
        <translation>其基准是推断的，且与之不同，而其后的结果却一致。</translation>
    </message>
    <message>
        <source>The two sides have no result in common that can be compared.</source>
        <translation>双方没有可比较的共同结果。</translation>
    </message>
    <message>
        <source>Results that were not compared: %1. The first is &quot;%2&quot;: %3</source>
        <translation>未比较的结果：%1。第一个是“%2”：%3</translation>
    </message>
    <message>
        <source>Arrays in &quot;%1&quot; that match no tensor: %2.</source>
        <translation>“%1”中未匹配张量的数组：%2。</translation>
    </message>
    <message>
        <source>All %1 compared results are exactly equal.</source>
        <translation>所比较的 %1 个结果全部完全相等。</translation>
    </message>
    <message>
        <source>None of the %1 compared results is bad. They begin to differ at &quot;%2&quot;, and the largest relative distance is %3, at &quot;%4&quot;.</source>
        <translation>所比较的 %1 个结果均无异常。差异从“%2”开始，最大相对距离为 %3，位于“%4”。</translation>
    </message>
    <message>
        <source>The first bad node is &quot;%1&quot;, if its inferred reference is the right one.</source>
        <translation>如果推断的基准无误，第一个异常节点是“%1”。</translation>
    </message>
    <message>
        <source>The first bad node is &quot;%1&quot;.</source>
        <translation>第一个异常节点是“%1”。</translation>
    </message>
    <message>
        <source>Its relative distance is %1, and no result before it was compared.</source>
        <translation>其相对距离为 %1，在它之前没有比较过任何结果。</translation>
    </message>
    <message>
        <source>The relative distance jumps there from %1 to %2.</source>
        <translation>相对距离在此从 %1 跳到 %2。</translation>
    </message>
    <message>
        <source>There is no jump: the relative distance drifts up over several nodes, and passes %1 there, from %2 to %3.</source>
        <translation>没有跳变：相对距离经多个节点逐渐增大，在此从 %2 增至 %3，超过 %1。</translation>
    </message>
    <message>
        <source>Relative distance</source>
        <translation>相对距离</translation>
    </message>
    <message>
        <source>Channel %1 reaches %2, and a typical channel only %3. All share the scale %4, which is too coarse for the others.</source>
        <translation>通道 %1 达到 %2，而典型通道只有 %3。所有通道共用缩放系数 %4，对其他通道来说太粗。</translation>
    </message>
    <message>
        <source>The reference reaches %1 in &quot;%2&quot;, and float16 ends at 65504.</source>
        <translation>基准在“%2”中达到 %1，而 float16 的上限是 65504。</translation>
    </message>
    <message>
        <source>The result reaches the end of float16, although the reference stays below %1. A sum inside the node may overflow.</source>
        <translation>结果达到 float16 的上限，而基准始终低于 %1。节点内部的求和可能溢出。</translation>
    </message>
    <message>
        <source>%1 values are infinite or NaN on one side only.</source>
        <translation>%1 个数值仅在一方为无穷大或 NaN。</translation>
    </message>
    <message>
        <source>The scale %1 is too small: %2 % of the reference&apos;s values lie beyond the range of the codes, and reach %3.</source>
        <translation>缩放系数 %1 太小：基准中 %2 % 的数值超出编码范围，最大达到 %3。</translation>
    </message>
    <message>
        <source>The scale %1 is too coarse for values that reach only %2.</source>
        <translation>缩放系数 %1 对于最大只有 %2 的数值来说太粗。</translation>
    </message>
    <message>
        <source>The weight &quot;%1&quot; differs from &quot;%2&quot; of the reference, by a relative distance of %3.</source>
        <translation>权重“%1”与基准的“%2”不同，相对距离为 %3。</translation>
    </message>
    <message>
        <source>It reads the result of &quot;%1&quot;, which was not compared and may be wrong already.</source>
        <translation>它读取“%1”的结果，该结果未经比较，可能已经有误。</translation>
    </message>
    <message>
        <source>All values are zero, as if the node had not run.</source>
        <translation>所有数值都是零，就像节点没有运行一样。</translation>
    </message>
    <message>
        <source>The values are %1 times those of the reference, as after a wrong scale.</source>
        <translation>数值是基准的 %1 倍，像是用错了缩放系数。</translation>
    </message>
    <message>
        <source>The values are as large as the reference&apos;s but lie elsewhere, as after a wrong layout.</source>
        <translation>数值大小与基准相当但位置不同，像是用错了布局。</translation>
    </message>
    <message>
        <source>Most of the error lies in channel %1.</source>
        <translation>大部分误差位于通道 %1。</translation>
    </message>
    <message>
        <source>No result before it is known to agree, so the two sides may have had different inputs.</source>
        <translation>在它之前没有已知一致的结果，因此双方的输入可能不同。</translation>
    </message>
    <message>
        <source>The recorded values hold no inputs, and differ from a run on noise. Give the inputs that they were computed from, or the seed if those were noise.</source>
        <translation>记录的值不含输入，且与用噪声运行的结果不同。请给出计算它们时所用的输入；如果输入是噪声，请给出种子。</translation>
    </message>
    <message>
        <source>The other side was not computed from this noise unless it is a run with the same seed. Give the inputs that it had.</source>
        <translation>除非另一方是用相同种子运行的，否则它并非由此噪声算出。请给出它当时的输入。</translation>
    </message>
    <message>
        <source>The inputs are taken from &quot;%1&quot;.</source>
        <translation>输入取自“%1”。</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; has the type %2, which cannot be passed to a runtime.</source>
        <translation>输入“%1”的类型为 %2，无法传给运行时。</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; takes at most %2 numbers.</source>
        <translation>输入“%1”最多接受 %2 个数。</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; takes %2, which cannot hold the value %3.</source>
        <translation>输入“%1”接受 %2，无法容纳数值 %3。</translation>
    </message>
    <message>
        <source>%1 values lie outside the range of the input &quot;%2&quot;, and are clipped.</source>
        <translation>%1 个数值超出输入“%2”的范围，已被截断。</translation>
    </message>
    <message>
        <source>It has no array named &quot;%1&quot;.</source>
        <translation>其中没有名为“%1”的数组。</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; has open sizes, and is taken as %2. Assume a shape to choose others.</source>
        <translation>输入“%1”的大小未定，按 %2 处理。可假定形状以选择其他大小。</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; has the shape %2, but the values have %3.</source>
        <translation>输入“%1”的形状为 %2，但数值的形状为 %3。</translation>
    </message>
    <message>
        <source>The values for &quot;%1&quot; are transposed from %2 to %3.</source>
        <translation>“%1”的数值已从 %2 转置为 %3。</translation>
    </message>
    <message>
        <source>As raw values for the input &quot;%1&quot; it has %2 bytes, which do not make %3.</source>
        <translation>作为输入“%1”的原始数值，它有 %2 字节，无法构成 %3。</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; has the shape %2, which is not that of one picture.</source>
        <translation>输入“%1”的形状为 %2，不是一张图片的形状。</translation>
    </message>
    <message>
        <source>The picture cannot be read: %1.</source>
        <translation>无法读取图片：%1。</translation>
    </message>
    <message>
        <source>The picture for &quot;%1&quot; is scaled to %2, in RGB order, with black as %3 and white as %4.</source>
        <translation>“%1”的图片已缩放为 %2，按 RGB 顺序，黑色为 %3，白色为 %4。</translation>
    </message>
    <message>
        <source>The model has no input named &quot;%1&quot;. Its inputs are: %2.</source>
        <translation>模型没有名为“%1”的输入。其输入为：%2。</translation>
    </message>
    <message>
        <source>Say which input &quot;%1&quot; is for, as NAME=FILE. The inputs are: %2.</source>
        <translation>请以 NAME=FILE 的形式说明“%1”用于哪个输入。输入为：%2。</translation>
    </message>
    <message>
        <source>These inputs are noise with the seed %1: %2.</source>
        <translation>以下输入是种子为 %1 的噪声：%2。</translation>
    </message>
    <message>
        <source>A temporary folder cannot be made: %1</source>
        <translation>无法创建临时文件夹：%1</translation>
    </message>
    <message>
        <source>The results cannot be stored: %1</source>
        <translation>无法存储结果：%1</translation>
    </message>
    <message>
        <source>&quot;%1 %2&quot; failed: %3</source>
        <translation>“%1 %2”失败：%3</translation>
    </message>
    <message>
        <source>Set it up with &quot;%1&quot;, or set TOMOGRAPH_PYTHON to a Python that has it.</source>
        <translation>请用 &quot;%1&quot; 安装，或将 TOMOGRAPH_PYTHON 设为已安装它的 Python。</translation>
    </message>
    <message>
        <source>Have TOMOGRAPH_PYTHON name a Python after &quot;pip install %1&quot;, or unset it and run &quot;%2&quot;.</source>
        <translation>请让 TOMOGRAPH_PYTHON 指向执行过 &quot;pip install %1&quot; 的 Python，或取消该变量并运行 &quot;%2&quot;。</translation>
    </message>
    <message>
        <source>Running this model needs %1, which %2 does not have (%3).</source>
        <translation>运行此模型需要 %1，而 %2 中没有（%3）。</translation>
    </message>
    <message>
        <source>%1 cannot be run as Python: %2</source>
        <translation>无法将 %1 作为 Python 运行：%2</translation>
    </message>
    <message>
        <source>TOMOGRAPH_PYTHON is set, and that Python is left as it is. Unset it, or run &quot;%1 -m pip install %2&quot;.</source>
        <translation>已设置 TOMOGRAPH_PYTHON，该 Python 不会被改动。请取消该变量，或运行 &quot;%1 -m pip install %2&quot;。</translation>
    </message>
    <message>
        <source>%1 crashed while it ran the model.</source>
        <translation>%1 在运行模型时崩溃。</translation>
    </message>
    <message>
        <source>%1 could not run the model: %2</source>
        <translation>%1 无法运行模型：%2</translation>
    </message>
    <message>
        <source>%1 gave no results. Is %2 a Python?</source>
        <translation>%1 没有给出结果。%2 是 Python 吗？</translation>
    </message>
    <message>
        <source>%1 gave no values for %2 of the results.</source>
        <translation>%1 没有给出其中 %2 个结果的数值。</translation>
    </message>
    <message>
        <source>The model was converted to run in %1.</source>
        <translation>模型已经过转换，以便在 %1 中运行。</translation>
    </message>
    <message>
        <source>No runtime that works without a device takes this model (%1). Load a dump of its values instead.</source>
        <translation>没有无需设备的运行时能运行此模型（%1）。请改为加载其数值的转储。</translation>
    </message>
    <message>
        <source>This model does not run in %1. The choices are: %2.</source>
        <translation>此模型不能在 %1 中运行。可选：%2。</translation>
    </message>
    <message>
        <source>The operators take %1 in one run.</source>
        <translation>算子在一次运行中共耗时 %1。</translation>
    </message>
    <message>
        <source>Runs in the profile: %1.</source>
        <translation>性能数据中的运行次数：%1。</translation>
    </message>
    <message>
        <source>The slowest node is &quot;%1&quot;, with %2%.</source>
        <translation>最慢的节点是“%1”，占 %2%。</translation>
    </message>
    <message>
        <source>Nothing in it matches a node, so it may be the profile of another model.</source>
        <translation>其中没有任何条目匹配节点，因此它可能属于另一个模型。</translation>
    </message>
    <message>
        <source>Entries that match no node: %1, with %2% of the time.</source>
        <translation>未匹配节点的条目：%1，占耗时的 %2%。</translation>
    </message>
    <message>
        <source>The runtime has optimized the graph, so a node&apos;s time includes the nodes that were fused into it.</source>
        <translation>运行时优化了图，因此节点的耗时包含被融合进来的节点。</translation>
    </message>
    <message>
        <source>Time (µs)</source>
        <translation>耗时（µs）</translation>
    </message>
    <message>
        <source>This is a model, and not the values of a run.</source>
        <translation>这是模型，而不是一次运行的数值。</translation>
    </message>
    <message>
        <source>None of its %1 arrays is named after a node or a tensor of the model. The first is &quot;%2&quot;.</source>
        <translation>其 %1 个数组中没有一个以模型的节点或张量命名。第一个是“%2”。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>--keep-codes goes only with --set-scale.</source>
        <translation>--keep-codes 只能与 --set-scale 一起使用。</translation>
    </message>
    <message>
        <source>--set-scale leaves the stored values of a weight as they are</source>
        <translation>--set-scale 保持权重的存储值不变</translation>
    </message>
    <message>
        <source>Name at least one tensor.</source>
        <translation>请至少指定一个张量。</translation>
    </message>
    <message>
        <source>Give a weight other real values, of any shape</source>
        <translation>为权重指定任意形状的其他实数值</translation>
    </message>
    <message>
        <source>Compute the results of a node with another operator</source>
        <translation>用另一个算子计算节点的结果</translation>
    </message>
    <message>
        <source>Keep everything up to these tensors</source>
        <translation>保留到这些张量为止的所有内容</translation>
    </message>
    <message>
        <source>Keep everything from these tensors on</source>
        <translation>保留从这些张量开始的所有内容</translation>
    </message>
    <message>
        <source>Keep only these inputs, in this order</source>
        <translation>只保留这些输入，并按此顺序排列</translation>
    </message>
    <message>
        <source>Make these the outputs, in this order</source>
        <translation>按此顺序将这些张量设为输出</translation>
    </message>
    <message>
        <source>Change the batch of all inputs</source>
        <translation>更改所有输入的批大小</translation>
    </message>
    <message>
        <source>Make an input or an output of a quantized model float or integer</source>
        <translation>将量化模型的输入或输出改为浮点或整数</translation>
    </message>
    <message>
        <source>Change the scales and zero points of a tensor</source>
        <translation>更改张量的缩放系数和零点</translation>
    </message>
    <message>
        <source>Change the signature key of an input or an output</source>
        <translation>更改输入或输出的签名键</translation>
    </message>
    <message>
        <source>Change the signature key of the graph</source>
        <translation>更改图的签名键</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>%1 个节点</translation>
    </message>
    <message>
        <source>A batch is one size, or -1 if it is unknown.</source>
        <translation>批大小是一个数；未知时为 -1。</translation>
    </message>
    <message>
        <source>No input has a batch.</source>
        <translation>没有输入带有批维度。</translation>
    </message>
    <message>
        <source>A scale is a positive number.</source>
        <translation>缩放系数必须是正数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an element type.</source>
        <translation>“%1”不是元素类型。</translation>
    </message>
    <message>
        <source>It would mix the items of a batch, or drop some.</source>
        <translation>它会混合同一批中的各项，或丢弃其中一些。</translation>
    </message>
    <message>
        <source>A constant must hold one or more real numbers.</source>
        <translation>常量必须包含一个或多个实数。</translation>
    </message>
    <message>
        <source>In this format, a new operator has one input and no attributes.</source>
        <translation>在此格式中，新算子只有一个输入且没有属性。</translation>
    </message>
    <message>
        <source>In this format, an operator cannot be replaced.</source>
        <translation>在此格式中，无法替换算子。</translation>
    </message>
    <message>
        <source>Only an operator with a result can be replaced.</source>
        <translation>只能替换有结果的算子。</translation>
    </message>
    <message>
        <source>In this format, a weight keeps its shape and its scales.</source>
        <translation>在此格式中，权重的形状和缩放系数保持不变。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no scale.</source>
        <translation>“%1”没有缩放系数。</translation>
    </message>
    <message>
        <source>The scale of a variable cannot be changed.</source>
        <translation>无法更改变量的缩放系数。</translation>
    </message>
    <message>
        <source>Only the type of an input or of an output can be changed.</source>
        <translation>只能更改输入或输出的类型。</translation>
    </message>
    <message>
        <source>In this format, the scales of tensors cannot be changed.</source>
        <translation>在此格式中，无法更改张量的缩放系数。</translation>
    </message>
    <message>
        <source>All that one edit names must be in one graph.</source>
        <translation>一次编辑所涉及的内容必须位于同一个图中。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is sparse, packed or not numeric, so only its stored values can be changed.</source>
        <translation>“%1”是稀疏的、打包的或非数值的，因此只能更改其存储值。</translation>
    </message>
    <message>
        <source>In this format, dimensions have no names. Write -1 for one that is unknown.</source>
        <translation>在此格式中，维度没有名称。未知的维度请写 -1。</translation>
    </message>
    <message>
        <source>Its weights take %1 values, but its input has %2 now.</source>
        <translation>其权重接受 %1 个值，但其输入现在有 %2 个。</translation>
    </message>
    <message>
        <source>Its input has %1 channels, but its filter is made for %2.</source>
        <translation>其输入有 %1 个通道，但其卷积核适用于 %2 个。</translation>
    </message>
    <message>
        <source>Its state cannot follow the new size.</source>
        <translation>其状态无法随新大小变化。</translation>
    </message>
    <message>
        <source>It has too many inputs. It takes: %1.</source>
        <translation>它的输入过多。它接受：%1。</translation>
    </message>
    <message>
        <source>A scale is a positive number, and a zero point is a whole one.</source>
        <translation>缩放系数必须是正数，零点必须是整数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a new output.</source>
        <translation>“%1”是新的输出。</translation>
    </message>
    <message>
        <source>The type %1 cannot hold these values.</source>
        <translation>类型 %1 无法容纳这些值。</translation>
    </message>
    <message>
        <source>Give the number of its results as %1.</source>
        <translation>请用 %1 给出其结果的数量。</translation>
    </message>
    <message>
        <source>The scale of its result cannot be chosen.</source>
        <translation>其结果的缩放系数不可选择。</translation>
    </message>
    <message>
        <source>The zero point of &quot;%1&quot; must be from %2 to %3.</source>
        <translation>“%1”的零点必须在 %2 到 %3 之间。</translation>
    </message>
    <message>
        <source>Give its result a scale and a zero_point.</source>
        <translation>请为其结果给出 scale 和 zero_point。</translation>
    </message>
    <message>
        <source>Its result has the scale of &quot;%1&quot;, and values beyond that range are clipped. Give it a scale and a zero_point for another range.</source>
        <translation>其结果使用“%1”的缩放系数，超出该范围的值会被截断。如需其他范围，请给出 scale 和 zero_point。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known operator that can be added.</source>
        <translation>“%1”不是可添加的已知算子。</translation>
    </message>
    <message>
        <source>The new operator can read none of its inputs. Name some.</source>
        <translation>新算子无法读取它的任何输入。请指定输入。</translation>
    </message>
    <message>
        <source>The new operator has no result for &quot;%1&quot;.</source>
        <translation>新算子没有与“%1”对应的结果。</translation>
    </message>
    <message>
        <source>Its result is %1, but the users of &quot;%2&quot; take %3.</source>
        <translation>其结果为 %1，但“%2”的使用者接受 %3。</translation>
    </message>
    <message>
        <source>The names do not match the dimensions.</source>
        <translation>名称与维度不匹配。</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; cannot go, because an output depends on it.</source>
        <translation>无法移除输入“%1”，因为有输出依赖于它。</translation>
    </message>
    <message>
        <source>Nothing reads the input &quot;%1&quot; any more.</source>
        <translation>输入“%1”已不再被读取。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot hold its values under the new scale.</source>
        <translation>在新的缩放系数下，“%1”无法容纳其值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot follow the new scale.</source>
        <translation>“%1”无法随新的缩放系数调整。</translation>
    </message>
    <message>
        <source>A new operator brings &quot;%1&quot; to the scale that it needs.</source>
        <translation>一个新算子将“%1”转换到它所需的缩放系数。</translation>
    </message>
    <message>
        <source>The bias follows the new scale.</source>
        <translation>偏置已随新的缩放系数调整。</translation>
    </message>
    <message>
        <source>The callers of its graph need the present scale of &quot;%1&quot;.</source>
        <translation>其所在图的调用方需要“%1”现有的缩放系数。</translation>
    </message>
    <message>
        <source>The output &quot;%1&quot; has the scale %2 and the zero point %3 now.</source>
        <translation>输出“%1”现在的缩放系数为 %2，零点为 %3。</translation>
    </message>
    <message>
        <source>Its result can only be %1.</source>
        <translation>其结果只能是 %1。</translation>
    </message>
    <message>
        <source>Give the type of its result as the attribute &quot;to&quot;.</source>
        <translation>请用属性“to”给出其结果的类型。</translation>
    </message>
    <message>
        <source>The number of scales and of zero points must be %1.</source>
        <translation>缩放系数和零点的数量必须为 %1。</translation>
    </message>
    <message>
        <source>The scale of its bias follows from those of its input and its weights.</source>
        <translation>其偏置的缩放系数由输入和权重的缩放系数决定。</translation>
    </message>
    <message>
        <source>The scale of its result is fixed. Insert an operator that quantizes after it.</source>
        <translation>其结果的缩放系数是固定的。请在它之后插入量化算子。</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; has the new scale too.</source>
        <translation>输入“%1”也使用新的缩放系数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is quantized, so it takes real values and not integers.</source>
        <translation>“%1”已量化，因此接受实数值而非整数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has new scales that fit its values.</source>
        <translation>“%1”已获得适合其值的新缩放系数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2 already.</source>
        <translation>“%1”已经是 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not quantized, and neither is the tensor next to it.</source>
        <translation>“%1”及其相邻的张量都未量化。</translation>
    </message>
    <message>
        <source>The model computes in %1, so &quot;%2&quot; cannot be %3.</source>
        <translation>模型以 %1 计算，因此“%2”不能是 %3。</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; has the scale %2 and the zero point %3 now.</source>
        <translation>输入“%1”现在的缩放系数为 %2，零点为 %3。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; depends on it, so the graph would have a cycle.</source>
        <translation>“%1”依赖于它，图中会出现环。</translation>
    </message>
    <message>
        <source>A bracket or a quote is not closed.</source>
        <translation>括号或引号未闭合。</translation>
    </message>
    <message>
        <source>A constant is a number, or a list of numbers or of equally long lists.</source>
        <translation>常量是一个数，或由数或等长列表组成的列表。</translation>
    </message>
    <message>
        <source>The attribute &quot;%1&quot; is given twice.</source>
        <translation>属性“%1”重复给出。</translation>
    </message>
    <message>
        <source>%1 values are beyond what the present scales can reach.</source>
        <translation>有 %1 个值超出了现有缩放系数的范围。</translation>
    </message>
    <message>
        <source>The runtime needs %1 inputs for it.</source>
        <translation>运行时要求它有 %1 个输入。</translation>
    </message>
    <message>
        <source>Its result cannot be %1.</source>
        <translation>其结果不能是 %1。</translation>
    </message>
    <message>
        <source>The scales of its inputs and of its result are too far apart for the runtime.</source>
        <translation>其输入与结果的缩放系数相差过大，运行时无法处理。</translation>
    </message>
    <message>
        <source>Only a graph, its inputs and its outputs have signature keys.</source>
        <translation>只有图及其输入和输出才有签名键。</translation>
    </message>
    <message>
        <source>The graph had no signature, and now has one with the key &quot;%1&quot;.</source>
        <translation>该图原本没有签名，现在有一个键为“%1”的签名。</translation>
    </message>
    <message>
        <source>The signature does not list &quot;%1&quot;.</source>
        <translation>签名中未列出“%1”。</translation>
    </message>
    <message>
        <source>The format has no type %1.</source>
        <translation>该格式没有类型 %1。</translation>
    </message>
    <message>
        <source>This edit would change the type of %1, which another model shares. Open &quot;%2&quot; alone to make it.</source>
        <translation>此编辑会改变 %1 的类型，而另一个模型也使用它。请单独打开“%2”进行此编辑。</translation>
    </message>
    <message>
        <source>Change at least one shape.</source>
        <translation>请至少更改一个形状。</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>What only a removed output needed goes with it.</source>
        <translation>仅被已移除的输出所需的内容会随之移除。</translation>
    </message>
    <message>
        <source>Keep at least one input and one output.</source>
        <translation>请至少保留一个输入和一个输出。</translation>
    </message>
    <message>
        <source>The operator that converts the values is added or removed. The name stays.</source>
        <translation>会添加或移除转换数值的算子。名称保持不变。</translation>
    </message>
    <message>
        <source>Applications that use signatures find %1 under this key.</source>
        <translation>使用签名的应用程序通过此键查找 %1。</translation>
    </message>
    <message>
        <source>Select an input, a graph or the model.</source>
        <translation>请选择输入、图或模型。</translation>
    </message>
    <message>
        <source>Select an input, an output, a graph or the model.</source>
        <translation>请选择输入、输出、图或模型。</translation>
    </message>
    <message>
        <source>Remove and Reorder…</source>
        <translation>移除和重新排序…</translation>
    </message>
    <message>
        <source>Change Batch…</source>
        <translation>更改批大小…</translation>
    </message>
    <message>
        <source>Make Float or Integer…</source>
        <translation>改为浮点或整数…</translation>
    </message>
    <message>
        <source>Select an input or an output.</source>
        <translation>请选择输入或输出。</translation>
    </message>
    <message>
        <source>Change Signature Key…</source>
        <translation>更改签名键…</translation>
    </message>
    <message>
        <source>Inputs: %1</source>
        <translation>输入：%1</translation>
    </message>
    <message>
        <source>Attributes include: %1</source>
        <translation>属性包括：%1</translation>
    </message>
    <message>
        <source>An input is a tensor&apos;s name, a number, a list, or @ and a .npy file. _ stands for the selected tensor, which is also the default.</source>
        <translation>输入可以是张量名称、数、列表，或 @ 加 .npy 文件。_ 表示所选张量，也是默认输入。</translation>
    </message>
    <message>
        <source>The inputs and attributes that suit the new operator stay, unless you give others. _ stands for the node&apos;s main input.</source>
        <translation>除非另行指定，适合新算子的输入和属性会保留。_ 表示该节点的主输入。</translation>
    </message>
    <message>
        <source>Replace Operator…</source>
        <translation>替换算子…</translation>
    </message>
    <message>
        <source>Keep Everything up to Here</source>
        <translation>保留到此处为止的所有内容</translation>
    </message>
    <message>
        <source>Keep Everything from Here On</source>
        <translation>保留从此处开始的所有内容</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>The array holds real values, with its axes in the same order. If a layer&apos;s bias must change too, replace it next.</source>
        <translation>数组包含实数值，轴的顺序保持不变。如果该层的偏置也需要更改，请接着替换它。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>The real values</source>
        <translation>实数值</translation>
    </message>
    <message>
        <source>The stored values</source>
        <translation>存储值</translation>
    </message>
    <message>
        <source>Biases, and operators that only copy values, follow the new scale.</source>
        <translation>偏置以及只复制数值的算子会随新的缩放系数调整。</translation>
    </message>
    <message>
        <source>Replace Weight with Another Shape…</source>
        <translation>用其他形状替换权重…</translation>
    </message>
    <message>
        <source>Change Scale and Zero Point…</source>
        <translation>更改缩放系数和零点…</translation>
    </message>
    <message>
        <source>Select a quantized tensor, weight or node.</source>
        <translation>请选择已量化的张量、权重或节点。</translation>
    </message>
    <message>
        <source>The size %1 was rewritten as the scales %2.</source>
        <translation>尺寸 %1 已改写为缩放系数 %2。</translation>
    </message>
    <message>
        <source>List what is worth changing, the largest first</source>
        <translation>列出值得改动之处，从大到小</translation>
    </message>
    <message>
        <source>A profile that gives the time of operators</source>
        <translation>给出算子耗时的性能分析文件</translation>
    </message>
    <message>
        <source>Also list the smallest</source>
        <translation>也列出最小的条目</translation>
    </message>
    <message>
        <source>Islands merged: %1. That leaves %2 pieces of %3, and %4 less crosses between backends.</source>
        <translation>已合并孤岛：%1。分片从 %3 个变为 %2 个，后端之间少传输 %4。</translation>
    </message>
    <message>
        <source>For this model, --cut takes: %1.</source>
        <translation>对于此模型，--cut 可取：%1。</translation>
    </message>
    <message>
        <source>%1 goes only with --part.</source>
        <translation>%1 只能与 --part 一起使用。</translation>
    </message>
    <message>
        <source>Write each piece as a model, with the file that connects them</source>
        <translation>将每个分片写成模型，并写出连接它们的文件</translation>
    </message>
    <message>
        <source>Form pieces as ONE does, or few and with their own weights</source>
        <translation>按 ONE 的方式形成分片，或形成较少且自带权重的分片</translation>
    </message>
    <message>
        <source>Give small pieces the backend of their neighbours</source>
        <translation>让小分片改用相邻分片的后端</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text, nor UTF-16 with a byte order mark.</source>
        <translation>%1 既不是 UTF-8 文本，也不是带字节顺序标记的 UTF-16。</translation>
    </message>
    <message>
        <source>Fail if the arena is larger, such as 256KiB</source>
        <translation>内存池大于此值时失败，例如 256KiB</translation>
    </message>
    <message>
        <source>Fail if the model&apos;s files are larger</source>
        <translation>模型文件大于此值时失败</translation>
    </message>
    <message>
        <source>Fail if a run takes more MACs, such as 2.5M</source>
        <translation>一次运行的 MAC 数多于此值时失败，例如 2.5M</translation>
    </message>
    <message>
        <source>Fail on an operator that is not in this list</source>
        <translation>出现不在此列表中的算子时失败</translation>
    </message>
    <message>
        <source>The same, with the list in a text file</source>
        <translation>同上，但列表在文本文件中</translation>
    </message>
    <message>
        <source>%1: %2, over the budget of %3.</source>
        <translation>%1：%2，超出预算 %3。</translation>
    </message>
    <message>
        <source>%1: %2, but parts are unknown, so the budget of %3 cannot be confirmed. Open sizes can be assumed.</source>
        <translation>%1：%2，但有部分未知，因此无法确认是否在预算 %3 之内。可以假设未定的大小。</translation>
    </message>
    <message>
        <source>Bytes of the estimated arena</source>
        <translation>估计的内存池字节数</translation>
    </message>
    <message>
        <source>Bytes of the arena</source>
        <translation>内存池字节数</translation>
    </message>
    <message>
        <source>Bytes on disk</source>
        <translation>磁盘上的字节数</translation>
    </message>
    <message>
        <source>%1 is not among the allowed operators: %2 in all, from &quot;%3&quot; on.</source>
        <translation>%1 不在允许的算子之列：共 %2 个，从 &quot;%3&quot; 开始。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size. Write one as 65536, 64KiB or 1.5MB.</source>
        <translation>&quot;%1&quot; 不是大小。请写成 65536、64KiB 或 1.5MB。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a count. Write one as 2500000 or 2.5M.</source>
        <translation>&quot;%1&quot; 不是数量。请写成 2500000 或 2.5M。</translation>
    </message>
    <message>
        <source>The estimated peak of %1 is at %2 &quot;%3&quot;.</source>
        <translation>估计的峰值 %1 位于 %2 &quot;%3&quot;。</translation>
    </message>
    <message>
        <source>The peak of %1 is at %2 &quot;%3&quot;.</source>
        <translation>峰值 %1 位于 %2 &quot;%3&quot;。</translation>
    </message>
    <message>
        <source>To lower it, shrink what is largest there: %1.</source>
        <translation>要降低它，请缩小该处最大的部分：%1。</translation>
    </message>
    <message>
        <source>%1 of the %2 that &quot;%3&quot; takes at the peak are block padding.</source>
        <translation>&quot;%3&quot; 在峰值时占用的 %2 中有 %1 是分块填充。</translation>
    </message>
    <message>
        <source>Its %1 channels are padded to %2. More channels on fewer pixels would waste less.</source>
        <translation>它的 %1 个通道被填充到 %2 个。通道更多、像素更少时浪费会更少。</translation>
    </message>
    <message>
        <source>It stores %1 as %2 in the layout %3.</source>
        <translation>它以布局 %3 将 %1 存储为 %2。</translation>
    </message>
    <message>
        <source>The file stores no plan. A micro runtime that places the largest tensor first needs about %1, where %2 is enough.</source>
        <translation>文件没有存储计划。先放置最大张量的 micro 运行时约需 %1，而 %2 就够了。</translation>
    </message>
    <message>
        <source>Re-plan, or &quot;tomo edit --replan&quot;, writes such a plan.</source>
        <translation>“重新规划”或 &quot;tomo edit --replan&quot; 会写入这样的计划。</translation>
    </message>
    <message>
        <source>Bytes written: %1.</source>
        <translation>写入的字节：%1。</translation>
    </message>
    <message>
        <source>Time: %1 of %2.</source>
        <translation>耗时：%2 中的 %1。</translation>
    </message>
    <message>
        <source>%1 conversions follow each other from &quot;%2&quot; on: %3.</source>
        <translation>从 &quot;%2&quot; 开始连续有 %1 次转换：%3。</translation>
    </message>
    <message>
        <source>They would go if their neighbours used one layout and type.</source>
        <translation>如果相邻算子使用同一布局和类型，这些转换就不再需要。</translation>
    </message>
    <message>
        <source>%1 runs on %2 and not on the accelerator: %3 in all, from &quot;%4&quot; on.</source>
        <translation>%1 在 %2 上而不是加速器上运行：共 %3 个，从 &quot;%4&quot; 开始。</translation>
    </message>
    <message>
        <source>Check which types and shapes the accelerator takes for it.</source>
        <translation>请检查加速器对它支持哪些类型和形状。</translation>
    </message>
    <message>
        <source>Between a dequantization and the next quantization, this runs in floating point, from &quot;%1&quot; on: %2.</source>
        <translation>在一次反量化与下一次量化之间，从 &quot;%1&quot; 开始以浮点运行：%2。</translation>
    </message>
    <message>
        <source>A quantized form would spare both conversions.</source>
        <translation>改用量化形式可省去这两次转换。</translation>
    </message>
    <message>
        <source>The same %1 are stored %2 times, as in &quot;%3&quot; and &quot;%4&quot;. One copy would do.</source>
        <translation>相同的 %1 存储了 %2 次，例如 &quot;%3&quot; 和 &quot;%4&quot;。一份就够了。</translation>
    </message>
    <message>
        <source>No operator reads the weight &quot;%1&quot; (%2).</source>
        <translation>没有算子读取权重 &quot;%1&quot;（%2）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; on stream %2</source>
        <translation>流 %2 上的 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 reads &quot;%2&quot;, but no event makes it wait for %3, which writes it.</source>
        <translation>%1 读取 &quot;%2&quot;，但没有事件让它等待写入该张量的 %3。</translation>
    </message>
    <message>
        <source>%1 writes over %2 bytes of &quot;%3&quot;, but no event makes it wait for %4, which uses them.</source>
        <translation>%1 覆盖 &quot;%3&quot; 的 %2 字节，但没有事件让它等待使用这些字节的 %4。</translation>
    </message>
    <message>
        <source>It has no result, or shares a variable with another piece. Give all operators that use a variable, and those between them, one backend.</source>
        <translation>它没有结果，或与另一个分片共用变量。请把使用某个变量的所有算子及其之间的算子分配到同一后端。</translation>
    </message>
    <message>
        <source>Pieces connect by the names of tensors, but &quot;%1&quot; is empty or not unique. Rename the tensor.</source>
        <translation>分片通过张量名称连接，但 &quot;%1&quot; 为空或不唯一。请重命名该张量。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a folder.</source>
        <translation>&quot;%1&quot; 不是文件夹。</translation>
    </message>
    <message>
        <source>From 1 to %1 pieces can be written, and these rules give %2.</source>
        <translation>可以写出 1 到 %1 个分片，而这些规则得到 %2 个。</translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; cannot be written. %2</source>
        <translation>无法写出分片 &quot;%1&quot;。%2</translation>
    </message>
    <message>
        <source>The folder &quot;%1&quot; cannot be made.</source>
        <translation>无法创建文件夹 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>Some of these pieces wait for each other, so they cannot run one by one. The compact cut avoids that.</source>
        <translation>其中一些分片互相等待，因此无法逐个运行。紧凑切分可以避免这种情况。</translation>
    </message>
    <message>
        <source>--all lists %1 more.</source>
        <translation>--all 会再列出 %1 条。</translation>
    </message>
    <message>
        <source>The file shows nothing that is worth changing.</source>
        <translation>文件中没有显示出值得改动之处。</translation>
    </message>
    <message>
        <source>The runtime refuses an Activation node with %1.</source>
        <translation>运行时拒绝类型为 %1 的 Activation 节点。</translation>
    </message>
    <message>
        <source>A profile to include</source>
        <translation>要包含的性能剖析数据</translation>
    </message>
    <message>
        <source>Rewrote %1 from %2 to %3.</source>
        <translation>已将 %1 从 %2 改写为 %3。</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>The Costs and Plan views give the figures of a model this large.</source>
        <translation>如此大的模型，其数据请看“开销”和“规划”视图。</translation>
    </message>
    <message>
        <source>In a file from before MindSpore 2.3, no form of it runs in both old and new releases.</source>
        <translation>在 MindSpore 2.3 之前的文件中，它没有一种形式能同时在新旧版本中运行。</translation>
    </message>
    <message>
        <source>It has too many inputs.</source>
        <translation>它的输入过多。</translation>
    </message>
    <message>
        <source>It cannot take &quot;%1&quot; (%2) as input %3.</source>
        <translation>它不能将“%1”（%2）作为输入 %3。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a constant.</source>
        <translation>“%1”必须是常量。</translation>
    </message>
    <message>
        <source>&quot;pad&quot; has four sizes, and goes only with pad_mode=pad.</source>
        <translation>“pad”有四个大小，且只能与 pad_mode=pad 一起使用。</translation>
    </message>
    <message>
        <source>%1 is no value for &quot;%2&quot;.</source>
        <translation>%1 不是“%2”的有效值。</translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation>可选值：%1。</translation>
    </message>
    <message>
        <source>It needs the attribute &quot;%1&quot;.</source>
        <translation>它需要属性“%1”。</translation>
    </message>
    <message>
        <source>It has no attribute &quot;%1&quot;. It takes: %2.</source>
        <translation>它没有属性“%1”。它接受：%2。</translation>
    </message>
    <message>
        <source>Raw bytes (*.bin)</source>
        <translation>原始字节 (*.bin)</translation>
    </message>
    <message>
        <source>The operators take %1 in the whole profile. It does not mark its runs, and their number cannot be told from the names.</source>
        <translation>整个性能数据中算子共耗时 %1。其中没有标记各次运行，也无法根据名称判断运行次数。</translation>
    </message>
</context>
<context>
    <name>tomo::TimePage</name>
    <message>
        <source>Load Profile</source>
        <translation>加载性能数据</translation>
    </message>
    <message>
        <source>Second Profile</source>
        <translation>第二份性能数据</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>What a row stands for</source>
        <translation>每行代表的内容</translation>
    </message>
    <message>
        <source>By node</source>
        <translation>按节点</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>按类型</translation>
    </message>
    <message>
        <source>By engine</source>
        <translation>按引擎</translation>
    </message>
    <message>
        <source>Unmatched</source>
        <translation>未匹配</translation>
    </message>
    <message>
        <source>Where does the time go? Load a profile as its profiler wrote it. The time then shows here, on the graph and along the streams.</source>
        <translation>时间花在哪里？按性能分析器写出的原样加载性能数据，耗时就会显示在这里、图上和各条流上。</translation>
    </message>
    <message>
        <source>Everything in the profile matches a node.</source>
        <translation>性能数据中的所有条目都匹配到了节点。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
</context>
<context>
    <name>tomo::TimelinePane</name>
    <message>
        <source>Show All</source>
        <translation>全部显示</translation>
    </message>
</context>
<context>
    <name>tomo::TracePage</name>
    <message>
        <source>What became of each source operator</source>
        <translation>各源算子的去向</translation>
    </message>
    <message>
        <source>Also list operators that were kept</source>
        <translation>同时列出已保留的算子</translation>
    </message>
    <message>
        <source>Tracing…</source>
        <translation>正在追溯…</translation>
    </message>
    <message>
        <source>Source operators: %1 kept, %2 fused, %3 folded, %4 dropped.</source>
        <translation>源算子：保留 %1 个，融合 %2 个，折叠 %3 个，丢弃 %4 个。</translation>
    </message>
    <message>
        <source>The origins of %1 nodes are recorded in the file, and those of %2 are inferred.</source>
        <translation>%1 个节点的来源记录在文件中，%2 个节点的来源为推断所得。</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>源模型：%1</translation>
    </message>
    <message>
        <source>Compiled: %1</source>
        <translation>已编译模型：%1</translation>
    </message>
    <message>
        <source>No operator was fused, folded or dropped.</source>
        <translation>没有算子被融合、折叠或丢弃。</translation>
    </message>
</context>
<context>
    <name>tomo::TreePanel</name>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter the tree</source>
        <translation>筛选模型树</translation>
    </message>
    <message>
        <source>Model tree</source>
        <translation>模型树</translation>
    </message>
</context>
<context>
    <name>tomo::ValueEditor</name>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>“%1”不是数值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>“%1”不是整数。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>JSON, such as [1, 2] or [&quot;a&quot;, &quot;b&quot;]</source>
        <translation>JSON，如 [1, 2] 或 [&quot;a&quot;, &quot;b&quot;]</translation>
    </message>
    <message>
        <source>Choose a value.</source>
        <translation>请选择一个值。</translation>
    </message>
</context>
<context>
    <name>tomo::ValueGrid</name>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>新值</translation>
    </message>
    <message>
        <source>There are no elements to show.</source>
        <translation>没有可显示的元素。</translation>
    </message>
</context>
<context>
    <name>tomo::ValuesPage</name>
    <message>
        <source>Tensors that have values</source>
        <translation>有数值的张量</translation>
    </message>
    <message>
        <source>Run…</source>
        <translation>运行…</translation>
    </message>
    <message>
        <source>Load Values</source>
        <translation>加载数值</translation>
    </message>
    <message>
        <source>Side of the comparison</source>
        <translation>比较的一方</translation>
    </message>
    <message>
        <source>This model</source>
        <translation>此模型</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Run the model in its vendor&apos;s runtime to see the values of every tensor, or load a dump from a device, or NumPy files.</source>
        <translation>在厂商的运行时中运行模型以查看每个张量的数值，或加载设备转储或 NumPy 文件。</translation>
    </message>
    <message>
        <source>The model has been edited since this was computed.</source>
        <translation>计算之后模型已被编辑。</translation>
    </message>
    <message>
        <source>Tensors with values from %1: %2. Arrays that match no tensor: %3.</source>
        <translation>有来自 %1 的数值的张量：%2。未匹配张量的数组：%3。</translation>
    </message>
</context>
<context>
    <name>tomo::WeightFiles</name>
    <message>
        <source>Raw bytes (*.bin)</source>
        <translation>原始字节 (*.bin)</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy 数组 (*.npy)</translation>
    </message>
    <message>
        <source>Comma-separated values (*.csv)</source>
        <translation>逗号分隔值 (*.csv)</translation>
    </message>
    <message>
        <source>Export Tensor</source>
        <translation>导出张量</translation>
    </message>
    <message>
        <source>Export All Weights</source>
        <translation>导出全部权重</translation>
    </message>
    <message>
        <source>NumPy archive (*.npz)</source>
        <translation>NumPy 归档 (*.npz)</translation>
    </message>
    <message>
        <source>Safetensors (*.safetensors)</source>
        <translation>Safetensors (*.safetensors)</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>已导出到 %1。</translation>
    </message>
    <message>
        <source>Replace Weight</source>
        <translation>替换权重</translation>
    </message>
    <message>
        <source>The model changed in the meantime, so the weight was not replaced.</source>
        <translation>模型在此期间已更改，因此未替换权重。</translation>
    </message>
</context>
<context>
    <name>tomo::WeightsView</name>
    <message>
        <source>Go to Next Weight with NaN or Infinity</source>
        <translation>转到下一个含 NaN 或无穷值的权重</translation>
    </message>
    <message>
        <source>This model holds no weights.</source>
        <translation>此模型没有权重。</translation>
    </message>
    <message>
        <source>Filter weights</source>
        <translation>筛选权重</translation>
    </message>
    <message>
        <source>Progress of the statistics</source>
        <translation>统计进度</translation>
    </message>
    <message>
        <source>Export All</source>
        <translation>全部导出</translation>
    </message>
    <message>
        <source>Export All Weights as Stored…</source>
        <translation>按存储原样导出全部权重…</translation>
    </message>
    <message>
        <source>Export All Weights, Logical and Dequantized…</source>
        <translation>按逻辑布局反量化导出全部权重…</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Weights: %L1</source>
        <translation>权重：%L1</translation>
    </message>
    <message>
        <source>Weights: %L1 of %L2</source>
        <translation>权重：%L1 / %L2</translation>
    </message>
    <message>
        <source>With NaN or infinity: %L1</source>
        <translation>含 NaN 或无穷值：%L1</translation>
    </message>
    <message>
        <source>Reading the values…</source>
        <translation>正在读取值…</translation>
    </message>
    <message>
        <source>No NaN or infinity found</source>
        <translation>未发现 NaN 或无穷值</translation>
    </message>
</context>
<context>
    <name>tomo::WelcomePage</name>
    <message>
        <source>Recent models</source>
        <translation>最近的模型</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Open a Model…</source>
        <translation>打开模型…</translation>
    </message>
    <message>
        <source>You can also drop a file or a package folder here.</source>
        <translation>也可以将文件或模型包文件夹拖放到此处。</translation>
    </message>
    <message>
        <source>Models that you open are listed here.</source>
        <translation>打开过的模型会列在此处。</translation>
    </message>
    <message>
        <source>See what the compiler really produced: %1.</source>
        <translation>看清编译器究竟生成了什么：%1。</translation>
    </message>
</context>
<context>
    <name>tomo::WindowMenus</name>
    <message>
        <source>Tool Bar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Package Folder…</source>
        <translation>打开模型包文件夹(&amp;P)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>打开示例(&amp;M)</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Next Hit</source>
        <translation>下一个匹配项(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Hit</source>
        <translation>上一个匹配项(&amp;P)</translation>
    </message>
    <message>
        <source>Next &amp;Model</source>
        <translation>下一个模型(&amp;M)</translation>
    </message>
    <message>
        <source>Previous M&amp;odel</source>
        <translation>上一个模型(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>命令面板(&amp;C)…</translation>
    </message>
    <message>
        <source>Load &amp;Numbers from CSV…</source>
        <translation>从 CSV 加载数值(&amp;N)…</translation>
    </message>
    <message>
        <source>Compare &amp;With</source>
        <translation>比较对象(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Another Model…</source>
        <translation>另一个模型(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>The manual is not installed, or no program opens Markdown files.</source>
        <translation>手册未安装，或没有可打开 Markdown 文件的程序。</translation>
    </message>
    <message>
        <source>&amp;About Tomograph</source>
        <translation>关于 Tomograph(&amp;A)</translation>
    </message>
    <message>
        <source>About Tomograph</source>
        <translation>关于 Tomograph</translation>
    </message>
    <message>
        <source>Tomograph %1

Explores and edits compiled neural-network models.
It is free software under the GNU General Public License, version 3.</source>
        <translation>Tomograph %1

浏览和编辑已编译的神经网络模型。
本程序是自由软件，依据 GNU 通用公共许可证第 3 版发布。</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Export Report…</source>
        <translation>导出报告(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Run…</source>
        <translation>运行(&amp;R)…</translation>
    </message>
    <message>
        <source>Compare &amp;Values…</source>
        <translation>比较数值(&amp;V)…</translation>
    </message>
    <message>
        <source>Check My C&amp;hanges</source>
        <translation>检查我的修改(&amp;H)</translation>
    </message>
    <message>
        <source>Show Pro&amp;file</source>
        <translation>显示性能数据(&amp;F)</translation>
    </message>
</context>
</TS>
