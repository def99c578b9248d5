package rosetta.migration.rules

import rosetta.migration.rules.engine.Rule

/** Every rule. Where two replace the same text, the earlier one wins. */
object Rules {
  val all: List[Rule] = LibraryRules.all ++ List(
    time.TimeWindow,
    time.TimeCharacteristic,
    time.IngestionTime,
    time.WatermarkAssigner,
    time.TimeToDuration,
    streams.SourceFunctions,
    streams.TextFiles,
    streams.KeyByField,
    streams.PartitionByField,
    streams.SplitSelect,
    streams.Fold,
    streams.KeyedTimers,
    streams.FieldAggregation,
    typeinfo.ImplicitTypeInfo,
    typeinfo.ExplicitTypeInfo,
    typeinfo.TypeInfoFromClass,
    typeinfo.UnderivableCaseClass,
    settings.StateBackends,
    settings.RestartStrategies,
    settings.Checkpoints,
    settings.TypedConfiguration,
    language.JavaConversions,
    language.MapViews,
    language.CollectorLambdas,
    language.ImmutableSeq,
    language.CollectionBuilders,
    language.RemovedFromLibrary,
    language.StricterCompiler,
    api.AsyncResult,
    table.TableBridge,
    table.TableViews,
    table.TableExpressions,
    api.KafkaClients,
    api.OptimizerHints,
    api.FlinkInternals,
    api.OpenMethod,
    api.RuntimeContextGetters,
    api.SerializerConfig,
    api.ChangedSignatures,
    api.RenamedMethods,
    api.MovedClass,
    api.RemovedMethod,
    api.ConnectorUser,
    api.RemovedClass,
    api.Savepoints
  )
}
