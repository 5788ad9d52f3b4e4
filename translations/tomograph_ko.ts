<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR" sourcelanguage="en">
<context>
    <name>tomo::AccuracyPage</name>
    <message>
        <source>Error of each result</source>
        <translation>각 결과의 오차</translation>
    </message>
    <message>
        <source>Compare Values…</source>
        <translation>값 비교…</translation>
    </message>
    <message>
        <source>Check My Changes</source>
        <translation>내 변경 검사</translation>
    </message>
    <message>
        <source>Run the model with and without the edits that are not saved</source>
        <translation>저장하지 않은 편집을 적용한 모델과 적용하지 않은 모델을 실행합니다</translation>
    </message>
    <message>
        <source>Along the graph</source>
        <translation>그래프를 따라</translation>
    </message>
    <message>
        <source>This result by channel</source>
        <translation>이 결과의 채널별</translation>
    </message>
    <message>
        <source>Histograms</source>
        <translation>히스토그램</translation>
    </message>
    <message>
        <source>Why are the numbers wrong? Compare this model, or a dump of it from a device, with its source or its float model, result by result. That names the first bad node and the likely cause.</source>
        <translation>값이 왜 틀릴까요? 이 모델이나 장치에서 얻은 덤프를 원본 모델 또는 부동소수점 모델과 결과별로 비교하세요. 첫 번째 불량 노드와 유력한 원인을 알려 줍니다.</translation>
    </message>
    <message>
        <source>The model has been edited since this was computed.</source>
        <translation>계산한 뒤에 모델이 편집되었습니다.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>Result, in the order of execution</source>
        <translation>결과(실행 순서)</translation>
    </message>
    <message>
        <source>First bad</source>
        <translation>첫 불량</translation>
    </message>
    <message>
        <source>Channel (axis %1)</source>
        <translation>채널(축 %1)</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>채널</translation>
    </message>
    <message>
        <source>Largest values: channel %1</source>
        <translation>최댓값: 채널 %1</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>기준</translation>
    </message>
    <message>
        <source>This model</source>
        <translation>이 모델</translation>
    </message>
</context>
<context>
    <name>tomo::AdvicePage</name>
    <message>
        <source>Advice</source>
        <translation>조언</translation>
    </message>
</context>
<context>
    <name>tomo::AssignBar</name>
    <message>
        <source>Assign</source>
        <translation>할당</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>할당 해제</translation>
    </message>
    <message>
        <source>Operators to assign</source>
        <translation>할당할 연산자</translation>
    </message>
    <message>
        <source>All that have no rule</source>
        <translation>규칙이 없는 모든 연산자</translation>
    </message>
    <message>
        <source>Backend</source>
        <translation>백엔드</translation>
    </message>
    <message>
        <source>Backend, such as npu</source>
        <translation>백엔드(예: npu)</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>모든 %1</translation>
    </message>
    <message>
        <source>Selected nodes (%1)</source>
        <translation>선택한 노드(%1)</translation>
    </message>
    <message>
        <source>Only operators of the main graph can be assigned.</source>
        <translation>메인 그래프의 연산자만 할당할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>tomo::AssumptionsDialog</name>
    <message>
        <source>Assumptions</source>
        <translation>가정</translation>
    </message>
    <message>
        <source>Dimension %1</source>
        <translation>차원 %1</translation>
    </message>
    <message>
        <source>Input %1</source>
        <translation>입력 %1</translation>
    </message>
    <message>
        <source>Shapes, costs and the estimated plan follow these sizes. The file does not change.</source>
        <translation>형상, 비용, 추정 실행 계획은 이 크기를 따릅니다. 파일은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Assumptions…</source>
        <translation>가정…</translation>
    </message>
    <message>
        <source>Assumptions (%1)…</source>
        <translation>가정(%1)…</translation>
    </message>
</context>
<context>
    <name>tomo::BackendTables</name>
    <message>
        <source>Legend</source>
        <translation>범례</translation>
    </message>
    <message>
        <source>Boundaries</source>
        <translation>경계</translation>
    </message>
    <message>
        <source>Crossing tensors</source>
        <translation>경계를 넘는 텐서</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>조각</translation>
    </message>
    <message>
        <source>Operators for which none is stated: %1. Their tensors are not counted below.</source>
        <translation>지정되지 않은 연산자: %1개. 이들의 텐서는 아래 집계에서 제외됩니다.</translation>
    </message>
    <message>
        <source>No tensor crosses a boundary.</source>
        <translation>경계를 넘는 텐서가 없습니다.</translation>
    </message>
    <message>
        <source>Pieces (%1)</source>
        <translation>조각(%1)</translation>
    </message>
    <message>
        <source>Small islands</source>
        <translation>작은 섬</translation>
    </message>
    <message>
        <source>Each takes the backend of its neighbours, which must support its operators. Double-click an island to merge only that one.</source>
        <translation>각 섬은 이웃의 백엔드를 따르며, 그 백엔드가 해당 연산자를 지원해야 합니다. 섬을 두 번 클릭하면 그 섬만 병합합니다.</translation>
    </message>
    <message>
        <source>Merge Small Islands (saves %1)</source>
        <translation>작은 섬 병합(%1 절약)</translation>
    </message>
    <message>
        <source>Islands (%1)</source>
        <translation>섬(%1)</translation>
    </message>
    <message>
        <source>Tensors (%1)</source>
        <translation>텐서(%1)</translation>
    </message>
</context>
<context>
    <name>tomo::BackendsView</name>
    <message>
        <source>Divide the graph by</source>
        <translation>그래프 분할 기준</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>경고</translation>
    </message>
    <message>
        <source>Open Partition File…</source>
        <translation>파티션 파일 열기…</translation>
    </message>
    <message>
        <source>Open Partition File</source>
        <translation>파티션 파일 열기</translation>
    </message>
    <message>
        <source>Partition files (*.part *.json *.ini)</source>
        <translation>파티션 파일 (*.part *.json *.ini)</translation>
    </message>
    <message>
        <source>Save .part File…</source>
        <translation>.part 파일 저장…</translation>
    </message>
    <message>
        <source>Save .part File</source>
        <translation>.part 파일 저장</translation>
    </message>
    <message>
        <source>Partition rules (*.part)</source>
        <translation>파티션 규칙 (*.part)</translation>
    </message>
    <message>
        <source>Engines and devices in the file</source>
        <translation>파일의 엔진 및 디바이스</translation>
    </message>
    <message>
        <source>Streams in the file</source>
        <translation>파일의 스트림</translation>
    </message>
    <message>
        <source>Pieces in %1</source>
        <translation>%1의 조각</translation>
    </message>
    <message>
        <source>Read %1.</source>
        <translation>%1 파일을 읽었습니다.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 파일을 저장했습니다.</translation>
    </message>
    <message>
        <source>This file names no backends or streams.</source>
        <translation>이 파일에는 백엔드나 스트림이 명시되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Cut as ONE does</source>
        <translation>ONE 방식으로 자르기</translation>
    </message>
    <message>
        <source>Otherwise the pieces are as few as can run in turn, and each unpacks its own weights.</source>
        <translation>그렇지 않으면 차례로 실행할 수 있는 만큼 조각을 줄이고, 각 조각이 자기 가중치를 풉니다.</translation>
    </message>
    <message>
        <source>Write Pieces…</source>
        <translation>조각 쓰기…</translation>
    </message>
    <message>
        <source>Assigned backends and their pieces</source>
        <translation>지정된 백엔드와 그 조각</translation>
    </message>
    <message>
        <source>Write Pieces</source>
        <translation>조각 쓰기</translation>
    </message>
    <message>
        <source>Replace the files of earlier pieces?</source>
        <translation>이전 조각의 파일을 바꿀까요?</translation>
    </message>
    <message>
        <source>Files with these names in the folder: %1.</source>
        <translation>폴더에 있는 같은 이름의 파일: %1.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>Pieces written: %1, with %2.</source>
        <translation>쓴 조각: %1, 그리고 %2.</translation>
    </message>
</context>
<context>
    <name>tomo::Breadcrumb</name>
    <message>
        <source>Enclosing graphs</source>
        <translation>상위 그래프</translation>
    </message>
    <message>
        <source>Shown graph</source>
        <translation>표시된 그래프</translation>
    </message>
</context>
<context>
    <name>tomo::ByteReadout</name>
    <message>
        <source>Big-endian</source>
        <translation>빅 엔디언</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>소속</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>%1 bytes selected</source>
        <translation>%1바이트 선택됨</translation>
    </message>
</context>
<context>
    <name>tomo::Canvas</name>
    <message>
        <source>Graph</source>
        <translation>그래프</translation>
    </message>
    <message>
        <source>Previous Instance</source>
        <translation>이전 인스턴스</translation>
    </message>
    <message>
        <source>Next Instance</source>
        <translation>다음 인스턴스</translation>
    </message>
</context>
<context>
    <name>tomo::ColourBox</name>
    <message>
        <source>Colour by</source>
        <translation>색상 기준</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>범주</translation>
    </message>
</context>
<context>
    <name>tomo::CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>명령 입력</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>명령</translation>
    </message>
</context>
<context>
    <name>tomo::ComparePage</name>
    <message>
        <source>Differences</source>
        <translation>차이점</translation>
    </message>
    <message>
        <source>Details of the difference</source>
        <translation>차이점 세부 정보</translation>
    </message>
    <message>
        <source>Weights that differ, worst first</source>
        <translation>값이 다른 가중치(차이가 큰 순)</translation>
    </message>
    <message>
        <source>The values of the weight in both models</source>
        <translation>두 모델의 가중치 값</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>비교 중…</translation>
    </message>
    <message>
        <source>The models do not differ.</source>
        <translation>두 모델에 차이가 없습니다.</translation>
    </message>
    <message>
        <source>No weight that both models have differs.</source>
        <translation>두 모델에 공통인 가중치에는 차이가 없습니다.</translation>
    </message>
    <message>
        <source>Differences (%1)</source>
        <translation>차이점(%1)</translation>
    </message>
    <message>
        <source>Weights (%1)</source>
        <translation>가중치(%1)</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>변경 전: %1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>변경 후: %1</translation>
    </message>
    <message>
        <source>Choose a difference to see its details.</source>
        <translation>차이점을 선택하면 세부 정보가 표시됩니다.</translation>
    </message>
    <message>
        <source>Choose a weight to see its values.</source>
        <translation>가중치를 선택하면 값이 표시됩니다.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>변경 전</translation>
    </message>
    <message>
        <source>After</source>
        <translation>변경 후</translation>
    </message>
</context>
<context>
    <name>tomo::CostsView</name>
    <message>
        <source>unknown</source>
        <translation>알 수 없음</translation>
    </message>
    <message>
        <source>Totals by type</source>
        <translation>유형별 합계</translation>
    </message>
    <message>
        <source>Costs of nodes</source>
        <translation>노드별 비용</translation>
    </message>
    <message>
        <source>Heat Map of %1</source>
        <translation>%1 히트맵</translation>
    </message>
    <message>
        <source>Heat Map</source>
        <translation>히트맵</translation>
    </message>
    <message>
        <source>Parameters: %1  ·  MACs: %2  ·  Output: %3</source>
        <translation>파라미터: %1  ·  MAC 수: %2  ·  출력: %3</translation>
    </message>
    <message>
        <source>The MACs of %1 of the %2 nodes are unknown, because a shape or the operator&apos;s work is not known.</source>
        <translation>노드 %2개 중 %1개는 형상이나 연산자의 연산량을 알 수 없어 MAC 수를 구할 수 없습니다.</translation>
    </message>
    <message>
        <source>This model has no operators.</source>
        <translation>이 모델에는 연산자가 없습니다.</translation>
    </message>
    <message>
        <source>Nodes of the type %1</source>
        <translation>%1 유형의 노드</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>모든 노드</translation>
    </message>
    <message>
        <source>Of branches that exclude each other, the totals count the largest.</source>
        <translation>서로 배타적인 분기는 가장 큰 것만 합계에 포함됩니다.</translation>
    </message>
</context>
<context>
    <name>tomo::DiffView</name>
    <message>
        <source>Show My Changes</source>
        <translation>내 변경 사항 표시</translation>
    </message>
    <message>
        <source>Trace to Source</source>
        <translation>소스 추적</translation>
    </message>
    <message>
        <source>Show Shared Weights</source>
        <translation>공유 가중치 표시</translation>
    </message>
    <message>
        <source>What to compare with</source>
        <translation>비교 대상</translation>
    </message>
    <message>
        <source>Compare with another model</source>
        <translation>다른 모델과 비교</translation>
    </message>
    <message>
        <source>Show my changes</source>
        <translation>내 변경 사항 표시</translation>
    </message>
    <message>
        <source>Trace to source</source>
        <translation>소스 추적</translation>
    </message>
    <message>
        <source>Weights shared with other files</source>
        <translation>다른 파일과 공유하는 가중치</translation>
    </message>
    <message>
        <source>Choose Model…</source>
        <translation>모델 선택…</translation>
    </message>
    <message>
        <source>Swap Sides</source>
        <translation>양쪽 맞바꾸기</translation>
    </message>
    <message>
        <source>Previous Difference</source>
        <translation>이전 차이점</translation>
    </message>
    <message>
        <source>Next Difference</source>
        <translation>다음 차이점</translation>
    </message>
    <message>
        <source>Choose another model to see what differs between the two.</source>
        <translation>다른 모델을 선택하면 두 모델의 차이가 표시됩니다.</translation>
    </message>
    <message>
        <source>This model has no unsaved changes.</source>
        <translation>이 모델에는 저장하지 않은 변경 사항이 없습니다.</translation>
    </message>
    <message>
        <source>Choose the model that this one was compiled from, to see what became of each of its operators.</source>
        <translation>이 모델을 컴파일할 때 사용한 소스 모델을 선택하면 각 연산자가 어떻게 변환되었는지 표시됩니다.</translation>
    </message>
    <message>
        <source>Choose the other files of a set, to see which weights they share with this one.</source>
        <translation>같은 세트의 다른 파일을 선택하면 이 파일과 공유하는 가중치가 표시됩니다.</translation>
    </message>
    <message>
        <source>as saved</source>
        <translation>저장된 상태</translation>
    </message>
    <message>
        <source>with my changes</source>
        <translation>내 변경 사항 포함</translation>
    </message>
    <message>
        <source>Stages of the compiler</source>
        <translation>컴파일러 단계</translation>
    </message>
    <message>
        <source>The folder holds fewer than two graphs of a compiler&apos;s stages.</source>
        <translation>폴더에 컴파일러 단계의 그래프가 두 개 미만입니다.</translation>
    </message>
    <message>
        <source>Choose Folder…</source>
        <translation>폴더 선택…</translation>
    </message>
    <message>
        <source>Choose a folder of the graphs that the compiler saved on its way, to see what each stage did.</source>
        <translation>컴파일러가 도중에 저장한 그래프의 폴더를 선택하면 각 단계가 한 일을 볼 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>tomo::Document</name>
    <message>
        <source>The last edit is still under way.</source>
        <translation>마지막 편집이 아직 진행 중입니다.</translation>
    </message>
    <message>
        <source>Recovered edits</source>
        <translation>복원된 편집 내용</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1 외 %2개</translation>
    </message>
    <message>
        <source>The edits that were recovered after a crash are not in the recipe.</source>
        <translation>충돌 후 복구된 편집은 레시피에 포함되지 않습니다.</translation>
    </message>
</context>
<context>
    <name>tomo::EditDialog</name>
    <message>
        <source>Browse…</source>
        <translation>찾아보기…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the list.</source>
        <translation>&quot;%1&quot;은(는) 목록에 없습니다.</translation>
    </message>
    <message>
        <source>Choose a file.</source>
        <translation>파일을 선택하십시오.</translation>
    </message>
</context>
<context>
    <name>tomo::Editor</name>
    <message>
        <source>&amp;Attributes and Metadata</source>
        <translation>속성 및 메타데이터(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Structure</source>
        <translation>구조(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Partitions and Kernels</source>
        <translation>파티션 및 커널(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Origins and Plan</source>
        <translation>출처 및 실행 계획(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Encryption and Files</source>
        <translation>암호화 및 파일(&amp;E)</translation>
    </message>
    <message>
        <source>Save Package as Zip…</source>
        <translation>패키지를 Zip으로 저장…</translation>
    </message>
    <message>
        <source>Save Package as Folder…</source>
        <translation>패키지를 폴더로 저장…</translation>
    </message>
    <message>
        <source>The model was not saved.</source>
        <translation>모델이 저장되지 않았습니다.</translation>
    </message>
    <message>
        <source>The model was not changed.</source>
        <translation>모델이 변경되지 않았습니다.</translation>
    </message>
    <message>
        <source>Editing…</source>
        <translation>편집 중…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>저장 중…</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>The edit was made, with side effects. Undo takes it back.</source>
        <translation>편집이 적용되었으나 부수 효과가 있습니다. 실행 취소로 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>This attribute cannot be changed.</source>
        <translation>이 속성은 변경할 수 없습니다.</translation>
    </message>
    <message>
        <source>Change Attribute</source>
        <translation>속성 변경</translation>
    </message>
    <message>
        <source>Save Model As</source>
        <translation>다른 이름으로 모델 저장</translation>
    </message>
    <message>
        <source>The edited model has errors that the saved one does not have.</source>
        <translation>편집한 모델에 저장된 모델에는 없는 오류가 있습니다.</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>그래도 저장</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 저장됨</translation>
    </message>
    <message>
        <source>The model was saved.</source>
        <translation>모델을 저장했습니다.</translation>
    </message>
    <message>
        <source>Unsaved Edits</source>
        <translation>저장하지 않은 편집 내용</translation>
    </message>
    <message>
        <source>Save the edits to %1?</source>
        <translation>%1의 편집 내용을 저장하시겠습니까?</translation>
    </message>
    <message>
        <source>The part was not extracted.</source>
        <translation>해당 부분을 추출하지 못했습니다.</translation>
    </message>
    <message>
        <source>The part was extracted, with side effects.</source>
        <translation>해당 부분을 추출했으나 부수 효과가 있습니다.</translation>
    </message>
    <message>
        <source>Another program has changed these files since they were read. Saving discards its changes.</source>
        <translation>이 파일들을 읽은 뒤 다른 프로그램이 변경했습니다. 저장하면 그 변경 사항이 사라집니다.</translation>
    </message>
    <message>
        <source>Saving replaces or removes these files.</source>
        <translation>저장하면 이 파일들이 교체되거나 제거됩니다.</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>%1(으)로 저장…</translation>
    </message>
    <message>
        <source>Rec&amp;ipe</source>
        <translation>레시피(&amp;I)</translation>
    </message>
    <message>
        <source>Save History as Recipe…</source>
        <translation>기록을 레시피로 저장…</translation>
    </message>
    <message>
        <source>Apply Recipe…</source>
        <translation>레시피 적용…</translation>
    </message>
    <message>
        <source>The history has no edit that a recipe could hold.</source>
        <translation>기록에 레시피에 담을 수 있는 편집이 없습니다.</translation>
    </message>
    <message>
        <source>Save History as Recipe</source>
        <translation>기록을 레시피로 저장</translation>
    </message>
    <message>
        <source>Recipe (*.json)</source>
        <translation>레시피 (*.json)</translation>
    </message>
    <message>
        <source>The recipe was not saved.</source>
        <translation>레시피가 저장되지 않았습니다.</translation>
    </message>
    <message>
        <source>The recipe was saved.</source>
        <translation>레시피가 저장되었습니다.</translation>
    </message>
    <message>
        <source>Apply Recipe</source>
        <translation>레시피 적용</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>%1 적용</translation>
    </message>
    <message>
        <source>&amp;Weights and Scales</source>
        <translation>가중치와 스케일(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Inputs and Outputs</source>
        <translation>입력과 출력(&amp;I)</translation>
    </message>
</context>
<context>
    <name>tomo::FileChooser</name>
    <message>
        <source>File</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>%1 (unpacked, %2)</source>
        <translation>%1(압축 해제됨, %2)</translation>
    </message>
</context>
<context>
    <name>tomo::FileMap</name>
    <message>
        <source>Map of the file</source>
        <translation>파일 맵</translation>
    </message>
    <message>
        <source>%1 small regions. Double-click to see them.</source>
        <translation>작은 영역이 %1개 있습니다. 두 번 클릭하면 표시됩니다.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 중 %1</translation>
    </message>
</context>
<context>
    <name>tomo::FocusBar</name>
    <message>
        <source>Depth</source>
        <translation>깊이</translation>
    </message>
    <message>
        <source>Show Whole Graph</source>
        <translation>전체 그래프 표시</translation>
    </message>
    <message>
        <source>Showing the neighbourhood of %1.</source>
        <translation>%1의 주변을 표시하고 있습니다.</translation>
    </message>
    <message>
        <source>Showing what is upstream of %1.</source>
        <translation>%1의 업스트림을 표시하고 있습니다.</translation>
    </message>
    <message>
        <source>Showing what is downstream of %1.</source>
        <translation>%1의 다운스트림을 표시하고 있습니다.</translation>
    </message>
    <message>
        <source>There is no path between %1.</source>
        <translation>%1 사이에는 경로가 없습니다.</translation>
    </message>
    <message>
        <source>Showing the paths between %1.</source>
        <translation>%1 사이의 경로를 표시하고 있습니다.</translation>
    </message>
</context>
<context>
    <name>tomo::FormChooser</name>
    <message>
        <source>Dequantize</source>
        <translation>역양자화</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>레이아웃</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>슬라이스</translation>
    </message>
    <message>
        <source>As in NumPy, such as 0:4, ..., ::2</source>
        <translation>NumPy 표기법(예: 0:4, ..., ::2)</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>저장 형태</translation>
    </message>
    <message>
        <source>Logical</source>
        <translation>논리 형태</translation>
    </message>
    <message>
        <source>Show real values in place of the stored integers.</source>
        <translation>저장된 정수 대신 실수 값을 표시합니다.</translation>
    </message>
    <message>
        <source>This weight is not quantized.</source>
        <translation>이 가중치는 양자화되어 있지 않습니다.</translation>
    </message>
</context>
<context>
    <name>tomo::GraphNavigator</name>
    <message>
        <source>This file holds no graph that can be read. The Partitions and Hex views show what it does hold.</source>
        <translation>이 파일에는 읽을 수 있는 그래프가 없습니다. 파일의 내용은 파티션 뷰와 16진수 뷰에서 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>This graph has no nodes to show.</source>
        <translation>이 그래프에는 표시할 노드가 없습니다.</translation>
    </message>
    <message>
        <source>Laying out the graph…</source>
        <translation>그래프 배치 중…</translation>
    </message>
    <message>
        <source>All instances are alike in operators, wiring, shapes, types and attributes.</source>
        <translation>모든 인스턴스의 연산자, 연결, 형상, 타입, 속성이 같습니다.</translation>
    </message>
</context>
<context>
    <name>tomo::GraphView</name>
    <message>
        <source>Groups</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>집중 보기</translation>
    </message>
    <message>
        <source>Drawing Options</source>
        <translation>그리기 옵션</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>그림 내보내기</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>색상 기준</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>확대</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>축소</translation>
    </message>
    <message>
        <source>Actual Size</source>
        <translation>실제 크기</translation>
    </message>
    <message>
        <source>Fit in Window</source>
        <translation>창에 맞추기</translation>
    </message>
    <message>
        <source>Leave Subgraph</source>
        <translation>서브그래프에서 나가기</translation>
    </message>
    <message>
        <source>Go to Instance</source>
        <translation>인스턴스로 이동</translation>
    </message>
    <message>
        <source>Instance:</source>
        <translation>인스턴스:</translation>
    </message>
    <message>
        <source>Expand or Collapse Group</source>
        <translation>그룹 펼치기/접기</translation>
    </message>
    <message>
        <source>Collapse Enclosing Group</source>
        <translation>상위 그룹 접기</translation>
    </message>
    <message>
        <source>Expand All</source>
        <translation>모두 펼치기</translation>
    </message>
    <message>
        <source>Fold to Overview</source>
        <translation>개요로 접기</translation>
    </message>
    <message>
        <source>Previous Instance</source>
        <translation>이전 인스턴스</translation>
    </message>
    <message>
        <source>Next Instance</source>
        <translation>다음 인스턴스</translation>
    </message>
    <message>
        <source>Go to Instance…</source>
        <translation>인스턴스로 이동…</translation>
    </message>
    <message>
        <source>Next Difference Between Instances</source>
        <translation>인스턴스 간의 다음 차이점</translation>
    </message>
    <message>
        <source>Show All Instances</source>
        <translation>모든 인스턴스 표시</translation>
    </message>
    <message>
        <source>Focus on Neighbourhood</source>
        <translation>주변 집중 보기</translation>
    </message>
    <message>
        <source>Focus on Upstream</source>
        <translation>업스트림 집중 보기</translation>
    </message>
    <message>
        <source>Focus on Downstream</source>
        <translation>다운스트림 집중 보기</translation>
    </message>
    <message>
        <source>Focus on Paths Between Selected Nodes</source>
        <translation>선택한 노드 사이의 경로 집중 보기</translation>
    </message>
    <message>
        <source>Show Whole Graph</source>
        <translation>전체 그래프 표시</translation>
    </message>
    <message>
        <source>Show Layout-Only Operators</source>
        <translation>레이아웃 전용 연산자 표시</translation>
    </message>
    <message>
        <source>Show Edges of Widely Shared Values</source>
        <translation>널리 공유되는 값의 에지 표시</translation>
    </message>
    <message>
        <source>Horizontal Flow</source>
        <translation>가로 방향 배치</translation>
    </message>
    <message>
        <source>Export Whole Graph as Picture…</source>
        <translation>전체 그래프를 그림으로 내보내기…</translation>
    </message>
    <message>
        <source>Export Present View as Picture…</source>
        <translation>현재 화면을 그림으로 내보내기…</translation>
    </message>
    <message>
        <source>Saved the picture as %1.</source>
        <translation>그림을 %1 파일로 저장했습니다.</translation>
    </message>
    <message>
        <source>Enter %1</source>
        <translation>%1 안으로 이동</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>모두 선택</translation>
    </message>
    <message>
        <source>Show Plumbing and Q/DQ Nodes</source>
        <translation>보조 노드와 Q/DQ 노드 표시</translation>
    </message>
</context>
<context>
    <name>tomo::Heading</name>
    <message>
        <source>Backend</source>
        <translation>백엔드</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>스트림</translation>
    </message>
    <message>
        <source>Assigned backend</source>
        <translation>할당된 백엔드</translation>
    </message>
    <message>
        <source>Backend of the piece</source>
        <translation>조각의 백엔드</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>From</source>
        <translation>출발</translation>
    </message>
    <message>
        <source>To</source>
        <translation>도착</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>텐서</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>바이트</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>텐서</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>경계</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>조각</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>In</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>최대 오차</translation>
    </message>
    <message>
        <source>Mean error</source>
        <translation>평균 오차</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>코사인</translation>
    </message>
    <message>
        <source>SNR (dB)</source>
        <translation>SNR(dB)</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>변경</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>세부 정보</translation>
    </message>
    <message>
        <source>What</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>변경 전</translation>
    </message>
    <message>
        <source>After</source>
        <translation>변경 후</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>태스크</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>커널</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>내용</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>그래프</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>연산자</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>유형</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>파라미터</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC 수</translation>
    </message>
    <message>
        <source>Output bytes</source>
        <translation>출력 바이트</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>Provenance</source>
        <translation>유래</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>근거</translation>
    </message>
    <message>
        <source>Origins</source>
        <translation>출처</translation>
    </message>
    <message>
        <source>Source operator</source>
        <translation>소스 연산자</translation>
    </message>
    <message>
        <source>Fate</source>
        <translation>처리 결과</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>아레나</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>피크</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>낭비</translation>
    </message>
    <message>
        <source>Peak at step</source>
        <translation>피크 단계</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>순서</translation>
    </message>
    <message>
        <source>Live bytes</source>
        <translation>사용 중인 바이트</translation>
    </message>
    <message>
        <source>Offsets</source>
        <translation>오프셋</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>주소</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>첫 단계</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>마지막 단계</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>이유</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Shares bytes</source>
        <translation>바이트 공유</translation>
    </message>
    <message>
        <source>Live at the peak</source>
        <translation>피크 시 사용 중</translation>
    </message>
    <message>
        <source>File</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>심각도</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>코드</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>오프셋</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Spent on</source>
        <translation>용도</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>영역</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>참고</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>요소</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>형상</translation>
    </message>
    <message>
        <source>Stored shape</source>
        <translation>저장된 형상</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>스케일</translation>
    </message>
    <message>
        <source>Zero point</source>
        <translation>영점</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>사용처</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>최솟값</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>최댓값</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>평균</translation>
    </message>
    <message>
        <source>Std. dev.</source>
        <translation>표준 편차</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>0 값</translation>
    </message>
    <message>
        <source>NaNs</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>Infinities</source>
        <translation>무한대</translation>
    </message>
    <message>
        <source>Infs</source>
        <translation>Inf</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>태스크</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>Compiler flags</source>
        <translation>컴파일러 플래그</translation>
    </message>
    <message>
        <source>Weight data</source>
        <translation>가중치 데이터</translation>
    </message>
    <message>
        <source>Working memory</source>
        <translation>작업 메모리</translation>
    </message>
    <message>
        <source>Assuming</source>
        <translation>가정 조건</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>정밀도</translation>
    </message>
    <message>
        <source>SoC</source>
        <translation>SoC</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>판정</translation>
    </message>
    <message>
        <source>Buffer bytes</source>
        <translation>버퍼 바이트</translation>
    </message>
    <message>
        <source>Preprocessing</source>
        <translation>전처리</translation>
    </message>
    <message>
        <source>Name in the API</source>
        <translation>API에서의 이름</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>런타임</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>버전</translation>
    </message>
    <message>
        <source>Formats</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>추가됨</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>제거됨</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>이름 변경됨</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>변경됨</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>거리</translation>
    </message>
    <message>
        <source>Largest relative error</source>
        <translation>최대 상대 오차</translation>
    </message>
    <message>
        <source>Mean relative error</source>
        <translation>평균 상대 오차</translation>
    </message>
    <message>
        <source>Sum of relative errors</source>
        <translation>상대 오차의 합</translation>
    </message>
    <message>
        <source>KL divergence</source>
        <translation>KL 발산</translation>
    </message>
    <message>
        <source>Not finite</source>
        <translation>유한하지 않음</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>기준</translation>
    </message>
    <message>
        <source>Likely cause</source>
        <translation>유력한 원인</translation>
    </message>
    <message>
        <source>Computed by</source>
        <translation>계산한 연산자</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>레이아웃</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>스케일</translation>
    </message>
    <message>
        <source>To median</source>
        <translation>중앙값 대비</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>엔진</translation>
    </message>
    <message>
        <source>Matches no node</source>
        <translation>일치하는 노드 없음</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>비중</translation>
    </message>
    <message>
        <source>Second profile</source>
        <translation>두 번째 프로파일</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>호출 수</translation>
    </message>
    <message>
        <source>Inferred from</source>
        <translation>추론 근거</translation>
    </message>
    <message>
        <source>At stake</source>
        <translation>영향</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>조언</translation>
    </message>
    <message>
        <source>Small island</source>
        <translation>작은 섬</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>절약</translation>
    </message>
</context>
<context>
    <name>tomo::HeatMap</name>
    <message>
        <source>Heat map</source>
        <translation>히트맵</translation>
    </message>
    <message>
        <source>× marks a NaN or an infinity.</source>
        <translation>×는 NaN 또는 무한대를 나타냅니다.</translation>
    </message>
    <message>
        <source>Each point is a sample; zoom in to see every value.</source>
        <translation>각 점은 표본입니다. 확대하면 모든 값을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Each point shows the greatest magnitude among its values.</source>
        <translation>각 점은 해당 범위에서 절댓값이 가장 큰 값을 나타냅니다.</translation>
    </message>
</context>
<context>
    <name>tomo::HexGrid</name>
    <message>
        <source>Bytes</source>
        <translation>바이트</translation>
    </message>
</context>
<context>
    <name>tomo::HexView</name>
    <message>
        <source>Copy as Hex</source>
        <translation>16진수로 복사</translation>
    </message>
    <message>
        <source>Copy as Text</source>
        <translation>텍스트로 복사</translation>
    </message>
    <message>
        <source>Save Selected Bytes…</source>
        <translation>선택한 바이트 저장…</translation>
    </message>
    <message>
        <source>Go to Offset</source>
        <translation>오프셋으로 이동</translation>
    </message>
    <message>
        <source>Find Bytes</source>
        <translation>바이트 찾기</translation>
    </message>
    <message>
        <source>Find Next Bytes</source>
        <translation>다음 바이트 찾기</translation>
    </message>
    <message>
        <source>Find Previous Bytes</source>
        <translation>이전 바이트 찾기</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>Type over digits or characters. Enter applies the change, and Esc drops it.</source>
        <translation>숫자나 문자 위에 덮어써서 입력합니다. Enter 키를 누르면 적용되고 Esc 키를 누르면 취소됩니다.</translation>
    </message>
    <message>
        <source>Decimal, or hexadecimal after 0x. With + or - before it, from the cursor.</source>
        <translation>10진수 또는 0x로 시작하는 16진수입니다. 앞에 +나 -를 붙이면 커서 기준입니다.</translation>
    </message>
    <message>
        <source>Find as</source>
        <translation>찾기 형식</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>16진수</translation>
    </message>
    <message>
        <source>That offset is outside the file, which has %1 bytes.</source>
        <translation>오프셋이 파일 범위를 벗어납니다. 파일 크기는 %1바이트입니다.</translation>
    </message>
    <message>
        <source>These bytes are not in the file.</source>
        <translation>파일에 이 바이트열이 없습니다.</translation>
    </message>
    <message>
        <source>The search went on from the other end of the file.</source>
        <translation>파일의 반대쪽 끝에서 이어서 검색했습니다.</translation>
    </message>
    <message>
        <source>At most %1 can be copied. Save the bytes to a file instead.</source>
        <translation>최대 %1까지 복사할 수 있습니다. 대신 바이트를 파일로 저장하십시오.</translation>
    </message>
    <message>
        <source>Save Region…</source>
        <translation>영역 저장…</translation>
    </message>
</context>
<context>
    <name>tomo::Inspector</name>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Details of the selection</source>
        <translation>선택 항목의 세부 정보</translation>
    </message>
    <message>
        <source>&amp;Copy Value</source>
        <translation>값 복사(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;All</source>
        <translation>모두 복사(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Edit Value…</source>
        <translation>값 편집(&amp;E)…</translation>
    </message>
    <message>
        <source>Edit, Preview or Export…</source>
        <translation>편집, 미리 보기 또는 내보내기…</translation>
    </message>
</context>
<context>
    <name>tomo::JobIndicator</name>
    <message>
        <source>Work in the background</source>
        <translation>백그라운드 작업</translation>
    </message>
</context>
<context>
    <name>tomo::KeyDialog</name>
    <message>
        <source>Enter the Key</source>
        <translation>키 입력</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>Hexadecimal digits</source>
        <translation>16진수</translation>
    </message>
    <message>
        <source>Choose &amp;File…</source>
        <translation>파일 선택(&amp;F)…</translation>
    </message>
    <message>
        <source>Given &amp;as:</source>
        <translation>입력 형식(&amp;A):</translation>
    </message>
    <message>
        <source>&amp;Key:</source>
        <translation>키(&amp;K):</translation>
    </message>
    <message>
        <source>Choose the Key File</source>
        <translation>키 파일 선택</translation>
    </message>
    <message>
        <source>The key is empty.</source>
        <translation>키가 비어 있습니다.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>파일</translation>
    </message>
</context>
<context>
    <name>tomo::LiveBytesChart</name>
    <message>
        <source>Live bytes</source>
        <translation>사용 중인 바이트</translation>
    </message>
    <message>
        <source>Arena size</source>
        <translation>아레나 크기</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>피크</translation>
    </message>
    <message>
        <source>Live bytes at each step</source>
        <translation>단계별 사용 중인 바이트</translation>
    </message>
</context>
<context>
    <name>tomo::LoadingPage</name>
    <message>
        <source>Opening %1</source>
        <translation>%1 여는 중</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행률</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>%1 cannot be opened</source>
        <translation>%1을(를) 열 수 없음</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>tomo::MainWindow</name>
    <message>
        <source>Open models</source>
        <translation>열려 있는 모델</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>인스펙터</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>History</source>
        <translation>편집 기록</translation>
    </message>
    <message>
        <source>Open Models</source>
        <translation>모델 열기</translation>
    </message>
    <message>
        <source>Open a Package</source>
        <translation>패키지 열기</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>문제(%1)</translation>
    </message>
    <message>
        <source>The edits would not survive a crash. %1</source>
        <translation>프로그램이 비정상 종료되면 편집 내용을 복원할 수 없습니다. %1</translation>
    </message>
</context>
<context>
    <name>tomo::MemoryMap</name>
    <message>
        <source>Memory map</source>
        <translation>메모리 맵</translation>
    </message>
    <message>
        <source>No tensor of the main graph has a known size, so there is nothing to draw.</source>
        <translation>메인 그래프에 크기를 알 수 있는 텐서가 없어 그릴 내용이 없습니다.</translation>
    </message>
    <message>
        <source>The plan places nothing here.</source>
        <translation>실행 계획상 여기에 배치되는 항목이 없습니다.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>단계 %1: %2</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>텐서</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>워크스페이스</translation>
    </message>
    <message>
        <source>Scratchpad</source>
        <translation>스크래치패드</translation>
    </message>
    <message>
        <source>Output copy</source>
        <translation>출력 복사본</translation>
    </message>
    <message>
        <source>Shared on purpose</source>
        <translation>의도적 공유</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>오류</translation>
    </message>
</context>
<context>
    <name>tomo::MemoryPage</name>
    <message>
        <source>Live tensors</source>
        <translation>사용 중인 텐서</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>오류</translation>
    </message>
    <message>
        <source>Shared on purpose</source>
        <translation>의도적 공유</translation>
    </message>
    <message>
        <source>Nothing is live at this step.</source>
        <translation>이 단계에는 사용 중인 항목이 없습니다.</translation>
    </message>
    <message>
        <source>Live at the peak, step %1 (%2)</source>
        <translation>피크인 단계 %1에서 사용 중(%2)</translation>
    </message>
    <message>
        <source>Live at step %1 (%2)</source>
        <translation>단계 %1에서 사용 중(%2)</translation>
    </message>
    <message>
        <source>An estimate has no stored addresses to check.</source>
        <translation>추정치에는 검사할 저장된 주소가 없습니다.</translation>
    </message>
    <message>
        <source>No live tensors share bytes without a reason, and all lie inside their arena.</source>
        <translation>이유 없이 바이트를 공유하는 사용 중인 텐서가 없으며, 모두 해당 아레나 안에 있습니다.</translation>
    </message>
    <message>
        <source>Errors (%1)</source>
        <translation>오류(%1)</translation>
    </message>
    <message>
        <source>No live tensors share bytes on purpose.</source>
        <translation>사용 중인 텐서 가운데 의도적으로 바이트를 공유하는 것이 없습니다.</translation>
    </message>
    <message>
        <source>Shared on purpose (%1)</source>
        <translation>의도적 공유(%1)</translation>
    </message>
</context>
<context>
    <name>tomo::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>미니맵</translation>
    </message>
</context>
<context>
    <name>tomo::ModelLoader</name>
    <message>
        <source>Models (%1)</source>
        <translation>모델 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
</context>
<context>
    <name>tomo::ModelTab</name>
    <message>
        <source>Views</source>
        <translation>뷰</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>처음 연 상태</translation>
    </message>
    <message>
        <source>History</source>
        <translation>편집 기록</translation>
    </message>
    <message>
        <source>The model has changed on disk. What is shown may no longer be right.</source>
        <translation>디스크에서 모델이 변경되었습니다. 표시된 내용이 더 이상 정확하지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>다시 불러오기</translation>
    </message>
    <message>
        <source>Reloading discards the edits that are not saved.</source>
        <translation>다시 불러오면 저장하지 않은 편집 내용이 사라집니다.</translation>
    </message>
</context>
<context>
    <name>tomo::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>tomo::NumbersView</name>
    <message>
        <source>Load a CSV with a column of node or origin names and columns of numbers, such as a profiler&apos;s timings.</source>
        <translation>노드 또는 출처 이름 열과 숫자 열이 있는 CSV(예: 프로파일러의 측정 시간)를 불러오십시오.</translation>
    </message>
    <message>
        <source>Column for the heat map</source>
        <translation>히트맵에 사용할 열</translation>
    </message>
    <message>
        <source>Unmatched rows</source>
        <translation>일치하지 않는 행</translation>
    </message>
    <message>
        <source>Load CSV…</source>
        <translation>CSV 불러오기…</translation>
    </message>
    <message>
        <source>Show on Graph</source>
        <translation>그래프에 표시</translation>
    </message>
    <message>
        <source>Numbers by node</source>
        <translation>노드별 수치</translation>
    </message>
    <message>
        <source>Load Numbers</source>
        <translation>수치 불러오기</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>표 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Nodes with numbers: %1. Unmatched rows: %2.</source>
        <translation>수치가 있는 노드: %1개. 일치하지 않는 행: %2개.</translation>
    </message>
</context>
<context>
    <name>tomo::OriginsView</name>
    <message>
        <source>Nodes</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>Source operators</source>
        <translation>소스 연산자</translation>
    </message>
    <message>
        <source>Origins of the selected node</source>
        <translation>선택한 노드의 출처</translation>
    </message>
    <message>
        <source>Nodes of the chosen source operator</source>
        <translation>선택한 소스 연산자의 노드</translation>
    </message>
    <message>
        <source>Came from</source>
        <translation>변환 전</translation>
    </message>
    <message>
        <source>Became</source>
        <translation>변환 후</translation>
    </message>
    <message>
        <source>Source operators: %1  ·  Fused nodes: %2  ·  Added by the compiler: %3</source>
        <translation>소스 연산자: %1  ·  융합된 노드: %2  ·  컴파일러가 추가: %3</translation>
    </message>
    <message>
        <source>No origins are recorded.</source>
        <translation>기록된 출처가 없습니다.</translation>
    </message>
    <message>
        <source>The Compare view can infer origins from the source model.</source>
        <translation>비교 뷰에서 소스 모델을 바탕으로 출처를 추론할 수 있습니다.</translation>
    </message>
    <message>
        <source>This model has no operators.</source>
        <translation>이 모델에는 연산자가 없습니다.</translation>
    </message>
    <message>
        <source>This file names no source operators.</source>
        <translation>이 파일에는 소스 연산자가 기록되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Select a node to see what was fused into it.</source>
        <translation>노드를 선택하면 그 노드에 융합된 연산자가 표시됩니다.</translation>
    </message>
    <message>
        <source>The compiler added this node.</source>
        <translation>컴파일러가 추가한 노드입니다.</translation>
    </message>
    <message>
        <source>The file records no origin for this node.</source>
        <translation>파일에 이 노드의 출처가 기록되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Choose a source operator to see which nodes it became.</source>
        <translation>소스 연산자를 선택하면 어떤 노드로 변환되었는지 표시됩니다.</translation>
    </message>
    <message>
        <source>It reaches no node: the compiler folded or dropped it.</source>
        <translation>대응하는 노드가 없습니다. 컴파일러가 폴딩했거나 제거했습니다.</translation>
    </message>
    <message>
        <source>The file does not record what became of it.</source>
        <translation>어떻게 변환되었는지 파일에 기록되어 있지 않습니다.</translation>
    </message>
</context>
<context>
    <name>tomo::PartitionsView</name>
    <message>
        <source>Zoom to Region</source>
        <translation>영역으로 확대</translation>
    </message>
    <message>
        <source>Show Region&apos;s Bytes</source>
        <translation>영역의 바이트 표시</translation>
    </message>
    <message>
        <source>Save Region…</source>
        <translation>영역 저장…</translation>
    </message>
    <message>
        <source>Next Gap or Fault</source>
        <translation>다음 빈틈 또는 결함</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>축소</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>확대</translation>
    </message>
    <message>
        <source>Whole File</source>
        <translation>전체 파일</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>영역</translation>
    </message>
    <message>
        <source>Misplaced or overlapping regions: %1</source>
        <translation>위치가 잘못되었거나 겹치는 영역: %1</translation>
    </message>
    <message>
        <source>Unclaimed: %1</source>
        <translation>소속 없음: %1</translation>
    </message>
    <message>
        <source>No gaps and no overlaps</source>
        <translation>빈틈과 겹침 없음</translation>
    </message>
</context>
<context>
    <name>tomo::PlanView</name>
    <message>
        <source>Estimated peak: %1 at step %2</source>
        <translation>추정 피크: %1(단계 %2)</translation>
    </message>
    <message>
        <source>Arena: %1  ·  Peak: %2 at step %3  ·  Waste: %4 (%5%)</source>
        <translation>아레나: %1  ·  피크: %2(단계 %3)  ·  낭비: %4(%5%)</translation>
    </message>
    <message>
        <source>Arena: at least %1  ·  Peak: %2 at step %3  ·  Waste: %4 (%5%)</source>
        <translation>아레나: %1 이상  ·  피크: %2(단계 %3)  ·  낭비: %4(%5%)</translation>
    </message>
    <message>
        <source>Hide cache maintenance</source>
        <translation>캐시 관리 태스크 숨기기</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>아레나</translation>
    </message>
    <message>
        <source>Pages of the plan</source>
        <translation>실행 계획 페이지</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>메모리</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>스트림</translation>
    </message>
    <message>
        <source>Go to the Peak</source>
        <translation>피크로 이동</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>확대</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>축소</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>모두 표시</translation>
    </message>
    <message>
        <source>This model has no operators.</source>
        <translation>이 모델에는 연산자가 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an offset. Give whole numbers, separated by commas.</source>
        <translation>&quot;%1&quot;은(는) 오프셋이 아닙니다. 정수를 쉼표로 구분하여 입력하십시오.</translation>
    </message>
    <message>
        <source>Streams: %1  ·  Tasks: %2  ·  HCCL follow streams: %3</source>
        <translation>스트림: %1  ·  태스크: %2  ·  HCCL 종속 스트림: %3</translation>
    </message>
    <message>
        <source>Columns show order, not time. A solid arrow leads from an event&apos;s record to its wait, and a dashed one starts a stream.</source>
        <translation>열은 시간이 아닌 순서를 나타냅니다. 실선 화살표는 이벤트 기록에서 해당 대기로 이어지고, 점선 화살표는 스트림을 시작합니다.</translation>
    </message>
    <message>
        <source>The peak is unknown.</source>
        <translation>피크를 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Double-click a step&apos;s offsets, or press F2 on them, to change them.</source>
        <translation>단계의 오프셋을 변경하려면 두 번 클릭하거나 F2 키를 누르십시오.</translation>
    </message>
    <message>
        <source>Re-plan…</source>
        <translation>다시 계획…</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>조언</translation>
    </message>
</context>
<context>
    <name>tomo::PlaneChooser</name>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>축 %1</translation>
    </message>
    <message>
        <source>Axis %1 (%2)</source>
        <translation>축 %1(%2)</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>나머지 전체</translation>
    </message>
</context>
<context>
    <name>tomo::PreprocessingDialog</name>
    <message>
        <source>Image Preprocessing</source>
        <translation>이미지 전처리</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>What the network gets</source>
        <translation>네트워크가 받는 입력</translation>
    </message>
    <message>
        <source>Choose a Picture…</source>
        <translation>그림 선택…</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>그림 선택</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>These steps are compiled into the model&apos;s kernels. To change them, export the file and compile the source model again:</source>
        <translation>이 단계들은 모델의 커널에 컴파일되어 있습니다. 바꾸려면 파일을 내보낸 뒤 원본 모델을 다시 컴파일하세요:</translation>
    </message>
    <message>
        <source>Export %1…</source>
        <translation>%1 내보내기…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Apply to the Model</source>
        <translation>모델에 적용</translation>
    </message>
    <message>
        <source>The picture cannot be read: %1.</source>
        <translation>그림을 읽을 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 파일을 저장했습니다.</translation>
    </message>
</context>
<context>
    <name>tomo::ProblemsPanel</name>
    <message>
        <source>Also scan the weights</source>
        <translation>가중치도 검사</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>복구</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>검사 중…</translation>
    </message>
</context>
<context>
    <name>tomo::ReplanDialog</name>
    <message>
        <source>%1 bytes</source>
        <translation>%1바이트</translation>
    </message>
    <message>
        <source>Also reorder operators to lower the peak</source>
        <translation>피크를 낮추도록 연산자 순서도 변경</translation>
    </message>
    <message>
        <source>Re-plan</source>
        <translation>다시 계획</translation>
    </message>
    <message>
        <source>For the runtime of the stored plan</source>
        <translation>저장된 계획의 런타임용</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>%1용</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>런타임</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>변경 전</translation>
    </message>
    <message>
        <source>After</source>
        <translation>변경 후</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>아레나</translation>
    </message>
    <message>
        <source>No stored plan</source>
        <translation>저장된 계획 없음</translation>
    </message>
    <message>
        <source>Live tensors at the peak</source>
        <translation>피크에서 살아 있는 텐서</translation>
    </message>
    <message>
        <source>Write the Plan</source>
        <translation>계획 쓰기</translation>
    </message>
    <message>
        <source>The new plan takes %1.</source>
        <translation>새 계획은 %1을(를) 차지합니다.</translation>
    </message>
    <message>
        <source>The new plan saves %1 (%2).</source>
        <translation>새 계획은 %1(%2)을(를) 절약합니다.</translation>
    </message>
    <message>
        <source>The new plan is no smaller than the stored one.</source>
        <translation>새 계획은 저장된 계획보다 작지 않습니다.</translation>
    </message>
</context>
<context>
    <name>tomo::ReportView</name>
    <message>
        <source>No row matches the filter.</source>
        <translation>필터와 일치하는 행이 없습니다.</translation>
    </message>
    <message>
        <source>Save Table as CSV…</source>
        <translation>표를 CSV로 저장…</translation>
    </message>
    <message>
        <source>Edit Cell</source>
        <translation>셀 편집</translation>
    </message>
    <message>
        <source>Save Table as CSV</source>
        <translation>표를 CSV로 저장</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 파일 (*.csv)</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>필터</translation>
    </message>
</context>
<context>
    <name>tomo::RunDialog</name>
    <message>
        <source>Compare Values</source>
        <translation>값 비교</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>기준</translation>
    </message>
    <message>
        <source>The source model, the float model, or their values</source>
        <translation>원본 모델, 부동소수점 모델 또는 그 값</translation>
    </message>
    <message>
        <source>Dump of this model</source>
        <translation>이 모델의 덤프</translation>
    </message>
    <message>
        <source>None: run it</source>
        <translation>없음: 실행합니다</translation>
    </message>
    <message>
        <source>Needed, since it runs only on a device</source>
        <translation>장치에서만 실행되므로 필요합니다</translation>
    </message>
    <message>
        <source>Dump of the reference</source>
        <translation>기준의 덤프</translation>
    </message>
    <message>
        <source>Input %1</source>
        <translation>입력 %1</translation>
    </message>
    <message>
        <source>From the dump, or else noise</source>
        <translation>덤프에서 가져오며, 없으면 노이즈</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>노이즈</translation>
    </message>
    <message>
        <source>0 to 1, or the range of a byte</source>
        <translation>0~1 또는 한 바이트의 범위</translation>
    </message>
    <message>
        <source>-1 to 1</source>
        <translation>-1~1</translation>
    </message>
    <message>
        <source>0 to 255</source>
        <translation>0~255</translation>
    </message>
    <message>
        <source>Pixels of a picture</source>
        <translation>그림의 픽셀</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>선택 안 함</translation>
    </message>
    <message>
        <source>Seed of the noise</source>
        <translation>노이즈 시드</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>폴더…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>파일…</translation>
    </message>
</context>
<context>
    <name>tomo::RunLauncher</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Download and Set Up %1</source>
        <translation>%1 다운로드 및 설치</translation>
    </message>
    <message>
        <source>Setting up %1. This can take some minutes.</source>
        <translation>%1을(를) 설치하는 중입니다. 몇 분 걸릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Running the model…</source>
        <translation>모델을 실행하는 중…</translation>
    </message>
    <message>
        <source>Comparing the values…</source>
        <translation>값을 비교하는 중…</translation>
    </message>
    <message>
        <source>Loading the values…</source>
        <translation>값을 불러오는 중…</translation>
    </message>
    <message>
        <source>Loading the profile…</source>
        <translation>프로파일을 불러오는 중…</translation>
    </message>
</context>
<context>
    <name>tomo::RunPage</name>
    <message>
        <source>From a Folder…</source>
        <translation>폴더에서…</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>파일에서…</translation>
    </message>
    <message>
        <source>Show on Graph</source>
        <translation>그래프에 표시</translation>
    </message>
</context>
<context>
    <name>tomo::RunsView</name>
    <message>
        <source>Pages of the runs</source>
        <translation>실행 페이지</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>정확도</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>스케일</translation>
    </message>
    <message>
        <source>My Numbers</source>
        <translation>내 수치</translation>
    </message>
</context>
<context>
    <name>tomo::ScalesPage</name>
    <message>
        <source>Scales and zero points</source>
        <translation>스케일과 영점</translation>
    </message>
</context>
<context>
    <name>tomo::SearchBox</name>
    <message>
        <source>Search nodes, tensors, origins</source>
        <translation>노드, 텐서, 출처 검색</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>검색 결과</translation>
    </message>
    <message>
        <source>A name, a type, a shape such as 1x3x224x224, a regular expression, or fields such as type:Conv2D dtype:int8 origin:bn2 macs&gt;1M</source>
        <translation>이름, 유형, 형상(예: 1x3x224x224), 정규식 또는 필드(예: type:Conv2D dtype:int8 origin:bn2 macs&gt;1M)</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>일치하는 항목이 없습니다.</translation>
    </message>
    <message>
        <source>Hits: %1. Enter or F3 goes to the next.</source>
        <translation>검색 결과: %1개. Enter 또는 F3 키를 누르면 다음 결과로 이동합니다.</translation>
    </message>
    <message>
        <source>Hit %1 of %2</source>
        <translation>검색 결과 %1/%2</translation>
    </message>
</context>
<context>
    <name>tomo::SharingPage</name>
    <message>
        <source>Weights that several files have</source>
        <translation>여러 파일에 있는 가중치</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>비교 중…</translation>
    </message>
    <message>
        <source>Weights that several of these files have: %1. Of those, %2 differ. A runtime that loads the files as one set takes each weight from the first that has it.</source>
        <translation>여러 파일에 있는 가중치는 %1개이며, 그중 %2개가 서로 다릅니다. 이 파일들을 한 세트로 로드하는 런타임은 각 가중치를 그 가중치가 있는 첫 번째 파일에서 가져옵니다.</translation>
    </message>
    <message>
        <source>No two of these files have a weight with the same name.</source>
        <translation>이 파일들 사이에는 이름이 같은 가중치가 없습니다.</translation>
    </message>
</context>
<context>
    <name>tomo::SizePanel</name>
    <message>
        <source>What the %1 are spent on</source>
        <translation>전체 %1의 용도별 구성</translation>
    </message>
    <message>
        <source>What the bytes are spent on</source>
        <translation>바이트의 용도별 구성</translation>
    </message>
    <message>
        <source>Duplicate and unused weights</source>
        <translation>중복 및 미사용 가중치</translation>
    </message>
    <message>
        <source>Unused, %1: %2</source>
        <translation>미사용, %1: %2</translation>
    </message>
    <message>
        <source>Duplicate, %1: %2</source>
        <translation>중복, %1: %2</translation>
    </message>
</context>
<context>
    <name>tomo::StageBar</name>
    <message>
        <source>Stage of the compiler</source>
        <translation>컴파일러 단계</translation>
    </message>
    <message>
        <source>Previous Stage</source>
        <translation>이전 단계</translation>
    </message>
    <message>
        <source>Next Stage</source>
        <translation>다음 단계</translation>
    </message>
</context>
<context>
    <name>tomo::StreamLanes</name>
    <message>
        <source>notification %1</source>
        <translation>알림 %1</translation>
    </message>
    <message>
        <source>Streams and their tasks</source>
        <translation>스트림과 태스크</translation>
    </message>
    <message>
        <source>Stream %1</source>
        <translation>스트림 %1</translation>
    </message>
    <message>
        <source>This file stores no tasks, and so no streams.</source>
        <translation>이 파일에는 저장된 태스크가 없으므로 스트림도 없습니다.</translation>
    </message>
    <message>
        <source>All tasks are hidden.</source>
        <translation>모든 태스크가 숨겨져 있습니다.</translation>
    </message>
    <message>
        <source>Node: %1</source>
        <translation>노드: %1</translation>
    </message>
    <message>
        <source>Kernel: %1</source>
        <translation>커널: %1</translation>
    </message>
    <message>
        <source>Event: %1</source>
        <translation>이벤트: %1</translation>
    </message>
    <message>
        <source>Starts the streams %1</source>
        <translation>스트림 %1 시작</translation>
    </message>
    <message>
        <source>No stream</source>
        <translation>스트림 없음</translation>
    </message>
    <message>
        <source>Model %1</source>
        <translation>모델 %1</translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation>%1 기록</translation>
    </message>
    <message>
        <source>Wait for %1</source>
        <translation>%1 대기</translation>
    </message>
    <message>
        <source>Zoom in to see the %1 arrows here.</source>
        <translation>확대하면 이곳의 화살표 %1개를 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Time of the node: %1</source>
        <translation>노드 시간: %1</translation>
    </message>
</context>
<context>
    <name>tomo::StreamsPage</name>
    <message>
        <source>Tasks</source>
        <translation>태스크</translation>
    </message>
</context>
<context>
    <name>tomo::TensorPanel</name>
    <message>
        <source>Open as Model</source>
        <translation>모델로 열기</translation>
    </message>
    <message>
        <source>Export Tensor…</source>
        <translation>텐서 내보내기…</translation>
    </message>
    <message>
        <source>Replace from .npy…</source>
        <translation>.npy로 교체…</translation>
    </message>
    <message>
        <source>Edit Value</source>
        <translation>값 편집</translation>
    </message>
    <message>
        <source>Copy Value</source>
        <translation>값 복사</translation>
    </message>
    <message>
        <source>Show Bytes</source>
        <translation>바이트 표시</translation>
    </message>
    <message>
        <source>Reading the values…</source>
        <translation>값 읽는 중…</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>최솟값</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>최댓값</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>평균</translation>
    </message>
    <message>
        <source>Std. dev.</source>
        <translation>표준 편차</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>0 값</translation>
    </message>
    <message>
        <source>NaNs</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>Infinities</source>
        <translation>무한대</translation>
    </message>
    <message>
        <source>At the limit %1:</source>
        <translation>한계값 %1 도달:</translation>
    </message>
    <message>
        <source>Bytes %1</source>
        <translation>바이트 %1</translation>
    </message>
    <message>
        <source>Not stored</source>
        <translation>저장되어 있지 않음</translation>
    </message>
</context>
<context>
    <name>tomo::TensorTabs</name>
    <message>
        <source>Log scale</source>
        <translation>로그 스케일</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>히트맵</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>히스토그램</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>채널</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>이상치</translation>
    </message>
    <message>
        <source>Ways to show the tensor</source>
        <translation>텐서 표시 방식</translation>
    </message>
    <message>
        <source>Channel axis</source>
        <translation>채널 축</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>요소</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Standard deviations from the mean</source>
        <translation>평균과의 거리(표준 편차 단위)</translation>
    </message>
    <message>
        <source>Reading the values…</source>
        <translation>값 읽는 중…</translation>
    </message>
    <message>
        <source>No value is finite.</source>
        <translation>유한한 값이 없습니다.</translation>
    </message>
    <message>
        <source>Beyond %1 standard deviations: %2</source>
        <translation>표준 편차의 %1배 초과: %2</translation>
    </message>
</context>
<context>
    <name>tomo::Text</name>
    <message>
        <source>A model file or a package folder</source>
        <translation>모델 파일 또는 패키지 폴더</translation>
    </message>
    <message>
        <source>Where to write</source>
        <translation>출력 경로</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON으로 출력</translation>
    </message>
    <message>
        <source>Print the table as CSV</source>
        <translation>표를 CSV로 출력</translation>
    </message>
    <message>
        <source>A file with the raw bytes of the key</source>
        <translation>키의 원시 바이트가 담긴 파일</translation>
    </message>
    <message>
        <source>Inspects, checks and edits compiled neural-network models.</source>
        <translation>컴파일된 신경망 모델을 조회, 검사, 편집합니다.</translation>
    </message>
    <message>
        <source>Give it with --key-file or TOMOGRAPH_KEY_HEX.</source>
        <translation>--key-file 또는 TOMOGRAPH_KEY_HEX로 키를 지정하십시오.</translation>
    </message>
    <message>
        <source>&quot;tomo check&quot; lists all %1 errors.</source>
        <translation>&quot;tomo check&quot;로 오류 %1개를 모두 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>There is no graph %1: the model has %2, counted from 0.</source>
        <translation>그래프 %1이(가) 없습니다. 모델의 그래프는 %2개이며 번호는 0부터 시작합니다.</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: 경고: %2</translation>
    </message>
    <message>
        <source>This file names no streams.</source>
        <translation>이 파일에는 스트림이 지정되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>텐서</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>바이트</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>--streams cannot be combined with a partition file.</source>
        <translation>--streams는 파티션 파일과 함께 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Show which backend runs each node, and what crosses between them</source>
        <translation>각 노드를 실행하는 백엔드와 백엔드 사이를 오가는 데이터 표시</translation>
    </message>
    <message>
        <source>A .part file, to form pieces from</source>
        <translation>조각을 구성하는 데 사용할 .part 파일</translation>
    </message>
    <message>
        <source>A .conn.json or .conn.ini file; with --part, to compare with</source>
        <translation>.conn.json 또는 .conn.ini 파일(--part와 함께 지정하면 비교 대상)</translation>
    </message>
    <message>
        <source>Group nodes by stream instead</source>
        <translation>백엔드 대신 스트림별로 노드 그룹화</translation>
    </message>
    <message>
        <source>File</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>오프셋</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>발견된 문제가 없습니다.</translation>
    </message>
    <message>
        <source>Not every model could be checked.</source>
        <translation>일부 모델을 검사하지 못했습니다.</translation>
    </message>
    <message>
        <source>List what is wrong with models</source>
        <translation>모델의 문제 나열</translation>
    </message>
    <message>
        <source>Also scan the values of all weights</source>
        <translation>모든 가중치의 값도 검사</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Side effect</source>
        <translation>부수 효과</translation>
    </message>
    <message>
        <source>--all lists the differences.</source>
        <translation>--all을 지정하면 차이점이 나열됩니다.</translation>
    </message>
    <message>
        <source>%1 is damaged, and is compared as far as it can be read.</source>
        <translation>%1이(가) 손상되어 읽을 수 있는 부분만 비교합니다.</translation>
    </message>
    <message>
        <source>List what differs between two models</source>
        <translation>두 모델의 차이점 나열</translation>
    </message>
    <message>
        <source>Also list side effects, and the differences of models that have little in common</source>
        <translation>부수 효과와, 공통점이 거의 없는 모델 간의 차이점도 나열</translation>
    </message>
    <message>
        <source>Nothing was written, because the edits bring new errors. --allow-errors overrides this.</source>
        <translation>편집으로 새 오류가 발생하여 아무것도 저장하지 않았습니다. 그래도 저장하려면 --allow-errors를 지정하십시오.</translation>
    </message>
    <message>
        <source>The model was written, but is damaged. &quot;tomo check&quot; lists its errors.</source>
        <translation>모델을 저장했지만 손상된 상태입니다. &quot;tomo check&quot;로 오류를 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>The name is empty.</source>
        <translation>이름이 비어 있습니다.</translation>
    </message>
    <message>
        <source>Arrays and positions are in the logical layout</source>
        <translation>배열과 위치를 논리 레이아웃으로 해석</translation>
    </message>
    <message>
        <source>Arrays are in the stored layout</source>
        <translation>배열을 저장 레이아웃으로 해석</translation>
    </message>
    <message>
        <source>Values are real ones, to be quantized or rounded</source>
        <translation>값을 실수로 간주하여 양자화 또는 반올림</translation>
    </message>
    <message>
        <source>Arrays hold stored values</source>
        <translation>배열의 값을 저장 값으로 간주</translation>
    </message>
    <message>
        <source>Which of the model&apos;s files --overwrite changes</source>
        <translation>모델의 파일 중 --overwrite로 변경할 파일</translation>
    </message>
    <message>
        <source>Write the result even if it has new errors</source>
        <translation>새 오류가 있어도 결과 저장</translation>
    </message>
    <message>
        <source>Apply edits in order and write the model</source>
        <translation>편집을 순서대로 적용하고 모델 저장</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is ambiguous. Give a position instead, such as #0.</source>
        <translation>&quot;%1&quot; 이름이 모호합니다. 대신 #0과 같이 위치를 지정하십시오.</translation>
    </message>
    <message>
        <source>The model has no file named &quot;%1&quot;.</source>
        <translation>모델에 이름이 &quot;%1&quot;인 파일이 없습니다.</translation>
    </message>
    <message>
        <source>Give the new key with --new-key-file.</source>
        <translation>--new-key-file로 새 키를 지정하십시오.</translation>
    </message>
    <message>
        <source>Give the key with --new-key-file, --key-file or TOMOGRAPH_KEY_HEX.</source>
        <translation>--new-key-file, --key-file 또는 TOMOGRAPH_KEY_HEX로 키를 지정하십시오.</translation>
    </message>
    <message>
        <source>Rename a node, or else a weight, tensor or graph</source>
        <translation>노드(없으면 가중치, 텐서 또는 그래프)의 이름 바꾸기</translation>
    </message>
    <message>
        <source>Rename a tensor, input or output</source>
        <translation>텐서, 입력 또는 출력의 이름 바꾸기</translation>
    </message>
    <message>
        <source>Rename a graph</source>
        <translation>그래프 이름 바꾸기</translation>
    </message>
    <message>
        <source>No graph is named &quot;%1&quot;.</source>
        <translation>이름이 &quot;%1&quot;인 그래프가 없습니다.</translation>
    </message>
    <message>
        <source>Rename the model</source>
        <translation>모델 이름 바꾸기</translation>
    </message>
    <message>
        <source>Change or add an attribute or option</source>
        <translation>속성이나 옵션 변경 또는 추가</translation>
    </message>
    <message>
        <source>Remove an attribute</source>
        <translation>속성 제거</translation>
    </message>
    <message>
        <source>Change or add a property of the model</source>
        <translation>모델 프로퍼티 변경 또는 추가</translation>
    </message>
    <message>
        <source>Remove a property of the model</source>
        <translation>모델 프로퍼티 제거</translation>
    </message>
    <message>
        <source>Change or add a metadata entry</source>
        <translation>메타데이터 항목 변경 또는 추가</translation>
    </message>
    <message>
        <source>Remove a metadata entry</source>
        <translation>메타데이터 항목 제거</translation>
    </message>
    <message>
        <source>Replace the values of a weight</source>
        <translation>가중치 값 교체</translation>
    </message>
    <message>
        <source>Change one value of a weight</source>
        <translation>가중치의 값 하나 변경</translation>
    </message>
    <message>
        <source>Overwrite bytes</source>
        <translation>바이트 덮어쓰기</translation>
    </message>
    <message>
        <source>Replace the content of a partition</source>
        <translation>파티션 내용 교체</translation>
    </message>
    <message>
        <source>Add a partition with this type number</source>
        <translation>이 유형 번호의 파티션 추가</translation>
    </message>
    <message>
        <source>Remove a partition</source>
        <translation>파티션 제거</translation>
    </message>
    <message>
        <source>Move a partition to another position</source>
        <translation>파티션을 다른 위치로 이동</translation>
    </message>
    <message>
        <source>Replace the code of a kernel</source>
        <translation>커널 코드 교체</translation>
    </message>
    <message>
        <source>No kernel is named &quot;%1&quot;.</source>
        <translation>이름이 &quot;%1&quot;인 커널이 없습니다.</translation>
    </message>
    <message>
        <source>Mend all wrong lengths and offsets that can be mended</source>
        <translation>잘못된 길이와 오프셋을 가능한 한 모두 복구</translation>
    </message>
    <message>
        <source>Mend the problems that have this code</source>
        <translation>이 코드에 해당하는 문제 복구</translation>
    </message>
    <message>
        <source>Remove a node; results that are still used become inputs</source>
        <translation>노드 제거(아직 사용되는 결과는 입력이 됨)</translation>
    </message>
    <message>
        <source>Remove a node; its users read its first input</source>
        <translation>노드 제거(이 노드를 사용하던 노드는 이 노드의 첫 번째 입력을 읽음)</translation>
    </message>
    <message>
        <source>Insert a node after a tensor</source>
        <translation>텐서 뒤에 노드 삽입</translation>
    </message>
    <message>
        <source>Make an input of a node read another tensor</source>
        <translation>노드의 입력을 다른 텐서에 연결</translation>
    </message>
    <message>
        <source>Make a tensor an output</source>
        <translation>텐서를 출력으로 지정</translation>
    </message>
    <message>
        <source>Change the shape of an input</source>
        <translation>입력 형상 변경</translation>
    </message>
    <message>
        <source>Drop what no output needs</source>
        <translation>어떤 출력에도 필요 없는 항목 제거</translation>
    </message>
    <message>
        <source>Keep only the part between two lists of tensors</source>
        <translation>두 텐서 목록 사이의 부분만 유지</translation>
    </message>
    <message>
        <source>Change the source operators of a node</source>
        <translation>노드의 소스 연산자 변경</translation>
    </message>
    <message>
        <source>Change the offsets that the plan gives a node</source>
        <translation>실행 계획에서 노드에 지정된 오프셋 변경</translation>
    </message>
    <message>
        <source>Remove the origin tables</source>
        <translation>출처 테이블 제거</translation>
    </message>
    <message>
        <source>Remove the execution plan</source>
        <translation>실행 계획 제거</translation>
    </message>
    <message>
        <source>Encrypt with AES-GCM, AES-CBC or SM4-CBC</source>
        <translation>AES-GCM, AES-CBC 또는 SM4-CBC로 암호화</translation>
    </message>
    <message>
        <source>Encrypt with the present cipher and a new key</source>
        <translation>현재 암호 방식과 새 키로 암호화</translation>
    </message>
    <message>
        <source>Write the model without encryption</source>
        <translation>암호화하지 않고 모델 저장</translation>
    </message>
    <message>
        <source>Split into graph and data files</source>
        <translation>그래프 파일과 데이터 파일로 분할</translation>
    </message>
    <message>
        <source>Join into one file</source>
        <translation>하나의 파일로 병합</translation>
    </message>
    <message>
        <source>There is no partition %1: the model has %2, counted from 0.</source>
        <translation>파티션 %1이(가) 없습니다. 모델의 파티션은 %2개이며 번호는 0부터 시작합니다.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is ambiguous. Choose one of: %2.</source>
        <translation>&quot;%1&quot; 이름이 모호합니다. 다음 중 하나를 선택하십시오: %2.</translation>
    </message>
    <message>
        <source>--slice, --layout and --from-layout go only with --tensor.</source>
        <translation>--slice, --layout, --from-layout은 --tensor와 함께만 사용할 수 있습니다.</translation>
    </message>
    <message>
        <source>--logical and --dequantize go only with --tensor or --weights.</source>
        <translation>--logical과 --dequantize는 --tensor 또는 --weights와 함께만 사용할 수 있습니다.</translation>
    </message>
    <message>
        <source>--from-layout goes only with --layout.</source>
        <translation>--from-layout은 --layout과 함께만 사용할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 more notes are not shown.</source>
        <translation>나머지 참고 사항 %1개는 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>Write a tensor, all weights, a partition or a kernel to a file</source>
        <translation>텐서, 전체 가중치, 파티션 또는 커널을 파일로 저장</translation>
    </message>
    <message>
        <source>One weight, as .npy, .csv or .bin</source>
        <translation>가중치 하나(.npy, .csv 또는 .bin)</translation>
    </message>
    <message>
        <source>All weights, as .npz or .safetensors</source>
        <translation>모든 가중치(.npz 또는 .safetensors)</translation>
    </message>
    <message>
        <source>The bytes of a partition, counted in file order</source>
        <translation>파티션의 바이트(번호는 파일 내 순서 기준)</translation>
    </message>
    <message>
        <source>The code of a kernel</source>
        <translation>커널 코드</translation>
    </message>
    <message>
        <source>A part of the tensor, as in NumPy: 0:4,:,::2</source>
        <translation>텐서의 일부(NumPy 표기법): 0:4,:,::2</translation>
    </message>
    <message>
        <source>In the layout of the source model</source>
        <translation>소스 모델의 레이아웃 사용</translation>
    </message>
    <message>
        <source>In an axis order or blocked layout: HWCK, FRACTAL_Z</source>
        <translation>지정한 축 순서 또는 블록 레이아웃 사용: HWCK, FRACTAL_Z</translation>
    </message>
    <message>
        <source>The tensor&apos;s own axis order, if the file omits it</source>
        <translation>텐서 자체의 축 순서(파일에 없는 경우)</translation>
    </message>
    <message>
        <source>Real values in place of quantized ones</source>
        <translation>양자화된 값 대신 실수 값 사용</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>태스크</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>커널</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>내용</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>그래프</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>연산자</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>유형</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>파라미터</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC 수</translation>
    </message>
    <message>
        <source>Output bytes</source>
        <translation>출력 바이트</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>합계</translation>
    </message>
    <message>
        <source>The regular expression is not valid: %1.</source>
        <translation>정규식이 올바르지 않습니다: %1.</translation>
    </message>
    <message>
        <source>List nodes with their attributes and costs</source>
        <translation>노드를 속성 및 비용과 함께 나열</translation>
    </message>
    <message>
        <source>Only nodes whose name or type matches</source>
        <translation>이름이나 유형이 일치하는 노드만</translation>
    </message>
    <message>
        <source>Only the table of totals by type</source>
        <translation>유형별 합계 표만</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>Name the CSV file with --from.</source>
        <translation>--from으로 CSV 파일을 지정하십시오.</translation>
    </message>
    <message>
        <source>Line %1: no node or origin is named &quot;%2&quot;.</source>
        <translation>%1번째 줄: 이름이 &quot;%2&quot;인 노드나 출처가 없습니다.</translation>
    </message>
    <message>
        <source>Match a CSV of your own figures to the nodes</source>
        <translation>직접 준비한 수치 CSV를 노드와 매칭</translation>
    </message>
    <message>
        <source>Node or origin names, and columns of numbers</source>
        <translation>노드 또는 출처 이름과 숫자 열</translation>
    </message>
    <message>
        <source>The source model %1 is damaged, so origins may be missing.</source>
        <translation>소스 모델 %1이(가) 손상되어 일부 출처가 누락될 수 있습니다.</translation>
    </message>
    <message>
        <source>Origins</source>
        <translation>출처</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>추론됨</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>기록됨</translation>
    </message>
    <message>
        <source>Fate</source>
        <translation>처리 결과</translation>
    </message>
    <message>
        <source>Show which source operators each node came from</source>
        <translation>각 노드가 어떤 소스 연산자에서 왔는지 표시</translation>
    </message>
    <message>
        <source>The source model, from which missing origins are inferred</source>
        <translation>누락된 출처를 추론하는 데 사용할 소스 모델</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>영역</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>참고</translation>
    </message>
    <message>
        <source>--depth takes a whole number above 0, not &quot;%1&quot;.</source>
        <translation>--depth에는 0보다 큰 정수가 필요합니다. 입력한 값: &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Show what every byte belongs to</source>
        <translation>각 바이트가 어디에 속하는지 표시</translation>
    </message>
    <message>
        <source>How many levels of regions to list</source>
        <translation>나열할 영역의 계층 수</translation>
    </message>
    <message>
        <source>Show what the bytes are spent on</source>
        <translation>바이트의 용도별 구성 표시</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>스트림</translation>
    </message>
    <message>
        <source>Offsets</source>
        <translation>오프셋</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>주소</translation>
    </message>
    <message>
        <source>HCCL follow streams: %1</source>
        <translation>HCCL 종속 스트림: %1</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>오류: %1</translation>
    </message>
    <message>
        <source>Show the order of execution, and the memory it needs</source>
        <translation>실행 순서와 필요한 메모리 표시</translation>
    </message>
    <message>
        <source>Only one of --around, --upstream, --downstream and --between can be used at a time.</source>
        <translation>--around, --upstream, --downstream, --between은 한 번에 하나만 사용할 수 있습니다.</translation>
    </message>
    <message>
        <source>--depth needs a whole number from 1 up, and not %1.</source>
        <translation>--depth에는 1 이상의 정수가 필요합니다. 입력한 값: %1.</translation>
    </message>
    <message>
        <source>This file holds no graph to draw.</source>
        <translation>이 파일에는 그릴 그래프가 없습니다.</translation>
    </message>
    <message>
        <source>This graph has no nodes to show.</source>
        <translation>이 그래프에는 표시할 노드가 없습니다.</translation>
    </message>
    <message>
        <source>This model cannot be coloured by %1. The choices are: %2.</source>
        <translation>이 모델은 %1 기준으로 색을 지정할 수 없습니다. 선택 가능한 기준: %2.</translation>
    </message>
    <message>
        <source>There is no view named %1. The views are: %2.</source>
        <translation>이름이 %1인 뷰가 없습니다. 사용 가능한 뷰: %2.</translation>
    </message>
    <message>
        <source>The view diff needs two models, and every other view needs one.</source>
        <translation>diff 뷰에는 모델 두 개가, 그 밖의 뷰에는 모델 하나가 필요합니다.</translation>
    </message>
    <message>
        <source>Draw the graph, or another view, as .svg, .png or .pdf</source>
        <translation>그래프나 다른 뷰를 .svg, .png 또는 .pdf로 그리기</translation>
    </message>
    <message>
        <source>The view to draw: %1</source>
        <translation>그릴 뷰: %1</translation>
    </message>
    <message>
        <source>Draw every node, however many there are</source>
        <translation>개수에 관계없이 모든 노드 그리기</translation>
    </message>
    <message>
        <source>Fold groups and repeats even in a small graph</source>
        <translation>작은 그래프에서도 그룹과 반복 블록 접기</translation>
    </message>
    <message>
        <source>Flow from left to right</source>
        <translation>왼쪽에서 오른쪽으로 배치</translation>
    </message>
    <message>
        <source>Only the neighbourhood of a node</source>
        <translation>노드의 주변만</translation>
    </message>
    <message>
        <source>How far the neighbourhood reaches</source>
        <translation>주변으로 포함할 거리</translation>
    </message>
    <message>
        <source>Only what a node depends on</source>
        <translation>노드가 의존하는 부분만</translation>
    </message>
    <message>
        <source>Only what depends on a node</source>
        <translation>노드에 의존하는 부분만</translation>
    </message>
    <message>
        <source>Only the paths between two nodes</source>
        <translation>두 노드 사이의 경로만</translation>
    </message>
    <message>
        <source>Leave out casts, reshapes and other layout-only operators</source>
        <translation>캐스트, 형상 변경 등 레이아웃 전용 연산자 생략</translation>
    </message>
    <message>
        <source>Draw the edges of widely shared values</source>
        <translation>널리 공유되는 값의 에지 그리기</translation>
    </message>
    <message>
        <source>Draw the nodes that only forward values or order other nodes</source>
        <translation>값을 전달하거나 다른 노드의 순서만 정하는 노드 그리기</translation>
    </message>
    <message>
        <source>Use the dark theme</source>
        <translation>어두운 테마 사용</translation>
    </message>
    <message>
        <source>The output&apos;s name must end in one of: %1.</source>
        <translation>출력 이름은 다음 중 하나로 끝나야 합니다: %1.</translation>
    </message>
    <message>
        <source>Write a small sample model; the output&apos;s ending picks the format</source>
        <translation>작은 샘플 모델 생성(형식은 출력 확장자로 결정)</translation>
    </message>
    <message>
        <source>Say what to look for with --query.</source>
        <translation>--query로 찾을 내용을 지정하십시오.</translation>
    </message>
    <message>
        <source>Find nodes, inputs and weights</source>
        <translation>노드, 입력, 가중치 찾기</translation>
    </message>
    <message>
        <source>Such as &quot;type:Conv2D dtype:int8 origin:bn2 macs&gt;1M&quot;</source>
        <translation>예: &quot;type:Conv2D dtype:int8 origin:bn2 macs&gt;1M&quot;</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>형상</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>평균</translation>
    </message>
    <message>
        <source>List weights</source>
        <translation>가중치 나열</translation>
    </message>
    <message>
        <source>Add a hash of the stored bytes</source>
        <translation>저장된 바이트의 해시 추가</translation>
    </message>
    <message>
        <source>Add statistics of the stored values</source>
        <translation>저장된 값의 통계 추가</translation>
    </message>
    <message>
        <source>The results could not be written to standard output.</source>
        <translation>결과를 표준 출력에 쓰지 못했습니다.</translation>
    </message>
    <message>
        <source>Explores and edits compiled neural-network models.</source>
        <translation>컴파일된 신경망 모델을 탐색하고 편집합니다.</translation>
    </message>
    <message>
        <source>The view to show: %1</source>
        <translation>표시할 뷰: %1</translation>
    </message>
    <message>
        <source>The node, tensor or weight to select</source>
        <translation>선택할 노드, 텐서 또는 가중치</translation>
    </message>
    <message>
        <source>Unfold every group</source>
        <translation>모든 그룹 펼치기</translation>
    </message>
    <message>
        <source>Save a picture of the window and exit</source>
        <translation>창을 그림으로 저장하고 종료</translation>
    </message>
    <message>
        <source>The size of that picture</source>
        <translation>저장할 그림의 크기</translation>
    </message>
    <message>
        <source>There is no view &quot;%1&quot;. Choose one of: %2.</source>
        <translation>&quot;%1&quot; 뷰가 없습니다. 다음 중 하나를 선택하십시오: %2.</translation>
    </message>
    <message>
        <source>The size must be like 1600x1000, and at most 8192 each way.</source>
        <translation>크기는 1600x1000과 같은 형식이어야 하며, 가로와 세로 모두 8192 이하여야 합니다.</translation>
    </message>
    <message>
        <source>There is no display. Use --screenshot, or the tomo command.</source>
        <translation>디스플레이가 없습니다. --screenshot 또는 tomo 명령을 사용하십시오.</translation>
    </message>
    <message>
        <source>Unclaimed</source>
        <translation>소속 없음</translation>
    </message>
    <message>
        <source>All zero</source>
        <translation>모두 0</translation>
    </message>
    <message>
        <source>Declared at offset %1, but lies at %2.</source>
        <translation>선언된 오프셋은 %1이지만 실제로는 %2에 있습니다.</translation>
    </message>
    <message>
        <source>Declared as %1 bytes, but has %2.</source>
        <translation>%1바이트로 선언되었지만 실제로는 %2바이트입니다.</translation>
    </message>
    <message>
        <source>Overlaps an earlier region by %1 bytes.</source>
        <translation>앞의 영역과 %1바이트 겹칩니다.</translation>
    </message>
    <message>
        <source>Duplicate weights</source>
        <translation>중복 가중치</translation>
    </message>
    <message>
        <source>Unused weights</source>
        <translation>미사용 가중치</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>메타데이터</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>구조</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>압축됨</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>패딩</translation>
    </message>
    <message>
        <source>Slides learned filters over the input.</source>
        <translation>학습된 필터를 입력 위에서 이동하며 적용합니다.</translation>
    </message>
    <message>
        <source>Convolves each channel with filters of its own.</source>
        <translation>채널마다 별도의 필터로 합성곱을 수행합니다.</translation>
    </message>
    <message>
        <source>Spreads each input value through learned filters, usually to enlarge an image.</source>
        <translation>각 입력 값을 학습된 필터로 펼칩니다. 주로 이미지 확대에 사용됩니다.</translation>
    </message>
    <message>
        <source>Multiplies by a weight matrix and may add a bias.</source>
        <translation>가중치 행렬을 곱하고, 필요하면 바이어스를 더합니다.</translation>
    </message>
    <message>
        <source>Multiplies two matrices, or two batches of them.</source>
        <translation>두 행렬 또는 두 행렬 배치를 곱합니다.</translation>
    </message>
    <message>
        <source>Sums products over the axes that an equation names.</source>
        <translation>수식에 지정된 축을 따라 곱의 합을 구합니다.</translation>
    </message>
    <message>
        <source>Runs a recurrent cell with a gated long-term state.</source>
        <translation>게이트로 제어되는 장기 상태를 가진 순환 셀을 실행합니다.</translation>
    </message>
    <message>
        <source>Runs a cell that carries a state from step to step.</source>
        <translation>단계마다 상태를 이어받는 셀을 실행합니다.</translation>
    </message>
    <message>
        <source>Mixes values by how well queries match keys.</source>
        <translation>쿼리와 키의 일치 정도에 따라 값을 혼합합니다.</translation>
    </message>
    <message>
        <source>Looks up a row of a table for each id.</source>
        <translation>각 ID에 해당하는 테이블의 행을 조회합니다.</translation>
    </message>
    <message>
        <source>Replaces negative values with zero.</source>
        <translation>음수 값을 0으로 바꿉니다.</translation>
    </message>
    <message>
        <source>Limits values to a range.</source>
        <translation>값을 일정 범위로 제한합니다.</translation>
    </message>
    <message>
        <source>Scales negative values by a slope.</source>
        <translation>음수 값에 기울기를 곱합니다.</translation>
    </message>
    <message>
        <source>Squeezes values to between 0 and 1.</source>
        <translation>값을 0과 1 사이로 압축합니다.</translation>
    </message>
    <message>
        <source>Squeezes values to between -1 and 1.</source>
        <translation>값을 -1과 1 사이로 압축합니다.</translation>
    </message>
    <message>
        <source>Passes large values and damps negative ones along a curve.</source>
        <translation>큰 값은 통과시키고 음수 값은 곡선을 따라 감쇠시킵니다.</translation>
    </message>
    <message>
        <source>Turns scores into shares that sum to 1.</source>
        <translation>점수를 합이 1인 비율로 변환합니다.</translation>
    </message>
    <message>
        <source>Takes the logarithm of a softmax.</source>
        <translation>소프트맥스의 로그를 구합니다.</translation>
    </message>
    <message>
        <source>Applies the non-linear function that an attribute names.</source>
        <translation>속성에 지정된 비선형 함수를 적용합니다.</translation>
    </message>
    <message>
        <source>Keeps the largest value of each window.</source>
        <translation>각 윈도의 최댓값을 취합니다.</translation>
    </message>
    <message>
        <source>Averages each window.</source>
        <translation>각 윈도의 평균을 구합니다.</translation>
    </message>
    <message>
        <source>Sums up each window or region in one value.</source>
        <translation>각 윈도나 영역을 하나의 값으로 요약합니다.</translation>
    </message>
    <message>
        <source>Normalizes each channel by a mean and a variance taken over batches.</source>
        <translation>배치에서 구한 평균과 분산으로 각 채널을 정규화합니다.</translation>
    </message>
    <message>
        <source>Normalizes each sample by its own mean and variance.</source>
        <translation>각 샘플을 자체 평균과 분산으로 정규화합니다.</translation>
    </message>
    <message>
        <source>Divides vectors by their magnitude.</source>
        <translation>벡터를 그 크기로 나눕니다.</translation>
    </message>
    <message>
        <source>Divides by the energy of neighbouring channels.</source>
        <translation>인접 채널의 에너지로 나눕니다.</translation>
    </message>
    <message>
        <source>Multiplies each channel by a factor and may add an offset.</source>
        <translation>각 채널에 계수를 곱하고, 필요하면 오프셋을 더합니다.</translation>
    </message>
    <message>
        <source>Adds, element by element.</source>
        <translation>요소별로 더합니다.</translation>
    </message>
    <message>
        <source>Subtracts, element by element.</source>
        <translation>요소별로 뺍니다.</translation>
    </message>
    <message>
        <source>Multiplies, element by element.</source>
        <translation>요소별로 곱합니다.</translation>
    </message>
    <message>
        <source>Divides, element by element, for a quotient or a remainder.</source>
        <translation>요소별로 나누어 몫이나 나머지를 구합니다.</translation>
    </message>
    <message>
        <source>Takes a power or a root of each element.</source>
        <translation>각 요소의 거듭제곱이나 거듭제곱근을 구합니다.</translation>
    </message>
    <message>
        <source>Applies the mathematical function of this name to each element.</source>
        <translation>각 요소에 같은 이름의 수학 함수를 적용합니다.</translation>
    </message>
    <message>
        <source>Rounds to whole numbers.</source>
        <translation>정수로 반올림, 올림 또는 내림합니다.</translation>
    </message>
    <message>
        <source>Keeps the larger or the smaller value, element by element.</source>
        <translation>요소별로 더 큰 값이나 더 작은 값을 취합니다.</translation>
    </message>
    <message>
        <source>Combines its inputs element by element.</source>
        <translation>입력을 요소별로 결합합니다.</translation>
    </message>
    <message>
        <source>Compares, element by element.</source>
        <translation>요소별로 비교합니다.</translation>
    </message>
    <message>
        <source>Applies a logical operation to each element.</source>
        <translation>각 요소에 논리 연산을 적용합니다.</translation>
    </message>
    <message>
        <source>Rotates pairs of features by an angle that depends on the position.</source>
        <translation>특징 쌍을 위치에 따른 각도만큼 회전합니다.</translation>
    </message>
    <message>
        <source>Averages along axes.</source>
        <translation>축을 따라 평균을 구합니다.</translation>
    </message>
    <message>
        <source>Adds up along axes.</source>
        <translation>축을 따라 합을 구합니다.</translation>
    </message>
    <message>
        <source>Reduces axes to one value each.</source>
        <translation>각 축을 하나의 값으로 축약합니다.</translation>
    </message>
    <message>
        <source>Finds the largest or smallest values and their positions.</source>
        <translation>최댓값이나 최솟값과 그 위치를 찾습니다.</translation>
    </message>
    <message>
        <source>Keeps the best of overlapping detection boxes.</source>
        <translation>겹치는 검출 박스 중 가장 좋은 것만 남깁니다.</translation>
    </message>
    <message>
        <source>Joins tensors along an axis.</source>
        <translation>축을 따라 텐서를 이어 붙입니다.</translation>
    </message>
    <message>
        <source>Cuts a tensor into parts along an axis.</source>
        <translation>축을 따라 텐서를 여러 부분으로 나눕니다.</translation>
    </message>
    <message>
        <source>Takes a part of a tensor.</source>
        <translation>텐서의 일부를 가져옵니다.</translation>
    </message>
    <message>
        <source>Picks elements by index.</source>
        <translation>인덱스로 요소를 선택합니다.</translation>
    </message>
    <message>
        <source>Writes elements at given indices.</source>
        <translation>지정된 인덱스에 요소를 씁니다.</translation>
    </message>
    <message>
        <source>Adds a border around a tensor.</source>
        <translation>텐서 둘레에 테두리를 추가합니다.</translation>
    </message>
    <message>
        <source>Repeats a tensor to fill a larger shape.</source>
        <translation>텐서를 반복하여 더 큰 형상을 채웁니다.</translation>
    </message>
    <message>
        <source>Resamples an image to another size.</source>
        <translation>이미지를 다른 크기로 리샘플링합니다.</translation>
    </message>
    <message>
        <source>Chooses elements by a condition.</source>
        <translation>조건에 따라 요소를 선택합니다.</translation>
    </message>
    <message>
        <source>Reverses the order along axes.</source>
        <translation>축을 따라 순서를 뒤집습니다.</translation>
    </message>
    <message>
        <source>Moves blocks of values between axes.</source>
        <translation>값 블록을 축 사이에서 옮깁니다.</translation>
    </message>
    <message>
        <source>Yields the dimensions of a tensor, and not its values.</source>
        <translation>텐서의 값이 아닌 차원을 반환합니다.</translation>
    </message>
    <message>
        <source>Makes a tensor that follows a simple pattern.</source>
        <translation>단순한 패턴을 따르는 텐서를 만듭니다.</translation>
    </message>
    <message>
        <source>Crops, converts and normalizes an image on the device.</source>
        <translation>디바이스에서 이미지를 자르고 변환하고 정규화합니다.</translation>
    </message>
    <message>
        <source>Gives the same values another shape.</source>
        <translation>값은 그대로 두고 형상을 바꿉니다.</translation>
    </message>
    <message>
        <source>Reorders the axes.</source>
        <translation>축 순서를 바꿉니다.</translation>
    </message>
    <message>
        <source>Converts to another element type.</source>
        <translation>다른 요소 타입으로 변환합니다.</translation>
    </message>
    <message>
        <source>Converts between memory layouts.</source>
        <translation>메모리 레이아웃을 변환합니다.</translation>
    </message>
    <message>
        <source>Passes its input on unchanged.</source>
        <translation>입력을 그대로 전달합니다.</translation>
    </message>
    <message>
        <source>Maps values to integers by a scale and a zero point.</source>
        <translation>스케일과 영점을 사용하여 값을 정수로 매핑합니다.</translation>
    </message>
    <message>
        <source>Maps stored numbers back to real values.</source>
        <translation>저장된 수를 실수 값으로 되돌립니다.</translation>
    </message>
    <message>
        <source>Rounds values to the steps of a quantization.</source>
        <translation>값을 양자화 간격에 맞춰 반올림합니다.</translation>
    </message>
    <message>
        <source>Chooses a branch at run time.</source>
        <translation>실행 시 분기를 선택합니다.</translation>
    </message>
    <message>
        <source>Runs a graph again and again.</source>
        <translation>그래프를 반복 실행합니다.</translation>
    </message>
    <message>
        <source>Calls another graph, or prepares the call.</source>
        <translation>다른 그래프를 호출하거나 호출을 준비합니다.</translation>
    </message>
    <message>
        <source>Packs values together, or takes one out again.</source>
        <translation>값을 하나로 묶거나 묶음에서 하나를 꺼냅니다.</translation>
    </message>
    <message>
        <source>Orders other operators and computes nothing.</source>
        <translation>다른 연산자의 순서만 정하고 계산은 하지 않습니다.</translation>
    </message>
    <message>
        <source>Holds, reads or changes a variable.</source>
        <translation>변수를 보관하거나 읽거나 변경합니다.</translation>
    </message>
    <message>
        <source>Stands for an input of the graph.</source>
        <translation>그래프의 입력을 나타냅니다.</translation>
    </message>
    <message>
        <source>Stands for the outputs of the graph.</source>
        <translation>그래프의 출력을 나타냅니다.</translation>
    </message>
    <message>
        <source>Holds a value that is fixed in the model.</source>
        <translation>모델에 고정된 값을 담고 있습니다.</translation>
    </message>
    <message>
        <source>Zeroes random elements during training.</source>
        <translation>학습 중에 임의의 요소를 0으로 만듭니다.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>활성화</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>풀링</translation>
    </message>
    <message>
        <source>Normalization</source>
        <translation>정규화</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>산술</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>리덕션</translation>
    </message>
    <message>
        <source>Data movement</source>
        <translation>데이터 이동</translation>
    </message>
    <message>
        <source>Layout only</source>
        <translation>레이아웃 전용</translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>양자화</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>제어</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>기타</translation>
    </message>
    <message>
        <source>Node &quot;%1&quot; reads &quot;%2&quot;, which nothing produces.</source>
        <translation>&quot;%1&quot; 노드가 어디에서도 생성되지 않는 &quot;%2&quot;을(를) 읽습니다.</translation>
    </message>
    <message>
        <source>Nothing produces the output &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 출력이 어디에서도 생성되지 않습니다.</translation>
    </message>
    <message>
        <source>Tensor &quot;%1&quot; is written by both node #%2 and node #%3.</source>
        <translation>노드 #%2 및 노드 #%3 모두 &quot;%1&quot; 텐서에 값을 씁니다.</translation>
    </message>
    <message>
        <source>Node &quot;%1&quot; depends on itself.</source>
        <translation>&quot;%1&quot; 노드가 자기 자신에 의존합니다.</translation>
    </message>
    <message>
        <source>Nodes &quot;%1&quot; and &quot;%2&quot; depend on each other, in a cycle of %3 nodes.</source>
        <translation>&quot;%1&quot; 노드와 &quot;%2&quot; 노드가 노드 %3개로 이루어진 순환 안에서 서로 의존합니다.</translation>
    </message>
    <message>
        <source>Several nodes of one graph are named &quot;%1&quot;.</source>
        <translation>한 그래프에 이름이 &quot;%1&quot;인 노드가 여러 개 있습니다.</translation>
    </message>
    <message>
        <source>Several tensors of one graph are named &quot;%1&quot;.</source>
        <translation>한 그래프에 이름이 &quot;%1&quot;인 텐서가 여러 개 있습니다.</translation>
    </message>
    <message>
        <source>Weight &quot;%1&quot; holds %2 bytes, but %3 takes %4.</source>
        <translation>&quot;%1&quot; 가중치는 %2바이트이지만 %3에는 %4바이트가 필요합니다.</translation>
    </message>
    <message>
        <source>%1 more problems with the code %2 are not listed.</source>
        <translation>코드가 %2인 나머지 문제 %1개는 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>Backend</source>
        <translation>백엔드</translation>
    </message>
    <message>
        <source>Stream %1</source>
        <translation>스트림 %1</translation>
    </message>
    <message>
        <source>The formats differ, so only what both have is compared.</source>
        <translation>형식이 다르므로 양쪽에 공통인 항목만 비교합니다.</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>파일 크기</translation>
    </message>
    <message>
        <source>Size of weights</source>
        <translation>가중치 크기</translation>
    </message>
    <message>
        <source>Memory peak</source>
        <translation>메모리 피크</translation>
    </message>
    <message>
        <source>Memory peak (estimated)</source>
        <translation>메모리 피크(추정)</translation>
    </message>
    <message>
        <source>Tasks of type %1</source>
        <translation>%1 유형의 태스크</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>파티션 %1</translation>
    </message>
    <message>
        <source>The models mean the same as far as they are decoded, but their bytes differ.</source>
        <translation>디코딩된 범위에서는 두 모델의 의미가 같지만 바이트는 다릅니다.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>텐서</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>프로퍼티</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>커널</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>파티션</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>추가됨</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>제거됨</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>이름 변경됨</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>변경됨</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>입력 %1</translation>
    </message>
    <message>
        <source>output %1</source>
        <translation>출력 %1</translation>
    </message>
    <message>
        <source>type</source>
        <translation>유형</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>형상</translation>
    </message>
    <message>
        <source>data type</source>
        <translation>데이터 타입</translation>
    </message>
    <message>
        <source>layout</source>
        <translation>레이아웃</translation>
    </message>
    <message>
        <source>origins</source>
        <translation>출처</translation>
    </message>
    <message>
        <source>quantization</source>
        <translation>양자화</translation>
    </message>
    <message>
        <source>backend</source>
        <translation>백엔드</translation>
    </message>
    <message>
        <source>stream</source>
        <translation>스트림</translation>
    </message>
    <message>
        <source>position</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>content</source>
        <translation>내용</translation>
    </message>
    <message>
        <source>offsets in memory</source>
        <translation>메모리 오프셋</translation>
    </message>
    <message>
        <source>%1 of output %2</source>
        <translation>출력 %2의 %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>now &quot;%1&quot;</source>
        <translation>현재 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>외 %1개</translation>
    </message>
    <message>
        <source>The models do not differ.</source>
        <translation>두 모델에 차이가 없습니다.</translation>
    </message>
    <message>
        <source>The models have little in common: %1 % of the smaller one&apos;s operators are in both.</source>
        <translation>두 모델은 공통점이 거의 없습니다. 작은 모델의 연산자 중 %1%만 양쪽에 있습니다.</translation>
    </message>
    <message>
        <source>Nodes: %1 added, %2 removed, %3 renamed, %4 changed.</source>
        <translation>노드: %1개 추가, %2개 제거, %3개 이름 변경, %4개 변경.</translation>
    </message>
    <message>
        <source>Weights: %1 added, %2 removed, %3 renamed, %4 changed; %5 have identical values.</source>
        <translation>가중치: %1개 추가, %2개 제거, %3개 이름 변경, %4개 변경, %5개 값 동일.</translation>
    </message>
    <message>
        <source>Other differences: %1.</source>
        <translation>기타 차이점: %1개.</translation>
    </message>
    <message>
        <source>Side effects on lengths, ids and a compiler&apos;s own notes: %1.</source>
        <translation>길이, ID, 컴파일러 자체 기록에 생긴 부수 효과: %1개.</translation>
    </message>
    <message>
        <source>The weight &quot;%1&quot; has another shape or type in %2, which a runtime that loads both would use.</source>
        <translation>&quot;%1&quot; 가중치는 %2에서 형상이나 타입이 다르며, 두 파일을 함께 로드하는 런타임은 그쪽을 사용합니다.</translation>
    </message>
    <message>
        <source>The weight &quot;%1&quot; has other values in %2, which a runtime that loads both would use.</source>
        <translation>&quot;%1&quot; 가중치는 %2에서 값이 다르며, 두 파일을 함께 로드하는 런타임은 그쪽을 사용합니다.</translation>
    </message>
    <message>
        <source>Weights that are identical in an earlier file of the set: %1.</source>
        <translation>세트의 앞선 파일에 동일하게 들어 있는 가중치: %1.</translation>
    </message>
    <message>
        <source>Identical</source>
        <translation>동일</translation>
    </message>
    <message>
        <source>Other values</source>
        <translation>값 다름</translation>
    </message>
    <message>
        <source>Other shape or type</source>
        <translation>형상 또는 타입 다름</translation>
    </message>
    <message>
        <source>Data missing</source>
        <translation>데이터 없음</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>유지됨</translation>
    </message>
    <message>
        <source>Fused</source>
        <translation>융합됨</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>폴딩됨</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>제거됨</translation>
    </message>
    <message>
        <source>Strings have no numeric error.</source>
        <translation>문자열에는 수치 오차가 없습니다.</translation>
    </message>
    <message>
        <source>The sparse weight stands for more than %1 values.</source>
        <translation>희소 가중치가 나타내는 값이 %1개를 초과합니다.</translation>
    </message>
    <message>
        <source>The order of the values in one of the two layouts is not established.</source>
        <translation>두 레이아웃 중 하나는 값의 순서가 확인되지 않았습니다.</translation>
    </message>
    <message>
        <source>The shapes %1 and %2 cannot be compared value by value.</source>
        <translation>형상 %1 및 %2은(는) 값 단위로 비교할 수 없습니다.</translation>
    </message>
    <message>
        <source>The values have no finite range.</source>
        <translation>값의 범위가 유한하지 않습니다.</translation>
    </message>
    <message>
        <source>A quotation mark in line %1 is never closed.</source>
        <translation>%1번째 줄의 따옴표가 닫히지 않았습니다.</translation>
    </message>
    <message>
        <source>Decimal points and decimal commas are mixed, as in &quot;%1&quot; and &quot;%2&quot;.</source>
        <translation>&quot;%1&quot;, &quot;%2&quot;처럼 소수점 기호로 마침표와 쉼표가 섞여 있습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may hold a decimal mark or a thousands separator. Save the numbers without grouping, or with another number of decimals.</source>
        <translation>&quot;%1&quot;의 기호가 소수점인지 천 단위 구분 기호인지 알 수 없습니다. 자릿수 구분 없이 저장하거나 소수 자릿수를 바꿔 저장하십시오.</translation>
    </message>
    <message>
        <source>None of the first %1 rows has both the name of a node or an origin and a number. Cells must be separated by commas, semicolons or tabs.</source>
        <translation>처음 %1개 행에 노드 또는 출처 이름과 숫자가 함께 있는 행이 없습니다. 셀은 쉼표, 세미콜론 또는 탭으로 구분해야 합니다.</translation>
    </message>
    <message>
        <source>Line %1 has more than %2 cells.</source>
        <translation>%1번째 줄의 셀이 %2개를 초과합니다.</translation>
    </message>
    <message>
        <source>Line %1 has more cells than the heading. A name or a number that holds &quot;%2&quot; needs quotation marks.</source>
        <translation>%1번째 줄의 셀이 머리글보다 많습니다. &quot;%2&quot; 문자가 들어 있는 이름이나 숫자는 따옴표로 묶어야 합니다.</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is not a number.</source>
        <translation>%1번째 줄: &quot;%2&quot;은(는) 숫자가 아닙니다.</translation>
    </message>
    <message>
        <source>Cells that are not numbers, in all: %1.</source>
        <translation>숫자가 아닌 셀: 총 %1개.</translation>
    </message>
    <message>
        <source>Rows that name several nodes, and count for each: %1.</source>
        <translation>여러 노드를 가리켜 각 노드에 모두 집계되는 행: %1개.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>파일이 비어 있습니다.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the sheet as &quot;CSV UTF-8&quot;.</source>
        <translation>UTF-8 텍스트가 아닙니다. 시트를 &quot;CSV UTF-8&quot;로 저장하십시오.</translation>
    </message>
    <message>
        <source>No column holds mostly numbers.</source>
        <translation>주로 숫자로 이루어진 열이 없습니다.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>열 %1</translation>
    </message>
    <message>
        <source>Some characters are not UTF-8, so names that hold them cannot match. Save the sheet as &quot;CSV UTF-8&quot;.</source>
        <translation>일부 문자가 UTF-8이 아니어서 해당 문자가 포함된 이름은 매칭할 수 없습니다. 시트를 &quot;CSV UTF-8&quot;로 저장하십시오.</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>파일이 %1보다 큽니다.</translation>
    </message>
    <message>
        <source>This file does not record where its nodes came from.</source>
        <translation>이 파일에는 노드의 출처가 기록되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>In %1 nodes</source>
        <translation>노드 %1개에 포함</translation>
    </message>
    <message>
        <source>Folded or dropped</source>
        <translation>폴딩 또는 제거됨</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>기록 없음</translation>
    </message>
    <message>
        <source>%1 fused</source>
        <translation>%1개 융합</translation>
    </message>
    <message>
        <source>Added by the compiler</source>
        <translation>컴파일러가 추가함</translation>
    </message>
    <message>
        <source>This file stores no plan. Lifetimes and the peak are estimated from the main graph, and the addresses are only one possible placement.</source>
        <translation>이 파일에는 실행 계획이 없습니다. 수명과 피크는 메인 그래프에서 추정한 것이며, 주소는 가능한 배치의 한 예일 뿐입니다.</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>추정치</translation>
    </message>
    <message>
        <source>Tensors of unknown size are left out (%1), so the true peak may be higher.</source>
        <translation>크기를 알 수 없는 텐서(%1개)는 제외되었으므로 실제 피크는 더 높을 수 있습니다.</translation>
    </message>
    <message>
        <source>The tensors of other graphs are not counted.</source>
        <translation>다른 그래프의 텐서는 집계되지 않습니다.</translation>
    </message>
    <message>
        <source>workspace of %1</source>
        <translation>%1의 워크스페이스</translation>
    </message>
    <message>
        <source>scratchpad of %1</source>
        <translation>%1의 스크래치패드</translation>
    </message>
    <message>
        <source>output copy of %1</source>
        <translation>%1의 출력 복사본</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are both live at step %3 and share %4 bytes at address %5.</source>
        <translation>&quot;%1&quot; 및 &quot;%2&quot;이(가) 단계 %3에서 동시에 사용 중이며 주소 %5에서 %4바이트를 공유합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2 bytes at address %3, but the arena &quot;%4&quot; has only %5.</source>
        <translation>&quot;%1&quot;은(는) 주소 %3에서 %2바이트를 차지하지만 &quot;%4&quot; 아레나는 %5바이트뿐입니다.</translation>
    </message>
    <message>
        <source>So many blocks overlap that the search for conflicts stopped early.</source>
        <translation>겹치는 블록이 너무 많아 충돌 검색을 도중에 중단했습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number such as 500, 1.5M or 64KiB.</source>
        <translation>&quot;%1&quot;은(는) 500, 1.5M, 64KiB와 같은 숫자가 아닙니다.</translation>
    </message>
    <message>
        <source>Repeated block</source>
        <translation>반복 블록</translation>
    </message>
    <message>
        <source>Parallel branches</source>
        <translation>병렬 분기</translation>
    </message>
    <message>
        <source>Instance %1</source>
        <translation>인스턴스 %1</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>부분 %1/%2</translation>
    </message>
    <message>
        <source>The operator is %1 here, and %2 in other instances.</source>
        <translation>연산자가 여기서는 %1, 다른 인스턴스에서는 %2입니다.</translation>
    </message>
    <message>
        <source>Its inputs are wired differently than in other instances.</source>
        <translation>입력 연결이 다른 인스턴스와 다릅니다.</translation>
    </message>
    <message>
        <source>Output %1 is %2 here, and %3 in other instances.</source>
        <translation>출력 %1이(가) 여기서는 %2, 다른 인스턴스에서는 %3입니다.</translation>
    </message>
    <message>
        <source>Input %1 is %2 here, and %3 in other instances.</source>
        <translation>입력 %1이(가) 여기서는 %2, 다른 인스턴스에서는 %3입니다.</translation>
    </message>
    <message>
        <source>The attribute %1 is %2 here, and %3 in other instances.</source>
        <translation>%1 속성이 여기서는 %2, 다른 인스턴스에서는 %3입니다.</translation>
    </message>
    <message>
        <source>There is no cipher &quot;%1&quot;. Choose one of: %2.</source>
        <translation>&quot;%1&quot; 암호 방식은 없습니다. 다음 중 하나를 선택하십시오: %2.</translation>
    </message>
    <message>
        <source>The key has %1 bytes, but SM4 takes 16.</source>
        <translation>키가 %1바이트이지만 SM4에는 16바이트가 필요합니다.</translation>
    </message>
    <message>
        <source>The key has %1 bytes, but AES takes 16, 24 or 32.</source>
        <translation>키가 %1바이트이지만 AES에는 16, 24 또는 32바이트가 필요합니다.</translation>
    </message>
    <message>
        <source>The path &quot;%1&quot; leads outside the model&apos;s folder.</source>
        <translation>&quot;%1&quot; 경로가 모델 폴더의 바깥을 가리킵니다.</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>파일이 없습니다.</translation>
    </message>
    <message>
        <source>The key cannot be read: %1.</source>
        <translation>키를 읽을 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>The key is not an even number of hexadecimal digits.</source>
        <translation>키가 짝수 자리의 16진수가 아닙니다.</translation>
    </message>
    <message>
        <source>This is not a regular file.</source>
        <translation>일반 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>파일을 읽을 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>%1 (at offset %2)</source>
        <translation>%1 (오프셋 %2)</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>취소되었습니다.</translation>
    </message>
    <message>
        <source>The zip has no directory at its end. It may have been cut short.</source>
        <translation>zip 끝에 디렉터리가 없습니다. 파일이 잘렸을 수 있습니다.</translation>
    </message>
    <message>
        <source>The zip has more than %1 entries.</source>
        <translation>zip의 항목이 %1개를 초과합니다.</translation>
    </message>
    <message>
        <source>The zip&apos;s directory is damaged at entry %1.</source>
        <translation>zip 디렉터리가 항목 %1에서 손상되었습니다.</translation>
    </message>
    <message>
        <source>The zip&apos;s entry &quot;%1&quot; is damaged.</source>
        <translation>zip의 &quot;%1&quot; 항목이 손상되었습니다.</translation>
    </message>
    <message>
        <source>The zip&apos;s entry &quot;%1&quot; needs a password. Unpack the zip first.</source>
        <translation>zip의 &quot;%1&quot; 항목에는 비밀번호가 필요합니다. 먼저 압축을 푸십시오.</translation>
    </message>
    <message>
        <source>The zip&apos;s entry &quot;%1&quot; is packed by method %2, which is not supported. Unpack the zip first.</source>
        <translation>zip의 &quot;%1&quot; 항목은 지원되지 않는 방식(%2)으로 압축되어 있습니다. 먼저 압축을 푸십시오.</translation>
    </message>
    <message>
        <source>The zip would inflate to more than %1 GiB.</source>
        <translation>zip의 압축을 풀면 %1 GiB를 초과합니다.</translation>
    </message>
    <message>
        <source>There is not enough memory to inflate &quot;%1&quot;.</source>
        <translation>메모리가 부족하여 &quot;%1&quot;의 압축을 풀 수 없습니다.</translation>
    </message>
    <message>
        <source>The zip holds no such file.</source>
        <translation>zip에 해당 파일이 없습니다.</translation>
    </message>
    <message>
        <source>The zip has neither a directory nor a whole entry.</source>
        <translation>zip에 디렉터리도, 온전한 항목도 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be written to the zip.</source>
        <translation>&quot;%1&quot;을(를) zip에 쓰지 못했습니다.</translation>
    </message>
    <message>
        <source>The zip could not be written.</source>
        <translation>zip을 쓰지 못했습니다.</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>%1의 이름을 %2(으)로 변경</translation>
    </message>
    <message>
        <source>Remove %1 from %2</source>
        <translation>%2에서 %1 제거</translation>
    </message>
    <message>
        <source>Set %1 of %2 to %3</source>
        <translation>%2의 %1 값을 %3(으)로 설정</translation>
    </message>
    <message>
        <source>Set metadata %1</source>
        <translation>메타데이터 %1 설정</translation>
    </message>
    <message>
        <source>Remove metadata %1</source>
        <translation>메타데이터 %1 제거</translation>
    </message>
    <message>
        <source>Change weight %1</source>
        <translation>가중치 %1 변경</translation>
    </message>
    <message>
        <source>Overwrite bytes %1</source>
        <translation>바이트 %1 덮어쓰기</translation>
    </message>
    <message>
        <source>Replace partition %1</source>
        <translation>파티션 %1 교체</translation>
    </message>
    <message>
        <source>Add a partition of type %1</source>
        <translation>유형이 %1인 파티션 추가</translation>
    </message>
    <message>
        <source>Remove partition %1</source>
        <translation>파티션 %1 제거</translation>
    </message>
    <message>
        <source>Move partition %1 to %2</source>
        <translation>파티션 %1을(를) 위치 %2(으)로 이동</translation>
    </message>
    <message>
        <source>Replace kernel %1</source>
        <translation>커널 %1 교체</translation>
    </message>
    <message>
        <source>Repair %1</source>
        <translation>%1 복구</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 제거</translation>
    </message>
    <message>
        <source>Bypass %1</source>
        <translation>%1 우회</translation>
    </message>
    <message>
        <source>Insert %1 after %2</source>
        <translation>%2 뒤에 %1 삽입</translation>
    </message>
    <message>
        <source>Connect %1 to %2</source>
        <translation>%2에 %1 연결</translation>
    </message>
    <message>
        <source>Make %1 an output</source>
        <translation>%1을(를) 출력으로 지정</translation>
    </message>
    <message>
        <source>Set the shape of %1 to %2</source>
        <translation>%1의 형상을 %2(으)로 설정</translation>
    </message>
    <message>
        <source>Drop what is unused</source>
        <translation>미사용 항목 제거</translation>
    </message>
    <message>
        <source>Extract a part</source>
        <translation>부분 추출</translation>
    </message>
    <message>
        <source>Set the origins of %1</source>
        <translation>%1의 출처 설정</translation>
    </message>
    <message>
        <source>Set the plan offsets of %1</source>
        <translation>%1의 실행 계획 오프셋 설정</translation>
    </message>
    <message>
        <source>Strip the origins</source>
        <translation>출처 제거</translation>
    </message>
    <message>
        <source>Strip the plan</source>
        <translation>실행 계획 제거</translation>
    </message>
    <message>
        <source>Encrypt</source>
        <translation>암호화</translation>
    </message>
    <message>
        <source>Decrypt</source>
        <translation>복호화</translation>
    </message>
    <message>
        <source>Name the file %1</source>
        <translation>파일 이름을 %1(으)로 지정</translation>
    </message>
    <message>
        <source>Repackage</source>
        <translation>다시 패키징</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number of 0 or more.</source>
        <translation>&quot;%1&quot;은(는) 0 이상의 정수가 아닙니다.</translation>
    </message>
    <message>
        <source>The number %1 is too large.</source>
        <translation>숫자가 너무 큽니다: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>&quot;%1&quot;은(는) 정수가 아닙니다.</translation>
    </message>
    <message>
        <source>A dimension is 0 or more, or -1 if it is unknown.</source>
        <translation>차원은 0 이상이어야 하며, 알 수 없으면 -1입니다.</translation>
    </message>
    <message>
        <source>Bytes are written as pairs of hexadecimal digits, such as 4D 4F.</source>
        <translation>바이트는 4D 4F와 같이 두 자리 16진수로 입력합니다.</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>일반 파일이 아닙니다</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>읽기 전용입니다</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>폴더가 없습니다</translation>
    </message>
    <message>
        <source>its folder cannot be made</source>
        <translation>폴더를 만들 수 없습니다</translation>
    </message>
    <message>
        <source>These bytes lie past the end of the file.</source>
        <translation>이 바이트는 파일 끝을 벗어납니다.</translation>
    </message>
    <message>
        <source>%1 bytes cannot overwrite %2.</source>
        <translation>%1바이트로 %2바이트를 덮어쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>The edit was not made, because the result does not open. %1</source>
        <translation>결과를 열 수 없어 편집을 적용하지 않았습니다. %1</translation>
    </message>
    <message>
        <source>The position %1 is not inside the shape %2.</source>
        <translation>위치 %1이(가) 형상 %2의 범위를 벗어납니다.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>파일을 쓸 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>This is not JSON: %1. Text needs double quotes.</source>
        <translation>JSON이 아닙니다: %1. 텍스트는 큰따옴표로 묶어야 합니다.</translation>
    </message>
    <message>
        <source>Exactly one JSON value is needed.</source>
        <translation>JSON 값이 정확히 하나 필요합니다.</translation>
    </message>
    <message>
        <source>The strings differ too much in length for an .npy file. Export them as .csv.</source>
        <translation>문자열의 길이 차이가 너무 커서 .npy 파일로 저장할 수 없습니다. .csv로 내보내십시오.</translation>
    </message>
    <message>
        <source>The name of a tensor&apos;s file must end in .npy, .csv or .bin.</source>
        <translation>텐서 파일의 이름은 .npy, .csv 또는 .bin으로 끝나야 합니다.</translation>
    </message>
    <message>
        <source>Export a part of a string tensor as .npy or .csv.</source>
        <translation>문자열 텐서의 일부는 .npy 또는 .csv로 내보내십시오.</translation>
    </message>
    <message>
        <source>The tensor is not quantized, so its stored values are written.</source>
        <translation>양자화된 텐서가 아니므로 저장된 값을 그대로 씁니다.</translation>
    </message>
    <message>
        <source>NumPy has no %1; the values are written as %2.</source>
        <translation>NumPy에는 %1 타입이 없어 값을 %2 타입으로 씁니다.</translation>
    </message>
    <message>
        <source>The archive cannot be written (zip error %1).</source>
        <translation>아카이브를 쓸 수 없습니다(zip 오류 %1).</translation>
    </message>
    <message>
        <source>This kind of file cannot hold strings.</source>
        <translation>이 종류의 파일에는 문자열을 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 It is written as stored.</source>
        <translation>%1 저장된 그대로 씁니다.</translation>
    </message>
    <message>
        <source>%1 It is left out.</source>
        <translation>%1 이 항목은 제외됩니다.</translation>
    </message>
    <message>
        <source>%1 Its bytes are written as uint8.</source>
        <translation>%1 바이트를 uint8로 씁니다.</translation>
    </message>
    <message>
        <source>The name of a file of all weights must end in .npz or .safetensors.</source>
        <translation>전체 가중치 파일의 이름은 .npz 또는 .safetensors로 끝나야 합니다.</translation>
    </message>
    <message>
        <source>Options of the unknown type %1</source>
        <translation>알 수 없는 유형 %1의 옵션</translation>
    </message>
    <message>
        <source>A Circle image classifier with origins and an execution plan</source>
        <translation>출처와 실행 계획이 있는 Circle 이미지 분류기</translation>
    </message>
    <message>
        <source>A quantized TFLite image classifier with an offline memory plan</source>
        <translation>오프라인 메모리 계획이 있는 양자화된 TFLite 이미지 분류기</translation>
    </message>
    <message>
        <source>Circle and TFLite files have no partitions, kernels, encryption or split form, and nothing in them can be repaired automatically.</source>
        <translation>Circle 및 TFLite 파일에는 파티션, 커널, 암호화, 분할 형태가 없으며 자동으로 복구할 수 있는 항목도 없습니다.</translation>
    </message>
    <message>
        <source>An operator goes by the name of its first result, and this one has none.</source>
        <translation>연산자는 첫 번째 결과의 이름을 사용하는데, 이 연산자에는 결과가 없습니다.</translation>
    </message>
    <message>
        <source>Only operators, tensors and subgraphs have names here. The model has a description, which is one of its properties.</source>
        <translation>이 형식에서는 연산자, 텐서, 서브그래프에만 이름이 있습니다. 모델에는 프로퍼티 중 하나인 설명이 있습니다.</translation>
    </message>
    <message>
        <source>Only the options of operators and the properties of the model can be changed.</source>
        <translation>연산자의 옵션과 모델의 프로퍼티만 변경할 수 있습니다.</translation>
    </message>
    <message>
        <source>The operator has no such input.</source>
        <translation>연산자에 해당 입력이 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an input of its graph.</source>
        <translation>“%1”은(는) 해당 그래프의 입력이 아닙니다.</translation>
    </message>
    <message>
        <source>Origins are stored only for the operators of a Circle file&apos;s main graph.</source>
        <translation>출처는 Circle 파일의 메인 그래프에 있는 연산자에 대해서만 저장됩니다.</translation>
    </message>
    <message>
        <source>The plan has no entry for this operator.</source>
        <translation>실행 계획에 이 연산자의 항목이 없습니다.</translation>
    </message>
    <message>
        <source>The file has no origin tables.</source>
        <translation>파일에 출처 테이블이 없습니다.</translation>
    </message>
    <message>
        <source>The file stores no plan.</source>
        <translation>파일에 실행 계획이 없습니다.</translation>
    </message>
    <message>
        <source>The model has no such item.</source>
        <translation>모델에 해당 항목이 없습니다.</translation>
    </message>
    <message>
        <source>Nothing gives &quot;%1&quot; a value.</source>
        <translation>“%1”에 값을 제공하는 곳이 없습니다.</translation>
    </message>
    <message>
        <source>A damaged file cannot be edited in this way.</source>
        <translation>손상된 파일은 이 방식으로 편집할 수 없습니다.</translation>
    </message>
    <message>
        <source>The file has changed on disk. Reload it before editing.</source>
        <translation>디스크에서 파일이 변경되었습니다. 편집하기 전에 다시 불러오십시오.</translation>
    </message>
    <message>
        <source>%1 has the id %2, which belongs to no node of the graph.</source>
        <translation>%1에 그래프의 어떤 노드에도 해당하지 않는 ID(%2)가 있습니다.</translation>
    </message>
    <message>
        <source>Operator %1 comes from source %2, which ONE_source_table does not list.</source>
        <translation>연산자 %1의 소스(%2)가 ONE_source_table에 없습니다.</translation>
    </message>
    <message>
        <source>The file lists its source operators, but its op table is empty, as current ONE releases write it. No origin is recorded.</source>
        <translation>파일에 소스 연산자 목록은 있지만, 현재 ONE 릴리스가 기록하는 방식대로 op 테이블이 비어 있습니다. 기록된 출처가 없습니다.</translation>
    </message>
    <message>
        <source>The file records no origins. ONE writes them only when it is asked for profiling data.</source>
        <translation>파일에 출처가 기록되어 있지 않습니다. ONE은 프로파일링 데이터를 요청한 경우에만 출처를 기록합니다.</translation>
    </message>
    <message>
        <source>ONE&apos;s op table does not tell subgraphs apart. Origins are shown for the main graph only, and are uncertain.</source>
        <translation>ONE의 op 테이블은 서브그래프를 구분하지 않습니다. 출처는 메인 그래프에 대해서만 표시되며 정확하지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>Only the first %1 entries are listed here.</source>
        <translation>여기에는 처음 %1개 항목만 표시됩니다.</translation>
    </message>
    <message>
        <source>Entry %1 of the execution plan is empty.</source>
        <translation>실행 계획의 %1번 항목이 비어 있습니다.</translation>
    </message>
    <message>
        <source>OfflineMemoryAllocation declares %1 offsets and holds %2, but the model has %3 tensors.</source>
        <translation>OfflineMemoryAllocation은 오프셋 %1개를 선언하고 %2개를 담고 있지만 모델의 텐서는 %3개입니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refers to buffer %2, which the file does not have.</source>
        <translation>“%1”이(가) 파일에 없는 %2번 버퍼를 참조합니다.</translation>
    </message>
    <message>
        <source>Signature %1</source>
        <translation>시그니처 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refers to subgraph %2, which the file does not have.</source>
        <translation>“%1”이(가) 파일에 없는 %2번 서브그래프를 참조합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refers to tensor %2, which its subgraph does not have.</source>
        <translation>“%1”이(가) 해당 서브그래프에 없는 %2번 텐서를 참조합니다.</translation>
    </message>
    <message>
        <source>The zip of associated files at the end of the model is damaged.</source>
        <translation>모델 끝에 있는 연관 파일 zip이 손상되었습니다.</translation>
    </message>
    <message>
        <source>Associated file %1</source>
        <translation>연관 파일 %1</translation>
    </message>
    <message>
        <source>A name in %1 does not end in a NUL.</source>
        <translation>%1에 NUL로 끝나지 않는 이름이 있습니다.</translation>
    </message>
    <message>
        <source>Entry %1 of %2 is cut off.</source>
        <translation>%2의 %1번 항목이 잘려 있습니다.</translation>
    </message>
    <message>
        <source>%1 declares %2 entries, but holds %3.</source>
        <translation>%1에 선언된 항목은 %2개이지만 실제로는 %3개입니다.</translation>
    </message>
    <message>
        <source>%1 has the id %2 more than once.</source>
        <translation>%1에 같은 ID(%2)가 두 번 이상 있습니다.</translation>
    </message>
    <message>
        <source>The file stores neither the sizes of scratchpads nor the platform. They are estimated for %1.</source>
        <translation>파일에 스크래치패드 크기와 플랫폼이 모두 저장되어 있지 않습니다. 크기는 %1 기준으로 추정합니다.</translation>
    </message>
    <message>
        <source>The plan is shown for the main graph only.</source>
        <translation>실행 계획은 메인 그래프에 대해서만 표시됩니다.</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>메인</translation>
    </message>
    <message>
        <source>Planned for ONE&apos;s micro runtime, with separate arenas for inputs and outputs. An operator that writes an output has no entry, and shows the order -1.</source>
        <translation>ONE 마이크로 런타임용 계획이며 입력과 출력에 별도의 아레나를 사용합니다. 출력을 쓰는 연산자는 항목이 없어 순서가 -1로 표시됩니다.</translation>
    </message>
    <message>
        <source>The stored order numbers inputs and outputs first, as ONE&apos;s micro runtime wants them; it is not the order of execution.</source>
        <translation>저장된 순서는 ONE 마이크로 런타임의 요구에 따라 입력과 출력에 먼저 번호를 매긴 것으로, 실행 순서가 아닙니다.</translation>
    </message>
    <message>
        <source>Planned for ONE&apos;s interpreter. The stored order also counts inputs, constants and outputs.</source>
        <translation>ONE 인터프리터용 계획입니다. 저장된 순서에는 입력, 상수, 출력도 포함됩니다.</translation>
    </message>
    <message>
        <source>ONE&apos;s planner starts this result only after its operator has run.</source>
        <translation>ONE 플래너는 연산자가 실행된 뒤에야 이 결과의 수명이 시작되는 것으로 봅니다.</translation>
    </message>
    <message>
        <source>An output is copied here only after its producer has run.</source>
        <translation>출력은 이를 생성하는 연산자가 실행된 뒤에야 여기로 복사됩니다.</translation>
    </message>
    <message>
        <source>The file does not say whether constants and variables take space in the arena.</source>
        <translation>상수와 변수가 아레나 공간을 차지하는지는 파일에 명시되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>The size of a scratchpad is an estimate.</source>
        <translation>스크래치패드 크기는 추정치입니다.</translation>
    </message>
    <message>
        <source>The scratch area of an ethos-u operator spans its inputs and outputs.</source>
        <translation>ethos-u 연산자의 스크래치 영역은 입력과 출력을 포함합니다.</translation>
    </message>
    <message>
        <source>An ethos-u operator runs many layers, so its result may reuse its input.</source>
        <translation>ethos-u 연산자는 여러 레이어를 실행하므로 결과가 입력 공간을 재사용할 수 있습니다.</translation>
    </message>
    <message>
        <source>Its operator only changes the shape, so it works in place.</source>
        <translation>형상만 바꾸는 연산자이므로 제자리(in-place)에서 동작합니다.</translation>
    </message>
    <message>
        <source>The field %1 at offset %2 does not lead to a valid table or vector.</source>
        <translation>오프셋 %2의 %1 필드가 올바른 테이블이나 벡터를 가리키지 않습니다.</translation>
    </message>
    <message>
        <source>The field %1 at offset %2 leads past the end of the file, which has %3 bytes and may have been cut short. Fields that cannot be read: %4.</source>
        <translation>오프셋 %2의 %1 필드가 파일 끝 너머를 가리킵니다. 파일 크기는 %3바이트이며 잘렸을 수 있습니다. 읽을 수 없는 필드: %4개.</translation>
    </message>
    <message>
        <source>The file has fields of a newer schema, which are shown by number: %1 in all.</source>
        <translation>파일에 더 새로운 스키마의 필드가 총 %1개 있으며 번호로 표시됩니다.</translation>
    </message>
    <message>
        <source>The file declares more than %1 operators, tensors and other entries.</source>
        <translation>파일에 선언된 연산자, 텐서 및 기타 항목이 %1개를 초과합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has operator code %2, but the file lists only %3.</source>
        <translation>“%1”의 연산자 코드는 %2이지만 파일에는 코드가 %3개뿐입니다.</translation>
    </message>
    <message>
        <source>The options of &quot;%1&quot; lie past the end of the file.</source>
        <translation>“%1”의 옵션이 파일 끝을 벗어납니다.</translation>
    </message>
    <message>
        <source>The root table should be at offset %1, but is damaged or lies past the end of the file, which has %2 bytes.</source>
        <translation>루트 테이블이 오프셋 %1에 있어야 하지만 손상되었거나 파일(%2바이트)의 끝을 벗어납니다.</translation>
    </message>
    <message>
        <source>no identifier</source>
        <translation>식별자 없음</translation>
    </message>
    <message>
        <source>The file lacks the identifier CIR0 or TFL3, so its format was judged by its name and version. Loaders that verify the file refuse it.</source>
        <translation>파일에 CIR0 또는 TFL3 식별자가 없어 이름과 버전으로 형식을 판단했습니다. 파일을 검증하는 로더는 이 파일을 거부합니다.</translation>
    </message>
    <message>
        <source>The file holds no subgraph that can be read.</source>
        <translation>파일에 읽을 수 있는 서브그래프가 없습니다.</translation>
    </message>
    <message>
        <source>Origins that could not be renumbered were dropped.</source>
        <translation>번호를 다시 매길 수 없는 출처는 제거되었습니다.</translation>
    </message>
    <message>
        <source>The stored memory plan no longer fits the graph, and was dropped.</source>
        <translation>저장된 메모리 계획이 더 이상 그래프와 맞지 않아 제거되었습니다.</translation>
    </message>
    <message>
        <source>%1 cannot be brought in line with this edit; remove it first. %2</source>
        <translation>%1을(를) 이 편집에 맞게 조정할 수 없습니다. 먼저 제거하십시오. %2</translation>
    </message>
    <message>
        <source>Fields of a newer schema were kept as they are. Any that holds the position of a tensor or an operator may now be wrong.</source>
        <translation>더 새로운 스키마의 필드는 그대로 유지되었습니다. 텐서나 연산자의 위치를 담은 필드는 이제 맞지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>Unknown metadata was kept as it is, and is wrong if it holds the positions of tensors or operators: %1.</source>
        <translation>알 수 없는 메타데이터는 그대로 유지되었으며, 텐서나 연산자의 위치를 담고 있다면 이제 맞지 않습니다: %1.</translation>
    </message>
    <message>
        <source>Tables and buffers</source>
        <translation>테이블 및 버퍼</translation>
    </message>
    <message>
        <source>Offset of the root table</source>
        <translation>루트 테이블 오프셋</translation>
    </message>
    <message>
        <source>Identifier</source>
        <translation>식별자</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>헤더</translation>
    </message>
    <message>
        <source>Buffer %1</source>
        <translation>버퍼 %1</translation>
    </message>
    <message>
        <source>Used by no tensor or named metadata</source>
        <translation>사용하는 텐서나 이름 있는 메타데이터 없음</translation>
    </message>
    <message>
        <source>Shared by %1 users</source>
        <translation>%1곳에서 공유</translation>
    </message>
    <message>
        <source>Associated files</source>
        <translation>연관 파일</translation>
    </message>
    <message>
        <source>Header of %1</source>
        <translation>%1의 헤더</translation>
    </message>
    <message>
        <source>Sizes of %1</source>
        <translation>%1의 크기</translation>
    </message>
    <message>
        <source>Zip directory</source>
        <translation>Zip 디렉터리</translation>
    </message>
    <message>
        <source>Buffer table</source>
        <translation>버퍼 테이블</translation>
    </message>
    <message>
        <source>Data after the FlatBuffer</source>
        <translation>FlatBuffer 뒤의 데이터</translation>
    </message>
    <message>
        <source>Model table</source>
        <translation>모델 테이블</translation>
    </message>
    <message>
        <source>Operator codes</source>
        <translation>연산자 코드</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>시그니처</translation>
    </message>
    <message>
        <source>Metadata list</source>
        <translation>메타데이터 목록</translation>
    </message>
    <message>
        <source>Subgraph tables</source>
        <translation>서브그래프 테이블</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>버퍼</translation>
    </message>
    <message>
        <source>The file has fields of a newer schema, so part of it stays as it is. Data dropped from that part is zeroed, and still takes its space.</source>
        <translation>파일에 더 새로운 스키마의 필드가 있어 일부는 그대로 유지됩니다. 그 부분에서 제거된 데이터는 0으로 채워지며 공간을 계속 차지합니다.</translation>
    </message>
    <message>
        <source>A tensor is named twice.</source>
        <translation>같은 텐서가 두 번 지정되었습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be an input, because the part needs another result of its operator.</source>
        <translation>추출할 부분에 같은 연산자의 다른 결과가 필요하므로 “%1”은(는) 입력이 될 수 없습니다.</translation>
    </message>
    <message>
        <source>No chosen output depends on &quot;%1&quot;.</source>
        <translation>선택한 출력 중 “%1”에 의존하는 것이 없습니다.</translation>
    </message>
    <message>
        <source>The part also needs the input &quot;%1&quot;.</source>
        <translation>추출할 부분에는 “%1” 입력도 필요합니다.</translation>
    </message>
    <message>
        <source>The graph would be left without an output.</source>
        <translation>그래프에 출력이 하나도 남지 않게 됩니다.</translation>
    </message>
    <message>
        <source>The input is now left out, which a runtime accepts only if it is optional.</source>
        <translation>이 입력은 이제 생략되며, 런타임은 선택적 입력인 경우에만 이를 허용합니다.</translation>
    </message>
    <message>
        <source>A dimension cannot be larger than %1.</source>
        <translation>차원은 %1보다 클 수 없습니다.</translation>
    </message>
    <message>
        <source>Nothing was unused.</source>
        <translation>미사용 항목이 없습니다.</translation>
    </message>
    <message>
        <source>The part needs at least one output.</source>
        <translation>추출할 부분에는 출력이 하나 이상 필요합니다.</translation>
    </message>
    <message>
        <source>The data is compressed, in a way that is not documented.</source>
        <translation>데이터가 문서화되지 않은 방식으로 압축되어 있습니다.</translation>
    </message>
    <message>
        <source>The data is missing from the file.</source>
        <translation>파일에 데이터가 없습니다.</translation>
    </message>
    <message>
        <source>The data of &quot;%1&quot; is declared as %2 bytes at offset %3, past the end of the file.</source>
        <translation>“%1”의 데이터가 오프셋 %3에 %2바이트로 선언되어 파일 끝을 벗어납니다.</translation>
    </message>
    <message>
        <source>The file does not list external buffer %1 or its group.</source>
        <translation>파일에 외부 버퍼 %1 또는 그 그룹이 등록되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>The data has the packing &quot;%1&quot;, which is not documented.</source>
        <translation>데이터가 문서화되지 않은 “%1” 방식으로 패킹되어 있습니다.</translation>
    </message>
    <message>
        <source>The data lies past the end of %1.</source>
        <translation>데이터가 %1의 끝을 벗어납니다.</translation>
    </message>
    <message>
        <source>The data of &quot;%1&quot; cannot be read. %2</source>
        <translation>“%1”의 데이터를 읽을 수 없습니다. %2</translation>
    </message>
    <message>
        <source>The file holds more than %1 strings.</source>
        <translation>파일의 문자열이 %1개를 초과합니다.</translation>
    </message>
    <message>
        <source>The offsets of its strings do not fit its buffer.</source>
        <translation>문자열의 오프셋이 버퍼와 맞지 않습니다.</translation>
    </message>
    <message>
        <source>A name cannot be empty or contain a NUL.</source>
        <translation>이름은 비어 있거나 NUL을 포함할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 is not the index of another subgraph.</source>
        <translation>%1은(는) 다른 서브그래프의 인덱스가 아닙니다.</translation>
    </message>
    <message>
        <source>An operator&apos;s version is a whole number from 1 up.</source>
        <translation>연산자 버전은 1 이상의 정수여야 합니다.</translation>
    </message>
    <message>
        <source>A damaged table can only be stripped or replaced. %1</source>
        <translation>손상된 테이블은 제거하거나 교체할 수만 있습니다. %1</translation>
    </message>
    <message>
        <source>The model&apos;s properties are &quot;description&quot; and &quot;version&quot;. Anything else is metadata.</source>
        <translation>모델의 프로퍼티는 “description”과 “version”입니다. 그 밖의 항목은 메타데이터입니다.</translation>
    </message>
    <message>
        <source>%1 has no option &quot;%2&quot;. It has: %3.</source>
        <translation>%1에는 “%2” 옵션이 없습니다. 사용 가능한 옵션: %3.</translation>
    </message>
    <message>
        <source>There is no metadata named &quot;%1&quot;.</source>
        <translation>이름이 “%1”인 메타데이터가 없습니다.</translation>
    </message>
    <message>
        <source>The plan takes one or more offsets from %1 to %2.</source>
        <translation>실행 계획에는 %1부터 %2까지 범위의 오프셋이 하나 이상 필요합니다.</translation>
    </message>
    <message>
        <source>An ethos-u operator is compiled for the addresses in the plan, and will not run correctly without it.</source>
        <translation>ethos-u 연산자는 실행 계획의 주소에 맞춰 컴파일되므로 실행 계획이 없으면 올바르게 실행되지 않습니다.</translation>
    </message>
    <message>
        <source>The new bytes do not fit within the %1 bytes of &quot;%2&quot;.</source>
        <translation>새 바이트가 “%2”의 %1바이트 안에 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>The header of an encrypted block is cut or damaged.</source>
        <translation>암호화된 블록의 헤더가 잘렸거나 손상되었습니다.</translation>
    </message>
    <message>
        <source>The file has more than %1 encrypted blocks.</source>
        <translation>파일의 암호화된 블록이 %1개를 초과합니다.</translation>
    </message>
    <message>
        <source>The file is cut short: an encrypted block declares %1 bytes, but only %2 remain.</source>
        <translation>파일이 잘려 있습니다. 암호화된 블록이 %1바이트로 선언되었지만 %2바이트만 남아 있습니다.</translation>
    </message>
    <message>
        <source>The key is wrong, or the file is damaged at its start.</source>
        <translation>키가 잘못되었거나 파일의 시작 부분이 손상되었습니다.</translation>
    </message>
    <message>
        <source>An encrypted block fails its check of tag or padding, so its content has been changed.</source>
        <translation>암호화된 블록이 태그 또는 패딩 검사를 통과하지 못했습니다. 내용이 변경된 것입니다.</translation>
    </message>
    <message>
        <source>The file is encrypted, and needs a key.</source>
        <translation>파일이 암호화되어 있어 키가 필요합니다.</translation>
    </message>
    <message>
        <source>Encrypting needs a key.</source>
        <translation>암호화하려면 키가 필요합니다.</translation>
    </message>
    <message>
        <source>Encrypted block %1</source>
        <translation>암호화된 블록 %1</translation>
    </message>
    <message>
        <source>Magic number</source>
        <translation>매직 넘버</translation>
    </message>
    <message>
        <source>Authentication tag</source>
        <translation>인증 태그</translation>
    </message>
    <message>
        <source>Block length</source>
        <translation>블록 길이</translation>
    </message>
    <message>
        <source>IV length</source>
        <translation>IV 길이</translation>
    </message>
    <message>
        <source>Initialization vector</source>
        <translation>초기화 벡터</translation>
    </message>
    <message>
        <source>Ciphertext length</source>
        <translation>암호문 길이</translation>
    </message>
    <message>
        <source>Ciphertext</source>
        <translation>암호문</translation>
    </message>
    <message>
        <source>%1 (decrypted)</source>
        <translation>%1(복호화됨)</translation>
    </message>
    <message>
        <source>%1, encrypted with %2 in the old layout</source>
        <translation>%1, %2 암호화(구형 레이아웃)</translation>
    </message>
    <message>
        <source>%1, encrypted with %2</source>
        <translation>%1, %2 암호화</translation>
    </message>
    <message>
        <source>The encrypted file holds neither a MindIR nor a MindSpore Lite model.</source>
        <translation>암호화된 파일에 MindIR 모델도 MindSpore Lite 모델도 들어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Once saved, the model lies on disk unprotected.</source>
        <translation>저장하면 모델이 보호되지 않은 상태로 디스크에 남습니다.</translation>
    </message>
    <message>
        <source>The encrypted file is damaged, and encrypting it again would hide that.</source>
        <translation>암호화된 파일이 손상되었으며, 다시 암호화하면 손상이 가려집니다.</translation>
    </message>
    <message>
        <source>%1 is not a value of &quot;%2&quot;, which takes: %3.</source>
        <translation>%1은(는) “%2”에 사용할 수 없는 값입니다. 사용 가능한 값: %3.</translation>
    </message>
    <message>
        <source>%1 does not fit the stored type of &quot;%2&quot;.</source>
        <translation>%1은(는) “%2”의 저장 타입에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>A field of a newer schema</source>
        <translation>더 새로운 스키마의 필드</translation>
    </message>
    <message>
        <source>These options are not a FlexBuffer map, so they can only be changed as bytes.</source>
        <translation>이 옵션은 FlexBuffer 맵이 아니므로 바이트로만 변경할 수 있습니다.</translation>
    </message>
    <message>
        <source>There is no option named &quot;%1&quot;.</source>
        <translation>이름이 “%1”인 옵션이 없습니다.</translation>
    </message>
    <message>
        <source>The tables of this file refer to the same bytes more than %1 times over, or are nested too deeply.</source>
        <translation>이 파일의 테이블이 같은 바이트를 %1회 넘게 참조하거나 너무 깊게 중첩되어 있습니다.</translation>
    </message>
    <message>
        <source>The result would pass the 2 GiB that a FlatBuffer can hold.</source>
        <translation>결과가 FlatBuffer의 한도인 2 GiB를 초과합니다.</translation>
    </message>
    <message>
        <source>This edit would move a field of a newer schema that may be a number or an offset, and so could corrupt it.</source>
        <translation>이 편집은 숫자인지 오프셋인지 알 수 없는 더 새로운 스키마의 필드를 옮기므로 해당 필드가 손상될 수 있습니다.</translation>
    </message>
    <message>
        <source>A table has more than %1 fields.</source>
        <translation>필드가 %1개를 초과하는 테이블이 있습니다.</translation>
    </message>
    <message>
        <source>Files of this format are read-only.</source>
        <translation>이 형식의 파일은 읽기 전용입니다.</translation>
    </message>
    <message>
        <source>The first bytes (%1) are not those of a known model format. The file may be of another kind, damaged at its start, or encrypted by an application.</source>
        <translation>첫 바이트(%1)가 알려진 모델 형식과 일치하지 않습니다. 다른 종류의 파일이거나, 시작 부분이 손상되었거나, 애플리케이션에서 암호화한 파일일 수 있습니다.</translation>
    </message>
    <message>
        <source>Containers are nested more than %1 deep.</source>
        <translation>컨테이너의 중첩 깊이가 %1단계를 초과합니다.</translation>
    </message>
    <message>
        <source>There is no attribute &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 속성이 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds text.</source>
        <translation>&quot;%1&quot;의 값은 텍스트입니다.</translation>
    </message>
    <message>
        <source>A constant cannot be without a value.</source>
        <translation>상수에는 값이 있어야 합니다.</translation>
    </message>
    <message>
        <source>On this node the name &quot;shape&quot; is reserved for the result type.</source>
        <translation>이 노드에서 &quot;shape&quot;라는 이름은 결과 타입용으로 예약되어 있습니다.</translation>
    </message>
    <message>
        <source>MindSpore refuses a model without &quot;%1&quot;.</source>
        <translation>MindSpore는 &quot;%1&quot;이(가) 없는 모델을 거부합니다.</translation>
    </message>
    <message>
        <source>The property &quot;%1&quot; cannot be changed. These can: %2.</source>
        <translation>&quot;%1&quot; 프로퍼티는 변경할 수 없습니다. 변경 가능한 프로퍼티: %2.</translation>
    </message>
    <message>
        <source>There is no metadata entry &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 메타데이터 항목이 없습니다.</translation>
    </message>
    <message>
        <source>MindIR&apos;s metadata must be UTF-8 text.</source>
        <translation>MindIR의 메타데이터는 UTF-8 텍스트여야 합니다.</translation>
    </message>
    <message>
        <source>The value %1 does not fit the stored type %2.</source>
        <translation>%1 값이 저장 타입 %2에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The value is nested more than %1 deep.</source>
        <translation>값의 중첩 깊이가 %1단계를 초과합니다.</translation>
    </message>
    <message>
        <source>An attribute of this type cannot be written.</source>
        <translation>이 타입의 속성은 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>The attribute holds a tensor, which is changed as a weight or as bytes.</source>
        <translation>이 속성에는 텐서가 들어 있으므로 가중치나 바이트로 변경해야 합니다.</translation>
    </message>
    <message>
        <source>%1 is not the name of a data type, such as float32.</source>
        <translation>%1은(는) float32와 같은 데이터 타입 이름이 아닙니다.</translation>
    </message>
    <message>
        <source>%1 bytes at offset %2 do not fit into a weight of %3 bytes.</source>
        <translation>오프셋 %2의 %1바이트는 %3바이트 크기의 가중치에 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>These bytes also belong to &quot;%1&quot;. Join the model to give each weight its own.</source>
        <translation>이 바이트는 &quot;%1&quot;에도 속합니다. 가중치마다 별도의 바이트를 갖게 하려면 모델을 병합하십시오.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds more than parameters, which joining would lose.</source>
        <translation>&quot;%1&quot;에는 파라미터 외의 내용도 있으며, 병합하면 그 내용이 손실됩니다.</translation>
    </message>
    <message>
        <source>This model finds its weights by its file name, which must end in &quot;%1&quot;. Join it to give it any other name.</source>
        <translation>이 모델은 파일 이름으로 가중치를 찾으므로 이름이 &quot;%1&quot;(으)로 끝나야 합니다. 다른 이름을 사용하려면 모델을 병합하십시오.</translation>
    </message>
    <message>
        <source>The graph &quot;%1&quot; has no output.</source>
        <translation>&quot;%1&quot; 그래프에 출력이 없습니다.</translation>
    </message>
    <message>
        <source>A node&apos;s type refers to &quot;%1&quot;, which is no primitive, function or earlier value.</source>
        <translation>노드의 유형이 참조하는 &quot;%1&quot;은(는) 프리미티브도, 함수도, 앞서 정의된 값도 아닙니다.</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; has %2 outputs; a MindIR node has exactly one.</source>
        <translation>&quot;%1&quot; 노드의 출력이 %2개입니다. MindIR 노드의 출력은 정확히 하나여야 합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is used before the file defines it.</source>
        <translation>&quot;%1&quot;이(가) 파일에서 정의되기 전에 사용됩니다.</translation>
    </message>
    <message>
        <source>Primitive; nodes that use it: %1</source>
        <translation>프리미티브, 사용하는 노드: %1</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>리틀 엔디언</translation>
    </message>
    <message>
        <source>Not little-endian</source>
        <translation>리틀 엔디언 아님</translation>
    </message>
    <message>
        <source>A small residual network as MindSpore exports it</source>
        <translation>MindSpore가 내보내는 형태의 작은 잔차 네트워크</translation>
    </message>
    <message>
        <source>This is a MindSpore checkpoint, which holds weights but no graph. Export the network as MindIR and open that file.</source>
        <translation>가중치만 있고 그래프는 없는 MindSpore 체크포인트입니다. 네트워크를 MindIR로 내보낸 뒤 그 파일을 여십시오.</translation>
    </message>
    <message>
        <source>This file holds only the weights of a split MindIR model. Open &quot;%1&quot;, which lies beside the variables folder.</source>
        <translation>이 파일에는 분할된 MindIR 모델의 가중치만 있습니다. variables 폴더 옆에 있는 &quot;%1&quot; 파일을 여십시오.</translation>
    </message>
    <message>
        <source>Parallel layouts</source>
        <translation>병렬 레이아웃</translation>
    </message>
    <message>
        <source>The file ends with a line break, which opens a field that has no content. A text tool may have added it.</source>
        <translation>파일이 줄 바꿈으로 끝나며, 이는 내용 없는 필드의 시작으로 해석됩니다. 텍스트 도구가 추가했을 수 있습니다.</translation>
    </message>
    <message>
        <source>The model has no %1, without which MindSpore refuses it.</source>
        <translation>모델에 %1이(가) 없어 MindSpore가 이 모델을 거부합니다.</translation>
    </message>
    <message>
        <source>MindIR version %1 is newer than this program knows.</source>
        <translation>MindIR 버전 %1은(는) 이 프로그램이 아는 버전보다 최신입니다.</translation>
    </message>
    <message>
        <source>%1, external data</source>
        <translation>%1, 외부 데이터</translation>
    </message>
    <message>
        <source>%1, variables folder</source>
        <translation>%1, variables 폴더</translation>
    </message>
    <message>
        <source>Origins are the Python layers named in each node&apos;s scope. Layers compiled from the same code can all carry one layer&apos;s scope; the names of their weights stay right.</source>
        <translation>출처는 각 노드의 스코프에 기록된 Python 레이어입니다. 같은 코드에서 컴파일된 레이어는 모두 한 레이어의 스코프를 가질 수 있지만, 가중치 이름은 올바르게 유지됩니다.</translation>
    </message>
    <message>
        <source>No node&apos;s scope names a layer, so the file records no origins.</source>
        <translation>스코프에 레이어가 기록된 노드가 없으므로 파일에 출처가 없습니다.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken.</source>
        <translation>&quot;%1&quot; 이름은 이미 사용 중입니다.</translation>
    </message>
    <message>
        <source>The weight keeps its graph&apos;s prefix, and is stored as &quot;%1&quot;.</source>
        <translation>가중치는 그래프의 접두사를 유지하여 &quot;%1&quot;(으)로 저장됩니다.</translation>
    </message>
    <message>
        <source>The file has changed since it was read.</source>
        <translation>파일을 읽은 후에 파일이 변경되었습니다.</translation>
    </message>
    <message>
        <source>The result would be larger than 2 GiB, which MindSpore cannot load as one file.</source>
        <translation>결과가 2 GiB를 초과하여 MindSpore가 단일 파일로 로드할 수 없습니다.</translation>
    </message>
    <message>
        <source>The preprocessor was dropped, because it feeds other inputs than the part has.</source>
        <translation>전처리기가 공급하는 입력이 추출한 부분의 입력과 달라 전처리기가 제거되었습니다.</translation>
    </message>
    <message>
        <source>The preprocessor is larger than %1 bytes, and is not decoded.</source>
        <translation>전처리기가 %1바이트보다 커서 디코딩하지 않습니다.</translation>
    </message>
    <message>
        <source>The preprocessor is not valid JSON.</source>
        <translation>전처리기가 올바른 JSON이 아닙니다.</translation>
    </message>
    <message>
        <source>Any number of</source>
        <translation>임의 개수의 요소</translation>
    </message>
    <message>
        <source>A dimension is a size, or -1 if it is unknown.</source>
        <translation>차원은 크기 값이어야 하며, 알 수 없으면 -1입니다.</translation>
    </message>
    <message>
        <source>The data file &quot;%1&quot; is encrypted, but the graph file is not.</source>
        <translation>&quot;%1&quot; 데이터 파일은 암호화되어 있지만 그래프 파일은 그렇지 않습니다.</translation>
    </message>
    <message>
        <source>The file ends inside this weight.</source>
        <translation>이 가중치의 중간에서 파일이 끝납니다.</translation>
    </message>
    <message>
        <source>The values are compressed with the scheme %1, which is not decoded.</source>
        <translation>값이 %1 방식으로 압축되어 있어 디코딩하지 않습니다.</translation>
    </message>
    <message>
        <source>The file stores no values for this weight.</source>
        <translation>파일에 이 가중치의 값이 저장되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>How MindIR packs the strings of a tensor is not established.</source>
        <translation>MindIR이 텐서의 문자열을 패킹하는 방식은 확인되지 않았습니다.</translation>
    </message>
    <message>
        <source>The shape counts bytes, each of which holds two 4-bit values.</source>
        <translation>형상은 바이트 단위이며, 각 바이트에 4비트 값 두 개가 들어 있습니다.</translation>
    </message>
    <message>
        <source>No file in the folder &quot;%1&quot; holds this weight.</source>
        <translation>&quot;%1&quot; 폴더에 이 가중치가 들어 있는 파일이 없습니다.</translation>
    </message>
    <message>
        <source>The folder &quot;%1&quot; is missing or incomplete. Weights not found (%2): %3.</source>
        <translation>&quot;%1&quot; 폴더가 없거나 불완전합니다. 찾지 못한 가중치(%2개): %3.</translation>
    </message>
    <message>
        <source>The model has no weights, but under this file name MindSpore insists on reading them from the folder &quot;%1&quot;.</source>
        <translation>모델에 가중치가 없지만, 이 파일 이름에서는 MindSpore가 반드시 &quot;%1&quot; 폴더에서 가중치를 읽으려고 합니다.</translation>
    </message>
    <message>
        <source>The model is big-endian, and loads only on such a machine.</source>
        <translation>빅 엔디언 모델이므로 빅 엔디언 시스템에서만 로드됩니다.</translation>
    </message>
    <message>
        <source>The first byte of the data file &quot;%1&quot; does not state the model&apos;s byte order.</source>
        <translation>&quot;%1&quot; 데이터 파일의 첫 바이트가 모델의 바이트 순서를 나타내지 않습니다.</translation>
    </message>
    <message>
        <source>The file that holds this weight is big-endian, encrypted or foreign.</source>
        <translation>이 가중치가 들어 있는 파일이 빅 엔디언이거나, 암호화되었거나, 관련 없는 파일입니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; carries no data.</source>
        <translation>&quot;%1&quot;은(는) 데이터를 전달하지 않습니다.</translation>
    </message>
    <message>
        <source>MindIR has no table of origins; they are read from the nodes&apos; scopes.</source>
        <translation>MindIR에는 출처 테이블이 없으며, 출처는 노드의 스코프에서 읽습니다.</translation>
    </message>
    <message>
        <source>A MindIR file has no partitions, kernels or plan, and is not a package.</source>
        <translation>MindIR 파일에는 파티션, 커널, 실행 계획이 없으며 패키지도 아닙니다.</translation>
    </message>
    <message>
        <source>This has no name that could be changed.</source>
        <translation>이 항목에는 변경할 수 있는 이름이 없습니다.</translation>
    </message>
    <message>
        <source>This weight is part of a hash table, and takes its name from that.</source>
        <translation>이 가중치는 해시 테이블의 일부이며 그 테이블의 이름을 따릅니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not defined in any file that could be read.</source>
        <translation>&quot;%1&quot;은(는) 읽을 수 있는 어떤 파일에도 정의되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Checkpoints, and models that share this weight, find it by its name.</source>
        <translation>체크포인트와 이 가중치를 공유하는 모델은 이름으로 가중치를 찾습니다.</translation>
    </message>
    <message>
        <source>In MindIR only nodes, graphs and the model have attributes that can be changed.</source>
        <translation>MindIR에서는 노드, 그래프, 모델의 속성만 변경할 수 있습니다.</translation>
    </message>
    <message>
        <source>There is no such problem that can be repaired.</source>
        <translation>복구할 수 있는 해당 문제가 없습니다.</translation>
    </message>
    <message>
        <source>This constant is still in use, and is no tensor that could become an input.</source>
        <translation>이 상수는 아직 사용 중이며, 입력으로 바꿀 수 있는 텐서도 아닙니다.</translation>
    </message>
    <message>
        <source>The node has no input that its users could read instead.</source>
        <translation>이 노드에는 후속 노드가 대신 읽을 수 있는 입력이 없습니다.</translation>
    </message>
    <message>
        <source>A Load must read its parameter directly. Insert the node after the Load.</source>
        <translation>Load는 파라미터를 직접 읽어야 합니다. 노드를 Load 뒤에 삽입하십시오.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not defined where this node could read it.</source>
        <translation>&quot;%1&quot;은(는) 이 노드가 읽을 수 있는 위치에 정의되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>An input that only orders nodes cannot be exchanged with one that carries data.</source>
        <translation>노드 순서만 정하는 입력과 데이터를 전달하는 입력은 서로 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an output already.</source>
        <translation>&quot;%1&quot;은(는) 이미 출력입니다.</translation>
    </message>
    <message>
        <source>Only a tensor that is an input of the main graph has a shape that can be changed.</source>
        <translation>메인 그래프의 입력 텐서만 형상을 변경할 수 있습니다.</translation>
    </message>
    <message>
        <source>The model is not encrypted.</source>
        <translation>모델이 암호화되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>The model is split already.</source>
        <translation>모델이 이미 분할되어 있습니다.</translation>
    </message>
    <message>
        <source>The model has no parameters that could move into a data file.</source>
        <translation>모델에 데이터 파일로 옮길 수 있는 파라미터가 없습니다.</translation>
    </message>
    <message>
        <source>The split model needs MindSpore 1.6 or later.</source>
        <translation>분할된 모델에는 MindSpore 1.6 이상이 필요합니다.</translation>
    </message>
    <message>
        <source>The model is one file already.</source>
        <translation>모델이 이미 하나의 파일입니다.</translation>
    </message>
    <message>
        <source>The model has errors, and joining it could lose data.</source>
        <translation>모델에 오류가 있어 병합하면 데이터가 손실될 수 있습니다.</translation>
    </message>
    <message>
        <source>Part of the file cannot be read, so what refers to the edited part is not known.</source>
        <translation>파일의 일부를 읽을 수 없어 편집한 부분을 어디에서 참조하는지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>The edit refers to something that is not in the model.</source>
        <translation>편집이 모델에 없는 항목을 참조합니다.</translation>
    </message>
    <message>
        <source>This file holds the weights of a MindSpore Lite model. Open the .ms file beside it.</source>
        <translation>이 파일에는 MindSpore Lite 모델의 가중치가 들어 있습니다. 같은 폴더의 .ms 파일을 여십시오.</translation>
    </message>
    <message>
        <source>The file&apos;s root table lies outside it, or is damaged.</source>
        <translation>루트 테이블이 파일 범위를 벗어나거나 손상되었습니다.</translation>
    </message>
    <message>
        <source>The field %1 leads past the end of the file.</source>
        <translation>%1 필드가 파일 끝 너머를 가리킵니다.</translation>
    </message>
    <message>
        <source>The field %1 leads to no sound table.</source>
        <translation>%1 필드가 올바른 테이블을 가리키지 않습니다.</translation>
    </message>
    <message>
        <source>The model is obfuscated: its operator types and edges may be false.</source>
        <translation>모델이 난독화되어 있어 연산자 유형과 에지가 실제와 다를 수 있습니다.</translation>
    </message>
    <message>
        <source>A node or graph names tensor %1, which does not exist.</source>
        <translation>노드 또는 그래프가 존재하지 않는 %1번 텐서를 참조합니다.</translation>
    </message>
    <message>
        <source>A graph lists node %1, which does not exist or is listed twice.</source>
        <translation>그래프에 나열된 %1번 노드가 존재하지 않거나 두 번 나열되어 있습니다.</translation>
    </message>
    <message>
        <source>Nodes of no graph</source>
        <translation>그래프에 속하지 않는 노드</translation>
    </message>
    <message>
        <source>Its data is missing.</source>
        <translation>데이터가 없습니다.</translation>
    </message>
    <message>
        <source>Its strings are packed in a form that is not decoded.</source>
        <translation>문자열이 디코딩을 지원하지 않는 형태로 패킹되어 있습니다.</translation>
    </message>
    <message>
        <source>Its values are compressed or bit-packed.</source>
        <translation>값이 압축되었거나 비트 패킹되어 있습니다.</translation>
    </message>
    <message>
        <source>It lies past the end of that file.</source>
        <translation>해당 파일의 끝을 벗어납니다.</translation>
    </message>
    <message>
        <source>The weight &quot;%1&quot; cannot be read from &quot;%2&quot;. %3</source>
        <translation>&quot;%2&quot;에서 &quot;%1&quot; 가중치를 읽을 수 없습니다. %3</translation>
    </message>
    <message>
        <source>The model names more than %1 files of weights.</source>
        <translation>모델이 참조하는 가중치 파일이 %1개를 초과합니다.</translation>
    </message>
    <message>
        <source>Input %1</source>
        <translation>입력 %1</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>출력 %1</translation>
    </message>
    <message>
        <source>Workspace %1</source>
        <translation>워크스페이스 %1</translation>
    </message>
    <message>
        <source>no address</source>
        <translation>주소 없음</translation>
    </message>
    <message>
        <source>%1 = %2 + %3</source>
        <translation>%1 = %2 + %3</translation>
    </message>
    <message>
        <source>%1, in no memory of the model</source>
        <translation>%1, 모델의 어떤 메모리에도 속하지 않음</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>원본</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>%1 is left over from the compiler; the weight is at %2</source>
        <translation>%1은(는) 컴파일러가 남긴 값이며 가중치는 %2에 있음</translation>
    </message>
    <message>
        <source>%1, but the graph says %2</source>
        <translation>%1, 그래프상으로는 %2</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>메모리</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>예약됨</translation>
    </message>
    <message>
        <source>Arguments of task %1</source>
        <translation>태스크 %1의 인수</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>모드</translation>
    </message>
    <message>
        <source>Dynamic: the application sets each step at run time</source>
        <translation>동적: 애플리케이션이 실행 시 각 단계를 설정</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>정적</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>명시되지 않음</translation>
    </message>
    <message>
        <source>Model input</source>
        <translation>모델 입력</translation>
    </message>
    <message>
        <source>Largest image</source>
        <translation>최대 이미지</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1바이트</translation>
    </message>
    <message>
        <source>Rotation allowed</source>
        <translation>회전 허용</translation>
    </message>
    <message>
        <source>Parameters without effect</source>
        <translation>효과가 없는 파라미터</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>꺼짐</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>이미지</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>자르기</translation>
    </message>
    <message>
        <source>%3 from (%1, %2)</source>
        <translation>(%1, %2)부터 %3</translation>
    </message>
    <message>
        <source>From (%1, %2), with no size given (%3)</source>
        <translation>(%1, %2)부터, 크기 미지정(%3)</translation>
    </message>
    <message>
        <source>swap U and V</source>
        <translation>U와 V 교환</translation>
    </message>
    <message>
        <source>swap R and B</source>
        <translation>R과 B 교환</translation>
    </message>
    <message>
        <source>move alpha to the back</source>
        <translation>알파를 맨 뒤로 이동</translation>
    </message>
    <message>
        <source>first row only</source>
        <translation>첫 행만</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>채널</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>변경 없음</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>크기 조정</translation>
    </message>
    <message>
        <source>Colour conversion</source>
        <translation>색 변환</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>수식</translation>
    </message>
    <message>
        <source>matrix × (pixel − bias) / 256</source>
        <translation>행렬 × (픽셀 − 바이어스) / 256</translation>
    </message>
    <message>
        <source>matrix × pixel / 256 + bias</source>
        <translation>행렬 × 픽셀 / 256 + 바이어스</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>행렬</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>바이어스</translation>
    </message>
    <message>
        <source>Mean and scale</source>
        <translation>평균 및 스케일</translation>
    </message>
    <message>
        <source>(pixel − mean − minimum) × scale</source>
        <translation>(픽셀 − 평균 − 최솟값) × 스케일</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>최솟값</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>스케일</translation>
    </message>
    <message>
        <source>left %1, right %2, top %3, bottom %4, filled with %5</source>
        <translation>왼쪽 %1, 오른쪽 %2, 위 %3, 아래 %4, 채움 값 %5</translation>
    </message>
    <message>
        <source>Fill for extra channels</source>
        <translation>추가 채널의 채움 값</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>주소</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>벤더</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>바이너리</translation>
    </message>
    <message>
        <source>ELF object for machine 0x%1</source>
        <translation>머신 0x%1용 ELF 오브젝트</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>코어</translation>
    </message>
    <message>
        <source>The file ends inside its 256-byte OM header.</source>
        <translation>256바이트 OM 헤더의 중간에서 파일이 끝납니다.</translation>
    </message>
    <message>
        <source>The header says that this OM file is encrypted, by a scheme that is not public.</source>
        <translation>헤더에 따르면 이 OM 파일은 공개되지 않은 방식으로 암호화되어 있습니다.</translation>
    </message>
    <message>
        <source>The file does not start with the magic number IMOD.</source>
        <translation>파일이 매직 넘버 IMOD로 시작하지 않습니다.</translation>
    </message>
    <message>
        <source>The header gives its own size as %1 bytes, not 256.</source>
        <translation>헤더에 기록된 헤더 크기가 256바이트가 아닌 %1바이트입니다.</translation>
    </message>
    <message>
        <source>The header has the unknown version 0x%1.</source>
        <translation>헤더의 버전(0x%1)을 알 수 없습니다.</translation>
    </message>
    <message>
        <source>The header says that %1 bytes follow it, but %2 do.</source>
        <translation>헤더에는 뒤에 %1바이트가 이어진다고 되어 있지만 실제로는 %2바이트입니다.</translation>
    </message>
    <message>
        <source>The header counts %1 models, but only %2 can be read.</source>
        <translation>헤더에 기록된 모델은 %1개이지만 %2개만 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 bytes follow the last partition and belong to nothing.</source>
        <translation>마지막 파티션 뒤에 어디에도 속하지 않는 %1바이트가 있습니다.</translation>
    </message>
    <message>
        <source>The table counts %1 partitions, but its entries describe %2.</source>
        <translation>테이블에 기록된 파티션 수는 %1개이지만 항목에 기술된 파티션은 %2개입니다.</translation>
    </message>
    <message>
        <source>The table counts %1 partitions; the runtime takes 1 to %2.</source>
        <translation>테이블에 기록된 파티션 수는 %1개이지만 런타임은 1~%2개만 허용합니다.</translation>
    </message>
    <message>
        <source>The file ends inside a partition table.</source>
        <translation>파티션 테이블의 중간에서 파일이 끝납니다.</translation>
    </message>
    <message>
        <source>Partition %1 runs past the end of the file: %2 of its %3 bytes are there.</source>
        <translation>파티션 %1이(가) 파일 끝을 벗어납니다. %3바이트 중 %2바이트만 있습니다.</translation>
    </message>
    <message>
        <source>The table gives partition %1 a size of %2 bytes, but it has %3.</source>
        <translation>테이블에 기록된 파티션 %1의 크기는 %2바이트이지만 실제로는 %3바이트입니다.</translation>
    </message>
    <message>
        <source>The table puts partition %1 at offset %2, but the sizes before it add up to %3.</source>
        <translation>테이블에 기록된 파티션 %1의 오프셋은 %2이지만 앞선 파티션 크기의 합은 %3입니다.</translation>
    </message>
    <message>
        <source>Graph %1 cannot be decoded from here on.</source>
        <translation>그래프 %1은(는) 이 지점부터 디코딩할 수 없습니다.</translation>
    </message>
    <message>
        <source>A node has too many outputs for so long a name.</source>
        <translation>노드의 이름 길이에 비해 출력이 너무 많습니다.</translation>
    </message>
    <message>
        <source>More than %1 nodes have AIPP parameters.</source>
        <translation>AIPP 파라미터가 있는 노드가 %1개를 초과합니다.</translation>
    </message>
    <message>
        <source>Node %1 cannot be decoded from here on.</source>
        <translation>노드 %1은(는) 이 지점부터 디코딩할 수 없습니다.</translation>
    </message>
    <message>
        <source>Node %1 waits for %2, which is no node of its graph.</source>
        <translation>%1 노드가 같은 그래프의 노드가 아닌 %2을(를) 기다립니다.</translation>
    </message>
    <message>
        <source>Node %1 calls the graph %2, which the model does not hold.</source>
        <translation>%1 노드가 모델에 없는 %2 그래프를 호출합니다.</translation>
    </message>
    <message>
        <source>Batch sizes</source>
        <translation>배치 크기</translation>
    </message>
    <message>
        <source>Image sizes</source>
        <translation>이미지 크기</translation>
    </message>
    <message>
        <source>Dimension sets</source>
        <translation>차원 세트</translation>
    </message>
    <message>
        <source>Output shapes</source>
        <translation>출력 형상</translation>
    </message>
    <message>
        <source>Input order</source>
        <translation>입력 순서</translation>
    </message>
    <message>
        <source>Record of kind %1</source>
        <translation>종류 %1의 레코드</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>레이아웃</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>범위</translation>
    </message>
    <message>
        <source>Feature map</source>
        <translation>특징 맵</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>변수</translation>
    </message>
    <message>
        <source>P2P</source>
        <translation>P2P</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>호스트</translation>
    </message>
    <message>
        <source>Host SVM</source>
        <translation>호스트 SVM</translation>
    </message>
    <message>
        <source>Session scope</source>
        <translation>세션 스코프</translation>
    </message>
    <message>
        <source>External weight</source>
        <translation>외부 가중치</translation>
    </message>
    <message>
        <source>On-chip L1</source>
        <translation>온칩 L1</translation>
    </message>
    <message>
        <source>On-chip unified buffer</source>
        <translation>온칩 통합 버퍼</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>스케줄러</translation>
    </message>
    <message>
        <source>Allocated separately</source>
        <translation>별도 할당</translation>
    </message>
    <message>
        <source>Lifetimes follow the stored order of the nodes.</source>
        <translation>수명은 노드의 저장된 순서를 따릅니다.</translation>
    </message>
    <message>
        <source>Between streams only edges and events keep that order, so more may be live at once.</source>
        <translation>스트림 간에는 에지와 이벤트로만 이 순서가 보장되므로 동시에 사용 중인 항목이 더 많을 수 있습니다.</translation>
    </message>
    <message>
        <source>On-chip, scheduler and separately allocated memory is in no arena.</source>
        <translation>온칩 메모리, 스케줄러 메모리, 별도 할당 메모리는 어떤 아레나에도 속하지 않습니다.</translation>
    </message>
    <message>
        <source>The graphs that are handed to a device are laid out by it, so their tensors are not shown.</source>
        <translation>디바이스에 전달되는 그래프는 디바이스가 메모리를 배치하므로 해당 텐서는 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>It refers to a variable.</source>
        <translation>변수를 참조합니다.</translation>
    </message>
    <message>
        <source>The outputs of a split without a task are slices of its input.</source>
        <translation>태스크가 없는 분할(split)의 출력은 입력의 슬라이스입니다.</translation>
    </message>
    <message>
        <source>The inputs of a concatenation without a task are written straight into its output.</source>
        <translation>태스크가 없는 이어 붙이기(concat)의 입력은 출력에 직접 기록됩니다.</translation>
    </message>
    <message>
        <source>Every branch writes its result where the merged one lies.</source>
        <translation>모든 분기가 병합된 결과의 위치에 각자의 결과를 씁니다.</translation>
    </message>
    <message>
        <source>These tensors form one continuous block.</source>
        <translation>이 텐서들은 하나의 연속된 블록을 이룹니다.</translation>
    </message>
    <message>
        <source>The output refers to the input of the same name.</source>
        <translation>출력이 같은 이름의 입력을 참조합니다.</translation>
    </message>
    <message>
        <source>The node works in place.</source>
        <translation>노드가 제자리(in-place)에서 동작합니다.</translation>
    </message>
    <message>
        <source>It is one tensor inside and outside a subgraph.</source>
        <translation>서브그래프 안팎에서 동일한 하나의 텐서입니다.</translation>
    </message>
    <message>
        <source>An image classifier compiled for Ascend, with AIPP, two streams and a memory plan</source>
        <translation>AIPP, 스트림 두 개, 메모리 계획이 있는 Ascend용으로 컴파일된 이미지 분류기</translation>
    </message>
    <message>
        <source>The header gives the file&apos;s size as %1 bytes, but it has %2.</source>
        <translation>헤더에 기록된 파일 크기는 %1바이트이지만 실제로는 %2바이트입니다.</translation>
    </message>
    <message>
        <source>The records cannot be decoded from here on.</source>
        <translation>이 지점부터 레코드를 디코딩할 수 없습니다.</translation>
    </message>
    <message>
        <source>Weights and instructions</source>
        <translation>가중치 및 명령어</translation>
    </message>
    <message>
        <source>Trailer</source>
        <translation>트레일러</translation>
    </message>
    <message>
        <source>The file describes no segment.</source>
        <translation>파일에 기술된 세그먼트가 없습니다.</translation>
    </message>
    <message>
        <source>This is a release build, which stores its inputs and outputs but no layers.</source>
        <translation>릴리스 빌드이므로 입력과 출력만 저장되어 있고 레이어는 없습니다.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>레코드</translation>
    </message>
    <message>
        <source>Segment %1</source>
        <translation>세그먼트 %1</translation>
    </message>
    <message>
        <source>The file ends inside its 32-byte PICO header.</source>
        <translation>32바이트 PICO 헤더의 중간에서 파일이 끝납니다.</translation>
    </message>
    <message>
        <source>Ascend flow</source>
        <translation>Ascend 플로</translation>
    </message>
    <message>
        <source>Ascend bundle</source>
        <translation>Ascend 번들</translation>
    </message>
    <message>
        <source>HiAI, legacy</source>
        <translation>HiAI, 레거시</translation>
    </message>
    <message>
        <source>HiAI IR</source>
        <translation>HiAI IR</translation>
    </message>
    <message>
        <source>HiAI, compiled</source>
        <translation>HiAI, 컴파일됨</translation>
    </message>
    <message>
        <source>Ascend v2, %1 models</source>
        <translation>Ascend v2, 모델 %1개</translation>
    </message>
    <message>
        <source>Ascend v2, %1-bit table</source>
        <translation>Ascend v2, %1비트 테이블</translation>
    </message>
    <message>
        <source>Ascend v1, CCE</source>
        <translation>Ascend v1, CCE</translation>
    </message>
    <message>
        <source>Ascend v1</source>
        <translation>Ascend v1</translation>
    </message>
    <message>
        <source>The graph partition cannot be decoded from here on.</source>
        <translation>이 지점부터 그래프 파티션을 디코딩할 수 없습니다.</translation>
    </message>
    <message>
        <source>The graph partition holds no graph.</source>
        <translation>그래프 파티션에 그래프가 없습니다.</translation>
    </message>
    <message>
        <source>The table lists no graph partition.</source>
        <translation>테이블에 그래프 파티션이 없습니다.</translation>
    </message>
    <message>
        <source>Only the first %1 problems are listed.</source>
        <translation>처음 %1개의 문제만 표시됩니다.</translation>
    </message>
    <message>
        <source>The file holds more than %1 graphs, nodes, tensors or tasks.</source>
        <translation>파일의 그래프, 노드, 텐서 또는 태스크가 %1개를 초과합니다.</translation>
    </message>
    <message>
        <source>The bundle holds no model.</source>
        <translation>번들에 모델이 없습니다.</translation>
    </message>
    <message>
        <source>The compiler recorded no original operator names in this file.</source>
        <translation>컴파일러가 이 파일에 원래 연산자 이름을 기록하지 않았습니다.</translation>
    </message>
    <message>
        <source>Sub-model %1</source>
        <translation>하위 모델 %1</translation>
    </message>
    <message>
        <source>Shared with %1</source>
        <translation>공유 대상: %1</translation>
    </message>
    <message>
        <source>%1, but %2 bytes follow</source>
        <translation>%1, 실제로는 %2바이트가 이어짐</translation>
    </message>
    <message>
        <source>Partition table</source>
        <translation>파티션 테이블</translation>
    </message>
    <message>
        <source>Embedded model</source>
        <translation>내장 모델</translation>
    </message>
    <message>
        <source>Member fields</source>
        <translation>멤버 필드</translation>
    </message>
    <message>
        <source>Task list fields</source>
        <translation>태스크 목록 필드</translation>
    </message>
    <message>
        <source>Model fields</source>
        <translation>모델 필드</translation>
    </message>
    <message>
        <source>Graph fields</source>
        <translation>그래프 필드</translation>
    </message>
    <message>
        <source>Unreadable bytes</source>
        <translation>읽을 수 없는 바이트</translation>
    </message>
    <message>
        <source>all zero</source>
        <translation>모두 0</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>엔진</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>플로</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>번들</translation>
    </message>
    <message>
        <source>Variable memory</source>
        <translation>변수 메모리</translation>
    </message>
    <message>
        <source>Member %1</source>
        <translation>멤버 %1</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>디바이스</translation>
    </message>
    <message>
        <source>I/O table</source>
        <translation>I/O 테이블</translation>
    </message>
    <message>
        <source>The I/O table cannot be decoded from here on.</source>
        <translation>이 지점부터 I/O 테이블을 디코딩할 수 없습니다.</translation>
    </message>
    <message>
        <source>The task partition cannot be decoded from here on.</source>
        <translation>이 지점부터 태스크 파티션을 디코딩할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 tasks run compiled kernels, but the file has no kernel store.</source>
        <translation>태스크 %1개가 컴파일된 커널을 실행하지만 파일에 커널 저장소가 없습니다.</translation>
    </message>
    <message>
        <source>Task %1 runs the node with id %2, which the model does not hold.</source>
        <translation>태스크 %1이(가) 모델에 없는 노드(ID %2)를 실행합니다.</translation>
    </message>
    <message>
        <source>Task %1 runs node %2, whose kernel is not in the kernel store.</source>
        <translation>태스크 %1이(가) 실행하는 %2 노드의 커널이 커널 저장소에 없습니다.</translation>
    </message>
    <message>
        <source>The file stores no bytes for this constant.</source>
        <translation>파일에 이 상수의 바이트가 저장되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Its bytes are stored with the other copy of this graph.</source>
        <translation>바이트가 이 그래프의 다른 복사본과 함께 저장되어 있습니다.</translation>
    </message>
    <message>
        <source>Its bytes lie outside the weight partition.</source>
        <translation>바이트가 가중치 파티션의 범위를 벗어납니다.</translation>
    </message>
    <message>
        <source>Weight %1 has %2 bytes at offset %3, but the weight partition has only %4.</source>
        <translation>%1 가중치는 오프셋 %3에서 %2바이트를 차지하지만 가중치 파티션은 %4바이트뿐입니다.</translation>
    </message>
    <message>
        <source>It is compressed by a method that is not public.</source>
        <translation>공개되지 않은 방식으로 압축되어 있습니다.</translation>
    </message>
    <message>
        <source>The layout of string constants in OM files is not established.</source>
        <translation>OM 파일의 문자열 상수 레이아웃은 확인되지 않았습니다.</translation>
    </message>
    <message>
        <source>The model names more than %1 weight files.</source>
        <translation>모델이 참조하는 가중치 파일이 %1개를 초과합니다.</translation>
    </message>
    <message>
        <source>The application supplies its file, by the id %1.</source>
        <translation>해당 파일은 애플리케이션이 ID(%1)로 제공합니다.</translation>
    </message>
    <message>
        <source>Weight %1 cannot be read from %2: %3</source>
        <translation>%2에서 %1 가중치를 읽을 수 없습니다: %3</translation>
    </message>
    <message>
        <source>The file is too short.</source>
        <translation>파일이 너무 짧습니다.</translation>
    </message>
    <message>
        <source>The result is larger than the 4 GiB that this file&apos;s header can describe.</source>
        <translation>결과가 이 파일의 헤더로 표현할 수 있는 4 GiB를 초과합니다.</translation>
    </message>
    <message>
        <source>The value %1 is not %2.</source>
        <translation>%1 값이 올바르지 않습니다. 필요한 값: %2.</translation>
    </message>
    <message>
        <source>Attributes are nested more than %1 deep.</source>
        <translation>속성의 중첩 깊이가 %1단계를 초과합니다.</translation>
    </message>
    <message>
        <source>an element type such as DT_FLOAT</source>
        <translation>DT_FLOAT와 같은 요소 타입</translation>
    </message>
    <message>
        <source>an integer</source>
        <translation>정수</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 또는 false</translation>
    </message>
    <message>
        <source>a number that fits in 32 bits</source>
        <translation>32비트로 표현할 수 있는 숫자</translation>
    </message>
    <message>
        <source>text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>An attribute that holds tensors, graphs, a list of maps or an unknown type cannot be changed.</source>
        <translation>텐서, 그래프, 맵 목록 또는 알 수 없는 타입을 담은 속성은 변경할 수 없습니다.</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>목록</translation>
    </message>
    <message>
        <source>a map</source>
        <translation>맵</translation>
    </message>
    <message>
        <source>The bytes of removed constants stay in the weight partition.</source>
        <translation>제거된 상수의 바이트는 가중치 파티션에 남습니다.</translation>
    </message>
    <message>
        <source>There is no partition %1; the file has %2.</source>
        <translation>파티션 %1이(가) 없습니다. 파일의 파티션은 %2개입니다.</translation>
    </message>
    <message>
        <source>A kernel has between 1 byte and 4 GiB.</source>
        <translation>커널 크기는 1바이트에서 4 GiB 사이여야 합니다.</translation>
    </message>
    <message>
        <source>A member of the flow is cut short.</source>
        <translation>플로의 멤버가 잘려 있습니다.</translation>
    </message>
    <message>
        <source>The part of the file that would have to change is missing.</source>
        <translation>변경해야 할 부분이 파일에 없습니다.</translation>
    </message>
    <message>
        <source>A kernel already has the name &quot;%1&quot;.</source>
        <translation>이름이 &quot;%1&quot;인 커널이 이미 있습니다.</translation>
    </message>
    <message>
        <source>Applications that look this input or output up by name must use the new name.</source>
        <translation>이 입력이나 출력을 이름으로 찾는 애플리케이션은 새 이름을 사용해야 합니다.</translation>
    </message>
    <message>
        <source>A graph already has the name &quot;%1&quot;.</source>
        <translation>이름이 &quot;%1&quot;인 그래프가 이미 있습니다.</translation>
    </message>
    <message>
        <source>A name cannot be empty or hold a NUL character.</source>
        <translation>이름은 비어 있거나 NUL 문자를 포함할 수 없습니다.</translation>
    </message>
    <message>
        <source>A node already has the name &quot;%1&quot;.</source>
        <translation>이름이 &quot;%1&quot;인 노드가 이미 있습니다.</translation>
    </message>
    <message>
        <source>Attribute %1 cannot take this value. %2</source>
        <translation>%1 속성에는 이 값을 사용할 수 없습니다. %2</translation>
    </message>
    <message>
        <source>There is no attribute %1 to remove.</source>
        <translation>제거할 %1 속성이 없습니다.</translation>
    </message>
    <message>
        <source>%1 bytes at offset %2 do not fit in a weight of %3 bytes.</source>
        <translation>오프셋 %2의 %1바이트는 %3바이트 크기의 가중치에 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>Weight %1 shares its bytes with %2, which would change too.</source>
        <translation>%1 가중치와 바이트를 공유하는 %2까지 바뀌게 되므로 변경할 수 없습니다.</translation>
    </message>
    <message>
        <source>Only nodes, their tensors, graphs and the model have names that can change.</source>
        <translation>노드, 노드의 텐서, 그래프, 모델의 이름만 변경할 수 있습니다.</translation>
    </message>
    <message>
        <source>The device code of this graph repeats its names in a form that is not public.</source>
        <translation>이 그래프의 디바이스 코드에도 이름이 공개되지 않은 형태로 들어 있습니다.</translation>
    </message>
    <message>
        <source>The wiring of the flow repeats this name in a form that is not public.</source>
        <translation>플로의 연결 정보에도 이 이름이 공개되지 않은 형태로 들어 있습니다.</translation>
    </message>
    <message>
        <source>Only the attributes of nodes, graphs and the model can change.</source>
        <translation>노드, 그래프, 모델의 속성만 변경할 수 있습니다.</translation>
    </message>
    <message>
        <source>This property repeats or decodes other parts of the file, and changes with them.</source>
        <translation>이 프로퍼티는 파일의 다른 부분을 그대로 옮기거나 디코딩한 것으로, 그 부분에 따라 바뀝니다.</translation>
    </message>
    <message>
        <source>This holds the node&apos;s place, graph or weight, and cannot be changed as an attribute.</source>
        <translation>노드의 위치, 그래프 또는 가중치를 담고 있어 속성으로는 변경할 수 없습니다.</translation>
    </message>
    <message>
        <source>Static AIPP is compiled into a kernel. This changes its description, not what runs.</source>
        <translation>정적 AIPP는 커널 안에 컴파일되어 있습니다. 이 편집은 기술 정보만 바꾸며 실제 실행 내용은 바꾸지 않습니다.</translation>
    </message>
    <message>
        <source>The kernels of a compiled model do not change with its attributes. This changes the description, not what runs, and can make the two disagree.</source>
        <translation>컴파일된 모델의 커널은 속성을 바꿔도 달라지지 않습니다. 이 편집은 실제 실행 내용이 아닌 기술 정보만 바꾸므로 둘이 서로 어긋날 수 있습니다.</translation>
    </message>
    <message>
        <source>The runtime reads the model&apos;s properties when it loads it, and may refuse or misread a changed one.</source>
        <translation>런타임은 모델을 로드할 때 프로퍼티를 읽으며, 변경된 프로퍼티를 거부하거나 잘못 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>The runtime takes at most %1 partitions in a table.</source>
        <translation>런타임은 테이블당 최대 %1개의 파티션을 허용합니다.</translation>
    </message>
    <message>
        <source>The runtime uses only the first partition of a type.</source>
        <translation>런타임은 유형별로 첫 번째 파티션만 사용합니다.</translation>
    </message>
    <message>
        <source>A model cannot do without this partition.</source>
        <translation>이 파티션은 모델에 반드시 필요합니다.</translation>
    </message>
    <message>
        <source>The runtime may need partition %1 to load the model.</source>
        <translation>런타임이 모델을 로드할 때 %1 파티션이 필요할 수 있습니다.</translation>
    </message>
    <message>
        <source>A partition can move only within its own table.</source>
        <translation>파티션은 자신이 속한 테이블 안에서만 이동할 수 있습니다.</translation>
    </message>
    <message>
        <source>The members of a bundle are known by their places.</source>
        <translation>번들의 멤버는 위치로 식별됩니다.</translation>
    </message>
    <message>
        <source>The new kernel must have the entry point and take the arguments of the old one. This is not checked.</source>
        <translation>새 커널은 진입점과 인수가 기존 커널과 같아야 합니다. 이는 검사되지 않습니다.</translation>
    </message>
    <message>
        <source>Bytes that belong to no partition are dropped.</source>
        <translation>어떤 파티션에도 속하지 않는 바이트는 제거됩니다.</translation>
    </message>
    <message>
        <source>The offsets of an OM file are compiled into its tasks.</source>
        <translation>OM 파일의 오프셋은 태스크 안에 컴파일되어 있습니다.</translation>
    </message>
    <message>
        <source>An OM file keeps origins in the attributes of its nodes; change them there.</source>
        <translation>OM 파일은 출처를 노드의 속성에 보관합니다. 해당 속성에서 변경하십시오.</translation>
    </message>
    <message>
        <source>An OM file has no metadata entries; set a property of the model instead.</source>
        <translation>OM 파일에는 메타데이터 항목이 없습니다. 대신 모델의 프로퍼티를 설정하십시오.</translation>
    </message>
    <message>
        <source>An OM file cannot be encrypted, split or packaged.</source>
        <translation>OM 파일은 암호화, 분할 또는 패키징할 수 없습니다.</translation>
    </message>
    <message>
        <source>Bytes between the partitions would be lost. Repair the file first.</source>
        <translation>파티션 사이의 바이트가 손실됩니다. 먼저 파일을 복구하십시오.</translation>
    </message>
    <message>
        <source>The partition tables are damaged.</source>
        <translation>파티션 테이블이 손상되었습니다.</translation>
    </message>
    <message>
        <source>The file is cut short. The new table will describe only what is left of it.</source>
        <translation>파일이 잘려 있습니다. 새 테이블에는 남아 있는 부분만 기술됩니다.</translation>
    </message>
    <message>
        <source>Part of the file cannot be decoded, so it could not be kept consistent.</source>
        <translation>파일의 일부를 디코딩할 수 없어 일관성을 유지할 수 없습니다.</translation>
    </message>
    <message>
        <source>The kernels and the memory plan of a compiled model are made for its graph as it is.</source>
        <translation>컴파일된 모델의 커널과 메모리 계획은 현재 그래프에 맞춰 만들어져 있습니다.</translation>
    </message>
    <message>
        <source>Only a graph with exactly one NetOutput node can be restructured.</source>
        <translation>NetOutput 노드가 정확히 하나인 그래프만 구조를 변경할 수 있습니다.</translation>
    </message>
    <message>
        <source>PICO files are read-only, because most of their content is not understood.</source>
        <translation>PICO 파일은 내용의 대부분이 해석되지 않았으므로 읽기 전용입니다.</translation>
    </message>
    <message>
        <source>The file is signed or encrypted, and any change would make it invalid.</source>
        <translation>파일이 서명되었거나 암호화되어 있어 조금이라도 변경하면 무효가 됩니다.</translation>
    </message>
    <message>
        <source>In %1, &quot;file&quot; is missing or is not text.</source>
        <translation>%1에 &quot;file&quot;이 없거나 텍스트가 아닙니다.</translation>
    </message>
    <message>
        <source>In %1, &quot;%2&quot; is missing or is not a list of names.</source>
        <translation>%1에 &quot;%2&quot; 항목이 없거나 이름 목록이 아닙니다.</translation>
    </message>
    <message>
        <source>The JSON is not valid: %1.</source>
        <translation>JSON이 올바르지 않습니다: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ignored, because &quot;%2&quot; is missing.</source>
        <translation>&quot;%2&quot; 항목이 없어 &quot;%1&quot; 항목은 무시됩니다.</translation>
    </message>
    <message>
        <source>The section [%1] is missing.</source>
        <translation>[%1] 섹션이 없습니다.</translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; is listed twice.</source>
        <translation>&quot;%1&quot; 조각이 두 번 나열되어 있습니다.</translation>
    </message>
    <message>
        <source>The section [%1] lacks the key &quot;%2&quot;.</source>
        <translation>[%1] 섹션에 &quot;%2&quot; 키가 없습니다.</translation>
    </message>
    <message>
        <source>JSON has no comments, so other programs will refuse this file.</source>
        <translation>JSON은 주석을 허용하지 않으므로 다른 프로그램은 이 파일을 거부합니다.</translation>
    </message>
    <message>
        <source>The file lists no pieces.</source>
        <translation>파일에 나열된 조각이 없습니다.</translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; names the tensor &quot;%2&quot;, which this model does not have.</source>
        <translation>&quot;%1&quot; 조각이 이 모델에 없는 &quot;%2&quot; 텐서를 참조합니다.</translation>
    </message>
    <message>
        <source>Backend of the piece</source>
        <translation>조각의 백엔드</translation>
    </message>
    <message>
        <source>The rules give %1 pieces, but %2 are recorded.</source>
        <translation>규칙에 따르면 조각이 %1개이지만 기록된 조각은 %2개입니다.</translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; has another backend, or other inputs or outputs, than the rules give.</source>
        <translation>&quot;%1&quot; 조각의 백엔드, 입력 또는 출력이 규칙에 따른 결과와 다릅니다.</translation>
    </message>
    <message>
        <source>ONE knows no comments at the end of a line, and takes this one for text.</source>
        <translation>ONE은 줄 끝 주석을 지원하지 않으므로 이 주석을 텍스트로 취급합니다.</translation>
    </message>
    <message>
        <source>ONE keeps spaces around &quot;=&quot; and at both ends of a line as part of the name or value.</source>
        <translation>ONE은 &quot;=&quot; 주변과 줄 양 끝의 공백을 이름이나 값의 일부로 취급합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already set on line %2, and the first value counts.</source>
        <translation>&quot;%1&quot;은(는) %2번째 줄에서 이미 설정되었으며 첫 번째 값이 적용됩니다.</translation>
    </message>
    <message>
        <source>%1 more warnings are not listed.</source>
        <translation>나머지 경고 %1개는 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1번째 줄: %2</translation>
    </message>
    <message>
        <source>A partition file may have at most %1 MiB.</source>
        <translation>파티션 파일은 %1 MiB를 넘을 수 없습니다.</translation>
    </message>
    <message>
        <source>The file is not text in the UTF-8 encoding.</source>
        <translation>파일이 UTF-8로 인코딩된 텍스트가 아닙니다.</translation>
    </message>
    <message>
        <source>ONE does not understand a byte order mark. Save the file as UTF-8 without one.</source>
        <translation>ONE은 바이트 순서 표식(BOM)을 인식하지 못합니다. 파일을 BOM 없는 UTF-8로 저장하십시오.</translation>
    </message>
    <message>
        <source>ONE takes a line for a comment only if its very first character is # or ;.</source>
        <translation>ONE은 맨 첫 문자가 # 또는 ;인 줄만 주석으로 취급합니다.</translation>
    </message>
    <message>
        <source>ONE does not recognize the section [%1] with spaces in or around it.</source>
        <translation>ONE은 안이나 주변에 공백이 있는 [%1] 섹션을 인식하지 못합니다.</translation>
    </message>
    <message>
        <source>The section [%1] appears again, and ONE may read only one of them.</source>
        <translation>[%1] 섹션이 중복되어 ONE이 그중 하나만 읽을 수도 있습니다.</translation>
    </message>
    <message>
        <source>This line has no &quot;=&quot;, and is ignored.</source>
        <translation>이 줄에는 &quot;=&quot;가 없어 무시됩니다.</translation>
    </message>
    <message>
        <source>A key comes before any [section].</source>
        <translation>첫 [section] 앞에 키가 있습니다.</translation>
    </message>
    <message>
        <source>The file is empty, or has no [section].</source>
        <translation>파일이 비어 있거나 [section]이 없습니다.</translation>
    </message>
    <message>
        <source>The backend &quot;%1&quot; is not among those in &quot;backends&quot;.</source>
        <translation>&quot;%1&quot; 백엔드가 &quot;backends&quot;에 없습니다.</translation>
    </message>
    <message>
        <source>ONE ignores the key &quot;%1&quot; in this section.</source>
        <translation>ONE은 이 섹션의 &quot;%1&quot; 키를 무시합니다.</translation>
    </message>
    <message>
        <source>There may be at most %1 backends.</source>
        <translation>백엔드는 최대 %1개까지 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>ONE keeps the space in &quot;%1&quot; as part of the backend&apos;s name.</source>
        <translation>ONE은 &quot;%1&quot;의 공백을 백엔드 이름의 일부로 취급합니다.</translation>
    </message>
    <message>
        <source>&quot;comply&quot; must be opcode or opname, and is &quot;%1&quot;.</source>
        <translation>&quot;comply&quot;는 opcode 또는 opname이어야 하지만 &quot;%1&quot;입니다.</translation>
    </message>
    <message>
        <source>ONE ignores the section [%1]. It reads [OPCODE] and [OPNAME].</source>
        <translation>ONE은 [%1] 섹션을 무시합니다. [OPCODE]와 [OPNAME]을 읽습니다.</translation>
    </message>
    <message>
        <source>The section [%1] has no effect, because &quot;comply&quot; chooses the other one.</source>
        <translation>&quot;comply&quot;가 다른 섹션을 선택하므로 [%1] 섹션은 효과가 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; matches no operator of the main graph.</source>
        <translation>메인 그래프에 &quot;%1&quot;에 해당하는 연산자가 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a backend. Use letters, digits and underscores.</source>
        <translation>&quot;%1&quot;은(는) 백엔드 이름으로 사용할 수 없습니다. 영문자, 숫자, 밑줄을 사용하십시오.</translation>
    </message>
    <message>
        <source>A .part file cannot name the operator &quot;%1&quot;. Rename it, or assign by type.</source>
        <translation>.part 파일에서는 &quot;%1&quot; 연산자를 이름으로 지정할 수 없습니다. 이름을 바꾸거나 유형으로 할당하십시오.</translation>
    </message>
    <message>
        <source>Assigned backend</source>
        <translation>할당된 백엔드</translation>
    </message>
    <message>
        <source>The model imports no operator set. It may be cut short after its graph.</source>
        <translation>모델이 가져오는 연산자 세트가 없습니다. 그래프 뒤에서 파일이 잘렸을 수 있습니다.</translation>
    </message>
    <message>
        <source>IR version %1, operator set %2</source>
        <translation>IR 버전 %1, 연산자 세트 %2</translation>
    </message>
    <message>
        <source>IR version %1</source>
        <translation>IR 버전 %1</translation>
    </message>
    <message>
        <source>ONNX is a source format, and records no origins.</source>
        <translation>ONNX는 소스 형식이므로 출처를 기록하지 않습니다.</translation>
    </message>
    <message>
        <source>The file holds only a segment of this tensor.</source>
        <translation>파일에 이 텐서의 한 세그먼트만 들어 있습니다.</translation>
    </message>
    <message>
        <source>The external data of &quot;%1&quot; has no location, or an offset or length that is no number.</source>
        <translation>&quot;%1&quot;의 외부 데이터에 위치가 없거나, 오프셋 또는 길이가 숫자가 아닙니다.</translation>
    </message>
    <message>
        <source>The indices of this sparse tensor are external, out of range or not in ascending order.</source>
        <translation>이 희소 텐서의 인덱스가 외부에 있거나, 범위를 벗어나거나, 오름차순이 아닙니다.</translation>
    </message>
    <message>
        <source>%1 (unpacked values)</source>
        <translation>%1(언패킹된 값)</translation>
    </message>
    <message>
        <source>The file is larger than %1 bytes.</source>
        <translation>파일이 %1바이트보다 큽니다.</translation>
    </message>
    <message>
        <source>The MANIFEST is not valid JSON: %1 near line %2.</source>
        <translation>MANIFEST가 올바른 JSON이 아닙니다: %1(%2번째 줄 부근).</translation>
    </message>
    <message>
        <source>The MANIFEST has no list of &quot;models&quot;.</source>
        <translation>MANIFEST에 &quot;models&quot; 목록이 없습니다.</translation>
    </message>
    <message>
        <source>The MANIFEST lists more than %1 models.</source>
        <translation>MANIFEST에 나열된 모델이 %1개를 초과합니다.</translation>
    </message>
    <message>
        <source>The MANIFEST lists %1 models but %2 model types.</source>
        <translation>MANIFEST에 나열된 모델은 %1개이지만 모델 유형은 %2개입니다.</translation>
    </message>
    <message>
        <source>In the MANIFEST, &quot;%1&quot; is not of the form model:subgraph:position.</source>
        <translation>MANIFEST의 &quot;%1&quot;이(가) 모델:서브그래프:위치 형식이 아닙니다.</translation>
    </message>
    <message>
        <source>Line %1 is not of the form key=value.</source>
        <translation>%1번째 줄이 키=값 형식이 아닙니다.</translation>
    </message>
    <message>
        <source>The MANIFEST names the output %1, which no model has.</source>
        <translation>MANIFEST에 지정된 %1 출력이 어떤 모델에도 없습니다.</translation>
    </message>
    <message>
        <source>The MANIFEST names the input %1, which no model has.</source>
        <translation>MANIFEST에 지정된 %1 입력이 어떤 모델에도 없습니다.</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>연결</translation>
    </message>
    <message>
        <source>The MANIFEST feeds the input %1 more than once.</source>
        <translation>MANIFEST에서 %1 입력이 두 번 이상 연결되어 있습니다.</translation>
    </message>
    <message>
        <source>The input %1 takes %2, but is fed %3.</source>
        <translation>%1 입력에는 %2이(가) 필요하지만 %3이(가) 공급됩니다.</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>저장 형태</translation>
    </message>
    <message>
        <source>Packed from %1 bytes</source>
        <translation>압축 전 %1바이트</translation>
    </message>
    <message>
        <source>Entry header</source>
        <translation>항목 헤더</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>내용</translation>
    </message>
    <message>
        <source>Sizes and checksum</source>
        <translation>크기 및 체크섬</translation>
    </message>
    <message>
        <source>This is the MANIFEST of a package. Open the folder that holds &quot;metadata&quot;.</source>
        <translation>패키지의 MANIFEST 파일입니다. &quot;metadata&quot;가 들어 있는 폴더를 여십시오.</translation>
    </message>
    <message>
        <source>A package cannot be a model of another package.</source>
        <translation>패키지는 다른 패키지의 모델이 될 수 없습니다.</translation>
    </message>
    <message>
        <source>This zip holds no model of a known format.</source>
        <translation>이 zip에는 알려진 형식의 모델이 없습니다.</translation>
    </message>
    <message>
        <source>This zip holds more than %1 models. Unpack it first.</source>
        <translation>이 zip의 모델이 %1개를 초과합니다. 먼저 압축을 푸십시오.</translation>
    </message>
    <message>
        <source>It is a binary for an NPU, whose layout is not public.</source>
        <translation>레이아웃이 공개되지 않은 NPU용 바이너리입니다.</translation>
    </message>
    <message>
        <source>The configuration &quot;%1&quot; cannot be read: %2</source>
        <translation>&quot;%1&quot; 구성을 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>The package has more than %1 files.</source>
        <translation>패키지의 파일이 %1개를 초과합니다.</translation>
    </message>
    <message>
        <source>The MANIFEST gives &quot;%1&quot; the type &quot;%2&quot;, but it is &quot;%3&quot;.</source>
        <translation>MANIFEST에는 &quot;%1&quot;의 유형이 &quot;%2&quot;(으)로 되어 있지만 실제로는 &quot;%3&quot;입니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read: %2</source>
        <translation>&quot;%1&quot;을(를) 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>in a zip</source>
        <translation>zip 내부</translation>
    </message>
    <message>
        <source>%1, in a zip</source>
        <translation>%1, zip 내부</translation>
    </message>
    <message>
        <source>zip</source>
        <translation>zip</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>폴더</translation>
    </message>
    <message>
        <source>This edit would move or remove %1, which the MANIFEST names. Open &quot;%2&quot; alone to make it.</source>
        <translation>이 편집은 MANIFEST가 참조하는 %1을(를) 이동하거나 제거합니다. 편집하려면 &quot;%2&quot; 파일을 단독으로 여십시오.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies outside the package, and is left out.</source>
        <translation>&quot;%1&quot;은(는) 패키지 밖에 있어 제외됩니다.</translation>
    </message>
    <message>
        <source>The bytes to overwrite do not lie inside the file.</source>
        <translation>덮어쓸 바이트가 파일 범위 안에 있지 않습니다.</translation>
    </message>
    <message>
        <source>This zip has no MANIFEST, so it would not be a package as a folder.</source>
        <translation>이 zip에는 MANIFEST가 없어 폴더로 저장해도 패키지가 되지 않습니다.</translation>
    </message>
    <message>
        <source>The zip is damaged, so what it holds cannot be edited.</source>
        <translation>zip이 손상되어 내용을 편집할 수 없습니다.</translation>
    </message>
    <message>
        <source>Only a model that is alone in a zip can be encrypted, decrypted, split or joined there.</source>
        <translation>zip 안에서는 단독으로 들어 있는 모델만 암호화, 복호화, 분할 또는 병합할 수 있습니다.</translation>
    </message>
    <message>
        <source>An edit must stay within one of the package&apos;s models.</source>
        <translation>편집은 패키지의 한 모델 안에서만 이루어져야 합니다.</translation>
    </message>
    <message>
        <source>Messages are nested more than %1 deep.</source>
        <translation>메시지의 중첩 깊이가 %1단계를 초과합니다.</translation>
    </message>
    <message>
        <source>More problems of this kind are not listed.</source>
        <translation>같은 종류의 나머지 문제는 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>%3 is cut short: a field declares %1 bytes, but only %2 remain.</source>
        <translation>%3이(가) 잘려 있습니다. 필드가 %1바이트로 선언되었지만 %2바이트만 남아 있습니다.</translation>
    </message>
    <message>
        <source>A field of %1 is incomplete or not valid, so the rest of its message cannot be read.</source>
        <translation>%1의 필드가 불완전하거나 올바르지 않아 해당 메시지의 나머지를 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>The model has more than %1 graphs.</source>
        <translation>모델의 그래프가 %1개를 초과합니다.</translation>
    </message>
    <message>
        <source>The model has more than %1 nodes and tensors.</source>
        <translation>모델의 노드와 텐서가 %1개를 초과합니다.</translation>
    </message>
    <message>
        <source>Graphs are nested more than %1 deep; the inner ones are not shown.</source>
        <translation>그래프의 중첩 깊이가 %1단계를 초과하여 안쪽 그래프는 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>The file has a second main graph, which is not shown.</source>
        <translation>파일에 두 번째 메인 그래프가 있으나 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>The file starts like a model, but ends without a graph.</source>
        <translation>파일이 모델처럼 시작하지만 그래프 없이 끝납니다.</translation>
    </message>
    <message>
        <source>The file starts like a model, but is cut or damaged before its graph.</source>
        <translation>파일이 모델처럼 시작하지만 그래프 앞에서 잘렸거나 손상되었습니다.</translation>
    </message>
    <message>
        <source>The model has more than %1 data files.</source>
        <translation>모델의 데이터 파일이 %1개를 초과합니다.</translation>
    </message>
    <message>
        <source>The model names itself as its data file.</source>
        <translation>모델이 자기 자신을 데이터 파일로 지정하고 있습니다.</translation>
    </message>
    <message>
        <source>The data file &quot;%1&quot; cannot be read. %2</source>
        <translation>&quot;%1&quot; 데이터 파일을 읽을 수 없습니다. %2</translation>
    </message>
    <message>
        <source>The data file &quot;%1&quot; cannot be read.</source>
        <translation>&quot;%1&quot; 데이터 파일을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>The data of &quot;%1&quot; (%2 bytes at offset %3) runs past the end of &quot;%4&quot;.</source>
        <translation>&quot;%1&quot;의 데이터(오프셋 %3, %2바이트)가 &quot;%4&quot;의 끝을 벗어납니다.</translation>
    </message>
    <message>
        <source>Unknown field %1</source>
        <translation>알 수 없는 필드 %1</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>설명</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1(기본값)</translation>
    </message>
    <message>
        <source>logical %1</source>
        <translation>논리 %1</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>범위</translation>
    </message>
    <message>
        <source>Compiler internals</source>
        <translation>컴파일러 내부 정보</translation>
    </message>
    <message>
        <source>read as %1</source>
        <translation>%1(으)로 읽음</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>경로</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>그래프</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>프로퍼티</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>사용처</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>속성</translation>
    </message>
    <message>
        <source>The compiler inserted this node.</source>
        <translation>컴파일러가 삽입한 노드입니다.</translation>
    </message>
    <message>
        <source>Runs after</source>
        <translation>선행 노드</translation>
    </message>
    <message>
        <source>Subgraphs</source>
        <translation>서브그래프</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>알 수 없음</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>비용</translation>
    </message>
    <message>
        <source>Stored name</source>
        <translation>저장된 이름</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>스코프</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>태스크</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>배치 위치</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>요소</translation>
    </message>
    <message>
        <source>Logical shape</source>
        <translation>논리 형상</translation>
    </message>
    <message>
        <source>Logical layout</source>
        <translation>논리 레이아웃</translation>
    </message>
    <message>
        <source>Quantization (inferred)</source>
        <translation>양자화(추론됨)</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>스케일</translation>
    </message>
    <message>
        <source>Zero points</source>
        <translation>영점</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>축</translation>
    </message>
    <message>
        <source>Centroids</source>
        <translation>중심값</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>블록 크기</translation>
    </message>
    <message>
        <source>Produced by</source>
        <translation>생성 노드</translation>
    </message>
    <message>
        <source>State</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Nodes read this value, but the model defines it nowhere.</source>
        <translation>노드가 이 값을 읽지만 모델 어디에도 정의되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Really stored as</source>
        <translation>실제 저장 형태</translation>
    </message>
    <message>
        <source>Blocked shape</source>
        <translation>블록화된 형상</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>저장 방식</translation>
    </message>
    <message>
        <source>sparse</source>
        <translation>희소</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>이벤트</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>필드</translation>
    </message>
    <message>
        <source>Preprocessing</source>
        <translation>전처리</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>소속</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>소속</translation>
    </message>
    <message>
        <source>name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>차이점</translation>
    </message>
    <message>
        <source>Weights changed</source>
        <translation>가중치 변경됨</translation>
    </message>
    <message>
        <source>One origin</source>
        <translation>단일 출처</translation>
    </message>
    <message>
        <source>Several origins</source>
        <translation>여러 출처</translation>
    </message>
    <message>
        <source>Graph %1</source>
        <translation>그래프 %1</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>상수</translation>
    </message>
    <message>
        <source>Steps (estimated)</source>
        <translation>단계(추정)</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>파티션</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>실행 계획</translation>
    </message>
    <message>
        <source>%1 in graph %2</source>
        <translation>그래프 %2의 %1</translation>
    </message>
    <message>
        <source>No node is named &quot;%1&quot;.</source>
        <translation>이름이 &quot;%1&quot;인 노드가 없습니다.</translation>
    </message>
    <message>
        <source>No tensor is named &quot;%1&quot;.</source>
        <translation>이름이 &quot;%1&quot;인 텐서가 없습니다.</translation>
    </message>
    <message>
        <source>No weight is named &quot;%1&quot;.</source>
        <translation>이름이 &quot;%1&quot;인 가중치가 없습니다.</translation>
    </message>
    <message>
        <source>Nothing in the model is named &quot;%1&quot;.</source>
        <translation>모델에 이름이 &quot;%1&quot;인 항목이 없습니다.</translation>
    </message>
    <message>
        <source>scalar</source>
        <translation>스칼라</translation>
    </message>
    <message>
        <source>The shape %1 does not fit the axis order %2.</source>
        <translation>형상 %1이(가) 축 순서 %2에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The order %1 has no place for axis %2 of the shape %3.</source>
        <translation>%1 순서에는 형상 %3의 %2 축이 들어갈 자리가 없습니다.</translation>
    </message>
    <message>
        <source>The shape %1 does not fit the layout %2.</source>
        <translation>형상 %1이(가) %2 레이아웃에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>In the layout %1 the shape %2 becomes %3, but %4 is stored.</source>
        <translation>%1 레이아웃에서 형상 %2의 변환 결과는 %3이지만 저장된 형상은 %4입니다.</translation>
    </message>
    <message>
        <source>The element %1 is not stored in the file, so it must stay zero.</source>
        <translation>%1 요소는 파일에 저장되지 않으므로 0으로 유지해야 합니다.</translation>
    </message>
    <message>
        <source>The type %1 cannot hold the value given for %2.</source>
        <translation>%1 타입으로는 %2에 지정한 값을 표현할 수 없습니다.</translation>
    </message>
    <message>
        <source>The values of a string tensor cannot be edited.</source>
        <translation>문자열 텐서의 값은 편집할 수 없습니다.</translation>
    </message>
    <message>
        <source>The array has the shape %1, but the weight is %2 as stored and %3 in logical layout.</source>
        <translation>배열의 형상은 %1이지만 가중치의 저장 형상은 %2, 논리 형상은 %3입니다.</translation>
    </message>
    <message>
        <source>The array has the shape %1, but the weight has the shape %2.</source>
        <translation>배열의 형상은 %1이지만 가중치의 형상은 %2입니다.</translation>
    </message>
    <message>
        <source>The array holds %1, but the weight takes %2. Convert the array, or give it as real values to have them rounded.</source>
        <translation>배열의 타입은 %1이지만 가중치의 타입은 %2입니다. 배열을 변환하거나, 실수 값으로 지정하여 반올림되도록 하십시오.</translation>
    </message>
    <message>
        <source>%1 values are outside the range of %2.</source>
        <translation>값 %1개가 %2의 범위를 벗어납니다.</translation>
    </message>
    <message>
        <source>The array was taken as real values and quantized to %1.</source>
        <translation>배열을 실수 값으로 간주하여 %1 타입으로 양자화했습니다.</translation>
    </message>
    <message>
        <source>%1 values were rounded to %2.</source>
        <translation>값 %1개를 %2 타입에 맞게 반올림했습니다.</translation>
    </message>
    <message>
        <source>%1 values were clipped to the range of %2.</source>
        <translation>값 %1개를 %2의 범위로 클리핑했습니다.</translation>
    </message>
    <message>
        <source>The tensor has no element %1.</source>
        <translation>텐서에 %1 요소가 없습니다.</translation>
    </message>
    <message>
        <source>This element is not stored in the file, so it cannot be changed.</source>
        <translation>이 요소는 파일에 저장되어 있지 않아 변경할 수 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of the type %2.</source>
        <translation>&quot;%1&quot;은(는) %2 타입의 값이 아닙니다.</translation>
    </message>
    <message>
        <source>%1 is beyond what the scale of this weight can reach.</source>
        <translation>%1은(는) 이 가중치의 스케일로 표현할 수 있는 범위를 벗어납니다.</translation>
    </message>
    <message>
        <source>The header of the .npy file does not give a type, an order and a shape.</source>
        <translation>.npy 파일의 헤더에 타입, 순서, 형상이 모두 명시되어 있지는 않습니다.</translation>
    </message>
    <message>
        <source>The .npy file does not hold plain numbers: its type is &quot;%1&quot;.</source>
        <translation>.npy 파일의 내용이 단순한 숫자가 아닙니다. 타입이 &quot;%1&quot;입니다.</translation>
    </message>
    <message>
        <source>This is an .npz archive. Save the one array as .npy.</source>
        <translation>.npz 아카이브입니다. 배열 하나를 .npy로 저장하십시오.</translation>
    </message>
    <message>
        <source>This is not an .npy file.</source>
        <translation>.npy 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>Version %1 of the .npy format is not known.</source>
        <translation>알 수 없는 .npy 형식 버전(%1)입니다.</translation>
    </message>
    <message>
        <source>The header of the .npy file is cut short or too long.</source>
        <translation>.npy 파일의 헤더가 잘렸거나 너무 깁니다.</translation>
    </message>
    <message>
        <source>There are %1 scales but %2 zero points.</source>
        <translation>스케일은 %1개이지만 영점은 %2개입니다.</translation>
    </message>
    <message>
        <source>The %1 scales do not fit axis %2 of the shape %3.</source>
        <translation>스케일 %1개가 형상 %3의 %2번 축에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The quantization parameters in &quot;%1&quot; cannot be read: %2</source>
        <translation>&quot;%1&quot;의 양자화 파라미터를 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>The shape %1 needs %2 quantization parameters, but &quot;%3&quot; holds %4.</source>
        <translation>형상 %1에는 양자화 파라미터 %2개가 필요하지만 &quot;%3&quot;에는 %4개가 있습니다.</translation>
    </message>
    <message>
        <source>In the slice, &quot;%1&quot; is not a whole number.</source>
        <translation>슬라이스의 &quot;%1&quot;은(는) 정수가 아닙니다.</translation>
    </message>
    <message>
        <source>The slice has an empty part. Write &quot;:&quot; for a whole axis.</source>
        <translation>슬라이스에 빈 부분이 있습니다. 축 전체를 지정하려면 &quot;:&quot;을 입력하십시오.</translation>
    </message>
    <message>
        <source>A slice may hold &quot;...&quot; only once.</source>
        <translation>슬라이스에는 &quot;...&quot;을 한 번만 사용할 수 있습니다.</translation>
    </message>
    <message>
        <source>The slice names %1 axes, but the tensor has %2.</source>
        <translation>슬라이스에 지정된 축은 %1개이지만 텐서의 축은 %2개입니다.</translation>
    </message>
    <message>
        <source>In the slice, &quot;%1&quot; has more than begin, end and stride.</source>
        <translation>슬라이스의 &quot;%1&quot;에 시작, 끝, 간격 외의 값이 있습니다.</translation>
    </message>
    <message>
        <source>The index %1 is outside axis %2, whose size is %3.</source>
        <translation>인덱스 %1이(가) 크기가 %3인 %2번 축의 범위를 벗어납니다.</translation>
    </message>
    <message>
        <source>The stride of a slice cannot be zero.</source>
        <translation>슬라이스의 간격은 0일 수 없습니다.</translation>
    </message>
    <message>
        <source>The sparse tensor has more than %1 elements.</source>
        <translation>희소 텐서의 요소가 %1개를 초과합니다.</translation>
    </message>
    <message>
        <source>The levels of the sparse tensor do not fit its shape %1.</source>
        <translation>희소 텐서의 레벨이 형상 %1에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Level %1 of the sparse tensor has a wrong size or index.</source>
        <translation>희소 텐서의 레벨 %1에 잘못된 크기나 인덱스가 있습니다.</translation>
    </message>
    <message>
        <source>A string tensor has no statistics.</source>
        <translation>문자열 텐서에는 통계가 없습니다.</translation>
    </message>
    <message>
        <source>The order of %1 has not been confirmed against a source model.</source>
        <translation>%1의 순서는 소스 모델과 대조하여 확인되지 않았습니다.</translation>
    </message>
    <message>
        <source>The file states no axis order; %1 is assumed.</source>
        <translation>파일에 축 순서가 명시되어 있지 않아 %1 순서로 가정합니다.</translation>
    </message>
    <message>
        <source>Values of the type &quot;%1&quot; cannot be decoded.</source>
        <translation>&quot;%1&quot; 타입의 값은 디코딩할 수 없습니다.</translation>
    </message>
    <message>
        <source>The shape of the tensor is unknown or too large.</source>
        <translation>텐서의 형상을 알 수 없거나 너무 큽니다.</translation>
    </message>
    <message>
        <source>The tensor has more than %1 axes.</source>
        <translation>텐서의 축이 %1개를 초과합니다.</translation>
    </message>
    <message>
        <source>The shape %1 needs %2 strings, but only %3 are stored.</source>
        <translation>형상 %1에는 문자열 %2개가 필요하지만 %3개만 저장되어 있습니다.</translation>
    </message>
    <message>
        <source>A %1 tensor of the shape %2 needs %3 bytes, but only %4 are stored.</source>
        <translation>형상이 %2인 %1 텐서에는 %3바이트가 필요하지만 %4바이트만 저장되어 있습니다.</translation>
    </message>
    <message>
        <source>%1 (declared %2)</source>
        <translation>%1(선언: %2)</translation>
    </message>
    <message>
        <source>The file does not give the logical shape of this %1 tensor.</source>
        <translation>파일에 이 %1 텐서의 논리 형상이 명시되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>The order of the layout %1 is not established.</source>
        <translation>%1 레이아웃의 순서는 확인되지 않았습니다.</translation>
    </message>
    <message>
        <source>How the stored shape %1 comes from the logical shape %2 is not established.</source>
        <translation>논리 형상 %2에서 저장 형상 %1이(가) 도출되는 방식은 확인되지 않았습니다.</translation>
    </message>
    <message>
        <source>The file declares %1, but the bytes are %2.</source>
        <translation>파일에는 %1(으)로 선언되어 있지만 실제 바이트는 %2입니다.</translation>
    </message>
    <message>
        <source>The values cannot be dequantized: %1</source>
        <translation>값을 역양자화할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>The format does not state how to dequantize; the formula is inferred.</source>
        <translation>이 형식에는 역양자화 방법이 명시되어 있지 않아 수식을 추론했습니다.</translation>
    </message>
    <message>
        <source>%1 The values are shown as stored.</source>
        <translation>%1 값은 저장된 그대로 표시됩니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither an axis order, such as NHWC or HWCK, nor one of %2.</source>
        <translation>&quot;%1&quot;은(는) NHWC, HWCK와 같은 축 순서가 아니며 %2 중 하나도 아닙니다.</translation>
    </message>
    <message>
        <source>The shape %1 is taken as the axes %2, and padded with axes of size 1.</source>
        <translation>형상 %1을(를) %2 축으로 간주하고 나머지는 크기가 1인 축으로 채웁니다.</translation>
    </message>
    <message>
        <source>The weight &quot;%1&quot; holds NaN in %2 of its %3 values, first at %4.</source>
        <translation>&quot;%1&quot; 가중치의 값 %3개 중 %2개가 NaN입니다. 첫 위치: %4.</translation>
    </message>
    <message>
        <source>The weight &quot;%1&quot; is infinite in %2 of its %3 values, first at %4.</source>
        <translation>&quot;%1&quot; 가중치의 값 %3개 중 %2개가 무한대입니다. 첫 위치: %4.</translation>
    </message>
    <message>
        <source>The weight &quot;%1&quot; cannot be dequantized: %2</source>
        <translation>&quot;%1&quot; 가중치를 역양자화할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>In the weight &quot;%1&quot;, %2 of %3 scales are not positive and finite, first %4.</source>
        <translation>&quot;%1&quot; 가중치의 스케일 %3개 중 %2개가 유한한 양수가 아닙니다. 첫 번째: %4.</translation>
    </message>
    <message>
        <source>In the weight &quot;%1&quot;, %2 of %3 channels are all zero: %4.</source>
        <translation>&quot;%1&quot; 가중치의 채널 %3개 중 %2개는 값이 모두 0입니다: %4.</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>정의되지 않음</translation>
    </message>
    <message>
        <source>inserted</source>
        <translation>삽입됨</translation>
    </message>
    <message>
        <source>input</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>output</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>외 %1개</translation>
    </message>
    <message>
        <source>→ read by %1 nodes</source>
        <translation>→ 노드 %1개가 읽음</translation>
    </message>
    <message>
        <source>Differs from the other instances</source>
        <translation>다른 인스턴스와 차이 있음</translation>
    </message>
    <message>
        <source>Instance %1 differs</source>
        <translation>인스턴스 %1에 차이 있음</translation>
    </message>
    <message>
        <source>%1 instances differ</source>
        <translation>인스턴스 %1개에 차이 있음</translation>
    </message>
    <message>
        <source>%1 operators</source>
        <translation>연산자 %1개</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>파라미터 %1개</translation>
    </message>
    <message>
        <source>%1 MACs</source>
        <translation>%1 MAC</translation>
    </message>
    <message>
        <source>%1 out</source>
        <translation>출력 %1</translation>
    </message>
    <message>
        <source>Graph inputs: %1, outputs: %2</source>
        <translation>그래프 입력: %1, 출력: %2</translation>
    </message>
    <message>
        <source>%1 values</source>
        <translation>값 %1개</translation>
    </message>
    <message>
        <source>%1 (log scale)</source>
        <translation>%1(로그 스케일)</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>알 수 없음</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>혼합</translation>
    </message>
    <message>
        <source>The name of a picture must end in .svg, .png or .pdf, and %1 does not.</source>
        <translation>그림 파일의 이름은 .svg, .png 또는 .pdf로 끝나야 합니다. 입력한 이름: %1.</translation>
    </message>
    <message>
        <source>The picture could not be written to %1.</source>
        <translation>그림을 %1에 저장하지 못했습니다.</translation>
    </message>
    <message>
        <source>The picture is too large for a PNG, and was reduced to %1% of its size. SVG keeps every detail.</source>
        <translation>그림이 PNG로 저장하기에 너무 커서 원래 크기의 %1%로 축소했습니다. SVG는 모든 세부 사항을 유지합니다.</translation>
    </message>
    <message>
        <source>Hits in other instances: %1</source>
        <translation>다른 인스턴스의 검색 결과: %1</translation>
    </message>
    <message>
        <source>Hits: %1</source>
        <translation>검색 결과: %1</translation>
    </message>
    <message>
        <source>The name of a chart&apos;s file must end in .png or .svg.</source>
        <translation>차트 파일의 이름은 .png 또는 .svg로 끝나야 합니다.</translation>
    </message>
    <message>
        <source>Save Chart…</source>
        <translation>차트 저장…</translation>
    </message>
    <message>
        <source>Save Chart</source>
        <translation>차트 저장</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 이미지 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 그림 (*.svg)</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>개수</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>채널</translation>
    </message>
    <message>
        <source>Least to greatest</source>
        <translation>최솟값~최댓값</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>새 이름</translation>
    </message>
    <message>
        <source>Everything in the model that refers to the old name follows.</source>
        <translation>모델에서 이전 이름을 참조하는 모든 곳이 함께 바뀝니다.</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>속성</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>정수</translation>
    </message>
    <message>
        <source>Real number</source>
        <translation>실수</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>참 또는 거짓</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>List of whole numbers</source>
        <translation>정수 목록</translation>
    </message>
    <message>
        <source>List of real numbers</source>
        <translation>실수 목록</translation>
    </message>
    <message>
        <source>Or a file</source>
        <translation>또는 파일</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>이름 바꾸기…</translation>
    </message>
    <message>
        <source>Select a node, a tensor, a weight, a graph or the model.</source>
        <translation>노드, 텐서, 가중치, 그래프 또는 모델을 선택하십시오.</translation>
    </message>
    <message>
        <source>Select a node or the model.</source>
        <translation>노드 또는 모델을 선택하십시오.</translation>
    </message>
    <message>
        <source>Change Attribute…</source>
        <translation>속성 변경…</translation>
    </message>
    <message>
        <source>Add Attribute…</source>
        <translation>속성 추가…</translation>
    </message>
    <message>
        <source>Remove Attribute…</source>
        <translation>속성 제거…</translation>
    </message>
    <message>
        <source>Add Metadata…</source>
        <translation>메타데이터 추가…</translation>
    </message>
    <message>
        <source>Change Metadata…</source>
        <translation>메타데이터 변경…</translation>
    </message>
    <message>
        <source>Select a metadata entry.</source>
        <translation>메타데이터 항목을 선택하십시오.</translation>
    </message>
    <message>
        <source>Remove Metadata</source>
        <translation>메타데이터 제거</translation>
    </message>
    <message>
        <source>Mapping the file…</source>
        <translation>파일 맵 작성 중…</translation>
    </message>
    <message>
        <source>Type number</source>
        <translation>유형 번호</translation>
    </message>
    <message>
        <source>New position</source>
        <translation>새 위치</translation>
    </message>
    <message>
        <source>The present one</source>
        <translation>현재 방식</translation>
    </message>
    <message>
        <source>Cipher</source>
        <translation>암호 방식</translation>
    </message>
    <message>
        <source>Key given as</source>
        <translation>키 입력 형식</translation>
    </message>
    <message>
        <source>Hexadecimal digits</source>
        <translation>16진수</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Key again</source>
        <translation>키 확인</translation>
    </message>
    <message>
        <source>Key file</source>
        <translation>키 파일</translation>
    </message>
    <message>
        <source>The key is stored nowhere. Without it, the saved model cannot be opened.</source>
        <translation>키는 어디에도 저장되지 않습니다. 키가 없으면 저장한 모델을 열 수 없습니다.</translation>
    </message>
    <message>
        <source>The two keys differ.</source>
        <translation>두 키가 일치하지 않습니다.</translation>
    </message>
    <message>
        <source>The key is empty.</source>
        <translation>키가 비어 있습니다.</translation>
    </message>
    <message>
        <source>Replace Partition…</source>
        <translation>파티션 교체…</translation>
    </message>
    <message>
        <source>Add Partition…</source>
        <translation>파티션 추가…</translation>
    </message>
    <message>
        <source>Remove Partition…</source>
        <translation>파티션 제거…</translation>
    </message>
    <message>
        <source>Move Partition…</source>
        <translation>파티션 이동…</translation>
    </message>
    <message>
        <source>Replace Kernel…</source>
        <translation>커널 교체…</translation>
    </message>
    <message>
        <source>Select a kernel, or a node that has one.</source>
        <translation>커널 또는 커널이 있는 노드를 선택하십시오.</translation>
    </message>
    <message>
        <source>Repair Lengths and Offsets</source>
        <translation>길이 및 오프셋 복구</translation>
    </message>
    <message>
        <source>Encrypt or Change Key…</source>
        <translation>암호화 또는 키 변경…</translation>
    </message>
    <message>
        <source>Split into Graph and Data Files</source>
        <translation>그래프 파일과 데이터 파일로 분할</translation>
    </message>
    <message>
        <source>Join into One File</source>
        <translation>하나의 파일로 병합</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>The new node reads %1, and its users read the node&apos;s result instead.</source>
        <translation>새 노드가 %1 텐서를 읽고, 이 텐서를 사용하던 노드는 대신 새 노드의 결과를 읽습니다.</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>연산자</translation>
    </message>
    <message>
        <source>Give an operator and a name.</source>
        <translation>연산자와 이름을 입력하십시오.</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>읽을 텐서</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Tensor to add</source>
        <translation>추가할 텐서</translation>
    </message>
    <message>
        <source>Choose at least one output.</source>
        <translation>출력을 하나 이상 선택하십시오.</translation>
    </message>
    <message>
        <source>Separate the names of the source operators with a semicolon and a space.</source>
        <translation>소스 연산자의 이름은 세미콜론과 공백으로 구분하십시오.</translation>
    </message>
    <message>
        <source>In bytes from the start of the arena: the result first, then scratch.</source>
        <translation>아레나 시작점 기준의 바이트 단위이며, 결과를 먼저 쓰고 스크래치를 뒤에 씁니다.</translation>
    </message>
    <message>
        <source>Select a node.</source>
        <translation>노드를 선택하십시오.</translation>
    </message>
    <message>
        <source>Select a node or a tensor.</source>
        <translation>노드 또는 텐서를 선택하십시오.</translation>
    </message>
    <message>
        <source>Bypass Node</source>
        <translation>노드 우회</translation>
    </message>
    <message>
        <source>Remove Node</source>
        <translation>노드 제거</translation>
    </message>
    <message>
        <source>Insert Node After…</source>
        <translation>뒤에 노드 삽입…</translation>
    </message>
    <message>
        <source>Rewire Input…</source>
        <translation>입력 다시 연결…</translation>
    </message>
    <message>
        <source>Select a node that has inputs.</source>
        <translation>입력이 있는 노드를 선택하십시오.</translation>
    </message>
    <message>
        <source>Expose as Output</source>
        <translation>출력으로 노출</translation>
    </message>
    <message>
        <source>Change Input Shape…</source>
        <translation>입력 형상 변경…</translation>
    </message>
    <message>
        <source>Extract Part…</source>
        <translation>부분 추출…</translation>
    </message>
    <message>
        <source>Select nodes, or the model.</source>
        <translation>노드 또는 모델을 선택하십시오.</translation>
    </message>
    <message>
        <source>Drop What Is Unused</source>
        <translation>미사용 항목 제거</translation>
    </message>
    <message>
        <source>Change Origins…</source>
        <translation>출처 변경…</translation>
    </message>
    <message>
        <source>Change Plan Offsets…</source>
        <translation>실행 계획 오프셋 변경…</translation>
    </message>
    <message>
        <source>Strip Origins</source>
        <translation>출처 제거</translation>
    </message>
    <message>
        <source>Strip Plan</source>
        <translation>실행 계획 제거</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>배열</translation>
    </message>
    <message>
        <source>NumPy arrays (*.npy)</source>
        <translation>NumPy 배열 (*.npy)</translation>
    </message>
    <message>
        <source>By the array&apos;s shape</source>
        <translation>배열의 형상으로 판단</translation>
    </message>
    <message>
        <source>As stored</source>
        <translation>저장 형태 그대로</translation>
    </message>
    <message>
        <source>Logical</source>
        <translation>논리 형태</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>값</translation>
    </message>
    <message>
        <source>By the array&apos;s type</source>
        <translation>배열의 타입으로 판단</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>실수</translation>
    </message>
    <message>
        <source>Choose a file.</source>
        <translation>파일을 선택하십시오.</translation>
    </message>
    <message>
        <source>Reading the array…</source>
        <translation>배열 읽는 중…</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>A position is an index for each axis, such as 0, 2, 1, or one flat index.</source>
        <translation>위치는 0, 2, 1과 같은 축별 인덱스이거나 평탄화된 인덱스 하나입니다.</translation>
    </message>
    <message>
        <source>Select a weight.</source>
        <translation>가중치를 선택하십시오.</translation>
    </message>
    <message>
        <source>Replace Weight from .npy…</source>
        <translation>가중치를 .npy로 교체…</translation>
    </message>
    <message>
        <source>Change One Value…</source>
        <translation>값 하나 변경…</translation>
    </message>
    <message>
        <source>This file has no bytes.</source>
        <translation>이 파일에는 바이트가 없습니다.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1, 오프셋 %2</translation>
    </message>
    <message>
        <source>Write decrypted bytes to the disk?</source>
        <translation>복호화된 바이트를 디스크에 쓰시겠습니까?</translation>
    </message>
    <message>
        <source>These bytes come from an encrypted model. Anyone who can read the new file can read them.</source>
        <translation>암호화된 모델에서 가져온 바이트입니다. 새 파일을 읽을 수 있는 사람은 누구나 이 내용을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Save Unencrypted</source>
        <translation>암호화하지 않고 저장</translation>
    </message>
    <message>
        <source>Save Bytes</source>
        <translation>바이트 저장</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>저장 중…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 저장됨</translation>
    </message>
    <message>
        <source>%1 bytes at address %2 (0x%3)</source>
        <translation>주소 %2(0x%3)에서 %1바이트</translation>
    </message>
    <message>
        <source>Live from step %1 to step %2</source>
        <translation>단계 %1부터 단계 %2까지 사용 중</translation>
    </message>
    <message>
        <source>embedded model</source>
        <translation>내장 모델</translation>
    </message>
    <message>
        <source>&amp;Open as a Model</source>
        <translation>모델로 열기(&amp;O)</translation>
    </message>
    <message>
        <source>Copy &amp;Name</source>
        <translation>이름 복사(&amp;N)</translation>
    </message>
    <message>
        <source>Show in &amp;Graph</source>
        <translation>그래프에서 표시(&amp;G)</translation>
    </message>
    <message>
        <source>Show in &amp;Plan</source>
        <translation>실행 계획에서 표시(&amp;P)</translation>
    </message>
    <message>
        <source>Show &amp;Values</source>
        <translation>값 표시(&amp;V)</translation>
    </message>
    <message>
        <source>Show &amp;Bytes</source>
        <translation>바이트 표시(&amp;B)</translation>
    </message>
    <message>
        <source>Show in Par&amp;titions</source>
        <translation>파티션에서 표시(&amp;T)</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>16진수</translation>
    </message>
    <message>
        <source>Backends</source>
        <translation>백엔드</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>Replace Weight</source>
        <translation>가중치 교체</translation>
    </message>
    <message>
        <source>Stored: %1</source>
        <translation>저장 형태: %1</translation>
    </message>
    <message>
        <source>Logical: %1</source>
        <translation>논리 형태: %1</translation>
    </message>
    <message>
        <source>Stored: copied as they are</source>
        <translation>저장 값: 그대로 복사</translation>
    </message>
    <message>
        <source>Real: converted to %1</source>
        <translation>실수 값: %1 타입으로 변환</translation>
    </message>
    <message>
        <source>Array:</source>
        <translation>배열:</translation>
    </message>
    <message>
        <source>Its &amp;layout:</source>
        <translation>배열의 레이아웃(&amp;L):</translation>
    </message>
    <message>
        <source>Its &amp;values:</source>
        <translation>배열의 값(&amp;V):</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. &quot;tomo --help&quot; lists them.</source>
        <translation>&quot;%1&quot; 명령이 없습니다. &quot;tomo --help&quot;로 명령 목록을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>There is nothing to list.</source>
        <translation>나열할 항목이 없습니다.</translation>
    </message>
    <message>
        <source>In a shell, write &apos;&quot;SAME&quot;&apos;.</source>
        <translation>셸에서는 &apos;&quot;SAME&quot;&apos;처럼 쓰십시오.</translation>
    </message>
    <message>
        <source>%1 and %2 exclude each other.</source>
        <translation>%1와(과) %2은(는) 함께 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>This file has no partitions.</source>
        <translation>이 파일에는 파티션이 없습니다.</translation>
    </message>
    <message>
        <source>--depth needs --around.</source>
        <translation>--depth에는 --around가 필요합니다.</translation>
    </message>
    <message>
        <source>The picture is a PNG, so its name must end in .png.</source>
        <translation>그림은 PNG이므로 이름이 .png로 끝나야 합니다.</translation>
    </message>
    <message>
        <source>TFLite files record no origins.</source>
        <translation>TFLite 파일은 출처를 기록하지 않습니다.</translation>
    </message>
    <message>
        <source>The plan takes one offset for each result, %1 in all.</source>
        <translation>실행 계획에는 결과마다 오프셋이 하나씩, 모두 %1개 필요합니다.</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; has no result.</source>
        <translation>노드 &quot;%1&quot;에는 결과가 없습니다.</translation>
    </message>
    <message>
        <source>Only an operator or a constant can be removed.</source>
        <translation>연산자나 상수만 제거할 수 있습니다.</translation>
    </message>
    <message>
        <source>the same real values</source>
        <translation>실수 값 동일</translation>
    </message>
    <message>
        <source>largest error %1, mean %2, cosine %3, SNR %4 dB</source>
        <translation>최대 오차 %1, 평균 %2, 코사인 %3, SNR %4 dB</translation>
    </message>
    <message>
        <source>NaN or infinite values that differ: %1</source>
        <translation>서로 다른 NaN 또는 무한대 값: %1</translation>
    </message>
    <message>
        <source>This system&apos;s OpenSSL cannot run %1.</source>
        <translation>이 시스템의 OpenSSL에서는 %1을(를) 실행할 수 없습니다.</translation>
    </message>
    <message>
        <source>(nested more than %1 deep)</source>
        <translation>(중첩 깊이 %1 초과)</translation>
    </message>
    <message>
        <source>%1 bytes lie between partitions. The runtime expects none, and misreads what follows.</source>
        <translation>파티션 사이에 %1바이트가 있습니다. 런타임은 빈틈이 없다고 가정하므로 그 뒤의 내용을 잘못 읽습니다.</translation>
    </message>
    <message>
        <source>Partition %1 holds no whole item from here on.</source>
        <translation>파티션 %1에는 이 지점부터 온전한 항목이 없습니다.</translation>
    </message>
    <message>
        <source>It clears the outputs of other nodes before they add to them.</source>
        <translation>다른 노드가 출력에 값을 누적하기 전에 그 출력을 초기화합니다.</translation>
    </message>
    <message>
        <source>Only one of the branches runs.</source>
        <translation>분기 중 하나만 실행됩니다.</translation>
    </message>
    <message>
        <source>In the MANIFEST, &quot;%1&quot; is not a list.</source>
        <translation>MANIFEST의 &quot;%1&quot;이(가) 목록이 아닙니다.</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the model. Fetch the model with &quot;git lfs pull&quot;.</source>
        <translation>모델이 아니라 Git LFS 포인터입니다. &quot;git lfs pull&quot;로 모델을 가져오십시오.</translation>
    </message>
    <message>
        <source>This is a web page, not a model. Download the raw file.</source>
        <translation>모델이 아니라 웹 페이지입니다. 원본 파일을 내려받으십시오.</translation>
    </message>
    <message>
        <source>This is an archive of another kind than zip. Unpack it first.</source>
        <translation>zip이 아닌 다른 종류의 압축 파일입니다. 먼저 압축을 푸십시오.</translation>
    </message>
    <message>
        <source>The graph to list, and in which to look for names</source>
        <translation>나열하고 이름을 찾을 그래프</translation>
    </message>
    <message>
        <source>Assume the shape of an input, or a named dimension</source>
        <translation>입력의 형상 또는 이름 있는 차원의 크기를 가정</translation>
    </message>
    <message>
        <source>This file names no backends. Give --part or --conn.</source>
        <translation>이 파일에는 백엔드가 명시되어 있지 않습니다. --part 또는 --conn을 지정하십시오.</translation>
    </message>
    <message>
        <source>This file names no backends.</source>
        <translation>이 파일에는 백엔드가 명시되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Nothing was written, because another program has changed %1 in the meantime.</source>
        <translation>그사이 다른 프로그램이 %1 파일을 변경하여 아무것도 쓰지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 goes only with --encrypt or --change-key.</source>
        <translation>%1 옵션은 --encrypt 또는 --change-key와 함께만 사용할 수 있습니다.</translation>
    </message>
    <message>
        <source>--file goes only with --overwrite.</source>
        <translation>--file은 --overwrite와 함께만 사용할 수 있습니다.</translation>
    </message>
    <message>
        <source>A file with the new key</source>
        <translation>새 키가 들어 있는 파일</translation>
    </message>
    <message>
        <source>How that file holds the key, if it reads two ways</source>
        <translation>그 파일이 두 가지로 해석될 때 키의 인코딩</translation>
    </message>
    <message>
        <source>--key-encoding is raw or hex.</source>
        <translation>--key-encoding은 raw 또는 hex여야 합니다.</translation>
    </message>
    <message>
        <source>Say which with --key-encoding raw or --key-encoding hex.</source>
        <translation>--key-encoding raw 또는 --key-encoding hex로 어느 쪽인지 지정하십시오.</translation>
    </message>
    <message>
        <source>List tensors with their types, shapes and quantization</source>
        <translation>텐서와 그 타입, 형상, 양자화 나열</translation>
    </message>
    <message>
        <source>Infer every result&apos;s shape, also where the file stores one</source>
        <translation>파일에 형상이 저장되어 있어도 모든 결과의 형상을 추론</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>The padding of the weight &quot;%1&quot; is not all zero. %2</source>
        <translation>&quot;%1&quot; 가중치의 패딩에 0이 아닌 값이 있습니다. %2</translation>
    </message>
    <message>
        <source>%1 weights cannot be decoded, and were not checked. The first is &quot;%2&quot;: %3</source>
        <translation>가중치 %1개를 디코딩할 수 없어 검사하지 않았습니다. 첫 번째는 &quot;%2&quot;입니다: %3</translation>
    </message>
    <message>
        <source>The key file reads two ways: as a key of %1 bytes, and as one of %2.</source>
        <translation>키 파일이 %1바이트 키와 %2바이트 키의 두 가지로 해석됩니다.</translation>
    </message>
    <message>
        <source>Another program has written over the file since it was opened, so its old content is gone. Open it again.</source>
        <translation>파일을 연 뒤 다른 프로그램이 덮어써서 이전 내용이 사라졌습니다. 파일을 다시 여십시오.</translation>
    </message>
    <message>
        <source>The attribute %1 has no entry %2.</source>
        <translation>%1 속성에 %2 항목이 없습니다.</translation>
    </message>
    <message>
        <source>it would lie inside the package itself</source>
        <translation>패키지 자체의 내부에 놓이게 됩니다</translation>
    </message>
    <message>
        <source>it would lie outside the model&apos;s folder</source>
        <translation>모델의 폴더 밖에 놓이게 됩니다</translation>
    </message>
    <message>
        <source>Saving would replace %1, which is not this model&apos;s alone, and the model cannot give that file another name. Choose another name or folder.</source>
        <translation>저장하면 이 모델만의 것이 아닌 %1 파일이 교체되며, 모델은 그 파일에 다른 이름을 붙일 수 없습니다. 다른 이름이나 폴더를 선택하십시오.</translation>
    </message>
    <message>
        <source>Under this name the model would also read %1, which is not its own. Choose another name or folder.</source>
        <translation>이 이름을 쓰면 모델이 자신의 것이 아닌 %1 파일도 읽게 됩니다. 다른 이름이나 폴더를 선택하십시오.</translation>
    </message>
    <message>
        <source>The recovery file is damaged.</source>
        <translation>복원 파일이 손상되었습니다.</translation>
    </message>
    <message>
        <source>The recovery file is from a newer version of Tomograph.</source>
        <translation>더 새로운 버전의 Tomograph에서 만든 복원 파일입니다.</translation>
    </message>
    <message>
        <source>The model has changed or gone since these edits were made, and they cannot be recovered without it.</source>
        <translation>편집한 뒤 모델이 변경되었거나 없어졌습니다. 원래 모델 없이는 편집 내용을 복원할 수 없습니다.</translation>
    </message>
    <message>
        <source>A later metadata entry is also named &quot;%1&quot;. Loaders use the last one.</source>
        <translation>뒤에 있는 메타데이터 항목도 이름이 &quot;%1&quot;입니다. 로더는 마지막 항목을 사용합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (%2) cannot have %3 scales along axis %4.</source>
        <translation>&quot;%1&quot;(%2)에는 %4번 축을 따라 스케일이 %3개 있을 수 없습니다.</translation>
    </message>
    <message>
        <source>TFLite refuses this; TFLite Micro does not.</source>
        <translation>TFLite는 이를 거부하지만 TFLite Micro는 거부하지 않습니다.</translation>
    </message>
    <message>
        <source>The %1 has no scale.</source>
        <translation>%1에 스케일이 없습니다.</translation>
    </message>
    <message>
        <source>The zero points of an int8 filter must be 0.</source>
        <translation>int8 필터의 영점은 0이어야 합니다.</translation>
    </message>
    <message>
        <source>The bias has the scale %1, but the scales of the input and the weights give %2.</source>
        <translation>바이어스의 스케일은 %1이지만, 입력과 가중치의 스케일로 계산한 값은 %2입니다.</translation>
    </message>
    <message>
        <source>The result must have the scale %1 and the zero point %2, but has %3 and %4.</source>
        <translation>결과는 스케일 %1, 영점 %2이어야 하지만 실제로는 스케일 %3, 영점 %4입니다.</translation>
    </message>
    <message>
        <source>The device code of &quot;%1&quot; lies past the end of the file.</source>
        <translation>&quot;%1&quot;의 디바이스 코드가 파일 끝을 벗어나 있습니다.</translation>
    </message>
    <message>
        <source>Its quantization has custom or unknown details.</source>
        <translation>양자화에 사용자 정의 또는 알 수 없는 세부 정보가 있습니다.</translation>
    </message>
    <message>
        <source>Its scales or zero points are not constants.</source>
        <translation>스케일이나 영점이 상수가 아닙니다.</translation>
    </message>
    <message>
        <source>The type of an operator cannot be changed.</source>
        <translation>연산자의 유형은 변경할 수 없습니다.</translation>
    </message>
    <message>
        <source>The fields are too large or too deep, and some are left empty.</source>
        <translation>필드가 너무 크거나 깊어서 일부는 비워 두었습니다.</translation>
    </message>
    <message>
        <source>These edits cannot be made together.</source>
        <translation>이 편집들은 함께 적용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Partition files apply only to these formats: %1.</source>
        <translation>파티션 파일은 다음 형식에만 적용됩니다: %1.</translation>
    </message>
    <message>
        <source>How %1 scales it is not known.</source>
        <translation>%1에서 스케일을 어떻게 적용하는지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>This model finds its weights by its file name.</source>
        <translation>이 모델은 자신의 파일 이름으로 가중치를 찾습니다.</translation>
    </message>
    <message>
        <source>Several axes fit its %1 scales, and no operator tells which is meant.</source>
        <translation>스케일 %1개에 맞는 축이 여러 개이며, 어느 축인지 알려 주는 연산자가 없습니다.</translation>
    </message>
    <message>
        <source>Its scale is merged into that of the operator&apos;s result, and is not stored by itself.</source>
        <translation>스케일이 연산자 결과의 스케일에 합쳐져 있으며 따로 저장되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>The code of kernel %1 is not a sound ELF object.</source>
        <translation>%1 커널의 코드가 올바른 ELF 오브젝트가 아닙니다.</translation>
    </message>
    <message>
        <source>%1 bytes are kept for the caller&apos;s inputs and outputs, and are not waste.</source>
        <translation>%1바이트는 호출자의 입력과 출력을 위해 예약된 것으로, 낭비가 아닙니다.</translation>
    </message>
    <message>
        <source>Older loaders refuse a version 1 file without a TASK_INFO partition.</source>
        <translation>이전 로더는 TASK_INFO 파티션이 없는 버전 1 파일을 거부합니다.</translation>
    </message>
    <message>
        <source>Older loaders refuse a version 1 file with %1 partitions.</source>
        <translation>이전 로더는 파티션이 %1개인 버전 1 파일을 거부합니다.</translation>
    </message>
    <message>
        <source>The runtime calls output %1 &quot;%2&quot;, and that name stays. To change it, set entry %1 of the model&apos;s property %3.</source>
        <translation>런타임에서 %1번 출력의 이름은 &quot;%2&quot;이며, 이 이름은 그대로 유지됩니다. 바꾸려면 모델의 %3 프로퍼티에서 %1번 항목을 설정하십시오.</translation>
    </message>
    <message>
        <source>The model has %1 outputs, and each needs a name.</source>
        <translation>모델의 출력은 %1개이며, 각각 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>Applications look this input up by its name, which the runtime defines.</source>
        <translation>애플리케이션은 런타임이 정한 이름으로 이 입력을 찾습니다.</translation>
    </message>
    <message>
        <source>Its users scale it in different ways.</source>
        <translation>사용처마다 스케일을 다르게 적용합니다.</translation>
    </message>
    <message>
        <source>Its scales apply only after %1 has rearranged it.</source>
        <translation>스케일은 %1에서 재배열한 뒤에만 적용됩니다.</translation>
    </message>
    <message>
        <source>The zip&apos;s entry &quot;%1&quot; is damaged, and writing it anew would hide that.</source>
        <translation>zip의 &quot;%1&quot; 항목이 손상되었으며, 새로 쓰면 그 사실이 가려집니다.</translation>
    </message>
    <message>
        <source>Assuming</source>
        <translation>가정 조건</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; is %2, so it needs %3 sizes.</source>
        <translation>&quot;%1&quot; 입력의 형상은 %2이므로 크기가 %3개 필요합니다.</translation>
    </message>
    <message>
        <source>The model is compiled for the shape %1 of &quot;%2&quot;.</source>
        <translation>이 모델은 &quot;%2&quot;의 형상 %1에 맞춰 컴파일되었습니다.</translation>
    </message>
    <message>
        <source>The dimension &quot;%1&quot; cannot be both %2 and %3.</source>
        <translation>&quot;%1&quot; 차원은 %2이면서 동시에 %3일 수 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no assumption. Write INPUT=1,3,224,224 or DIMENSION=4.</source>
        <translation>&quot;%1&quot;: 올바른 가정이 아닙니다. INPUT=1,3,224,224 또는 DIMENSION=4 형태로 쓰십시오.</translation>
    </message>
    <message>
        <source>The dimension &quot;%1&quot; takes one size.</source>
        <translation>&quot;%1&quot; 차원에는 크기를 하나만 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>The model has no input or open dimension &quot;%1&quot;. It has: %2.</source>
        <translation>모델에 &quot;%1&quot; 입력이나 미정 차원이 없습니다. 사용 가능한 이름: %2.</translation>
    </message>
    <message>
        <source>The figures assume %1.</source>
        <translation>수치는 다음을 가정합니다: %1.</translation>
    </message>
    <message>
        <source>No size is assumed for %1.</source>
        <translation>%1의 크기는 가정하지 않았습니다.</translation>
    </message>
    <message>
        <source>Draws random values.</source>
        <translation>난수를 생성합니다.</translation>
    </message>
    <message>
        <source>Turns a signal into its frequencies.</source>
        <translation>신호를 주파수 성분으로 변환합니다.</translation>
    </message>
    <message>
        <source>Prepares the features of a sound.</source>
        <translation>소리의 특징을 추출합니다.</translation>
    </message>
    <message>
        <source>Measures how far predictions are from their labels.</source>
        <translation>예측이 레이블과 얼마나 다른지 측정합니다.</translation>
    </message>
    <message>
        <source>Computes a gradient for training.</source>
        <translation>학습에 쓰이는 그래디언트를 계산합니다.</translation>
    </message>
    <message>
        <source>Updates weights during training.</source>
        <translation>학습 중에 가중치를 갱신합니다.</translation>
    </message>
    <message>
        <source>The operand %1 is missing.</source>
        <translation>%1 피연산자가 없습니다.</translation>
    </message>
    <message>
        <source>%1 has the wrong number of dimensions.</source>
        <translation>%1의 차원 수가 잘못되었습니다.</translation>
    </message>
    <message>
        <source>%1 does not fit %2.</source>
        <translation>%1 및 %2의 조합이 맞지 않습니다.</translation>
    </message>
    <message>
        <source>%1 is not possible here.</source>
        <translation>여기서는 %1 값을 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>The operand %1 cannot be of type %2.</source>
        <translation>%1 피연산자는 %2 타입일 수 없습니다.</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>가정됨</translation>
    </message>
    <message>
        <source>The file stores &quot;%1&quot; as %2, but it is %3.</source>
        <translation>파일에 저장된 &quot;%1&quot;의 타입은 %2이지만 실제로는 %3입니다.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>오류</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>경고</translation>
    </message>
    <message>
        <source>Shares its bytes.</source>
        <translation>바이트를 공유합니다.</translation>
    </message>
    <message>
        <source>Click to go to the first one.</source>
        <translation>클릭하면 첫 번째 항목으로 이동합니다.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>다른 이름을 선택하십시오.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>폴더입니다</translation>
    </message>
    <message>
        <source>%1 holds a key, which would be lost.</source>
        <translation>%1에 들어 있는 키가 사라지게 됩니다.</translation>
    </message>
    <message>
        <source>%1 is a file of an open model, and would be lost.</source>
        <translation>%1 파일은 열려 있는 모델의 파일이며, 사라지게 됩니다.</translation>
    </message>
    <message>
        <source>%1 is a file of an encrypted model, and would be lost.</source>
        <translation>%1 파일은 암호화된 모델의 파일이며, 사라지게 됩니다.</translation>
    </message>
    <message>
        <source>The model %1 needs this file.</source>
        <translation>%1 모델에 이 파일이 필요합니다.</translation>
    </message>
    <message>
        <source>%1 is a model, and would be lost.</source>
        <translation>%1 파일은 모델이며, 사라지게 됩니다.</translation>
    </message>
    <message>
        <source>another program has just changed it</source>
        <translation>다른 프로그램이 방금 변경했습니다</translation>
    </message>
    <message>
        <source>The element %1 is padding, so it must stay zero.</source>
        <translation>%1 요소는 패딩이므로 0으로 유지해야 합니다.</translation>
    </message>
    <message>
        <source>The blocks do not fit the shape %1.</source>
        <translation>블록이 형상 %1에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Unblocking %1 to the shape %2 would drop values that are not zero.</source>
        <translation>%1의 블록을 %2 형상으로 풀면 0이 아닌 값이 사라집니다.</translation>
    </message>
    <message>
        <source>The layout states no groups; %1 are inferred.</source>
        <translation>레이아웃에 그룹 수가 명시되어 있지 않아 %1개로 추론했습니다.</translation>
    </message>
    <message>
        <source>The stored shape %1 does not hold %2 codes of the type %3.</source>
        <translation>저장된 형상 %1에는 %3 타입의 코드 %2개가 맞지 않습니다.</translation>
    </message>
    <message>
        <source>File with the raw bytes</source>
        <translation>원시 바이트 파일</translation>
    </message>
    <message>
        <source>File with hexadecimal digits</source>
        <translation>16진수가 들어 있는 파일</translation>
    </message>
    <message>
        <source>These files are still being written, and closing may lose them.</source>
        <translation>이 파일들을 아직 쓰는 중이며, 닫으면 손실될 수 있습니다.</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>그래도 닫기</translation>
    </message>
    <message>
        <source>What lies between the inputs and the outputs opens as a new model. This one stays as it is.</source>
        <translation>입력과 출력 사이의 부분이 새 모델로 열립니다. 현재 모델은 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>Tomograph ended before your edits were saved. Recover them?</source>
        <translation>편집 내용을 저장하기 전에 Tomograph가 종료되었습니다. 복원하시겠습니까?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>복원</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Ask Later</source>
        <translation>나중에 묻기</translation>
    </message>
    <message>
        <source>Recovering…</source>
        <translation>복원 중…</translation>
    </message>
    <message>
        <source>The model is encrypted, and needs a key.</source>
        <translation>모델이 암호화되어 있어 키가 필요합니다.</translation>
    </message>
    <message>
        <source>The key is wrong, or the edits also need a new key.</source>
        <translation>키가 잘못되었거나, 편집 내용에 새 키도 필요합니다.</translation>
    </message>
    <message>
        <source>The edits were not recovered.</source>
        <translation>편집 내용을 복원하지 못했습니다.</translation>
    </message>
    <message>
        <source>Resize the inputs</source>
        <translation>입력 크기 변경</translation>
    </message>
    <message>
        <source>Replace %1 with %2</source>
        <translation>%1을(를) %2(으)로 교체</translation>
    </message>
    <message>
        <source>Arrange the inputs and outputs</source>
        <translation>입력과 출력 정리</translation>
    </message>
    <message>
        <source>Set the type of %1 to %2</source>
        <translation>%1의 타입을 %2(으)로 설정</translation>
    </message>
    <message>
        <source>Set the scale of %1</source>
        <translation>%1의 스케일 설정</translation>
    </message>
    <message>
        <source>Set the signature key of %1 to %2</source>
        <translation>%1의 시그니처 키를 %2(으)로 설정</translation>
    </message>
    <message>
        <source>Write a new memory plan</source>
        <translation>새 메모리 계획 쓰기</translation>
    </message>
    <message>
        <source>Convert to %1</source>
        <translation>%1(으)로 변환</translation>
    </message>
    <message>
        <source>The callers of its graph need its result.</source>
        <translation>이 그래프의 호출자가 그 결과를 필요로 합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known operator with one input and a result of the same type.</source>
        <translation>&quot;%1&quot;은(는) 입력이 하나이고 결과 타입이 같은 알려진 연산자가 아닙니다.</translation>
    </message>
    <message>
        <source>Input %1 cannot be left out.</source>
        <translation>입력 %1은(는) 생략할 수 없습니다.</translation>
    </message>
    <message>
        <source>In this format, every dimension is a known, positive number.</source>
        <translation>이 형식에서는 모든 차원이 알려진 양수여야 합니다.</translation>
    </message>
    <message>
        <source>The shape has too many elements.</source>
        <translation>형상의 요소가 너무 많습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be both an input and an output.</source>
        <translation>&quot;%1&quot;은(는) 입력이면서 출력일 수 없습니다.</translation>
    </message>
    <message>
        <source>Only an operator with an input and one result in use can be bypassed.</source>
        <translation>입력이 있고 사용 중인 결과가 하나인 연산자만 우회할 수 있습니다.</translation>
    </message>
    <message>
        <source>No operator can be inserted after a variable.</source>
        <translation>변수 뒤에는 연산자를 삽입할 수 없습니다.</translation>
    </message>
    <message>
        <source>Only the main graph can be restructured in this way.</source>
        <translation>메인 그래프만 이 방식으로 구조를 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>The inputs and outputs of a subgraph or a function are fixed by its callers.</source>
        <translation>서브그래프나 함수의 입력과 출력은 호출자가 정합니다.</translation>
    </message>
    <message>
        <source>%1: The element types differ. &quot;%2&quot; (%3) would take the place of &quot;%4&quot; (%5).</source>
        <translation>%1: 요소 타입이 다릅니다. &quot;%2&quot;(%3)이(가) &quot;%4&quot;(%5)을(를) 대신하게 됩니다.</translation>
    </message>
    <message>
        <source>It is not clear how its target shape follows the new size.</source>
        <translation>목표 형상이 새 크기를 어떻게 따라야 하는지 분명하지 않습니다.</translation>
    </message>
    <message>
        <source>Its target shape is a constant, in which only one size can be open.</source>
        <translation>목표 형상이 상수이므로 크기 하나만 미정일 수 있습니다.</translation>
    </message>
    <message>
        <source>The size of its result is a constant, which cannot follow the new size.</source>
        <translation>결과의 크기가 상수여서 새 크기를 따를 수 없습니다.</translation>
    </message>
    <message>
        <source>Its window covers the whole image, whose size must therefore be known.</source>
        <translation>윈도가 이미지 전체를 덮으므로 이미지 크기를 알아야 합니다.</translation>
    </message>
    <message>
        <source>The shape of its result cannot be worked out for the new inputs.</source>
        <translation>새 입력에 대한 결과의 형상을 계산할 수 없습니다.</translation>
    </message>
    <message>
        <source>The shape of the new input &quot;%1&quot; is not known; give it one.</source>
        <translation>새 입력 &quot;%1&quot;의 형상을 알 수 없습니다. 형상을 지정하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot hold the values that it needs now.</source>
        <translation>&quot;%1&quot;에는 지금 필요한 값을 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 holds the old positions of operators, and was dropped. Operators with side effects run in their stored order.</source>
        <translation>%1에는 연산자의 이전 위치가 들어 있어 삭제했습니다. 부수 효과가 있는 연산자는 저장된 순서로 실행됩니다.</translation>
    </message>
    <message>
        <source>The runtime has no %1 for %2.</source>
        <translation>런타임에 %2용 %1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>The inputs of this file must keep their order.</source>
        <translation>이 파일의 입력은 순서를 유지해야 합니다.</translation>
    </message>
    <message>
        <source>This edit would add an input or an output that the MANIFEST does not connect. Open &quot;%1&quot; alone to make it.</source>
        <translation>이 편집은 MANIFEST가 연결하지 않는 입력이나 출력을 추가합니다. &quot;%1&quot;만 따로 열어 편집하세요.</translation>
    </message>
    <message>
        <source>%1 goes only with --replan.</source>
        <translation>%1은(는) --replan과 함께만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>What --replan plans for, if not the stored or usual runtime</source>
        <translation>저장된 런타임이나 기본 런타임이 아닐 때 --replan의 대상</translation>
    </message>
    <message>
        <source>Let --replan change the order of operators to lower the peak</source>
        <translation>--replan이 피크를 낮추도록 연산자 순서를 바꾸게 합니다</translation>
    </message>
    <message>
        <source>&quot;tomo plan&quot; shows what a better plan would save.</source>
        <translation>&quot;tomo plan&quot;은 더 나은 계획으로 절약되는 양을 보여 줍니다.</translation>
    </message>
    <message>
        <source>This format has no place for a memory plan.</source>
        <translation>이 형식에는 메모리 계획을 담을 곳이 없습니다.</translation>
    </message>
    <message>
        <source>Compute a memory plan and write it</source>
        <translation>메모리 계획을 계산하여 씁니다</translation>
    </message>
    <message>
        <source>This is only an estimate, and nothing is written: the addresses are compiled into the tasks, and only a device could confirm new ones.</source>
        <translation>추정일 뿐이며 아무것도 쓰지 않습니다. 주소가 태스크에 컴파일되어 있고, 새 주소는 장치에서만 확인할 수 있습니다.</translation>
    </message>
    <message>
        <source>It holds only if the streams do not run at the same time.</source>
        <translation>스트림이 동시에 실행되지 않을 때만 유효합니다.</translation>
    </message>
    <message>
        <source>With other addresses the arena would take %1 and not %2, which saves %3.</source>
        <translation>다른 주소를 쓰면 아레나는 %2 대신 %1이(가) 되어 %3을(를) 절약합니다.</translation>
    </message>
    <message>
        <source>Re-plan, or &quot;tomo edit --replan&quot;, writes them.</source>
        <translation>&apos;다시 계획&apos; 또는 &quot;tomo edit --replan&quot;으로 그 주소를 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Planned for TFLite Micro: %1 bytes, of which %2 are live at the peak.</source>
        <translation>TFLite Micro용으로 계획했습니다: %1바이트이며, 그중 %2바이트가 피크에서 살아 있습니다.</translation>
    </message>
    <message>
        <source>The runtime&apos;s own planner would need about %1 bytes.</source>
        <translation>런타임 자체의 플래너는 약 %1바이트가 필요합니다.</translation>
    </message>
    <message>
        <source>An operator of unknown kind may ask for scratch space on top of that.</source>
        <translation>종류를 알 수 없는 연산자는 스크래치 공간을 추가로 요구할 수 있습니다.</translation>
    </message>
    <message>
        <source>The new order of the operators saves %1 bytes.</source>
        <translation>새 연산자 순서로 %1바이트를 절약합니다.</translation>
    </message>
    <message>
        <source>No better order of the operators was found.</source>
        <translation>더 나은 연산자 순서를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>A ONE plan has no place for operators that no output needs. Drop what is unused.</source>
        <translation>ONE 계획에는 어떤 출력에도 필요 없는 연산자를 넣을 수 없습니다. 쓰이지 않는 부분을 제거하세요.</translation>
    </message>
    <message>
        <source>Planned for ONE&apos;s micro runtime with its %1 kernels: %2 bytes, of which %3 are live at the peak.</source>
        <translation>ONE의 micro 런타임과 %1 커널용으로 계획했습니다: %2바이트이며, 그중 %3바이트가 피크에서 살아 있습니다.</translation>
    </message>
    <message>
        <source>Planned for ONE&apos;s interpreter with its %1 kernels: %2 bytes, of which %3 are live at the peak.</source>
        <translation>ONE의 인터프리터와 %1 커널용으로 계획했습니다: %2바이트이며, 그중 %3바이트가 피크에서 살아 있습니다.</translation>
    </message>
    <message>
        <source>A ONE plan covers only the main graph.</source>
        <translation>ONE 계획은 주 그래프만 다룹니다.</translation>
    </message>
    <message>
        <source>Planned offline for TFLite Micro. Scratch buffers, and tensors with the offset -1, are placed at run time and not shown.</source>
        <translation>TFLite Micro용으로 오프라인 계획되었습니다. 스크래치 버퍼와 오프셋이 -1인 텐서는 실행 시 배치되며 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; reads a tensor before it is written, or writes one a second time.</source>
        <translation>&quot;%1&quot;이(가) 텐서를 쓰이기 전에 읽거나 두 번째로 씁니다.</translation>
    </message>
    <message>
        <source>The model has open dimensions. The plan holds only for the sizes that the file stores beside them.</source>
        <translation>모델에 열린 차원이 있습니다. 계획은 파일에 함께 저장된 크기에만 유효합니다.</translation>
    </message>
    <message>
        <source>ONE&apos;s interpreter on Linux</source>
        <translation>Linux의 ONE 인터프리터</translation>
    </message>
    <message>
        <source>ONE&apos;s micro runtime</source>
        <translation>ONE의 micro 런타임</translation>
    </message>
    <message>
        <source>ONE&apos;s micro runtime with CMSIS-NN</source>
        <translation>CMSIS-NN을 쓰는 ONE의 micro 런타임</translation>
    </message>
    <message>
        <source>This file cannot be planned for &quot;%1&quot;. Its targets are: %2.</source>
        <translation>이 파일은 &quot;%1&quot;용으로 계획할 수 없습니다. 가능한 대상: %2.</translation>
    </message>
    <message>
        <source>This model has no operators.</source>
        <translation>이 모델에는 연산자가 없습니다.</translation>
    </message>
    <message>
        <source>The commands of an ethos-u operator hold the addresses that Vela chose. Run Vela again.</source>
        <translation>ethos-u 연산자의 명령에는 Vela가 정한 주소가 들어 있습니다. Vela를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>In a ONE plan the order follows from the graph, so it cannot be chosen.</source>
        <translation>ONE 계획에서는 순서가 그래프에서 정해지므로 고를 수 없습니다.</translation>
    </message>
    <message>
        <source>The arena would be too large for the 32-bit offsets of the plan.</source>
        <translation>아레나가 계획의 32비트 오프셋으로 나타내기에 너무 큽니다.</translation>
    </message>
    <message>
        <source>The peak is unknown.</source>
        <translation>피크를 알 수 없습니다.</translation>
    </message>
    <message>
        <source>The stored plan takes %1.</source>
        <translation>저장된 계획은 %1을(를) 차지합니다.</translation>
    </message>
    <message>
        <source>The tensors need at least %1, by an estimate.</source>
        <translation>추정에 따르면 텐서에 최소 %1이(가) 필요합니다.</translation>
    </message>
    <message>
        <source>The tensors need %1, by an estimate.</source>
        <translation>추정에 따르면 텐서에 %1이(가) 필요합니다.</translation>
    </message>
    <message>
        <source>That is the first of %1 arenas.</source>
        <translation>아레나 %1개 중 첫 번째입니다.</translation>
    </message>
    <message>
        <source>At the peak, %1 are live: step %2, %3 &quot;%4&quot;.</source>
        <translation>피크에서 %1이(가) 살아 있습니다: %2단계, %3 &quot;%4&quot;.</translation>
    </message>
    <message>
        <source>The SoC on which a compiled model is to run, such as Ascend310P3</source>
        <translation>컴파일된 모델을 실행할 SoC(예: Ascend310P3)</translation>
    </message>
    <message>
        <source>To compile with it: %1</source>
        <translation>이 파일로 컴파일하려면: %1</translation>
    </message>
    <message>
        <source>This model has no AIPP.</source>
        <translation>이 모델에는 AIPP가 없습니다.</translation>
    </message>
    <message>
        <source>Give exactly one of --tensor, --weights, --partition, --kernel and --aipp.</source>
        <translation>--tensor, --weights, --partition, --kernel, --aipp 중 하나만 지정하세요.</translation>
    </message>
    <message>
        <source>The image preprocessing, as an aipp.cfg for ATC</source>
        <translation>이미지 전처리를 ATC용 aipp.cfg로</translation>
    </message>
    <message>
        <source>Not every file could be read.</source>
        <translation>일부 파일을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>Summarize a model, or list several</source>
        <translation>모델 하나를 요약하거나 여러 모델을 나열합니다</translation>
    </message>
    <message>
        <source>Write one HTML page about a model, to share</source>
        <translation>모델에 관한 공유용 HTML 페이지 하나를 씁니다</translation>
    </message>
    <message>
        <source>%1 weights, scaled by channel</source>
        <translation>%1 가중치, 채널별 스케일</translation>
    </message>
    <message>
        <source>%1 weights</source>
        <translation>%1 가중치</translation>
    </message>
    <message>
        <source>%1 activations</source>
        <translation>%1 활성값</translation>
    </message>
    <message>
        <source>No errors were found. Warnings: %1.</source>
        <translation>오류가 없습니다. 경고: %1.</translation>
    </message>
    <message>
        <source>The file is damaged, and Repair (tomo edit --repair) mends it.</source>
        <translation>파일이 손상되었으며 복구(tomo edit --repair)로 고칠 수 있습니다.</translation>
    </message>
    <message>
        <source>The file or its data is damaged or missing: copy or export it again.</source>
        <translation>파일이나 그 데이터가 손상되었거나 없습니다. 다시 복사하거나 내보내세요.</translation>
    </message>
    <message>
        <source>A runtime would refuse this model or compute wrong values: mend its errors (%1) first.</source>
        <translation>런타임이 이 모델을 거부하거나 잘못된 값을 계산합니다. 먼저 오류(%1)를 고치세요.</translation>
    </message>
    <message>
        <source>The file names no SoC, so it cannot be checked against %1.</source>
        <translation>파일에 SoC가 없어 %1에 맞는지 검사할 수 없습니다.</translation>
    </message>
    <message>
        <source>The model was compiled for %1, a close relative of %2. Compile it for %2 if it does not load.</source>
        <translation>모델은 %2와(과) 가까운 %1용으로 컴파일되었습니다. 로드되지 않으면 %2용으로 컴파일하세요.</translation>
    </message>
    <message>
        <source>The model was compiled for %1: compile it again for %2.</source>
        <translation>모델은 %1용으로 컴파일되었습니다. %2용으로 다시 컴파일하세요.</translation>
    </message>
    <message>
        <source>The file went through a transfer in text mode, which turned LF into CRLF: copy it again in binary mode.</source>
        <translation>파일이 텍스트 모드로 전송되어 LF가 CRLF로 바뀌었습니다. 바이너리 모드로 다시 복사하세요.</translation>
    </message>
    <message>
        <source>The file is cut off after at most %1%: copy it again.</source>
        <translation>파일이 최대 %1% 지점에서 잘렸습니다. 다시 복사하세요.</translation>
    </message>
    <message>
        <source>The file is cut off after %1%: copy it again.</source>
        <translation>파일이 %1% 지점에서 잘렸습니다. 다시 복사하세요.</translation>
    </message>
    <message>
        <source>The file seems to be cut off: copy it again.</source>
        <translation>파일이 잘린 것 같습니다. 다시 복사하세요.</translation>
    </message>
    <message>
        <source>In short</source>
        <translation>요약</translation>
    </message>
    <message>
        <source>%1 full range</source>
        <translation>%1 전체 범위</translation>
    </message>
    <message>
        <source>%1, colours unchanged</source>
        <translation>%1, 색상 그대로</translation>
    </message>
    <message>
        <source>%1, U and V swapped</source>
        <translation>%1, U와 V 교환</translation>
    </message>
    <message>
        <source>%1, R and B swapped</source>
        <translation>%1, R과 B 교환</translation>
    </message>
    <message>
        <source>%1 to %2, %3</source>
        <translation>%1에서 %2(으)로, %3</translation>
    </message>
    <message>
        <source>%1 to grey</source>
        <translation>%1에서 회색조로</translation>
    </message>
    <message>
        <source>%1 through a custom matrix</source>
        <translation>%1, 사용자 정의 행렬로 변환</translation>
    </message>
    <message>
        <source>set by the application at run time</source>
        <translation>애플리케이션이 실행 시 설정</translation>
    </message>
    <message>
        <source>cropped to %1</source>
        <translation>%1(으)로 자름</translation>
    </message>
    <message>
        <source>resized to %1</source>
        <translation>%1(으)로 크기 조정</translation>
    </message>
    <message>
        <source>normalized</source>
        <translation>정규화</translation>
    </message>
    <message>
        <source>padded</source>
        <translation>패딩</translation>
    </message>
    <message>
        <source>SoC</source>
        <translation>SoC</translation>
    </message>
    <message>
        <source>CANN version</source>
        <translation>CANN 버전</translation>
    </message>
    <message>
        <source>%1 (from the path of ATC)</source>
        <translation>%1(ATC 경로에서 추정)</translation>
    </message>
    <message>
        <source>ATC version</source>
        <translation>ATC 버전</translation>
    </message>
    <message>
        <source>Source framework</source>
        <translation>원본 프레임워크</translation>
    </message>
    <message>
        <source>Gears</source>
        <translation>기어</translation>
    </message>
    <message>
        <source>Largest image, in bytes</source>
        <translation>최대 이미지(바이트)</translation>
    </message>
    <message>
        <source>Image format</source>
        <translation>이미지 형식</translation>
    </message>
    <message>
        <source>Image width, height</source>
        <translation>이미지 너비, 높이</translation>
    </message>
    <message>
        <source>Left, top, width, height</source>
        <translation>왼쪽, 위, 너비, 높이</translation>
    </message>
    <message>
        <source>Swap R and B, or U and V</source>
        <translation>R과 B 또는 U와 V 교환</translation>
    </message>
    <message>
        <source>Move alpha to the back</source>
        <translation>알파를 뒤로 이동</translation>
    </message>
    <message>
        <source>First row only</source>
        <translation>첫 행만</translation>
    </message>
    <message>
        <source>New width, height</source>
        <translation>새 너비, 높이</translation>
    </message>
    <message>
        <source>Matrix, in 1/256</source>
        <translation>행렬(1/256 단위)</translation>
    </message>
    <message>
        <source>Left, right, top, bottom</source>
        <translation>왼쪽, 오른쪽, 위, 아래</translation>
    </message>
    <message>
        <source>Fill for border, extra channels</source>
        <translation>테두리, 추가 채널의 채움 값</translation>
    </message>
    <message>
        <source>%1 must lie between 0 and %2.</source>
        <translation>%1은(는) 0과 %2 사이여야 합니다.</translation>
    </message>
    <message>
        <source>The crop reaches beyond the image.</source>
        <translation>자르는 영역이 이미지를 벗어납니다.</translation>
    </message>
    <message>
        <source>The application sets these steps at run time, so the file has nothing to preview.</source>
        <translation>이 단계들은 애플리케이션이 실행 시 설정하므로 파일에 미리 볼 내용이 없습니다.</translation>
    </message>
    <message>
        <source>A picture cannot be turned into the format %1.</source>
        <translation>그림을 %1 형식으로 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>Channel %1 runs from %2 to %3.</source>
        <translation>채널 %1의 범위는 %2~%3입니다.</translation>
    </message>
    <message>
        <source>The picture is taken to arrive with U before V, in %1.</source>
        <translation>그림은 U가 V보다 앞선 순서로 %1에 따라 들어온다고 가정합니다.</translation>
    </message>
    <message>
        <source>The picture is taken to arrive with red first.</source>
        <translation>그림은 빨강이 먼저 오는 순서로 들어온다고 가정합니다.</translation>
    </message>
    <message>
        <source>The file went through a transfer in text mode, which turned LF into CRLF: Repair (tomo edit --repair) restores it exactly.</source>
        <translation>파일이 텍스트 모드로 전송되어 LF가 CRLF로 바뀌었습니다. 복구(tomo edit --repair)로 정확히 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Name in the API</source>
        <translation>API에서의 이름</translation>
    </message>
    <message>
        <source>AIPP</source>
        <translation>AIPP</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>요약</translation>
    </message>
    <message>
        <source>Compiler flags</source>
        <translation>컴파일러 플래그</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>%1을(를) 찾으셨나요?</translation>
    </message>
    <message>
        <source>%1 more rows are not shown.</source>
        <translation>%1개 행은 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>%1 (estimated)</source>
        <translation>%1(추정)</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1단계</translation>
    </message>
    <message>
        <source>The %1 largest blocks at their addresses. The line adds up all live bytes.</source>
        <translation>가장 큰 블록 %1개와 그 주소입니다. 선은 살아 있는 모든 바이트의 합입니다.</translation>
    </message>
    <message>
        <source>Blocks at their addresses. The line adds up the live bytes.</source>
        <translation>블록과 그 주소입니다. 선은 살아 있는 바이트의 합입니다.</translation>
    </message>
    <message>
        <source>Saved the report as %1.</source>
        <translation>보고서를 %1(으)로 저장했습니다.</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>보고서 내보내기</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>웹 페이지 (*.html)</translation>
    </message>
    <message>
        <source>The arena has %1. At its peak, step %2, %3 are live.</source>
        <translation>아레나 크기는 %1입니다. 최대치인 %2단계에서 %3이(가) 살아 있습니다.</translation>
    </message>
    <message>
        <source>Live at the peak:</source>
        <translation>최대치에서 살아 있는 블록:</translation>
    </message>
    <message>
        <source>Memory plan</source>
        <translation>메모리 계획</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Made by Tomograph.</source>
        <translation>Tomograph에서 생성했습니다.</translation>
    </message>
    <message>
        <source>The recipe and the model cannot have one name.</source>
        <translation>레시피와 모델의 이름이 같을 수 없습니다.</translation>
    </message>
    <message>
        <source>The recipe is not encrypted, and holds names and any new weights.</source>
        <translation>레시피는 암호화되지 않으며 이름과 새 가중치를 담고 있습니다.</translation>
    </message>
    <message>
        <source>Apply the edits of a recipe, at this place among the others</source>
        <translation>다른 편집 사이의 이 위치에서 레시피의 편집을 적용</translation>
    </message>
    <message>
        <source>Also write all edits as a recipe</source>
        <translation>모든 편집을 레시피로도 기록</translation>
    </message>
    <message>
        <source>Convert to a related format; its ending in the output&apos;s name does so too</source>
        <translation>관련 형식으로 변환. 출력 이름에 그 확장자를 써도 변환됩니다</translation>
    </message>
    <message>
        <source>A name that ends in .%1 promises another format than the model has. Use .%2.</source>
        <translation>.%1(으)로 끝나는 이름은 모델과 다른 형식을 뜻합니다. .%2을(를) 사용하세요.</translation>
    </message>
    <message>
        <source>With the open sizes as in %1: %2</source>
        <translation>열린 크기가 %1일 때: %2</translation>
    </message>
    <message>
        <source>A recipe can have at most 1 GiB.</source>
        <translation>레시피는 최대 1 GiB입니다.</translation>
    </message>
    <message>
        <source>The file is not text in UTF-8 or UTF-16.</source>
        <translation>파일이 UTF-8 또는 UTF-16 텍스트가 아닙니다.</translation>
    </message>
    <message>
        <source>Line %1 is not JSON: %2.</source>
        <translation>%1번째 줄은 JSON이 아닙니다: %2.</translation>
    </message>
    <message>
        <source>This is not a recipe, which has a &quot;version&quot; and a list of &quot;edits&quot;.</source>
        <translation>레시피가 아닙니다. 레시피에는 &quot;version&quot;과 &quot;edits&quot; 목록이 있습니다.</translation>
    </message>
    <message>
        <source>The recipe has version %1, and this program reads version %2.</source>
        <translation>레시피의 버전은 %1이지만 이 프로그램은 버전 %2을(를) 읽습니다.</translation>
    </message>
    <message>
        <source>A recipe holds no keys and no file names, so it leaves out this step: %1.</source>
        <translation>레시피는 키와 파일 이름을 담지 않으므로 이 단계를 제외합니다: %1.</translation>
    </message>
    <message>
        <source>This step goes by a position, which may change in the next build: %1.</source>
        <translation>이 단계는 위치를 기준으로 하며 다음 빌드에서 달라질 수 있습니다: %1.</translation>
    </message>
    <message>
        <source>Step %1 of the recipe: %2</source>
        <translation>레시피의 %1단계: %2</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is ambiguous.</source>
        <translation>이름 &quot;%1&quot;이(가) 모호합니다.</translation>
    </message>
    <message>
        <source>No node computes &quot;%1&quot;.</source>
        <translation>&quot;%1&quot;을(를) 계산하는 노드가 없습니다.</translation>
    </message>
    <message>
        <source>%1 is not a name.</source>
        <translation>%1은(는) 이름이 아닙니다.</translation>
    </message>
    <message>
        <source>Position %1 does not hold &quot;%2&quot; in this model.</source>
        <translation>이 모델의 위치 %1에는 &quot;%2&quot;이(가) 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of its keys: %2.</source>
        <translation>&quot;%1&quot;은(는) 다음 키 중 하나가 아닙니다: %2.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>키 &quot;%1&quot;이(가) 없습니다.</translation>
    </message>
    <message>
        <source>%1 is not a value for &quot;%2&quot;.</source>
        <translation>%1은(는) &quot;%2&quot;의 값이 될 수 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of edit.</source>
        <translation>&quot;%1&quot;은(는) 편집의 종류가 아닙니다.</translation>
    </message>
    <message>
        <source>It was recorded for &quot;%1&quot;, but this model has &quot;%2&quot; there.</source>
        <translation>&quot;%1&quot;에 대해 기록되었지만 이 모델에는 그 자리에 &quot;%2&quot;이(가) 있습니다.</translation>
    </message>
    <message>
        <source>The model is a %1 file already.</source>
        <translation>모델이 이미 %1 파일입니다.</translation>
    </message>
    <message>
        <source>A %1 file can be converted only to &quot;%2&quot;.</source>
        <translation>%1 파일은 &quot;%2&quot;(으)로만 변환할 수 있습니다.</translation>
    </message>
    <message>
        <source>The file has fields of a newer schema, which may mean something else in %1.</source>
        <translation>파일에 더 새로운 스키마의 필드가 있으며 %1에서는 뜻이 다를 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 lacks %2, which &quot;%3&quot; uses.</source>
        <translation>%1에는 &quot;%3&quot;이(가) 사용하는 %2이(가) 없습니다.</translation>
    </message>
    <message>
        <source>The model was converted from %1 to %2.</source>
        <translation>모델을 %1에서 %2(으)로 변환했습니다.</translation>
    </message>
    <message>
        <source>The file holds data that no known field leads to, which this edit would lose.</source>
        <translation>파일에 알려진 필드가 가리키지 않는 데이터가 있으며 이 편집을 하면 잃게 됩니다.</translation>
    </message>
    <message>
        <source>In a .ms file only names, the attributes of nodes and the values of weights can be changed.</source>
        <translation>.ms 파일에서는 이름, 노드의 속성, 가중치 값만 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 needs the operator set &quot;%2&quot;.</source>
        <translation>%1에는 연산자 집합 &quot;%2&quot;이(가) 필요합니다.</translation>
    </message>
    <message>
        <source>Operator set %1 lacks %2, or gives it other attributes.</source>
        <translation>연산자 집합 %1에는 %2이(가) 없거나 속성이 다릅니다.</translation>
    </message>
    <message>
        <source>These properties can be changed: %1. Anything else is metadata.</source>
        <translation>바꿀 수 있는 속성: %1. 그 밖의 것은 메타데이터입니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be changed.</source>
        <translation>&quot;%1&quot;은(는) 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>A Constant has one value. Where that is a tensor, change it as a weight.</source>
        <translation>Constant에는 값이 하나뿐입니다. 그 값이 텐서이면 가중치로 바꾸세요.</translation>
    </message>
    <message>
        <source>Metadata of an ONNX model must be text in UTF-8.</source>
        <translation>ONNX 모델의 메타데이터는 UTF-8 텍스트여야 합니다.</translation>
    </message>
    <message>
        <source>Its graph defines &quot;%1&quot; twice, so it is not known which one a node reads.</source>
        <translation>그래프가 &quot;%1&quot;을(를) 두 번 정의하므로 노드가 어느 것을 읽는지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>The result would pass the 2 GiB that runtimes read from one ONNX file.</source>
        <translation>결과가 런타임이 ONNX 파일 하나에서 읽는 한도인 2 GiB를 넘습니다.</translation>
    </message>
    <message>
        <source>%1 needs the attribute &quot;%2&quot;.</source>
        <translation>%1에는 속성 &quot;%2&quot;이(가) 필요합니다.</translation>
    </message>
    <message>
        <source>In the model&apos;s operator set, the number of its inputs is at most %1.</source>
        <translation>모델의 연산자 집합에서 입력은 최대 %1개입니다.</translation>
    </message>
    <message>
        <source>In the model&apos;s operator set, input %1 cannot be %2.</source>
        <translation>모델의 연산자 집합에서 입력 %1은(는) %2일 수 없습니다.</translation>
    </message>
    <message>
        <source>Inputs %1 and %2 must have one type, but are %3 and %4.</source>
        <translation>입력 %1과(와) %2은(는) 타입이 같아야 하지만 %3과(와) %4입니다.</translation>
    </message>
    <message>
        <source>The body of a function cannot be restructured.</source>
        <translation>함수 본문의 구조는 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>Applications must now ask for the output &quot;%1&quot; in the place of &quot;%2&quot;, unless you rename it.</source>
        <translation>이름을 바꾸지 않으면 애플리케이션은 이제 &quot;%2&quot; 대신 출력 &quot;%1&quot;을(를) 요청해야 합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be an input, because its type is not known.</source>
        <translation>&quot;%1&quot;은(는) 타입을 알 수 없어 입력이 될 수 없습니다.</translation>
    </message>
    <message>
        <source>The checksums of &quot;%1&quot; no longer hold, and were removed.</source>
        <translation>&quot;%1&quot;의 체크섬이 더 이상 맞지 않아 제거했습니다.</translation>
    </message>
    <message>
        <source>The weight &quot;%1&quot; is stored in a form that takes no other shape.</source>
        <translation>가중치 &quot;%1&quot;은(는) 다른 형상을 받을 수 없는 형태로 저장되어 있습니다.</translation>
    </message>
    <message>
        <source>The strings of a weight cannot be changed.</source>
        <translation>가중치의 문자열은 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>In ONNX only nodes, graphs and the model have attributes that can be changed.</source>
        <translation>ONNX에서는 노드, 그래프, 모델의 속성만 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>The operators are not converted, and some compute otherwise in another set.</source>
        <translation>연산자는 변환되지 않으며 일부는 다른 집합에서 다르게 계산합니다.</translation>
    </message>
    <message>
        <source>ONNX has no signatures. Applications find inputs and outputs by name, so rename them.</source>
        <translation>ONNX에는 시그니처가 없습니다. 애플리케이션은 입력과 출력을 이름으로 찾으므로 이름을 바꾸세요.</translation>
    </message>
    <message>
        <source>A model with training graphs cannot be restructured.</source>
        <translation>학습 그래프가 있는 모델의 구조는 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>An ONNX model does not take this kind of edit.</source>
        <translation>ONNX 모델에는 이런 편집을 할 수 없습니다.</translation>
    </message>
    <message>
        <source>A model in a package cannot be converted. Open its own file.</source>
        <translation>패키지 안의 모델은 변환할 수 없습니다. 모델 파일을 직접 여세요.</translation>
    </message>
    <message>
        <source>Also give the relative errors and the KL divergence</source>
        <translation>상대 오차와 KL 발산도 출력합니다</translation>
    </message>
    <message>
        <source>Find the first node whose values are wrong</source>
        <translation>값이 틀린 첫 번째 노드를 찾습니다</translation>
    </message>
    <message>
        <source>Name the profile with --from.</source>
        <translation>--from으로 프로파일을 지정하세요.</translation>
    </message>
    <message>
        <source>Show where a profiler found the time to go</source>
        <translation>프로파일러가 측정한 시간 분포를 보여 줍니다</translation>
    </message>
    <message>
        <source>A profiler&apos;s file or folder</source>
        <translation>프로파일러의 파일 또는 폴더</translation>
    </message>
    <message>
        <source>A second profile, to set beside the first</source>
        <translation>첫 번째와 나란히 놓을 두 번째 프로파일</translation>
    </message>
    <message>
        <source>A profile, to colour by time</source>
        <translation>시간으로 색칠할 프로파일</translation>
    </message>
    <message>
        <source>Your own numbers, to colour by the heading of a column</source>
        <translation>열 제목으로 색칠할 사용자 수치</translation>
    </message>
    <message>
        <source>The name of the file of results must end in .npz.</source>
        <translation>결과 파일의 이름은 .npz로 끝나야 합니다.</translation>
    </message>
    <message>
        <source>Write every result, and not only the outputs</source>
        <translation>출력만이 아니라 모든 결과를 씁니다</translation>
    </message>
    <message>
        <source>Compute a model&apos;s tensors in its vendor&apos;s runtime</source>
        <translation>공급업체의 런타임에서 모델의 텐서를 계산합니다</translation>
    </message>
    <message>
        <source>An input&apos;s values: .npy, .npz, raw bytes or a picture. Otherwise noise</source>
        <translation>입력의 값: .npy, .npz, 원시 바이트 또는 그림. 없으면 노이즈</translation>
    </message>
    <message>
        <source>The seed of the noise</source>
        <translation>노이즈의 시드</translation>
    </message>
    <message>
        <source>The values that a picture&apos;s black and white become</source>
        <translation>그림의 검은색과 흰색에 대응하는 값</translation>
    </message>
    <message>
        <source>The runtime to use, where several take the model</source>
        <translation>여러 런타임이 가능할 때 사용할 런타임</translation>
    </message>
    <message>
        <source>--seed needs a whole number from 0 up.</source>
        <translation>--seed에는 0 이상의 정수가 필요합니다.</translation>
    </message>
    <message>
        <source>--pixels needs two numbers, such as 0,255.</source>
        <translation>--pixels에는 0,255와 같은 두 수가 필요합니다.</translation>
    </message>
    <message>
        <source>Only the main graph can be run and compared.</source>
        <translation>주 그래프만 실행하고 비교할 수 있습니다.</translation>
    </message>
    <message>
        <source>What is right: a model to run, or its values</source>
        <translation>올바른 쪽: 실행할 모델 또는 그 값</translation>
    </message>
    <message>
        <source>A dump of this model, in place of a run</source>
        <translation>실행을 대신할 이 모델의 덤프</translation>
    </message>
    <message>
        <source>A dump of the reference model, in place of a run</source>
        <translation>실행을 대신할 기준 모델의 덤프</translation>
    </message>
    <message>
        <source>The relative distance above which a result is bad</source>
        <translation>결과를 불량으로 보는 상대 거리의 한계</translation>
    </message>
    <message>
        <source>Name a model or its values with --reference.</source>
        <translation>--reference로 모델이나 그 값을 지정하세요.</translation>
    </message>
    <message>
        <source>--tolerance needs a number from 0 up, such as 0.05.</source>
        <translation>--tolerance에는 0.05와 같은 0 이상의 수가 필요합니다.</translation>
    </message>
    <message>
        <source>There is no runtime named %1. The choices are: %2.</source>
        <translation>%1(이)라는 런타임은 없습니다. 선택 가능: %2.</translation>
    </message>
    <message>
        <source>not installed</source>
        <translation>설치되지 않음</translation>
    </message>
    <message>
        <source>List the vendors&apos; runtimes, or set them up</source>
        <translation>공급업체의 런타임을 나열하거나 설치합니다</translation>
    </message>
    <message>
        <source>Download a runtime, or &quot;all&quot;, with pip into an environment of its own</source>
        <translation>런타임 하나 또는 &quot;all&quot;을 pip로 전용 환경에 다운로드합니다</translation>
    </message>
    <message>
        <source>List scales and zero points, and their outliers</source>
        <translation>스케일과 영점, 그 이상치를 나열합니다</translation>
    </message>
    <message>
        <source>No graphs of a compiler&apos;s stages were found there.</source>
        <translation>그곳에서 컴파일러 단계의 그래프를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Count what each stage of a compiler did, in a folder of its graphs</source>
        <translation>그래프 폴더에서 컴파일러의 각 단계가 한 일을 셉니다</translation>
    </message>
    <message>
        <source>Give either a profile or values. The other can be loaded in the window.</source>
        <translation>프로파일과 값 중 하나만 지정하세요. 나머지는 창에서 불러올 수 있습니다.</translation>
    </message>
    <message>
        <source>Zero point</source>
        <translation>영점</translation>
    </message>
    <message>
        <source>Names that have several rows, and show their median: %1.</source>
        <translation>행이 여러 개여서 중앙값을 표시하는 이름: %1.</translation>
    </message>
    <message>
        <source>the sum</source>
        <translation>합</translation>
    </message>
    <message>
        <source>the largest</source>
        <translation>최댓값</translation>
    </message>
    <message>
        <source>the smallest</source>
        <translation>최솟값</translation>
    </message>
    <message>
        <source>Nodes that stand for several names: %1 (%2).</source>
        <translation>여러 이름에 해당하는 노드: %1(%2).</translation>
    </message>
    <message>
        <source>The scale of &quot;%1&quot; is %2, which is %3 times the usual one. A few large values may leave the others no precision.</source>
        <translation>&quot;%1&quot;의 스케일은 %2(으)로 보통의 %3배입니다. 몇몇 큰 값 때문에 나머지 값이 정밀도를 잃을 수 있습니다.</translation>
    </message>
    <message>
        <source>Only macs, params, bytes, stream, scale and zero can be compared with a number.</source>
        <translation>macs, params, bytes, stream, scale, zero만 수와 비교할 수 있습니다.</translation>
    </message>
    <message>
        <source>The compressed arrays take more than %1 GiB. Save them without compression.</source>
        <translation>압축된 배열이 %1 GiB를 넘습니다. 압축 없이 저장하세요.</translation>
    </message>
    <message>
        <source>The file ends inside its header.</source>
        <translation>파일이 헤더 안에서 끝납니다.</translation>
    </message>
    <message>
        <source>The header is not valid JSON: %1.</source>
        <translation>헤더가 올바른 JSON이 아닙니다: %1.</translation>
    </message>
    <message>
        <source>Its bytes lie outside the file.</source>
        <translation>바이트가 파일 밖에 있습니다.</translation>
    </message>
    <message>
        <source>It has %1 bytes, which do not make %2.</source>
        <translation>%1바이트로는 %2이(가) 되지 않습니다.</translation>
    </message>
    <message>
        <source>%1 (unpacked)</source>
        <translation>%1(압축 해제됨)</translation>
    </message>
    <message>
        <source>There are more than %1 arrays.</source>
        <translation>배열이 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>It holds no values of tensors.</source>
        <translation>텐서의 값이 들어 있지 않습니다.</translation>
    </message>
    <message>
        <source>A file of arrays has no nodes, and so no origins.</source>
        <translation>배열 파일에는 노드가 없으므로 출처도 없습니다.</translation>
    </message>
    <message>
        <source>Folder of values</source>
        <translation>값 폴더</translation>
    </message>
    <message>
        <source>Dump of one node</source>
        <translation>노드 하나의 덤프</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>배열</translation>
    </message>
    <message>
        <source>This is a dump of a tiny chip, whose format is not known.</source>
        <translation>형식이 알려지지 않은 초소형 칩의 덤프입니다.</translation>
    </message>
    <message>
        <source>The header of the dump is damaged or cut short.</source>
        <translation>덤프의 헤더가 손상되었거나 잘렸습니다.</translation>
    </message>
    <message>
        <source>The file is cut short: a tensor has %1 bytes, but only %2 are left.</source>
        <translation>파일이 잘렸습니다. 텐서는 %1바이트인데 %2바이트만 남았습니다.</translation>
    </message>
    <message>
        <source>Of the %1 folders that hold a run, only &quot;%2&quot; is read. Name another to read that one.</source>
        <translation>실행이 든 폴더 %1개 중 &quot;%2&quot;만 읽습니다. 다른 폴더를 읽으려면 그 폴더를 지정하세요.</translation>
    </message>
    <message>
        <source>%1 files repeat a node at a later time, and are not read.</source>
        <translation>파일 %1개는 같은 노드의 나중 기록이므로 읽지 않습니다.</translation>
    </message>
    <message>
        <source>The folder holds more than %1 files of values.</source>
        <translation>폴더에 값 파일이 %1개 넘게 있습니다.</translation>
    </message>
    <message>
        <source>This folder is not a model package, and holds neither dumped values nor stages of a compiler.</source>
        <translation>이 폴더는 모델 패키지가 아니며 덤프된 값이나 컴파일러의 단계도 없습니다.</translation>
    </message>
    <message>
        <source>Line %1 cannot be read: %2</source>
        <translation>%1행을 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a graph of the compiler.</source>
        <translation>&quot;%1&quot;은(는) 컴파일러의 그래프가 아닙니다.</translation>
    </message>
    <message>
        <source>%1 (as binary)</source>
        <translation>%1(바이너리 형태)</translation>
    </message>
    <message>
        <source>ONNX-style text</source>
        <translation>ONNX 형태의 텍스트</translation>
    </message>
    <message>
        <source>%1, stage %2</source>
        <translation>%1, 단계 %2</translation>
    </message>
    <message>
        <source>GE graph</source>
        <translation>GE 그래프</translation>
    </message>
    <message>
        <source>A time in the profile is negative or no number.</source>
        <translation>프로파일의 시간이 음수이거나 수가 아닙니다.</translation>
    </message>
    <message>
        <source>The times are the means that the profiler took.</source>
        <translation>시간은 프로파일러가 구한 평균입니다.</translation>
    </message>
    <message>
        <source>Line %1 is not a row of the table that it stands in.</source>
        <translation>%1행은 그것이 속한 표의 행이 아닙니다.</translation>
    </message>
    <message>
        <source>The log holds several benchmarks, and only the last is read.</source>
        <translation>로그에 벤치마크가 여러 개 있어 마지막 것만 읽습니다.</translation>
    </message>
    <message>
        <source>This table counts events, and not time. Run the benchmark with --timeProfiling=true.</source>
        <translation>이 표는 시간이 아니라 이벤트를 셉니다. 벤치마크를 --timeProfiling=true로 실행하세요.</translation>
    </message>
    <message>
        <source>The profile holds no times of operators.</source>
        <translation>프로파일에 연산자의 시간이 없습니다.</translation>
    </message>
    <message>
        <source>The profile does not mark its runs; their number is inferred from how often the names repeat.</source>
        <translation>프로파일에 실행 구분이 없어, 실행 횟수는 이름이 반복되는 횟수로 추론했습니다.</translation>
    </message>
    <message>
        <source>%1 tasks that are no operators, such as waits and copies, are left out.</source>
        <translation>대기나 복사처럼 연산자가 아닌 태스크 %1개는 제외했습니다.</translation>
    </message>
    <message>
        <source>Line %1 is cut short.</source>
        <translation>%1행이 잘렸습니다.</translation>
    </message>
    <message>
        <source>The folder holds no profile. If msprof has only collected its data, run &quot;msprof --export=on&quot; on it first.</source>
        <translation>폴더에 프로파일이 없습니다. msprof가 데이터를 수집만 했다면 먼저 &quot;msprof --export=on&quot;을 실행하세요.</translation>
    </message>
    <message>
        <source>This log has no times of operators. Run the benchmark with --enable_op_profiling=true.</source>
        <translation>이 로그에는 연산자의 시간이 없습니다. 벤치마크를 --enable_op_profiling=true로 실행하세요.</translation>
    </message>
    <message>
        <source>This is not a profile of msprof, TFLite&apos;s benchmark, onnxruntime, onert or MindSpore Lite. A table of your own is loaded as numbers.</source>
        <translation>msprof, TFLite 벤치마크, onnxruntime, onert, MindSpore Lite의 프로파일이 아닙니다. 직접 만든 표는 수치로 불러오세요.</translation>
    </message>
    <message>
        <source>The profile is not valid JSON, and may be cut short: %1.</source>
        <translation>프로파일이 올바른 JSON이 아니며 잘렸을 수 있습니다: %1.</translation>
    </message>
    <message>
        <source>This JSON file is no timeline of msprof, onnxruntime or onert.</source>
        <translation>이 JSON 파일은 msprof, onnxruntime, onert의 타임라인이 아닙니다.</translation>
    </message>
    <message>
        <source>first bad</source>
        <translation>첫 불량</translation>
    </message>
    <message>
        <source>bad</source>
        <translation>불량</translation>
    </message>
    <message>
        <source>%1 (inferred)</source>
        <translation>%1(추론됨)</translation>
    </message>
    <message>
        <source>Likely cause: %1</source>
        <translation>유력한 원인: %1</translation>
    </message>
    <message>
        <source>matches no tensor</source>
        <translation>일치하는 텐서 없음</translation>
    </message>
    <message>
        <source>No cause was found in its range, scales, weights or memory plan, as far as the two sides show them.</source>
        <translation>양쪽에서 확인할 수 있는 범위, 스케일, 가중치, 메모리 계획에서는 원인을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>%1, outlier</source>
        <translation>%1, 이상치</translation>
    </message>
    <message>
        <source>No tensor of this model has a scale.</source>
        <translation>이 모델에는 스케일이 있는 텐서가 없습니다.</translation>
    </message>
    <message>
        <source>No result has a scale far above those around it.</source>
        <translation>주변보다 스케일이 훨씬 큰 결과는 없습니다.</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>명시되지 않음</translation>
    </message>
    <message>
        <source>In &quot;%1&quot; they take %2: %3.</source>
        <translation>&quot;%1&quot;에서는 %2 걸립니다: %3.</translation>
    </message>
    <message>
        <source>The reference has no such result.</source>
        <translation>기준에 그런 결과가 없습니다.</translation>
    </message>
    <message>
        <source>The reference has no values for it.</source>
        <translation>기준에 그 값이 없습니다.</translation>
    </message>
    <message>
        <source>One side holds integers whose scale is not known.</source>
        <translation>한쪽이 스케일을 알 수 없는 정수입니다.</translation>
    </message>
    <message>
        <source>Its reference is inferred, and differs although the results after it agree.</source>
        <translation>기준이 추론된 것이며, 뒤의 결과는 일치하는데 이것만 다릅니다.</translation>
    </message>
    <message>
        <source>The two sides have no result in common that can be compared.</source>
        <translation>양쪽에 비교할 수 있는 공통 결과가 없습니다.</translation>
    </message>
    <message>
        <source>Results that were not compared: %1. The first is &quot;%2&quot;: %3</source>
        <translation>비교하지 않은 결과: %1. 첫 번째는 &quot;%2&quot;입니다: %3</translation>
    </message>
    <message>
        <source>Arrays in &quot;%1&quot; that match no tensor: %2.</source>
        <translation>&quot;%1&quot;에서 일치하는 텐서가 없는 배열: %2.</translation>
    </message>
    <message>
        <source>All %1 compared results are exactly equal.</source>
        <translation>비교한 결과 %1개가 모두 정확히 같습니다.</translation>
    </message>
    <message>
        <source>None of the %1 compared results is bad. They begin to differ at &quot;%2&quot;, and the largest relative distance is %3, at &quot;%4&quot;.</source>
        <translation>비교한 결과 %1개 중 불량은 없습니다. &quot;%2&quot;부터 달라지며, 최대 상대 거리는 &quot;%4&quot;의 %3입니다.</translation>
    </message>
    <message>
        <source>The first bad node is &quot;%1&quot;, if its inferred reference is the right one.</source>
        <translation>추론된 기준이 맞다면 첫 번째 불량 노드는 &quot;%1&quot;입니다.</translation>
    </message>
    <message>
        <source>The first bad node is &quot;%1&quot;.</source>
        <translation>첫 번째 불량 노드는 &quot;%1&quot;입니다.</translation>
    </message>
    <message>
        <source>Its relative distance is %1, and no result before it was compared.</source>
        <translation>상대 거리는 %1이며, 그 앞에서 비교한 결과는 없습니다.</translation>
    </message>
    <message>
        <source>The relative distance jumps there from %1 to %2.</source>
        <translation>상대 거리가 그곳에서 %1에서 %2(으)로 뜁니다.</translation>
    </message>
    <message>
        <source>There is no jump: the relative distance drifts up over several nodes, and passes %1 there, from %2 to %3.</source>
        <translation>급변은 없습니다. 상대 거리가 여러 노드에 걸쳐 서서히 커지다가 그곳에서 %2에서 %3(으)로 올라 %1을(를) 넘습니다.</translation>
    </message>
    <message>
        <source>Relative distance</source>
        <translation>상대 거리</translation>
    </message>
    <message>
        <source>Channel %1 reaches %2, and a typical channel only %3. All share the scale %4, which is too coarse for the others.</source>
        <translation>채널 %1은(는) %2에 이르지만 보통 채널은 %3에 그칩니다. 모두 스케일 %4을(를) 함께 쓰므로 나머지에는 너무 거칩니다.</translation>
    </message>
    <message>
        <source>The reference reaches %1 in &quot;%2&quot;, and float16 ends at 65504.</source>
        <translation>기준은 &quot;%2&quot;에서 %1에 이르는데 float16의 한계는 65504입니다.</translation>
    </message>
    <message>
        <source>The result reaches the end of float16, although the reference stays below %1. A sum inside the node may overflow.</source>
        <translation>기준은 %1 미만인데 결과가 float16의 한계에 이릅니다. 노드 안의 합이 오버플로할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 values are infinite or NaN on one side only.</source>
        <translation>값 %1개가 한쪽에서만 무한대이거나 NaN입니다.</translation>
    </message>
    <message>
        <source>The scale %1 is too small: %2 % of the reference&apos;s values lie beyond the range of the codes, and reach %3.</source>
        <translation>스케일 %1이(가) 너무 작습니다. 기준 값의 %2 %가 코드의 범위를 벗어나며 %3에 이릅니다.</translation>
    </message>
    <message>
        <source>The scale %1 is too coarse for values that reach only %2.</source>
        <translation>스케일 %1은(는) %2에 그치는 값에는 너무 거칩니다.</translation>
    </message>
    <message>
        <source>The weight &quot;%1&quot; differs from &quot;%2&quot; of the reference, by a relative distance of %3.</source>
        <translation>가중치 &quot;%1&quot;이(가) 기준의 &quot;%2&quot;와(과) 상대 거리 %3만큼 다릅니다.</translation>
    </message>
    <message>
        <source>It reads the result of &quot;%1&quot;, which was not compared and may be wrong already.</source>
        <translation>&quot;%1&quot;의 결과를 읽는데, 그 결과는 비교되지 않아 이미 틀렸을 수 있습니다.</translation>
    </message>
    <message>
        <source>All values are zero, as if the node had not run.</source>
        <translation>노드가 실행되지 않은 것처럼 모든 값이 0입니다.</translation>
    </message>
    <message>
        <source>The values are %1 times those of the reference, as after a wrong scale.</source>
        <translation>스케일이 틀린 것처럼 값이 기준의 %1배입니다.</translation>
    </message>
    <message>
        <source>The values are as large as the reference&apos;s but lie elsewhere, as after a wrong layout.</source>
        <translation>레이아웃이 틀린 것처럼 값의 크기는 기준과 같지만 위치가 다릅니다.</translation>
    </message>
    <message>
        <source>Most of the error lies in channel %1.</source>
        <translation>오차의 대부분이 채널 %1에 있습니다.</translation>
    </message>
    <message>
        <source>No result before it is known to agree, so the two sides may have had different inputs.</source>
        <translation>그 앞에 일치한다고 확인된 결과가 없으므로 양쪽의 입력이 달랐을 수 있습니다.</translation>
    </message>
    <message>
        <source>The recorded values hold no inputs, and differ from a run on noise. Give the inputs that they were computed from, or the seed if those were noise.</source>
        <translation>기록된 값에 입력이 없고, 노이즈로 실행한 결과와 다릅니다. 계산에 사용한 입력을 지정하거나, 입력이 노이즈였다면 시드를 지정하세요.</translation>
    </message>
    <message>
        <source>The other side was not computed from this noise unless it is a run with the same seed. Give the inputs that it had.</source>
        <translation>다른 쪽이 같은 시드로 실행한 것이 아니라면 이 노이즈로 계산된 것이 아닙니다. 그때의 입력을 지정하세요.</translation>
    </message>
    <message>
        <source>The inputs are taken from &quot;%1&quot;.</source>
        <translation>입력은 &quot;%1&quot;에서 가져왔습니다.</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; has the type %2, which cannot be passed to a runtime.</source>
        <translation>입력 &quot;%1&quot;의 타입 %2은(는) 런타임에 전달할 수 없습니다.</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; takes at most %2 numbers.</source>
        <translation>입력 &quot;%1&quot;은(는) 수를 최대 %2개 받습니다.</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; takes %2, which cannot hold the value %3.</source>
        <translation>입력 &quot;%1&quot;은(는) %2을(를) 받으므로 값 %3을(를) 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 values lie outside the range of the input &quot;%2&quot;, and are clipped.</source>
        <translation>값 %1개가 입력 &quot;%2&quot;의 범위를 벗어나 잘렸습니다.</translation>
    </message>
    <message>
        <source>It has no array named &quot;%1&quot;.</source>
        <translation>&quot;%1&quot;(이)라는 배열이 없습니다.</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; has open sizes, and is taken as %2. Assume a shape to choose others.</source>
        <translation>입력 &quot;%1&quot;은(는) 크기가 열려 있어 %2(으)로 간주합니다. 다른 크기를 쓰려면 모양을 가정하세요.</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; has the shape %2, but the values have %3.</source>
        <translation>입력 &quot;%1&quot;의 모양은 %2인데 값은 %3입니다.</translation>
    </message>
    <message>
        <source>The values for &quot;%1&quot; are transposed from %2 to %3.</source>
        <translation>&quot;%1&quot;의 값을 %2에서 %3(으)로 전치했습니다.</translation>
    </message>
    <message>
        <source>As raw values for the input &quot;%1&quot; it has %2 bytes, which do not make %3.</source>
        <translation>입력 &quot;%1&quot;의 원시 값으로 %2바이트인데, %3이(가) 되지 않습니다.</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; has the shape %2, which is not that of one picture.</source>
        <translation>입력 &quot;%1&quot;의 모양 %2은(는) 그림 한 장의 모양이 아닙니다.</translation>
    </message>
    <message>
        <source>The picture cannot be read: %1.</source>
        <translation>그림을 읽을 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>The picture for &quot;%1&quot; is scaled to %2, in RGB order, with black as %3 and white as %4.</source>
        <translation>&quot;%1&quot;의 그림을 %2(으)로 조정했습니다. RGB 순서이며 검은색은 %3, 흰색은 %4입니다.</translation>
    </message>
    <message>
        <source>The model has no input named &quot;%1&quot;. Its inputs are: %2.</source>
        <translation>모델에 &quot;%1&quot;(이)라는 입력이 없습니다. 입력: %2.</translation>
    </message>
    <message>
        <source>Say which input &quot;%1&quot; is for, as NAME=FILE. The inputs are: %2.</source>
        <translation>&quot;%1&quot;이(가) 어느 입력용인지 NAME=FILE로 지정하세요. 입력: %2.</translation>
    </message>
    <message>
        <source>These inputs are noise with the seed %1: %2.</source>
        <translation>다음 입력은 시드 %1의 노이즈입니다: %2.</translation>
    </message>
    <message>
        <source>A temporary folder cannot be made: %1</source>
        <translation>임시 폴더를 만들 수 없습니다: %1</translation>
    </message>
    <message>
        <source>The results cannot be stored: %1</source>
        <translation>결과를 저장할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>&quot;%1 %2&quot; failed: %3</source>
        <translation>&quot;%1 %2&quot; 실패: %3</translation>
    </message>
    <message>
        <source>Set it up with &quot;%1&quot;, or set TOMOGRAPH_PYTHON to a Python that has it.</source>
        <translation>&quot;%1&quot;(으)로 설치하거나 TOMOGRAPH_PYTHON을 그것이 있는 Python으로 설정하세요.</translation>
    </message>
    <message>
        <source>Have TOMOGRAPH_PYTHON name a Python after &quot;pip install %1&quot;, or unset it and run &quot;%2&quot;.</source>
        <translation>TOMOGRAPH_PYTHON이 &quot;pip install %1&quot;을(를) 마친 Python을 가리키게 하거나, 변수를 해제하고 &quot;%2&quot;을(를) 실행하세요.</translation>
    </message>
    <message>
        <source>Running this model needs %1, which %2 does not have (%3).</source>
        <translation>이 모델을 실행하려면 %1이(가) 필요한데 %2에는 없습니다(%3).</translation>
    </message>
    <message>
        <source>%1 cannot be run as Python: %2</source>
        <translation>%1을(를) Python으로 실행할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>TOMOGRAPH_PYTHON is set, and that Python is left as it is. Unset it, or run &quot;%1 -m pip install %2&quot;.</source>
        <translation>TOMOGRAPH_PYTHON이 설정되어 있으며 그 Python은 바꾸지 않습니다. 변수를 해제하거나 &quot;%1 -m pip install %2&quot;을(를) 실행하세요.</translation>
    </message>
    <message>
        <source>%1 crashed while it ran the model.</source>
        <translation>%1이(가) 모델을 실행하다가 비정상 종료했습니다.</translation>
    </message>
    <message>
        <source>%1 could not run the model: %2</source>
        <translation>%1이(가) 모델을 실행하지 못했습니다: %2</translation>
    </message>
    <message>
        <source>%1 gave no results. Is %2 a Python?</source>
        <translation>%1이(가) 결과를 내지 않았습니다. %2이(가) Python이 맞습니까?</translation>
    </message>
    <message>
        <source>%1 gave no values for %2 of the results.</source>
        <translation>%1이(가) 결과 %2개의 값을 내지 않았습니다.</translation>
    </message>
    <message>
        <source>The model was converted to run in %1.</source>
        <translation>%1에서 실행하기 위해 모델을 변환했습니다.</translation>
    </message>
    <message>
        <source>No runtime that works without a device takes this model (%1). Load a dump of its values instead.</source>
        <translation>장치 없이 이 모델(%1)을 실행할 수 있는 런타임이 없습니다. 대신 값의 덤프를 불러오세요.</translation>
    </message>
    <message>
        <source>This model does not run in %1. The choices are: %2.</source>
        <translation>이 모델은 %1에서 실행되지 않습니다. 선택 가능: %2.</translation>
    </message>
    <message>
        <source>The operators take %1 in one run.</source>
        <translation>연산자는 한 번 실행에 %1 걸립니다.</translation>
    </message>
    <message>
        <source>Runs in the profile: %1.</source>
        <translation>프로파일의 실행 횟수: %1.</translation>
    </message>
    <message>
        <source>The slowest node is &quot;%1&quot;, with %2%.</source>
        <translation>가장 느린 노드는 &quot;%1&quot;이며 %2%를 차지합니다.</translation>
    </message>
    <message>
        <source>Nothing in it matches a node, so it may be the profile of another model.</source>
        <translation>일치하는 노드가 전혀 없으므로 다른 모델의 프로파일일 수 있습니다.</translation>
    </message>
    <message>
        <source>Entries that match no node: %1, with %2% of the time.</source>
        <translation>일치하는 노드가 없는 항목: %1, 시간의 %2%.</translation>
    </message>
    <message>
        <source>The runtime has optimized the graph, so a node&apos;s time includes the nodes that were fused into it.</source>
        <translation>런타임이 그래프를 최적화했으므로 노드의 시간에는 융합된 노드도 포함됩니다.</translation>
    </message>
    <message>
        <source>Time (µs)</source>
        <translation>시간(µs)</translation>
    </message>
    <message>
        <source>This is a model, and not the values of a run.</source>
        <translation>이것은 모델이며 실행의 값이 아닙니다.</translation>
    </message>
    <message>
        <source>None of its %1 arrays is named after a node or a tensor of the model. The first is &quot;%2&quot;.</source>
        <translation>배열 %1개 중 모델의 노드나 텐서 이름을 딴 것이 없습니다. 첫 번째는 &quot;%2&quot;입니다.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>거리</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>허용 오차</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>--keep-codes goes only with --set-scale.</source>
        <translation>--keep-codes는 --set-scale과 함께만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>--set-scale leaves the stored values of a weight as they are</source>
        <translation>--set-scale이 가중치의 저장된 값을 그대로 둡니다</translation>
    </message>
    <message>
        <source>Name at least one tensor.</source>
        <translation>텐서를 하나 이상 지정하세요.</translation>
    </message>
    <message>
        <source>Give a weight other real values, of any shape</source>
        <translation>가중치에 임의 형상의 다른 실숫값을 지정합니다</translation>
    </message>
    <message>
        <source>Compute the results of a node with another operator</source>
        <translation>노드의 결과를 다른 연산자로 계산합니다</translation>
    </message>
    <message>
        <source>Keep everything up to these tensors</source>
        <translation>이 텐서까지의 모든 것을 남깁니다</translation>
    </message>
    <message>
        <source>Keep everything from these tensors on</source>
        <translation>이 텐서부터의 모든 것을 남깁니다</translation>
    </message>
    <message>
        <source>Keep only these inputs, in this order</source>
        <translation>이 입력만 이 순서로 남깁니다</translation>
    </message>
    <message>
        <source>Make these the outputs, in this order</source>
        <translation>이 텐서들을 이 순서로 출력으로 만듭니다</translation>
    </message>
    <message>
        <source>Change the batch of all inputs</source>
        <translation>모든 입력의 배치를 바꿉니다</translation>
    </message>
    <message>
        <source>Make an input or an output of a quantized model float or integer</source>
        <translation>양자화 모델의 입력이나 출력을 부동소수점 또는 정수로 바꿉니다</translation>
    </message>
    <message>
        <source>Change the scales and zero points of a tensor</source>
        <translation>텐서의 스케일과 영점을 바꿉니다</translation>
    </message>
    <message>
        <source>Change the signature key of an input or an output</source>
        <translation>입력이나 출력의 시그니처 키를 바꿉니다</translation>
    </message>
    <message>
        <source>Change the signature key of the graph</source>
        <translation>그래프의 시그니처 키를 바꿉니다</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>노드 %1개</translation>
    </message>
    <message>
        <source>A batch is one size, or -1 if it is unknown.</source>
        <translation>배치는 크기 하나이며, 알 수 없으면 -1입니다.</translation>
    </message>
    <message>
        <source>No input has a batch.</source>
        <translation>배치가 있는 입력이 없습니다.</translation>
    </message>
    <message>
        <source>A scale is a positive number.</source>
        <translation>스케일은 양수입니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an element type.</source>
        <translation>&quot;%1&quot;은(는) 요소 타입이 아닙니다.</translation>
    </message>
    <message>
        <source>It would mix the items of a batch, or drop some.</source>
        <translation>배치의 항목을 섞거나 일부를 버리게 됩니다.</translation>
    </message>
    <message>
        <source>A constant must hold one or more real numbers.</source>
        <translation>상수에는 실수가 하나 이상 있어야 합니다.</translation>
    </message>
    <message>
        <source>In this format, a new operator has one input and no attributes.</source>
        <translation>이 형식에서 새 연산자는 입력이 하나이고 속성이 없습니다.</translation>
    </message>
    <message>
        <source>In this format, an operator cannot be replaced.</source>
        <translation>이 형식에서는 연산자를 교체할 수 없습니다.</translation>
    </message>
    <message>
        <source>Only an operator with a result can be replaced.</source>
        <translation>결과가 있는 연산자만 교체할 수 있습니다.</translation>
    </message>
    <message>
        <source>In this format, a weight keeps its shape and its scales.</source>
        <translation>이 형식에서는 가중치의 형상과 스케일이 유지됩니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no scale.</source>
        <translation>&quot;%1&quot;에는 스케일이 없습니다.</translation>
    </message>
    <message>
        <source>The scale of a variable cannot be changed.</source>
        <translation>변수의 스케일은 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>Only the type of an input or of an output can be changed.</source>
        <translation>입력이나 출력의 타입만 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>In this format, the scales of tensors cannot be changed.</source>
        <translation>이 형식에서는 텐서의 스케일을 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>All that one edit names must be in one graph.</source>
        <translation>한 편집이 가리키는 것은 모두 같은 그래프에 있어야 합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is sparse, packed or not numeric, so only its stored values can be changed.</source>
        <translation>&quot;%1&quot;은(는) 희소하거나 패킹되었거나 숫자가 아니므로 저장된 값만 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>In this format, dimensions have no names. Write -1 for one that is unknown.</source>
        <translation>이 형식에서는 차원에 이름이 없습니다. 알 수 없는 차원은 -1로 쓰세요.</translation>
    </message>
    <message>
        <source>Its weights take %1 values, but its input has %2 now.</source>
        <translation>가중치는 값 %1개를 받지만 입력은 이제 %2개입니다.</translation>
    </message>
    <message>
        <source>Its input has %1 channels, but its filter is made for %2.</source>
        <translation>입력의 채널은 %1개이지만 필터는 %2개용입니다.</translation>
    </message>
    <message>
        <source>Its state cannot follow the new size.</source>
        <translation>상태가 새 크기를 따를 수 없습니다.</translation>
    </message>
    <message>
        <source>It has too many inputs. It takes: %1.</source>
        <translation>입력이 너무 많습니다. 받는 입력: %1.</translation>
    </message>
    <message>
        <source>A scale is a positive number, and a zero point is a whole one.</source>
        <translation>스케일은 양수이고 영점은 정수입니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a new output.</source>
        <translation>&quot;%1&quot;은(는) 새 출력입니다.</translation>
    </message>
    <message>
        <source>The type %1 cannot hold these values.</source>
        <translation>%1 타입에는 이 값을 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>Give the number of its results as %1.</source>
        <translation>결과의 개수를 %1(으)로 지정하세요.</translation>
    </message>
    <message>
        <source>The scale of its result cannot be chosen.</source>
        <translation>결과의 스케일은 선택할 수 없습니다.</translation>
    </message>
    <message>
        <source>The zero point of &quot;%1&quot; must be from %2 to %3.</source>
        <translation>&quot;%1&quot;의 영점은 %2에서 %3 사이여야 합니다.</translation>
    </message>
    <message>
        <source>Give its result a scale and a zero_point.</source>
        <translation>결과에 scale과 zero_point를 지정하세요.</translation>
    </message>
    <message>
        <source>Its result has the scale of &quot;%1&quot;, and values beyond that range are clipped. Give it a scale and a zero_point for another range.</source>
        <translation>결과는 &quot;%1&quot;의 스케일을 쓰며 그 범위를 벗어난 값은 잘립니다. 다른 범위가 필요하면 scale과 zero_point를 지정하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known operator that can be added.</source>
        <translation>&quot;%1&quot;은(는) 추가할 수 있는 알려진 연산자가 아닙니다.</translation>
    </message>
    <message>
        <source>The new operator can read none of its inputs. Name some.</source>
        <translation>새 연산자가 읽을 수 있는 기존 입력이 없습니다. 입력을 지정하세요.</translation>
    </message>
    <message>
        <source>The new operator has no result for &quot;%1&quot;.</source>
        <translation>새 연산자에는 &quot;%1&quot;에 해당하는 결과가 없습니다.</translation>
    </message>
    <message>
        <source>Its result is %1, but the users of &quot;%2&quot; take %3.</source>
        <translation>결과는 %1이지만 &quot;%2&quot;을(를) 쓰는 노드는 %3을(를) 받습니다.</translation>
    </message>
    <message>
        <source>The names do not match the dimensions.</source>
        <translation>이름이 차원과 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; cannot go, because an output depends on it.</source>
        <translation>출력이 의존하므로 입력 &quot;%1&quot;을(를) 제거할 수 없습니다.</translation>
    </message>
    <message>
        <source>Nothing reads the input &quot;%1&quot; any more.</source>
        <translation>입력 &quot;%1&quot;을(를) 더 이상 읽는 곳이 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot hold its values under the new scale.</source>
        <translation>새 스케일에서는 &quot;%1&quot;에 그 값을 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot follow the new scale.</source>
        <translation>&quot;%1&quot;은(는) 새 스케일을 따를 수 없습니다.</translation>
    </message>
    <message>
        <source>A new operator brings &quot;%1&quot; to the scale that it needs.</source>
        <translation>새 연산자가 &quot;%1&quot;을(를) 필요한 스케일로 변환합니다.</translation>
    </message>
    <message>
        <source>The bias follows the new scale.</source>
        <translation>편향이 새 스케일을 따릅니다.</translation>
    </message>
    <message>
        <source>The callers of its graph need the present scale of &quot;%1&quot;.</source>
        <translation>이 그래프의 호출자는 &quot;%1&quot;의 현재 스케일을 필요로 합니다.</translation>
    </message>
    <message>
        <source>The output &quot;%1&quot; has the scale %2 and the zero point %3 now.</source>
        <translation>출력 &quot;%1&quot;의 스케일은 이제 %2, 영점은 %3입니다.</translation>
    </message>
    <message>
        <source>Its result can only be %1.</source>
        <translation>결과는 %1만 될 수 있습니다.</translation>
    </message>
    <message>
        <source>Give the type of its result as the attribute &quot;to&quot;.</source>
        <translation>결과의 타입을 &quot;to&quot; 속성으로 지정하세요.</translation>
    </message>
    <message>
        <source>The number of scales and of zero points must be %1.</source>
        <translation>스케일과 영점의 개수는 %1이어야 합니다.</translation>
    </message>
    <message>
        <source>The scale of its bias follows from those of its input and its weights.</source>
        <translation>편향의 스케일은 입력과 가중치의 스케일로 정해집니다.</translation>
    </message>
    <message>
        <source>The scale of its result is fixed. Insert an operator that quantizes after it.</source>
        <translation>결과의 스케일은 고정되어 있습니다. 뒤에 양자화 연산자를 삽입하세요.</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; has the new scale too.</source>
        <translation>입력 &quot;%1&quot;도 새 스케일을 갖습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is quantized, so it takes real values and not integers.</source>
        <translation>&quot;%1&quot;은(는) 양자화되어 있어 정수가 아닌 실숫값을 받습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has new scales that fit its values.</source>
        <translation>&quot;%1&quot;에 값에 맞는 새 스케일이 지정되었습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2 already.</source>
        <translation>&quot;%1&quot;은(는) 이미 %2입니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not quantized, and neither is the tensor next to it.</source>
        <translation>&quot;%1&quot;도, 그 옆의 텐서도 양자화되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>The model computes in %1, so &quot;%2&quot; cannot be %3.</source>
        <translation>모델이 %1(으)로 계산하므로 &quot;%2&quot;은(는) %3일 수 없습니다.</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; has the scale %2 and the zero point %3 now.</source>
        <translation>입력 &quot;%1&quot;의 스케일은 이제 %2, 영점은 %3입니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; depends on it, so the graph would have a cycle.</source>
        <translation>&quot;%1&quot;이(가) 이 노드에 의존하므로 그래프에 순환이 생깁니다.</translation>
    </message>
    <message>
        <source>A bracket or a quote is not closed.</source>
        <translation>괄호나 따옴표가 닫히지 않았습니다.</translation>
    </message>
    <message>
        <source>A constant is a number, or a list of numbers or of equally long lists.</source>
        <translation>상수는 숫자이거나, 숫자 또는 길이가 같은 목록의 목록입니다.</translation>
    </message>
    <message>
        <source>The attribute &quot;%1&quot; is given twice.</source>
        <translation>속성 &quot;%1&quot;이(가) 두 번 지정되었습니다.</translation>
    </message>
    <message>
        <source>%1 values are beyond what the present scales can reach.</source>
        <translation>값 %1개가 현재 스케일의 범위를 벗어납니다.</translation>
    </message>
    <message>
        <source>The runtime needs %1 inputs for it.</source>
        <translation>런타임은 입력 %1개를 요구합니다.</translation>
    </message>
    <message>
        <source>Its result cannot be %1.</source>
        <translation>결과는 %1일 수 없습니다.</translation>
    </message>
    <message>
        <source>The scales of its inputs and of its result are too far apart for the runtime.</source>
        <translation>입력과 결과의 스케일 차이가 런타임이 다루기에 너무 큽니다.</translation>
    </message>
    <message>
        <source>Only a graph, its inputs and its outputs have signature keys.</source>
        <translation>그래프와 그 입력, 출력에만 시그니처 키가 있습니다.</translation>
    </message>
    <message>
        <source>The graph had no signature, and now has one with the key &quot;%1&quot;.</source>
        <translation>그래프에 시그니처가 없어 키가 &quot;%1&quot;인 시그니처를 추가했습니다.</translation>
    </message>
    <message>
        <source>The signature does not list &quot;%1&quot;.</source>
        <translation>시그니처에 &quot;%1&quot;이(가) 없습니다.</translation>
    </message>
    <message>
        <source>The format has no type %1.</source>
        <translation>이 형식에는 %1 타입이 없습니다.</translation>
    </message>
    <message>
        <source>This edit would change the type of %1, which another model shares. Open &quot;%2&quot; alone to make it.</source>
        <translation>이 편집은 다른 모델과 공유하는 %1의 타입을 바꿉니다. &quot;%2&quot;만 따로 열어 편집하세요.</translation>
    </message>
    <message>
        <source>Change at least one shape.</source>
        <translation>형상을 하나 이상 바꾸세요.</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>배치</translation>
    </message>
    <message>
        <source>What only a removed output needed goes with it.</source>
        <translation>제거된 출력에만 필요했던 것은 함께 제거됩니다.</translation>
    </message>
    <message>
        <source>Keep at least one input and one output.</source>
        <translation>입력과 출력을 하나 이상씩 남기세요.</translation>
    </message>
    <message>
        <source>The operator that converts the values is added or removed. The name stays.</source>
        <translation>값을 변환하는 연산자가 추가되거나 제거됩니다. 이름은 유지됩니다.</translation>
    </message>
    <message>
        <source>Applications that use signatures find %1 under this key.</source>
        <translation>시그니처를 쓰는 애플리케이션은 이 키로 %1을(를) 찾습니다.</translation>
    </message>
    <message>
        <source>Select an input, a graph or the model.</source>
        <translation>입력, 그래프 또는 모델을 선택하세요.</translation>
    </message>
    <message>
        <source>Select an input, an output, a graph or the model.</source>
        <translation>입력, 출력, 그래프 또는 모델을 선택하세요.</translation>
    </message>
    <message>
        <source>Remove and Reorder…</source>
        <translation>제거 및 순서 변경…</translation>
    </message>
    <message>
        <source>Change Batch…</source>
        <translation>배치 변경…</translation>
    </message>
    <message>
        <source>Make Float or Integer…</source>
        <translation>부동소수점 또는 정수로 변경…</translation>
    </message>
    <message>
        <source>Select an input or an output.</source>
        <translation>입력이나 출력을 선택하세요.</translation>
    </message>
    <message>
        <source>Change Signature Key…</source>
        <translation>시그니처 키 변경…</translation>
    </message>
    <message>
        <source>Inputs: %1</source>
        <translation>입력: %1</translation>
    </message>
    <message>
        <source>Attributes include: %1</source>
        <translation>주요 속성: %1</translation>
    </message>
    <message>
        <source>An input is a tensor&apos;s name, a number, a list, or @ and a .npy file. _ stands for the selected tensor, which is also the default.</source>
        <translation>입력은 텐서 이름, 숫자, 목록, 또는 @와 .npy 파일입니다. _는 선택한 텐서를 뜻하며 기본값이기도 합니다.</translation>
    </message>
    <message>
        <source>The inputs and attributes that suit the new operator stay, unless you give others. _ stands for the node&apos;s main input.</source>
        <translation>따로 지정하지 않으면 새 연산자에 맞는 입력과 속성은 유지됩니다. _는 노드의 주 입력을 뜻합니다.</translation>
    </message>
    <message>
        <source>Replace Operator…</source>
        <translation>연산자 교체…</translation>
    </message>
    <message>
        <source>Keep Everything up to Here</source>
        <translation>여기까지 모두 남기기</translation>
    </message>
    <message>
        <source>Keep Everything from Here On</source>
        <translation>여기부터 모두 남기기</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>위로 이동</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>아래로 이동</translation>
    </message>
    <message>
        <source>The array holds real values, with its axes in the same order. If a layer&apos;s bias must change too, replace it next.</source>
        <translation>배열에는 실숫값이 같은 축 순서로 들어 있어야 합니다. 레이어의 편향도 바뀌어야 하면 이어서 교체하세요.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>유지</translation>
    </message>
    <message>
        <source>The real values</source>
        <translation>실숫값</translation>
    </message>
    <message>
        <source>The stored values</source>
        <translation>저장된 값</translation>
    </message>
    <message>
        <source>Biases, and operators that only copy values, follow the new scale.</source>
        <translation>편향과 값을 복사하기만 하는 연산자는 새 스케일을 따릅니다.</translation>
    </message>
    <message>
        <source>Replace Weight with Another Shape…</source>
        <translation>다른 형상의 가중치로 교체…</translation>
    </message>
    <message>
        <source>Change Scale and Zero Point…</source>
        <translation>스케일과 영점 변경…</translation>
    </message>
    <message>
        <source>Select a quantized tensor, weight or node.</source>
        <translation>양자화된 텐서, 가중치 또는 노드를 선택하세요.</translation>
    </message>
    <message>
        <source>The size %1 was rewritten as the scales %2.</source>
        <translation>크기 %1을(를) 배율 %2(으)로 다시 썼습니다.</translation>
    </message>
    <message>
        <source>List what is worth changing, the largest first</source>
        <translation>바꿀 만한 것을 큰 순서로 나열합니다</translation>
    </message>
    <message>
        <source>A profile that gives the time of operators</source>
        <translation>연산자의 시간을 담은 프로파일</translation>
    </message>
    <message>
        <source>Also list the smallest</source>
        <translation>가장 작은 것도 나열합니다</translation>
    </message>
    <message>
        <source>Islands merged: %1. That leaves %2 pieces of %3, and %4 less crosses between backends.</source>
        <translation>병합한 섬: %1. 조각은 %3개에서 %2개가 되고, 백엔드 사이를 오가는 양이 %4 줄어듭니다.</translation>
    </message>
    <message>
        <source>For this model, --cut takes: %1.</source>
        <translation>이 모델에서 --cut에 쓸 수 있는 값: %1.</translation>
    </message>
    <message>
        <source>%1 goes only with --part.</source>
        <translation>%1은(는) --part와 함께만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Write each piece as a model, with the file that connects them</source>
        <translation>각 조각을 모델로 쓰고, 조각을 연결하는 파일도 씁니다</translation>
    </message>
    <message>
        <source>Form pieces as ONE does, or few and with their own weights</source>
        <translation>ONE 방식으로, 또는 자기 가중치를 가진 적은 수의 조각으로 나눕니다</translation>
    </message>
    <message>
        <source>Give small pieces the backend of their neighbours</source>
        <translation>작은 조각에 이웃의 백엔드를 지정합니다</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text, nor UTF-16 with a byte order mark.</source>
        <translation>%1은(는) UTF-8 텍스트도, 바이트 순서 표시가 있는 UTF-16도 아닙니다.</translation>
    </message>
    <message>
        <source>Fail if the arena is larger, such as 256KiB</source>
        <translation>아레나가 이보다 크면 실패합니다(예: 256KiB)</translation>
    </message>
    <message>
        <source>Fail if the model&apos;s files are larger</source>
        <translation>모델의 파일이 이보다 크면 실패합니다</translation>
    </message>
    <message>
        <source>Fail if a run takes more MACs, such as 2.5M</source>
        <translation>한 번 실행의 MAC 수가 이보다 많으면 실패합니다(예: 2.5M)</translation>
    </message>
    <message>
        <source>Fail on an operator that is not in this list</source>
        <translation>이 목록에 없는 연산자가 있으면 실패합니다</translation>
    </message>
    <message>
        <source>The same, with the list in a text file</source>
        <translation>위와 같되, 목록이 텍스트 파일에 있습니다</translation>
    </message>
    <message>
        <source>%1: %2, over the budget of %3.</source>
        <translation>%1: %2. 예산 %3을(를) 넘습니다.</translation>
    </message>
    <message>
        <source>%1: %2, but parts are unknown, so the budget of %3 cannot be confirmed. Open sizes can be assumed.</source>
        <translation>%1: %2. 하지만 일부를 알 수 없어 예산 %3을(를) 확인할 수 없습니다. 열린 크기는 가정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Bytes of the estimated arena</source>
        <translation>추정한 아레나의 바이트</translation>
    </message>
    <message>
        <source>Bytes of the arena</source>
        <translation>아레나의 바이트</translation>
    </message>
    <message>
        <source>Bytes on disk</source>
        <translation>디스크의 바이트</translation>
    </message>
    <message>
        <source>%1 is not among the allowed operators: %2 in all, from &quot;%3&quot; on.</source>
        <translation>%1은(는) 허용된 연산자가 아닙니다: &quot;%3&quot;부터 모두 %2개.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size. Write one as 65536, 64KiB or 1.5MB.</source>
        <translation>&quot;%1&quot;은(는) 크기가 아닙니다. 65536, 64KiB, 1.5MB처럼 쓰세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a count. Write one as 2500000 or 2.5M.</source>
        <translation>&quot;%1&quot;은(는) 개수가 아닙니다. 2500000이나 2.5M처럼 쓰세요.</translation>
    </message>
    <message>
        <source>The estimated peak of %1 is at %2 &quot;%3&quot;.</source>
        <translation>추정 피크 %1은(는) %2 &quot;%3&quot;에 있습니다.</translation>
    </message>
    <message>
        <source>The peak of %1 is at %2 &quot;%3&quot;.</source>
        <translation>피크 %1은(는) %2 &quot;%3&quot;에 있습니다.</translation>
    </message>
    <message>
        <source>To lower it, shrink what is largest there: %1.</source>
        <translation>낮추려면 그곳에서 가장 큰 것을 줄이세요: %1.</translation>
    </message>
    <message>
        <source>%1 of the %2 that &quot;%3&quot; takes at the peak are block padding.</source>
        <translation>&quot;%3&quot;이(가) 피크에서 차지하는 %2 중 %1은(는) 블록 패딩입니다.</translation>
    </message>
    <message>
        <source>Its %1 channels are padded to %2. More channels on fewer pixels would waste less.</source>
        <translation>채널 %1개가 %2개로 패딩됩니다. 채널이 많고 픽셀이 적으면 낭비가 줄어듭니다.</translation>
    </message>
    <message>
        <source>It stores %1 as %2 in the layout %3.</source>
        <translation>%3 레이아웃으로 %1을(를) %2(으)로 저장합니다.</translation>
    </message>
    <message>
        <source>The file stores no plan. A micro runtime that places the largest tensor first needs about %1, where %2 is enough.</source>
        <translation>파일에 계획이 없습니다. 가장 큰 텐서부터 배치하는 micro 런타임은 약 %1이(가) 필요하지만 %2(이)면 충분합니다.</translation>
    </message>
    <message>
        <source>Re-plan, or &quot;tomo edit --replan&quot;, writes such a plan.</source>
        <translation>&apos;다시 계획&apos; 또는 &quot;tomo edit --replan&quot;으로 그런 계획을 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Bytes written: %1.</source>
        <translation>쓰는 바이트: %1.</translation>
    </message>
    <message>
        <source>Time: %1 of %2.</source>
        <translation>시간: %2 중 %1.</translation>
    </message>
    <message>
        <source>%1 conversions follow each other from &quot;%2&quot; on: %3.</source>
        <translation>&quot;%2&quot;부터 변환 %1개가 이어집니다: %3.</translation>
    </message>
    <message>
        <source>They would go if their neighbours used one layout and type.</source>
        <translation>이웃 연산자가 같은 레이아웃과 타입을 쓰면 이 변환은 사라집니다.</translation>
    </message>
    <message>
        <source>%1 runs on %2 and not on the accelerator: %3 in all, from &quot;%4&quot; on.</source>
        <translation>%1이(가) 가속기가 아닌 %2에서 실행됩니다: &quot;%4&quot;부터 모두 %3개.</translation>
    </message>
    <message>
        <source>Check which types and shapes the accelerator takes for it.</source>
        <translation>가속기가 이 연산자에 어떤 타입과 형상을 받는지 확인하세요.</translation>
    </message>
    <message>
        <source>Between a dequantization and the next quantization, this runs in floating point, from &quot;%1&quot; on: %2.</source>
        <translation>역양자화와 다음 양자화 사이에서 &quot;%1&quot;부터 부동소수점으로 실행됩니다: %2.</translation>
    </message>
    <message>
        <source>A quantized form would spare both conversions.</source>
        <translation>양자화된 형태를 쓰면 두 변환이 모두 필요 없습니다.</translation>
    </message>
    <message>
        <source>The same %1 are stored %2 times, as in &quot;%3&quot; and &quot;%4&quot;. One copy would do.</source>
        <translation>&quot;%3&quot;과(와) &quot;%4&quot;처럼 같은 %1이(가) %2번 저장되어 있습니다. 하나면 충분합니다.</translation>
    </message>
    <message>
        <source>No operator reads the weight &quot;%1&quot; (%2).</source>
        <translation>가중치 &quot;%1&quot;(%2)을(를) 읽는 연산자가 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; on stream %2</source>
        <translation>스트림 %2의 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 reads &quot;%2&quot;, but no event makes it wait for %3, which writes it.</source>
        <translation>%1이(가) &quot;%2&quot;을(를) 읽지만, 이를 쓰는 %3을(를) 기다리게 하는 이벤트가 없습니다.</translation>
    </message>
    <message>
        <source>%1 writes over %2 bytes of &quot;%3&quot;, but no event makes it wait for %4, which uses them.</source>
        <translation>%1이(가) &quot;%3&quot;의 %2바이트를 덮어쓰지만, 이를 사용하는 %4을(를) 기다리게 하는 이벤트가 없습니다.</translation>
    </message>
    <message>
        <source>It has no result, or shares a variable with another piece. Give all operators that use a variable, and those between them, one backend.</source>
        <translation>결과가 없거나 다른 조각과 변수를 공유합니다. 한 변수를 쓰는 모든 연산자와 그 사이의 연산자에 같은 백엔드를 지정하세요.</translation>
    </message>
    <message>
        <source>Pieces connect by the names of tensors, but &quot;%1&quot; is empty or not unique. Rename the tensor.</source>
        <translation>조각은 텐서 이름으로 연결되지만 &quot;%1&quot;은(는) 비어 있거나 고유하지 않습니다. 텐서 이름을 바꾸세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a folder.</source>
        <translation>&quot;%1&quot;은(는) 폴더가 아닙니다.</translation>
    </message>
    <message>
        <source>From 1 to %1 pieces can be written, and these rules give %2.</source>
        <translation>조각은 1개부터 %1개까지 쓸 수 있는데, 이 규칙으로는 %2개가 됩니다.</translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; cannot be written. %2</source>
        <translation>조각 &quot;%1&quot;을(를) 쓸 수 없습니다. %2</translation>
    </message>
    <message>
        <source>The folder &quot;%1&quot; cannot be made.</source>
        <translation>폴더 &quot;%1&quot;을(를) 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>Some of these pieces wait for each other, so they cannot run one by one. The compact cut avoids that.</source>
        <translation>일부 조각이 서로를 기다리므로 하나씩 실행할 수 없습니다. compact 방식은 이를 피합니다.</translation>
    </message>
    <message>
        <source>--all lists %1 more.</source>
        <translation>--all을 쓰면 %1개를 더 나열합니다.</translation>
    </message>
    <message>
        <source>The file shows nothing that is worth changing.</source>
        <translation>파일에서 바꿀 만한 것이 보이지 않습니다.</translation>
    </message>
    <message>
        <source>The runtime refuses an Activation node with %1.</source>
        <translation>런타임은 %1인 Activation 노드를 거부합니다.</translation>
    </message>
    <message>
        <source>A profile to include</source>
        <translation>포함할 프로파일</translation>
    </message>
    <message>
        <source>Rewrote %1 from %2 to %3.</source>
        <translation>%1을(를) %2에서 %3(으)로 다시 썼습니다.</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>조언</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>정확도</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>The Costs and Plan views give the figures of a model this large.</source>
        <translation>이렇게 큰 모델의 수치는 비용 보기와 계획 보기에 있습니다.</translation>
    </message>
    <message>
        <source>In a file from before MindSpore 2.3, no form of it runs in both old and new releases.</source>
        <translation>MindSpore 2.3 이전 파일에서는 이전 릴리스와 새 릴리스에서 모두 실행되는 형식이 없습니다.</translation>
    </message>
    <message>
        <source>It has too many inputs.</source>
        <translation>입력이 너무 많습니다.</translation>
    </message>
    <message>
        <source>It cannot take &quot;%1&quot; (%2) as input %3.</source>
        <translation>&quot;%1&quot;(%2)을(를) 입력 %3(으)로 받을 수 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a constant.</source>
        <translation>&quot;%1&quot;은(는) 상수여야 합니다.</translation>
    </message>
    <message>
        <source>&quot;pad&quot; has four sizes, and goes only with pad_mode=pad.</source>
        <translation>&quot;pad&quot;는 크기 네 개를 가지며 pad_mode=pad와 함께만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 is no value for &quot;%2&quot;.</source>
        <translation>%1은(는) &quot;%2&quot;에 맞는 값이 아닙니다.</translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation>선택할 수 있는 값: %1.</translation>
    </message>
    <message>
        <source>It needs the attribute &quot;%1&quot;.</source>
        <translation>속성 &quot;%1&quot;이(가) 필요합니다.</translation>
    </message>
    <message>
        <source>It has no attribute &quot;%1&quot;. It takes: %2.</source>
        <translation>속성 &quot;%1&quot;이(가) 없습니다. 받는 속성: %2.</translation>
    </message>
    <message>
        <source>Raw bytes (*.bin)</source>
        <translation>원시 바이트 (*.bin)</translation>
    </message>
    <message>
        <source>The operators take %1 in the whole profile. It does not mark its runs, and their number cannot be told from the names.</source>
        <translation>프로파일 전체에서 연산자에 %1이(가) 걸립니다. 실행 구분이 표시되어 있지 않고, 이름으로도 실행 횟수를 알 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>tomo::TimePage</name>
    <message>
        <source>Load Profile</source>
        <translation>프로파일 불러오기</translation>
    </message>
    <message>
        <source>Second Profile</source>
        <translation>두 번째 프로파일</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>What a row stands for</source>
        <translation>행이 나타내는 것</translation>
    </message>
    <message>
        <source>By node</source>
        <translation>노드별</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>타입별</translation>
    </message>
    <message>
        <source>By engine</source>
        <translation>엔진별</translation>
    </message>
    <message>
        <source>Unmatched</source>
        <translation>불일치</translation>
    </message>
    <message>
        <source>Where does the time go? Load a profile as its profiler wrote it. The time then shows here, on the graph and along the streams.</source>
        <translation>시간이 어디에 쓰일까요? 프로파일러가 쓴 그대로 프로파일을 불러오세요. 시간이 여기와 그래프, 스트림에 표시됩니다.</translation>
    </message>
    <message>
        <source>Everything in the profile matches a node.</source>
        <translation>프로파일의 모든 항목이 노드와 일치합니다.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
</context>
<context>
    <name>tomo::TimelinePane</name>
    <message>
        <source>Show All</source>
        <translation>모두 표시</translation>
    </message>
</context>
<context>
    <name>tomo::TracePage</name>
    <message>
        <source>What became of each source operator</source>
        <translation>각 소스 연산자의 처리 결과</translation>
    </message>
    <message>
        <source>Also list operators that were kept</source>
        <translation>유지된 연산자도 표시</translation>
    </message>
    <message>
        <source>Tracing…</source>
        <translation>추적 중…</translation>
    </message>
    <message>
        <source>Source operators: %1 kept, %2 fused, %3 folded, %4 dropped.</source>
        <translation>소스 연산자: %1개 유지, %2개 융합, %3개 폴딩, %4개 제거.</translation>
    </message>
    <message>
        <source>The origins of %1 nodes are recorded in the file, and those of %2 are inferred.</source>
        <translation>노드 %1개의 출처는 파일에 기록되어 있고, %2개의 출처는 추론한 것입니다.</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>소스: %1</translation>
    </message>
    <message>
        <source>Compiled: %1</source>
        <translation>컴파일 결과: %1</translation>
    </message>
    <message>
        <source>No operator was fused, folded or dropped.</source>
        <translation>융합, 폴딩 또는 제거된 연산자가 없습니다.</translation>
    </message>
</context>
<context>
    <name>tomo::TreePanel</name>
    <message>
        <source>Filter</source>
        <translation>필터</translation>
    </message>
    <message>
        <source>Filter the tree</source>
        <translation>트리 필터링</translation>
    </message>
    <message>
        <source>Model tree</source>
        <translation>모델 트리</translation>
    </message>
</context>
<context>
    <name>tomo::ValueEditor</name>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>&quot;%1&quot;은(는) 숫자가 아닙니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>&quot;%1&quot;은(는) 정수가 아닙니다.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>JSON, such as [1, 2] or [&quot;a&quot;, &quot;b&quot;]</source>
        <translation>JSON(예: [1, 2] 또는 [&quot;a&quot;, &quot;b&quot;])</translation>
    </message>
    <message>
        <source>Choose a value.</source>
        <translation>값을 선택하십시오.</translation>
    </message>
</context>
<context>
    <name>tomo::ValueGrid</name>
    <message>
        <source>Values</source>
        <translation>값</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>새 값</translation>
    </message>
    <message>
        <source>There are no elements to show.</source>
        <translation>표시할 요소가 없습니다.</translation>
    </message>
</context>
<context>
    <name>tomo::ValuesPage</name>
    <message>
        <source>Tensors that have values</source>
        <translation>값이 있는 텐서</translation>
    </message>
    <message>
        <source>Run…</source>
        <translation>실행…</translation>
    </message>
    <message>
        <source>Load Values</source>
        <translation>값 불러오기</translation>
    </message>
    <message>
        <source>Side of the comparison</source>
        <translation>비교의 한쪽</translation>
    </message>
    <message>
        <source>This model</source>
        <translation>이 모델</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>기준</translation>
    </message>
    <message>
        <source>Run the model in its vendor&apos;s runtime to see the values of every tensor, or load a dump from a device, or NumPy files.</source>
        <translation>공급업체의 런타임에서 모델을 실행해 모든 텐서의 값을 보거나, 장치의 덤프 또는 NumPy 파일을 불러오세요.</translation>
    </message>
    <message>
        <source>The model has been edited since this was computed.</source>
        <translation>계산한 뒤에 모델이 편집되었습니다.</translation>
    </message>
    <message>
        <source>Tensors with values from %1: %2. Arrays that match no tensor: %3.</source>
        <translation>%1의 값이 있는 텐서: %2. 일치하는 텐서가 없는 배열: %3.</translation>
    </message>
</context>
<context>
    <name>tomo::WeightFiles</name>
    <message>
        <source>Raw bytes (*.bin)</source>
        <translation>원시 바이트 (*.bin)</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy 배열 (*.npy)</translation>
    </message>
    <message>
        <source>Comma-separated values (*.csv)</source>
        <translation>쉼표로 구분된 값 (*.csv)</translation>
    </message>
    <message>
        <source>Export Tensor</source>
        <translation>텐서 내보내기</translation>
    </message>
    <message>
        <source>Export All Weights</source>
        <translation>모든 가중치 내보내기</translation>
    </message>
    <message>
        <source>NumPy archive (*.npz)</source>
        <translation>NumPy 아카이브 (*.npz)</translation>
    </message>
    <message>
        <source>Safetensors (*.safetensors)</source>
        <translation>Safetensors (*.safetensors)</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>%1 파일로 내보냈습니다.</translation>
    </message>
    <message>
        <source>Replace Weight</source>
        <translation>가중치 교체</translation>
    </message>
    <message>
        <source>The model changed in the meantime, so the weight was not replaced.</source>
        <translation>그사이 모델이 변경되어 가중치를 교체하지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>tomo::WeightsView</name>
    <message>
        <source>Go to Next Weight with NaN or Infinity</source>
        <translation>NaN 또는 무한대가 있는 다음 가중치로 이동</translation>
    </message>
    <message>
        <source>This model holds no weights.</source>
        <translation>이 모델에는 가중치가 없습니다.</translation>
    </message>
    <message>
        <source>Filter weights</source>
        <translation>가중치 필터링</translation>
    </message>
    <message>
        <source>Progress of the statistics</source>
        <translation>통계 계산 진행률</translation>
    </message>
    <message>
        <source>Export All</source>
        <translation>모두 내보내기</translation>
    </message>
    <message>
        <source>Export All Weights as Stored…</source>
        <translation>모든 가중치를 저장 형태 그대로 내보내기…</translation>
    </message>
    <message>
        <source>Export All Weights, Logical and Dequantized…</source>
        <translation>모든 가중치를 논리 형태로 역양자화하여 내보내기…</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>Weights: %L1</source>
        <translation>가중치: %L1</translation>
    </message>
    <message>
        <source>Weights: %L1 of %L2</source>
        <translation>가중치: %L2개 중 %L1개</translation>
    </message>
    <message>
        <source>With NaN or infinity: %L1</source>
        <translation>NaN 또는 무한대 포함: %L1</translation>
    </message>
    <message>
        <source>Reading the values…</source>
        <translation>값 읽는 중…</translation>
    </message>
    <message>
        <source>No NaN or infinity found</source>
        <translation>NaN 또는 무한대 없음</translation>
    </message>
</context>
<context>
    <name>tomo::WelcomePage</name>
    <message>
        <source>Recent models</source>
        <translation>최근 모델</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>샘플</translation>
    </message>
    <message>
        <source>Open a Model…</source>
        <translation>모델 열기…</translation>
    </message>
    <message>
        <source>You can also drop a file or a package folder here.</source>
        <translation>파일이나 패키지 폴더를 여기에 끌어다 놓을 수도 있습니다.</translation>
    </message>
    <message>
        <source>Models that you open are listed here.</source>
        <translation>열었던 모델이 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>See what the compiler really produced: %1.</source>
        <translation>컴파일러가 실제로 만든 결과를 확인해 보십시오: %1.</translation>
    </message>
</context>
<context>
    <name>tomo::WindowMenus</name>
    <message>
        <source>Tool Bar</source>
        <translation>도구 모음</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Package Folder…</source>
        <translation>패키지 폴더 열기(&amp;P)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>최근 항목 열기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>목록 지우기(&amp;C)</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>샘플 열기(&amp;M)</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>다시 불러오기(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>패널(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>레이아웃 초기화(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>시스템 설정 사용</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>언어(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>이동(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>뒤로(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>앞으로(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>검색(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Next Hit</source>
        <translation>다음 검색 결과(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Hit</source>
        <translation>이전 검색 결과(&amp;P)</translation>
    </message>
    <message>
        <source>Next &amp;Model</source>
        <translation>다음 모델(&amp;M)</translation>
    </message>
    <message>
        <source>Previous M&amp;odel</source>
        <translation>이전 모델(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>도구(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>명령 팔레트(&amp;C)…</translation>
    </message>
    <message>
        <source>Load &amp;Numbers from CSV…</source>
        <translation>CSV에서 수치 불러오기(&amp;N)…</translation>
    </message>
    <message>
        <source>Compare &amp;With</source>
        <translation>비교 대상(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Another Model…</source>
        <translation>다른 모델(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>설명서(&amp;M)</translation>
    </message>
    <message>
        <source>The manual is not installed, or no program opens Markdown files.</source>
        <translation>설명서가 설치되어 있지 않거나 Markdown 파일을 열 수 있는 프로그램이 없습니다.</translation>
    </message>
    <message>
        <source>&amp;About Tomograph</source>
        <translation>Tomograph 정보(&amp;A)</translation>
    </message>
    <message>
        <source>About Tomograph</source>
        <translation>Tomograph 정보</translation>
    </message>
    <message>
        <source>Tomograph %1

Explores and edits compiled neural-network models.
It is free software under the GNU General Public License, version 3.</source>
        <translation>Tomograph %1

컴파일된 신경망 모델을 탐색하고 편집합니다.
GNU 일반 공중 사용 허가서(GPL) 버전 3에 따라 배포되는 자유 소프트웨어입니다.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Qt 정보(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Export Report…</source>
        <translation>보고서 내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Run…</source>
        <translation>실행(&amp;R)…</translation>
    </message>
    <message>
        <source>Compare &amp;Values…</source>
        <translation>값 비교(&amp;V)…</translation>
    </message>
    <message>
        <source>Check My C&amp;hanges</source>
        <translation>내 변경 검사(&amp;H)</translation>
    </message>
    <message>
        <source>Show Pro&amp;file</source>
        <translation>프로파일 표시(&amp;F)</translation>
    </message>
</context>
</TS>
