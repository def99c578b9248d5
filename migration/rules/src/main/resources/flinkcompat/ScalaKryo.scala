package flinkcompat

import com.esotericsoftware.kryo.io.{Input, Output}
import com.esotericsoftware.kryo.serializers.FieldSerializer
import com.esotericsoftware.kryo.{Kryo, Serializer}
import org.apache.flink.api.common.serialization.{SerializerConfig, SerializerConfigImpl}
import org.apache.flink.api.common.typeutils.TypeSerializer
import org.apache.flink.api.java.typeutils.GenericTypeInfo
import scala.collection.mutable.ListBuffer
import scala.runtime.BoxedUnit

/**
 * A generic type whose Kryo knows Scala. Flink 2's own Kryo makes second copies of `None`, `Nil`
 * and other objects, which then match no pattern.
 */
class ScalaKryo[T](clazz: Class[T]) extends GenericTypeInfo[T](clazz) {
  override def createSerializer(config: SerializerConfig): TypeSerializer[T] = {
    val withScala = config.copy().asInstanceOf[SerializerConfigImpl]
    withScala.addDefaultKryoSerializer(classOf[::[_]], classOf[ScalaKryo.Lists])
    withScala.addDefaultKryoSerializer(classOf[ListBuffer[_]], classOf[ScalaKryo.ListBuffers])
    withScala.addDefaultKryoSerializer(classOf[Enumeration#Value], classOf[ScalaKryo.EnumValues])
    for (family <- ScalaKryo.FamiliesWithObjects)
      withScala.addDefaultKryoSerializer(family, classOf[ScalaKryo.ObjectsOrFields])
    super.createSerializer(withScala)
  }
}

object ScalaKryo {
  private val FamiliesWithObjects: List[Class[_]] =
    List(classOf[Product], classOf[Iterable[_]], classOf[Ordering[_]], classOf[BoxedUnit])

  private def singleton(clazz: Class[_]): Option[AnyRef] =
    if (clazz == classOf[BoxedUnit]) Some(BoxedUnit.UNIT)
    else clazz.getFields.find(_.getName == "MODULE$").map(_.get(null))

  class ObjectsOrFields(kryo: Kryo, clazz: Class[_]) extends Serializer[AnyRef] {
    private val instance = singleton(clazz)
    private lazy val fields = new FieldSerializer[AnyRef](kryo, clazz)

    override def write(kryo: Kryo, output: Output, value: AnyRef): Unit =
      if (instance.isEmpty) fields.write(kryo, output, value)

    override def read(kryo: Kryo, input: Input, clazz: Class[_ <: AnyRef]): AnyRef =
      instance.getOrElse(fields.read(kryo, input, clazz))

    override def copy(kryo: Kryo, value: AnyRef): AnyRef =
      instance.getOrElse(fields.copy(kryo, value))
  }

  /** Field by field, a long list would overflow the stack. */
  class Lists extends Serializer[List[Any]] {
    override def write(kryo: Kryo, output: Output, list: List[Any]): Unit = {
      output.writeInt(list.size)
      list.foreach(kryo.writeClassAndObject(output, _))
    }

    override def read(kryo: Kryo, input: Input, clazz: Class[_ <: List[Any]]): List[Any] =
      List.fill(input.readInt())(kryo.readClassAndObject(input))

    override def copy(kryo: Kryo, list: List[Any]): List[Any] = list.map(kryo.copy[Any])
  }

  /** A buffer points into the end of its list. Copied field by field, it would lose what is added. */
  class ListBuffers extends Serializer[ListBuffer[Any]] {
    private val lists = new Lists

    override def write(kryo: Kryo, output: Output, buffer: ListBuffer[Any]): Unit =
      lists.write(kryo, output, buffer.toList)

    override def read(kryo: Kryo, input: Input, clazz: Class[_ <: ListBuffer[Any]]): ListBuffer[Any] =
      ListBuffer.from(lists.read(kryo, input, classOf[List[Any]]))

    override def copy(kryo: Kryo, buffer: ListBuffer[Any]): ListBuffer[Any] =
      buffer.map(kryo.copy[Any])
  }

  class EnumValues extends Serializer[Enumeration#Value](false, true) {
    private val owner = classOf[Enumeration#Value].getMethod("scala$Enumeration$$outerEnum")

    override def write(kryo: Kryo, output: Output, value: Enumeration#Value): Unit = {
      kryo.writeClass(output, owner.invoke(value).getClass)
      output.writeInt(value.id)
    }

    override def read(
        kryo: Kryo,
        input: Input,
        clazz: Class[_ <: Enumeration#Value]
    ): Enumeration#Value =
      singleton(kryo.readClass(input).getType).get.asInstanceOf[Enumeration](input.readInt())
  }
}
