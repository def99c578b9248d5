package rosetta.migration.rules.engine

/** The methods of the legacy Scala DataSet API. */
final class DataSetTypes(types: Types) extends LibraryTypes {
  import FlinkApi._
  import Ty.Unknown

  def result(call: Call, receiver: Ty, names: Names): Ty = {
    def first = call.args.headOption.fold(Unknown)(types.of)
    def dataSet(element: Ty) = Ty.of(DataSet, call.typeArgs.headOption.fold(element)(types.of))

    (receiver.name, call.method) match {
      case (_, method)
          if StreamTypes.MakesEnvironment(method) &&
            call.receiver.exists(names.refersTo(_, BatchEnvironment)) =>
        Ty(BatchEnvironment)
      case (BatchEnvironment, "readTextFile") => dataSet(Ty("String"))
      case (BatchEnvironment, "fromElements") => dataSet(first)
      case (BatchEnvironment, "fromCollection") => dataSet(StandardTypes.elementOf(first))
      case (DataSet, "map") =>
        dataSet(call.args.headOption.fold(Unknown)(FunctionTypes.output(_, types)))
      case (DataSet, "flatMap") =>
        dataSet(call.args.headOption.fold(Unknown)(FunctionTypes.flatOutput(_, types)))
      case (DataSet, "filter") => receiver
      case (DataSet, "groupBy") => Ty(GroupedDataSet, receiver.args)
      case _ => Unknown
    }
  }

  def lambdaParameter(call: Call, receiver: Ty, index: Int): Ty =
    if (receiver.is(DataSet, GroupedDataSet) && (index == 0 || call.method == "reduce"))
      receiver.arg(0)
    else Unknown
}
