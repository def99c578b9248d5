package rosetta.migration.savepoint.reader;

import java.io.IOException;
import org.apache.flink.util.InstantiationUtil;

/** Java serialization between the processes of one conversion, with failures as refusals. */
public final class JavaSerialization {
  private JavaSerialization() {}

  public static byte[] write(Object object) {
    try {
      return InstantiationUtil.serializeObject(object);
    } catch (IOException e) {
      throw new CannotCarry("a " + object.getClass().getName() + " cannot be copied: " + e);
    }
  }

  public static Object read(byte[] bytes) {
    try {
      return InstantiationUtil.deserializeObject(bytes, JavaSerialization.class.getClassLoader());
    } catch (IOException | ClassNotFoundException e) {
      throw new CannotCarry("an object with its own Java serialization cannot be read: " + e);
    }
  }
}
