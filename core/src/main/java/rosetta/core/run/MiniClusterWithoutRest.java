package rosetta.core.run;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.runtime.dispatcher.DispatcherGateway;
import org.apache.flink.runtime.dispatcher.DispatcherRestEndpoint;
import org.apache.flink.runtime.dispatcher.SessionDispatcherFactory;
import org.apache.flink.runtime.dispatcher.runner.DefaultDispatcherRunnerFactory;
import org.apache.flink.runtime.entrypoint.component.DefaultDispatcherResourceManagerComponentFactory;
import org.apache.flink.runtime.entrypoint.component.DispatcherResourceManagerComponentFactory;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.apache.flink.runtime.resourcemanager.StandaloneResourceManagerFactory;
import org.apache.flink.runtime.rest.RestEndpointFactory;
import org.apache.flink.runtime.rest.handler.RestHandlerConfiguration;
import org.apache.flink.runtime.rest.handler.RestHandlerSpecification;
import org.apache.flink.shaded.netty4.io.netty.channel.ChannelInboundHandler;

/**
 * Serves no REST calls. Their handlers slow the start, and would let any user of the machine submit
 * a job to this process.
 */
@SuppressWarnings("try") // It is Flink that declares close() to throw InterruptedException.
final class MiniClusterWithoutRest extends MiniCluster {
  MiniClusterWithoutRest(MiniClusterConfiguration settings) {
    super(settings);
  }

  @Override
  protected DispatcherResourceManagerComponentFactory
      createDispatcherResourceManagerComponentFactory() {
    RestEndpointFactory<DispatcherGateway> noHandlers =
        (settings,
            dispatcher,
            resourceManager,
            blobs,
            executor,
            metrics,
            election,
            onFatalError) -> {
          RestHandlerConfiguration rest = RestHandlerConfiguration.fromConfiguration(settings);
          return new DispatcherRestEndpoint(
              dispatcher,
              settings,
              rest,
              resourceManager,
              blobs,
              executor,
              metrics,
              election,
              RestEndpointFactory.createExecutionGraphCache(rest),
              onFatalError) {
            @Override
            protected List<Tuple2<RestHandlerSpecification, ChannelInboundHandler>>
                initializeHandlers(CompletableFuture<String> address) {
              return new ArrayList<>();
            }
          };
        };
    return new DefaultDispatcherResourceManagerComponentFactory(
        DefaultDispatcherRunnerFactory.createSessionRunner(SessionDispatcherFactory.INSTANCE),
        StandaloneResourceManagerFactory.getInstance(),
        noHandlers);
  }
}
