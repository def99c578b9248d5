package flinkcompat

import org.apache.flink.api.common.typeinfo.TypeInformation
import org.apache.flink.api.java.tuple.Tuple2
import org.apache.flink.table.api.Table
import org.apache.flink.table.api.bridge.java.StreamTableEnvironment
import org.apache.flink.table.api.internal.TableImpl
import org.apache.flink.types.Row
import org.apache.flinkx.api.DataStream

/** Turns tables into Scala streams through the Table API's Java bridge. */
object TableStreams {
  implicit class TableStreamOps(table: Table) {
    private def environment =
      table.asInstanceOf[TableImpl].getTableEnvironment.asInstanceOf[StreamTableEnvironment]

    def toDataStream: DataStream[Row] = new DataStream(environment.toDataStream(table))

    def toChangelogStream: DataStream[Row] = new DataStream(environment.toChangelogStream(table))

    def toAppendStream[T](implicit rows: TypeInformation[T]): DataStream[T] =
      new DataStream(environment.toAppendStream(table, rows))

    /** True marks a row that is added, and false one that is taken back. */
    def toRetractStream[T](implicit
        rows: TypeInformation[T],
        changes: TypeInformation[(Boolean, T)]
    ): DataStream[(Boolean, T)] = {
      val stream = new DataStream(environment.toRetractStream(table, rows))
      stream
        .map((change: Tuple2[java.lang.Boolean, T]) => (change.f0.booleanValue, change.f1))(changes)
        .setParallelism(stream.parallelism)
    }
  }
}
