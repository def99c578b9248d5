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
  private static final String JAR = System.getProperty("rosetta.rpc.jar");

  /** One for the process: the class-data archive leaves out classes that were loaded twice. */
  private static ClassLoader classes;

  /** The lowest number goes first, and Flink's own is 0. */
  @Override
  public int getLoadPriority() {
    return JAR == null ? Integer.MAX_VALUE : -1;
  }

  @Override
  public RpcSystem loadRpcSystem(Configuration settings) {
    return ServiceLoader.load(RpcSystem.class, classes()).findFirst().orElseThrow();
  }

  private static synchronized ClassLoader classes() {
    try {
      if (classes == null) {
        URL[] classPath = {Path.of(JAR).toUri().toURL()};
        classes = new SubmoduleClassLoader(classPath, RpcSystem.class.getClassLoader());
      }
      return classes;
    } catch (MalformedURLException e) {
      throw new IllegalStateException(e);
    }
  }
}
