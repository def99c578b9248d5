package rosetta.migration.savepoint.reader;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.api.common.typeutils.TypeSerializerSnapshot;
import org.apache.flink.api.common.typeutils.base.ListSerializer;
import org.apache.flink.api.common.typeutils.base.MapSerializer;
import org.apache.flink.core.memory.DataInputDeserializer;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.runtime.state.metainfo.StateMetaInfoSnapshot;
import org.apache.flink.streaming.api.operators.InternalTimer;

/** Turns the bytes of one keyed state or timer queue into entries. */
final class KeyedStateDecoder {
  private final String name;
  private final String type;
  private final boolean timers;
  private final TypeSerializer<?> keys;
  private final TypeSerializer<?> namespaces;
  private final TypeSerializer<?> values;
  private final Replies.Sender out;
  private final Dissector dissector;

  KeyedStateDecoder(StateMetaInfoSnapshot state, TypeSerializerSnapshot<?> key, Replies.Sender out)
      throws IOException {
    this.name = state.getName();
    this.type = state.getOption("KEYED_STATE_TYPE");
    this.timers = type == null;
    this.out = out;
    keys = key.restoreSerializer();
    values = state.getTypeSerializerSnapshot("VALUE_SERIALIZER").restoreSerializer();
    namespaces =
        timers ? null : state.getTypeSerializerSnapshot("NAMESPACE_SERIALIZER").restoreSerializer();
    dissector = out.begin(name, Arrays.asList(keys, namespaces, values));
  }

  void sendFrame(byte[] keyBytes, int keyGroupBytes, byte[] valueBytes) throws IOException {
    DataInputDeserializer keyIn = new DataInputDeserializer(keyBytes);
    DataInputDeserializer valueIn = new DataInputDeserializer(valueBytes);
    keyIn.skipBytesToRead(keyGroupBytes);
    if (timers) {
      sendTimer(values.deserialize(keyIn));
    } else {
      Object key = readKeyPart(keys, keyIn);
      Object namespace = readKeyPart(namespaces, keyIn);
      if (type.equals("MAP")) {
        MapSerializer<?, ?> maps = (MapSerializer<?, ?>) values;
        Object mapKey = maps.getKeySerializer().deserialize(keyIn);
        boolean isNull = valueIn.readBoolean();
        Object value = isNull ? null : maps.getValueSerializer().deserialize(valueIn);
        send(key, namespace, mapKey, dissector.dissect(value));
      } else if (type.equals("LIST")) {
        sendList(key, namespace, readList(valueIn));
      } else {
        send(key, namespace, null, dissector.dissect(values.deserialize(valueIn)));
      }
    }
    if (keyIn.available() > 0 || valueIn.available() > 0) {
      throw new CannotCarry(
          "the old job's classes leave part of an entry unread; they are not those that wrote it");
    }
  }

  void sendHeapEntry(DataInputView in) throws IOException {
    if (timers) {
      Object timer = values.deserialize(in);
      out.forState(name, () -> sendTimer(timer));
      return;
    }
    Object namespace = namespaces.deserialize(in);
    Object key = keys.deserialize(in);
    Object value = values.deserialize(in);
    out.forState(name, () -> sendWhole(key, namespace, value));
  }

  private void sendWhole(Object key, Object namespace, Object value) throws IOException {
    if (type.equals("MAP")) {
      for (Map.Entry<?, ?> pair : ((Map<?, ?>) value).entrySet()) {
        send(key, namespace, pair.getKey(), dissector.dissect(pair.getValue()));
      }
    } else if (type.equals("LIST")) {
      sendList(key, namespace, (List<?>) value);
    } else {
      send(key, namespace, null, dissector.dissect(value));
    }
  }

  private void sendTimer(Object read) throws IOException {
    InternalTimer<?, ?> timer = (InternalTimer<?, ?>) read;
    send(timer.getKey(), timer.getNamespace(), null, timer.getTimestamp());
  }

  private void sendList(Object key, Object namespace, List<?> elements) throws IOException {
    if (!elements.isEmpty()) {
      Object[] parts = elements.stream().map(dissector::dissect).toArray();
      send(key, namespace, null, Value.of(Value.Kind.SEQUENCE, "", parts));
    }
  }

  private void send(Object key, Object namespace, Object mapKey, Object dissected)
      throws IOException {
    out.send(
        new Entry(
            name,
            dissector.dissect(key),
            dissector.dissect(namespace),
            dissector.dissect(mapKey),
            dissected));
  }

  private List<?> readList(DataInputDeserializer in) throws IOException {
    List<Object> elements = new ArrayList<>();
    while (in.available() > 0) {
      elements.add(((ListSerializer<?>) values).getElementSerializer().deserialize(in));
      in.skipBytes(1); // the comma between elements
    }
    return elements;
  }

  // When both vary in length, the key and the namespace are each followed by their length.
  private Object readKeyPart(TypeSerializer<?> serializer, DataInputDeserializer in)
      throws IOException {
    int start = in.getPosition();
    Object part = serializer.deserialize(in);
    if (keys.getLength() < 0 && namespaces.getLength() < 0) {
      int length = in.getPosition() - start;
      do {
        in.readByte();
        length >>>= 8;
      } while (length != 0);
    }
    return part;
  }
}
