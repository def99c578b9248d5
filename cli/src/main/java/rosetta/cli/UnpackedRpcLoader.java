package rosetta.cli;

import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ServiceLoader;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.classloading.SubmoduleClassLoader;
import org.apache.flink.runtime.rpc.RpcSystem;
import org.apache.flink.runtime.rpc.RpcSystemLoader;

/**
 * Loads Flink's RPC system from the jar that the launcher names. Flink's own loader copies 24 MB to
 * a temporary file at every start, and leaves it there when the process is killed.
 */
public final class UnpackedRpcLoader implements RpcSystemLoader {
  private final String jar = System.getProperty("rosetta.rpc.jar");

  /** The lowest number goes first, and Flink's own is 0. */
  @Override
  public int getLoadPriority() {
    return jar == null ? Integer.MAX_VALUE : -1;
  }

  @Override
  public RpcSystem loadRpcSystem(Configuration settings) {
    try {
      URL[] classPath = {Path.of(jar).toUri().toURL()};
      ClassLoader classes = new SubmoduleClassLoader(classPath, RpcSystem.class.getClassLoader());
      return ServiceLoader.load(RpcSystem.class, classes).findFirst().orElseThrow();
    } catch (MalformedURLException e) {
      throw new IllegalStateException(e);
    }
  }
}
