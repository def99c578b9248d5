package rosetta.migration.savepoint.reader;

import java.io.Serializable;
import java.util.HashSet;
import java.util.Set;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.api.java.typeutils.runtime.TupleSerializerBase;

/** How much of an object the old job's serializers stored, and so how much must arrive. */
public final class Coverage implements Serializable {
  /** Case classes of which only the constructor's arguments were stored. Kryo stores all fields. */
  final Set<String> byConstructor = new HashSet<>();

  /** Whether a serializer of the job's own is involved, which may store transient fields too. */
  public final boolean transients;

  /** Whether two references to one object stayed one. */
  final boolean sharing;

  public Coverage(Object serializer) {
    boolean custom = false;
    boolean keepsReferences = false;
    for (Object held : Reflection.reachable(serializer)) {
      String name = held.getClass().getName();
      if (held instanceof TupleSerializerBase) {
        byConstructor.add(((TupleSerializerBase<?>) held).getTupleClass().getName());
      }
      custom |= held instanceof TypeSerializer && !name.startsWith("org.apache.flink");
      keepsReferences |= name.endsWith(".KryoSerializer") || name.endsWith(".JavaSerializer");
    }
    transients = custom;
    sharing = keepsReferences;
  }
}
