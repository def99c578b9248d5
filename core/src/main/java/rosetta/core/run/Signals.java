package rosetta.core.run;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;

/**
 * Takes over Ctrl-C and SIGTERM. A shutdown hook would not do, since Flink's own hooks delete its
 * working files at the same moment. By reflection, as javac's warning about {@code sun.misc} cannot
 * be suppressed.
 */
final class Signals implements AutoCloseable {
  private static final Map<String, Integer> EXIT_STATUSES = Map.of("INT", 130, "TERM", 143);

  private final Method handle;
  private final Map<Object, Object> previous = new HashMap<>();

  /** The handler gets the usual exit status for the signal, on a thread of its own. */
  Signals(IntConsumer handler) throws ReflectiveOperationException {
    Class<?> signalType = Class.forName("sun.misc.Signal");
    Class<?> handlerType = Class.forName("sun.misc.SignalHandler");
    handle = signalType.getMethod("handle", signalType, handlerType);
    for (Map.Entry<String, Integer> status : EXIT_STATUSES.entrySet()) {
      Object signal = signalType.getConstructor(String.class).newInstance(status.getKey());
      Object proxy =
          Proxy.newProxyInstance(
              getClass().getClassLoader(),
              new Class<?>[] {handlerType},
              (self, method, arguments) -> {
                handler.accept(status.getValue());
                return null;
              });
      previous.put(signal, handle.invoke(null, signal, proxy));
    }
  }

  @Override
  public void close() throws ReflectiveOperationException {
    for (Map.Entry<Object, Object> signal : previous.entrySet()) {
      handle.invoke(null, signal.getKey(), signal.getValue());
    }
  }
}
