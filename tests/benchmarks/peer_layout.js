// node peer_layout.js dagre|elkjs GRAPH.json: lays out the nodes and edges that the layout probe wrote.
const graph = JSON.parse(require("fs").readFileSync(process.argv[3]));

if (process.argv[2] === "dagre") {
    const dagre = require("dagre");
    const drawing = new dagre.graphlib.Graph({ multigraph: true }).setGraph({});
    graph.nodes.forEach((node, index) => drawing.setNode(`${index}`, node));
    graph.edges.forEach(([from, to], index) => drawing.setEdge(`${from}`, `${to}`, {}, `${index}`));
    dagre.layout(drawing);
} else {
    const Elk = require("elkjs");
    new Elk().layout({
        id: "root",
        layoutOptions: { "elk.algorithm": "layered", "elk.direction": "DOWN" },
        children: graph.nodes.map((node, index) => ({ id: `n${index}`, ...node })),
        edges: graph.edges.map(([from, to], index) => ({ id: `e${index}`, sources: [`n${from}`], targets: [`n${to}`] })),
    });
}
