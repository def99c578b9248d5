package rosetta.scalaexamples.interop

import org.apache.flink.api.common.functions.InvalidTypesException
import org.apache.flink.api.common.serialization.SerializerConfigImpl
import org.apache.flink.api.common.typeinfo.TypeInformation
import org.apache.flink.api.common.typeutils.{TypeSerializer, TypeSerializerSnapshot}
import org.apache.flink.api.java.tuple
import org.apache.flink.api.java.typeutils.GenericTypeInfo
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment
import org.apache.flinkx.api.auto._
import org.scalatest.funsuite.AnyFunSuite
import org.scalatest.matchers.should.Matchers
import rosetta.javaexamples.interop.Tally
import rosetta.scalaexamples.interop.InteropJavaApi.Temperature

/** The traps that the interop jobs' comments warn of. */
class InteropClaimsSuite extends AnyFunSuite with Matchers {
  private def ids = new StreamExecutionEnvironment().fromData("sensor_1")

  test("a bare lambda makes a case class a Kryo type") {
    ids.map(id => Temperature(id, 1)).getType shouldBe a[GenericTypeInfo[_]]
  }

  test("a bare lambda that returns a tuple throws") {
    an[InvalidTypesException] should be thrownBy ids.map(id => (id, id)).getType
    an[InvalidTypesException] should be thrownBy ids.map(id => tuple.Tuple2.of(id, id)).getType
  }

  test("type information is derived for a case class, but not for a Java record") {
    assertCompiles("implicitly[TypeInformation[Temperature]]")
    assertTypeError("implicitly[TypeInformation[Tally]]")
  }

  test("a case class cannot read the state of a record with the same fields") {
    val config = new SerializerConfigImpl
    val stored = TypeInformation.of(classOf[Tally]).createSerializer(config).snapshotConfiguration
    val reader: TypeSerializer[ScalaTally] =
      implicitly[TypeInformation[ScalaTally]].createSerializer(config)

    reader.snapshotConfiguration
      .resolveSchemaCompatibility(stored.asInstanceOf[TypeSerializerSnapshot[ScalaTally]])
      .isIncompatible shouldBe true
  }
}

final case class ScalaTally(id: String, count: Long, highest: Double)
