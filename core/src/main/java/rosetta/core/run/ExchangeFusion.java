package rosetta.core.run;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.dag.Transformation;
import org.apache.flink.runtime.jobgraph.JobType;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.graph.StreamEdge;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.streaming.api.graph.StreamNode;
import org.apache.flink.streaming.api.operators.KeyedProcessOperator;
import org.apache.flink.streaming.api.operators.StreamFilter;
import org.apache.flink.streaming.api.operators.StreamFlatMap;
import org.apache.flink.streaming.api.operators.StreamGroupedReduceOperator;
import org.apache.flink.streaming.api.operators.StreamMap;
import org.apache.flink.streaming.runtime.operators.windowing.WindowOperator;
import org.apache.flink.streaming.runtime.partitioner.ForwardPartitioner;
import org.apache.flink.streaming.runtime.partitioner.KeyGroupStreamPartitioner;

/**
 * Chains across a {@code keyBy} that has one subtask on each side. Every key goes to that subtask
 * anyway, so serializing each row to get it there buys nothing. It is what {@code
 * DataStreamUtils.reinterpretAsKeyedStream} does, without the job having to know its parallelism.
 */
final class ExchangeFusion {
  /**
   * Others, such as a window with an evictor, keep the {@code StreamRecord} that a chain reuses.
   */
  private static final Set<Class<?>> KEEP_ONLY_VALUES =
      Set.of(
          StreamGroupedReduceOperator.class,
          KeyedProcessOperator.class,
          WindowOperator.class,
          StreamMap.class,
          StreamFlatMap.class,
          StreamFilter.class);

  private final Map<Integer, TypeInformation<?>> outputTypes = new HashMap<>();
  private final StreamGraph graph;

  private ExchangeFusion(StreamExecutionEnvironment env) {
    for (Transformation<?> last : env.getTransformations()) {
      last.getTransitivePredecessors()
          .forEach(step -> outputTypes.put(step.getId(), step.getOutputType()));
    }
    graph = env.getStreamGraph();
  }

  static StreamGraph graphOf(StreamExecutionEnvironment env) {
    ExchangeFusion fusion = new ExchangeFusion(env);
    // In batch mode the exchange also sorts.
    if (fusion.graph.getJobType() == JobType.STREAMING) {
      fusion.graph.getStreamNodes().forEach(fusion::fuseInto);
    }
    return fusion.graph;
  }

  private void fuseInto(StreamNode keyed) {
    if (keyed.getInEdges().size() != 1 || keyed.getParallelism() != 1) {
      return;
    }
    StreamEdge edge = keyed.getInEdges().get(0);
    StreamNode sender = graph.getSourceVertex(edge);
    if (edge.getPartitioner() instanceof KeyGroupStreamPartitioner
        && edge.getOutputTag() == null
        && sender.getParallelism() == 1
        && KEEP_ONLY_VALUES.contains(
            keyed.getOperatorFactory().getStreamOperatorClass(getClass().getClassLoader()))
        && (handsOverFreshRows(sender) || sendsImmutableRows(sender))) {
      edge.setPartitioner(new ForwardPartitioner<>());
    }
  }

  /** Nobody else holds such a row, so the receiver may keep it and change it. */
  private static boolean handsOverFreshRows(StreamNode sender) {
    return String.valueOf(sender.getTransformationUID()).startsWith("admit-")
        && sender.getOutEdges().stream().filter(edge -> edge.getOutputTag() == null).count() == 1;
  }

  private boolean sendsImmutableRows(StreamNode sender) {
    TypeInformation<?> type = outputTypes.get(sender.getId());
    return sender.getTypeSerializerOut().isImmutableType()
        || (type != null && isImmutable(type.getTypeClass()));
  }

  /** Flink takes every record for mutable. */
  private static boolean isImmutable(Class<?> type) {
    return type.isPrimitive()
        || type == String.class
        || (type.isRecord()
            && Arrays.stream(type.getRecordComponents())
                .allMatch(part -> isImmutable(part.getType())));
  }
}
