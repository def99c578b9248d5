package rosetta.migration.savepoint.reader;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import org.apache.flink.api.common.functions.Function;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.streaming.api.graph.StreamGraphHasherV2;
import org.apache.flink.streaming.api.graph.StreamNode;
import org.apache.flink.util.StringUtils;

/** An operator of a job, described alike on every version of Flink. */
public final class GraphNode implements Serializable {
  /** Rises in the order in which the job's code created the operators. */
  public final int number;

  public final String name;

  /** Null if the job sets none. */
  public final String uid;

  /** The id under which a savepoint holds the operator's state. */
  public final String id;

  /** The id given with setUidHash, under which Flink looks first, or null. */
  public final String uidHash;

  public final boolean keyed;
  public final List<Integer> inputs;

  /** The class of the operator's Source or Sink, or an empty text. */
  public final String connector;

  /** The names of the job's own functions and of connectors in the operator. */
  public final String code;

  private GraphNode(StreamNode node, byte[] hash) {
    number = node.getId();
    name = node.getOperatorName();
    uid = node.getTransformationUID();
    id = StringUtils.byteToHexString(hash);
    uidHash = node.getUserHash() == null ? null : node.getUserHash().toLowerCase(Locale.ROOT);
    keyed = node.getStateKeySerializer() != null;
    inputs = new ArrayList<>(node.getInEdgeIndices());
    Object factory = node.getOperatorFactory();
    Object sourceOrSink = factory == null ? null : connectorOf(factory);
    connector = sourceOrSink == null ? "" : sourceOrSink.getClass().getName();
    code =
        sourceOrSink != null
            ? factory.getClass().getSimpleName() + " " + withoutCounters(connector)
            : factory == null ? "" : functionsOf(factory);
  }

  public static List<GraphNode> of(StreamGraph graph) {
    Map<Integer, byte[]> hashes =
        new StreamGraphHasherV2().traverseStreamGraphAndGenerateHashes(graph);
    List<GraphNode> nodes = new ArrayList<>();
    graph.getStreamNodes().forEach(n -> nodes.add(new GraphNode(n, hashes.get(n.getId()))));
    nodes.sort(Comparator.comparingInt(node -> node.number));
    return nodes;
  }

  /** The Source or Sink that an operator's factory holds, or null. */
  public static Object connectorOf(Object factory) {
    Object source = Reflection.field(factory, "source");
    return source != null ? source : Reflection.field(factory, "sink");
  }

  private static String functionsOf(Object factory) {
    TreeSet<String> names = new TreeSet<>();
    for (Object held : Reflection.reachable(factory)) {
      String name = held.getClass().getName();
      if (held instanceof Function
          && !held.getClass().isSynthetic()
          && !name.startsWith("org.apache.flink")) {
        names.add(withoutCounters(name));
      }
    }
    return String.join(" ", names);
  }

  // Compilers number anonymous and local classes, and each numbers them differently.
  private static String withoutCounters(String className) {
    return className.replaceAll("\\$\\d+", "");
  }
}
